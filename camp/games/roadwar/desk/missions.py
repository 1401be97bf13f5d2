"""The forms for missions and bookings. The defence starts from the one that is carried over."""

from typing import Any

from camp.contract import desk, titled
from camp.games.roadwar.battles import bookings
from camp.games.roadwar.desk import explanations
from camp.games.roadwar.missions import assignments, patrols
from camp.games.roadwar.model.plans import Defence, Party, Tactics
from camp.games.roadwar.model.state import Organization, State, Unit
from camp.games.roadwar.model.words import ASSETS, DRIVING_SKILL
from camp.games.roadwar.narration import descriptions
from camp.games.roadwar.narration.names import Names

_TACTICS: dict[str, tuple[str, dict[Any, str]]] = {
    "break_off": (
        "Break off",
        {"early": "Early", "breached": "When the armor is holed", "never": "Never"},
    ),
    "surrender": ("When immobile", {True: "Surrender", False: "Fight on"}),
    "ram": ("Ram", {False: "No", True: "Yes"}),
}
_RAID_TACTICS: dict[str, tuple[str, dict[Any, str]]] = {
    "first": ("Go first for", {"objective": "The objective", "defenders": "The defenders"}),
    "five_shots": ("Stay for five shots at the objective", {True: "Yes", False: "No"}),
    "spare_trailer": ("Spare a convoy's trailer", {True: "Yes", False: "No"}),
}


def sets(state: State, org: Organization) -> dict[str, list[desk.Data]]:
    able = assignments.available_units(state, org)
    people = [
        desk.option(
            who.id,
            who.label,
            note=descriptions.skills(who),
            claims={f"person:{who.id}": ""},
            # A driver who can also shoot is not the one to choose for a static.
            tags=[skill for skill in who.skills if skill in DRIVING_SKILL.values()]
            or [*who.skills],
        )
        for who in assignments.available_people(state, org)
    ]
    fighters = [unit for unit in able if unit.kind != "beast"]
    statics = [unit for unit in org.units.values() if unit.is_static]
    turrets = [unit for unit in statics if unit.kind == "turret"]
    return {
        "roofs": [desk.option(unit.id, f"{unit.label}: on a roof") for unit in statics],
        "gunners": [desk.option(unit.id, f"{unit.label}: its gunner indoors") for unit in turrets],
        "people": people,
        "vehicles": [_crewed(state, unit) for unit in fighters if not unit.is_static],
        "defenders": [_crewed(state, unit) for unit in fighters],
        "watchers": [_crewed(state, unit) for unit in able if not unit.is_static],
    }


def fields(state: State, org: Organization) -> list[desk.Data]:
    carried = assignments.last_defence(state, org)
    posts = [
        _defence(state, org, asset, carried.get(asset))
        for asset in ASSETS
        if org.assets[asset] or asset in carried or state.period.is_market_day
    ]
    shown = {"fold": "section", "open": True, **explanations.DEFENCE}
    if carried:
        shown["hint"] = f"{shown['hint']} Your last are carried over: take one off to free it."
    scouts, start = [_units("watchers"), _pedestrians()], assignments.last_scouts(state, org)
    explained = explanations.scouts(state)
    return [
        _raids(state, org),
        _patrols(state, org),
        desk.group("defend", "Defence", posts, **shown),
        desk.group("scouts", "Scouts", scouts, fold="section", start=_start(start), **explained),
    ]


def intercepts(state: State, org: Organization) -> desk.Data:
    raids = [
        desk.option(
            f"{sortie.raider}/{sortie.raid.asset}",
            f"{state.organizations[sortie.raider].name}, raiding {titled(sortie.raid.asset)}",
            claims={f"raid:{sortie.id}": ""},
        )
        for sortie in patrols.free_raids(state, org.id)
    ]
    options = [
        desk.option("", "Follow standing orders", value=None),
        *raids,
        desk.option("none", "Stay out"),
    ]
    picks = [
        desk.pick(str(n), f"Patrol {n}: {', '.join(map(titled, patrol.units))}", options)
        for n, patrol in patrols.patrols_of(state, org.id).items()
    ]
    return desk.group("intercepts", "Intercepts", picks, fold="section", open=True)


def _crewed(state: State, unit: Unit) -> desk.Data:
    add = "Add a gunner" if unit.is_static else "Add crew, driver first"
    is_armed, seats = assignments.is_armed(state, unit), assignments.seats(state, unit)
    notes = [
        state.catalog.design_name(unit.design),
        "damaged" if unit.damage else "",
        "" if is_armed else "cannot fire",
    ]
    driver = {"tag": DRIVING_SKILL.get(unit.kind, "gunner"), "most": 1}
    return desk.option(
        unit.id,
        unit.label,
        tags=[f"armed {'static' if unit.is_static else 'vehicle'}"] if is_armed else None,
        note=", ".join(filter(None, notes)),
        kind="static" if unit.is_static else "vehicle",
        claims={f"unit:{unit.id}": ""},
        then=desk.rows(None, None, add, "people", needed=True, most=seats, fill=driver),
    )


