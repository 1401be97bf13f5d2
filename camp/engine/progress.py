"""How far the open window has come: opened, and then frozen."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime

from camp.engine.record import Entry, Header


@dataclass(frozen=True)
class Progress:
    campaign: str | None = None
    public_key: str | None = None
    step: int = 0
    """How many times dice have been rolled: once for each window, and for each move."""
    opening: Header | None = None
    freeze: Header | None = None
    opened: datetime | None = None
    deadline: datetime | None = None

    def after(self, header: Header) -> "Progress":
        known = replace(
            self, campaign=header.campaign, public_key=header.public_key or self.public_key
        )
        match header.kind:
            case "open":
                return replace(
                    known,
                    opening=header,
                    freeze=None,
                    opened=header.opened,
                    deadline=header.deadline,
                )
            case "freeze":
                return replace(known, freeze=header)
            case "move":
                return replace(known, step=self.step + 1, opening=None)
            case "resolve":
                return replace(
                    known, step=self.step + 1, opening=None, freeze=None, opened=None, deadline=None
                )
        return known


def progress_of(entries: Iterable[Entry]) -> Progress:
    progress = Progress()
    for entry in entries:
        progress = progress.after(entry.header)
    return progress
