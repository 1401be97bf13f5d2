"""What the verbs share: opening a campaign, and printing."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import click

from camp.engine import inbox, outages, seats
from camp.engine.campaign import Campaign
from camp.engine.drafts import drafts_of
from camp.engine.game import Throw, Told
from camp.engine.key import Key
from camp.engine.record import RECORD
from camp.engine.verify import verify
from camp.files.finding import canonical
from camp.files.folder import Folder, find_campaign
from camp.files.ids import slug
from camp.files.lock import LOCK_WAIT
from camp.files.problems import CallError, CampError, FilesError, Problems, printable
from camp.publish.turn_reports import by_heading

directory_argument = click.argument("directory", metavar="[DIR]", required=False, type=Path)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for programs.")
player_option = click.option(
    "--as", "player", metavar="PLAYER", required=True, type=slug, help="The player's id."
)


@contextmanager
def reporting() -> Iterator[Problems]:
    """Gather a run's problems, list them as it ends, and fail if any is an error."""
    problems = Problems()
    try:
        yield problems
    except FilesError as error:
        problems.extend(error.problems)
    problems.stop_if_any_error()
    for warning in problems:
        click.echo(str(warning), err=True)


@contextmanager
def suspecting_the_record(*folders: Folder) -> Iterator[None]:
    """A doctored record can trip any rule. If the record is sound, the crash is camp's own."""
    try:
        yield
    except (CampError, OSError):
        raise
    except Exception:
        for folder in folders:
            problems = Problems()
            verify(folder, problems)
            if faults := [fault for fault in problems.errors if fault.path.startswith(RECORD)]:
                raise FilesError(faults) from None
        raise


@contextmanager
def opened(directory: Path | None) -> Iterator[Campaign]:
    with _opened(find_campaign(directory), None) as campaign:
        yield campaign


@contextmanager
def held(
    directory: Path | None, key: Key | None = None, wait: float = LOCK_WAIT
) -> Iterator[Campaign]:
    """Open a campaign to write in it."""
    folder = find_campaign(directory)
    with folder.write_lock(wait), ExitStack() as stack:
        try:
            campaign = stack.enter_context(_opened(folder, key))
        except FilesError:
            outages.note(folder)
            raise
        yield campaign


@contextmanager
def _opened(folder: Folder, key: Key | None) -> Iterator[Campaign]:
    problems = Problems()
    with reporting() as gathered, suspecting_the_record(folder):
        try:
            yield Campaign(folder, problems, key)
        finally:
            gathered.extend(problems)


def directory_and_file(paths: tuple[Path, ...]) -> tuple[Path | None, Path | None]:
    if len(paths) > 2:
        raise CallError("this takes a campaign's folder and one file, at most")
    first_is_file = len(paths) == 1 and (
        paths[0].is_file() or canonical(paths[0].name).endswith(".yaml")
    )
    directory = paths[0] if paths and not first_is_file else None
    file = paths[-1] if first_is_file or len(paths) == 2 else None
    if file and not file.exists():
        raise CallError(f"there is no file {file}")
    return directory, file


def say(line: str = "") -> None:
    click.echo(printable(line))


def say_json(value: Any) -> None:
    click.echo(json.dumps(value, indent=2))


def say_told(told: Iterable[Told], *, headings: bool = True, minor: bool = False) -> None:
    # No line starts with a player's text, which a CI log could take for a command.
    for heading, items in by_heading(item for item in told if minor or not item.line.minor).items():
        if headings:
            say(f"  # {heading}")
        for _, line in items:
            say(f"  - {line.text}")
            for detail in (*map(_in_words, () if line.folded else line.throws), *line.details):
                say(f"      - {detail}")


def _in_words(throw: Throw) -> str:
    faces = f" ({' + '.join(map(str, throw.faces))})" * (len(throw.faces) > 1)
    words = [f"Rolled {throw.total}{faces if throw.faces else ' at the table'}"]
    words += [f"{name} {value:+}" for name, value in throw.modifiers]
    return ", ".join(words) + f"; needed {throw.needed}" * bool(throw.needed) + "."


def shown(campaign: Campaign, path: str) -> str:
    """A campaign's file as the user would type it from here."""
    return str(campaign.folder.root / campaign.folder.files.get(path, [path])[0])


def typed(directory: Path | None, verb: str, *rest: str) -> str:
    """A command for the user to type, naming the campaign only if they did."""
    where = [] if directory is None else [str(directory)]
    words = [
        word if re.fullmatch(r"[\w./\\:-]+", word) else f'"{word}"' for word in (*where, *rest)
    ]
    return " ".join(["camp", verb, *words])


def next_step(campaign: Campaign, directory: Path | None) -> str:
    window, missing = campaign.window, inbox.missing(campaign)
    if not window:
        return f"The campaign is over. To publish it: {typed(directory, 'build')}"
    if campaign.secrecy.is_sealed and not ((missing or window.moves) and campaign.entries):
        return (
            f"Next: the referee runs, or whoever has CAMP_KEY types {typed(directory, 'resolve')}"
        )
    people = seats.awaited(campaign)
    if window.moves and people and not (inbox.waiting_moves(campaign) or campaign.is_overdue):
        verb, _, rest = campaign.game.move_command.partition(" ")
        move = (
            typed(directory, f"{campaign.setup.game_name} {verb}", *rest.split())
            if verb and not campaign.config.on_a_forge
            else typed(directory, "draft", "--as", people[0])
        )
        return (
            f"Next, for a move: {move}. To end the turn: {typed(directory, 'resolve', '--close')}"
        )
    if not missing or campaign.is_overdue:
        return f"Next: {typed(directory, 'resolve')}"
    for draft in drafts_of(campaign):
        if draft.exists and (not draft.is_sent or inbox.must_send_again(campaign, draft.owed)):
            send = typed(directory, "send", "--as", draft.player)
            return f"Next: edit {shown(campaign, draft.path)}, then {send}"
    return f"Next: {typed(directory, 'draft', '--as', missing[0].players[0])}"


def say_waiting(campaign: Campaign) -> None:
    if missing := inbox.missing(campaign):
        say("Waiting for:")
        for owed in missing:
            say(f"  - {' or '.join(owed.players)}: {owed.what} ({inbox.place_of(campaign, owed)})")
            if back := inbox.returned(campaign, owed):
                say(f"      It was returned, and must be sent again: {'; '.join(back.faults)}.")
            elif inbox.must_send_again(campaign, owed):
                say("      It was sealed before an amendment, and should be sent again.")
    for owed in seats.asked_again(campaign):
        if owed not in missing and not inbox.is_in(campaign, owed):
            say(f"{owed.players[0]} can still send their {owed.what}, but nobody waits for it.")
    if campaign.deadline and outages.is_noted(campaign.folder) and not campaign.config.on_a_forge:
        say("The clock stopped while the campaign was broken. 'camp resolve' starts it afresh.")
    elif campaign.deadline:
        when = campaign.calendar.shown(campaign.deadline)
        say(f"The deadline {'was' if campaign.is_overdue else 'is'} {when}.")
    elif campaign.config.pause and campaign.window:
        unrecorded = " Run 'camp resolve' once, to stop the clock." * bool(
            campaign.progress.deadline
        )
        say(f"The campaign is paused, so there is no deadline.{unrecorded}")
