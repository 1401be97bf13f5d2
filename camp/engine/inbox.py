"""The files of the open window: which are in, and what is wrong with them."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import PurePosixPath
from typing import Any

from camp.engine import seats
from camp.engine.campaign import Campaign
from camp.engine.envelope import beside, commitment_of
from camp.engine.fold import Fold
from camp.engine.game import Owed, Sent, Told, Window
from camp.engine.labels import Label, labels_in
from camp.engine.record import PUT_BACK, Returned
from camp.engine.secrecy import RECEIPT, opened_by
from camp.files.forms import Form, check_counts, open_source
from camp.files.ids import is_id
from camp.files.problems import CampError, FloodError, Impatient, Mark, Problems
from camp.files.source import Source, is_tidy
from camp.files.values import Table, Whole, Word

MOVE = "move"


@dataclass(frozen=True)
class Checked:
    source: Source
    sent: Sent[Any] | None
    """None if the file has an error, or is an envelope and there is no key."""
    preview: list[Told]
    problems: Problems
    commitment: str = ""
    nonce: bytes | None = None
    sealed_lines: Sequence[int] = ()
    """The lines at fault inside an envelope."""

    @property
    def is_fine(self) -> bool:
        return not self.problems.errors

    def says_the_same(self, other: "Checked | None") -> bool:
        """A chat or an editor can change a file's spaces and comments."""
        return bool(self.sent and other and other.sent and self.sent.form == other.sent.form)


class Rolls(Form):
    others = "totals"
    totals: Table[Word, Whole] = {}


def read_sent(owed: Owed, source: Source, problems: Problems) -> Sent[Any] | None:
    may_pass = any(field.alias == "pass" for field in owed.form.model_fields.values())
    top = open_source(source, problems, may_be_empty=may_pass)
    if top and top.node is None:
        top.error("this file is empty (to send no orders, write 'pass: true')")
        return None
    form = top.read(owed.form) if top else None
    return Sent(owed, form, top) if top and form and check_counts(form, top) else None


def check(fold: Fold[Any], owed: Owed, source: Source) -> Checked:
    problems, preview, sent = Impatient(), [], None
    with suppress(FloodError):
        _check_label(label_for(fold.turn, owed), source, problems)
        if sent := read_sent(owed, source, problems):
            scratch = fold.copy()
            preview = scratch.tell(scratch.trial(sent))
    return Checked(source, None if problems.errors else sent, preview, problems, source.sha256)


def _check_label(wanted: Label, source: Source, problems: Problems) -> None:
    for line, found in labels_in(source.as_numbered()).items():
        if (found.turn, found.kind) != (wanted.turn, wanted.kind):
            problems.error(
                source.path,
                f"this file was written for {found.turn} {found.kind}, and what is wanted now is "
                f"{wanted.turn} {wanted.kind}; write a new one, or if you mean to use it again, "
                f"change this line to '{wanted}'",
                Mark(line),
            )


def check_now(campaign: Campaign, owed: Owed, source: Source) -> Checked:
    """Check a plain file against the state now. A move that was made already is refused."""
    checked = check(campaign.fold, owed, source)
    numbered = {label: n for n, label in labels_in(source.as_numbered()).items() if label.serial}
    for path, made in campaign.inputs().items() if checked.sent and numbered else ():
        same = numbered.keys() & labels_in(made.text or "").values()
        earlier = read_sent(owed, Source(path, made.text or ""), Problems()) if same else None
        if earlier and checked.sent and earlier.form == checked.sent.form:
            checked.problems.error(
                source.path,
                f"this move has been made already, as {path}; "
                "to make another just like it, write a new one",
                Mark(numbered[same.pop()]),
            )
            return replace(checked, sent=None, preview=[])
    return checked


def check_sent(campaign: Campaign, owed: Owed) -> Checked | None:
    """Check the file that is in, if it can be read. Its problems join the campaign's."""
    window, freeze, problems = campaign.fold.window, campaign.progress.freeze, campaign.problems
    assert window
    place = campaign.secrecy.place(window, owed)
    if place != owed.path and owed.path in campaign.folder.files and not freeze:
        problems.error(
            campaign.folder.files[owed.path][0],
            "this window is secret, and anyone could read this; move it to drafts/, "
            "and seal it with 'camp send'",
        )
    if freeze and owed.path not in freeze.frozen:
        if place in campaign.folder.files:
            problems.warn(place, "this came after its window was frozen, so it is not used")
        return None
    source = campaign.folder.source(place, problems)
    checked = check_arrival(campaign, owed, source) if source else None
    if checked and not checked.is_fine and not freeze and must_send_again(campaign, owed):
        return None  # to say that the amendment spoiled it would tell what it holds
    if freeze and (not checked or checked.commitment != freeze.frozen[owed.path]):
        problems.error(place, f"this is not the file that was frozen; {PUT_BACK}")
    elif checked:
        by_a_bot = seats.bots(campaign).keys() >= set(owed.players)
        problems.extend(checked.problems.errors if by_a_bot else checked.problems)
    return checked


