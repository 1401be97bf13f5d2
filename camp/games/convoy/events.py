"""What can happen. Lengths are hundredths of an inch, and headings are compass degrees."""

import copy
from typing import Literal

from msgspec import Struct

from camp.contract import Die, Event
from camp.contract.geometry import Spot
from camp.games.convoy.state import Force, Goal, Pose, State, Stop, TrailPoint, Unit, enemy_of

Cause = Literal["fire", "crash", "left-early", "amendment"]
Victory = Literal["total", "points", "draw", "conceded"]


class Volley(Struct, frozen=True):
    """Dice that each succeed on `needed` or more."""

    label: str
    faces: tuple[int, ...]
    needed: int

    @property
    def successes(self) -> int:
        return sum(face >= self.needed for face in self.faces)


class Order(Struct, frozen=True, omit_defaults=True):
    """What one aircraft was told. With no manoeuvre, the program flies its goal."""

    goal: Goal | None = None
    manoeuvre: str = ""
    speed: int | None = None
    altitude: int | None = None
    fire: tuple[str, ...] | None = None
    """Targets, best first. None leaves it to the goal, and an empty one holds fire."""
    entry: Pose | None = None


class ForceRaised(Event, kw_only=True):
    rule: str = "CV-1"
    player: str
    side: str
    name: str
    colour: str
    emblem: str
    faction: str
    spent: int
    units: list[Unit]
    by_default: bool

    def apply(self, state: State) -> None:
        state.forces[self.side] = Force(
            self.name, self.colour, self.emblem, self.faction, self.spent
        )
        state.units |= {unit.id: copy.deepcopy(unit) for unit in self.units}


class ConvoyFormed(Event, kw_only=True):
    rule: str = "CV-3"
    road: str
    trail: list[TrailPoint]
    route: list[Stop]

    def apply(self, state: State) -> None:
        state.trail, state.route, state.stage = list(self.trail), list(self.route), "general"


class TurnBegan(Event, kw_only=True):
    rule: str = "CV-10"
    number: int

    def apply(self, state: State) -> None:
        state.turn, state.stage = self.number, "orders"


class ReservesRolled(Event, kw_only=True):
    rule: str = "CV-9"
    group: str
    aircraft: list[str]
    die: Die
    needed: int
    arrives: bool

    def apply(self, state: State) -> None:
        for id_ in self.aircraft if self.arrives else ():
            state.units[id_].status = "arriving"


class OrdersGiven(Event, kw_only=True):
    rule: str = "CV-14"
    player: str
    aircraft: dict[str, Order] = {}
    route: list[Stop] | None = None
    """None keeps the route, and an empty one halts."""
    flak: tuple[str, ...] | None = None
    missed: bool = False

    def apply(self, state: State) -> None:
        for id_, order in self.aircraft.items():
            state.units[id_].goal = order.goal or state.units[id_].goal
        if self.route is not None:
            state.route = list(self.route)


class ConvoyMoved(Event, kw_only=True):
    rule: str = "CV-4"
    distance: int
    off_road: int
    """How much of the way was at the slower pace."""
    around_wrecks: bool
    trail_kept: int
    """How many points of the trail stay, with `trail` after them."""
    trail: list[TrailPoint]
    route: list[Stop]
    poses: dict[str, Pose]

    def apply(self, state: State) -> None:
        state.trail, state.route = state.trail[: self.trail_kept] + self.trail, list(self.route)
        for id_, pose in self.poses.items():
            state.units[id_].pose = pose
            state.units[id_].along += self.distance


class VehiclesEscaped(Event, kw_only=True):
    rule: str = "CV-12"
    vehicles: list[str]
    exit: str

    def apply(self, state: State) -> None:
        for id_ in self.vehicles:
            state.units[id_].status, state.units[id_].gone_in = "left", state.turn


