"""Bots in seats. A side's units are dealt round its seats, and a bot moves only its own share."""

from typing import Any

from camp.contract import Stream
from camp.games.hexwar import movement, support, tactics
from camp.games.hexwar.state import State

WEIGHTS = {"bold": tactics.BOLD, "wary": tactics.WARY}
CROWD = "crowd"
"""It also makes up an event's volunteers, goods and alliances, for trying out a scenario."""

_GOODS_AN_HOUR = 12
_HOURS_TO_WIN_AN_ALLY = 6


def next_move(state: State, player: str, style: str, dice: Stream) -> dict[str, Any] | None:
    side = state.seats[player].side
    team = state.players_of(side)
    if player not in team:
        return None
    if style == CROWD and state.rules.approval != "none" and (aid := _aid(state, player, dice)):
        return aid
    share = [unit.id for unit in state.on_map(side)][team.index(player) :: len(team)]
    for unit in movement.ready(state, side):
        weights = WEIGHTS.get(style, tactics.BOLD)
        if unit.id in share and (path := tactics.choose(state, unit, weights, dice)):
            return {"unit": unit.id, "to": path[-1].upper()}
    return None


def _aid(state: State, player: str, dice: Stream) -> dict[str, Any] | None:
    scenario, side = state.scenario, state.seats[player].side
    willing = [
        faction
        for faction in scenario.factions
        if faction not in state.allies and not state.shut_out_by(faction, side)
    ]
    won = list(state.allies.values()).count(side)
    if willing and won < state.hour // _HOURS_TO_WIN_AN_ALLY:
        return {"ally": dice.pick(willing)}
    if not (units := state.on_map(side)):
        return None
    if not support.service_of(state, player):
        return {"unit": dice.pick(units).id, "volunteer": 2 + dice.below(3)}
    if scenario.goods and state.tallies[player, "goods"] < _GOODS_AN_HOUR * (state.hour - 1):
        kind = dice.pick(list(scenario.goods))
        count = max(1, 2 * _GOODS_AN_HOUR // scenario.goods[kind])
        return {"unit": dice.pick(units).id, "donate": {kind: count}}
    return None
