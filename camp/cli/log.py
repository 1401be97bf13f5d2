from pathlib import Path

import click

from camp.cli.common import directory_argument, json_option, reading
from camp.cli.printing import say, say_json, say_lines
from camp.publish.exports import log_json
from camp.publish.turn_reports import turn_reports


@click.command()
@directory_argument
@json_option
def log(directory: Path | None, as_json: bool) -> None:
    """Show every event so far."""
    with reading(directory) as campaign:
        if as_json:
            say_json(log_json(campaign))
            return
        for report in turn_reports(campaign):
            say(report.title)
            say_lines((told.line for told in report.told), minor=True)
            say()
