"""A bot's rough idea of how a raid would go, worked out with no dice. Chances are in percent."""

from collections import Counter
from functools import cache
from typing import NamedTuple

from camp.games.roadwar.missions import assignments
from camp.games.roadwar.model.catalog import Weapon
from camp.games.roadwar.model.state import Organization, State, Unit

_TRACTOR = 75  # about the damage that halts the supply truck
_CHASE = 18  # seconds of it in which a raider has a shot


class Estimate(NamedTuple):
    chance: int
    damage: int
    """What the raiders can expect to take."""


class Threat(NamedTuple):
    """A defence's fire, in tenths of a point of damage a second."""

    at_the_objective: int
    on_the_road: int


def threat(state: State, target: Organization, asset: str) -> Threat:
    """Guess an asset's defence from the last one, or at first from an even spread of statics."""
    if target.last_plan.defend or target.last_plan.raids:
        plan = assignments.still_able(state, target)
        defence = plan.defend.get(asset)
        units = [target.units[unit] for unit in defence.units] if defence else []
        patrol = [target.units[unit] for patrol in plan.patrols[:1] for unit in patrol.units]
        mines = defence.dropped // 15 if defence else 0
        return Threat(_fire(state, units) + mines, _fire(state, patrol))
    statics = [unit for unit in target.units.values() if unit.is_static and unit.status == "ok"]
    share = 0 if asset == "supply" else _fire(state, statics) // (2 if asset == "command" else 4)
    return Threat(share, 0)


def estimate(state: State, raiders: list[Unit], asset: str, defence: Threat) -> Estimate:
    """Weigh the time that the objective needs against the time that the raiders can last."""
    rate, stock, needed = _firepower(state, raiders, asset)
    if not rate:
        return Estimate(0, 0)
    seconds = needed // rate + 3
    damage = (defence.at_the_objective * seconds + defence.on_the_road * 3) // 10
    endurance = sum(unit.armor_left("armor-front") + 8 for unit in raiders)
    margins = [stock * 100 // needed - 80, 150 - damage * 100 // endurance]
    if asset == "supply":
        margins.append(160 - 100 * seconds // _CHASE)
    return Estimate(max(0, min(95, *(margin * 3 // 2 for margin in margins))), damage)


def usefulness(state: State, unit: Unit, asset: str) -> int:
    return _firepower(state, [unit], asset)[0]


def _firepower(state: State, raiders: list[Unit], asset: str) -> tuple[int, int, int]:
    """Harm to the objective: in a second, until the ammunition is gone, and to bring it down."""
    kinds = state.rules.buildings(asset)
    hardest = max((state.rules.building_dp(kind)[0] for kind in kinds), default=0)
    needed = 100 * (sum(state.rules.building_dp(kind)[1] for kind in kinds) or _TRACTOR)
    rate = stock = 0
    for unit in raiders:
        volleys = Counter[str]()
        for item in unit.weapons.values():
            weapon = state.catalog.weapons[item.type]
            if item.damage >= weapon.dp or item.shots == 0 or weapon.kind not in ("gun", "bomb"):
                continue
            if kinds:
                each = _breaches(*weapon.dice, hardest)
            else:
                each = 10 * _damage(weapon) * (3 if item.mount == "turret" else 2) // 3
            volleys[item.type] += each
            stock += each * (30 if item.shots is None else item.shots)
        rate += max(volleys.values(), default=0)
    return rate, stock, needed


def _fire(state: State, units: list[Unit]) -> int:
    """The damage of each unit's best loaded weapon, added up."""
    total = 0
    for unit in units:
        loaded = [state.catalog.weapons[i.type] for i in unit.weapons.values() if i.shots != 0]
        total += max(map(_damage, loaded), default=0)
    return total


def _damage(weapon: Weapon) -> int:
    """A weapon's damage in tenths of a point a second, at middling odds."""
    dice, plus = weapon.dice
    if not weapon.is_aimed or weapon.to_hit is None:
        return 0
    return (35 * dice + 10 * plus) * max(14 - weapon.to_hit, 0) // 10


@cache
def _breaches(dice: int, plus: int, dp: int) -> int:
    """The chance that one hit makes a breach."""
    ways = Counter({plus: 1})
    for _ in range(dice):
        rolled = Counter[int]()
        for total, count in ways.items():
            for face in range(1, 7):
                rolled[total + face] += count
        ways = rolled
    return 97 * sum(count for total, count in ways.items() if total >= dp) // sum(ways.values())
