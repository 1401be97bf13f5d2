"""Adding entries to a campaign's record."""

from collections.abc import Iterator, Sequence
from typing import Any

from camp.engine import clock
from camp.engine.campaign import Campaign
from camp.engine.events import Event
from camp.engine.game import Window
from camp.engine.record import Entry, Header, Input, hashes, split_attachments
from camp.engine.secrecy import Seeds
from camp.files.config import FORMAT


class Recorder:
    def __init__(self, campaign: Campaign, seeds: Seeds) -> None:
        self.campaign, self.seeds = campaign, seeds

    def open(self, window: Window) -> Iterator[Entry]:
        """Record what must come before a window's files: a change of settings, and its opening."""
        campaign = self.campaign
        if change := campaign.change:
            campaign.change = None
            yield self.append(window, "configure", events=[change])
        progress = campaign.progress
        opened = progress.opened or clock.now()
        deadline = campaign.deadline or campaign.calendar.deadline(window, opened)
        # After a move the window goes on, with a new dice secret and the same deadline.
        lacks_secret = campaign.secrecy.is_sealed and not progress.opening
        if lacks_secret or (deadline != progress.deadline and not progress.freeze):
            yield from self.start(window)
            times: dict[str, Any] = {"opened": opened, "deadline": deadline} if deadline else {}
            yield self.append(window, "open", **times, **campaign.secrecy.opening())

    def fresh_time(self, window: Window) -> dict[str, Any]:
        """The header keys that give the open window its whole time again, if it has a deadline."""
        due = self.campaign.deadline
        fresh = self.campaign.calendar.fresh_deadline(window, clock.now())
        if not due or not fresh or self.campaign.progress.freeze:
            return {}
        return {"opened": self.campaign.progress.opened, "deadline": max(due, fresh)}

    def restart_clock(self, window: Window) -> Iterator[Entry]:
        """Give the open window its whole time again, as players could not use what it had."""
        if times := self.fresh_time(window):
            yield self.append(window, "open", **times, **self.campaign.secrecy.opening())

    def deliver(self, window: Window, path: str, couriers: dict[str, str]) -> None:
        """Note that `path` came, or was agreed to, through these players' couriers."""
        if couriers:
            list(self.start(window))
            self.append(window, "deliver", delivered={path: couriers})

    def start(self, window: Window) -> Iterator[Entry]:
        """Record the campaign's start, unless it has started. Until then it is only a file."""
        if not self.campaign.entries:
            id_ = self.seeds("campaign").hex()[:32]
            more = self.campaign.secrecy.starting(id_)
            yield self.append(
                window, "start", campaign=id_, settings=self.campaign.setup.settings, **more
            )

    def append(
        self,
        window: Window,
        kind: Any,
        inputs: Sequence[Input] = (),
        events: Sequence[Event] = (),
        **more: Any,
    ) -> Entry:
        campaign, entries = self.campaign, self.campaign.entries
        events, attachments = split_attachments(events)
        header = Header(
            format=FORMAT,
            number=len(entries) + 1,
            kind=kind,
            game=campaign.setup.game_name,
            rules_version=campaign.game.rules_version,
            turn=window.turn,
            window=window.name,
            previous=entries[-1].hash if entries else None,
            attachments=hashes(attachments),
            **{"campaign": campaign.progress.campaign, **more},
        )
        entry = Entry.of(header, inputs, events)
        entry.write(campaign.folder, attachments)
        campaign.take_in(entry)
        return entry