def _units(among: str, **more: Any) -> desk.Data:
    """The list of a mission's units, from the set `among`. Each is claimed, so it comes once."""
    add = "Add a vehicle or static" if among == "defenders" else "Add a vehicle"
    return desk.rows("units", None, add, among, keyed=True, repeat="most_of" not in more, **more)


def _fighters(most: int) -> desk.Data:
    return _units("vehicles", needed=True, most=most, fill={"tag": "armed vehicle", "most": most})


def _pedestrians() -> desk.Data:
    return desk.rows("pedestrians", None, "Add somebody on foot", "people")


def _tactics(state: State, *, raid: bool = False) -> desk.Data:
    if state.rules.battles == "table":
        return {}
    words = _TACTICS | _RAID_TACTICS if raid else _TACTICS
    picks = [desk.choice(key, *said, getattr(Tactics(), key)) for key, said in words.items()]
    return desk.group("tactics", "Tactics", picks, fold="aside")


def _raids(state: State, org: Organization) -> desk.Data:
    order = {"first": "Attack first", "last": "Attack last"}
    details = [
        _fighters(state.rules.raid_size),
        desk.group("screen", "Screen", [_units("watchers")], fold="aside", **explanations.SCREEN),
        desk.choice("attack", "If others raid it too", order, "first"),
        _tactics(state, raid=True),
    ]
    targets = [
        desk.option(
            f"{rival.id}/{asset}",
            f"{rival.name}: {titled(asset)} {rival.assets[asset]}",
            value={"target": rival.id, "asset": asset},
            uses={"command": 1},
        )
        for rival in state.targets(org)
        for asset in ASSETS
        if rival.assets[asset]
    ]
    then = desk.group(None, None, details)
    return desk.rows(
        "raids",
        "Raids",
        "Add a raid",
        targets,
        then=then,
        fold="section",
        open=True,
        **explanations.RAIDS,
    )


def _patrols(state: State, org: Organization) -> desk.Data:
    words = [desk.option(asset, f"Raids on {titled(asset)}") for asset in ASSETS]
    words += [desk.option(o.id, f"Raids by {o.name}") for o in state.enemies(org)]
    details = [
        _fighters(state.rules.patrol_size),
        desk.rows("prefer", "Go first for", "Add a preference", words),
        desk.number("max_vehicles", "Largest raid to take on", 1, most=state.rules.raid_size),
        _tactics(state),
    ]
    patrol = desk.option("patrol", "Patrol", value={}, uses={"command": 1})
    then = desk.group(None, None, details)
    return desk.rows(
        "patrols",
        "Patrols",
        "Add a patrol",
        [patrol],
        then=then,
        repeat=True,
        fold="section",
        **explanations.PATROLS,
    )


def _defence(state: State, org: Organization, asset: str, carried: Defence | None) -> desk.Data:
    rules = state.rules
    most = {"vehicle": rules.defence_vehicles, "static": rules.defence_statics}
    if asset == "supply":
        guns = {True: "Swap the trailer's rockets", False: "Keep the trailer's rockets"}
        details = [
            _units("vehicles", most_of=most),
            desk.choice("anti_aircraft", "Against aircraft", guns, True) if rules.aircraft else {},
        ]
    else:
        buildings = len(rules.buildings(asset))
        site = desk.number(None, "Building", 1, most=buildings, start=1, needed=True)
        shape = {"keyed": True, "among": "units", "then": site}
        places = [
            desk.rows("roofs", None, "Put a static on a roof", "roofs", **shape),
            desk.rows("gunners_in", None, "Seat a turret's gunner", "gunners", **shape),
        ]
        dropped = desk.number(
            "dropped", "Mines and spikes, $", most=rules.defence_dropped, uses={"cash": 1}
        )
        details = [_units("defenders", most_of=most), _pedestrians(), *places, dropped]
    start = _defence_start(carried) if carried else None
    label = f"{titled(asset)} {org.assets[asset]}"
    return desk.group(
        asset, label, [*details, _tactics(state)], fold="post", start=start, blank="Undefended"
    )


def _start(party: Party) -> desk.Data:
    return {
        "units": [{"id": unit, "then": desk.chosen(crew)} for unit, crew in party.units.items()],
        "pedestrians": desk.chosen(party.pedestrians),
    }


def _defence_start(defence: Defence) -> desk.Data:
    return _start(defence) | {
        "dropped": defence.dropped or "",
        "roofs": [{"id": unit, "then": n} for unit, n in defence.roofs.items()],
        "gunners_in": [{"id": unit, "then": n} for unit, n in defence.gunners_in.items()],
        "anti_aircraft": {"id": str(defence.anti_aircraft)},
        "tactics": {key: {"id": str(getattr(defence.tactics, key))} for key in _TACTICS},
    }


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
    return desk.whole([section], empty={"pass": True}, odds=False)
