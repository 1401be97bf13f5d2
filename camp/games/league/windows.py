"""Who owes which file: a set-up, and then orders and battles in each round (LG-4)."""

import re
from functools import lru_cache
from itertools import combinations
from pathlib import PurePosixPath

from camp.contract import Owed, Window, turn_id
from camp.games.league import words
from camp.games.league.forms import Founding, Orders, Report
from camp.games.league.state import Fixture, State

_LATER = re.compile(r"turns/t([0-9]{2,3})/(orders|battles)/([^/]+)\.yaml")


def window(state: State) -> Window | None:
    if state.is_over:
        return None
    turn = turn_id(state.turn)
    if not state.at_table:
        owed = tuple(_own_file(state, player) for player in state.active)
        return Window(turn, "orders" if state.turn else "founding", owed, secret=True)
    fought = (f for f in state.fixtures.values() if not f.by_die)
    seated = (player for player, force in state.forces.items() if state.turn in force.attendance)
    people = tuple(player for player in seated if player not in state.bots)
    owed = (*(_report(state, fixture) for fixture in fought), *_extras(turn, people))
    return Window(turn, "battles", owed, tempo="table")


def _own_file(state: State, player: str) -> Owed:
    """Orders, or for a newcomer the founding in their place."""
    if state.forces[player].is_founded:
        return Owed(
            f"turns/{turn_id(state.turn)}/orders/{player}.yaml", (player,), Orders, "orders"
        )
    return Owed(f"organizations/{player}.yaml", (player,), Founding, "force")


def _report(state: State, fixture: Fixture) -> Owed:
    path = f"turns/{turn_id(state.turn)}/battles/{fixture.id}.yaml"
    title = words.fixture_title(state, fixture)
    return Owed(path, fixture.players, Report, "report", title=title, link="fixtures.html")


@lru_cache(maxsize=2)
def _extras(turn: str, people: tuple[str, ...]) -> tuple[Owed, ...]:
    """A place for the report of any other game (LG-13). A full league has 2,016 of them."""
    return tuple(
        Owed(f"turns/{turn}/battles/extra-{a}-{b}.yaml", (a, b), Report, "report", optional=True)
        for a, b in combinations(people, 2)
    )


def fixture_for(state: State, owed: Owed) -> Fixture:
    id_ = PurePosixPath(owed.path).stem
    extra = Fixture(round=state.turn, players=owed.players, id=id_, is_extra=True)
    return state.fixtures.get(id_, extra)


def could_owe(state: State, path: str) -> bool:
    if path in (f"organizations/{p}.yaml" for p in state.active if p not in state.founded):
        return True
    if not (found := _LATER.fullmatch(path)):
        return False
    round_, kind, name = int(found[1]), found[2], found[3]
    is_scheduled = state.turn or state.rules.format != "round-robin"
    if round_ > (state.last_round if is_scheduled else len(state.players)):
        return False
    if kind == "orders":
        return round_ > state.turn and name in state.players
    return round_ > state.paired
