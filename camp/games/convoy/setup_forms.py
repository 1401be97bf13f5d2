"""The shape of the set-up files. `founding.py` and `general.py` say what they mean."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator

from camp.contract import (
    Count,
    Form,
    FoundingForm,
    Id,
    Integer,
    Many,
    PassableForm,
    Table,
    Word,
    keys_read_as,
    slug,
)
from camp.contract.inches import Length
from camp.games.convoy.compass import Heading


def vehicle_number(word: str) -> str:
    found = re.fullmatch(r"(?:vehicle-?)?[#+]?0*([0-9]{1,9})(?:\.0)?", slug(word))
    return found[1] if found else slug(word)


def _lines_like(example: str) -> BeforeValidator:
    def read(value: Any) -> Any:
        if isinstance(value, list) or (
            isinstance(value, str) and slug(value) not in ("none", "null")
        ):
            raise ValueError(f"this takes indented lines under it, such as '{example}'")
        return value

    return BeforeValidator(read)


class Founding(FoundingForm):
    faction: Word = ""


class Defence(Founding):
    road: Word = ""
    city_a: Many[Word] = []
    city_b: Many[Word] = []
    convoy: Annotated[
        Table[Word, Word], keys_read_as(vehicle_number), _lines_like("1: quad-gun")
    ] = {}
    groups: Annotated[Table[Id, Many[Word]], _lines_like("alpha: kestrel, kestrel")] = {}


class Flight(Form):
    shorthand = "type"
    type: Word
    count: Count = 1
    at: Length | None = None
    heading: Heading | None = None
    speed: Integer | None = None
    altitude: Integer | None = None


class Raid(Founding):
    aircraft: Many[Flight] = []


class Pick(PassableForm):
    vehicle: Annotated[Word, AfterValidator(vehicle_number)] = ""
