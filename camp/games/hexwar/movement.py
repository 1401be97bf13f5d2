"""Where a unit can go (HX-4, HX-5), and why it cannot."""

from collections.abc import Iterator

from camp.contract import Event, counted, listed
from camp.games.hexwar import combat, hexes, victory
from camp.games.hexwar.events import Moved
from camp.games.hexwar.state import State, Unit


def reach(state: State, unit: Unit) -> dict[str, list[str]]:
    """Each hex on which a move could end, with the path to it."""
    scenario = state.scenario
    sides = {other.at: other.side for other in state.on_map()}
    passes = scenario.ability_of(unit.id).passes
    paths = scenario.paths(
        unit.at,
        scenario.units[unit.id].speed,
        stops=lambda hex_: not passes and sides.get(hex_, unit.side) != unit.side,
    )
    del paths[unit.at]
    return {
        hex_: path
        for hex_, path in paths.items()
        if sides.get(hex_) != unit.side or state.has_room(unit.id, unit.side, hex_)
    }


def ready(state: State, side: str) -> list[Unit]:
    """The side's units that have not had this hour's move."""
    return [unit for unit in state.on_map(side) if not unit.moved]


def go(state: State, unit: Unit, path: list[str], by: str) -> Iterator[Event]:
    if state.foes_on(path[-1], unit.side):
        yield from combat.attack(state, unit, path, by)
    else:
        yield Moved(by=by, unit=unit.id, path=path)
    yield from victory.check_keys_and_end(state, by, unit.id)


def why_not(state: State, unit: Unit, to: str) -> tuple[str, str]:
    """What keeps the unit from a hex that is out of its reach, and the rule that says so."""
    scenario, there = state.scenario, to.upper()
    speed = scenario.units[unit.id].speed
    if to == unit.at:
        return f"{unit.id} is on {there} already; to rest it, send no move for it", "HX-4"
    if fault := scenario.why_not_on(to):
        return fault, "HX-4"
    choices = reach(state, unit)
    closest = min(choices, key=lambda hex_: hexes.distance(hex_, to), default=None)
    advice = f"; the nearest that it can reach is {closest.upper()}" if closest else ""
    if not (path := scenario.paths(unit.at).get(to)):
        return f"barred hexes close every way from {unit.at.upper()} to {there}", "HX-4"
    if (steps := len(path) - 1) > speed:
        detour = ", going round what is barred" if steps > hexes.distance(unit.at, to) else ""
        return (
            f"{there} is {counted(steps, 'hex', 'hexes')} from {unit.at.upper()}{detour}, "
            f"and {unit.id} has speed {speed}{advice}"
        ), "HX-4"
    if not state.foes_on(to, unit.side) and not state.has_room(unit.id, unit.side, to):
        return f"{there} is taken by {listed(other.id for other in state.on(to))}{advice}", "HX-5"
    foe = next(foe for hex_ in path for foe in state.foes_on(hex_, unit.side))
    return (
        f"the way to {there} is blocked by {foe.id} on {foe.at.upper()}, "
        f"and speed {speed} is too little to go round{advice}"
    ), "HX-4"
