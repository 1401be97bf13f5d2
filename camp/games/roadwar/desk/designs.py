"""The form for a player's own designs."""

from camp.contract import desk, dollars, titled
from camp.games.roadwar.desk import market
from camp.games.roadwar.model.state import State
from camp.games.roadwar.model.words import FACINGS, GROUND_VEHICLES, STATICS

_ACCELERATIONS = ("5", "2.5", "10", "15", "20", "25")
MOUNTS = ("front", "back", "left", "right", "turret")
_HINT = "Build one from parts, or give its figures. It is secret until this file is revealed."


def form(state: State, *, can_buy: bool) -> desk.Data:
    if not state.rules.designs:
        return {}
    kinds = [*GROUND_VEHICLES, *(["aircraft"] if state.rules.aircraft else []), *STATICS]
    if state.rules.construction == "checked":
        kinds = [*STATICS]
    built = desk.option(
        "vehicle", "A vehicle, from parts or a stat line", value={}, then=_from_a_stat_line(can_buy)
    )
    options = [built] + [
        desk.option(
            kind,
            titled(kind),
            value={"class": kind},
            times="buy" if can_buy else None,
            then=_design(state, kind, can_buy),
        )
        for kind in kinds
    ]
    shape = {"keyed": True, "named_by": "name", "repeat": True, "fold": "section", "hint": _HINT}
    taken = [key.rpartition("/")[2] for key in state.catalog.designs]
    return desk.rows("designs", "Your own designs", "Design a unit", options, taken=taken, **shape)


def _design(state: State, kind: str, can_buy: bool) -> desk.Data:
    is_static = kind in STATICS
    mount = desk.choice("mount", "Mount", {mount: titled(mount) for mount in MOUNTS}, "front")
    then = None if is_static else desk.group(None, None, [mount])
    shape = {"keyed": True, "repeat": True, "then": then}
    fields = [
        desk.text("name", "Name", needed=True),
        desk.number("cost", "Cost, in dollars", needed=True, uses={"cash": 1} if can_buy else None),
        desk.number("buy", "How many to buy now", most=99, start=1) if can_buy else {},
        *(_static(state, kind) if is_static else _vehicle(state)),
        desk.rows("weapons", "Weapons", "Add a weapon", "design-weapons", **shape),
        desk.rows("equipment", "Equipment", "Add equipment", "design-equipment"),
        desk.text("stat_line", "Its stat line, pasted in for the briefings", long=True),
    ]
    floor = {"key": "cost", "budget": "parts", "words": "Its parts alone cost $"}
    return desk.group(None, None, fields, floor=floor)


def _from_a_stat_line(can_buy: bool) -> desk.Data:
    fields = [
        desk.text("name", "Name", needed=True),
        desk.text(
            "stat_line",
            "Its stat line, which its price follows from",
            long=True,
            needed=True,
            tool="designer",
        ),
        desk.number("buy", "How many to buy now", most=99, start=1) if can_buy else {},
    ]
    return desk.group(None, None, fields)


def _vehicle(state: State) -> list[desk.Data]:
    point = {"parts": state.rules.armor_cost}
    armor = [desk.number(f, titled(f), start=0, needed=True, uses=point) for f in FACINGS]
    return [
        desk.number("hc", "Handling class", most=9, start=2, needed=True),
        desk.number("top_speed", "Top speed", 1, most=1000),
        desk.number("seats", "Seats", 1, most=99),
        desk.pick("acc", "Acceleration", [desk.option(acc, acc) for acc in _ACCELERATIONS]),
        desk.choice("off_road", "Suspension", {False: "Road", True: "Off-road"}, False),
        desk.group("armor", "Armor", armor),
    ]


def _static(state: State, kind: str) -> list[desk.Data]:
    rules = state.rules
    base = rules.static_power_cost + (rules.static_link_cost if kind == "turret" else 0)
    sizes = []
    for spaces in state.catalog.mount_sizes(kind):
        cost = base + state.catalog.mounts[f"{kind}-{spaces}"]
        sizes.append(desk.option(spaces, spaces, note=dollars(cost), uses={"parts": cost}))
    point = {"parts": rules.static_armor_cost}
    return [
        desk.pick("spaces", "Spaces", sizes),
        desk.number("armor", "Armor", most=rules.static_armor, start=0, needed=True, uses=point),
    ]


def sets(state: State) -> dict[str, list[desk.Data]]:
    catalog = state.catalog

    def parts(types: list[str]) -> list[desk.Data]:
        on_sale = [type_ for type_ in types if catalog.part(type_).for_sale]
        return [
            market.priced(state, t) | {"uses": {"parts": catalog.part(t).price}} for t in on_sale
        ]

    return {
        "design-weapons": [w | {"value": {"type": w["id"]}} for w in parts(list(catalog.weapons))],
        "design-equipment": parts(catalog.fittings()),
    }
