"""Checking the whole record: its hashes, its inputs, and every window played again."""

from itertools import zip_longest
from typing import Any

import msgspec

from camp.engine import checking, inbox, misplaced, proofs
from camp.engine.amendments import amendment_at
from camp.engine.campaign import first_settings, open_record, open_setup
from camp.engine.dice import Dice
from camp.engine.events import Amended, Event
from camp.engine.game import Owed, Window
from camp.engine.game_state import GameState
from camp.engine.progress import WindowProgress
from camp.engine.record import (
    HOW_TO_RESTORE,
    PUT_BACK,
    Entry,
    hash_of,
    hashes,
    lines_of,
    split_attachments,
)
from camp.files.folder import Folder
from camp.files.problems import CampError, Mark, Problems
from camp.files.source import Source

# What a doctored entry can make the rules trip over.
_RULE_CRASHES = (LookupError, ValueError, TypeError, AttributeError, AssertionError, StopIteration)


class Verification(msgspec.Struct):
    entries: int
    inputs: int
    replayed: int = 0
    table_rolls: int = 0
    envelopes: int = 0
    new_keys: list[str] = []
    unconfirmed: list[str] = []
    """Entries that older rules wrote, and that today's rules would not."""


def verify(folder: Folder, problems: Problems) -> Verification:
    """Check the whole record, and report its faults in `problems`."""
    with folder.read_lock():
        setup = open_setup(folder, problems)
        entries = open_record(folder, setup, problems)
    inputs = {item.input: item for entry in entries for item in entry.inputs}
    misplaced.check_used(folder, inputs, problems)
    result = Verification(len(entries), len(inputs))
    if not entries:
        return result
    entry = entries[0]
    try:
        game_state = GameState(setup.game, first_settings(entries))
        progress, kept = WindowProgress(), dict[str, tuple[str, str]]()
        for entry in entries:
            for fault in proofs.faults(progress, game_state.window, entry, kept):
                problems.error(entry.path, f"{fault}; {HOW_TO_RESTORE}")
            result.envelopes += sum(bool(item.nonce) for item in entry.inputs)
            if entry.header.kind == "open" and entry.header.public_key:
                result.new_keys.append(entry.path)
            progress = progress.after(entry.header)
            _check_inputs(entry, problems)
            _check_attachments(folder, entry, problems)
            if not _confirm(game_state, entry, result, problems):
                break
            if (entry.header.game, entry.header.campaign) != (
                setup.game_name,
                entries[0].header.campaign,
            ):
                raise ValueError("the entry is another campaign's")
            for event in entry.events:
                game_state.apply(event)
                if event.turn != game_state.turn:
                    raise ValueError("the event is another turn's")
    except _RULE_CRASHES:
        problems.error(entry.path, f"this entry does not fit those before it; {HOW_TO_RESTORE}")
    return result


def _check_inputs(entry: Entry, problems: Problems) -> None:
    for line, item in enumerate(entry.inputs, 2):
        if item.text is not None and Source(item.input, item.text).sha256 != item.sha256:
            message = f"this copy of {item.input} does not match its hash; {HOW_TO_RESTORE}"
            problems.error(entry.path, message, Mark(line))


def _check_attachments(folder: Folder, entry: Entry, problems: Problems) -> None:
    for name, recorded in entry.header.attachments.items():
        path = entry.attachment_path(name)
        file = folder.root / path
        if not folder.holds(path) or not file.is_file():
            problems.error(path, f"this part of the record is missing; {PUT_BACK}")
        elif hash_of(lines_of(file.read_bytes())) != recorded:
            problems.error(path, f"this was changed after it was written; {PUT_BACK}")


