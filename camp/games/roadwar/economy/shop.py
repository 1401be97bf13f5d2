"""The shop (RW-13 to RW-16): jobs are done in the order given, while hours and cash last."""

from collections.abc import Collection, Iterator

from msgspec.structs import replace

from camp.contract import Event, Place, counted, dollars, quoted, suggest
from camp.games.roadwar import events
from camp.games.roadwar.economy import jobs, purchases
from camp.games.roadwar.economy.jobs import Job
from camp.games.roadwar.forms.lookup import own_character, own_unit
from camp.games.roadwar.forms.orders import Fitting, Orders, Refit, Work
from camp.games.roadwar.model import prices
from camp.games.roadwar.model.short_forms import part_meant
from camp.games.roadwar.model.state import Organization, State, Unit
from camp.games.roadwar.model.words import part_named


def hours(state: State, org: Organization) -> int:
    return org.assets["repair"] * state.rules.shop_hours


def why_skipped(skip: events.JobSkipped) -> str:
    if skip.short_of == "hours":
        return f"it takes {counted(skip.needed, 'hour')}, and the shop has {skip.left} left"
    if skip.short_of == "cash":
        return f"it costs {dollars(skip.needed)}, and {dollars(skip.left)} is left"
    return "at Repair 0 the shop can only reload and change tires"


