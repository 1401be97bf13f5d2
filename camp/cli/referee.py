import os
import tempfile
from pathlib import Path

import click

from camp.cli.common import directory_argument
from camp.cli.printing import say
from camp.engine.campaign import Campaign
from camp.engine.key import Key
from camp.files.folder import find_campaign
from camp.forge.checkout import Checkout
from camp.forge.client import Forge
from camp.forge.connect import find_remote, find_token
from camp.forge.git import Git, GitError
from camp.forge.hosting import Hosting, hosting_of
from camp.forge.referee import Referee

_ALL_HISTORY = "--depth=2147483647"
"""Git's own name for no limit. Unlike --unshallow, it suits a clone that is whole already."""


@click.command()
@directory_argument
@click.option(
    "--forge",
    "kind",
    type=click.Choice(["github", "gitea"]),
    help="By default, github for github.com, and else gitea.",
)
@click.option("--site", is_flag=True, help="For the workflow: have a site that is behind rebuilt.")
def referee(directory: Path | None, kind: str | None, site: bool) -> None:
    """Take in pull requests and issues, resolve, and push: for DIR, or for every campaign here.

    It reads CAMP_TOKEN, CAMP_KEY for sealed campaigns, and CAMP_WEBHOOK if that is set.
    """
    here = find_campaign(directory).root if directory else Path()
    remote = find_remote(here, kind)
    hosting = hosting_of(remote, find_token(remote))
    forge, top = hosting.forge, Path(Git(here)("rev-parse", "--show-toplevel"))

    def headline(campaign: Campaign, home: str) -> list[str]:
        from camp.publish import news  # it brings Markdown, which only a webhook needs

        return news.latest(campaign, (top / home).name)

    only = Git(here)("rev-parse", "--show-prefix") if directory else None
    with tempfile.TemporaryDirectory(prefix="camp-referee-", ignore_cleanup_errors=True) as scratch:
        hook = os.environ.get("CAMP_WEBHOOK", "").strip() or None
        key, teller = Key.from_environment(), headline if hook else None
        job = Referee(forge, Path(scratch), say, key=key, hook=hook, news=teller)
        try:
            job.run(only)
        finally:  # what was pushed before a failure is news too
            if site and job.checkout.head:
                _see_to_the_site(hosting, Git(here, forge.git_config), job.checkout)
    if not site:
        _catch_up(Git(here, forge.git_config), forge, job.checkout.branch)
    job.problems.stop_if_any_error()


def _see_to_the_site(hosting: Hosting, git: Git, pushed: Checkout) -> None:
    """Have a site that is behind rebuilt. If this job must do that, tell its later steps."""
    if must_build := hosting.update_site(pushed.head):
        # The job began with one commit, and only the files that install camp.
        git("fetch", "--quiet", "--no-tags", _ALL_HISTORY, "origin", f"refs/heads/{pushed.branch}")
        git("merge", "--quiet", "--ff-only", "FETCH_HEAD")
        git("sparse-checkout", "disable")
    if outputs := os.environ.get("GITHUB_OUTPUT"):
        with Path(outputs).open("a", encoding="utf-8") as stream:
            stream.write(f"site={'behind' if must_build else 'current'}\n")


def _catch_up(git: Git, forge: Forge, branch: str) -> None:
    """Bring the caller's checkout forward, for `camp build`. Local work is never touched."""
    try:
        if git("branch", "--show-current") in ("", branch):
            git("fetch", "--quiet", "--no-tags", forge.git_url, f"refs/heads/{branch}")
            git("merge", "--quiet", "--ff-only", "FETCH_HEAD")
    except GitError:
        click.echo(
            "This checkout has changes of its own, so it was left behind. Pull to catch up.",
            err=True,
        )
