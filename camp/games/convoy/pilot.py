"""The program's pilot, who flies goals (CV-14). It knows nobody's orders but its own."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from camp.contract.geometry import INCH, Spot, distance
from camp.games.convoy.compass import between, heading_to
from camp.games.convoy.events import AircraftFlew, Order
from camp.games.convoy.firing import best_shot, is_for, loaded_weapons, meant_by
from camp.games.convoy.flying import altitudes, fly, speeds
from camp.games.convoy.state import (
    ANY,
    BOMBERS,
    CONVOY,
    DEFENDER,
    Goal,
    Pose,
    State,
    Unit,
    enemy_of,
)

# A move is judged in hundredths of an inch. These are what other things are worth beside distance.
_DEGREE_OFF = 12
_LEVEL_OFF = 3 * INCH
_HIT_POINT = 90 * INCH
_SIGHT = 15 * INCH
"""How near an enemy must come to what is escorted, for the escort to go for it."""
_MOST_TARGETS = 3
"""How many targets a pilot weighs up."""
_TURNS_AHEAD = 6


class _Aim(NamedTuple):
    at: Spot
    altitude: int
    stand_off: int = 0
    targets: Sequence[Unit] = ()
    away: bool = False


def usual_goal(unit: Unit) -> Goal:
    if unit.side == DEFENDER:
        return Goal("attack", BOMBERS)
    return Goal("attack", CONVOY if unit.kind == "bomber" else ANY)


def goal_of(state: State, unit: Unit) -> Goal:
    """Its standing goal, or the usual one when that has no target any more."""
    goal = unit.goal
    if not goal or (goal.target in state.units and state.units[goal.target].is_gone):
        return usual_goal(unit)
    return goal


def targets_of(state: State, unit: Unit, order: Order) -> tuple[str, ...]:
    if order.fire is not None:
        return order.fire
    goal = goal_of(state, unit)
    return (goal.target, ANY) if goal.verb == "attack" else (ANY,)


def flight(state: State, unit: Unit, order: Order) -> AircraftFlew:
    """The move that the order gives, or else the best for the aircraft's goal."""
    if order.manoeuvre:
        turns, _ = state.lists.moves(state.aircraft_type(unit))[order.manoeuvre]
        speed, altitude = order.speed or unit.pose.speed, order.altitude or unit.pose.altitude
        path, pose = fly(unit.pose, turns, speed, altitude)
        return AircraftFlew(unit=unit.id, manoeuvre=order.manoeuvre, path=path, pose=pose)
    aim = _aim(state, unit)
    moves = sorted(
        _moves(state, unit, order, aim), key=lambda move: -_score(state, unit, aim, move)
    )
    safe = [move for move in moves if is_clear(state, move.path, move.pose.altitude)]
    lasting = (move for move in safe if state.is_last_turn or _can_go_on(state, unit, move.pose))
    return next(lasting, None) or (safe or moves)[0]


def _moves(state: State, unit: Unit, order: Order, aim: _Aim) -> Iterator[AircraftFlew]:
    type_, pose = state.aircraft_type(unit), unit.pose
    possible = speeds(type_, pose.speed)
    tried = [order.speed] if order.speed else sorted({*possible[::2], possible[-1]})
    for name, (turns, climb) in state.lists.moves(type_).items():
        levels: Sequence[int] = altitudes(type_, pose.altitude, climb)
        if order.altitude:
            levels = [level for level in levels if level == order.altitude]
        elif not state.board.hills:
            levels = [min(levels, key=lambda level: abs(level - aim.altitude))]
        for speed in tried:
            for level in levels:
                path, end = fly(pose, turns, speed, level)
                yield AircraftFlew(unit=unit.id, manoeuvre=name, path=path, pose=end)


