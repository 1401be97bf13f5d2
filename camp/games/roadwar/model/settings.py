"""Reading house rules and catalog.yaml over the built-in figures, and putting them in force."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import Any, TypeVar

from camp.contract import Form, Id, Place, Settings, Table, Whole, is_id, listed, nearest, nowhere
from camp.games.roadwar.model import building, ignored, impossible, short_forms
from camp.games.roadwar.model.catalog import UNKNOWN_EQUIPMENT, Catalog, Equipment, Weapon
from camp.games.roadwar.model.design import Design, OwnDesign
from camp.games.roadwar.model.house_rules import HouseRules
from camp.games.roadwar.model.parts import data_file, missing_parts, without_magazines
from camp.games.roadwar.model.state import State
from camp.games.roadwar.model.words import part_named

D = TypeVar("D", bound=Design)

CATALOG = "catalog.yaml"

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
    rules = (config["rules"].read(HouseRules) or HouseRules()).with_ruleset()
    _check_sides(players, rules, config)
    catalog = (
        built_in(rules.construction)
        if not data.get(CATALOG)
        else _read_catalog(data[CATALOG], rules)
    )
    sections = catalog.model_dump(mode="json", exclude_defaults=True)
    return {"rules": rules.recorded(), **sections}


def _check_sides(players: Mapping[str, str | None], rules: HouseRules, config: Place) -> None:
    with_a_side = [player for player, side in players.items() if side]
    if with_a_side and not rules.teams:
        message = "sides mean nothing without the house rule 'teams: yes'; all are at war"
        config["players"][with_a_side[0]]["side"].warn(message, "RW-68")
    elif rules.teams and not with_a_side:
        config["rules"]["teams"].warn("no player has a 'side', so there are no teams", "RW-68")
    elif rules.teams and len(set(players.values())) == 1:
        config["players"].error("everyone is on one side; a war needs two", "RW-68")


def review_catalog(settings: Settings, top: Place) -> None:
    """Give the warnings about catalog.yaml that only `camp check` troubles a host with."""
    rules, catalog = in_force(settings)
    _read_catalog(top, rules, warns=True)
    ignored.list_what_is_ignored(catalog, top)


def new_state(settings: Settings) -> State:
    players = list(settings["players"])
    return State(players, *in_force(settings), _retired(settings), _sides(settings))


def configure(state: State, settings: Settings) -> None:
    state.players, state.retired = list(settings["players"]), _retired(settings)
    state.sides = _sides(settings)
    state.rules, catalog = in_force(settings)
    state.catalog = catalog.with_leftovers_of(state.catalog, state.brought_parts)


def _retired(settings: Settings) -> dict[str, str]:
    return {id_: seat["retired"] for id_, seat in settings["players"].items() if "retired" in seat}


def _sides(settings: Settings) -> dict[str, str]:
    return {id_: seat["side"] for id_, seat in settings["players"].items() if "side" in seat}


def in_force(settings: Settings) -> tuple[HouseRules, Catalog]:
    sections = {section: settings.get(section, {}) for section in Catalog.model_fields}
    catalog = Catalog.model_validate(sections)
    for design in catalog.designs.values():
        if any(mounted.type not in catalog.weapons for mounted in design.weapons.values()):
            raise ValueError("a recorded design has a weapon that the record lacks")
    return HouseRules.model_validate(settings["rules"]), catalog


@cache
def _shipped(section: str, construction: str) -> dict[str, Place]:
    """Where each built-in entry of a section is written."""
    places = [data_file("designs.yaml" if section == "designs" else "figures.yaml")[section]]
    if construction == "checked" and section == "designs":
        built = data_file("built-designs.yaml")
        others = {id_: places[0][id_] for id_ in built["also"].node}
        return {id_: built["designs"][id_] for id_ in built["designs"].node} | others
    if construction == "checked" and section in ("weapons", "equipment"):
        places.append(data_file("figures.yaml")[f"more_{section}"])
    return {id_: at[id_] for at in places for id_ in at.node}


@cache
def built_in(construction: str = "free") -> Catalog:
    top = data_file("figures.yaml")
    nodes = {
        section: {id_: at.node for id_, at in _shipped(section, construction).items()}
        for section in Catalog.model_fields
    }
    catalog = Catalog.model_validate(nodes, context=top)
    top.problems.stop_if_any_error()
    return _with_stock_built(catalog) if construction == "checked" else catalog


def _with_stock_built(catalog: Catalog) -> Catalog:
    """The catalog with our built designs at its own prices, whatever limits its parts now break."""
    lenient = HouseRules()
    for key, at in _shipped("designs", "checked").items():
        design = at.read(Design)
        if (
            design
            and not design.kind
            and (built := building.build(design, catalog, lenient, nowhere()))
        ):
            catalog = catalog.with_parts(parts_needed(built, catalog)).with_design(key, built)
    return catalog


def _read_catalog(top: Place, rules: HouseRules, *, warns: bool = False) -> Catalog:
    given, usual = top.read(_CatalogFile), built_in(rules.construction)
    if not given:
        return usual
    own = {section: _entries(section, given, top, rules) for section in _SECTIONS}
    parts = {s: getattr(usual, s) | own[s] for s in _SECTIONS if s != "designs"}
    catalog = usual.model_copy(update=parts | {"mounts": usual.mounts | given.mounts})
    _check_part_ids(given, catalog, top)
    if rules.construction == "checked" and (given.weapons or given.equipment):
        # A weapon with magazines is made afresh, from the plain one as the host has changed it.
        plain = {
            id_: each for id_, each in catalog.weapons.items() if not without_magazines(id_)[1]
        }
        catalog = _with_stock_built(catalog.model_copy(update={"weapons": plain | own["weapons"]}))
    found = top if warns else replace(top, problems=nowhere().problems)
    for key, design in own["designs"].items():
        catalog = _with_hosts_design(catalog, key, design, rules, found["designs"][key])
    if not warns:
        top.problems.extend(found.problems.errors)
    return catalog


def _entries(section: str, given: _CatalogFile, top: Place, rules: HouseRules) -> dict[str, Any]:
    shipped, entries = _shipped(section, rules.construction), {}
    more = data_file("figures.yaml")[f"more_{section}"]
    for key in getattr(given, section):
        at = top[section][key]
        # A design that names its class or its body is whole, and takes nothing from a namesake.
        if key in shipped and at["class"].node is None and at["body"].node is None:
            at = at.over(shipped[key])
        elif more[key].node and at["cost"].node is None:
            at = at.over(more[key])
        if goods := at.read(_SECTIONS[section]):
            entries[key] = goods
    return entries


def _with_hosts_design(
    catalog: Catalog, key: str, typed: Design, rules: HouseRules, at: Place
) -> Catalog:
    if not (design := worked_out(typed, catalog, rules, at)):
        return catalog
    catalog = catalog.with_parts(parts_needed(design, catalog)).with_design(key, design)
    faults = len(at.problems.errors)
    # The trailer is towed, so it needs no handling or acceleration of its own.
    is_towed = key == "supply-trailer" and not design.for_sale
    check_design(
        design.model_copy(update={"hc": 0, "acc": 0} if is_towed else {}), catalog, rules, at
    )
    if rules.construction == "checked" and len(at.problems.errors) == faults:
        warn_if_impossible(design, catalog, at)
    return catalog


def worked_out(design: D, catalog: Catalog, rules: HouseRules, at: Place) -> D | None:
    """A design as typed, made ready for the record. None if its faults leave no design."""
    if building.is_to_be_built(design, rules):
        return building.build(design, catalog, rules, at)
    if not design.kind and not design.body:
        at.error("'class' is missing or blank here; fill it in, or give a 'stat_line'")
        return None
    faults = len(at.problems.errors)
    design = short_forms.in_full(design, catalog, rules, at)
    return design if len(at.problems.errors) == faults else None


def parts_needed(design: Design, catalog: Catalog) -> Catalog:
    """The parts that must join the catalog with this design."""
    # Such equipment has never worked in a host's design that gives its own figures.
    works = design.vehicle or isinstance(design, OwnDesign)
    weapons = [mounted.type for mounted in design.weapons.values()]
    return missing_parts(catalog, [*weapons, *(design.equipment if works else ())])


def warn_if_impossible(design: Design, catalog: Catalog, at: Place) -> None:
    for reason in [] if design.vehicle else impossible.reasons(design, catalog):
        at.warn(f"this could not be built: {reason}", "RW-58")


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
        is_armor = slot in design.armor_parts() or {"armor", "armour"} & set(slot.split("-"))
        if part_named(slot) in _RESERVED_SLOTS or is_armor:
            at["weapons"][slot].error(f"'{slot}' has a meaning of its own; call this slot 'gun'")
    for index, type_ in enumerate(design.equipment):
        is_known = catalog.weapon(type_) or type_ in catalog.equipment
        if not is_known and is_id(type_) and not nearest(type_, catalog.fittings(), cutoff=0.8):
            # A stat line lists much that a campaign has no use for, such as a spoiler.
            catalog.equipment[type_] = UNKNOWN_EQUIPMENT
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
