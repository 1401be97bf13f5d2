"""What one piece sees of another, and the modifiers to hit it."""

from msgspec import Struct

from camp.contract.geometry import HALF, INCH, QUARTER, bearing, length, passes, turn
from camp.games.roadwar.fight.facing import MPH, facing
from camp.games.roadwar.fight.field import Field
from camp.games.roadwar.fight.pieces import DEFENDERS, Battery, Building, Fighter, Person
from camp.games.roadwar.model.house_rules import HouseRules

ALTITUDE = 3 * INCH
MODIFIERS = (
    *("skill", "computer", "firer", "sustained"),
    *("range", "speed", "smoke", "cover", "handling", "target"),
)

WAYS_TO_ROLL = {
    needed: sum(6 - abs(roll - 7) for roll in range(needed, 13)) for needed in range(3, 13)
}
"""Of the 36 ways that 2d6 fall, how many reach each number."""


class Sight(Struct, frozen=True):
    target: Fighter | Building
    ground_range: int
    off_the_nose: int
    facing: str
    """The target's armor that is toward the firer."""
    modifiers: tuple[int, int, int, int, int]
    """For range, speed, smoke, cover and handling."""


def sight(field: Field, firer: Fighter, target: Fighter | Building) -> Sight | None:
    """How the firer sees the target, or None if a building or the trailer is in the way."""
    rules = field.rules
    dx, dy = target.x - firer.x, target.y - firer.y
    toward, ground = bearing(dx, dy), length(dx, dy)
    off_the_nose = turn(firer.heading, toward)
    smoke = sum(passes(x - firer.x, y - firer.y, dx, dy, INCH // 2) for x, y, _ in field.clouds)
    smoke *= 2 * rules.smoke_per_half_inch
    smoke += rules.painted if field.second < firer.painted_until else 0
    firer_flies = firer.kind == "aircraft"
    if isinstance(target, Building):
        away = length(max(ground - target.radius, 0), ALTITUDE if firer_flies else 0)
        modifiers = range_modifier(rules, away), 0, smoke, 0, 0
        return Sight(target, ground, off_the_nose, "all", modifiers)

    target_flies = target.kind == "aircraft"
    if not firer_flies and not target_flies and _is_blocked(field, firer, dx, dy):
        return None
    side = shown = facing(turn(target.heading, toward + HALF))
    if side == "back" and target in field.truck[:1] and not firer_flies:
        return None
    if target.is_static:
        shown = "all"
    elif firer_flies != target_flies and ground < 2 * ALTITUDE:
        shown = "top" if firer_flies else "under"
    away = length(ground, ALTITUDE) if firer_flies != target_flies else ground
    own_side = facing(off_the_nose)
    speed = 0 if target.is_static else speed_modifier(rules, firer, target, own_side, side)
    cover = _cover(field) if target.side == DEFENDERS else 0
    # Whoever follows the truck down a straight road is not dodging.
    handling = 0 if firer in field.truck else _outdriven(rules, firer, target)
    modifiers = range_modifier(rules, away), speed, smoke, cover, handling
    return Sight(target, ground, off_the_nose, shown, modifiers)


def _cover(field: Field) -> int:
    if field.kind == "patrol":
        return field.rules.patrol_cover
    return field.rules.alert_cover if field.alert else 0


def range_modifier(rules: HouseRules, distance: int) -> int:
    return rules.point_blank if distance < INCH else -(distance // (rules.range_band * INCH))


def speed_modifier(
    rules: HouseRules, firer: Fighter, target: Fighter, firers_side: str, targets_side: str
) -> int:
    if not target.speed:
        return rules.standing_still
    speed, difference = target.speed, abs(target.speed - firer.speed)
    if targets_side in ("front", "back"):
        nose_to_tail = {firers_side, targets_side} == {"front", "back"}
        speed = (difference if nose_to_tail else speed) // 2
    elif abs(turn(firer.heading, target.heading)) <= QUARTER // 2:
        speed = difference
    over = speed - rules.speed_penalty_from * MPH
    return 0 if over < 0 else -min(1 + over // (rules.speed_band * MPH), rules.speed_penalty_most)


def _outdriven(rules: HouseRules, firer: Fighter, target: Fighter) -> int:
    """The modifier for a target that handles better, in place of the tabletop's manoeuvres."""
    if not firer.tires or not target.tires or not target.can_move:
        return 0
    edge = target.handling - firer.handling
    return rules.outdriven * ((edge >= 1) + (edge >= 3))


def size_modifier(rules: HouseRules, battery: Battery, target: Fighter, side: str, aim: str) -> int:
    if aim != "body":
        return rules.target_tire if aim == "tire" else rules.target_turret
    end_on = side in ("front", "back")
    match target.kind:
        case "car":
            size = rules.target_compact if target.compact else 0
            return size + (rules.target_car_end if end_on else 0)
        case "cycle":
            return rules.target_cycle_end if end_on else rules.target_cycle_side
        case "trike":
            return rules.target_trike_end if end_on else rules.target_trike_side
        case "pedestrian":
            return rules.target_pedestrian
        case "aircraft" if battery.weapon.kind != "anti-aircraft":
            return rules.target_aircraft
    return 0


def firer_modifiers(
    field: Field, firer: Fighter, person: Person, battery: Battery | None = None
) -> tuple[int, int, int]:
    """The modifiers for skill, a computer, and a steady firer."""
    rules = field.rules
    if firer.kind == "pedestrian":
        skill = field.skill(person, "handgunner", rules.unskilled_handgunner)
    else:
        skill = field.skill(person, "gunner", rules.unskilled_gunner)
    steady = 0 if firer.speed else rules.standing_still
    steady += rules.cupola_bonus if firer.kind == "cupola" else 0
    return skill, max(firer.computer, person.computer, battery.computer if battery else 0), steady


def sustained(field: Field, battery: Battery, target: Fighter | Building) -> int:
    again = battery.last_target is target and battery.last_second == field.second - 1
    return field.rules.sustained_fire if again else 0


def _is_blocked(field: Field, firer: Fighter, dx: int, dy: int) -> bool:
    for building in field.buildings:
        x, y = building.x - firer.x, building.y - firer.y
        if building.breaches_left > 0 and passes(x, y, dx, dy, building.radius):
            on_the_roof = min(length(x, y), length(x - dx, y - dy)) <= building.radius
            if not on_the_roof:
                return True
    return False
