from pathlib import Path

import click

from camp.cli.common import directory_and_file, writing
from camp.cli.printing import say, say_played
from camp.engine import amendments, checking, seats
from camp.engine.key import Key
from camp.files.ids import slug
from camp.files.problems import CallError, FilesError
from camp.files.source import read_source
from camp.session.resolving import narrate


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
    """Add a public correction or award to the record.

    Whoever can run this is taken for a host. Others send the file in a pull request.
    """
    directory, file = directory_and_file(paths)
    if not file:
        raise CallError("name the file that holds the amendment")
    with writing(directory, Key.from_environment()) as campaign:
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
        say_played(narrate(campaign, amendments.append(campaign, checked, agreed)))
        say("It is in the record.")
        if campaign.config.on_a_forge:
            say(
                "Commit it and push. If the push is rejected, undo it, pull first, and amend again."
            )
        checking.warn_of_spoiled_files(campaign)
