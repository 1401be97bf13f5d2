"""The form that founds an organization. Points are counted in skill points, and shown as OP."""

from collections.abc import Sequence

from camp.contract import COLOURS, Event, counted, desk, dollars, titled
from camp.games.roadwar.desk import designs, explanations, market, starts
from camp.games.roadwar.economy.founding import catch_up
from camp.games.roadwar.events import Founded
from camp.games.roadwar.model.state import Organization, State
from camp.games.roadwar.model.words import ASSETS


def form(state: State, player: str) -> desk.Data:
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
        desk.text("emblem", "Its emblem: a letter or two, or an emoji", needs_engine=True),
    ]
    gains = {"supply": {"cash": -catch_up(state)}}
    assets = [
        desk.number(a, titled(a), least, start=least, needed=True, uses=uses | gains.get(a, {}))
        | explanations.asset(state, a)
        for a in ASSETS
    ]
    asset_hint = (
        f"You have {rules.founding_points} organization points (OP) for everything. Assets are "
        f"what rivals raid, and each level costs {rules.op_per_asset_level} OP."
    )
    people_hint = f"Every unit needs a crew. 1 OP buys {counted(per_op, 'skill point')}."
    cash_hint = (
        f"Each OP that you leave unspent is {dollars(rules.cash_per_op)} of cash. "
        "Vehicles can raid, patrol and guard. Statics, the cupolas and turrets, only guard."
    )
    fields = [
        desk.group(None, "Your organization", about, **shown),
        desk.group("assets", "Assets", assets, hint=asset_hint, rule="RW-4", **shown),
        market.people(
            state, player, "characters", "People", hint=people_hint, rule="RW-5", **shown
        ),
        market.units(state, "units", "Garage", hint=cash_hint, **shown),
        designs.form(state, can_buy=True),
    ]
    fed = {"by": "points", "gives": rules.cash_per_op, "per": per_op}
    budgets = [
        desk.budget("points", "OP", rules.founding_points * per_op, scale=per_op),
        desk.budget("cash", "Cash", 0, sign="$", fed=fed),
    ]
    sets = market.sets(state) | designs.sets(state)
    return desk.whole(fields, budgets, sets=sets, starts=starts.forces(state, player), odds=False)


def after(state: State, org: Organization, events: Sequence[Event]) -> desk.Data:
    rules, founded = state.rules, next(event for event in events if isinstance(event, Founded))
    points = (rules.founding_points - founded.asset_op) * rules.skill_points_per_op
    return {"left": {"points": points - founded.skill_points, "cash": org.cash}}
