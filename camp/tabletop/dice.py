"""A single die, as the record keeps it."""

import msgspec

from camp.engine.dice import Dice


class Die(msgspec.Struct, kw_only=True, omit_defaults=True):
    label: str
    roll: int
    at_table: bool = False
    """Whether the players threw it, and gave it in rolls.yaml."""

    @property
    def faces(self) -> list[int]:
        """As a `Throw` wants them."""
        return [] if self.at_table else [self.roll]


def roll_die(dice: Dice, label: str, sides: int = 6) -> Die:
    total, faces = dice.roll(label, sides=sides)
    return Die(label=label, roll=total, at_table=not faces)
