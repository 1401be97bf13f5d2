import re
from pathlib import Path

import click

from camp.cli.common import say, typed
from camp.engine.campaign import Setup, read_setup
from camp.files.config import FORMAT
from camp.files.folder import CONFIG, is_campaign
from camp.files.forms import open_source
from camp.files.ids import slug
from camp.files.problems import CallError, FilesError, Problems
from camp.files.source import Source
from camp.files.writing import write_atomically
from camp.publish.rendering import render_text, yaml_text


@click.command()
@click.argument("directory", metavar="DIR", type=Path)
@click.argument("more_players", metavar="", nargs=-1)
@click.option("--game", required=True, help="The game's id.")
@click.option(
    "--player", "players", metavar="ID...", multiple=True, required=True, help="The players' ids."
)
@click.option("--title", help="The campaign's title. By default, the folder's name.")
@click.option(
    "--secrecy", type=click.Choice(["open", "sealed"]), default="open", help="Only open works yet."
)
@click.option(
    "--rule", "rules", metavar="KEY=VALUE", multiple=True, help="A house rule. Can be repeated."
)
def new(
    directory: Path,
    more_players: tuple[str, ...],
    game: str,
    players: tuple[str, ...],
    title: str | None,
    secrecy: str,
    rules: tuple[str, ...],
) -> None:
    """It writes DIR/campaign.yaml, which you can edit afterwards."""
    if is_campaign(directory):
        raise CallError(f"{directory} is already a campaign; choose another folder")
    if directory.exists() and not directory.is_dir():
        raise CallError(f"{directory} is a file; name a folder")
    ids = [
        slug(id_) for given in (*players, *more_players) for id_ in given.split(",") if id_.strip()
    ]
    name = " ".join(re.split(r"[-_\s]+", directory.resolve().name))
    text = campaign_text(game, ids, rules, title or name[:1].upper() + name[1:], secrecy)
    setup = checked(text)
    write_atomically(directory / CONFIG, text.encode())
    say(f"Started a {setup.game.title} campaign for {', '.join(ids)} in {directory / CONFIG}")
    say(f"Next: {typed(directory, 'draft', '--as', ids[0])}")


def campaign_text(
    game: str, players: list[str], rules: tuple[str, ...], title: str, secrecy: str = "open"
) -> str:
    for rule in rules:
        if not rule.partition("=")[2].strip():
            raise CallError(f"write --rule as KEY=VALUE, such as --rule weeks=4, not '{rule}'")
    return render_text(
        "new/campaign.yaml.j2",
        format=FORMAT,
        title=title,
        game=_scalar(game),
        secrecy=secrecy,
        players=[_scalar(player) for player in players],
        rules=[
            (_scalar(key), _scalar(value.strip("[] ")))
            for key, value in (r.split("=", 1) for r in rules)
        ],
    )


def checked(text: str) -> Setup:
    """Read a campaign.yaml that was made from options, so that a fault in it is a wrong call."""
    problems = Problems()
    try:
        return read_setup(open_source(Source(CONFIG, text), problems), None, problems)
    except FilesError as error:
        faults = [
            fault.message + f" [{fault.rule}]" * bool(fault.rule) for fault in error.problems.errors
        ]
        raise CallError(". Also, ".join(faults)) from None


def _scalar(text: str) -> str:
    return text if re.fullmatch(r"\w[\w.-]*", text) else yaml_text(text)
