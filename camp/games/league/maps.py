"""Territories: checking the club's, making a map, and giving out homes (LG-7, LG-9)."""

import math
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import count
from typing import Any

from camp.contract import Event, Place, listed, slug
from camp.games.league.club import Club, Territory
from camp.games.league.events import TerritoriesMade, TerritoryTaken
from camp.games.league.house_rules import HouseRules
from camp.games.league.state import State

# Their numbers have no common factor, so every pair comes up once.
_FIRST = "Old Red High Salt Black Long Iron Cold Ash Low Grey Far Thorn Still Broken Kings Crow"
_SECOND = "Mill Ford Gate Yard Ridge Market Wells Bridge Quarry Tower Docks Fields Cross Hollow"


def borders(territories: Mapping[str, Territory]) -> dict[str, set[str]]:
    """Each territory's neighbours. A border need be given on one side only."""
    found: dict[str, set[str]] = {id_: set() for id_ in territories}
    for id_, territory in territories.items():
        for other in found.keys() & territory.neighbours:
            found[id_].add(other)
            found[other].add(id_)
    return found


def _distances(territories: Mapping[str, Territory], starts: Collection[str]) -> dict[str, int]:
    """How many borders lie between each territory that can be reached and the nearest start."""
    near, found, queue = borders(territories), dict.fromkeys(starts, 0), list(starts)
    for id_ in queue:
        for other in near[id_] - found.keys():
            found[other] = found[id_] + 1
            queue.append(other)
    return found


def check_territories(
    territories: Mapping[str, Territory], players: Collection[str], rules: HouseRules, at: Place
) -> None:
    homes: dict[str, str] = {}
    for id_, territory in territories.items():
        for key, player in (("home", territory.home), ("holder", territory.holder)):
            if player and player not in players:
                at[id_][key].unknown("player", player, players, "LG-7")
        if territory.home and homes.setdefault(territory.home, id_) != id_:
            message = f"{territory.home} has a home already, in {homes[territory.home]}"
            at[id_]["home"].error(message, "LG-7")
        if territory.home and territory.holder not in (None, territory.home):
            at[id_]["holder"].error("a home is held by its own player; remove this", "LG-7")
        for n, other in enumerate(territory.neighbours):
            if other not in territories:
                at[id_]["neighbours"][n].unknown("territory", other, territories, "LG-9")
        if rules.format == "map" and len(territory.at) != 2:
            advice = "how far across and how far down it is, from 0 to 100, as in 'at: [20, 75]'"
            at[id_]["at"].error(f"on a map, say {advice}", "LG-9")
    if rules.format == "map" and territories:
        first = next(iter(territories))
        reached = _distances(territories, [first])
        if cut_off := [id_ for id_ in territories if id_ not in reached]:
            message = f"no borders lead from {first} to {listed(cut_off[:5], 'or')}"
            at[cut_off[0]].error(f"{message}; add to their 'neighbours'", "LG-9")


def _names() -> Iterator[str]:
    first, second = _FIRST.split(), _SECOND.split()
    for n in count():
        lap = n // (len(first) * len(second))
        yield f"{first[n % len(first)]} {second[n % len(second)]} {lap or ''}".strip()


def make_map(players: Sequence[str], club: Club) -> dict[str, Territory]:
    """A wheel that is the same from every home.

    Homes and borderlands take turns round its rim. Each home has a richer territory inside it,
    which touches two borderlands and the hub.
    """
    size, names = len(players), _names()
    named = [next(names) for _ in range(3 * size + 1)]
    ids = [slug(name) for name in named]
    made = {}

    def add(n: int, worth: int, radius: int, step: int, near: list[int], **more: Any) -> None:
        angle = math.pi * step / size
        made[ids[n]] = Territory(
            name=named[n],
            worth=worth,
            income=dict.fromkeys(list(club.resources)[:1], 5 * max(worth, 1)),
            neighbours=[ids[other] for other in near],
            at=[50 + round(radius * math.sin(angle)), 50 - round(radius * math.cos(angle))],
            **more,
        )

    for seat, player in enumerate(players):
        home, following = 3 * seat, 3 * ((seat + 1) % size)
        add(home, 0, 42, 2 * seat, [home + 1, home + 2], home=player)
        add(home + 1, 1, 42, 2 * seat + 1, [following, home + 2, following + 2])
        add(home + 2, 2, 22 if size < 9 else 30, 2 * seat, [3 * size])
    add(3 * size, 3, 0, 0, [])
    return made


def settle(state: State) -> Iterator[Event]:
    """Make a map if there is none, free what the retired held, and give everyone a home."""
    if not state.rules.has_territories:
        return
    if not state.territories:
        made = make_map(state.founded, state.club)
        yield TerritoriesMade(territories={id_: _plain(t) for id_, t in made.items()})
        for id_, territory in made.items():
            if territory.home:
                yield TerritoryTaken(rule="LG-7", territory=id_, player=territory.home, how="home")
    for id_ in state.territories:
        if state.holders.get(id_) in state.retired:
            yield TerritoryTaken(rule="LG-7", territory=id_, player=None, how="retired")
    for player in state.founded:
        if state.forces[player].home not in state.territories:
            yield from _give_home(state, player)


def _give_home(state: State, player: str) -> Iterator[Event]:
    """Give the unheld territory of least worth, far from the other homes, or else a new one."""
    territories = state.territories
    far = _distances(territories, [id_ for id_ in territories if state.is_home(id_)])
    wanted = {id_ for other in state.active for id_ in state.forces[other].attack}
    if free := [id_ for id_ in territories if not state.holders.get(id_) and id_ not in wanted]:
        home = min(free, key=lambda id_: (territories[id_].worth, -far.get(id_, 0)))
    else:
        name = next(name for name in _names() if slug(name) not in state.holders)
        home, new = slug(name), Territory(name=name, worth=0)
        if state.rules.format == "map":
            new = new.model_copy(update=_open_ground(state))
        yield TerritoriesMade(territories={home: _plain(new)})
    yield TerritoryTaken(rule="LG-7", territory=home, player=player, how="home")


def _open_ground(state: State) -> dict[str, Any]:
    """The emptiest spot on the map, and as its neighbours the two nearest that are not homes."""
    places = {id_: territory.at for id_, territory in state.territories.items()}

    def gap(spot: Sequence[int], id_: str) -> int:
        return sum((a - b) ** 2 for a, b in zip(spot, places[id_], strict=False))

    spots = ([x, y] for x in range(8, 93, 7) for y in range(8, 93, 7))
    at = max(spots, key=lambda spot: min(gap(spot, id_) for id_ in places))
    nearest = sorted(places, key=lambda id_: (state.is_home(id_), gap(at, id_)))
    return {"at": at, "neighbours": nearest[:2]}


def _plain(territory: Territory) -> dict[str, Any]:
    return territory.model_dump(mode="json", exclude_defaults=True)
