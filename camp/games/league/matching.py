"""The cheapest way to pair everyone off, by Edmonds' blossom method.

networkx has this too, but is too large to go in the browser's engine.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

Edge = tuple[int, int]


def cheapest_pairs(costs: Sequence[Sequence[int]]) -> list[Edge]:
    """Pair off an even number of points at the least total cost. `costs` is symmetric, from 0."""
    matcher = _Matcher(costs)
    for point in range(len(costs)):
        if not matcher.outer[point].match:
            matcher.grow(matcher.outer[point])
    edges = (edge for node in dict.fromkeys(matcher.outer) for edge in node.matches())
    return sorted((a, b) for a, b in edges if a < b)


@dataclass(eq=False)
class _Node:
    """One point, or a blossom: an odd ring of nodes that is treated as one."""

    points: list[int]
    ring: list["_Node"] = field(default_factory=list)
    links: list[Edge] = field(default_factory=list)
    """Link n leads from node n of the ring to the next."""
    match: Edge | None = None
    """From a point inside it to a point outside."""
    dual: int = 0

    def place_of(self, point: int) -> int:
        return next(n for n, node in enumerate(self.ring) if point in node.points)

    def match_ring(self) -> None:
        """Turn the ring to start at the node that is matched outside, and pair off the rest."""
        assert self.match
        n = self.place_of(self.match[0])
        self.ring, self.links = self.ring[n:] + self.ring[:n], self.links[n:] + self.links[:n]
        self.ring[0].match = self.match
        for n in range(1, len(self.ring), 2):
            self.ring[n].match, self.ring[n + 1].match = self.links[n], _back(self.links[n])

    def matches(self) -> Iterator[Edge]:
        """Each of its points, with its partner."""
        assert self.match
        if not self.ring:
            yield self.match
            return
        self.match_ring()
        for node in self.ring:
            yield from node.matches()


def _back(edge: Edge) -> Edge:
    return edge[1], edge[0]


class _Matcher:
    def __init__(self, costs: Sequence[Sequence[int]]) -> None:
        self.costs = [[2 * cost for cost in row] for row in costs]  # so that halves stay whole
        self.outer = [_Node([point]) for point in range(len(costs))]
        """The outermost node that holds each point."""
        self.duals = [0] * len(costs)
        """For each point, the sum of the duals of the nodes that hold it."""
        self.even: list[_Node] = []
        self.odd: dict[_Node, Edge] = {}
        """The odd nodes of the tree, each with its edge toward the root."""

    def grow(self, root: _Node) -> None:
        """Grow an alternating tree from an unmatched node, until it reaches another."""
        self.even, self.odd = [root], {}
        while True:
            step, a, b = min(self._edges())
            spent = min((n for n in self.odd if n.ring), key=lambda n: n.dual, default=None)
            if spent and spent.dual < step:
                self._shift(spent.dual)
                self._expand(spent)
                continue
            self._shift(step)
            other = self.outer[b]
            if other in self.even:
                self._shrink(a, b)
            elif other.match:
                self.odd[other] = (b, a)
                self.even.append(self.outer[other.match[1]])
            else:
                for u, v in [(a, b), *self._path_to_root(a)[1::2]]:
                    self.outer[u].match, self.outer[v].match = (u, v), (v, u)
                return

    def _edges(self) -> Iterator[tuple[int, int, int]]:
        """Each edge out of an even node, after the shift of duals that would make it tight."""
        even = set(self.even)
        for b, other in enumerate(self.outer):
            if other not in self.odd:
                ends = 2 if other in even else 1
                for a in (a for node in self.even if node is not other for a in node.points):
                    yield (self.costs[a][b] - self.duals[a] - self.duals[b]) // ends, a, b

    def _shift(self, step: int) -> None:
        for nodes, change in ((self.even, step), (list(self.odd), -step)):
            for node in nodes:
                node.dual += change
                for point in node.points:
                    self.duals[point] += change

    def _path_to_root(self, point: int) -> list[Edge]:
        """The edges from a point of an even node: matched and unmatched in turn."""
        path = []
        while match := self.outer[point].match:
            path += [match, self.odd[self.outer[match[1]]]]
            point = path[-1][1]
        return path

    def _shrink(self, a: int, b: int) -> None:
        """Make a blossom of the ring that this edge closes."""
        left, right = self._path_to_root(a), self._path_to_root(b)
        while left and right and left[-1] == right[-1]:
            del left[-1], right[-1]
        links = [*map(_back, reversed(left)), (a, b), *right]
        ring = [self.outer[start] for start, _ in links]
        blossom = _Node([point for node in ring for point in node.points], ring, links)
        blossom.match = ring[0].match
        self.even = [*(node for node in self.even if node not in ring), blossom]
        self.odd = {node: edge for node, edge in self.odd.items() if node not in ring}
        self._make_outer(blossom)

    def _expand(self, blossom: _Node) -> None:
        """Open an odd blossom. The way round its ring that is of even length stays in the tree."""
        entry = self.odd.pop(blossom)
        blossom.match_ring()
        ring, links, start = blossom.ring, blossom.links, blossom.place_of(entry[0])
        for node in ring:
            self._make_outer(node)
        self.odd[ring[start]] = entry
        way = map(_back, links[start + 1 :: 2]) if start % 2 else links[:start:2]
        for edge in way:
            self.odd[self.outer[edge[0]]] = edge
            self.even.append(self.outer[edge[1]])

    def _make_outer(self, node: _Node) -> None:
        for point in node.points:
            self.outer[point] = node
