"""The standings, and the state as JSON. In the JSON, lengths are inches."""

from typing import Any

from camp.contract import Standing, ranks
from camp.contract.inches import in_inches
from camp.games.convoy.pilot import goal_of
from camp.games.convoy.state import DEFENDER, State, Unit
from camp.games.convoy.words import typed_goal


def verdict(state: State) -> str:
    if not state.winners:
        return ""
    name, ride = state.name_of(state.side_of(state.winners[0])), f"vehicle {state.general}"
    if state.victory == "conceded":
        return f"{name} wins: the {state.conceded} conceded, with the general in {ride}."
    if state.victory == "total":
        fate = "got away" if state.winners == [state.seats[DEFENDER]] else "was caught"
        return f"{name} wins: the general {fate} in {ride}."
    result = f"{name} wins on points" if state.victory == "points" else "A draw"
    return f"{result}, with the general still on the table in {ride}."


def points_of(state: State, side: str) -> int:
    return state.forces[side].points if side in state.forces else 0


def standings(state: State) -> list[Standing]:
    scores = {
        player: (player in state.winners, points_of(state, side))
        for side, player in state.seats.items()
    }
    rows = []
    for player, rank in ranks(scores).items():
        side = state.side_of(player)
        facts = {"Units": _left(state.units_of(side))}
        is_total = state.victory == "total" and player in state.winners
        note = f"{side}, total victory" if is_total else side
        row = Standing(player, rank, scores[player][1], state.name_of(side), facts, note)
        if force := state.forces.get(side):
            row = row._replace(colour=force.colour or None, emblem=force.emblem)
        rows.append(row)
    return rows


def _left(units: list[Unit]) -> str:
    return f"{sum(unit.status != 'destroyed' for unit in units)} of {len(units)}" if units else "–"


def players_json(state: State) -> dict[str, Any]:
    return {
        player: {
            "side": side,
            "name": state.name_of(side),
            "faction": state.forces[side].faction if side in state.forces else None,
            "points": points_of(state, side),
            "units": {u.id: _unit(state, u) for u in state.units_of(side)},
        }
        for side, player in state.seats.items()
    }


def board_json(state: State) -> dict[str, Any]:
    return {
        "map": state.board.name,
        "size": in_inches((state.board.width, state.board.depth)),
        "route": [stop.name or in_inches(stop.at) for stop in state.route],
        "carriers": [unit.number for unit in state.carriers],
        "wrecks": [
            in_inches(unit.pose.at) for unit in state.vehicles if unit.status == "destroyed"
        ],
        "general": state.general,
        "victory": state.victory or None,
    }


def _unit(state: State, unit: Unit) -> dict[str, Any]:
    data: dict[str, Any] = {"kind": unit.kind, "type": unit.type or None, "status": unit.status}
    data |= {"hits_left": unit.hits_left, "ammo": dict(unit.ammo)}
    if unit.post:
        data["group" if unit.flies else "city"] = unit.post
    if unit.status not in ("reserve", "arriving"):
        pose = unit.pose
        data["at"] = in_inches(pose.at)
        if unit.flies:
            data |= {"heading": pose.heading, "speed": pose.speed, "altitude": pose.altitude}
    if unit.flies and not unit.is_gone:
        data["goal"] = typed_goal(goal_of(state, unit))
    return data
