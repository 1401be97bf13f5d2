from collections.abc import Iterator

from camp.contract import Annals, Page
from camp.games.roadwar.state import State


def pages(state: State, annals: Annals[State]) -> Iterator[Page]:
    yield from ()
