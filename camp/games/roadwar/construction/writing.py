"""Writing a vehicle's stat line, which reads back as the same vehicle (RW-57)."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from camp.contract import capital, dollars, listed
from camp.games.roadwar.construction.figures import figures_of
from camp.games.roadwar.construction.parts import Parts
from camp.games.roadwar.construction.vehicle import (
    FACINGS,
    Tire,
    Vehicle,
    Weapons,
    is_lone,
    spoken,
    wheels,
)

_SHORT = {
    "light": "lt.",
    "standard": "std.",
    "improved": "imp.",
    "heavy": "hvy.",
    "extra-heavy": "x-hvy.",
    "off-road": "OR",
    "heavy-duty": "HD",
    "puncture-resistant": "PR",
    "steelbelted": "SB",
    "radial": "radial",
    "solid": "solid",
    "plastic": "plastic",
    "fireproof": "FP",
    "laser-reflective": "LR",
    "lrfp": "LRFP",
    "metal": "metal",
    "reflective-metal": "LR metal",
}
_ACCESSORIES = {
    "ldr": "LDR",
    "law": "LAW",
    "single-weapon-computer": "SWC",
    "hi-res-single-weapon-computer": "HRSWC",
    "hi-res-computer": "hi-res computer",
    "long-range-radar": "long-range radar",
    "antilock-brakes": "ABS",
    "body-armor": "BA",
    "improved-body-armor": "IBA",
}


def stat_line(vehicle: Vehicle, parts: Parts) -> str:
    sentences = []
    for each in vehicle.with_sidecar():
        sentences += [capital(", ".join(_items(each, parts))), _armor(each, vehicle, parts)]
    sentences += [", ".join(vehicle.notes), _totals(vehicle, parts)]
    line = ". ".join(filter(None, sentences)) + "."
    return f"{vehicle.name} – {line}" if vehicle.name else line


def tire_name(tire: Tire) -> str:
    return " ".join(_SHORT[word] for word in (tire.type, *tire.options))


def accessory_name(id_: str) -> str:
    return _ACCESSORIES.get(id_, id_.replace("-", " "))


def _some(count: int, thing: str) -> str:
    return thing if count == 1 else f"{count} {thing}{'' if thing.endswith('s') else 's'}"


def _items(vehicle: Vehicle, parts: Parts) -> Iterator[str]:
    kind = parts.bodies[vehicle.body].kind
    yield f"{'reversed ' if vehicle.reversed else ''}{spoken(vehicle.body)}"
    if kind in ("car", "trike") or vehicle.chassis != "standard":
        yield f"{_SHORT[vehicle.chassis]} chassis"
    yield f"{_SHORT[vehicle.suspension]} suspension"
    if vehicle.plant:
        yield f"{spoken(vehicle.plant)} power plant"
    for tire, run in groupby(vehicle.tires):
        yield _some(len(list(run)), f"{tire_name(tire)} tire")
    for tire in vehicle.spare_tires:
        yield f"spare {tire_name(tire)} tire"
    crew = {"driver" if kind == "car" else "cyclist": vehicle.drivers, "gunner": vehicle.gunners}
    yield from (_some(n, who) for who, n in (crew | {"passenger": vehicle.passengers}).items() if n)
    yield from (_weapons(group, parts) for group in vehicle.weapons)
    if turret := vehicle.turret:
        words = {"pop-up": turret.pop_up, "universal": turret.universal}
        words |= {f"{turret.size}-space": bool(turret.size), "turret": True}
        yield " ".join(word for word, applies in words.items() if applies)
    if vehicle.links:
        yield _some(vehicle.links, "link")
    yield from (_some(count, accessory_name(id_)) for id_, count in vehicle.accessories.items())
    for what, type_ in (("spoiler", vehicle.spoiler), ("airdam", vehicle.airdam)):
        if type_:
            yield what if type_ == "plastic" else f"{_SHORT[type_]} {what}"
    if vehicle.ramplate:
        yield "ramplate"
    yield from _wheelguards(vehicle, parts)


def _weapons(group: Weapons, parts: Parts) -> str:
    # A laser's short name is also that of the left side.
    short, count = parts.weapons[group.type].short, len(group.mounts)
    name = short if len(short) > 1 else group.type.replace("-", " ")
    text = _some(count, f"linked {name}" if group.linked else name)
    mounts = Counter(group.mounts)
    if len(mounts) == 1:
        text += " in turret" if "turret" in mounts else f" {group.mounts[0]}"
    else:
        each = (mount if count == len(mounts) else f"{n} {mount}" for mount, n in mounts.items())
        text += f" ({listed(each)})"
    return f"{text} with {_some(group.magazines, 'extra magazine')}" if group.magazines else text


def _wheelguards(vehicle: Vehicle, parts: Parts) -> Iterator[str]:
    for axle, run in groupby(wheels(vehicle, parts), key=lambda wheel: wheel.partition("-")[0]):
        guards = {wheel: vehicle.wheelguards.get(wheel) for wheel in run}
        are_alike = len(set(guards.values())) == 1
        for wheel, guard in list(guards.items())[: 1 if are_alike else None]:
            if guard:
                type_ = f"{_SHORT[guard.type]} " if guard.type else ""
                name = f"{guard.points}-pt. {type_}{'cycle ' if is_lone(wheel) else ''}wheelguard"
                where = axle if are_alike else wheel.replace("-", " ")
                yield f"{_some(len(guards) if are_alike else 1, name)} {where}"


def _armor(vehicle: Vehicle, whole: Vehicle, parts: Parts) -> str:
    kind, layers = parts.bodies[vehicle.body].kind, vehicle.layers()
    types = "/".join(_SHORT[layer.type] for layer in layers)
    entries = [
        letter + "/".join(str(layer.points.get(facing, 0)) for layer in layers)
        for facing, letter in FACINGS.items()
        if kind != "cycle" or letter in "FB" or any(facing in layer.points for layer in layers)
    ]
    words = [kind if whole.sidecar else "", "" if types == "plastic" else types, "armor"]
    return f"{capital(' '.join(filter(None, words)))}: {', '.join(entries)}"


def _totals(vehicle: Vehicle, parts: Parts) -> str:
    figures = figures_of(vehicle, parts)
    speed = f"Accel. {figures.acc}, top speed {figures.top_speed}, " if vehicle.plant else ""
    off_road = f" ({figures.off_road_hc} off-road)" if vehicle.suspension == "off-road" else ""
    return f"{speed}HC {figures.hc}{off_road}; {figures.weight:,} lbs., {dollars(figures.cost)}"
