"""Where damage goes: armor, then the weapons behind it, then the drivetrain and the crew."""

from camp.contract.geometry import CIRCLE
from camp.games.roadwar.fight import armor
from camp.games.roadwar.fight.armor import COLLISION, PLAIN, Attack
from camp.games.roadwar.fight.facing import MPH
from camp.games.roadwar.fight.field import Field
from camp.games.roadwar.fight.pieces import Blame, Building, Fighter, Person
from camp.games.roadwar.model.words import DRIVING_SKILL

_HEAVY_HIT = 10
_CRASHING_SPEED = 40 * MPH


def tires_to_stop(fighter: Fighter) -> int:
    return (len(fighter.tires) + 1) // 2 if len(fighter.tires) <= 4 else len(fighter.tires) // 3 + 1


def hit_building(field: Field, building: Building, dealt: int, is_bomb: bool, blame: Blame) -> None:
    """Make a breach if the hit does the building's DP (RW-33), or one for each DP from a bomb."""
    if building.breaches_left <= 0:
        return
    building.breaches_left -= dealt // building.dp if is_bomb else dealt >= building.dp
    if building.breaches_left <= 0:
        field.note("falls", building, blame)
        for static in field.fighters:
            if building in static.falls_with:
                static.fighting = False


def hit(
    field: Field,
    target: Fighter,
    facing: str,
    aim: str,
    dealt: int,
    blame: Blame,
    attack: Attack = PLAIN,
) -> None:
    target.blame, target.hurt = blame, True
    if target.kind == "pedestrian":
        wound(field, target.crew[0], dealt, blame)
    elif aim == "tire":
        puncture(field, target, dealt, blame, attack)
    else:
        facing = "top" if aim == "turret" else facing
        felt = dealt // 2 if attack.is_laser and armor.reflects(target, facing) else dealt
        _pierce(field, target, facing, dealt, blame, attack, to_the_core=aim == "body")
        if felt >= _HEAVY_HIT:
            keep_control(field, target, 1)


def _pierce(
    field: Field,
    target: Fighter,
    facing: str,
    dealt: int,
    blame: Blame,
    attack: Attack,
    to_the_core: bool = True,
) -> None:
    """Take damage off the armor, then a weapon behind it, and then the drivetrain and crew."""
    dealt = armor.absorb(target, facing, dealt, attack)
    if not dealt:
        return
    if not target.holed and target.armor_at_start[facing]:
        field.note("holed", target, blame, facing)
    target.holed = True
    mount = "turret" if facing in ("top", "all") else facing
    batteries = [battery for battery in target.batteries if battery.mount in (mount, facing)]
    behind = [(battery, gun) for battery in batteries for gun in battery.guns if gun.dp > 0]
    # A static is mostly mount and power, so half the hits miss its weapon.
    if behind and (facing != "all" or field.dice.d6() <= 3):
        battery, gun = field.dice.pick(behind)
        stopped = min(gun.dp, dealt)
        gun.dp -= stopped
        dealt -= stopped
        battery.refresh()
        if not gun.dp:
            field.note("loses-weapon", target, blame, battery.type)
    if dealt and to_the_core and target not in field.truck[1:]:
        _hit_core(field, target, facing, dealt, blame)


def _hit_core(field: Field, target: Fighter, facing: str, dealt: int, blame: Blame) -> None:
    if facing in ("front", "back"):
        parts = ["drivetrain", "crew"] if facing == "front" else ["crew", "drivetrain"]
    elif target.is_static:
        parts = ["drivetrain", "crew"] if field.has_crew_aboard(target) else ["drivetrain"]
    else:
        parts = [field.dice.pick(("drivetrain", "crew", "cargo"))]
    for part in parts:
        if part == "drivetrain":
            stopped = min(target.drivetrain, dealt)
            target.drivetrain -= stopped
            dealt -= stopped
            target.wrecked |= dealt >= field.rules.wrecking_damage
        elif part == "crew" and dealt and (living := [who for who in target.crew if who.hp > 0]):
            dealt = wound(field, field.dice.pick(living), dealt, blame)


