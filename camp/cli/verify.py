from pathlib import Path

import click

from camp.cli.common import directory_argument, report
from camp.cli.printing import say
from camp.session import verifying


@click.command()
@directory_argument
def verify(directory: Path | None) -> None:
    """Check the whole record against the orders and dice, with no network and no secret.

    DIR can also be a zip of a campaign, such as Play now saves.
    """
    verified = verifying.verify(directory)
    for line in verified.findings:
        say(line)
    report(verified.problems)
