import contextlib
from datetime import datetime
from pathlib import Path

import click

from camp.cli.common import directory_argument, held, next_step, say, say_told, say_waiting
from camp.engine import clock, drafts
from camp.engine.envelope import beside
from camp.engine.key import Key
from camp.engine.record import Returned
from camp.engine.resolve import Resolver
from camp.files.lock import LOCK_WAIT
from camp.files.problems import CallError, Mark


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
    """A bad envelope is returned. Any other bad file stops it, after the windows before that."""
    due = _resolve(directory, close, new_key, watch)
    if watch and not due:
        raise CallError("there is no deadline to watch for")
    with contextlib.suppress(KeyboardInterrupt):
        while watch and due:
            clock.wait_until(due)
            due = _resolve(directory, False, False, watch)


def _resolve(directory: Path | None, close: bool, new_key: bool, watch: bool) -> datetime | None:
    """Return when the window that is left open will close."""
    # After waiting for another run, --close could shut a window that has only just opened.
    with held(directory, Key.from_environment(), 0 if close else LOCK_WAIT) as campaign:
        if new_key:
            Resolver(campaign).reopen_under_a_new_key()
            say("The window is open again under the new key. Everyone must send their file again.")
        narrator, game = campaign.game_state.copy(), campaign.game
        unsent = {
            draft.owed.path: source.path
            for draft in drafts.drafts_of(campaign)
            if (source := draft.unsent()) and not draft.is_blank(source)
        }
        returned: dict[str, Returned] = {}
        for entry in Resolver(campaign).run(close=close):
            header = entry.header
            returned |= header.returned
            if header.kind in ("start", "open", "deliver", "return", "freeze"):
                continue
            done = {"configure": "recorded a change", "move": "took a move"}.get(
                header.kind, f"resolved {header.window}"
            )
            say(f"{game.turn_title(header.turn)}: {done}")
            say_told(narrator.tell(entry.events))
            say()
            for path in unsent.keys() & {*header.missed, *(item.input for item in entry.inputs)}:
                campaign.problems.warn(
                    unsent[path], "this draft is not what was sent, so it did not count"
                )
        drafts.clear_spent(campaign)
        if window := campaign.window:
            say(f"{game.turn_title(window.turn)} is open.")
        say_waiting(campaign)
        say(next_step(campaign, directory))
        for path, back in returned.items():
            is_awaited = path in campaign.progress.returned and not watch
            report = campaign.problems.error if is_awaited else campaign.problems.warn
            for fault in back.faults:
                mark = Mark(back.lines[0]) if back.lines else Mark()
                report(beside(path), f"{fault}; it is returned", mark)
    return None if campaign.is_overdue else campaign.closes_at