def _confirm(
    game_state: GameState[Any], entry: Entry, result: Verification, problems: Problems
) -> bool:
    """Play the entry again. Return whether the entries after it are still worth checking."""
    if entry.header.kind in ("start", "configure", "open", "deliver", "return", "freeze"):
        if entry.inputs or any(type(event) in game_state.game.events for event in entry.events):
            raise ValueError("only a window, a move or an amendment can change the game")
        return True
    result.table_rolls += len(entry.header.rolls)
    played = _replay(game_state.copy(), entry)
    events, attachments = split_attachments(played or [])
    if (
        played is not None
        and events == list(entry.events)
        and hashes(attachments) == entry.header.attachments
    ):
        result.replayed += entry.header.kind != "amend"
        return True
    if entry.header.rules_version > game_state.game.rules_version:
        problems.error(entry.path, "newer rules wrote this entry; upgrade camp to check it")
        return False
    if entry.header.rules_version < game_state.game.rules_version:
        result.unconfirmed.append(entry.path)
        return True
    if played is None or events == list(entry.events):
        message = "the files in this entry do not lead to what it records"
        problems.error(entry.path, f"{message}; {HOW_TO_RESTORE}")
        return False
    pairs = enumerate(zip_longest(entry.events, events))
    index, differing = next(pair for pair in pairs if pair[1][0] != pair[1][1])
    message = f"{_difference(*differing)}; {HOW_TO_RESTORE}"
    problems.error(entry.path, message, entry.line_of_event(index))
    return False


def _replay(game_state: GameState[Any], entry: Entry) -> list[Event] | None:
    header, window = entry.header, game_state.window
    if not window or (window.turn, window.name) != (header.turn, header.window):
        return None
    faults = Problems()
    files = {}
    for item in entry.inputs:
        amends = header.kind == "amend"
        owed = (
            amendment_at(game_state.game, item.input)
            if amends
            else _wanted(game_state, window, item.input)
        )
        if not owed:
            return None
        if item.text is None:
            continue
        source = Source(item.input, item.text)
        if owed in window.unseals:
            sent = checking.read_sent(owed, source, faults)
        else:
            checked = checking.check(game_state, owed, source)
            sent = checked.sent
            faults.extend(checked.problems)
        if sent:
            files[item.input] = sent
    sent_paths = [item.input for item in entry.inputs]
    missed = [
        owed.path
        for owed in window.owed
        if owed.path not in sent_paths and not owed.optional and header.kind == "resolve"
    ]
    possible = game_state.game.table_rolls(game_state.state) if header.rolls else {}
    loaded = any(total not in possible.get(label, ()) for label, total in header.rolls.items())
    if faults.errors or missed != header.missed or loaded:
        return None
    if header.kind == "amend":
        announced = entry.events[0]
        assert isinstance(announced, Amended)
        return game_state.run(
            game_state.amendment(files[entry.inputs[0].input], announced.approved_by)
        )
    dice = Dice(bytes.fromhex(header.seed or ""), header.rolls)
    if header.kind == "move":
        return game_state.run(
            game_state.game.move(game_state.state, files[entry.inputs[0].input], dice)
        )
    try:
        return game_state.run(game_state.resolution(files, dice))
    except CampError:
        return None


def _wanted(game_state: GameState[Any], window: Window, path: str) -> Owed | None:
    if player := inbox.mover_of(game_state.in_force["players"], window, path):
        return inbox.move_at(window, player, path)
    return next((owed for owed in (*window.owed, *window.unseals) if owed.path == path), None)


def _difference(recorded: Event | None, played: Event | None) -> str:
    if played is None:
        return "the orders and dice give no event here"
    theirs, ours = msgspec.to_builtins(recorded) or {}, msgspec.to_builtins(played)
    if theirs.get("type") != ours["type"]:
        return f"the orders and dice give a '{ours['type']}' event here"
    key = next(key for key in ours if ours[key] != theirs.get(key))
    was, now = (msgspec.json.encode(event.get(key)).decode()[:60] for event in (theirs, ours))
    return f"this line has {key} {was}, and the orders and dice give {now}"