def check_arrival(campaign: Campaign, owed: Owed, sent: Source) -> Checked:
    """Check a file as it travels. Of what an envelope holds, only the lines at fault are told."""
    problems = Problems()
    assert campaign.fold.window
    try:
        letter = campaign.secrecy.unwrap(campaign.fold.window, owed, sent)
    except CampError as error:
        problems.error(sent.path, str(error))
        return Checked(sent, None, [], problems)
    if not letter.source:
        return Checked(sent, None, [], problems, letter.commitment)
    if not letter.nonce:
        return check_now(campaign, owed, letter.source)
    if not is_tidy(letter.source.text):
        problems.error(sent.path, "what this envelope holds is not text as camp seals it")
        return Checked(sent, None, [], problems)
    try:
        inside = check(campaign.fold, owed, letter.source)
    except Exception as error:
        # Its own words could quote the orders.
        problems.error(
            sent.path, f"what is sealed here made the rules fail ({type(error).__name__})"
        )
        return Checked(sent, None, [], problems)
    lines = sorted({problem.mark.line for problem in inside.problems.errors})
    for line in lines:
        problems.error(sent.path, f"line {line} of what is sealed here has a problem", Mark(line))
    return Checked(letter.source, inside.sent, [], problems, letter.commitment, letter.nonce, lines)


def faults_of(checked: Checked) -> list[str]:
    """A file's errors, in words that can be published."""
    if len(lines := checked.sealed_lines) > 1:
        rows = (", ".join(map(str, lines[n : n + 50])) for n in range(0, len(lines), 50))
        return [f"these lines of what is sealed here have problems: {row}" for row in rows]
    if lines or not checked.commitment:  # it has no commitment if it could not even be opened
        return [problem.message for problem in checked.problems.errors]
    return [f"line {p.mark.line}: {p.with_rule}" for p in checked.problems.errors]


def unseal(campaign: Campaign, window: Window, owed: Owed) -> Checked | None:
    """Read a kept secret, which was checked when it was sent."""
    if owed.path not in campaign.inputs():
        return None
    folder, place = campaign.folder, campaign.secrecy.place(window, owed)
    sent, receipt = folder.source(place, campaign.problems), beside(owed.path, RECEIPT)
    if not sent:
        return None
    try:
        letter = opened_by(folder.source(receipt, Problems()), sent) or campaign.secrecy.unwrap(
            window, owed, sent
        )
    except CampError:
        message = f"its key is lost; copy the receipt in its owner's drafts/ to {receipt}"
        campaign.problems.error(place, message)
        return None
    assert letter.source
    form = read_sent(owed, letter.source, Problems())
    return Checked(letter.source, form, [], Problems(), letter.commitment, letter.nonce)


def owed_now(campaign: Campaign) -> tuple[Owed, ...]:
    window = campaign.fold.window
    return window.owed if window else ()


def place_of(campaign: Campaign, owed: Owed) -> str:
    window = campaign.fold.window
    return campaign.secrecy.place(window, owed) if window else owed.path


def is_in(campaign: Campaign, owed: Owed) -> bool:
    return place_of(campaign, owed) in campaign.folder.files


def commitment_in(campaign: Campaign, owed: Owed) -> str | None:
    """The commitment of the envelope that is in, if there is one."""
    sent = campaign.folder.source(place_of(campaign, owed), Problems())
    return commitment_of(sent.text) if sent else None


def must_send_again(campaign: Campaign, owed: Owed) -> bool:
    """Whether the envelope that is in was sealed before an amendment that could have spoiled it."""
    doubted = campaign.progress.send_again.get(owed.path)
    return doubted is not None and doubted == commitment_in(campaign, owed)


def returned(campaign: Campaign, owed: Owed) -> Returned | None:
    """Why this file was handed back, unless another has come since."""
    return None if is_in(campaign, owed) else campaign.progress.returned.get(owed.path)


