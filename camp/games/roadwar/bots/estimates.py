"""How a raid would go: a rough sum to choose among many, and real battles to test the choice."""

from collections import Counter
from functools import cache
from typing import NamedTuple

from camp.contract import Stream
from camp.games.roadwar import fight
from camp.games.roadwar.battles.settling import can_fight
from camp.games.roadwar.fight.forces import is_laser
from camp.games.roadwar.fight.to_hit import WAYS_TO_ROLL
from camp.games.roadwar.missions import assignments, detection
from camp.games.roadwar.model.battle import Battle, Force
from camp.games.roadwar.model.catalog import Weapon
from camp.games.roadwar.model.plans import Crews, Defence, Raid, Tactics
from camp.games.roadwar.model.state import Character, Organization, State, Unit
from camp.games.roadwar.model.words import ASSETS

_USUAL_PENALTY = 2  # to hit, for range and size
_CORE = 6  # about the damage that a unit takes after its armor
_TRUCK = 140  # about the damage, aimed or lost to swerves, that halts the truck
_SWERVES = 25  # and more for each level of its crew's skill
_MOVED = 0.4  # the chance that a strong post has moved to a weak one's place
_ENDLESS = 40  # seconds of fire from a weapon that needs no ammunition


class Rating(NamedTuple):
    """A unit with its gunner. Fire is in damage a second."""

    fire: float
    fire_on_alert: float
    is_laser: bool
    breaches: dict[str, float]
    """A second, at each asset."""
    seconds: int
    """Until its main weapon is empty."""
    toughness: int
    is_static: bool
    aim: int = 12
    """What its main weapon usually needs to roll."""


class Site(NamedTuple):
    """A rival's asset, with the defence that is expected there."""

    target: Organization
    asset: str
    defence: Defence
    guards: list[Rating]
    at_worst: list[Rating]
    """The guards of the rival's strongest post, which may have moved here."""
    alert: float
    """The chance that the defence is on alert (RW-64)."""


def rating(state: State, unit: Unit, gunner: Character) -> Rating:
    catalog, rules = state.catalog, state.rules
    bonus = gunner.skills.get("gunner", rules.unskilled_gunner) - _USUAL_PENALTY
    bonus += max((catalog.equipment[type_].to_hit for type_ in unit.equipment), default=0)
    bonus += unit.is_static * rules.standing_still + (unit.kind == "cupola") * rules.cupola_bonus
    toughness = unit.armor_left("armor" if unit.is_static else "armor-front") + _CORE
    loaded = [
        item
        for item in unit.weapons.values()
        if (weapon := catalog.weapons[item.type]).kind in ("gun", "bomb")
        if item.shots != 0 and item.damage < weapon.dp and not weapon.lacks_figures
    ]
    if not loaded:
        return Rating(0, 0, False, dict.fromkeys(ASSETS, 0), 0, toughness, unit.is_static)
    counts = Counter(item.type for item in loaded)
    main = max(loaded, key=lambda i: counts[i.type] * _fire(catalog.weapons[i.type], bonus))
    weapon, linked = catalog.weapons[main.type], counts[main.type]
    walls = {
        a: max((rules.building_dp(b)[0] for b in rules.buildings(a)), default=0) for a in ASSETS
    }
    return Rating(
        linked * _fire(weapon, bonus),
        linked * _fire(weapon, bonus + rules.alert_cover),
        is_laser(main.type, weapon),
        {asset: linked * _breaches(*weapon.dice, dp) for asset, dp in walls.items()},
        main.shots or _ENDLESS,
        toughness,
        unit.is_static,
        (weapon.to_hit or 0) - bonus,
    )


def sites(state: State, org: Organization, *, studies: bool) -> list[Site]:
    """What can be raided. A bot that `studies` expects each rival's last defence again."""
    found = []
    for rival in state.targets(org):
        is_known = studies and rival.last_plan.people
        posts = assignments.last_defence(state, rival) if is_known else _even_defence(state, rival)
        seen = _detection(state, org, rival) if state.rules.alerts else 0
        guards = {asset: _guards(state, rival, posts.get(asset, Defence())) for asset in ASSETS}
        strongest = max((guards[asset] for asset in ASSETS if asset != "supply"), key=len)
        for asset in [asset for asset in ASSETS if rival.assets[asset]]:
            at_worst = strongest if studies and asset != "supply" else guards[asset]
            post = posts.get(asset, Defence())
            found.append(Site(rival, asset, post, guards[asset], at_worst, seen))
    return found


def _guards(state: State, org: Organization, post: Defence) -> list[Rating]:
    return [rating(state, org.units[u], org.characters[crew[-1]]) for u, crew in post.units.items()]


