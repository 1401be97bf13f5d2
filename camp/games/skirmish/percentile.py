"""Percentile dice: 1 to 100, and low is good."""

from collections.abc import Iterator

from camp.contract import Dice, Die, roll_die
from camp.games.skirmish.events import Test
from camp.games.skirmish.state import DUTIES, State, Terms

SIDES = 100


def roll(dice: Dice, label: str) -> Die:
    return roll_die(dice, label, SIDES)


def test(dice: Dice, label: str, terms: Terms) -> Test:
    """Roll against the sum of `terms`. A chance of n succeeds on n or less."""
    die = roll(dice, label)
    passed = die.roll <= sum(terms.values())
    return Test(label=label, roll=die.roll, at_table=die.at_table, terms=terms, passed=passed)


def table_rolls(state: State) -> dict[str, range]:
    """The rolls that can be named before the turn is played, which those of newcomers cannot."""
    labels = _turn_labels(state) if state.turn else ["first"]
    return dict.fromkeys(labels, range(1, SIDES + 1))


def _turn_labels(state: State) -> Iterator[str]:
    chances = max(len(effect.casualties) for effect in state.deck.effects.values())
    hits = [f"fire-{unit}" for unit in state.units]
    for force in state.forces.values():
        hits += [f"card-{force.side}-{number}" for number in range(1, chances + 1)]
        yield from (f"{what}-{force.side}-{duty}" for what in ("help", "risk") for duty in DUTIES)
        yield f"rally-officer-{force.side}"
    yield from (label for hit in hits for label in (hit, f"morale-{hit}"))
    for company in (unit.id for unit in state.units.values() if not unit.is_tank):
        yield f"marker-{company}"
        yield from (f"rally-{company}-{number}" for number in range(1, state.rules.men + 1))
