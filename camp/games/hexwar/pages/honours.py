"""Honours for single players, since a side wins together."""

from collections.abc import Iterator

from camp.contract import Annals, Honour, counted
from camp.games.hexwar.state import State

_MOST_SHARING = 3
_HONOURS = (
    ("The Hammer", "damage", "took {} from the enemy", "point of power", "points of power"),
    ("Standard-bearer", "keys", "took {}", "key hex", "key hexes"),
    ("Stalwart", "hours", "signed up for {}", "hour", "hours"),
    ("Quartermaster", "goods", "gave {} of goods", "point", "points"),
)


def honours(state: State, annals: Annals[State]) -> Iterator[Honour]:
    for title, what, why, thing, things in _HONOURS:
        counts = {player: state.tallies[player, what] for player in state.seats}
        best = max(counts.values())
        leaders = [player for player, count in counts.items() if count == best]
        if best and len(leaders) <= _MOST_SHARING:
            for player in leaders:
                yield Honour(title, player, why.format(counted(best, thing, things)))
