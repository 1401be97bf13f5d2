"""Using a second core. A forked process has the whole campaign already, so it is sent nothing."""

import mmap
import os
import pickle
import signal
import sys
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")
U = TypeVar("U")

_FEWEST_TO_SHARE = 10


def both(here: Callable[[], T], aside: Callable[[], U]) -> tuple[T, U]:
    """Do two jobs, at once if that is safe. All that `aside` does must be in what it returns.

    If it fails in the other process it is done again in this one, so errors are raised as usual.
    """
    if not can_fork():
        return here(), aside()
    reading, writing = os.pipe()
    try:
        child = os.fork()
    except OSError:
        os.close(reading)
        os.close(writing)
        return here(), aside()
    if not child:
        try:
            os.close(reading)
            with os.fdopen(writing, "wb") as pipe:
                pipe.write(pickle.dumps(aside()))
            os._exit(0)
        finally:
            os._exit(1)
    os.close(writing)
    try:
        with os.fdopen(reading, "rb") as pipe:
            first, sent = here(), pipe.read()
    except BaseException:
        os.kill(child, signal.SIGKILL)
        raise
    finally:
        _, failure = os.waitpid(child, 0)
    return first, aside() if failure else pickle.loads(sent)


def from_both_ends(work: Callable[[T], U], items: Sequence[T]) -> list[U]:
    """`work` on each item. One process starts at each end, and stops where it meets the other."""
    if len(items) < _FEWEST_TO_SHARE:
        return list(map(work, items))
    done: dict[int, U] = {}
    with mmap.mmap(-1, len(items)) as taken:

        def take(numbers: Iterable[int]) -> dict[int, U]:
            results = {}
            for number in numbers:
                if taken[number]:
                    break
                taken[number] = 1
                results[number] = work(items[number])
            return results

        numbers = range(len(items))
        for results in both(lambda: take(numbers), lambda: take(reversed(numbers))):
            done |= results
    # Whatever a process that failed had taken is still to do.
    return [done[number] if number in done else work(items[number]) for number in numbers]


def can_fork() -> bool:
    """Forking is safe only on Linux, and with one thread. `threading` misses a library's own."""
    if sys.platform != "linux":
        return False
    return len(list(Path("/proc/self/task").glob("*"))) == 1 and len(os.sched_getaffinity(0)) > 1
