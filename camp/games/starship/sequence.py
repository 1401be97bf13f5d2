"""The order of play: set-up, and then one window to a round."""

from collections.abc import Iterator, Mapping
from typing import Any

from camp.contract import Dice, Event, Sent
from camp.games.starship import fleets, rounds, table
from camp.games.starship.events import BattleEnded, RoundOpened
from camp.games.starship.orders import Orders, read_orders, standing_orders
from camp.games.starship.state import State


def senders(state: State) -> list[str]:
    """Those who owe a file: at set-up all who have not retired, and then those who can act."""
    if state.at_table:
        return []
    serving = [player for player in state.fleets if player not in state.retired]
    if not state.turn:
        return serving
    return [
        player
        for player in serving
        if any(ship.turrets or not ship.lacks_to_jump for ship in state.present(player))
    ]


def check(state: State, sent: Sent[Any]) -> Iterator[Event]:
    match sent.form:
        case fleets.FleetFile():
            yield fleets.found(state, sent.player, sent.form, sent.at)
        case Orders():
            yield read_orders(state, sent.player, sent.form, sent.at)
        case table.Report():
            yield from table.report(state, sent.player, sent.form, sent.at, None)


def resolve(state: State, files: Mapping[str, Sent[Any]], dice: Dice) -> Iterator[Event]:
    by_player = {sent.player: sent for sent in files.values()}
    given = [(player, by_player.get(player)) for player in senders(state)]
    if not state.turn:
        for player, sent in given:
            if sent:
                yield fleets.found(state, player, sent.form, sent.at)
            else:
                yield fleets.found_by_default(state, player)
        yield from rounds.end_if_decided(state)
        return
    orders = [
        read_orders(state, player, sent.form, sent.at) if sent else standing_orders(state, player)
        for player, sent in given
    ]
    yield from rounds.fight(state, orders, dice)


def open_next(state: State, dice: Dice) -> Iterator[Event]:
    """Begin the next round, or end the battle. A change of `rounds` in the last one counts."""
    if state.is_over:
        return
    if state.turn >= state.rules.rounds:
        yield BattleEnded(sides=rounds.ahead_on_tons(state), how="round-limit")
    else:
        yield RoundOpened(round=state.turn + 1, at_table=state.rules.battles == "table")
