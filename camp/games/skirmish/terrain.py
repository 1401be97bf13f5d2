"""SK-2: the field, as map.yaml gives it."""

from itertools import combinations, pairwise
from typing import Annotated

from pydantic import Field

from camp.contract import DataForm, Form, Id, Many, Name, Place, Table, YesNo, titled
from camp.contract.geometry import INCH, Spot, closest_on, distance
from camp.contract.inches import Point, Points, say_off_table, say_point, typed_length, typed_point

SOUTH, NORTH = SIDES = ("south", "north")
HOLD = "hold"
STAY_WORDS = (HOLD, "stay", "halt", "stop", "none", "no")
_SIZES = range(12 * INCH, 240 * INCH + 1)


class Area(Form):
    at: Point
    size: Point = (6 * INCH, 6 * INCH)

    @property
    def corners(self) -> tuple[Spot, Spot]:
        """The south-west and north-east corners."""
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


class Map(DataForm):
    name: Name = "The field"
    size: Point
    towns: Annotated[Table[Id, Town], Field(min_length=1, max_length=40)]
    woods: Annotated[Many[Area], Field(min_length=1, max_length=60)]
    road: Annotated[Points, Field(min_length=2, max_length=60)]

    def name_of(self, town: str) -> str:
        return self.towns[town].name or titled(town)

    def town_at(self, spot: Spot) -> str | None:
        return next((key for key, town in self.towns.items() if town.contains(spot)), None)

    def holds(self, spot: Spot) -> bool:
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
        nearest = (closest_on(start, end, spot) for start, end in pairwise(self.road))
        return min(nearest, key=lambda point: distance(point, spot))

    def check_spot(self, spot: Spot, at: Place) -> bool:
        if not self.holds(spot):
            at.error(say_off_table(spot, self.size), "SK-2")
        return self.holds(spot)

    def check(self, at: Place) -> None:
        if not all(side in _SIZES for side in self.size):
            at["size"].error("each side of the table must be 12 to 240 inches", "SK-2")
            return
        for key, town in self.towns.items():
            self._check_area(town, at["towns"][key])
            if key in STAY_WORDS:
                at["towns"][key].error(f"'{key}' is an order to stand still; choose another id")
        for index, wood in enumerate(self.woods):
            self._check_area(wood, at["woods"][index])
            around = self.town_at(wood.at)
            if around and all(map(self.towns[around].contains, wood.corners)):
                at["woods"][index].warn(
                    f"this lies within {around}, so it counts as town and not as woods", "SK-2"
                )
        self._check_road(at["road"])
        for (first, one), (second, other) in combinations(self.towns.items(), 2):
            if self.name_of(first).casefold() == self.name_of(second).casefold():
                at["towns"][second].warn(
                    f"this has the same name as {first}, so players cannot tell them apart"
                )
            if one.contains(other.nearest_to(one.at)):
                at["towns"][second].error(
                    f"this touches {first}, and a unit can be in only one town; move them apart",
                    "SK-2",
                )

    def _check_road(self, at: Place) -> None:
        on_table = [self.check_spot(spot, at[index]) for index, spot in enumerate(self.road)]
        start, end, depth = self.road[0], self.road[-1], self.size[1]
        if all(on_table) and {start[1], end[1]} != {0, depth}:
            at[len(self.road) - 1 if start[1] in (0, depth) else 0].error(
                f"the road runs from ({typed_point(start)}) to ({typed_point(end)}), and each "
                "side's tanks need an end on its own edge; the second number must be 0 at one "
                f"end and {typed_length(depth)} at the other",
                "SK-13",
            )

    def _check_area(self, area: Area, at: Place) -> None:
        if min(area.size) < INCH:
            at["size"].error("this must be at least 1 inch each way", "SK-2")
        elif not all(map(self.holds, area.corners)):
            across, up = map(typed_length, self.size)
            at["at"].error(
                f"with its middle at {say_point(area.at)} this runs off the table, "
                f"which is {across} inches across and {up} up",
                "SK-2",
            )
