"""A stat line's words in a design that gives its own figures: `MG`, `FE`, `4 PR` (RW-57)."""

import re
from textwrap import shorten
from typing import Any, TypeVar

from camp.contract import Place, nearest, quoted
from camp.games.roadwar.construction.figures import rounded, tire_figures
from camp.games.roadwar.construction.parts import Parts
from camp.games.roadwar.construction.reading import read, read_part
from camp.games.roadwar.construction.vehicle import WORDING
from camp.games.roadwar.construction.words import terms_of
from camp.games.roadwar.model.building import (
    LONGEST_NOTE,
    each_weapon,
    tires_in_words,
    weapons_in_words,
)
from camp.games.roadwar.model.catalog import Catalog
from camp.games.roadwar.model.design import Design, Mounted, OwnDesign
from camp.games.roadwar.model.house_rules import HouseRules
from camp.games.roadwar.model.parts import more_parts, parts_of
from camp.games.roadwar.model.words import BODIES

D = TypeVar("D", bound=Design)

_ANY_BODY = {"cycle": "heavy cycle", "trike": "heavy trike"}


def in_full(design: D, catalog: Catalog, rules: HouseRules, at: Place) -> D:
    """The design with ids in place of its short forms, and with notes for what has no figures."""
    changes: dict[str, Any] = {}
    if design.body or design.kind in BODIES:
        changes |= _body(design, parts_of(catalog), at)
    if isinstance(design.tires, str):
        changes |= _tires(design, changes.get("kind", design.kind), parts_of(catalog), at["tires"])
    notes = list(design.notes)
    weapons: dict[str, Mounted] = {}
    for slot, mounted in design.weapons.items():
        found = [mounted] if mounted.type in catalog.weapons else _weapons(mounted, catalog)
        if not found and _keep_as_note(mounted.type, catalog, rules, at["weapons"][slot]):
            notes.append(shorten(weapons_in_words(mounted), LONGEST_NOTE))
        elif len(found) > 1 and not any(other.startswith(f"{slot}-") for other in design.weapons):
            weapons |= {f"{slot}-{number}": each for number, each in enumerate(found, 1)}
        else:
            weapons[slot] = found[0] if len(found) == 1 else mounted
    equipment = []
    for index, word in enumerate(design.equipment):
        type_, spot = part_meant(word, catalog), at["equipment"][index]
        is_known = catalog.weapon(type_) or type_ in catalog.equipment | more_parts().equipment
        # A host's design keeps such a part as equipment that does nothing.
        if is_known or not isinstance(design, OwnDesign):
            equipment.append(type_)
        elif _is_an_accessory(word, catalog) or _keep_as_note(word, catalog, rules, spot):
            notes.append(shorten(word.replace("-", " "), LONGEST_NOTE))
        else:
            equipment.append(type_)
    changes |= {"weapons": weapons, "equipment": equipment, "notes": notes}
    return design.model_copy(update=changes)


def part_meant(word: str, catalog: Catalog) -> str:
    """The id of the weapon or equipment that a word such as `mg` stands for, or else the word."""
    if catalog.weapon(word) or word in catalog.equipment:
        return word
    kind, id_ = terms_of(parts_of(catalog)).get(re.sub(r"[-.]", "", word), ("", word))
    return "laser" if word == "l" else id_ if kind in ("weapon", "accessory") else word


def _body(design: Design, parts: Parts, at: Place) -> dict[str, Any]:
    reading = read(f"{design.body or design.kind}, driver", parts)
    for problem in (*reading.unknown, *reading.problems)[:1]:
        at["body"].error(problem.message, problem.rule)
    if not reading.vehicle:
        return {}
    body = parts.bodies[reading.vehicle.body]
    if design.kind not in ("", body.kind, reading.vehicle.body) or body.kind == "sidecar":
        at["body"].error(f"this is no body for a {design.kind or 'vehicle'}; change it", WORDING)
        return {}
    return {
        "kind": body.kind,
        "body": reading.vehicle.body,
        "compact": design.compact or body.compact,
    }


def _tires(design: Design, kind: str, parts: Parts, at: Place) -> dict[str, Any]:
    vehicle = read_part(tires_in_words(design.tires or ""), parts, _ANY_BODY.get(kind, "sedan"))
    if not vehicle or not vehicle.tires:
        at.error(
            f"tires: this needs a count, or tires such as '4 PR', not {quoted(str(design.tires))}"
        )
        return {"tires": None}
    tire, dp = tire_figures(vehicle.tires[0], vehicle, parts)
    return {
        "tires": len(vehicle.tires)
        if re.search(r"\d", str(design.tires)) or kind != "truck"
        else None,
        "tire_dp": design.tire_dp or dp,
        "tire_cost": rounded(tire.cost) if design.tire_cost is None else design.tire_cost,
    }


def _weapons(mounted: Mounted, catalog: Catalog) -> list[Mounted]:
    vehicle = read_part(weapons_in_words(mounted), parts_of(catalog))
    if not vehicle or vehicle.accessories:
        return []
    return [
        mounted.model_copy(update={"type": type_, "mount": mount})
        for group in vehicle.weapons
        for type_, mount in each_weapon(group)
    ]


def _is_an_accessory(word: str, catalog: Catalog) -> bool:
    vehicle = read_part(word.replace("-", " "), parts_of(catalog))
    if not vehicle:
        return word in ("wheelguard", "wheelguards")
    fitted = vehicle.spoiler, vehicle.airdam, vehicle.ramplate, vehicle.wheelguards, vehicle.links
    return any((*fitted, vehicle.accessories, vehicle.spare_tires)) and not vehicle.weapons


def _keep_as_note(word: str, catalog: Catalog, rules: HouseRules, at: Place) -> bool:
    """Whether an unknown part is one for the table to read, and no slip. If so, warn of it."""
    known = [*catalog.weapons, *catalog.hand_weapons, *catalog.equipment]
    if not rules.keeps_unknown_parts or nearest(word, known, cutoff=0.8):
        return False
    at.warn(f"camp does not know {quoted(word)}", WORDING)
    return True
