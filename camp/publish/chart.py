"""The geometry of the chart of scores over time."""

from collections.abc import Sequence
from typing import NamedTuple

from camp.publish.turn_reports import TurnReport

WIDTH, HEIGHT = 340, 190

_LEFT, _RIGHT, _TOP, _BOTTOM = 30, 330, 12, 165
_MOST_TICKS = 5


class Chart(NamedTuple):
    lines: dict[str, list[tuple[int, float]]]
    """Each player's points."""
    levels: list[tuple[int, int]]
    """Each gridline's score and height."""
    turns: list[tuple[str, int]]
    """A few turns, each with its place along the foot."""
    scores: dict[str, list[int]]
    size: tuple[int, int] = WIDTH, HEIGHT
    span: tuple[int, int] = _LEFT, _RIGHT


def score_chart(reports: Sequence[TurnReport]) -> Chart:
    scores = [{row.player: row.score for row in report.rivals} for report in reports]
    runs = {player: [turn[player] for turn in scores if player in turn] for player in scores[-1]}
    every = [0, 1, *(score for turn in scores for score in turn.values())]
    step = _round_step(max(every) - min(every))
    low, high = min(every) // step * step, -(-max(every) // step) * step

    def across(number: int) -> int:
        return _LEFT + (_RIGHT - _LEFT) * number // (len(reports) - 1)

    def height(score: int) -> int:
        return _BOTTOM - (_BOTTOM - _TOP) * (score - low) // (high - low)

    players = sorted(runs)
    # Level scores are common, so each line is nudged aside to keep it from hiding another.
    gap = min(2, 8 / len(players))
    nudges = {player: (n - (len(players) - 1) / 2) * gap for n, player in enumerate(players)}
    stride = -(-(len(reports) - 1) // (_MOST_TICKS - 1))
    # "Week 2, period 1" is too long for the foot, so a week is marked only once.
    ticks = {reports[n].title.split(",")[0]: n for n in range(len(reports))[::-stride][::-1]}
    return Chart(
        {
            player: [
                (across(n), round(height(turn[player]) + nudges[player], 1))
                for n, turn in enumerate(scores)
                if player in turn
            ]
            for player in players
        },
        [(score, height(score)) for score in range(low, high + 1, step)],
        [(title, across(n)) for title, n in reversed(ticks.items())],
        runs,
    )


def _round_step(span: int) -> int:
    steps = (digit * 10**power for power in range(20) for digit in (1, 2, 5))
    return int(next(step for step in steps if step * _MOST_TICKS >= span))
