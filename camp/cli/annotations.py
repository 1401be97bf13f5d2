"""Problems as workflow commands, which GitHub shows beside a pull request's lines."""

from collections.abc import Iterable

from camp.files.problems import Problem, printable

_IN_MESSAGES = {"%": "%25", "\r": "%0D", "\n": "%0A"}
_IN_PROPERTIES = _IN_MESSAGES | {":": "%3A", ",": "%2C"}


def annotations(problems: Iterable[Problem]) -> list[str]:
    """A step shows only ten of a kind and leaves the rest in its log, so errors come first."""
    ordered = sorted(problems, key=lambda problem: problem.severity != "error")
    return [_command(problem) for problem in ordered]


def _command(problem: Problem) -> str:
    file = problem.path.translate(str.maketrans(_IN_PROPERTIES))
    place = f"file={file},line={problem.mark.line},col={problem.mark.column}"
    # The log hides a command's properties, so the message names the place too.
    message = str(problem).translate(str.maketrans(_IN_MESSAGES))
    return printable(f"::{problem.severity} {place}::{message}")
