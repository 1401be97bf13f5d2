"""Progress on standard error, once a run has proved to be a long one."""

import sys
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

import click

T = TypeVar("T")

_SECONDS_BETWEEN_LINES = 2


def with_progress(items: Iterable[T], label: str, length: int | None = None) -> Iterator[T]:
    """Show progress: as a bar on a terminal, and as a line now and then in a log."""
    if sys.stderr.isatty():
        with click.progressbar(items, length, label, show_pos=True, file=sys.stderr) as bar:
            yield from bar
        return
    last = time.monotonic()
    for done, item in enumerate(items):
        if time.monotonic() - last >= _SECONDS_BETWEEN_LINES:
            last = time.monotonic()
            click.echo(f"{label}: {done:,}" + (f" of {length:,}" if length else ""), err=True)
        yield item
