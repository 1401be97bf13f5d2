"""The shape of a turn's orders. `orders.py` says what they mean."""

import contextlib
import re
import unicodedata
from typing import Annotated, Any, NamedTuple

from pydantic import BeforeValidator, PlainValidator, WithJsonSchema

from camp.contract import Form, Many, Name, PassableForm, Table, Word, quoted, slug
from camp.contract.geometry import Spot
from camp.contract.inches import Length, read_point
from camp.games.convoy.compass import Heading


class Setting(NamedTuple):
    """A new speed or altitude, or with a sign a change to it."""

    number: int
    is_change: bool

    def after(self, now: int) -> int:
        return now + self.number if self.is_change else self.number


def _setting(value: Any) -> Setting:
    wanted = "a whole number such as 4, or a change such as +2 or -1"
    if not isinstance(value, str):
        raise ValueError(f"this needs {wanted}")
    text = unicodedata.normalize("NFKC", value).replace("−", "-").strip()
    if not (found := re.fullmatch(r"([-+]?) ?([0-9]{1,4})(?:[.,]0{1,2})?[\"”]?", text)):
        raise ValueError(f"this needs {wanted}, not {quoted(value)}")
    return Setting(int(found[1] + found[2]), bool(found[1]))


def _stop(value: Any) -> str | Spot:
    if isinstance(value, str) and value.lstrip("“‘")[:1].isalpha():
        return slug(value)
    return read_point(value)


def _route(value: Any) -> Any:
    """Read one stop or several as a list, without splitting a point at its comma."""
    if isinstance(value, dict) and set(value) != {"x", "y"}:
        raise ValueError(
            "write an exit, a city, a point or halt after the colon, as in 'convoy: halt'"
        )
    parts = [part.strip() for part in value.split(",")] if isinstance(value, str) else value
    if isinstance(parts, list) and any(str(part)[:1].isalpha() for part in parts):
        if any(re.fullmatch(r"[0-9.]+", str(part)) for part in parts):
            raise ValueError("in a route, put each point in brackets: [[30, 20], north]")
        return parts
    with contextlib.suppress(ValueError):
        read_point(value)
        return [value]
    return value if isinstance(value, list) else [value]


def _words(value: Any) -> Any:
    """Join a point that YAML has split, `[30, 20]`, back into text."""
    is_pair = isinstance(value, list) and len(value) == 2
    return ", ".join(value) if is_pair and all(str(n)[:1].isdigit() for n in value) else value


_TEXT = WithJsonSchema({"type": ["integer", "string"]})
_STOP = WithJsonSchema({"type": ["string", "array", "number"]})
Change = Annotated[Setting, PlainValidator(_setting), _TEXT]
Route = Annotated[
    list[Annotated[str | Spot, PlainValidator(_stop), _STOP]], BeforeValidator(_route)
]


class Flying(Form):
    shorthand = "fly"
    fly: Annotated[Name, BeforeValidator(_words)] = ""
    speed: Change | None = None
    altitude: Change | None = None
    fire: Many[Word] = []
    enter: Length | None = None
    heading: Heading | None = None


class Orders(PassableForm):
    others = "aircraft"
    independent = frozenset({"aircraft", "convoy", "flak"})
    convoy: Route = []
    flak: Many[Word] = []
    aircraft: Table[Word, Annotated[Flying, BeforeValidator(_words)]] = {}
