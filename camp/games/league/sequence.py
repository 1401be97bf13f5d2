"""The order of play."""

from collections.abc import Iterator, Mapping
from typing import Any

from camp.contract import Dice, Event, GameEnded, Sent, TurnBegan, nowhere
from camp.games.league import fixtures, maps, orders, reports, round_robin, tables, windows
from camp.games.league.events import Attended, BattleEnded, Scored
from camp.games.league.forms import Founding, Orders
from camp.games.league.standings import table
from camp.games.league.state import State

Files = Mapping[str, Sent[Any]]


def check(state: State, sent: Sent[Any]) -> Iterator[Event]:
    match sent.form:
        case Founding():
            return orders.found(state, sent.player, sent.form, sent.at)
        case Orders():
            return orders.give_orders(state, sent.player, sent.form, sent.at)
    return reports.report(state, windows.fixture_for(state, sent.owed), sent.form, sent.at)


def resolve(state: State, files: Files, dice: Dice) -> Iterator[Event]:
    if not state.at_table:
        yield from tables.with_rolls(state, _orders(state, files), dice)
        return
    yield from tables.with_rolls(state, _battles(state, files, dice), dice)
    for player in state.founded:
        yield from tables.pay(state, player, reports.income(state, player), "round")


def _orders(state: State, files: Files) -> Iterator[Event]:
    by_player = {sent.player: sent for sent in files.values()}
    newcomers = [player for player in state.active if player not in state.founded]
    for player in state.active:
        if sent := by_player.get(player):
            yield from check(state, sent)
        elif player in newcomers:
            yield from orders.found(state, player, Founding(), nowhere())
        if state.turn and not sent:
            yield orders.without_orders(state, player)
        elif state.turn and player in newcomers:
            yield Attended(player=player, how="ordered")
    if state.turn and state.rules.format == "round-robin":
        yield from round_robin.add_newcomers(state, newcomers)


def _battles(state: State, files: Files, dice: Dice) -> Iterator[Event]:
    by_id = {windows.fixture_for(state, sent.owed).id: sent for _, sent in sorted(files.items())}
    for fixture in list(state.fixtures.values()):
        if sent := by_id.pop(fixture.id, None):
            yield from check(state, sent)
        elif fixture.by_die:
            yield from reports.by_die(state, fixture, dice)
        else:
            yield BattleEnded(rule="LG-12", fixture=fixture)
    for sent in by_id.values():
        yield from check(state, sent)


def open_next(state: State, dice: Dice) -> Iterator[Event]:
    """Draw the fixtures once the orders are in. After the battles, begin a round or end."""
    yield from round_robin.drop_retired(state)
    if not state.turn and state.rules.format == "round-robin":
        yield from round_robin.draw_up(state, dice.stream("schedule"))
    if state.turn > state.paired:
        yield from maps.settle(state)
        yield from fixtures.draw(state, dice)
    elif state.turn < state.last_round:
        yield from maps.settle(state)
        yield TurnBegan(rule="LG-1", number=state.turn + 1)
    else:
        yield from _end(state)


def _end(state: State) -> Iterator[Event]:
    for player in state.founded:
        if worth := sum(state.territories[id_].worth for id_ in state.held_by(player)):
            yield Scored(player=player, points=worth, cause="territories")
    yield GameEnded(rule="LG-15", winners=[row.player for row in table(state) if row.rank == 1])
