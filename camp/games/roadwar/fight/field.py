"""The battle as it stands, and its log."""

from typing import Any

from msgspec import Struct, field

from camp.contract import Stream
from camp.contract.geometry import INCH
from camp.games.roadwar.fight.facing import MPH
from camp.games.roadwar.fight.pieces import (
    DEFENDERS,
    RAIDERS,
    Blame,
    Building,
    Fighter,
    Mine,
    Person,
)
from camp.games.roadwar.model.battle import Moment
from camp.games.roadwar.model.house_rules import HouseRules
from camp.games.roadwar.model.words import DRIVING_SKILL

ROAD_HALF_WIDTH = 3 * INCH // 2
TRAILER_BEHIND = 5 * INCH // 2

_SPOILER_SPEED = 60 * MPH


class Field(Struct, eq=False):
    """A battle under way. The origin is the middle of the map, and raiders come from low x."""

    kind: str
    """`patrol`, `raid`, `convoy` or `duel`."""
    rules: HouseRules
    dice: Stream
    half_width: int
    half_height: int
    alert: bool = False
    """Whether the defence had warning (RW-64)."""
    fighters: list[Fighter] = []
    buildings: list[Building] = []
    truck: list[Fighter] = []
    """The convoy's tractor and trailer."""
    mines: list[Mine] = []
    clouds: list[tuple[int, int, int]] = []
    """Each as x, y and the second that it was laid in."""
    paint: list[tuple[int, int, int]] = []
    """Each as x, y and the side that sprayed it. It hangs for one second's moves."""

    wary: set[int] = set()
    """The sides that have met the enemy's dropped weapons, and now steer round them."""

    second: int = 0
    last_action: int = 0
    shots_at_objective: int = 0
    dropped_used: int = 0
    sides: tuple[list[Fighter], list[Fighter]] = field(default_factory=lambda: ([], []))
    """Those who were fighting as this second began."""

    moments: list[Moment] = []
    tracks: dict[Fighter, list[int]] = {}
    entered: dict[Fighter, int] = {}
    shots: list[tuple[Any, ...]] = []
    laid: list[tuple[int, str, int, int]] = []

    def enemies(self, fighter: Fighter) -> list[Fighter]:
        return self.sides[1 - fighter.side]

    def standing(self) -> list[Building]:
        return [building for building in self.buildings if building.breaches_left > 0]

    def guards(self) -> list[Fighter]:
        """The statics that must be silenced before a building can be harmed (RW-64)."""
        defenders = self.sides[DEFENDERS] if self.alert else []
        return [piece for piece in defenders if piece.is_static and piece.weapons]

    def is_objective(self, target: Fighter | Building) -> bool:
        """Whether a shot at it counts as a shot at the objective (RW-37)."""
        return (
            isinstance(target, Building)
            or target in self.truck
            or (self.alert and target.is_static)
        )

    def has_crew_aboard(self, fighter: Fighter) -> bool:
        """Whether harm to it can reach whoever fires its guns (RW-41, RW-63)."""
        is_remote = fighter.kind == "turret" or (fighter.is_static and self.rules.statics_rebuilt)
        return not is_remote and fighter not in self.truck[1:]

    def awake(self, fighter: Fighter) -> list[Person]:
        return [person for person in fighter.crew if person.hp > self.rules.unconscious_hp]

    def skill(self, person: Person, skill: str, unskilled: int) -> int:
        wounded = person.hp == self.rules.unconscious_hp + 1 < self.rules.hit_points
        return person.skills.get(skill, unskilled) + (self.rules.wounded_skill if wounded else 0)

    def handling(self, fighter: Fighter) -> int:
        """Its handling class as things stand, with the driver's skill, the tires and the ground."""
        rules, awake = self.rules, self.awake(fighter)
        skill = (
            rules.unskilled_cyclist
            if DRIVING_SKILL.get(fighter.kind) == "cyclist"
            else rules.unskilled_driver
        )
        if awake:
            skill = self.skill(awake[0], DRIVING_SKILL[fighter.kind], skill)
        hc = fighter.hc + skill + (rules.lost_tire if 0 in fighter.tires else 0)
        hc += fighter.spoiler and fighter.speed > _SPOILER_SPEED
        rough = (
            self.kind == "patrol" and fighter.side == RAIDERS and abs(fighter.y) > ROAD_HALF_WIDTH
        )
        return hc + (rules.rough_ground if rough and fighter.tires and not fighter.off_road else 0)

    def is_halted(self) -> bool:
        """Whether there is a convoy, and it has been stopped."""
        if not self.truck:
            return False
        tractor, trailer = self.truck
        return tractor.status != "ok" or trailer.status in ("immobile", "destroyed")

    def owes_shots(self, fighter: Fighter) -> bool:
        """Whether this raider must still fire at the objective, so as not to be said to run."""
        return (
            self.shots_at_objective < self.rules.shots_before_leaving
            and fighter.side == RAIDERS
            and fighter.tactics.five_shots
            and bool(self.truck or self.standing())
        )

    def note(
        self,
        what: str,
        piece: Fighter | Building | Person,
        blame: Blame | None = None,
        detail: str | None = None,
    ) -> None:
        """Log a turning point."""
        by = blame.fighter.ref if blame and blame.fighter else None
        weapon = blame.weapon if blame else None
        self.moments.append(Moment(self.second, what, piece.ref, by, weapon, detail))

    def lay(self, mine: Mine) -> None:
        self.mines.append(mine)
        self.laid.append((self.second, mine.weapon.kind, mine.x // 10, mine.y // 10))

    def track(self, fighter: Fighter) -> None:
        self.entered.setdefault(fighter, self.second)
        place = fighter.x // 10, fighter.y // 10, fighter.heading * 5, fighter.speed // 10
        self.tracks.setdefault(fighter, []).extend(place)

    def end_second(self) -> None:
        """Log where the pieces are, and see who is still fighting."""
        for fighter in (*self.sides[0], *self.sides[1]) if self.second else self.fighters:
            if not self.second or not fighter.is_static:
                self.track(fighter)
        fighting = [fighter for fighter in self.fighters if fighter.fighting]
        self.sides = [f for f in fighting if f.side == 0], [f for f in fighting if f.side == 1]
