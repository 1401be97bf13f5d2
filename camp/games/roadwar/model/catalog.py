"""What can be bought: designs, weapons and equipment."""

import re
from collections.abc import Collection
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
)

from camp.contract import (
    Count,
    Form,
    Id,
    Name,
    Positive,
    Table,
    Tenths,
    Whole,
    YesNo,
    one_of,
    quoted,
    titled,
)
from camp.games.roadwar.construction.parts import DROPPED
from camp.games.roadwar.model.design import Design, Goods, OwnDesign
from camp.games.roadwar.model.house_rules import HouseRules
from camp.games.roadwar.model.words import (
    Difficulty,
)

DAMAGE = re.compile(r"(?:([1-9][0-9]?)d6?)?\+?((?:(?<=[d6])-)?[0-9]{1,2})?")

_WEAPON_KINDS = ("gun", "small-arm", *DROPPED, "bomb", "anti-aircraft")
_ROLES = (
    *("ldr", "radar", "long-range-radar", "detector", "jammer", "bollix"),
    *("computer", "weapon-computer", "extinguisher", "armor"),
)


def _damage(text: str) -> str:
    if not DAMAGE.fullmatch(text := text.lower().replace(" ", "")):
        raise ValueError(f"this needs dice such as 2d or 1d+1, or a number, not {quoted(text)}")
    return text


class Weapon(Goods):
    cost: Whole
    kind: Annotated[str, one_of(_WEAPON_KINDS)] = "gun"
    to_hit: Whole | None = None
    damage: Annotated[Name, AfterValidator(_damage)] = ""
    dp: Positive = 1
    spaces: Whole = 1
    shots: Count | None = None
    """None means no limit, unless the weapon is for one use."""
    one_use: YesNo = False
    shot_cost: Whole = 0
    fire: Whole = 0
    range: Count | None = None
    mend: Difficulty = "medium"
    jury_rig: Difficulty = "hard"
    weight: Whole | None = None
    """Unloaded. This and the rest are for a campaign's own; construction.yaml has ours."""
    shot_weight: Tenths | None = None
    burst: YesNo | None = None
    laser: YesNo | None = None

    @property
    def dice(self) -> tuple[int, int]:
        """Its damage, as dice and a number to add."""
        match = DAMAGE.fullmatch(self.damage)
        return (int(match[1] or 0), int(match[2] or 0)) if match else (0, 0)

    @property
    def is_aimed(self) -> bool:
        return self.kind not in DROPPED

    @property
    def lacks_figures(self) -> bool:
        return self.kind not in ("smoke", "paint", "oil") and (
            not any(self.dice) or (self.is_aimed and self.to_hit is None)
        )

    @property
    def load(self) -> int | None:
        return 1 if self.one_use else self.shots

    @property
    def price(self) -> int:
        return self.cost + (self.shots or 0) * self.shot_cost


class Equipment(Goods):
    cost: Whole
    works_as: Annotated[str, one_of(_ROLES)] | None = None
    fitted: YesNo = True
    carried: YesNo = False
    dp: Whole = 0
    to_hit: Whole = 0
    puts_out_on: Whole = 0

    @property
    def price(self) -> int:
        return self.cost


UNKNOWN_EQUIPMENT = Equipment.model_construct(cost=0, for_sale=False)
"""Stands for what a host's design lists and the catalog lacks, such as a spoiler."""


class Catalog(Form):
    designs: Table[Id, Design] = {}
    weapons: Table[Id, Weapon] = {}
    hand_weapons: Table[Id, Weapon] = {}
    equipment: Table[Id, Equipment] = {}
    mounts: Table[Id, Whole] = {}

    def weapon(self, type_: str) -> Weapon | None:
        return self.weapons.get(type_) or self.hand_weapons.get(type_)

    def part(self, type_: str) -> Weapon | Equipment:
        return self.weapon(type_) or self.equipment[type_]

    def part_name(self, type_: str) -> str:
        return self.part(type_).name or type_.replace("-", " ")

    def design_name(self, design: str) -> str:
        return self.designs[design].name or titled(design.rpartition("/")[2])

    def role(self, type_: str) -> str | None:
        return self.equipment[type_].works_as if type_ in self.equipment else None

    def is_armor(self, type_: str) -> bool:
        return self.role(type_) == "armor"

    def kind(self, type_: str) -> str:
        """Its role, or else its type. A unit carries one piece of equipment of each kind."""
        return self.role(type_) or type_

    def mount_sizes(self, kind: str) -> list[str]:
        return [key.partition("-")[2] for key in self.mounts if key.startswith(f"{kind}-")]

    def fittings(self) -> list[str]:
        return [type_ for type_, item in self.equipment.items() if item.fitted]

    def gear(self) -> list[str]:
        carried = [type_ for type_, item in self.equipment.items() if item.carried]
        return [*carried, *self.hand_weapons]

    def price(self, design: Design, rules: HouseRules) -> int:
        """A design's own cost, or for a static that gives none, the sum of its parts (RW-41)."""
        if design.cost is not None and not isinstance(design, OwnDesign):
            return design.cost
        return max(design.cost or 0, self.parts_cost(design, rules))

    def parts_cost(self, design: Design, rules: HouseRules) -> int:
        """What its weapons, equipment and armor cost, and for a static its mount."""
        parts = [*(mounted.type for mounted in design.weapons.values()), *design.equipment]
        total = sum(self.part(type_).price for type_ in parts)
        if design.vehicle:
            return total  # its own cost has all the rest
        if not design.is_static:
            point = design.armor_cost or rules.armor_cost
            return total + sum(
                design.armor_price(*part, point) for part in design.armor_parts().items()
            )
        armor = sum(design.armor_parts().values())
        return (
            total
            + self.mounts.get(design.mount, 0)
            + rules.static_power_cost
            + (rules.static_link_cost if design.kind == "turret" else 0)
            + armor * rules.static_armor_cost
        )

    def stock(self) -> dict[str, Design]:
        """The designs that are no player's."""
        return {key: d for key, d in self.designs.items() if not isinstance(d, OwnDesign)}

    def with_design(self, key: str, design: Design) -> "Catalog":
        return self.model_copy(update={"designs": self.designs | {key: design}})

    def with_parts(self, more: "Catalog") -> "Catalog":
        weapons, equipment = self.weapons | more.weapons, self.equipment | more.equipment
        return self.model_copy(update={"weapons": weapons, "equipment": equipment})

    def with_leftovers_of(self, old: "Catalog", brought: Collection[str]) -> "Catalog":
        """This catalog, plus what only `old` has, since somebody may own it.

        Those entries go off sale, but for players' designs and the parts that they `brought`.
        """
        sections: dict[str, Any] = {}
        for section in ("designs", "weapons", "hand_weapons", "equipment"):
            now = getattr(self, section)
            sections[section] = now | {
                key: goods
                if "/" in key or key in brought
                else goods.model_copy(update={"for_sale": False})
                for key, goods in getattr(old, section).items()
                if key not in now
            }
        return self.model_copy(update=sections | {"mounts": old.mounts | self.mounts})
