"""The table of a battle's shots. A league has tens of thousands, so each row is worded here."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from camp.games.roadwar.model.catalog import Catalog
from camp.games.roadwar.pages.battle_log import Shot

_AIMS = {"under": "underbody", "left": "left side", "right": "right side"}


class Row(NamedTuple):
    time: str
    firer: int
    target: int
    needed: int
    roll: int
    hit: bool
    damage: int
    why: str
    """The weapon, the aim and the modifiers."""


def rows(catalog: Catalog, shots: Sequence[Shot]) -> list[Row]:
    weapons = {shot.weapon for shot in shots}
    names = {
        type_: catalog.part_name(type_) if catalog.weapon(type_) else type_ for type_ in weapons
    }
    return [
        Row(
            f"{shot.second // 60}:{shot.second % 60:02}",
            shot.firer,
            shot.target,
            shot.needed,
            shot.roll,
            shot.hit,
            shot.damage,
            _why(names[shot.weapon], shot.needed, shot.aim, shot.modifiers),
        )
        for shot in shots
    ]


@lru_cache(maxsize=4096)
def _why(weapon: str, needed: int, aim: str, modifiers: tuple[tuple[str, int], ...]) -> str:
    words = f"{weapon} ({needed + sum(value for _, value in modifiers)} to hit)"
    if aim != "all":
        words += f", at the {_AIMS.get(aim, aim)}"
    signed = [
        f"{name}\N{NO-BREAK SPACE}{'+' if value > 0 else '−'}{abs(value)}"
        for name, value in modifiers
    ]
    return f"{words}: {', '.join(signed)}" if signed else words
