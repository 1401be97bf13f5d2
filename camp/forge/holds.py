"""Keeping a window open for something that was sent and is not settled."""

from dataclasses import dataclass, field
from datetime import datetime

from camp.engine import clock, inbox
from camp.engine.campaign import Campaign
from camp.engine.game import Owed
from camp.forge.checkout import Checkout, SentAt
from camp.forge.thread import digest


@dataclass(frozen=True)
class Slot:
    """One owed file of the open window, or all of one player's moves in it."""

    campaign: Campaign
    owed: Owed

    def key(self, checkout: Checkout) -> str:
        """Names it in a commit, even after the campaign has been moved."""
        campaign, owed, window = self.campaign, self.owed, self.campaign.window
        assert window
        whose = campaign.progress.campaign or campaign.folder.root.relative_to(checkout.root)
        what = owed.players[0] if owed.what == inbox.MOVE else owed.path
        return digest(f"{whose} {window.turn}/{window.name} {what}")

    @property
    def is_filled(self) -> bool:
        return inbox.is_in(self.campaign, self.owed)

    def last_sent(self, checkout: Checkout) -> SentAt:
        file = self.campaign.folder.root / inbox.place_of(self.campaign, self.owed)
        return checkout.last_sent(self.key(checkout), file)

    def is_settled(self, checkout: Checkout, sent: SentAt) -> bool:
        """Whether what was sent then has been taken, or no longer matters."""
        return self.is_filled if self.owed.is_shared else self.last_sent(checkout) >= sent


@dataclass(frozen=True)
class Hold:
    slot: Slot
    number: int
    """The pull request's."""
    sent: SentAt
    until: datetime | None
    """When its sender, or whoever must answer it, has had their time."""

    @property
    def ends(self) -> datetime | None:
        """When it runs out. One sent late ends within two objection times of the deadline."""
        campaign = self.slot.campaign
        if not campaign.closes_at:
            return self.until
        limit = campaign.closes_at + 2 * campaign.config.objection
        if self.until and self.sent.seconds <= campaign.closes_at.timestamp():
            return self.until
        return min(self.until or limit, limit)

    @property
    def is_running(self) -> bool:
        return self.ends is None or clock.now() <= self.ends


@dataclass
class Pending:
    """What one campaign's pull requests leave unsettled."""

    holds: list[Hold] = field(default_factory=list)
    waived: set[str] = field(default_factory=set)
    """The paths of reports that the window need not wait for."""