def _even_defence(state: State, org: Organization) -> dict[str, Defence]:
    """Its statics, dealt round its buildings."""
    statics = [unit.id for unit in assignments.available_units(state, org) if unit.is_static]
    gunners = [who.id for who in assignments.available_people(state, org) if "gunner" in who.skills]
    crews = [(unit, [who]) for unit, who in zip(statics, gunners, strict=False)]
    assets = [asset for asset in ASSETS if asset != "supply"]
    return {
        asset: Defence(units=dict(crews[number :: len(assets)][: state.rules.defence_statics]))
        for number, asset in enumerate(assets)
    }


def _detection(state: State, org: Organization, rival: Organization) -> float:
    raid, scouts = Raid(target=rival.id, asset="command"), assignments.last_scouts(state, rival)
    modifier = sum(item.value for item in detection.modifiers(state, org, raid, scouts))
    return detection.chance(state, modifier)


def chance(state: State, team: list[Rating], site: Site, strength: float) -> float:
    """The rough chance of success, if the defence is `strength` times what it seems."""
    return sum(
        odds * share * _chance(state, team, site.asset, guards, strength, alert=alert)
        for guards, share in ((site.guards, 1 - _MOVED), (site.at_worst, _MOVED))
        for alert, odds in ((True, site.alert), (False, 1 - site.alert))
        if odds
    )


def _chance(
    state: State,
    team: list[Rating],
    asset: str,
    guards: list[Rating],
    strength: float,
    *,
    alert: bool,
) -> float:
    """Weigh the time that the objective needs against the raiders' armor and ammunition."""
    rules, kinds = state.rules, state.rules.buildings(asset)
    fire = sum(unit.fire_on_alert if alert else unit.fire for unit in team)
    rate = sum(unit.breaches[asset] for unit in team) if kinds else fire
    if not fire or not rate:
        return 0
    statics = [guard for guard in guards if guard.is_static]
    dimmed = (
        sum(u.fire_on_alert for u in team if u.is_laser) * (100 - rules.alert_laser_percent) / 100
    )
    armor = sum(guard.toughness for guard in statics)
    silencing = armor / max(fire - dimmed, 0.1) + 1 if alert and statics else 0
    work = (
        sum(rules.building_dp(kind)[1] for kind in kinds)
        or _TRUCK + _SWERVES * rules.convoy_crew_skill
    )
    seconds = (silencing + work / rate) * strength
    # A vehicle's fire counts for more, as it drives round to the raiders' sides and tires.
    damage = sum(
        guard.fire
        * (1 if guard.is_static else 1.6)
        * min(silencing * 0.7 * strength if alert and guard.is_static else seconds, guard.seconds)
        for guard in guards
    )
    worn = damage * strength / (0.7 * sum(unit.toughness for unit in team))
    ammunition = sum(unit.seconds * unit.fire for unit in team) / sum(unit.fire for unit in team)
    spent = seconds / (ammunition if kinds else min(ammunition, rules.chase_seconds - 5))
    return 1 / (1 + worn**3) / (1 + spent**6)


def succeeds(state: State, org: Organization, crews: Crews, site: Site, dice: Stream) -> bool:
    """Fight the raid once, with the program's own battles."""
    target, units = site.target, site.defence.units
    knows_more = org.assets["intelligence"] > target.assets["intelligence"]
    battle = Battle(
        id="trial",
        kind="raid",
        attacker=Force(player=org.id, units=crews),
        defender=Force(player=target.id, units=units, pedestrians=site.defence.pedestrians),
        asset=site.asset,
        picks_ground=org.id if knows_more else target.id,
        buildings=state.rules.buildings(site.asset),
        dropped=site.defence.dropped,
        gunners_in={unit: 1 for unit in units if target.units[unit].kind == "turret"},
        alert=dice.below(100) < 100 * site.alert,
    )
    if not can_fight(state, battle):
        return True
    outcome = fight.fight(state, battle, (Tactics(), site.defence.tactics), dice).outcome
    return outcome.halted or set(outcome.buildings) == {"destroyed"}


def _fire(weapon: Weapon, bonus: int) -> float:
    dice, plus = weapon.dice
    return (3.5 * dice + plus) * WAYS_TO_ROLL.get(max((weapon.to_hit or 0) - bonus, 3), 0) / 36


@cache
def _breaches(dice: int, plus: int, dp: int) -> float:
    """The chance that one hit makes a breach."""
    ways = Counter({plus: 1})
    for _ in range(dice):
        rolled = Counter[int]()
        for total, count in ways.items():
            for face in range(1, 7):
                rolled[total + face] += count
        ways = rolled
    return sum(count for total, count in ways.items() if total >= dp) / sum(ways.values())
