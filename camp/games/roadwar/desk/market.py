"""What can be bought and sold, at founding and on market days, and deals."""

from collections import Counter

from camp.contract import counted, desk, dollars, titled
from camp.games.roadwar.desk import explanations
from camp.games.roadwar.model import prices
from camp.games.roadwar.model.state import Organization, State
from camp.games.roadwar.model.words import ASSETS
from camp.games.roadwar.narration import descriptions
from camp.games.roadwar.narration.names import Names
from camp.games.roadwar.people.names import next_names

_MOST_AT_ONCE = 99
_SUGGESTED_NAMES = 20


def priced(state: State, type_: str) -> desk.Data:
    """A part for sale. A list takes one of each kind."""
    catalog, price = state.catalog, state.catalog.part(type_).price
    name, kind = catalog.part_name(type_), catalog.kind(type_)
    return desk.option(type_, name, note=dollars(price), uses={"cash": price}, kind=kind)


def fittings(state: State, fitted: list[str]) -> list[str]:
    """The equipment that a unit with `fitted` could still take."""
    kinds = set(map(state.catalog.kind, fitted))
    return [type_ for type_ in state.catalog.fittings() if state.catalog.kind(type_) not in kinds]


def _batch(*fields: desk.Data, names: list[str] | None = None) -> desk.Data:
    count = desk.number("count", "How many", 1, most=_MOST_AT_ONCE, start=1)
    # Half of a phone's width would cut a suggested name short.
    name = desk.text("name", "Name, if any", narrow=not names, suggestions=names)
    return desk.group(None, None, [count, name, *fields])


def units(state: State, key: str, label: str, **more: object) -> desk.Data:
    catalog, options = state.catalog, []
    for id_, design in catalog.designs.items():
        if not design.for_sale or (design.kind == "aircraft" and not state.rules.aircraft):
            continue
        price, fits = catalog.price(design, state.rules), fittings(state, design.equipment)
        extras = [priced(state, type_) for type_ in fits if catalog.part(type_).for_sale]
        options.append(
            desk.option(
                id_.replace("/", "-"),
                catalog.design_name(id_),
                value={"design": id_},
                note=" · ".join(filter(None, (dollars(price), design.kind, design.about))),
                uses={"cash": price},
                times="count",
                then=_batch(desk.rows("add", None, "Add equipment", extras))
                | {"hint": descriptions.design(state, design)},
            )
        )
    return desk.rows(key, label, "Buy a unit", options, keyed=True, repeat=True, **more)


def people(state: State, player: str, key: str, label: str, **more: object) -> desk.Data:
    """The list of people to hire. Their skills and gear are in `sets`."""
    skills = desk.rows("skills", "Skills", "Add a skill", "skills", keyed=True, needed=True)
    names = next_names(state, player, _SUGGESTED_NAMES)
    options = [
        desk.option(
            skill,
            titled(skill),
            value={},
            note=explanations.SKILLS.get(skill),
            times="count",
            then=_batch(skills, desk.rows("gear", "Gear", "Add gear", "gear"), names=names),
            start={"skills": [{"id": skill}]},
        )
        for skill in state.rules.all_skills
    ]
    return desk.rows(key, label, "Hire people", options, keyed=True, repeat=True, **more)


def sets(state: State) -> dict[str, list[desk.Data]]:
    catalog, levels = state.catalog, []
    for level in range(state.rules.max_starting_skill + 1):
        points = state.rules.skill_points({"any": level})
        note = counted(points, "skill point")
        levels.append(desk.option(str(level), str(level), note=note, uses={"points": points}))
    return {
        "skills": [
            desk.option(skill, titled(skill), then=desk.pick(None, "Level", levels))
            for skill in state.rules.all_skills
        ],
        "gear": [priced(state, type_) for type_ in catalog.gear() if catalog.part(type_).for_sale],
    }


def stores(org: Organization) -> Counter[str]:
    return Counter(item.type for item in org.stores)


def giving_up(unit: str) -> dict[str, str]:
    """The claims of an order that sells, trades or strips a unit."""
    return {f"unit:{unit}": "", f"owned:{unit}": ""}


def market_day(state: State, org: Organization) -> list[desk.Data]:
    rules = state.rules
    # A level that is bought today already counts today.
    gains = {
        "command": {"command": -rules.missions_per_command},
        "repair": {"hours": -rules.shop_hours},
    }
    levels = [
        desk.option(
            asset,
            titled(asset),
            note=f"{dollars(rules.raise_cost)} · now {org.assets[asset]} · "
            + explanations.asset(state, asset)["hint"],
            uses={"cash": rules.raise_cost, **gains.get(asset, {})},
        )
        for asset in ASSETS
    ]
    return [
        units(state, "buy", "Buy"),
        people(state, org.id, "recruit", "Recruit", needs_engine=not org.assets["personnel"]),
        desk.rows("raise", "Raise", "Raise an asset by a level", levels, repeat=True),
        desk.rows("sell", "Sell", "Sell something", _for_sale(state, org)),
    ]


def closed(state: State) -> desk.Data:
    """The market's section on any other day, which only says when it opens."""
    week = state.period.week + 1
    when = f"Opens as week {week} begins" if week <= state.rules.weeks else "Closed for good"
    hint = "Units and recruits are bought, and assets raised, in a week's first period."
    section = {"type": "group", "label": "Market", "fields": [], "fold": "section"}
    return section | {"blank": when, "hint": f"{when}. {hint}", "rule": "RW-12"}


def _for_sale(state: State, org: Organization) -> list[desk.Data]:
    options = []
    for unit in org.units.values():
        price = prices.unit_sale_price(state, unit)
        sale = {"note": dollars(price), "uses": {"cash": -price}, "claims": giving_up(unit.id)}
        options.append(desk.option(unit.id, unit.label, **sale))
    for index, item in enumerate(org.stores):
        price = prices.item_sale_price(state, item)
        if item.type not in org.units:  # such a word would sell the unit
            id_, name = f"{item.type}/{index}", descriptions.item(state, item)
            uses = {"cash": -price, f"stores:{item.type}": 1}
            options.append(desk.option(id_, name, value=item.type, note=dollars(price), uses=uses))
    return options


def deals(state: State, org: Organization) -> desk.Data:
    if not state.rules.trading:
        return {}
    options = []
    for partner in state.rivals(org):
        terms = desk.group(None, None, [_lot(state, org, "give"), _lot(state, partner, "get")])
        options.append(desk.option(partner.id, partner.name, value={}, then=terms))
    hint = "Agree the terms first. Nothing changes hands unless both sides' orders match."
    return desk.rows("deals", "Deals", "Deal with", options, keyed=True, fold="section", hint=hint)


def _lot(state: State, giver: Organization, key: str) -> desk.Data:
    is_own, names = key == "give", Names(state)
    units = [
        desk.option(id_, unit.label, claims=giving_up(id_) if is_own else {})
        for id_, unit in giver.units.items()
    ]
    held = [
        desk.option(who, names.person_of(who), claims={f"prisoner:{who}": ""})
        for who in state.prisoners_of(giver.id)
    ]
    fields = [
        desk.number("cash", "Cash", uses={"cash": 1} if is_own else None),
        desk.rows("units", None, "Add a unit", units),
        desk.rows("prisoners", None, "Add a prisoner", held),
    ]
    return desk.group(key, f"You {key}", fields)
