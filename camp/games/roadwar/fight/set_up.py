"""Putting the pieces on the map (RW-28, RW-31 to RW-34)."""

from camp.contract import Stream
from camp.contract.geometry import CIRCLE, HALF, INCH, QUARTER, along, bearing
from camp.games.roadwar.fight import forces
from camp.games.roadwar.fight.facing import MPH
from camp.games.roadwar.fight.field import TRAILER_BEHIND, Field
from camp.games.roadwar.fight.pieces import DEFENDERS, RAIDERS, Blame, Building, Fighter, Mine
from camp.games.roadwar.model.battle import Battle, Outcome
from camp.games.roadwar.model.plans import Tactics
from camp.games.roadwar.model.state import State

_RADIUS = {"weak": INCH, "medium": 5 * INCH // 4, "heavy": 3 * INCH // 2}
_ENTRY_SPEED = 30 * MPH
_MOST_MINES = 100


def set_up(state: State, battle: Battle, tactics: tuple[Tactics, Tactics], dice: Stream) -> Field:
    rules, half = state.rules, state.rules.map_size * INCH // 2
    kind = "convoy" if battle.is_convoy else battle.kind
    field = Field(kind, rules, dice, half, half, battle.alert)
    raiders = forces.fighters(state, battle.attacker, RAIDERS, tactics[RAIDERS])
    defenders = forces.fighters(state, battle.defender, DEFENDERS, tactics[DEFENDERS])
    raiders_picked = battle.picks_ground == battle.attacker.player
    if field.kind == "duel":
        _duel(raiders[0], defenders[0])
    elif field.kind == "patrol":
        _patrol(field, raiders, defenders)
    elif field.kind == "convoy":
        field.truck = forces.supply_truck(state, battle.anti_aircraft)
        _convoy(field, raiders, defenders, raiders_picked)
    else:
        _buildings(field, battle)
        _raid(field, battle, raiders, defenders)
        _lay_mines(field, state, battle.dropped, raiders_picked)
    field.fighters = [*raiders, *defenders, *field.truck]
    for fighter in (*raiders, *defenders):
        if not field.awake(fighter):
            fighter.status, fighter.fighting, fighter.speed = "abandoned", False, 0
    field.end_second()
    return field


def resume(field: Field, so_far: Outcome) -> None:
    """Give the objective what the table did to it."""
    field.shots_at_objective = so_far.shots_at_objective
    for building, made in zip(field.buildings, so_far.breaches, strict=False):
        building.breaches_left -= made
    for building, how in zip(field.buildings, so_far.buildings, strict=False):
        building.burning = how == "burning"
        if how == "destroyed":
            building.breaches_left = 0


def _put(fighter: Fighter, x: int, y: int, heading: int, speed: int) -> None:
    fighter.x, fighter.y, fighter.heading = x, y, heading % CIRCLE
    fighter.speed = min(speed, fighter.top_speed)


def _abreast(number: int, count: int, gap: int) -> int:
    """How far from the middle the `number`th of `count` stands, in a row with this gap."""
    return (2 * number - count + 1) * gap // 2


def _duel(challenger: Fighter, challenged: Fighter) -> None:
    apart, speed = (4 * INCH, 0) if challenger.kind == "pedestrian" else (10 * INCH, 20 * MPH)
    _put(challenger, -apart, -INCH, 0, speed)
    _put(challenged, apart, INCH, HALF, speed)


def _patrol(field: Field, raiders: list[Fighter], patrol: list[Fighter]) -> None:
    rules = field.rules
    field.half_width = rules.road_length * INCH // 2
    for number, raider in enumerate(raiders):
        inches = rules.raiders_start_to * INCH - number // 2 * INCH
        x = max(inches, rules.raiders_start_from * INCH) - field.half_width
        _put(raider, x, _abreast(number % 2, 2, INCH), 0, max(rules.raiders_speed, 40) * MPH)
    for number, car in enumerate(patrol):
        x = field.half_width - rules.patrol_start_to * INCH
        _put(car, x, _abreast(number, len(patrol), 2 * INCH), HALF, 60 * MPH)


def _convoy(field: Field, raiders: list[Fighter], escorts: list[Fighter], both_ends: bool) -> None:
    rules, speed = field.rules, field.rules.convoy_speed * MPH
    tractor, trailer = field.truck
    _put(tractor, 0, 0, 0, speed)
    _put(trailer, -TRAILER_BEHIND, 0, 0, speed)
    last = -min(rules.convoy_escort_radius * INCH, 5 * INCH) if escorts else trailer.x
    for number, escort in enumerate(escorts):
        _put(escort, last, _abreast(number, len(escorts), 2 * INCH), 0, speed)
    gap = rules.convoy_raider_gap * INCH
    for number, raider in enumerate(raiders):
        back, y = number // 2 * 2 * INCH, _abreast(number % 2, 2, 3 * INCH)
        # Ahead is the better place, but for a gun that only points forward.
        if both_ends and any(battery.mount != "front" for battery in raider.weapons):
            _put(raider, gap + back, y, 0, min(speed, rules.convoy_raider_speed * MPH))
        else:
            _put(raider, min(last, trailer.x) - gap - back, y, 0, rules.convoy_raider_speed * MPH)


def _buildings(field: Field, battle: Battle) -> None:
    count = len(battle.buildings)
    for number, kind in enumerate(battle.buildings):
        x, y = along(QUARTER + number * CIRCLE // count, 0 if count == 1 else max(count, 3) * 60)
        dp, breaches = field.rules.building_dp(kind)
        field.buildings.append(
            Building(f"building:{number + 1}", kind, x, y, _RADIUS[kind], dp, breaches)
        )


def _raid(field: Field, battle: Battle, raiders: list[Fighter], defenders: list[Fighter]) -> None:
    """Stand the defenders across the edge that they picked, or else all round the buildings."""
    reach = field.rules.radius(battle.asset or "") * INCH
    for number, defender in enumerate(defenders):
        if battle.picks_ground == battle.attacker.player:
            # The raiders come where the ring is thinnest: between two of its posts.
            angle = HALF + (2 * number + 1) * HALF // len(defenders)
        else:
            angle = HALF + _abreast(number, len(defenders), min(3, 20 // len(defenders) or 1))
        away = reach * 3 // 4 if defender.kind == "pedestrian" else reach
        _put(defender, *along(angle, away), angle, 0)
        id_ = defender.ref.rpartition("/")[2]
        homes = [places[id_] for places in (battle.roofs, battle.gunners_in) if id_ in places]
        defender.falls_with = [field.buildings[home - 1] for home in homes]
        if id_ in battle.roofs:
            roof = defender.falls_with[0]
            dx, dy = along(number * CIRCLE // len(defenders), roof.radius * 3 // 4)
            defender.x, defender.y = roof.x + dx, roof.y + dy
    for number, raider in enumerate(raiders):
        y = _abreast(number, len(raiders), 3 * INCH // 2)
        _put(raider, -field.half_width, y, bearing(field.half_width, -y), _ENTRY_SPEED)


def _lay_mines(field: Field, state: State, dollars: int, all_round: bool) -> None:
    weapon = state.catalog.weapons["minedropper"]
    each = weapon.shot_cost or 1
    for _ in range(min(dollars // each, _MOST_MINES)):
        angle = field.dice.below(CIRCLE) if all_round else HALF + field.dice.below(13) - 6
        x, y = along(angle, field.half_width - 2 * INCH - field.dice.below(4 * INCH))
        y += field.dice.below(INCH + 1) - INCH // 2  # or all would lie on spokes 5° apart
        field.lay(Mine(weapon, DEFENDERS, x, y, Blame(None, None, "minedropper"), each))
