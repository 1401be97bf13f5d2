"""Why no vehicle could be as a design says (RW-58)."""

from collections.abc import Iterator
from decimal import Decimal

from camp.contract import show_tenths
from camp.games.roadwar.construction.figures import PERSON_WEIGHT, plain, rounded
from camp.games.roadwar.construction.limits import broken_limits
from camp.games.roadwar.construction.parts import Body, Parts
from camp.games.roadwar.construction.vehicle import FACINGS, spoken
from camp.games.roadwar.model.catalog import Catalog
from camp.games.roadwar.model.design import Design
from camp.games.roadwar.model.parts import parts_of, without_magazines

# The best that any parts give. Acceleration is in tenths.
_BEST_ACC, _BEST_HC, _TOP_SPEED, _BEST_TIRE_DP, _MOST_TIRES = 150, 6, 250, 15, 6


def reasons(design: Design, catalog: Catalog) -> list[str]:
    """The limits that a built design breaks, or that any vehicle with these figures would."""
    if design.kind not in ("car", "cycle", "trike"):
        return []
    parts = parts_of(catalog)
    if design.vehicle:
        return [problem.message for problem in broken_limits(design.vehicle, parts)]
    bodies = [
        b for id_, b in parts.bodies.items() if b.kind == design.kind and design.body in ("", id_)
    ]
    # The roomiest body goes first, so that of those that fail alike, it is the one spoken of.
    bodies.sort(key=lambda body: -body.spaces)
    fewest = min((list(_too_much(design, body, catalog, parts)) for body in bodies), key=len)
    return [*fewest, *_too_good(design, parts)]


def _too_much(design: Design, body: Body, catalog: Catalog, parts: Parts) -> Iterator[str]:
    """The limits that it breaks in this body, even with the least of all that it does not name."""
    name = spoken(design.body) or f"largest {design.kind}"
    room, load = (
        body.spaces + body.cargo,
        body.load * (100 + parts.chassis["extra-heavy"].load) // 100,
    )
    if body.kind == "cycle":
        sidecar = parts.bodies["heavy-sidecar"]
        load = body.load + (sidecar.load - int(sidecar.weight) if body.pulls else 0)
        room += 1 + (sidecar.spaces if body.pulls else 0)  # a pillion rider takes no space
        name += " with a sidecar" if body.pulls else ""
    plant = parts.plants["small" if body.kind == "car" else "small-cycle"]
    seats = design.seats or 1
    weight = body.weight + plant.weight + seats * PERSON_WEIGHT
    facings = FACINGS if body.kind != "cycle" else ("front", "back")
    for part, points in design.armor_parts().items():
        if part.rpartition("-")[2] in facings:
            weight += points * body.armor_weight * parts.armor[design.layer(part)].weight
    by_mount = dict.fromkeys((*FACINGS, "turret"), Decimal(0))
    for mounted in design.weapons.values():
        weapon = parts.weapons.get(without_magazines(mounted.type)[0])
        by_mount[mounted.mount] += weapon.size if weapon else catalog.weapons[mounted.type].spaces
        weight += weapon.weight + weapon.ammunition.weight if weapon else 0
    turret = by_mount.pop("turret")
    spaces = plant.spaces + seats + 1 + sum(by_mount.values()) + min(turret, Decimal(2))
    if spaces > room:
        needs = f"its crew, plant and weapons need at least {plain(spaces):,} spaces"
        yield f"{needs}, {plain(spaces - room):,} more than the {name} has"
    if (over := rounded(weight) - load) > 0:
        yield f"it weighs at least {rounded(weight):,} lb, {over:,} more than the {name} can"
    if turret > body.turret:
        yield f"its turret holds {plain(turret):,} spaces, and the {name}'s holds {body.turret}"
    for facing, used in by_mount.items() if body.kind != "cycle" else ():
        if used > (most := int(body.spaces) // 3):
            yield f"its {facing} weapons fill {plain(used):,} spaces, and the {name} allows {most}"


def _too_good(design: Design, parts: Parts) -> Iterator[str]:
    if (design.acc or 0) > _BEST_ACC:
        acc, best_acc = show_tenths(design.acc or 0), show_tenths(_BEST_ACC)
        yield f"its acceleration is {acc}, and the best is {best_acc}"
    best = (
        ("HC", design.hc, _BEST_HC),
        ("top speed", design.top_speed, _TOP_SPEED),
        ("drivetrain DP", design.drivetrain_dp, max(plant.dp for plant in parts.plants.values())),
        ("tire DP", design.tire_dp, _BEST_TIRE_DP),
        ("count of tires", design.tire_count, _MOST_TIRES),
    )
    for what, figure, most in best:
        if (figure or 0) > most:
            yield f"its {what} is {figure:,}, and the most is {most}"
