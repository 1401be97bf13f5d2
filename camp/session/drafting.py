"""Writing the drafts of what a player owes."""

from pathlib import Path
from typing import Literal

from msgspec import Struct

from camp.engine import draft_writing
from camp.engine.drafts import Draft, drafts_of
from camp.files.problems import Problem
from camp.session.opening import writing
from camp.session.waiting import Waiting, waiting

Outcome = Literal["new", "as sent", "kept", "kept with faults"]


class Drafted(Struct):
    files: dict[str, Outcome]
    waiting: Waiting
    problems: list[Problem]


def draft(directory: Path | None, player: str) -> Drafted:
    """Write each draft that is not there. One that the player has touched is never overwritten."""
    with writing(directory) as campaign:
        drafts = drafts_of(campaign, campaign.player(player))
        files = {campaign.folder.name_of(each.path): _write(each) for each in drafts}
        return Drafted(files, waiting(campaign), list(campaign.problems))


def _write(draft: Draft) -> Outcome:
    source = draft.source()
    if not draft.exists or (source and draft.is_stale and draft.is_untouched(source)):
        draft_writing.start(draft)
        return "as sent" if draft.sent_text() else "new"
    if not source or not draft.owed.is_shared or draft.is_untouched(source):
        return "kept"
    # What follows from a report can be drafted only from a sound one.
    checked = draft.check(source)
    draft.campaign.problems.extend(fault._replace(severity="warning") for fault in checked.problems)
    return "kept" if checked.is_fine else "kept with faults"
