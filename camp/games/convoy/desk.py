"""The forms at the order desk, as plain data (docs/desk.md)."""

from collections.abc import Iterable, Mapping
from typing import Any

from camp.contract import Owed, desk, titled
from camp.contract.desk import Data
from camp.contract.geometry import INCH
from camp.contract.inches import say_length
from camp.games.convoy import samples, words
from camp.games.convoy.board import CITIES, HALT, INWARD, Zone
from camp.games.convoy.compass import say_heading
from camp.games.convoy.drafts import exits_ahead
from camp.games.convoy.firing import can_hit, is_for
from camp.games.convoy.flying import altitudes, fly, reserve_entry, speeds
from camp.games.convoy.general import RANDOM
from camp.games.convoy.lists import AircraftType, DefenceType
from camp.games.convoy.orders import HOLD
from camp.games.convoy.pilot import goal_of
from camp.games.convoy.setup_forms import Defence, Pick, Raid
from camp.games.convoy.state import (
    ANY,
    ATTACKER,
    BOMBERS,
    CONVOY,
    DEFENDER,
    FIGHTERS,
    State,
    Unit,
    enemy_of,
)


def form(state: State, owed: Owed, player: str) -> Data:
    if owed.form is Pick:
        return desk.whole([_general(state)])
    if owed.form not in (Defence, Raid):
        return desk.whole(_orders(state, state.side_of(player)), empty={"pass": True})
    keys = list(state.lists.factions) if owed.form is Defence else samples.attacking_factions(state)
    fields = _defence if owed.form is Defence else _raid
    factions = []
    for key in keys:
        # Under the faction's own label, so that one's saved choices never fill another's fields.
        name = state.lists.factions[key].name
        own = desk.group(None, None, [desk.group(None, name, fields(state, key))])
        factions.append(desk.option(key, name, value={"faction": key}, then=own))
    return desk.whole(
        [desk.text("name", "Name", start=titled(player)), desk.pick(None, "Faction", factions)],
        [desk.budget("points", "Points", state.rules.points)],
    )


def _pick_or(blank: str, key: str | None, label: str, options: Iterable[Data], **more: Any) -> Data:
    """A pick whose first choice, `blank`, writes nothing."""
    return desk.pick(key, label, [desk.option("", blank, value=None), *options], **more)


def _number(key: str, numbers: Iterable[int], blank: str, label: str = "") -> Data:
    options = (desk.option(str(number), str(number)) for number in numbers)
    return _pick_or(blank, key, label or key.capitalize(), options, narrow=True)


def _point(key: str, label: str) -> Data:
    field = desk.text(key, "Inches across, then up, such as 30, 20", needed=True)
    return desk.option("point", label, value={}, then=desk.group(None, None, [field]))


def _general(state: State) -> Data:
    options = [desk.option(RANDOM, "Let a die pick, at the end")]
    options += [desk.option(str(unit.number), unit.name) for unit in state.carriers]
    hint = "Vehicle 1 leads. Those with flak cannot carry him."
    return desk.pick("vehicle", "The general rides in", options, hint=hint)


def _for_sale(types: Mapping[str, AircraftType | DefenceType]) -> list[Data]:
    def note(type_: AircraftType | DefenceType) -> str:
        role = f"{type_.role}, " if isinstance(type_, AircraftType) else ""
        return f"{type_.cost} points: {role}{words.say_type(type_)}"

    return [
        desk.option(name, titled(name), note=note(type_), uses={"points": type_.cost})
        for name, type_ in types.items()
    ]


def _defence(state: State, key: str) -> Iterable[Data]:
    faction, board, sample = state.lists.factions[key], state.board, samples.defence(state, key)
    guns, fighters = _for_sale(faction.defences), _for_sale(faction.of_role("fighter"))
    roads = [desk.option(road, f"The {words.spaced(road)} road") for road in board.starts]
    yield desk.pick("road", "The convoy starts on", roads)
    for city in CITIES:
        where, label = f"city_{city}", f"In {board.city_name(city)}"
        start = desk.chosen(sample[where])
        yield desk.rows(where, label, "Add a ground defence", guns, repeat=True, start=start)
    # On a vehicle a defence has the vehicle's hit points, so its own are not shown.
    mounted = [gun | {"note": f"{gun['uses']['points']} points"} for gun in guns]
    numbers = range(1, state.rules.vehicles + 1) if guns else ()
    yield desk.rows(
        "convoy",
        "With the convoy",
        "Give a vehicle flak",
        [desk.option(str(number), f"Vehicle {number}") for number in numbers],
        keyed=True,
        most=state.rules.flak_vehicles,
        then=desk.pick(None, "Weapon", mounted),
        start=[{"id": number, "then": {"id": gun}} for number, gun in sample["convoy"].items()],
    )
    yield desk.rows(
        "groups",
        "Fighters in reserve",
        "Add a group",
        [desk.option(name, f"Group {titled(name)}") for name in samples.GROUPS if fighters],
        keyed=True,
        then=desk.rows(None, None, "Add a fighter", fighters, repeat=True, needed=True),
        start=[{"id": name, "then": desk.chosen(own)} for name, own in sample["groups"].items()],
    )


