"""A vehicle as a list of its parts, and what can be wrong with one."""

from msgspec import Struct, field

from camp.games.roadwar.construction.parts import Parts

FACINGS = {"front": "F", "right": "R", "left": "L", "back": "B", "top": "T", "under": "U"}
"""In a stat line's order, with their letters."""

LOAD, FIT, WORDING = "RW-55", "RW-56", "RW-57"


class Tire(Struct, frozen=True):
    type: str = "standard"
    options: tuple[str, ...] = ()


class Weapons(Struct):
    """Weapons of one type that are listed together, with a facing or `turret` for each."""

    type: str
    mounts: list[str]
    linked: bool = False
    magazines: int = 0
    """Extra ones, shared out among them."""


class Turret(Struct):
    size: int = 0
    """0 buys the smallest that fits."""
    pop_up: bool = False
    universal: bool = False


class Armor(Struct):
    type: str = "plastic"
    points: dict[str, int] = {}


class Wheelguard(Struct, frozen=True):
    points: int
    type: str = ""
    """Its type of armor, if that is not the vehicle's own."""


class Vehicle(Struct, kw_only=True):
    name: str = ""
    body: str
    reversed: bool = False
    chassis: str = "standard"
    suspension: str = "light"
    plant: str | None = None
    tires: list[Tire] = []
    """One for each of its `wheels`."""
    spare_tires: list[Tire] = []
    drivers: int = 1
    gunners: int = 0
    passengers: int = 0
    weapons: list[Weapons] = []
    turret: Turret | None = None
    links: int = 0
    """Those beside the one that each linked group has."""
    accessories: dict[str, int] = {}
    spoiler: str | None = None
    """Its type of armor, and likewise the airdam's."""
    airdam: str | None = None
    ramplate: bool = False
    armor: Armor = field(default_factory=Armor)
    metal: Armor | None = None
    """A layer of metal over plastic `armor`."""
    wheelguards: dict[str, Wheelguard] = {}
    """By wheel."""
    sidecar: "Vehicle | None" = None
    notes: list[str] = []
    """Parts that camp does not know, as they were written."""

    def with_sidecar(self) -> list["Vehicle"]:
        return [self, self.sidecar] if self.sidecar else [self]

    def body_with(self, part: str) -> "Vehicle":
        """Itself or its sidecar: whichever has the armor or the slot that is called `part`."""
        is_sidecars = part.startswith("sidecar-") or part == "wheelguard-side"
        return self.sidecar if self.sidecar and is_sidecars else self

    def layers(self) -> list[Armor]:
        """Its armor, from the outside in."""
        return [self.metal, self.armor] if self.metal else [self.armor]


class Problem(Struct, frozen=True):
    message: str
    part: str
    """The key of a design that it lies in, such as `plant` or `weapons`."""
    rule: str
    severity: str = "error"
    limit: str = ""
    """Which limit is broken, if it is one that can be passed by more or less: by `over`."""
    over: float = 0


def wheels(vehicle: Vehicle, parts: Parts, count: int | None = None) -> list[str]:
    """Its wheels, from front to back. A car has six if it has that `count` of tires."""
    front, back = ["front-left", "front-right"], ["back-left", "back-right"]
    match parts.bodies[vehicle.body].kind:
        case "sidecar":
            return ["side"]
        case "cycle":
            return ["front", "back"]
        case "trike":
            return [*front, "back"] if vehicle.reversed else ["front", *back]
    has_six = (len(vehicle.tires) if count is None else count) == 6
    return [*front, "middle-left", "middle-right", *back] if has_six else [*front, *back]


def is_lone(wheel: str) -> bool:
    """Whether it is a wheel with no pair, which takes a cycle wheelguard."""
    return "-" not in wheel


def must_have_six_wheels(vehicle: Vehicle, parts: Parts) -> bool:
    return vehicle.chassis == "extra-heavy" and parts.bodies[vehicle.body].clumsy_over is not None


def spoken(id_: str) -> str:
    """A body or a plant in words."""
    return id_.replace("-", " ").replace("extra ", "extra-").replace("mid ", "mid-")
