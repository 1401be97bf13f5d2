"""A player's move: its form, its faults, and carrying it out."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from pydantic import Field

from camp.contract import Count, Event, Form, Place, Table, Word, YesNo, listed, quoted
from camp.games.hexwar import movement, support
from camp.games.hexwar.house_rules import Hours
from camp.games.hexwar.lookup import find_hex, find_unit
from camp.games.hexwar.state import State, Unit


class Move(Form):
    unit: Word | None = None
    to: Word | None = None
    volunteer: Hours | None = None
    donate: Table[Word, Count] = {}
    ally: Word | None = None
    pass_: Annotated[YesNo, Field(alias="pass")] = False


def carry_out(state: State, player: str, move: Move, at: Place) -> Iterator[Event]:
    kind = kind_of(move, move.unit, ("to", "volunteer", "donate", "ally", "pass"), at)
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
        yield from send_to(state, unit, move.to, player, at)
    elif move.volunteer:
        yield from support.volunteer(state, unit, player, move.volunteer, at["volunteer"])
    else:
        yield from support.donate(state, unit, player, move.donate, at["donate"])


def kind_of(form: Form, unit: str | None, kinds: Sequence[str], at: Place) -> str | None:
    """Which one of `kinds` a file does. Reports a file that does none, or several."""
    given = [key for key in form.given() if key in kinds]
    if not given and unit:
        at["to"].error(f"say where {unit} goes, such as 'to: H7'", "HX-4")
    elif not given:
        at.error(f"this does nothing; it needs {listed(map(quoted, kinds), 'or')}")
    elif len(given) > 1:
        both = listed(map(quoted, given))
        at[given[-1]].error(f"a file does one thing, and this has {both}; send each by itself")
    elif unit and given[0] in ("ally", "pass", "undo"):
        at["unit"].error(f"'{given[0]}' takes no unit; remove one or the other")
    else:
        return given[0]
    return None


def send_to(state: State, unit: Unit, word: str, by: str, at: Place) -> Iterator[Event]:
    to = find_hex(state, word, at["to"])
    if unit.moved:
        others = [other.id for other in movement.ready(state, unit.side)]
        rest = f"; still to move: {', '.join(others)}" if others else ""
        at["unit"].error(f"{unit.id} has had its move this hour, and that stands{rest}", "HX-4")
    elif to and (path := movement.reach(state, unit).get(to)):
        yield from movement.go(state, unit, path, by)
    elif to:
        at["to"].error(*movement.why_not(state, unit, to))
