"""`camp starship ...`"""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from camp.contract import CallError, Clerk, quoted, slug, suggest
from camp.games.starship import settings, views
from camp.games.starship.hit_command import HitOptions, apply_hit
from camp.games.starship.house_rules import SYNONYMS, WEAPONS
from camp.games.starship.sheet_file import unowned
from camp.games.starship.ship_argument import find_sheet, save_sheet
from camp.games.starship.state import State

_save = click.option(
    "--save", metavar="FILE", type=Path, help="Keep the sheet in a new file, for the next hit."
)


def commands(clerk: Clerk[State]) -> list[click.Command]:
    @click.command()
    @click.argument("directory", metavar="[DIR]", required=False, type=Path)
    def catalog(directory: Path | None) -> None:
        """Show the blank sheet of every design."""
        for design in settings.designs_in(clerk.settings(directory)).values():
            for line in views.sheet_lines(unowned(design, design.id)):
                clerk.say(line)
            clerk.say()

    @click.command()
    @click.argument("words", metavar="[DIR] SHIP", nargs=-1)
    @_save
    def sheet(words: tuple[str, ...], save: Path | None) -> None:
        """Show a record sheet.

        SHIP is a design such as scout, a sheet's file such as dart.yaml, or a campaign's ship
        such as alice/dart.
        """
        if not words:
            raise CallError("name a ship, as in: camp starship sheet scout")
        found = find_sheet(clerk, *_split(words), save)
        lines = [
            *views.sheet_lines(found.ship),
            *save_sheet(clerk, found.ship, save),
            found.caution,
        ]
        for line in filter(None, lines):
            clerk.say(line)

    @click.command()
    @click.argument("words", metavar="[DIR] SHIP WEAPON", nargs=-1)
    @click.option(
        "--damage",
        metavar="TOTAL",
        callback=_total,
        help="What the damage dice showed, with nothing added: 7, or 3,4.",
    )
    @click.option("--sweep", metavar="DIE[,DIE]", multiple=True, help="The sweep dice, in order.")
    @click.option("--roll", is_flag=True, help="Roll any sweep dice that are not given.")
    @click.option("--seed", help="Any text, to get the same dice again.")
    @click.option("--armor", type=click.IntRange(0, 99), help="In place of the sheet's armor now.")
    @click.option("--by", metavar="PLAYER", type=slug, help="In a campaign, whose fire it was.")
    @_save
    @click.option("--json", "as_json", is_flag=True, help="Print JSON. Not for a campaign's ship.")
    def hit(words: tuple[str, ...], **options: Any) -> None:
        """Apply one hit to a record sheet.

        SHIP is a design such as scout, a sheet's file such as dart.yaml, or a campaign's ship
        such as alice/dart. WEAPON is laser, pulse-laser, missile, proximity-a or proximity-b.

        With no --damage, camp rolls all the dice. With it, camp asks for each sweep die that
        --sweep does not give.
        """
        at = -2 if slug(" ".join(words[-2:])) in (*WEAPONS, *SYNONYMS) else -1
        if not words[:at]:
            raise CallError("name a ship and a weapon, as in: camp starship hit scout missile")
        weapon = _weapon(" ".join(words[at:]))
        apply_hit(clerk, *_split(words[:at]), weapon, HitOptions(**options))

    return [catalog, sheet, hit]


def _total(context: click.Context, option: click.Parameter, typed: str | None) -> int | None:
    if typed is None:
        return None
    if not re.fullmatch(r"[0-9]{1,3}|[1-6] ?, ?[1-6]", typed):
        raise CallError(
            f"--damage: write a total such as 7, or two dice as 3,4, not {quoted(typed)}"
        )
    return sum(map(int, typed.split(",")))


def _split(words: Sequence[str]) -> tuple[Path | None, str]:
    """DIR, if it is there, and SHIP, which needs no quotes: patrol cruiser."""
    first, *rest = words
    if rest and Path(first).is_dir():
        return Path(first), " ".join(rest)
    if rest and re.search("[/.]", " ".join(words)):
        raise CallError(f"there is no campaign at {first}")
    return None, " ".join(words)


def _weapon(typed: str) -> str:
    word = SYNONYMS.get(slug(typed), slug(typed))
    if word not in WEAPONS:
        raise CallError(f"there is no weapon {quoted(typed)}{suggest(word, WEAPONS)} [SS-1]")
    return word
