"""A bot's missions: the raids that look best, then a defence from what is left."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from camp.contract import Stream
from camp.games.roadwar.bots import estimates
from camp.games.roadwar.bots.choices import Unassigned
from camp.games.roadwar.bots.styles import Style
from camp.games.roadwar.missions.assignments import is_armed
from camp.games.roadwar.model.state import Organization, State, Unit

_DEFENDED_FIRST = ("command", "personnel", "repair", "intelligence")
_WORTH_TRYING = 35
# Bots that judge alike would pile onto one asset, and all raids after its fall are void (RW-30).
_RANDOM_SPREAD = 150


class _Option(NamedTuple):
    value: int
    target: str
    asset: str
    units: list[Unit]


def missions(
    state: State, org: Organization, style: Style, dice: Stream, cash: int
) -> dict[str, Any]:
    free, rules = Unassigned(state, org), state.rules
    allowed = state.missions_allowed(org)
    defend: dict[str, dict[str, Any]] = {}
    _post_statics(state, org, free, defend, _DEFENDED_FIRST[:1])
    patrols, cars = [], _patrol_cars(state, free)[: min(2, rules.patrol_size)]
    if allowed > 1 and style.patrols and (crews := free.assign(cars)):
        patrols.append({"units": crews, "prefer": ["command"]})
    raids = list(_raids(state, org, style, free, dice, allowed - len(patrols)))
    _post_statics(state, org, free, defend, _DEFENDED_FIRST[1:])
    _post_the_rest(state, org, free, defend, cash)

    orders: dict[str, Any] = {"raids": raids, "patrols": patrols, "defend": defend}
    rest = free.assign([unit for unit in free.units if not unit.is_static])
    if rest and raids and not patrols:
        raids[0]["screen"] = {"units": rest}
    elif rest:
        orders["scouts"] = {"units": rest}
    return orders


def _fighters(state: State, free: Unassigned) -> list[Unit]:
    fit = [
        unit
        for unit in free.units
        if not unit.is_static
        and is_armed(state, unit)
        and unit.armor_left("armor-front") * 3 >= unit.armor.get("armor-front", 0)
    ]
    return sorted(fit, key=lambda unit: -unit.cost)


def _patrol_cars(state: State, free: Unassigned) -> list[Unit]:
    """Vehicles with a turret, to shoot at what drives past them. The cheapest come first."""
    cars = reversed(_fighters(state, free))
    return [car for car in cars if any(item.mount == "turret" for item in car.weapons.values())]


def _raids(
    state: State, org: Organization, style: Style, free: Unassigned, dice: Stream, allowed: int
) -> Iterator[dict[str, Any]]:
    rivals = state.targets(org)
    best = max((rival.prestige for rival in rivals), default=0)
    targets = {
        (rival.id, asset): (
            estimates.threat(state, rival, asset),
            100
            + style.favours.get(asset, 0)
            + (20 if rival.prestige == best else 0)
            + dice.below(_RANDOM_SPREAD),
        )
        for rival in rivals
        for asset, level in rival.assets.items()
        if level
    }
    for left in range(allowed, 0, -1):
        fighters = _fighters(state, free)[: len(free.people)]
        # A vehicle is dearer while there are more raids to find vehicles for.
        price = 900 if left > 1 else 150
        options = [
            _Option(
                guess.chance * worth - price * len(units) - guess.damage * style.caution // 5,
                *target,
                units,
            )
            for target, (threat, worth) in targets.items()
            for units in _teams(state, fighters, target[1])
            if (guess := estimates.estimate(state, units, target[1], threat)).chance
            >= _WORTH_TRYING
        ]
        if not options:
            return
        choice = max(options, key=lambda option: option.value)
        del targets[choice.target, choice.asset]
        raid = {"target": choice.target, "asset": choice.asset, "units": free.assign(choice.units)}
        yield raid | ({"tactics": style.tactics} if style.tactics else {})


def _teams(state: State, fighters: list[Unit], asset: str) -> Iterator[list[Unit]]:
    use = {unit.id: estimates.usefulness(state, unit, asset) for unit in fighters}
    useful = sorted((unit for unit in fighters if use[unit.id]), key=lambda unit: -use[unit.id])
    for size in range(1, min(len(useful), state.rules.raid_size) + 1):
        yield useful[:size]


def _post_statics(
    state: State,
    org: Organization,
    free: Unassigned,
    defend: dict[str, dict[str, Any]],
    assets: tuple[str, ...],
) -> None:
    standing = [asset for asset in assets if org.assets[asset]]
    statics = [unit for unit in free.units if unit.is_static and is_armed(state, unit)]
    statics.sort(key=lambda unit: -unit.cost)
    for number, asset in enumerate(standing):
        share = min(-(-len(statics) // (len(standing) - number)), state.rules.defence_statics)
        posted, statics = statics[:share], statics[share:]
        if crews := free.assign(posted):
            defend[asset] = {"units": crews}


def _post_the_rest(
    state: State, org: Organization, free: Unassigned, defend: dict[str, dict[str, Any]], cash: int
) -> None:
    rules = state.rules
    standing = [asset for asset in ("command", "supply", *_DEFENDED_FIRST[1:]) if org.assets[asset]]
    for asset in standing:
        guards = [unit for unit in _fighters(state, free) if "ldr" not in unit.equipment]
        if crews := free.assign(guards[: rules.defence_vehicles]):
            defend.setdefault(asset, {}).setdefault("units", {}).update(crews)
    for asset in [asset for asset in standing if asset != "supply"][:1]:
        post, arms = defend.setdefault(asset, {}), state.catalog.hand_weapons
        sentries = [who for who in free.people if any(item.type in arms for item in who.gear)]
        free.people = [who for who in free.people if who not in sentries]
        if sentries:
            post["pedestrians"] = [who.id for who in sentries]
        if 0 < rules.defence_dropped <= cash:
            post["dropped"] = rules.defence_dropped
        if not post:
            del defend[asset]
