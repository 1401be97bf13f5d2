from pathlib import Path

import click

from camp.cli.common import directory_argument, report
from camp.cli.printing import next_step, say, say_standings, say_waiting
from camp.session import overview

_IN = {
    "fine": "In: {}",
    "sealed": "In: {} (sealed, so it is not checked here)",
    "faulty": "In, but needs mending: {}",
}


@click.command()
@directory_argument
def status(directory: Path | None) -> None:
    """Show the standings, who owes what, and what to type next."""
    now = overview.status(directory)
    say_standings(now.standings)
    say()
    for path, condition in now.files.items():
        say(_IN[condition].format(path))
    for path in now.held:
        say(f"Held for later: {path}")
    for change in now.changes:
        say(f"From the next window, in {change}")
    say_waiting(now.waiting)
    for player in now.lapsed:
        say(f"A bot plays for {player}, until they send a file again.")
    if now.waiting.files and not now.has_deadlines:
        say("There is no deadline. 'camp resolve --close' leaves what is missing to the rules.")
    has_errors = any(problem.severity == "error" for problem in now.problems)
    say("Next: mend the problems below." if has_errors else next_step(now.waiting.next, directory))
    report(now.problems)
