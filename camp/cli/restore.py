from pathlib import Path

import click

from camp.cli.common import directory_argument, held, say, shown
from camp.engine import strays
from camp.engine.drafts import set_aside
from camp.files.folder import is_for_orders
from camp.files.problems import Problems


@click.command()
@directory_argument
def restore(directory: Path | None) -> None:
    """The text comes from the record. What you had changed it to is kept in drafts/."""
    with held(directory) as campaign:
        altered = strays.check_used(campaign.folder, campaign.inputs(), Problems())
        for recorded in altered:
            if recorded.text is not None and is_for_orders(recorded.input):
                for copy in set_aside(campaign.folder, recorded.input):
                    say(f"Kept the changed file as {shown(campaign, copy)}")
                campaign.folder.write(recorded.input, recorded.text)
                say(f"Restored {shown(campaign, recorded.input)}")
        if not altered:
            say("Every resolved file is as the record has it.")
        strays.check_used(campaign.folder, campaign.inputs(), campaign.problems)
