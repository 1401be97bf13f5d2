"""What can happen in a battle. Ships go by `<player>/<id>`, and columns count from 1."""

from typing import Any, Literal

from msgspec import Struct

from camp.contract import Event
from camp.games.starship.sheets import Design, row_below
from camp.games.starship.state import Ship, State, Status


class Rolled(Struct):
    label: str
    total: int
    faces: list[int]
    """Empty for dice thrown at the table."""


class NewShip(Struct):
    id: str
    name: str
    design: str
    pulse: list[str]


class Aim(Struct):
    ship: str
    turret: str
    weapon: str
    """One of SS-1, or `sand`."""
    target: str


class Shot(Struct):
    turret: str
    roll: Rolled
    hit: bool


class FleetFounded(Event, kw_only=True):
    rule: str = "SS-15"
    player: str
    name: str
    about: str = ""
    colour: str = ""
    emblem: str = ""
    ships: list[NewShip]
    designs: dict[str, dict[str, Any]]
    """The ships' blank sheets, which no later change to the catalog touches."""
    missed: bool = False

    def apply(self, state: State) -> None:
        fleet = state.fleets[self.player]
        fleet.name, fleet.about = self.name, self.about
        fleet.colour, fleet.emblem = self.colour, self.emblem
        designs = {id_: Design.from_record(id_, plain) for id_, plain in self.designs.items()}
        for new in self.ships:
            key = f"{self.player}/{new.id}"
            state.ships[key] = Ship(key, new.name, designs[new.design], frozenset(new.pulse))


class RoundOpened(Event, kw_only=True):
    rule: str = "SS-12"
    round: int
    at_table: bool

    def apply(self, state: State) -> None:
        state.turn, state.at_table = self.round, self.at_table


class Ordered(Event, kw_only=True):
    rule: str = "SS-12"
    player: str
    aims: list[Aim]
    jumps: list[str]
    missed: bool = False

    def apply(self, state: State) -> None:
        for key in self.jumps:
            state.ships[key].is_jumping = True
        for aim in reversed(self.aims):
            if aim.weapon != "sand":
                state.ships[aim.ship].last_target = aim.target
            if aim.turret.startswith("missile"):
                state.ships[aim.ship].last_warhead = aim.weapon


class Fired(Event, kw_only=True):
    """All of one ship's shots of one weapon at one target."""

    rule: str = "SS-2"
    ship: str
    weapon: str
    target: str
    modifiers: dict[str, int]
    """Those of `weapon`, `sand`, `no_computer` and `no_m_drive` that are not 0."""
    needed: int
    shots: list[Shot]

    @property
    def hits(self) -> int:
        return sum(shot.hit for shot in self.shots)


class Struck(Event, kw_only=True):
    """One hit's damage roll, and the boxes that it crossed off."""

    rule: str = "SS-4"
    ship: str
    by: str
    """The ship that fired, or for a hit at the table its player. Blank if nobody is named."""
    weapon: str
    roll: Rolled
    dice: int
    penetration: int
    armor: int
    result: str
    """A row, or `none`, `disabled` or `destroyed`."""
    hits: int = 0
    boxes: list[int] = []
    """How many were crossed off in each column."""

    def apply(self, state: State) -> None:
        ship = state.ships[self.ship]
        for column, boxes in enumerate(self.boxes):
            ship.cross(self.result, column, boxes)
        if self.result == "disabled":
            ship.status = "disabled"


class SweepRolled(Event, kw_only=True):
    rule: str = "SS-7"
    ship: str
    by: str
    weapon: str
    row: str
    """That of the emptied cell."""
    column: int
    roll: Rolled
    bonus: int
    needed: int
    swept: bool
    boxes: int
    """How many it took from the cell below."""

    def apply(self, state: State) -> None:
        if self.boxes:
            ship, below = state.ships[self.ship], row_below(self.row)
            ship.cross(below, self.column - 1, self.boxes)
            ship.swept |= {(below, self.column - 1)}


class Destroyed(Event, kw_only=True):
    rule: str = "SS-13"
    ship: str
    by: str
    sides: list[str]
    """Those for whom its tonnage counts."""

    def apply(self, state: State) -> None:
        ship = state.ships[self.ship]
        ship.status, ship.destroyed_by, ship.is_jumping = "destroyed", tuple(self.sides), False


class Left(Event, kw_only=True):
    rule: str = "SS-13"
    ship: str
    how: Literal["jumped", "withdrawn"]

    def apply(self, state: State) -> None:
        ship = state.ships[self.ship]
        ship.status, ship.is_jumping = self.how, False


class JumpFailed(Event, kw_only=True):
    rule: str = "SS-13"
    ship: str
    lacks: list[str]

    def apply(self, state: State) -> None:
        state.ships[self.ship].is_jumping = False


class RoundEnded(Event, kw_only=True):
    rule: str = "SS-12"
    round: int


class BattleEnded(Event, kw_only=True):
    rule: str = "SS-14"
    sides: list[str]
    how: Literal["last-armed", "none-armed", "round-limit"]

    def apply(self, state: State) -> None:
        state.is_over, state.winning_sides, state.ending = True, list(self.sides), self.how
        state.winners = [player for side in self.sides for player in state.players_of(side)]


class Corrected(Event, kw_only=True):
    rule: str = "amendment"
    ship: str
    status: Status
    crossed: dict[str, list[int]]
    sides: list[str]
    stays: bool = False
    """It was about to jump, and now is not."""

    def apply(self, state: State) -> None:
        ship = state.ships[self.ship]
        ship.status, ship.destroyed_by = self.status, tuple(self.sides)
        ship.crossed |= {row: tuple(counts) for row, counts in self.crossed.items()}
        ship.swept = frozenset((row, at) for row, at in ship.swept if not ship.cells(row)[at])
        ship.is_jumping &= ship.is_present and not self.stays


class Awarded(Event, kw_only=True):
    rule: str = "amendment"
    side: str
    tons: int

    def apply(self, state: State) -> None:
        state.awards[self.side] = state.awards.get(self.side, 0) + self.tons


ALL = (
    *(FleetFounded, RoundOpened, Ordered, Fired, Struck, SweepRolled, Destroyed, Left),
    *(JumpFailed, RoundEnded, BattleEnded, Corrected, Awarded),
)
