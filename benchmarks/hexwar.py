"""Hex War's figures: python -m benchmarks.hexwar"""

import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from statistics import mean

from benchmarks.common import Row, report, simulate_many, soundness
from benchmarks.timing import camp, seconds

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


def speed() -> Iterator[Row]:
    """Time three commands with 64 players, in hour 13."""
    with tempfile.TemporaryDirectory() as top:
        war, site = Path(top, "war"), Path(top, "site")
        players = [f"p{number}" for number in range(62)]
        camp("new", war, "--game", "hexwar", "--player", *players, "--bot", "hollow", "crowd").run()
        for unit in ("wardens", "lancers", "rangers", "militia", "witches"):
            camp("hexwar", "award", war, unit, 20, "--why", "To last until hour 13.").run()
        for _ in range(12):
            camp("resolve", war, "--close").run()
        commands = {
            "check": camp("check", war),
            "hexwar donate": camp("hexwar", "donate", war, "wardens", "meal"),
            "build": camp("build", war, "--out", site),
        }
        for verb, time in zip(commands, seconds(list(commands.values()), 5), strict=True):
            yield f"With 64 players, camp {verb}", str(time), True


if __name__ == "__main__":
    sys.exit(report(games("unaided"), games("with a crowd", "--bot", "crowd"), speed()))
