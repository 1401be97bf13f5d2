"""The form for a period's orders, with the sections that the open window takes."""

from collections.abc import Sequence

from camp.contract import Event, desk
from camp.games.roadwar.desk import designs, market, missions, people, shop, starts
from camp.games.roadwar.economy.shop import hours
from camp.games.roadwar.events import JobDone
from camp.games.roadwar.model.plans import Plan
from camp.games.roadwar.model.state import Organization, State
from camp.games.roadwar.turns import player_orders

_SHOP_HINT = "Only reloading and new tires leave a unit free for a mission this period."


def form(state: State, org: Organization) -> desk.Data:
    keys = player_orders.keys_now(state)
    fields: list[desk.Data] = []
    sets: dict[str, list[desk.Data]] = {}
    budgets = [desk.budget("cash", "Cash", org.cash, sign="$")]
    if "answers" in keys:
        fields.append(people.answers(state, org))
    if "intercepts" in keys:
        fields.append(missions.intercepts(state, org))
    if "raids" in keys:
        fields += missions.fields(state, org)
        fields.append(missions.table(state))
        sets |= missions.sets(state, org)
        budgets.append(desk.budget("command", "Command", state.missions_allowed(org)))
    if "repair" in keys:
        jobs = shop.fields(state, org)
        fields.append(desk.group(None, "Shop", jobs, fold="section", hint=_SHOP_HINT, rule="RW-15"))
        sets |= shop.sets(state, org)
        budgets.append(desk.budget("hours", "Hours", hours(state, org)))
        if state.period.is_market_day:
            fields.append(desk.group(None, "Market", market.market_day(state, org), fold="section"))
            sets |= market.sets(state)
            budgets.append(desk.budget("points", "Points", org.recruit_points))
        else:
            fields.append(market.closed(state))
        fields.append(desk.group(None, "People", people.fields(state, org), fold="section"))
        fields += [people.challenges(state, org), market.deals(state, org)]
        fields.append(designs.form(state, can_buy=state.period.is_market_day))
        sets |= designs.sets(state)
        for type_, count in market.stores(org).items():
            label = f"{state.catalog.part_name(type_)} in stores"
            budgets.append(desk.budget(f"stores:{type_}", label, count, quiet=True))
    give_up = desk.choice("surrender", "Your war", {False: "Fight on", True: "Surrender"}, False)
    warning = {"hint": "If you surrender, you are out for good.", "rule": "RW-3"}
    fields.append(desk.group(None, "Give up", [give_up], fold="section", **warning))
    has_missions = "raids" in keys
    return desk.whole(
        fields,
        budgets,
        sets=sets,
        empty={"pass": True},
        starts=starts.missions(state, org) if has_missions else [],
        odds=has_missions,
        guessed=["patrols", "defend", "scouts"],
    )


def after(state: State, org: Organization, events: Sequence[Event]) -> desk.Data:
    """What is left once the orders are carried out, and who and what can then take a mission."""
    keys, plan = player_orders.keys_now(state), state.period.plans.get(org.id, Plan())
    worked = sum(event.hours for event in events if isinstance(event, JobDone))
    sets = missions.sets(state, org) if "raids" in keys else {}
    return {
        "sets": sets | (shop.sets(state, org) if "repair" in keys else {}),
        "left": {
            "cash": org.cash,
            "command": state.missions_allowed(org) - len(plan.raids) - len(plan.patrols),
            "hours": hours(state, org) - worked,
            "points": org.recruit_points,
        },
    }
