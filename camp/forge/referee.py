"""The steps of the referee's run: undo rewinds, take in pull requests, resolve, and give notice.

Every step ends in one push or one call to the forge, and decides from what is there already. So a
run can be killed anywhere, and the next one carries on to the same turn and the same dice.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from camp.engine import clock
from camp.engine.key import Key
from camp.files.finding import CAMPAIGNS, is_campaign
from camp.files.problems import CallError, Problems
from camp.forge import by_issue, history, notices, rewinds
from camp.forge.accounts import Accounts
from camp.forge.checkout import Checkout, LostRaceError
from camp.forge.client import Forge, NoIssuesError, PullRequest
from camp.forge.holds import Pending
from camp.forge.parsed_pull import Homes
from camp.forge.pulls import Pulls
from camp.forge.served import Job, News, ServedCampaign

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
        news: News | None = None,
    ) -> None:
        self.forge, self.say = forge, say
        self.checkout = Checkout(scratch, forge)
        self.accounts = Accounts(forge, self.checkout)
        self._job = Job(forge, self.checkout, self.accounts, say, key, hook, news)
        self.problems = Problems()
        """What a host must mend. Trouble with one campaign or pull request stops no other."""

    def run(self, only: str | None = None) -> None:
        """Serve every campaign, or `only` the one in that folder, which ends in a slash."""
        for _ in range(_ATTEMPTS - 1):
            try:
                return self._attempt(only)
            except LostRaceError:
                self.say("Somebody else pushed first. Starting again.")
        return self._attempt(only)

    def _attempt(self, only: str | None) -> None:
        self.checkout.sync()
        self._undo_rewinds(only)
        every = [ServedCampaign(self._job, home) for home in self._homes(only)]
        served = [campaign for campaign in every if only in (None, campaign.home)]
        if not served:
            raise CallError(
                f"there is no such campaign on the branch {self.checkout.branch}; push it first"
            )
        current_home = {old: campaign.home for campaign in every for old in campaign.homes}
        for campaign in served:
            campaign.check_history()
        pulls = Pulls(self.forge, self.checkout, self.say)
        # Once a window is resolved, a pull request that was waiting for the next can be taken.
        resolved = [True]
        while any(resolved):
            listed = clock.now()
            pending = self._answer(pulls, served, current_home)
            resolved = [campaign.close(pending[campaign.root], listed) for campaign in served]
        for number, fault in pulls.faults.items():
            self.problems.error(f"#{number}", fault)
        for campaign in served:
            campaign.post_notices(pulls.faults)
            self.problems.extend([*campaign.problems, *campaign.board_problems])
        if not self.problems.errors:
            self.checkout.note_last_push()

    def _homes(self, only: str | None) -> list[str]:
        """The campaigns' folders. If none has a campaign.yaml, those that have lost it."""
        root = self.checkout.root
        nested = [f"{CAMPAIGNS}/{folder.name}/" for folder in sorted(root.glob(f"{CAMPAIGNS}/*"))]
        places = dict.fromkeys(["", *nested, only or ""])
        found = [home for home in places if is_campaign(root / home)]
        return found or [home for home in places if (root / home / history.START).is_file()]

    def _undo_rewinds(self, only: str | None) -> None:
        """Announce what a push has dropped from any campaign, and put it back."""
        found = rewinds.find(self.checkout, self._homes(only))
        found = [r for r in found if not r.restore or rewinds.put_back(self.checkout, r)]
        for rewind in found:
            campaign = ServedCampaign(self._job, rewind.home)
            campaign.post([notices.rewound(campaign.hosts, rewind)])
        if any(rewind.restore for rewind in found):
            self.checkout.merge_last_push()
            self.checkout.publish(history.PUT_BACK)
            self.say(history.PUT_BACK)

    def _answer(
        self, pulls: Pulls, served: Sequence[ServedCampaign], current_home: dict[str, str]
    ) -> dict[Path, Pending]:
        """Answer every pull request. After one that changes a game's state, read the rest again."""
        listed = self._list_pull_requests(served)
        self.accounts.learn(listed)
        merged = [pull for pull in listed if pull.state == "merged"]
        for campaign in served:
            campaign.bind_accounts()
            campaign.take_merged(merged, pulls.fetch)
        while True:
            # A window that an earlier run froze is finished before any file is looked at.
            for campaign in served:
                campaign.resolve(hold=True)
            homes = Homes({campaign.home: campaign.open() for campaign in served}, current_home)
            if (pending := pulls.answer(listed, homes)) is not None:
                return pending

    def _list_pull_requests(self, served: Sequence[ServedCampaign]) -> list[PullRequest]:
        """The open ones, and those that were closed in this turn, with the issues that send."""
        since = min(filter(None, (campaign.turn_began() for campaign in served)), default=None)
        listed = self.forge.pull_requests()
        listed += self.forge.closed_pull_requests(since) if since else []
        with suppress(NoIssuesError):  # the notices will report it
            issues = [*self.forge.issues(), *(self.forge.closed_issues(since) if since else ())]
            listed += by_issue.as_pull_requests(issues, self.checkout.branch)
        return list({pull.number: pull for pull in listed}.values())
