"""HX-15: a move's exact result, found by playing it on a copy."""

import copy
from collections.abc import Iterable, Iterator

from camp.contract import Event, Line
from camp.games.hexwar import movement, narration
from camp.games.hexwar.events import PROGRAM
from camp.games.hexwar.state import State


def narrate(state: State, events: Iterable[Event]) -> Iterator[Line]:
    """Apply each event to the state, and put it in words."""
    for event in events:
        if line := narration.describe(state, event):
            yield line
        event.apply(state)


def preview(state: State, unit: str, path: list[str]) -> list[Line]:
    state = copy.deepcopy(state)
    return list(narrate(state, movement.go(state, state.units[unit], path, PROGRAM)))
