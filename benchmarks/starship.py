"""Starship's bots: soundness and balance. Run with 'make bench BENCH=starship'.

Exits with 1 if a target is missed.
"""

import argparse
import statistics
import sys
from collections import Counter
from collections.abc import Iterator, Sequence

from benchmarks.common import Played, Row, report, simulate_many, soundness

MUST_OCCUR = ("fired", "struck", "sweep-rolled", "destroyed", "left", "jump-failed")


def pitted(games: int, red: str, blue: str) -> list[Played]:
    return simulate_many("starship", games, "--bot", red, "--bot", blue)


def balance(played: Sequence[Played]) -> Iterator[Row]:
    states = [game.state for game in played if not game.failure]
    wins = Counter(" and ".join(state["winners"]) for state in states)
    for side in ("red", "blue"):
        yield f"Won by {side} alone (some)", str(wins[side]), wins[side] > 0
    yield "Shared", str(wins["red and blue"]), True
    rounds = [state["board"]["round"] for state in states] or [0]
    yield "Rounds: median and most", f"{statistics.median(rounds):g}, {max(rounds)}", True


def styles(games: int) -> Iterator[Row]:
    seen = set()
    for rival in ("brawler", "random"):
        played = pitted(games, "hunter", rival)
        yield from soundness(played)
        wins = sum(game.state.get("winners") == ["red"] for game in played)
        yield f"The hunter beats '{rival}' (most)", f"{wins} of {games}", wins > games / 2
        seen |= {event["type"] for game in played for event in game.log}
    unseen = [kind for kind in MUST_OCCUR if kind not in seen]
    yield "Kinds of event that those never saw (none)", ", ".join(unseen) or "none", not unseen


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    games = parser.parse_args().games
    # With one style in both seats, a lead for either seat would be the rules' doing.
    played = pitted(games, "hunter", "hunter")
    return report(soundness(played), balance(played), styles(games // 4))


if __name__ == "__main__":
    sys.exit(main())
