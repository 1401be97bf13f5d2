import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import click

from camp.cli.pin import PIN, Pin, given_pin, own_pin
from camp.cli.printing import next_step, say, typed
from camp.cli.repository import WORKFLOWS, Repository
from camp.engine.campaign import Campaign, Setup, read_setup
from camp.files.config import FORMAT
from camp.files.finding import CONFIG, is_campaign
from camp.files.folder import Folder
from camp.files.forms import open_source
from camp.files.ids import slug
from camp.files.problems import CallError, FilesError, Problems, printable, quoted, suggest
from camp.files.rendering import render_text, yaml_text
from camp.files.source import Source
from camp.files.words import listed
from camp.files.writing import write_atomically
from camp.session.waiting import waiting

game_option = click.option("--game", required=True, help="The game's id.")
title_option = click.option("--title", help="The campaign's title. By default, the folder's name.")
rule_option = click.option(
    "--rule", "rules", metavar="KEY=VALUE", multiple=True, help="A house rule. Can be repeated."
)


class _TakesLists(click.Command):
    """A command for which, after DIR, `--player a b` means `--player a --player b`."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        words: list[str] = []
        has_directory = False
        for word in args:
            is_loose = not word.startswith("-") and not (
                words and words[-1].startswith("--") and "=" not in words[-1]
            )
            if (
                is_loose
                and has_directory
                and len(words) > 1
                and words[-2] in ("--player", "--bot", "--side", "--host")
            ):
                words.append(words[-2])
            has_directory |= is_loose
            words.append(word)
        return super().parse_args(ctx, words)


@click.command(cls=_TakesLists)
@click.argument("directory", metavar="DIR", type=Path)
@game_option
@click.option(
    "--player",
    "players",
    metavar="ID[=LOGIN]...",
    multiple=True,
    required=True,
    help="The players' ids, each with its login on the forge if you know it.",
)
@click.option(
    "--bot", "bots", metavar="ID[=STYLE]", multiple=True, help="A seat for a bot. Can be repeated."
)
@click.option(
    "--side", "sides", metavar="ID=SIDE", multiple=True, help="A seat's side. Can be repeated."
)
@title_option
@click.option(
    "--secrecy",
    type=click.Choice(["open", "sealed"]),
    help="Sealed orders are unreadable until all are in. By default, sealed only with --forge.",
)
@rule_option
@click.option(
    "--forge",
    type=click.Choice(list(WORKFLOWS)),
    help="Add the workflows for play by pull request. For Forgejo, say gitea.",
)
@click.option(
    "--source",
    metavar="URL",
    help="Where the workflows install camp from. By default, where this copy came from.",
)
@click.option("--host", "hosts", metavar="LOGIN", multiple=True, help="A host. Can be repeated.")
def new(
    directory: Path,
    game: str,
    players: tuple[str, ...],
    bots: tuple[str, ...],
    sides: tuple[str, ...],
    title: str | None,
    secrecy: str | None,
    rules: tuple[str, ...],
    forge: str | None,
    source: str | None,
    hosts: tuple[str, ...],
) -> None:
    """Start a campaign, by writing DIR/campaign.yaml. You can edit that afterwards."""
    if source is not None and not forge:
        raise CallError("--source is for the workflows, so it needs --forge")
    ids, logins = _players(players)
    seats = {slug(id_): style or "true" for id_, _, style in (bot.partition("=") for bot in bots)}
    ids += [id_ for id_ in seats if id_ not in ids]
    text = campaign_text(
        game,
        ids,
        rules,
        title or _title(directory),
        secrecy=secrecy or ("sealed" if forge else "open"),
        bots=seats,
        logins=logins,
        sides=_sides(sides, ids),
        hosts=hosts,
        on_forge=bool(forge),
    )
    _check_is_free(directory)
    setup = checked(text)
    if forge:
        pin = own_pin() if source is None else given_pin(source)
        repository = Repository(directory, forge, pin, setup.config.title)
        _add_forge_files(repository, pin, is_given=source is not None)
    write_atomically(directory / CONFIG, text.encode())
    who = ", ".join(f"{id_} (a bot)" if id_ in setup.bots else id_ for id_ in ids)
    say(f"Started a {setup.game.title} campaign for {who} in {directory / CONFIG}")
    if forge:
        _say_hosts_steps(setup, directory, repository)
    else:
        _say_first_step(setup, directory)


def _players(given: Sequence[str]) -> tuple[list[str], dict[str, str]]:
    ids, logins = [], {}
    for word in filter(str.strip, ",".join(given).split(",")):
        id_, equals, login = word.partition("=")
        ids.append(slug(id_))
        if equals and not login.strip():
            raise CallError(f"write a login after {quoted(word)}, or leave out the =")
        if equals:
            logins[slug(id_)] = login.strip()
    return ids, logins


def _sides(given: Sequence[str], ids: Sequence[str]) -> dict[str, str]:
    sides = {slug(id_): side.strip() for id_, _, side in (word.partition("=") for word in given)}
    for id_, side in sides.items():
        if not side:
            raise CallError(f"write --side as ID=SIDE, such as --side {ids[0]}=north")
        if id_ not in ids:
            raise CallError(f"there is no player {quoted(id_)}{suggest(id_, ids)}")
    return sides


def _add_forge_files(repository: Repository, pin: Pin, *, is_given: bool) -> None:
    was_pinned = (repository.root / PIN).exists()
    done = repository.write()
    say(f"In {repository.root}:")
    for line in done:
        say(f"  - {line}")
    warning = pin.warning
    if was_pinned:
        warning = f"--source was not used. To change the source, edit {PIN}." if is_given else None
    elif not warning:
        say(f"The workflows install camp from {pin.requirement}")
    if warning:
        click.echo(printable(f"camp: warning: {warning}"), err=True)


def _say_hosts_steps(setup: Setup, directory: Path, repository: Repository) -> None:
    seats = setup.config.players.items()
    lacking = [id_ for id_, seat in seats if not seat.login and id_ not in setup.bots]
    blanks = [f"a login for {listed(lacking)}"] if lacking else []
    blanks += [] if setup.config.hosts else ["your own login under hosts"]
    if blanks:
        say(f"Before you push, fill in {directory / CONFIG}: {', and '.join(blanks)}.")
    say(f"Next: follow 'For the host' in {repository.root / repository.guide}")


def _say_first_step(setup: Setup, directory: Path) -> None:
    if setup.config.secrecy == "sealed":
        resolve = typed(directory, "resolve")
        say(f"Next: camp keygen, and keep what it prints. Then, with CAMP_KEY set to it: {resolve}")
    else:
        say(next_step(waiting(Campaign(Folder(directory), Problems())).next, directory))


def start(
    directory: Path,
    game: str,
    players: Sequence[str],
    rules: Sequence[str],
    title: str | None,
    **more: Any,
) -> Setup:
    _check_is_free(directory)
    text = campaign_text(game, players, rules, title or _title(directory), **more)
    setup = checked(text)
    write_atomically(directory / CONFIG, text.encode())
    return setup


def _check_is_free(directory: Path) -> None:
    if is_campaign(directory):
        raise CallError(f"{directory} is already a campaign; choose another folder")
    if directory.exists() and not directory.is_dir():
        raise CallError(f"{directory} is a file; name a folder")


def _title(directory: Path) -> str:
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
