"""What is wrong with a live set-up. Nothing here changes it."""

from collections.abc import Iterator
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from camp.engine import clock, seats
from camp.engine.campaign import Campaign
from camp.engine.key import VARIABLE
from camp.files.finding import CONFIG, campaigns_under
from camp.files.folder import Folder
from camp.files.problems import FilesError, Problems
from camp.forge.accounts import GONE, Accounts
from camp.forge.checkout import Checkout
from camp.forge.git import GitError
from camp.forge.hosting import REFEREE, Hosting

_LONGEST_SILENCE = timedelta(days=1)


def faults(hosting: Hosting) -> Iterator[str]:
    """A line for each fault, with its cure. It looks at the forge's copy, and not at a clone."""
    if not (settings := hosting.settings()):
        yield f"there is no repository {hosting.url}; run 'camp host'"
        return
    if settings["fork"]:
        yield "the repository is a fork, where the referee does not run; make one that is not"
    for part in ("issues", "actions"):
        if not settings.get(f"has_{part}", True):
            yield f"{part} are switched off; switch them on at {hosting.url}/settings"
    yield from filter(None, [hosting.pages_fault()])
    yield from _of_the_referee(hosting)
    with TemporaryDirectory(prefix="camp-", ignore_cleanup_errors=True) as scratch:
        checkout = Checkout(Path(scratch), hosting.forge)
        try:
            checkout.sync()
        except GitError as error:
            yield f"the campaign cannot be fetched; if it is new, run 'camp host' ({error})"
            return
        if hosting.published() != checkout.head:
            yield f"the site is behind; unless a run is under way, see {hosting.url}/actions"
        for folder in campaigns_under(checkout.root):
            config = (folder / CONFIG).relative_to(checkout.root).as_posix()
            try:
                campaign = Campaign(Folder(folder), Problems())
            except FilesError as error:
                yield f"{config}: the campaign does not open: {error}"
                continue
            campaign.config = Accounts(hosting.forge, checkout).renamed(campaign.config)
            yield from (f"{config}: {fault}" for fault in _of_a_campaign(hosting, campaign))


def _of_the_referee(hosting: Hosting) -> Iterator[str]:
    runs, actions = hosting.runs(REFEREE), f"{hosting.url}/actions"
    last = next((run for run in runs if run.outcome in ("success", "failure")), None)
    if hosting.is_disabled(REFEREE):
        yield f"the referee is stopped, as GitHub does after 60 idle days; enable it at {actions}"
    elif runs and not last:
        yield f"none of the referee's last runs has finished; see that it has a runner: {actions}"
    elif last and last.outcome == "failure":
        yield f"the referee's last run failed: {last.url}"
    elif last and last.began and clock.now() - last.began > _LONGEST_SILENCE:
        yield f"the schedule has stopped: the last run was on {last.began:%Y-%m-%d}; see {actions}"


def _of_a_campaign(hosting: Hosting, campaign: Campaign) -> Iterator[str]:
    config = campaign.config
    if campaign.secrecy.is_sealed and not hosting.has_key():
        yield f"the secret {VARIABLE} is missing; run 'camp host'"
    if not campaign.entries:
        yield "the referee has not started the campaign"
    if not config.repository:
        yield "'repository' is empty, so the desk cannot send; run 'camp host'"
    if not config.site:
        yield "'site' is empty, so notices have no link; fill it in"
    for player in seats.people(campaign):
        sender = config.players[player].sender
        if not sender or sender.startswith(GONE) or not hosting.forge.account_called(sender):
            yield f"camp can see no account that sends for {player}; check its 'login'"
        elif sender not in (*config.hosts, hosting.forge.me().lower()) and hosting.can_write(
            sender
        ):
            yield f"{sender} has write access, and so could read {VARIABLE}; take that away"
