"""Phrases that the reports, the drafts, the desk and the pages share."""

from collections.abc import Sequence

from camp.contract import counted, listed, titled
from camp.contract.inches import say_point, typed_point
from camp.games.convoy.board import HALT
from camp.games.convoy.compass import say_heading
from camp.games.convoy.house_rules import or_more
from camp.games.convoy.lists import AircraftType, DefenceType, Gun, Manoeuvre, Weapon
from camp.games.convoy.state import ANY, Goal, Pose, State, Stop, Unit


def spaced(id_: str) -> str:
    return id_.replace("-", " ")


def say_target(state: State, word: str) -> str:
    if word in state.units:
        return titled(word)
    return "anything in reach" if word == ANY else f"the {word}"


def say_goal(state: State, goal: Goal) -> str:
    if goal.at:
        return f"go to {say_point(goal.at)}"
    return f"{goal.verb} {say_target(state, goal.target)}" if goal.target else goal.verb


def typed_goal(goal: Goal) -> str:
    """A goal as it is written in orders."""
    if goal.at:
        return f"go to {typed_point(goal.at)}"
    target = "the convoy" if goal.target == "convoy" else goal.target
    return f"{goal.verb} {target}".strip()


def say_route(state: State, route: Sequence[Stop]) -> str:
    def stop(stop: Stop) -> str:
        if stop.name in state.board.exits:
            return f"the {spaced(stop.name)} exit"
        if stop.name:
            return state.board.city_name(stop.name)
        return f"{say_point(stop.at)} across country"

    return ", then ".join(map(stop, route))


def typed_route(route: Sequence[Stop]) -> str:
    stops = [stop.name or f"[{typed_point(stop.at)}]" for stop in route] or [HALT]
    return f"[{', '.join(stops)}]" if stops[1:] else stops[0]


def say_pose(pose: Pose) -> str:
    return (
        f"{say_point(pose.at)}, heading {say_heading(pose.heading)}, "
        f"speed {pose.speed}, altitude {pose.altitude}"
    )


def say_vehicles(units: Sequence[Unit]) -> str:
    return f"vehicle{'s' if len(units) > 1 else ''} {listed(unit.number for unit in units)}"


def say_hits(unit: Unit) -> str:
    return f"{unit.hits_left} of {counted(unit.hits, 'hit point')}"


def say_ammo(unit: Unit) -> str:
    return ", ".join(f"{spaced(name)} {left}" for name, left in unit.ammo.items())


def say_whereabouts(state: State, unit: Unit) -> str:
    match unit.status:
        case "reserve":
            return f"in reserve, with group {titled(unit.post)}"
        case "arriving":
            return f"arriving on the {state.board.defender_edge} edge"
        case "destroyed":
            return f"destroyed in turn {unit.gone_in}"
        case "left":
            return f"left the table in turn {unit.gone_in}"
    if unit.kind == "defence":
        return f"in {state.board.city_name(unit.post)}"
    return f"at {say_pose(unit.pose) if unit.flies else say_point(unit.pose.at)}"


def say_reach(gun: Gun) -> list[str]:
    if not isinstance(gun, Weapon) or gun.is_bombs:
        return []
    arc = "all round" if gun.arc == "all" else f"{gun.arc} arc"
    return [arc] if gun.against == "both" else [arc, f"{gun.against} only"]


def say_weapon(name: str, gun: Gun) -> str:
    figures = [f"dice {'-'.join(map(str, gun.dice))}", f"damage {or_more(gun.damage)}"]
    return f"{spaced(name)}: {', '.join([*say_reach(gun), *figures, f'ammo {gun.ammo}'])}"


def say_type(type_: AircraftType | DefenceType) -> str:
    facts = [counted(type_.hits, "hit point")]
    if isinstance(type_, AircraftType):
        facts += [f"speed {type_.min_speed} to {type_.max_speed}", f"thrust {type_.thrust}"]
    return ", ".join([*facts, f"ceiling {type_.ceiling}"])


def say_manoeuvre(manoeuvre: Manoeuvre) -> str:
    degrees = abs(sum(manoeuvre.turns))
    way = f"turns {degrees}°" if degrees else "shifts aside" if any(manoeuvre.turns) else "no turn"
    climb = f"up or down {manoeuvre.climb}" if manoeuvre.climb else "same altitude"
    return f"{way}, {climb}"