def missing(campaign: Campaign) -> list[Owed]:
    """The absent files that the window waits for, each with the people who could send it."""
    awaited = [] if campaign.progress.freeze else seats.awaited(campaign)
    return [
        replace(owed, players=people)
        for owed in seats.asked_for(campaign)
        if (not is_in(campaign, owed) or must_send_again(campaign, owed))
        and (people := tuple(player for player in owed.players if player in awaited))
    ]


def kind_of(owed: Owed) -> str:
    """The word that tells a file from the others that its player owes."""
    path = PurePosixPath(owed.path)
    if owed.what == MOVE:
        return MOVE
    if path.stem not in owed.players:
        return path.stem
    return "founding" if path.parent.name == "organizations" else path.parent.name


def label_for(turn: str, owed: Owed) -> Label:
    """What a file for `owed` says that it is for."""
    kind = kind_of(owed)
    # A newcomer's founding may be asked for in several turns, and one file serves for all.
    return Label("setup" if kind == "founding" else turn, kind)


def move_at(window: Window, player: str, path: str) -> Owed:
    assert window.moves
    return Owed(path, (player,), window.moves, MOVE)


def is_report(path: str) -> bool:
    return bool(re.fullmatch(r"turns/[^/]+/battles/[^/]+\.yaml", path))


def moves_folder(window: Window) -> str:
    return f"turns/{window.turn}/moves/"


def next_move(campaign: Campaign, window: Window, player: str) -> Owed:
    """The place for a new move, numbered so that it is taken after those already in."""
    folder = moves_folder(window)
    paths = [path for path in (*campaign.folder.files, *campaign.inputs()) if folder in path]
    number = max(map(_move_number, paths), default=0) + 1
    return move_at(window, player, f"{folder}{player}-{number}.yaml")


def _move_number(path: str) -> int:
    match = re.search(r"-([0-9]+)\.yaml$", path)
    return int(match[1]) if match else 0


def waiting_moves(campaign: Campaign) -> list[Owed]:
    """The moves that have arrived and not been taken, by their numbers and then their names."""
    window = campaign.fold.window
    if not window or not window.moves:
        return []
    taken = campaign.inputs()
    return [
        move_at(window, player, path)
        for path in sorted(campaign.folder.files, key=lambda path: (_move_number(path), path))
        if path not in taken and (player := mover_of(campaign.config.players, window, path))
    ]


def mover_of(players: Iterable[str], window: Window, path: str) -> str | None:
    """Whose move `path` is, if it is one of this window's."""
    name = path.removeprefix(moves_folder(window))
    if not window.moves or name == path or not name.endswith(".yaml") or not is_id(name[:-5]):
        return None
    return next((player for player in players if name.startswith(f"{player}-")), None)


def rolls_path(turn: str) -> str:
    return f"turns/{turn}/rolls.yaml"


def table_rolls(campaign: Campaign) -> dict[str, int]:
    """The totals that this turn's rolls.yaml gives."""
    if campaign.secrecy.is_sealed:
        return {}
    top = campaign.folder.optional(rolls_path(campaign.fold.turn), campaign.problems)
    rolls = top.read(Rolls) if top else None
    if not top or not rolls:
        return {}
    known = campaign.game.table_rolls(campaign.fold.state)
    used = used_rolls(campaign, campaign.fold.turn)
    for label, total in rolls.totals.items():
        at = top["totals"][label]
        if label not in known:
            at.unknown("roll", label, known)
        elif total not in known[label]:
            at.error(f"these dice show {known[label][0]} to {known[label][-1]}, not {total}")
        elif used.get(label, total) != total:
            at.warn(f"this roll was already used, as {used[label]}, and that stands")
    return rolls.totals


def used_rolls(campaign: Campaign, turn: str) -> dict[str, int]:
    return {
        label: total
        for entry in campaign.entries
        if entry.header.turn == turn
        for label, total in entry.header.rolls.items()
    }


def is_illegal(campaign: Campaign, owed: Owed) -> bool:
    """Whether a file is in, and has an error that can be seen from here."""
    sent = campaign.folder.source(place_of(campaign, owed), Problems())
    return sent is not None and not check_arrival(campaign, owed, sent).is_fine


def warn_of_spoiled_files(campaign: Campaign) -> None:
    """Warn of the files that are in, and that a change to the state may have made illegal."""
    for owed in owed_now(campaign):
        place, whose = place_of(campaign, owed), " or ".join(owed.players)
        if must_send_again(campaign, owed):
            message = f"this was sealed before the amendment, so {whose} should send it again"
            campaign.problems.warn(place, message)
        elif is_illegal(campaign, owed):
            campaign.problems.warn(place, f"this is not legal now, so {whose} must send it again")