def _aim(state: State, unit: Unit) -> _Aim:
    goal, here = goal_of(state, unit), unit.pose
    enemies = [_flown_straight(enemy) for enemy in state.active(enemy_of(unit.side))]
    loaded = loaded_weapons(state, unit)
    targets = [enemy for enemy in enemies if any(is_for(gun, enemy.flies) for gun in loaded)]
    if goal.at:
        return _Aim(goal.at, here.altitude)
    if goal.verb == "evade" or (goal.verb == "attack" and not loaded):
        return _away(state, unit, enemies)
    friend = _escorted(state, unit, goal)
    if goal.verb == "escort" and friend:
        targets = [e for e in targets if e.flies and distance(e.pose.at, friend.pose.at) <= _SIGHT]
    else:
        is_named = goal.verb == "attack" and goal.target != ANY
        named = meant_by(goal.target, targets) if is_named else []
        targets = named or [enemy for enemy in targets if enemy.flies] or meant_by(CONVOY, targets)
    if not targets and friend:
        return _Aim(friend.pose.at, friend.pose.altitude + (0 if friend.flies else 2), 2 * INCH)
    if not targets:
        return _away(state, unit, enemies)
    near = sorted(targets, key=lambda enemy: distance(here.at, enemy.pose.at))[:_MOST_TARGETS]
    above = 0 if near[0].flies else 1
    return _Aim(near[0].pose.at, near[0].pose.altitude + above, 4 * INCH, near)


def _escorted(state: State, unit: Unit, goal: Goal) -> Unit | None:
    """The friend that it escorts, or stays near while it has nothing to attack."""
    usual = CONVOY if unit.side == DEFENDER else BOMBERS
    friends = [friend for friend in state.active(unit.side) if friend is not unit]
    named = meant_by(goal.target if goal.verb == "escort" else usual, friends)
    return _flown_straight(named[len(named) // 2]) if named else None


def _away(state: State, unit: Unit, enemies: Sequence[Unit]) -> _Aim:
    """An aim that is high up, and away from the closest armed enemy."""
    ceiling, armed = state.aircraft_type(unit).ceiling, [e for e in enemies if any(e.ammo.values())]
    if not armed:
        return _Aim((state.board.width // 2, state.board.depth // 2), unit.pose.altitude)
    threat = min(armed, key=lambda enemy: distance(unit.pose.at, enemy.pose.at))
    return _Aim(threat.pose.at, ceiling, away=True)


def _flown_straight(unit: Unit) -> Unit:
    if not unit.flies:
        return unit
    return replace(unit, pose=fly(unit.pose, (0,), unit.pose.speed, unit.pose.altitude)[1])


def _score(state: State, unit: Unit, aim: _Aim, move: AircraftFlew) -> int:
    pose = move.pose
    gap, score = distance(pose.at, aim.at), -abs(pose.altitude - aim.altitude) * _LEVEL_OFF
    if aim.away:
        return score + gap
    score -= abs(gap - aim.stand_off)
    if gap > 2 * INCH:
        score -= between(pose.heading, heading_to(pose.at, aim.at)) * _DEGREE_OFF
    if aim.targets and gap <= state.rules.long_range + pose.speed * INCH:
        moved = replace(unit, pose=pose, path=move.path)
        for gun in loaded_weapons(state, unit):
            if shot := best_shot(state, moved, gun, aim.targets):
                score += _HIT_POINT * shot.dice * (7 - shot.needed) * (7 - gun.damage) // 36
    return score


def is_clear(state: State, path: Sequence[Spot], altitude: int) -> bool:
    """Whether a path stays over the table and above the ground."""
    return all(map(state.board.holds, path)) and altitude > state.board.height_under(path)


def _can_go_on(state: State, unit: Unit, start: Pose) -> bool:
    """Whether, slowing and climbing, it could fly one of its manoeuvres over and over."""
    type_ = state.aircraft_type(unit)
    moves = state.lists.moves(type_).values()
    for turns, climb in sorted(moves, key=lambda move: -abs(sum(move[0]))):
        pose = start
        for _ in range(min(_TURNS_AHEAD, state.rules.turns - state.turn)):
            altitude = altitudes(type_, pose.altitude, climb)[-1]
            path, pose = fly(pose, turns, speeds(type_, pose.speed)[0], altitude)
            if not is_clear(state, path, altitude):
                break
        else:
            return True
    return False
