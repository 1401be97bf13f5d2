import click

from camp.cli.common import writing
from camp.cli.printing import next_step, say, typed
from camp.cli.roster import directory_and_player, reseat, say_how_it_takes_hold, seat_of
from camp.engine import drafts
from camp.files.problems import FilesError
from camp.session.waiting import waiting


@click.command()
@click.argument("words", metavar="[DIR] ID", nargs=-1, required=True)
@click.option("--login", help="Their login on the forge.")
@click.option("--via", metavar="LOGIN", help="Who delivers for them, if they have no account.")
@click.option("--side", help="Their side, in a game that has sides.")
def join(words: tuple[str, ...], login: str | None, via: str | None, side: str | None) -> None:
    """Seat a player who comes late, by adding them to campaign.yaml."""
    directory, player = directory_and_player(words)
    seat = seat_of(player, {"login": login, "via": via, "side": side})
    with writing(directory) as campaign:
        if player in campaign.config.players:
            at = campaign.setup.at["players"][player]
            raise FilesError.at(at.path, f"{player} has a seat already; choose another id", at.mark)
        campaign = reseat(campaign, player, seat)
        say(f"{player} has joined {campaign.title}.")
        if campaign.config.on_a_forge and not (login or via):
            say("The referee takes nothing from them until their seat has a 'login' or a 'via'.")
        say_how_it_takes_hold(campaign)
        owed = drafts.drafts_of(campaign, player)
        step = next_step(waiting(campaign).next, directory)
        if not owed:
            say(f"The open window asks nothing of them. {step}")
        else:
            say(step if owed[0].is_move else f"Next: {typed(directory, 'draft', '--as', player)}")
