"""The time and memory that commands take, each as a new process."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.common import Row


class Time(NamedTuple):
    wall: float
    cpu: float

    def __str__(self) -> str:
        return f"{self.wall:.2f} s ({self.cpu:.2f} s of CPU)"


@dataclass(frozen=True)
class Command:
    words: Sequence[object]
    out: Path | None = None
    """The folder that it writes, which is removed before each run."""

    def run(self) -> Time:
        if self.out and self.out.exists():
            shutil.rmtree(self.out)
        start, before = time.perf_counter(), _cpu()
        done = subprocess.run([*map(str, self.words)], capture_output=True, text=True)
        if done.returncode:
            raise RuntimeError(f"{done.args} failed:\n{done.stderr}")
        return Time(time.perf_counter() - start, _cpu() - before)

    def pages(self) -> list[Path]:
        return list(self.out.rglob("*.html")) if self.out else []


def camp(*words: object, out: Path | None = None) -> Command:
    return Command([sys.executable, "-m", "camp", *words], out)


def seconds(commands: Sequence[Command], runs: int) -> list[Time]:
    """The median time of each. They take turns, so that a busy spell slows them alike."""
    rounds = [[command.run() for command in commands] for _ in range(runs)]
    return [
        Time(median(t.wall for t in times), median(t.cpu for t in times))
        for times in zip(*rounds, strict=True)
    ]


def ratio(what: str, time: Time, other: Time, most: float) -> Row:
    """Compare two times. The target is `most` or less, both by the clock and in CPU time."""
    wall, cpu = time.wall / other.wall, time.cpu / other.cpu if other.cpu else 0
    figure = f"{wall:.2f} ({cpu:.2f} in CPU time): {time} over {other}"
    return f"{what} ({most:.3g} or less)", figure, max(wall, cpu) <= most


def _cpu() -> float:
    """The CPU time of the commands that have ended. Windows gives none."""
    times = os.times()
    return times.children_user + times.children_system
