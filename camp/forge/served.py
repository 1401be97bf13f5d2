"""What the referee does for one campaign. Its trouble is kept for its host, and stops no other."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime

from camp.engine.campaign import Campaign
from camp.engine.key import Key
from camp.engine.record import Entry
from camp.engine.resolve import Resolver
from camp.files.finding import CONFIG, is_campaign
from camp.files.folder import Folder
from camp.files.problems import FilesError, Problems
from camp.forge import history, merges, notices
from camp.forge.accounts import Accounts
from camp.forge.board import Board, Notice
from camp.forge.checkout import Checkout, LostRaceError
from camp.forge.client import Forge, ForgeError, PullRequest
from camp.forge.holds import Hold, Pending
from camp.forge.parsed_pull import ParsedPull
from camp.forge.thread import in_public

_REWOUND = (
    "a push has rewound the record to a window whose dice are public, and the referee has no copy "
    "to put back; merge the lost commits in from a clone or a fork that has them, or else save a "
    "new CAMP_KEY, run 'camp resolve --new-key' with it, and push"
)

News = Callable[[Campaign, str], Sequence[str]]
"""Gives the latest headline and its link, for a campaign and its folder in the repository."""


@dataclass(frozen=True)
class Job:
    """What all the campaigns of one run share."""

    forge: Forge
    checkout: Checkout
    accounts: Accounts
    say: Callable[[str], None]
    key: Key | None
    hook: str | None
    news: News | None


class ServedCampaign:
    def __init__(self, job: Job, home: str) -> None:
        """`home` is the campaign's folder in the repository, with a slash at its end."""
        self.job, self.checkout, self.home = job, job.checkout, home
        self.root = job.checkout.root / home
        former = history.former_homes(job.checkout, home)
        self.homes = [home, *(old for old in former if not is_campaign(job.checkout.root / old))]
        """Its folder, and then those that it was moved from."""
        self._config = config = history.last_good_config(job.checkout, home)
        title = (config and config.title) or home.rstrip("/") or "The campaign"
        self._board = Board(job.forge, self.homes, title, job.hook)
        self.problems, self.board_problems = Problems(), Problems()
        self._opened: tuple[int, Campaign] | None = None
        self._is_rewound = self._has_untaken_envelopes = False
        self._holds: list[Hold] = []
        self._cannot_close: list[str] = []

    @property
    def hosts(self) -> list[str]:
        """Their logins, even if campaign.yaml is broken now."""
        return self.job.accounts.renamed(self._config).hosts if self._config else []

    def open(self) -> Campaign | None:
        """The campaign, unless it is broken or this run lacks its key."""
        with self._keeping_problems():
            campaign = self._read()
            if campaign.window:
                campaign.secrecy.ready_to_resolve()
            return campaign
        return None

    def turn_began(self) -> datetime | None:
        campaign = self.open()
        return history.turn_began(self.checkout, self.home, campaign) if campaign else None

    def check_history(self) -> None:
        """Refuse dice that are public, and give back the time that a broken campaign has cost."""
        if not (campaign := self.open()) or not (window := campaign.window):
            return
        was_stopped = False
        with self._keeping_board_problems():
            self._is_rewound = notices.has_announced_a_later_window(self._board.keys, campaign)
            was_stopped = notices.has_stopped_the_clock(self._board.keys)
        if self._is_rewound or not campaign.deadline:
            return
        with self._keeping_problems():
            if was_stopped or history.was_broken(self.checkout, self.homes):
                for entry in Resolver(campaign).recorder.restart_clock(window):
                    self._publish(entry)

    def bind_accounts(self) -> None:
        if campaign := self.open():
            with self._keeping_problems():
                self.job.accounts.bind(campaign.setup.config)

    def take_merged(
        self, pulls: Sequence[PullRequest], fetch: Callable[[PullRequest], ParsedPull]
    ) -> None:
        """Take the envelopes that these merged pull requests have left in inbox/."""
        if not (campaign := self.open()):
            return
        with self._keeping_problems():
            envelopes, faults = merges.find(self.checkout, campaign, self.homes)
            self._has_untaken_envelopes = bool(envelopes)
            fetched = [fetch(pull) for pull in pulls] if envelopes else []
            trailers, refused = merges.take(self.checkout, campaign, envelopes, fetched)
            if faults + refused:
                self.post([notices.not_taken_from_the_inbox(self.hosts, faults + refused)])
            if envelopes:
                self.checkout.publish(f"Empty {self.home}inbox/", trailers=trailers)
            self._has_untaken_envelopes = False

    def close(self, pending: Pending, listed: datetime) -> bool:
        """Resolve what is due, given the pull requests `listed` then. Return whether any was."""
        if not (campaign := self.open()):
            return False
        self._holds = [h for h in pending.holds if not h.slot.is_settled(self.checkout, h.sent)]
        is_due = campaign.closes_at is not None and listed > campaign.closes_at
        # More may have come, on time, if the deadline passed after the list was made.
        hold = bool(self._holds) or (campaign.is_overdue and not is_due)
        resolved = self.resolve(hold=hold, waived=pending.waived)
        warnings = [problem for problem in campaign.problems if problem.path == CONFIG]
        for warning in warnings:
            self.job.say(str(warning._replace(path=self.home + CONFIG)))
        is_stuck = is_due and not hold and not resolved
        self._cannot_close = [warning.message for warning in warnings] if is_stuck else []
        return resolved

    def resolve(self, *, hold: bool, waived: Collection[str] = ()) -> bool:
        """Push each entry before the next is worked out. Return whether a window was resolved."""
        if self._has_untaken_envelopes:  # the resolver would take them, whoever sent them
            return False
        resolved = False
        with self._keeping_problems():
            campaign = self._read()
            for entry in Resolver(campaign).run(hold=hold, waived=waived, lenient=True):
                if entry.header.kind == "return":  # the window may close before the run ends
                    self.post(notices.files_to_send_again(campaign))
                self._publish(entry)
                resolved |= entry.header.kind == "resolve"
            if self.checkout.git("ls-files", "--deleted"):
                self.checkout.publish(f"Remove what {self.home or 'the campaign'} cannot use")
        return resolved

    def post_notices(self, put_off: Mapping[int, str]) -> None:
        """Post what is new. `put_off` says why some pull requests could not be dealt with."""
        campaign = None
        with self._keeping_problems():
            campaign = self._read()
        faults = [str(problem) for problem in self.problems.errors]
        for number, fault in put_off.items():
            faults.append(f"#{number} is put off, and closing it gives it up: {fault}")
        faults = [fault.replace(str(self.checkout.root), ".") for fault in faults]
        with self._keeping_board_problems():
            keys = self._board.keys
            self.post(notices.stalled(keys, self.hosts, faults, is_broken=not campaign))
            if campaign:
                self.post(notices.seats_without_a_sender(keys, campaign, self.job.accounts.bound()))
                tell = self.job.news if notices.is_first_of_its_window(keys, campaign) else None
                news = tell(campaign, self.home) if tell else ()
                self.post([opening := notices.window(self._board.title, campaign, news)])
                self.post(notices.reminder(campaign, self._board.posted_at(opening), self._holds))
                self.post(notices.files_to_send_again(campaign))
                self.post(notices.held(campaign, self._holds))
                self.post(notices.cannot_close(campaign, self._cannot_close))

    def post(self, due: Iterable[Notice]) -> None:
        due = list(due)
        with self._keeping_board_problems():
            for notice in due:
                if self._board.post(notice):
                    self.job.say(f"Posted a notice for {self.home or 'the campaign'}")
            for notice in due:
                self._board.send_to_webhook(notice)

    def _read(self) -> Campaign:
        """The campaign, with its logins as they are today. It is read anew after any change."""
        if not is_campaign(self.root):
            raise FilesError.at(CONFIG, "this file is missing; put it back")
        if self._is_rewound:
            raise FilesError.at(history.START, _REWOUND)
        if not self._opened or self._opened[0] != self.checkout.version:
            campaign = Campaign(Folder(self.root), Problems(), self.job.key)
            self._opened = self.checkout.version, campaign
        _, campaign = self._opened
        campaign.config = self.job.accounts.renamed(campaign.setup.config)
        return campaign

    def _publish(self, entry: Entry) -> None:
        header = entry.header
        subject = f"{header.kind.capitalize()} {self.home}{header.turn} {header.window}"
        self.checkout.publish(subject)
        self.job.say(subject)

    @contextmanager
    def _keeping_problems(self) -> Iterator[None]:
        """Keep an error for the host, and undo whatever was not pushed."""
        try:
            yield
        except LostRaceError:
            raise
        except FilesError as error:
            self.problems.extend(p._replace(path=self.home + p.path) for p in error.problems.errors)
            self.checkout.discard_changes()
        except Exception as error:
            self.problems.error(self.home + CONFIG, in_public(error))
            self.checkout.discard_changes()

    @contextmanager
    def _keeping_board_problems(self) -> Iterator[None]:
        """Keep a fault of the notices' issue or the webhook, which fails the run but no turn."""
        try:
            yield
        except ForgeError as error:
            self.board_problems.error(self.home + CONFIG, str(error))
