"""A bot's orders other than missions and duels: ransoms, the shop and the market."""

from collections import Counter
from typing import Any

from camp.games.roadwar.bots import choices
from camp.games.roadwar.bots.styles import Style
from camp.games.roadwar.economy import jobs, shop
from camp.games.roadwar.forms.lookup import new_ids
from camp.games.roadwar.model import prices
from camp.games.roadwar.model.state import Character, Organization, State, Unit
from camp.games.roadwar.model.words import DRIVING_SKILL
from camp.games.roadwar.people.names import next_names

_RESERVE = 6000  # kept on a market day, for the week's ammunition, repairs and ransoms
_WORTH_A_RANSOM = 12000
_SPARE_VEHICLES = 2  # for the drivers of those that are in the shop
_MOST_RECRUITS = 6


def orders(state: State, org: Organization, style: Style) -> dict[str, Any]:
    planner = _Planner(state, org, style)
    if state.period.is_market_day:
        planner.sell()
        planner.restore_command()
    planner.reload()
    planner.pay_ransoms()
    planner.shop()
    if state.period.is_market_day:
        planner.recruit()
        planner.send_to_hospital()
        planner.replace_body_armor()
        planner.buy(spare=0)
    if state.period.is_market_day and style.is_hard:
        planner.raise_assets()
        planner.buy(spare=1)
        planner.buy_luxuries()
    planner.orders["prisoners"] = {
        reference: {"ransom": style.ransom}
        for reference, prisoner in state.prisoners_of(org.id).items()
        if prisoner.ransom is None
    }
    return planner.orders


