"""Skirmish, played by bots: `make bench BENCH=skirmish`."""

import sys
from collections.abc import Iterator, Sequence
from statistics import mean

from benchmarks.common import Played, Row, report, simulate_many, soundness

GAMES = 200


def balance(played: Sequence[Played]) -> Iterator[Row]:
    games = [game.state for game in played if not game.failure]
    for side in ("south", "north"):
        share = mean(
            [game["players"][winner]["side"] for winner in game["winners"]] == [side]
            for game in games
        )
        yield f"Games won by the {side} (a quarter or more)", f"{share:.0%}", share >= 0.25
    sides = [player for game in games for player in game["players"].values()]
    gained = mean(side["companies_gained"] for side in sides)
    yield "Companies that a side gains (7 to 8)", f"{gained:.1f}", 7 <= gained <= 8
    yield "Men that a side loses", f"{mean(side['killed'] for side in sides):.1f}", True
    officers = mean(side["officer"] == "killed" for side in sides)
    yield "Officers killed", f"{officers:.0%}", True
    towns = [game["board"]["towns"].values() for game in games]
    changes = mean(sum(town["changed_hands"] for town in each) for each in towns)
    yield "Towns that change hands, in a game", f"{changes:.1f}", True


def main() -> int:
    played = simulate_many("skirmish", GAMES)
    return report(soundness(played), balance(played))


if __name__ == "__main__":
    sys.exit(main())
