"""A sketch of a battle's set-up, from the rules alone. It is not to scale."""

from collections.abc import Sequence
from math import cos, pi, sin

from msgspec import Struct
from msgspec.structs import replace

from camp.games.roadwar.model.battle import Battle
from camp.games.roadwar.pages.battle_forces import MapCounter

WIDTH, HEIGHT = 400, 280

_MIDDLE = HEIGHT // 2
_WIDEST_RANK = 7


class Token(Struct, frozen=True):
    counter: MapCounter
    x: int
    y: int
    heading: int = 0
    later: bool = False
    """Whether it comes on after the start."""


def sketch(battle: Battle, counters: Sequence[MapCounter]) -> list[Token]:
    """Place each counter in the zones that battle-map.html draws."""
    truck = [c for c in counters if c.refs[0].startswith("convoy:")]
    raiders = [c for c in counters if c.player == battle.attacker.player]
    defenders = [c for c in counters if c.player == battle.defender.player and c not in truck]
    if battle.kind == "duel":
        return [*_rank(raiders, 110, 0), *_rank(defenders, 290, 180)]
    if battle.kind == "patrol":
        return [*_rank(raiders, 56, 0), *_rank(defenders, 344, 180)]
    if truck:
        escorts = [replace(token, heading=0) for token in _ring(defenders, 280, 56)]
        rig = [Token(truck[0], 303, _MIDDLE), Token(truck[1], 268, _MIDDLE)]
        return [*_rank(raiders, 56, 0), *escorts, *rig]
    buildings = [c for c in counters if c.kind == "building"]
    site = _ring(buildings, 240, 0 if len(buildings) == 1 else 14 + 4 * len(buildings))
    return [*_rank(raiders, 56, 0), *_ring(defenders, 240, 70), *site]


def _rank(counters: Sequence[MapCounter], x: int, heading: int) -> list[Token]:
    """Place counters side by side, with a further rank behind for each that fills."""
    back, abreast = (
        (30 if heading else -30),
        max(min(len(counters), _WIDEST_RANK), len(counters) // 2 + 1),
    )
    gap = min(22, 160 // abreast)
    tokens = []
    for number, counter in enumerate(counters):
        rank, place = divmod(number, abreast)
        y = _MIDDLE + (2 * place - abreast + 1) * gap // 2
        tokens.append(Token(counter, x + rank * back, y, heading))
    return tokens


def _ring(counters: Sequence[MapCounter], x: int, radius: int) -> list[Token]:
    tokens = []
    for number, counter in enumerate(counters):
        angle = pi + 2 * pi * number / len(counters)
        place = x + round(radius * cos(angle)), _MIDDLE + round(radius * sin(angle))
        tokens.append(Token(counter, *place, 180 + 360 * number // len(counters)))
    return tokens
