"""`camp <game> <verb>`: the commands that a game brings."""

from pathlib import Path
from typing import Any

import click

from camp.cli.clerk import CommandClerk
from camp.cli.common import directory_argument
from camp.cli.printing import say
from camp.engine import registry
from camp.engine.clerk import Clerk
from camp.engine.rulebook import Rulebook
from camp.publish import rulebook


def game_group(name: str) -> click.Group | None:
    game = registry.load(name)
    if not game:
        return None
    clerk = CommandClerk(game)
    commands = [*game.commands(clerk), *([_rules(game.rulebook, clerk)] if game.rulebook else [])]
    return click.Group(name, commands, help=f"{game.title}'s own commands.")


def _rules(book: Rulebook, clerk: Clerk[Any]) -> click.Command:
    @click.command()
    @directory_argument
    @click.option("--book", "whole", is_flag=True, help="Print the rulebook, with those values.")
    def rules(directory: Path | None, whole: bool) -> None:
        """List every house rule with its value. A * marks those that are changed."""
        given = clerk.settings(directory)["rules"]
        if whole:
            click.echo(rulebook.as_markdown(book, given), nl=False)
            return
        values, usual = rulebook.values_of(book, given), rulebook.values_of(book, {})
        placed = dict(rulebook.PLACEHOLDER.findall(rulebook.source(book)))
        fields = book.house_rules.model_fields.items()
        for key, field in sorted(fields, key=lambda item: item[0] not in placed):
            setting = f"{'*' if values[key] != usual[key] else ' '} {key}: {_as_typed(values[key])}"
            say(f"{setting:<34} # {field.description} [{field.title}]")

    return rules


def _as_typed(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"[{', '.join(map(str, value))}]" if isinstance(value, list) else str(value)
