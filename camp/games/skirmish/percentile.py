"""Percentile dice: 1 to 100, and low is good."""

from camp.contract import Dice
from camp.games.skirmish.events import Test
from camp.games.skirmish.state import Terms

SIDES = 100


def roll(dice: Dice, label: str) -> int:
    return dice.roll(label, sides=SIDES).total


def test(dice: Dice, label: str, terms: Terms) -> Test:
    """A chance of n succeeds on n or less."""
    rolled = roll(dice, label)
    return Test(label, rolled, terms, rolled <= sum(value for _, value in terms))
