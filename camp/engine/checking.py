"""Checking one file against the state, by trying it on a copy."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from camp.engine import inbox, seats
from camp.engine.campaign import Campaign
from camp.engine.envelope import beside
from camp.engine.game import Owed, Sent, Told, Window
from camp.engine.game_state import GameState
from camp.engine.labels import Label, labels_in
from camp.engine.record import PUT_BACK
from camp.engine.secrecy import RECEIPT, opened_by
from camp.files.forms import check_counts, open_source
from camp.files.problems import CampError, CappedProblems, Mark, Problems, TooManyProblemsError
from camp.files.source import Source, is_tidy


class Checked(Struct, frozen=True):
    source: Source
    sent: Sent[Any] | None
    """None if the file has an error, or is an envelope and there is no key."""
    preview: list[Told]
    problems: Problems
    commitment: str = ""
    nonce: bytes | None = None
    sealed_lines: Sequence[int] = ()
    """The lines at fault inside an envelope."""
    state_after: Any = None
    """The copy of the state that it was tried on, if it could be read.

    It may share parts with the real state, so it must not be changed.
    """

    @property
    def is_fine(self) -> bool:
        return not self.problems.errors

    def says_the_same(self, other: "Checked | None") -> bool:
        """Whether two legal files differ only in their spaces and comments."""
        return bool(self.sent and other and other.sent and self.sent.form == other.sent.form)


def read_sent(owed: Owed, source: Source, problems: Problems) -> Sent[Any] | None:
    """Read a file as its form, without asking the rules about it."""
    may_pass = any(field.alias == "pass" for field in owed.form.model_fields.values())
    top = open_source(source, problems, may_be_empty=may_pass)
    if top and top.node is None:
        top.error("this file is empty (to send no orders, write 'pass: true')")
        return None
    form = top.read(owed.form) if top else None
    return Sent(owed, form, top) if top and form and check_counts(form, top) else None


def check(game_state: GameState[Any], owed: Owed, source: Source) -> Checked:
    """Try a file on a copy of the state, for its problems and what it would do."""
    problems, preview, sent, after = CappedProblems(), [], None, None
    with suppress(TooManyProblemsError):
        _check_label(inbox.label_for(game_state.game, game_state.turn, owed), source, problems)
        if sent := read_sent(owed, source, problems):
            scratch = game_state.copy_to_check(sent)
            preview, after = scratch.tell(scratch.trial(sent)), scratch.state
    sent = None if problems.errors else sent
    return Checked(source, sent, preview, problems, source.sha256, state_after=after)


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
    checked = check(campaign.game_state, owed, source)
    for line, label in labels_in(source.as_numbered()).items():
        if checked.sent and label.serial and (path := _made_already(campaign, label, checked.sent)):
            advice = "to make another just like it, write a new one"
            message = f"this move has been made already, as {path}; {advice}"
            checked.problems.error(source.path, message, Mark(line))
            return replace(checked, sent=None, preview=[])
    return checked


def _made_already(campaign: Campaign, label: Label, sent: Sent[Any]) -> str | None:
    """The path of a recorded move that has this label and says the same."""
    for path, made in campaign.inputs().items():
        if made.text and label in labels_in(made.text).values():
            earlier = read_sent(sent.owed, Source(path, made.text), Problems())
            if earlier and earlier.form == sent.form:
                return path
    return None


def check_sent(campaign: Campaign, owed: Owed) -> Checked | None:
    """Check the file that is in, if it can be read. Its problems join the campaign's."""
    window, freeze, problems = campaign.window, campaign.progress.freeze, campaign.problems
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
    if checked and not checked.is_fine and not freeze and inbox.must_send_again(campaign, owed):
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
    assert campaign.window
    try:
        unwrapped = campaign.secrecy.unwrap(campaign.window, owed, sent)
    except CampError as error:
        problems.error(sent.path, str(error))
        return Checked(sent, None, [], problems)
    if not unwrapped.source:
        return Checked(sent, None, [], problems, unwrapped.commitment)
    if not unwrapped.nonce:
        return check_now(campaign, owed, unwrapped.source)
    if not is_tidy(unwrapped.source.text):
        problems.error(sent.path, "what this envelope holds is not text as camp seals it")
        return Checked(sent, None, [], problems)
    try:
        inside = check(campaign.game_state, owed, unwrapped.source)
    except Exception as error:
        # Its own words could quote the orders.
        problems.error(
            sent.path, f"what is sealed here made the rules fail ({type(error).__name__})"
        )
        return Checked(sent, None, [], problems)
    lines = sorted({problem.mark.line for problem in inside.problems.errors})
    for line in lines:
        problems.error(sent.path, f"line {line} of what is sealed here has a problem", Mark(line))
    return Checked(
        unwrapped.source, inside.sent, [], problems, unwrapped.commitment, unwrapped.nonce, lines
    )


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
        unwrapped = opened_by(folder.source(receipt, Problems()), sent) or campaign.secrecy.unwrap(
            window, owed, sent
        )
    except CampError:
        message = f"its key is lost; copy the receipt in its owner's drafts/ to {receipt}"
        campaign.problems.error(place, message)
        return None
    assert unwrapped.source
    form = read_sent(owed, unwrapped.source, Problems())
    return Checked(unwrapped.source, form, [], Problems(), unwrapped.commitment, unwrapped.nonce)


def is_illegal(campaign: Campaign, owed: Owed) -> bool:
    """Whether a file is in, and has an error that can be seen from here."""
    sent = campaign.folder.source(inbox.place_of(campaign, owed), Problems())
    return sent is not None and not check_arrival(campaign, owed, sent).is_fine


def warn_of_spoiled_files(campaign: Campaign) -> None:
    """Warn of the files that are in, and that a change to the state may have made illegal."""
    for owed in inbox.owed_now(campaign):
        place, whose = inbox.place_of(campaign, owed), " or ".join(owed.players)
        if inbox.must_send_again(campaign, owed):
            message = f"this was sealed before the amendment, so {whose} should send it again"
            campaign.problems.warn(place, message)
        elif is_illegal(campaign, owed):
            campaign.problems.warn(place, f"this is not legal now, so {whose} must send it again")
