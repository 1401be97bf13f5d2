from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import click

from camp.cli.common import reporting, say, suspecting_the_record
from camp.engine.campaign import Campaign
from camp.files.folder import campaigns_here, find_campaign
from camp.files.problems import FilesError, Problem, Problems
from camp.publish.compiling import while_compiling
from camp.publish.output import write_site
from camp.publish.overrides import OverrideError
from camp.publish.rendering import counted
from camp.publish.site import render_site

directories_argument = click.argument("directories", metavar="[DIR]...", nargs=-1, type=Path)


@click.command()
@directories_argument
@click.option("--out", type=Path, default="site", show_default=True, help="The folder to write.")
def build(directories: tuple[Path, ...], out: Path) -> None:
    """By default it takes the campaign that you are in, or every one under campaigns/."""
    files = rendered(wanted(directories))
    write_site(files, out)
    say(f"Wrote {pages_in(files)}. Open {out / 'index.html'} in a browser.")


def wanted(directories: Sequence[Path]) -> list[Path]:
    return list({path.resolve(): path for path in directories or campaigns_here()}.values())


def pages_in(files: Iterable[str]) -> str:
    return counted(sum(path.endswith(".html") for path in files), "page")


def rendered(directories: Sequence[Path], *, is_preview: bool = False) -> dict[str, bytes]:
    """The site's files. It prints the warnings, and raises the errors."""
    with reporting() as problems:

        def report(directory: Path, found: Iterable[Problem]) -> None:
            prefix = f"{directory.as_posix()}/" if len(directories) > 1 else ""
            problems.extend(problem._replace(path=prefix + problem.path) for problem in found)

        def open_each() -> Iterator[Campaign]:
            for directory in directories:
                found = Problems()
                try:
                    with suspecting_the_record(folder := find_campaign(directory)):
                        yield Campaign(folder, found)
                except FilesError as error:
                    found = error.problems
                report(directory, found)

        campaigns = while_compiling(["site"], lambda: list(open_each()))
        problems.stop_if_any_error()
        try:
            with suspecting_the_record(*(campaign.folder for campaign in campaigns)):
                files = render_site(campaigns, is_preview=is_preview)
        except OverrideError as error:
            report(error.campaign.folder.root, error.problems)
        for campaign in campaigns:
            report(campaign.folder.root, (p for p in campaign.problems if p.severity == "warning"))
    return files
