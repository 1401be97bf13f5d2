"""The kinds of value that a form can ask for, read as people write them.

The tree holds only text. A value that is already a number or a truth came from camp itself.
"""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence, Sized
from datetime import timedelta
from typing import Annotated, Any, TypeVar

from annotated_types import Ge, Le
from pydantic import BeforeValidator, GetCoreSchemaHandler, PlainSerializer
from pydantic_core.core_schema import CoreSchema, no_info_before_validator_function

from camp.files.ids import MOST_ID_BYTES, id_from, is_id, slug
from camp.files.problems import printable, quoted, suggest
from camp.files.tree import Map, Seq, given_twice
from camp.files.typing_slips import tight_colon

MOST_COUNT = 1000
MOST_ITEMS = 1000
MOST_NAME_LETTERS = 200

_NUMBER = re.compile(
    r"(?P<sign>[-+]?)\$? ?(?P<whole>[1-9]\d{0,2}(?:[, _']\d{3}){1,3}|\d{1,12})"
    r"(?:[.,](?P<fraction>\d{1,12}))? ?\$?",
    re.ASCII,
)
TRUTHS = dict.fromkeys(("yes", "y", "on", "true"), True)
TRUTHS |= dict.fromkeys(("no", "n", "off", "false"), False)
_SECONDS = {"second": 1, "minute": 60, "hour": 3600, "day": 86400, "week": 604800}
_SECONDS |= {unit[0]: seconds for unit, seconds in _SECONDS.items()} | {"sec": 1, "min": 60}


def is_nothing(value: Any) -> bool:
    return value is None or (isinstance(value, str) and value.lower() in ("null", "none"))


def not_a_mapping(value: Any) -> ValueError:
    if isinstance(value, list):
        return ValueError("this takes 'key: value' lines, not a list; remove the dashes or [ ]")
    text = str(value)
    return ValueError(tight_colon(text) or f"this takes 'key: value' lines, not {quoted(text)}")


def check_length(items: Sized) -> None:
    """Refuse too long a list or mapping, as each wrong item costs a search for a near match."""
    if len(items) > MOST_ITEMS:
        raise ValueError(f"this has {len(items):,} items, and the limit is {MOST_ITEMS:,}")


def single(value: Any, wanted: str) -> str:
    """Return `value` if it is one piece of text, and otherwise say that `wanted` is needed."""
    if value is None:
        raise ValueError(f"this is blank, and needs {wanted}")
    if not isinstance(value, str):
        found = "a list" if isinstance(value, list) else "'key: value' lines"
        hint = "; if it is text, put quotes around it" if wanted == "text" else ""
        raise ValueError(f"this needs {wanted}, not {found}{hint}")
    return value


def _digits(value: Any, wanted: str) -> tuple[int, str]:
    """Return a number's whole part and the digits of its fraction."""
    text = single(value, wanted)
    plain = unicodedata.normalize("NFKC", text) if len(text) < 100 else ""
    match = _NUMBER.fullmatch(re.sub(r"^(\$?)[-−–]", r"-\1", plain.strip()))
    if not match:
        raise ValueError(f"this needs {wanted}, not {quoted(text)}")
    whole, fraction = int(re.sub(r"\D", "", match["whole"])), match["fraction"] or ""
    # 9,00 and 9,0000 are likelier slips for 9,000 than ways to write 9.
    if len(fraction) >= 3 or re.fullmatch(r"\D*\d{1,3},00\D*", plain):
        raise _two_ways(text)
    fraction = fraction.rstrip("0")
    if match["sign"] == "-" and fraction:
        raise ValueError(f"this needs {wanted}, not {quoted(text)}")
    return -whole if match["sign"] == "-" else whole, fraction


def _two_ways(text: str) -> ValueError:
    return ValueError(f"{quoted(text)} could be read two ways; write it with digits alone")


def _integer(value: Any) -> int:
    if isinstance(value, int):
        return value
    whole, fraction = _digits(value, "a whole number")
    if fraction:
        raise ValueError(f"this needs a whole number, not {quoted(value)}")
    return whole


def _tenths(value: Any) -> int:
    whole, fraction = _digits(value, "a number such as 5 or 2.5")
    if re.search(r",\d{3}", value):
        raise _two_ways(value)
    if len(fraction) > 1 or whole < 0:
        raise ValueError(f"this needs a number such as 5 or 2.5, not {quoted(value)}")
    return whole * 10 + int(fraction or 0)


def show_tenths(tenths: int) -> str:
    return f"{tenths // 10}.{tenths % 10}".removesuffix(".0")


def _truth(value: Any) -> bool:
    if isinstance(value, bool):
        return value
    word = slug(single(value, "yes or no"))
    if word not in TRUTHS:
        raise ValueError(f"this needs yes or no, not {quoted(value)}")
    return TRUTHS[word]


