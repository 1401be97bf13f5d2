"""How far the open window has come: opened, and then frozen."""

from collections.abc import Iterable, Mapping
from datetime import datetime

from msgspec import Struct
from msgspec.structs import replace

from camp.engine.record import Entry, Header, Returned


class WindowProgress(Struct, frozen=True):
    campaign: str | None = None
    public_key: str | None = None
    step: int = 0
    """How many times dice have been rolled: once for each window, and for each move."""
    opening: Header | None = None
    freeze: Header | None = None
    opened: datetime | None = None
    deadline: datetime | None = None
    returned: Mapping[str, Returned] = {}
    send_again: Mapping[str, str] = {}

    def after(self, header: Header) -> "WindowProgress":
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
            case "return" | "amend":
                return replace(
                    known,
                    deadline=header.deadline or self.deadline,
                    returned={**self.returned, **header.returned},
                    send_again={**self.send_again, **header.send_again},
                )
            case "freeze":
                return replace(known, freeze=header)
            case "move":
                return replace(known, step=self.step + 1, opening=None)
            case "resolve":
                return WindowProgress(known.campaign, known.public_key, self.step + 1)
        return known


def progress_of(entries: Iterable[Entry]) -> WindowProgress:
    progress = WindowProgress()
    for entry in entries:
        progress = progress.after(entry.header)
    return progress
