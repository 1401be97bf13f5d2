"""What stands on the field."""

from msgspec import Struct

from camp.contract.geometry import INCH, passes
from camp.games.roadwar.construction.parts import PLASTIC, ArmorType
from camp.games.roadwar.model.catalog import Weapon
from camp.games.roadwar.model.plans import Tactics

RAIDERS, DEFENDERS = 0, 1
WEIGHT = {"pedestrian": 0, "cycle": 1, "trike": 2, "car": 3, "truck": 9}
"""Relative weights, for ramming."""


class Gun(Struct, eq=False):
    slot: str
    dp: int
    shots: int | None
    fired: int = 0

    def spend(self) -> None:
        self.fired += 1
        if self.shots is not None:
            self.shots -= 1


class Battery(Struct, eq=False):
    """Linked weapons of one type on one mount, which fire together."""

    type: str
    weapon: Weapon
    mount: str
    dice: int
    plus: int
    guns: list[Gun]
    ready: list[Gun] = []
    last_target: object = None
    last_second: int = -1
    is_laser: bool = False
    is_burst: bool = False
    computer: int = 0

    def __post_init__(self) -> None:
        self.refresh()

    def refresh(self) -> None:
        self.ready = [gun for gun in self.guns if gun.dp > 0 and gun.shots != 0]

    @property
    def power(self) -> int:
        """Twice the average damage of a volley."""
        return len(self.ready) * (7 * self.dice + 2 * self.plus)

    @property
    def tenths_left(self) -> int:
        """How full it is, from 0 to 10."""
        shots = self.ready[0].shots
        return 10 if shots is None else 10 * shots // (self.weapon.load or shots)


class Person(Struct, eq=False):
    ref: str
    hp: int
    body_armor: int
    skills: dict[str, int]
    hand_weapons: list[Battery] = []
    kills: int = 0
    used: dict[str, str] = {}
    fired_in: int = -1
    computer: int = 0
    is_passenger: bool = False

    def use(self, skill: str, succeeded: bool) -> None:
        if succeeded or skill not in self.used:
            self.used[skill] = "success" if succeeded else "used"


class Building(Struct, eq=False):
    ref: str
    kind: str
    x: int
    y: int
    radius: int
    dp: int
    breaches_left: int
    incoming: int = 0
    """The shots declared at it this second."""
    burning: bool = False
    heat: int = 0
    """The fire modifiers of this second's hits."""
    heated_by: "Blame | None" = None


class Wheelguard(Struct, eq=False):
    part: str
    points: int
    type: ArmorType
    covers_on: int
    """It takes a hit on its tire on this or less, on 1d6."""


class Fighter(Struct, eq=False):
    """A vehicle, a static or a pedestrian."""

    ref: str
    side: int
    kind: str
    crew: list[Person]
    batteries: list[Battery]
    tactics: Tactics
    armor: dict[str, int] = {}
    """By facing. A static has one, called `all`."""
    armor_type: ArmorType = PLASTIC
    metal: dict[str, int] = {}
    """A layer over `armor`."""
    metal_type: ArmorType = PLASTIC
    drivetrain: int = 0
    tires: list[int] = []
    wheelguards: dict[int, Wheelguard] = {}
    """By the number of the tire."""
    fireproof_tires: bool = False
    ramplate: bool = False
    spoiler: bool = False
    extinguisher: int = 0
    hc: int = 0
    acc: int = 0
    top_speed: int = 0
    compact: bool = False
    off_road: bool = False
    computer: int = 0
    """For all its crew. In a built vehicle, each belongs to a seat or a battery."""
    falls_with: list[Building] = []
    """The building that it stands on, and the one that its gunner sits in."""

    x: int = 0
    y: int = 0
    heading: int = 0
    speed: int = 0
    moved: tuple[int, int] = (0, 0)

    handling: int = 0
    """`hc` with the driver's skill, the tires and the ground, as this second began."""
    status: str = "ok"
    fighting: bool = True
    leaving: bool = False
    armor_at_start: dict[str, int] = {}
    holed: bool = False
    hurt: bool = False
    """Whether it took damage this second."""
    tires_lost: int = 0
    wrecked: bool = False
    burning: bool = False
    heat: int = 0
    heated_by: "Blame | None" = None
    painted_until: int = 0
    shaken: bool = False
    """Whether it loses its next chance to fire."""
    quarry: "Fighter | Building | None" = None
    """What it steers for."""
    ramming: bool = False
    blame: "Blame | None" = None

    @property
    def is_static(self) -> bool:
        return "all" in self.armor

    @property
    def can_move(self) -> bool:
        return self.status == "ok" and self.top_speed > 0

    @property
    def weapons(self) -> list[Battery]:
        """The batteries that can still be aimed and fired."""
        return [battery for battery in self.batteries if battery.ready and battery.weapon.is_aimed]


class Blame(Struct, frozen=True):
    """Who struck last, and with what."""

    fighter: Fighter | None
    person: Person | None
    weapon: str


class Mine(Struct, eq=False):
    """Mines, spikes or oil. Their own side knows where they lie."""

    weapon: Weapon
    side: int
    x: int
    y: int
    blame: Blame
    cost: int = 0
    """For one that was laid beforehand."""
    spared: list[Fighter] = []
    """Those who have run onto it, and did not set it off."""

    def is_crossed(self, fighter: Fighter, x: int, y: int, dx: int, dy: int) -> bool:
        """Whether this move from (x, y) crosses it. Driving off it is no second crossing."""
        away = self.x - x, self.y - y
        if self.side == fighter.side or not passes(*away, dx, dy, INCH // 2):
            return False
        return fighter not in self.spared or not passes(*away, 0, 0, INCH // 2)


def can_harm(battery: Battery, building: Building) -> bool:
    """Whether it could make a breach, or start a fire where there is none."""
    weapon = battery.weapon
    if weapon.kind not in ("gun", "bomb") or building.breaches_left <= 0:
        return False
    lights = weapon.fire * len(battery.ready) >= 2 and not building.burning
    return lights or 6 * battery.dice + battery.plus >= building.dp


def can_hurt(battery: Battery, target: Fighter) -> bool:
    match battery.weapon.kind:
        case "anti-aircraft":
            return target.kind == "aircraft"
        case "bomb":
            return target.kind != "aircraft"
        case "small-arm":
            return target.kind == "pedestrian" or any(target.tires)
        case "fists":
            return target.kind == "pedestrian"
    return True
