"""Playing on: resolving windows, and taking moves."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from msgspec import Struct

from camp.engine import checking, drafts, inbox
from camp.engine.campaign import Campaign
from camp.engine.envelope import beside
from camp.engine.game import Line
from camp.engine.key import Key
from camp.engine.record import Entry, Header
from camp.engine.resolve import Resolver
from camp.files.finding import CONFIG
from camp.files.lock import LOCK_WAIT
from camp.files.problems import CallError, CampError, FilesError, Mark, Problem
from camp.files.source import Source
from camp.session.opening import writing
from camp.session.waiting import Waiting, waiting


class Played(Struct):
    """One entry that changed the game."""

    kind: str
    turn: str
    turn_title: str
    window: str
    lines: list[Line]


class Resolved(Struct):
    played: list[Played]
    open_turn: str
    """The title of the turn that is left open, unless the game is over."""
    waiting: Waiting | None
    """None if a bad file stopped the run."""
    returned: list[Problem]
    """Why files were handed back. It is an error while the window waits for another."""
    problems: list[Problem]


def resolve(
    directory: Path | None, key: Key | None = None, *, close: bool = False, new_key: bool = False
) -> Resolved:
    """Resolve window after window while their files are in.

    `close` counts the open window's missing files as missed. `new_key` first opens it again.
    """
    # After waiting for another run, `close` could shut a window that has only just opened.
    with writing(directory, key, 0 if close else LOCK_WAIT) as campaign:
        if new_key:
            Resolver(campaign).reopen_under_a_new_key()
        unsent = {
            draft.owed.path: source.path
            for draft in drafts.drafts_of(campaign)
            if (source := draft.unsent()) and not draft.is_blank(source)
        }
        before, played, left = len(campaign.entries), list[Played](), None
        try:
            for each in narrate(campaign, Resolver(campaign).run(close=close)):
                played.append(each)  # one by one, so that those before a bad file are told
            drafts.clear_spent(campaign)
            left = waiting(campaign)
        except FilesError as error:
            campaign.problems.extend(error.problems)
        except CampError as error:
            if not played:
                raise
            campaign.problems.error(CONFIG, str(error))
        returned: list[Problem] = []
        for entry in campaign.entries[before:]:
            returned += _returned(campaign, entry.header)
            for path in unsent.keys() & {*entry.header.missed, *(i.input for i in entry.inputs)}:
                message = "this draft is not what was sent, so it did not count"
                campaign.problems.warn(unsent[path], message)
        turn = campaign.game.turn_title(campaign.turn) if campaign.window else ""
        return Resolved(played, turn, left, returned, list(campaign.problems))


def _returned(campaign: Campaign, header: Header) -> Iterator[Problem]:
    for path, back in header.returned.items():
        mark = Mark(back.lines[0]) if back.lines else Mark()
        for fault in back.faults:
            problem = Problem(beside(path), mark, "warning", f"{fault}; it is returned")
            yield (
                problem._replace(severity="error")
                if path in campaign.progress.returned
                else problem
            )


def narrate(campaign: Campaign, entries: Iterable[Entry]) -> Iterator[Played]:
    """Put into words each entry that changes the game, as it is made."""
    narrator = campaign.game_state.copy()
    for entry in entries:
        header = entry.header
        if header.kind in ("configure", "resolve", "move", "amend"):
            lines = [told.line for told in narrator.tell(entry.events)]
            title = campaign.game.turn_title(header.turn)
            yield Played(header.kind, header.turn, title, header.window, lines)


def take_move(campaign: Campaign, player: str, source: Source) -> Iterator[Entry]:
    """Check a move and carry it out, closing first any window that is due.

    With no path, `source` is in no file, so its faults have no line.
    """
    resolver = Resolver(campaign)
    yield from resolver.catch_up()
    window = campaign.window
    if not window or not window.moves:
        raise CallError("no moves are taken just now" if window else "the campaign is over")
    if campaign.config.players[player].retired:
        raise CallError(f"{player} has retired")
    owed = inbox.next_move(campaign, window, player)
    checked = checking.check_now(campaign, owed, source)
    if not checked.is_fine:
        raise FilesError(checked.problems) if source.path else CampError(checked.problems.in_words)
    campaign.folder.stage(owed.path, source.text)
    yield from resolver.take_move(window, owed)
    yield from resolver.catch_up()
