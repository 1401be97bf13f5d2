"""SK-2: the field, as map.yaml gives it."""

from itertools import combinations, pairwise
from typing import Annotated

from pydantic import Field

from camp.contract import Form, Id, Many, Name, Place, Table, YesNo
from camp.tabletop.geometry import INCH, Spot, distance
from camp.tabletop.inches import Point, Points, say_point, show_length

SOUTH, NORTH = SIDES = ("south", "north")
HOLD = "hold"
STAY_WORDS = (HOLD, "stay", "halt", "stop", "none", "no")
LEAST_SIDE, MOST_SIDE = 12 * INCH, 240 * INCH


class Area(Form):
    at: Point
    size: Point = (6 * INCH, 6 * INCH)

    @property
    def corners(self) -> tuple[Spot, Spot]:
        """The south-west and the north-east."""
        (x, y), (wide, deep) = self.at, self.size
        return (x - wide // 2, y - deep // 2), (x + wide // 2, y + deep // 2)

    def contains(self, spot: Spot) -> bool:
        (x, y), (wide, deep) = self.at, self.size
        return abs(spot[0] - x) <= wide // 2 and abs(spot[1] - y) <= deep // 2

    def nearest_to(self, spot: Spot) -> Spot:
        (west, south), (east, north) = self.corners
        return min(max(spot[0], west), east), min(max(spot[1], south), north)


class Town(Area):
    name: Name = ""
    enclosure: YesNo = False


class Map(Form):
    name: Name = "The field"
    size: Point
    towns: Annotated[Table[Id, Town], Field(min_length=1, max_length=40)]
    woods: Annotated[Many[Area], Field(min_length=1, max_length=60)]
    road: Annotated[Points, Field(min_length=2, max_length=60)]

    def name_of(self, town: str) -> str:
        return self.towns[town].name or town.replace("-", " ").title()

    def town_at(self, spot: Spot) -> str | None:
        return next((key for key, town in self.towns.items() if town.contains(spot)), None)

    def contains(self, spot: Spot) -> bool:
        return 0 <= spot[0] <= self.size[0] and 0 <= spot[1] <= self.size[1]

    def edge_behind(self, spot: Spot, side: str) -> Spot:
        return spot[0], 0 if side == SOUTH else self.size[1]

    def from_edge(self, spot: Spot, side: str) -> int:
        return distance(spot, self.edge_behind(spot, side))

    def woods_near(self, spot: Spot) -> Spot:
        nearest = (wood.nearest_to(spot) for wood in self.woods)
        return min(nearest, key=lambda point: distance(point, spot))

    def road_end(self, side: str) -> Spot:
        return min(self.road[0], self.road[-1], key=lambda end: self.from_edge(end, side))

    def road_near(self, spot: Spot) -> Spot:
        nearest = (_on_stretch(start, end, spot) for start, end in pairwise(self.road))
        return min(nearest, key=lambda point: distance(point, spot))

    def check_spot(self, spot: Spot, at: Place) -> bool:
        if not self.contains(spot):
            at.error(f"{say_point(spot)} is off the table, {self._extent}", "SK-2")
        return self.contains(spot)

    def check(self, at: Place) -> None:
        if not all(LEAST_SIDE <= side <= MOST_SIDE for side in self.size):
            at["size"].error(
                f"each side of the table must be {LEAST_SIDE // INCH} to {MOST_SIDE // INCH} inches"
            )
            return
        for key, town in self.towns.items():
            self._check_area(town, at["towns"][key])
            if key in STAY_WORDS:
                at["towns"][key].error(f"'{key}' is an order to stand still; choose another id")
        for index, wood in enumerate(self.woods):
            self._check_area(wood, at["woods"][index])
        for index, spot in enumerate(self.road):
            self.check_spot(spot, at["road"][index])
        for (first, one), (second, other) in combinations(self.towns.items(), 2):
            if one.contains(other.nearest_to(one.at)):
                at["towns"][second].error(
                    f"this touches {first}, and a unit can be in only one town; move them apart",
                    "SK-2",
                )

    @property
    def _extent(self) -> str:
        return "which is {} inches across and {} up".format(*map(show_length, self.size))

    def _check_area(self, area: Area, at: Place) -> None:
        if min(area.size) < INCH:
            at["size"].error("this must be at least 1 inch each way", "SK-2")
        elif not all(map(self.contains, area.corners)):
            at["at"].error(
                f"with its middle at {say_point(area.at)} this runs off the table, {self._extent}",
                "SK-2",
            )


def _on_stretch(start: Spot, end: Spot, spot: Spot) -> Spot:
    dx, dy = end[0] - start[0], end[1] - start[1]
    span = dx * dx + dy * dy or 1
    ahead = min(max((spot[0] - start[0]) * dx + (spot[1] - start[1]) * dy, 0), span)
    return start[0] + dx * ahead // span, start[1] + dy * ahead // span
