"""Bots: one that spreads over the towns, one that attacks, and one that tries anything legal."""

from collections import Counter
from typing import Any

from camp.contract import Owed, Stream
from camp.contract.geometry import INCH, distance
from camp.contract.inches import typed_point
from camp.games.skirmish import choices, deployment
from camp.games.skirmish.deck import ANY, NONE
from camp.games.skirmish.state import ALL, DUTIES, State, Unit
from camp.games.skirmish.terrain import HOLD

STEADY, BOLD = STYLES = ("steady", "bold")
RANDOM = "random"

_REGIMENTS = ("Rifles", "Fusiliers", "Grenadiers", "Guards", "Rangers", "Foresters", "Borderers")
_RANKS = ("Major", "Captain", "Colonel")
_SURNAMES = {
    "south": ("Albrecht", "Marchetti", "Okafor", "Duval", "Sandor", "Quill"),
    "north": ("Lindqvist", "Brandt", "Tarrow", "Novak", "Halloran", "Voss"),
}


def file_for(state: State, owed: Owed, style: str, dice: Stream) -> dict[str, Any]:
    [player] = owed.players
    if not state.turn:
        return _founding(state, player, dice)
    if style == RANDOM:
        return _random_orders(state, player, dice)
    is_bold = style == BOLD
    return {
        "move": _goals(state, player, is_bold, dice),
        "fire": [choices.IN_TOWN] if is_bold else [choices.TANKS, choices.IN_TOWN, choices.WEAKEST],
        "officer": {"morale": choices.IN_TOWN, "markers": ANY, "rally": ANY if is_bold else NONE},
    }


def _founding(state: State, player: str, dice: Stream) -> dict[str, Any]:
    force, units = state.forces[player], deployment.battalion(state, player)
    spots = [unit.at for unit in units]
    return {
        "name": f"{force.name[:100]} {dice.pick(_REGIMENTS)}",
        "officer": f"{dice.pick(_RANKS)} {dice.pick(_SURNAMES[force.side])}",
        "deploy": {unit.id: typed_point(spots.pop(dice.below(len(spots)))) for unit in units},
    }


def _goals(state: State, player: str, is_bold: bool, dice: Stream) -> dict[str, str]:
    """Pair units with towns, cheapest first. A town costs more with each unit sent to it."""
    towns, free = state.map.towns, state.on_table(player)
    enemies = state.on_table(state.enemy_of(player))
    noise = {town: dice.below(4 * INCH) for town in sorted(towns)}
    near = {
        key: sum(distance(enemy.at, town.at) <= 12 * INCH for enemy in enemies)
        for key, town in towns.items()
    }
    sent = Counter[str]()

    def cost(unit: Unit, town: str) -> int:
        is_held = state.holders.get(town) == player
        wanted = near[town] if is_held else near[town] + 1
        inches = 4 * sent[town] + (14 if sent[town] >= wanted else 0)
        if not is_held:
            inches -= 6 if is_bold else 2
        return distance(unit.at, towns[town].nearest_to(unit.at)) + inches * INCH + noise[town]

    goals = {}
    while free:
        unit, town = min(((u, t) for u in free for t in noise), key=lambda pair: cost(*pair))
        free.remove(unit)
        goals[unit.id] = town
        sent[town] += 1
    return {key: goals[key] for key in state.units if key in goals}


def _random_orders(state: State, player: str, dice: Stream) -> dict[str, Any]:
    own, hand = state.living(player), state.forces[player].hand
    enemies = [unit.id for unit in state.living(state.enemy_of(player))]
    to_help = [*choices.OFFICER_WORDS, *(unit.id for unit in own if not unit.is_tank)]

    def some(words: list[str]) -> list[str]:
        return [dice.pick(words) for _ in range(dice.below(3))]

    def goal() -> str:
        width, depth = state.map.size
        point = typed_point((dice.below(width + 1), dice.below(depth + 1)))
        return dice.pick([*sorted(state.map.towns), HOLD, point, point])

    shooters = some([ALL, *(unit.id for unit in own)])
    return {
        "move": {unit.id: goal() for unit in own if dice.below(3)},
        "cards": [
            {"play": card, "target": some([*choices.TARGET_WORDS, *enemies])}
            for card in some([*hand, *hand, ANY, NONE])
        ],
        "fire": {unit: some([*choices.FIRE_WORDS, *enemies]) for unit in shooters},
        "officer": {duty: some(to_help) for duty in DUTIES},
    }
