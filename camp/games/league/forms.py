"""The keys of the files that players and hosts write."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from camp.contract import (
    Amendment,
    Form,
    FoundingForm,
    Id,
    Integer,
    Many,
    Name,
    PassableForm,
    Positive,
    Prose,
    Table,
    Whole,
    Word,
    YesNo,
)


def _pasted(value: Any) -> Any:
    if not isinstance(value, str):
        raise ValueError("write 'csv: |', and paste the rows under it, each after two spaces")
    return value


Pasted = Annotated[str, BeforeValidator(_pasted)]
Rolls = Annotated[Many[Word], Field(max_length=10)]


class NewEntry(Form):
    shorthand = "cost"
    others = "counters"
    name: Name = ""
    cost: Whole = 0
    notes: Name = ""
    counters: Table[Word, Whole] = {}


class EntryChange(Form):
    name: Name = ""
    cost: Whole | None = None
    notes: Name | None = None
    roll: Rolls = []


class Spending(Form):
    resource: Word
    amount: Positive
    note: Name


class Founding(FoundingForm):
    faction: Name = ""
    about: Prose = ""
    roster: Table[Id, NewEntry] = {}
    csv: Pasted = ""


class Orders(PassableForm):
    away: YesNo = False
    attack: Many[Word] = []
    name: Name = ""
    faction: Name = ""
    roster: Table[Id, NewEntry] = {}
    csv: Pasted = ""
    change: Table[Word, EntryChange] = {}
    remove: Many[Word] = []
    spend: Many[Spending] = []


class EntryReport(Form):
    others = "counters"
    roll: Rolls = []
    counters: Table[Word, Integer] = {}


class ResultForm(Form):
    winner: Word | None = None
    scores: Table[Word, Integer] = {}
    placings: Many[Word] = []
    conceded: Many[Word] = []


class Report(ResultForm):
    story: Prose = ""
    rosters: Table[Word, Table[Word, EntryReport]] = {}


class Correction(ResultForm):
    round: Positive
    battle: Word


class LeagueAmendment(Amendment):
    award: Table[Word, Many[Word]] = {}
    points: Table[Word, Integer] = {}
    resources: Table[Word, Table[Word, Integer]] = {}
    rosters: Table[Word, Table[Word, Table[Word, Integer]]] = {}
    territories: Table[Word, Word] = {}
    result: Correction | None = None
