"""The sequence of play (RW-17): resolving a window, and going on to the next that needs a file."""

import copy
from collections.abc import Iterator, Mapping
from typing import Any

from camp.contract import CampError, Dice, Event, Sent, play
from camp.games.roadwar import events
from camp.games.roadwar.battles import bookings, settling
from camp.games.roadwar.economy import deals, founding
from camp.games.roadwar.forms.orders import Bookings, Founding, Orders
from camp.games.roadwar.forms.reports import Report, battle_id
from camp.games.roadwar.missions import call_outs, detection, patrols, raids
from camp.games.roadwar.model.state import PERIODS_A_WEEK, State
from camp.games.roadwar.people import prisoners
from camp.games.roadwar.turns import periods, player_orders, retirement, windows

_DUELS = ("duel-bookings", "duels")
_RAIDS = ("places", "bookings", "patrols", "raids")
STEPS = {
    "quick": ("judging", "orders", *_DUELS, "detection", "interception", *_RAIDS),
    "full": ("admin", "judging", "answers", *_DUELS, "orders", "detection", "intercepts", *_RAIDS),
}


def copy_to_check(state: State, sent: Sent[Any]) -> State:
    """Copy the organizations that a file can change: orders reach the owners of prisoners too."""
    if not isinstance(sent.form, Orders):
        return copy.deepcopy(state)
    fates = prisoners.named_in_full(state, sent.player, sent.form.prisoners)
    return state.copy_for(sent.player, *(prisoner.partition("/")[0] for prisoner in fates))


def check(state: State, sent: Sent[Any]) -> Iterator[Event]:
    match sent.form:
        case Founding():
            yield from founding.found(state, sent.player, sent.form, sent.at)
        case Report():
            yield from settling.preview(state, sent)
        case Bookings():
            yield from bookings.ask(state, sent.player, sent.form, sent.at)
        case _:
            yield from player_orders.carry_out(state, sent.player, sent.form, sent.at)
            yield from prisoners.decide(state, sent.player, sent.form.prisoners)


def resolve(state: State, files: Mapping[str, Sent[Any]], dice: Dice) -> Iterator[Event]:
    step = state.period.window or ""
    own = {sent.player: sent for sent in files.values() if not sent.owed.is_shared}
    reports = {battle_id(s.owed): s for s in files.values() if s.owed.is_shared}
    if step == "founding":
        yield from _found_all(state, own)
        return
    if step in windows.BATTLE_STEPS:
        yield from settling.settle(state, reports, dice)
    elif step in windows.BOOKING_STEPS:
        yield from _book_all(state, own, reports, dice)
    else:
        yield from _carry_out_all(state, step, own)
    steps = STEPS[state.period.pace]
    # Several attackers on one asset come one after another, each in a window of its own.
    following = steps.index(step) if step == "raids" else steps.index(step) + 1
    yield from _run_until_a_file_is_owed(state, steps[following:], dice)


def open_next(state: State, dice: Dice) -> Iterator[Event]:
    if state.period.window:
        return
    if periods.is_over(state):
        yield periods.end_game(state)
    else:
        yield from periods.open_period(state)
        yield from _run_until_a_file_is_owed(state, STEPS[state.period.pace], dice)


def has_room_for_newcomers(state: State) -> bool:
    """Whether a window of orders is still to come, with a period after it (RW-50)."""
    period, steps = state.period, STEPS[state.period.pace]
    is_past = period.window not in steps[: steps.index("orders") + 1]
    return period.index + is_past < state.rules.weeks * PERIODS_A_WEEK


def missions_alone(state: State, dice: Dice) -> Iterator[Event]:
    """Play from the reveal to the last raid by standing orders, and stop before the period ends."""
    steps = STEPS["quick"]
    for step in steps[steps.index("detection") :]:
        yield from _begin_step(state, step, dice)


def _run_until_a_file_is_owed(state: State, steps: tuple[str, ...], dice: Dice) -> Iterator[Event]:
    for step in steps:
        yield from _begin_step(state, step, dice)
        if windows.owed_at(state, step):
            yield events.WindowOpened(window=step)
            return
    yield from periods.close_period(state)


def _begin_step(state: State, step: str, dice: Dice) -> Iterator[Event]:
    """Do all of a step that needs no file from a player."""
    match step:
        case "judging":
            yield from call_outs.judge(state, dice)
        case "duel-bookings":
            yield from retirement.drop_duels(state)
            yield from call_outs.set_battles(state)
        case "detection":
            yield from detection.detect(state, dice)
        case "interception":
            for org in state.active():
                yield from patrols.by_standing_orders(state, org.id)
        case "places":
            yield from raids.place_attackers(state, dice)
        case "bookings":
            yield from patrols.set_battles(state)
    # With mixed battles, all that does not wait on the table is settled before the club meets.
    is_mixed = state.rules.battles == "either" and step in ("bookings", "patrols")
    while True:
        if step == "raids" or is_mixed:
            yield from raids.set_battles(state)
        battles = state.period.battles.values() if step in windows.BATTLE_STEPS else ()
        unbooked = [b for b in battles if not bookings.is_for_the_table(state, b.id)]
        if not unbooked:
            return
        for battle in unbooked:
            yield from settling.fight_out(state, battle, dice)


def _found_all(state: State, files: Mapping[str, Sent[Any]]) -> Iterator[Event]:
    if len(files) < 2:
        raise CampError("Road War needs at least two organizations; send another before closing")
    for player in state.players:
        if sent := files.get(player):
            yield from founding.found(state, player, sent.form, sent.at)
        else:
            yield events.NeverFounded(player=player)
    yield events.PeriodClosed()


def _carry_out_all(state: State, step: str, files: Mapping[str, Sent[Any]]) -> Iterator[Event]:
    # Orders are simultaneous: each is worked out on the state that its writer saw.
    planned, fates = [], {}
    for owed in windows.owed_at(state, step):
        player = owed.players[0]
        scratch, sent = state.copy_for(player), files.get(player)
        if sent and owed.form is Founding:
            planned += play(scratch, founding.found(scratch, player, sent.form, sent.at))
        elif sent:
            fates[player] = prisoners.named_in_full(state, player, sent.form.prisoners)
            planned += play(scratch, player_orders.carry_out(scratch, player, sent.form, sent.at))
        elif owed.form is not Founding:
            planned += play(scratch, player_orders.miss(scratch, player))
    yield from planned
    yield from deals.settle(state)
    for player, orders in fates.items():
        yield from prisoners.decide(state, player, orders)


def _book_all(
    state: State, files: Mapping[str, Sent[Any]], reports: Mapping[str, Sent[Any]], dice: Dice
) -> Iterator[Event]:
    asked = {}
    for player, sent in files.items():
        for event in bookings.ask(state, player, sent.form, sent.at):
            asked[player] = event.battles
            yield event
    yield from bookings.book(state, asked, reports)
    for id_, sent in reports.items():
        yield from settling.take_report(state, state.period.battles[id_], sent, dice)
