from pathlib import Path

import click

from camp.cli.common import directory_argument, player_option, report
from camp.cli.printing import next_step, say, say_waiting, shown, typed
from camp.session import drafting

_DONE = {"new": "Wrote {}", "as sent": "Wrote {}, a copy of what was sent"}


@click.command()
@directory_argument
@player_option
def draft(directory: Path | None, player: str) -> None:
    """Write what a player owes into drafts/. To start a draft afresh, delete it first."""
    drafted = drafting.draft(directory, player)
    for name, outcome in drafted.files.items():
        say(_DONE.get(outcome, "Kept your draft {}").format(shown(directory, name)))
        if outcome == "kept with faults":
            say("A battle that follows from it can be drafted once it is mended.")
    if drafted.files:
        them, send = (
            "it" if len(drafted.files) == 1 else "them",
            typed(directory, "send", "--as", player),
        )
        say(f"Next: edit {them} in any text editor, then {send}")
    else:
        say(f"Nothing is owed by {player} just now.")
        say_waiting(drafted.waiting)
        say(next_step(drafted.waiting.next, directory))
    report(drafted.problems)
