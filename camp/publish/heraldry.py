"""Each player's colour and emblem: as given, or else made from their seat and name."""

import hashlib
from collections.abc import Sequence
from typing import NamedTuple

from camp.engine.game import Standing

# Each shows against both the light and the dark page, and the first six are far apart in hue.
_PALETTE = (
    *("#c8402f", "#2f78c4", "#2f8f4e", "#b07d0a", "#8b5cc7", "#0f8f92"),
    *("#c9488f", "#7d7f2a", "#a8623a", "#5f6fd6", "#6b7c8c", "#d0621b"),
)
_BY_NAME = {"red": 0, "blue": 1, "green": 2, "gold": 3, "violet": 4, "teal": 5, "pink": 6}
_PATTERNS = 6
_SMALL_WORDS = ("the", "of", "and")


class Arms(NamedTuple):
    colour: str
    ink: str
    """Black or white, whichever reads on `colour`."""
    sign: str
    pattern: int


def arms_of(players: Sequence[str], standings: Sequence[Standing]) -> dict[str, Arms]:
    rows = {standing.player: standing for standing in standings}
    named = {player: _PALETTE[_BY_NAME[player]] for player in players if player in _BY_NAME}
    free = [colour for colour in _PALETTE if colour not in named.values()]
    arms = {}
    for seat, player in enumerate([*(p for p in players if p not in named), *named]):
        row = rows[player]
        colour = row.colour or named.get(player) or free[seat % len(free)]
        words = [word for word in row.name.split() if word.lower() not in _SMALL_WORDS]
        initials = "".join(word[0] for word in words[:2]).upper() or player[0].upper()
        pattern = hashlib.sha256(row.name.encode()).digest()[0] % _PATTERNS
        arms[player] = Arms(colour, _ink(colour), row.emblem or initials, pattern)
    return arms


def _ink(colour: str) -> str:
    red, green, blue = bytes.fromhex(colour[1:])
    return "#000" if 299 * red + 587 * green + 114 * blue > 150_000 else "#fff"
