"""The data files that come with a game."""

from functools import cache
from pathlib import Path
from typing import TypeVar

import click

from camp.files.forms import Form, Place, open_data

F = TypeVar("F", bound=Form)


@cache
def top_of(file: Path) -> Place:
    return open_data(file)


def read_data(file: Path, form: type[F]) -> F:
    return form.model_validate(top_of(file).node, context=top_of(file))


def printing_command(file: Path) -> click.Command:
    """A command that prints the file with its comments, to start one's own from."""

    def show() -> None:
        click.echo(file.read_text(encoding="utf-8"), nl=False)

    text = f"Print the usual {file.stem}, to save as {file.name}."
    return click.Command(file.stem, callback=show, help=text)
