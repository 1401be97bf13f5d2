from pathlib import Path

import click

from camp.cli.common import directory_argument, reporting, say
from camp.engine import verify as engine
from camp.files.folder import find_campaign
from camp.publish.rendering import counted


@click.command()
@directory_argument
def verify(directory: Path | None) -> None:
    """It needs no network and no secret."""
    with reporting() as problems:
        verdict = engine.verify(find_campaign(directory), problems)
        problems.stop_if_any_error()
        if not verdict.entries:
            say("Nothing is recorded yet.")
            return
        say(
            f"The record holds: {counted(verdict.entries, 'entry', 'entries')} in one chain, "
            f"{counted(verdict.inputs, 'file')} unchanged, and "
            f"{counted(verdict.replayed, 'window')} played again to the same result."
        )
        if verdict.envelopes:
            envelopes = counted(verdict.envelopes, "envelope")
            say(f"Every dice secret, and {envelopes}, match what was promised.")
        for path in verdict.new_keys:
            say(
                f"Taken on trust: the key was lost, and a new one opened the window again in {path}"
            )
        if verdict.table_rolls:
            say(f"Taken on trust: {counted(verdict.table_rolls, 'roll')} thrown at the table.")
        for path in verdict.unconfirmed:
            say(f"Unconfirmed, since an older version of the rules wrote it: {path}")
