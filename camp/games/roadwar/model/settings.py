"""Reading house rules and catalog.yaml over the built-in figures, and putting them in force."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from camp.contract import Form, Id, Place, Settings, Table, Whole, is_id, listed, nearest, open_data
from camp.games.roadwar.model.catalog import Catalog, Design, Equipment, Weapon
from camp.games.roadwar.model.house_rules import HouseRules
from camp.games.roadwar.model.state import State
from camp.games.roadwar.model.words import part_named

CATALOG = "catalog.yaml"

_DATA = Path(__file__).parent.with_name("data")
_SECTIONS: dict[str, type[Form]] = {
    "designs": Design,
    "weapons": Weapon,
    "hand_weapons": Weapon,
    "equipment": Equipment,
}
_RESERVED_SLOTS = ("tires", "drivetrain", "shots", "add", "remove", "parts")


class _CatalogFile(Form):
    """catalog.yaml, with its entries still unread, since each may only change a built-in one."""

    independent = frozenset({*_SECTIONS, "mounts"})
    designs: Table[Id, Any] = {}
    weapons: Table[Id, Any] = {}
    hand_weapons: Table[Id, Any] = {}
    equipment: Table[Id, Any] = {}
    mounts: Table[Id, Whole] = {}


def read_settings(
    players: Mapping[str, str | None], config: Place, data: Mapping[str, Place]
) -> Settings:
    if len(players) < 2:
        config["players"].error("Road War needs two or more players", "RW-1")
    rules = config["rules"].read(HouseRules) or HouseRules()
    catalog = _read_catalog(data[CATALOG], rules) if data.get(CATALOG) else built_in()
    sections = catalog.model_dump(mode="json", exclude_defaults=True)
    return {"rules": rules.model_dump(mode="json"), **sections}


def new_state(settings: Settings) -> State:
    return State(list(settings["players"]), *in_force(settings), _retired(settings))


def configure(state: State, settings: Settings) -> None:
    state.players, state.retired = list(settings["players"]), _retired(settings)
    state.rules, catalog = in_force(settings)
    state.catalog = catalog.with_leftovers_of(state.catalog)


def _retired(settings: Settings) -> dict[str, str]:
    return {id_: seat["retired"] for id_, seat in settings["players"].items() if "retired" in seat}


def in_force(settings: Settings) -> tuple[HouseRules, Catalog]:
    sections = {section: settings.get(section, {}) for section in Catalog.model_fields}
    catalog = Catalog.model_validate(sections)
    for design in catalog.designs.values():
        if any(mounted.type not in catalog.weapons for mounted in design.weapons.values()):
            raise ValueError("a recorded design has a weapon that the record lacks")
    return HouseRules.model_validate(settings["rules"]), catalog


@cache
def _data_file(name: str) -> Place:
    return open_data(_DATA / name)


def _shipped(section: str) -> Place:
    return _data_file("designs.yaml" if section == "designs" else "figures.yaml")[section]


@cache
def built_in() -> Catalog:
    sections = {section: _shipped(section) for section in Catalog.model_fields}
    nodes = {section: at.node for section, at in sections.items()}
    catalog = Catalog.model_validate(nodes, context=sections["designs"])
    for at in sections.values():
        at.problems.stop_if_any_error()
    return catalog


def _read_catalog(top: Place, rules: HouseRules) -> Catalog:
    given = top.read(_CatalogFile)
    if not given:
        return built_in()
    sections: dict[str, Any] = {"mounts": built_in().mounts | given.mounts}
    for section, form in _SECTIONS.items():
        sections[section] = dict(getattr(built_in(), section))
        for key in getattr(given, section):
            at = top[section][key]
            # A design that names its class is whole, and takes nothing from a built-in namesake.
            if key in sections[section] and at["class"].node is None:
                at = at.over(_shipped(section)[key])
            if goods := at.read(form):
                sections[section][key] = goods
    catalog = Catalog.model_construct(**sections)
    _check_part_ids(given, catalog, top)
    for key in given.designs.keys() & catalog.designs.keys():
        design = catalog.designs[key]
        if key == "supply-trailer" and not design.for_sale:
            # It is towed, so it needs no handling or acceleration of its own.
            design = design.model_copy(update={"hc": 0, "acc": 0})
        check_design(design, catalog, rules, top["designs"][key])
    return catalog


def _check_part_ids(given: _CatalogFile, catalog: Catalog, top: Place) -> None:
    parts = ("weapons", "hand_weapons", "equipment")
    for section in parts:
        for key in getattr(given, section):
            for other in parts:
                if other != section and key in getattr(catalog, other):
                    top[section][key].error(f"'{key}' is also under {other}; choose another id")


def check_design(design: Design, catalog: Catalog, rules: HouseRules, at: Place) -> None:
    for slot, mounted in design.weapons.items():
        if mounted.type not in catalog.weapons:
            at["weapons"][slot]["type"].unknown("weapon", mounted.type, catalog.weapons)
        if part_named(slot) in _RESERVED_SLOTS or {"armor", "armour"} & set(slot.split("-")):
            at["weapons"][slot].error(f"'{slot}' has a meaning of its own; call this slot 'gun'")
    for index, type_ in enumerate(design.equipment):
        is_known = catalog.weapon(type_) or type_ in catalog.equipment
        if not is_known and is_id(type_) and not nearest(type_, catalog.fittings(), cutoff=0.8):
            # A stat line lists much that a campaign has no use for, such as a spoiler.
            catalog.equipment[type_] = Equipment(cost=0, for_sale=False)
        elif type_ not in catalog.fittings():
            at["equipment"][index].unknown("equipment", type_, catalog.fittings())
    if rules.battles != "table" and design.missing_figures:
        at.error(
            f"the program needs {listed(design.missing_figures)} to fight with this design; "
            "add them, or write 'battles: table' in the rules of campaign.yaml",
            "RW-48",
        )
    if design.is_static:
        _check_static(design, catalog, rules, at)
    elif design.cost is None:
        at.error("'cost' is missing or blank here; fill it in")


def _check_static(design: Design, catalog: Catalog, rules: HouseRules, at: Place) -> None:
    if design.armor and design.armor.given() != ["all"]:
        at["armor"].error("a static has one figure for its armor, such as 'armor: 20'", "RW-41")
    if (armor := sum(design.armor_parts().values())) > rules.static_armor:
        at["armor"].error(f"a static has at most {rules.static_armor} armor, not {armor}", "RW-41")
    if design.cost is None and design.mount not in catalog.mounts:
        sizes = " or ".join(catalog.mount_sizes(design.kind))
        at["spaces"].error(f"give this {design.kind} a 'cost', or 'spaces' of {sizes}", "RW-41")
    known = [catalog.weapons[m.type] for m in design.weapons.values() if m.type in catalog.weapons]
    if design.spaces and (needed := sum(weapon.spaces for weapon in known)) > design.spaces:
        at["weapons"].error(f"these need {needed} spaces, and it has {design.spaces}", "RW-41")
