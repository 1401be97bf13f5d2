"""SK-1: each side's battalion, and where it starts."""

from camp.contract import Place, listed, quoted
from camp.contract.geometry import INCH, Spot, distance
from camp.contract.inches import say_length, typed_length
from camp.games.skirmish.events import Mustered
from camp.games.skirmish.orders import Founding
from camp.games.skirmish.state import State, Unit
from camp.games.skirmish.terrain import SOUTH


def zone(state: State, side: str) -> tuple[int, int]:
    """How far up the table a side may deploy, at least and at most."""
    depth = state.map.size[1]
    reach = min(state.rules.deploy_depth * INCH, depth // 2)
    return (0, reach) if side == SOUTH else (depth - reach, depth)


def battalion(state: State, player: str) -> list[Unit]:
    """A new battalion, spread evenly from the side's own left and as far forward as allowed."""
    side, width = state.forces[player].side, state.map.size[0]
    units = state.recruits(player, (0, 0), state.rules.companies)
    least, most = zone(state, side)
    for index, unit in enumerate(units):
        across = width * (index + 1) // (len(units) + 1) // INCH * INCH
        unit.at = (across, most) if side == SOUTH else (width - across, least)
        unit.has_gun, unit.has_missiles = index == 0, index == 1
    return units


def deploy(state: State, player: str, form: Founding, at: Place) -> Mustered:
    form.check_pass(at)
    force, units = state.forces[player], {unit.id: unit for unit in battalion(state, player)}
    least, most = zone(state, force.side)
    for key, spot in form.deploy.items():
        place = at["deploy"][key]
        if key not in units:
            place.error(f"you have no company {quoted(key)}; yours are {listed(units)}", "SK-1")
        elif state.map.check_spot(spot, place):
            units[key].at = spot
            if not least <= spot[1] <= most:
                place.error(
                    f"this is {say_length(state.map.from_edge(spot, force.side))} from the "
                    f"{force.side} edge, and the limit is {say_length(most - least)}; its second "
                    f"number must be {typed_length(least)} to {typed_length(most)}",
                    "SK-1",
                )
    return Mustered(
        player=player,
        name=form.name or force.name,
        about=form.about,
        colour=form.colour or form.color,
        emblem=form.emblem,
        officer=form.officer,
        units=list(units.values()),
        goals=_first_goals(state, list(units.values())),
    )


def _first_goals(state: State, units: list[Unit]) -> dict[str, Spot]:
    """Send each company to a close town, so that a side with no orders still spreads out."""
    goals: dict[str, Spot] = {}
    towns = [town.at for town in state.map.towns.values()]
    for _, unit, town in sorted((distance(u.at, at), u.id, at) for u in units for at in towns):
        if unit not in goals and town not in goals.values():
            goals[unit] = town
    return goals
