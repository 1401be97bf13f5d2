"""What is on the table."""

from dataclasses import dataclass, field
from typing import Literal

import msgspec

from camp.contract import TurnState
from camp.contract.geometry import Spot
from camp.games.skirmish.deck import Deck
from camp.games.skirmish.house_rules import HouseRules
from camp.games.skirmish.terrain import Map

Duty = Literal["morale", "markers", "rally"]
OfficerStatus = Literal["ready", "rally-zone", "killed"]
Terms = dict[Literal["base", "men", "gun", "markers", "officer"], int]
"""The parts of a chance, or of fire points."""

DUTIES: tuple[Duty, ...] = ("morale", "markers", "rally")
ALL = "all"


class Unit(msgspec.Struct, kw_only=True, omit_defaults=True):
    id: str
    player: str
    at: Spot
    """For a company that is off the table, where it last stood."""
    is_tank: bool = False
    men: int = 0
    in_zone: int = 0
    killed: int = 0
    markers: int = 0
    has_gun: bool = False
    has_missiles: bool = False
    hits: int = 0
    is_lost: bool = False

    @property
    def is_on_table(self) -> bool:
        return not self.is_lost and (self.is_tank or self.men > 0)


class StandingOrders(msgspec.Struct, kw_only=True):
    """What a side goes on doing until it is told otherwise. Each list is tried in order."""

    goals: dict[str, Spot] = {}
    fire: dict[str, list[str]] = {}
    officer: dict[Duty, list[str]] = msgspec.field(
        default_factory=lambda: {"morale": ["in-town"], "markers": ["any"], "rally": ["none"]}
    )


@dataclass
class Force:
    player: str
    side: str
    name: str
    about: str = ""
    colour: str = ""
    emblem: str = ""
    officer_name: str = ""
    officer: OfficerStatus = "ready"
    helped: set[Duty] = field(default_factory=set)
    """What the officer has done this turn."""
    orders: StandingOrders = field(default_factory=StandingOrders)
    hand: list[str] = field(default_factory=list)
    killed: int = 0
    companies_gained: int = 0


@dataclass
class State(TurnState[HouseRules]):
    map: Map
    deck: Deck
    forces: dict[str, Force]
    undealt: list[str]
    """It is kept sorted: there is no next card until the dice draw one."""
    discards: list[str] = field(default_factory=list)
    first: str = ""
    firing: str = ""
    """The player whose card and fire came last."""
    units: dict[str, Unit] = field(default_factory=dict)
    """All that there have been, in the order in which they joined."""
    holders: dict[str, str] = field(default_factory=dict)
    changes: dict[str, int] = field(default_factory=dict)
    """How often each town has passed from one side to the other."""
    ambushes: dict[str, int] = field(default_factory=dict)

    @property
    def in_order(self) -> list[str]:
        return [self.first, self.enemy_of(self.first)]

    def enemy_of(self, player: str) -> str:
        return next(other for other in self.forces if other != player)

    def side_of(self, unit: Unit) -> str:
        return self.forces[unit.player].side

    def living(self, player: str) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.player == player and not unit.is_lost]

    def on_table(self, player: str) -> list[Unit]:
        return [unit for unit in self.living(player) if unit.is_on_table]

    def town_of(self, unit: Unit) -> str | None:
        return self.map.town_at(unit.at) if unit.is_on_table else None

    def towns_of(self, player: str) -> list[str]:
        return [town for town in self.map.towns if self.holders.get(town) == player]

    def ambushes_left(self, town: str) -> int:
        return max(self.rules.ambushes - self.ambushes.get(town, 0), 0)

    def recruits(self, player: str, at: Spot, count: int, *, tanks: bool = False) -> list[Unit]:
        """Fresh units with the next ids: south's companies are s1, s2... and its tanks st1..."""
        prefix = self.forces[player].side[0] + ("t" if tanks else "")
        used = sum(u.player == player and u.is_tank == tanks for u in self.units.values())
        men = 0 if tanks else self.rules.men
        return [
            Unit(id=f"{prefix}{used + number}", player=player, at=at, is_tank=tanks, men=men)
            for number in range(1, count + 1)
        ]
