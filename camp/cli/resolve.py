import contextlib
from datetime import datetime
from pathlib import Path

import click

from camp.cli.common import directory_argument, report
from camp.cli.printing import next_step, say, say_lines, say_waiting
from camp.engine import clock
from camp.engine.key import Key
from camp.files.problems import CallError
from camp.session import resolving

_DONE = {"configure": "recorded a change", "move": "took a move"}


@click.command()
@directory_argument
@click.option("--close", is_flag=True, help="Count the open window's missing files as missed.")
@click.option(
    "--new-key",
    is_flag=True,
    help="The old CAMP_KEY is lost: open the window again under this one.",
)
@click.option("--watch", is_flag=True, help="Keep running, and close each window at its deadline.")
def resolve(directory: Path | None, close: bool, new_key: bool, watch: bool) -> None:
    """Play on while the files are in. A bad envelope is returned; another bad file stops it."""
    due = _resolve(directory, close, new_key, watch)
    if watch and not due:
        raise CallError("there is no deadline to watch for")
    with contextlib.suppress(KeyboardInterrupt):
        while watch and due:
            clock.wait_until(due)
            due = _resolve(directory, False, False, watch)


def _resolve(directory: Path | None, close: bool, new_key: bool, watch: bool) -> datetime | None:
    """Resolve once, and return when the window that is left open will close."""
    resolved = resolving.resolve(directory, Key.from_environment(), close=close, new_key=new_key)
    if new_key:
        say("The window is open again under the new key. Everyone must send their file again.")
    for entry in resolved.played:
        say(f"{entry.turn_title}: {_DONE.get(entry.kind, f'resolved {entry.window}')}")
        say_lines(entry.lines)
        say()
    if waiting := resolved.waiting:
        if resolved.open_turn:
            say(f"{resolved.open_turn} is open.")
        say_waiting(waiting)
        say(next_step(waiting.next, directory))
    # A returned file must not end a watch.
    returned = [p._replace(severity="warning") if watch else p for p in resolved.returned]
    report([*resolved.problems, *returned])
    return waiting.closes_at if waiting and waiting.clock == "running" else None
