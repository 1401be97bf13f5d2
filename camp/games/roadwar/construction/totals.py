"""The totals that a stat line prints, and whether they agree with its parts (RW-57)."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from camp.games.roadwar.construction.figures import figures_of, load_of, plain, rounded
from camp.games.roadwar.construction.parts import Parts
from camp.games.roadwar.construction.vehicle import WORDING, Problem, Vehicle

LONG_WORDS = {"acceleration", "accel", "handling", "capacity", "cargo", "maximum", "pounds"}
LONG_WORDS |= {"spaces", "total", "loaded", "ramplate", "weight"}

_BIG = r"\d{1,3}(?:, ?\d{3}|[.']\d{3})+(?!\d)|\d{1,9}(?:\.\d\d?(?!\d))?"
_SMALL = r"\d{1,3}(?:\.\d)?(?!\d)"
_IS = r"\.? ?(?:[:=]|-(?!\d)|of|is)? ?"
_POUNDS = r" ?-?(?:lbs?|pounds)\b\.?"
_ROOM = rf"(?:(?:{_BIG}){_POUNDS}|(?:{_SMALL}|one|two|three|four|five|six|no)[ -]?spaces?\b)"
_ROOMS = rf"{_ROOM}(?:(?:[ ,/(]|and\b|in\b)*{_ROOM}\)?)?"
_CARGO = r"cargo(?: (?:capacity|cap\b|space|room))?"
_OFF_ROAD = r"(?:off[- ]*road|OR\b)"
_SPOILER = r"(?: ?\(\d (?:(?:above|over|at) 60\+?(?: ?mph)?|(?:with |w/ ?)(?:spoiler|airdam))\))?"
_IF_LOADED = r"(?: ?\([\d.]+(?: ?mph)? [a-z/ ]{0,20}(?:load(?:ed)?|cargo|empty|sidecar)\))?"

# What is left over for cargo is read, and has no figure to check.
_PATTERNS = [
    rf"\b{_CARGO}{_IS}\(?{_ROOMS}\)?",
    rf"(?<![\w,]){_ROOMS}(?: (?:of|for|left for))? {_CARGO}",
    rf"\bacc(?:el(?:eration)?)?{_IS}-?(?P<acc>{_SMALL})(?: ?mph)?{_IF_LOADED}",
    r"\b(?:(?:top|max(?:imum)?)\.?[ -]*(?:speed|spd)|TS)"
    rf"{_IS}-?(?P<top_speed>{_SMALL})(?: ?mph)?{_IF_LOADED}",
    rf"\b(?:{_OFF_ROAD} HC){_IS}(?P<off_road_hc>-?\d)(?!\d)",
    rf"\b(?:HC|handling(?: class)?){_IS}(?P<hc>-?\d)(?!\d){_SPOILER}"
    rf"(?: ?[(\[](?:{_OFF_ROAD}:? ?)?(?:HC ?)?(?P<off_road_hc>-?\d)(?: {_OFF_ROAD})?[)\]])?",
    rf"(?:\b(?:total )?(?:cost|price){_IS})?\$ ?(?P<cost>{_BIG})",
    rf"\b(?:total )?(?:cost|price){_IS}(?P<cost>{_BIG})",
    rf"\b(?:total |loaded )?(?:weight|wt){_IS}(?P<weight>{_BIG})(?:{_POUNDS})?",
    rf"(?<![\w$])(?P<weight>{_BIG}){_POUNDS}(?: (?:fully )?loaded)?",
]
_WORDS = {
    "acc": "acceleration {}",
    "top_speed": "a top speed of {}",
    "hc": "HC {}",
    "off_road_hc": "HC {} off the road",
    "weight": "{:,} lb",
    "cost": "${:,}",
}


class Printed(NamedTuple):
    figure: str
    """A field of `Figures`."""
    value: float


def take_totals(text: str) -> tuple[str, list[Printed]]:
    """Find the totals. Return them, and the text with a separator in the place of each."""
    printed: list[Printed] = []

    def take(match: re.Match[str]) -> str:
        for figure, digits in match.groupdict().items():
            if digits:
                number = float(re.sub(r", ?|[.'](?=\d{3})", "", digits))
                printed.append(Printed(figure, plain(number)))
        return ";"

    for pattern in _PATTERNS:
        text = re.sub(pattern, take, text, flags=re.IGNORECASE)
    return text, printed


def disagreements(vehicle: Vehicle, printed: list[Printed], parts: Parts) -> Iterator[Problem]:
    figures = figures_of(vehicle, parts)._asdict()
    # A cycle and its sidecar are often added up apart.
    loads = [load_of(each, parts)._asdict() for each in vehicle.with_sidecar()]
    for figure, value in printed:
        apart = [rounded(load[figure]) for load in loads if figure in load]
        if (
            figures[figure] is not None
            and abs(value - figures[figure]) > 0.5
            and value not in apart
        ):
            says, comes_to = (_WORDS[figure].format(number) for number in (value, figures[figure]))
            whose = "the parts that camp knows" if vehicle.notes else "its parts"
            message = f"the line says {says}, and {whose} give {comes_to}"
            yield Problem(message, "stat_line", WORDING, "warning")
