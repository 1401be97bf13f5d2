"""One pull request, read against the campaigns as they stand."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from camp.engine.campaign import Campaign
from camp.engine.envelope import SUFFIX, commitment_of
from camp.engine.merged import INBOX
from camp.files.finding import CONFIG, canonical
from camp.forge import by_issue
from camp.forge.checkout import Change, Checkout, SentAt
from camp.forge.client import History, PullRequest
from camp.forge.holds import Slot
from camp.forge.submissions import (
    EarlyError,
    LateError,
    NotOursError,
    Reader,
    RefusedError,
    Submission,
    owed_by,
)
from camp.forge.thread import Thread


@dataclass(frozen=True)
class Homes:
    """The campaigns' folders in the repository, each with a slash at its end."""

    served: Mapping[str, Campaign | None]
    """None for a campaign that will not open."""
    current: Mapping[str, str]
    """For each folder that a campaign is in or was moved from, where that campaign is."""


@dataclass
class ParsedPull:
    pull: PullRequest
    thread: Thread
    history: History
    head: str = ""
    """The commit that was fetched. It is empty if none could be."""
    committed: int = 0
    """That commit's date, in seconds, by its sender's own clock."""
    items: list[Submission] = field(default_factory=list)
    refused: list[str] = field(default_factory=list)
    not_ours: list[str] = field(default_factory=list)
    waiting: list[str] = field(default_factory=list)
    """For a window that has not opened, or a campaign that needs its host."""
    late: list[Change] = field(default_factory=list)
    taken: list[Change] = field(default_factory=list)
    """Accepted before now."""
    slots: list[Slot] = field(default_factory=list)
    """What it is meant to fill in the open windows, whether or not it can."""
    elsewhere: bool = False
    """Whether it touches a campaign that this run does not serve."""

    @property
    def is_acceptable(self) -> bool:
        return not self.refused and not self.not_ours

    @property
    def sent(self) -> SentAt:
        """When it was sent. The sender's clock counts only within what the forge's allows."""
        earliest, latest = self.history.earliest.timestamp(), self.history.latest.timestamp()
        seconds = int(max(earliest, min(self.committed, latest)))
        return SentAt(seconds, (self.history.order, self.pull.number))

    def sent_at(self, change: Change) -> SentAt:
        """When one of its files was sent. An older commit may be a fork's leftover."""
        return min(self.sent, SentAt(change.written)) if change.age else self.sent

    def assume_all_owed_files(self, homes: Homes) -> None:
        """Take it to be for all that its sender owes, since what it is for cannot be told."""
        for campaign in filter(None, homes.served.values()):
            self.slots += [Slot(campaign, owed) for owed in owed_by(campaign, self.pull.author)]


def read_changes(parsed: ParsedPull, checkout: Checkout, homes: Homes) -> None:
    """Sort each file that a fetched pull request changes into one of its lists."""
    if parsed.pull.issue_body is None:
        _sort(parsed, checkout.changes(parsed.head), checkout, homes)
        return
    try:
        file = by_issue.file_in(parsed.pull.issue_body, parsed.pull.number)
    except RefusedError as refusal:
        parsed.refused += refusal.reasons
        parsed.assume_all_owed_files(homes)
        parsed.elsewhere = set(homes.current.values()) != homes.served.keys()
        parsed.waiting += [home + CONFIG for home, opened in homes.served.items() if not opened]
        return
    path = file.path or (
        f"{_likeliest_home(file.text, parsed.pull.author, homes)}"
        f"{INBOX}/issue-{parsed.pull.number}{SUFFIX}"
    )
    _sort(parsed, [checkout.change_by_issue(parsed.head, path, file.text)], checkout, homes)
    # Whoever can write to the repository can edit it too, so it may not be its author's any more.
    if parsed.history.is_edited and not parsed.taken:
        parsed.refused.append("this was edited after it was sent, and an edit is never taken")


def _likeliest_home(envelope: str, author: str, homes: Homes) -> str:
    """Whose inbox an issue's envelope is in, should it be addressed to no campaign that opens."""
    unread = [home for home in homes.current.values() if not homes.served.get(home)]
    owing = [home for home, opened in homes.served.items() if opened and owed_by(opened, author)]
    likeliest = [*unread, *owing] if commitment_of(envelope) else [*owing, *unread]
    return [*likeliest, *homes.served][0]


def _sort(parsed: ParsedPull, changes: list[Change], checkout: Checkout, homes: Homes) -> None:
    by_place: dict[tuple[str, str], list[Reader]] = {}
    for change in sorted(changes, key=lambda change: -change.age):
        is_news = change.is_new or checkout.has_accepted(change)
        home, path = _locate(change, parsed.pull.author, checkout, homes)
        if home is not None and (campaign := homes.served.get(home)):
            reader = Reader(campaign, parsed.pull.author, change, path, checkout.content)
            # Orders that are in already may be sent again, to overtake others on their way.
            if is_news or (not change.age and reader.is_own_file()):
                by_place.setdefault((home, reader.destination()), []).append(reader)
        elif not is_news:
            continue
        elif home is None:
            parsed.not_ours.append(change.path)
        elif home not in homes.served:
            parsed.elsewhere = True
        elif checkout.has_accepted(change):
            parsed.taken.append(change)
        else:
            parsed.waiting.append(change.path)
    # A web editor cannot overwrite, so one file may come several times. Only the last is read.
    for *older, last in by_place.values():
        if older and older[-1].change.age == last.change.age:
            parsed.refused.append(
                f"{older[-1].change.path} and {last.change.path} came together, and are for one "
                "place; delete the one that you do not mean"
            )
        elif checkout.has_accepted(last.change):
            parsed.taken.append(last.change)
            continue
        elif not _read(parsed, last):
            continue
        parsed.slots += [Slot(last.campaign, owed) for owed in last.meant_for()]
    if not parsed.slots and any(map(_looks_like_orders, parsed.not_ours)):
        parsed.assume_all_owed_files(homes)


def _locate(
    change: Change, author: str, checkout: Checkout, homes: Homes
) -> tuple[str | None, str]:
    """The home of the campaign that a file is for, and the file's path within that."""
    path = PurePosixPath(change.path)
    if canonical(path.parent.name) == INBOX:
        within = f"{INBOX}/{path.name}"
        for home, campaign in homes.served.items():
            reader = campaign and Reader(campaign, author, change, within, checkout.content)
            if reader and reader.is_addressed():
                return home, within
    for folder in sorted(homes.current, key=len, reverse=True):
        if change.path.startswith(folder):
            return homes.current[folder], change.path.removeprefix(folder)
    return None, change.path


def _looks_like_orders(path: str) -> bool:
    parts = PurePosixPath(canonical(path)).parts
    return parts[-1].endswith(SUFFIX) or bool({INBOX, "turns", "organizations"} & set(parts))


def _read(parsed: ParsedPull, reader: Reader) -> bool:
    """Read one file, and return whether it could be for the open window."""
    path = reader.change.path
    try:
        parsed.items.append(reader.read())
    except RefusedError as refusal:
        parsed.refused += [f"{path}: {reason}" for reason in refusal.reasons]
    except NotOursError:
        parsed.not_ours.append(path)
        return False
    except EarlyError:
        parsed.waiting.append(path)
        return False
    except LateError:
        parsed.late.append(reader.change)
        return False
    return True
