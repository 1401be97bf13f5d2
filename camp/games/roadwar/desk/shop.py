"""The shop's jobs, each with the hours and the cash that it would take.

A unit is claimed as `unit:` by whatever keeps it from a mission, and as `owned:` by whatever
needs it to be neither sold nor stripped.
"""

from collections.abc import Iterable
from itertools import count

from camp.contract import counted, desk, dollars, titled
from camp.games.roadwar.desk import market
from camp.games.roadwar.desk.designs import MOUNTS
from camp.games.roadwar.economy import jobs
from camp.games.roadwar.economy.jobs import Job
from camp.games.roadwar.model import prices
from camp.games.roadwar.model.state import Organization, State, Unit
from camp.games.roadwar.narration import descriptions


def fields(state: State, org: Organization) -> list[desk.Data]:
    shop = _Shop(state, org)
    units = org.unwrecked()
    reloads = [*filter(None, map(shop.reload, units)), *_hand_weapons(state, org)]
    by_unit = [
        ("jury_rig", "Jury-rig", "Jury-rig a unit's weapons", map(shop.jury_rig, units)),
        ("strip", "Strip", "Strip a unit", map(shop.strip, org.units.values())),
    ]
    return [
        desk.rows("repair", "Repair", "Repair a unit", [*filter(None, map(shop.repair, units))]),
        desk.rows("reload", "Reload", "Reload", reloads),
        desk.rows("refit", "Refit", "Fit out a unit", "refits", keyed=True),
        *(
            desk.rows(key, label, add, [*filter(None, options)], keyed=True)
            for key, label, add, options in by_unit
        ),
    ]


def sets(state: State, org: Organization) -> dict[str, list[desk.Data]]:
    shop, weapons = _Shop(state, org), state.catalog.weapons
    return {
        "refits": [shop.refit(unit) for unit in org.unwrecked()] if org.assets["repair"] else [],
        "refit-weapons": [market.priced(state, type_) for type_ in weapons if shop.has(type_)],
    }


class _Shop:
    def __init__(self, state: State, org: Organization) -> None:
        self.state, self.org = state, org

    def repair(self, unit: Unit) -> desk.Data:
        damaged = jobs.parts_to_repair(self.state, unit)
        work = [jobs.repair(self.state, unit, part, self.org.stores) for part in damaged]
        parts = self._options(
            job for job in work if job.name != "replace" or self.has(unit.weapons[job.part].type)
        )
        return self._listed(unit, parts)

    def reload(self, unit: Unit) -> desk.Data:
        slots = jobs.empty_slots(self.state, unit)
        work = [jobs.reload(self.state, unit, slot) for slot in slots]
        return self._listed(unit, self._options(work))

    def jury_rig(self, unit: Unit) -> desk.Data:
        slots = jobs.destroyed_weapons(self.state, unit)
        work = [
            jobs.jury_rig(self.state, unit, s) for s in slots if not unit.weapons[s].jury_rigged
        ]
        then = desk.rows(
            None, None, "Choose a weapon", self._options(work), needed=True, or_all=True
        )
        return then and desk.option(unit.id, unit.label, then=then)

    def refit(self, unit: Unit) -> desk.Data:
        catalog = self.state.catalog
        types = filter(self.has, market.fittings(self.state, unit.equipment))
        parts = [
            part | {"kind": catalog.kind(part["id"])}
            for part in self._options(jobs.add(self.state, unit, t, self.org.stores) for t in types)
        ]
        names = dict.fromkeys([*unit.weapons, *unit.equipment])
        removable = [desk.option(name, titled(descriptions.part(name))) for name in names]
        # Only the engine can say whether a weapon or more armor will fit.
        changes = {"keyed": True, "needs_engine": True}
        fields = [
            desk.rows("add", None, "Add equipment", parts, needed=True, or_all=True),
            desk.rows("parts", None, "Change a weapon or armor", _changes(unit), **changes),
            desk.rows("remove", None, "Take something out", removable, needs_engine=True),
        ]
        return desk.option(unit.id, unit.label, then=desk.group(None, None, fields))

    def strip(self, unit: Unit) -> desk.Data:
        names = dict.fromkeys([*unit.weapons, *unit.equipment])
        work = [jobs.strip(self.state, unit, name) for name in names]
        parts: list[desk.Data] = [part | {"claims": {}} for part in self._options(work)]
        then = desk.rows(None, None, "Choose a part", parts, needed=True, or_all=True)
        claims = market.giving_up(unit.id)
        note = "a wreck" if unit.status == "destroyed" else None
        return then and desk.option(unit.id, unit.label, note=note, then=then, claims=claims)

    def has(self, type_: str) -> bool:
        return self.state.catalog.part(type_).for_sale or type_ in market.stores(self.org)

    def _listed(self, unit: Unit, parts: list[desk.Data]) -> desk.Data:
        start = desk.chosen(part["id"] for part in parts)
        rows = desk.rows("parts", None, "Add a job", parts, needed=True, or_all=True, start=start)
        then = desk.group(None, None, [rows])
        return then and desk.option(unit.id, unit.label, value={"unit": unit.id}, then=then)

    def _options(self, work: Iterable[Job]) -> list[desk.Data]:
        options = []
        for job in work:
            unit, is_trivial = job.after.id, job.difficulty == "trivial"
            if not is_trivial and not self.org.assets["repair"]:
                continue
            hours = job.hours(self.state)
            claims = {f"owned:{unit}": "shop"}
            if not is_trivial:
                claims |= {f"unit:{unit}": "shop", f"part:{unit}/{job.part}": ""}
            taken = {f"stores:{item.type}": 1 for item in job.taken}
            cost = "from stores" if taken else dollars(job.cost)
            label = f"{job.name.capitalize()} {descriptions.part(job.part)}"
            note = f"{cost} · {counted(hours, 'hour')}"
            uses = {"cash": job.cost, "hours": hours, **taken}
            options.append(desk.option(job.part, label, note=note, uses=uses, claims=claims))
        return options


def _changes(unit: Unit) -> list[desk.Data]:
    """A new weapon, another in place of each that it has, and new armor for each facing."""
    mounts = {"": "As it is"} | {mount: titled(mount) for mount in MOUNTS}
    mount = {} if unit.is_static else desk.choice("mount", "Mount", mounts, "")
    weapon = desk.group(None, None, [desk.pick("type", "Weapon", "refit-weapons"), mount])
    spare = next(f"weapon-{n}" for n in count(1) if f"weapon-{n}" not in unit.weapons)
    options = [desk.option(spare, "A new weapon", value={}, then=weapon)]
    for slot in unit.weapons:
        options.append(
            desk.option(slot, f"Replace {descriptions.part(slot)}", value={}, then=weapon)
        )
    for facing, now in unit.armor.items():
        points = desk.group(None, None, [desk.number("points", "Points", start=now, needed=True)])
        options.append(
            desk.option(facing, f"New {descriptions.part(facing)}", value={}, then=points)
        )
    return options


def _hand_weapons(state: State, org: Organization) -> list[desk.Data]:
    options = []
    for who in org.free_people():
        if (costs := prices.gear_reload_costs(state, who)) and who.id not in org.units:
            note = f"hand weapons · {dollars(sum(costs))}"
            options.append(desk.option(who.id, who.label, note=note, uses={"cash": sum(costs)}))
    return options
