"""The shape of the chart of assets over time. Distances across are percentages."""

from collections.abc import Mapping
from itertools import groupby

from msgspec import Struct

from camp.games.roadwar.model.state import SETUP
from camp.games.roadwar.model.words import ASSETS

_MOST_TICKS = 7


class Stretch(Struct, frozen=True):
    """A run of turns at one level."""

    turn: str
    level: int
    x: float
    width: float


class Chart(Struct, frozen=True):
    stretches: dict[str, list[Stretch]]
    top: int
    weeks: list[tuple[float, int]]
    """Where each labelled week starts."""


def chart(levels: Mapping[str, Mapping[str, int]]) -> Chart:
    step = 100 / len(levels)
    places = {turn: round(index * step, 2) for index, turn in enumerate(levels)}
    stretches: dict[str, list[Stretch]] = {asset: [] for asset in ASSETS}
    for asset, row in stretches.items():
        for level, run in groupby(levels.items(), key=lambda item: item[1][asset]):
            turns = [turn for turn, _ in run]
            row.append(Stretch(turns[0], level, places[turns[0]], round(len(turns) * step, 2)))
    starts = [x for turn, x in places.items() if turn != SETUP and turn.endswith("p1")]
    weeks = [(x, week) for week, x in enumerate(starts, 1)]
    top = max(stretch.level for row in stretches.values() for stretch in row)
    return Chart(stretches, max(top, 1), weeks[:: max(-(-len(weeks) // _MOST_TICKS), 1)])
