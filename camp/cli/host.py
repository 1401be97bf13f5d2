from pathlib import Path

import click

from camp.cli.common import directory_argument
from camp.cli.pin import fault_of_pin
from camp.cli.printing import say, typed
from camp.cli.repository import campaigns_in, forge_of, is_outdated
from camp.files.finding import campaign_at, repository_of
from camp.files.problems import CallError, CampError, printable
from camp.forge import health
from camp.forge.launch import Launch, find_hosting


@click.command()
@directory_argument
@click.option("--check", is_flag=True, help="Only say what is wrong with the live set-up.")
@click.option(
    "--repository",
    metavar="URL",
    help="Its address, as https://SERVER/OWNER/NAME. By default, the folder's name on GitHub.",
)
@click.option("--site", metavar="URL", help="Where the branch `pages` will be served, on Gitea.")
@click.option("--yes", is_flag=True, help="Do not ask first.")
@click.option(
    "--wait",
    metavar="SECONDS",
    type=click.IntRange(0),
    default=600,
    show_default=True,
    help="How long to wait for the referee and the site. With 0, it does not.",
)
def host(
    directory: Path | None,
    check: bool,
    repository: str | None,
    site: str | None,
    yes: bool,
    wait: int,
) -> None:
    """Put a campaign on its forge, ready to play. It asks first, and is safe to run again.

    On GitHub it needs gh, logged in. On Gitea and Forgejo it needs a token in CAMP_TOKEN.
    """
    root = repository_of(directory or Path()) or campaign_at(directory)
    folders = campaigns_in(root)
    if not (kind := forge_of(root)):
        adding = typed(directory, "upgrade", "--forge", "github")
        raise CallError(f"this campaign has no workflows; add them with {adding}, or say gitea")
    hosting = find_hosting(root, kind, repository)
    faults = list(filter(None, [fault_of_pin(root)]))
    if check:
        if is_outdated(root):
            faults.append("the workflows are from an older camp; run 'camp upgrade'")
        _report([*faults, *health.faults(hosting)], hosting.url)
        return
    for fault in faults:
        click.echo(printable(f"camp: warning: {fault}"), err=True)
    launch = Launch(hosting, root, folders, site, say)
    say("This will:")
    for line in launch.plan():
        say(f"  {line}")
    if not yes:
        click.confirm("Go ahead?", abort=True, err=True)
    launch.go()
    if wait:
        launch.wait(wait)
    for line in launch.invitation():
        say(line)


def _report(faults: list[str], url: str) -> None:
    for fault in faults:
        say(f"- {fault}")
    if faults:
        raise CampError(f"{url} needs its host")
    say(f"Nothing is wrong with {url}.")
