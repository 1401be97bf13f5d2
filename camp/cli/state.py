from pathlib import Path

import click

from camp.cli.common import directory_argument, json_option, reading
from camp.cli.printing import say_json, say_standings
from camp.files.ids import slug
from camp.publish.exports import state_json
from camp.session.overview import standings


@click.command()
@directory_argument
@json_option
@click.option("--at", "turn", metavar="TURN", help="The end of this turn, in place of now.")
def state(directory: Path | None, as_json: bool, turn: str | None) -> None:
    """Show the state, now or at the end of a turn. Without --json, only the standings."""
    with reading(directory) as campaign:
        game_state = campaign.at_end_of(slug(turn)) if turn else campaign.game_state
        if as_json:
            say_json(state_json(campaign, game_state))
        else:
            say_standings(standings(campaign, game_state))
