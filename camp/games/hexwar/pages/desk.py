"""The desk's data: every legal move with its exact result, in one file for each side's players."""

from collections.abc import Iterator
from typing import Any

from camp.contract import Owed, Page
from camp.games.hexwar import hexes, movement, narration
from camp.games.hexwar.pages import board
from camp.games.hexwar.previews import preview
from camp.games.hexwar.state import State, Unit


def script_of(side: str) -> str:
    return f"desk/side-{side}.js"


def form(state: State, owed: Owed, player: str) -> dict[str, str]:
    return {"script": script_of(state.seats[player].side)}


def pages(state: State) -> Iterator[Page]:
    sides = {seat.side for seat in state.seats.values()}
    for side in () if state.victors else sorted(sides):
        context = {
            "ground": board.ground(state.scenario),
            "frame": board.frame(state),
            "units": [_unit(state, unit) for unit in movement.ready(state, side)],
        }
        yield Page(script_of(side), "hexwar/desk-data.js.j2", "", context)


def _unit(state: State, unit: Unit) -> dict[str, Any]:
    scenario, reach = state.scenario, movement.reach(state, unit)
    moves = []
    for hex_ in hexes.by_column(reach):
        foes = [scenario.unit_name(foe.id) for foe in state.foes_on(hex_, unit.side)]
        place, lines = scenario.place_name(hex_), preview(state, unit.id, reach[hex_])
        moves.append(
            {
                "to": hex_.upper(),
                "label": f"{place}: attack {', '.join(foes)}" if foes else place,
                "attacks": bool(foes),
                "path": [board.centre(step) for step in reach[hex_]],
                "result": [[line.text, *line.details] for line in lines],
            }
        )
    return {
        "id": unit.id,
        "label": f"{scenario.unit_name(unit.id)} ({unit.power}), {unit.at.upper()}",
        "ability": narration.ability_in_words(scenario, unit.id),
        "at": board.centre(unit.at),
        "moves": moves,
    }
