"""SK-3 to SK-8 and SK-14: fire, casualties and morale."""

from collections.abc import Iterator, Sequence

from camp.contract import Dice, Event
from camp.contract.geometry import INCH, distance
from camp.games.skirmish import choices, movement, officer, percentile
from camp.games.skirmish.events import CompanyHit, Fired, MoraleTested, Result, TankHit, Test
from camp.games.skirmish.house_rules import HouseRules
from camp.games.skirmish.state import ALL, State, Terms, Unit


def fire_terms(rules: HouseRules, unit: Unit) -> Terms:
    if unit.is_tank:
        return {"base": rules.tank_fire}
    gun: Terms = {"gun": rules.gun_fire} if unit.has_gun and unit.men else {}
    return {"men": unit.men * rules.man_fire, **gun, **_for_markers(unit, rules.marker_fire)}


def fire_points(rules: HouseRules, unit: Unit) -> int:
    return max(sum(fire_terms(rules, unit).values()), 0)


def morale_terms(rules: HouseRules, unit: Unit) -> Terms:
    return {"base": rules.morale, **_for_markers(unit, rules.marker_morale)}


def can_hurt(unit: Unit, target: Unit) -> bool:
    return not target.is_tank or unit.is_tank or unit.has_missiles


def regular_fire(state: State, player: str, dice: Dice) -> Iterator[Event]:
    for unit in state.on_table(player):
        if fire_points(state.rules, unit) and (target := _target_of(state, unit)):
            shot = _shot(state, dice, unit, target, is_firefight=False)
            yield shot
            yield from _effect_of(state, dice, shot)


def firefight(state: State, dice: Dice, newcomers: Sequence[Unit], target: Unit) -> Iterator[Event]:
    """Have newcomers and their target fire at each other, rolling all before any takes effect."""
    shots = [
        _shot(state, dice, unit, other, is_firefight=True)
        for unit, other in [*((new, target) for new in newcomers), (target, newcomers[0])]
        if can_hurt(unit, other) and fire_points(state.rules, unit)
    ]
    yield from shots
    for shot in shots:
        yield from _effect_of(state, dice, shot)


def casualty(
    state: State, dice: Dice, unit: Unit, cause: str, *, is_severe: bool = False
) -> Iterator[Event]:
    """Give a company a marker and a morale test. `cause` is the label of the roll that hit."""
    markers = unit.markers + 1
    adds_up = markers >= state.rules.markers_per_man
    sent = min(is_severe + adds_up, unit.men)
    left = 0 if adds_up or sent == unit.men else markers
    rule = "SK-6" if adds_up else "SK-4" if is_severe else "SK-5"
    yield CompanyHit(rule=rule, unit=unit.id, men_sent=sent, markers=left)
    if unit.is_on_table:
        yield from _morale(state, dice, unit, f"morale-{cause}")


def _for_markers(unit: Unit, each: int) -> Terms:
    return {"markers": -unit.markers * each} if unit.markers else {}


def _target_of(state: State, unit: Unit) -> Unit | None:
    orders, reach = state.forces[unit.player].orders.fire, state.rules.range * INCH
    in_range = [
        enemy
        for enemy in state.on_table(state.enemy_of(unit.player))
        if can_hurt(unit, enemy) and distance(unit.at, enemy.at) <= reach
    ]
    wishes = [*orders.get(unit.id, []), *orders.get(ALL, []), choices.NEAREST]
    wish, fitting = next(choices.matches(state, wishes, in_range), ("", []))
    sign = {choices.WEAKEST: 1, choices.STRONGEST: -1}.get(wish, 0)
    return min(
        fitting,
        key=lambda enemy: (sign * fire_points(state.rules, enemy), distance(unit.at, enemy.at)),
        default=None,
    )


def _shot(state: State, dice: Dice, unit: Unit, target: Unit, *, is_firefight: bool) -> Fired:
    # A newcomer can be in its own side's firefight, and then in the enemy's.
    kind = f"firefight-{state.forces[state.firing].side}" if is_firefight else "fire"
    test = percentile.test(dice, f"{kind}-{unit.id}", fire_terms(state.rules, unit))
    result: Result = "severe" if test.roll * 2 < test.chance else "hit" if test.passed else "miss"
    return Fired(
        unit=unit.id, target=target.id, test=test, result=result, is_firefight=is_firefight
    )


def _effect_of(state: State, dice: Dice, shot: Fired) -> Iterator[Event]:
    target = state.units[shot.target]
    if shot.result == "miss" or not target.is_on_table:
        return
    if target.is_tank:
        yield TankHit(unit=target.id, blows_up=target.hits + 1 >= state.rules.tank_hits)
    else:
        yield from casualty(state, dice, target, shot.test.label, is_severe=shot.result == "severe")


def _morale(state: State, dice: Dice, unit: Unit, label: str) -> Iterator[Event]:
    def outcome(test: Test) -> list[Event]:
        flight = [] if test.passed else [movement.fall_back(state, unit, "SK-8")]
        return [MoraleTested(unit=unit.id, test=test), *flight]

    terms = morale_terms(state.rules, unit)
    if officer.would_help(state, unit.player, "morale", [unit]):
        yield from officer.helped_test(state, dice, "morale", unit, label, terms, outcome)
    else:
        yield from outcome(percentile.test(dice, label, terms))
