"""How to set a battle up on the table (RW-28, RW-31 to RW-34, RW-39)."""

from collections import Counter

from camp.contract import dollars, listed
from camp.games.roadwar.economy import purchases
from camp.games.roadwar.model.battle import Battle
from camp.games.roadwar.model.state import State, Unit
from camp.games.roadwar.narration import descriptions

_LEAST_SIZE = {
    "weak": '2" × 2", two openings',
    "medium": '2" × 3", one opening',
    "heavy": '3" × 3", one opening',
}


def set_up(state: State, battle: Battle) -> list[str]:
    if battle.kind == "duel":
        how = "in vehicles" if battle.attacker.units else "on foot"
        where = "in a public arena" if battle.public else "in private, for no prestige"
        return [f"A fight to the death, {how}, {where}."]
    if battle.kind == "patrol":
        return _patrol(state, battle)
    leaving = (
        "A raid that leaves the objective standing loses prestige, unless it has fired "
        f"{state.rules.shots_before_leaving} shots at it."
    )
    ground = (_convoy if battle.is_convoy else _buildings)(state, battle)
    return [*ground, *(_alert(state, battle) if battle.alert else []), leaving]


def _alert(state: State, battle: Battle) -> list[str]:
    cover = f"{state.rules.alert_cover:+}".replace("-", "−")
    lines = [f"The defence is on alert: every defender is at {cover} to be hit."]
    if any(state.unit(ref).is_static for ref in battle.defender.unit_refs):
        lines.append(
            "No building can be harmed while a static can still fire. Shots at a static count as "
            f"shots at the objective, and it takes {state.rules.alert_laser_percent}% of a laser's "
            "damage."
        )
    return lines


def _patrol(state: State, battle: Battle) -> list[str]:
    rules = state.rules
    return [
        "The patrol picks the map, and lays a road across it.",
        f'The raiders start {rules.raiders_start_from}" to {rules.raiders_start_to}" from one edge '
        f"at {rules.raiders_speed} mph or more, on the road unless they have off-road suspension.",
        f'The patrol starts {rules.patrol_start_from}" to {rules.patrol_start_to}" from the '
        "opposite edge, at any speed.",
        "Raiders go on if they leave by the patrol's edge, or destroy or drive off the patrol. "
        "Those that leave by another edge go home.",
    ]


def _buildings(state: State, battle: Battle) -> list[str]:
    rules, raiders_pick = state.rules, battle.picks_ground == battle.attacker.player
    lines = []
    for n, kind in enumerate(battle.buildings, 1):
        dp, breaches = rules.building_dp(kind)
        lines.append(f"Building {n} is {kind}: DP {dp}/{breaches}, at least {_LEAST_SIZE[kind]}.")
    spacing = ""
    if battle.asset == "intelligence":
        spacing = f', within {rules.intelligence_spacing}" of each other'
    lines += [
        f"The buildings stand at the centre of the map{spacing}, and all must fall.",
        f'Defenders set up within {rules.radius(battle.asset or "")}" of a building.',
        f"The {'raiders pick' if raiders_pick else 'defender picks'} the edge to enter by.",
    ]
    units = state.organizations[battle.defender.player].units
    for unit, number in battle.roofs.items():
        lines.append(f"{units[unit].label} stands on building {number}, and falls with it.")
    for number in sorted(set(battle.gunners_in.values())):
        turrets = listed(units[u].label for u, n in battle.gunners_in.items() if n == number)
        lines.append(f"Whoever fires {turrets} sits in building {number}, and dies if it falls.")
    if rules.statics_rebuilt and any(units[u].kind == "cupola" for u in battle.defender.units):
        lines.append("No hit on a cupola reaches its gunner, who sits in a dugout.")
    if battle.dropped:
        lines.append(f"The defender lays {dollars(battle.dropped)} of dropped weapons beforehand.")
    return lines


def _convoy(state: State, battle: Battle) -> list[str]:
    rules, both_ends = state.rules, battle.picks_ground == battle.attacker.player
    tractor, trailer = purchases.supply_truck(state, battle.anti_aircraft)
    return [
        "The objective is a tractor and trailer, with their own driver and gunner at skill "
        f"{rules.convoy_crew_skill}. Halt the truck to win; keep the trailer whole to loot it.",
        f"The trailer has {_truck(state, trailer)}.",
        f"The tractor has {_truck(state, tractor)}.",
        f'Escorts start within {rules.convoy_escort_radius}" of the truck, all at '
        f"{rules.convoy_speed} mph.",
        f'The raiders start at least {rules.convoy_raider_gap}" from every defender, at up to '
        f"{rules.convoy_raider_speed} mph, {'ahead, behind or both' if both_ends else 'behind'}.",
    ]


def _truck(state: State, unit: Unit) -> str:
    design, points = state.catalog.designs[unit.design], set(unit.armor.values())
    facings = ", ".join(words for words, _ in descriptions.armor(unit))
    armor = descriptions.armor_type(design)
    weapons = Counter((state.catalog.part_name(i.type), i.mount) for i in unit.weapons.values())
    facts = [
        descriptions.handling(design),
        f"{points.pop()} {armor} everywhere"
        if len(points) == 1
        else facings and f"{armor} ({facings})",
        descriptions.tires(design),
        *(_weapons(name, mount, count) for (name, mount), count in weapons.items()),
    ]
    return listed(filter(None, facts)) or "no figures in the catalog"


def _weapons(name: str, mount: str | None, count: int) -> str:
    number = {1: "one", 2: "two"}.get(count, count)
    return f"{number} {name}{'s' if count > 1 else ''} ({mount})"
