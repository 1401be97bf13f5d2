"""Hex War's figures: python -m benchmarks.hexwar"""

import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from statistics import mean, median

from benchmarks.common import Row, report, simulate_many, soundness

GAMES = 200


def games(name: str, *options: str) -> Iterator[Row]:
    played = simulate_many("hexwar", GAMES, *options)
    yield from soundness(played)
    sound = [game for game in played if not game.failure]
    wins = Counter("+".join(game.state["board"]["winning_sides"]) for game in sound)
    figure = ", ".join(f"{side} {count}" for side, count in wins.most_common())
    yield f"Wins, {name} (some for each side)", figure, bool(wins["vale"] and wins["hollow"])
    attacks = mean(sum(event["type"] == "attacked" for event in game.log) for game in sound)
    yield "Attacks in a game, on average", f"{attacks:.0f}", True


def seconds(*words: object) -> float:
    start = time.perf_counter()
    subprocess.run(
        [sys.executable, "-m", "camp", *map(str, words)], check=True, capture_output=True
    )
    return time.perf_counter() - start


def speed() -> Iterator[Row]:
    """With 64 players, in hour 13."""
    with tempfile.TemporaryDirectory() as top:
        war, site = Path(top, "war"), Path(top, "site")
        players = [f"p{number}" for number in range(62)]
        seconds("new", war, "--game", "hexwar", "--player", *players, "--bot", "hollow", "crowd")
        for unit in ("wardens", "lancers", "rangers", "militia", "witches"):
            seconds("hexwar", "award", war, unit, 20, "--why", "To last until hour 13.")
        for _ in range(12):
            seconds("resolve", war, "--close")
        for what, limit, words in (
            ("camp check (0.5 s)", 0.5, ("check", war)),
            ("camp hexwar donate (1 s)", 1, ("hexwar", "donate", war, "wardens", "meal")),
            ("camp build (3 s)", 3, ("build", war, "--out", site)),
        ):
            taken = median(seconds(*words) for _ in range(5))
            yield f"With 64 players, {what}", f"{taken:.2f} s", taken <= limit


if __name__ == "__main__":
    sys.exit(report(games("unaided"), games("with a crowd", "--bot", "crowd"), speed()))
