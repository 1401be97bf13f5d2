"""Choosing and firing shots. Each of a crew fires one weapon, or one linked set, a second."""

from collections.abc import Iterator
from typing import NamedTuple

from camp.contract.geometry import INCH
from camp.games.roadwar.fight import armor, damage, hazards, to_hit
from camp.games.roadwar.fight.facing import MPH, in_arc
from camp.games.roadwar.fight.field import Field
from camp.games.roadwar.fight.pieces import (
    RAIDERS,
    Battery,
    Blame,
    Building,
    Fighter,
    Gun,
    Person,
    can_harm,
    can_hurt,
)
from camp.games.roadwar.fight.to_hit import ALTITUDE, WAYS_TO_ROLL, Sight

_OVERHEAD = 3 * INCH // 2
_CORE_DAMAGE = 12  # roughly the damage that stops a vehicle once its armor is gone
_METAL = 5  # roughly the points of plastic that one of metal is worth
_CLOSING = 20 * MPH
_URGENT = 10**9


class Shot(NamedTuple):
    worth: int
    battery: Battery
    seen: Sight
    aim: str
    size: int


class Volley(NamedTuple):
    """A shot as it was declared. All are declared before any is rolled."""

    firer: Fighter
    person: Person
    shot: Shot
    guns: list[Gun]
    modifiers: tuple[int, ...]


def declare(field: Field, firer: Fighter) -> Iterator[Volley]:
    if firer.shaken:
        firer.shaken = False
        return
    free = firer.weapons
    targets: list[Fighter | Building] = [enemy for enemy in field.enemies(firer) if enemy.fighting]
    if firer.side == RAIDERS and not field.guards():
        targets += field.standing()
    sights = [seen for target in targets if free and (seen := to_hit.sight(field, firer, target))]
    for person in reversed(field.awake(firer)):
        if person.fired_in == field.second or person.is_passenger:
            continue
        own = {battery: to_hit.firer_modifiers(field, firer, person, battery) for battery in free}
        shots = (s for b in free for s in _shots(field, firer, b, sights, sum(own[b])))
        if best := max(shots, key=lambda shot: shot.worth, default=None):
            person.fired_in = field.second
            free.remove(best.battery)
            if isinstance(best.seen.target, Building):
                best.seen.target.incoming += len(best.battery.ready)
            again = to_hit.sustained(field, best.battery, best.seen.target)
            modifiers = (*own[best.battery], again, *best.seen.modifiers, best.size)
            yield Volley(firer, person, best, best.battery.ready, modifiers)
        elif hazards.drop(field, firer, person):
            person.fired_in = field.second


