"""Starting a campaign."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from camp.engine.campaign import Setup, read_setup
from camp.files.config import FORMAT
from camp.files.finding import CONFIG, is_campaign
from camp.files.forms import open_source
from camp.files.problems import CallError, FilesError, Problems
from camp.files.rendering import render_text, yaml_text
from camp.files.source import Source
from camp.files.writing import write_atomically


def start(
    directory: Path,
    game: str,
    players: Sequence[str],
    rules: Sequence[str],
    title: str | None,
    **more: Any,
) -> Setup:
    """Write a new campaign's campaign.yaml. `more` is as for `campaign_text`."""
    check_is_free(directory)
    text = campaign_text(game, players, rules, title or title_of(directory), **more)
    setup = checked(text)
    write_campaign(directory, text, setup)
    return setup


def write_campaign(directory: Path, text: str, setup: Setup) -> list[Path]:
    """Write campaign.yaml, and return the game's starting files. One that is there is kept."""
    files = {directory / path: t for path, t in setup.game.starting_files(setup.settings).items()}
    for file, content in files.items():
        if not file.exists():
            write_atomically(file, content.encode())
    write_atomically(directory / CONFIG, text.encode())
    return list(files)


def check_is_free(directory: Path) -> None:
    if is_campaign(directory):
        raise CallError(f"{directory} is already a campaign; choose another folder")
    if directory.exists() and not directory.is_dir():
        raise CallError(f"{directory} is a file; name a folder")


def title_of(directory: Path) -> str:
    name = " ".join(re.split(r"[-_\s]+", directory.resolve().name))
    return name[:1].upper() + name[1:]


def campaign_text(
    game: str,
    players: Sequence[str],
    rules: Sequence[str],
    title: str,
    *,
    secrecy: str = "open",
    about: str = "",
    bots: Mapping[str, str] | None = None,
    logins: Mapping[str, str] | None = None,
    sides: Mapping[str, str] | None = None,
    hosts: Sequence[str] = (),
    on_forge: bool = False,
) -> str:
    for rule in rules:
        if not rule.partition("=")[2].strip():
            raise CallError(f"write --rule as KEY=VALUE, such as --rule weeks=4, not '{rule}'")
    keys = (("login", logins), ("side", sides), ("bot", bots))
    pairs = (rule.split("=", 1) for rule in rules)
    return render_text(
        "new/campaign.yaml.j2",
        format=FORMAT,
        title=title,
        about=about,
        game=_scalar(game),
        secrecy=secrecy,
        players=[
            (_scalar(player), {key: _scalar(of[player]) for key, of in keys if of and player in of})
            for player in players
        ],
        hosts=[_scalar(host) for host in hosts],
        on_forge=on_forge,
        rules=[(_scalar(key), _scalar(value.strip("[] "))) for key, value in pairs],
    )


def checked(text: str) -> Setup:
    """Read a campaign.yaml that was made from options, so that a fault in it is a wrong call."""
    problems = Problems()
    try:
        return read_setup(open_source(Source(CONFIG, text), problems), None, problems)
    except FilesError as error:
        faults = [fault.with_rule for fault in error.problems.errors]
        raise CallError(". Also, ".join(faults)) from None


def _scalar(text: str) -> str:
    return text if re.fullmatch(r"\w[\w.-]*", text) else yaml_text(text)