class Shop:
    """One organization's shop for one period, which counts down its hours as it works."""

    def __init__(self, state: State, org: Organization, reserved: int) -> None:
        """`reserved` is the cash that the same orders need for dropped weapons and pledges."""
        self.state, self.org, self.reserved = state, org, reserved
        self.hours = hours(state, org)

    def work(self, orders: Orders, at: Place) -> Iterator[Event]:
        for unit, parts in orders.strip.items():
            if self._can_work_on(unit, at["strip"][unit], wrecks=True):
                yield from self._strip(unit, parts, at["strip"][unit])
        for unit, refit in orders.refit.items():
            if self._can_work_on(unit, at["refit"][unit]):
                yield from self._refit(unit, refit, at["refit"][unit])
        for unit, slots in orders.jury_rig.items():
            if self._can_work_on(unit, at["jury_rig"][unit]):
                yield from self._jury_rig(unit, slots, at["jury_rig"][unit])
        for index, work in enumerate(orders.repair):
            yield from self._repair(work, at["repair"][index])
        for index, work in enumerate(orders.reload):
            yield from self._reload_either(work, at["reload"][index])

    def _strip(self, unit: str, parts: list[str], at: Place) -> Iterator[Event]:
        for index, part in enumerate(parts or self._strippable(unit)):
            if self._has(unit, part, self._strippable(unit), at[index]):
                yield from self._do(jobs.strip(self.state, self.org.units[unit], part), at[index])

    def _strippable(self, unit: str) -> list[str]:
        return [*self.org.units[unit].weapons, *self.org.units[unit].equipment]

    def _refit(self, unit: str, refit: Refit, at: Place) -> Iterator[Event]:
        state, units = self.state, self.org.units
        if refit.remove:
            yield from self._strip(unit, refit.remove, at["remove"])
        # What frees room goes before what needs it.
        wanted = [(part, self._in_full(fitting)) for part, fitting in refit.parts.items()]
        in_order = sorted(wanted, key=lambda pair: self._growth(units[unit], *pair))
        for part, fitting in in_order:
            spot = at["parts"][part]
            is_armor = part == "armor" or part.startswith("armor-") or part in units[unit].armor
            plan = self._armor_job if is_armor else self._weapon_job
            job = plan(units[unit], part, fitting, spot)
            if job and purchases.is_within_limits(state, units[unit], job.after, spot):
                yield from self._do(job, spot)
        for index, type_ in enumerate(part_meant(word, state.catalog) for word in refit.add):
            spot, fitted = at["add"][index], units[unit].equipment
            if purchases.can_fit(state, fitted, type_, spot) and self._can_get(type_, spot):
                job = jobs.add(state, units[unit], type_, self.org.stores)
                if purchases.is_within_limits(state, units[unit], job.after, spot):
                    yield from self._do(job, spot)

    def _in_full(self, fitting: Fitting) -> Fitting:
        type_ = fitting.type and part_meant(fitting.type, self.state.catalog)
        return fitting.model_copy(update={"type": type_})

    def _is_built(self, unit: Unit) -> bool:
        """Whether the construction rules limit its refits, in place of its spare room (RW-59)."""
        return self.state.catalog.designs[unit.design].vehicle is not None

    def _growth(self, unit: Unit, part: str, fitting: Fitting) -> int:
        """How many more spaces, or points of armor, the unit would be using."""
        if fitting.type not in self.state.catalog.weapons:
            return (fitting.points or 0) - unit.armor.get(part, 0)
        weapons, old = self.state.catalog.weapons, unit.weapons.get(part)
        return weapons[fitting.type].spaces - (weapons[old.type].spaces if old else 0)

    def _armor_job(self, unit: Unit, part: str, fitting: Fitting, at: Place) -> Job | None:
        if fitting.points is None:
            at.error(f"this needs the new number of points, such as '{part}: 30'", "RW-14")
        elif self._has(unit.id, part, unit.armor, at):
            total = sum(unit.armor.values()) + self._growth(unit, part, fitting)
            if total <= unit.armor_limit or self._is_built(unit):
                return jobs.rearmor(self.state, unit, part, fitting.points)
            most = unit.armor_limit
            at.error(f"this makes {total} armor in all, and {unit.id} can carry {most}", "RW-14")
        return None

    def _weapon_job(self, unit: Unit, slot: str, fitting: Fitting, at: Place) -> Job | None:
        weapons = self.state.catalog.weapons
        free = unit.spaces - sum(weapons[item.type].spaces for item in unit.weapons.values())
        mounts = [m.mount for m in self.state.catalog.designs[unit.design].weapons.values()]
        if slot in ("tires", "drivetrain", "shots"):
            at.error(f"'{slot}' cannot be refitted; to mend it, use 'repair'", "RW-14")
        elif fitting.type not in weapons:
            at.unknown("weapon", fitting.type or str(fitting.points or ""), weapons, "RW-14")
        elif (growth := self._growth(unit, slot, fitting)) > free and not self._is_built(unit):
            needed = weapons[fitting.type].spaces
            at.error(
                f"{fitting.type} needs {counted(needed, 'space')}, and there would be "
                f"{free + needed - growth} free in {unit.id}; remove a weapon first",
                "RW-14",
            )
        elif fitting.mount == "turret" and "turret" not in mounts and not unit.is_static:
            at["mount"].error(f"{unit.id} has no turret; choose a facing, such as front", "RW-14")
        elif self._can_get(fitting.type, at):
            return jobs.fit(self.state, unit, slot, fitting.type, fitting.mount, self.org.stores)
        return None

    def _jury_rig(self, unit: str, slots: list[str], at: Place) -> Iterator[Event]:
        units = self.org.units
        broken = jobs.destroyed_weapons(self.state, units[unit])
        for index, slot in enumerate(dict.fromkeys(slots or broken)):
            spot = at[index]
            if slot in broken:
                yield from self._do(jobs.jury_rig(self.state, units[unit], slot), spot)
            elif self._has(unit, slot, units[unit].weapons, spot):
                spot.error(f"only a destroyed weapon is jury-rigged, and {slot} is not", "RW-14")

    def _repair(self, work: Work, at: Place) -> Iterator[Event]:
        if not (unit := self._unit(work.unit, at)):
            return
        every = dict.fromkeys([*unit.armor, *unit.weapons, *unit.damage, "tires", "drivetrain"])
        in_need = jobs.parts_to_repair(self.state, unit)
        parts = self._parts_to_do(work, every, in_need, "nothing that can be mended", at)
        if parts and "tires" not in parts and not self._is_open(at):
            return
        for part in parts:
            job = jobs.repair(self.state, self.org.units[unit.id], part, self.org.stores)
            new = unit.weapons[part].type if job.name == "replace" and not job.taken else None
            if new and not self.state.catalog.part(new).for_sale:
                at.warn(f"skipped: replace {part} of {unit.id}: {new} is not for sale", "RW-12")
            else:
                yield from self._do(job, at)

    def _reload_either(self, work: Work, at: Place) -> Iterator[Event]:
        """Reload a unit or a character. An id that both have means whichever has fired."""
        who, unit = self.org.characters.get(work.unit), self.org.units.get(work.unit)
        has_fired = who and who.status == "free" and prices.gear_reload_costs(self.state, who)
        if who and (not unit or (has_fired and not work.parts)):
            yield from self._reload_gear(work.unit, at)
            if not unit or unit.status == "destroyed" or not jobs.empty_slots(self.state, unit):
                return
        yield from self._reload(work, at)

    def _reload(self, work: Work, at: Place) -> Iterator[Event]:
        if unit := self._unit(work.unit, at):
            empty = jobs.empty_slots(self.state, unit)
            for slot in self._parts_to_do(work, unit.weapons, empty, "nothing to reload", at):
                yield from self._do(jobs.reload(self.state, self.org.units[unit.id], slot), at)

    def _reload_gear(self, who: str, at: Place) -> Iterator[Event]:
        if not (character := own_character(self.org, who, at)):
            return
        for index, item in enumerate(character.gear):
            weapon = self.state.catalog.weapon(item.type)
            if not weapon or not prices.spent_shots(weapon, item):
                continue
            cost = prices.reload_cost(weapon, item)
            if cost > self._cash:
                yield self._skip("reload", item.type, who, ("cash", cost, self._cash), at)
                continue
            gear = list(character.gear)
            gear[index] = replace(item, shots=weapon.load)
            yield events.GearChanged(
                player=self.org.id,
                character=who,
                how="reloaded",
                item=item.type,
                gear=gear,
                cash=-cost,
            )

    def _parts_to_do(
        self, work: Work, every: Collection[str], in_need: list[str], nothing_to_do: str, at: Place
    ) -> list[str]:
        if not work.parts and not in_need:
            at.warn(f"{work.unit} has {nothing_to_do}", "RW-13")
        chosen = []
        for index, part in enumerate(map(part_named, work.parts)):
            if part in in_need:
                chosen.append(part)
            elif self._has(work.unit, part, every, at["parts"][index]):
                at["parts"][index].warn(f"{part} of {work.unit} has {nothing_to_do}", "RW-13")
        return list(dict.fromkeys(chosen)) if work.parts else in_need

    @property
    def _cash(self) -> int:
        return max(self.org.cash - self.reserved, 0)

    def _do(self, job: Job, at: Place) -> Iterator[Event]:
        needed = job.hours(self.state)
        trivial = job.difficulty == "trivial"
        if not trivial and not self.org.assets["repair"]:
            lack = ("repair", 1, 0)
        elif needed > self.hours:
            lack = ("hours", needed, self.hours)
        elif job.cost > self._cash:
            lack = ("cash", job.cost, self._cash)
        else:
            self.hours -= needed
            yield events.JobDone(
                player=self.org.id,
                job=job.name,
                part=job.part,
                hours=needed,
                downtime=not trivial,
                unit=job.after,
                cash=-job.cost,
                stored=list(job.stored),
                taken=list(job.taken),
            )
            return
        yield self._skip(job.name, job.part, job.after.id, lack, at)

    def _skip(
        self, job: str, part: str, subject: str, lack: tuple[str, int, int], at: Place
    ) -> Event:
        short_of, needed, left = lack
        skip = events.JobSkipped(
            rule={"hours": "RW-13", "cash": "RW-12", "repair": "RW-16"}[short_of],
            player=self.org.id,
            job=job,
            part=part,
            subject=subject,
            short_of=short_of,
            needed=needed,
            left=left,
        )
        at.warn(f"skipped: {job} {part} of {subject}: {why_skipped(skip)}", skip.rule)
        return skip

    def _unit(self, unit: str, at: Place, *, wrecks: bool = False) -> Unit | None:
        found = own_unit(self.org, unit, at)
        if found and found.status == "destroyed" and not wrecks:
            at.error(f"{unit} is a wreck, and never serves again; it can only be stripped", "RW-42")
            return None
        return found

    def _can_work_on(self, unit: str, at: Place, *, wrecks: bool = False) -> bool:
        return self._unit(unit, at, wrecks=wrecks) is not None and self._is_open(at)

    def _is_open(self, at: Place) -> bool:
        if not self.org.assets["repair"]:
            at.error("at Repair 0 the shop can only reload and change tires; remove this", "RW-16")
        return bool(self.org.assets["repair"])

    def _can_get(self, type_: str, at: Place) -> bool:
        stored = any(item.type == type_ for item in self.org.stores)
        return stored or purchases.is_on_sale(self.state, type_, at)

    def _has(self, unit: str, part: str, parts: Collection[str], at: Place) -> bool:
        if part not in parts:
            at.error(f"{unit} has no part {quoted(part)}{suggest(part, parts)}", "RW-13")
        return part in parts
