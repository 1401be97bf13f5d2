"""A player's move and a director's entry: their forms, their faults, and carrying them out."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from pydantic import Field

from camp.contract import (
    Amendment,
    Count,
    Event,
    Form,
    Integer,
    Many,
    Name,
    Place,
    Table,
    Word,
    YesNo,
    listed,
    nearest,
    quoted,
    slug,
    suggest,
)
from camp.games.hexwar import hexes, movement, support, victory
from camp.games.hexwar.events import DIRECTOR, Placed
from camp.games.hexwar.house_rules import Hours
from camp.games.hexwar.state import State, Unit

NO_REASON = "Entered by a director."
"""The `why` of a routine entry, which reports do not repeat."""


class Move(Form):
    unit: Word | None = None
    to: Word | None = None
    volunteer: Hours | None = None
    donate: Table[Word, Count] = {}
    ally: Word | None = None
    pass_: Annotated[YesNo, Field(alias="pass")] = False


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


def carry_out(state: State, player: str, move: Move, at: Place) -> Iterator[Event]:
    kind = _kind(move, ("to", "volunteer", "donate", "ally", "pass"), at)
    side = state.seats[player].side
    if kind in ("volunteer", "donate", "ally") and state.rules.approval == "none":
        at[kind].error(
            "with 'approval: none' nobody would vouch for this; ask a director to enter it", "HX-3"
        )
    elif kind == "ally" and move.ally:
        yield from support.ally(state, side, move.ally, at["ally"])
    elif kind in (None, "pass") or not (unit := find_unit(state, move.unit, at["unit"], side)):
        return
    elif move.to:
        yield from _go(state, unit, move.to, player, at)
    elif move.volunteer:
        yield from support.volunteer(state, unit, player, move.volunteer, at["volunteer"])
    else:
        yield from support.donate(state, unit, player, move.donate, at["donate"])


def enter(state: State, entry: Entry, at: Place) -> Iterator[Event]:
    kind = _kind(entry, ("to", "volunteers", "donate", "award", "place", "ally"), at)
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
    elif kind and (
        unit := find_unit(state, entry.unit, at["unit"], or_lost=(entry.award or 0) > 0)
    ):
        yield from _enter_for(state, unit, entry, at, why)


def _enter_for(state: State, unit: Unit, entry: Entry, at: Place, why: str) -> Iterator[Event]:
    if entry.to:
        yield from _go(state, unit, entry.to, DIRECTOR, at)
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


def _kind(form: Move | Entry, kinds: Sequence[str], at: Place) -> str | None:
    """The one thing that a file does."""
    given = [key for key in form.given() if key in kinds]
    if not given and form.unit:
        at["to"].error(f"say where {form.unit} goes, such as 'to: H7'", "HX-4")
    elif not given:
        at.error(f"this does nothing; it needs {listed(map(quoted, kinds), 'or')}")
    elif len(given) > 1:
        both = listed(map(quoted, given))
        at[given[-1]].error(f"a file does one thing, and this has {both}; send each by itself")
    elif form.unit and given[0] in ("ally", "pass"):
        at["unit"].error(f"'{given[0]}' takes no unit; remove one or the other")
    else:
        return given[0]
    return None


def find_unit(
    state: State, word: str | None, at: Place, side: str | None = None, *, or_lost: bool = False
) -> Unit | None:
    """The unit that has this id or name, if it is on the map and of that side."""
    cards, own = state.scenario.units, [unit.id for unit in state.standing(side)]
    named = [id_ for id_, card in cards.items() if slug(card.name) == word]
    id_ = named[0] if word not in cards and len(named) == 1 else word
    if not id_:
        at.error(f"'unit' is missing or blank here; choose from {', '.join(own)}", "HX-2")
    elif id_ not in cards:
        at.unknown("unit", id_, own, "HX-1")
    elif not (owner := state.side_of(id_)):
        at.error(f"{id_} comes only with an alliance with {cards[id_].faction}", "HX-13")
    elif side not in (None, owner):
        at.error(f"{id_} is a unit of {owner}, and you play for {side}", "HX-2")
    elif id_ not in state.units:
        at.error(f"{id_} arrives in hour {max(cards[id_].arrives, state.hour + 1)}", "HX-1")
    elif not state.units[id_].power and not or_lost:
        at.error(f"{id_} was destroyed, and only a director's award can bring it back", "HX-9")
    else:
        return state.units[id_]
    return None


def find_hex(state: State, word: str, at: Place) -> str | None:
    """A hex by its own name, or by that of a key hex or of a unit that stands on it."""
    named = {slug(key.name): hex_ for hex_, key in state.scenario.keys.items() if key.name}
    named |= {unit.id: unit.at for unit in state.standing()}
    if hexes.is_hex(hex_ := hexes.tidy(word)) and (
        hex_ in state.scenario.ground or word not in named
    ):
        return hex_
    if word not in named:
        advice = suggest(word, named) if nearest(word, named) else "; write one such as H7"
        at.error(f"{quoted(word)} is not a hex, nor a key hex or a unit on the map{advice}", "HX-4")
    return named.get(word)


def _go(state: State, unit: Unit, word: str, by: str, at: Place) -> Iterator[Event]:
    to = find_hex(state, word, at["to"])
    if unit.moved:
        others = [other.id for other in movement.ready(state, unit.side)]
        rest = f"; still to move: {', '.join(others)}" * bool(others)
        at["unit"].error(f"{unit.id} has had its move this hour, and that stands{rest}", "HX-4")
    elif to and (path := movement.reach(state, unit).get(to)):
        yield from movement.go(state, unit, path, by)
    elif to:
        at["to"].error(*movement.why_not(state, unit, to))


def _place(state: State, unit: Unit, to: str, at: Place, why: str) -> Iterator[Event]:
    if fault := state.scenario.why_not_on(to):
        at.error(fault, "HX-4")
    elif not state.has_room(unit.id, unit.side, to):
        at.error(f"{to.upper()} is taken by {listed(other.id for other in state.on(to))}", "HX-5")
    else:
        yield Placed(unit=unit.id, to=to, why=why)
        yield from victory.take_stock(state)
