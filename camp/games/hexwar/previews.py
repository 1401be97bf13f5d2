"""HX-15: a move's exact result, found by playing it on a copy."""

import copy

from camp.contract import Line
from camp.games.hexwar import movement, narration
from camp.games.hexwar.events import PROGRAM
from camp.games.hexwar.state import State


def preview(state: State, unit: str, path: list[str]) -> list[Line]:
    scratch, lines = copy.deepcopy(state), []
    for event in movement.go(scratch, scratch.units[unit], path, PROGRAM):
        if line := narration.describe(scratch, event):
            lines.append(line)
        event.apply(scratch)
    return lines
