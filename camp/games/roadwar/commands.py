"""`camp roadwar ...`"""

import json
import sys
from pathlib import Path

import click

from camp.contract import CallError, Clerk, render_text
from camp.games.roadwar import designer
from camp.games.roadwar.model.settings import new_state
from camp.games.roadwar.model.state import State
from camp.games.roadwar.narration import descriptions


def commands(clerk: Clerk[State]) -> list[click.Command]:
    @click.command()
    @click.argument("directory", metavar="[DIR]", required=False, type=Path)
    def catalog(directory: Path | None) -> None:
        """List the designs, weapons and equipment for sale."""
        settings = clerk.settings(directory)
        state = clerk.state(directory) if settings["players"] else new_state(settings)
        text = render_text("roadwar/catalog.txt.j2", state=state, descriptions=descriptions)
        click.echo(text, nl=False)

    @click.command()
    @click.argument("words", metavar="[DIR] [BATTLE]", nargs=-1)
    @click.option("--as", "player", metavar="PLAYER", help="The side that asks for it.")
    def fight(words: tuple[str, ...], player: str | None) -> None:
        """Hand a table battle to the program: a no-show, or one left unfinished.

        It goes on from the draft of the report, if that is filled in. The battle is fought when
        its window is resolved, with that window's dice, so nobody can try it out first.
        """
        if len(words) > 2:
            raise CallError("this takes a campaign's folder and one battle, at most")
        has_folder = len(words) == 2 or (words and Path(words[0]).is_dir())
        directory, rest = (Path(words[0]), words[1:]) if has_folder else (None, words)
        clerk.report(directory, rest[0] if rest else None, {"unfinished": True}, player)

    @click.command()
    @click.argument("line", metavar='"STAT LINE"')
    @click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
    def design(line: str, as_json: bool) -> None:
        """Work a vehicle out from its stat line, at the rulebook's prices.

        Put single quotes around a line with a $ in it, or give - and paste the line in.
        """
        if line == "-":
            line = sys.stdin.read()
        result = designer.work_out(line)
        if as_json:
            click.echo(json.dumps(result, indent=2))
        else:
            if result["design"]:
                click.echo(render_text("roadwar/design.txt.j2", **result), nl=False)
            for problem in result["problems"]:
                click.echo("{severity}: {message} [{rule}]".format(**problem), err=True)
        if not result["legal"]:
            raise click.exceptions.Exit(1)

    return [catalog, design, fight]
