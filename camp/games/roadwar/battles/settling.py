"""Settling a battle that is set: by its report, by the program, or by one and then the other."""

from collections.abc import Iterator, Mapping
from typing import Any

from camp.contract import Attachment, Dice, Event, Sent
from camp.games.roadwar import events, fight
from camp.games.roadwar.battles import aftermath, unfinished
from camp.games.roadwar.battles.bookings import is_for_the_table
from camp.games.roadwar.fight.result import replay
from camp.games.roadwar.forms.reports import battle_id, read_report
from camp.games.roadwar.missions import raids
from camp.games.roadwar.model.battle import Battle, Outcome
from camp.games.roadwar.model.design import TIRE_DP
from camp.games.roadwar.model.state import State


def settle(state: State, reports: Mapping[str, Sent[Any]], dice: Dice) -> Iterator[Event]:
    for battle in list(state.period.battles.values()):
        if sent := reports.get(battle.id):
            yield from take_report(state, battle, sent, dice)
        else:
            yield from fight_out(state, battle, dice)


def take_report(state: State, battle: Battle, sent: Sent[Any], dice: Dice) -> Iterator[Event]:
    outcome, story = read_report(state, battle, sent.form, sent.at), sent.form.story
    if sent.form.unfinished:
        yield events.BattleHandedOver(battle=battle.id, so_far=outcome)
        yield from fight_out(state, battle, dice, outcome, story)
    else:
        yield from aftermath.carry_out(state, battle, outcome, dice, by="table", story=story)


def can_fight(state: State, battle: Battle) -> bool:
    """Whether every unit in the battle has combat figures."""
    designs = state.catalog.designs
    truck = designs["supply-tractor"], designs["supply-trailer"]
    if battle.is_convoy and not all(part.armor and part.kind in TIRE_DP for part in truck):
        return False
    units = map(state.unit, battle.unit_refs)
    return all(unit.armor and not designs[unit.design].missing_figures for unit in units)


def fight_out(
    state: State, battle: Battle, dice: Dice, so_far: Outcome | None = None, story: str = ""
) -> Iterator[Event]:
    if not can_fight(state, battle):
        yield from aftermath.call_off(state, battle)
        return
    stream = dice.stream(battle.id)
    if so_far:
        outcome, field = unfinished.finish(state, battle, so_far, stream)
    else:
        outcome, field = fight.fight(state, battle, fight.standing_orders(state, battle), stream)
    yield Attachment(rule="RW-48", name=f"{battle.id}.json", text=replay(battle, field))
    yield from aftermath.carry_out(state, battle, outcome, dice, by="program", story=story)


def preview(state: State, sent: Sent[Any]) -> Iterator[Event]:
    """What a report does, as far as that needs no dice."""
    battle = state.period.battles[battle_id(sent.owed)]
    outcome = read_report(state, battle, sent.form, sent.at)
    if sent.at.problems.errors:
        return
    if sent.form.unfinished:
        if not can_fight(state, battle):
            message = "a design here has no combat figures, so the battle will be called off"
            sent.at["unfinished"].warn(message, "RW-48")
        yield events.BattleHandedOver(battle=battle.id, so_far=outcome)
        return
    for event in aftermath.carry_out(state, battle, outcome, Dice(b""), by="table"):
        if isinstance(event, events.FireRolled):
            return
        yield event


def foresee(state: State, sent: Sent[Any]) -> Iterator[Event]:
    """Preview a report and set the raid that comes next, unless dice could change that raid."""
    report, is_duel = sent.form, battle_id(sent.owed).startswith("duel-")
    if report.unfinished or "burning" in report.buildings or is_duel:
        return
    yield from preview(state, sent)
    yield from _raids_for_the_table(state)


def foresee_unreported(state: State) -> Iterator[Event]:
    """Set the raids that wait for none of the patrol battles that are still to be fought."""
    if state.period.window == "patrols":
        yield from _raids_for_the_table(state)


def _raids_for_the_table(state: State) -> Iterator[Event]:
    for event in raids.set_battles(state):
        if not isinstance(event, events.BattleSet) or is_for_the_table(state, event.battle.id):
            yield event
