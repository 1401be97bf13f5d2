"""Moving, and falling back."""

from bisect import bisect_left
from collections.abc import Iterator
from math import isqrt

from camp.contract import Event
from camp.contract.geometry import INCH, Spot, distance
from camp.games.skirmish.events import FellBack, Moved
from camp.games.skirmish.state import State, Unit
from camp.games.skirmish.terrain import Town


def toward(here: Spot, there: Spot, most: int) -> Spot:
    """Step straight toward `there`, stopping on it. The `distance` gone is never over `most`."""
    dx, dy = there[0] - here[0], there[1] - here[1]
    if distance(here, there) <= most:
        return there

    def part(whole: int) -> int:
        size = isqrt(whole * whole * most * most // (dx * dx + dy * dy))
        return size if whole > 0 else -size

    return here[0] + part(dx), here[1] + part(dy)


def way_into(town: Town, here: Spot) -> int:
    """How far a unit goes until it is in a town. It makes for the middle, not the nearest edge."""
    lengths = range(distance(here, town.at) + 1)
    return bisect_left(lengths, True, key=lambda most: town.contains(toward(here, town.at, most)))


def pace(state: State, unit: Unit) -> int:
    return (state.rules.tank_move if unit.is_tank else state.rules.move) * INCH


def move(state: State, player: str) -> Iterator[Event]:
    goals = state.forces[player].orders.goals
    for unit in state.on_table(player):
        end = toward(unit.at, goals.get(unit.id, unit.at), pace(state, unit))
        if end != unit.at:
            yield Moved(unit=unit.id, start=unit.at, end=end)


def fall_back(state: State, unit: Unit, rule: str) -> FellBack:
    edge = state.map.edge_behind(unit.at, state.side_of(unit))
    end = toward(unit.at, edge, state.rules.fall_back * INCH)
    return FellBack(rule=rule, unit=unit.id, start=unit.at, end=end)
