"""The two kinds of campaign, behind one interface: how files travel, and where dice come from."""

import hashlib
import hmac
import secrets
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import msgspec

from camp.engine import envelope
from camp.engine.envelope import Address, Envelope, EnvelopeError
from camp.engine.game import Owed, Window
from camp.engine.key import VARIABLE, Key
from camp.engine.progress import WindowProgress
from camp.files.problems import CallError, CampError
from camp.files.source import Source

RECEIPT = ".receipt"

Seeds = Callable[[str], bytes]
"""Gives 32 bytes for a named purpose."""


def system_seeds(purpose: str) -> bytes:
    return secrets.token_bytes(32)


def seeds_from(text: str) -> Seeds:
    """Seeds that are the same whenever `text` is."""
    return lambda purpose: hmac.digest(text.encode(errors="replace"), purpose.encode(), "sha256")


def window_id(window: Window) -> str:
    """The name by which an envelope says which window it is for."""
    return f"{window.turn}/{window.name}"


class Receipt(msgspec.Struct):
    """What a player sealed. With it, anyone can open that one envelope."""

    nonce: str
    text: str


class Unwrapped(msgspec.Struct, frozen=True):
    """A file as it was sent."""

    commitment: str
    source: Source | None
    """None for an envelope, to whoever lacks the key."""
    nonce: bytes | None = None


class Open(msgspec.Struct, frozen=True):
    """How an open campaign works: files are plain, and each seed is drawn when needed."""

    progress: WindowProgress
    key: Key | None = None

    is_sealed = False

    def seals(self, window: Window, owed: Owed) -> bool:
        return False

    def place(self, window: Window, owed: Owed) -> str:
        return envelope.beside(owed.path) if self.seals(window, owed) else owed.path

    def wrap(self, window: Window, owed: Owed, player: str, text: str, nonce: bytes) -> str:
        """What goes in the file's place."""
        return text

    def unwrap(self, window: Window, owed: Owed, sent: Source) -> Unwrapped:
        return Unwrapped(sent.sha256, sent)

    def ready_to_resolve(self) -> None:
        """Raise if this run could not resolve."""

    def starting(self, campaign: str) -> dict[str, Any]:
        """The header keys of the entry that starts the campaign."""
        return {}

    def opening(self) -> dict[str, Any]:
        """The header keys of the entry that opens a window."""
        return {}

    def private_seed(self, seeds: Seeds, purpose: str) -> bytes:
        """Bytes that are never recorded."""
        return seeds(f"{purpose}-{self.progress.step}")

    def dice(
        self, seeds: Seeds, frozen: Mapping[str, str], nonces: Sequence[str]
    ) -> tuple[bytes, dict[str, Any]]:
        """The seed, and what the header must reveal for anyone to check it."""
        return self.private_seed(seeds, "dice"), {}


class Sealed(Open, frozen=True):
    """How a sealed one works: secret files go in envelopes, and each seed is promised first."""

    is_sealed = True

    def seals(self, window: Window, owed: Owed) -> bool:
        return owed.kept or (window.secret and owed in window.owed)

    def address(self, window: Window, owed: Owed, player: str) -> Address:
        if not self.progress.campaign:
            raise CampError(
                "nothing can be sealed until the campaign has started: the host must run the "
                f"referee once, or 'camp resolve' with {VARIABLE} set; then pull, and send again"
            )
        return Address(self.progress.campaign, window_id(window), player, owed.path)

    def wrap(self, window: Window, owed: Owed, player: str, text: str, nonce: bytes) -> str:
        if not self.seals(window, owed):
            return text
        return envelope.seal(
            self.address(window, owed, player), nonce, text, self.progress.public_key or ""
        )

    def unwrap(self, window: Window, owed: Owed, sent: Source) -> Unwrapped:
        if not self.seals(window, owed):
            return super().unwrap(window, owed, sent)
        sealed = Envelope.parse(sent.text)
        found = sealed.address
        wanted = self.address(window, owed, found.player)
        if found.campaign != wanted.campaign:
            raise EnvelopeError("this envelope was sealed for another campaign")
        if found.window != wanted.window and owed in window.owed:
            raise EnvelopeError(f"this envelope was sealed for another window than {wanted.window}")
        if found.player not in owed.players or found.path != owed.path:
            raise EnvelopeError("this envelope was sealed for another player or another file")
        if not self.key:
            return Unwrapped(sealed.commitment, None)
        nonce, text = sealed.open(self._derive("envelopes"))
        return Unwrapped(sealed.commitment, Source(sent.path, text), nonce)

    def ready_to_resolve(self) -> None:
        if not self.key:
            raise CallError(
                f"this campaign is sealed, so only whoever has its {VARIABLE} can resolve it"
            )
        if (
            self.progress.campaign
            and self.starting(self.progress.campaign)["public_key"] != self.progress.public_key
        ):
            raise CampError(
                f"this {VARIABLE} is not this campaign's; if that one is lost for good, "
                "'camp resolve --new-key' opens the window again under this one"
            )

    def starting(self, campaign: str) -> dict[str, Any]:
        assert self.key
        return {"public_key": envelope.public_half(self.key.derive(campaign, "envelopes"))}

    def opening(self) -> dict[str, Any]:
        return {"secret_hash": hashlib.sha256(self._dice_secret()).hexdigest()}

    def private_seed(self, seeds: Seeds, purpose: str) -> bytes:
        return self._derive(f"{purpose}:{self.progress.step}")

    def dice(
        self, seeds: Seeds, frozen: Mapping[str, str], nonces: Sequence[str]
    ) -> tuple[bytes, dict[str, Any]]:
        secret = self._dice_secret()
        return seed_from(secret, frozen, nonces), {"secret": secret.hex()}

    def _dice_secret(self) -> bytes:
        return self._derive(f"dice:{self.progress.step}")

    def _derive(self, purpose: str) -> bytes:
        assert self.key and self.progress.campaign
        return self.key.derive(self.progress.campaign, purpose)


def seed_from(secret: bytes, frozen: Mapping[str, str], nonces: Sequence[str]) -> bytes:
    lines = [*(f"{path} {frozen[path]}" for path in sorted(frozen)), *sorted(nonces)]
    return hmac.digest(secret, "".join(f"{line}\n" for line in lines).encode(), "sha256")


def opened_by(receipt: Source | None, sealed: Source | None) -> Unwrapped | None:
    """What the envelope holds, if this is its receipt."""
    if not receipt or not sealed:
        return None
    try:
        kept, closed = msgspec.json.decode(receipt.text, type=Receipt), Envelope.parse(sealed.text)
        nonce = bytes.fromhex(kept.nonce)
    except (ValueError, msgspec.DecodeError, RecursionError, EnvelopeError):
        return None
    if not closed.address.is_bound(closed.commitment, nonce, kept.text):
        return None
    return Unwrapped(closed.commitment, Source(sealed.path, kept.text), nonce)
