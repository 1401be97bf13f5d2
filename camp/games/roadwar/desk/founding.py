"""The form that founds an organization. Points are counted in skill points, and shown as OP."""

from camp.contract import COLOURS, counted, desk, dollars, titled
from camp.games.roadwar.desk import designs, market
from camp.games.roadwar.economy.founding import catch_up
from camp.games.roadwar.model.state import State
from camp.games.roadwar.model.words import ASSETS


def form(state: State) -> desk.Data:
    rules = state.rules
    per_op, least = rules.skill_points_per_op, rules.min_starting_asset
    uses = {"points": rules.op_per_asset_level * per_op}
    shown = {"fold": "section", "open": True}
    colours = {"": "Any"} | {name: titled(name) for name in COLOURS}
    about = [
        desk.text("name", "Name", needed=True),
        desk.text("kind", "What it is, such as a trucking company"),
        desk.text("about", "Its story", long=True),
        desk.choice("colour", "Its colour", colours, ""),
    ]
    gains = {"supply": {"cash": -catch_up(state)}}
    assets = [
        desk.number(a, titled(a), least, start=least, needed=True, uses=uses | gains.get(a, {}))
        for a in ASSETS
    ]
    asset_hint = f"{rules.op_per_asset_level} OP a level."
    people_hint = f"1 OP is {counted(per_op, 'skill point')}."
    cash_hint = f"Each OP that you leave unspent is {dollars(rules.cash_per_op)} of cash."
    fields = [
        desk.group(None, "Your organization", about, **shown),
        desk.group("assets", "Assets", assets, hint=asset_hint, **shown),
        market.people(state, "characters", "People", hint=people_hint, **shown),
        market.units(state, "units", "Garage", hint=cash_hint, **shown),
        designs.form(state, can_buy=True),
    ]
    fed = {"by": "points", "gives": rules.cash_per_op, "per": per_op}
    budgets = [
        desk.budget("points", "OP", rules.founding_points * per_op, scale=per_op),
        desk.budget("cash", "Cash", 0, sign="$", fed=fed),
    ]
    return desk.whole(fields, budgets, sets=market.sets(state) | designs.sets(state))
