"""Resolving windows."""

from collections.abc import Collection, Generator, Iterator, Mapping, Sequence
from typing import Any

from camp.engine import (
    bots,
    checking,
    clock,
    drafts,
    envelope,
    inbox,
    merged,
    misplaced,
    outages,
    returns,
    seats,
    table_rolls,
)
from camp.engine.campaign import Campaign
from camp.engine.checking import Checked
from camp.engine.dice import Dice
from camp.engine.game import Owed, Sent, Window
from camp.engine.record import Entry, Input
from camp.engine.recorder import Recorder
from camp.engine.secrecy import Seeds, system_seeds
from camp.files.finding import CONFIG
from camp.files.problems import CallError, CampError, Problems


class Resolver:
    def __init__(self, campaign: Campaign, seeds: Seeds = system_seeds) -> None:
        self.campaign, self.seeds, self.recorder = campaign, seeds, Recorder(campaign, seeds)
        self.game_state, self.problems = campaign.game_state, campaign.problems

    def run(
        self,
        *,
        close: bool = False,
        hold: bool = False,
        waived: Collection[str] = (),
        lenient: bool = False,
    ) -> Iterator[Entry]:
        """Resolve while the files are in, yielding each entry before the next is worked out.

        A bad envelope is returned. A bad plain file raises FilesError, and nothing is written for
        its window, unless the run is `lenient`: then it is returned too. A bad move is set aside
        if the run is `lenient` or the window is closing. The other options are for the window that
        is open now: `close` counts its missing files as missed, as its deadline does; `hold` keeps
        it open even so; and it does not wait for the `waived` paths.
        """
        if window := self.game_state.window:
            self.campaign.secrecy.ready_to_resolve()
            merged.take_all(self.campaign)
        misplaced.check_folder(self.campaign)
        if window and outages.is_noted(self.campaign.folder):
            self.problems.stop_if_any_error()
            yield from self.recorder.restart_clock(window)
        while window := self.game_state.window:
            if not (self.campaign.progress.freeze or self.problems.errors):
                yield from returns.hand_back(
                    self.recorder, window, plain_too=lenient, with_time=not close
                )
            if window.moves and self.campaign.secrecy.is_sealed:
                self.problems.stop_if_any_error()
                yield from self.recorder.open(window)
            moves = [] if self.campaign.progress.freeze else inbox.waiting_moves(self.campaign)
            if (
                moves
                and (close or lenient or self.campaign.is_overdue)
                and self._set_aside(moves[0])
            ):
                continue
            if moves:
                yield from self.take_move(window, moves[0])
                if self.game_state.window == window:
                    continue
            elif window.moves and not hold and (move := self._bots_move(window, close)):
                yield from self.take_move(window, move, by_a_bot=True)
                if self.game_state.window == window:
                    continue
            elif not (yield from self._resolve(window, close, hold, waived)):
                return
            close, hold, waived = False, False, ()
        self.problems.stop_if_any_error()

    def catch_up(self) -> Iterator[Entry]:
        """Before a move or an award, take the moves that wait, and close a window that is due."""
        if (window := self.game_state.window) and window.moves:
            yield from self.run(lenient=True)

    def reopen_under_a_new_key(self) -> Entry:
        """Open the window again with new dice. The envelopes that are in go, as none opens."""
        campaign, window = self.campaign, self.game_state.window
        secrecy, id_ = campaign.secrecy, campaign.progress.campaign
        if not (window and id_ and secrecy.is_sealed and secrecy.key):
            raise CallError("--new-key needs a sealed campaign that is under way, and CAMP_KEY set")
        key = secrecy.starting(id_)
        if key["public_key"] == campaign.progress.public_key:
            raise CallError("this CAMP_KEY is the campaign's own; resolve without --new-key")
        for owed in window.owed:
            campaign.folder.remove(envelope.beside(owed.path))
        deadline = campaign.calendar.deadline(window, now := clock.now())
        times: dict[str, Any] = {"opened": now, "deadline": deadline} if deadline else {}
        return self.recorder.append(window, "open", **times, **key, **secrecy.opening())

    def _is_waiting(self, window: Window, waived: Collection[str] = ()) -> bool:
        if window.moves and seats.awaited(self.campaign):
            return True
        return any(owed.path not in waived for owed in inbox.missing(self.campaign))

    def _set_aside(self, move: Owed) -> bool:
        """Move an illegal move to drafts/, and return whether it was one."""
        faults, folder = Problems(), self.campaign.folder
        if source := folder.source(move.path, faults):
            faults = checking.check_now(self.campaign, move, source).problems
        if not faults.errors:
            return False
        for copy in drafts.set_aside(folder, move.path):
            self.problems.extend(f._replace(path=copy, severity="warning") for f in faults.errors)
            self.problems.warn(copy, f"this was {move.path}, and was not taken")
        return True

    def _bots_move(self, window: Window, close: bool) -> Owed | None:
        """Write a bot's next move, once the window is about to close: bots move last."""
        campaign = self.campaign
        is_due = close or campaign.is_overdue or not self._is_waiting(window)
        if not is_due or campaign.progress.freeze:
            return None
        self.problems.stop_if_any_error()
        return bots.write_move(campaign, window, campaign.secrecy.private_seed(self.seeds, "bots"))

    def _resolve(
        self, window: Window, close: bool, hold: bool, waived: Collection[str]
    ) -> Generator[Entry, None, bool]:
        """Freeze and resolve a window if it is ready, and return whether it was."""
        campaign = self.campaign
        files, thrown = self._gather(window.owed), table_rolls.read_rolls(campaign)
        self.problems.stop_if_any_error()
        yield from self.recorder.open(window)
        if freeze := campaign.progress.freeze:
            by_bots = freeze.bots
        else:
            waiting = self._is_waiting(window, waived)
            if hold or (waiting and not close and not campaign.is_overdue):
                return False
            # Bots go last, so that nobody can read their orders before sending their own.
            by_bots = bots.write_files(
                campaign, window, campaign.secrecy.private_seed(self.seeds, "bots")
            )
            files = self._gather(window.owed) if by_bots else files
            self.problems.stop_if_any_error()
            if (waiting or campaign.secrecy.is_sealed) and (fault := self._trial(window, files)):
                for owed in window.owed:
                    if owed.path in by_bots:
                        campaign.folder.remove(inbox.place_of(campaign, owed))
                if close or not waiting:
                    raise fault
                self.problems.warn(CONFIG, f"the deadline has passed, but {fault}")
                return False
            if campaign.secrecy.is_sealed:
                for owed in window.owed:
                    if owed not in files and inbox.must_send_again(campaign, owed):
                        drafts.set_aside(campaign.folder, inbox.place_of(campaign, owed))
                yield self.recorder.append(
                    window, "freeze", frozen=_commitments(files), bots=by_bots
                )
        yield from self._reveal(window, files, thrown, by_bots)
        if self.game_state.turn != window.turn or not self.game_state.window:
            for label in thrown.keys() - table_rolls.used_rolls(campaign, window.turn):
                self.problems.warn(
                    table_rolls.rolls_path(window.turn), f"the roll {label} was not used"
                )
        return True

    def _trial(self, window: Window, files: Mapping[Owed, Checked]) -> CampError | None:
        """Why the game cannot resolve this window, which must then never be frozen."""
        readable = _readable({**files, **self._unseal(window)}, window)
        self.problems.stop_if_any_error()
        try:
            trial = self.game_state.copy()
            trial.run(trial.resolution(readable, Dice(b"")))
        except CampError as error:
            return error
        except Exception as error:
            if not self.campaign.secrecy.is_sealed:
                raise
            # Its own words could quote sealed orders.
            raise CampError(
                f"this window's files made the rules fail ({type(error).__name__}); it stays open"
            ) from None
        return None

    def _reveal(
        self,
        window: Window,
        files: Mapping[Owed, Checked],
        thrown: dict[str, int],
        by_bots: list[str],
    ) -> Iterator[Entry]:
        """Roll the dice, run the game's rules on the files, and record the result."""
        everything = {**files, **self._unseal(window)}
        self.problems.stop_if_any_error()
        readable = _readable(everything, window)
        inputs = [
            _input(owed, checked, owed.path in readable) for owed, checked in everything.items()
        ]
        nonces = [item.nonce for item in inputs if item.nonce]
        seed, revealed = self.campaign.secrecy.dice(self.seeds, _commitments(files), nonces)
        dice = Dice(seed, thrown)
        events = self.game_state.run(self.game_state.resolution(readable, dice))
        self.problems.stop_if_any_error()
        for item in inputs:
            if item.nonce and item.text:
                self.campaign.folder.stage(item.input, item.text)
        yield from self.recorder.start(window)
        yield self.recorder.append(
            window,
            "resolve",
            inputs,
            events,
            seed=seed.hex(),
            rolls=dice.used,
            missed=[owed.path for owed in window.owed if owed not in files and not owed.optional],
            passed=[path for path, sent in readable.items() if sent.is_pass],
            bots=by_bots,
            delivered=self._couriers([owed for owed in files if owed.path not in by_bots]),
            **revealed,
        )

    def take_move(
        self, window: Window, owed: Owed, approved_by: Sequence[str] = (), *, by_a_bot: bool = False
    ) -> Iterator[Entry]:
        files, thrown = self._gather([owed]), table_rolls.read_rolls(self.campaign)
        self.problems.stop_if_any_error()
        yield from self.recorder.open(window)
        seed, revealed = self.campaign.secrecy.dice(self.seeds, _commitments(files), [])
        dice = Dice(seed, thrown)
        events = self.game_state.run(
            self.game_state.game.move(
                self.game_state.state, _readable(files, window)[owed.path], dice
            )
        )
        yield from self.recorder.start(window)
        inputs = [_input(owed, files[owed], True)]
        yield self.recorder.append(
            window,
            "move",
            inputs,
            events,
            seed=seed.hex(),
            rolls=dice.used,
            bots=[owed.path] if by_a_bot else [],
            delivered={} if by_a_bot else self._couriers([owed]),
            approved_by=list(approved_by),
            **revealed,
        )

    def _couriers(self, sent: Sequence[Owed]) -> dict[str, dict[str, str]]:
        """Who delivered each of these files for a seat that has no login of its own."""
        own = {owed.path: owed.players[0] for owed in sent if not owed.is_shared}
        players = self.campaign.config.players
        return {
            path: {player: via}
            for path, player in own.items()
            if (via := players[player].via) and not players[player].login
        }

    def _gather(self, wanted: Sequence[Owed]) -> dict[Owed, Checked]:
        checked = {owed: checking.check_sent(self.campaign, owed) for owed in wanted}
        return {owed: file for owed, file in checked.items() if file and file.sent}

    def _unseal(self, window: Window) -> dict[Owed, Checked]:
        kept = {owed: checking.unseal(self.campaign, window, owed) for owed in window.unseals}
        return {owed: file for owed, file in kept.items() if file}


def _readable(files: Mapping[Owed, Checked], window: Window) -> dict[str, Sent[Any]]:
    return {
        owed.path: file.sent
        for owed, file in files.items()
        if file.sent and (not owed.kept or owed in window.unseals)
    }


def _commitments(files: Mapping[Owed, Checked]) -> dict[str, str]:
    return {owed.path: file.commitment for owed, file in files.items()}


def _input(owed: Owed, file: Checked, is_revealed: bool) -> Input:
    commitment = file.commitment if file.nonce else None
    if is_revealed:
        return Input(
            owed.path,
            file.source.sha256,
            file.source.text,
            commitment,
            file.nonce.hex() if file.nonce else None,
        )
    # The bare hash of a secret with few possible values would give it away.
    return Input(owed.path, None if commitment else file.source.sha256, None, commitment)
