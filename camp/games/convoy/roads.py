"""The roads as a network: what is on them, and the shortest way along them."""

from collections.abc import Iterable, Sequence
from heapq import heapify, heappop, heappush
from itertools import pairwise

from camp.contract.geometry import INCH, Spot, closest_on, distance, passes

HALF_WIDTH = INCH // 2
"""How far a road reaches to each side of its line."""


class Roads:
    def __init__(self, roads: Iterable[Sequence[Spot]]) -> None:
        self.legs = [leg for road in roads for leg in pairwise(road) if leg[0] != leg[1]]
        self.links: dict[Spot, list[Spot]] = {}
        for one, other in self.legs:
            self.links.setdefault(one, []).append(other)
            self.links.setdefault(other, []).append(one)

    def has(self, spot: Spot) -> bool:
        return any(
            passes(spot[0] - x, spot[1] - y, to_x - x, to_y - y, HALF_WIDTH)
            for (x, y), (to_x, to_y) in self.legs
        )

    def nearest(self, spot: Spot) -> Spot:
        """The closest point of any road."""
        joins = (closest_on(*leg, spot) for leg in self.legs)
        return min(joins, key=lambda point: (distance(spot, point), point))

    def reached_from(self, start: Spot) -> set[Spot]:
        reached, fresh = set[Spot](), {start}
        while fresh:
            reached |= fresh
            fresh = {to for point in fresh for to in self.links.get(point, ())} - reached
        return reached

    def way(self, here: Spot, goal: Spot) -> list[Spot]:
        """The points to drive through: to the closest road that leads to `goal`, then along it."""
        if goal not in self.links:
            return self._cut_at(goal).way(here, goal)
        connected = self.reached_from(goal)
        joins = [(closest_on(*leg, here), leg) for leg in self.legs if leg[0] in connected]
        closest = min(distance(here, join) for join, _ in joins)
        queue = [
            (distance(join, end), [end] if closest <= HALF_WIDTH else [join, end])
            for join, leg in joins
            if distance(here, join) == closest
            for end in leg
        ]
        heapify(queue)
        done = set()
        while True:
            gone, points = heappop(queue)
            if (last := points[-1]) == goal:
                return points
            if last not in done:
                done.add(last)
                for to in self.links[last]:
                    heappush(queue, (gone + distance(last, to), [*points, to]))

    def _cut_at(self, spot: Spot) -> "Roads":
        """The same roads, with the leg that holds `spot` cut there, so a search can end on it."""
        return Roads(
            (one, spot, other)
            if distance(spot, closest_on(one, other, spot)) <= HALF_WIDTH
            else (one, other)
            for one, other in self.legs
        )
