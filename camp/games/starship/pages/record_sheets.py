"""Record sheets as the site draws them, with one round's crosses and sweeps picked out."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from camp.contract import Event, Picture, Told, signed, turn_id
from camp.games.starship import events as e
from camp.games.starship import views
from camp.games.starship.narration import name_of, weapon_name
from camp.games.starship.sheets import ROW_NAMES, row_below
from camp.games.starship.state import Ship, State

STYLE = "starship/sheets.css"


class Box(NamedTuple):
    label: str
    mark: str
    """`new` if it was crossed off in this round, `old` if before, and otherwise blank."""


class Cell(NamedTuple):
    boxes: list[Box]
    is_swept: bool


class DrawnRow(NamedTuple):
    name: str
    cells: list[Cell]
    sweep: int | None
    reading: str


class Step(NamedTuple):
    """One die of a sweep."""

    source: str
    below: str
    die: int
    bonus: str
    total: int
    needed: int
    outcome: str
    took: bool


class Chain(NamedTuple):
    title: str
    steps: list[Step]


@dataclass
class Sheet:
    """A ship's record sheet as it is drawn. It has its own copy of the ship."""

    ship: Ship
    new: Counter[tuple[str, int]] = field(default_factory=Counter)
    """The boxes that this round crossed off, by row and column."""
    hits: list[str] = field(default_factory=list)
    chains: list[Chain] = field(default_factory=list)

    @property
    def path(self) -> str:
        return f"ships/{self.ship.key}.html"

    @property
    def stamp(self) -> str:
        return views.state_of(self.ship)

    @property
    def is_untouched(self) -> bool:
        is_marked = any(map(any, self.ship.crossed.values()))
        return self.ship.status == "present" and not is_marked and not self.hits

    @property
    def notes(self) -> list[str]:
        pulse = [turret.id for turret in self.ship.design.turrets if turret.id in self.ship.pulse]
        lasers = sum(turret.kind == "laser" for turret in self.ship.design.turrets)
        fitted = "pulse lasers" if len(pulse) == lasers else f"pulse: {', '.join(pulse)}"
        notes = [self.ship.design.name, f"{self.ship.design.tons:,} tons"]
        return [*notes, fitted] if pulse else notes

    @property
    def losses(self) -> list[str]:
        return views.losses(self.ship) if self.ship.is_present else []

    @property
    def rows(self) -> list[DrawnRow]:
        return [
            DrawnRow(
                ROW_NAMES[name],
                list(self.cells(name)),
                row.sweep,
                "" if name == "cargo" else views.reading(self.ship, name),
            )
            for name, row in self.ship.design.rows.items()
        ]

    def cells(self, row: str) -> Iterator[Cell]:
        for column, cell in enumerate(self.ship.design.rows[row].cells):
            gone = self.ship.gone(row)[column]
            old = gone - self.new[row, column]
            marks = ("old" if n < old else "new" if n < gone else "" for n in range(len(cell)))
            yield Cell(list(map(Box, cell, marks)), (row, column) in self.ship.swept)


def sheets_after(state: State, events: Sequence[Event]) -> dict[str, Sheet]:
    """The sheets of the ships that took part in a turn, given the state that it left."""
    touched: dict[str, list[Event]] = defaultdict(list)
    for event in events:
        if isinstance(event, e.Struck | e.SweepRolled | e.Left | e.Corrected):
            touched[event.ship].append(event)
    return {
        key: _sheet(state, ship, touched[key])
        for key, ship in state.ships.items()
        if ship.is_present or touched[key]
    }


def _sheet(state: State, ship: Ship, events: Sequence[Event]) -> Sheet:
    sheet, goes_on = Sheet(ship.copy()), None
    for event in events:
        if isinstance(event, e.Struck):
            sheet.new.update({(event.result, at): boxes for at, boxes in enumerate(event.boxes)})
            sheet.hits.append(_in_short(event))
            goes_on = None
        elif isinstance(event, e.SweepRolled):
            if goes_on != (event.row, event.column):
                weapon, by = weapon_name(event.weapon), name_of(state, event.by)
                column = f", in column {event.column}" if ship.design.columns > 1 else ""
                sheet.chains.append(Chain(f"Sweep by a {weapon} from {by}{column}", []))
            sheet.chains[-1].steps.append(_step(event))
            sheet.new[row_below(event.row), event.column - 1] += event.boxes
            goes_on = row_below(event.row), event.column
    return sheet


def _in_short(event: e.Struck) -> str:
    if event.result in ("destroyed", "disabled"):
        return event.result
    if not any(event.boxes):
        return "no harm"
    row = "turret" if event.result == "weapons" else ROW_NAMES[event.result]
    return f"{sum(event.boxes)} {row}"


def _step(event: e.SweepRolled) -> Step:
    die = event.roll.total
    return Step(
        ROW_NAMES[event.row],
        ROW_NAMES[row_below(event.row)],
        die,
        signed(event.bonus) if event.bonus else "+0",
        die + event.bonus,
        event.needed,
        "swept" if event.boxes else "empty" if event.swept else "holds",
        bool(event.boxes),
    )


def picture(state: State, told: Sequence[Told]) -> Picture | None:
    if not state.ships:
        return None
    events = [event for event, _ in told]
    sheets = sheets_after(state, events)
    fleets = [
        {
            "player": player,
            "sheets": [sheets[ship.key] for ship in ships if ship.key in sheets],
            "gone": [Sheet(ship.copy()) for ship in ships if ship.key not in sheets],
        }
        for side in state.sides
        for player in state.players_of(side)
        if (ships := state.ships_of(player))
    ]
    is_over = not state.turn or any(isinstance(event, e.RoundEnded) for event in events)
    context = {"fleets": fleets, "turn": turn_id(state.turn), "is_over": is_over}
    return Picture("starship/round.html", context, (STYLE,))
