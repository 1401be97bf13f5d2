"""Answering one pull request: taking what may be taken, and saying what became of the rest."""

import unicodedata
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from camp.engine import amendments, clock, inbox
from camp.engine.campaign import Campaign
from camp.engine.resolve import Resolver
from camp.files.writing import write_atomically
from camp.forge import consent
from camp.forge.checkout import Checkout
from camp.forge.client import Forge
from camp.forge.consent import Decision, Opinion
from camp.forge.petition import Petition
from camp.forge.submissions import Submission
from camp.forge.thread import block, inline


@dataclass
class Pending:
    """The owed paths of one campaign whose pull requests are not settled."""

    held: set[str] = field(default_factory=set)
    waived: set[str] = field(default_factory=set)

    def hold(self, campaign: Campaign, path: str) -> None:
        # One objection time for the other side and one for a host, however often it is rewritten.
        last_call = campaign.closes_at and campaign.closes_at + 2 * campaign.config.objection
        if not last_call or clock.now() <= last_call:
            self.held.add(path)


@dataclass
class Answer:
    is_final: bool = True
    paragraphs: list[str] = field(default_factory=list)


class Sweep:
    def __init__(
        self,
        forge: Forge,
        checkout: Checkout,
        petitions: Sequence[Petition],
        unheard: Collection[str],
        say: Callable[[str], None],
    ) -> None:
        """`unheard` are the logins whose pull requests could not be dealt with in this run."""
        self.unheard = unheard
        self.forge, self.checkout, self.petitions, self.say = forge, checkout, petitions, say
        self.pending: dict[str, Pending] = {}
        """By the campaign's folder."""
        self.changed_the_state = False
        """Once it has, every file that is left must be read again."""

    def answer(self, petition: Petition) -> Answer:
        answer = self._judge(petition) if petition.is_sound else _turned_down(petition)
        petition.thread.say(answer.paragraphs)
        number = petition.pull.number
        # A forge can list a new commit before it can be fetched, or take one while this runs.
        is_whole = not petition.elsewhere and petition.head == petition.pull.head
        answer.is_final = (
            answer.is_final and is_whole and not self.checkout.has_moved(number, petition.head)
        )
        if answer.is_final:
            self.forge.close_pull_request(number)
        self.say(
            f"Pull request {number}: {'closed' if answer.is_final else 'answered, and left open'}"
        )
        return answer

    def _judge(self, petition: Petition) -> Answer:
        answer = Answer()
        say = answer.paragraphs.append
        # Older leftovers are only what a fork still carries from earlier turns.
        sent = [*petition.taken, *petition.late, *(item.change for item in petition.items)]
        newest = min((change.age for change in sent), default=0)
        for change in petition.taken:
            say(f"**Accepted:** {inline(change.path)}" * (change.age == newest))
        for item in petition.items:
            if self.changed_the_state:
                answer.is_final = False
                break
            decision = self._decide(petition, item)
            if decision.outcome == "accept":
                self._accept(petition, item, decision)
                self.changed_the_state = item.kind in ("move", "amendment")
            elif decision.outcome != "reject":
                self._postpone(item, decision)
                answer.is_final = False
            heading = {"accept": "Accepted", "reject": "Turned down"}.get(
                decision.outcome, "Waiting"
            )
            say(f"**{heading}:** {inline(item.place)}")
            say(_consequences(item))
            say(decision.why)
        if petition.waiting:
            answer.is_final = False
            say("**Waiting** until its window opens, or the host mends the campaign:")
            say(block(petition.waiting))
        if late := [change.path for change in petition.late if change.age == newest]:
            say("**Too late.** The window for these has closed, so they are not used:")
            say(block(late))
        if not answer.paragraphs:
            say("There is nothing here that the campaign does not have already.")
        elif answer.is_final and (petition.items or petition.taken):
            say("The referee copies files and does not merge, so this pull request is closed.")
        return answer

    def _decide(self, petition: Petition, item: Submission) -> Decision:
        # Dates can be wrong, so they never count against the pull request's last commit.
        file = item.campaign.folder.root / item.place
        if item.kind == "file" and item.change.age and self.checkout.has_newer(file, item.change):
            return Decision(
                "reject", f"{inline(item.change.path)} is older than what you have sent since."
            )
        window = item.campaign.fold.window
        if item.kind == "move" and window and window.needs_approval:
            return consent.on_move(item, petition.pull.author, self._opinions(petition, item))
        if item.kind not in ("report", "amendment"):
            return Decision(
                "accept",
                "It stays sealed until the window closes."
                * bool(item.checked and item.checked.nonce),
            )
        said = self._opinions(petition, item)
        if item.kind == "amendment":
            return consent.on_amendment(item, petition.pull.author, said)
        assert item.owed
        if inbox.is_in(item.campaign, item.owed):
            sent = item.campaign.folder.source(item.place, item.campaign.problems)
            if sent and inbox.check(item.campaign.fold, item.owed, sent).says_the_same(
                item.checked
            ):
                return Decision("accept", "The same report is in already.")
            return Decision(
                "reject", "Another report of this battle has been accepted, and it stands."
            )
        disputed = any(
            consent.is_disputed(other, self._opinions(rival, other))
            for rival, other in self._rivals(item)
            if other.side
        )
        decision = consent.on_report(
            item, petition.pull.author, said, petition.thread.first_seen, disputed
        )
        voices = [voice for voices in consent.opponents(item).values() for voice in voices]
        if decision.outcome == "accept" and any(
            v in self.unheard and v not in said for v in voices
        ):
            return Decision("wait", "The other side has a pull request that could not be read.")
        return decision

    def _opinions(self, petition: Petition, item: Submission) -> dict[str, Opinion]:
        thread = petition.thread
        said = consent.opinions(item.code, petition.head, thread.comments, thread.reviews)
        for rival, other in self._rivals(item):
            if other.side and other.side != item.side and other.checked:
                login, same = rival.pull.author.lower(), other.checked.says_the_same(item.checked)
                opinion = Opinion(login, same, rival.thread.first_seen(other.code))
                said[login] = opinion if same else said.get(login, opinion)
        return said

    def _rivals(self, item: Submission) -> list[tuple[Petition, Submission]]:
        """Other reports of the same battle."""
        return [
            (petition, other)
            for petition in self.petitions
            for other in (petition.items if petition.is_sound else ())
            if other.kind == "report"
            and other is not item
            and (other.campaign, other.place) == (item.campaign, item.place)
        ]

    def _postpone(self, item: Submission, decision: Decision) -> None:
        if not item.owed or item.kind == "move":
            return
        campaign = item.campaign
        pending = self.pending.setdefault(str(campaign.folder.root), Pending())
        if decision.outcome == "waive":
            pending.waived.add(item.owed.path)
        else:
            pending.hold(campaign, item.owed.path)

    def _accept(self, petition: Petition, item: Submission, decision: Decision) -> None:
        folder = item.campaign.folder
        if item.kind == "amendment" and item.checked:
            list(amendments.append(item.campaign, item.checked, decision.approved_by))
        elif item.content is None:
            (folder.root / item.place).unlink(missing_ok=True)
        else:
            folder.remove(item.place)
            _remove_namesakes(folder.root / item.place)
            write_atomically(folder.root / item.place, item.content)
            folder.files[item.place] = [item.place]
        if item.owed and (window := item.campaign.fold.window):
            resolver, seats = Resolver(item.campaign), item.campaign.config.players
            voices = dict.fromkeys(item.side, petition.pull.author.lower()) | {
                **decision.agreed_for
            }
            couriers = {player: by for player, by in voices.items() if by != seats[player].login}
            resolver.recorder.deliver(window, item.owed.path, couriers)
            if item.kind == "move":
                list(resolver.take_move(window, item.owed, decision.approved_by))
        subject = f"Accept {item.place} from pull request {petition.pull.number}"
        self.checkout.publish(subject, author=petition.pull.author, accepted=item.change)
        self.say(subject)


def _remove_namesakes(file: Path) -> None:
    """Windows and macOS cannot hold two names that differ only in case or in encoding."""

    def folded(path: Path) -> str:
        return unicodedata.normalize("NFKC", path.name.upper()).casefold()

    for other in list(file.parent.glob("*")):
        if folded(other) == folded(file):
            other.unlink()


def _turned_down(petition: Petition) -> Answer:
    answer = Answer(is_final=False)
    if petition.refused:
        answer.paragraphs += [
            "**Not accepted.** Mend this in the same pull request, or close it and open another.",
            block(petition.refused),
        ]
    if petition.not_ours:
        answer.paragraphs += [
            "**Left for a person.** The referee takes only a player's own files, and takes "
            "nothing from a pull request that also changes these:",
            block(petition.not_ours),
        ]
    return answer


def _consequences(item: Submission) -> str:
    if not item.checked:
        return ""
    lines = [text for _, line in item.checked.preview for text in (line.text, *line.details)]
    lines += [
        f"warning, line {problem.mark.line}: {problem.message}" for problem in item.checked.problems
    ]
    return block(lines) if lines else ""
