"""`camp roadwar ...`"""

from collections.abc import Callable
from pathlib import Path

import click

from camp.contract import render_text
from camp.games.roadwar import sheets
from camp.games.roadwar.combat_rules import CombatRules
from camp.games.roadwar.house_rules import HouseRules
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

    @click.command()
    @_directory
    def rules(directory: Path | None) -> None:
        """List every house rule with its value. A * marks those that are changed."""
        values, usual = state_of(directory).rules.model_dump(), HouseRules().model_dump()
        fields = HouseRules.model_fields.items()
        for key, field in sorted(fields, key=lambda item: item[0] in CombatRules.model_fields):
            setting = f"{'*' if values[key] != usual[key] else ' '} {key}: {_as_typed(values[key])}"
            click.echo(f"{setting:<34} # {field.description} [{field.title}]")

    return [catalog, rules]


def _as_typed(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"[{', '.join(map(str, value))}]" if isinstance(value, list) else str(value)
