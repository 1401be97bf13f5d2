"""The shop's jobs: how hard each is, what its parts cost, and how it leaves the unit (RW-14)."""

from msgspec import Struct
from msgspec.structs import replace

from camp.games.roadwar.model import prices
from camp.games.roadwar.model.state import Item, State, Unit, clone


class Job(Struct, frozen=True):
    name: str
    part: str
    difficulty: str
    cost: int
    after: Unit
    times: int = 1
    """Replacing a part is two jobs: taking out and putting in."""
    stored: tuple[Item, ...] = ()
    taken: tuple[Item, ...] = ()

    def hours(self, state: State) -> int:
        return state.rules.hours(self.difficulty) * self.times


def damaged_parts(unit: Unit) -> list[str]:
    """What can be mended, with what gets the unit running first."""
    weapons = [slot for slot, item in unit.weapons.items() if item.damage and not item.jury_rigged]
    running = [part for part in ("drivetrain", "tires") if part in unit.damage]
    return [*running, *weapons, *(part for part in unit.damage if part not in running)]


def parts_to_repair(state: State, unit: Unit) -> list[str]:
    """The damaged parts, and jury-rigged weapons that are destroyed again and can be replaced."""
    rigged = [slot for slot in destroyed_weapons(state, unit) if unit.weapons[slot].jury_rigged]
    return damaged_parts(unit) + rigged


def destroyed_weapons(state: State, unit: Unit) -> list[str]:
    return [slot for slot, item in unit.weapons.items() if prices.is_destroyed(state, item)]


def empty_slots(state: State, unit: Unit) -> list[str]:
    return [
        slot
        for slot, item in unit.weapons.items()
        if prices.spent_shots(state.catalog.weapons[item.type], item)
        and not prices.is_destroyed(state, item)
    ]


def repair(state: State, unit: Unit, part: str, stores: list[Item]) -> Job:
    after = clone(unit)
    if item := unit.weapons.get(part):
        if prices.is_destroyed(state, item):
            return replace(fit(state, unit, part, item.type, None, stores), name="replace")
        weapon = state.catalog.weapons[item.type]
        after.weapons[part] = replace(item, damage=0)
        return Job("mend", part, weapon.mend, prices.mend_cost(state, weapon, item.damage), after)
    del after.damage[part]
    if after.status == "immobile" and not {"tires", "drivetrain"} & after.damage.keys():
        after.status = "ok"
    cost = prices.body_cost(state, unit, part)
    if part == "tires":
        return Job("change", part, "trivial", cost, after, times=unit.damage[part])
    name, difficulty = ("mend", "hard") if part == "drivetrain" else ("patch", "medium")
    return Job(name, part, difficulty, cost, after)


def reload(state: State, unit: Unit, slot: str) -> Job:
    item, after = unit.weapons[slot], clone(unit)
    weapon = state.catalog.weapons[item.type]
    after.weapons[slot] = replace(item, shots=weapon.load)
    return Job("reload", slot, "trivial", prices.reload_cost(weapon, item), after)


def jury_rig(state: State, unit: Unit, slot: str) -> Job:
    item, after = unit.weapons[slot], clone(unit)
    weapon = state.catalog.weapons[item.type]
    after.weapons[slot] = replace(item, damage=weapon.dp - 1, jury_rigged=True)
    return Job("jury-rig", slot, weapon.jury_rig, 0, after)


def strip(state: State, unit: Unit, part: str) -> Job:
    """Take out a weapon, by its slot, or a piece of equipment."""
    after = clone(unit)
    if part in unit.weapons:
        item, difficulty = replace(after.weapons.pop(part), mount=None), "easy"
    else:
        after.equipment.remove(part)
        item, difficulty = Item(part), "medium"
    after.cost = max(after.cost - state.catalog.part(item.type).price, 0)
    stored = () if prices.is_destroyed(state, item) else (item,)
    return Job("strip", part, difficulty, 0, after, stored=stored)


def fit(
    state: State, unit: Unit, slot: str, type_: str, mount: str | None, stores: list[Item]
) -> Job:
    old = unit.weapons.get(slot)
    out = strip(state, unit, slot) if old else None
    after, price = clone(unit), state.catalog.part(type_).price
    mount = "turret" if unit.is_static else mount or (old.mount if old else "front")
    stored = prices.best_stored(state, stores, type_)
    after.weapons[slot] = replace(stored or prices.new_item(state, type_), mount=mount)
    after.cost = (out.after.cost if out else unit.cost) + price
    job = Job("fit", slot, "easy", 0 if stored else price, after, taken=(stored,) if stored else ())
    return replace(job, times=2, stored=out.stored) if out else job


def add(state: State, unit: Unit, type_: str, stores: list[Item]) -> Job:
    after, price = clone(unit), state.catalog.part(type_).price
    after.equipment.append(type_)
    after.cost += price
    stored = prices.best_stored(state, stores, type_)
    return Job(
        "fit", type_, "medium", 0 if stored else price, after, taken=(stored,) if stored else ()
    )


def rearmor(state: State, unit: Unit, part: str, points: int) -> Job:
    after = clone(unit)
    old, new = (prices.armor_cost(state, unit, part, n) for n in (unit.armor[part], points))
    after.armor[part] = points
    after.damage.pop(part, None)
    after.cost = max(after.cost + new - old, 0)
    return Job("fit", part, "medium", new, after, times=2 if unit.armor[part] else 1)
