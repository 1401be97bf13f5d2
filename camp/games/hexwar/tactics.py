"""How the program chooses a move. It looks one move ahead, and weighs what could hit back.

Its moves for a side with no seat are replayed by `camp verify`, so a change here is a change of
rules: raise `rules_version`.
"""

from collections.abc import Iterator
from typing import NamedTuple

from camp.contract import Event, Stream
from camp.games.hexwar import combat, hexes, movement
from camp.games.hexwar.events import PROGRAM
from camp.games.hexwar.state import State, Unit


class Weights(NamedTuple):
    """What things are worth, where a point of the enemy's power is 10."""

    own_power: int
    risk: int
    """A point of power that the enemy could take in reply."""
    noise: int
    """The most that chance adds to a choice."""


BOLD = Weights(own_power=7, risk=2, noise=30)
WARY = Weights(own_power=10, risk=5, noise=20)

_KILL = 60
_KEY = 90
_GUARD = 70
_STEP = 9
_REST = 8
_FAR = 30


def play_side(state: State, side: str, dice: Stream) -> Iterator[Event]:
    for unit in movement.ready(state, side):
        if not state.victors and (path := choose(state, unit, BOLD, dice)):
            yield from movement.go(state, unit, path, PROGRAM)


def choose(state: State, unit: Unit, weights: Weights, dice: Stream | None) -> list[str] | None:
    """The best path for the unit, or None if it had better stay."""
    scorer = _Scorer(state, unit, weights)
    paths = [[unit.at], *movement.reach(state, unit).values()]
    best = max(paths, key=lambda p: scorer.worth(p) + (dice.below(weights.noise) if dice else 0))
    return best if len(best) > 1 else None


class _Scorer:
    def __init__(self, state: State, unit: Unit, weights: Weights) -> None:
        self.state, self.unit, self.weights = state, unit, weights
        scenario = state.scenario
        self.card = scenario.units[unit.id]
        self.foes = [other for other in state.on_map() if other.side != unit.side]
        self.threats = [
            (foe, scenario.units[foe.id].speed, foe.power + scenario.ability_of(foe.id).attack)
            for foe in self.foes
        ]
        wanted = [key for key in scenario.keys if state.holders.get(key) != unit.side]
        weak = [
            key
            for key in wanted
            if all(foe.power < unit.power for foe in state.foes_on(key, unit.side))
        ]
        self.steps_to_keys = [scenario.steps_to_keys[key] for key in weak or wanted]

    def worth(self, path: list[str]) -> int:
        state, unit, end = self.state, self.unit, path[-1]
        if len(path) == 1:
            hurt = max(0, self.card.power - unit.power)
            return self._position(end, unit.power) + _REST * min(hurt, 4)
        if all(foe.at != end for foe in self.foes):
            return self._position(end, unit.power)
        fight = combat.fight_result(state, unit, path, PROGRAM)
        own, theirs = fight.attacker, fight.defender
        trade = 10 * theirs.loss - self.weights.own_power * own.loss
        trade += (0 if theirs.left else _KILL) - (0 if own.left else _KILL)
        if not fight.is_won:
            return trade - _FAR * _STEP
        holds = theirs.left and state.scenario.ability_of(theirs.unit).no_retreat
        return trade + self._position(path[-2] if holds else end, own.left, beaten=theirs.unit)

    def _position(self, hex_: str, power: int, beaten: str | None = None) -> int:
        """The worth of ending the hour there."""
        state, unit = self.state, self.unit
        scenario, ability = state.scenario, state.scenario.ability_of(unit.id)
        attacks = [
            attack
            for foe, speed, attack in self.threats
            if foe.id != beaten and hexes.distance(foe.at, hex_) <= speed
        ]
        worth = -_STEP * min((steps.get(hex_, _FAR) for steps in self.steps_to_keys), default=0)
        if hex_ in scenario.keys:
            worth += _KEY if state.holders.get(hex_) != unit.side else _GUARD if attacks else 0
        strength = power + ability.defence + ability.terrain.get(scenario.ground[hex_], 0)
        loss = max(0, max(attacks, default=0) - strength - ability.armor)
        return worth - self.weights.risk * (power + 6 if loss >= power else loss)
