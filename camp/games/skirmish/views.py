"""The state, for the standings and for `camp state --json`."""

from typing import Any

from camp.contract import Standing
from camp.contract.inches import in_inches
from camp.games.skirmish import victory
from camp.games.skirmish.firing import fire_points
from camp.games.skirmish.state import State, Unit


def standings(state: State) -> list[Standing]:
    rows = []
    for player, place in victory.places(state).items():
        force, units = state.forces[player], state.living(player)
        tanks = sum(unit.is_tank for unit in units)
        facts = {"Companies": len(units) - tanks, "Tanks": tanks, "Killed": force.killed}
        shown = {fact: str(count) for fact, count in facts.items()}
        note = f"{force.side}, wiped out" if state.turn and not units else force.side
        towns, colour = len(state.towns_of(player)), force.colour or None
        rows.append(Standing(player, place, towns, force.name, shown, note, colour, force.emblem))
    return rows


def players_json(state: State) -> dict[str, Any]:
    return {
        player: {
            "name": force.name,
            "side": force.side,
            "towns": state.towns_of(player),
            "killed": force.killed,
            "companies_gained": force.companies_gained,
            "officer": force.officer,
            "hand": force.hand,
            "units": {unit.id: _unit_json(state, unit) for unit in state.living(player)},
        }
        for player, force in state.forces.items()
    }


def board_json(state: State) -> dict[str, Any]:
    towns = {
        key: {
            "name": state.map.name_of(key),
            "at": in_inches(town.at),
            "holder": state.holders.get(key),
            "changed_hands": state.changes.get(key, 0),
            "ambushes_left": state.ambushes_left(key),
        }
        for key, town in state.map.towns.items()
    }
    return {
        "map": state.map.name,
        "size": in_inches(state.map.size),
        "first": state.first or None,
        "towns": towns,
        "undealt": state.undealt,
        "discards": state.discards,
    }


def _unit_json(state: State, unit: Unit) -> dict[str, Any]:
    company = {
        "men": unit.men,
        "in_rally_zone": unit.in_zone,
        "markers": unit.markers,
        "gun": unit.has_gun,
        "missiles": unit.has_missiles,
    }
    return {
        "kind": "tank" if unit.is_tank else "company",
        "at": in_inches(unit.at),
        "town": state.town_of(unit),
        "fire_points": fire_points(state.rules, unit),
        **({"hits_taken": unit.hits} if unit.is_tank else company),
    }
