from pathlib import Path

import click
import msgspec

from camp.cli.common import directory_argument, json_option, opened, say, say_json, say_told
from camp.publish.chronicle import chronicle


@click.command()
@directory_argument
@json_option
def log(directory: Path | None, as_json: bool) -> None:
    with opened(directory) as campaign:
        if as_json:
            say_json(msgspec.to_builtins(list(campaign.events())))
            return
        for report in chronicle(campaign):
            say(report.title)
            say_told(report.told, minor=True)
            say()
