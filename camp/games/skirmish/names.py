"""Units, places and orders in words, for reports, drafts and the desk alike."""

from camp.contract import capital, counted
from camp.contract.geometry import Spot
from camp.contract.inches import say_point, typed_point
from camp.games.skirmish import choices
from camp.games.skirmish.deck import ANY, NONE
from camp.games.skirmish.firing import fire_points
from camp.games.skirmish.state import Duty, Force, State, Unit
from camp.games.skirmish.terrain import HOLD

DUTIES: dict[Duty, str] = {
    "morale": "a morale test",
    "markers": "removing a marker",
    "rally": "a rally test",
}
WISHES = {
    ANY: "anyone",
    NONE: "nobody",
    choices.NEAREST: "the nearest",
    choices.WEAKEST: "the weakest",
    choices.STRONGEST: "the strongest",
    choices.IN_TOWN: "one in a town",
    choices.IN_OPEN: "one in the open",
    choices.TANKS: "a tank",
}
OFFICER = {"ready": "with his men", "rally-zone": "in the rally zone", "killed": "killed"}


def sentence(text: str) -> str:
    return f"{capital(text)}{'' if text.endswith('.') else '.'}"


def men(count: int) -> str:
    return counted(count, "man", "men")


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def unit_name(unit: Unit) -> str:
    return f"{'tank ' if unit.is_tank else ''}{unit.id.upper()}"


def officer(force: Force) -> str:
    return force.officer_name or f"the officer of {force.name}"


def town(state: State, key: str) -> str:
    """A town's name, for the middle of a sentence."""
    name = state.map.name_of(key)
    return f"the {name[4:]}" if name.startswith("The ") else name


def place(state: State, spot: Spot) -> str:
    key = state.map.town_at(spot)
    return town(state, key) if key else say_point(spot)


def whereabouts(state: State, unit: Unit) -> str:
    if not unit.is_on_table:
        return "destroyed" if unit.is_lost else "off the table"
    key = state.town_of(unit)
    return f"in {town(state, key)}" if key else f"in the open at {say_point(unit.at)}"


def condition(state: State, unit: Unit) -> str:
    parts = [
        f"a tank, {unit.hits} of {state.rules.tank_hits} hits" if unit.is_tank else men(unit.men),
        "machine gun" if unit.has_gun else "",
        "missiles" if unit.has_missiles else "",
        counted(unit.markers, "marker") if unit.markers else "",
        f"{fire_points(state.rules, unit)} FP",
    ]
    return ", ".join(filter(None, parts))


def wishes(words: list[str]) -> str:
    return ", or else ".join(WISHES.get(word, word.upper()) for word in words)


def typed_goal(state: State, unit: Unit) -> str:
    """Its standing order to move, as a player would write it."""
    goal = state.forces[unit.player].orders.goals.get(unit.id)
    if not goal:
        return HOLD
    return next((key for key, at in state.map.towns.items() if at.at == goal), typed_point(goal))
