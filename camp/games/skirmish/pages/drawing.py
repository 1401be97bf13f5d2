"""The field as a turn ended, with what happened on it."""

import copy
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import product
from typing import NamedTuple

from camp.contract import Event, Picture
from camp.games.skirmish import events, muster, names
from camp.games.skirmish.state import State, Unit
from camp.tabletop.geometry import Spot

STYLES = ("tabletop/table.css", "skirmish/skirmish.css")


class Box(NamedTuple):
    middle: Spot
    size: Spot

    def overlaps(self, other: "Box") -> bool:
        (x, y), (wide, deep) = self
        (other_x, other_y), (other_wide, other_deep) = other
        return 2 * abs(x - other_x) < wide + other_wide and 2 * abs(y - other_y) < deep + other_deep


class _Room:
    """Where a counter still fits. Boxes are filed by square, as a long game has hundreds."""

    def __init__(self, size: Spot, taken: Sequence[Box]) -> None:
        self.size, self._side = size, max(*size, 1)
        self._near: dict[Spot, list[Box]] = {}
        for box in taken:
            self.take(box)

    def take(self, box: Box) -> None:
        spans = (
            range(
                (at - (own + other) // 2) // self._side, (at + (own + other) // 2) // self._side + 1
            )
            for at, own, other in zip(box.middle, box.size, self.size, strict=True)
        )
        for across, up in product(*spans):
            self._near.setdefault((across, up), []).append(box)

    def is_free(self, spot: Spot) -> bool:
        near = self._near.get((spot[0] // self._side, spot[1] // self._side), ())
        return not any(map(Box(spot, self.size).overlaps, near))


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


def picture(state: State, happened: Sequence[Event]) -> Picture:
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
            p: muster.zone(state, f.side) for p, f in state.forces.items() if not state.number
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
    """Each name stands over its town, or under it at the top of the table."""
    width, depth = state.map.size
    for key, town in state.map.towns.items():
        wide = min(len(state.map.name_of(key)), 24) * letter * 11 // 20
        (_, south), (_, north) = town.corners
        y = north + letter * 2 // 3 if north + letter < depth else south - letter * 2 // 3
        x = min(max(town.at[0], wide // 2), width - wide // 2)
        yield key, Box((x, y), (wide, letter))


def _counters(state: State, letter: int, labels: list[Box]) -> Iterator[tuple[str, Spot]]:
    """Units may share a spot, so each counter takes the nearest free one on the same ground."""
    room = _Room((letter * 9 // 4, letter * 7 // 4), labels)
    units = [unit for unit in state.units.values() if unit.is_on_table]
    for unit in sorted(units, key=lambda unit: not state.town_of(unit)):
        spot = _free_spot(state, unit, room)
        room.take(Box(spot, room.size))
        yield unit.id, spot


def _free_spot(state: State, unit: Unit, room: _Room) -> Spot:
    key, (wide, deep) = state.town_of(unit), room.size
    x, y = unit.at
    if key and unit.at == state.map.towns[key].at and _is_shared(state, unit):
        x, y = x - wide // 2, y + deep // 2
    x = min(max(x, wide // 2), state.map.size[0] - wide // 2)
    y = min(max(y, deep // 2), state.map.size[1] - deep // 2)
    elsewhere = None
    for across, up in _steps():
        spot = x + across * wide // 2, y + up * deep // 2
        if state.map.holds(spot) and room.is_free(spot):
            if state.map.town_at(spot) == key:
                return spot
            elsewhere = elsewhere or spot
    return elsewhere or (x, y)


def _is_shared(state: State, unit: Unit) -> bool:
    return sum(other.is_on_table and other.at == unit.at for other in state.units.values()) > 1


@cache
def _steps() -> list[Spot]:
    steps = ((across, up) for across, up in product(range(-6, 7), repeat=2))
    return sorted(steps, key=lambda step: (step[0] ** 2 + step[1] ** 2, -step[0], step[1]))