def fire(field: Field, volley: Volley) -> None:
    firer, person, shot, guns, modifiers = volley
    battery, target = shot.battery, shot.seen.target
    needed = (battery.weapon.to_hit or 0) - sum(modifiers)
    blame = Blame(firer, person, battery.type)
    if not field.shots:
        field.note("opens-fire", target, blame, str(shot.seen.ground_range // INCH))
    for gun in guns:
        gun.spend()
        roll = field.dice.d6(2)
        hit = roll >= needed and roll > 2
        faces = [field.dice.d6() for _ in range(battery.dice if hit else 0)]
        dealt = max(sum(faces) + battery.plus, 0) if hit else 0
        if field.alert and battery.is_laser and isinstance(target, Fighter) and target.is_static:
            dealt = dealt * field.rules.alert_laser_percent // 100
        person.use("handgunner" if firer.kind == "pedestrian" else "gunner", hit)
        field.shots_at_objective += field.is_objective(target)
        aim = shot.seen.facing if shot.aim == "body" else shot.aim
        field.shots.append(
            (field.second, firer.ref, target.ref, battery.type, aim, needed, roll, dealt, modifiers)
        )
        if hit:
            _land(field, shot, faces, dealt, blame)
    battery.last_target, battery.last_second = target, field.second
    field.last_action = field.second
    battery.refresh()


def _land(field: Field, shot: Shot, faces: list[int], dealt: int, blame: Blame) -> None:
    battery, target, fire = shot.battery, shot.seen.target, shot.battery.weapon.fire
    if isinstance(target, Building):
        damage.hit_building(field, target, dealt, battery.weapon.kind == "bomb", blame)
    else:
        facing = "top" if shot.aim == "turret" else shot.seen.facing
        is_reflected = battery.is_laser and shot.aim != "tire" and armor.reflects(target, facing)
        attack = armor.attack_of(faces, is_burst=battery.is_burst, is_laser=battery.is_laser)
        damage.hit(field, target, shot.seen.facing, shot.aim, dealt, blame, attack)
        is_safe = (
            target.fireproof_tires if shot.aim == "tire" else armor.is_fireproof(target, facing)
        )
        fire = 0 if is_reflected or is_safe else fire
    if fire:
        target.heat += fire
        target.heated_by = blame


def _shots(
    field: Field, firer: Fighter, battery: Battery, sights: list[Sight], bonus: int
) -> Iterator[Shot]:
    rules, base = field.rules, (battery.weapon.to_hit or 0) - bonus
    saving = _is_saving_ammunition(field, firer, battery)
    # Long odds are worth a shot only while there are plenty.
    worst = 12
    if firer in field.truck:
        worst = 11  # it has no later battle to save them for
    elif (
        battery.weapon.load is not None
        and firer.quarry in field.guards()
        and firer.speed > _CLOSING
    ):
        worst = 8  # the range is falling fast, and the buildings will need what is left
    elif battery.weapon.load is not None:
        worst = 11 if battery.tenths_left > 5 and not battery.weapon.one_use else 9
    for seen in sights:
        target = seen.target
        if not _can_reach(firer, battery, seen):
            continue
        needed = base - sum(seen.modifiers) - to_hit.sustained(field, battery, target)
        if isinstance(target, Building):
            ways = WAYS_TO_ROLL.get(max(needed - rules.target_building, 3), 0)
            if ways and (worth := _worth_at_building(field, firer, battery, target, ways)):
                yield Shot(worth, battery, seen, "body", rules.target_building)
        elif (
            not saving
            and can_hurt(battery, target)
            and (priority := _priority(field, firer, target))
        ):
            for aim, toughness in _aims(battery, target, seen.facing, field.kind == "duel"):
                size = to_hit.size_modifier(rules, battery, target, seen.facing, aim)
                if needed - size <= worst:
                    worth = (
                        priority
                        * WAYS_TO_ROLL[max(needed - size, 3)]
                        * battery.power
                        * 100
                        // toughness
                    )
                    yield Shot(worth, battery, seen, aim, size)


def _can_reach(firer: Fighter, battery: Battery, seen: Sight) -> bool:
    weapon = battery.weapon
    if weapon.kind == "bomb":
        return firer.kind == "aircraft" and seen.ground_range <= _OVERHEAD
    if weapon.range and seen.ground_range > weapon.range * INCH:
        return False
    if seen.facing == "under" and battery.mount != "turret" and weapon.kind != "anti-aircraft":
        return seen.ground_range > ALTITUDE and in_arc(battery.mount, seen.off_the_nose)
    return in_arc(battery.mount, seen.off_the_nose)


def _worth_at_building(
    field: Field, firer: Fighter, battery: Battery, building: Building, ways: int
) -> int:
    owes, harms = field.owes_shots(firer), can_harm(battery, building)
    if not harms and not (owes and battery.weapon.kind == "gun"):
        return 0
    # Finish one building at a time, but leave it once enough is on its way.
    needs_more = building.incoming < building.breaches_left
    worth = ways * battery.power if harms else 0
    worth += 100 - min(building.breaches_left, 99) if needs_more else 0
    if owes or firer.tactics.first == "objective":
        return _URGENT + worth
    return 1 if not field.enemies(firer) or firer.quarry is building else 0


def _is_saving_ammunition(field: Field, firer: Fighter, battery: Battery) -> bool:
    """Whether a raider keeps this weapon's shots for the objective."""
    is_intent = firer.side == RAIDERS and not firer.leaving and firer.tactics.first == "objective"
    if not is_intent or battery.weapon.load is None or field.guards():
        return False
    if field.kind == "patrol":
        return battery.dice > 1 and (battery.tenths_left <= 8 or battery.weapon.one_use)
    return any(can_harm(battery, building) for building in field.buildings)


def _priority(field: Field, firer: Fighter, target: Fighter) -> int:
    """How much this firer wants to hit the target. At 0 it holds its fire."""
    if target in field.truck:
        owes = field.owes_shots(firer)
        last_chance = owes and (firer.holed or field.second > field.rules.chase_seconds - 8)
        is_spared = target is field.truck[1] and (target.holed or firer.tactics.spare_trailer)
        if is_spared and not last_chance:
            return 0
        return 40 if owes or firer.tactics.first == "objective" else 1
    if target in field.guards() and firer.tactics.first == "objective":
        return 8
    return 4 if target.weapons and not target.leaving else 2


def _aims(
    battery: Battery, target: Fighter, facing: str, to_the_death: bool
) -> Iterator[tuple[str, int]]:
    """What can be aimed at, with the damage that it would take to put the target out that way."""
    small = battery.weapon.kind == "small-arm"
    if target.kind == "pedestrian":
        yield "body", _CORE_DAMAGE
        return
    if not small:
        yield "body", _toughness(battery, target, facing) + _CORE_DAMAGE
        if target.tires and any(other.mount == "turret" for other in target.weapons):
            yield "turret", 2 * (_toughness(battery, target, "top") + 3)
    wants_tires = small or (facing in ("left", "right") and not to_the_death)
    if wants_tires and target.can_move and any(target.tires):
        # A big gun wastes most of its damage on a tire.
        each = max(*target.tires, battery.power // 2) + 4
        each += sum(guard.points for guard in target.wheelguards.values()) // len(target.tires)
        yield "tire", each * max(damage.tires_to_stop(target) - target.tires.count(0), 1)


def _toughness(battery: Battery, target: Fighter, facing: str) -> int:
    """Roughly the damage that this battery must do to get through a facing."""
    points = target.armor[facing] * (_METAL if target.armor_type.metal else 1)
    points += target.metal.get(facing, 0) * _METAL
    return 2 * points if battery.is_laser and armor.reflects(target, facing) else points
