"""What can be bought and sold, at founding and on market days."""

from collections import Counter

from camp.contract import counted, desk, dollars, titled
from camp.games.roadwar.economy import purchases
from camp.games.roadwar.forms.orders import Recruits
from camp.games.roadwar.model import prices
from camp.games.roadwar.model.state import Organization, State
from camp.games.roadwar.model.words import ASSETS
from camp.games.roadwar.narration import descriptions

_MOST_AT_ONCE = 99


def priced(state: State, type_: str) -> desk.Data:
    """A part for sale. A list takes one of each kind."""
    catalog, price = state.catalog, state.catalog.part(type_).price
    kind = catalog.role(type_) or type_
    return desk.option(
        type_, catalog.part_name(type_), note=dollars(price), uses={"cash": price}, kind=kind
    )


def fittings(state: State, fitted: list[str]) -> list[str]:
    """The equipment that a unit with `fitted` could still take."""
    catalog = state.catalog
    kinds = {catalog.role(type_) or type_ for type_ in fitted}
    return [type_ for type_ in catalog.fittings() if (catalog.role(type_) or type_) not in kinds]


def _batch(*fields: desk.Data) -> desk.Data:
    count = desk.number("count", "How many", 1, most=_MOST_AT_ONCE, start=1, needed=True)
    return desk.group(None, None, [count, desk.text("name", "Name, if any", narrow=True), *fields])


def units(state: State, key: str, label: str, **more: object) -> desk.Data:
    catalog, options = state.catalog, []
    for id_, design in catalog.designs.items():
        if not design.for_sale or (design.kind == "aircraft" and not state.rules.aircraft):
            continue
        price = purchases.build_unit(state, id_, id_).cost
        extras = [
            priced(state, type_)
            for type_ in fittings(state, design.equipment)
            if catalog.part(type_).for_sale
        ]
        options.append(
            desk.option(
                id_.replace("/", "-"),
                catalog.design_name(id_),
                value={"design": id_},
                note=f"{dollars(price)} · {design.kind}",
                uses={"cash": price},
                times="count",
                then=_batch(desk.rows("add", None, "Add equipment", extras))
                | {"hint": descriptions.design(state, design)},
            )
        )
    return desk.rows(key, label, "Buy a unit", options, keyed=True, repeat=True, **more)


def people(state: State, key: str, label: str, **more: object) -> desk.Data:
    """Its skills and gear are in `sets`."""
    skills = desk.rows("skills", "Skills", "Add a skill", "skills", keyed=True, needed=True)
    options = [
        desk.option(
            skill,
            titled(skill),
            value={},
            times="count",
            then=_batch(skills, desk.rows("gear", "Gear", "Add gear", "gear")),
            start={"skills": [{"id": skill}]},
        )
        for skill in state.rules.all_skills
    ]
    return desk.rows(key, label, "Hire people", options, keyed=True, repeat=True, **more)


def sets(state: State) -> dict[str, list[desk.Data]]:
    catalog, levels = state.catalog, []
    for level in range(state.rules.max_starting_skill + 1):
        points = purchases.skill_points(state, Recruits(skills={"any": level}))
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
            note=f"{dollars(rules.raise_cost)} · now {org.assets[asset]}",
            uses={"cash": rules.raise_cost, **gains.get(asset, {})},
        )
        for asset in ASSETS
    ]
    return [
        units(state, "buy", "Buy"),
        people(state, "recruit", "Recruit") if org.assets["personnel"] else {},
        desk.rows("raise", "Raise", "Raise an asset by a level", levels, repeat=True),
        desk.rows("sell", "Sell", "Sell something", _for_sale(state, org)),
    ]


def _for_sale(state: State, org: Organization) -> list[desk.Data]:
    options = []
    for unit in org.units.values():
        price = prices.unit_sale_price(state, unit)
        claims = {f"unit:{unit.id}": "", f"owned:{unit.id}": ""}
        options.append(
            desk.option(
                unit.id, unit.label, note=dollars(price), uses={"cash": -price}, claims=claims
            )
        )
    for index, item in enumerate(org.stores):
        price = prices.item_sale_price(state, item)
        if item.type not in org.units:  # such a word would sell the unit
            options.append(
                desk.option(
                    f"{item.type}/{index}",
                    descriptions.item(state, item),
                    value=item.type,
                    note=dollars(price),
                    uses={"cash": -price, f"stores:{item.type}": 1},
                )
            )
    return options
