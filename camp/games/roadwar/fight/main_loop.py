"""A battle, second by second, to its end."""

from camp.games.roadwar.fight import damage, driving, forces, gunnery, hazards, tactics
from camp.games.roadwar.fight.field import Field
from camp.games.roadwar.fight.pieces import DEFENDERS, RAIDERS, Fighter

_LULL = 15  # seconds with no attack


def fight_out(field: Field) -> None:
    limit = field.rules.chase_seconds if field.truck else field.rules.battle_seconds
    furthest = {raider: _headway(field, raider) for raider in field.sides[RAIDERS]}
    while field.second < limit and not _is_over(field):
        _second(field)
        # It is no lull while a raider is still on the way in.
        for raider in field.sides[RAIDERS]:
            if (headway := _headway(field, raider)) > furthest[raider]:
                furthest[raider], field.last_action = headway, field.second
    undecided = field.kind == "patrol" and any(
        defender.can_move and not defender.leaving for defender in field.sides[DEFENDERS]
    )
    for fighter in (*field.sides[RAIDERS], *field.sides[DEFENDERS]):
        if fighter.status == "ok" and (fighter.leaving or (undecided and fighter.side == RAIDERS)):
            fighter.status = "withdrew"


def _headway(field: Field, raider: Fighter) -> int:
    return raider.x - (field.truck[0].x if field.truck else 0)


def fight_duel(field: Field) -> int | None:
    """Fight a duel, on foot once vehicles cannot settle it. Return the side that wins."""
    duellists, limit = [fighter.crew[0] for fighter in field.fighters], field.rules.battle_seconds
    vehicles = [fighter for fighter in field.fighters if fighter.kind != "pedestrian"]
    while field.second < 2 * limit:
        _second(field)
        if any(person.hp <= field.rules.unconscious_hp for person in duellists):
            break
        stalled = field.second - field.last_action >= _LULL or field.second >= limit
        for vehicle in [vehicle for vehicle in vehicles if stalled or not vehicle.fighting]:
            vehicles.remove(vehicle)
            _dismount(field, vehicle)
    first, second = (person.hp for person in duellists)
    if first == second:
        return field.dice.below(2) if first else None
    return RAIDERS if first > second else DEFENDERS


def _dismount(field: Field, vehicle: Fighter) -> None:
    walker = forces.on_foot(vehicle.crew[0], vehicle.side, vehicle.tactics)
    walker.x, walker.y = vehicle.x, vehicle.y
    vehicle.fighting = False
    field.fighters.append(walker)
    field.sides[walker.side][:] = [walker]
    field.track(walker)
    field.note("dismounts", walker)


def _second(field: Field) -> None:
    """Play one second. Everyone decides on what they saw as it began, so no side acts first."""
    field.second += 1
    for building in field.buildings:
        building.incoming = 0
    fighters = [*field.sides[RAIDERS], *field.sides[DEFENDERS]]
    movers = [piece for piece in fighters if piece.can_move and piece not in field.truck[1:]]
    for fighter in movers:
        fighter.handling = field.handling(fighter) if fighter.armor else 0
        tactics.decide(field, fighter)
    courses = [driving.course(field, fighter) for fighter in movers]
    for fighter, course in zip(movers, courses, strict=True):
        driving.drive(field, fighter, course)
    if field.truck:
        driving.tow_trailer(field)
    for fighter in movers:
        hazards.ram(field, fighter)
        hazards.cross_mines(field, fighter)
    field.paint.clear()
    for volley in [volley for fighter in fighters for volley in gunnery.declare(field, fighter)]:
        gunnery.fire(field, volley)
    hazards.burn(field)
    for fighter in fighters:
        damage.assess(field, fighter)
        if fighter.fighting and not fighter.is_static:
            driving.leave_if_gone(field, fighter)
    field.end_second()


def _is_over(field: Field) -> bool:
    raiders, defenders = field.sides
    if not raiders or field.second - field.last_action > _LULL + (
        10 if field.kind == "patrol" else 0
    ):
        return True
    if field.truck:
        return field.is_halted()
    if field.kind == "patrol":
        return not defenders
    done = not field.standing() or all(raider.leaving for raider in raiders)
    return done and not defenders
