from pathlib import Path
from typing import Any

import click

from camp.cli.annotations import annotate_all
from camp.cli.common import directory_argument, json_option, report
from camp.cli.printing import next_step, say, say_json, say_preview, say_waiting
from camp.files.finding import campaigns_here
from camp.files.ids import slug
from camp.files.problems import CallError, FilesError, Problems
from camp.session import checking


@click.command()
@directory_argument
@click.option("--as", "player", metavar="PLAYER", type=slug, help="Only this player's files.")
@json_option
@click.option(
    "--annotate",
    is_flag=True,
    help="Print the problems as a pull request's annotations. With no DIR, check every campaign.",
)
def check(directory: Path | None, player: str | None, as_json: bool, annotate: bool) -> None:
    """Check the drafts and sent files, and show what they would do. It writes nothing."""
    if annotate and (as_json or player):
        raise CallError("--annotate goes with neither --json nor --as")
    if annotate:
        annotate_all([directory] if directory else campaigns_here())
    elif as_json:
        _check_as_json(directory, player)
    else:
        _check_in_words(directory, player)


def _check_in_words(directory: Path | None, player: str | None) -> None:
    checked = checking.check(directory, player)
    for file in checked.files:
        if file.is_unread:
            say(f"{file.path} is sealed, and only the referee can read it.")
        elif file.is_fine:
            say_preview(f"{file.path} is fine.", file)
    for path in checked.held:
        say(f"Held for later, and not checked yet: {path}")
    if not Problems(checked.problems).errors:
        say_waiting(checked.waiting)
        say(next_step(checked.waiting.next, directory))
    report(checked.problems)


def _check_as_json(directory: Path | None, player: str | None) -> None:
    result: dict[str, Any] = {"files": [], "held": [], "waiting": []}
    try:
        checked = checking.check(directory, player)
    except FilesError as error:
        problems = error.problems
    else:
        problems, result["held"] = Problems(checked.problems), checked.held
        for file in checked.files:
            preview = [line.text for line in file.preview]
            result["files"].append({"path": file.path, "ok": file.is_fine, "preview": preview})
        for owed in checked.waiting.files:
            result["waiting"] += [{"player": each, "path": owed.path} for each in owed.players]
    listed = [
        {
            "path": p.path,
            **p.mark._asdict(),
            "severity": p.severity,
            "message": p.message,
            "rule": p.rule,
        }
        for p in problems
    ]
    say_json({"ok": not problems.errors, "problems": listed, **result})
    problems.stop_if_any_error()
