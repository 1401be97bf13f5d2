"""Resolving windows, and adding them to the record."""

import secrets
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from camp.engine import bots, inbox, strays
from camp.engine.campaign import Campaign
from camp.engine.dice import Dice
from camp.engine.events import Event
from camp.engine.game import Owed, Sent, Window
from camp.engine.record import Entry, Header, Input, detach, hashes
from camp.files.config import FORMAT

Seeds = Callable[[str], bytes]
"""Gives 32 bytes for a named purpose."""


def system_seeds(purpose: str) -> bytes:
    return secrets.token_bytes(32)


class Resolver:
    def __init__(self, campaign: Campaign, seeds: Seeds = system_seeds) -> None:
        self.campaign, self.seeds = campaign, seeds
        self.fold, self.problems = campaign.fold, campaign.problems

    def run(self, *, close: bool = False) -> Iterator[Entry]:
        """Resolve while the files are in, yielding each entry once it is written.

        `close` counts the missing files of the window that is open now, and no later one, as
        missed. A bad file raises FilesError, and nothing is written for its window.
        """
        strays.survey(self.campaign)
        while window := self.fold.window:
            for owed in inbox.waiting_moves(self.campaign):
                yield from self._take_move(window, owed)
                if self.fold.window != window:
                    break
            else:
                written = list(self.resolve(window, close=close))
                yield from written
                if not written or written[-1].header.kind != "resolve":
                    return
            close = False
        self.problems.stop_if_any_error()

    def resolve(self, window: Window, *, close: bool = False) -> Iterator[Entry]:
        """Resolve `window` if it is ready. Either way, record any change of settings."""
        files, inputs = self._gather(window.owed)
        thrown = inbox.table_rolls(self.campaign)
        self.problems.stop_if_any_error()
        yield from self._record_change(window)
        if (inbox.missing(self.campaign) or window.moves) and not close:
            return
        # Bots go last, so that nobody can read their orders before sending their own.
        if any(bots.owed_by_bots(self.campaign)):
            bots.write_files(self.campaign, self.seeds(f"bots-{len(self.campaign.entries)}"))
            files, inputs = self._gather(window.owed)
            self.problems.stop_if_any_error()
        missed = [owed.path for owed in window.owed if owed.path not in self.campaign.folder.files]
        self._unseal(window, files, inputs)
        dice = self._dice(thrown)
        events = self.fold.run(self.fold.resolution(files, dice))
        self.problems.stop_if_any_error()
        yield from self._record(window, "resolve", inputs, events, dice, missed=missed)
        if self.fold.turn != window.turn or not self.fold.window:
            for label in thrown.keys() - inbox.used_rolls(self.campaign, window.turn):
                self.problems.warn(inbox.rolls_path(window.turn), f"the roll {label} was not used")

    def _take_move(self, window: Window, owed: Owed) -> Iterator[Entry]:
        files, inputs = self._gather([owed])
        thrown = inbox.table_rolls(self.campaign)
        self.problems.stop_if_any_error()
        yield from self._record_change(window)
        dice = self._dice(thrown)
        events = self.fold.run(self.fold.game.move(self.fold.state, files[owed.path], dice))
        yield from self._record(window, "move", inputs, events, dice)

    def _gather(self, wanted: Sequence[Owed]) -> tuple[dict[str, Sent[Any]], list[Input]]:
        files, inputs = {}, []
        for owed in wanted:
            checked = inbox.check_sent(self.campaign, owed)
            if checked and checked.sent:
                text = None if owed.kept else checked.source.text
                inputs.append(Input(owed.path, checked.source.sha256, text))
                if not owed.kept:
                    files[owed.path] = checked.sent
        return files, inputs

    def _unseal(self, window: Window, files: dict[str, Sent[Any]], inputs: list[Input]) -> None:
        for owed in window.unseals:
            if owed.path not in self.campaign.inputs():
                continue
            source = self.campaign.folder.source(owed.path, self.problems)
            if source and (sent := inbox.read_sent(owed, source, self.problems)):
                files[owed.path] = sent
                inputs.append(Input(owed.path, source.sha256, source.text))

    def _dice(self, thrown: dict[str, int]) -> Dice:
        return Dice(self.seeds(f"dice-{len(self.campaign.entries)}"), thrown)

    def _record_change(self, window: Window) -> Iterator[Entry]:
        if change := self.campaign.change:
            self.campaign.change = None
            yield self._append(window, "configure", events=[change])

    def _record(
        self,
        window: Window,
        kind: str,
        inputs: Sequence[Input],
        events: Sequence[Event],
        dice: Dice,
        **more: Any,
    ) -> Iterator[Entry]:
        # The start waits for the first result, so until then a host can change anything freely.
        if not self.campaign.entries:
            yield self._append(window, "start", settings=self.campaign.setup.settings)
        yield self._append(
            window, kind, inputs, events, seed=dice.seed.hex(), rolls=dice.used, **more
        )

    def _append(
        self,
        window: Window,
        kind: Any,
        inputs: Sequence[Input] = (),
        events: Sequence[Event] = (),
        **more: Any,
    ) -> Entry:
        entries = self.campaign.entries
        events, attachments = detach(events)
        header = Header(
            format=FORMAT,
            number=len(entries) + 1,
            kind=kind,
            campaign=entries[0].header.campaign if entries else self.seeds("campaign").hex()[:32],
            game=self.campaign.setup.game_name,
            rules_version=self.campaign.game.rules_version,
            turn=window.turn,
            window=window.name,
            previous=entries[-1].hash if entries else None,
            attachments=hashes(attachments),
            **more,
        )
        entry = Entry.of(header, inputs, events)
        entry.write(self.campaign.folder, attachments)
        entries.append(entry)
        return entry
