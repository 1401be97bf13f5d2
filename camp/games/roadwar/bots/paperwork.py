"""The file that a bot sends, whichever is owed."""

import copy
from typing import Any

from camp.contract import Owed, Stream, nowhere, play
from camp.games.roadwar import admin
from camp.games.roadwar.bots import founder, haphazard, quartermaster, strategist
from camp.games.roadwar.bots.styles import RANDOM, STYLES
from camp.games.roadwar.orders import Bookings, Founding, Orders
from camp.games.roadwar.state import State


def file_for(state: State, owed: Owed, name: str, dice: Stream) -> dict[str, Any] | None:
    player = owed.players[0]
    if owed.is_shared:
        return None
    if owed.form is Bookings:
        return {"pass": True}
    style = STYLES.get(name) or haphazard.style(state, dice)
    if owed.form is Founding:
        return founder.found(state, player, style)
    keys = admin.keys_now(state)
    orders: dict[str, Any] = {}
    if "repair" in keys:
        orders |= quartermaster.orders(state, state.organizations[player], style, dice)
    if "answers" in keys:
        orders |= quartermaster.answers(state, state.organizations[player], style, orders)
    if "raids" in keys:
        # Missions are planned for what the organization will have once the rest is done.
        after = copy.deepcopy(state)
        play(after, admin.carry_out(after, player, Orders.model_validate(orders), nowhere()))
        org = after.organizations[player]
        if name == RANDOM:
            orders |= haphazard.missions(after, org, dice)
        else:
            orders |= strategist.missions(
                after, org, style, dice, min(org.cash, quartermaster.RESERVE)
            )
    orders = {key: value for key, value in orders.items() if value} or {"pass": True}
    return orders | (
        {"table": False} if "table" in keys and state.rules.battles == "either" else {}
    )
