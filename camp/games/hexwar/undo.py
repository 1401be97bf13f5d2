"""Taking back a slip (HX-3). The record keeps both the deed and its undoing."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from camp.contract import Event, Place
from camp.games.hexwar.events import DEEDS, TakenBack
from camp.games.hexwar.lookup import id_for
from camp.games.hexwar.state import State

T = TypeVar("T")


def take_back(state: State, word: str, at: Place, why: str) -> Iterator[Event]:
    """Undo the last deed. It must be named, as another may have come in meanwhile."""
    names = {id_: card.name for id_, card in state.scenario.units.items()}
    if state.deeds and state.deeds[-1].kind == "alliance":
        names = {id_: faction.name for id_, faction in state.scenario.factions.items()}
    id_ = id_for(word, names)
    if not state.deeds:
        at.error("nothing done this hour is left to take back; use 'place' and 'award'", "HX-3")
    elif (last := state.deeds[-1]).of != id_:
        at.error(
            f"only the last thing done can be taken back, and that is the {last.kind} of {last.of}",
            "HX-3",
        )
    else:
        yield TakenBack(deed=last.kind, of=id_, why=why)


def not_undone(items: Iterable[T], event_of: Callable[[T], Event]) -> list[T]:
    """The items that still count: all but what was taken back, and what came of it."""
    kept: list[T] = []
    starts: list[int] = []
    for item in items:
        event = event_of(item)
        if isinstance(event, DEEDS):
            starts.append(len(kept))
        if not isinstance(event, TakenBack):
            kept.append(item)
        elif starts:
            del kept[starts.pop() :]
    return kept
