from collections.abc import Iterator

from camp.contract import Annals, Honour
from camp.games.roadwar.state import State


def honours(state: State, annals: Annals[State]) -> Iterator[Honour]:
    yield from ()
