import click

from camp.cli.common import writing
from camp.cli.printing import next_step, say
from camp.cli.roster import directory_and_player, reseat, say_how_it_takes_hold
from camp.files.problems import CampError, FilesError, quoted, suggest
from camp.session.waiting import waiting


@click.command()
@click.argument("words", metavar="[DIR] ID", nargs=-1, required=True)
@click.option("--bot", is_flag=True, help="Hand the seat to a caretaker bot, which cannot win.")
def retire(words: tuple[str, ...], bot: bool) -> None:
    """Let a player go, by marking their seat in campaign.yaml."""
    directory, player = directory_and_player(words)
    with writing(directory) as campaign:
        seats, at = campaign.config.players, campaign.setup.at["players"]
        if not campaign.window:
            raise CampError("the campaign is over, and its result stands")
        if player not in seats:
            message = f"there is no player {quoted(player)}{suggest(player, seats)}"
            raise FilesError.at(at.path, message, at.mark)
        if seats[player].retired and bot == (player in campaign.setup.bots):
            raise FilesError.at(at.path, f"{player} has retired already", at[player].mark)
        style = campaign.setup.bots.get(player, "true") if bot else None
        seat = seats[player].model_copy(update={"retired": True, "bot": style})
        campaign = reseat(campaign, player, seat)
        if bot:
            say(f"A caretaker bot plays for {player} from now on. It cannot win.")
        else:
            say(f"{player} has retired. No window waits for them any more.")
            say("Until the next resolve, deleting 'retired' from their seat takes this back.")
        say_how_it_takes_hold(campaign)
        say(next_step(waiting(campaign).next, directory))
