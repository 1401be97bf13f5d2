"""One round of the pull requests: reading each, and answering them in the order they were sent."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from camp.forge.answers import Answers, is_withdrawn
from camp.forge.checkout import Checkout, LostRaceError
from camp.forge.client import Forge, ForgeError, PullRequest
from camp.forge.decisions import Decider
from camp.forge.git import GitError
from camp.forge.holds import Pending
from camp.forge.parsed_pull import Homes, ParsedPull, read_changes
from camp.forge.thread import Thread, in_public


class Pulls:
    def __init__(self, forge: Forge, checkout: Checkout, say: Callable[[str], None]) -> None:
        self.forge, self.checkout, self.say = forge, checkout, say
        self.faults: dict[int, str] = {}
        """Why each of those that could not be dealt with in this run was put off."""
        self._settled: set[int] = set()

    def answer(self, pulls: Sequence[PullRequest], homes: Homes) -> dict[Path, Pending] | None:
        """Answer them all, and return what is unsettled, by the campaign's folder.

        None means that a campaign has changed on the way, so that the rest must be read again.
        """
        # If the forge fails here the run stops, so no window closes on a file that it has not seen.
        pulls = [pull for pull in pulls if not self._needs_no_reading(pull)]
        threads = {p: Thread(self.forge, p.number) for p in pulls if p.number not in self._settled}
        self._settled |= {p.number for p in threads if _has_had_its_answer(p, threads[p])}
        live = [self._read(p, threads[p], homes) for p in pulls if p.number not in self._settled]
        live.sort(key=lambda parsed: parsed.sent)
        closed = [parsed for parsed in live if is_withdrawn(parsed)]
        if any(item.kind == "report" for parsed in live for item in parsed.items):
            closed += [self._read(p, None, homes) for p in pulls if p.number in self._settled]
        standing = [parsed for parsed in live if not is_withdrawn(parsed)]
        put_off = [parsed for parsed in standing if parsed.pull.number in self.faults]
        decider = Decider(self.checkout, standing, closed, {p.pull.author.lower() for p in put_off})
        answers = Answers(self.forge, self.checkout, decider, self.say)
        for parsed in sorted(live, key=_priority):
            is_elsewhere = parsed.elsewhere and parsed.is_acceptable and not parsed.items
            if not parsed.head or parsed.pull.number in self.faults or is_elsewhere:
                continue
            try:
                if answers.answer(parsed):
                    self._settled.add(parsed.pull.number)
            except LostRaceError:
                raise
            except Exception as error:
                self.faults[parsed.pull.number] = in_public(error)
                self.checkout.discard_changes()
                return None
            if answers.changed_the_state:
                return None
        for parsed in put_off:
            with suppress(ForgeError):
                answers.put_off(parsed)
        return answers.pending

    def _needs_no_reading(self, pull: PullRequest) -> bool:
        is_closed = pull.state == "closed" or pull.number in self._settled
        is_done = is_closed and self.checkout.has_accepted_all_of(pull.head)
        return is_done or pull.state == "merged"

    def fetch(self, pull: PullRequest, thread: Thread | None = None) -> ParsedPull:
        """Fetch a pull request, without reading its files."""
        thread = thread or Thread(self.forge, pull.number)
        if pull.is_issue:
            return ParsedPull(pull, thread, self.forge.history(pull.number), pull.head)
        head, committed, fault = "", 0, ""
        try:
            head = self.checkout.fetch(pull.number)
            committed = int(self.checkout.git("log", "-1", "--format=%ct", head))
        except GitError as error:
            fault = str(error)
        # Asked after the fetch, so that a push in between is never given an earlier one's date.
        parsed = ParsedPull(pull, thread, self.forge.history(pull.number), head, committed)
        if fault and not is_withdrawn(parsed) and pull.base == self.checkout.branch:
            self.faults[pull.number] = fault
        return parsed

    def _read(self, pull: PullRequest, thread: Thread | None, homes: Homes) -> ParsedPull:
        parsed = self.fetch(pull, thread)
        try:
            if parsed.head:
                read_changes(parsed, self.checkout, homes)
                return parsed
        except Exception as error:
            parsed = ParsedPull(pull, parsed.thread, parsed.history, parsed.head, parsed.committed)
            parsed.refused.append(f"This could not be read: {in_public(error)}")
        if pull.base == self.checkout.branch:
            parsed.assume_all_owed_files(homes)
        return parsed


def _has_had_its_answer(pull: PullRequest, thread: Thread) -> bool:
    """Whether it was closed with a final answer. A closed issue can still be edited."""
    is_answered = thread.settled == pull.head if pull.is_issue else bool(thread.settled)
    return is_answered and pull.state != "open"


def _priority(parsed: ParsedPull) -> int:
    """Which are answered first.

    Orders come before an amendment, as to refuse them because of it would tell what they hold.
    What cannot be taken comes last, so that nobody is asked for what they have sent since.
    """
    if is_withdrawn(parsed) or not parsed.is_acceptable:
        return 2
    return 1 if any(item.kind == "amendment" for item in parsed.items) else 0
