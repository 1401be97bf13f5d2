"""The forms at the order desk, as plain data (docs/desk.md)."""

from collections.abc import Sequence
from math import ceil

from camp.contract import COLOURS, Owed, capital, desk
from camp.contract.desk import Data
from camp.contract.geometry import INCH
from camp.contract.inches import say_length
from camp.games.skirmish import choices, deployment, movement, names
from camp.games.skirmish.checking import without_lost_units
from camp.games.skirmish.deck import ANY, NONE
from camp.games.skirmish.firing import can_hurt
from camp.games.skirmish.state import ALL, DUTIES, StandingOrders, State, Unit
from camp.games.skirmish.terrain import HOLD


def form(state: State, owed: Owed, player: str) -> Data:
    units = state.living(player)
    return desk.whole(
        _orders(state, player) if state.turn else _founding(state, player),
        odds=bool(state.turn),
        # For the script that draws the moves on the map as they are chosen.
        units={unit.id: {"at": unit.at, "pace": movement.pace(state, unit)} for unit in units},
        towns={key: town.at for key, town in state.map.towns.items()},
    )


def _founding(state: State, player: str) -> list[Data]:
    force = state.forces[player]
    least, most = deployment.zone(state, force.side)
    places = [
        desk.group(unit.id, _titled(state, unit), _point(state, unit, least, most))
        for unit in deployment.battalion(state, player)
    ]
    colours = {"": "Any"} | {name: name.title() for name in COLOURS if name != "gray"}
    clash = "If both sides pick one colour, the first seat keeps it."
    about = [
        desk.text("name", "Your battalion's name", start=force.name),
        desk.text("officer", "Your officer's name"),
        desk.choice("colour", "Your colour", colours, "") | {"hint": clash},
        desk.text("about", "A few words for your page", long=True),
    ]
    hint = f"Within {say_length(most - least)} of the {force.side} edge."
    return [_section("deploy", "Deploy", hint, places), _section(None, "Names", None, about)]


def _orders(state: State, player: str) -> list[Data]:
    force, rules = state.forces[player], state.rules
    orders = without_lost_units(state, force.orders)
    pace = f'A company goes {rules.move}" a turn, and a tank {rules.tank_move}".'
    return [
        _section("move", "Move", pace, [_move(state, unit) for unit in state.living(player)]),
        _card(state, player),
        _fire(state, player, orders),
        {} if force.officer == "killed" else _officer(state, player, orders),
    ]


def _section(key: str | None, label: str, hint: str | None, fields: list[Data]) -> Data:
    return desk.group(key, label, fields, hint=hint, fold="section", open=True)


def _option(value: str, label: str, note: str | None = None) -> Data:
    return desk.option(value, capital(label), note=note)


def _titled(state: State, unit: Unit) -> str:
    return f"{unit.id.upper()}: {names.condition(state, unit)}"


def _point(state: State, unit: Unit, least: int, most: int) -> list[Data]:
    def number(key: str, label: str, now: int, low: int, high: int) -> Data:
        low, high = -(-low // INCH), high // INCH
        start = min(max(now // INCH, low), high)
        return desk.number(key, label, low, most=high, start=start, needed=True, decimals=2)

    return [
        number("x", "Inches across", unit.at[0], 0, state.map.size[0]),
        number("y", "Inches up", unit.at[1], least, most),
    ]


def _move(state: State, unit: Unit) -> Data:
    towns = state.map.towns
    gaps = {key: movement.way_into(town, unit.at) for key, town in towns.items()}
    options = [_option(HOLD, "Hold", names.whereabouts(state, unit))]
    for key in sorted(gaps, key=gaps.__getitem__):
        note = _how_far(gaps[key], movement.pace(state, unit))
        options.append(_option(key, state.map.name_of(key), note))
    goal = names.typed_goal(state, unit)
    if goal not in (HOLD, *towns):
        options.append(_option(goal, f"On to ({goal})"))
    point = desk.group(None, None, _point(state, unit, 0, state.map.size[1]))
    options.append(desk.option("a point", "A point on the map", value={}, then=point))
    return desk.pick(unit.id, _titled(state, unit), options, start={"id": goal})


def _how_far(gap: int, pace: int) -> str:
    if not gap:
        return "it is there"
    away = f"{say_length(ceil(gap / 10) * 10)} away"  # rounded up, so that it never seems in reach
    return f"{away}, {'in reach' if gap <= pace else 'out of reach'} this turn"


def _wish(
    state: State, key: str, label: str, words: Sequence[str], units: list[Unit], now: list[str]
) -> Data:
    """One choice, starting at the standing order, which may be a list written in the editor."""
    options = [_option(word, names.WISHES[word]) for word in words]
    options += [_option(u.id, names.unit_name(u), names.whereabouts(state, u)) for u in units]
    start = ", ".join(now)
    if key in state.units or not now:
        options.insert(0, desk.option("", "As the rest", value=None))
    if start not in [option["id"] for option in options]:
        options.append(_option(start, names.wishes(now)))
    return desk.pick(key, label, options, start={"id": start})


def _card(state: State, player: str) -> Data:
    enemies, hand = state.living(state.enemy_of(player)), state.forces[player].hand
    target = _wish(state, "target", "On which enemy", choices.TARGET_WORDS, enemies, [ANY])
    labels = {ANY: "Whichever does most"} | {card: state.deck.card_name(card) for card in hand}
    options = [
        desk.option(card, label, value={"play": card}, then=desk.group(None, None, [target]))
        for card, label in labels.items()
    ]
    options.append(desk.option(NONE, "No card", value={"play": NONE}))
    hint = "If your choice would do nothing once both sides have moved, your best card is played."
    return _section(None, "Card", hint, [desk.pick("cards", "Play", options)])


def _fire(state: State, player: str, orders: StandingOrders) -> Data:
    enemies, words = state.living(state.enemy_of(player)), choices.FIRE_WORDS

    def own(unit: Unit) -> Data:
        targets = [enemy for enemy in enemies if can_hurt(unit, enemy)]
        label = f"{unit.id.upper()} fires at"
        return _wish(state, unit.id, label, words, targets, orders.fire.get(unit.id, []))

    now = orders.fire.get(ALL, [choices.NEAREST])
    fields = [
        _wish(state, ALL, "Everyone fires at", words, enemies, now),
        desk.group(None, "Unit by unit", map(own, state.living(player)), fold="aside"),
    ]
    hint = f'Range is {state.rules.range}". With no such target, a unit fires at the nearest.'
    return _section("fire", "Fire", hint, fields)


def _officer(state: State, player: str, orders: StandingOrders) -> Data:
    companies = [unit for unit in state.living(player) if not unit.is_tank]
    labels = {duty: f"Whom he helps with {names.DUTIES[duty]}" for duty in DUTIES}
    fields = [
        _wish(state, duty, label, choices.OFFICER_WORDS, companies, orders.officer[duty])
        for duty, label in labels.items()
    ]
    hint = "Each time he helps, he risks the rally zone. No marker comes off without him."
    if state.forces[player].officer == "rally-zone":
        hint = "He is in the rally zone, and can help with nothing this turn."
    return _section("officer", "Officer", hint, fields)
