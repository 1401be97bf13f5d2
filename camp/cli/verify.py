from pathlib import Path

import click

from camp.cli.common import directory_argument, reporting
from camp.cli.printing import say
from camp.engine import verify as engine
from camp.files.folder import find_campaign
from camp.files.words import counted


@click.command()
@directory_argument
def verify(directory: Path | None) -> None:
    """Check the whole record against the orders and dice, with no network and no secret."""
    with reporting() as problems:
        result = engine.verify(find_campaign(directory), problems)
        problems.stop_if_any_error()
        if not result.entries:
            say("Nothing is recorded yet.")
            return
        say(
            f"The record holds: {counted(result.entries, 'entry', 'entries')} in one chain, "
            f"{counted(result.inputs, 'file')} unchanged, and "
            f"{counted(result.replayed, 'window')} played again to the same result."
        )
        if result.envelopes:
            envelopes = counted(result.envelopes, "envelope")
            say(f"Every dice secret, and {envelopes}, match what was promised.")
        for path in result.new_keys:
            say(
                f"Taken on trust: the key was lost, and a new one opened the window again in {path}"
            )
        if result.table_rolls:
            say(f"Taken on trust: {counted(result.table_rolls, 'roll')} thrown at the table.")
        for path in result.unconfirmed:
            say(f"Unconfirmed, since an older version of the rules wrote it: {path}")
