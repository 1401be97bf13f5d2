"""A vehicle while its stat line is being read."""

from collections.abc import Iterator

from msgspec import Struct

from camp.contract import quoted
from camp.games.roadwar.construction.items import Item
from camp.games.roadwar.construction.parts import Parts
from camp.games.roadwar.construction.vehicle import WORDING, Problem, Vehicle

MOST_OF_A_PART = 100

_KEYS = {
    **dict.fromkeys(("weapon", "magazine", "link", ""), "weapons"),
    **dict.fromkeys(("accessory", "bodywork", "wheelguard"), "equipment"),
    "crew": "seats",
}


class Draft(Struct):
    vehicle: Vehicle
    parts: Parts
    items: list[tuple[Item, Vehicle]]
    """Each with the vehicle or the sidecar that it belongs to."""
    problems: list[Problem] = []

    def of(self, kind: str) -> list[tuple[Item, Vehicle]]:
        return [(item, vehicle) for item, vehicle in self.items if item.kind == kind]

    def one_each(self, kind: str) -> Iterator[tuple[Item, Vehicle]]:
        """The items of a kind that a body has only one of."""
        seen: list[str] = []
        for item, vehicle in self.of(kind):
            if vehicle.body in seen and item.all("grade"):
                self.refuse(item, f"is a second {kind}; keep one")
            else:
                seen += [vehicle.body] if item.all("grade") else []
                yield item, vehicle

    def refuse(self, item: Item, why: str, severity: str = "error") -> None:
        key = _KEYS.get(item.kind, item.kind)
        self.problems.append(Problem(f"{quoted(item.text)} {why}", key, WORDING, severity))

    def count(self, item: Item, implied: int | None = None) -> int:
        """How many of its part an item names. `implied` serves if it has no number."""
        numbers = [word.number for word in item.all("number")]
        if len(numbers) > 1:
            self.refuse(item, "has two counts; keep one")
        if numbers:
            return self.within_bounds(item, numbers[0])
        if implied is None and item.noun and item.noun.is_plural:
            if item.all("linked"):
                self.refuse(item, "does not say how many, so it is read as two", "warning")
            else:
                self.refuse(item, "does not say how many; put a number before it")
            return 2
        return implied or 1

    def within_bounds(self, item: Item, count: int) -> int:
        if not 1 <= count <= MOST_OF_A_PART:
            self.refuse(item, f"needs a count from 1 to {MOST_OF_A_PART}")
        return min(max(count, 1), MOST_OF_A_PART)
