"""What `join` and `retire` share: changing one seat in campaign.yaml."""

from pathlib import Path

from camp.cli.printing import say
from camp.engine.campaign import Campaign
from camp.engine.checking import warn_of_spoiled_files
from camp.files.config import Seat
from camp.files.finding import CONFIG
from camp.files.forms import Form, Place
from camp.files.ids import slug
from camp.files.problems import CallError, CampError, FilesError, Problems
from camp.files.seating import with_seat
from camp.files.source import Source
from camp.files.values import Id


class _Newcomer(Form):
    id: Id
    seat: Seat


def directory_and_player(words: tuple[str, ...]) -> tuple[Path | None, str]:
    if len(words) > 2:
        raise CallError("this takes a campaign's folder and one player's id, at most")
    return Path(words[0]) if len(words) == 2 else None, slug(words[-1])


def seat_of(player: str, options: dict[str, str | None]) -> Seat:
    problems = Problems()
    newcomer = Place(CONFIG, problems, {"id": player, "seat": options}).read(_Newcomer)
    if not newcomer:
        raise CallError(". Also, ".join(fault.message for fault in problems.errors))
    return newcomer.seat


def reseat(campaign: Campaign, player: str, seat: Seat) -> Campaign:
    """Write campaign.yaml with this seat, unless the campaign would not open with it."""
    if campaign.progress.freeze:
        raise CampError("the open window is frozen; resolve it first")
    old = campaign.folder.source(CONFIG, campaign.problems)
    assert old
    seats = campaign.config.players | {player: seat}
    new = Source(old.path, with_seat(old.text, campaign.setup.at, seats, player))
    try:
        after = Campaign(campaign.folder, Problems(), config=new)
    except FilesError as error:
        # The new text is not written, so its lines mean nothing.
        mark = campaign.setup.at["players"][player].mark
        raise FilesError(fault._replace(mark=mark) for fault in error.problems.errors) from None
    if after.config != campaign.config.model_copy(update={"players": seats}):
        message = f"camp cannot rewrite these lines safely; edit the seat of {player} by hand"
        raise FilesError.at(old.path, message, campaign.setup.at["players"].mark)
    campaign.folder.write(CONFIG, new.text)
    after.problems = campaign.problems
    warn_of_spoiled_files(after)
    return after


def say_how_it_takes_hold(campaign: Campaign) -> None:
    if campaign.config.on_a_forge:
        say(f"Commit {CONFIG}, then 'git pull --rebase' and push. Never force a push.")
