"""Using a second core. A forked process has the whole campaign already, so it is sent nothing."""

import mmap
import os
import pickle
import signal
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")
U = TypeVar("U")

_FEWEST_TO_SHARE = 10


@contextmanager
def aside(job: Callable[[], T]) -> Iterator[Callable[[], T]]:
    """Begin a job in another process, if that is safe, and give a function that waits for it.

    All that the job does must be in what it returns. If it cannot be begun there, or fails there,
    it is done in this process when it is waited for, so errors are raised as usual.
    """
    if not can_fork():
        yield cache(job)
        return
    reading, writing = os.pipe()
    with os.fdopen(reading, "rb") as answer, os.fdopen(writing, "wb") as outlet:
        try:
            child = os.fork()
        except OSError:
            child = None
        if child == 0:
            try:
                answer.close()
                outlet.write(pickle.dumps(job()))
                outlet.close()
            finally:
                os._exit(0)
        outlet.close()

        @cache
        def result() -> T:
            try:
                done: T = pickle.loads(answer.read())
            except (EOFError, pickle.UnpicklingError):
                return job()
            return done

        try:
            yield result
        finally:
            if child:
                os.kill(child, signal.SIGKILL)
                os.waitpid(child, 0)


def from_both_ends(work: Callable[[T], U], items: Sequence[T]) -> list[U]:
    """`work` on each item. One process starts at each end, and stops where it meets the other."""
    if len(items) < _FEWEST_TO_SHARE:
        return list(map(work, items))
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
        with aside(lambda: take(reversed(numbers))) as others:
            done = take(numbers) | others()
    # Whatever a process that failed had taken is still to do.
    return [done[number] if number in done else work(items[number]) for number in numbers]


def can_fork() -> bool:
    """Forking is safe only on Linux, and with one thread. `threading` misses a library's own."""
    if sys.platform != "linux":
        return False
    return len(list(Path("/proc/self/task").glob("*"))) == 1 and len(os.sched_getaffinity(0)) > 1