def wound(field: Field, person: Person, dealt: int, blame: Blame) -> int:
    """Take damage off body armor and then hit points. Return what is left over."""
    stopped = min(person.body_armor, dealt)
    lost = min(person.hp, dealt - stopped)
    person.body_armor -= stopped
    person.hp -= lost
    if lost:
        alive = "unconscious" if person.hp <= field.rules.unconscious_hp else "wounded"
        field.note(alive if person.hp else "dead", person, blame)
    return dealt - stopped - lost


def puncture(
    field: Field, target: Fighter, dealt: int, blame: Blame, shot: Attack | None = None
) -> None:
    """Hit the weakest tire. Its wheelguard can take a `shot`, but nothing from the road."""
    guards = target.wheelguards if shot else {}
    whole = [
        (dp + (guards[number].points if number in guards else 0), number)
        for number, dp in enumerate(target.tires)
        if dp
    ]
    if not whole:
        return
    number = min(whole)[1]
    dp, guard = target.tires[number], guards.get(number)
    if shot and guard and guard.points and field.dice.d6() <= guard.covers_on:
        guard.points, dealt = armor.through(guard.points, guard.type, dealt, shot)
    target.tires[number] = max(dp - dealt, 0)
    target.hurt, target.blame = True, blame
    if dealt >= dp:
        target.tires_lost += 1
        field.note("loses-tire", target, blame)
        keep_control(field, target, 3)


def keep_control(field: Field, fighter: Fighter, hazard: int) -> None:
    """Roll 1d6 and handling against the hazard and the speed. A bad failure is a crash."""
    awake = field.awake(fighter)
    if not fighter.tires or not awake or fighter.speed < 20 * MPH or fighter in field.truck:
        return
    short = 1 + hazard + fighter.speed // (10 * MPH) - field.handling(fighter) - field.dice.d6()
    awake[0].use(DRIVING_SKILL[fighter.kind], short <= 0)
    if short <= 0:
        return
    fighter.shaken = True
    if short > 3 and fighter.speed >= _CRASHING_SPEED:
        crash(field, fighter)
    else:
        field.note("skids", fighter)
        fighter.speed //= 2
        fighter.heading = (fighter.heading + field.dice.pick((-6, 6))) % CIRCLE


def crash(field: Field, fighter: Fighter) -> None:
    dealt = field.dice.d6(fighter.speed // (10 * MPH))
    field.note("crashes", fighter, detail=str(fighter.speed // MPH))
    fighter.speed, fighter.hurt = 0, True
    side = field.dice.pick(("left", "right"))
    _pierce(field, fighter, side, dealt, Blame(None, None, "crash"), COLLISION)


def assess(field: Field, fighter: Fighter) -> None:
    """At the end of a second in which it was hurt, see whether it is out of the fight."""
    if not fighter.hurt:
        return
    fighter.hurt = False
    stopped = _is_stopped(fighter)
    unmanned = not field.awake(fighter) and fighter not in field.truck[1:]
    if (stopped or unmanned) and (fighter.kind == "aircraft" or fighter.speed >= _CRASHING_SPEED):
        _come_to_rest(field, fighter)
    if fighter.wrecked or (stopped and fighter.is_static):
        status = "destroyed"
    elif _is_stopped(fighter):
        status = "immobile"
    elif unmanned:
        status = "abandoned"
    else:
        return
    if status != fighter.status and fighter.kind != "pedestrian":
        field.note(status, fighter, fighter.blame)
    if fighter.status == "ok" and fighter.blame and fighter.blame.person:
        fighter.blame.person.kills += 1
    fighter.status, fighter.speed, fighter.moved = status, 0, (0, 0)
    fights_on = field.kind == "duel" or not fighter.tactics.surrender
    if not (status == "immobile" and fights_on and field.awake(fighter)):
        fighter.fighting = False


def _is_stopped(fighter: Fighter) -> bool:
    flat = fighter.tires_lost and fighter.tires.count(0) >= tires_to_stop(fighter)
    return fighter.kind != "pedestrian" and (not fighter.drivetrain or bool(flat))


def _come_to_rest(field: Field, fighter: Fighter) -> None:
    """Bring an aircraft down, or crash a vehicle that stops at speed one time in three."""
    if fighter.kind == "aircraft":
        fighter.wrecked = True
        for person in fighter.crew:
            wound(field, person, field.dice.d6(), Blame(None, None, "crash"))
    elif field.dice.d6() <= 2:
        for piece in field.truck if fighter in field.truck else [fighter]:
            crash(field, piece)
