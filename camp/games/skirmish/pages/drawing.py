"""The field as a turn ended, with what happened on it."""

import copy
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product
from math import prod
from typing import NamedTuple

from camp.contract import Event, Picture, Told
from camp.contract.geometry import Spot, distance
from camp.games.skirmish import deployment, events, names
from camp.games.skirmish.state import State, Unit

STYLES = ("table_map/table.css", "skirmish/skirmish.css")
_STEPS = sorted(product(range(-8, 9), repeat=2), key=lambda s: (s[0] ** 2 + s[1] ** 2, -s[0], s[1]))
"""Where a counter is tried, in half counters from its unit, nearest first."""


class Box(NamedTuple):
    middle: Spot
    size: Spot

    def overlaps(self, other: "Box") -> bool:
        (x, y), (wide, deep) = self
        (other_x, other_y), (other_wide, other_deep) = other
        return 2 * abs(x - other_x) < wide + other_wide and 2 * abs(y - other_y) < deep + other_deep

    def grown(self, by: int) -> "Box":
        return Box(self.middle, (self.size[0] + 2 * by, self.size[1] + 2 * by))

    def nearest_fit(self, spot: Spot, size: Spot) -> Spot:
        """Where the middle of something of `size` comes closest to `spot`, and all of it is in."""
        (x, y), (wide, deep) = self
        across, up = max(wide - size[0], 0) // 2, max(deep - size[1], 0) // 2
        return min(max(spot[0], x - across), x + across), min(max(spot[1], y - up), y + up)


class Piece(NamedTuple):
    """A unit's counter, as it is drawn."""

    at: Spot
    letter: int
    is_tied: bool = False
    """Whether the unit is in a town that has no room for its counter."""


class Trail(NamedTuple):
    player: str
    start: Spot
    end: Spot
    is_flight: bool


@dataclass
class Part:
    """One side's part in a turn."""

    cards: list[str]
    played: events.CardPlayed | None = None
    zone: Counter[tuple[str | None, bool]] = field(default_factory=Counter)
    """The men who tested, by company (None for the officer) and by whether they came back."""


def picture(state: State, told: Sequence[Told]) -> Picture:
    happened = [item.event for item in told]
    letter = max(state.map.size) // 34  # as the table's own macro has it
    labels = dict(_labels(state, letter))
    counters = dict(_counters(state, letter, list(labels.values())))
    trails = [
        Trail(state.units[e.unit].player, e.start, e.end, isinstance(e, events.FellBack))
        for e in happened
        if isinstance(e, events.Moved) and e.start != e.end
    ]
    context = {
        "state": copy.deepcopy(state),
        "words": names,
        "letter": letter,
        "labels": labels,
        "counters": counters,
        "trails": trails,
        "parts": _parts(state, happened),
        "zones": {
            p: deployment.zone(state, f.side) for p, f in state.forces.items() if not state.turn
        },
    }
    return Picture("skirmish/picture.html", context, STYLES)


def _parts(state: State, happened: Sequence[Event]) -> dict[str, Part]:
    parts = {player: Part([] if happened else list(f.hand)) for player, f in state.forces.items()}
    for event in happened:
        if isinstance(event, events.CardsDealt):
            parts[event.player].cards += event.cards
        elif isinstance(event, events.CardPlayed):
            parts[event.player].played = event
        elif isinstance(event, events.RallyTested):
            parts[state.units[event.unit].player].zone[event.unit, event.test.passed] += 1
        elif isinstance(event, events.OfficerRallyTested):
            parts[event.player].zone[None, event.test.passed] += 1
    return parts


def _labels(state: State, letter: int) -> Iterator[tuple[str, Box]]:
    """Place each town's name over it, or under it at the top of the table."""
    width, depth = state.map.size
    for key, town in state.map.towns.items():
        wide = min(len(state.map.name_of(key)), 24) * letter * 11 // 20
        (_, south), (_, north) = town.corners
        y = north + letter * 2 // 3 if north + letter < depth else south - letter * 2 // 3
        x = min(max(town.at[0], wide // 2), width - wide // 2)
        yield key, Box((x, y), (wide, letter))


def _counters(state: State, letter: int, labels: list[Box]) -> Iterator[tuple[str, Piece]]:
    """Place every counter, so that only those of units in a town touch that town."""
    units = [unit for unit in state.units.values() if unit.is_on_table]
    outside = [unit for unit in units if not state.town_of(unit)]
    grounds = []
    for town in state.map.towns.values():
        # Counters may cover the town's outline, and stop short of its name.
        ground = Box(town.at, town.size).grown(letter // 6)
        within = [unit for unit in units if town.contains(unit.at)]
        pieces = dict(_packed(within, ground, letter))
        yield from pieces.items()
        outside += [unit for unit in within if unit.id not in pieces]
        # A crowded town keeps a gap around it, in which the lines to it show.
        grounds.append(ground.grown(letter) if len(pieces) < len(within) else ground)
    size, taken = _size(letter), grounds + labels
    for unit in outside:
        spot = _free_spot(state, unit, size, taken) or _free_spot(state, unit, size, grounds)
        taken.append(Box(spot or unit.at, size))
        yield unit.id, Piece(taken[-1].middle, letter, is_tied=bool(state.town_of(unit)))


def _size(letter: int) -> Spot:
    return letter * 9 // 4, letter * 7 // 4


def _packed(units: list[Unit], ground: Box, letter: int) -> Iterator[tuple[str, Piece]]:
    """Rows of counters, shrunk to fit while they can be read. Any more are left out."""
    (x, y), (wide, deep) = ground
    for small in range(letter, letter * 2 // 3, -1):
        size = _size(small)
        columns, rows = max(wide // size[0], 1), max(deep // size[1], 1)
        if columns * rows >= len(units):
            break
    # The fewest cells that will do, so that each counter has room to stand near its true spot.
    grids = product(range(1, columns + 1), range(1, rows + 1))
    enough = (grid for grid in grids if prod(grid) >= len(units))
    columns, rows = min(enough, key=lambda grid: (max(grid), prod(grid)), default=(columns, rows))
    cells = [
        Box(
            (x + wide * across // (2 * columns), y - deep * down // (2 * rows)),
            (wide // columns, deep // rows),
        )
        for down, across in product(range(1 - rows, rows, 2), range(1 - columns, columns, 2))
    ]
    for unit in sorted(units, key=lambda unit: -distance(unit.at, ground.middle))[: len(cells)]:
        cell = min(cells, key=lambda cell: distance(cell.middle, unit.at))
        cells.remove(cell)
        yield unit.id, Piece(cell.nearest_fit(unit.at, size), small)


def _free_spot(state: State, unit: Unit, size: Spot, taken: Sequence[Box]) -> Spot | None:
    """The spot nearest to a unit at which a counter of `size` overlaps nothing `taken`."""
    width, depth = state.map.size
    x, y = Box((width // 2, depth // 2), state.map.size).nearest_fit(unit.at, size)
    for across, up in _STEPS:
        spot = x + across * size[0] // 2, y + up * size[1] // 2
        if state.map.holds(spot) and not any(map(Box(spot, size).overlaps, taken)):
            return spot
    return None
