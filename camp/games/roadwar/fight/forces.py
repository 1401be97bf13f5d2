"""Turning an organization's units and people into pieces."""

from collections.abc import Iterable

from camp.games.roadwar.construction.figures import tire_points
from camp.games.roadwar.construction.parts import WeaponType, usual
from camp.games.roadwar.construction.vehicle import Vehicle, is_lone, wheels
from camp.games.roadwar.economy import purchases
from camp.games.roadwar.fight.facing import MPH
from camp.games.roadwar.fight.pieces import DEFENDERS, Battery, Fighter, Gun, Person, Wheelguard
from camp.games.roadwar.forms.reports import body_armor_left
from camp.games.roadwar.model.battle import Force
from camp.games.roadwar.model.catalog import Equipment, Weapon
from camp.games.roadwar.model.design import DRIVETRAIN_DP, TIRE_DP, TOP_SPEED, Design
from camp.games.roadwar.model.fitted import design_of, is_linked
from camp.games.roadwar.model.parts import without_magazines
from camp.games.roadwar.model.plans import Tactics
from camp.games.roadwar.model.state import Item, State, Unit

RUNNING_SPEED = 10 * MPH

_FISTS = Weapon.model_construct(cost=0, kind="fists", to_hit=7, damage="1", range=1)


def fighters(state: State, force: Force, side: int, tactics: Tactics) -> list[Fighter]:
    people = {who: _person(state, f"{force.player}/{who}") for who in force.people}
    units = [
        _unit(state, f"unit:{ref}", state.unit(ref), [people[who] for who in crew], side, tactics)
        for ref, crew in zip(force.unit_refs, force.units.values(), strict=True)
    ]
    return units + [on_foot(people[who], side, tactics) for who in force.pedestrians]


def on_foot(person: Person, side: int, tactics: Tactics) -> Fighter:
    fists = Battery("fists", _FISTS, "turret", *_FISTS.dice, [Gun("fists", 1, None)])
    walker = Fighter(
        person.ref, side, "pedestrian", [person], [*person.hand_weapons, fists], tactics
    )
    walker.acc = walker.top_speed = RUNNING_SPEED
    return walker


def supply_truck(state: State, anti_aircraft: bool) -> list[Fighter]:
    skills = dict.fromkeys(("trucker", "gunner"), state.rules.convoy_crew_skill)
    driver, gunner = (
        Person(f"convoy:{job}", state.rules.hit_points, 0, skills) for job in ("driver", "gunner")
    )
    tractor, trailer = purchases.supply_truck(state, anti_aircraft)
    steady = Tactics(break_off="never")
    return [
        _unit(state, "convoy:tractor", tractor, [driver, gunner], DEFENDERS, steady),
        _unit(state, "convoy:trailer", trailer, [gunner], DEFENDERS, steady),
    ]


def _person(state: State, ref: str) -> Person:
    who = state.character(ref)
    carried = [item for item in who.gear if item.type in state.catalog.hand_weapons]
    weapons = [battery for item in carried for battery in _batteries(state, [(item.type, item)])]
    return Person(f"person:{ref}", who.hp, body_armor_left(state, who), who.skills, weapons)


def _unit(
    state: State, ref: str, unit: Unit, crew: list[Person], side: int, tactics: Tactics
) -> Fighter:
    design, armor = design_of(state, unit), _layer(unit, "armor")
    flat = unit.damage.get("tires", 0)
    tire = design.tire_dp or TIRE_DP.get(unit.kind, 0)
    tires = design.tire_count if unit.kind in TIRE_DP else 0
    batteries = _batteries(state, unit.weapons.items(), design)
    equipment = [state.catalog.equipment[type_] for type_ in unit.equipment]
    fighter = Fighter(
        ref,
        side,
        unit.kind,
        crew,
        [b for b in batteries if b.weapon.kind != "bomb" or unit.kind == "aircraft"],
        tactics,
        armor=armor,
        armor_at_start=dict(armor),
        armor_type=usual().armor[design.layer("armor")],
        metal=_layer(unit, "metal"),
        metal_type=usual().armor[design.layer("metal")],
        drivetrain=design.drivetrain_dp or DRIVETRAIN_DP[unit.kind],
        tires=[0 if number < flat else tire for number in range(tires)],
        extinguisher=max((item.puts_out_on for item in equipment), default=0),
        hc=design.hc or 0,
        acc=design.acc or 0,
        top_speed=0 if unit.is_static else (design.top_speed or TOP_SPEED[unit.kind]) * MPH,
        compact=design.compact,
        off_road=design.off_road,
    )
    if design.vehicle:
        _fit_parts(fighter, unit, design, design.vehicle)
    _fit_computers(fighter, equipment, is_built=bool(design.vehicle))
    return fighter


