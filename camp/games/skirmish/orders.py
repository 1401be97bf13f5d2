"""The files that players send: a founding, and a turn's orders."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator, WithJsonSchema

from camp.contract import (
    Form,
    FoundingForm,
    Many,
    Name,
    PassableForm,
    Prose,
    Table,
    Word,
    keys_read_as,
    slug,
)
from camp.contract.geometry import Spot
from camp.contract.inches import Point, read_point
from camp.games.skirmish.deck import ANY
from camp.games.skirmish.state import ALL
from camp.games.skirmish.terrain import HOLD, STAY_WORDS


def unit_id(word: str) -> str:
    """Write a unit's id plainly: `S 1` and `s-1` are `s1`."""
    found = re.fullmatch(r"([sn])-?(t?)-?0*([0-9]+)", word)
    return "".join(found.groups()) if found else word


def _has_letters(value: Any) -> bool:
    return isinstance(value, str) and bool(re.search(r"[^\W\d_]", value))


def _goal(value: Any) -> str | Spot:
    try:
        return read_point(value)
    except ValueError:
        if value is None:
            raise ValueError(f"this is blank, and needs a town, a point or '{HOLD}'") from None
        if isinstance(value, list) and any(map(_has_letters, value)):
            raise ValueError("a unit heads for one place at a time; write it with no [ ]") from None
        if not _has_letters(value):
            raise
    return HOLD if slug(value) in STAY_WORDS else slug(value)


def _is_wishes(value: Any) -> bool:
    """Whether it is words alone, which stand for every key that could have been written."""
    if isinstance(value, list):
        return all(isinstance(item, str) for item in value)
    return isinstance(value, str)


def _for_all(value: Any) -> Any:
    return {ALL: value} if _is_wishes(value) else value


Goal = Annotated[
    str | Spot,
    PlainValidator(_goal),
    WithJsonSchema({"type": ["string", "array", "object"], "description": "a town, point or hold"}),
]
UnitWord = Annotated[Word, AfterValidator(unit_id)]
Choices = Annotated[Many[UnitWord], Field(max_length=50)]
by_unit = keys_read_as(unit_id)


class Founding(FoundingForm):
    independent = frozenset({"deploy", "colour", "color", "emblem"})
    officer: Name = ""
    about: Prose = ""
    deploy: Annotated[Table[Word, Point], by_unit] = {}


class Play(Form):
    shorthand = "play"
    play: Word = ANY
    target: Choices = []


class OfficerOrders(Form):
    morale: Choices = []
    markers: Choices = []
    rally: Choices = []


def _for_every_duty(value: Any) -> Any:
    return dict.fromkeys(OfficerOrders.model_fields, value) if _is_wishes(value) else value


class Orders(PassableForm):
    independent = frozenset({"move", "officer"})
    move: Annotated[Table[Word, Goal], by_unit] = {}
    cards: Annotated[Many[Play], Field(max_length=20)] = []
    fire: Annotated[Table[Word, Choices], by_unit, BeforeValidator(_for_all)] = {}
    officer: Annotated[OfficerOrders, BeforeValidator(_for_every_duty)] = OfficerOrders()
