"""Firing (CV-7, CV-15)."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from camp.contract import Dice, Event
from camp.contract.geometry import distance
from camp.games.convoy.board import passes_within
from camp.games.convoy.compass import between, heading_to
from camp.games.convoy.events import Volley, WeaponFired, destruction
from camp.games.convoy.lists import Gun, Weapon
from camp.games.convoy.state import ANY, CONVOY, State, Unit, enemy_of

_ARCS = {"front": 0, "right": 90, "rear": 180, "left": 270}


class Shot(NamedTuple):
    target: Unit
    range: int
    dice: int
    needed: int


def weapons_of(state: State, unit: Unit) -> Mapping[str, Gun]:
    if not unit.type:
        return {}
    return (state.aircraft_type(unit) if unit.flies else state.defence_type(unit)).weapons


def loaded_weapons(state: State, unit: Unit) -> list[Gun]:
    return [gun for name, gun in weapons_of(state, unit).items() if unit.ammo[name]]


def is_for(gun: Gun, flies: bool) -> bool:
    """Whether it can be fired at a target that flies, or else at one on the ground."""
    if not isinstance(gun, Weapon):
        return flies
    if flies:
        return gun.against != "ground" and not gun.is_bombs
    return gun.against != "air"


def weapons_for(state: State, unit: Unit, word: str) -> list[str]:
    """The unit's weapons that could ever hit what a word in orders stands for."""
    flies = state.units[word].flies if word in state.units else word != CONVOY
    weapons = weapons_of(state, unit).items()
    return [name for name, gun in weapons if any(gun.dice) and (word == ANY or is_for(gun, flies))]


def can_hit(state: State, unit: Unit, word: str) -> bool:
    """Whether the unit has a loaded weapon that could hit what `word` stands for."""
    return any(unit.ammo[name] for name in weapons_for(state, unit, word))


def meant_by(word: str, units: Sequence[Unit]) -> list[Unit]:
    """The units that a word in orders stands for."""
    if word == CONVOY:
        return [unit for unit in units if unit.kind == "vehicle"]
    return [unit for unit in units if word in (ANY, unit.id, f"{unit.kind}s")]


def best_shot(state: State, unit: Unit, gun: Gun, targets: Sequence[Unit]) -> Shot | None:
    """The shot at the closest target in arc, if any. A tie goes to the lower number (CV-7)."""
    here = unit.pose.at
    ranged = [(distance(here, foe.pose.at), foe) for foe in targets if is_for(gun, foe.flies)]
    for range_, target in sorted(ranged, key=lambda pair: pair[0]):
        if not _is_in_arc(state, unit, gun, target):
            continue
        dice, needed = _dice(state, gun, range_), _needed(state, unit, target)
        if dice and needed:
            return Shot(target, range_, dice, needed)
        if target.kind == "vehicle":
            return None  # the closest vehicle must be taken, or none
    return None


def fire(state: State, unit: Unit, wanted: Sequence[str], dice: Dice) -> Iterator[Event]:
    """Fire each weapon at the first of the `wanted` targets that it can reach."""
    for name, gun in weapons_of(state, unit).items():
        choices = _choices(wanted, state.active(enemy_of(unit.side)), gun.is_bombs)
        shots = (best_shot(state, unit, gun, targets) for targets in choices)
        if not unit.ammo[name] or not (shot := next(filter(None, shots), None)):
            continue
        target, label = shot.target, f"{unit.id}-{name}"
        to_hit = _volley(dice, f"hit-{label}", shot.dice, shot.needed)
        to_damage = _volley(dice, f"damage-{label}", to_hit.successes, gun.damage)
        rule = "CV-7" if target.kind == "vehicle" else "CV-15"
        yield WeaponFired(
            rule=rule,
            unit=unit.id,
            weapon=name,
            is_bombs=gun.is_bombs,
            target=target.id,
            range=shot.range,
            apart=abs(unit.pose.altitude - target.pose.altitude),
            to_hit=to_hit,
            to_damage=to_damage,
            lost=min(to_damage.successes, target.hits_left),
        )
        if not target.hits_left:
            yield destruction(state, target, "fire", rule, unit.id)


def _volley(dice: Dice, label: str, count: int, needed: int) -> Volley:
    return Volley(label, dice.roll(label, count).faces, needed)


def _choices(
    wanted: Sequence[str], enemies: Sequence[Unit], is_bombs: bool
) -> Iterator[list[Unit]]:
    for word in wanted:
        if word != ANY:
            yield meant_by(word, enemies)
            continue
        yield [unit for unit in enemies if unit.flies]
        yield meant_by(CONVOY, enemies)
        if not is_bombs:  # they are too few to spend on a city unasked
            yield [unit for unit in enemies if unit.kind == "defence"]


def _is_in_arc(state: State, unit: Unit, gun: Gun, target: Unit) -> bool:
    here, there = unit.pose.at, target.pose.at
    if not isinstance(gun, Weapon) or gun.arc == "all" or here == there:
        return True
    if gun.is_bombs:
        return passes_within(unit.path or [here], there, state.rules.bomb_reach)
    return between(unit.pose.heading + _ARCS[gun.arc], heading_to(here, there)) <= 45


def _dice(state: State, gun: Gun, range_: int) -> int:
    if gun.is_bombs:
        return gun.dice[0]
    bands = zip(gun.dice, state.rules.ranges, strict=True)
    return next((dice for dice, most in bands if range_ <= most), 0)


def _needed(state: State, unit: Unit, target: Unit) -> int | None:
    rules, above = state.rules, unit.pose.altitude - target.pose.altitude
    if not unit.flies:
        return rules.hit_flak if -above <= state.defence_type(unit).ceiling else None
    if target.flies:
        return {0: rules.hit_level, 1: rules.hit_apart}.get(abs(above))
    return {1: rules.hit_low, 2: rules.hit_high}.get(above)