class InitiativeRolled(Event, kw_only=True):
    rule: str = "CV-10"
    dice: list[dict[str, Die]]
    """Each side's die, and again after each tie."""
    first: str
    """The side that fires first."""


class AircraftEntered(Event, kw_only=True):
    rule: str = "CV-9"
    unit: str
    pose: Pose

    def apply(self, state: State) -> None:
        state.units[self.unit].status, state.units[self.unit].pose = "active", self.pose


class AircraftFlew(Event, kw_only=True):
    rule: str = "CV-14"
    unit: str
    manoeuvre: str
    path: tuple[Spot, ...]
    pose: Pose

    def apply(self, state: State) -> None:
        state.units[self.unit].path, state.units[self.unit].pose = self.path, self.pose


class AircraftLeft(Event, kw_only=True):
    rule: str = "CV-11"
    unit: str

    def apply(self, state: State) -> None:
        state.units[self.unit].status, state.units[self.unit].gone_in = "left", state.turn


class WeaponFired(Event, kw_only=True):
    rule: str = "CV-15"
    unit: str
    weapon: str
    is_bombs: bool
    target: str
    range: int
    apart: int
    """The difference in altitude."""
    to_hit: Volley
    to_damage: Volley
    """One die for each hit."""
    lost: int

    def apply(self, state: State) -> None:
        state.units[self.unit].ammo[self.weapon] -= 1
        state.units[self.target].damage += self.lost


class UnitDestroyed(Event, kw_only=True):
    rule: str = "CV-15"
    unit: str
    cause: Cause
    by: str = ""
    points: int

    def apply(self, state: State) -> None:
        unit = state.units[self.unit]
        unit.status, unit.gone_in, unit.damage = "destroyed", state.turn, unit.hits
        state.forces[enemy_of(unit.side)].points += self.points


class FightingEnded(Event, kw_only=True):
    rule: str = "CV-6"
    why: Literal["settled", "out-of-time", "conceded"]

    def apply(self, state: State) -> None:
        state.stage = "unmasking"


class GeneralUnmasked(Event, kw_only=True):
    rule: str = "CV-6"
    vehicle: int
    fate: Literal["destroyed", "escaped", "on-the-table"]
    picked: Literal["by-the-defender", "at-random", "never"]
    die: Die | None = None
    """Which of the vehicles that could carry him the die chose, counted from the front."""

    def apply(self, state: State) -> None:
        state.general = self.vehicle


class GameEnded(Event, kw_only=True):
    winners: list[str]
    why: Victory
    points: dict[str, int]
    """By player."""

    def apply(self, state: State) -> None:
        state.is_over, state.stage = True, "over"
        state.winners, state.victory = list(self.winners), self.why


class PointsAmended(Event, kw_only=True):
    rule: str = "amendment"
    player: str
    points: int

    def apply(self, state: State) -> None:
        state.forces[state.side_of(self.player)].points += self.points


class HitsAmended(Event, kw_only=True):
    rule: str = "amendment"
    unit: str
    hits_left: int

    def apply(self, state: State) -> None:
        state.units[self.unit].damage = state.units[self.unit].hits - self.hits_left


def destruction(state: State, unit: Unit, cause: Cause, rule: str, by: str = "") -> UnitDestroyed:
    """The loss of a unit, with the victory points that it gives (CV-13)."""
    points = unit.cost + (state.rules.vehicle_points if unit.kind == "vehicle" else 0)
    return UnitDestroyed(rule=rule, unit=unit.id, cause=cause, by=by, points=points)


ALL = (
    *(ForceRaised, ConvoyFormed, TurnBegan, ReservesRolled, OrdersGiven, ConvoyMoved),
    *(VehiclesEscaped, InitiativeRolled, AircraftEntered, AircraftFlew, AircraftLeft),
    *(WeaponFired, UnitDestroyed, FightingEnded, GeneralUnmasked, GameEnded),
    *(PointsAmended, HitsAmended),
)
