"""A built unit as the shop has changed it, and the limits that a refit must keep to (RW-59)."""

from collections import Counter
from itertools import groupby

from msgspec.structs import replace

from camp.games.roadwar.construction.figures import turret_size
from camp.games.roadwar.construction.limits import broken_limits
from camp.games.roadwar.construction.parts import Parts
from camp.games.roadwar.construction.vehicle import FACINGS, Armor, Turret, Vehicle, Weapons
from camp.games.roadwar.model.building import figures_of
from camp.games.roadwar.model.design import Design
from camp.games.roadwar.model.parts import parts_of, without_magazines
from camp.games.roadwar.model.state import State, Unit, clone

_FOLLOW_A_REFIT = ("vehicle", "stat_line", "hc", "acc", "top_speed")


def design_of(state: State, unit: Unit) -> Design:
    """A unit's design. If that is built, its speed and handling are those of the unit as it is."""
    design = state.catalog.designs[unit.design]
    if not design.vehicle or design.vehicle.notes or _is_as_designed(design, unit):
        return design
    now = figures_of(_vehicle(state, unit, design.vehicle), state.catalog, [])
    return design.model_copy(
        update={key: now[key] for key in _FOLLOW_A_REFIT if now[key] is not None}
    )


def limits_passed(state: State, before: Unit, after: Unit) -> list[str]:
    """The limits that a job would make a built unit break, or break by more than it does."""
    if not (built := state.catalog.designs[before.design].vehicle):
        return []
    parts = parts_of(state.catalog)
    for item in after.weapons.values():
        if without_magazines(item.type)[0] not in parts.weapons:
            return [f"{item.type} has no 'weight', so it cannot be built in"]
    old, new = (broken_limits(_vehicle(state, unit, built), parts) for unit in (before, after))
    allowed = {problem.limit or problem.message: problem.over for problem in old}
    return [p.message for p in new if p.over > allowed.get(p.limit or p.message, -1)]


def _is_as_designed(design: Design, unit: Unit) -> bool:
    weapons = {slot: (item.type, item.mount) for slot, item in unit.weapons.items()}
    return (
        weapons == {slot: (each.type, each.mount) for slot, each in design.weapons.items()}
        and unit.armor == design.armor_parts()
        and unit.equipment == design.equipment
    )


def _vehicle(state: State, unit: Unit, built: Vehicle) -> Vehicle:
    parts, design, vehicle = (
        parts_of(state.catalog),
        state.catalog.designs[unit.design],
        clone(built),
    )
    for body in vehicle.with_sidecar():
        if size := turret_size(body, parts):
            body.turret = replace(body.turret or Turret(), size=size)
        _put_weapons(unit, design, vehicle, body, parts)
        own, metal = ("armor", "metal") if body is vehicle else ("sidecar", "sidecar-metal")
        body.armor = _layer(unit, own, body.armor)
        body.metal = body.metal and _layer(unit, metal, body.metal)
        for wheel, guard in body.wheelguards.items():
            body.wheelguards[wheel] = replace(
                guard, points=unit.armor.get(f"wheelguard-{wheel}", 0)
            )
    taken_out = Counter(design.equipment) - Counter(unit.equipment)
    for body in vehicle.with_sidecar():
        had = Counter(body.accessories)
        body.accessories, taken_out = dict(had - taken_out), taken_out - had
    added = Counter(id_ for id_ in unit.equipment if id_ in parts.accessories) - Counter(
        design.equipment
    )
    vehicle.accessories = dict(Counter(vehicle.accessories) + added)
    return vehicle


def _layer(unit: Unit, what: str, old: Armor) -> Armor:
    return Armor(old.type, {f: n for f in FACINGS if (n := unit.armor.get(f"{what}-{f}"))})


def _put_weapons(unit: Unit, design: Design, vehicle: Vehicle, body: Vehicle, parts: Parts) -> None:
    """Give one body the unit's weapons. It keeps its links, whatever they now join."""
    links = body.links + sum(group.linked for group in body.weapons)
    own = [
        (*without_magazines(item.type), item.mount or "front", is_linked(design, slot))
        for slot, item in unit.weapons.items()
        if vehicle.body_with(slot) is body
    ]
    body.weapons = []
    for (type_, linked), run in groupby(own, key=lambda each: (each[0], each[3])):
        _, magazines, mounts, _ = zip(*run, strict=True)
        takes_link = linked and len(mounts) > 1 and links > 0
        links -= takes_link
        if type_ in parts.weapons:
            body.weapons.append(Weapons(type_, list(mounts), takes_link, sum(magazines)))
    body.links = links


def is_linked(design: Design, slot: str) -> bool:
    """Whether a slot's weapon fires with those like it. A new slot's does if any other does."""
    if slot in design.weapons:
        return design.weapons[slot].linked
    return not design.vehicle or any(each.linked for each in design.weapons.values())
