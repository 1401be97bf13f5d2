"""SK-9 to SK-11: the officer's help, and what it may cost him."""

from collections.abc import Callable, Iterator, Sequence

from camp.contract import Dice, Event
from camp.games.skirmish import percentile
from camp.games.skirmish.choices import matches
from camp.games.skirmish.events import OfficerHelped, OfficerRisked, Test
from camp.games.skirmish.house_rules import HouseRules
from camp.games.skirmish.state import Duty, State, Terms, Unit


def adds(rules: HouseRules, roll: int) -> int:
    if roll <= rules.best_help_on:
        return rules.best_help
    return rules.fair_help if roll <= rules.fair_help_on else rules.least_help


def would_help(state: State, player: str, duty: Duty, units: Sequence[Unit]) -> list[Unit]:
    """The `units` that the officer's standing order puts first, if he is free to help."""
    force = state.forces[player]
    if force.officer != "ready" or duty in force.helped:
        return []
    return next((found for _, found in matches(state, force.orders.officer[duty], units)), [])


def helped_test(
    state: State,
    dice: Dice,
    duty: Duty,
    unit: Unit,
    label: str,
    terms: Terms,
    outcome: Callable[[Test], list[Event]],
) -> Iterator[Event]:
    """Roll for what he adds, then the test, whose `outcome` comes before his risk."""
    player, side = unit.player, state.side_of(unit)
    die = percentile.roll(dice, f"help-{side}-{duty}")
    added = adds(state.rules, die.roll)
    yield OfficerHelped(player=player, duty=duty, unit=unit.id, die=die, adds=added)
    yield from outcome(percentile.test(dice, label, {**terms, "officer": added}))
    risk = percentile.test(dice, f"risk-{side}-{duty}", {"officer": added})
    yield OfficerRisked(player=player, duty=duty, test=risk)
