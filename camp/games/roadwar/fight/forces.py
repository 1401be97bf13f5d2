"""Turning an organization's units and people into pieces."""

from collections.abc import Iterable

from camp.games.roadwar.economy import purchases
from camp.games.roadwar.fight.facing import MPH
from camp.games.roadwar.fight.pieces import DEFENDERS, Battery, Fighter, Gun, Person
from camp.games.roadwar.forms.reports import body_armor_left
from camp.games.roadwar.model.battle import Force
from camp.games.roadwar.model.catalog import DRIVETRAIN_DP, TIRE_DP, TOP_SPEED, Weapon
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
    design = state.catalog.designs[unit.design]
    armor = {part.partition("-")[2] or "all": unit.armor_left(part) for part in unit.armor}
    flat = unit.damage.get("tires", 0)
    tire = design.tire_dp or TIRE_DP.get(unit.kind, 0)
    tires = design.tire_count if unit.kind in TIRE_DP else 0
    batteries = _batteries(state, unit.weapons.items())
    computers = [state.catalog.equipment[type_].to_hit for type_ in unit.equipment]
    return Fighter(
        ref,
        side,
        unit.kind,
        crew,
        [b for b in batteries if b.weapon.kind != "bomb" or unit.kind == "aircraft"],
        tactics,
        armor=armor,
        armor_at_start=dict(armor),
        drivetrain=design.drivetrain_dp or DRIVETRAIN_DP[unit.kind],
        tires=[0 if number < flat else tire for number in range(tires)],
        hc=design.hc or 0,
        acc=design.acc or 0,
        top_speed=0 if unit.is_static else (design.top_speed or TOP_SPEED[unit.kind]) * MPH,
        compact=design.compact,
        off_road=design.off_road,
        computer=max(computers, default=0),
    )


def _batteries(state: State, items: Iterable[tuple[str, Item]]) -> list[Battery]:
    linked: dict[tuple[str, str], list[tuple[str, Item]]] = {}
    for slot, item in items:
        linked.setdefault((item.type, item.mount or "turret"), []).append((slot, item))
    batteries = []
    for (type_, mount), group in linked.items():
        weapon = state.catalog.weapon(type_)
        if weapon and not weapon.lacks_figures:
            guns = [Gun(slot, max(weapon.dp - item.damage, 0), item.shots) for slot, item in group]
            batteries.append(Battery(type_, weapon, mount, *weapon.dice, guns))
    return batteries
