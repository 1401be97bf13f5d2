"""The file that a bot sends, whichever is owed."""

import copy
from typing import Any

from camp.contract import Owed, Stream, nowhere, play
from camp.games.roadwar.bots import founding, missions, random_bot, upkeep
from camp.games.roadwar.bots.styles import RANDOM, STYLES
from camp.games.roadwar.forms.orders import Bookings, Founding, Orders
from camp.games.roadwar.model.state import State
from camp.games.roadwar.turns import player_orders


def file_for(state: State, owed: Owed, style: str, dice: Stream) -> dict[str, Any] | None:
    player = owed.players[0]
    if owed.is_shared:
        return None
    if owed.form is Bookings:
        return {"pass": True}
    chosen = STYLES.get(style) or random_bot.style(state, dice)
    if owed.form is Founding:
        return founding.found(state, player, chosen)
    keys = player_orders.keys_now(state)
    orders: dict[str, Any] = {}
    if "repair" in keys:
        orders |= upkeep.orders(state, state.organizations[player], chosen, dice)
    if "answers" in keys:
        orders |= upkeep.answers(state, state.organizations[player], chosen, orders)
    if "raids" in keys:
        # Missions are planned for what the organization will have once the rest is done.
        after, so_far = copy.deepcopy(state), Orders.model_validate(orders)
        play(after, player_orders.carry_out(after, player, so_far, nowhere()))
        org = after.organizations[player]
        if style == RANDOM:
            orders |= random_bot.missions(after, org, dice)
        else:
            orders |= missions.missions(after, org, chosen, dice, min(org.cash, upkeep.RESERVE))
    orders = {key: value for key, value in orders.items() if value} or {"pass": True}
    if "table" in keys and state.rules.battles == "either":
        orders["table"] = False
    return orders
