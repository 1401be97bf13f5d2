"""Envelopes that lie in a campaign's inbox/ folder, as when a host merges a pull request."""

from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct

from camp.engine import inbox
from camp.engine.campaign import Campaign
from camp.engine.envelope import Envelope, EnvelopeError, is_envelope
from camp.engine.game import Owed
from camp.engine.secrecy import Sealed
from camp.files.ids import slug
from camp.files.problems import Problems
from camp.files.source import read_source

INBOX = "inbox"


class Merged(Struct, frozen=True):
    file: Path
    text: str
    owed: Owed


def find(campaign: Campaign, home: Path, problems: Problems) -> Iterator[Merged]:
    """The envelopes in `home`'s inbox/ that are for the open window. Damaged ones are warned of."""
    window = campaign.window
    secrecy, progress = campaign.secrecy, campaign.progress
    if not window or progress.freeze or not progress.campaign or not isinstance(secrecy, Sealed):
        return
    boxes = [box for box in home.glob("*") if slug(box.name) == INBOX and not box.is_symlink()]
    files = (file for box in boxes for file in box.rglob("*") if not file.is_symlink())
    for file in sorted(files):
        source = read_source(file, file.relative_to(home).as_posix(), Problems())
        if not source or not is_envelope(source.text):
            continue
        try:
            address = Envelope.parse(source.text).address
        except EnvelopeError as error:
            problems.warn(source.path, str(error))
            continue
        for owed in window.owed:
            if address in (secrecy.address(window, owed, p) for p in owed.players):
                yield Merged(file, source.text, owed)


def take(campaign: Campaign, merged: Merged) -> None:
    """Move an envelope to its place."""
    campaign.folder.write(inbox.place_of(campaign, merged.owed), merged.text)
    merged.file.unlink()


def take_all(campaign: Campaign) -> None:
    """Move each to its place. A folder cannot tell which of two is newer, so that is an error."""
    found = list(find(campaign, campaign.folder.root, campaign.problems))
    for merged in found:
        there = inbox.commitment_in(campaign, merged.owed)
        if there == Envelope.parse(merged.text).commitment:
            continue
        if not there and sum(other.owed == merged.owed for other in found) == 1:
            take(campaign, merged)
            continue
        name, player = merged.file.relative_to(campaign.folder.root), merged.owed.players[0]
        campaign.problems.error(
            name.as_posix(),
            f"{player} has another envelope for this window; if this one is the newest, hand it in "
            f"with 'camp send --as {player} FILE', and delete any that is older",
        )
