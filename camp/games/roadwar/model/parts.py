"""A catalog's parts for construction, and those that join it once they are used (RW-58)."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from camp.contract import Place, counted, open_data
from camp.games.roadwar.construction.parts import Parts, priced, usual
from camp.games.roadwar.model.catalog import UNKNOWN_EQUIPMENT, Catalog, Weapon

_DATA = Path(__file__).parent.with_name("data")
_WITH_MAGAZINES = re.compile(r"(.+)-with-([1-9]\d*)-magazines?")


@cache
def data_file(name: str) -> Place:
    return open_data(_DATA / name)


@cache
def more_parts() -> Catalog:
    """The parts that a catalog has under `construction: checked`, or once a design needs them."""
    top = data_file("figures.yaml")
    nodes = {section: top[f"more_{section}"].node for section in ("weapons", "equipment")}
    return Catalog.model_validate(nodes, context=top)


def parts_of(catalog: Catalog) -> Parts:
    """The parts for construction, at this catalog's prices."""
    sections = catalog.weapons, catalog.hand_weapons, catalog.equipment
    return _parts_of(*(tuple(section.items()) for section in sections))


@lru_cache(maxsize=8)
def _parts_of(*sections: tuple[tuple[str, Any], ...]) -> Parts:
    figures = (
        {
            id_: goods.model_dump(mode="json", exclude_none=True)
            for id_, goods in section
            if goods != UNKNOWN_EQUIPMENT
        }
        for section in sections
    )
    return priced(dict(zip(("weapons", "hand_weapons", "equipment"), figures, strict=True)))


def with_magazines(type_: str, count: int) -> str:
    """The id of a weapon with extra magazines, which the catalog keeps as a weapon of its own."""
    return f"{type_}-with-{count}-magazine{'s' if count > 1 else ''}" if count else type_


def without_magazines(type_: str) -> tuple[str, int]:
    """The plain weapon, and how many extra magazines it had."""
    match = _WITH_MAGAZINES.fullmatch(type_)
    return (match[1], int(match[2])) if match else (type_, 0)


def missing_parts(catalog: Catalog, types: Iterable[str]) -> Catalog:
    """Those of these parts that the catalog lacks, and camp has figures for."""
    more, weapons, equipment = more_parts(), {}, {}
    known = more.with_parts(catalog)
    for type_ in types:
        plain, magazines = without_magazines(type_)
        if type_ in more.equipment and catalog.equipment.get(type_) in (None, UNKNOWN_EQUIPMENT):
            equipment[type_] = more.equipment[type_]
        elif type_ not in catalog.weapons and plain in known.weapons:
            weapons[type_] = _fitted_with(known.weapons[plain], known.part_name(plain), magazines)
    return Catalog.model_construct(weapons=weapons, equipment=equipment)


def _fitted_with(weapon: Weapon, name: str, magazines: int) -> Weapon:
    if not magazines or not weapon.shots:
        return weapon
    magazine = usual().extras["extra-magazine"]
    changes = {
        "name": f"{name} with {counted(magazines, 'extra magazine')}",
        "cost": weapon.cost + magazines * int(magazine.cost),
        "spaces": weapon.spaces + magazines * int(magazine.spaces),
        "shots": min(weapon.shots * (magazines + 1), 1000),
        "dp": weapon.dp + magazines,
    }
    return weapon.model_copy(update=changes)
