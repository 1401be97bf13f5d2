"""Legal examples for drafts: an organization to start from, and missions for idle units."""

from typing import NamedTuple

from camp.games.roadwar import missions
from camp.games.roadwar.plans import Crews, Defence, Plan
from camp.games.roadwar.state import Organization, State, Unit
from camp.games.roadwar.words import ASSETS, DRIVING_SKILL


class Group(NamedTuple):
    design: str
    crew: str
    skills: dict[str, int]
    size: int


_WISHES = (
    Group("sledge", "driver", {"driver": 1, "gunner": 1}, 4),
    Group("bunker", "gunner", {"gunner": 1}, 6),
    Group("deputy", "patroller", {"driver": 1, "gunner": 1}, 3),
    Group("gnat", "scout", {"cyclist": 0}, 1),
)


def organization(state: State) -> tuple[dict[str, int], list[Group]]:
    """As much of a sound organization as the house rules can pay for."""
    rules, catalog = state.rules, state.catalog
    assets = dict.fromkeys(ASSETS, rules.min_starting_asset)
    for asset in ("command", "supply"):
        if (sum(assets.values()) + 1) * rules.op_per_asset_level * 2 <= rules.founding_points:
            assets[asset] += 1
    points = (
        rules.founding_points - sum(assets.values()) * rules.op_per_asset_level
    ) * rules.skill_points_per_op
    spent, groups = 0, []
    for wish in _WISHES:
        design = catalog.designs[wish.design]
        skills = {
            skill: min(level, rules.max_starting_skill) for skill, level in wish.skills.items()
        }
        each = sum(rules.skill_level_cost * (level + 1) for level in skills.values())
        price, count = catalog.price(design, rules), 0
        while design.for_sale and count < wish.size:
            if (
                points < each
                or (points - each) * rules.cash_per_op // rules.skill_points_per_op < spent + price
            ):
                break
            points, spent, count = points - each, spent + price, count + 1
        if count:
            groups.append(wish._replace(skills=skills, size=count))
    return assets, groups


class Idle(NamedTuple):
    """Crews for the units that a defence leaves free. No two share a unit or a character."""

    raid: Crews
    patrol: Crews
    scouts: Crews
    defend: dict[str, Crews]


def idle(
    state: State,
    org: Organization,
    defend: dict[str, Defence],
    to_mend: list[str],
    patients: list[str],
) -> Idle:
    crews = _crew_up(state, org, Plan(defend=defend), to_mend, patients)
    statics = [unit for unit in crews if org.units[unit].is_static]
    mobile = [unit for unit in crews if unit not in statics]
    armed = [u for u in mobile if org.units[u].weapons and org.units[u].kind != "beast"]
    allowed = org.assets["command"] * state.rules.missions_per_command

    def take(units: list[str], most: int) -> Crews:
        taken, units[:] = units[:most], units[most:]
        return {unit: crews[unit] for unit in taken}

    scouts = take([unit for unit in mobile if unit not in armed], 2)
    raid = take(armed, min(3, state.rules.raid_size) if allowed else 0)
    patrol = take(armed, min(2, state.rules.patrol_size) if allowed > bool(raid) else 0)
    posts = {}
    for asset in [asset for asset in ASSETS if org.assets[asset] and asset not in defend]:
        if asset == "supply":
            posts[asset] = take(armed, state.rules.defence_vehicles)
        else:
            posts[asset] = take(statics, min(2, state.rules.defence_statics))
    return Idle(raid, patrol, scouts, {asset: units for asset, units in posts.items() if units})


def _crew_up(
    state: State, org: Organization, plan: Plan, to_mend: list[str], patients: list[str]
) -> Crews:
    busy_units = [*to_mend, *(unit for party in plan.parties() for unit in party.units)]
    busy = [*patients, *(who for party in plan.parties() for who in party.people)]
    free = [
        who
        for who in org.characters.values()
        if who.id not in busy and not missions.character_bar(state, org, who)
    ]
    units = [
        u
        for u in org.units.values()
        if u.id not in busy_units and not missions.unit_bar(state, org, u)
    ]
    crews = {}
    for unit in sorted(units, key=lambda unit: unit.is_static):
        if able := [who for who in free if _skill(unit) in who.skills]:
            chosen = min(able, key=lambda who: len(who.skills) if unit.is_static else 0)
            free.remove(chosen)
            crews[unit.id] = [chosen.id]
    return crews


def _skill(unit: Unit) -> str:
    return DRIVING_SKILL.get(unit.kind, "gunner")
