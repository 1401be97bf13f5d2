"""A roster as a spreadsheet saves it, or as its cells are pasted."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import count

from camp.contract import is_id, nowhere, quoted, slug, suggest
from camp.games.league.club import Club, name_in
from camp.games.league.forms import NewEntry

MOST_ROWS = 1000
Complaint = Callable[[int, str], None]
"""Takes a line's number, and what is wrong there."""

_HEADINGS = {
    **dict.fromkeys(("name", "unit", "model", "fighter", "vehicle"), "name"),
    **dict.fromkeys(("cost", "points", "pts", "price"), "cost"),
    **dict.fromkeys(("notes", "note"), "notes"),
}
_TOTALS = ("total", "totals", "sum")
_UNITS = re.compile(r"^[£€]\s*|(?<=\d)\s*(?:[£€]|pts?|points)$", re.IGNORECASE)


def read_roster(
    text: str, club: Club, taken: Iterable[str], error: Complaint, warn: Complaint
) -> dict[str, NewEntry]:
    """Read rows under a line of headings. Each entry gets an id that is not `taken`."""
    known = {slug(name_in(club.counters, id_)): id_ for id_ in club.counters}
    known = _HEADINGS | known | {id_: id_ for id_ in club.counters}
    try:
        line, headings, rows = _table(text, known)
    except csv.Error as fault:
        error(
            fault.args[0], "a quotation mark here is not closed; close it, or save it as CSV again"
        )
        return {}
    if not headings:
        error(1, "there is no line of headings; put one first, such as: name, cost, notes")
        return {}
    if len(rows) > MOST_ROWS:
        error(line, f"this has {len(rows):,} rows, and the limit is {MOST_ROWS:,}")
        return {}
    columns = _columns(headings, known)
    for n, heading in enumerate(headings):
        if heading and n not in columns.values():
            hint = "" if _key(heading) in known else suggest(_key(heading), known)
            advice = hint if "did you mean" in hint else ""
            warn(line, f"the column {quoted(heading)} goes into the notes{advice}")
    entries: dict[str, NewEntry] = {}
    used = set(taken)
    for line, cells in rows:
        if any(cells[len(headings) :]):
            error(line, "this row has more cells than there are headings; quote text with a comma")
        elif entry := _entry(cells, headings, columns, line, error):
            id_ = _free_id(entry.name, used)
            entries[id_] = entry
            used.add(id_)
    return entries


def _key(heading: str) -> str:
    """A heading as a key: `Cost (pts):` is `cost`."""
    return slug(heading.partition("(")[0].strip(" :"))


def _table(
    text: str, known: Mapping[str, str]
) -> tuple[int, list[str], list[tuple[int, list[str]]]]:
    """The headings' line and its cells, and the rows below. A title may stand above them."""
    lines = text.split("\n")
    for n, line in enumerate(lines[:20]):
        for delimiter in sorted(",;\t", key=line.count, reverse=True):
            keys = (_key(cell.strip('" ')) for cell in line.split(delimiter))
            if any(known.get(key) == "name" for key in keys):
                (first, headings), *rows = _rows("\n" * n + "\n".join(lines[n:]), delimiter)
                return first, headings, rows
    return 1, [], []


def _rows(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Each row that is not blank, with its line. Raises csv.Error with the line of a broken one."""
    # Cells that are pasted come with tabs, and their quotation marks may be plain text.
    strict = delimiter != "\t"
    reader = csv.reader(
        io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=strict
    )
    line = 1
    try:
        for cells in reader:
            if any(cell.strip() for cell in cells):
                yield line, [cell.strip() for cell in cells]
            line = reader.line_num + 1
    except csv.Error:
        raise csv.Error(line) from None


def _columns(headings: list[str], known: Mapping[str, str]) -> dict[str, int]:
    """The column of each key. A heading that is the key itself comes before another word for it."""
    columns: dict[str, int] = {}
    for n, word in enumerate(map(_key, headings)):
        key = known.get(word)
        if key and (key not in columns or _key(headings[columns[key]]) != key == word):
            columns[key] = n
    return columns


def _entry(
    cells: list[str], headings: list[str], columns: Mapping[str, int], line: int, error: Complaint
) -> NewEntry | None:
    cells = cells + [""] * len(headings)
    values = {key: cells[n] for key, n in columns.items() if cells[n] not in ("", "-")}
    name, notes = values.pop("name", ""), [values.pop("notes", "")]
    if _key(name or next(filter(None, cells))) in _TOTALS:
        return None
    if not name:
        error(line, "this row has no name; give it one, or delete the row")
        return None
    for n, heading in enumerate(headings):
        if cells[n] and n not in columns.values():
            notes.append(f"{heading}: {cells[n]}" if heading else cells[n])
    numbers = {key: _UNITS.sub("", value) for key, value in values.items()}
    row = {"name": name, "notes": "; ".join(filter(None, notes)), "cost": numbers.pop("cost", None)}
    at = replace(nowhere(), node=row | {"counters": numbers})
    entry = at.read(NewEntry)
    for problem in at.problems.errors:
        error(line, problem.message)
    return entry


def _free_id(name: str, used: set[str]) -> str:
    words = "".join(letter if is_id(letter) else " " for letter in slug(name)[:20]).split()
    stem = "-".join(words) or "entry"
    ids = (f"{stem}-{n}" if n > 1 else stem for n in count(1))
    return next(id_ for id_ in ids if id_ not in used)
