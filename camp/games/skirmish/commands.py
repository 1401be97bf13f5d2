"""`camp skirmish ...`"""

import click

from camp.games.skirmish.settings import DATA, DECK, MAP


def _printing(name: str) -> click.Command:
    def show() -> None:
        click.echo((DATA / name).read_text(encoding="utf-8"), nl=False)

    verb = name.removesuffix(".yaml")
    return click.Command(verb, callback=show, help=f"Print the usual {verb}, to save as {name}.")


def commands() -> list[click.Command]:
    return [_printing(MAP), _printing(DECK)]
