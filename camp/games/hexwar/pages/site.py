"""The map with its hours, the units' cards, the log of the fighting, and each player's page."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from camp.contract import Annals, Event, Page, Told, slug, titled, turn_id
from camp.games.hexwar import events as e
from camp.games.hexwar import narration, views
from camp.games.hexwar.pages import board, desk
from camp.games.hexwar.state import State
from camp.games.hexwar.undo import not_undone

_AFTERMATH = (e.Retreated, e.Halted, e.Destroyed, e.Returned, e.KeyTaken)
_MOST_NEWS = 6


class Moment(NamedTuple):
    title: str
    frame: board.Frame
    news: Sequence[Told]
    turn: str | None = None


def pages(state: State, annals: Annals[State]) -> Iterator[Page]:
    scenario, deeds = state.scenario, _deeds(annals.told)
    shared = {"state": state, "scenario": scenario}
    yield Page(
        "map.html",
        "hexwar/map.html",
        "The map",
        shared | {"ground": board.ground(scenario), "moments": list(_moments(state, annals))},
        menu="Map",
        summary="Where every unit stands, hour by hour.",
    )
    fights = [deed for deed in deeds if isinstance(deed[0].event, e.Attacked)]
    yield Page(
        "units.html",
        "hexwar/units.html",
        "The units",
        shared | {"cards": [_card(state, id_, fights) for id_ in scenario.units]},
        menu="Units",
        summary="Every unit's power and ability, and the factions that can be won over.",
    )
    yield Page(
        "fighting.html",
        "hexwar/fighting.html",
        "The fighting",
        {"hours": _by_hour(fights)},
        menu="Fighting",
        summary="Every attack, with its sums.",
    )
    own: dict[str, list[list[Told]]] = {}
    for deed in deeds:
        own.setdefault(_doer(deed[0].event), []).append(deed)
    for player, seat in state.seats.items():
        context = {
            "id": player,
            "side": scenario.side_name(seat.side),
            "tally": {what: state.tallies[player, what] for what in views.TALLIES},
            "hours": _by_hour(own.get(player, [])),
        }
        yield Page(f"organizations/{player}.html", "hexwar/player.html", titled(player), context)
    yield from desk.pages(state)


def _deeds(told: Sequence[Told]) -> list[list[Told]]:
    """Each thing that was done, with what came of it."""
    deeds: list[list[Told]] = []
    for item in not_undone(told, lambda item: item.event):
        if deeds and isinstance(item.event, _AFTERMATH):
            deeds[-1].append(item)
        else:
            deeds.append([item])
    return deeds


def _doer(event: Event) -> str:
    if isinstance(event, e.Moved | e.Attacked):
        return event.by
    return slug(event.name) if isinstance(event, e.Volunteered | e.Donated) else ""


def _by_hour(deeds: list[list[Told]]) -> list[tuple[str, list[list[Told]]]]:
    hours = groupby(deeds, key=lambda deed: deed[0].event.turn)
    return [(turn, list(some)) for turn, some in hours][::-1]


def _moments(state: State, annals: Annals[State]) -> Iterator[Moment]:
    def moment(title: str, now: State, events: list[Event], told: list[Told]) -> Moment:
        return Moment(title, board.frame(now, events), told, events[0].turn if events else None)

    stands = not_undone(annals.told, lambda item: item.event)
    turns = {turn: list(told) for turn, told in groupby(stands, lambda item: item.event.turn)}
    hour: list[Event] = []
    last: list[Event] = []
    has_begun = False
    for then, event in annals.walk():
        if not isinstance(event, e.ALL):
            continue
        if not has_begun:
            has_begun = True
            yield moment("The start", then, [], [])
        if isinstance(event, e.HourBegan):
            told = [t for t in turns.get(turn_id(then.hour), []) if t.line.headline]
            yield moment(f"End of hour {then.hour}", then, hour, told[-_MOST_NEWS:])
            hour, last = [], hour
        hour.append(event)
    title = "The end" if state.victors else f"Hour {state.hour} of {state.rules.hours}"
    news = [told for told in annals.told if told.line.heading != narration.REST]
    # The enemy moves as an hour closes, so its tracks are kept until the next hour has some.
    has_tracks = any(isinstance(event, e.Moved | e.Attacked) for event in hour)
    frame = board.frame(state, hour if has_tracks else last)
    yield Moment(title, frame, news[: -_MOST_NEWS - 1 : -1], hour[0].turn if hour else None)


def _card(state: State, id_: str, fights: list[list[Told]]) -> dict[str, Any]:
    scenario, side = state.scenario, state.side_of(id_)
    helpers = state.units[id_].volunteers if id_ in state.units else ()
    results = [
        fight.winner == id_
        for fight in (deed[0].event for deed in fights)
        if isinstance(fight, e.Attacked) and id_ in (fight.attacker.unit, fight.defender.unit)
    ]
    return {
        "id": id_,
        "name": scenario.unit_name(id_),
        "side": side,
        "colour": scenario.colour_of(side) if side else None,
        "given": scenario.units[id_],
        "unit": state.units.get(id_),
        "ability": narration.ability_in_words(scenario, id_),
        "volunteers": [(narration.person(state, one.name), one.until) for one in helpers],
        "won": sum(results),
        "fought": len(results),
    }