def _entry(key: str, zone: Zone, type_: AircraftType) -> list[Data]:
    inches = range(-(-zone.from_ // INCH), zone.to // INCH + 1)
    headings = ((INWARD[zone.edge] + off) % 360 for off in range(-75, 76, 15))
    turned = (desk.option(str(heading), say_heading(heading)) for heading in headings)
    return [
        _number(key, inches, "Usual", f"On the {zone.edge} edge at"),
        _pick_or("Straight in", "heading", "Heading", turned, narrow=True),
        _number("speed", range(type_.min_speed, type_.max_speed + 1), "Usual"),
        _number("altitude", range(1, type_.ceiling + 1), "Usual"),
    ]


def _raid(state: State, key: str) -> Iterable[Data]:
    types = state.lists.factions[key].aircraft
    options = _for_sale(types)
    for option in options:
        type_ = types[option["id"]]
        if not any(is_for(gun, flies=False) for gun in type_.weapons.values()):
            option["note"] += "; cannot harm the convoy"
        entry = _entry("at", state.board.attacker_zone, type_)
        option["value"] = {"type": option["id"]}
        option["then"] = desk.group(None, "Place it", entry, fold="aside")
    start = desk.chosen(samples.raid(state, key)["aircraft"])
    yield desk.rows(
        "aircraft", None, "Add an aircraft", options, repeat=True, needed=True, start=start
    )


def _orders(state: State, side: str) -> Iterable[Data]:
    if side == DEFENDER:
        is_armed = any(unit.ammo and not unit.flies for unit in state.active(side))
        flak = _fire(state, _targets(state, side), "flak", "Flak fires at") if is_armed else None
        yield desk.group(None, "The convoy", [_route(state), flak], fold="section", open=True)
    for unit in state.aircraft(side):
        where = words.say_whereabouts(state, unit)
        ammo = f"; ammo: {words.say_ammo(unit)}" if unit.ammo else ""
        hint = f"It is {where}. It has {words.say_hits(unit)}{ammo}."
        fields = _flying(state, unit)
        yield desk.group(unit.id, unit.name, fields, hint=hint, fold="section", open=True)


def _route(state: State) -> Data:
    def going(stop: str, label: str, **more: Any) -> Data:
        return desk.option(stop, label, value={"convoy": stop}, **more)

    options = [
        going(name, f"The {words.spaced(name)} exit", note=f"{say_length(far)} to go")
        for name, far in exits_ahead(state).items()
    ]
    if not state.is_leaving:
        options += [going(city, f"To {state.board.city_name(city)}, and halt") for city in CITIES]
        options += [going(HALT, "Halt"), _point("convoy", "Across country, to a point")]
    standing = words.say_route(state, state.route) or "halted"
    return _pick_or(f"As before: {standing}", None, "Route", options)


def _targets(state: State, side: str) -> list[str]:
    enemies = [*state.aircraft(enemy_of(side)), *state.active(enemy_of(side))]
    ids = dict.fromkeys(unit.id for unit in enemies if unit.kind != "vehicle")
    return [CONVOY if side == ATTACKER else BOMBERS, FIGHTERS, *ids]


def _fire(state: State, targets: Iterable[str], key: str, label: str) -> Data:
    options = [desk.option(word, f"Only {words.say_target(state, word)}") for word in targets]
    return _pick_or("The best target", key, label, [*options, desk.option(HOLD, "Nothing")])


def _flying(state: State, unit: Unit) -> list[Data]:
    type_, is_entering = state.aircraft_type(unit), unit.status == "arriving"
    targets = [word for word in _targets(state, unit.side) if can_hit(state, unit, word)]
    friends = [own.id for own in state.aircraft(unit.side) if own is not unit]
    goals = [("attack", word) for word in (*targets, ANY) if targets]
    goals += [("escort", word) for word in (CONVOY if unit.side == DEFENDER else BOMBERS, *friends)]
    options = [
        _order(f"{verb} {word}", f"{verb.capitalize()} {words.say_target(state, word)}")
        for verb, word in goals
    ]
    options += [_order("evade", "Evade"), _point("fly", "Go to a point")]
    options += [_manoeuvre_option(state, unit, name) for name in state.lists.moves(type_)]
    standing = f"As before: {words.say_goal(state, goal_of(state, unit))}"
    entry = _entry("enter", state.board.defender_zone, type_) if is_entering else []
    flying = _pick_or(standing, None, "Fly", options)
    return [flying, *entry, _fire(state, targets, "fire", "Fire at")]


def _order(text: str, label: str, **more: Any) -> Data:
    return desk.option(text, label, value={"fly": text}, **more)


def _manoeuvre_option(state: State, unit: Unit, name: str) -> Data:
    """The option to fly one manoeuvre, marking the speeds and altitudes that lose the aircraft."""
    type_, is_entering = state.aircraft_type(unit), unit.status == "arriving"
    now = reserve_entry(state, unit) if is_entering else unit.pose
    turns, climb = state.lists.moves(type_)[name]

    def leaves(speed: int) -> bool:
        return not all(map(state.board.holds, fly(now, turns, speed, now.altitude)[0]))

    ground = state.board.height_under(fly(now, turns, now.speed, now.altitude)[0])
    note, hint = f"{abs(sum(turns))}°" if sum(turns) else None, None
    if now.altitude <= ground:
        note, hint = "crashes", f"At speed {now.speed} it crashes, unless above altitude {ground}."
    elif leaves(now.speed):
        end = "goes home" if state.is_last_turn else "counts as destroyed"
        note, hint = "leaves the table", f"At speed {now.speed} it leaves the table, and {end}."
    speed = _number("speed", speeds(type_, now.speed), f"Keep {now.speed}")
    altitude = _number("altitude", altitudes(type_, now.altitude, climb), f"Keep {now.altitude}")
    for option in speed["options"]:
        if leaves(int(option["id"] or now.speed)):
            option["note"] = "leaves"
    for option in altitude["options"]:
        if int(option["id"] or now.altitude) <= ground:
            option["note"] = "crashes"
    then = None if is_entering else desk.group(None, None, [speed, altitude], hint=hint)
    return _order(name, f"By hand: {words.spaced(name)}", note=note, then=then)
