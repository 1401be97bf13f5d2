from pathlib import Path

import click

from camp.cli.common import reporting, say, suspecting_the_record
from camp.engine.campaign import Campaign
from camp.files.folder import campaigns_here, find_campaign
from camp.files.problems import FilesError, Problems
from camp.publish.output import write_site
from camp.publish.rendering import counted
from camp.publish.site import render_site


@click.command()
@click.argument("directories", metavar="[DIR]...", nargs=-1, type=Path)
@click.option("--out", type=Path, default="site", show_default=True, help="The folder to write.")
def build(directories: tuple[Path, ...], out: Path) -> None:
    """By default it takes the campaign that you are in, or every one under campaigns/."""
    wanted = {path.resolve(): path for path in directories or campaigns_here()}
    with reporting() as problems:
        campaigns = []
        for directory in wanted.values():
            found = Problems()
            try:
                with suspecting_the_record(folder := find_campaign(directory)):
                    campaigns.append(Campaign(folder, found))
            except FilesError as error:
                found = error.problems
            prefix = f"{directory.as_posix()}/" if len(wanted) > 1 else ""
            problems.extend(problem._replace(path=prefix + problem.path) for problem in found)
        problems.stop_if_any_error()
        with suspecting_the_record(*(campaign.folder for campaign in campaigns)):
            files = render_site(campaigns)
        write_site(files, out)
        pages = sum(path.endswith(".html") for path in files)
        say(f"Wrote {counted(pages, 'page')}. Open {out / 'index.html'} in a browser.")
