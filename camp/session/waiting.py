"""What the open window waits for, and the step that comes next."""

from datetime import datetime
from typing import Literal

from msgspec import Struct

from camp.engine import inbox, outages, seats
from camp.engine.campaign import Campaign
from camp.engine.drafts import drafts_of
from camp.engine.game import Owed

Clock = Literal["none", "running", "overdue", "stopped", "pausing", "paused"]
"""It is `stopped` once the campaign was found broken, and `pausing` until a pause is recorded."""


class Awaited(Struct):
    players: tuple[str, ...]
    what: str
    path: str
    returned: list[str]
    """Why the last that was sent was handed back, if it was."""
    send_again: bool
    """Whether what is in was sealed before an amendment."""


class Step(Struct):
    action: Literal["draft", "send", "move", "resolve", "referee", "build"]
    player: str = ""
    file: str = ""
    """The draft to send."""
    command: str = ""
    """The game's own command for a move, if it can be used here."""


class Waiting(Struct):
    files: list[Awaited]
    may_still_come: list[Awaited]
    """Files that were missed before, and that nobody waits for."""
    clock: Clock
    deadline: str
    """On the club's own clock."""
    closes_at: datetime | None
    next: Step


def waiting(campaign: Campaign) -> Waiting:
    missing = inbox.missing(campaign)
    again = [o for o in seats.asked_again(campaign) if o not in missing]
    return Waiting(
        [_awaited(campaign, owed) for owed in missing],
        [_awaited(campaign, owed) for owed in again if not inbox.is_in(campaign, owed)],
        _clock(campaign),
        campaign.calendar.shown(campaign.deadline) if campaign.deadline else "",
        campaign.closes_at,
        _next_step(campaign, missing),
    )


def _awaited(campaign: Campaign, owed: Owed) -> Awaited:
    back, again = inbox.returned(campaign, owed), inbox.must_send_again(campaign, owed)
    place = inbox.place_of(campaign, owed)
    return Awaited(owed.players, owed.what, place, back.faults if back else [], again)


def _clock(campaign: Campaign) -> Clock:
    if campaign.config.pause and campaign.window:
        return "pausing" if campaign.progress.deadline else "paused"
    if not campaign.deadline:
        return "none"
    if outages.is_noted(campaign.folder) and not campaign.config.on_a_forge:
        return "stopped"
    return "overdue" if campaign.is_overdue else "running"


def _next_step(campaign: Campaign, missing: list[Owed]) -> Step:
    window, people = campaign.window, seats.awaited(campaign)
    if not window:
        return Step("build")
    if campaign.secrecy.is_sealed and not ((missing or window.moves) and campaign.entries):
        return Step("referee")
    if window.moves and people and not (inbox.waiting_moves(campaign) or campaign.is_overdue):
        own = campaign.game.move_command and not campaign.config.on_a_forge
        command = f"{campaign.setup.game_name} {campaign.game.move_command}" if own else ""
        return Step("move", people[0], command=command)
    if not missing or campaign.is_overdue:
        return Step("resolve")
    for draft in drafts_of(campaign):
        if draft.exists and (not draft.is_sent or inbox.must_send_again(campaign, draft.owed)):
            return Step("send", draft.player, campaign.folder.name_of(draft.path))
    return Step("draft", missing[0].players[0])
