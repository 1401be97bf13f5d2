"""Reading a stat line's tires and wheelguards."""

from camp.contract import counted, listed
from camp.games.roadwar.construction.draft import Draft
from camp.games.roadwar.construction.items import Item
from camp.games.roadwar.construction.reading_armor import armor_type
from camp.games.roadwar.construction.vehicle import (
    Tire,
    Vehicle,
    Wheelguard,
    is_lone,
    must_have_six_wheels,
    wheels,
)


def read_tires(draft: Draft) -> None:
    cycle = draft.vehicle
    for vehicle in cycle.with_sidecar():
        items = [item for item, owner in draft.of("tires") if owner is vehicle]
        _fit_tires(draft, [item for item in items if not item.all("spare")], vehicle)
        for item in items:
            if item.all("spare"):
                is_plain = not item.all("grade", "tire", "armor-type") and vehicle.tires
                tire = vehicle.tires[0] if is_plain else _tire(draft, item)
                vehicle.spare_tires += [tire] * draft.count(item)
    # A line may count the sidecar's tire with the cycle's, or leave it out since it must match.
    if cycle.sidecar and not (cycle.sidecar.tires and cycle.tires):
        tires = cycle.tires or cycle.sidecar.tires
        tires = tires + tires[:1] * (3 - len(tires))
        cycle.tires, cycle.sidecar.tires = tires[:-1], tires[-1:]


def _tire(draft: Draft, item: Item) -> Tire:
    parts = draft.parts
    words = item.values("grade", "tire", "armor-type")
    words += ["radial" for word in item.all("facing") if word.text.lower() == "r"]
    types = [word for word in words if word not in parts.tire_options]
    if len(types) > 1 or not {*types} <= parts.tires.keys():
        draft.refuse(item, f"needs one type of tire: {listed(parts.tires, 'or')}")
    type_ = next((word for word in types if word in parts.tires), "standard")
    return Tire(type_, tuple(option for option in parts.tire_options if option in words))


def _fit_tires(draft: Draft, items: list[Item], vehicle: Vehicle) -> None:
    counts = [draft.count(item) if item.all("number") else None for item in items]
    said = [w.number for item, owner in draft.items if owner is vehicle for w in item.all("wheels")]
    total = sum(count or 0 for count in counts)
    if None in counts:
        total = 6 if 6 in said or total > 4 or must_have_six_wheels(vehicle, draft.parts) else 4
    every = wheels(vehicle, draft.parts, total)
    fitted: dict[str, Tire] = {}
    extra: list[Tire] = []
    # Those that say where they go are fitted first, and those with no count take what is left.
    pairs = zip(items, counts, strict=True)
    for item, count in sorted(pairs, key=lambda pair: (not _axles(pair[0]), pair[1] is None)):
        tire = _tire(draft, item)
        free = [wheel for wheel in _wheels_meant(item, every) if wheel not in fitted]
        is_one = not item.all("each") and item.noun and not item.noun.is_plural and len(items) > 1
        count = count or (1 if is_one else len(free) or 1)
        fitted |= dict.fromkeys(free[:count], tire)
        extra += [tire] * (count - len(free))
    vehicle.tires = [fitted[wheel] for wheel in every if wheel in fitted] + extra
    for item, owner in draft.items:
        for word in item.all("wheels") if owner is vehicle and items else []:
            if word.number != len(vehicle.tires):
                draft.refuse(item, f"does not fit the {counted(len(vehicle.tires), 'tire')} given")


def _axles(item: Item) -> list[str]:
    return [facing for facing in item.values("facing") if facing in ("front", "middle", "back")]


def _wheels_meant(item: Item, every: list[str]) -> list[str]:
    axles = _axles(item)
    facings = [w.value for w in item.all("facing") if item.kind != "tires" or w.text.lower() != "r"]
    sides = [facing for facing in facings if facing in ("left", "right")]
    counts = [word.number for word in item.all("number")]
    if axles == ["back"] and ((item.kind == "tires" and not sides) or counts[:1] == [4]):
        axles = ["middle", "back"]  # a six-wheeler has four behind
    return [
        wheel
        for wheel in every
        if not axles or wheel.partition("-")[0] in axles
        if not sides or wheel.partition("-")[2] in sides
    ]


def read_wheelguards(draft: Draft) -> None:
    for item, vehicle in sorted(draft.of("wheelguard"), key=lambda pair: not _axles(pair[0])):
        every = wheels(vehicle, draft.parts)
        free = [wheel for wheel in _wheels_meant(item, every) if wheel not in vehicle.wheelguards]
        if "cycle" in item.values("frame"):
            free = [wheel for wheel in free if is_lone(wheel)]
        is_several = item.all("each") or (item.noun and item.noun.is_plural)
        count = draft.count(item, len(free) if is_several or len(_axles(item)) > 1 else 1)
        if len(free) > count and not _axles(item):
            # Two on a trike are the pair, and four on a six-wheeler are the corners.
            likely = [w for w in free if is_lone(w) == (count == 1) and "middle" not in w]
            free = likely if len(likely) == count else free
        points = [word.number for word in item.all("points")]
        if len(points) != 1 or not points[0]:
            draft.refuse(item, "needs its points, as in '2 5-pt. wheelguards back'")
            continue
        if count > len(free):
            draft.refuse(item, f"has {counted(len(free), 'wheel')} to go on, not {count}")
        elif count < len(free):
            draft.refuse(item, "does not say which wheels; add front or back, and for one a side")
        type_ = armor_type(item.values("armor-type"))
        if type_ == "metal" and "reflective-metal" in [layer.type for layer in vehicle.layers()]:
            type_ = "reflective-metal"
        guard = Wheelguard(points[0], "" if type_ == vehicle.armor.type else type_)
        vehicle.wheelguards |= dict.fromkeys(free[-count:], guard)
