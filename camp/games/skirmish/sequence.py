"""SK-16: the set-up, and the order of a turn."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from typing import Any

from camp.contract import Dice, Event, Sent, nowhere
from camp.games.skirmish import cards, firing, movement, percentile, recovery, victory
from camp.games.skirmish.checking import orders_given
from camp.games.skirmish.deployment import deploy
from camp.games.skirmish.events import FireBegan, TurnBegan
from camp.games.skirmish.orders import Founding, Orders
from camp.games.skirmish.state import State


def check(state: State, sent: Sent[Any]) -> Iterator[Event]:
    if not state.turn:
        yield deploy(state, sent.player, sent.form, sent.at)
    else:
        yield orders_given(state, sent.player, sent.form, sent.at)
        yield from movement.move(state, sent.player)


def resolve(state: State, files: Mapping[str, Sent[Any]], dice: Dice) -> Iterator[Event]:
    forms = {sent.player: sent.form for sent in files.values()}
    if state.turn:
        yield from play_turn(state, forms, dice)
    else:
        for player in state.forces:
            yield deploy(state, player, forms.get(player, Founding()), nowhere())


def open_next(state: State, dice: Dice) -> Iterator[Event]:
    """Begin the next turn and deal, or end the game. A change of `turns` in the last counts."""
    if state.is_over:
        return
    if victory.is_over(state):
        yield victory.ending(state)
        return
    if state.turn:
        yield TurnBegan(number=state.turn + 1, first=state.enemy_of(state.first))
    else:
        south, north = state.forces
        toss = percentile.test(dice, "first", {"base": 50})
        yield TurnBegan(number=1, first=south if toss.passed else north, toss=toss)
    yield from cards.deal(state, dice)


def play_turn(state: State, orders: Mapping[str, Orders], dice: Dice) -> Iterator[Event]:
    """Play one turn. A side with no orders carries on with those that stand."""
    plays = {}
    for player in state.in_order:
        given = orders_given(state, player, orders.get(player, Orders()), nowhere())
        plays[player] = given.plays
        yield given
    for phase in _phases(state, plays, dice):
        yield from phase
        if victory.is_anyone_wiped_out(state):
            yield victory.ending(state)
            return


def _phases(
    state: State, plays: Mapping[str, cards.Plays], dice: Dice
) -> Iterator[Iterable[Event]]:
    """The steps of a turn. A side that is wiped out in one has lost before the next."""
    order = state.in_order
    yield chain(*(movement.move(state, player) for player in order))
    for player in order:
        yield [FireBegan(player=player)]
        yield cards.play(state, player, plays[player], dice)
        yield firing.regular_fire(state, player, dice)
    yield chain(*(recovery.remove_marker(state, player, dice) for player in order))
    yield chain(*(recovery.rally(state, player, dice) for player in order))
    yield victory.take_towns(state)
