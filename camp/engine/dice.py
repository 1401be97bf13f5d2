"""Labelled dice: a roll depends on the seed and its label, and on nothing else."""

import hmac
from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeVar

import msgspec

T = TypeVar("T")


class Roll(NamedTuple):
    total: int
    faces: tuple[int, ...]
    """Empty for dice thrown at the table, where only the total is known."""


class Stream:
    """The bytes of HMAC-SHA256(seed, "<label>:<n>") for n = 0, 1, 2..., read as dice."""

    def __init__(self, seed: bytes, label: str) -> None:
        self._seed, self._label = seed, label
        self._blocks = 0
        self._bytes = iter(b"")

    def below(self, limit: int) -> int:
        """Return one of 0 to `limit` - 1, all equally likely."""
        width = max(1, ((limit - 1).bit_length() + 7) // 8)
        fair = 256**width // limit * limit
        while True:
            drawn = self._byte()
            for _ in range(width - 1):
                drawn = drawn * 256 + self._byte()
            if drawn < fair:
                return drawn % limit

    def d6(self, count: int = 1) -> int:
        total = 0
        while count:
            if (drawn := self._byte()) < 252:
                total += drawn % 6 + 1
                count -= 1
        return total

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]

    def _byte(self) -> int:
        drawn = next(self._bytes, None)
        if drawn is None:
            block = hmac.digest(self._seed, f"{self._label}:{self._blocks}".encode(), "sha256")
            self._bytes, self._blocks = iter(block), self._blocks + 1
            return next(self._bytes)
        return drawn


class Dice:
    """The dice of one entry in the record."""

    def __init__(self, seed: bytes, thrown: Mapping[str, int] | None = None) -> None:
        self.seed = seed
        self._thrown = thrown or {}
        self.used: dict[str, int] = {}
        """The totals thrown at the table that the rules have asked for."""

    def roll(self, label: str, count: int = 1, sides: int = 6) -> Roll:
        """Roll the dice called `label`, unless the players threw them at the table."""
        if label in self._thrown:
            self.used[label] = self._thrown[label]
            return Roll(self._thrown[label], ())
        stream = self.stream(label)
        faces = tuple(stream.below(sides) + 1 for _ in range(count))
        return Roll(sum(faces), faces)

    def stream(self, label: str) -> Stream:
        """Return an endless run of dice, for a battle or anything else that needs many."""
        return Stream(self.seed, label)


class Die(msgspec.Struct, kw_only=True, omit_defaults=True):
    """One die's roll, to keep in an event."""

    label: str
    roll: int
    at_table: bool = False
    """Whether the players threw it, and gave it in rolls.yaml."""

    @property
    def faces(self) -> list[int]:
        """The `faces` of a `Throw`: the roll, or none if it was thrown at the table."""
        return [] if self.at_table else [self.roll]


def roll_die(dice: Dice, label: str, sides: int = 6) -> Die:
    """Roll one die under `label`, or take it from rolls.yaml."""
    total, faces = dice.roll(label, sides=sides)
    return Die(label=label, roll=total, at_table=not faces)
