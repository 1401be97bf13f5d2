"""What can be bought: designs, weapons and equipment."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from camp.contract import (
    Count,
    Form,
    Id,
    Integer,
    Many,
    Name,
    Positive,
    Prose,
    Table,
    Tenths,
    Whole,
    Word,
    YesNo,
    keys_read_as,
    one_of,
    quoted,
    titled,
)
from camp.games.roadwar.model.house_rules import HouseRules
from camp.games.roadwar.model.words import (
    FACINGS,
    STATICS,
    Difficulty,
    Mount,
    UnitClass,
    facing_named,
)

DAMAGE = re.compile(r"(?:([1-9][0-9]?)d6?)?\+?([0-9]{1,2})?")

# Ours, for a design that gives none of its own.
DRIVETRAIN_DP = {"cycle": 4, "car": 10, "truck": 18, "aircraft": 16, "turret": 4, "cupola": 4}
TIRE_DP = {"cycle": 6, "car": 9, "truck": 15}
TOP_SPEED = {"cycle": 100, "car": 90, "truck": 70, "aircraft": 150}

_TIRES = {"car": 4, "cycle": 2, "truck": 10}
_WEAPON_KINDS = ("gun", "small-arm", "mines", "spikes", "smoke", "bomb", "anti-aircraft")
_ROLES = ("ldr", "radar", "long-range-radar", "detector", "jammer", "bollix", "computer", "armor")


def _damage(text: str) -> str:
    if not DAMAGE.fullmatch(text := text.lower().replace(" ", "")):
        raise ValueError(f"this needs dice such as 2d or 1d+1, or a number, not {quoted(text)}")
    return text


def _one_line(text: str) -> str:
    return " ".join(text.split())


class Goods(Form):
    name: Name = ""
    for_sale: YesNo = True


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

    @property
    def dice(self) -> tuple[int, int]:
        """Its damage, as dice and a number to add."""
        match = DAMAGE.fullmatch(self.damage)
        return (int(match[1] or 0), int(match[2] or 0)) if match else (0, 0)

    @property
    def is_aimed(self) -> bool:
        return self.kind not in ("mines", "spikes", "smoke")

    @property
    def lacks_figures(self) -> bool:
        return self.kind != "smoke" and (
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

    @property
    def price(self) -> int:
        return self.cost


class Mounted(Form):
    shorthand = "type"
    type: Word
    mount: Mount = "front"


class Armor(Form):
    shorthand = "all"
    all: Whole | None = None
    front: Whole | None = None
    back: Whole | None = None
    left: Whole | None = None
    right: Whole | None = None
    top: Whole | None = None
    under: Whole | None = None


class Design(Goods):
    kind: UnitClass = Field(alias="class")
    cost: Whole | None = None
    about: Name = ""
    stat_line: Annotated[Prose, Field(max_length=2000), AfterValidator(_one_line)] = ""
    hc: Integer | None = None
    acc: Tenths | None = None
    top_speed: Count | None = None
    off_road: YesNo = False
    compact: YesNo = False
    seats: Count | None = None
    spaces: Count | None = None
    armor: Annotated[Armor | None, keys_read_as(facing_named)] = None
    weapons: Table[Id, Mounted] = {}
    equipment: Many[Word] = []
    tires: Annotated[Whole, Field(le=100)] | None = None
    tire_dp: Count | None = None
    drivetrain_dp: Count | None = None
    armor_cost: Whole | None = None
    tire_cost: Whole | None = None
    spare_spaces: Whole = 0
    spare_armor: Whole = 0

    @property
    def is_static(self) -> bool:
        return self.kind in STATICS

    @property
    def mount(self) -> str:
        """A static's key among the catalog's mounts."""
        return f"{self.kind}-{self.spaces}"

    @property
    def tire_count(self) -> int:
        return _TIRES.get(self.kind, 0) if self.tires is None else self.tires

    @property
    def missing_figures(self) -> list[str]:
        """What the program needs to fight with this design, and is not given (RW-48)."""
        if self.kind == "beast":
            return []
        needed = ["armor"] if self.is_static else ["hc", "acc", "armor"]
        return [figure for figure in needed if getattr(self, figure) is None]

    def armor_parts(self) -> dict[str, int]:
        """Points by part. It is empty if the design does not say."""
        if not self.armor:
            return {}
        if self.is_static:
            return {"armor": self.armor.all or 0}
        points = {facing: getattr(self.armor, facing) for facing in FACINGS}
        return {
            f"armor-{facing}": (self.armor.all or 0) if given is None else given
            for facing, given in points.items()
        }


class OwnDesign(Design):
    """A player's design, which never sells for less than its parts (RW-52)."""

    counts = "buy"
    buy: Annotated[Whole, Field(le=1000)] = 0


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
        armor = sum(design.armor_parts().values())
        if not design.is_static:
            return total + armor * (design.armor_cost or rules.armor_cost)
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

    def with_leftovers_of(self, old: "Catalog") -> "Catalog":
        """This catalog, plus what only `old` has, since somebody may own it.

        Those entries go off sale, but for players' designs, which stay as they are.
        """
        sections: dict[str, Any] = {}
        for section in ("designs", "weapons", "hand_weapons", "equipment"):
            now = getattr(self, section)
            sections[section] = now | {
                key: goods if "/" in key else goods.model_copy(update={"for_sale": False})
                for key, goods in getattr(old, section).items()
                if key not in now
            }
        return self.model_copy(update=sections | {"mounts": old.mounts | self.mounts})
