"""The forms for designs, deals and bookings."""

from camp.contract import desk, dollars, titled
from camp.games.roadwar.battles import bookings
from camp.games.roadwar.desk import market
from camp.games.roadwar.model.state import Organization, State
from camp.games.roadwar.model.words import FACINGS, STATICS
from camp.games.roadwar.narration.names import Names

_ACCELERATIONS = ("5", "2.5", "10", "15", "20", "25")
_MOUNTS = ("front", "back", "left", "right", "turret")
_HINT = "Work it out by your own rulebook. It is secret until this file is revealed."


def designs(state: State, *, can_buy: bool) -> desk.Data:
    kinds = ["car", "cycle", "truck", *["aircraft"] * state.rules.aircraft, *STATICS]
    options = [
        desk.option(
            kind,
            titled(kind),
            value={"class": kind},
            times="buy" if can_buy else None,
            then=_design(state, kind, can_buy),
        )
        for kind in (kinds if state.rules.designs else ())
    ]
    shape = {"keyed": True, "named_by": "name", "repeat": True, "fold": "section", "hint": _HINT}
    taken = [key.rpartition("/")[2] for key in state.catalog.designs]
    return desk.rows("designs", "Your own designs", "Design a unit", options, taken=taken, **shape)


def _design(state: State, kind: str, can_buy: bool) -> desk.Data:
    is_static = kind in STATICS
    fields = [
        desk.text("name", "Name", needed=True),
        desk.number("cost", "Cost, in dollars", needed=True, uses={"cash": 1} if can_buy else None),
        desk.number("buy", "How many to buy now", most=99, start=1, needed=True) if can_buy else {},
        *(_static(state, kind) if is_static else _vehicle(state)),
        desk.rows(
            "weapons",
            "Weapons",
            "Add a weapon",
            "design-weapons",
            keyed=True,
            repeat=True,
            then=desk.group(None, None, [] if is_static else [_mount()]) or None,
        ),
        desk.rows("equipment", "Equipment", "Add equipment", "design-equipment"),
        desk.text("stat_line", "Its stat line, pasted in for the briefings", long=True),
    ]
    floor = {"key": "cost", "budget": "parts", "words": "Its parts alone cost $"}
    return desk.group(None, None, fields, floor=floor)


def _mount() -> desk.Data:
    return desk.choice("mount", "Mount", {mount: titled(mount) for mount in _MOUNTS}, "front")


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
    base = rules.static_power_cost + rules.static_link_cost * (kind == "turret")
    sizes = [
        desk.option(spaces, spaces, note=dollars(base + cost), uses={"parts": base + cost})
        for mount, cost in state.catalog.mounts.items()
        for what, _, spaces in [mount.partition("-")]
        if what == kind
    ]
    point = {"parts": rules.static_armor_cost}
    return [
        desk.pick("spaces", "Spaces", sizes),
        desk.number("armor", "Armor", most=rules.static_armor, start=0, needed=True, uses=point),
    ]


def design_sets(state: State) -> dict[str, list[desk.Data]]:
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


def deals(state: State, org: Organization) -> desk.Data:
    options = [
        desk.option(
            partner.id,
            partner.name,
            value={},
            then=desk.group(None, None, [_lot(state, org, "give"), _lot(state, partner, "get")]),
        )
        for partner in (state.active() if state.rules.trading else ())
        if partner is not org
    ]
    hint = "Agree the terms first. Nothing changes hands unless both sides' orders match."
    return desk.rows("deals", "Deals", "Deal with", options, keyed=True, fold="section", hint=hint)


def _lot(state: State, giver: Organization, key: str) -> desk.Data:
    is_own, names = key == "give", Names(state)
    units = [
        desk.option(
            id_, unit.label, claims={f"unit:{id_}": "", f"owned:{id_}": ""} if is_own else {}
        )
        for id_, unit in giver.units.items()
    ]
    held = [
        desk.option(who, names.person_of(*who.split("/")), claims={f"prisoner:{who}": ""})
        for who in state.prisoners_of(giver.id)
    ]
    fields = [
        desk.number("cash", "Cash", uses={"cash": 1} if is_own else None),
        desk.rows("units", None, "Add a unit", units),
        desk.rows("prisoners", None, "Add a prisoner", held),
    ]
    return desk.group(key, f"You {key}", fields)


def table(state: State) -> desk.Data:
    if state.rules.battles != "either":
        return {}
    words = {True: "Ask me after the reveal", False: "Leave them all to the program"}
    return desk.choice("table", "Your battles this period", words, True)


def booking_form(state: State, player: str) -> desk.Data:
    names, words = Names(state), {False: "The program fights it", True: "At the table"}
    picks = [
        desk.choice(battle, names.booking(battle, sides, player), words, False)
        for battle, sides in bookings.bookable(state, player).items()
    ]
    hint = "A battle goes to the table only if both sides say so."
    section = desk.group("table", "Your battles", picks, hint=hint, fold="section", open=True)
    return desk.whole([section], empty={"pass": True})
