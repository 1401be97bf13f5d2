"""What parts cost to mend, and what things are worth (RW-12, RW-14)."""

from camp.games.roadwar.construction.figures import (
    RAMPLATE_COST,
    armor_point,
    rounded,
    wheelguard_point,
)
from camp.games.roadwar.construction.parts import usual
from camp.games.roadwar.model.catalog import Weapon
from camp.games.roadwar.model.state import Character, Item, State, Unit


def new_item(state: State, type_: str, mount: str | None = None) -> Item:
    weapon = state.catalog.weapon(type_)
    return Item(type_, shots=weapon.load if weapon else None, mount=mount)


def is_destroyed(state: State, item: Item) -> bool:
    return 0 < state.catalog.part(item.type).dp <= item.damage


def spent_shots(weapon: Weapon, item: Item) -> int:
    return 0 if item.shots is None else max((weapon.load or 0) - item.shots, 0)


def reload_cost(weapon: Weapon, item: Item) -> int:
    return spent_shots(weapon, item) * (weapon.cost if weapon.one_use else weapon.shot_cost)


def gear_reload_costs(state: State, who: Character) -> list[int]:
    """The cost of reloading each hand weapon that has been fired."""
    return [
        reload_cost(weapon, item)
        for item in who.gear
        if (weapon := state.catalog.weapon(item.type)) and spent_shots(weapon, item)
    ]


def mend_cost(state: State, weapon: Weapon, lost: int) -> int:
    rules = state.rules
    percent = max(rules.mend_percent_per_dp * lost - rules.mend_percent_off, 0)
    return -(-weapon.cost * percent * rules.mend_thirds // 300)


def armor_cost(state: State, unit: Unit, part: str, points: int) -> int:
    """What these points of one part of a unit's armor cost."""
    design, rules = state.catalog.designs[unit.design], state.rules
    if not design.vehicle:
        usual_cost = rules.static_armor_cost if unit.is_static else rules.armor_cost
        return design.armor_price(
            part, points, usual_cost if design.armor_cost is None else design.armor_cost
        )
    body, (what, _, where) = design.vehicle.body_with(part), part.partition("-")
    if what == "wheelguard" and where in body.wheelguards:
        return rounded(points * wheelguard_point(where, body, usual()).cost)
    point = armor_point(design.layer(part), body, usual()).cost
    return rounded(
        points * point * (RAMPLATE_COST + 1 if body.ramplate and where == "front" else 1)
    )


def body_cost(state: State, unit: Unit, part: str) -> int:
    """The cost of the parts to mend an armor facing, the tires or the drivetrain."""
    design, lost = state.catalog.designs[unit.design], unit.damage[part]
    if part == "tires":
        return lost * (state.rules.tire_cost if design.tire_cost is None else design.tire_cost)
    if part == "drivetrain" and design.vehicle and design.vehicle.plant:
        return int(usual().plants[design.vehicle.plant].cost)
    if part == "drivetrain":
        return -(-state.catalog.price(design, state.rules) * state.rules.drivetrain_percent // 100)
    return armor_cost(state, unit, part, lost)


def lost_value(state: State, item: Item) -> int:
    """How much less than new an item is worth."""
    part = state.catalog.part(item.type)
    if item.jury_rigged or is_destroyed(state, item):
        return part.price
    if not isinstance(part, Weapon):
        return part.price if item.damage else 0  # body armor cannot be mended
    return min(mend_cost(state, part, item.damage) + reload_cost(part, item), part.price)


def item_sale_price(state: State, item: Item) -> int:
    worth = state.catalog.part(item.type).price - lost_value(state, item)
    return worth * state.rules.resale_percent // 100


def unit_sale_price(state: State, unit: Unit) -> int:
    if unit.status == "destroyed":
        return 0
    return max(unit.cost - cost_to_mend(state, unit), 0) * state.rules.resale_percent // 100


def cost_to_mend(state: State, unit: Unit) -> int:
    """The cost of the parts and shots that would make a unit as new."""
    body = sum(body_cost(state, unit, part) for part in unit.damage)
    return body + sum(lost_value(state, item) for item in unit.weapons.values())


def best_stored(state: State, stores: list[Item], type_: str) -> Item | None:
    stored = [item for item in stores if item.type == type_]
    return min(stored, key=lambda item: lost_value(state, item), default=None)
