"""The order of play: set-up, and then one window to a round."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from camp.contract import Dice, Event, Owed, Sent, Window
from camp.games.starship import fleets, rounds, table
from camp.games.starship.events import BattleEnded, RoundOpened
from camp.games.starship.orders import Orders, read_orders, standing_orders
from camp.games.starship.state import Battle

_PATH = re.compile(r"turns/t([0-9]{2})/(?:orders/([^/]+)|moves/([^/]+)|rolls)\.yaml")


def window(battle: Battle) -> Window | None:
    if battle.winners is not None:
        return None
    if battle.at_table:
        return Window(battle.turn, "table", moves=table.Report, tempo="table")
    if not battle.round:
        owed = tuple(
            Owed(f"organizations/{player}.yaml", (player,), fleets.FleetFile, "fleet")
            for player in battle.fleets
            if player not in battle.retired
        )
        return Window(battle.turn, "founding", owed, secret=True)
    owed = tuple(
        Owed(f"turns/{battle.turn}/orders/{player}.yaml", (player,), Orders, "orders")
        for player in rounds.commanders(battle)
    )
    return Window(battle.turn, "orders", owed, secret=True)


def could_owe(battle: Battle, path: str) -> bool:
    match = _PATH.fullmatch(path)
    if not match or not battle.round < int(match[1]) <= battle.rules.rounds:
        return False
    if battle.rules.battles == "table":
        return any((match[3] or "").startswith(f"{player}-") for player in battle.fleets)
    return match[2] in battle.fleets or not (match[2] or match[3])


def check(battle: Battle, sent: Sent[Any]) -> Iterator[Event]:
    match sent.form:
        case fleets.FleetFile():
            yield fleets.found(battle, sent.player, sent.form, sent.at)
        case Orders():
            yield read_orders(battle, sent.player, sent.form, sent.at)
        case table.Report():
            yield from table.report(battle, sent.player, sent.form, sent.at, None)


def resolve(battle: Battle, files: Mapping[str, Sent[Any]], dice: Dice) -> Iterator[Event]:
    now = window(battle)
    assert now
    senders = [(owed.players[0], files.get(owed.path)) for owed in now.owed]
    if not battle.round:
        for player, sent in senders:
            if sent:
                yield fleets.found(battle, player, sent.form, sent.at)
            else:
                yield fleets.found_by_default(battle, player)
        yield from rounds.judge(battle)
        return
    orders = [
        read_orders(battle, player, sent.form, sent.at) if sent else standing_orders(battle, player)
        for player, sent in senders
    ]
    yield from rounds.fight(battle, orders, dice)


def open_next(battle: Battle) -> Iterator[Event]:
    """The limit is looked at only now, so that a change of `rounds` in the last round counts."""
    if battle.winners is not None:
        return
    if battle.round >= battle.rules.rounds:
        yield BattleEnded(sides=rounds.ahead_on_tons(battle), how="round-limit")
    else:
        yield RoundOpened(round=battle.round + 1, at_table=battle.rules.battles == "table")
