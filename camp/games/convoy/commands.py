"""`camp convoy ...`"""

import re
from pathlib import Path

import click
import yaml

from camp.contract import Clerk, render_text
from camp.games.convoy import settings, words
from camp.games.convoy.state import State

_directory = click.argument("directory", metavar="[DIR]", required=False, type=Path)


def commands(clerk: Clerk[State]) -> list[click.Command]:
    @click.command()
    @_directory
    def lists(directory: Path | None) -> None:
        """List each faction's aircraft and ground defences, and the manoeuvres."""
        state = settings.start(clerk.settings(directory))
        for line in render_text("convoy/lists.txt.j2", state=state, words=words).splitlines():
            clerk.say(line)

    @click.command("map")
    @_directory
    def map_(directory: Path | None) -> None:
        """Print the map as YAML. Save it as map.yaml to make your own from it."""
        clerk.say('# A point is "across, up": inches from the west edge, then from the south edge.')
        text = yaml.safe_dump(clerk.settings(directory)["map"], sort_keys=False, allow_unicode=True)
        for line in text.splitlines():
            clerk.say(re.sub(r": '([0-9.]+)'$", r": \1", line))  # lengths need no quotes

    return [lists, map_]
