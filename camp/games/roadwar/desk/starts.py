"""Ready orders that the desk offers to start from."""

from collections import Counter
from typing import Any

import msgspec
from msgspec.structs import replace

from camp.contract import counted, desk, listed, titled
from camp.games.roadwar.bots import founding
from camp.games.roadwar.bots.styles import STYLES
from camp.games.roadwar.drafting import samples
from camp.games.roadwar.economy import jobs
from camp.games.roadwar.missions import assignments
from camp.games.roadwar.model.plans import Defence, Party, Patrol, Plan
from camp.games.roadwar.model.state import Organization, State
from camp.games.roadwar.turns import player_orders


def forces(state: State, player: str) -> list[desk.Data]:
    """The force that each style of bot would found, for the player to name."""
    starts = []
    for style in STYLES.values():
        orders = founding.found(state, player, style)
        del orders["name"]
        units = Counter[str]()
        for unit in orders["units"].values():
            units[state.catalog.design_name(unit["design"])] += unit.get("count", 1)
        people = sum(group.get("count", 1) for group in orders["characters"].values())
        garage = [f"{count} {name}" for name, count in units.items()]
        note = f"{listed([*garage, counted(people, 'person', 'people')])}."
        starts.append({"label": titled(style.kind), "note": note, "orders": orders})
    return starts


def missions(state: State, org: Organization) -> list[desk.Data]:
    """Last period's missions, and a post for whatever has none."""
    defend, scouts = assignments.last_defence(state, org), assignments.last_scouts(state, org)
    carried, able = Plan(defend=defend, scouts=scouts), assignments.still_able(state, org)
    starts = []
    if org.last_plan != Plan():
        assets = {(o.id, asset) for o in state.targets(org) for asset, n in o.assets.items() if n}
        allowed = state.missions_allowed(org)
        raids = [raid for raid in able.raids if (raid.target, raid.asset) in assets][:allowed]
        again = replace(carried, raids=raids, patrols=able.patrols[: allowed - len(raids)])
        note = "The same raids, patrols and guards, as far as they can still go."
        starts.append(
            {"label": "As last period", "note": note, "orders": _orders(state, org, again)}
        )
    idle = samples.idle(state, org, carried, [], [])
    guarded = Plan(
        defend=defend | {asset: Defence(units=crews) for asset, crews in idle.defend.items()},
        patrols=[Patrol(units=idle.patrol)] if idle.patrol else [],
        scouts=Party(units=idle.scouts) if idle.scouts else scouts,
    )
    if guarded != carried:
        note = "Guards and scouts at their posts, with a few vehicles left free for a raid."
        starts.append(
            {"label": "A sound defence", "note": note, "orders": _orders(state, org, guarded)}
        )
    return starts


def _orders(state: State, org: Organization, plan: Plan) -> dict[str, Any]:
    """A plan as orders, which also reload whatever has fired, while the cash lasts."""
    orders: dict[str, Any] = msgspec.to_builtins(plan)
    if "reload" not in player_orders.keys_now(state):
        return orders
    cash, reloads = org.cash - plan.dropped, []
    for unit in assignments.available_units(state, org):
        slots = jobs.empty_slots(state, unit)
        cost = sum(jobs.reload(state, unit, slot).cost for slot in slots)
        if slots and cost <= cash:
            reloads.append({"unit": unit.id, "parts": slots})
            cash -= cost
    return orders | {"reload": reloads}
