"""Each player's colour and emblem: as given, or else made from their seat and name."""

import hashlib
import math
from collections.abc import Sequence
from itertools import cycle
from typing import NamedTuple

from camp.engine.game import Standing

# Each shows against both the light and the dark page, and the first six are far apart in hue.
_PALETTE = (
    *("#c8402f", "#2f78c4", "#2f8f4e", "#b07d0a", "#8b5cc7", "#0f8f92"),
    *("#c9488f", "#7d7f2a", "#a8623a", "#5f6fd6", "#6b7c8c", "#d0621b"),
)
_BY_NAME = {"red": 0, "blue": 1, "green": 2, "gold": 3, "violet": 4, "teal": 5, "pink": 6}
_TOO_CLOSE = 30
_PATTERNS = 6
_SMALL_WORDS = ("the", "of", "and")


class CoatOfArms(NamedTuple):
    colour: str
    ink: str
    """Black or white, whichever reads on `colour`."""
    sign: str
    """Initials, or an emoji."""
    pattern: int


def arms_of(players: Sequence[str], standings: Sequence[Standing]) -> dict[str, CoatOfArms]:
    rows = {standing.player: standing for standing in standings}
    colours = _colours(players, {p: colour for p in players if (colour := rows[p].colour)})
    arms = {}
    for player, colour in colours.items():
        row = rows[player]
        words = [word for word in row.name.split() if word.lower() not in _SMALL_WORDS]
        initials = "".join(word[0] for word in words[:2]).upper() or player[0].upper()
        pattern = hashlib.sha256(row.name.encode()).digest()[0] % _PATTERNS
        arms[player] = CoatOfArms(colour, _ink(colour), row.emblem or initials, pattern)
    return arms


def colour_clashes(players: Sequence[str], standings: Sequence[Standing]) -> dict[str, str]:
    """Each player who chose the colour of an earlier seat, with that seat."""
    chosen = {row.player: row.colour for row in standings if row.colour}
    first = {chosen[player]: player for player in reversed(players) if player in chosen}
    return {player: first[colour] for player, colour in chosen.items() if first[colour] != player}


def _colours(players: Sequence[str], chosen: dict[str, str]) -> dict[str, str]:
    """Give everyone a colour. While any is free, none is given that looks like a chosen one."""
    free = [c for c in _PALETTE if not any(_is_like(c, other) for other in chosen.values())]
    unchosen = [player for player in players if player not in chosen]
    named = {p: _PALETTE[_BY_NAME[p]] for p in unchosen if p in _BY_NAME}
    named = {player: colour for player, colour in named.items() if colour in free}
    spare = [colour for colour in free if colour not in named.values()] or free or _PALETTE
    dealt = dict(zip((p for p in unchosen if p not in named), cycle(spare), strict=False))
    return dealt | named | chosen


def _is_like(one: str, other: str) -> bool:
    return math.dist(bytes.fromhex(one[1:]), bytes.fromhex(other[1:])) < _TOO_CLOSE


def _ink(colour: str) -> str:
    red, green, blue = bytes.fromhex(colour[1:])
    return "#000" if 299 * red + 587 * green + 114 * blue > 150_000 else "#fff"
