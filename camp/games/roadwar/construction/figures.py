"""What follows from a vehicle's parts: cost, weight, spaces, speed and handling (RW-55)."""

import math
from collections.abc import Iterator
from decimal import ROUND_HALF_UP, Decimal
from typing import NamedTuple

from camp.games.roadwar.construction.parts import Part, Parts
from camp.games.roadwar.construction.vehicle import Tire, Vehicle, is_lone, spoken

PERSON_WEIGHT = 150
RAMPLATE_COST, _RAMPLATE_WEIGHT = Decimal("1.5"), Decimal("0.5")  # times the front armor's

_OFF_THE_ROAD = {"car": -3, "cycle": -2, "sidecar": 0, "trike": -1}
_SPOILER_COST, _SPOILER_WEIGHT = 25, 10  # in points of the body's armor


class Row(NamedTuple):
    """A line of the bill."""

    what: str
    cost: Decimal
    weight: Decimal = Decimal(0)
    spaces: Decimal = Decimal(0)


class Load(NamedTuple):
    """What one body carries. A cycle and its sidecar have one each."""

    cost: Decimal
    weight: Decimal
    max_load: int
    spaces_used: Decimal
    spaces: int
    cargo_used: int
    cargo: int


class Figures(NamedTuple):
    cost: int
    weight: int
    acc: int | None
    """0 if it cannot move, and None if it has no power plant."""
    top_speed: float | None
    hc: int
    off_road_hc: int


def rounded(number: Decimal) -> int:
    return int(number.to_integral_value(ROUND_HALF_UP))


def plain(number: Decimal | float) -> float:
    """A number for JSON and messages, with no fraction if it is whole."""
    return int(number) if number == int(number) else float(number)


def figures_of(vehicle: Vehicle, parts: Parts) -> Figures:
    loads = [load_of(each, parts) for each in vehicle.with_sidecar()]
    cost = rounded(sum((load.cost for load in loads), Decimal(0)))
    weight = rounded(sum((load.weight for load in loads), Decimal(0)))
    handling = _handling(vehicle, weight, parts)
    if not vehicle.plant:
        return Figures(cost, weight, None, None, *handling)
    power = parts.plants[vehicle.plant].power
    acc = next((acc for times, acc in ((1, 15), (2, 10), (3, 5)) if times * power >= weight), 0)
    steps = 144 * power // (power + weight) if acc else 0  # 360 mph is 144 steps of 2.5
    return Figures(cost, weight, acc, plain(steps * 2.5), *handling)


def load_of(vehicle: Vehicle, parts: Parts) -> Load:
    body, rows = parts.bodies[vehicle.body], list(bill(vehicle, parts))
    cost, weight, spaces = (sum(column, Decimal(0)) for column in list(zip(*rows, strict=True))[1:])
    cargo_used = min(vehicle.passengers + len(vehicle.spare_tires), body.cargo)
    max_load = body.load * (100 + parts.chassis[vehicle.chassis].load) // 100
    room = int(body.spaces) - vehicle.reversed
    return Load(cost, weight, max_load, spaces - cargo_used, room, cargo_used, body.cargo)


def bill(vehicle: Vehicle, parts: Parts) -> Iterator[Row]:
    """Every part of one body, leaving out its sidecar."""
    yield from _running_gear(vehicle, parts)
    is_cycle = parts.bodies[vehicle.body].kind == "cycle"
    if people := vehicle.drivers + vehicle.gunners + vehicle.passengers:
        seated = max(vehicle.passengers - is_cycle, 0)  # the pillion takes no space
        spaces = 2 * (vehicle.drivers + vehicle.gunners) + seated
        yield Row("crew", Decimal(0), Decimal(people * PERSON_WEIGHT), Decimal(spaces))
    yield from _weapons(vehicle, parts)
    for id_, count in vehicle.accessories.items():
        yield _row(id_, parts.accessories[id_], count)
    yield from _armor(vehicle, parts)


def tire_figures(tire: Tire, vehicle: Vehicle, parts: Parts) -> tuple[Part, int]:
    """One tire of this vehicle, and its DP."""
    base = parts.tires[tire.type]
    cost, weight, dp = base.cost, base.weight, base.dp
    for id_, option in parts.tire_options.items():
        if id_ in tire.options:
            cost *= option.cost
            weight = weight * option.weight + option.more_weight
            dp = int(dp * option.dp) + option.more_dp
    is_car = parts.bodies[vehicle.body].kind == "car"
    return Part(cost=cost, weight=weight if is_car else weight / 2), dp


def tire_points(vehicle: Vehicle, parts: Parts) -> list[int]:
    """The DP of every tire, the sidecar's last."""
    return [tire_figures(t, body, parts)[1] for body in vehicle.with_sidecar() for t in body.tires]


def armor_point(type_: str, vehicle: Vehicle, parts: Parts) -> Part:
    body, armor = parts.bodies[vehicle.body], parts.armor[type_]
    return Part(cost=body.armor_cost * armor.cost, weight=body.armor_weight * armor.weight)


def wheelguard_point(wheel: str, vehicle: Vehicle, parts: Parts) -> Part:
    base = parts.extras["cycle-wheelguard" if is_lone(wheel) else "wheelguard"]
    armor = parts.armor[vehicle.wheelguards[wheel].type or vehicle.armor.type]
    return Part(cost=base.cost * armor.cost, weight=base.weight * armor.weight)


def spaces_on(mount: str, vehicle: Vehicle, parts: Parts) -> Decimal:
    sizes = (parts.weapons[each.type].size * each.mounts.count(mount) for each in vehicle.weapons)
    return sum(sizes, Decimal(0))


