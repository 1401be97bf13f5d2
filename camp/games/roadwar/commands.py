"""`camp roadwar ...`"""

from collections.abc import Callable
from pathlib import Path

import click

from camp.contract import render_text
from camp.games.roadwar import sheets
from camp.games.roadwar.state import State

_directory = click.argument("directory", metavar="[DIR]", required=False, type=Path)


def commands(state_of: Callable[[Path | None], State]) -> list[click.Command]:
    @click.command()
    @_directory
    def catalog(directory: Path | None) -> None:
        """List the designs, weapons and equipment for sale."""
        click.echo(
            render_text("roadwar/catalog.txt.j2", state=state_of(directory), sheets=sheets),
            nl=False,
        )

    return [catalog]
