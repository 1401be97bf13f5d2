"""One pull request, read against the campaigns as they stand."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from camp.engine.campaign import Campaign
from camp.forge.checkout import Change, Checkout
from camp.forge.client import PullRequest
from camp.forge.submissions import (
    EarlyError,
    LateError,
    NotOursError,
    Reader,
    RefusedError,
    Submission,
)
from camp.forge.thread import Thread


@dataclass
class Petition:
    pull: PullRequest
    head: str
    thread: Thread
    items: list[Submission] = field(default_factory=list)
    refused: list[str] = field(default_factory=list)
    not_ours: list[str] = field(default_factory=list)
    waiting: list[str] = field(default_factory=list)
    """For a window that has not opened, or a campaign that needs its host."""
    late: list[Change] = field(default_factory=list)
    taken: list[Change] = field(default_factory=list)
    """Accepted before now."""
    elsewhere: bool = False
    """Whether it touches a campaign that this run does not serve."""

    @property
    def is_sound(self) -> bool:
        return not self.refused and not self.not_ours


def read_petition(
    petition: Petition, checkout: Checkout, homes: Mapping[str, Campaign | None], others: list[str]
) -> None:
    """`homes` are the campaigns served, by folder, with None for one that will not open."""
    by_place: dict[tuple[str, str], list[Reader]] = {}
    for change in sorted(checkout.changes(petition.head), key=lambda change: -change.age):
        inside = [home for home in (*homes, *others) if change.path.startswith(home)]
        home = max(inside, key=len, default=None)
        if not change.is_new and not checkout.has_accepted(change):
            continue
        if home is None:
            petition.not_ours.append(change.path)
        elif home not in homes:
            petition.elsewhere = True
        elif campaign := homes[home]:
            path = change.path[len(home) :]
            reader = Reader(campaign, petition.pull.author, change, path, checkout.content)
            by_place.setdefault((home, reader.destination()), []).append(reader)
        elif checkout.has_accepted(change):
            petition.taken.append(change)
        else:
            petition.waiting.append(change.path)
    # A web editor cannot overwrite, so one file may come several times. Only the last is read.
    for *older, last in by_place.values():
        if older and older[-1].change.age == last.change.age:
            petition.refused.append(
                f"{older[-1].change.path} and {last.change.path} came together, and are for one "
                "place; delete the one that you do not mean"
            )
        elif checkout.has_accepted(last.change):
            petition.taken.append(last.change)
        elif item := _read(petition, last):
            petition.items.append(item)


def _read(petition: Petition, reader: Reader) -> Submission | None:
    path = reader.change.path
    try:
        return reader.read()
    except RefusedError as refusal:
        petition.refused += [f"{path}: {reason}" for reason in refusal.reasons]
    except NotOursError:
        petition.not_ours.append(path)
    except EarlyError:
        petition.waiting.append(path)
    except LateError:
        petition.late.append(reader.change)
    return None
