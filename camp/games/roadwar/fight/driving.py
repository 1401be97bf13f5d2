"""Where each piece steers, and how far its handling lets it turn."""

from camp.contract.geometry import CIRCLE, HALF, INCH, QUARTER, along, bearing, length, passes, turn
from camp.games.roadwar.fight.facing import MPH
from camp.games.roadwar.fight.field import TRAILER_BEHIND, Field
from camp.games.roadwar.fight.pieces import RAIDERS, Battery, Building, Fighter, can_harm, can_hurt
from camp.games.roadwar.fight.tactics import runs_the_road

BRAKING = 20 * MPH
CRUISING = 60 * MPH
CIRCLING = 40 * MPH
PASSING = 30 * MPH
CORNERING = 20 * MPH
ROLLING = 5 * MPH
CREEPING = 2 * MPH
STAND_OFF = 14 * INCH
CLOSE = 3 * INCH
LEFT_BEHIND = 24 * INCH
SWERVE = 3  # 15°

Course = tuple[int, int]
"""A heading and a speed."""


def course(field: Field, fighter: Fighter) -> Course:
    if field.truck:
        return _on_the_highway(field, fighter)
    if fighter.leaving:
        return _way_out(field, fighter), CRUISING
    if runs_the_road(field, fighter):
        lane = max(-INCH // 2, min(INCH // 2, fighter.y))
        return bearing(8 * INCH, lane - fighter.y), CRUISING
    if fighter.quarry:
        heading, speed = _attack(fighter, fighter.quarry)
        if not speed and _keeps_rolling(field, fighter):
            speed = ROLLING
    elif field.kind == "duel" and fighter.tires and field.enemies(fighter):
        heading, speed = _evade(fighter, field.enemies(fighter)[0])
    else:
        return fighter.heading, 0
    dx, dy = along(heading, max(speed, 2 * INCH))
    if abs(fighter.x + dx) > field.half_width or abs(fighter.y + dy) > field.half_height:
        return bearing(-fighter.x, -fighter.y), max(speed, CORNERING)
    return heading, speed


def _keeps_rolling(field: Field, fighter: Fighter) -> bool:
    """Whether it is under fire, and so must not stand still, and has the room to go on."""
    quarry = fighter.quarry
    if isinstance(quarry, Fighter) and quarry.tires:
        has_room = length(quarry.x - fighter.x, quarry.y - fighter.y) > 2 * INCH
    else:
        has_room = True
    return has_room and bool(fighter.tires) and any(e.weapons for e in field.enemies(fighter))


def drive(field: Field, fighter: Fighter, wanted: Course) -> None:
    heading, speed = wanted
    hovers = fighter.kind == "aircraft" and max(speed, fighter.speed) <= CORNERING
    if fighter.kind == "pedestrian" or hovers:
        fighter.heading, fighter.speed = heading, min(speed, fighter.top_speed)
    elif speed or fighter.speed:
        heading = _around_buildings(field, fighter, heading)
        if abs(turn(fighter.heading, heading)) > 12 and not field.truck:
            speed = min(speed, CORNERING)
        speed = min(speed, fighter.speed + fighter.acc, fighter.top_speed)
        fighter.speed = max(speed, fighter.speed - BRAKING, 0)
        most = _sharpest_turn(fighter.handling, fighter.speed)
        turned = max(-most, min(most, turn(fighter.heading, heading)))
        if fighter.tires and fighter.side in field.wary:
            turned = _around_mines(field, fighter, turned, most)
        fighter.heading = (fighter.heading + turned) % CIRCLE
    dx, dy = fighter.moved = along(fighter.heading, fighter.speed)
    fighter.x += dx
    fighter.y += dy
    _keep_in_bounds(field, fighter)


def _sharpest_turn(hc: int, speed: int) -> int:
    """How far it can turn in a second: 10° for each class above -3, and less above 30 mph."""
    return max(2 * (hc + 3) * 30 * MPH // max(speed, 30 * MPH), 2)


def tow_trailer(field: Field) -> None:
    tractor, trailer = field.truck
    trailer.x, trailer.y = tractor.x - TRAILER_BEHIND, tractor.y
    trailer.speed, trailer.moved, trailer.handling = tractor.speed, tractor.moved, tractor.handling


def _main_weapon(fighter: Fighter, quarry: Fighter | Building) -> Battery | None:
    """The battery to steer for: the strongest of those that are any use against this quarry."""

    def worth(battery: Battery) -> tuple[bool, bool, int]:
        if isinstance(quarry, Building):
            return can_harm(battery, quarry), battery.weapon.kind == "gun", battery.power
        return can_hurt(battery, quarry), True, battery.power

    return max(fighter.weapons, key=worth, default=None)


def _attack(fighter: Fighter, quarry: Fighter | Building) -> Course:
    dx, dy = quarry.x - fighter.x, quarry.y - fighter.y
    toward, gap = bearing(dx, dy), length(dx, dy)
    main = _main_weapon(fighter, quarry)
    if isinstance(quarry, Fighter) and (fighter.ramming or not main):
        lead = min(quarry.speed, quarry.speed * gap // max(fighter.speed + quarry.speed, 1))
        ahead_x, ahead_y = along(quarry.heading, lead)
        return bearing(dx + ahead_x, dy + ahead_y), CRUISING
    assert main
    if main.weapon.kind == "bomb":
        return toward, min(gap // 2, CRUISING)
    reach = (main.weapon.range or 100) * INCH * 3 // 4
    wanted = min(STAND_OFF if isinstance(quarry, Building) else CLOSE, reach)
    if fighter.kind == "pedestrian":
        return toward, (gap - wanted) // 2 + 10 if gap > wanted else 0
    # Circling a vehicle would spread the damage over all its facings.
    is_vehicle = isinstance(quarry, Fighter) and len(quarry.armor) > 1
    if main.mount == "front" or (is_vehicle and main.mount == "turret"):
        return _head_on(fighter, quarry, toward, gap - wanted)
    if main.mount == "back":
        return (toward if gap > 2 * wanted else toward + HALF) % CIRCLE, CORNERING
    # A turret or a side gun circles, which makes it a hard target.
    is_left = turn(fighter.heading, toward) >= 0
    keep_on_left = {"left": True, "right": False}.get(main.mount, is_left)
    return _circle(toward, gap - wanted, keep_on_left)


def _evade(fighter: Fighter, enemy: Fighter) -> Course:
    """Circle the enemy, to be a hard target until the duel goes on foot."""
    dx, dy = enemy.x - fighter.x, enemy.y - fighter.y
    toward = bearing(dx, dy)
    return _circle(toward, length(dx, dy) - CLOSE, turn(fighter.heading, toward) >= 0)


def _circle(toward: int, too_far: int, keep_on_left: bool) -> Course:
    swing = max(0, min(QUARTER + 6, QUARTER - too_far * 3 // INCH))
    return (toward - swing if keep_on_left else toward + swing) % CIRCLE, CIRCLING


def _head_on(fighter: Fighter, quarry: Fighter | Building, toward: int, too_far: int) -> Course:
    lined_up = abs(turn(fighter.heading, toward)) <= 6
    fastest = CIRCLING
    if isinstance(quarry, Fighter) and quarry.can_move and quarry.kind != "pedestrian":
        its_way = abs(turn(quarry.heading, toward))
        if quarry.speed > PASSING and its_way < QUARTER // 2:
            return toward, max(quarry.speed + too_far // 2, CORNERING)
        if too_far < 0 and fighter.speed >= CORNERING:
            return fighter.heading, CORNERING  # through the pass, and on to have room to turn
        if its_way >= HALF - 6 and lined_up and min(quarry.speed, fighter.speed) >= CORNERING:
            # A pass, close on one side, and slow enough to be the first to turn after it.
            return (toward + 2) % CIRCLE, max(min(too_far // 4, CRUISING), PASSING)
        if quarry.speed > PASSING:
            return toward, CORNERING
        if too_far < 2 * CLOSE:
            fastest = 10 * MPH  # whoever has come round first keeps the other in his sights
    # Two cars that chase each other's tails never get a shot, so slow right down to come round.
    speed = min(too_far // 2, fastest) if too_far > INCH // 2 else 0
    return toward, speed if lined_up else max(speed // 2, CREEPING)


def _on_the_highway(field: Field, fighter: Fighter) -> Course:
    """Steer for a place beside or behind the quarry. In a chase everyone drives one way."""
    tractor = field.truck[0]
    if fighter is tractor:
        side = fighter.quarry.y - fighter.y if fighter.quarry else 0
        return (SWERVE * ((side > 0) - (side < 0))) % CIRCLE, fighter.top_speed
    if fighter.leaving or tractor.quarry is fighter:
        return 0, 0
    quarry = fighter.quarry if isinstance(fighter.quarry, Fighter) else tractor
    main, flank = _main_weapon(fighter, quarry), 1 if fighter.y >= quarry.y else -1
    rank = field.sides[fighter.side].index(fighter) // 2
    # At 40° off the quarry's tail, a front gun bears on its side.
    dx, dy = -(290 + 60 * rank), flank * (245 + 50 * rank)
    if fighter.ramming:
        # It draws level, and then cuts in.
        is_level = abs(quarry.x - fighter.x) <= 2 * INCH and abs(quarry.y - fighter.y) > INCH
        dx, dy = 0, 0 if is_level else flank * 2 * INCH
    elif main and main.weapon.kind == "bomb":
        dx = dy = 0
    elif main and (main.mount == "back" or (main.mount == "turret" and fighter.x > quarry.x)):
        dx, dy = CLOSE, flank * INCH // 2
    elif main and main.mount == "turret" and quarry is tractor:
        dx, dy = CLOSE, flank * 5 * INCH  # wide of the trailer, to get ahead
    elif main and main.mount in ("left", "right"):
        dx, dy = 0, 2 * INCH if main.mount == "right" else -2 * INCH
    gap = quarry.x + dx - fighter.x
    heading = bearing(max(fighter.speed, 3 * INCH), quarry.y + dy - fighter.y)
    return heading, max(quarry.speed + gap // 2, CORNERING)


def _way_out(field: Field, fighter: Fighter) -> int:
    edges = [
        (field.half_width - fighter.x, 0),
        (field.half_width + fighter.x, HALF),
        (field.half_height - fighter.y, QUARTER),
        (field.half_height + fighter.y, 3 * QUARTER),
    ]
    return min(edges)[1]


def _around_buildings(field: Field, fighter: Fighter, heading: int) -> int:
    ahead = along(heading, fighter.speed + INCH)
    for building in field.buildings:
        dx, dy = building.x - fighter.x, building.y - fighter.y
        if fighter.tires and passes(dx, dy, *ahead, building.radius + INCH // 2):
            toward = bearing(dx, dy)
            return (toward + (QUARTER if turn(toward, fighter.heading) >= 0 else -QUARTER)) % CIRCLE
    return heading


def _around_mines(field: Field, fighter: Fighter, wanted: int, most: int) -> int:
    """The turn nearest to the one wanted that crosses the fewest dropped weapons."""
    x, y, reach = fighter.x, fighter.y, fighter.speed + INCH
    near = [m for m in field.mines if length(m.x - x, m.y - y) < reach]

    def cost(turned: int) -> tuple[int, int]:
        move = along((fighter.heading + turned) % CIRCLE, fighter.speed)
        return sum(mine.is_crossed(fighter, x, y, *move) for mine in near), abs(turned - wanted)

    return min(range(-most, most + 1), key=cost) if cost(wanted)[0] else wanted


def _keep_in_bounds(field: Field, fighter: Fighter) -> None:
    if field.truck:
        return
    for building in field.buildings:
        if (
            fighter.tires
            and length(building.x - fighter.x, building.y - fighter.y) < building.radius
        ):
            fighter.x, fighter.y = fighter.x - fighter.moved[0], fighter.y - fighter.moved[1]
            fighter.speed, fighter.moved = 0, (0, 0)
    if not fighter.leaving and not runs_the_road(field, fighter):
        fighter.x = max(-field.half_width, min(field.half_width, fighter.x))
        fighter.y = max(-field.half_height, min(field.half_height, fighter.y))


def leave_if_gone(field: Field, fighter: Fighter) -> None:
    if field.truck:
        behind = field.truck[0].x - fighter.x
        gaining = fighter.speed > field.truck[0].speed
        gone = behind > (LEFT_BEHIND // 2 if fighter.leaving else LEFT_BEHIND) and not gaining
    else:
        gone = abs(fighter.x) > field.half_width or abs(fighter.y) > field.half_height
    if not gone:
        return
    fighter.fighting = False
    is_past = field.kind == "patrol" and fighter.side == RAIDERS and fighter.x > field.half_width
    if is_past and not fighter.leaving:
        field.note("gets-through", fighter)
    elif fighter.status == "ok":
        fighter.status = "withdrew"
