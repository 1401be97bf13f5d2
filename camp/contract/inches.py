"""Lengths and points as people type and read them. Inside camp they are hundredths of an inch.

A point is (x, y): how far from the table's west (left) edge, and from its south (bottom) edge.
Both are dumped as the text that reads back the same, so `settings` can hold them.
"""

import re
import unicodedata
from typing import Annotated, Any

from pydantic import BeforeValidator, PlainSerializer, WithJsonSchema

from camp.contract.geometry import INCH, Spot
from camp.files.problems import quoted

__all__ = [
    "Length",
    "Point",
    "Points",
    "in_inches",
    "read_point",
    "say_length",
    "say_off_table",
    "say_point",
    "typed_length",
    "typed_point",
]

_MOST_INCHES = 1000
_UNIT = re.compile(r"""\s*(?:inches|inch|in\b|["”“]|''|′′)""", re.IGNORECASE)
_NUMBER = re.compile(r"([-+]?)(?=[.,]?\d)(\d{0,12})(?:[.,](\d{1,12}))?", re.ASCII)
# The surest first: in "12,5, 30" the first comma is a decimal point.
_BETWEEN = (r"\s*;\s*", r"\s*,\s+", r"\s*[x×]\s*", r"\s*,\s*", r"\s+")
_LENGTH = "a length in inches, such as 12 or 12.5"
_POINT = "a point in inches, across and then up, such as 12, 30"


def typed_length(hundredths: int) -> str:
    """A length as it is typed: `12.5`."""
    whole, rest = divmod(abs(hundredths), INCH)
    return f"{'-' if hundredths < 0 else ''}{whole}.{rest:02}".rstrip("0").removesuffix(".")


def typed_point(point: Spot) -> str:
    """A point as it is typed: `12.5, 30`."""
    return ", ".join(map(typed_length, point))


def say_length(hundredths: int) -> str:
    """A length for a sentence, to the nearest tenth: `12.5"`."""
    return f'{typed_length(_rounded(hundredths))}"'


def say_point(point: Spot) -> str:
    """A point for a sentence, to the nearest tenth: `(12.5, 30)`."""
    return f"({typed_point((_rounded(point[0]), _rounded(point[1])))})"


def say_off_table(point: Spot, size: Spot) -> str:
    """The error for a point that is off a table of this size."""
    across, up = map(typed_length, size)
    return f"{say_point(point)} is off the table, which is {across} inches across and {up} up"


def in_inches(point: Spot) -> list[float]:
    """A point as JSON gives it: `[12.5, 30.0]`."""
    return [point[0] / INCH, point[1] / INCH]


def _read_length(value: Any) -> int:
    """Read inches as hundredths, or raise `ValueError`. An `int` is camp's, and in hundredths."""
    if isinstance(value, int):
        return value
    if not isinstance(value, str):
        raise _needs(_LENGTH, value)
    match = _NUMBER.fullmatch(_plain(value))
    if not match:
        raise _needs(_LENGTH, value)
    sign, whole, fraction = match.groups("")
    if len(fraction) > 2:
        raise ValueError(f"{quoted(value)} has too many decimals; give at most two")
    hundredths = int(whole or 0) * INCH + int(fraction.ljust(2, "0"))
    if sign == "-" and hundredths:
        raise ValueError(f"this must be 0 or more, not {quoted(value)}")
    if hundredths > _MOST_INCHES * INCH:
        raise ValueError(f"this must be {_MOST_INCHES:,} inches or less")
    return hundredths


def read_point(value: Any) -> Spot:
    """Read `12, 30`, `(12, 30)`, `12 30`, `[12, 30]` or `{x: 12, y: 30}`, or raise `ValueError`."""
    parts = value
    if isinstance(value, dict) and set(value) == {"x", "y"}:
        parts = [value["x"], value["y"]]
    elif isinstance(value, list) and len(value) == 1 and isinstance(value[0], str):
        return read_point(value[0])
    elif isinstance(value, str):
        text = _plain(value).strip("()[] ")
        splits = (re.split(between, text) for between in _BETWEEN)
        parts = next((two for two in splits if len(two) == 2 and all(map(_is_number, two))), None)
    if not isinstance(parts, list | tuple) or len(parts) != 2:
        raise _needs(_POINT, value)
    return _read_length(parts[0]), _read_length(parts[1])


def _points(value: Any) -> Any:
    if value is None:
        return []
    if not isinstance(value, list | tuple):
        return [value]
    # In a list of points, "12,30" is a point and not a number.
    is_one = value and all(_is_number(item) and "," not in item for item in value)
    return [value] if is_one else value


def _is_number(value: Any) -> bool:
    return isinstance(value, str) and bool(_NUMBER.fullmatch(_plain(value)))


def _plain(text: str) -> str:
    return _UNIT.sub("", unicodedata.normalize("NFKC", text[:200])).replace("−", "-").strip()


def _rounded(hundredths: int) -> int:
    return (hundredths + 5) // 10 * 10


def _needs(wanted: str, value: Any) -> ValueError:
    if value is None:
        return ValueError(f"this is blank, and needs {wanted}")
    if isinstance(value, str):
        return ValueError(f"this needs {wanted}, not {quoted(value)}")
    found = f"a list of {len(value)}" if isinstance(value, list) else "'key: value' lines"
    return ValueError(f"this needs {wanted}, not {found}")


Length = Annotated[
    int,
    BeforeValidator(_read_length),
    PlainSerializer(typed_length),
    WithJsonSchema({"type": ["number", "string"], "description": _LENGTH}),
]
"""A form's field for a length in inches."""
Point = Annotated[
    Spot,
    BeforeValidator(read_point),
    PlainSerializer(typed_point),
    WithJsonSchema({"type": ["string", "array", "object"], "description": _POINT}),
]
"""A form's field for a point in inches."""
Points = Annotated[list[Point], BeforeValidator(_points)]
"""A list of points, or one alone. `Many[Point]` would split `12, 30` at its comma."""