class _Planner:
    """Builds up the orders, and keeps count of the cash, people and units that they leave."""

    def __init__(self, state: State, org: Organization, style: Style) -> None:
        self.state, self.org, self.style = state, org, style
        self.cash = org.cash
        self.orders: dict[str, Any] = {}
        self.free, self.units = org.free_people(), org.unwrecked()
        self.skills = [who.skills for who in self.free if who.hp >= state.rules.mission_hp]
        """Of each who will be able to serve."""
        self.bought = Counter[str]()

    def _pay(self, cost: int, keep: int = 0) -> bool:
        affordable = cost <= 0 or cost + keep <= self.cash
        self.cash -= cost if affordable else 0
        return affordable

    def _add(self, key: str, item: Any, cost: int = 0, *, keep: int = 0) -> bool:
        """Add an order under `key` if it can be paid for. Return whether it was."""
        if paid := self._pay(cost, keep):
            self.orders.setdefault(key, []).append(item)
        return paid

    def _role(self, design_id: str) -> str:
        design = self.state.catalog.designs[design_id]
        return "static" if design.is_static else "fighter" if design.weapons else "scout"

    def _uncrewed(self) -> Counter[str]:
        """For each role, how many more units there are than people for them."""
        units = Counter(map(self._role, [*(u.design for u in self.units), *self.bought.elements()]))
        units.subtract(map(_role_of, self.skills))
        return units

    def sell(self) -> None:
        state, org = self.state, self.org
        for item in org.stores:
            if item.type not in org.units:
                self._add("sell", item.type, -prices.item_sale_price(state, item))
        # Vehicles far beyond what its people can crew are better turned into cash, the worst first.
        worst = sorted(self.units, key=lambda unit: (unit.status == "ok", unit.cost))
        sold = [unit for unit in worst if unit.status != "ok" and not org.assets["repair"]]
        fighters = [u for u in worst if u not in sold and self._role(u.design) == "fighter"]
        sold += fighters[: max(self._uncrewed()["fighter"] - 2 * _SPARE_VEHICLES - len(sold), 0)]
        for unit in sold + [wreck for wreck in org.wrecks() if not wreck.weapons]:
            self._add("sell", unit.id, -prices.unit_sale_price(state, unit))
        self.units = [unit for unit in self.units if unit not in sold]

    def restore_command(self) -> None:
        if not self.org.assets["command"] and "fighter" in map(_role_of, self.skills):
            self._add("raise", "command", self.state.rules.raise_cost)

    def reload(self) -> None:
        state = self.state
        for unit in sorted(self.units, key=lambda unit: -unit.cost):
            if slots := jobs.empty_slots(state, unit):
                self._add("reload", unit.id, sum(jobs.reload(state, unit, s).cost for s in slots))
        for who in self.free:
            # The shop takes an id that both have for the unit's.
            if (costs := prices.gear_reload_costs(state, who)) and who.id not in self.org.units:
                self._add("reload", who.id, sum(costs))

    def pay_ransoms(self) -> None:
        for who in self.org.characters.values():
            is_worth_it = (
                who.hp >= self.state.rules.mission_hp and (who.ransom or 0) <= _WORTH_A_RANSOM
            )
            if (
                who.ransom is not None
                and is_worth_it
                and self._add("pay_ransom", who.id, who.ransom)
            ):
                self.skills.append(who.skills)

    def shop(self) -> None:
        """Repair, refit what is in the shop anyway, and strip wrecks, while cash and hours last."""
        state, org = self.state, self.org
        hours, mended = shop.hours(state, org), []
        for unit in sorted(self.units, key=lambda u: (u.is_static, u.status != "ok", -u.cost)):
            # A vehicle that is worked on misses the period, and after the last there is no other.
            parts = _worth_mending(state, unit) if hours and not state.is_last_period else []
            parts += ["tires"] if "tires" in unit.damage else []
            work = [jobs.repair(state, unit, part, []) for part in parts]
            needed, cost = sum(job.hours(state) for job in work), sum(job.cost for job in work)
            order = {"unit": unit.id, "parts": parts}
            if work and needed <= hours and self._add("repair", order, cost):
                hours -= needed
                mended += [unit] if needed else []
        for unit in mended:
            extras = choices.computer_for(state, self.style, unit)
            has_time = state.rules.medium_hours <= hours
            if extras and has_time and self._pay(choices.price(state, extras), _RESERVE):
                self.orders.setdefault("refit", {})[unit.id] = {"add": extras}
                hours -= state.rules.medium_hours
        for wreck in org.wrecks():
            needed = len(wreck.weapons) * state.rules.easy_hours
            if org.assets["repair"] and wreck.weapons and needed <= hours:
                self.orders.setdefault("strip", {})[wreck.id] = list(wreck.weapons)
                hours -= needed

    def recruit(self) -> None:
        """Hire a gunner for each empty static, and drivers with the rest of the points."""
        state, org = self.state, self.org
        points, recruits = org.recruit_points, self.orders.setdefault("recruit", {})
        for name in next_names(state, org.id, _MOST_RECRUITS if org.assets["personnel"] else 0):
            job = "gunner" if self._uncrewed()["static"] > 0 else "driver"
            skills = {job: 0, "gunner": 0}
            points -= state.rules.skill_points(skills)
            if points < 0:
                return
            gear = choices.body_armor(state, self.style, skills)
            gear = gear if self._pay(choices.price(state, gear)) else []
            (id_,) = new_ids(job, 1, [*org.characters, *recruits])
            recruits[id_] = choices.person(name, skills, gear)
            self.skills.append(skills)

    def send_to_hospital(self) -> None:
        rules, period = self.state.rules, self.state.period
        if period.week + rules.hospital_weeks > rules.weeks:
            return
        in_duels = [who for d in period.duels.values() for who in (d.call.by, d.call.against)]
        for who in self.free:
            if who.hp < min(rules.mission_hp, who.full_hp) and who.id not in in_duels:
                self._add("hospital", who.id, rules.hospital_cost, keep=_RESERVE)

    def replace_body_armor(self) -> None:
        state = self.state
        for who in self.free:
            suit = choices.body_armor(state, self.style, who.skills)
            is_needed = suit and not _has_sound_armor(state, who)
            if is_needed and self._pay(choices.price(state, suit), _RESERVE):
                self.orders.setdefault("equip", {})[who.id] = suit

    def buy(self, spare: int) -> None:
        """Buy a unit for whoever has none, and `spare` more vehicles that can fight."""
        owned = Counter(unit.design for unit in self.units) + self.bought
        for design in choices.shopping_list(self.state, self.style) * 2:
            owned[design] -= 1
            role = self._role(design)
            if owned[design] < 0 and self._uncrewed()[role] < (spare if role == "fighter" else 0):
                self._buy(design)

    def buy_luxuries(self) -> None:
        if design := choices.nearest_on_sale(self.state, self.style.luxury):
            for _ in range(_SPARE_VEHICLES):
                self._buy(design)

    def _buy(self, design: str) -> None:
        catalog = self.state.catalog
        if catalog.price(catalog.designs[design], self.state.rules) > self.cash:
            return  # before the slow work of seeing whether a computer fits
        order, cost = choices.purchase(self.state, self.style, design)
        if self._pay(cost, _RESERVE):
            self.bought[design] += 1
            self.orders.setdefault("buy", {})[design] = order | {"count": self.bought[design]}

    def raise_assets(self) -> None:
        """Raise Command for idle drivers, and what else is lost or will repay its price."""
        rules, assets = self.state.rules, self.org.assets
        paydays = rules.weeks - self.state.period.week
        drivers = sum(_role_of(skills) == "fighter" for skills in self.skills)
        repays = paydays * rules.supply_income > rules.raise_cost * 5 // 4
        is_wanted = {
            "command": drivers >= 2 * (self.state.missions_allowed(self.org) + 1),
            "supply": "supply" in self.style.assets and repays,
            "repair": not assets["repair"] and paydays > 0,
            "personnel": assets["personnel"] < 2 and paydays > 1,
        }
        for asset in is_wanted:
            if is_wanted[asset] and asset not in self.orders.get("raise", []):
                self._add("raise", asset, rules.raise_cost, keep=_RESERVE)


def _role_of(skills: dict[str, int]) -> str:
    """The kind of unit that somebody with these skills is for."""
    if "gunner" not in skills:
        return "scout"
    return "fighter" if skills.keys() & DRIVING_SKILL.values() else "static"


def _has_sound_armor(state: State, who: Character) -> bool:
    suits = [item for item in who.gear if state.catalog.is_armor(item.type)]
    return any(2 * suit.damage < state.catalog.part(suit.type).dp for suit in suits)


def _worth_mending(state: State, unit: Unit) -> list[str]:
    """The parts to repair, or none if the damage is too slight for a period in the shop."""
    weapons = [
        slot
        for slot, item in unit.weapons.items()
        if item.damage and not item.jury_rigged and state.catalog.weapons[item.type].for_sale
    ]
    armor = [part for part, points in unit.armor.items() if unit.damage.get(part, 0) * 2 > points]
    stopped = ["drivetrain"] if "drivetrain" in unit.damage else []
    disarmed = any(prices.is_destroyed(state, unit.weapons[slot]) for slot in weapons)
    # A thin top or underbody is soon half gone, and is not worth a period by itself.
    is_open = any(not part.endswith(("top", "under")) for part in armor)
    return [*stopped, *weapons, *armor] if stopped or disarmed or is_open else []
