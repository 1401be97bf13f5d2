"""The form for a period's orders, with the sections that the open window takes."""

from camp.contract import desk
from camp.games.roadwar.desk import club, market, missions, people, shop
from camp.games.roadwar.economy.shop import hours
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
        fields.append(club.table(state))
        sets |= missions.sets(state, org)
        slots = org.assets["command"] * state.rules.missions_per_command
        budgets.append(desk.budget("command", "Command", slots))
    if "repair" in keys:
        jobs = shop.fields(state, org)
        fields.append(desk.group(None, "Shop", jobs, fold="section", hint=_SHOP_HINT))
        budgets.append(desk.budget("hours", "Hours", hours(state, org)))
        if state.period.is_market_day:
            fields.append(desk.group(None, "Market", market.market_day(state, org), fold="section"))
            sets |= market.sets(state)
            budgets.append(desk.budget("points", "Points", org.recruit_points))
        fields.append(desk.group(None, "People", people.care(state, org), fold="section"))
        fields += [people.challenges(state, org), club.deals(state, org)]
        fields.append(club.designs(state, can_buy=state.period.is_market_day))
        sets |= club.design_sets(state)
        budgets += [
            desk.budget(
                f"stores:{type_}", f"{state.catalog.part_name(type_)} in stores", n, quiet=True
            )
            for type_, n in market.stores(org).items()
        ]
    return desk.whole(fields, budgets, sets=sets, empty={"pass": True})
