"""What the benchmarks share: simulated games, and the table of results."""

import json
import platform
import sys
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field

from click.testing import CliRunner

from camp.cli import camp

Row = tuple[str, str, bool]
"""What was measured, the figure, and whether it meets its target."""


@dataclass
class Played:
    seed: str
    failure: str = ""
    state: dict = field(default_factory=dict)
    log: list[dict] = field(default_factory=list)


def simulate(game: str, seed: str, *options: str) -> Played:
    """An illegal bot order stops `simulate`, as a crash does."""
    with tempfile.TemporaryDirectory() as folder:
        outputs = []
        for command in (
            ["simulate", folder, "--game", game, "--seed", seed, *options],
            ["state", folder, "--json"],
            ["log", folder, "--json"],
        ):
            result = CliRunner().invoke(camp, command)
            if result.exit_code:
                return Played(seed, f"{result.exception!r} {result.stderr}")
            outputs.append(result.stdout)
    state = json.loads(outputs[1])
    failure = "" if state["finished"] else "it did not finish"
    return Played(seed, failure, state, json.loads(outputs[2]))


def simulate_many(game: str, games: int, *options: str) -> list[Played]:
    with ProcessPoolExecutor() as pool:
        jobs = [pool.submit(simulate, game, str(seed), *options) for seed in range(games)]
        return [job.result() for job in jobs]


def soundness(played: Sequence[Played]) -> Iterator[Row]:
    failures = [game for game in played if game.failure]
    for game in failures:
        print(f"seed {game.seed}: {game.failure}", file=sys.stderr)
    what = f"Crashes or illegal orders in {len(played)} games (none)"
    yield what, str(len(failures)), not failures


def report(*tables: Iterable[Row]) -> int:
    """Print the rows as they come, and return the exit status: 1 if a target is missed."""
    print(f"Python {platform.python_version()} on {platform.machine()}")
    missed = 0
    for rows in tables:
        for what, figure, met in rows:
            print(f"{what:<62} {figure}{'' if met else '   MISSED'}", flush=True)
            missed += not met
    return 1 if missed else 0
