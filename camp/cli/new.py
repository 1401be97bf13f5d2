import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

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

game_option = click.option("--game", required=True, help="The game's id.")
title_option = click.option("--title", help="The campaign's title. By default, the folder's name.")
rule_option = click.option(
    "--rule", "rules", metavar="KEY=VALUE", multiple=True, help="A house rule. Can be repeated."
)


@click.command()
@click.argument("directory", metavar="DIR", type=Path)
@click.argument("more_players", metavar="", nargs=-1)
@game_option
@click.option(
    "--player", "players", metavar="ID...", multiple=True, required=True, help="The players' ids."
)
@click.option(
    "--bot", "bots", metavar="ID[=STYLE]", multiple=True, help="A seat for a bot. Can be repeated."
)
@title_option
@click.option(
    "--secrecy", type=click.Choice(["open", "sealed"]), default="open", help="Only open works yet."
)
@rule_option
def new(
    directory: Path,
    more_players: tuple[str, ...],
    game: str,
    players: tuple[str, ...],
    bots: tuple[str, ...],
    title: str | None,
    secrecy: str,
    rules: tuple[str, ...],
) -> None:
    """It writes DIR/campaign.yaml, which you can edit afterwards."""
    ids = [
        slug(id_) for given in (*players, *more_players) for id_ in given.split(",") if id_.strip()
    ]
    seats = {slug(id_): style or "true" for id_, _, style in (bot.partition("=") for bot in bots)}
    ids += [id_ for id_ in seats if id_ not in ids]
    setup = start(directory, game, ids, rules, title, secrecy=secrecy, bots=seats)
    say(f"Started a {setup.game.title} campaign for {', '.join(ids)} in {directory / CONFIG}")
    people = [id_ for id_ in ids if id_ not in setup.bots]
    first = ("draft", "--as", people[0]) if people else ("resolve",)
    say(f"Next: {typed(directory, *first)}")


def start(
    directory: Path,
    game: str,
    players: Sequence[str],
    rules: Sequence[str],
    title: str | None,
    **more: Any,
) -> Setup:
    if is_campaign(directory):
        raise CallError(f"{directory} is already a campaign; choose another folder")
    if directory.exists() and not directory.is_dir():
        raise CallError(f"{directory} is a file; name a folder")
    name = " ".join(re.split(r"[-_\s]+", directory.resolve().name))
    text = campaign_text(game, players, rules, title or name[:1].upper() + name[1:], **more)
    setup = checked(text)
    write_atomically(directory / CONFIG, text.encode())
    return setup


def campaign_text(
    game: str,
    players: Sequence[str],
    rules: Sequence[str],
    title: str,
    *,
    secrecy: str = "open",
    about: str = "",
    bots: Mapping[str, str] | None = None,
) -> str:
    for rule in rules:
        if not rule.partition("=")[2].strip():
            raise CallError(f"write --rule as KEY=VALUE, such as --rule weeks=4, not '{rule}'")
    pairs = (rule.split("=", 1) for rule in rules)
    return render_text(
        "new/campaign.yaml.j2",
        format=FORMAT,
        title=title,
        about=about,
        game=_scalar(game),
        secrecy=secrecy,
        players=[_scalar(player) for player in players],
        bots={_scalar(player): _scalar(style) for player, style in (bots or {}).items()},
        rules=[(_scalar(key), _scalar(value.strip("[] "))) for key, value in pairs],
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
