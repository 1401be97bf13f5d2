"""The bots. They read the public state alone, so the defender's never knows its own pick."""

from typing import Any

from camp.contract import Owed, Stream
from camp.contract.geometry import INCH, distance
from camp.games.convoy import driving, samples
from camp.games.convoy.flying import altitudes, speeds
from camp.games.convoy.setup_forms import Defence, Pick, Raid
from camp.games.convoy.state import (
    ANY,
    ATTACKER,
    BOMBERS,
    CONVOY,
    DEFENDER,
    State,
    Stop,
    Unit,
    enemy_of,
)

BOLD, WARY = STYLES = "bold", "wary"
RANDOM = "random"


def file_for(state: State, owed: Owed, style: str, dice: Stream) -> dict[str, Any]:
    if owed.form is Pick:
        return {"vehicle": dice.pick(state.carriers).number}
    if owed.form is Defence:
        return _defence(state, style, dice)
    if owed.form is Raid:
        return _raid(state, style, dice)
    side = state.side_of(owed.players[0])
    orders: dict[str, Any] = {}
    if side == DEFENDER and not state.is_leaving:
        orders["convoy"] = _any_route(state, dice) if style == RANDOM else _exit(state, style)
    for unit in state.aircraft(side):
        orders[unit.id] = (
            _any_order(state, unit, dice) if style == RANDOM else _goal(state, unit, style)
        )
    return orders or {"pass": True}


def _some(names: list[str], count: int, dice: Stream) -> list[str]:
    return [dice.pick(names) for _ in range(count if names else 0)]


def _defence(state: State, style: str, dice: Stream) -> dict[str, Any]:
    key = dice.pick(list(state.lists.factions))
    faction = state.lists.factions[key]
    guns = _some(list(faction.defences), (3 if style == WARY else 2) + dice.below(2), dice)
    fighters = _some(list(faction.of_role("fighter")), 4, dice)
    force = samples.defence(state, key, guns, fighters) | {"road": dice.pick(state.board.starts)}
    return {key: value for key, value in force.items() if value}


def _raid(state: State, style: str, dice: Stream) -> dict[str, Any]:
    key = dice.pick(samples.attacking_factions(state))
    bombers, fighters = (list(state.lists.factions[key].of_role(r)) for r in ("bomber", "fighter"))
    wishes = [*_some(bombers, 4 if style == BOLD else 3, dice), *_some(fighters, 2, dice)]
    return samples.raid(state, key, wishes)


def _exit(state: State, style: str) -> str:
    """The closest exit. The wary bot will go a little further to pass under its own guns."""
    guns = [unit.pose.at for unit in state.active(DEFENDER) if unit.kind == "defence"]

    def cost(name: str) -> int:
        route = [Stop(state.board.exits[name], name)]
        ahead = [
            s[:2] for s in driving.planned_trail(state, route)[0] if s[2] > state.column[0].along
        ]
        cover = sum(any(distance(gun, spot) < 6 * INCH for spot in ahead) for gun in guns)
        return driving.to_go(state, route) - (4 * INCH * cover if style == WARY else 0)

    return min(state.board.exits, key=cost)


def _goal(state: State, unit: Unit, style: str) -> str:
    enemies = state.aircraft(enemy_of(unit.side))
    if unit.side == ATTACKER:
        if unit.kind == "bomber":
            return "attack the convoy"
        return "chase fighters" if style == BOLD or enemies else "escort the bombers"
    bombers = [enemy for enemy in enemies if enemy.kind == "bomber"]
    if style == BOLD or not bombers:
        return "chase bombers"
    lead = state.column[0].pose.at
    threat = min(
        bombers, key=lambda enemy: distance(lead, enemy.pose.at) + 3 * INCH * enemy.hits_left
    )
    return f"chase {threat.id}"


def _any_point(state: State, dice: Stream) -> str:
    board = state.board
    return f"{dice.below(board.width // INCH + 1)}, {dice.below(board.depth // INCH + 1)}"


def _any_route(state: State, dice: Stream) -> list[str]:
    stop = dice.pick([_any_point(state, dice), *state.board.cities])
    detour = [] if dice.below(4) else [stop]
    return [*detour, dice.pick([*state.board.exits] * 4 + ["halt"])]


def _any_order(state: State, unit: Unit, dice: Stream) -> str | dict[str, Any]:
    foes = [enemy.id for enemy in state.active(enemy_of(unit.side)) if enemy.kind != "vehicle"]
    targets = [ANY, *foes, *[CONVOY if unit.side == ATTACKER else BOMBERS] * 3]
    if unit.status == "arriving" or dice.below(3):
        goals = ["evade", "escort", f"go to {_any_point(state, dice)}"]
        return dice.pick([*goals, *(f"attack {target}" for target in targets)])
    type_ = state.aircraft_type(unit)
    name, (_, climb) = dice.pick(list(state.lists.moves(type_).items()))
    return {
        "fly": name,
        "speed": dice.pick(speeds(type_, unit.pose.speed)),
        "altitude": dice.pick(altitudes(type_, unit.pose.altitude, climb)),
        "fire": dice.pick([*targets, "hold"]),
    }
