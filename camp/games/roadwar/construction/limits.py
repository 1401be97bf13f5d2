"""The limits that a vehicle must keep to (RW-55), and what fits what (RW-56)."""

from collections.abc import Iterator
from decimal import Decimal

from camp.contract import counted, listed
from camp.games.roadwar.construction import figures
from camp.games.roadwar.construction.figures import plain, rounded
from camp.games.roadwar.construction.parts import Parts
from camp.games.roadwar.construction.vehicle import (
    FACINGS,
    FIT,
    LOAD,
    Problem,
    Vehicle,
    is_lone,
    must_have_six_wheels,
    spoken,
    wheels,
)

_MOUNTS = {
    "car": tuple(FACINGS),
    "trike": ("front", "back", "left", "right"),
    "cycle": ("front", "back"),
    "sidecar": ("front", "back", "left", "right"),
}
_HEAVIEST_WHEELGUARD, _HEAVIEST_CYCLE_WHEELGUARD = 40, 20


def broken_limits(vehicle: Vehicle, parts: Parts) -> list[Problem]:
    found = [*_power(vehicle, parts), *_sidecar(vehicle, parts)]
    for each in vehicle.with_sidecar():
        for check in (_load, _frame, _tires, _crew, _weapons, _turret, _armor, _accessories):
            found += check(each, parts)
    return list(dict.fromkeys(found))


def _spaces(number: Decimal | int) -> str:
    return f"{plain(number):,} space{'' if number == 1 else 's'}"


def _load(vehicle: Vehicle, parts: Parts) -> Iterator[Problem]:
    load, name = figures.load_of(vehicle, parts), spoken(vehicle.body)
    name += " car" if name in ("mid-sized", "luxury") else ""
    weight = rounded(load.weight)
    if (over := weight - load.max_load) > 0:
        message = (
            f"the {name} weighs {weight:,} lb, {over:,} over its max load of {load.max_load:,}"
        )
        yield Problem(message, "body", LOAD, limit=f"{name} weight", over=over)
    if (more := plain(load.spaces_used - load.spaces)) > 0:
        needs = f"the parts of the {name} need {_spaces(load.spaces_used)}"
        message = f"{needs}, {more:,} more than its {load.spaces}"
        yield Problem(message, "body", LOAD, limit=f"{name} spaces", over=more)


def _power(vehicle: Vehicle, parts: Parts) -> Iterator[Problem]:
    kind = parts.bodies[vehicle.body].kind
    if not vehicle.plant:
        # A part that camp does not know may well be its engine.
        if kind != "sidecar" and not vehicle.notes:
            yield Problem("it has no power plant; add one, such as 'medium plant'", "plant", FIT)
        return
    plant, name = parts.plants[vehicle.plant], spoken(vehicle.plant)
    if kind == "sidecar" or plant.for_cars != (kind == "car"):
        meant = "cars" if plant.for_cars else "cycles and trikes"
        yield Problem(f"a {name} power plant is for {meant}", "plant", FIT)
    weight = figures.figures_of(vehicle, parts).weight
    if (over := weight - 3 * plant.power) > 0:
        most = f"the {3 * plant.power:,} that a {name} power plant can move"
        message = f"it weighs {weight:,} lb, {over:,} more than {most}"
        yield Problem(message, "plant", LOAD, limit="power", over=over)


def _sidecar(vehicle: Vehicle, parts: Parts) -> Iterator[Problem]:
    if parts.bodies[vehicle.body].kind == "sidecar":
        yield Problem("a sidecar needs a cycle to pull it; add one", "body", FIT, limit="power")
    if vehicle.sidecar and not parts.bodies[vehicle.body].pulls:
        message = f"only a medium or heavy cycle pulls a sidecar, not a {spoken(vehicle.body)}"
        yield Problem(message, "body", FIT)
    tires = {tire for each in vehicle.with_sidecar() for tire in each.tires}
    if parts.bodies[vehicle.body].kind == "cycle" and len(tires) > 1:
        whose = "a cycle's and its sidecar's" if vehicle.sidecar else "a cycle's"
        yield Problem(f"{whose} tires must all match", "tires", FIT)


def _frame(vehicle: Vehicle, parts: Parts) -> Iterator[Problem]:
    kind = parts.bodies[vehicle.body].kind
    if vehicle.chassis != "standard" and kind in ("cycle", "sidecar"):
        yield Problem(f"a {kind} has no choice of chassis", "chassis", FIT)
    if vehicle.reversed and kind != "trike":
        yield Problem(f"only a trike can be reversed, not a {kind}", "body", FIT)


def _tires(vehicle: Vehicle, parts: Parts) -> Iterator[Problem]:
    body, name, count = parts.bodies[vehicle.body], spoken(vehicle.body), len(vehicle.tires)
    if not count:
        if not vehicle.notes:
            yield Problem("it has no tires; add them, such as 'standard tires'", "tires", FIT)
    elif must_have_six_wheels(vehicle, parts) and count != 6:
        yield Problem(f"a {name} on an extra-heavy chassis has 6 tires, not {count}", "tires", FIT)
    elif count != (needed := 4 if body.compact else len(wheels(vehicle, parts))):
        more = " or 6" if body.kind == "car" and not body.compact else ""
        yield Problem(f"a {name} has {needed}{more} tires, not {count}", "tires", FIT)
    if any({"radial", "off-road"} <= {*t.options} for t in (*vehicle.tires, *vehicle.spare_tires)):
        yield Problem("a tire cannot be both radial and off-road", "tires", FIT)


