"""What a campaign's catalog holds that the program's battles cannot use."""

from collections.abc import Iterator

from camp.contract import Place
from camp.games.roadwar.model.catalog import TIRE_DP, Catalog, Design


def list_what_is_ignored(catalog: Catalog, top: Place) -> None:
    for id_, design in catalog.designs.items():
        at = top["designs"][id_]
        if at.node is not None and not design.missing_figures:
            for spot, what in _in_design(catalog, design, at):
                spot.warn(f"the program's battles will ignore {what}", "RW-48")
    for section in ("weapons", "hand_weapons"):
        for id_, weapon in getattr(catalog, section).items():
            if weapon.lacks_figures:
                needs = "to_hit and damage" if weapon.is_aimed else "damage"
                top[section][id_].warn(
                    f"the program's battles will ignore {id_}, which needs {needs}", "RW-48"
                )


def _in_design(catalog: Catalog, design: Design, at: Place) -> Iterator[tuple[Place, str]]:
    if design.tires and design.kind not in TIRE_DP:
        yield at["tires"], "these tires, since only cycles, cars and trucks run on them"
    for index, type_ in enumerate(design.equipment):
        item = catalog.equipment[type_]
        if not item.works_as and not item.to_hit:
            yield at["equipment"][index], f"{type_}, which camp has no rule for"
    for slot, mounted in design.weapons.items():
        weapon = catalog.weapons[mounted.type]
        if design.kind == "beast":
            why = "a beast never fights"
        elif weapon.lacks_figures:
            why = "it has no combat figures"
        elif weapon.kind == "bomb" and design.kind != "aircraft":
            why = "only aircraft drop bombs"
        elif not weapon.is_aimed and design.is_static:
            why = "a static cannot drop anything behind it"
        else:
            continue
        yield at["weapons"][slot], f"this {mounted.type}, since {why}"
