"""A bot's missions: its raids, and a defence, a patrol and scouts from what is left."""

from collections import Counter
from typing import Any

from camp.contract import Stream
from camp.games.roadwar.bots import raiding
from camp.games.roadwar.bots.choices import Unassigned
from camp.games.roadwar.bots.styles import Style
from camp.games.roadwar.missions.assignments import is_armed
from camp.games.roadwar.model.state import Organization, State, Unit

_WORTH = {"command": 6, "supply": 5, "personnel": 3, "repair": 3, "intelligence": 2}
_ENOUGH_SCOUTS = 3


def missions(state: State, org: Organization, style: Style, dice: Stream) -> dict[str, Any]:
    free = Unassigned(state, org)
    free.hold_back_challengers()
    raids = raiding.raids(state, org, style, free, dice)
    return around(state, org, free, raids, _by_need(state, org, style, dice))


def around(
    state: State, org: Organization, free: Unassigned, raids: list[dict[str, Any]], posts: list[str]
) -> dict[str, Any]:
    """All the missions, given the raids, and the assets to guard in the order of their need."""
    rules, sites = state.rules, [asset for asset in posts if asset != "supply"]
    defend: dict[str, dict[str, Any]] = {}
    statics = [unit for unit in free.units if unit.is_static and is_armed(state, unit)]
    # One each, and then as many as may be: a full post stops raids that two thin ones would not.
    more = [asset for asset in sites for _ in range(rules.defence_statics - 1)]
    _post(free, statics, sites * min(rules.defence_statics, 1) + more, defend)
    # The convoy has no statics, so it is first in line for vehicles.
    for_vehicles = sorted(posts, key=lambda asset: asset in defend)
    _post(free, free.fighters(), for_vehicles * min(rules.defence_vehicles, 1), defend)
    patrols = []
    can_patrol = len(raids) < state.missions_allowed(org)
    if can_patrol and len(cars := _with_turrets(free.fighters())[: rules.patrol_size]) > 1:
        patrols = [{"units": crews, "prefer": posts[:1]}] if (crews := free.assign(cars)) else []
    _post(free, free.fighters(), for_vehicles * (rules.defence_vehicles - 1), defend)

    lookouts = [unit for unit in free.units if not unit.is_static]
    lookouts.sort(key=lambda unit: "ldr" not in unit.equipment)
    scouts = free.assign(lookouts[:_ENOUGH_SCOUTS])
    if raids and (screen := free.assign(lookouts[_ENOUGH_SCOUTS:])):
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


def _with_turrets(cars: list[Unit]) -> list[Unit]:
    """Those that can shoot at what drives past them."""
    return [car for car in cars if any(item.mount == "turret" for item in car.weapons.values())]
