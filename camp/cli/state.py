from pathlib import Path

import click

from camp.cli.common import directory_argument, json_option, opened, say_json, waiting_json
from camp.cli.status import say_standings
from camp.files.ids import slug


@click.command()
@directory_argument
@json_option
@click.option("--at", "turn", metavar="TURN", help="The end of this turn, in place of now.")
def state(directory: Path | None, as_json: bool, turn: str | None) -> None:
    """Without --json it shows only the standings."""
    with opened(directory) as campaign:
        game = campaign.game
        fold = campaign.at_end_of(slug(turn)) if turn else campaign.fold
        if not as_json:
            say_standings(campaign, fold)
            return
        is_now = fold.turn == campaign.fold.turn
        deadline = campaign.progress.deadline if is_now else None
        say_json(
            {
                "game": campaign.setup.game_name,
                "turn": fold.turn,
                "finished": is_now and not fold.window,
                "winners": game.winners(fold.state),
                "waiting": waiting_json(campaign) if is_now else [],
                "deadline": deadline.isoformat() if deadline else None,
                "standings": [
                    {"player": row.player, "rank": row.rank, "score": row.score}
                    for row in game.standings(fold.state)
                ],
                "players": game.players_json(fold.state),
            }
        )
