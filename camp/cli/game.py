"""`camp <game> <verb>`: the commands that a game brings."""

from pathlib import Path

import click

from camp.engine import registry
from camp.engine.campaign import open_setup
from camp.engine.settings import Settings
from camp.files.folder import find_campaign
from camp.files.forms import nowhere
from camp.files.problems import CallError, Problems


def game_group(name: str) -> click.Group | None:
    game = registry.load(name)
    if not game:
        return None

    def settings_of(directory: Path | None) -> Settings:
        try:
            setup = open_setup(find_campaign(directory), Problems())
            if type(setup.game) is type(game):
                return setup.settings
            raise CallError(f"{directory} is a campaign of {setup.game.title}")
        except CallError:
            if directory:
                raise
        click.echo("These are the built-in figures. For a campaign's, name its folder.", err=True)
        return {"players": {}} | game.settings([], nowhere(), {})

    return click.Group(name, list(game.commands(settings_of)), help=f"{game.title}'s own commands.")
