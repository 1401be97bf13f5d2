"""Dropped weapons, ramming and fire."""

from camp.contract.geometry import HALF, INCH, along, bearing, length, passes, turn
from camp.games.roadwar.fight import armor, damage
from camp.games.roadwar.fight.armor import COLLISION
from camp.games.roadwar.fight.facing import MPH, facing
from camp.games.roadwar.fight.field import Field
from camp.games.roadwar.fight.pieces import WEIGHT, Blame, Building, Fighter, Mine, Person

_ON_THE_TAIL = 8 * INCH


def drop(field: Field, fighter: Fighter, person: Person) -> bool:
    """Fire a dropped weapon at an enemy who is close behind. Return whether it did."""
    droppers = [b for b in fighter.batteries if b.ready and not b.weapon.is_aimed]
    if not droppers or not fighter.speed:
        return False
    if not any(_follows(enemy, fighter) for enemy in field.enemies(fighter)):
        return False
    battery = max(droppers, key=lambda battery: battery.dice)
    dx, dy = along(fighter.heading + HALF, INCH)
    x, y = fighter.x + dx, fighter.y + dy
    for gun in battery.ready:
        gun.spend()
        if battery.weapon.kind == "paint":
            field.paint.append((x, y, fighter.side))
            field.laid.append((field.second, "paint", x // 10, y // 10))
        elif battery.weapon.kind == "smoke":
            field.clouds.append((x, y, field.second))
            field.laid.append((field.second, "smoke", x // 10, y // 10))
        else:
            blame = Blame(fighter, person, battery.type)
            field.lay(Mine(battery.weapon, fighter.side, x, y, blame))
    battery.refresh()
    return True


def _follows(enemy: Fighter, fighter: Fighter) -> bool:
    dx, dy = enemy.x - fighter.x, enemy.y - fighter.y
    behind = facing(turn(fighter.heading, bearing(dx, dy))) == "back"
    return behind and enemy.speed > 0 and length(dx, dy) <= _ON_THE_TAIL


def cross_mines(field: Field, fighter: Fighter) -> None:
    if not fighter.tires or not fighter.speed:
        return
    back = -fighter.moved[0], -fighter.moved[1]
    for x, y, side in field.paint:
        if side != fighter.side and passes(x - fighter.x, y - fighter.y, *back, INCH):
            if fighter.painted_until <= field.second:
                field.note("hits-paint", fighter)
            fighter.painted_until = field.second + field.rules.paint_seconds
    move = fighter.x + back[0], fighter.y + back[1], *fighter.moved
    for mine in [mine for mine in field.mines if mine.is_crossed(fighter, *move)]:
        field.wary.add(fighter.side)
        is_oil = mine.weapon.kind == "oil"
        if is_oil or field.dice.d6() <= field.rules.mine_goes_off_on:
            field.mines.remove(mine)
            field.dropped_used += mine.cost
            field.note("hits-" + mine.weapon.kind, fighter, mine.blame)
            (_cross_oil if is_oil else _set_off)(field, fighter, mine)
        else:
            mine.spared.append(fighter)


def _set_off(field: Field, fighter: Fighter, mine: Mine) -> None:
    dice, plus = mine.weapon.dice
    if mine.weapon.kind == "mines":
        _hit_from_below(field, fighter, mine, is_burst=True)
        dice, plus = 1, 0
    damage.puncture(field, fighter, max(field.dice.d6(dice) + plus, 0), mine.blame)


def _cross_oil(field: Field, fighter: Fighter, oil: Mine) -> None:
    dice, plus = oil.weapon.dice
    if dice:
        _hit_from_below(field, fighter, oil, is_burst=False)
        damage.puncture(field, fighter, max(field.dice.d6(dice) + plus, 0), oil.blame)
    if oil.weapon.fire and not (fighter.fireproof_tires and armor.is_fireproof(fighter, "under")):
        fighter.heat, fighter.heated_by = fighter.heat + oil.weapon.fire, oil.blame
    damage.keep_control(field, fighter, field.rules.oil_hazard)


def _hit_from_below(field: Field, fighter: Fighter, mine: Mine, *, is_burst: bool) -> None:
    dice, plus = mine.weapon.dice
    faces = [field.dice.d6() for _ in range(dice)]
    attack = armor.attack_of(faces, is_burst=is_burst)
    damage.hit(field, fighter, "under", "body", max(sum(faces) + plus, 0), mine.blame, attack)


def ram(field: Field, rammer: Fighter) -> None:
    """Collide if in reach. Each takes 1d per 10 mph of closing, scaled by the other's weight."""
    target = rammer.quarry
    if not rammer.ramming or not isinstance(target, Fighter) or not target.fighting:
        return
    dx, dy = rammer.moved[0] - target.moved[0], rammer.moved[1] - target.moved[1]
    x, y = target.x - rammer.x + dx, target.y - rammer.y + dy
    closing = length(dx, dy)
    if closing < 10 * MPH or not passes(x, y, dx, dy, INCH):
        return
    field.note("rams", target, Blame(rammer, None, "ram"), str(closing // MPH))
    field.last_action = field.second
    toward = bearing(x, y)
    struck = {
        target: facing(turn(target.heading, toward + HALF)),
        rammer: facing(turn(rammer.heading, toward)),
    }
    plated = [piece for piece, side in struck.items() if piece.ramplate and side == "front"]
    for piece, other in ((target, rammer), (rammer, target)):
        dealt = field.dice.d6(closing // (10 * MPH)) * WEIGHT[other.kind] // WEIGHT["car"]
        dealt = dealt * (2 if other in plated else 1) // (2 if piece in plated else 1)
        blame = Blame(other, other.crew[0], "ram")
        damage.hit(field, piece, struck[piece], "body", dealt, blame, COLLISION)
    for piece in (target, rammer):
        piece.ramming, piece.moved = False, (0, 0)
        if piece not in field.truck:
            # In a chase both are going the same way, so the blow is a glancing one.
            piece.speed = piece.speed * (2 if field.truck else 1) // 3


def burn(field: Field) -> None:
    """Let fires burn, and start new ones on 2d6 at or below the fire modifiers of this second."""
    for fighter in field.fighters:
        if fighter.burning and fighter.fighting:
            _burn_on(field, fighter)
    pieces: list[Fighter | Building] = [*field.fighters, *field.standing()]
    for piece in pieces:
        can_catch = piece.heat >= 2 and not piece.burning and piece.kind != "pedestrian"
        if can_catch and field.dice.d6(2) <= piece.heat:
            piece.burning = True
            field.note("catches-fire", piece, piece.heated_by)
        piece.heat = 0
    field.clouds = [c for c in field.clouds if field.second - c[2] < field.rules.smoke_seconds]


def _burn_on(field: Field, fighter: Fighter) -> None:
    each, blame = field.rules.burning_damage, Blame(None, None, "fire")
    fighter.hurt = True
    for side, points in () if fighter.armor_type.fireproof else fighter.armor.items():
        fighter.armor[side] = max(points - each, 0)
    for battery in fighter.batteries:
        for gun in battery.guns:
            gun.dp = max(gun.dp - each, 0)
        battery.refresh()
    fighter.drivetrain = max(fighter.drivetrain - each, 0)
    if not fighter.fireproof_tires:
        fighter.tires_lost += sum(0 < dp <= each for dp in fighter.tires)
        fighter.tires = [max(dp - each, 0) for dp in fighter.tires]
    aboard = fighter.crew if field.has_crew_aboard(fighter) else []
    for person in aboard:
        damage.wound(field, person, each, blame)
    if field.dice.d6() <= max(field.rules.fire_put_out_on, fighter.extinguisher):
        fighter.burning = False
        field.note("fire-out", fighter)
    elif any(
        person in aboard and person.hp + person.body_armor - each <= field.rules.unconscious_hp
        for person in field.awake(fighter)
    ):
        fighter.wrecked = True
        fighter.speed = 0
        field.note("bails-out", fighter)
