"""Checking the open window's files and the drafts."""

from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct

from camp.engine import checking, drafts, inbox, misplaced, table_rolls
from camp.engine.campaign import Campaign
from camp.engine.game import Line
from camp.files.problems import Problem
from camp.session.opening import reading
from camp.session.waiting import Waiting, waiting

_LEFTOVER = "this is not a draft for the open window, so it is not checked; delete it if it is old"


class CheckedFile(Struct):
    path: str
    is_fine: bool
    is_unread: bool
    """Whether it is an envelope that only the referee can open."""
    preview: list[Line]
    """What it would do."""

    @classmethod
    def of(cls, path: str, checked: checking.Checked) -> "CheckedFile":
        preview = [told.line for told in checked.preview]
        return cls(path, checked.is_fine, checked.is_fine and not checked.sent, preview)


class Check(Struct):
    files: list[CheckedFile]
    held: list[str]
    """Files for later windows, which cannot be checked yet."""
    waiting: Waiting
    problems: list[Problem]


def check(directory: Path | None, player: str | None = None) -> Check:
    """Check everything, or one player's files, and write nothing."""
    with reading(directory) as campaign:
        player = player and campaign.player(player)
        files = [CheckedFile.of(file.source.path, file) for file in _files(campaign, player)]
        for path in drafts.leftovers(campaign):
            campaign.problems.warn(path, _LEFTOVER)
        table_rolls.read_rolls(campaign)
        if campaign.folder.dispatch_folders():
            from camp.publish import dispatches  # it needs a heavy library, for Markdown

            dispatches.gather(campaign, player)
        campaign.game.review(campaign.setup.settings, campaign.setup.data)
        held = misplaced.check_folder(campaign)
        return Check(files, held, waiting(campaign), list(campaign.problems))


def _files(campaign: Campaign, player: str | None) -> Iterator[checking.Checked]:
    # Each move can change whether the next is legal, so only the first can be checked.
    for owed in (*inbox.owed_now(campaign), *inbox.waiting_moves(campaign)[:1]):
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
