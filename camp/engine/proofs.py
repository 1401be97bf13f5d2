"""What a sealed campaign's record proves: that nothing was changed once it could be seen."""

import hashlib
from collections.abc import Iterator

from camp.engine.envelope import Address
from camp.engine.game import Window
from camp.engine.progress import WindowProgress
from camp.engine.record import Entry, Input
from camp.engine.secrecy import Sealed, seed_from, window_id


def faults(
    before: WindowProgress, window: Window | None, entry: Entry, kept: dict[str, tuple[str, str]]
) -> Iterator[str]:
    """What is wrong with one entry's secrets and commitments.

    `kept` remembers the window and the commitment of each envelope so far.
    """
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
    elif header.kind in ("freeze", "amend", "return") and (before.freeze or not before.opening):
        yield "this window is frozen already, or was never opened"
    elif header.kind in ("resolve", "move") and window:
        yield from _dice_faults(before, entry, {owed.path for owed in window.unseals})
        yield from _commitment_faults(before, window, entry, kept)


def _dice_faults(before: WindowProgress, entry: Entry, unsealed: set[str]) -> Iterator[str]:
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
    if header.kind == "move" and before.freeze:
        yield "this move came after its window was frozen"
    if header.rolls:
        yield "a sealed campaign takes no table rolls"


def _commitment_faults(
    before: WindowProgress, window: Window, entry: Entry, kept: dict[str, tuple[str, str]]
) -> Iterator[str]:
    inputs, is_move = {item.input: item for item in entry.inputs}, entry.header.kind == "move"
    wanted = () if is_move else (*window.owed, *window.unseals)
    sealed = {owed.path: owed for owed in wanted if Sealed(before).seals(window, owed)}
    if len(inputs) < len(entry.inputs):
        yield "this lists a file twice"
    for path, item in inputs.items():
        if path not in sealed and (item.commitment or item.nonce or item.text is None):
            yield f"{path} is public, and is recorded as if it were sealed"
    for path, owed in sealed.items():
        sent, is_due = inputs.get(path), not owed.kept or owed in window.unseals
        if sent and owed in window.owed:
            kept[path] = window_id(window), sent.commitment or ""
        if not is_due:
            if sent and (sent.nonce or sent.text is not None):
                yield f"{path} was revealed before the game asked for it"
        elif promise := kept.get(path):
            sent_in, promised = promise
            addresses = (Address(entry.header.campaign, sent_in, p, path) for p in owed.players)
            if not sent or not any(_opens(address, sent, promised) for address in addresses):
                yield f"{path} is not what its envelope committed to"
        elif sent:
            yield f"{path} was never sent"


def _opens(address: Address, item: Input, commitment: str) -> bool:
    # The seed takes the nonce as it is spelled, so another spelling would be another roll.
    nonce = bytes.fromhex(item.nonce or "")
    return nonce.hex() == item.nonce and address.is_bound(commitment, nonce, item.text or "")
