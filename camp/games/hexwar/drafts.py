"""A move's draft, commented from the board."""

from typing import Any

from camp.contract import Owed, render_text
from camp.games.hexwar import combat, hexes, movement, narration, tactics, views
from camp.games.hexwar.events import PROGRAM
from camp.games.hexwar.state import State, Unit


def draft(state: State, owed: Owed, player: str) -> str:
    side = state.seats[player].side
    ready = movement.ready(state, side)
    choices = ((unit, tactics.choose(state, unit, tactics.WARY, None)) for unit in ready)
    return render_text(
        "hexwar/move.yaml.j2",
        state=state,
        side=state.scenario.side_name(side),
        suggestion=next(((unit.id, path[-1]) for unit, path in choices if path), None),
        ready=[_options(state, unit) for unit in ready],
        board=views.text_map(state),
    )


def _options(state: State, unit: Unit) -> dict[str, Any]:
    reach = movement.reach(state, unit)
    fights = {
        hex_: combat.fight_result(state, unit, path, PROGRAM)
        for hex_, path in reach.items()
        if state.foes_on(hex_, unit.side)
    }
    return {
        "unit": unit,
        "ability": narration.ability_in_words(state.scenario, unit.id),
        "free": hexes.by_column(reach.keys() - fights.keys()),
        "fights": fights,
    }
