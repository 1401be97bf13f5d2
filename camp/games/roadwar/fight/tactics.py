"""Standing orders: what each piece goes after, and when it breaks off."""

from camp.contract.geometry import INCH
from camp.games.roadwar.fight.field import Field
from camp.games.roadwar.fight.pieces import RAIDERS, WEIGHT, Building, Fighter, can_harm, can_hurt

_BESIDE = 4 * INCH
_SWERVES_ON = 2


def decide(field: Field, fighter: Fighter) -> None:
    if fighter.leaving or not fighter.can_move:
        return
    if fighter in field.truck:
        fighter.quarry = _swerves_at(field, fighter)
        return
    if fighter.kind == "pedestrian" and field.kind != "duel":
        return
    fighter.quarry, fighter.ramming = _quarry(field, fighter), False
    enemies = [enemy for enemy in field.enemies(fighter) if _can_ram(fighter, enemy)]
    if field.kind == "duel" and not fighter.tactics.ram:
        enemies = [enemy for enemy in enemies if not _is_too_tough_to_ram(enemy, fighter)]
    if enemies and (fighter.tactics.ram or field.kind == "duel"):
        if fighter.quarry is None:
            fighter.quarry, fighter.ramming = _nearest(fighter, enemies), True
        else:
            shoots_first = field.owes_shots(fighter) and fighter.quarry in field.truck
            fighter.ramming = fighter.tactics.ram and fighter.quarry in enemies and not shoots_first
    if field.kind == "duel" or (field.owes_shots(fighter) and fighter.quarry):
        return
    if reason := _reason_to_break_off(fighter):
        fighter.leaving, fighter.ramming = True, False
        field.note("breaks-off", fighter, detail=reason)
    elif fighter.quarry is None and not runs_the_road(field, fighter):
        # With nothing to fire, a patrol still holds its road, and an escort stays by the truck.
        fighter.leaving = fighter.side == RAIDERS or field.kind == "raid"


def _swerves_at(field: Field, tractor: Fighter) -> Fighter | None:
    """The raider beside the trailer whom the truck's driver forces to brake, if he sees one."""
    beside = [
        raider
        for raider in field.enemies(tractor)
        if raider.tires and not raider.ramming
        if 0 < tractor.x - raider.x <= _BESIDE and abs(raider.y - tractor.y) <= _BESIDE
    ]
    sees_on = _SWERVES_ON + field.rules.convoy_crew_skill
    return _nearest(tractor, beside) if beside and field.dice.d6() <= sees_on else None


def runs_the_road(field: Field, fighter: Fighter) -> bool:
    """Whether this is a raider who only wants to get past a patrol."""
    return (
        field.kind == "patrol"
        and fighter.side == RAIDERS
        and (fighter.tactics.first == "objective" or not fighter.quarry)
    )


def _reason_to_break_off(fighter: Fighter) -> str | None:
    """The facing that is failing, or `holed`, or `tire`."""
    when = fighter.tactics.break_off
    if when == "never" or not fighter.blame:
        return None
    if fighter.holed:
        return "holed"
    if when == "early" and fighter.tires_lost:
        return "tire"
    share = 2 if when == "early" else 8
    start = fighter.armor_at_start
    for side, left in fighter.armor.items():
        if start[side] >= 10 and left * share < start[side]:
            return side
    return None


def _quarry(field: Field, fighter: Fighter) -> Fighter | Building | None:
    weapons = fighter.weapons
    enemies = [
        enemy
        for enemy in field.enemies(fighter)
        if enemy not in field.truck and any(can_hurt(battery, enemy) for battery in weapons)
    ]
    enemy = _nearest(fighter, enemies) if enemies else None
    if fighter.side != RAIDERS or field.kind in ("duel", "patrol"):
        return enemy
    owes = field.owes_shots(fighter)
    objective: Fighter | Building | None
    if field.truck:
        tractor = field.truck[0]
        objective = tractor if any(can_hurt(battery, tractor) for battery in weapons) else None
    elif guards := field.guards():
        within_reach = [guard for guard in guards if guard in enemies]
        objective = _nearest(fighter, within_reach) if within_reach else None
    else:
        standing = field.standing()
        harmable = [b for b in standing if any(can_harm(battery, b) for battery in weapons)]
        can_shoot = owes and any(battery.weapon.kind == "gun" for battery in weapons)
        objective = next(iter(harmable or (standing if can_shoot else [])), None)
    if objective and (owes or fighter.tactics.first == "objective" or not enemy):
        return objective
    return enemy if fighter.tactics.first == "defenders" or _worth_staying(field) else None


def _worth_staying(field: Field) -> bool:
    """Whether raiders with no objective left stay, to cover those who have one or to loot."""
    raiders, defenders = field.sides
    if field.standing():
        return any(isinstance(raider.quarry, Building) and not raider.leaving for raider in raiders)
    armed = sum(bool(raider.weapons) and not raider.leaving for raider in raiders)
    return armed > sum(bool(piece.weapons) for piece in defenders if piece.kind != "pedestrian")


def _can_ram(fighter: Fighter, enemy: Fighter) -> bool:
    return bool(fighter.tires) and (bool(enemy.tires) or enemy.kind == "pedestrian")


def _is_too_tough_to_ram(enemy: Fighter, fighter: Fighter) -> bool:
    """Whether its weight times its front armor is over half as much again as the fighter's."""
    theirs, own = (
        piece.armor_at_start.get("front", 0) * WEIGHT[piece.kind] for piece in (enemy, fighter)
    )
    return 2 * theirs > 3 * own


def _nearest(fighter: Fighter, enemies: list[Fighter]) -> Fighter:
    return min(enemies, key=lambda enemy: (enemy.x - fighter.x) ** 2 + (enemy.y - fighter.y) ** 2)
