"""SK-17: holding towns, and winning."""

from collections import Counter
from collections.abc import Iterator

from camp.contract import ranks
from camp.games.skirmish.events import GameEnded, TownTaken
from camp.games.skirmish.state import Force, State


def take_towns(state: State) -> Iterator[TownTaken]:
    for town in sorted(state.map.towns):
        strengths = {player: strength(state, player, town) for player in state.forces}
        ahead = [player for player, place in ranks(strengths).items() if place == 1]
        if len(ahead) == 1 and ahead[0] != state.holders.get(town):
            yield TownTaken(town=town, player=ahead[0], former=state.holders.get(town))


def towns_after(state: State) -> Counter[str | None]:
    """How many towns each player will hold once all of this turn's have been taken."""
    taken = {event.town: event.player for event in take_towns(state)}
    return Counter({**state.holders, **taken}.values())


def strength(state: State, player: str, town: str) -> int:
    """The men that a player has in a town. A tank counts as a whole company."""
    inside = (unit for unit in state.on_table(player) if state.map.towns[town].contains(unit.at))
    return sum(state.rules.men if unit.is_tank else unit.men for unit in inside)


def is_anyone_wiped_out(state: State) -> bool:
    return not all(state.living(player) for player in state.forces)


def places(state: State) -> dict[str, int]:
    def score(force: Force) -> tuple[int, ...]:
        is_alive, towns = bool(state.living(force.player)), len(state.towns_of(force.player))
        return force.player not in state.retired, is_alive, towns, -force.killed

    return ranks({player: score(force) for player, force in state.forces.items()})


def is_over(state: State) -> bool:
    return state.turn >= state.rules.turns or bool(state.retired)


def ending(state: State) -> GameEnded:
    winners = [player for player, place in places(state).items() if place == 1]
    if len(winners) > 1:
        return GameEnded(winners=winners, why="draw")
    if state.enemy_of(winners[0]) in state.retired:
        return GameEnded(winners=winners, why="conceded")
    if len({bool(state.living(player)) for player in state.forces}) > 1:
        return GameEnded(winners=winners, why="wiped-out")
    is_level = len({len(state.towns_of(player)) for player in state.forces}) == 1
    return GameEnded(winners=winners, why="killed" if is_level else "towns")
