"""`camp roadwar ...`"""

from pathlib import Path

import click

from camp.contract import CallError, Clerk, render_text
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

    return [catalog, fight]
