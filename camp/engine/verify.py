"""Checking the whole record: its hashes, its inputs, and every window played again."""

from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Any

import msgspec

from camp.engine import inbox, strays
from camp.engine.campaign import first_settings, open_setup
from camp.engine.dice import Dice
from camp.engine.events import Event
from camp.engine.fold import Fold
from camp.engine.game import Window
from camp.engine.record import HOW_TO_RESTORE, Entry, read_record
from camp.files.folder import Folder
from camp.files.problems import Mark, Problems
from camp.files.source import Source

# What a doctored entry can make the rules trip over.
_NONSENSE = (LookupError, ValueError, TypeError, AttributeError, AssertionError, StopIteration)


@dataclass
class Verdict:
    entries: int
    inputs: int
    replayed: int = 0
    table_rolls: int = 0
    unconfirmed: list[str] = field(default_factory=list)
    """Entries that other rules wrote, and that today's rules would not."""


def verify(folder: Folder, problems: Problems) -> Verdict:
    game = open_setup(folder, problems).game
    entries = read_record(folder, game.events, problems)
    inputs = {item.input: item for entry in entries for item in entry.inputs}
    strays.check_used(folder, inputs, problems)
    verdict = Verdict(len(entries), len(inputs))
    if not entries:
        return verdict
    entry = entries[0]
    try:
        fold = Fold(game, first_settings(entries))
        for entry in entries:
            _check_inputs(entry, problems)
            if not _confirm(fold, entry, verdict, problems):
                break
            for event in entry.events:
                fold.apply(event)
    except _NONSENSE:
        problems.error(entry.path, f"this entry does not fit those before it; {HOW_TO_RESTORE}")
    return verdict


def _check_inputs(entry: Entry, problems: Problems) -> None:
    for line, item in enumerate(entry.inputs, 2):
        if item.text is not None and Source(item.input, item.text).sha256 != item.sha256:
            message = f"this copy of {item.input} does not match its hash; {HOW_TO_RESTORE}"
            problems.error(entry.path, message, Mark(line))


def _confirm(fold: Fold[Any], entry: Entry, verdict: Verdict, problems: Problems) -> bool:
    """Play the entry again. Return whether the entries after it are still worth checking."""
    if entry.header.kind in ("start", "configure"):
        if entry.inputs or any(type(event) in fold.game.events for event in entry.events):
            raise ValueError("only a window or a move can change the game")
        return True
    verdict.table_rolls += len(entry.header.rolls)
    events = _replay(fold.copy(), entry)
    if events == list(entry.events):
        verdict.replayed += 1
        return True
    if entry.header.rules_version != fold.game.rules_version:
        verdict.unconfirmed.append(entry.path)
        return True
    if events is None:
        message = "the files in this entry are not legal for the window that was open"
        problems.error(entry.path, f"{message}; {HOW_TO_RESTORE}")
        return False
    pairs = enumerate(zip_longest(entry.events, events))
    index, (recorded, played) = next(pair for pair in pairs if pair[1][0] != pair[1][1])
    message = f"{_difference(recorded, played)}; {HOW_TO_RESTORE}"
    problems.error(entry.path, message, entry.line_of_event(index))
    return False


def _replay(fold: Fold[Any], entry: Entry) -> list[Event] | None:
    header, window = entry.header, fold.window
    if not window or (window.turn, window.name) != (header.turn, header.window):
        return None
    faults = Problems()
    files = {}
    for item in entry.inputs:
        owed = _wanted(fold, window, item.input)
        if not owed:
            return None
        if item.text is not None:
            source = Source(item.input, item.text)
            if owed not in window.unseals:
                faults.extend(inbox.check(fold, owed, source).problems)
            if sent := inbox.read_sent(owed, source, faults):
                files[item.input] = sent
    if faults.errors:
        return None
    dice = Dice(bytes.fromhex(header.seed or ""), header.rolls)
    if header.kind == "move":
        return fold.run(fold.game.move(fold.state, files[entry.inputs[0].input], dice))
    return fold.run(fold.resolution(files, dice))


def _wanted(fold: Fold[Any], window: Window, path: str) -> Any:
    for player in fold.in_force["players"] if window.moves else ():
        if path.startswith(f"{inbox.moves_folder(window)}{player}-"):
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