def _crew(vehicle: Vehicle, parts: Parts) -> Iterator[Problem]:
    kind = parts.bodies[vehicle.body].kind
    if vehicle.drivers != (kind != "sidecar"):
        has = "no driver" if kind == "sidecar" else "exactly one driver"
        yield Problem(f"a {kind} has {has}, not {vehicle.drivers}", "seats", FIT)
    if kind == "cycle" and vehicle.passengers > 1:
        yield Problem(f"a cycle takes 1 passenger, not {vehicle.passengers}", "seats", FIT)


def _weapons(vehicle: Vehicle, parts: Parts) -> Iterator[Problem]:
    kind, name = parts.bodies[vehicle.body].kind, spoken(vehicle.body)
    most = figures.load_of(vehicle, parts).spaces // 3
    for facing in FACINGS:
        used = figures.spaces_on(facing, vehicle, parts)
        if used and facing not in _MOUNTS[kind]:
            message = f"a {kind} mounts weapons {listed(_MOUNTS[kind], 'or')}, not {facing}"
            yield Problem(message, "weapons", FIT)
        elif kind in ("car", "trike") and (over := plain(used - most)) > 0:
            message = (
                f"the {facing} weapons fill {_spaces(used)}, {over:,} more than the {most} "
                f"that a {name} allows any one way"
            )
            yield Problem(message, "weapons", LOAD, limit=facing, over=over)
    for group in vehicle.weapons:
        if group.magazines and not parts.weapons[group.type].shots:
            yield Problem(f"a {group.type} takes no magazine", "weapons", FIT)


def _turret(vehicle: Vehicle, parts: Parts) -> Iterator[Problem]:
    size, used = figures.turret_size(vehicle, parts), figures.spaces_on("turret", vehicle, parts)
    largest, name = parts.bodies[vehicle.body].turret, spoken(vehicle.body)
    if size and not largest:
        yield Problem(f"a {name} takes no turret", "weapons", FIT)
    elif (over := plain((needed := max(Decimal(size), used)) - largest)) > 0:
        message = (
            f"the turret must hold {_spaces(needed)}, {over:,} more than the {largest} "
            f"of a {name}'s largest"
        )
        yield Problem(message, "weapons", LOAD, limit="turret", over=over)
    elif (over := plain(used - size)) > 0:
        message = f"the turret's weapons fill {_spaces(used)}, {over:,} more than its {size}"
        yield Problem(message, "weapons", LOAD, limit="turret", over=over)


def _armor(vehicle: Vehicle, parts: Parts) -> Iterator[Problem]:
    types = [layer.type for layer in vehicle.layers()]
    armored = {f for layer in vehicle.layers() for f, points in layer.points.items() if points}
    if parts.bodies[vehicle.body].kind == "cycle" and (rest := armored - {"front", "back"}):
        others = listed(facing for facing in FACINGS if facing in rest)
        yield Problem(f"a cycle has front and back armor only, not {others}", "armor", FIT)
    if vehicle.metal and [parts.armor[type_].metal for type_ in types] != [True, False]:
        yield Problem("two layers of armor must be one metal over one plastic", "armor", FIT)
    for wheel, guard in vehicle.wheelguards.items():
        if guard.type and guard.type not in types:
            message = (
                f"wheelguards must be {listed(types, 'or')}, as the armor is, not {guard.type}"
            )
            yield Problem(message, "equipment", FIT)
        weight = figures.wheelguard_point(wheel, vehicle, parts).weight * guard.points
        most = _HEAVIEST_CYCLE_WHEELGUARD if is_lone(wheel) else _HEAVIEST_WHEELGUARD
        if (over := plain(weight - most)) > 0:
            message = (
                f"a wheelguard of {counted(guard.points, 'point')} weighs {plain(weight):,} lb, "
                f"{over:,} more than the {most} allowed"
            )
            yield Problem(message, "equipment", LOAD, limit="wheelguard", over=over)


def _accessories(vehicle: Vehicle, parts: Parts) -> Iterator[Problem]:
    kind = parts.bodies[vehicle.body].kind
    is_reversed = kind == "trike" and vehicle.reversed
    if vehicle.ramplate and kind != "car" and not is_reversed:
        yield Problem("only a car or a reversed trike takes a ramplate", "equipment", FIT)
    if vehicle.airdam and kind == "trike" and not is_reversed:
        yield Problem("a trike takes no airdam, unless it is reversed", "equipment", FIT)
    seats = vehicle.accessories.get("safety-seat", 0)
    people = vehicle.drivers + vehicle.gunners + vehicle.passengers
    if seats and kind in ("cycle", "sidecar"):
        yield Problem(f"a {kind} takes no safety seat", "equipment", FIT)
    elif seats > people:
        message = f"it has {seats} safety seats, {seats - people} more than it has occupants"
        yield Problem(message, "equipment", FIT)
