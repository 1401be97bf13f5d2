from pathlib import Path

import click

from camp.cli.common import directory_argument
from camp.cli.pin import given_pin, own_pin
from camp.cli.printing import say, typed
from camp.cli.repository import WORKFLOWS, Repository, campaigns_in, forge_of
from camp.engine.campaign import Campaign
from camp.files.finding import campaign_at, repository_of
from camp.files.folder import Folder
from camp.files.problems import CallError, Problems, printable


@click.command()
@directory_argument
@click.option(
    "--source",
    metavar="URL",
    help="A public address of this same camp. By default, the repository gets a copy.",
)
@click.option(
    "--forge",
    type=click.Choice(list(WORKFLOWS)),
    help="For a campaign that has no workflows yet. For Forgejo, say gitea.",
)
def upgrade(directory: Path | None, source: str | None, forge: str | None) -> None:
    """Move a group's repository to this copy of camp, with its lock and its workflows.

    Install the newer camp first. This changes files here, and pushes nothing.
    """
    root = repository_of(directory or Path()) or campaign_at(directory)
    if not (forge := forge or forge_of(root)):
        raise CallError(f"{root} has no workflows of camp's; add them with --forge github or gitea")
    # A referee that could not open a campaign would stop it.
    first, *_ = [Campaign(Folder(folder), Problems()) for folder in campaigns_in(root)]
    pin = own_pin() if source is None else given_pin(source)
    done = Repository(first.folder.root, forge, pin, first.title).upgrade()
    for line in done:
        say(line)
    if pin.warning:
        click.echo(printable(f"camp: warning: {pin.warning}"), err=True)
    if done:
        say(f"Next: read 'git diff', then send it to the forge with {typed(directory, 'host')}")
    else:
        say("The repository has this camp already.")
