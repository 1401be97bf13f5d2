"""Drafts: a player's unsent work."""

import json
import secrets
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any

from msgspec import Struct

from camp.engine import checking, inbox, seats
from camp.engine.campaign import Campaign
from camp.engine.envelope import NONCE_BYTES, beside, is_envelope
from camp.engine.game import Game, Owed
from camp.engine.game_state import GameState
from camp.engine.labels import Label, without_label
from camp.engine.later_files import LaterFiles, later_files
from camp.engine.secrecy import RECEIPT, opened_by
from camp.files.folder import Folder
from camp.files.problems import CallError, CampError, FilesError, Problems
from camp.files.source import Source
from camp.files.writing import write_atomically

DRAFTS = "drafts"
STALE = (
    "the starting figures have changed since this draft was written, as when an earlier "
    "report is corrected; check what it says is left, or delete it and draft again"
)

ORIGINALS = f"{DRAFTS}/originals"
"""Where photos are kept as they were before they were cleaned."""
_BASIS = ".basis"


class NoDraftError(CallError):
    """The player must write a draft first."""


class Draft(Struct, frozen=True):
    """The place of one player's draft of one owed file, whether or not it is written yet."""

    campaign: Campaign
    owed: Owed
    player: str
    game_state: GameState[Any]
    """The state that it is for, which for a later window's file is still to come."""

    @property
    def path(self) -> str:
        return draft_path(self.campaign.game, self.game_state.turn, self.owed, self.player)

    @property
    def place(self) -> str:
        """Where it goes when it is sent."""
        return inbox.place_of(self.campaign, self.owed)

    @property
    def exists(self) -> bool:
        return self.path in self.campaign.folder.files

    @property
    def is_sent(self) -> bool:
        """Whether the file that it stands for is in, in this version or another."""
        return inbox.is_in(self.campaign, self.owed)

    @property
    def is_move(self) -> bool:
        return self.owed.what == inbox.MOVE

    @property
    def label(self) -> Label:
        return inbox.label_for(self.campaign.game, self.game_state.turn, self.owed)

    def with_unique_path(self) -> "Draft":
        """The same draft, with a move given a name that no other on its way can have."""
        if not self.is_move:
            return self
        path = f"{self.owed.path.removesuffix('.yaml')}x{secrets.token_hex(3)}.yaml"
        return Draft(self.campaign, replace(self.owed, path=path), self.player, self.game_state)

    def source(self) -> Source | None:
        source = self.campaign.folder.source(self.path, self.campaign.problems)
        return source and source.without_pointer()

    def sent_text(self) -> str | None:
        """What was sent. An envelope can be read only by the receipt that its sender kept."""
        folder, place = self.campaign.folder, self.place
        sent = folder.source(place, Problems())
        if place != self.owed.path:
            unwrapped = opened_by(folder.source(beside(self.path, RECEIPT), Problems()), sent)
            sent = unwrapped.source if unwrapped else None
        return sent.without_pointer().text if sent else None

    def check(self, source: Source) -> checking.Checked:
        """Check what is about to be sent for this file."""
        if self._is_sealed_already(source.text):
            return checking.check_arrival(self.campaign, self.owed, source)
        if self.is_move:
            return checking.check_now(self.campaign, self.owed, source.without_pointer())
        checked = checking.check(self.game_state, self.owed, source.without_pointer())
        if source.path == self.path and self.is_stale:
            checked.problems.warn(self.path, STALE)
        return checked

    @property
    def is_stale(self) -> bool:
        """Whether a report's draft was filled in from figures that have changed since."""
        return self._basis() not in (None, _hash(self.fresh_text()))

    def is_untouched(self, source: Source) -> bool:
        return _hash(source.text) in (self._basis(), _hash(self.fresh_text()))

    def _basis(self) -> str | None:
        """The hash of a report's draft as camp wrote it."""
        noted = self.campaign.folder.source(beside(self.path, _BASIS), Problems())
        return noted.text.strip() if noted else None

    def _is_sealed_already(self, text: str) -> bool:
        return self.place != self.owed.path and is_envelope(text)

    def wrapped(self, text: str) -> tuple[str, str]:
        """Where `text` goes and what goes there, having kept a receipt if that is an envelope."""
        campaign, window = self.campaign, self.campaign.window
        assert window
        if campaign.progress.freeze:
            raise CampError("this window is frozen, so it is too late to send anything for it")
        if self._is_sealed_already(text):
            return self.place, text
        nonce = secrets.token_bytes(NONCE_BYTES)
        content = campaign.secrecy.wrap(window, self.owed, self.player, text, nonce)
        if campaign.secrecy.seals(window, self.owed):
            receipt = json.dumps({"nonce": nonce.hex(), "text": text})
            write_private(campaign.folder, beside(self.path, RECEIPT), receipt)
        return self.place, content

    def fresh_text(self, serial: str = "") -> str:
        """The game's draft, under a line that says what it is for."""
        text = self.campaign.game.draft(self.game_state.state, self.owed, self.player)
        return f"{self.label._replace(serial=serial)}\n{text}"

    def unsent(self, *, again: bool = False) -> Source | None:
        """The draft, if it has something that the sent file lacks, or is to go `again`."""
        source, sent = self.source(), self.sent_text()
        if not source:
            return None
        if source.text == sent:
            return source if again or inbox.must_send_again(self.campaign, self.owed) else None
        return None if sent and _hash(source.text) == _hash(self.fresh_text()) else source

    def is_blank(self, source: Source) -> bool:
        """Whether it is untouched, and cannot be sent until it is filled in."""
        return (
            self.is_untouched(source)
            and not checking.check(self.game_state, self.owed, source).sent
        )

    def note_basis(self) -> None:
        """Keep the hash of a report's draft as camp writes it now, to tell later if it is stale."""
        write_private(self.campaign.folder, beside(self.path, _BASIS), _hash(self.fresh_text()))