def _layer(unit: Unit, what: str) -> dict[str, int]:
    """The points left by facing, of its `armor` or of the `metal` over that."""
    parts = ((part, *part.partition("-")) for part in unit.armor)
    return {facing or "all": unit.armor_left(part) for part, own, _, facing in parts if own == what}


def _fit_computers(fighter: Fighter, equipment: list[Equipment], *, is_built: bool) -> None:
    """Give the best computers to the strongest batteries, and to the seats that choose first."""
    best_first = sorted(equipment, key=lambda item: -item.to_hit)
    for_weapons = [item.to_hit for item in best_first if item.works_as == "weapon-computer"]
    for_seats = [item.to_hit for item in best_first if item.works_as != "weapon-computer"]
    batteries = sorted(fighter.weapons, key=lambda battery: -battery.power)
    for battery, bonus in zip(batteries, for_weapons, strict=False):
        battery.computer = bonus
    if not is_built:
        fighter.computer = max(for_seats, default=0)
    gunners = [person for person in reversed(fighter.crew) if not person.is_passenger]
    for person, bonus in zip(gunners if is_built else [], for_seats, strict=False):
        person.computer = bonus


def _fit_parts(fighter: Fighter, unit: Unit, design: Design, vehicle: Vehicle) -> None:
    """Give a built vehicle what its design's plain figures leave out (RW-60)."""
    parts, bodies = usual(), vehicle.with_sidecar()
    for person in fighter.crew[sum(body.drivers + body.gunners for body in bodies) :]:
        person.is_passenger = True
    each = zip(fighter.tires, tire_points(vehicle, parts), strict=False)
    fighter.tires = [full if whole else 0 for whole, full in each] or fighter.tires
    for number, wheel in enumerate(wheel for body in bodies for wheel in wheels(body, parts)):
        if (part := f"wheelguard-{wheel}") in unit.armor:
            type_, covers_on = parts.armor[design.layer(part)], 5 if is_lone(wheel) else 4
            fighter.wheelguards[number] = Wheelguard(part, unit.armor_left(part), type_, covers_on)
    are_fireproof = ["fireproof" in tire.options for body in bodies for tire in body.tires]
    fighter.fireproof_tires = any(are_fireproof) and all(are_fireproof)
    fighter.ramplate, fighter.spoiler = vehicle.ramplate, bool(vehicle.spoiler or vehicle.airdam)


def _batteries(
    state: State, items: Iterable[tuple[str, Item]], design: Design | None = None
) -> list[Battery]:
    linked: dict[tuple[str, str, str], list[tuple[str, Item]]] = {}
    for slot, item in items:
        weapon, mount = state.catalog.weapon(item.type), item.mount or "turret"
        if not weapon or weapon.lacks_figures:
            continue
        if design and design.kind == "trike" and mount in ("left", "right") and weapon.is_aimed:
            mount = "front"
        alone = slot if design and not is_linked(design, slot) else ""
        linked.setdefault((item.type, mount, alone), []).append((slot, item))
    return [_battery(state, type_, mount, group) for (type_, mount, _), group in linked.items()]


def _battery(state: State, type_: str, mount: str, group: list[tuple[str, Item]]) -> Battery:
    weapon = state.catalog.weapons.get(type_) or state.catalog.hand_weapons[type_]
    guns = [Gun(slot, max(weapon.dp - item.damage, 0), item.shots) for slot, item in group]
    battery = Battery(type_, weapon, mount, *weapon.dice, guns)
    battery.is_laser = is_laser(type_, weapon)
    battery.is_burst = _usual_type(type_).burst if weapon.burst is None else weapon.burst
    return battery


def is_laser(type_: str, weapon: Weapon) -> bool:
    return _usual_type(type_).laser if weapon.laser is None else weapon.laser


def _usual_type(type_: str) -> WeaponType:
    return usual().weapons.get(without_magazines(type_)[0], WeaponType())
