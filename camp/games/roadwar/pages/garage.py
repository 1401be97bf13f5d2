"""An organization's units, as its dossier shows them."""

from collections.abc import Iterable
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from camp.games.roadwar.model import prices
from camp.games.roadwar.model.state import State, Unit


class Bay(NamedTuple):
    """Units that differ only by id."""

    units: list[Unit]
    cost_to_mend: int
    flag: str


def bays(state: State, units: Iterable[Unit]) -> list[Bay]:
    """Vehicles come before statics."""
    groups: dict[bytes, list[Unit]] = {}
    for unit in sorted(units, key=lambda unit: unit.is_static):
        groups.setdefault(msgspec.json.encode(replace(unit, id="")), []).append(unit)
    return [
        Bay(group, prices.cost_to_mend(state, group[0]), _flag(group[0]))
        for group in groups.values()
    ]


def _flag(unit: Unit) -> str:
    if unit.status != "ok":
        return unit.status
    is_damaged = unit.damage or any(weapon.damage for weapon in unit.weapons.values())
    return "damaged" if is_damaged else ""
