"""The battle as it stands: fleets, and ships with their boxes crossed off."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal, Self

from camp.contract import TurnState
from camp.games.starship.house_rules import HouseRules
from camp.games.starship.sheets import ROW_NAMES, Design, Turret

Status = Literal["present", "disabled", "destroyed", "jumped", "withdrawn"]


@dataclass
class Ship:
    """A ship or a small craft."""

    key: str
    """`<player>/<id>`."""
    name: str
    design: Design
    pulse: frozenset[str] = frozenset()
    """The laser turrets that are pulse lasers."""
    crossed: dict[str, tuple[int, ...]] = field(default_factory=dict)
    """For a row, how many boxes of each cell are crossed off. They are always its leftmost."""
    swept: frozenset[tuple[str, int]] = frozenset()
    """The cells that a sweep took, by row and column."""
    status: Status = "present"
    destroyed_by: tuple[str, ...] = ()
    """The sides that its tonnage counts for."""
    is_jumping: bool = False
    last_target: str = ""
    last_warhead: str = "missile"

    def copy(self) -> Self:
        return replace(self, crossed=dict(self.crossed))

    def __deepcopy__(self, memo: Any) -> Self:
        return self.copy()

    @property
    def player(self) -> str:
        return self.key.partition("/")[0]

    @property
    def id(self) -> str:
        return self.key.partition("/")[2]

    @property
    def is_present(self) -> bool:
        return self.status in ("present", "disabled")

    def gone(self, row: str) -> tuple[int, ...]:
        return self.crossed.get(row) or (0,) * self.design.columns

    def cells(self, row: str) -> list[tuple[str, ...]]:
        """The boxes that are left, in each column."""
        blank = self.design.rows[row].cells
        return [cell[gone:] for cell, gone in zip(blank, self.gone(row), strict=True)]

    def cross(self, row: str, column: int, boxes: int) -> None:
        self.crossed[row] = tuple(
            gone + boxes if index == column else gone for index, gone in enumerate(self.gone(row))
        )

    def rating(self, row: str) -> str | None:
        """SS-6: the first box that is not crossed off."""
        return next((cell[0] for cell in self.cells(row) if cell), None)

    def lacks(self, row: str) -> bool:
        """SS-13: whether a system is lost. A small craft has none to lose."""
        if self.design.is_craft:
            return False
        return self.rating(row) is None or (row.endswith("drive") and self.lacks("power"))

    @property
    def hull(self) -> int:
        return self.design.hull - sum(self.gone("hull"))

    @property
    def armor(self) -> int:
        """The armor of the leftmost column that has hull left (SS-9)."""
        hull = [("",)] if self.design.is_craft else self.cells("hull")
        armor = next((a for a, left in zip(self.cells("armor"), hull, strict=True) if left), ())
        return int(armor[0]) if armor else 0

    def why_cannot_fire(self, turret: Turret) -> tuple[str, str] | None:
        """Why a turret cannot be used, and the rule that says so."""
        if self.status == "disabled":
            return "the craft is disabled", "SS-11"
        if turret.box < self.gone("weapons")[turret.column]:
            return "it has been crossed off", "SS-6"
        if turret.kind == "laser" and self.lacks("power"):
            return "the ship has no power", "SS-13"
        return None

    @property
    def turrets(self) -> list[Turret]:
        """The turrets that can be used."""
        return [turret for turret in self.design.turrets if not self.why_cannot_fire(turret)]

    @property
    def is_armed(self) -> bool:
        return self.is_present and any(turret.kind != "sand" for turret in self.turrets)

    def weapon_of(self, turret: Turret, warhead: str) -> str:
        if turret.kind == "laser":
            return "pulse-laser" if turret.id in self.pulse else "laser"
        return warhead if turret.kind == "missile" else "sand"

    @property
    def lacks_to_jump(self) -> list[str]:
        """What the ship would need in order to jump, and does not have (SS-13)."""
        if self.design.is_craft:
            return ["J-drive"]
        lost = [ROW_NAMES[r] for r in ("power", "computer", "j-drive") if self.rating(r) is None]
        has_fuel = any(int(cell[0].split("/")[2]) for cell in self.cells("cargo") if cell)
        return lost if has_fuel else [*lost, "fuel"]


@dataclass
class Fleet:
    player: str
    side: str
    name: str
    about: str = ""
    colour: str = ""
    emblem: str = ""


@dataclass
class State(TurnState[HouseRules]):
    """The battle. Its `turn` is the round."""

    designs: dict[str, Design]
    fleets: dict[str, Fleet] = field(default_factory=dict)
    ships: dict[str, Ship] = field(default_factory=dict)
    awards: dict[str, int] = field(default_factory=dict)
    """Tons that amendments have added to a side's score."""
    at_table: bool = False
    """Whether the players roll this round's fire themselves."""
    winning_sides: list[str] = field(default_factory=list)
    ending: str = ""
    """How the battle ended, as `BattleEnded` has it."""

    @property
    def sides(self) -> list[str]:
        return list(dict.fromkeys(fleet.side for fleet in self.fleets.values()))

    def side_of(self, ship: Ship) -> str:
        return self.fleets[ship.player].side

    def players_of(self, side: str) -> list[str]:
        return [player for player, fleet in self.fleets.items() if fleet.side == side]

    def active_players(self, side: str) -> list[str]:
        """The side's players who have not retired."""
        return [player for player in self.players_of(side) if player not in self.retired]

    def ships_of(self, player: str) -> list[Ship]:
        return [ship for ship in self.ships.values() if ship.player == player]

    def present(self, player: str) -> list[Ship]:
        return [ship for ship in self.ships_of(player) if ship.is_present]

    def enemies_of(self, player: str) -> list[Ship]:
        """The enemy ships that are present."""
        side = self.fleets[player].side
        return [s for s in self.ships.values() if s.is_present and self.side_of(s) != side]

    def tonnage(self, side: str) -> int:
        """SS-14: the enemy tonnage that a side has destroyed."""
        wrecks = (ship for ship in self.ships.values() if side in ship.destroyed_by)
        return sum(ship.design.tons for ship in wrecks) + self.awards.get(side, 0)
