"""Key hexes, and the end of the game (HX-16)."""

from collections.abc import Iterator, Sequence

from camp.contract import Event
from camp.games.hexwar.events import GameEnded, KeyTaken
from camp.games.hexwar.state import State


def check_keys_and_end(state: State, by: str = "", mover: str | None = None) -> Iterator[Event]:
    """Give key hexes to the units on them, and end the game if it is won.

    Call it whenever units have moved, come or gone. `by` is credited with what `mover` takes.
    """
    for unit in state.on_map():
        if unit.at in state.scenario.keys and state.holders.get(unit.at) != unit.side:
            taker = by if unit.id == mover else ""
            yield KeyTaken(by=taker, hex=unit.at, side=unit.side, unit=unit.id)
    left = _sides_left(state)
    conquerors = [side for side in left if len(state.keys_of(side)) == len(state.scenario.keys)]
    if len(left) == 1:
        yield GameEnded(sides=left, how="destruction")
    elif conquerors:
        yield GameEnded(sides=conquerors, how="conquest")
    elif not left:
        yield by_count(state)


def by_count(state: State) -> GameEnded:
    sides: Sequence[str] = _sides_left(state) or list(state.scenario.sides)
    most = max(len(state.keys_of(side)) for side in sides)
    return GameEnded(sides=[s for s in sides if len(state.keys_of(s)) == most], how="count")


def _sides_left(state: State) -> list[str]:
    arrives = {id_: card.arrives for id_, card in state.scenario.units.items()}
    coming = {side for id_, side in state.to_come().items() if arrives[id_] <= state.rules.hours}
    return [side for side in state.scenario.sides if side in coming or state.on_map(side)]
