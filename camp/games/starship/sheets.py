"""Blank record sheets (SS-5), and the rulebook's way of writing a row: `3 2 | 2 1 1 (4)`."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, Self

from camp.contract import quoted

ROWS = ("hull", "cargo", "power", "m-drive", "j-drive", "computer", "weapons", "armor")
ROW_NAMES = {row: row for row in ROWS} | {"m-drive": "M-drive", "j-drive": "J-drive"}
TURRET_KINDS = {"L": "laser", "M": "missile", "S": "sand"}

_OTHER_NAMES = {
    **dict.fromkeys(("cargo/staterooms/fuel", "staterooms", "fuel"), "cargo"),
    **dict.fromkeys(("mdrive", "maneuver-drive", "manoeuvre-drive"), "m-drive"),
    **dict.fromkeys(("jdrive", "jump-drive"), "j-drive"),
    **{"power-plant": "power", "turrets": "weapons", "armour": "armor"},
}
_ROW = re.compile(r"([^()]*)(?:\(([^()]*)\))?")
_CELLS = {
    "hull": (r"[1-9][0-9]{0,2}", "a number of boxes, such as 4"),
    "cargo": (r"[0-9]{1,5}/[0-9]{1,5}/[0-9]{1,5}", "cargo/staterooms/fuel, such as 25/6/60"),
    "weapons": (r"[1-3][LMS]( [1-3][LMS])*", "turrets such as 3L 3M 3S, of one to three guns"),
    "armor": (r"[0-9]{1,2}", "one number, such as 1"),
}
_RATINGS = (r"[\w/]{1,6}( [\w/]{1,6})*", "short ratings with spaces between, such as 3 2 2")


class Row(NamedTuple):
    cells: tuple[tuple[str, ...], ...]
    """The boxes of each column. Hull boxes are blank."""
    sweep: int | None
    """None for "never"."""

    def __str__(self) -> str:
        cells = (" ".join(cell) if all(cell) else str(len(cell)) for cell in self.cells)
        return f"{' | '.join(cell or 'none' for cell in cells)} ({self.sweep or 'never'})"


class Turret(NamedTuple):
    id: str
    """Its kind and its number among those, from the left, such as `laser-2`."""
    kind: str
    shots: int
    column: int
    box: int


@dataclass(frozen=True)
class Design:
    id: str
    tons: int
    rows: Mapping[str, Row]
    """A small craft has only weapons and armor, which are never crossed off."""

    def __deepcopy__(self, memo: Any) -> Self:
        return self

    @classmethod
    def from_record(cls, id_: str, plain: Mapping[str, Any]) -> Self:
        rows = {row: read_row(row, plain[row]) for row in ROWS if row in plain}
        return cls(id_, plain["tons"], rows)

    def for_record(self) -> dict[str, Any]:
        return {"tons": self.tons, **{name: str(row) for name, row in self.rows.items()}}

    @property
    def name(self) -> str:
        return self.id.replace("-", " ")

    @property
    def is_craft(self) -> bool:
        return "hull" not in self.rows

    @property
    def columns(self) -> int:
        return len(self.rows["armor"].cells)

    @property
    def hull(self) -> int:
        return 0 if self.is_craft else sum(map(len, self.rows["hull"].cells))

    @cached_property
    def turrets(self) -> tuple[Turret, ...]:
        found, seen = [], Counter[str]()
        for column, cell in enumerate(self.rows["weapons"].cells):
            for box, (shots, letter) in enumerate((box[0], box[1]) for box in cell):
                kind = TURRET_KINDS[letter]
                seen[kind] += 1
                found.append(Turret(f"{kind}-{seen[kind]}", kind, int(shots), column, box))
        return tuple(found)

    @property
    def is_armed(self) -> bool:
        """Whether it has missiles, or lasers and a power plant for them (SS-13)."""
        has_power = self.is_craft or any(self.rows["power"].cells)
        kinds = {turret.kind for turret in self.turrets}
        return "missile" in kinds or ("laser" in kinds and has_power)


def row_named(word: str) -> str:
    return _OTHER_NAMES.get(word, word)


def row_below(row: str) -> str:
    return ROWS[ROWS.index(row) + 1]


def read_row(row: str, text: str) -> Row:
    """Read a row as the rulebook writes it, or raise a ValueError for its author."""
    match = _ROW.fullmatch(text.strip())
    if not match:
        raise ValueError("write the cells, and last the sweep number in brackets: 3 2 | 2 1 (4)")
    cells = tuple(
        _read_cell(row, " ".join(cell.split()), number)
        for number, cell in enumerate(match[1].split("|"), 1)
    )
    if match[2] is None and row not in ("weapons", "armor") and any(cells):
        raise ValueError(
            f"end this with its sweep number in brackets, as in {quoted(f'{text} (3)')}, "
            "or with (never)"
        )
    sweep = "never" if match[2] is None else match[2].strip().lower()
    if sweep == "never":
        return Row(cells, None)
    if not re.fullmatch(r"[1-9][0-9]?", sweep):
        raise ValueError(f"a sweep number is a figure such as 3, or never, not {quoted(sweep)}")
    if row == "armor":
        raise ValueError("no row lies below this one, so its sweep number is (never)")
    return Row(cells, int(sweep))


def _read_cell(row: str, cell: str, number: int) -> tuple[str, ...]:
    if cell.lower() in ("none", "-") and row != "hull":
        return ()
    cell = cell.upper() if row == "weapons" else re.sub(" ?/ ?", "/", cell)
    pattern, wanted = _CELLS.get(row, _RATINGS)
    if not re.fullmatch(pattern, cell):
        found = f"not {quoted(cell)}" if cell else "and is blank; an empty cell is written none"
        raise ValueError(f"column {number} needs {wanted}, {found}")
    return ("",) * int(cell) if row == "hull" else tuple(cell.split())
