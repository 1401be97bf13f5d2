"""SK-7 and SK-10: the phases in which markers come off and men come back."""

from collections.abc import Iterator
from functools import partial

from camp.contract import Dice, Event
from camp.games.skirmish import officer, percentile
from camp.games.skirmish.events import OfficerRallyTested, RallyTested, RemovalTested, Test
from camp.games.skirmish.state import State, Terms, Unit


def remove_marker(state: State, player: str, dice: Dice) -> Iterator[Event]:
    marked = [unit for unit in state.on_table(player) if unit.markers]
    if to_help := officer.would_help(state, player, "markers", marked):
        unit = max(to_help, key=lambda helped: helped.markers)
        yield from officer.helped_test(
            state,
            dice,
            "markers",
            unit,
            f"marker-{unit.id}",
            {"base": state.rules.remove_marker},
            lambda test: [RemovalTested(unit=unit.id, test=test)],
        )


def rally(state: State, player: str, dice: Dice) -> Iterator[Event]:
    force = state.forces[player]
    terms: Terms = {"base": state.rules.rally}
    officer_tests = force.officer == "rally-zone"
    waiting = [unit for unit in state.living(player) if unit.in_zone]
    to_help = officer.would_help(state, player, "rally", waiting)
    helped = min(to_help, key=lambda unit: unit.men, default=None)
    for unit in waiting:
        outcome = partial(_outcome, state, unit)
        for number in range(1, unit.in_zone + 1):
            label = f"rally-{unit.id}-{number}"
            if unit is helped and number == 1:
                yield from officer.helped_test(state, dice, "rally", unit, label, terms, outcome)
            else:
                yield from outcome(percentile.test(dice, label, terms))
    if officer_tests:
        test = percentile.test(dice, f"rally-officer-{force.side}", terms)
        yield OfficerRallyTested(player=player, test=test)


def _outcome(state: State, unit: Unit, test: Test) -> list[Event]:
    forms = test.passed and not unit.men
    forms_at = state.map.edge_behind(unit.at, state.side_of(unit)) if forms else None
    ends = not test.passed and not unit.men and unit.in_zone == 1
    return [RallyTested(unit=unit.id, test=test, forms_at=forms_at, ends_company=ends)]
