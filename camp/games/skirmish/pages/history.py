"""The pages that look back over the whole game, and its honours."""

from collections import Counter
from collections.abc import Iterator

from camp.contract import Annals, Honour, Page, counted
from camp.games.skirmish import events, names
from camp.games.skirmish.state import State


def pages(state: State, annals: Annals[State]) -> Iterator[Page]:
    shared = {"state": state, "words": names}
    told = [item.event for item in annals.told]
    takings = [event for event in told if isinstance(event, events.TownTaken)]
    plays = [event for event in told if isinstance(event, events.CardPlayed)]
    yield Page(
        "towns.html",
        "skirmish/towns.html",
        "The towns",
        shared | {"held": _held(state, takings)},
        menu="Towns",
        summary="Who has held each town, turn by turn, and how often it changed hands.",
    )
    yield Page(
        "cards.html",
        "skirmish/cards.html",
        "The cards",
        shared | {"plays": plays},
        menu="Cards",
        summary="Every card that has been played, and what is left in the deck.",
    )
    joined = {
        unit.id: event.turn
        for event in told
        if isinstance(event, events.Reinforced)
        for unit in event.units
    }
    shots, hits = _shots_and_hits(annals)
    for player, force in state.forces.items():
        helps = sum(isinstance(e, events.OfficerHelped) and e.player == player for e in told)
        yield Page(
            f"organizations/{player}.html",
            "skirmish/organization.html",
            force.name,
            shared
            | {"force": force, "joined": joined, "shots": shots, "hits": hits, "helps": helps},
            summary=f"{force.name}, from the {force.side}: its companies, tanks and officer.",
        )


def honours(state: State, annals: Annals[State]) -> Iterator[Honour]:
    told = [item.event for item in annals.told]
    shots, hits = _shots_and_hits(annals)
    for key, count in _leaders(hits):
        unit = state.units[key]
        score = f"{counted(count, 'hit')} in {counted(shots[key], 'shot')}"
        yield Honour("Best shots", unit.player, f"{names.unit_name(unit)}, with {score}")
    helps = Counter(event.player for event in told if isinstance(event, events.OfficerHelped))
    for player, count in _leaders(helps):
        force = state.forces[player]
        fate = ", and was killed" if force.officer == "killed" else ""
        why = f"{names.officer(force)} risked himself {names.times(count)}{fate}"
        yield Honour("Bravest officer", player, why)
    captures = Counter(
        event.player
        for event in told
        if isinstance(event, events.TownTaken) and event.player and event.former
    )
    for player, count in _leaders(captures):
        yield Honour("Town taker", player, f"took a town from the enemy {names.times(count)}")


def _held(state: State, takings: list[events.TownTaken]) -> dict[str, list[str | None]]:
    """Each town's holder at the end of each turn that has been played."""
    held: dict[str, list[str | None]] = {town: [] for town in state.map.towns}
    holders: dict[str, str | None] = {}
    for number in range(1, state.turn + state.is_over):
        holders |= {event.town: event.player for event in takings if int(event.turn[1:]) == number}
        for town, turns in held.items():
            turns.append(holders.get(town))
    return held


def _shots_and_hits(annals: Annals[State]) -> tuple[Counter[str], Counter[str]]:
    shots = [item.event for item in annals.told if isinstance(item.event, events.Fired)]
    return Counter(s.unit for s in shots), Counter(s.unit for s in shots if s.test.passed)


def _leaders(counts: Counter[str]) -> list[tuple[str, int]]:
    return [(key, count) for key, count in counts.items() if count == max(counts.values())]
