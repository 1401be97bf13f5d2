from collections.abc import Iterator
from pathlib import Path

import click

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
    waiting_json,
)
from camp.engine import drafts, inbox, strays
from camp.engine.campaign import Campaign
from camp.files.folder import find_campaign
from camp.files.problems import FilesError, Problems


@click.command()
@directory_argument
@json_option
def check(directory: Path | None, as_json: bool) -> None:
    """It writes nothing."""
    if as_json:
        _check_as_json(directory)
        return
    with opened(directory) as campaign:
        for checked in _check_all(campaign):
            if checked.sent:
                say(f"{checked.source.path} is fine. It will be reported as:")
                say_told(checked.preview, headings=False)
        for path in strays.survey(campaign):
            say(f"Held for later, and not checked yet: {path}")
        if not campaign.problems.errors:
            say_waiting(campaign)
            say(next_step(campaign, directory))


def _check_all(campaign: Campaign) -> Iterator[inbox.Checked]:
    window = campaign.fold.window
    # Each move can change whether the next is legal, so only the first can be checked.
    for owed in (*window.owed, *inbox.waiting_moves(campaign)[:1]) if window else ():
        if checked := inbox.check_sent(campaign, owed):
            yield checked
    for draft in drafts.drafts_of(campaign):
        source = draft.unsent()
        if source and draft.is_blank(source):
            campaign.problems.warn(source.path, "this draft is not filled in yet")
        elif source:
            checked = inbox.check(campaign.fold, draft.owed, source)
            campaign.problems.extend(checked.problems)
            yield checked
    for path in drafts.leftovers(campaign):
        campaign.problems.warn(
            path, "this is not a draft for the open window, so it is not checked"
        )
    inbox.table_rolls(campaign)
    campaign.game.review(campaign.setup.settings, campaign.setup.data)


def _check_as_json(directory: Path | None) -> None:
    problems = Problems()
    result: dict[str, object] = {"files": [], "held": [], "waiting": []}
    try:
        with suspecting_the_record(folder := find_campaign(directory)):
            campaign = Campaign(folder, problems)
            result["files"] = [
                {
                    "path": checked.source.path,
                    "ok": bool(checked.sent),
                    "preview": [told.line.text for told in checked.preview],
                }
                for checked in _check_all(campaign)
            ]
            result |= {"held": strays.survey(campaign), "waiting": waiting_json(campaign)}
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
