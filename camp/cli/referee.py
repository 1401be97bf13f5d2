import os
import tempfile
from pathlib import Path

import click

from camp.cli.common import directory_argument
from camp.cli.printing import say
from camp.engine.key import Key
from camp.files.folder import find_campaign
from camp.forge.client import Forge
from camp.forge.connect import connect
from camp.forge.git import Git, GitError
from camp.forge.referee import Referee


@click.command()
@directory_argument
@click.option(
    "--forge",
    "kind",
    type=click.Choice(["github", "gitea"]),
    help="By default, github for github.com, and else gitea.",
)
def referee(directory: Path | None, kind: str | None) -> None:
    """Take in pull requests, resolve, and push: for DIR, or for every campaign here.

    It reads CAMP_TOKEN, CAMP_KEY for sealed campaigns, and CAMP_WEBHOOK if that is set.
    """
    here = find_campaign(directory).root if directory else Path()
    forge = connect(here, kind)
    only = Git(here)("rev-parse", "--show-prefix") if directory else None
    with tempfile.TemporaryDirectory(prefix="camp-referee-", ignore_cleanup_errors=True) as scratch:
        hook = os.environ.get("CAMP_WEBHOOK", "").strip() or None
        job = Referee(forge, Path(scratch), say, key=Key.from_environment(), hook=hook)
        job.run(only)
    _catch_up(Git(here, forge.git_config), forge, job.checkout.branch)
    job.problems.stop_if_any_error()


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
