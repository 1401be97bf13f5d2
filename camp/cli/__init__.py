"""The `camp` command. A verb's module is imported when it is called, so help needs only Click."""

import errno
import importlib
import io
import os
import sys
from typing import Any

import click

from camp.engine import registry
from camp.files.problems import CallError, CampError, FilesError, printable, suggest

VERBS = {
    "new": "Start a campaign.",
    "status": "Show the standings, who owes what, and what to type next.",
    "draft": "Write what a player owes into drafts/, filled in and explained.",
    "check": "Check the drafts and sent files, and show what they would do.",
    "send": "Check a player's draft, and hand it in.",
    "resolve": "Play on, for as long as the files are in.",
    "odds": "Show what a player's orders are likely to do.",
    "simulate": "Start a campaign, and have bots play it to the end.",
    "build": "Write the campaigns' website.",
    "serve": "Preview the website on this computer, rebuilding it as files change.",
    "verify": "Check the whole record against the orders and dice.",
    "restore": "Put back files that were changed after they were resolved.",
    "amend": "Add a public correction or award to the record.",
    "join": "Seat a player who comes late.",
    "retire": "Let a player go, or hand their seat to a caretaker bot.",
    "host": "Put a campaign on GitHub or Gitea, ready to play.",
    "upgrade": "Move a hosted campaign's referee to this copy of camp.",
    "keygen": "Print a new secret, for CAMP_KEY.",
    "referee": "Take in pull requests and issues, resolve, and push. This is the CI job.",
    "schema": "Print JSON Schemas of the files that people write, for editors.",
    "state": "Show the state, now or at the end of a turn.",
    "log": "Show every event so far.",
}


class _Camp(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(VERBS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in VERBS:
            command: click.Command = getattr(
                importlib.import_module(f"camp.cli.{cmd_name}"), cmd_name
            )
            return command
        if group := importlib.import_module("camp.cli.game").game_group(cmd_name):
            assert isinstance(group, click.Command)
            return group
        raise click.UsageError(f"there is no command '{cmd_name}'{suggest(cmd_name, VERBS)}", ctx)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(
                [*VERBS.items(), ("GAME", "A game's own commands; try 'camp GAME --help'.")]
            )
        with formatter.section("Games"):
            formatter.write_text(", ".join(sorted(registry.installed())))

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except FilesError as error:
            click.echo(str(error), err=True)
            ctx.exit(1)
        except BrokenPipeError:
            raise
        except OSError as error:
            what = f"{error.filename}: {error.strerror}" if error.filename else str(error)
            advice = "; make room, and run this again" if error.errno == errno.ENOSPC else ""
            click.echo(printable(f"camp: error: {what}{advice}"), err=True)
            ctx.exit(1)
        except CampError as error:
            click.echo(printable(f"camp: error: {error}"), err=True)
            ctx.exit(2 if isinstance(error, CallError) else 1)


@click.group(cls=_Camp, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="camp-reports", prog_name="camp")
def camp() -> None:
    """Run a tabletop wargame campaign from YAML orders, with no referee.

    DIR is a campaign's folder. Leave it out if you are inside that folder, or if it is the only
    one under campaigns/.
    """


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a name may hold letters that a console lacks
    # A plugin of pydantic's that logs what is validated would see sealed orders.
    os.environ["PYDANTIC_DISABLE_PLUGINS"] = "__all__"
    camp(prog_name="camp")
