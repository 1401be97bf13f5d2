from pathlib import Path

import click

from camp.cli.common import directory_and_file, held, say, say_told
from camp.engine import amendments, checking, seats
from camp.engine.key import Key
from camp.files.ids import slug
from camp.files.problems import CallError, FilesError
from camp.files.source import read_source


@click.command()
@click.argument("paths", metavar="[DIR] FILE", nargs=-1, required=True, type=Path)
@click.option(
    "--approved-by",
    "approvers",
    metavar="PLAYER",
    multiple=True,
    type=slug,
    help="A player who agreed. Can be repeated.",
)
def amend(paths: tuple[Path, ...], approvers: tuple[str, ...]) -> None:
    """Whoever can run this is taken for a host. Others send the file in a pull request."""
    directory, file = directory_and_file(paths)
    if not file:
        raise CallError("name the file that holds the amendment")
    with held(directory, Key.from_environment()) as campaign:
        agreed = [campaign.player(player) for player in dict.fromkeys(approvers)]
        if campaign.config.amendments != "host" and (
            lacking := amendments.still_needed(campaign.config, seats.awaited(campaign), [], agreed)
        ):
            raise CallError(f"this needs the approval of {lacking}; name each with --approved-by")
        source = read_source(file, str(file), campaign.problems)
        if not source:
            raise FilesError(campaign.problems)
        checked = amendments.check(
            campaign, amendments.path_for(campaign, file.stem, source), source
        )
        campaign.problems.extend(checked.problems)
        campaign.problems.stop_if_any_error()
        narrator = campaign.game_state.copy()
        for entry in amendments.append(campaign, checked, agreed):
            say_told(narrator.tell(entry.events), headings=False)
        say("It is in the record.")
        checking.warn_of_spoiled_files(campaign)
