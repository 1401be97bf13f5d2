from collections.abc import Mapping, Sequence
from pathlib import Path

import click

from camp.files.finding import campaigns_here
from camp.files.problems import printable
from camp.files.words import counted
from camp.publish.compiling import compiling_for

directories_argument = click.argument("directories", metavar="[DIR]...", nargs=-1, type=Path)


@click.command()
@directories_argument
@click.option("--out", type=Path, default="site", show_default=True, help="The folder to write.")
def build(directories: tuple[Path, ...], out: Path) -> None:
    """By default it takes the campaign that you are in, or every one under campaigns/."""
    folders = wanted(directories)
    with compiling_for(folders):
        # These are slow to import, so the compiling begins first.
        from camp.cli.publishing import rendered
        from camp.publish.output import write_site

        files = rendered(folders)
    write_site(files, out)
    click.echo(printable(f"Wrote {pages_in(files)}. Open {out / 'index.html'} in a browser."))


def wanted(directories: Sequence[Path]) -> list[Path]:
    return list({path.resolve(): path for path in directories or campaigns_here()}.values())


def pages_in(files: Mapping[str, bytes]) -> str:
    """How many pages there are to read. A closed desk's only leads to another."""
    pages = (content for path, content in files.items() if path.endswith(".html"))
    return counted(sum(b'http-equiv="refresh"' not in page for page in pages), "page")
