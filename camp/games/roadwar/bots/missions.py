"""A bot's missions: its raids, and a defence, a patrol and scouts from what is left."""

from collections import Counter
from typing import Any

from camp.contract import Stream
from camp.games.roadwar.bots import estimates, raiding
from camp.games.roadwar.bots.choices import Unassigned
from camp.games.roadwar.bots.styles import Style
from camp.games.roadwar.missions.assignments import is_armed
from camp.games.roadwar.model.state import Organization, State, Unit

_WORTH = {"command": 6, "supply": 5, "personnel": 3, "repair": 3, "intelligence": 2}
_ENOUGH_SCOUTS = 2
_ENOUGH_FOR_A_PATROL = 4  # cars, so that a raid and an escort are left
_SURE_AIM = 6


def missions(state: State, org: Organization, style: Style, dice: Stream) -> dict[str, Any]:
    free = Unassigned(state, org)
    free.hold_back_challengers()
    allowed, cars = state.missions_allowed(org), len(free.best_crews(free.fighters()))
    can_spare_one = style.is_hard and allowed > 1 and cars >= _ENOUGH_FOR_A_PATROL
    patrols = _patrols(free, 1 if can_spare_one else 0)
    raids = raiding.raids(state, org, style, free, dice, most=allowed - len(patrols))
    return around(state, org, free, raids, patrols, _by_need(state, org, style, dice))


def around(
    state: State,
    org: Organization,
    free: Unassigned,
    raids: list[dict[str, Any]],
    patrols: list[dict[str, Any]],
    posts: list[str],
) -> dict[str, Any]:
    """All the missions, given those chosen so far, and the assets to guard, the neediest first."""
    rules, sites = state.rules, [asset for asset in posts if asset != "supply"]
    defend: dict[str, dict[str, Any]] = {}
    # Scouts come first, or their riders would be put in spare cars that they cannot drive.
    unarmed = [unit for unit in free.units if not unit.is_static and not unit.weapons]
    scouts = free.assign(sorted(unarmed, key=lambda unit: -unit.cost)[:_ENOUGH_SCOUTS])
    statics = [unit for unit in free.units if unit.is_static and is_armed(state, unit)]
    # One each, and then as many as may be: a full post stops raids that two thin ones would not.
    more = [asset for asset in sites for _ in range(rules.defence_statics - 1)]
    _post(free, statics, sites * min(rules.defence_statics, 1) + more, defend)
    # A car on patrol meets more raids than one at a post. The last is for the convoy.
    spare_cars = len(free.best_crews(free.fighters())) - 1
    spare_missions = state.missions_allowed(org) - len(raids) - len(patrols)
    patrols = patrols + _patrols(free, min(spare_cars, spare_missions))
    # The convoy has no statics, so it is first in line for vehicles.
    for_vehicles = sorted(posts, key=lambda asset: asset in defend)
    _post(free, free.fighters(), for_vehicles * rules.defence_vehicles, defend)

    # Cars that are unfit to fight can still carry somebody who is left over.
    if raids and (screen := free.assign([unit for unit in free.units if not unit.is_static])):
        raids[0]["screen"] = {"units": screen}
    for party in (*raids, *patrols, *defend.values()):
        free.fill_seats(party["units"])
    mined = org.cash // 4 // rules.defence_dropped if rules.defence_dropped else 0
    for asset in sites[:mined]:
        defend.setdefault(asset, {})["dropped"] = rules.defence_dropped
    return {
        "raids": raids,
        "patrols": patrols,
        "defend": defend,
        "scouts": {"units": scouts} if scouts else {},
    }


def _by_need(state: State, org: Organization, style: Style, dice: Stream) -> list[str]:
    """The standing assets. A hard bot looks first to those that were raided last period."""
    raided = Counter(
        raid.asset
        for enemy in state.enemies(org)
        for raid in enemy.last_plan.raids
        if raid.target == org.id and style.is_hard
    )
    needs = {a: _WORTH[a] + 2 * raided[a] + dice.below(10) for a, n in org.assets.items() if n}
    return sorted(needs, key=lambda asset: -needs[asset])


def _post(
    free: Unassigned, units: list[Unit], assets: list[str], defend: dict[str, dict[str, Any]]
) -> None:
    for unit, asset in zip(units, assets, strict=False):
        if crews := free.assign([unit]):
            defend.setdefault(asset, {"units": {}})["units"] |= crews


def _patrols(free: Unassigned, most: int) -> list[dict[str, Any]]:
    """Patrols of one car each. Raiders pass at speed, so only a sure shot can stop any."""
    cars = [
        (estimates.rating(free.state, unit, who).aim, unit.cost, unit.id, who.id)
        for unit, who in free.best_crews(free.fighters())
    ]
    return [
        {"units": free.take({unit: who})}
        for aim, _, unit, who in sorted(cars)[: max(most, 0)]
        if aim <= _SURE_AIM
    ]
