"""The tables of parts, from data/construction.yaml and the prices of data/figures.yaml."""

from collections.abc import Mapping
from decimal import Decimal
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
import yaml
from msgspec import Struct

DROPPED = ("mines", "spikes", "smoke", "oil", "paint")
"""The kinds of weapon that are not aimed."""

_DATA = Path(__file__).parent.with_name("data")
_NONE, _ONE = Decimal(0), Decimal(1)


class Part(Struct, frozen=True, kw_only=True):
    cost: Decimal = _NONE
    weight: Decimal = _NONE
    spaces: Decimal = _NONE


class Body(Part, frozen=True, kw_only=True):
    kind: str
    """`car`, `cycle`, `sidecar` or `trike`."""
    load: int
    cargo: int = 0
    armor_cost: int
    armor_weight: int
    turret: int = 0
    hc: int = 0
    compact: bool = False
    clumsy_over: int | None = None
    """For a pickup or a van: the weight above which it is -1 HC."""
    pulls: bool = False
    """Whether it can pull a sidecar."""


class Chassis(Struct, frozen=True):
    cost: int
    load: int


class Suspension(Struct, frozen=True):
    car_cost: int
    car_hc: int
    cycle_cost: int
    cycle_hc: int


class Plant(Part, frozen=True, kw_only=True):
    dp: int
    power: int
    for_cars: bool = True


class TireType(Part, frozen=True, kw_only=True):
    dp: int


class TireOption(Struct, frozen=True):
    cost: Decimal
    weight: Decimal = _ONE
    more_weight: int = 0
    dp: Decimal = _ONE
    more_dp: int = 0


class ArmorType(Struct, frozen=True):
    cost: Decimal
    weight: Decimal
    fireproof: bool = False
    reflective: bool = False
    metal: bool = False


PLASTIC = ArmorType(_ONE, _ONE)


class WeaponType(Part, frozen=True, kw_only=True):
    short: str = ""
    kind: str = "gun"
    shots: int | None = None
    shot_cost: int = 0
    shot_weight: Decimal = _NONE
    to_a_space: int = 1
    burst: bool = False
    laser: bool = False

    @property
    def size(self) -> Decimal:
        return self.spaces / self.to_a_space

    @property
    def ammunition(self) -> Part:
        """One full load."""
        shots = self.shots or 0
        return Part(cost=Decimal(shots * self.shot_cost), weight=shots * self.shot_weight)


class TurretType(Part, frozen=True, kw_only=True):
    pop_up_spaces: int = 0


class Parts(Struct, frozen=True):
    bodies: dict[str, Body]
    chassis: dict[str, Chassis]
    suspensions: dict[str, Suspension]
    plants: dict[str, Plant]
    tires: dict[str, TireType]
    tire_options: dict[str, TireOption]
    armor: dict[str, ArmorType]
    weapons: dict[str, WeaponType]
    turrets: dict[int, TurretType]
    extras: dict[str, Part]
    accessories: dict[str, Part]


@cache
def _data(name: str) -> Any:
    text = (_DATA / name).read_text(encoding="utf-8")
    return yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))  # a browser has no C


@cache
def usual() -> Parts:
    """The parts at the rulebook's prices."""
    return priced({})


def priced(catalog: Mapping[str, Mapping[str, Mapping[str, Any]]]) -> Parts:
    """The parts, with a catalog's `weapons`, `hand_weapons` and `equipment` laid over them.

    A weapon that has no weight here or there cannot be built in.
    """
    shipped = _data("figures.yaml")
    catalog = {
        section: {
            **shipped[section],
            **shipped.get(f"more_{section}", {}),
            **catalog.get(section, {}),
        }
        for section in ("weapons", "hand_weapons", "equipment")
    }
    tables = _data("construction.yaml")
    weapons = {
        id_: {**tables["weapons"].get(id_, {}), **figures}
        for id_, figures in catalog["weapons"].items()
    }
    carried = {
        id_: {"cost": figures["cost"] + figures.get("shots", 0) * figures.get("shot_cost", 0)}
        for id_, figures in catalog["hand_weapons"].items()
    }
    equipment = {
        id_: {**tables["accessories"].get(id_, {}), **figures}
        for id_, figures in catalog["equipment"].items()
    }
    own = {id_: figures for id_, figures in tables["accessories"].items() if "cost" in figures}
    changed = {
        "weapons": {id_: figures for id_, figures in weapons.items() if "weight" in figures},
        "accessories": own | equipment | carried,
    }
    return msgspec.convert(tables | changed, Parts, strict=False)
