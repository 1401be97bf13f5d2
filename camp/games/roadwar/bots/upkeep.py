"""A bot's housekeeping: ransoms, purchases, the shop, and duels."""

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
    books = _Books(state, org, style)
    if state.period.is_market_day:
        books.sell()
        books.restore_command()
    books.pay_ransoms()
    books.shop()
    if state.period.is_market_day:
        books.buy()
        books.send_to_hospital()
    books.orders["prisoners"] = {
        reference: {"ransom": style.ransom}
        for reference, prisoner in state.prisoners_of(org.id).items()
        if prisoner.ransom is None
    }
    books.orders["call_outs"] = _call_out(state, org, books.orders, dice)
    return books.orders


class _Books:
    def __init__(self, state: State, org: Organization, style: Style) -> None:
        self.state, self.org, self.style = state, org, style
        self.cash = org.cash
        self.orders: dict[str, Any] = {}
        self.free = [who for who in org.characters.values() if who.status == "free"]
        self.units = [unit for unit in org.units.values() if unit.status != "destroyed"]

    def _add(self, key: str, item: Any, cost: int = 0, *, keep: int = 0) -> bool:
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
        sold += [unit for unit in worst if unit not in sold and not unit.is_static][
            : max(surplus - len(sold), 0)
        ]
        bare = [
            unit for unit in org.units.values() if unit.status == "destroyed" and not unit.weapons
        ]
        for unit in [*sold, *bare]:
            self._add("sell", unit.id, -prices.unit_sale_price(state, unit))
        self.units = [unit for unit in self.units if unit not in sold]

    def restore_command(self) -> None:
        fighters = sum(is_armed(self.state, unit) and not unit.is_static for unit in self.units)
        if not self.org.assets["command"] and fighters and self.free:
            self._add("raise", "command", self.state.rules.raise_cost)

    def pay_ransoms(self) -> None:
        for who in self.org.characters.values():
            if (
                who.ransom is not None
                and who.ransom <= _WORTH_A_RANSOM
                and who.hp >= self.state.rules.mission_hp
            ):
                self._add("pay_ransom", who.id, who.ransom)

    def shop(self) -> None:
        """The shop skips what it cannot afford, so this only has to keep count."""
        state, org = self.state, self.org
        hours = shop.hours(state, org)
        for unit in sorted(self.units, key=lambda unit: -unit.cost):
            if slots := jobs.empty_slots(state, unit):
                self._add(
                    "reload", unit.id, sum(jobs.reload(state, unit, slot).cost for slot in slots)
                )
        for who in self.free:
            spent = [
                prices.reload_cost(weapon, item)
                for item in who.gear
                if (weapon := state.catalog.weapon(item.type)) and prices.spent_shots(weapon, item)
            ]
            # The shop takes an id that both have for the unit's.
            if spent and who.id not in org.units:
                self._add("reload", who.id, sum(spent))
        for unit in sorted(self.units, key=lambda unit: (unit.is_static, -unit.cost)):
            parts = _worth_mending(state, unit) if org.assets["repair"] else []
            parts += ["tires"] * ("tires" in unit.damage)
            work = [jobs.repair(state, unit, part, []) for part in parts]
            needed = sum(state.rules.hours(job.difficulty) * job.times for job in work)
            cost = sum(job.cost for job in work)
            if (
                work
                and needed <= hours
                and self._add("repair", {"unit": unit.id, "parts": parts}, cost)
            ):
                hours -= needed
        self.orders["strip"] = {}
        for wreck in org.units.values() if org.assets["repair"] else ():
            needed = len(wreck.weapons) * state.rules.easy_hours
            if wreck.status == "destroyed" and wreck.weapons and needed <= hours:
                self.orders["strip"][wreck.id] = list(wreck.weapons)
                hours -= needed

    def buy(self) -> None:
        state, org = self.state, self.org
        hands = len(self.free) + len(self.orders.get("pay_ransom", []))
        skills = {"driver": 0, "gunner": 0}
        each = choices.points_for(state, skills)
        affordable = org.recruit_points // each if each else 2
        if recruits := min(affordable, 6) if org.assets["personnel"] else 0:
            self.orders["recruit"] = {"rookie": {"count": recruits, "skills": skills}}
        vehicles = sum(not unit.is_static for unit in self.units)
        if (
            org.assets["command"] * 3 <= vehicles
            and not state.is_last_period
            and "raise" not in self.orders
        ):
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
        state = self.state
        in_duels = [
            who for duel in state.period.duels.values() for who in (duel.call.by, duel.call.against)
        ]
        for who in self.free:
            worth_it = state.period.week + state.rules.hospital_weeks <= state.rules.weeks
            if (
                who.hp < min(state.rules.mission_hp, who.full_hp)
                and worth_it
                and who.id not in in_duels
            ):
                self._add("hospital", who.id, state.rules.hospital_cost, keep=RESERVE)


