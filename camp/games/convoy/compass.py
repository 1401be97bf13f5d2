"""Headings as players know them: degrees clockwise from north, in steps of 5."""

import re
from typing import Annotated, Any

from pydantic import BeforeValidator

from camp.contract import quoted, slug, suggest
from camp.contract.geometry import CIRCLE, QUARTER, Spot, bearing, turn

POINTS = (
    *("north", "north-east", "east", "south-east"),
    *("south", "south-west", "west", "north-west"),
)

_NAMES = {
    name: 45 * index
    for index, point in enumerate(POINTS)
    for name in (point, point.replace("-", ""), "".join(word[0] for word in point.split("-")))
}


def steps(heading: int) -> int:
    """The heading as `camp.contract.geometry` counts it."""
    return (QUARTER - heading // 5) % CIRCLE


def heading_to(here: Spot, there: Spot) -> int:
    return (QUARTER - bearing(there[0] - here[0], there[1] - here[1])) % CIRCLE * 5


def between(heading: int, other: int) -> int:
    """The angle between two headings, from 0 to 180."""
    return abs(turn(heading // 5, other // 5)) * 5


def say_heading(heading: int) -> str:
    point = POINTS[(heading + 22) // 45 % 8]
    return f"{point} ({heading}°)" if heading % 45 else point


def _heading(value: Any) -> int:
    wanted = "a compass point such as north-east, or degrees from north in steps of 5"
    if not isinstance(value, str):
        raise ValueError(f"this needs {wanted}")
    word = slug(value)
    if word in _NAMES:
        return _NAMES[word]
    number = re.fullmatch(r"([0-9]{1,3})(?:\.0)?-?(?:°|deg|degrees)?", word)
    if not number or int(number[1]) % 5 or int(number[1]) > 360:
        hint = suggest(word, POINTS) if word[:1].isalpha() else ""
        raise ValueError(f"this needs {wanted}, not {quoted(value)}{hint}")
    return int(number[1]) % 360


Heading = Annotated[int, BeforeValidator(_heading)]
