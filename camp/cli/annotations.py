"""Problems as workflow commands, which GitHub shows beside a pull request's lines."""

from collections.abc import Iterable
from pathlib import Path

import click

from camp.cli.printing import say
from camp.files.finding import CONFIG, campaign_at, repository_of
from camp.files.problems import CampError, FilesError, Problem, Problems, printable
from camp.files.words import counted
from camp.session import checking

_IN_MESSAGES = {"%": "%25", "\r": "%0D", "\n": "%0A"}
_IN_PROPERTIES = _IN_MESSAGES | {":": "%3A", ",": "%2C"}


def annotate_all(directories: list[Path]) -> None:
    """Check these campaigns, and print their problems by their paths in the repository."""
    problems = Problems()
    for directory in directories:
        here, folder = Path.cwd().resolve(), campaign_at(directory).resolve()
        top = repository_of(folder) or (here if folder.is_relative_to(here) else folder)
        inside = folder.relative_to(top)
        problems.extend(
            p._replace(path=(inside / p.path).as_posix()) for p in _problems_of(directory)
        )
    for line in annotations(problems):
        say(line)
    errors = len(problems.errors)
    say(f"Checked {counted(len(directories), 'campaign')}, and found {counted(errors, 'error')}.")
    if errors:
        click.get_current_context().exit(1)


def _problems_of(directory: Path) -> Iterable[Problem]:
    """A campaign's problems, even if it cannot be opened, which must not hide the next one's."""
    try:
        return checking.check(directory).problems
    except FilesError as error:
        return error.problems
    except (CampError, OSError) as error:
        return FilesError.at(CONFIG, str(error)).problems


def annotations(problems: Iterable[Problem]) -> list[str]:
    """A line for each problem. Errors come first, as a step shows only ten of a kind."""
    ordered = sorted(problems, key=lambda problem: problem.severity != "error")
    return [_command(problem) for problem in ordered]


def _command(problem: Problem) -> str:
    file = problem.path.translate(str.maketrans(_IN_PROPERTIES))
    place = f"file={file},line={problem.mark.line},col={problem.mark.column}"
    # The log hides a command's properties, so the message names the place too.
    message = str(problem).translate(str.maketrans(_IN_MESSAGES))
    return printable(f"::{problem.severity} {place}::{message}")
