"""Legal examples for drafts: an organization to start from, and missions for idle units."""

from msgspec import Struct
from msgspec.structs import replace

from camp.games.roadwar.economy import founding
from camp.games.roadwar.forms.lookup import new_ids
from camp.games.roadwar.missions import assignments
from camp.games.roadwar.model.plans import Crews, Plan
from camp.games.roadwar.model.state import Organization, State
from camp.games.roadwar.model.words import ASSETS, DRIVING_SKILL
from camp.games.roadwar.people.names import next_names


class Group(Struct, frozen=True):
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


# Against a defence on alert, a raid needs more shots, and scouts and statics count for more.
_WISHES_WITH_ALERTS = (
    Group("wrecking-ball", "driver", {"driver": 0, "gunner": 2}, 4),
    Group("bunker", "gunner", {"gunner": 1}, 8),
    Group("cutter", "escort", {"driver": 0, "gunner": 2}, 2),
    Group("lookout", "scout", {"cyclist": 0}, 2),
)


class Sample(Struct, frozen=True):
    assets: dict[str, int]
    groups: list[Group]
    people: list[tuple[str, str, dict[str, int]]]
    """The groups' crews, each as an id, a name and skills."""
    ace: dict[str, int] | None
    """The skills of one more character, if the points last."""
    flagship: str | None
    """The design of one more unit, if the cash lasts."""


def organization(state: State, player: str) -> Sample:
    """As much of a sound organization as the house rules can pay for."""
    rules, catalog = state.rules, state.catalog
    budget, groups = founding.Budget(rules, ("command", "supply")), []
    for wish in (
        _WISHES_WITH_ALERTS if rules.alerts and rules.construction == "checked" else _WISHES
    ):
        design, count = catalog.designs[wish.design], 0
        skills = {skill: min(n, rules.max_starting_skill) for skill, n in wish.skills.items()}
        price = catalog.price(design, rules)
        while design.for_sale and count < wish.size and budget.spend(skills, price):
            count += 1
        if count:
            groups.append(replace(wish, skills=skills, size=count))
    skills, armor = {"driver": 0}, catalog.part("body-armor")
    ace = skills if armor.for_sale and budget.spend(skills, armor.price) else None
    people = _people(state, player, groups)
    return Sample(budget.assets, groups, people, ace, design_within(state, budget.cash()))


def _people(
    state: State, player: str, groups: list[Group]
) -> list[tuple[str, str, dict[str, int]]]:
    names = iter(next_names(state, player, sum(group.size for group in groups)))
    return [
        (id_, next(names), group.skills)
        for group in groups
        for id_ in new_ids(group.crew, group.size if group.size > 1 else None, ())
    ]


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


class Idle(Struct, frozen=True):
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
    allowed = state.missions_allowed(org)

    def take(units: list[str], most: int) -> Crews:
        taken, units[:] = units[:most], units[most:]
        return {unit: crews[unit] for unit in taken}

    unarmed = [unit for unit in mobile if not org.units[unit].weapons or unit in beasts]
    scouts = take(unarmed, 0 if carried.scouts.people else 2)
    raid = take(armed, min(3, state.rules.raid_size) if allowed else 0)
    patrol = take(armed, min(2, state.rules.patrol_size) if allowed > bool(raid) else 0)
    undefended = [asset for asset in ASSETS if org.assets[asset] and asset not in carried.defend]
    sites = [asset for asset in undefended if asset != "supply"]
    posts = {}
    for asset in undefended:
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
    busy_people, busy_units = patients + plan.people, to_mend + plan.units
    free = [who for who in assignments.available_people(state, org) if who.id not in busy_people]
    units = [unit for unit in assignments.available_units(state, org) if unit.id not in busy_units]
    crews = {}
    for unit in sorted(units, key=lambda unit: unit.is_static):
        if able := [who for who in free if DRIVING_SKILL.get(unit.kind, "gunner") in who.skills]:
            chosen = min(able, key=lambda who: len(who.skills) if unit.is_static else 0)
            free.remove(chosen)
            crews[unit.id] = [chosen.id]
    return crews
