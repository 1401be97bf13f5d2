"""A director's entry: its form, its faults, and carrying it out."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from camp.contract import (
    Amendment,
    Count,
    Event,
    Integer,
    Many,
    Name,
    Place,
    Sent,
    Table,
    Word,
    listed,
)
from camp.games.hexwar import support, undo, victory
from camp.games.hexwar.events import DIRECTOR, Placed
from camp.games.hexwar.house_rules import Hours
from camp.games.hexwar.lookup import find_hex, find_unit
from camp.games.hexwar.orders import kind_of, send_to
from camp.games.hexwar.state import State, Unit

NO_REASON = "Entered by a director."
"""The `why` of a routine entry, which reports do not repeat."""


class Entry(Amendment):
    unit: Word | None = None
    to: Word | None = None
    volunteers: Annotated[Many[Annotated[Name, Field(min_length=1)]], Field(max_length=200)] = []
    hours: Hours | None = None
    donate: Table[Word, Count] = {}
    by: Name = ""
    award: Annotated[Integer, Field(ge=-1000, le=1000)] | None = None
    place: Word | None = None
    ally: Word | None = None
    side: Word | None = None
    undo: Word | None = None


def enter(state: State, sent: Sent[Entry]) -> Iterator[Event]:
    entry, at = sent.form, sent.at
    kinds = ("to", "volunteers", "donate", "award", "place", "ally", "undo")
    kind = kind_of(entry, entry.unit, kinds, at)
    why = "" if entry.why == NO_REASON else entry.why
    for key, needs in (("hours", "volunteers"), ("by", "donate"), ("side", "ally")):
        if kind and kind != needs and key in entry.given():
            at[key].error(f"'{key}' goes only with '{needs}'; remove it")
    if kind == "ally" and entry.ally:
        side = entry.side or next(iter(state.scenario.sides))
        if side in state.scenario.sides:
            yield from support.ally(state, side, entry.ally, at["ally"], why)
        else:
            at["side"].unknown("side", side, state.scenario.sides, "HX-13")
    elif kind and entry.undo:
        yield from undo.take_back(state, entry.undo, at["undo"], why)
    elif kind and (
        unit := find_unit(state, entry.unit, at["unit"], or_lost=(entry.award or 0) > 0)
    ):
        yield from _enter_for(state, unit, entry, at, why)


def _enter_for(state: State, unit: Unit, entry: Entry, at: Place, why: str) -> Iterator[Event]:
    if entry.to:
        yield from send_to(state, unit, entry.to, DIRECTOR, at)
    elif entry.donate:
        yield from support.donate(state, unit, entry.by, entry.donate, at["donate"], why)
    elif entry.place:
        if to := find_hex(state, entry.place, at["place"]):
            yield from _place(state, unit, to, at["place"], why)
    elif entry.award:
        yield from support.award(state, unit, entry.award, why)
    elif entry.award == 0:
        at["award"].error("an award of 0 changes nothing; give the power gained or lost", "HX-12")
    for index, name in enumerate(entry.volunteers):
        spot = at["volunteers"][index]
        yield from support.volunteer(state, unit, name, entry.hours or 1, spot, why)


def _place(state: State, unit: Unit, to: str, at: Place, why: str) -> Iterator[Event]:
    if fault := state.scenario.why_not_on(to):
        at.error(fault, "HX-4")
    elif not state.has_room(unit.id, unit.side, to):
        at.error(f"{to.upper()} is taken by {listed(other.id for other in state.on(to))}", "HX-5")
    else:
        yield Placed(unit=unit.id, to=to, why=why)
        yield from victory.check_keys_and_end(state, DIRECTOR, unit.id)
