"""A bot's orders other than missions: ransoms, purchases, the shop, and duels."""

from collections import Counter
from typing import Any

from camp.contract import Stream
from camp.games.roadwar.bots import choices
from camp.games.roadwar.bots.styles import Style
from camp.games.roadwar.economy import jobs, shop
from camp.games.roadwar.missions import assignments, call_outs
from camp.games.roadwar.missions.assignments import is_armed
from camp.games.roadwar.model import prices
from camp.games.roadwar.model.plans import CallOut
from camp.games.roadwar.model.state import Character, Organization, State, Unit

RESERVE = 2000
"""Cash that is kept from purchases, for dropped weapons and pledges."""

_WORTH_A_RANSOM = 6000


def orders(state: State, org: Organization, style: Style, dice: Stream) -> dict[str, Any]:
    planner = _Planner(state, org, style)
    if state.period.is_market_day:
        planner.sell()
        planner.restore_command()
    planner.pay_ransoms()
    planner.shop()
    if state.period.is_market_day:
        planner.buy()
        planner.send_to_hospital()
    planner.orders["prisoners"] = {
        reference: {"ransom": style.ransom}
        for reference, prisoner in state.prisoners_of(org.id).items()
        if prisoner.ransom is None
    }
    planner.orders["call_outs"] = _call_out(state, org, planner.orders, dice)
    return planner.orders


class _Planner:
    """Builds up the orders, and keeps count of the cash that they leave."""

    def __init__(self, state: State, org: Organization, style: Style) -> None:
        self.state, self.org, self.style = state, org, style
        self.cash = org.cash
        self.orders: dict[str, Any] = {}
        self.free, self.units = org.free_people(), org.unwrecked()

    def _add(self, key: str, item: Any, cost: int = 0, *, keep: int = 0) -> bool:
        """Add an order under `key` if it can be paid for. Return whether it was."""
        if cost > 0 and cost + keep > self.cash:
            return False
        self.cash -= cost
        self.orders.setdefault(key, []).append(item)
        return True

    def sell(self) -> None:
        state, org = self.state, self.org
        for item in org.stores:
            if item.type not in org.units:
                self._add("sell", item.type, -prices.item_sale_price(state, item))
        # Units beyond what its people can crew are better turned into cash, the worst first.
        surplus = len(self.units) - len(self.free) - 1
        worst = sorted(self.units, key=lambda unit: (unit.status == "ok", unit.cost))
        sold = [unit for unit in worst if unit.status != "ok" and not org.assets["repair"]]
        vehicles = [unit for unit in worst if unit not in sold and not unit.is_static]
        sold += vehicles[: max(surplus - len(sold), 0)]
        for unit in sold + [wreck for wreck in org.wrecks() if not wreck.weapons]:
            self._add("sell", unit.id, -prices.unit_sale_price(state, unit))
        self.units = [unit for unit in self.units if unit not in sold]

    def restore_command(self) -> None:
        fighters = sum(is_armed(self.state, unit) and not unit.is_static for unit in self.units)
        if not self.org.assets["command"] and fighters and self.free:
            self._add("raise", "command", self.state.rules.raise_cost)

    def pay_ransoms(self) -> None:
        for who in self.org.characters.values():
            can_serve = who.hp >= self.state.rules.mission_hp
            if can_serve and who.ransom is not None and who.ransom <= _WORTH_A_RANSOM:
                self._add("pay_ransom", who.id, who.ransom)

    def shop(self) -> None:
        """Reload, repair and strip wrecks, while cash and hours last."""
        state, org = self.state, self.org
        hours = shop.hours(state, org)
        for unit in sorted(self.units, key=lambda unit: -unit.cost):
            if slots := jobs.empty_slots(state, unit):
                self._add("reload", unit.id, sum(jobs.reload(state, unit, s).cost for s in slots))
        for who in self.free:
            # The shop takes an id that both have for the unit's.
            if (costs := prices.gear_reload_costs(state, who)) and who.id not in org.units:
                self._add("reload", who.id, sum(costs))
        for unit in sorted(self.units, key=lambda unit: (unit.is_static, -unit.cost)):
            parts = _worth_mending(state, unit) if org.assets["repair"] else []
            parts += ["tires"] if "tires" in unit.damage else []
            work = [jobs.repair(state, unit, part, []) for part in parts]
            needed, cost = sum(job.hours(state) for job in work), sum(job.cost for job in work)
            order = {"unit": unit.id, "parts": parts}
            if work and needed <= hours and self._add("repair", order, cost):
                hours -= needed
        for wreck in org.wrecks():
            needed = len(wreck.weapons) * state.rules.easy_hours
            if org.assets["repair"] and wreck.weapons and needed <= hours:
                self.orders.setdefault("strip", {})[wreck.id] = list(wreck.weapons)
                hours -= needed

    def buy(self) -> None:
        state, org = self.state, self.org
        hands = len(self.free) + len(self.orders.get("pay_ransom", []))
        skills = {"driver": 0, "gunner": 0}
        each = state.rules.skill_points(skills)
        affordable = org.recruit_points // each if each else 2
        if recruits := min(affordable, 6) if org.assets["personnel"] else 0:
            self.orders["recruit"] = {"rookie": {"count": recruits, "skills": skills}}
        vehicles = sum(not unit.is_static for unit in self.units)
        needs_command = org.assets["command"] * 3 <= vehicles and not state.is_last_period
        if needs_command and "raise" not in self.orders:
            self._add("raise", "command", state.rules.raise_cost, keep=RESERVE)
        owned, bought = Counter(unit.design for unit in self.units), Counter[str]()
        wanted = Counter[str]()
        for design in choices.shopping_list(state, self.style):
            wanted[design] += 1
            price = state.catalog.price(state.catalog.designs[design], state.rules)
            has_crew = len(self.units) + bought.total() < hands + recruits
            if wanted[design] > owned[design] and has_crew and price + RESERVE <= self.cash:
                self.cash -= price
                bought[design] += 1
        self.orders["buy"] = {
            design: {"design": design, "count": count} for design, count in bought.items()
        }

    def send_to_hospital(self) -> None:
        rules, period = self.state.rules, self.state.period
        if period.week + rules.hospital_weeks > rules.weeks:
            return
        in_duels = [who for d in period.duels.values() for who in (d.call.by, d.call.against)]
        for who in self.free:
            if who.hp < min(rules.mission_hp, who.full_hp) and who.id not in in_duels:
                self._add("hospital", who.id, rules.hospital_cost, keep=RESERVE)


