"""Reading a battle's side file. Nothing else checks one, so nothing in it is taken on trust."""

from collections.abc import Collection
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta, Struct, field

from camp.contract import signed
from camp.games.roadwar.model.catalog import Catalog

Number = Annotated[int, Meta(ge=-(10**7), le=10**7)]
Index = Annotated[int, Meta(ge=0, le=10**7)]

_MODIFIERS = {
    "firer": "steady firer",
    "sustained": "sustained fire",
    "speed": "target’s speed",
    "handling": "outdriven",
    "target": "target’s size",
}

_AIMS = {"under": "underbody", "left": "left side", "right": "right side"}


class Piece(Struct):
    ref: Index
    enters: Index = field(name="from")
    kind: str = field(name="class")
    track: Annotated[list[Number], Meta(min_length=4)]


class Building(Struct):
    ref: Index
    x: Number
    y: Number


class Log(Struct):
    seconds: Index
    refs: list[str]
    pieces: Annotated[list[Piece], Meta(min_length=1)]
    buildings: list[Building]
    laid: list[tuple[Index, str, Number, Number]]
    shot_columns: list[str]
    rows: list[list[int | str]] = field(name="shots")


class Shot(NamedTuple):
    second: Index
    firer: Index
    target: Index
    weapon: str
    aim: str
    needed: Number
    roll: Number
    damage: Number
    modifiers: tuple[tuple[str, Number], ...]

    @property
    def hit(self) -> bool:
        return self.roll >= self.needed and self.roll > 2

    def explained(self, catalog: Catalog) -> str:
        """The weapon, the aim and the modifiers, in words."""
        name = catalog.part_name(self.weapon) if catalog.weapon(self.weapon) else self.weapon
        words = f"{name} ({self.needed + sum(value for _, value in self.modifiers)} to hit)"
        if self.aim != "all":
            words += f", at the {_AIMS.get(self.aim, self.aim)}"
        modifiers = ", ".join(f"{why}\N{NO-BREAK SPACE}{signed(n)}" for why, n in self.modifiers)
        return f"{words}: {modifiers}" if modifiers else words


def read(
    text: str | None, seconds: int | None, known: Collection[str]
) -> tuple[Log, list[Shot]] | None:
    """The log and its shots, or None if the file is missing, damaged, or not of this battle."""
    try:
        log = msgspec.json.decode(text or "", type=Log)
        names = [_MODIFIERS.get(column, column) for column in log.shot_columns[8:]]
        rows = [
            [*row[:8], [pair for pair in zip(names, row[8:], strict=True) if pair[1]]]
            for row in log.rows
        ]
        shots = msgspec.convert(rows, list[Shot])
    except (msgspec.DecodeError, ValueError, RecursionError):
        return None
    placed = [piece.ref for piece in log.pieces] + [b.ref for b in log.buildings]
    is_sound = (
        log.seconds == seconds
        and all(ref in known for ref in log.refs)
        and placed == list(range(len(log.refs)))
        and all(len(p.track) % 4 == 0 and p.enters <= log.seconds for p in log.pieces)
        and any(not piece.enters for piece in log.pieces)
        and all(max(shot.firer, shot.target) < len(placed) for shot in shots)
    )
    return (log, shots) if is_sound else None
