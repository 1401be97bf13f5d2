"""The referee's run: take in pull requests, resolve, push, and give notice.

Every step ends in one push or one call to the forge, and decides from what is there already. So a
run can be killed anywhere, and the next one carries on to the same turn and the same dice.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from camp.engine import clock
from camp.engine.campaign import Campaign
from camp.engine.key import Key
from camp.engine.record import Entry
from camp.engine.resolve import Resolver
from camp.files.config import Config
from camp.files.finding import CAMPAIGNS, CONFIG, is_campaign
from camp.files.folder import Folder
from camp.files.problems import CallError, FilesError, Problems
from camp.forge import history, merges, notices, rewinds
from camp.forge.accounts import Accounts, logins_in
from camp.forge.board import Board, Notice
from camp.forge.checkout import Checkout, LostRaceError
from camp.forge.client import Forge, ForgeError, PullRequest
from camp.forge.holds import Hold, Pending
from camp.forge.parsed_pull import Homes
from camp.forge.pulls import Pulls, in_public

_ATTEMPTS = 5
_REWOUND = (
    "a push has rewound the record to a window whose dice are public, and the referee has no copy "
    "to put back; merge the lost commits in from a clone or a fork that has them, or else save a "
    "new CAMP_KEY, run 'camp resolve --new-key' with it, and push"
)


@dataclass
class Served:
    """One campaign in this run."""

    home: str
    """Its folder in the repository, with a slash at its end."""
    board: Board
    former_homes: list[str]
    problems: Problems = field(default_factory=Problems)
    """What a host must mend."""
    is_rewound: bool = False
    holds: list[Hold] = field(default_factory=list)
    cannot_close: list[str] = field(default_factory=list)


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
        self.accounts = Accounts(forge, self.checkout)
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
        self._pulls = Pulls(self.forge, self.checkout, self.say)
        restored = self._undo_rewinds(only)
        every = {home: history.former_homes(self.checkout, home) for home in self._homes(only)}
        self._now = {old: home for home in every for old in every[home]} | {h: h for h in every}
        self.served = [self._serve(home) for home in every if only in (None, home)]
        if not self.served:
            raise CallError(
                f"there is no such campaign on the branch {self.checkout.branch}; push it first"
            )
        for served in self.served:
            self._check_the_past(served, was_restored=served.home in restored)
        while True:
            listed = clock.now()
            pending = self._answer_pull_requests()
            if not [served for served in self.served if self._close(served, pending, listed)]:
                break
        for number, fault in self._pulls.faults.items():
            self.problems.error(f"pull request {number}", fault)
        for served in self.served:
            self._give_notice(served)
            self.problems.extend(served.problems)
        if not self.problems.errors:
            self.checkout.remember_the_branch()

    def _homes(self, only: str | None) -> list[str]:
        root = self.checkout.root
        shelved = [f"{CAMPAIGNS}/{folder.name}/" for folder in sorted(root.glob(f"{CAMPAIGNS}/*"))]
        places = dict.fromkeys(["", *shelved, only or ""])
        found = [home for home in places if is_campaign(root / home)]
        return found or [home for home in places if (root / home / history.START).is_file()]

    def _serve(self, home: str) -> Served:
        former = history.former_homes(self.checkout, home)
        config = history.last_good_config(self.checkout, home)
        title = (config and config.title) or home.rstrip("/") or "The campaign"
        homes = [home, *(old for old in former if not is_campaign(self.checkout.root / old))]
        return Served(home, Board(self.forge, homes, title, self.hook), homes[1:])

    def _open(self, served: Served) -> Campaign:
        """The campaign, with its logins as they are today."""
        root = self.checkout.root / served.home
        if not is_campaign(root):
            raise FilesError.at(CONFIG, "this file is missing; put it back")
        campaign = Campaign(Folder(root), Problems(), self.key)
        if served.is_rewound:
            raise FilesError.at(history.START, _REWOUND)
        campaign.config = self.accounts.renamed(campaign.config)
        return campaign

    def _open_with_key(self, served: Served) -> Campaign | None:
        with self._reporting(served):
            campaign = self._open(served)
            if campaign.window:
                campaign.secrecy.ready_to_resolve()
            return campaign
        return None

    @contextmanager
    def _reporting(self, served: Served) -> Iterator[None]:
        """Keep a campaign's trouble for its host, and undo whatever was not pushed."""
        try:
            yield
        except LostRaceError:
            raise
        except FilesError as error:
            faults = error.problems.errors
            served.problems.extend(f._replace(path=served.home + f.path) for f in faults)
            self.checkout.sync()
        except Exception as error:
            served.problems.error(served.home + CONFIG, in_public(error))
            self.checkout.sync()

    @contextmanager
    def _on_the_board(self, served: Served) -> Iterator[None]:
        """A fault of the notices' issue or the webhook fails the run, but stops no turn."""
        try:
            yield
        except ForgeError as error:
            self.problems.error(served.home + CONFIG, str(error))

    def _post(self, served: Served, due: Iterable[Notice]) -> None:
        with self._on_the_board(served):
            posted = [(notice, served.board.post(notice)) for notice in due]
            for notice, is_new in posted:
                if is_new:
                    self.say(f"Posted a notice for {served.home or 'the campaign'}")
                served.board.send_on(notice)

    def _config(self, served: Served) -> Config | None:
        config = history.last_good_config(self.checkout, served.home)
        return config and self.accounts.renamed(config)

    def _undo_rewinds(self, only: str | None) -> list[str]:
        """Put back what a push has dropped, in every campaign. Return the homes restored."""
        restored, last_push = [], self.checkout.last_push
        for rewind in rewinds.find(self.checkout, self._homes(only)):
            if rewind.restore and not rewinds.put_back(self.checkout, rewind):
                continue
            restored += [rewind.home] if rewind.restore else []
            served = self._serve(rewind.home)
            notice = notices.rewound(served.board, self._config(served), rewind)
            self._post(served, [notice])
        if restored:
            subject = "Put back what a push had dropped"
            self.checkout.publish(subject, trailers=self.checkout.trailers(f"HEAD..{last_push}"))
            self.say(subject)
        return restored

    def _check_the_past(self, served: Served, *, was_restored: bool) -> None:
        """Refuse dice that are public, and give back the time that a broken campaign has cost."""
        if not (campaign := self._open_with_key(served)) or not (window := campaign.window):
            return
        with self._on_the_board(served):
            served.is_rewound = notices.has_announced_a_later_window(served.board, campaign)
        with self._reporting(served):
            if served.is_rewound or not campaign.deadline:
                return
            if was_restored or history.was_broken(self.checkout, served.home):
                for entry in Resolver(campaign).recorder.restart_clock(window):
                    self._publish(served, entry)

    def _answer_pull_requests(self) -> dict[Path, Pending]:
        """Answer every one. After one that changes a game's state, read the rest again."""
        pulls = self._list_pull_requests()
        for served in self.served:
            self._take_merged(served, [pull for pull in pulls if pull.state == "merged"])
        while True:
            # A window that an earlier run froze is finished before any file is looked at.
            for served in self.served:
                self._resolve(served, hold=True)
            homes = Homes({s.home: self._open_with_key(s) for s in self.served}, self._now)
            if (pending := self._pulls.answer(pulls, homes)) is not None:
                return pending

    def _list_pull_requests(self) -> list[PullRequest]:
        """The open ones, and those closed in this turn. New logins are tied to their accounts."""
        opened = [(s, campaign) for s in self.served if (campaign := self._open_with_key(s))]
        pulls = self.forge.pull_requests()
        if opened:
            since = min(history.turn_began(self.checkout, s.home, c) for s, c in opened)
            pulls += self.forge.closed_pull_requests(since)
        self.accounts.learn(pulls)
        for served, campaign in opened:
            with self._reporting(served):
                if self.accounts.bind(logins_in(campaign.setup.config)):
                    self.checkout.publish("Tie logins to their accounts")
        return list({pull.number: pull for pull in pulls}.values())

    def _take_merged(self, served: Served, pulls: Sequence[PullRequest]) -> None:
        if not (campaign := self._open_with_key(served)):
            return
        with self._reporting(served):
            homes = [served.home, *served.former_homes]
            envelopes, faults = merges.find(self.checkout, campaign, homes)
            fetched = [self._pulls.fetch(pull) for pull in pulls if envelopes]
            trailers, refused = merges.take(self.checkout, campaign, envelopes, fetched)
            if faults := faults + refused:
                self._post(
                    served, [notices.not_taken_from_the_inbox(served.board, campaign, faults)]
                )
            if envelopes:
                self.checkout.publish(f"Empty {served.home}inbox/", trailers=trailers)

    def _close(self, served: Served, pending: dict[Path, Pending], listed: datetime) -> bool:
        """Close what is due, and return whether a window was resolved."""
        own = pending.get(self.checkout.root / served.home, Pending())
        served.holds = [h for h in own.holds if not h.slot.is_settled(self.checkout, h.sent)]
        return self._resolve(served, hold=bool(served.holds), waived=own.waived, listed=listed)

    def _resolve(
        self,
        served: Served,
        *,
        hold: bool,
        waived: Iterable[str] = (),
        listed: datetime | None = None,
    ) -> bool:
        """Push each entry before the next is worked out. Return whether a window was resolved."""
        resolved = False
        with self._reporting(served):
            campaign = self._open(served)
            # More may have come, on time, if the deadline passed after the list was made.
            if listed and campaign.is_overdue and listed <= (campaign.closes_at or listed):
                hold = True
            for entry in Resolver(campaign).run(hold=hold, waived=set(waived), lenient=True):
                if campaign.progress.returned:
                    self._post(served, notices.files_to_send_again(served.board, campaign))
                self._publish(served, entry)
                resolved |= entry.header.kind == "resolve"
            if self.checkout.git("ls-files", "--deleted"):
                self.checkout.publish(f"Remove what {served.home or 'the campaign'} cannot use")
            warnings = [w for w in campaign.problems if w.path == CONFIG] if listed else []
            for warning in warnings:
                self.say(str(warning._replace(path=served.home + CONFIG)))
            served.cannot_close = [w.message for w in warnings if campaign.is_overdue and not hold]
        return resolved

    def _publish(self, served: Served, entry: Entry) -> None:
        header = entry.header
        subject = f"{header.kind.capitalize()} {served.home}{header.turn} {header.window}"
        self.checkout.publish(subject)
        self.say(subject)

    def _give_notice(self, served: Served) -> None:
        board, campaign = served.board, None
        with self._reporting(served):
            campaign = self._open(served)
        faults = [str(problem) for problem in served.problems.errors] + [
            f"pull request {number} is put off, and closing it gives it up: {fault}"
            for number, fault in self._pulls.faults.items()
        ]
        faults = [fault.replace(str(self.checkout.root), ".") for fault in faults]
        self._post(
            served, notices.stalled(board, self._config(served), faults, is_broken=not campaign)
        )
        if campaign:
            bound = self.accounts.bound()
            self._post(served, notices.seats_without_a_sender(board, campaign, bound))
            self._post(served, [notices.window(board, campaign)])
            self._post(served, notices.files_to_send_again(board, campaign))
            self._post(served, notices.held(board, campaign, served.holds))
            if served.cannot_close:
                self._post(served, [notices.cannot_close(board, campaign, served.cannot_close)])
