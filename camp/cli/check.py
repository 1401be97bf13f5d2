from collections.abc import Iterator
from pathlib import Path

import click

from camp.cli.annotations import annotations
from camp.cli.common import (
    directory_argument,
    json_option,
    next_step,
    opened,
    say,
    say_json,
    say_told,
    say_waiting,
    suspecting_the_record,
)
from camp.cli.repository import repository_of
from camp.engine import checking, drafts, inbox, misplaced, table_rolls
from camp.engine.campaign import Campaign
from camp.files.finding import CONFIG, campaigns_here
from camp.files.folder import find_campaign
from camp.files.ids import slug
from camp.files.problems import CallError, CampError, FilesError, Problems
from camp.files.words import counted
from camp.publish import dispatches
from camp.publish.exports import waiting_json


@click.command()
@directory_argument
@click.option("--as", "player", metavar="PLAYER", type=slug, help="Only this player's files.")
@json_option
@click.option(
    "--annotate",
    is_flag=True,
    help="Print the problems as a pull request's annotations. With no DIR, check every campaign.",
)
def check(directory: Path | None, player: str | None, as_json: bool, annotate: bool) -> None:
    """It writes nothing."""
    if annotate and (as_json or player):
        raise CallError("--annotate goes with neither --json nor --as")
    if annotate:
        _annotate([directory] if directory else campaigns_here())
        return
    if as_json:
        _check_as_json(directory, player)
        return
    with opened(directory) as campaign:
        for checked in _check_all(campaign, player):
            if checked.is_fine and not checked.sent:
                say(f"{checked.source.path} is sealed, and only the referee can read it.")
            elif checked.is_fine:
                say(
                    f"{checked.source.path} is fine."
                    + " It will be reported as:" * bool(checked.preview)
                )
                say_told(checked.preview, headings=False, minor=True)
        for path in misplaced.check_folder(campaign):
            say(f"Held for later, and not checked yet: {path}")
        if not campaign.problems.errors:
            say_waiting(campaign)
            say(next_step(campaign, directory))


def _check_all(campaign: Campaign, player: str | None = None) -> Iterator[checking.Checked]:
    window, player = campaign.window, player and campaign.player(player)
    # Each move can change whether the next is legal, so only the first can be checked.
    for owed in (*window.owed, *inbox.waiting_moves(campaign)[:1]) if window else ():
        if player in (None, *owed.players) and (checked := checking.check_sent(campaign, owed)):
            yield checked
    for draft in drafts.drafts_of(campaign, player):
        source = draft.unsent()
        if source and draft.is_blank(source):
            campaign.problems.warn(source.path, "this draft is not filled in yet")
        elif source:
            checked = draft.check(source)
            campaign.problems.extend(checked.problems)
            yield checked
    for path in drafts.leftovers(campaign):
        campaign.problems.warn(
            path,
            "this is not a draft for the open window, so it is not checked; delete it if it is old",
        )
    table_rolls.read_rolls(campaign)
    dispatches.gather(campaign, player)
    campaign.game.review(campaign.setup.settings, campaign.setup.data)


def _annotate(directories: list[Path]) -> None:
    problems = Problems()
    for directory in directories:
        inside = directory.resolve().relative_to(repository_of(directory) or _base(directory))
        problems.extend(
            problem._replace(path=(inside / problem.path).as_posix())
            for problem in _problems_of(directory)
        )
    for line in annotations(problems):
        say(line)
    errors = len(problems.errors)
    say(f"Checked {counted(len(directories), 'campaign')}, and found {counted(errors, 'error')}.")
    if errors:
        click.get_current_context().exit(1)


def _base(directory: Path) -> Path:
    """What paths start from where there is no repository."""
    here, folder = Path.cwd().resolve(), directory.resolve()
    return here if folder.is_relative_to(here) else folder


def _problems_of(directory: Path) -> Problems:
    """A campaign that cannot even be opened must not hide the next one's problems."""
    folder, problems = find_campaign(directory), Problems()
    try:
        with suspecting_the_record(folder):
            campaign = Campaign(folder, problems)
            list(_check_all(campaign))
            misplaced.check_folder(campaign)
    except FilesError as error:
        problems.extend(error.problems)
    except (CampError, OSError) as error:
        problems.error(CONFIG, str(error))
    return problems


def _check_as_json(directory: Path | None, player: str | None) -> None:
    problems = Problems()
    result: dict[str, object] = {"files": [], "held": [], "waiting": []}
    try:
        with suspecting_the_record(folder := find_campaign(directory)):
            campaign = Campaign(folder, problems)
            result["files"] = [
                {
                    "path": checked.source.path,
                    "ok": checked.is_fine,
                    "preview": [told.line.text for told in checked.preview],
                }
                for checked in _check_all(campaign, player)
            ]
            result |= {"held": misplaced.check_folder(campaign), "waiting": waiting_json(campaign)}
    except FilesError as error:
        problems.extend(error.problems)
    listed = [
        {
            "path": p.path,
            "line": p.mark.line,
            "column": p.mark.column,
            "severity": p.severity,
            "message": p.message,
            "rule": p.rule,
        }
        for p in problems
    ]
    say_json({"ok": not problems.errors, "problems": listed, **result})
    problems.stop_if_any_error()
