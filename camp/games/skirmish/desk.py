"""The forms at the order desk, as plain data (docs/desk.md)."""

from collections.abc import Sequence
from typing import Any

from camp.games.skirmish import choices, movement, muster, names
from camp.games.skirmish.checking import without_the_lost
from camp.games.skirmish.deck import ANY, NONE
from camp.games.skirmish.firing import can_hurt
from camp.games.skirmish.state import ALL, DUTIES, StandingOrders, State, Unit
from camp.games.skirmish.terrain import HOLD
from camp.tabletop.geometry import INCH, distance
from camp.tabletop.inches import say_length

Field = dict[str, Any]


def form(state: State, player: str) -> Field:
    fields = _orders(state, player) if state.number else _founding(state, player)
    units = state.living(player) if state.number else muster.battalion(state, player)
    return {
        "root": {"type": "group", "fields": fields},
        "budgets": [],
        "sets": {},
        "empty": {"pass": True},
        # For the script that draws the orders on the map as they are chosen.
        "units": {unit.id: {"at": unit.at, "pace": movement.pace(state, unit)} for unit in units},
        "towns": {key: town.at for key, town in state.map.towns.items()},
    }


def _founding(state: State, player: str) -> list[Field]:
    force = state.forces[player]
    least, most = muster.zone(state, force.side)
    places = [
        _point(state, unit, least, most) | {"key": unit.id, "label": _titled(state, unit)}
        for unit in muster.battalion(state, player)
    ]
    text = {"type": "text", "most": 200}
    about = [
        text | {"key": "name", "label": "Your battalion's name", "start": force.name},
        text | {"key": "officer", "label": "Your officer's name"},
        {"type": "text", "key": "about", "label": "A few words for your page", "long": True},
    ]
    hint = f"Within {say_length(most - least)} of the {force.side} edge."
    return [_section("deploy", "Deploy", hint, places), _section(None, "Names", "", about)]


def _orders(state: State, player: str) -> list[Field]:
    force, rules = state.forces[player], state.rules
    orders = without_the_lost(state, force.orders)
    moves = [_move(state, unit) for unit in state.living(player)]
    pace = f'A company goes {rules.move}" a turn, and a tank {rules.tank_move}".'
    return [
        _section("move", "Move", pace, moves),
        _card(state, player),
        _fire(state, player, orders),
        *([] if force.officer == "killed" else [_officer(state, player, orders)]),
    ]


def _section(key: str | None, label: str, hint: str, fields: list[Field]) -> Field:
    section = {"type": "group", "label": label, "hint": hint, "fold": "section", "open": True}
    return section | {"fields": fields} | ({"key": key} if key else {})


def _option(value: str, label: str, note: str = "") -> Field:
    return {"id": value, "value": value, "label": label[:1].upper() + label[1:], "note": note}


def _pick(key: str, label: str, options: list[Field], start: str) -> Field:
    return {"type": "pick", "key": key, "label": label, "options": options, "start": {"id": start}}


def _titled(state: State, unit: Unit) -> str:
    return f"{unit.id.upper()}: {names.condition(state, unit)}"


def _point(state: State, unit: Unit, least: int, most: int) -> Field:
    def number(key: str, label: str, start: int, low: int, high: int) -> Field:
        low, high = -(-low // INCH), high // INCH
        limits = {"least": low, "most": high, "start": min(max(start // INCH, low), high)}
        return {"type": "number", "key": key, "label": label, "needed": True, **limits}

    across = number("x", "Inches across", unit.at[0], 0, state.map.size[0])
    return {"type": "group", "fields": [across, number("y", "Inches up", unit.at[1], least, most)]}


def _move(state: State, unit: Unit) -> Field:
    gaps = {
        key: distance(unit.at, town.nearest_to(unit.at)) for key, town in state.map.towns.items()
    }
    options = [_option(HOLD, "Hold", names.whereabouts(state, unit))]
    for key in sorted(gaps, key=gaps.__getitem__):
        note = f"{say_length(gaps[key])} away" if gaps[key] else "it is there"
        options.append(_option(key, state.map.name_of(key), note))
    goal = names.typed_goal(state, unit)
    if goal not in (HOLD, *gaps):
        options.append(_option(goal, f"On to ({goal})"))
    point = _point(state, unit, 0, state.map.size[1])
    options.append({"id": "a point", "value": {}, "label": "A point on the map", "then": point})
    return _pick(unit.id, _titled(state, unit), options, goal)


def _wish(
    state: State, key: str, label: str, words: Sequence[str], units: list[Unit], now: list[str]
) -> Field:
    """One choice, starting at the standing order, which may be a list written in the editor."""
    options = [_option(word, names.WISHES[word]) for word in words]
    options += [_option(u.id, names.unit_name(u), names.whereabouts(state, u)) for u in units]
    start = ", ".join(now)
    if not now:
        options.insert(0, {"id": "", "label": "As the rest"})
    elif start not in [option["id"] for option in options]:
        options.append(_option(start, names.wishes(now)))
    return _pick(key, label, options, start)


def _card(state: State, player: str) -> Field:
    deck, enemies = state.deck, state.living(state.enemy_of(player))
    target = _wish(state, "target", "On which enemy", choices.TARGET_WORDS, enemies, [ANY])

    hand = list(dict.fromkeys(state.forces[player].hand))
    labels = {ANY: "Whichever does most"} | {card: deck.card_name(card) for card in hand}
    then = {"type": "group", "fields": [target]}
    options: list[Field] = [
        {"id": card, "label": label, "value": {"play": card}, "then": then}
        for card, label in labels.items()
    ]
    options.append({"id": NONE, "label": "No card", "value": {"play": NONE}})
    hint = "If your choice would do nothing once both sides have moved, your best card is played."
    return _section(None, "Card", hint, [_pick("cards", "Play", options, ANY)])


def _fire(state: State, player: str, orders: StandingOrders) -> Field:
    enemies, words = state.living(state.enemy_of(player)), choices.FIRE_WORDS
    now = orders.fire.get(ALL, [choices.NEAREST])
    singly = [
        _wish(
            state,
            unit.id,
            f"{unit.id.upper()} fires at",
            words,
            [enemy for enemy in enemies if can_hurt(unit, enemy)],
            orders.fire.get(unit.id, []),
        )
        for unit in state.living(player)
    ]
    fields = [
        _wish(state, ALL, "Everyone fires at", words, enemies, now),
        {"type": "group", "label": "Unit by unit", "fold": "aside", "fields": singly},
    ]
    hint = f'Range is {state.rules.range}". With no such target, a unit fires at the nearest.'
    return _section("fire", "Fire", hint, fields)


def _officer(state: State, player: str, orders: StandingOrders) -> Field:
    companies = [unit for unit in state.living(player) if not unit.is_tank]
    fields = [
        _wish(
            state,
            duty,
            f"Whom he helps with {names.DUTIES[duty]}",
            choices.OFFICER_WORDS,
            companies,
            orders.officer[duty],
        )
        for duty in DUTIES
    ]
    hint = "Each time he helps, he risks the rally zone. No marker comes off without him."
    if state.forces[player].officer == "rally-zone":
        hint = "He is in the rally zone, and can help with nothing this turn."
    return _section("officer", "Officer", hint, fields)
