"""Reading a turn's orders against the real state (CV-4, CV-7, CV-9, CV-14)."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from camp.contract import Place, listed, nearest, quoted, slug, suggest
from camp.contract.geometry import Spot
from camp.contract.inches import read_point
from camp.games.convoy.board import CITIES, HALT
from camp.games.convoy.events import Order, OrdersGiven
from camp.games.convoy.flying import altitudes, check_entry, reserve_entry, speeds
from camp.games.convoy.order_forms import Flying, Orders
from camp.games.convoy.state import (
    ANY,
    ATTACKER,
    BOMBERS,
    CONVOY,
    DEFENDER,
    FIGHTERS,
    Goal,
    Pose,
    State,
    Stop,
    Unit,
)

HOLD = "hold"

_VERBS = {
    **dict.fromkeys(("attack", "chase", "intercept", "bomb", "strafe"), "attack"),
    **dict.fromkeys(("escort", "guard", "cover", "follow"), "escort"),
    **dict.fromkeys(("go", "fly", "patrol"), "go"),
    "evade": "evade",
}
_TARGETS = {
    **dict.fromkeys(("", "anything", "nearest", "closest"), ANY),
    **dict.fromkeys(("none", "nothing", "no", "hold-fire"), HOLD),
    "bomber": BOMBERS,
    "fighter": FIGHTERS,
}


def read_orders(state: State, side: str, form: Orders, at: Place) -> OrdersGiven:
    given = OrdersGiven(player=state.seats[side], aircraft={})
    if side == ATTACKER:
        for key in {"convoy", "flak"} & set(form.given()):
            at[key].error(f"only the defender gives orders to the {key}; remove this", "CV-10")
    else:
        given.route = _route(state, form.convoy, at["convoy"]) if form.convoy else None
        given.flak = _fire(state, side, form.flak, at["flak"])
    own = {unit.id: unit for unit in state.aircraft(side)}
    for id_, flying in form.aircraft.items():
        if id_ in own:
            given.aircraft[id_] = _order(state, own[id_], flying, at["aircraft"][id_])
        else:
            _refuse_aircraft(state, side, id_, at["aircraft"][id_])
    return given


def _route(state: State, stops: Sequence[str | Spot], at: Place) -> list[Stop]:
    board, route = state.board, list[Stop]()
    for index, stop in enumerate(stops):
        place = at[index]
        if route and route[-1].name in board.exits:
            place.error(
                f"the route ends at the exit {route[-1].name}, so nothing can follow", "CV-4"
            )
        elif not isinstance(stop, str):
            if not board.holds(stop):
                place.error(board.say_off_table(stop), "CV-4")
            route.append(Stop(stop))
        elif name := _exit(state, stop):
            route.append(Stop(board.exits[name], name))
        elif city := _city(state, stop):
            route.append(Stop(board.network.nearest(board.cities[city].at), city))
        elif stop not in (HALT, "stop", "wait"):
            place.unknown("exit or city", stop, [*board.exits, *CITIES, HALT], "CV-4")
        elif index < len(stops) - 1:
            place.error("the convoy halts here, so nothing can follow", "CV-4")
    if state.is_leaving and route != state.route:
        name = state.route[-1].name
        at.error(f"the convoy has begun to leave by the {name} exit, and must follow on", "CV-4")
    return route


def _exit(state: State, word: str) -> str | None:
    spellings = word, re.sub(r"^(the-|exit-)+|-exit$", "", word)
    return next((name for name in spellings if name in state.board.exits), None)


def _city(state: State, word: str) -> str | None:
    cities = state.board.cities.items()
    return next(
        (key for key, city in cities if word in (key, f"city-{key}", slug(city.name))), None
    )


def _refuse_aircraft(state: State, side: str, id_: str, at: Place) -> None:
    unit = state.units.get(id_)
    if not unit:
        keys = ["convoy", "flak"] if side == DEFENDER else []
        known = [*(own.id for own in state.aircraft(side)), *keys, "pass"]
        if id_ in Flying.model_fields:
            at.error(
                f"'{id_}' belongs to an aircraft; put it under one, with two more spaces before it"
            )
        else:
            at.unknown("aircraft", id_, known, "CV-14")
    elif unit.side != side:
        at.error(f"{id_} is the {unit.side}'s, not yours", "CV-14")
    elif not unit.flies:
        at.error(f"{id_} takes no orders of its own; use 'convoy' and 'flak'", "CV-4")
    elif unit.is_gone:
        at.error(f"{id_} was lost in turn {unit.gone_in}; remove this", "CV-14")
    else:
        at.error(f"{id_} is still in reserve, with group {unit.post}; remove this", "CV-9")


def _order(state: State, unit: Unit, form: Flying, at: Place) -> Order:
    moves = state.lists.moves(state.aircraft_type(unit))
    text = form.fly.rstrip(".!")
    word = slug(text)
    # "left turn" is as good as "turn left".
    name = next((n for n in (word, "-".join(reversed(word.split("-")))) if n in moves), "")
    goal = _goal(state, unit, text, at["fly"]) if word and not name else None
    order = Order(goal, name, fire=_fire(state, unit.side, form.fire, at["fire"]))
    if unit.status == "arriving":
        entry = _entry(state, unit, form, at)
        speed, altitude = form.speed and entry.speed, form.altitude and entry.altitude
        return replace(order, speed=speed or None, altitude=altitude or None, entry=entry)
    if form.enter is not None:
        at["enter"].error(f"{unit.id} is on the table already; remove this", "CV-9")
    if form.heading is not None:
        at["heading"].error(
            "a heading is picked only on entering; to turn, fly a manoeuvre", "CV-14"
        )
    type_, now = state.aircraft_type(unit), unit.pose
    climb = moves[name][1] if name else max(climb for _, climb in moves.values())
    for key, setting, was, possible in (
        ("speed", form.speed, now.speed, speeds(type_, now.speed)),
        ("altitude", form.altitude, now.altitude, altitudes(type_, now.altitude, climb)),
    ):
        if setting and setting.after(was) not in possible:
            how = f" in a {name.replace('-', ' ')}" if key == "altitude" and name else ""
            reach = f"reach {possible[0]} to {possible[-1]}" if possible[1:] else f"only keep {was}"
            at[key].error(
                f"{unit.id} is at {key} {was}, and{how} can {reach}, not {setting.after(was)}",
                "CV-14",
            )
        elif setting:
            order = replace(order, **{key: setting.after(was)})
    return order


def _entry(state: State, unit: Unit, form: Flying, at: Place) -> Pose:
    board, usual = state.board, reserve_entry(state, unit)
    entry = Pose(
        usual.at if form.enter is None else board.on_edge(board.defender_edge, form.enter),
        usual.heading if form.heading is None else form.heading,
        form.speed.after(usual.speed) if form.speed else usual.speed,
        form.altitude.after(usual.altitude) if form.altitude else usual.altitude,
    )
    check_entry(entry, board.defender_zone, state.aircraft_type(unit), at, "enter", "CV-9")
    return entry


def _goal(state: State, unit: Unit, text: str, at: Place) -> Goal | None:
    first, rest = re.split(r"[\s_-]+|$", text.lower(), maxsplit=1)
    rest = re.sub(r"^((to|the|that|over|at|a(?= bomber| fighter))([\s_-]+|$))+", "", rest)
    if not first[:1].isalpha():
        first, rest = "go", text
    match _VERBS.get(first):
        case "attack":
            target = _target(state, unit.side, slug(rest), at)
            if target == HOLD:
                at.error("say what to attack; to hold fire, write 'fire: hold'", "CV-14")
            return Goal("attack", target) if target else None
        case "escort":
            friends = [own.id for own in state.aircraft(unit.side) if own is not unit]
            known = [*friends, CONVOY if unit.side == DEFENDER else BOMBERS]
            friend = slug(rest) or known[-1]
            if friend not in known:
                at.unknown("friend to escort called", friend, known, "CV-14")
            return Goal("escort", friend)
        case "go":
            return _go(state, rest, at)
        case "evade" if not rest:
            return Goal("evade")
    _refuse_flying(state, unit, slug(text), at)
    return None


def _go(state: State, where: str, at: Place) -> Goal | None:
    if where and (city := _city(state, slug(where))):
        return Goal("go", at=state.board.cities[city].at)
    try:
        spot = read_point(where)
    except ValueError:
        at.error(
            f"say where to go, as in 'go to 30, 20' or 'go to city a', not {quoted(where)}", "CV-14"
        )
        return None
    if not state.board.holds(spot):
        at.error(state.board.say_off_table(spot), "CV-14")
    return Goal("go", at=spot)


def _refuse_flying(state: State, unit: Unit, word: str, at: Place) -> None:
    type_ = state.aircraft_type(unit)
    base = re.sub(r"^(left|right)-|-(left|right)$", "", word)
    moves = list(state.lists.moves(type_))
    if f"{word}-left" in moves:
        at.error(f"say which way: '{word} left' or '{word} right'", "CV-14")
    elif re.search("speed|altitude|climb|dive|descend|faster|slow|fire", word):
        example = f"{{fly: {moves[0]}, speed: +2, altitude: -1, fire: any}}"
        at.error(
            f"speed, altitude and firing have keys of their own: '{unit.id}: {example}'", "CV-14"
        )
    elif base in state.lists.manoeuvres and base not in type_.manoeuvres:
        at.error(f"{unit.id} cannot fly a {base}; it has {listed(type_.manoeuvres)}", "CV-14")
    else:
        first, _, rest = word.partition("-")
        goals = [f"{verb}-{rest}".rstrip("-") for verb in _VERBS if nearest(first, [verb], 0.7)]
        hint = "; write a goal (attack, chase, escort, go to or evade), "
        hint += f"or one of {listed(type_.manoeuvres, 'or')}"
        if nearest(word, moves + goals):
            hint = suggest(word, moves + goals)
        at.error(f"there is no manoeuvre or goal {quoted(word)}{hint}", "CV-14")


def _fire(state: State, side: str, words: Sequence[str], at: Place) -> tuple[str, ...] | None:
    targets = [_target(state, side, word, at[index]) for index, word in enumerate(words)]
    if HOLD in targets and len(targets) > 1:
        at.error("'hold' means no firing at all, so it cannot go with a target", "CV-15")
    return tuple(word for word in targets if word and word != HOLD) if words else None


def _target(state: State, side: str, typed: str, at: Place) -> str | None:
    word = typed if typed in state.units else typed.removeprefix("the-")
    word, unit = _TARGETS.get(word, word), state.units.get(word)
    kinds = [CONVOY if side == ATTACKER else BOMBERS, FIGHTERS, ANY, HOLD]
    known = [*kinds, *(enemy.id for enemy in state.enemies_of(side) if enemy.kind != "vehicle")]
    if word in known:
        return word
    if word == CONVOY or (unit and unit.side == side):
        at.error(f"{quoted(word)} is on your own side", "CV-15")
    elif unit and unit.kind == "vehicle":
        at.error("a shot at the convoy must take the closest vehicle; write 'convoy'", "CV-7")
    elif unit:
        at.error(f"{word} was lost in turn {unit.gone_in}; pick another target", "CV-15")
    else:
        at.unknown("target", word, known, "CV-15")
    return None