def _worth_mending(state: State, unit: Unit) -> list[str]:
    """Scratches are not worth a period in the shop."""
    weapons = [
        slot
        for slot, item in unit.weapons.items()
        if item.damage and not item.jury_rigged and state.catalog.weapons[item.type].for_sale
    ]
    armor = [part for part, points in unit.armor.items() if unit.damage.get(part, 0) * 3 > points]
    stopped = ["drivetrain"] * ("drivetrain" in unit.damage)
    disarmed = any(prices.is_destroyed(state, unit.weapons[slot]) for slot in weapons)
    return [*stopped, *weapons, *armor] if stopped or disarmed or armor else []


def _prowess(who: Character, vehicle: Unit | None) -> int:
    return (who.skills.get("gunner", -3) + 4) * (vehicle.cost if vehicle else 0)


def _best_vehicle(
    state: State, org: Organization, planned: dict[str, Any], taken: list[str]
) -> Unit | None:
    busy = [*taken, *planned.get("sell", []), *(work["unit"] for work in planned.get("repair", []))]
    ready = [
        unit
        for unit in org.units.values()
        if not unit.is_static
        and is_armed(state, unit)
        and unit.id not in busy
        and not assignments.unit_bar(state, org, unit)
    ]
    return max(ready, key=lambda unit: unit.cost, default=None)


def _call_out(
    state: State, org: Organization, planned: dict[str, Any], dice: Stream
) -> list[dict[str, Any]]:
    """A refusal costs the other side prestige, so a veteran with a good car has little to lose."""
    vehicle = _best_vehicle(state, org, planned, [])
    if not vehicle or state.is_last_period:
        return []
    fit = [
        who
        for who in org.characters.values()
        if who.hp == who.full_hp and who.raids >= state.rules.call_out_raids
    ]
    rivals = sorted(
        (rival for rival in state.active() if rival is not org), key=lambda rival: -rival.prestige
    )
    for who in sorted(fit, key=lambda who: -_prowess(who, vehicle))[:1]:
        for rival in rivals:
            calls = [
                CallOut(player=org.id, by=who.id, target=rival.id, against=other)
                for other in rival.characters
            ]
            if valid := [call for call in calls if not call_outs.broken_term(state, call)]:
                target = f"{rival.id}/{dice.pick(valid).against}"
                return [
                    {
                        "by": who.id,
                        "target": target,
                        "vehicle": vehicle.id,
                        "pledge": state.rules.arena_cost,
                    }
                ]
    return []


def answers(
    state: State, org: Organization, style: Style, planned: dict[str, Any]
) -> dict[str, Any]:
    replies: dict[str, Any] = {}
    for who, duel in call_outs.unanswered(state, org.id).items():
        rival = state.organizations[duel.call.player]
        theirs = _prowess(rival.characters[duel.call.by], rival.units.get(duel.call.vehicle or ""))
        taken = [reply["vehicle"] for reply in replies.values() if reply["accept"]]
        vehicle = _best_vehicle(state, org, planned, taken)
        if vehicle and _prowess(org.characters[who], vehicle) * 120 >= theirs * style.caution:
            replies[who] = {"accept": True, "vehicle": vehicle.id}
        else:
            replies[who] = {"accept": False}
    return {"answers": replies}
