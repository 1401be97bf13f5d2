"""The referee's run: take in pull requests, resolve, push, and give notice.

Every step ends in one push or one call to the forge, and decides from what is there already. So a
run can be killed anywhere, and the next one carries on to the same turn and the same dice.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from camp.engine import inbox
from camp.engine.campaign import Campaign
from camp.engine.key import Key
from camp.engine.resolve import Resolver
from camp.files.finding import CAMPAIGNS, CONFIG, is_campaign
from camp.files.folder import Folder
from camp.files.problems import CallError, CampError, FilesError, Problems
from camp.forge.checkout import Checkout, LostRaceError
from camp.forge.client import Forge, ForgeError, PullRequest
from camp.forge.git import GitError
from camp.forge.notices import Board
from camp.forge.petition import Petition, read_petition
from camp.forge.submissions import speaks_for
from camp.forge.sweep import Pending, Sweep
from camp.forge.thread import Thread, block, inline

_ATTEMPTS = 5


class Referee:
    def __init__(
        self,
        forge: Forge,
        scratch: Path,
        say: Callable[[str], None],
        *,
        key: Key | None = None,
        hook: str | None = None,
    ) -> None:
        self.forge, self.say, self.key, self.hook = forge, say, key, hook
        self.checkout = Checkout(scratch, forge)
        self.problems = Problems()
        """What a host must mend. Trouble with one campaign or pull request stops no other."""

    def run(self, only: str | None = None) -> None:
        """`only` is one campaign's folder in the repository, with a slash at its end."""
        for attempt in range(1, _ATTEMPTS + 1):
            self.problems = Problems()
            try:
                return self._attempt(only)
            except LostRaceError:
                if attempt == _ATTEMPTS:
                    raise
                self.say("Somebody else pushed first. Starting again.")
        return None

    def _attempt(self, only: str | None) -> None:
        self.checkout.sync()
        self._unanswered: list[PullRequest] = []
        found = [
            "",
            *(f"{CAMPAIGNS}/{p.name}/" for p in sorted((self.checkout.root / CAMPAIGNS).glob("*"))),
        ]
        every = [
            home
            for home in dict.fromkeys([*found, only or ""])
            if is_campaign(self.checkout.root / home)
        ]
        self.homes = [home for home in every if only in (None, home)]
        self.others = [home for home in every if home not in self.homes]
        if not self.homes:
            raise CallError(
                f"there is no such campaign on the branch {self.checkout.branch}; push it first"
            )
        # A window that an earlier run froze is finished before any file is looked at.
        for home in self.homes:
            self._resolve(home, hold=True)
        while True:
            pending = self._sweep()
            if not [home for home in self.homes if self._close_what_is_due(home, pending)]:
                break
        for home in self.homes:
            with self._minding(home):
                if Board(self.forge, home, self._open(home)).announce(self.hook):
                    self.say(f"Posted a notice for {home or 'the campaign'}")

    def _open(self, home: str) -> Campaign:
        return Campaign(Folder(self.checkout.root / home), Problems(), self.key)

    @contextmanager
    def _minding(self, home: str) -> Iterator[None]:
        try:
            yield
        except LostRaceError:
            raise
        except FilesError as error:
            self.problems.extend(
                problem._replace(path=home + problem.path) for problem in error.problems.errors
            )
            self.checkout.sync()
        except Exception as error:
            self.problems.error(home + CONFIG, _in_public(error))
            self.checkout.sync()

    def _close_what_is_due(self, home: str, pending: dict[str, Pending]) -> bool:
        reports = pending.get(str(self.checkout.root / home), Pending())
        return self._resolve(home, reports=reports)

    def _resolve(self, home: str, *, hold: bool = False, reports: Pending | None = None) -> bool:
        """Push each entry before the next is worked out. Return whether a window was resolved."""
        resolved, reports = False, reports or Pending()
        with self._minding(home):
            campaign = self._open(home)
            if campaign.fold.window:
                campaign.secrecy.ready_to_resolve()
            self._return_what_no_longer_holds(home, campaign)
            absent = {
                owed.path for owed in inbox.owed_now(campaign) if not inbox.is_in(campaign, owed)
            }
            for entry in Resolver(campaign).run(
                hold=hold or bool(reports.held & absent), waived=reports.waived
            ):
                header = entry.header
                subject = f"{header.kind.capitalize()} {home}{header.turn} {header.window}"
                self.checkout.publish(subject)
                self.say(subject)
                resolved |= header.kind == "resolve"
            for warning in campaign.problems if not hold else ():
                if warning.path == CONFIG:
                    self.say(str(warning._replace(path=home + CONFIG)))
        return resolved

    def _return_what_no_longer_holds(self, home: str, campaign: Campaign) -> None:
        """An amendment can spoil an accepted file, which must not stall the window."""
        for owed in () if campaign.progress.freeze else inbox.owed_now(campaign):
            place = inbox.place_of(campaign, owed)
            sent = campaign.folder.source(place, Problems())
            checked = inbox.check_arrival(campaign, owed, sent) if sent else None
            if (
                checked
                and not checked.is_fine
                and self.checkout.came_by_pull_request(campaign.folder.root / place)
            ):
                logins = (campaign.config.players[player].sender for player in owed.players)
                mentions = " ".join(f"@{login}" for login in logins if login)
                faults = block(problem.message for problem in checked.problems.errors)
                with self._minding_the_forge(home):
                    Board(self.forge, home, campaign).say(
                        f"{mentions} The campaign has changed, and {inline(place)} is no longer "
                        f"legal. Please send it again.\n\n{faults}"
                    )
                campaign.folder.remove(place)
                self.checkout.publish(f"Return {home}{place}, which is no longer legal")

    @contextmanager
    def _minding_the_forge(self, about: str) -> Iterator[None]:
        try:
            yield
        except ForgeError as error:
            self.problems.error(about or ".", str(error))

    def _sweep(self) -> dict[str, Pending]:
        """Answer every pull request. After one that changes a game's state, read the rest again."""
        pulls = [p for p in self.forge.pull_requests() if p.base == self.checkout.branch]
        while True:
            campaigns = {home: self._open_for_files(home) for home in self.homes}
            petitions = [
                petition
                for pull in pulls
                if pull not in self._unanswered and (petition := self._read(pull, campaigns))
            ]
            unheard = {pull.author.lower() for pull in self._unanswered}
            sweep = Sweep(self.forge, self.checkout, petitions, unheard, self.say)
            for petition in petitions:
                try:
                    if sweep.answer(petition).is_final:
                        pulls.remove(petition.pull)
                except LostRaceError:
                    raise
                except Exception as error:
                    self._put_off(petition.pull, error)
                    self.checkout.sync()
                    break
                if sweep.changed_the_state:
                    break
            else:
                for campaign in filter(None, campaigns.values()):
                    self._wait_for_the_unanswered(campaign, sweep.pending)
                return sweep.pending
            for home in self.homes:
                self._resolve(home, hold=True)

    def _put_off(self, pull: PullRequest, error: Exception) -> None:
        self.problems.error(f"pull request {pull.number}", _in_public(error))
        self._unanswered.append(pull)

    def _wait_for_the_unanswered(self, campaign: Campaign, pending: dict[str, Pending]) -> None:
        """A fault of the forge's must not make a player miss a window, nor stall it for good."""
        authors = [pull.author for pull in self._unanswered]
        seats = {seat for author in authors for seat in speaks_for(campaign, author)}
        for owed in inbox.owed_now(campaign):
            if seats & set(owed.players):
                pending.setdefault(str(campaign.folder.root), Pending()).hold(campaign, owed.path)

    def _open_for_files(self, home: str) -> Campaign | None:
        with self._minding(home):
            campaign = self._open(home)
            campaign.secrecy.ready_to_resolve()
            return campaign
        return None

    def _read(self, pull: PullRequest, campaigns: dict[str, Campaign | None]) -> Petition | None:
        # If the forge fails here the run stops, so no window closes on a file that it has not seen.
        thread = Thread(self.forge, pull.number)
        if pull.is_draft:
            with self._minding_the_forge(f"pull request {pull.number}"):
                thread.stop_the_clocks("This is a draft now, so nothing in it is waiting to count.")
            return None
        try:
            petition = Petition(pull, self.checkout.fetch(pull.number), thread)
        except GitError as error:
            self._put_off(pull, error)
            return None
        try:
            read_petition(petition, self.checkout, campaigns, self.others)
        except Exception as error:
            why = f"This could not be read: {_in_public(error)}"
            return Petition(pull, pull.head, thread, refused=[why])
        only_elsewhere = petition.elsewhere and petition.is_sound and not petition.items
        return None if only_elsewhere else petition


def _in_public(error: Exception) -> str:
    """Another error's own words could quote sealed orders."""
    if isinstance(error, CampError):
        return str(error)
    return f"it made camp fail ({type(error).__name__})"
