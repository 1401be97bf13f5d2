"""`camp convoy ...`"""

from pathlib import Path

import click

from camp.contract import Clerk, data_file_command, render_text
from camp.games.convoy import settings, words
from camp.games.convoy.house_rules import HouseRules
from camp.games.convoy.state import State

_directory = click.argument("directory", metavar="[DIR]", required=False, type=Path)


def commands(clerk: Clerk[State]) -> list[click.Command]:
    @click.command()
    @_directory
    def lists(directory: Path | None) -> None:
        """List each faction's aircraft and ground defences, and the manoeuvres."""
        given = clerk.settings(directory)
        state = settings.new_state(HouseRules.model_validate(given["rules"]), given)
        for line in render_text("convoy/lists.txt.j2", state=state, words=words).splitlines():
            clerk.say(line)

    return [lists, data_file_command(settings.DATA / settings.MAP)]
