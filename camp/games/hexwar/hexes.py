"""The grid. A hex is a column's letter and a row's number. Even rows lie half a hex east."""

import re
from collections.abc import Iterable
from functools import cache
from string import ascii_lowercase
from typing import Annotated

from pydantic import AfterValidator

from camp.contract import Word, quoted

MOST_COLUMNS = len(ascii_lowercase)
MOST_ROWS = 40


def tidy(word: str) -> str:
    """Write a hex plainly: `h-07` is `h7`. Any other word is left as it is."""
    found = re.fullmatch(r"([a-z])[-,]*0*([1-9][0-9]?)", word)
    return found[1] + found[2] if found else word


def _read(word: str) -> str:
    if not is_hex(tidy(word)):
        raise ValueError(f"{quoted(word)} is not a hex; write its letter and number, such as H7")
    return tidy(word)


Hex = Annotated[Word, AfterValidator(_read)]


def is_hex(word: str) -> bool:
    return bool(re.fullmatch(r"[a-z][1-9][0-9]?", word))


def hex_at(row: int, column: int) -> str:
    return f"{ascii_lowercase[column]}{row + 1}"


@cache
def row_and_column(hex_: str) -> tuple[int, int]:
    """A hex's row and column, from 0. They sort hexes as a page is read."""
    return int(hex_[1:]) - 1, ascii_lowercase.index(hex_[0])


def by_column(some: Iterable[str]) -> list[str]:
    """Sort hexes as people look them up: A9, A10, B1."""
    return sorted(some, key=lambda hex_: row_and_column(hex_)[::-1])


def distance(one: str, other: str) -> int:
    """The number of steps between two hexes, whatever lies between."""
    (row, column), (other_row, other_column) = row_and_column(one), row_and_column(other)
    down = other_row - row
    across = (other_column - other_row // 2) - (column - row // 2)
    return max(abs(down), abs(across), abs(down + across))


def around(hex_: str) -> list[str]:
    """The hexes that would touch this one on a map that had no east or south edge."""
    row, column = row_and_column(hex_)
    west = column - 1 + row % 2
    spots = [(row, column - 1), (row, column + 1)]
    spots += [(row + down, west + across) for down in (-1, 1) for across in (0, 1)]
    return [hex_at(r, c) for r, c in spots if r >= 0 and 0 <= c < MOST_COLUMNS]
