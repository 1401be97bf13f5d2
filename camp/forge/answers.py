"""Answering one pull request: taking what may be taken, and saying what became of the rest."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import timedelta
from pathlib import Path

from camp.engine import amendments, clock
from camp.engine.resolve import Resolver
from camp.files.writing import write_atomically
from camp.forge.checkout import Checkout, accepted_trailer, sent_trailer, whole_pull_trailer
from camp.forge.client import Forge
from camp.forge.consent import Decision
from camp.forge.decisions import Decider
from camp.forge.holds import Hold, Pending, Slot
from camp.forge.parsed_pull import ParsedPull
from camp.forge.submissions import Submission, speaks_for
from camp.forge.thread import block, digest, inline, mentions

_HEADINGS = {"accept": "Accepted", "reject": "Turned down", "wait": "Waiting", "waive": "Waiting"}
_DRAFT = "This is a draft. To send it, mark it ready for review, or take `WIP:` out of its title."


@dataclass
class Answer:
    is_final: bool = True
    paragraphs: list[str] = field(default_factory=list)
    holds: list[Hold] = field(default_factory=list)


def is_withdrawn(parsed: ParsedPull) -> bool:
    """Whether somebody closed it. One that the deletion of its fork closed still stands."""
    pull = parsed.pull
    return pull.state != "open" and (
        pull.has_fork or parsed.thread.has_seen(_code(parsed, "closed"))
    )


def _code(parsed: ParsedPull, why: str) -> str:
    """Names the time when a sender was told `why` this version of a pull request is not taken."""
    return digest(f"{parsed.head} {parsed.history.reopenings} {why}")


class Answers:
    def __init__(
        self, forge: Forge, checkout: Checkout, decider: Decider, say: Callable[[str], None]
    ) -> None:
        self.forge, self.checkout, self.decider, self.say = forge, checkout, decider, say
        self.pending: defaultdict[Path, Pending] = defaultdict(Pending)
        """By the campaign's folder."""
        self.changed_the_state = False
        """Once it has, every file that is left must be read again."""

    def answer(self, parsed: ParsedPull) -> bool:
        """Answer a pull request, and return whether that is the end of it."""
        pull = parsed.pull
        if not (answer := self._answer_for(parsed)):
            return False
        # A forge can list a new commit before it can be fetched, or take one while this runs.
        has_moved = answer.is_final and pull.state == "open" and self._has_moved(parsed)
        is_final = answer.is_final and not has_moved and not parsed.elsewhere
        parsed.thread.say(answer.paragraphs, settled=parsed.head if is_final else None)
        if has_moved:
            unseen = parsed.sent._replace(seconds=parsed.sent.seconds + 1)
            answer.holds += [Hold(slot, pull.number, unseen, clock.now()) for slot in parsed.slots]
        self._note_holds(parsed, answer)
        if is_final and pull.state == "open":
            close = self.forge.close_issue if pull.is_issue else self.forge.close_pull_request
            close(pull.number)
        outcome = "closed" if is_final else "answered, and left open"
        self.say(f"{pull.noun.capitalize()} {pull.number}: {outcome}")
        return is_final

    def put_off(self, parsed: ParsedPull) -> None:
        """Keep the window open for a pull request that the referee could not deal with."""
        slots = self._unsettled(parsed)
        answer = Answer(holds=[Hold(s, parsed.pull.number, parsed.sent, None) for s in slots])
        self._note_holds(parsed, answer)
        if slots:
            words = "**Not taken yet.** The referee could not deal with this, and will try again."
            answer = self._not_taken(parsed, "put off", [words], slots[0].campaign.config.objection)
            parsed.thread.say(answer.paragraphs)
            self._note_holds(parsed, answer)

    def _note_holds(self, parsed: ParsedPull, answer: Answer) -> None:
        for hold in answer.holds:
            # A comment that was cut short remembers no time, so its waits would never end.
            kept = replace(hold, until=None) if parsed.thread.is_cut_short else hold
            if kept.is_running:
                self.pending[hold.slot.campaign.folder.root].holds.append(kept)

    def _has_moved(self, parsed: ParsedPull) -> bool:
        if (pull := parsed.pull).is_issue:
            return False
        return parsed.head != pull.head or self.checkout.has_moved(pull.number, parsed.head)

    def _unsettled(self, parsed: ParsedPull) -> list[Slot]:
        """The slots to keep open for it. A login with no seat holds only one that is empty."""
        return [
            slot
            for slot in parsed.slots
            if not slot.is_settled(self.checkout, parsed.sent)
            and (speaks_for(slot.campaign, parsed.pull.author) or not slot.is_filled)
        ]

    def _answer_for(self, parsed: ParsedPull) -> Answer | None:
        """The answer, or None for a pull request that is no business of the referee's."""
        pull, branch = parsed.pull, self.checkout.branch
        is_misdirected = is_withdrawn(parsed) or pull.base != branch
        if is_misdirected and not self._unsettled(parsed):
            return None
        if (pull.is_draft or pull.state != "open") and not (parsed.slots or parsed.items):
            return None
        if not parsed.is_acceptable:
            answer = self._not_taken(parsed, "refused", _refusal(parsed))
            # An issue cannot be mended, so it stays open only while something may come of it.
            answer.is_final = pull.is_issue and not (
                answer.holds or parsed.waiting or parsed.not_ours
            )
            return answer
        if is_withdrawn(parsed):
            words = "**Not taken,** since this was closed first. Reopen it, or send it again."
            return self._not_taken(parsed, "closed", [words])
        if is_misdirected:
            words = (
                f"**Not taken.** This is for the branch {inline(pull.base)}, and the referee reads "
                f"only {inline(branch)}. Change its base, or send it again."
            )
            return self._not_taken(parsed, "wrong branch", [words])
        return self._take(parsed)

    def _not_taken(
        self, parsed: ParsedPull, why: str, paragraphs: list[str], time: timedelta | None = None
    ) -> Answer:
        """An answer that tells the sender, and keeps the window open while they mend it."""
        answer = Answer(False, paragraphs)
        if slots := self._unsettled(parsed):
            answer.holds = [self._hold(parsed, slot, why, time) for slot in slots]
            answer.paragraphs.append(_time_left(parsed, answer.holds[0]))
        return answer

    def _hold(
        self, parsed: ParsedPull, slot: Slot, why: str, time: timedelta | None = None
    ) -> Hold:
        told = parsed.thread.first_seen(_code(parsed, why))
        calendar = slot.campaign.calendar
        until = calendar.off_skipped_days(told + (time or calendar.time_to_answer))
        return Hold(slot, parsed.pull.number, parsed.sent, until)

    def _take(self, parsed: ParsedPull) -> Answer:
        """Accept each legal file that may be accepted now, and say what became of every file."""
        answer = Answer()
        say = answer.paragraphs.append
        # Older leftovers are only what a fork still carries from earlier turns.
        sent = [*parsed.taken, *parsed.late, *(item.change for item in parsed.items)]
        newest = min((change.age for change in sent), default=0)
        for change in (change for change in parsed.taken if change.age == newest):
            say(f"**Accepted:** {inline(change.path)}")
            if parsed.thread.settled:
                say("That was before. If you have sent another since, that one stands.")
        for item in parsed.items:
            if self.changed_the_state:
                answer.is_final = False
                break
            decision = self._decide(parsed, item)
            if decision.outcome == "accept":
                self._accept(parsed, item, decision)
                self.changed_the_state = item.kind in ("move", "amendment")
            elif decision.outcome != "reject":
                answer.is_final = False
                answer.holds += self._postpone(parsed, item, decision)
            say(f"**{_HEADINGS[decision.outcome]}:** {inline(item.place)}")
            say(_consequences(item))
            say(decision.why)
        if parsed.waiting:
            answer.is_final = False
            say("**Waiting** until its window opens, or the host mends the campaign:")
            say(block(parsed.waiting))
        if late := [change.path for change in parsed.late if change.age == newest]:
            say("**Too late.** The window for these has closed, so they are not used:")
            say(block(late))
        if not answer.paragraphs:
            say("There is nothing here that the campaign does not have already.")
        elif answer.is_final and (parsed.items or parsed.taken) and not parsed.pull.is_issue:
            say("The referee copies files and does not merge, so this pull request is closed.")
        return answer

    def _decide(self, parsed: ParsedPull, item: Submission) -> Decision:
        taken_at = item.campaign.closes_at if item.kind == "file" else None
        if not parsed.pull.is_draft or (taken_at and item.campaign.is_overdue):
            return self.decider.decide(parsed, item)
        then = "If you do not, it is taken at the deadline." if taken_at else "It counts only then."
        return Decision("wait", f"@{parsed.pull.author}: {_DRAFT} {then}", until=taken_at)

    def _postpone(self, parsed: ParsedPull, item: Submission, decision: Decision) -> list[Hold]:
        """The holds for a file that must wait."""
        if not item.owed:
            return []
        slot = Slot(item.campaign, item.owed)
        if decision.outcome == "waive":
            self.pending[item.campaign.folder.root].waived.add(item.owed.path)
            return []
        if decision.until or (item.kind == "report" and not parsed.pull.is_draft):
            return [Hold(slot, parsed.pull.number, parsed.sent, decision.until)]
        return [self._hold(parsed, slot, "waiting")]

    def _accept(self, parsed: ParsedPull, item: Submission, decision: Decision) -> None:
        folder, author, trailers = item.campaign.folder, parsed.pull.author, []
        if item.kind == "amendment" and item.checked:
            list(amendments.append(item.campaign, item.checked, decision.approved_by))
        elif item.content is None:
            self.checkout.remove(folder.root / item.place, namesakes=False)
        else:
            folder.remove(item.place)
            self.checkout.remove(folder.root / item.place, namesakes=True)
            write_atomically(folder.root / item.place, item.content)
            folder.files[item.place] = [item.place]
        if item.owed and (window := item.campaign.window):
            resolver, seats = Resolver(item.campaign), item.campaign.config.players
            voices = dict.fromkeys(item.side, author.lower()) | {**decision.agreed_for}
            couriers = {player: by for player, by in voices.items() if by != seats[player].login}
            resolver.recorder.deliver(window, item.owed.path, couriers)
            slot = Slot(item.campaign, item.owed).key(self.checkout)
            trailers.append(sent_trailer(slot, parsed.sent_at(item.change)))
            if item.kind == "move":
                list(resolver.take_move(window, item.owed, decision.approved_by))
        subject = f"Accept {item.place} from {parsed.pull.noun} {parsed.pull.number}"
        trailers.append(accepted_trailer(item.change))
        if len(parsed.items) == 1 and not (parsed.waiting or parsed.elsewhere):
            trailers.append(whole_pull_trailer(parsed.head))
        self.checkout.publish(subject, author=author, trailers=trailers)
        self.say(subject)


