"""The data files that come with a game."""

from pathlib import Path
from typing import TypeVar

import click

from camp.files.forms import Form, open_data

F = TypeVar("F", bound=Form)


def read_data(file: Path, form: type[F]) -> F:
    """Read a YAML file that ships with a game as `form`. Raises if it does not fit."""
    top = open_data(file)
    return form.model_validate(top.node, context=top)


def data_file_command(file: Path) -> click.Command:
    """A command, named after a shipped file, that prints it for a campaign to start from."""

    def show() -> None:
        click.echo(file.read_text(encoding="utf-8"), nl=False)

    text = f"Print the usual {file.stem}, to save as {file.name}."
    return click.Command(file.stem, callback=show, help=text)
