"""Bots, which are for trying a league out (LG-19)."""

from typing import Any

from camp.contract import Owed, Stream
from camp.games.league import stakes
from camp.games.league.forms import Founding, Orders
from camp.games.league.state import State
from camp.games.league.swiss import shuffled

STYLES = ("steady",)
UNRELIABLE = "unreliable"
"""It is often away, and often sends nothing."""


def file_for(state: State, owed: Owed, style: str, dice: Stream) -> dict[str, Any] | None:
    player = owed.players[0]
    if owed.form is Founding:
        return {"roster": _roster(state)} if state.club.counters or state.cap else {"pass": True}
    if owed.form is not Orders:
        return None  # a stand-in for a quiet player cannot know how their battle went
    if style == UNRELIABLE and (mood := dice.d6()) < 4:
        return {"away": True} if mood == 1 else None
    orders: dict[str, Any] = {}
    if targets := shuffled(stakes.targets(state, player), dice):
        orders["attack"] = targets[: state.rules.choices]
    roster, tables = list(state.forces[player].roster), list(state.club.tables)
    if roster and tables and state.turn > 1:
        orders["change"] = {dice.pick(roster): {"roll": dice.pick(tables)}}
    return orders or {"pass": True}


def _roster(state: State) -> dict[str, Any]:
    money = state.club.money
    limits = [state.cap, state.club.resources[money].start if money else None]
    most = min((limit for limit in limits if limit is not None), default=400)
    return {id_: {"cost": most // 4} for id_ in ("leader", "second", "recruit")}
