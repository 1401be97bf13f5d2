"""The table as a drawing: the whole of it, and a close-up of the fight or of a crowd."""

import copy
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from camp.contract import Picture, Told
from camp.contract.geometry import CIRCLE, INCH, Spot, along, distance
from camp.games.convoy import driving, words
from camp.games.convoy.compass import steps
from camp.games.convoy.events import ConvoyMoved, WeaponFired
from camp.games.convoy.firing import loaded_weapons
from camp.games.convoy.state import DEFENDER, State, Unit

STYLES = ("table_map/table.css", "convoy/convoy.css")

_CLOSE_UP = 30 * INCH, 20 * INCH
_CROWD = 3
"""How many aircraft must be in the way of each other's labels to need a close-up."""

Box = tuple[int, int, int, int]
"""West, south, east and north."""


class Label(NamedTuple):
    unit: Unit
    text: str
    at: Spot
    half: Spot
    """Half its width and height."""


class View(NamedTuple):
    box: Box
    letter: int
    """The size of its text on a phone."""
    labels: list[Label]


class Tracer(NamedTuple):
    side: str
    start: Spot
    end: Spot
    kind: str
    hurt: bool


def picture(state: State, told: Sequence[Told]) -> Picture:
    """Draw the table. A turn still to be played shows the last one's paths, and no firing."""
    state, events = copy.deepcopy(state), [event for event, _ in told]
    is_played = any(isinstance(event, ConvoyMoved) for event in events)
    aircraft = [unit for unit in state.units.values() if unit.flies]
    sky = [u for u in aircraft if u.status == "active" or (is_played and u.gone_in == state.turn)]
    wrecks = [unit for unit in aircraft if unit.status == "destroyed" and unit not in sky]
    tracers = [_tracer(state, event) for event in events if isinstance(event, WeaponFired)]
    board, tags = state.board, _tags(aircraft)
    whole, letter = (0, 0, board.width, board.depth), max(board.width, board.depth) // 34
    close = (_fight(state, sky) if tracers else None) or _crowd(state, sky, letter)
    # What the close-up names would only crowd the whole table.
    near = [unit for unit in sky if close and _holds(close, unit)]
    far = [unit for unit in sky if unit not in near and board.holds(unit.pose.at)]
    context = {
        "state": state,
        "words": words,
        "is_played": is_played,
        "sky": sky,
        "fallen": [unit for unit in wrecks if board.holds(unit.pose.at)],
        "tracers": tracers,
        "rings": [(unit, _reach(state, unit)) for unit in state.active(DEFENDER) if not unit.flies],
        "route": list(_route(state)),
        "tags": tags,
        "whole": _view(state, whole, letter, far, tags),
        "close": close and _view(state, close, _CLOSE_UP[0] // 30, near, tags),
    }
    return Picture("convoy/picture.html", context, STYLES)


def _tracer(state: State, shot: WeaponFired) -> Tracer:
    unit, target = state.units[shot.unit], state.units[shot.target]
    kind = "bombs" if shot.is_bombs else "guns" if unit.flies else "flak"
    return Tracer(unit.side, unit.pose.at, target.pose.at, kind, bool(shot.lost))


def _reach(state: State, unit: Unit) -> int:
    guns, ranges = loaded_weapons(state, unit), state.rules.ranges
    return max((ranges[n] for gun in guns for n, dice in enumerate(gun.dice) if dice), default=0)


def _route(state: State) -> Iterator[Spot]:
    if state.column and state.stage != "over":
        lead, (trail, _) = state.column[0], driving.planned_trail(state, state.route)
        yield from (point[:2] for point in trail if point[2] >= lead.along)


def _tags(aircraft: Sequence[Unit]) -> dict[str, str]:
    """Short names, such as K1, with as many letters as tell the types apart."""
    types = {unit.type for unit in aircraft}

    def letters(name: str) -> str:
        starts = (name[:size] for size in range(1, len(name)))
        return next((s for s in starts if sum(other.startswith(s) for other in types) == 1), name)

    return {unit.id: f"{letters(unit.type).capitalize()}{unit.number}" for unit in aircraft}


def _fight(state: State, sky: Sequence[Unit]) -> Box | None:
    shown = [unit for unit in state.vehicles if not unit.is_gone or unit.gone_in == state.turn]
    if not shown:
        return None
    x, y = shown[len(shown) // 2].pose.at
    near = [unit for unit in sky if distance(unit.pose.at, (x, y)) < _CLOSE_UP[0] // 2]
    return _frame(state, [*near, *shown]) if near else None


def _crowd(state: State, sky: Sequence[Unit], letter: int) -> Box | None:
    """The frame that holds the most aircraft whose labels have no room on the whole table."""
    rooms = [_around(unit.pose.at, 3 * letter, letter * 3 // 4) for unit in sky]
    cramped = [
        unit
        for unit, room in zip(sky, rooms, strict=True)
        if sum(bool(_overlap(room, other)) for other in rooms) > 1
    ]
    if len(cramped) < _CROWD:
        return None
    frames = (
        _frame(state, [u for u in cramped if distance(u.pose.at, unit.pose.at) < _CLOSE_UP[1]])
        for unit in cramped
    )
    return max(frames, key=lambda frame: sum(_holds(frame, unit) for unit in cramped))


def _frame(state: State, units: Sequence[Unit]) -> Box:
    width, depth = _CLOSE_UP
    xs, ys = zip(*(unit.pose.at for unit in units), strict=True)
    west = max(min((min(xs) + max(xs) - width) // 2, state.board.width - width), 0)
    south = max(min((min(ys) + max(ys) - depth) // 2, state.board.depth - depth), 0)
    return west, south, west + width, south + depth


def _view(
    state: State, box: Box, letter: int, named: Sequence[Unit], tags: Mapping[str, str]
) -> View:
    """Put each label as near its aircraft as it can go without covering anything."""
    pieces = [*named, *state.vehicles]
    taken = [_around(unit.pose.at, letter // 2, letter // 2) for unit in pieces]
    for key, city in state.board.cities.items():  # where scene.html writes their names
        middle = city.at[0], city.at[1] - 290 - letter * 2 // 3
        taken.append(_around(middle, len(f"{key} · {city.name}") * letter // 4, letter // 2))
    labels = []
    for unit in named:
        text = tags[unit.id] + (f" ▲{unit.pose.altitude}" if unit.status == "active" else "")
        half = (len(text) + 1) * letter * 3 // 10, letter * 2 // 3
        spots = _spots_around(unit.pose.at, steps(unit.pose.heading), half, letter, box)
        at = min(spots, key=lambda spot: sum(_overlap(_around(spot, *half), t) for t in taken))
        taken.append(_around(at, *half))
        labels.append(Label(unit, text, at, half))
    return View(box, letter, labels)


def _spots_around(at: Spot, ahead: int, half: Spot, letter: int, box: Box) -> Iterator[Spot]:
    """The places that a label could take within `box`, nearest first."""
    for gap in range(letter * 3 // 4, 5 * letter, letter):
        for turned in (0, 1, -1, 2, -2, 3, -3, 4):
            heading = ahead + turned * CIRCLE // 8
            x = at[0] + along(heading, half[0] + gap)[0]
            y = at[1] + along(heading, half[1] + gap)[1]
            yield (
                min(max(x, box[0] + half[0]), box[2] - half[0]),
                min(max(y, box[1] + half[1]), box[3] - half[1]),
            )


def _around(at: Spot, across: int, up: int) -> Box:
    return at[0] - across, at[1] - up, at[0] + across, at[1] + up


def _holds(box: Box, unit: Unit) -> bool:
    return bool(_overlap(box, _around(unit.pose.at, 1, 1)))


def _overlap(one: Box, other: Box) -> int:
    across = min(one[2], other[2]) - max(one[0], other[0])
    return max(across, 0) * max(min(one[3], other[3]) - max(one[1], other[1]), 0)
