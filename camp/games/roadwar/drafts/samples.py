"""Legal examples for drafts: an organization to start from, and missions for idle units."""

from typing import NamedTuple

from camp.games.roadwar.missions import assignments
from camp.games.roadwar.model.plans import Crews
from camp.games.roadwar.model.plans import Plan
from camp.games.roadwar.model.state import Organization
from camp.games.roadwar.model.state import State
from camp.games.roadwar.model.state import Unit
from camp.games.roadwar.model.words import ASSETS
from camp.games.roadwar.model.words import DRIVING_SKILL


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
        each = _points(state, skills)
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


class Extras(NamedTuple):
    """A further character's skills and a further unit's design, as far as the cash lasts."""

    ace: dict[str, int] | None
    flagship: str | None


def extras(state: State, assets: dict[str, int], groups: list[Group]) -> Extras:
    rules, catalog = state.rules, state.catalog
    skills = {"driver": 0}
    points = (
        rules.founding_points - sum(assets.values()) * rules.op_per_asset_level
    ) * rules.skill_points_per_op
    points -= sum(_points(state, group.skills) * group.size for group in groups)
    spent = sum(catalog.price(catalog.designs[g.design], rules) * g.size for g in groups)

    def cash(points: int) -> int:
        return points * rules.cash_per_op // rules.skill_points_per_op - spent

    after = points - _points(state, skills)
    armor = catalog.part("body-armor")
    if not armor.for_sale or after < 0 or cash(after) < armor.price:
        return Extras(None, design_within(state, cash(points)))
    return Extras(skills, design_within(state, cash(after) - armor.price))


def design_within(state: State, cash: int) -> str | None:
    """The cheapest car that `cash` buys, or else the cheapest of anything on the ground."""
    catalog = state.catalog
    offers = [
        (design.kind != "car", price, id_)
        for id_, design in catalog.stock().items()
        if design.for_sale and design.kind != "aircraft"
        if (price := catalog.price(design, state.rules)) <= cash
    ]
    return min(offers)[-1] if offers else None


def _points(state: State, skills: dict[str, int]) -> int:
    return sum(state.rules.skill_level_cost * (level + 1) for level in skills.values())


class Idle(NamedTuple):
    """Crews for the units that have no mission yet. No two share a unit or a character."""

    raid: Crews
    patrol: Crews
    scouts: Crews
    defend: dict[str, Crews]


def idle(
    state: State, org: Organization, carried: Plan, to_mend: list[str], patients: list[str]
) -> Idle:
    crews = _crew_up(state, org, carried, to_mend, patients)
    statics = [unit for unit in crews if org.units[unit].is_static]
    mobile = [unit for unit in crews if unit not in statics]
    beasts = [unit for unit in mobile if org.units[unit].kind == "beast"]
    armed = [unit for unit in mobile if assignments.is_armed(state, org.units[unit])]
    allowed = org.assets["command"] * state.rules.missions_per_command

    def take(units: list[str], most: int) -> Crews:
        taken, units[:] = units[:most], units[most:]
        return {unit: crews[unit] for unit in taken}

    unarmed = [unit for unit in mobile if not org.units[unit].weapons or unit in beasts]
    scouts = take(unarmed, 0 if carried.scouts.people else 2)
    raid = take(armed, min(3, state.rules.raid_size) if allowed else 0)
    patrol = take(armed, min(2, state.rules.patrol_size) if allowed > bool(raid) else 0)
    bare = [asset for asset in ASSETS if org.assets[asset] and asset not in carried.defend]
    sites = [asset for asset in bare if asset != "supply"]
    posts = {}
    for asset in bare:
        if asset == "supply":
            posts[asset] = take(armed, state.rules.defence_vehicles)
        else:
            share = -(-len(statics) // len(sites[sites.index(asset) :]))
            posts[asset] = take(statics, min(share, state.rules.defence_statics))
    for asset in sites:
        posts[asset] = posts[asset] or take(armed, min(1, state.rules.defence_vehicles))
    return Idle(raid, patrol, scouts, {asset: units for asset, units in posts.items() if units})


def _crew_up(
    state: State, org: Organization, plan: Plan, to_mend: list[str], patients: list[str]
) -> Crews:
    busy_units = [*to_mend, *(unit for party in plan.parties() for unit in party.units)]
    busy = [*patients, *(who for party in plan.parties() for who in party.people)]
    free = [
        who
        for who in org.characters.values()
        if who.id not in busy and not assignments.character_bar(state, org, who)
    ]
    units = [
        u
        for u in org.units.values()
        if u.id not in busy_units and not assignments.unit_bar(state, org, u)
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
