"""The table (CV-2)."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import pairwise
from typing import Annotated

from pydantic import Field

from camp.contract import (
    DataForm,
    Id,
    Many,
    Name,
    Place,
    Table,
    Whole,
    Word,
    listed,
    nowhere,
    one_of,
)
from camp.contract.geometry import INCH, Spot, distance, passes
from camp.contract.inches import Length, Point, Points, say_length, say_off_table, say_point
from camp.games.convoy.house_rules import HouseRules, Span
from camp.games.convoy.lists import TOP_ALTITUDE
from camp.games.convoy.roads import Roads

CITIES = ("a", "b")
HALT = "halt"
INWARD = {"south": 0, "west": 90, "north": 180, "east": 270}
"""The heading that leads straight in from each edge."""

_SIZES = range(24 * INCH, 240 * INCH + 1)

Edge = Annotated[
    str, one_of(tuple(INWARD), {"top": "north", "bottom": "south", "left": "west", "right": "east"})
]


class City(DataForm):
    name: Name = ""
    at: Point


class Zone(DataForm):
    edge: Edge
    from_: Length = Field(alias="from")
    to: Length


class Feature(DataForm):
    at: Point
    radius: Span
    height: Annotated[Whole, Field(le=TOP_ALTITUDE - 1)] = 0


class Board(DataForm):
    name: Name
    width: Length
    depth: Length
    cities: Table[Id, City]
    roads: Table[Id, Annotated[Points, Field(min_length=2, max_length=50)]]
    starts: Many[Word]
    exits: Table[Id, Point]
    attacker_zone: Zone
    defender_edge: Edge
    terrain: Table[Id, Feature] = {}

    @cached_property
    def network(self) -> Roads:
        return Roads(self.roads.values())

    @cached_property
    def hills(self) -> list[Feature]:
        return [feature for feature in self.terrain.values() if feature.height]

    @property
    def defender_zone(self) -> Zone:
        return self.whole_edge(self.defender_edge)

    def holds(self, spot: Spot) -> bool:
        return 0 <= spot[0] <= self.width and 0 <= spot[1] <= self.depth

    def say_off_table(self, spot: Spot) -> str:
        return say_off_table(spot, (self.width, self.depth))

    def height_under(self, path: Sequence[Spot]) -> int:
        """The highest ground that a path crosses, or that a single point stands on."""
        crossed = (hill for hill in self.hills if passes_within(path, hill.at, hill.radius))
        return max((hill.height for hill in crossed), default=0)

    def whole_edge(self, edge: str) -> Zone:
        length = self.width if edge in ("north", "south") else self.depth
        return Zone.model_construct(edge=edge, from_=0, to=length)

    def on_edge(self, edge: str, along: int) -> Spot:
        """The point of an edge that the table's ruler marks as `along`."""
        if edge in ("north", "south"):
            return along, self.depth if edge == "north" else 0
        return self.width if edge == "east" else 0, along

    def city_name(self, key: str) -> str:
        name = self.cities[key].name
        return f"{name} (city {key.upper()})" if name else f"city {key.upper()}"


def passes_within(path: Sequence[Spot], spot: Spot, reach: int) -> bool:
    """Whether a path, or a single point, comes within `reach` of `spot`."""
    return any(
        passes(spot[0] - x, spot[1] - y, to_x - x, to_y - y, reach)
        for (x, y), (to_x, to_y) in pairwise([path[0], *path])
    )


def check_board(board: Board, rules: HouseRules, top: Place) -> None:
    """Report the map's faults. Those of a key that the file leaves out are told as one."""
    usual = {key: nowhere() for key in Board.model_fields if top[key].node is None}
    _check_keys(board, rules, {key: usual.get(key, top[key]) for key in Board.model_fields})
    for key, place in usual.items():
        for fault in place.problems.errors[:1]:
            top["depth" if "width" in usual else "width"].error(
                f"map.yaml needs its own '{key}', since the usual map's will not do: "
                f"{fault.message}",
                fault.rule,
            )


def _check_keys(board: Board, rules: HouseRules, at: Mapping[str, Place]) -> None:
    wrong = [key for key in ("width", "depth") if getattr(board, key) not in _SIZES]
    for key in wrong:
        at[key].error(f"a table's {key} is from 24 to 240 inches", "CV-2")
    if not wrong:
        _check_points(board, at)
        _check_zone(board, at["attacker_zone"])
    if sorted(board.cities) != list(CITIES):
        found = listed(board.cities) or "none"
        at["cities"].error(f"the table needs two cities, a and b, and has {found}", "CV-2")
    _check_ways(board, rules, at)


def _check_points(board: Board, at: Mapping[str, Place]) -> None:
    spots = [(at["cities"][key], city.at) for key, city in board.cities.items()]
    spots += [(at["terrain"][key], feature.at) for key, feature in board.terrain.items()]
    for key, road in board.roads.items():
        spots += [(at["roads"][key][index], spot) for index, spot in enumerate(road)]
    for place, spot in spots:
        if not board.holds(spot):
            place.error(board.say_off_table(spot), "CV-2")
    for key, (x, y) in board.exits.items():
        if not board.holds((x, y)):
            at["exits"][key].error(board.say_off_table((x, y)), "CV-2")
        elif x not in (0, board.width) and y not in (0, board.depth):
            at["exits"][key].error(
                f"the exit {key}, at {say_point((x, y))}, is not on an edge", "CV-2"
            )


def _check_zone(board: Board, at: Place) -> None:
    zone = board.attacker_zone
    most = board.whole_edge(zone.edge).to
    if not zone.from_ <= zone.to <= most:
        at.error(
            f"the attacker's zone needs 'from' and then 'to' within the {zone.edge} edge's "
            f"{say_length(most)}, not {say_length(zone.from_)} to {say_length(zone.to)}",
            "CV-2",
        )


def _check_ways(board: Board, rules: HouseRules, at: Mapping[str, Place]) -> None:
    if len(set(board.starts)) != 2 or len(board.starts) != 2:
        at["starts"].error("name two different roads for the convoy to start on", "CV-2")
    if len(board.exits) != 2:
        at["exits"].error(f"the table needs two exits, and has {len(board.exits)}", "CV-2")
    exits = {}
    for key, spot in board.exits.items():
        if key in (*CITIES, HALT):
            at["exits"][key].error(f"'{key}' has a meaning in orders; call this exit 'east'")
        elif spot not in board.network.links:
            at["exits"][key].error(
                f"no road has the point {say_point(spot)}, where the exit {key} is", "CV-2"
            )
        else:
            exits[key] = spot
    column = (rules.vehicles - 1) * rules.spacing
    for index, key in enumerate(board.starts):
        if key not in board.roads:
            at["starts"][index].unknown("road", key, board.roads, "CV-2")
            continue
        road = board.roads[key]
        if (length := sum(distance(*leg) for leg in pairwise(road))) <= column:
            at["roads"][key].error(
                f"the convoy is {say_length(column)} long, and the road {key} must be longer; "
                f"it is {say_length(length)}",
                "CV-3",
            )
        for name, spot in exits.items():
            if spot not in board.network.reached_from(road[0]):
                at["roads"][key].error(
                    f"the road {key} does not lead to the exit {name}; roads join only where "
                    "they share a point",
                    "CV-2",
                )
