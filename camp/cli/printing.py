"""The session's answers, in words for a terminal."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from camp.engine.drafts import NoDraftError
from camp.engine.game import Line, Throw
from camp.files.finding import campaign_at
from camp.files.problems import CallError, printable
from camp.session.waiting import Step, Waiting

if TYPE_CHECKING:
    from camp.session.checking import CheckedFile
    from camp.session.overview import Standings
    from camp.session.resolving import Played

_PAUSED = "The campaign is paused, so there is no deadline."
_CLOCKS = {
    "running": "The deadline is {}.",
    "overdue": "The deadline was {}.",
    "stopped": "The clock stopped while the campaign was broken. 'camp resolve' starts it afresh.",
    "pausing": f"{_PAUSED} Run 'camp resolve' once, to stop the clock.",
    "paused": _PAUSED,
}


def say(line: str = "") -> None:
    click.echo(printable(line))


def say_json(value: Any) -> None:
    click.echo(json.dumps(value, indent=2))


def shown(directory: Path | None, name: str) -> str:
    """A campaign's file as the user would type it from here."""
    return str(campaign_at(directory) / name)


def typed(directory: Path | None, verb: str, *rest: str) -> str:
    """A command for the user to type, naming the campaign only if they did."""
    words = rest if directory is None else (str(directory), *rest)
    quoted = (word if re.fullmatch(r"[\w./\\:-]+", word) else f'"{word}"' for word in words)
    return " ".join(["camp", verb, *quoted])


@contextmanager
def advising_a_draft(directory: Path | None, player: str) -> Iterator[None]:
    try:
        yield
    except NoDraftError as error:
        start = typed(directory, "draft", "--as", player)
        raise CallError(f"{error}; start with '{start}'") from None


def say_lines(lines: Iterable[Line], *, headings: bool = True, minor: bool = False) -> None:
    """Print events by heading. No line starts with a player's text, which a CI log could obey."""
    sections: dict[str, list[Line]] = {}
    for line in lines:
        if minor or not line.minor:
            sections.setdefault(line.heading, []).append(line)
    for heading, section in sections.items():
        if headings:
            say(f"  # {heading}")
        for line in section:
            say(f"  - {line.text}")
            for detail in (*map(_in_words, () if line.folded else line.throws), *line.details):
                say(f"      - {detail}")


def _in_words(throw: Throw) -> str:
    rolled = f"Rolled {throw.total}" if throw.faces else f"Rolled {throw.total} at the table"
    if len(throw.faces) > 1:
        rolled += f" ({' + '.join(map(str, throw.faces))})"
    words = ", ".join([rolled, *(f"{name} {value:+}" for name, value in throw.modifiers)])
    return f"{words}; needed {throw.needed}." if throw.needed else f"{words}."


def say_played(played: Iterable["Played"]) -> None:
    for entry in played:
        say_lines(entry.lines, headings=False)


def say_preview(sentence: str, file: "CheckedFile") -> None:
    say(f"{sentence} It will be reported as:" if file.preview else sentence)
    say_lines(file.preview, headings=False, minor=True)


def say_standings(standings: "Standings") -> None:
    say(f"{standings.game}: {standings.campaign}")
    say(f"{standings.turn_title} ({standings.turn})")
    say()
    table = [["#", "Player", standings.score_name, *standings.rows[0].facts, "Name"]]
    for row in standings.rows:
        name = f"{row.name} ({row.note})" if row.note else row.name
        table.append([str(row.rank), row.player, str(row.score), *row.facts.values(), name])
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    for cells in table:
        say("  " + "  ".join(map(str.ljust, cells, widths)).rstrip())
    if standings.verdict:
        say()
        say(f"The end: {standings.verdict}")


def say_waiting(waiting: Waiting) -> None:
    if waiting.files:
        say("Waiting for:")
    for file in waiting.files:
        say(f"  - {' or '.join(file.players)}: {file.what} ({file.path})")
        if file.returned:
            say(f"      It was returned, and must be sent again: {'; '.join(file.returned)}.")
        elif file.send_again:
            say("      It was sealed before an amendment, and should be sent again.")
    for file in waiting.may_still_come:
        say(f"{file.players[0]} can still send their {file.what}, but nobody waits for it.")
    if waiting.clock in _CLOCKS:
        say(_CLOCKS[waiting.clock].format(waiting.deadline))


def next_step(step: Step, directory: Path | None) -> str:
    draft, resolve = typed(directory, "draft", "--as", step.player), typed(directory, "resolve")
    match step.action:
        case "build":
            return f"The campaign is over. To publish it: {typed(directory, 'build')}"
        case "referee":
            return f"Next: the referee runs, or whoever has CAMP_KEY types {resolve}"
        case "move":
            words = step.command.split()
            move = typed(directory, " ".join(words[:2]), *words[2:]) if words else draft
            return f"Next, for a move: {move}. To end the turn: {resolve} --close"
        case "send":
            send = typed(directory, "send", "--as", step.player)
            return f"Next: edit {shown(directory, step.file)}, then {send}"
    return f"Next: {draft if step.action == 'draft' else resolve}"
