"""What a catalog or a player's design holds that the program's battles cannot use."""

from collections.abc import Iterator

from camp.contract import Place, quoted
from camp.games.roadwar.construction.vehicle import Vehicle
from camp.games.roadwar.model.catalog import Catalog
from camp.games.roadwar.model.design import TIRE_DP, Design


def list_what_is_ignored(catalog: Catalog, top: Place) -> None:
    for id_, design in catalog.designs.items():
        at = top["designs"][id_]
        if at.node is not None and not design.missing_figures:
            list_for_design(catalog, design, at)
    for section in ("weapons", "hand_weapons"):
        for id_, weapon in getattr(catalog, section).items():
            if weapon.lacks_figures:
                needs = "to_hit and damage" if weapon.is_aimed else "damage"
                top[section][id_].warn(
                    f"the program's battles will ignore {id_}, which needs {needs}", "RW-48"
                )


def list_for_design(catalog: Catalog, design: Design, at: Place) -> None:
    for spot, what in _in_design(catalog, design, at):
        spot.warn(f"the program's battles will ignore {what}", "RW-48")


def _in_vehicle(vehicle: Vehicle, design: Design) -> Iterator[str]:
    for body in vehicle.with_sidecar():
        for id_ in body.accessories:
            if id_.endswith("body-armor"):
                yield f"the {id_} in this line, since characters wear their own gear"
            elif id_ not in (*design.equipment, "active-suspension"):
                yield f"{id_}, which camp has no rule for"
        if body.spare_tires:
            yield "its spare tires"
        if body.turret and (body.turret.pop_up or body.turret.universal):
            yield f"that its turret is {'pop-up' if body.turret.pop_up else 'universal'}"
    if vehicle.sidecar and any(layer.points for layer in vehicle.sidecar.layers()):
        yield "its sidecar's armor"


def _in_design(catalog: Catalog, design: Design, at: Place) -> Iterator[tuple[Place, str]]:
    for note in design.notes:
        yield at, f"{quoted(note)}, which is kept as a note for the briefing"
    for what in _in_vehicle(design.vehicle, design) if design.vehicle else ():
        yield at["stat_line"], what
    if design.tires and design.kind not in TIRE_DP:
        yield at["tires"], "these tires, since only cycles, trikes, cars and trucks run on them"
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
