"""What the commands share: their arguments, and opening a campaign with its problems reported."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from camp.engine.campaign import Campaign
from camp.engine.key import Key
from camp.files.finding import canonical
from camp.files.ids import slug
from camp.files.problems import CallError, FilesError, Problem, Problems
from camp.session import opening

directory_argument = click.argument("directory", metavar="[DIR]", required=False, type=Path)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for programs.")
player_option = click.option(
    "--as", "player", metavar="PLAYER", required=True, type=slug, help="The player's id."
)


def directory_and_file(paths: tuple[Path, ...]) -> tuple[Path | None, Path | None]:
    """Tell `[DIR] [FILE]` apart."""
    if len(paths) > 2:
        raise CallError("this takes a campaign's folder and one file, at most")
    first_is_file = len(paths) == 1 and (
        paths[0].is_file() or canonical(paths[0].name).endswith(".yaml")
    )
    directory = paths[0] if paths and not first_is_file else None
    file = paths[-1] if first_is_file or len(paths) == 2 else None
    if file and not file.exists():
        raise CallError(f"there is no file {file}")
    return directory, file


def report(found: Iterable[Problem]) -> None:
    """List a run's problems, and fail if any is an error."""
    problems = Problems(found)
    problems.stop_if_any_error()
    for warning in problems:
        click.echo(str(warning), err=True)


@contextmanager
def reporting() -> Iterator[Problems]:
    """Gather problems, and report them at the end."""
    problems = Problems()
    try:
        yield problems
    except FilesError as error:
        problems.extend(error.problems)
    report(problems)


@contextmanager
def reading(directory: Path | None) -> Iterator[Campaign]:
    with opening.reading(directory) as campaign:
        yield campaign
    report(campaign.problems)


@contextmanager
def writing(directory: Path | None, key: Key | None = None) -> Iterator[Campaign]:
    with opening.writing(directory, key) as campaign:
        yield campaign
    report(campaign.problems)
