"""Convoy's bots: soundness and balance. Run with 'make bench BENCH=convoy'.

Exits with 1 if a target is missed.
"""

import argparse
import statistics
import sys
from collections import Counter
from collections.abc import Iterator

from benchmarks.common import Played, Row, report, simulate_many, soundness
from camp.games.convoy.state import SIDES


def _sole_winner(game: Played) -> str | None:
    sides = [game.state["players"][player]["side"] for player in game.state["winners"]]
    return sides[0] if len(sides) == 1 else None


def balance(games: int) -> Iterator[Row]:
    played = simulate_many("convoy", games)
    yield from soundness(played)
    finished = [game for game in played if not game.failure]
    wins = Counter(map(_sole_winner, finished))
    for side in SIDES:
        yield (
            f"Won by the {side} (at least 25%)",
            f"{wins[side] / games:.1%}",
            wins[side] * 4 >= games,
        )
    pairings: dict[str, list[bool]] = {}
    for game in finished:
        factions = (seat["faction"] for seat in game.state["players"].values())
        pairings.setdefault(" against ".join(factions), []).append(_sole_winner(game) == SIDES[0])
    for pairing, won in sorted(pairings.items()):
        yield f"Won by the attacker, {pairing}", f"{sum(won)} of {len(won)}", True
    total = sum(game.state["board"]["victory"] == "total" for game in finished)
    yield "Ended in total victory", f"{total} of {len(finished)}", True
    wrecks = statistics.mean(len(game.state["board"]["wrecks"]) for game in finished)
    yield "Vehicles wrecked in a game, on average", f"{wrecks:.1f}", True
    causes = Counter(event.get("cause") for game in finished for event in game.log)
    strays = causes["left-early"] + causes["crash"]
    yield "Aircraft that the program flew off the table (none)", str(strays), not strays


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    sys.exit(report(balance(parser.parse_args().games)))
