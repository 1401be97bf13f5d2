"""A move's draft, commented from the board."""

from typing import Any

from camp.contract import render_text
from camp.games.hexwar import combat, hexes, movement, narration, tactics, views
from camp.games.hexwar.events import PROGRAM
from camp.games.hexwar.state import State, Unit


class Drafter:
    """The site asks for every player's draft in a row, and those of one side are all alike."""

    def __init__(self) -> None:
        self._board: object = None
        self._texts: dict[str, str] = {}

    def draft(self, state: State, side: str) -> str:
        board = (state.scenario, state.rules, state.hour, repr((state.units, state.holders)))
        if board != self._board:
            self._board, self._texts = board, {}
        if side not in self._texts:
            self._texts[side] = _draft(state, side)
        return self._texts[side]


def _draft(state: State, side: str) -> str:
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
        hex_: combat.clash(state, unit, path, PROGRAM)
        for hex_, path in reach.items()
        if state.foes_on(hex_, unit.side)
    }
    free = hexes.by_column(reach.keys() - fights.keys())
    return {
        "unit": unit,
        "ability": narration.ability_in_words(state.scenario, unit.id),
        "free": free,
        "fights": fights,
    }
