"""Reading a battle's side file. The fold never checks one, so nothing in it is taken on trust."""

from collections.abc import Collection
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta, Struct, field

Number = Annotated[int, Meta(ge=-(10**7), le=10**7)]
Index = Annotated[int, Meta(ge=0, le=10**7)]

_MODIFIERS = {
    "firer": "steady firer",
    "sustained": "sustained fire",
    "speed": "target’s speed",
    "handling": "outdriven",
    "target": "target’s size",
}


class Piece(Struct):
    ref: Index
    enters: Index = field(name="from")
    kind: str = field(name="class")
    track: Annotated[list[Number], Meta(min_length=4)]


class Building(Struct):
    ref: Index
    x: Number
    y: Number


class _File(Struct):
    seconds: Index
    refs: list[str]
    pieces: Annotated[list[Piece], Meta(min_length=1)]
    buildings: list[Building]
    laid: list[tuple[Index, str, Number, Number]]
    shot_columns: list[str]
    shots: list[list[int | str]]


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


class Log(NamedTuple):
    seconds: int
    refs: list[str]
    pieces: list[Piece]
    buildings: list[Building]
    laid: list[tuple[int, str, int, int]]
    shots: list[Shot]


def read(text: str | None, seconds: int | None, known: Collection[str]) -> Log | None:
    """None if the file is missing, damaged, or not of this battle."""
    try:
        file = msgspec.json.decode(text or "", type=_File)
        names = [_MODIFIERS.get(column, column) for column in file.shot_columns[8:]]
        rows = [
            [*row[:8], [pair for pair in zip(names, row[8:], strict=True) if pair[1]]]
            for row in file.shots
        ]
        shots = msgspec.convert(rows, list[Shot])
    except (msgspec.DecodeError, ValueError, RecursionError):
        return None
    placed = [piece.ref for piece in file.pieces] + [b.ref for b in file.buildings]
    is_sound = (
        file.seconds == seconds
        and all(ref in known for ref in file.refs)
        and placed == list(range(len(file.refs)))
        and all(len(p.track) % 4 == 0 and p.enters <= file.seconds for p in file.pieces)
        and any(not piece.enters for piece in file.pieces)
        and all(max(shot.firer, shot.target) < len(placed) for shot in shots)
    )
    if not is_sound:
        return None
    return Log(file.seconds, file.refs, file.pieces, file.buildings, file.laid, shots)
