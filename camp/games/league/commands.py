"""`camp league ...`"""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from camp.contract import CallError, Clerk, Place, listed, quoted, render_text, slug, suggest
from camp.games.league import odds, spreadsheets
from camp.games.league.settings import club_in
from camp.games.league.state import State

_directory = click.argument("directory", metavar="[DIR]", required=False, type=Path)


def commands(clerk: Clerk[State]) -> list[click.Command]:
    @click.command()
    @_directory
    @click.option("--winner", metavar="PLAYER", help="Who won.")
    @click.option("--draw", metavar="PLAYER", help="Either player of a drawn battle.")
    @click.option("--score", "scores", metavar="PLAYER=N", multiple=True, help="Can be repeated.")
    @click.option("--placings", metavar="A,B,C", default="", help="The players, winner first.")
    @click.option("--conceded", metavar="PLAYER", help="Who conceded.")
    @click.option("--story", help="A few words.")
    @click.option(
        "--battle", help="Its id, for a player who has two, or extra-A-B for another game."
    )
    @click.option("--as", "player", metavar="PLAYER", help="Whose report it is, on a forge.")
    def report(
        directory: Path | None,
        draw: str | None,
        scores: tuple[str, ...],
        placings: str,
        battle: str | None,
        player: str | None,
        **given: str | None,
    ) -> None:
        """Report a battle in one line. The players that it names say which."""
        if draw and given["winner"]:
            raise CallError("give --winner or --draw, not both")
        scored = dict(map(_score, scores))
        placed = [slug(word) for word in placings.split(",") if word.strip()]
        named = [*filter(None, (given["winner"], given["conceded"], draw)), *scored, *placed]
        if not named:
            raise CallError("say how it went, with --winner, --draw, --score or --placings")
        content: dict[str, Any] = given | {"scores": scored, "placings": placed}
        content["winner"] = "none" if draw else given["winner"]
        battle = battle or _battle_of(clerk.state(directory), [*map(slug, named)])
        clerk.report(directory, battle, {key: v for key, v in content.items() if v}, player)

    @click.command()
    @click.argument("words", metavar="[DIR] FILE", nargs=-1, required=True, type=Path)
    @click.option("--into", metavar="DRAFT", type=Path, help="Add it to the end of this draft.")
    def roster(words: tuple[Path, ...], into: Path | None) -> None:
        """Turn a spreadsheet's CSV into a roster."""
        if len(words) > 2:
            raise CallError("this takes a campaign's folder and one file, at most")
        club = club_in(clerk.settings(words[0] if len(words) == 2 else None, quiet=True))
        with clerk.read_text(words[-1]) as at:
            entries = spreadsheets.read_roster(
                at.node,
                club,
                (),
                lambda line, fault: _on_line(at, line).error(fault, "LG-2"),
                lambda line, fault: _on_line(at, line).warn(fault),
            )
        text = render_text("league/roster.yaml.j2", entries=entries)
        if not into:
            click.echo(text, nl=False)
            return
        if clerk.read(into)["roster"].node is not None:
            raise CallError(f"{into} has a roster already; delete that first")
        with clerk.read_text(into) as draft:
            clerk.write(into, f"{draft.node}\n{text}")
        clerk.say(f"Added the roster to {into}.")

    @click.command()
    @_directory
    def tables(directory: Path | None) -> None:
        """Show the club's tables, with the chance of each row."""
        club = club_in(clerk.settings(directory))
        for line in odds.chances(club, club.tables).lines:
            clerk.say(line)

    return [report, roster, tables]


def _score(word: str) -> tuple[str, str]:
    player, _, score = word.partition("=")
    if not score.strip():
        raise CallError(f"write --score as PLAYER=N, such as ann=12, not {quoted(word)}")
    return slug(player), score


def _battle_of(state: State, players: Sequence[str]) -> str:
    for player in players:
        if player not in state.forces:
            raise CallError(f"there is no player {quoted(player)}{suggest(player, state.forces)}")
    if not state.at_table or state.is_over:
        raise CallError("no battle is waiting for a report just now; see 'camp status'")
    found = [id_ for id_, f in state.fixtures.items() if set(players) <= set(f.players)]
    if not found:
        raise CallError(f"no fixture of this round has {listed(dict.fromkeys(players))}")
    if len(found) > 1:
        raise CallError(f"say which with --battle: {listed(found, 'or')}")
    return found[0]


def _on_line(at: Place, line: int) -> Place:
    return replace(at, mark=at.mark._replace(line=line))