def _worth_mending(state: State, unit: Unit) -> list[str]:
    """The parts to repair, or none if the damage is too slight for a period in the shop."""
    weapons = [
        slot
        for slot, item in unit.weapons.items()
        if item.damage and not item.jury_rigged and state.catalog.weapons[item.type].for_sale
    ]
    armor = [part for part, points in unit.armor.items() if unit.damage.get(part, 0) * 3 > points]
    stopped = ["drivetrain"] if "drivetrain" in unit.damage else []
    disarmed = any(prices.is_destroyed(state, unit.weapons[slot]) for slot in weapons)
    return [*stopped, *weapons, *armor] if stopped or disarmed or armor else []


def _duel_strength(who: Character, vehicle: Unit | None) -> int:
    return (who.skills.get("gunner", -3) + 4) * (vehicle.cost if vehicle else 0)


def _best_vehicle(
    state: State, org: Organization, planned: dict[str, Any], taken: list[str]
) -> Unit | None:
    busy = [*taken, *planned.get("sell", []), *(work["unit"] for work in planned.get("repair", []))]
    free = [unit for unit in assignments.available_units(state, org) if unit.id not in busy]
    ready = [unit for unit in free if not unit.is_static and is_armed(state, unit)]
    return max(ready, key=lambda unit: unit.cost, default=None)


def _call_out(
    state: State, org: Organization, planned: dict[str, Any], dice: Stream
) -> list[dict[str, Any]]:
    """Send the best veteran against the leading rival, whom a refusal would cost prestige."""
    vehicle, rules = _best_vehicle(state, org, planned, []), state.rules
    unhurt = [who for who in org.characters.values() if who.hp == who.full_hp]
    fit = [who for who in unhurt if who.raids >= rules.call_out_raids]
    if not vehicle or not fit or state.is_last_period:
        return []
    by = max(fit, key=lambda who: _duel_strength(who, vehicle)).id
    for rival in sorted(state.rivals(org), key=lambda rival: -rival.prestige):
        calls = [
            CallOut(player=org.id, by=by, target=rival.id, against=c) for c in rival.characters
        ]
        if valid := [call for call in calls if not call_outs.broken_term(state, call)]:
            _, target = dice.pick(valid).fighters
            return [{"by": by, "target": target, "vehicle": vehicle.id, "pledge": rules.arena_cost}]
    return []


def answers(
    state: State, org: Organization, style: Style, planned: dict[str, Any]
) -> dict[str, Any]:
    replies: dict[str, Any] = {}
    for who, duel in call_outs.unanswered(state, org.id).items():
        call, rival = duel.call, state.organizations[duel.call.player]
        theirs = _duel_strength(rival.characters[call.by], rival.units.get(call.vehicle or ""))
        taken = [reply["vehicle"] for reply in replies.values() if reply["accept"]]
        vehicle = _best_vehicle(state, org, planned, taken)
        if vehicle and _duel_strength(org.characters[who], vehicle) * 120 >= theirs * style.caution:
            replies[who] = {"accept": True, "vehicle": vehicle.id}
        else:
            replies[who] = {"accept": False}
    return {"answers": replies}
