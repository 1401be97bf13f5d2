"""Rewriting one seat in campaign.yaml, and leaving the rest as its host wrote it."""

import re
from collections.abc import Mapping

from camp.files.config import Seat
from camp.files.forms import Place
from camp.files.tree import Map

_COMMENT = re.compile(r"(?:^|\s)(#.*)")


def with_seat(text: str, top: Place, seats: Mapping[str, Seat], player: str) -> str:
    """Return campaign.yaml's `text` with `player`'s seat added or changed, as `seats` has it."""
    lines, players = text.splitlines(), top["players"]
    first = players.mark.line - 1
    later = [key.line - 1 for key, _ in top.node.marks.values() if key.line - 1 > first]
    end = _without_trailing_comments(lines, first, min(later, default=len(lines)))
    keys = [key.line - 1 for key, _ in players.node.marks.values()] if _is_block(players) else []
    if not keys:
        margin = _indent(lines[first])
        indent = margin + ("\t" if re.search(r"^\t", text, re.MULTILINE) else "  ")
        block = [_line(indent, id_, seat) for id_, seat in seats.items()]
        lines[first:end] = [*_comments(margin, lines[first:end]), f"{margin}players:", *block]
    else:
        indent, start = _indent(lines[keys[0]]), end
        if player in players.node:
            start = players[player].mark.line - 1
            end = _without_trailing_comments(
                lines, start, min([k for k in keys if k > start] + [end])
            )
        lines[start:end] = [
            *_comments(indent, lines[start:end]),
            _line(indent, player, seats[player]),
        ]
    return "\n".join(lines) + "\n"


def _is_block(players: Place) -> bool:
    """Whether each seat starts a line of its own, with no braces round them all."""
    if not isinstance(players.node, Map) or not players.node:
        return False
    return players.value_mark == next(iter(players.node.marks.values()))[0]


def _without_trailing_comments(lines: list[str], start: int, end: int) -> int:
    while end > start + 1 and lines[end - 1].strip()[:1] in ("", "#"):
        end -= 1
    return end


def _indent(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]


def _comments(indent: str, lines: list[str]) -> list[str]:
    return [indent + found[1] for line in lines if (found := _COMMENT.search(line))]


def _line(indent: str, player: str, seat: Seat) -> str:
    values = {key: getattr(seat, key) for key in seat.given()}
    pairs = ", ".join(f"{key}: {'yes' if v is True else v}" for key, v in values.items())
    return f"{indent}{player}: {{{pairs}}}" if pairs else f"{indent}{player}:"