def read_duration(value: Any) -> timedelta:
    wanted = "a length of time, such as 3d, 36h or 1d 12h"
    text = single(value, wanted).lower()
    parts = re.findall(r"([0-9]{1,6}) ?([a-z]+)[ ,]*", text)
    units = [_SECONDS.get(unit) or _SECONDS.get(unit.removesuffix("s")) for _, unit in parts]
    if text != "0" and not (re.fullmatch(r"([0-9]{1,6} ?[a-z]+[ ,]*){1,4}", text) and all(units)):
        raise ValueError(f"this needs {wanted}, not {quoted(value)}")
    time = timedelta(
        seconds=sum(int(count) * (unit or 0) for (count, _), unit in zip(parts, units, strict=True))
    )
    if time.days > 366:
        raise ValueError("this is longer than the limit of a year")
    return time


def _name(value: Any) -> str:
    name = " ".join(printable(single(value, "text")).split())
    if len(name) > MOST_NAME_LETTERS:
        raise ValueError(f"this is longer than the limit of {MOST_NAME_LETTERS} letters")
    return name


def _prose(value: Any) -> str:
    lines = single(value, "text").expandtabs(4).split("\n")
    return "\n".join(map(printable, lines)).strip()


def _word(value: Any) -> str:
    return slug(single(value, "an id"))


def _id(value: Any) -> str:
    word = _word(value)
    if not is_id(word):
        example = id_from(word)[:40] or "red-1"
        raise ValueError(
            tight_colon(value)
            or f"{quoted(value)} is not an id; use letters, digits and hyphens, such as {example}"
        )
    if len(word.encode()) > MOST_ID_BYTES:
        raise ValueError(f"{quoted(word)} is too long for an id; shorten it")
    return word


def _many(value: Any) -> Any:
    if value is None:
        return []
    if isinstance(value, str):
        check_length(value.split(","))
        return [item.strip() for item in value.split(",") if item.strip()]
    if isinstance(value, Seq):
        check_length(value)
    return value if isinstance(value, list) else [value]


def _table(value: Any) -> Any:
    if is_nothing(value):
        return {}
    if not isinstance(value, dict):
        raise not_a_mapping(value)
    if isinstance(value, Map):
        check_length(value)
    return value


class Choice:
    def __init__(self, words: Sequence[str], synonyms: Mapping[str, str]) -> None:
        self.words, self.synonyms = words, synonyms

    def read(self, value: Any) -> str:
        word = slug(single(value, f"one of {', '.join(self.words)}"))
        word = self.synonyms.get(word, word)
        if word not in self.words:
            raise ValueError(f"{quoted(value)} is not a choice here{suggest(word, self.words)}")
        return word


class Renaming:
    def __init__(self, canonical: Callable[[str], str]) -> None:
        self.canonical = canonical

    def read(self, value: Any) -> Any:
        if isinstance(value, Map):
            check_length(value)
            for key in list(value):
                if (name := self.canonical(key)) != key:
                    if name in value:
                        marks = sorted((value.marks[key][0], value.marks[name][0]))
                        raise ValueError(given_twice(name, *marks))
                    value.rename(key, name)
        return value


class Reader(BeforeValidator):
    """Reads a value with a function of one argument, so pydantic need not inspect it each time."""

    def __get_pydantic_core_schema__(self, kind: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        read: Any = self.func
        return no_info_before_validator_function(read, handler(kind))


def one_of(words: Sequence[str], synonyms: Mapping[str, str] | None = None) -> BeforeValidator:
    """Annotate a `Literal` so that it takes its words in any case, and other names for them."""
    return Reader(Choice(words, synonyms or {}).read)


def keys_read_as(canonical: Callable[[str], str]) -> BeforeValidator:
    """Annotate a `Table` whose keys have several names, so that none can be given twice."""
    return Reader(Renaming(canonical).read)


_K = TypeVar("_K")
_V = TypeVar("_V")

Integer = Annotated[int, Reader(_integer)]
Whole = Annotated[int, Ge(0), Reader(_integer)]
Positive = Annotated[int, Ge(1), Reader(_integer)]
Count = Annotated[int, Ge(1), Le(MOST_COUNT), Reader(_integer)]
Tenths = Annotated[int, Reader(_tenths), PlainSerializer(show_tenths)]
YesNo = Annotated[bool, Reader(_truth)]
Duration = Annotated[timedelta, Reader(read_duration)]
Name = Annotated[str, Reader(_name)]
Prose = Annotated[str, Reader(_prose)]
Id = Annotated[str, Reader(_id)]
"""A new id, which the file is giving to something."""
Word = Annotated[str, Reader(_word)]
"""A reference to something, which the rules will look up."""
Many = Annotated[list[_V], Reader(_many)]
Table = Annotated[dict[_K, _V], Reader(_table)]
