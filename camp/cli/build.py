from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import click

from camp.cli.common import reporting
from camp.cli.printing import say
from camp.engine.campaign import Campaign
from camp.files.finding import campaigns_here
from camp.files.folder import find_campaign
from camp.files.problems import FilesError, Problem, Problems, printable
from camp.files.words import counted
from camp.publish.browser import Engine, bundle
from camp.publish.browser.packages import NoEngineError
from camp.publish.output import write_site
from camp.publish.overrides import OverrideError
from camp.publish.site import render_site
from camp.session.opening import suspecting_the_record

directories_argument = click.argument("directories", metavar="[DIR]...", nargs=-1, type=Path)
engine_option = click.option(
    "--engine",
    is_flag=True,
    help="Also publish camp for the browser: a desk that checks, and Play now. It needs npm.",
)


@click.command()
@directories_argument
@engine_option
@click.option("--out", type=Path, default="site", show_default=True, help="The folder to write.")
def build(directories: tuple[Path, ...], engine: bool, out: Path) -> None:
    """Write the site of the campaign that you are in, or of every one under campaigns/."""
    files = site_files(campaign_folders(directories), engine_or_none() if engine else None)
    write_site(files, out)
    say(f"Wrote {page_count(files)}. Open {out / 'index.html'} in a browser.")
    if "play.html" in files:
        say("Play now and the desk's checks need it on the web, or 'camp serve --engine'.")


def campaign_folders(directories: Sequence[Path]) -> list[Path]:
    """The folders that were named, each once, or else the campaigns that are here."""
    return list({path.resolve(): path for path in directories or campaigns_here()}.values())


def engine_or_none() -> Engine | None:
    """The browser's engine. If it cannot be had, a warning says why."""
    try:
        return bundle.engine()
    except NoEngineError as error:
        click.echo(printable(f"camp: warning: the site has no engine, since {error}"), err=True)
        return None


def site_files(
    directories: Sequence[Path], engine: Engine | None, *, is_preview: bool = False
) -> dict[str, bytes]:
    """Open the campaigns and render their site. It prints the warnings, and raises the errors."""
    with reporting() as problems:

        def report(directory: Path, found: Iterable[Problem]) -> None:
            prefix = f"{directory.as_posix()}/" if len(directories) > 1 else ""
            problems.extend(problem._replace(path=prefix + problem.path) for problem in found)

        campaigns = []
        for directory in directories:
            found = Problems()
            try:
                with suspecting_the_record(folder := find_campaign(directory)):
                    campaigns.append(Campaign(folder, found))
            except FilesError as error:
                found = error.problems
            report(directory, found)
        problems.stop_if_any_error()
        try:
            with suspecting_the_record(*(campaign.folder for campaign in campaigns)):
                files = render_site(campaigns, is_preview=is_preview, engine=engine)
        except OverrideError as error:
            report(error.campaign.folder.root, error.problems)
        for campaign in campaigns:
            report(campaign.folder.root, (p for p in campaign.problems if p.severity == "warning"))
    return files


def page_count(files: Mapping[str, bytes]) -> str:
    """Say how many pages there are, leaving out those that only forward from a closed desk."""
    pages = (content for path, content in files.items() if path.endswith(".html"))
    return counted(sum(b'http-equiv="refresh"' not in page for page in pages), "page")
