"""Timing commands from a cold start, and weighing them."""

import contextlib
import os
import shutil
import subprocess
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import NamedTuple

import psutil


class Time(NamedTuple):
    wall: float
    cpu: float
    fastest: float

    def __str__(self) -> str:
        return f"{self.wall:.3f} s (fastest {self.fastest:.3f} s; {self.cpu:.2f} s of CPU)"


@dataclass(frozen=True)
class Command:
    words: Sequence[object]
    out: Path | None = None
    """The folder that it writes, which is removed before each run."""

    def clear(self) -> None:
        if self.out and self.out.exists():
            shutil.rmtree(self.out)

    def run(self) -> Time:
        self.clear()
        start, before = time.perf_counter(), _cpu()
        done = subprocess.run([*map(str, self.words)], capture_output=True, text=True)
        if done.returncode:
            raise RuntimeError(f"{done.args} failed:\n{done.stderr}")
        wall = time.perf_counter() - start
        return Time(wall, _cpu() - before, wall)

    def pages(self) -> list[Path]:
        return list(self.out.rglob("*.html")) if self.out else []


def seconds(commands: Sequence[Command], runs: int) -> list[Time]:
    """The median of each. They take turns, so that a busy spell slows them alike."""
    rounds = [[command.run() for command in commands] for _ in range(runs)]
    return [
        Time(median(t.wall for t in times), median(t.cpu for t in times), min(times).wall)
        for times in zip(*rounds, strict=True)
    ]


def peak_megabytes(command: Command) -> float:
    """The resident memory of it and its children together. What they share counts twice."""
    command.clear()
    peak = 0
    with psutil.Popen([*map(str, command.words)], stdout=subprocess.DEVNULL) as first:
        while first.poll() is None:
            with contextlib.suppress(psutil.NoSuchProcess):
                family = [first, *first.children(recursive=True)]
                peak = max(peak, sum(process.memory_info().rss for process in family))
            time.sleep(0.001)
    if first.returncode:
        raise RuntimeError(f"{command.words} failed")
    return peak / 1e6


def _cpu() -> float:
    times = os.times()
    return times.children_user + times.children_system
