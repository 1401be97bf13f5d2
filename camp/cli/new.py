from collections.abc import Sequence
from pathlib import Path

import click

from camp.cli.pin import PIN, Pin, given_pin, own_pin
from camp.cli.printing import next_step, say, typed
from camp.cli.repository import WORKFLOWS, Repository
from camp.engine.campaign import Campaign, Setup
from camp.files.finding import CONFIG
from camp.files.folder import Folder
from camp.files.ids import slug
from camp.files.problems import CallError, Problems, printable, quoted, suggest
from camp.files.words import listed
from camp.session.starting import campaign_text, check_is_free, checked, title_of, write_campaign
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
    help="A public address to install camp from. By default, the repository gets a copy.",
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
        title or title_of(directory),
        secrecy=secrecy or ("sealed" if forge else "open"),
        bots=seats,
        logins=logins,
        sides=_sides(sides, ids),
        hosts=hosts,
        on_forge=bool(forge),
    )
    check_is_free(directory)
    setup = checked(text)
    if forge:
        pin = own_pin() if source is None else given_pin(source)
        repository = Repository(directory, forge, pin, setup.config.title)
        _add_forge_files(repository, pin, is_given=source is not None)
    files = write_campaign(directory, text, setup)
    who = ", ".join(f"{id_} (a bot)" if id_ in setup.bots else id_ for id_ in ids)
    say(f"Started a {setup.game.title} campaign for {who} in {directory / CONFIG}")
    for file in files:
        say(f"To make it your own, edit {file}")
    for warning in setup.at.problems:
        click.echo(printable(f"camp: warning: {warning.with_rule}"), err=True)
    _say_suggested_rules(setup, rules)
    if forge:
        _say_hosts_steps(setup, directory, forge)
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
        warning = (
            "--source was not used. To change the source, run 'camp upgrade'." if is_given else None
        )
    elif not warning:
        say(f"The workflows install camp from {pin.requirement}")
    if warning:
        click.echo(printable(f"camp: warning: {warning}"), err=True)


def _say_hosts_steps(setup: Setup, directory: Path, forge: str) -> None:
    seats = setup.config.players.items()
    lacking = [id_ for id_, seat in seats if not seat.login and id_ not in setup.bots]
    blanks = [f"a login for {listed(lacking)}"] if lacking else []
    blanks += [] if setup.config.hosts else ["your own login under hosts"]
    if blanks:
        say(f"First fill in {directory / CONFIG}: {', and '.join(blanks)}.")
    where = ["--repository", "https://SERVER/OWNER/NAME"] if forge == "gitea" else []
    say(f"Next: {typed(directory, 'host', *where)}")


def _say_suggested_rules(setup: Setup, given: Sequence[str]) -> None:
    chosen = {slug(rule.partition("=")[0]) for rule in given}
    rules = setup.game.suggested_rules.items()
    if lines := [f"'{key}: {value}'" for key, value in rules if slug(key) not in chosen]:
        say(f"Suggested for {setup.game.title}: add {listed(lines)} under 'rules:' in that file.")


def _say_first_step(setup: Setup, directory: Path) -> None:
    if setup.config.secrecy == "sealed":
        resolve = typed(directory, "resolve")
        say(f"Next: camp keygen, and keep what it prints. Then, with CAMP_KEY set to it: {resolve}")
    else:
        say(next_step(waiting(Campaign(Folder(directory), Problems())).next, directory))
