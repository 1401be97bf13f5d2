"""league.yaml: the club's own words, tables and territories."""

import re
from collections.abc import Mapping
from typing import Annotated

from pydantic import Field

from camp.contract import (
    DataForm,
    Id,
    Integer,
    Many,
    Name,
    Place,
    Positive,
    Table,
    Whole,
    Word,
    YesNo,
    listed,
    one_of,
    quoted,
    titled,
)

CLUB = "league.yaml"
DICE = {"1d6": (1, 6), "2d6": (2, 6), "d66": (2, 6), "d100": (1, 100)}
"""How many dice each kind of table throws, and their sides."""
ENTRY_KEYS = ("name", "cost", "notes", "roll", "counters")

Percent = Annotated[Whole, Field(le=100)]


class Named(DataForm):
    shorthand = "name"
    name: Name = ""


class Resource(Named):
    start: Whole = 0
    round: Whole = 0
    win: Whole = 0
    draw: Whole = 0
    loss: Whole = 0
    buys_roster: YesNo = False


class Counter(Named):
    ranks: Table[Whole, Name] = {}


class Row(DataForm):
    shorthand = "text"
    text: Name
    counters: Table[Word, Integer] = {}
    resources: Table[Word, Integer] = {}
    out: Whole = 0
    remove: YesNo = False


class DiceTable(Named):
    dice: Annotated[str, one_of(list(DICE), {"d6": "1d6", "1d100": "d100", "1d66": "d66"})]
    rows: Table[Word, Row]

    @property
    def throws(self) -> list[int]:
        """The total of every way that its dice can fall."""
        count, sides = DICE[self.dice]
        faces = range(1, sides + 1)
        return list(faces) if count == 1 else [self.total((a, b)) for a in faces for b in faces]

    def total(self, faces: tuple[int, ...]) -> int:
        return 10 * faces[0] + faces[1] if self.dice == "d66" else sum(faces)

    def row_for(self, total: int) -> Row:
        return next(row for key, row in self.rows.items() if total in span(key))

    def chance(self, key: str) -> float:
        return sum(total in span(key) for total in self.throws) / len(self.throws)


class Territory(Named):
    worth: Whole = 1
    income: Table[Word, Whole] = {}
    boon: Name = ""
    home: Word | None = None
    holder: Word | None = None
    neighbours: Many[Word] = []
    at: Many[Percent] = []


class Scenario(Named):
    text: Name = ""


class Award(Named):
    points: Integer = 0


class Underdog(DataForm):
    step: Positive
    resources: Table[Word, Whole] = {}
    text: Name = ""


class Club(DataForm):
    resources: Table[Id, Resource] = {}
    counters: Table[Id, Counter] = {}
    tables: Table[Id, DiceTable] = {}
    scenarios: Table[Id, Scenario] = {}
    awards: Table[Id, Award] = {}
    underdogs: Table[Annotated[str, one_of(("score", "cost"))], Underdog] = {}
    territories: Table[Id, Territory] = {}

    @property
    def money(self) -> str | None:
        """The resource that pays for roster entries, if one does."""
        return next((id_ for id_, resource in self.resources.items() if resource.buys_roster), None)


def name_in(things: Mapping[str, Named], id_: str) -> str:
    """The name of one of the club's things, which may since have left league.yaml."""
    return (things[id_].name if id_ in things else "") or titled(id_)


def span(key: str) -> range:
    """The totals that a row's key stands for: `7`, or `2-4`. On a d100, `00` is 100."""
    if not re.fullmatch(r"[0-9]{1,3}(-[0-9]{1,3})?", key):
        return range(0)
    ends = [100 if end == "00" else int(end) for end in key.split("-")]
    return range(ends[0], ends[-1] + 1)


def check_names(
    given: Mapping[str, object], known: Mapping[str, object], what: str, at: Place, rule: str
) -> None:
    """Report each key of `given` that is not a key of `known`."""
    for id_ in given:
        if id_ not in known:
            at[id_].unknown(what, id_, known, rule)


def check_club(club: Club, at: Place) -> None:
    """Report what does not hang together, apart from the territories' players and places."""
    for id_ in [id_ for id_, resource in club.resources.items() if resource.buys_roster][1:]:
        at["resources"][id_].error(f"only one resource can buy, and {club.money} does", "LG-16")
    for id_ in club.counters:
        if id_ in ENTRY_KEYS:
            at["counters"][id_].error(f"rosters use '{id_}' already; choose another id", "LG-2")
    for id_, table in club.tables.items():
        _check_table(club, table, at["tables"][id_]["rows"])
    for id_, bonus in club.underdogs.items():
        place = at["underdogs"][id_]
        check_names(bonus.resources, club.resources, "resource", place["resources"], "LG-18")
        if not (bonus.resources or bonus.text):
            place.error("this gives nothing; add 'resources' or 'text'", "LG-18")
    for id_, territory in club.territories.items():
        place = at["territories"][id_]["income"]
        check_names(territory.income, club.resources, "resource", place, "LG-7")


def _check_table(club: Club, table: DiceTable, at: Place) -> None:
    totals = set(table.throws)
    taken: dict[int, str] = {}
    for key, row in table.rows.items():
        covered = span(key)
        if not (covered and covered[0] in totals and covered[-1] in totals):
            example = f"a roll such as {min(totals)}, or a run such as {min(totals)}-{max(totals)}"
            at[key].error(f"{table.dice} cannot roll {quoted(key)}; write {example}", "LG-17")
        elif twice := [total for total in covered if total in taken]:
            at[key].error(f"the row '{taken[twice[0]]}' has {twice[0]} already", "LG-17")
        taken |= dict.fromkeys(covered, key)
        check_names(row.counters, club.counters, "counter", at[key]["counters"], "LG-17")
        check_names(row.resources, club.resources, "resource", at[key]["resources"], "LG-17")
    if gaps := sorted(totals - taken.keys()):
        shown = listed(gaps if len(gaps) < 8 else [*gaps[:6], "others"], "or")
        at.error(f"there is no row for a roll of {shown}", "LG-17")
