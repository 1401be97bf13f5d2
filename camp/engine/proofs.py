"""What a sealed campaign's record proves: that nothing was changed once it could be seen."""

import hashlib
from collections.abc import Iterator

from camp.engine.envelope import Address
from camp.engine.game import Window
from camp.engine.progress import Progress
from camp.engine.record import Entry, Input
from camp.engine.secrecy import Sealed, seed_from


def faults(
    before: Progress, window: Window | None, entry: Entry, kept: dict[str, tuple[str, str]]
) -> Iterator[str]:
    """`kept` remembers the window and the commitment of each secret that is not yet revealed."""
    header = entry.header
    if not before.public_key:
        if (
            header.kind == "freeze"
            or header.secret
            or (header.public_key and header.kind != "start")
        ):
            yield "this campaign was not started sealed"
    elif header.kind == "open":
        swapped = before.opening and before.opening.secret_hash != header.secret_hash
        if (swapped or before.freeze) and header.public_key in (None, before.public_key):
            yield "this opens a window again, under the same key"
    elif header.kind in ("freeze", "amend") and (before.freeze or not before.opening):
        yield "this window is frozen already, or was never opened"
    elif header.kind in ("resolve", "move") and window:
        yield from _dice_faults(before, entry, {owed.path for owed in window.unseals})
        yield from _commitment_faults(before, window, entry, kept)


def _dice_faults(before: Progress, entry: Entry, unsealed: set[str]) -> Iterator[str]:
    header, secret = entry.header, bytes.fromhex(entry.header.secret or "")
    sent = {
        item.input: item.commitment or item.sha256 or ""
        for item in entry.inputs
        if item.input not in unsealed
    }
    if not before.opening or hashlib.sha256(secret).hexdigest() != before.opening.secret_hash:
        yield "this dice secret is not the one that was promised when the window opened"
    if header.kind == "resolve" and (not before.freeze or before.freeze.frozen != sent):
        yield "these files are not the ones that were frozen"
    if (
        header.seed
        != seed_from(secret, sent, [item.nonce for item in entry.inputs if item.nonce]).hex()
    ):
        yield "this seed does not follow from the dice secret and the frozen files"
    if header.rolls:
        yield "a sealed campaign takes no table rolls"


def _commitment_faults(
    before: Progress, window: Window, entry: Entry, kept: dict[str, tuple[str, str]]
) -> Iterator[str]:
    inputs = {item.input: item for item in entry.inputs}
    for owed in (*window.owed, *window.unseals):
        item = inputs.get(owed.path)
        if not item or not Sealed(before).seals(window, owed):
            continue
        sent_in, promised = kept.setdefault(
            owed.path, (f"{window.turn}/{window.name}", item.commitment or "")
        )
        addresses = [
            Address(entry.header.campaign, sent_in, player, owed.path) for player in owed.players
        ]
        if item.text is not None and not any(
            _opens(address, item, promised) for address in addresses
        ):
            yield f"{owed.path} is not what its envelope committed to"


def _opens(address: Address, item: Input, commitment: str) -> bool:
    return address.commit_to(bytes.fromhex(item.nonce or ""), item.text or "") == commitment
