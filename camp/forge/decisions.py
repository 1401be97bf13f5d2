"""Deciding on one legal file of a pull request: take it, wait, or turn it down."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import partial

from camp.engine import checking, inbox
from camp.forge import consent
from camp.forge.checkout import Checkout
from camp.forge.consent import Decision, Opinion
from camp.forge.holds import Slot
from camp.forge.parsed_pull import ParsedPull
from camp.forge.submissions import Submission
from camp.forge.thread import inline

_HAD_POSITION = (
    "This photo said where it was taken. The campaign's copy does not, but the one in this pull "
    "request still does: delete your branch, and ask the host to have the pull request removed. "
    "The desk and `camp send` clean a photo before it leaves you."
)


@dataclass(frozen=True)
class Decider:
    checkout: Checkout
    standing: Sequence[ParsedPull]
    closed: Sequence[ParsedPull]
    put_off: Collection[str]
    """The logins whose pull requests could not be dealt with in this run."""

    def decide(self, parsed: ParsedPull, item: Submission) -> Decision:
        window, author = item.campaign.window, parsed.pull.author
        if item.kind == "file":
            return self._on_file(parsed, item)
        if item.kind == "report":
            return self._on_report(parsed, item)
        if item.kind == "amendment":
            return consent.on_amendment(item, author, _said_on(parsed, item))
        if item.kind == "move" and window and window.needs_approval:
            return consent.on_move(item, author, _said_on(parsed, item))
        return Decision("accept", _HAD_POSITION if item.had_position else "")

    def _on_file(self, parsed: ParsedPull, item: Submission) -> Decision:
        assert item.owed and item.checked
        if Slot(item.campaign, item.owed).last_sent(self.checkout) > parsed.sent_at(item.change):
            why = f"{inline(item.change.path)} is older than what you have sent since."
            return Decision("reject", why)
        notes = ["It stays sealed until the window closes."] if item.checked.nonce else []
        if inbox.is_in(item.campaign, item.owed):
            notes.insert(0, "It replaces what was sent before.")
        return Decision("accept", " ".join(notes))

    def _on_report(self, parsed: ParsedPull, item: Submission) -> Decision:
        campaign = item.campaign
        assert item.owed
        if inbox.is_in(campaign, item.owed):
            sent = campaign.folder.source(item.place, campaign.problems)
            accepted = sent and checking.check(campaign.game_state, item.owed, sent)
            if accepted and accepted.says_the_same(item.checked):
                return Decision("accept", "The same report is in already.")
            why = "Another report of this battle has been accepted, and it stands."
            return Decision("reject", why)
        said = self._opinions(parsed, item)
        disputed = any(
            consent.is_disputed(other, self._opinions(rival, other))
            for rival, other in _reports_like(item, self.standing)
            if other.side
        )
        first_seen = partial(_first_seen, parsed)
        decision = consent.on_report(item, parsed.pull.author, said, first_seen, disputed)
        unheard = set(consent.opposing_logins(item)).intersection(self.put_off) - said.keys()
        if decision.outcome == "accept" and unheard:
            return Decision("wait", "The other side has sent something that could not be read.")
        return decision

    def _opinions(self, parsed: ParsedPull, item: Submission) -> dict[str, Opinion]:
        """Each login's last word on a report, in this pull request or in another."""
        assert item.owed and item.checked
        said = _said_on(parsed, item)
        for twin, other in _reports_like(item, [*self.standing, *self.closed]):
            objections = _said_on(twin, other) if item.checked.says_the_same(other.checked) else {}
            for login, word in objections.items():
                if not word.agrees and (login not in said or said[login].at < word.at):
                    said[login] = word
        # The other side's own report is its opinion of this one, even if it needs mending.
        for rival in self.standing:
            login = rival.pull.author.lower()
            theirs = [] if rival.history.is_edited else _reports_like(item, [rival])
            if rival is parsed or Slot(item.campaign, item.owed) not in rival.slots:
                continue
            if not theirs and login not in consent.judges_of(item):
                said.setdefault(login, Opinion(login, False, rival.history.earliest))
            for _, other in theirs:
                if other.side and other.side != item.side:
                    same = item.checked.says_the_same(other.checked)
                    opinion = Opinion(login, same, rival.history.earliest)
                    said[login] = opinion if same else said.get(login, opinion)
        return said


def _said_on(parsed: ParsedPull, item: Submission) -> dict[str, Opinion]:
    thread = parsed.thread
    reviews = [] if parsed.pull.is_issue else thread.reviews
    return consent.opinions(item.code, parsed.head, thread.comments, reviews)


def _first_seen(parsed: ParsedPull, code: str) -> datetime:
    """When an objection time began. Nobody objects to what is closed, so reopening restarts it."""
    reopenings = parsed.history.reopenings
    return parsed.thread.first_seen(f"{code}f{reopenings}" if reopenings else code)


def _reports_like(
    item: Submission, pulls: Sequence[ParsedPull]
) -> list[tuple[ParsedPull, Submission]]:
    """The other reports of the same battle."""
    return [
        (parsed, other)
        for parsed in pulls
        for other in parsed.items
        if other.kind == "report"
        and other is not item
        and (other.campaign, other.place) == (item.campaign, item.place)
    ]
