"""`camp hexwar ...`: one short line for each thing that a director enters at an event."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import click

from camp.contract import CallError, CampError, Clerk, data_file_command, nowhere, quoted, slug
from camp.games.hexwar import hexes, movement, views
from camp.games.hexwar.entries import NO_REASON
from camp.games.hexwar.lookup import find_hex, find_unit
from camp.games.hexwar.previews import preview
from camp.games.hexwar.settings import SHIPPED
from camp.games.hexwar.state import State

_why = click.option("--why", default=NO_REASON, help="A few words for the report.")
_must_say_why = click.option("--why", required=True, help="The reason, for the report.")


def _takes(usage: str) -> Callable[[Any], Any]:
    return click.argument("words", metavar=f"[DIR] {usage}".strip(), nargs=-1)


def _split(words: Sequence[str], least: int, most: int | None) -> tuple[Path | None, list[str]]:
    """Take DIR off the front, if it is there. A unit may have the name of some other folder."""
    context, first = click.get_current_context(), Path(words[0]) if words else None
    is_given = first and (
        most == 0
        or (most is not None and len(words) > most and first.is_dir())
        or first.name != words[0]
        or (first / "campaign.yaml").is_file()
    )
    rest = list(words[1:] if is_given else words)
    if not least <= len(rest) <= (len(rest) if most is None else most):
        raise CallError(
            f"write it as: camp hexwar {context.info_name} {context.command.params[0].metavar}"
        )
    return first if is_given else None, rest


def _phrase(words: Sequence[str]) -> str:
    """Join a name that was typed with no quotes, as in: move wardens to Mill Bridge."""
    return " ".join(words).removeprefix("to ")


def _items(words: Sequence[str]) -> list[str]:
    """Split a list that is written as it is said: Ann, Bob and Cy."""
    parts = (part for word in words for part in re.split(r",|(?<!\S)(?:and|&)(?!\S)", word))
    return [part.strip() for part in parts if part.strip()]


def _goods(words: Sequence[str]) -> dict[str, int]:
    goods: dict[str, int] = {}
    count = None
    for word in " ".join(_items(words)).split():
        if not word.isdecimal():
            goods[slug(word)] = goods.get(slug(word), 0) + (1 if count is None else count)
            count = None
        elif count is None and len(word) < 10:
            count = int(word)
        else:
            raise CallError(f"{quoted(word)} is no kind of goods; write them as: 3 meals 1 gizmo")
    if count is not None:
        raise CallError("put each number before its goods, as in: 3 meals 1 gizmo")
    return goods


def commands(clerk: Clerk[State]) -> list[click.Command]:
    return [*_entries(clerk), *_lookups(clerk)]


def _entries(clerk: Clerk[State]) -> list[click.Command]:
    def enter(directory: Path | None, name: str, **entry: Any) -> None:
        clerk.amend(directory, name, {key: value for key, value in entry.items() if value})

    @click.command()
    @_takes("UNIT HEX")
    @click.option(
        "--as", "player", metavar="PLAYER", help="Whose move it is. By default, a director's."
    )
    def move(words: Sequence[str], player: str | None) -> None:
        """Move a unit at once. HEX can also be a key hex's name, or an enemy to attack."""
        directory, (unit, *rest) = _split(words, 2, None)
        to = _phrase(rest)
        if player:
            clerk.send(directory, player, {"unit": unit, "to": to})
        else:
            enter(directory, "move", unit=unit, to=to, why=NO_REASON)

    @click.command()
    @_takes("UNIT NAME...")
    @click.option("--hours", default="1", metavar="N", help="For how long. By default, this hour.")
    @_why
    def volunteer(words: Sequence[str], hours: str, why: str) -> None:
        """Add volunteers to a unit. They need no seat. Put quotes around a name with a space."""
        directory, (unit, *names) = _split(words, 2, None)
        enter(directory, "volunteer", unit=unit, volunteers=_items(names), hours=hours, why=why)

    @click.command()
    @_takes("UNIT [COUNT] GOODS...")
    @click.option("--by", metavar="NAME", help="Who gave them.")
    @_why
    def donate(words: Sequence[str], by: str | None, why: str) -> None:
        """Give goods to a unit, such as: donate wardens 3 meals 1 gizmo."""
        directory, (unit, *goods) = _split(words, 2, None)
        enter(directory, "donate", unit=unit, donate=_goods(goods), by=by, why=why)

    @click.command(context_settings={"ignore_unknown_options": True})  # or -2 would be an option
    @_takes("UNIT POWER")
    @_must_say_why
    def award(words: Sequence[str], why: str) -> None:
        """Add power for a plot task, or take it with -N. It can bring back a destroyed unit."""
        directory, (unit, power) = _split(words, 2, 2)
        enter(directory, "award", unit=unit, award=power, why=why)

    @click.command()
    @_takes("FACTION")
    @click.option("--side", help="The side that it joins. By default, the scenario's first.")
    @_why
    def ally(words: Sequence[str], side: str | None, why: str) -> None:
        """Record an alliance. The faction's units arrive at once."""
        directory, faction = _split(words, 1, None)
        enter(directory, "ally", ally=_phrase(faction), side=side, why=why)

    @click.command()
    @_takes("UNIT HEX")
    @_must_say_why
    def place(words: Sequence[str], why: str) -> None:
        """Put a unit on any free hex, to mend a mistake or for the plot."""
        directory, (unit, *to) = _split(words, 2, None)
        enter(directory, "place", unit=unit, place=_phrase(to), why=why)

    @click.command()
    @_takes("UNIT")
    @_why
    def undo(words: Sequence[str], why: str) -> None:
        """Take back the last thing done this hour. Name its unit, or an alliance's faction."""
        directory, name = _split(words, 1, None)
        enter(directory, "undo", undo=_phrase(name), why=why)

    return [move, volunteer, donate, award, ally, place, undo]


def _lookups(clerk: Clerk[State]) -> list[click.Command]:
    @click.command("map")
    @_takes("")
    def map_(words: Sequence[str]) -> None:
        """Show the board, and every unit on it."""
        for line in views.text_map(clerk.state(_split(words, 0, 0)[0])):
            clerk.say(line)

    @click.command()
    @_takes("UNIT [HEX]")
    def scout(words: Sequence[str]) -> None:
        """Show a move's exact result without making it. With no HEX, show where a unit can go."""
        directory, (word, *to) = _split(words, 1, None)
        for line in _scouted(clerk.state(directory), slug(word), slug(_phrase(to))):
            clerk.say(line)

    return [map_, scout, data_file_command(SHIPPED)]


def _scouted(state: State, word: str, to: str) -> list[str]:
    at = nowhere()
    unit = find_unit(state, word, at)
    asked = find_hex(state, to, at) if to else None
    if not unit or at.problems.errors:
        raise CampError("; ".join(f"{p.message} [{p.rule}]" for p in at.problems.errors))
    reach = movement.reach(state, unit)
    if asked and asked not in reach:
        raise CampError("{} [{}]".format(*movement.why_not(state, unit, asked)))
    lines = ["This unit has had its move this hour. If it had not:"] if unit.moved else []
    if not asked:
        lines.append(f"It can reach {' '.join(hexes.by_column(reach)).upper() or 'no hex'}.")
    attacks = [hex_ for hex_ in reach if state.foes_on(hex_, unit.side)]
    for hex_ in [asked] if asked else attacks:
        lines.append(f"A move to {hex_.upper()} would be reported as:")
        for line in preview(state, unit.id, reach[hex_]):
            lines += [f"  - {line.text}", *(f"      - {detail}" for detail in line.details)]
    return lines
