"""What the site says of an owed file: whether it is in, and if it is wanted again, why."""

from typing import NamedTuple

from camp.engine import inbox, seats
from camp.engine.campaign import Campaign
from camp.engine.game import Owed
from camp.engine.record import Returned


class FileStatus(NamedTuple):
    owed: Owed
    is_in: bool
    returned: Returned | None
    must_send_again: bool
    """Its envelope is in, but from before an amendment. Whether that spoiled it is secret."""
    was_missed: bool
    """An earlier window closed without it, and it can still be sent."""


def statuses(campaign: Campaign) -> dict[str, FileStatus]:
    """How each of the open window's files stands, by its path."""
    missed = seats.asked_again(campaign)
    return {
        owed.path: FileStatus(
            owed,
            inbox.is_in(campaign, owed),
            inbox.returned(campaign, owed),
            inbox.must_send_again(campaign, owed),
            owed in missed,
        )
        for owed in inbox.owed_now(campaign)
    }