def _hash(text: str) -> str:
    """A draft's hash, with or without its label."""
    return Source("", without_label(text)).sha256


def write_private(folder: Folder, path: str, text: str) -> None:
    """Write a file under drafts/, and see that git ignores that folder."""
    folder.write(path, text)
    hide_from_git(folder.root)


def hide_from_git(root: Path) -> None:
    """See that git ignores a campaign's drafts/, whatever the repository's own .gitignore says."""
    if not (ignore := root / DRAFTS / ".gitignore").exists():
        write_atomically(ignore, b"*\n")


def drafts_of(
    campaign: Campaign, player: str | None = None, *, optional: bool = False
) -> list[Draft]:
    """A draft for each file that a player, or anyone, is asked for now or soon."""
    game_state, window = campaign.game_state, campaign.window
    if not window:
        return []
    wanted = dict.fromkeys(window.owed if optional else seats.asked_for(campaign), game_state)
    found = [
        Draft(campaign, owed, sender, then)
        for owed, then in (wanted | later_files_of(campaign).early).items()
        for sender in owed.players
        if player in (None, sender)
    ]
    for mover, seat in campaign.config.players.items():
        if window.moves and player in (None, mover) and not seat.retired:
            move = inbox.next_move(campaign, window, mover)
            found.append(Draft(campaign, move, mover, game_state))
    return found


def later_files_of(campaign: Campaign, *, with_drafts: bool = True) -> LaterFiles:
    """The files that are sure to be owed later. A report that is in outweighs its drafts."""
    folder = campaign.folder

    def written(owed: Owed) -> list[Source]:
        folder.include([owed.path])
        drafts = [draft_path(campaign.game, campaign.turn, owed, p) for p in owed.players]
        paths = drafts if with_drafts and owed.path not in folder.files else [owed.path]
        return [source for path in paths if (source := folder.source(path, Problems()))]

    return later_files(campaign.game_state, written)


def draft_path(game: Game[Any], turn: str, owed: Owed, player: str) -> str:
    label = inbox.label_for(game, turn, owed)
    return f"{DRAFTS}/{label.turn}-{label.kind}-{player}.yaml"


def leftovers(campaign: Campaign) -> list[str]:
    """Files in drafts/ that stand for nothing in the open window, nor for a secret still kept."""
    current = {draft.path for draft in drafts_of(campaign, optional=True)}
    for kept in (path for path, item in campaign.inputs().items() if item.text is None):
        current.add(f"{DRAFTS}/{kept.removeprefix('turns/').replace('/', '-')}")
    files = campaign.folder.files
    return [
        path
        for path in files
        if path.startswith(f"{DRAFTS}/")
        and not path.startswith(f"{ORIGINALS}/")
        and path not in current
        and not path.endswith((RECEIPT, _BASIS))
    ]


def clear_spent(campaign: Campaign) -> None:
    """Delete the old drafts whose every word is in the record."""
    recorded = {item.sha256 for item in campaign.inputs().values() if item.text}
    for path in leftovers(campaign):
        source = campaign.folder.source(path, Problems())
        if source and recorded & {source.sha256, source.without_pointer().sha256}:
            for suffix in (".yaml", RECEIPT, _BASIS):
                campaign.folder.remove(beside(path, suffix))


def set_aside(folder: Folder, path: str) -> list[str]:
    """Move whatever goes by `path` into drafts/, under names that nothing reads."""
    if not folder.holds(DRAFTS):
        raise FilesError.at(DRAFTS, "this is a link to outside the campaign; remove the link")
    copies = []
    for name in folder.files.pop(path, []):
        names = (f"{DRAFTS}/{name.replace('/', '-')}.{number}.bak" for number in count(1))
        copies.append(next(free for free in names if not (folder.root / free).exists()))
        (folder.root / DRAFTS).mkdir(exist_ok=True)
        (folder.root / name).rename(folder.root / copies[-1])
    return copies
