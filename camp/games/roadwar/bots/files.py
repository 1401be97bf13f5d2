"""The file that a bot sends, whichever is owed."""

import copy
from collections.abc import Callable
from typing import Any

from camp.contract import Owed, Stream, nowhere, play
from camp.games.roadwar.bots import duels, founding, missions, random_bot, styles, upkeep
from camp.games.roadwar.bots.styles import RANDOM, Style
from camp.games.roadwar.forms.orders import Bookings, Founding, Orders
from camp.games.roadwar.model.state import Organization, State
from camp.games.roadwar.turns import player_orders

Missions = Callable[[State, Organization, Style, Stream], dict[str, Any]]


def file_for(state: State, owed: Owed, style: str, dice: Stream) -> dict[str, Any] | None:
    if owed.is_shared:
        return None
    if style == RANDOM:
        return written(state, owed, random_bot.style(state, dice), random_bot.missions, dice)
    chosen = styles.chosen(style, state.organizations.get(owed.players[0]), dice)
    return written(state, owed, chosen, missions.missions, dice)


def written(state: State, owed: Owed, style: Style, plan: Missions, dice: Stream) -> dict[str, Any]:
    """The file of a bot that keeps house in this style, and chooses its missions by `plan`."""
    player = owed.players[0]
    if owed.form is Bookings:
        return {"pass": True}
    if owed.form is Founding:
        return founding.found(state, player, style)
    keys, org = player_orders.keys_now(state), state.organizations[player]
    orders: dict[str, Any] = {}
    if "repair" in keys:
        orders |= upkeep.orders(state, org, style)
        orders["call_outs"] = duels.call_outs(state, org, orders, dice)
    if "answers" in keys:
        orders["answers"] = duels.answers(state, org, style, orders)
    if "raids" in keys:
        # Missions are planned for what the organization will have once the rest is done.
        after, so_far = copy.deepcopy(state), Orders.model_validate(orders)
        play(after, player_orders.carry_out(after, player, so_far, nowhere()))
        orders |= plan(after, after.organizations[player], style, dice)
    orders = {key: value for key, value in orders.items() if value} or {"pass": True}
    if "table" in keys and state.rules.battles == "either":
        orders["table"] = False
    return orders