def _refusal(parsed: ParsedPull) -> list[str]:
    paragraphs = []
    if parsed.refused:
        how = (
            "Do not edit this. Unless you have already, mend it and send it as a new issue."
            if parsed.pull.is_issue
            else "Mend this in the same pull request, or close it and open another."
        )
        paragraphs += [f"**Not accepted.** {how}", block(parsed.refused)]
    if parsed.not_ours:
        paragraphs += [
            "**Left for a person.** The referee takes only a player's own files, and takes "
            f"nothing from this {parsed.pull.noun}, which changes these:",
            block(parsed.not_ours),
        ]
        if hosts := mentions(host for slot in parsed.slots for host in slot.campaign.config.hosts):
            paragraphs.append(f"{hosts}: please look at this. Orders can be sent again alone.")
    return paragraphs


def _time_left(parsed: ParsedPull, hold: Hold) -> str:
    ends, shown = hold.ends, hold.slot.campaign.calendar.shown
    promise = f" The window will not close without it before {shown(ends)}." if ends else ""
    return f"@{parsed.pull.author}: nothing here counts yet.{promise}"


def _consequences(item: Submission) -> str:
    if not item.checked:
        return ""
    lines = [text for _, line in item.checked.preview for text in (line.text, *line.details)]
    lines += [
        f"warning, line {problem.mark.line}: {problem.message}" for problem in item.checked.problems
    ]
    return block(lines) if lines else ""
