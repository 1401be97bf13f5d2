"""A design, as a file gives it and the record keeps it."""

import re
from typing import Annotated, Any

import msgspec
from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    PlainSerializer,
    PlainValidator,
    ValidationInfo,
    WithJsonSchema,
)

from camp.contract import (
    Count,
    Form,
    Id,
    Integer,
    Many,
    Name,
    Prose,
    Table,
    Tenths,
    Whole,
    Word,
    YesNo,
    keys_read_as,
    quoted,
)
from camp.games.roadwar.construction.figures import rounded
from camp.games.roadwar.construction.parts import usual
from camp.games.roadwar.construction.reading import read_part
from camp.games.roadwar.construction.vehicle import Vehicle
from camp.games.roadwar.model.words import (
    FACINGS,
    STATICS,
    ArmorType,
    Mount,
    UnitClass,
    facing_named,
)

# Ours, for a design that gives none of its own.
DRIVETRAIN_DP = {"cycle": 4, "trike": 5, "car": 10, "truck": 18, "aircraft": 16}
DRIVETRAIN_DP |= dict.fromkeys(STATICS, 4)
TIRE_DP = {"cycle": 6, "trike": 6, "car": 9, "truck": 15}
TOP_SPEED = {"cycle": 100, "trike": 100, "car": 90, "truck": 70, "aircraft": 150}

_TIRES = {"car": 4, "cycle": 2, "trike": 3, "truck": 10}
_MOST_TIRES = 100


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _armor_in_words(value: Any) -> Any:
    """Read armor as a stat line has it, such as `LR F20, R15`. Leave one number as it is."""
    if not isinstance(value, str) or value.lower() in ("null", "none") or value.isdecimal():
        return value
    if re.fullmatch(r"\+?\d+[.,]0", value):
        return value
    vehicle = read_part(value if "armo" in value.lower() else f"armor {value}", usual())
    if not vehicle or not re.search(r"\d", value) or "-" in re.findall(r"(.)\d", value):
        raise ValueError(
            f"this needs a whole number, or points by facing such as F20, R15, not {quoted(value)}"
        )
    return armor_of(vehicle)


def armor_of(vehicle: Vehicle) -> dict[str, Any]:
    """A vehicle's armor, with the keys of `Armor`."""
    keys: dict[str, Any] = dict(vehicle.armor.points) or {"all": 0}
    if vehicle.armor.type != "plastic":
        keys["type"] = vehicle.armor.type
    if vehicle.metal:
        keys["metal"] = {"type": vehicle.metal.type, **vehicle.metal.points}
    return keys


def _tires(value: Any) -> int | str:
    """A count, or words such as `4 PR`, which are read once the body is known."""
    if isinstance(value, str) and len(value) < 200 and re.search(r"[A-Za-z]", value):
        return value
    if not re.fullmatch(r"\+?\d{1,3}(\.0)?", str(value)) or float(value) > _MOST_TIRES:
        raise ValueError(f"this needs a count up to {_MOST_TIRES}, or tires such as '4 PR'")
    return int(float(value))


def _recorded_vehicle(value: Any, info: ValidationInfo) -> Vehicle:
    if info.context:  # which only a person's file has
        raise ValueError("camp works this out itself; give the design a 'stat_line' instead")
    return msgspec.convert(value, Vehicle)


def _as_recorded(vehicle: Vehicle | None) -> Any:
    return msgspec.to_builtins(vehicle)


class Goods(Form):
    name: Name = ""
    for_sale: YesNo = True


class Mounted(Form):
    shorthand = "type"
    type: Word
    mount: Mount = "front"
    linked: YesNo = True
    """Whether it fires together with those like it on its mount."""


class Layer(Form):
    shorthand = "all"
    all: Whole | None = None
    front: Whole | None = None
    back: Whole | None = None
    left: Whole | None = None
    right: Whole | None = None
    top: Whole | None = None
    under: Whole | None = None
    type: ArmorType | None = None

    def points(self) -> dict[str, int]:
        given = {facing: getattr(self, facing) for facing in FACINGS}
        return {facing: (self.all or 0) if n is None else n for facing, n in given.items()}


class Armor(Layer):
    metal: Annotated[Layer | None, keys_read_as(facing_named)] = None
    """A layer of metal over the rest."""


class Design(Goods):
    kind: UnitClass = Field("", alias="class")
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
    armor: Annotated[Armor | None, BeforeValidator(_armor_in_words), keys_read_as(facing_named)] = (
        None
    )
    weapons: Table[Id, Mounted] = {}
    equipment: Many[Word] = []
    tires: Annotated[int | str, PlainValidator(_tires)] | None = None
    tire_dp: Count | None = None
    drivetrain_dp: Count | None = None
    armor_cost: Whole | None = None
    tire_cost: Whole | None = None
    spare_spaces: Whole = 0
    spare_armor: Whole = 0
    body: Name = ""
    chassis: Name = ""
    suspension: Name = ""
    plant: Name = ""
    notes: Many[Name] = []
    """Parts that only the table can use."""
    vehicle: Annotated[
        Vehicle | None,
        PlainValidator(_recorded_vehicle),
        PlainSerializer(_as_recorded),
        WithJsonSchema({"doNotSuggest": True}),
    ] = None
    """The parts of a built design, which all its figures follow from (RW-54)."""

    @property
    def is_static(self) -> bool:
        return self.kind in STATICS

    @property
    def mount(self) -> str:
        """A static's key among the catalog's mounts."""
        return f"{self.kind}-{self.spaces}"

    @property
    def tire_count(self) -> int:
        return self.tires if isinstance(self.tires, int) else _TIRES.get(self.kind, 0)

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
        parts = {f"armor-{facing}": n for facing, n in self.armor.points().items()}
        more = {"metal": self.armor.metal.points()} if self.armor.metal else {}
        if self.vehicle and (sidecar := self.vehicle.sidecar):
            more["sidecar"] = sidecar.armor.points
            more["sidecar-metal"] = sidecar.metal.points if sidecar.metal else {}
        for each in self.vehicle.with_sidecar() if self.vehicle else []:
            guards = {wheel: guard.points for wheel, guard in each.wheelguards.items()}
            more["wheelguard"] = more.get("wheelguard", {}) | guards
        return parts | {
            f"{what}-{where}": n
            for what, points in more.items()
            for where, n in points.items()
            if n
        }

    def layer(self, part: str) -> str:
        """The type of one of its `armor_parts`."""
        what, _, where = part.partition("-")
        if not self.vehicle:
            layer = self.armor.metal if self.armor and what == "metal" else self.armor
            return (layer.type if layer else None) or ("metal" if what == "metal" else "plastic")
        body = self.vehicle.body_with(part)
        if what == "wheelguard" and where in body.wheelguards:
            return body.wheelguards[where].type or body.armor.type
        return body.metal.type if body.metal and "metal" in part else body.armor.type

    def armor_price(self, part: str, points: int, plastic: int) -> int:
        """What these points cost, if a point of `plastic` costs this much."""
        type_ = self.layer(part)
        return (
            plastic * points
            if type_ == "plastic"
            else rounded(plastic * points * usual().armor[type_].cost)
        )


class OwnDesign(Design):
    """A player's design, which never sells for less than its parts (RW-52)."""

    counts = "buy"
    buy: Annotated[Whole, Field(le=1000)] = 0
