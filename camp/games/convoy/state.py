"""The game as it stands. Lengths are hundredths of an inch, and headings are compass degrees.

The general's vehicle is no part of it until he is unmasked, so nothing that reads it can tell.
"""

from dataclasses import dataclass, field
from typing import Literal

from msgspec import Struct

from camp.contract import TurnState, titled
from camp.contract.geometry import Spot
from camp.games.convoy.board import Board
from camp.games.convoy.house_rules import HouseRules
from camp.games.convoy.lists import AircraftType, DefenceType, Faction, Lists

ATTACKER, DEFENDER = SIDES = "attacker", "defender"
ANY, CONVOY, BOMBERS, FIGHTERS = "any", "convoy", "bombers", "fighters"

Kind = Literal["fighter", "bomber", "defence", "vehicle"]
Status = Literal["reserve", "arriving", "active", "destroyed", "left"]
Stage = Literal["defence", "general", "orders", "unmasking", "over"]
TrailPoint = tuple[int, int, int]
"""A point of the convoy's trail, and how far along the trail it is."""


class Goal(Struct, frozen=True, omit_defaults=True):
    verb: Literal["attack", "escort", "go", "evade"]
    target: str = ""
    """A unit's id, or `convoy`, `bombers`, `fighters` or `any`."""
    at: Spot | None = None


class Stop(Struct, frozen=True, omit_defaults=True):
    """A step of the convoy's route: an exit or a city by road, or with no name across country."""

    at: Spot
    name: str = ""


class Pose(Struct, frozen=True):
    at: Spot
    heading: int
    speed: int
    altitude: int
    """For a ground unit, the height of the ground."""


class Unit(Struct, omit_defaults=True):
    """An aircraft, a ground defence in a city, or a vehicle of the convoy."""

    id: str
    side: str
    kind: Kind
    type: str
    """Its entry in the force list. An unarmed vehicle has none."""
    cost: int
    hits: int
    ammo: dict[str, int]
    status: Status = "active"
    pose: Pose = Pose((0, 0), 0, 0, 0)
    post: str = ""
    """A defence's city, or a defending fighter's group."""
    along: int = 0
    """How far along the convoy's trail a vehicle is."""
    damage: int = 0
    goal: Goal | None = None
    path: tuple[Spot, ...] = ()
    """An aircraft's last move."""
    gone_in: int = 0
    """The turn in which it was destroyed or left."""

    @property
    def name(self) -> str:
        return titled(self.id)

    @property
    def number(self) -> int:
        return int(self.id.rpartition("-")[2])

    @property
    def flies(self) -> bool:
        return self.kind in ("fighter", "bomber")

    @property
    def is_gone(self) -> bool:
        return self.status in ("destroyed", "left")

    @property
    def hits_left(self) -> int:
        return self.hits - self.damage


@dataclass
class Force:
    name: str
    colour: str
    emblem: str
    faction: str
    spent: int
    points: int = 0


@dataclass
class State(TurnState[HouseRules]):
    seats: dict[str, str]
    """Each side's player, the attacker's first."""
    board: Board
    lists: Lists
    stage: Stage = "defence"
    forces: dict[str, Force] = field(default_factory=dict)
    units: dict[str, Unit] = field(default_factory=dict)
    trail: list[TrailPoint] = field(default_factory=list)
    route: list[Stop] = field(default_factory=list)
    conceded: str = ""
    """The side whose player has retired, and left no bot."""
    general: int | None = None
    victory: str = ""

    @property
    def is_last_turn(self) -> bool:
        return self.turn >= self.rules.turns

    @property
    def vehicles(self) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.kind == "vehicle"]

    @property
    def column(self) -> list[Unit]:
        """The vehicles that are still on the road, from the front."""
        return [unit for unit in self.vehicles if not unit.is_gone]

    @property
    def carriers(self) -> list[Unit]:
        """The vehicles that can carry the general (CV-5)."""
        return [unit for unit in self.vehicles if not unit.type]

    @property
    def is_leaving(self) -> bool:
        return any(unit.status == "left" for unit in self.vehicles)

    def side_of(self, player: str) -> str:
        return next(side for side, own in self.seats.items() if own == player)

    def name_of(self, side: str) -> str:
        return self.forces[side].name if side in self.forces else titled(self.seats[side])

    def units_of(self, side: str) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.side == side]

    def enemies_of(self, side: str) -> list[Unit]:
        """The other side's units that are still in the game, with its reserves."""
        return [unit for unit in self.units_of(enemy_of(side)) if not unit.is_gone]

    def active(self, side: str) -> list[Unit]:
        return [unit for unit in self.units_of(side) if unit.status == "active"]

    def aircraft(self, side: str) -> list[Unit]:
        """The side's aircraft that take orders now: on the table, or about to enter it."""
        return [u for u in self.units_of(side) if u.flies and u.status in ("active", "arriving")]

    def faction(self, side: str) -> Faction:
        return self.lists.factions[self.forces[side].faction]

    def aircraft_type(self, unit: Unit) -> AircraftType:
        return self.faction(unit.side).aircraft[unit.type]

    def defence_type(self, unit: Unit) -> DefenceType:
        return self.faction(unit.side).defences[unit.type]


def enemy_of(side: str) -> str:
    return DEFENDER if side == ATTACKER else ATTACKER
