"""The sequence of play (RW-17): resolving a window, and going on to the next that needs a file."""

import copy
from collections.abc import Iterator, Mapping
from typing import Any

from camp.contract import Attachment, CampError, Dice, Event, Sent, play
from camp.games.roadwar import (
    admin,
    aftermath,
    call_outs,
    detection,
    events,
    fight,
    founding,
    patrols,
    prisoners,
    raids,
    week,
    windows,
)
from camp.games.roadwar.battle import Battle
from camp.games.roadwar.fight.result import replay
from camp.games.roadwar.reports import read_report
from camp.games.roadwar.state import State

STEPS = {
    "quick": (
        "judging",
        "orders",
        "duels",
        "detection",
        "interception",
        "patrols",
        "places",
        "raids",
    ),
    "full": (
        "admin",
        "judging",
        "answers",
        "duels",
        "orders",
        "detection",
        "intercepts",
        "patrols",
        "places",
        "raids",
    ),
}


def check(state: State, sent: Sent[Any]) -> Iterator[Event]:
    step = state.period.window
    if step == "founding":
        yield from founding.found(state, sent.player, sent.form, sent.at)
    elif step in windows.BATTLE_STEPS:
        yield from _preview_battle(state, sent)
    else:
        yield from admin.carry_out(state, sent.player, sent.form, sent.at)
        yield from prisoners.decide(state, sent.player, sent.form.prisoners)


def resolve(state: State, files: Mapping[str, Sent[Any]], dice: Dice) -> Iterator[Event]:
    step = state.period.window or ""
    if step == "founding":
        yield from _found_all(state, {sent.player: sent for sent in files.values()})
        return
    if step in windows.BATTLE_STEPS:
        yield from _book_reports(state, files, dice)
    else:
        yield from _carry_out_all(state, step, {sent.player: sent for sent in files.values()})
    steps = STEPS[state.period.pace]
    # Several attackers on one asset come one after another, each in a window of its own.
    yield from _go_on(state, steps[steps.index(step) + (step != "raids") :], dice)


def open_next(state: State, dice: Dice) -> Iterator[Event]:
    if state.period.window:
        return
    if week.is_over(state):
        yield week.end_game(state)
    else:
        yield from week.open_period(state)
        yield from _go_on(state, STEPS[state.period.pace], dice)


def missions_alone(state: State, dice: Dice) -> Iterator[Event]:
    """From the reveal to the last raid, by standing orders, with nothing booked yet."""
    steps = STEPS["quick"]
    for step in steps[steps.index("detection") :]:
        yield from _begin(state, step, dice)


def _go_on(state: State, steps: tuple[str, ...], dice: Dice) -> Iterator[Event]:
    for step in steps:
        yield from _begin(state, step, dice)
        if windows.owed_at(state, step):
            yield events.WindowOpened(window=step)
            return
    yield from week.close_period(state)


def _begin(state: State, step: str, dice: Dice) -> Iterator[Event]:
    match step:
        case "judging":
            yield from call_outs.judge(state, dice)
        case "duels":
            yield from call_outs.set_battles(state)
        case "detection":
            yield from detection.detect(state, dice)
        case "interception":
            for org in state.active():
                yield from patrols.by_standing_orders(state, org.id)
        case "patrols":
            yield from patrols.set_battles(state)
        case "places":
            yield from raids.place_attackers(state, dice)
        case "raids":
            yield from raids.set_battles(state)
    while state.period.battles and state.rules.battles == "auto":
        for battle in list(state.period.battles.values()):
            yield from _fight(state, battle, dice)
        if step == "raids":
            yield from raids.set_battles(state)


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
    planned = []
    for owed in windows.owed_at(state, step):
        player, scratch = owed.players[0], copy.deepcopy(state)
        sent = files.get(player)
        rule = (
            admin.carry_out(scratch, player, sent.form, sent.at)
            if sent
            else admin.miss(scratch, player)
        )
        planned += play(scratch, rule)
    yield from planned
    for player, sent in files.items():
        yield from prisoners.decide(state, player, sent.form.prisoners)


def _book_reports(state: State, files: Mapping[str, Sent[Any]], dice: Dice) -> Iterator[Event]:
    reported = {windows.battle_id(sent.owed): sent for sent in files.values()}
    for battle in list(state.period.battles.values()):
        if sent := reported.get(battle.id):
            outcome = read_report(state, battle, sent.form, sent.at)
            yield from aftermath.book(
                state, battle, outcome, dice, by="table", story=sent.form.story
            )
        else:
            yield from _fight(state, battle, dice)


def _fight(state: State, battle: Battle, dice: Dice) -> Iterator[Event]:
    if not fight.can_fight(state, battle):
        yield from aftermath.call_off(state, battle)
        return
    outcome, field = fight.fight(
        state, battle, fight.standing_orders(state, battle), dice.stream(battle.id)
    )
    yield Attachment(rule="RW-48", name=f"{battle.id}.json", text=replay(battle, field))
    yield from aftermath.book(state, battle, outcome, dice, by="program")


def _preview_battle(state: State, sent: Sent[Any]) -> Iterator[Event]:
    battle = state.period.battles[windows.battle_id(sent.owed)]
    outcome = read_report(state, battle, sent.form, sent.at)
    if sent.at.problems.errors:
        return
    for event in aftermath.book(state, battle, outcome, Dice(b""), by="table"):
        if isinstance(event, events.FireRolled):
            return  # the rest hangs on dice that are not rolled yet
        yield event
