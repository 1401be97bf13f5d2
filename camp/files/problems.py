"""What is wrong with a file, and where."""

import difflib
import re
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

# Control characters and direction overrides would let a player's text redraw a terminal.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_MOST_CHOICES_LISTED = 12
MOST_PROBLEMS = 2000


class Mark(NamedTuple):
    """A position in a file, counted from 1."""

    line: int = 1
    column: int = 1


TOP = Mark()


class Problem(NamedTuple):
    path: str
    mark: Mark
    severity: Literal["error", "warning"]
    message: str
    rule: str | None = None

    @property
    def with_rule(self) -> str:
        return f"{self.message} [{self.rule}]" if self.rule else self.message

    def __str__(self) -> str:
        # A CI log takes a line that starts with :: for a command.
        path = f"./{self.path}" if printable(self.path).lstrip()[:1] == ":" else self.path
        where = f"{path}:{self.mark.line}:{self.mark.column}"
        return printable(f"{where}: {self.severity}: {self.with_rule}")


class Problems:
    """The problems of one run, each kept once and listed by file and line."""

    def __init__(self, found: Iterable[Problem] = ()) -> None:
        self._found = dict.fromkeys(found)

    def error(self, path: str, message: str, mark: Mark = TOP, rule: str | None = None) -> None:
        self._found[Problem(path, mark, "error", message, rule)] = None

    def warn(self, path: str, message: str, mark: Mark = TOP, rule: str | None = None) -> None:
        self._found[Problem(path, mark, "warning", message, rule)] = None

    def extend(self, more: Iterable[Problem]) -> None:
        self._found.update(dict.fromkeys(more))

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self if problem.severity == "error"]

    @property
    def in_words(self) -> str:
        """The errors without their places, for what was typed in no file."""
        return "; ".join(problem.with_rule for problem in self.errors)

    @property
    def is_flooded(self) -> bool:
        """Whether there are so many that nobody reads on, so that hints are not worth finding."""
        return len(self._found) > 200

    def stop_if_any_error(self) -> None:
        if self.errors:
            raise FilesError(self)

    def __iter__(self) -> Iterator[Problem]:
        return iter(sorted(self._found, key=lambda problem: (problem.path, problem.mark)))


class TooManyProblemsError(Exception):
    """A `CappedProblems` is full. Whoever made that must catch this."""


class CappedProblems(Problems):
    """One file's problems, which stop its check once nobody could read them all."""

    def error(self, path: str, message: str, mark: Mark = TOP, rule: str | None = None) -> None:
        super().error(path, message, mark, rule)
        if len(self._found) >= MOST_PROBLEMS:
            super().error(
                path, f"this file has {MOST_PROBLEMS:,} problems, so the rest is not checked"
            )
            raise TooManyProblemsError


class CampError(Exception):
    """Something that the user can mend. It is shown with no traceback."""


class CallError(CampError):
    """The command was called wrongly."""


class FilesError(CampError):
    """Files have problems, and the work cannot go on."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = Problems(problems)
        super().__init__("\n".join(map(str, self.problems)))

    @classmethod
    def at(cls, path: str, message: str, mark: Mark = TOP, rule: str | None = None) -> "FilesError":
        return cls([Problem(path, mark, "error", message, rule)])


def printable(line: str) -> str:
    """Return `line` as one line that a terminal or a CI log shows and does not obey."""
    return (line if line.isprintable() else _UNPRINTABLE.sub(" ", line)).replace("##[", "## [")


def quoted(text: str) -> str:
    """Quote what a player typed, cut short enough for a message."""
    return f"'{text if len(text) <= 60 else text[:57] + '...'}'"


def nearest(word: str, choices: Iterable[str], cutoff: float = 0.6) -> str | None:
    matches = difflib.get_close_matches(word[:200], list(choices), n=1, cutoff=cutoff)
    return matches[0] if matches else None


def suggest(word: str, choices: Iterable[str]) -> str:
    """Return the end of a message about an unknown word: the nearest match, or the choices."""
    known = list(choices)
    if match := nearest(word, known):
        return f"; did you mean '{match}'?"
    if not known:
        return "; there are none to choose from"
    more = ", ..." if len(known) > _MOST_CHOICES_LISTED else ""
    return f"; choose from {', '.join(known[:_MOST_CHOICES_LISTED])}{more}"
