"""The board as shapes: the ground, which never changes, and a frame for any moment."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from camp.contract import Event, Picture, Told
from camp.games.hexwar import hexes
from camp.games.hexwar.events import Attacked, Moved, Retreated
from camp.games.hexwar.scenario import Scenario
from camp.games.hexwar.state import State
from camp.games.hexwar.undo import not_undone

Point = tuple[int, int]

_ACROSS, _DOWN, _MARGIN = 52, 45, 4
_OUTLINE = "m0-30l26 15v30l-26 15-26-15v-30z"
_LOOKS = {
    "plain": "",
    "trees": "m-14 12l6-13 6 13zm6 0v4m8-1l7-16 7 16zm7 0v4",
    "hills": "m-16 12q8-15 16 0m-4-5q9-14 19 5",
    "peaks": "m-17 14l11-21 7 13 5-8 10 16m-26-15l3 3 3-3",
    "waves": "m-14 0q3.5-5 7 0t7 0 7 0m-14 10q3.5-5 7 0t7 0 7 0",
    "reeds": "m-13 13h12m-6 0v-9m-2 9l-3-6m7 6l3-6m5 0h11m-5.5 0v-9m-2 9l-3-6m7 6l3-6",
    "houses": "m-13 14v-9l6-6 6 6v9zm15 0v-12l6-6 6 6v12z",
    "planks": "m-20-2h40m-40 14h40m-34 0v-14m9 14v-14m10 14v-14m9 14v-14",
}
_MOST_LETTERS = 9


class Patch(NamedTuple):
    """All the hexes of one terrain, as two paths."""

    name: str
    is_barred: bool
    colour: str
    ink: str
    hexes: str
    marks: str


class Ground(NamedTuple):
    width: int
    height: int
    patches: list[Patch]
    labels: list[tuple[str, Point, str]]
    """Each open hex's name, centre and ink."""
    outline: str = _OUTLINE


class Flag(NamedTuple):
    name: str
    at: Point
    colour: str | None
    name_y: int


class Token(NamedTuple):
    id: str
    hex: str
    label: str
    title: str
    at: Point
    power: int
    shape: int
    """Sides differ in shape as well as in colour."""
    colour: str
    ink: str
    is_small: bool
    has_moved: bool


class Trail(NamedTuple):
    points: str
    colour: str
    is_retreat: bool


class Score(NamedTuple):
    name: str
    colour: str
    keys: int
    units: int
    power: int


class Frame(NamedTuple):
    flags: list[Flag]
    trails: list[Trail]
    fights: list[Point]
    tokens: list[Token]
    scores: list[Score]


def centre(hex_: str) -> Point:
    row, column = hexes.row_and_column(hex_)
    return _MARGIN + _ACROSS * (2 * column + 1 + row % 2) // 2, _MARGIN + 30 + _DOWN * row


def ink_on(colour: str) -> str:
    red, green, blue = bytes.fromhex(colour[1:])
    return "#000" if 299 * red + 587 * green + 114 * blue > 130_000 else "#fff"


def ground(scenario: Scenario) -> Ground:
    starts: dict[str, list[str]] = {}
    for hex_, terrain in scenario.ground.items():
        starts.setdefault(terrain, []).append("M{} {}".format(*centre(hex_)))
    inks = {id_: ink_on(terrain.colour) for id_, terrain in scenario.terrain.items()}
    patches = [
        Patch(
            id_,
            terrain.barred,
            terrain.colour,
            inks[id_],
            "".join(start + _OUTLINE for start in starts[id_]),
            "".join(start + look for start in starts[id_] if (look := _LOOKS[terrain.look])),
        )
        for id_, terrain in scenario.terrain.items()
        if id_ in starts
    ]
    return Ground(
        2 * _MARGIN + _ACROSS * len(scenario.rows[0]) + _ACROSS // 2,
        2 * _MARGIN + _DOWN * len(scenario.rows) + 15,
        patches,
        [(hex_.upper(), centre(hex_), inks[scenario.ground[hex_]]) for hex_ in scenario.neighbours],
    )


def frame(state: State, events: Iterable[Event] = ()) -> Frame:
    """The board as it stands, with the tracks that `events` left on it."""
    scenario, trails, fights, field = state.scenario, [], [], ""
    colours = {side: scenario.colour_of(side) for side in scenario.sides}
    for event in not_undone(events, lambda event: event):
        if isinstance(event, Moved | Attacked):
            mover = event.unit if isinstance(event, Moved) else event.attacker.unit
            field = event.path[-1]
            trails.append(_trail(event.path, colours[state.units[mover].side]))
        elif isinstance(event, Retreated):
            colour = colours[state.units[event.unit].side]
            trails.append(_trail([field, event.to], colour, is_retreat=True))
        if isinstance(event, Attacked):
            fights.append(centre(field))
    tokens = [_token(state, unit.id) for unit in state.on_map()]
    flags = [
        Flag(
            key.name, centre(hex_), colours.get(state.holders.get(hex_, "")), _name_y(hex_, tokens)
        )
        for hex_, key in scenario.keys.items()
    ]
    scores = [
        Score(
            scenario.side_name(side),
            colour,
            len(state.keys_of(side)),
            len(state.on_map(side)),
            sum(unit.power for unit in state.on_map(side)),
        )
        for side, colour in colours.items()
    ]
    return Frame(flags, trails, fights, tokens, scores)


def picture(state: State, told: Sequence[Told]) -> Picture:
    context = {"ground": ground(state.scenario), "frame": frame(state, [t.event for t in told])}
    return Picture("hexwar/picture.html", context, ["hexwar/board.css"])


def _name_y(hex_: str, tokens: Sequence[Token]) -> int:
    """A key hex's name goes above it, or below if it would hide the power of a token there."""
    x, y = centre(hex_)
    is_taken = any(abs(t.at[0] - x) < 2 * _ACROSS and 20 < y - t.at[1] < 60 for t in tokens)
    return y + 39 if is_taken else y - 30


def _trail(path: list[str], colour: str, *, is_retreat: bool = False) -> Trail:
    return Trail(" ".join("{},{}".format(*centre(hex_)) for hex_ in path), colour, is_retreat)


def _token(state: State, id_: str) -> Token:
    scenario, unit = state.scenario, state.units[id_]
    stack = [other.id for other in state.on(unit.at)]
    (x, y), colour = centre(unit.at), scenario.colour_of(unit.side)
    if len(stack) > 1:
        shift = 24 * stack.index(id_) // (len(stack) - 1) - 12
        x, y = x + shift, y + shift * 2 // 3
    return Token(
        id_,
        unit.at.upper(),
        id_ if len(id_) <= _MOST_LETTERS else f"{id_[: _MOST_LETTERS - 3]}…{id_[-2:]}",
        f"{scenario.unit_name(id_)}, of {scenario.side_name(unit.side)}, on {unit.at.upper()}",
        (x, y + 3),  # clear of the hex's name
        unit.power,
        list(scenario.sides).index(unit.side),
        colour,
        ink_on(colour),
        is_small=len(stack) > 1,
        has_moved=unit.moved and not state.victors,
    )