def turret_size(vehicle: Vehicle, parts: Parts) -> int:
    """The size that was asked for, or else the smallest that fits. It is 0 with no turret."""
    if vehicle.turret and vehicle.turret.size:
        return vehicle.turret.size
    needed = math.ceil(spaces_on("turret", vehicle, parts))
    return min(max(needed, bool(vehicle.turret)), max(parts.turrets))


def _row(what: str, part: Part, count: int = 1) -> Row:
    name = what if count == 1 else f"{count} × {what}"
    return Row(name, part.cost * count, part.weight * count, part.spaces * count)


def _running_gear(vehicle: Vehicle, parts: Parts) -> Iterator[Row]:
    body, suspension = parts.bodies[vehicle.body], parts.suspensions[vehicle.suspension]
    price = body.cost * Decimal("1.5") if vehicle.reversed else body.cost
    yield Row(
        f"{'reversed ' if vehicle.reversed else ''}{spoken(vehicle.body)}", price, body.weight
    )
    if percent := parts.chassis[vehicle.chassis].cost:
        yield Row(f"{vehicle.chassis} chassis", price * percent / 100)
    percent = suspension.car_cost if body.kind == "car" else suspension.cycle_cost
    yield Row(f"{vehicle.suspension} suspension", price * percent / 100)
    if vehicle.plant:
        yield _row(f"{spoken(vehicle.plant)} power plant", parts.plants[vehicle.plant])
    if len(vehicle.tires) == 6:
        yield _row("six wheels", parts.extras["six-wheels"])
    for tire in dict.fromkeys(vehicle.tires):
        name = " ".join([tire.type, *tire.options, "tire"])
        yield _row(name, tire_figures(tire, vehicle, parts)[0], vehicle.tires.count(tire))
    for tire in vehicle.spare_tires:
        yield _row("spare tire", tire_figures(tire, vehicle, parts)[0])._replace(spaces=Decimal(1))


def _weapons(vehicle: Vehicle, parts: Parts) -> Iterator[Row]:
    for group in vehicle.weapons:
        weapon, magazine = parts.weapons[group.type], parts.extras["extra-magazine"]
        row = _row(group.type, _loaded(weapon, weapon.ammunition), len(group.mounts))
        yield row._replace(spaces=weapon.size * sum(mount != "turret" for mount in group.mounts))
        if group.magazines:
            yield _row("extra magazine", _loaded(magazine, weapon.ammunition), group.magazines)
    if links := vehicle.links + sum(group.linked for group in vehicle.weapons):
        yield _row("link", parts.extras["link"], links)
    if size := turret_size(vehicle, parts):
        turret = parts.turrets[size]
        yield _row(f"{size}-space turret", turret)
        if vehicle.turret and vehicle.turret.pop_up:
            row = _row("pop-up mount", parts.extras["pop-up"])
            yield row._replace(spaces=Decimal(turret.pop_up_spaces))
        if vehicle.turret and vehicle.turret.universal:
            yield _row("universal mount", parts.extras["universal"])


def _loaded(part: Part, shots: Part) -> Part:
    return Part(cost=part.cost + shots.cost, weight=part.weight + shots.weight, spaces=part.spaces)


def _armor(vehicle: Vehicle, parts: Parts) -> Iterator[Row]:
    for what, type_ in (("spoiler", vehicle.spoiler), ("airdam", vehicle.airdam)):
        if type_:
            point = armor_point(type_, vehicle, parts)
            yield Row(what, _SPOILER_COST * point.cost, _SPOILER_WEIGHT * point.weight)
    for layer in vehicle.layers():
        point = armor_point(layer.type, vehicle, parts)
        if points := sum(layer.points.values()):
            yield _row(f"{layer.type} armor", point, points)
        if vehicle.ramplate:
            front = layer.points.get("front", 0)
            yield Row(
                "ramplate",
                point.cost * front * RAMPLATE_COST,
                point.weight * front * _RAMPLATE_WEIGHT,
            )
    for wheel, guard in vehicle.wheelguards.items():
        point = wheelguard_point(wheel, vehicle, parts)
        yield _row("", point, guard.points)._replace(what=f"wheelguard, {wheel}")


def _handling(vehicle: Vehicle, weight: int, parts: Parts) -> tuple[int, int]:
    """Its HC on the road and off it. Spoilers and airdams are left out."""
    body, all_bodies = parts.bodies[vehicle.body], vehicle.with_sidecar()
    suspensions = [parts.suspensions[each.suspension] for each in all_bodies]
    hc = body.hc + sum(s.car_hc if body.kind == "car" else s.cycle_hc for s in suspensions)
    if vehicle.reversed:
        hc = min(hc + 1, 3)
    hc -= body.clumsy_over is not None and weight > body.clumsy_over
    hc -= any(wheel.startswith("front-") for wheel in vehicle.wheelguards)
    tires = [tire for each in all_bodies for tire in each.tires]
    if body.kind == "car":
        hc -= any(left != right for left, right in zip(tires[::2], tires[1::2], strict=False))

    def on_every_wheel(option: str) -> bool:
        return bool(tires) and all(option in tire.options for tire in tires)

    is_active = any("active-suspension" in each.accessories for each in all_bodies)
    is_sprung = all(each.suspension == "off-road" for each in all_bodies)
    rough = 0 if is_sprung else _OFF_THE_ROAD[body.kind]
    return hc + on_every_wheel("radial") + is_active, hc + on_every_wheel("off-road") + rough
