"""Awards beside the win."""

from collections import Counter
from collections.abc import Iterator

from camp.contract import Annals, Honour, counted
from camp.games.starship.events import Destroyed, Struck, SweepRolled
from camp.games.starship.narration import name_of
from camp.games.starship.state import State


def honours(state: State, annals: Annals[State]) -> Iterator[Honour]:
    tons, swept, taken = Counter[str](), Counter[str](), Counter[str]()
    for event, _ in annals.told:
        if isinstance(event, Destroyed) and state.ships[event.ship].status == "destroyed":
            tons[event.by] += state.ships[event.ship].design.tons
        elif isinstance(event, SweepRolled) and event.boxes:
            swept[event.by] += 1
        elif isinstance(event, Struck) and state.ships[event.ship].status != "destroyed":
            taken[event.ship] += 1
    for title, tally, did, thing in (
        ("Deadliest guns", tons, "destroyed", "ton"),
        ("Clean sweep", swept, "swept away", "cell"),
        ("Hard to kill", taken, "came through", "hit"),
    ):
        for key, count in tally.items():
            if count == max(tally.values()):
                why = f"{name_of(state, key)} {did} {counted(count, thing)}"
                yield Honour(title, key.partition("/")[0], why)
