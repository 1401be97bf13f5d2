"""Road War's battles and bots: speed, soundness and balance. Run with 'make bench'.

Exits with 1 if a target is missed.
"""

import argparse
import statistics
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field

from benchmarks.common import Row, report, simulate
from benchmarks.timing import camp
from camp.games.roadwar.bots.styles import STYLES
from camp.games.roadwar.fight.result import replay
from camp.games.roadwar.model.house_rules import HouseRules
from tests.games.roadwar.fight.arena import Arena

MUST_OCCUR = (
    *("raid", "patrol", "defence", "scouts", "screen", "patrol battle", "duel"),
    *("raid on command", "raid on intelligence", "raid on repair", "raid on supply"),
    *("raid on personnel", "salvage", "ransom", "call out"),
)


@dataclass
class Game:
    seed: str
    failure: str = ""
    winning_styles: list[str] = field(default_factory=list)
    seen: Counter[str] = field(default_factory=Counter)
    longest: int = 0
    periods: int = 0


def play(seed: str, styles: Sequence[str]) -> Game:
    """An illegal bot order stops `simulate`, as a crash does."""
    played = simulate("roadwar", seed, *(word for style in styles for word in ("--bot", style)))
    if played.failure:
        return Game(seed, failure=played.failure)
    state, log = played.state, played.log
    style_of = dict(zip(state["players"], styles, strict=True))
    battles = [event["outcome"] for event in log if event["type"] == "battle-fought"]
    return Game(
        seed,
        winning_styles=[style_of[winner] for winner in state["winners"]],
        seen=Counter(thing for event in log for thing in _sights(event)),
        longest=max((outcome["seconds"] for outcome in battles), default=0),
        periods=sum(event["type"] == "period-opened" for event in log),
    )


def _sights(event: dict) -> Iterator[str]:
    match event:
        case {"type": "missions-ordered", "plan": plan}:
            yield from ["raid"] * len(plan["raids"]) + ["patrol"] * len(plan["patrols"])
            yield from ["defence"] * len(plan["defend"])
            yield from ["scouts"] if plan["scouts"]["units"] else []
            yield from ("screen" for raid in plan["raids"] if raid["screen"]["units"])
        case {"type": "battle-set", "battle": {"kind": "raid", "asset": asset}}:
            yield f"raid on {asset}"
        case {"type": "battle-set", "battle": {"kind": kind}}:
            yield "duel" if kind == "duel" else "patrol battle"
        case {"type": "unit-salvaged"}:
            yield "salvage"
        case {"type": "ransom-received"}:
            yield "ransom"
        case {"type": "call-out-stands"}:
            yield "call out"


def speed() -> Iterator[Row]:
    arena = Arena("command", ["sledge", "sledge", "marshal"], ["bunker"] * 3 + ["deputy"] * 2)
    times = []
    for seed in range(200):
        start = time.perf_counter()
        replay(arena.battle, arena.fight(seed).field)
        times.append(1000 * (time.perf_counter() - start))
    figure = f"median {statistics.median(times):.1f} ms, slowest {max(times):.1f} ms"
    yield "A raid of 3 against 5, with its replay (20 ms)", figure, statistics.median(times) <= 20

    times = []
    for seed in range(10):
        with tempfile.TemporaryDirectory() as folder:
            times.append(camp("simulate", folder, "--game", "roadwar", "--seed", seed).run().wall)
    figure = f"median {statistics.median(times):.2f} s, slowest {max(times):.2f} s"
    yield "A six-week campaign of four, from a cold start (5 s)", figure, max(times) <= 5


def campaigns(games: int, prefix: str) -> Iterator[Row]:
    styles = list(STYLES)
    with ProcessPoolExecutor() as pool:
        seatings = [[styles[(n + seat) % len(styles)] for seat in range(4)] for n in range(games)]
        four_way = list(pool.map(play, [f"{prefix}four-{n}" for n in range(games)], seatings))
        duels = {
            style: list(
                pool.map(
                    play,
                    [f"{prefix}{style}-{n}" for n in range(games)],
                    [[style, "random"] if n % 2 else ["random", style] for n in range(games)],
                )
            )
            for style in styles
        }
    everything = [*four_way, *(game for played in duels.values() for game in played)]
    failures = [game for game in everything if game.failure]
    for game in failures:
        print(f"seed {game.seed}: {game.failure}", file=sys.stderr)
    yield (
        f"Crashes or illegal orders in {len(everything)} campaigns (none)",
        str(len(failures)),
        not failures,
    )
    longest, limit = max(game.longest for game in everything), HouseRules().battle_seconds
    yield f"The longest battle (under the limit of {limit} s)", f"{longest} s", longest < limit
    seen = sum((game.seen for game in four_way), Counter[str]())
    for thing in MUST_OCCUR:
        yield (
            f"Times in {games} four-way games: {thing} (some)",
            f"{seen[thing]:,}",
            seen[thing] > 0,
        )
    yield (
        "Periods in a four-way game, of 12",
        f"mean {statistics.mean(g.periods for g in four_way):.1f}",
        True,
    )
    for style in styles:
        share = sum(game.winning_styles == [style] for game in duels[style]) / games
        yield f"{style} beats a random player (80% or more)", f"{share:.0%}", share >= 0.8
    for style in styles:
        share = sum(style in game.winning_styles for game in four_way) / games
        yield f"{style} wins or shares a four-way game (60% or less)", f"{share:.0%}", share <= 0.6


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="campaigns of each kind")
    parser.add_argument("--seed", default="", help="text to put before every campaign's seed")
    options = parser.parse_args()
    return report(speed(), campaigns(options.games, options.seed))


if __name__ == "__main__":
    sys.exit(main())
