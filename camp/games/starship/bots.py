"""Bots. They see only what any player can."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from camp.contract import Owed, Stream, titled
from camp.games.starship import fleets
from camp.games.starship.damage import outcome
from camp.games.starship.house_rules import WARHEADS, HouseRules
from camp.games.starship.rounds import modifiers
from camp.games.starship.sheets import Design, Turret
from camp.games.starship.state import Ship, State

STYLES = ("hunter", "brawler")
RANDOM = "random"

_TOTALS = {1: Counter(range(1, 7)), 2: Counter(a + b for a in range(1, 7) for b in range(1, 7))}
_KILL = 1000
"""What a shot is worth if it is sure to destroy its target."""
_ENOUGH = 1500
"""The worth of fire at which a hunter turns to another target."""
_NAMES = (
    *("Aldebaran", "Bellatrix", "Canopus", "Deneb", "Electra", "Fomalhaut", "Gienah", "Hadar"),
    *("Izar", "Kochab", "Lesath", "Mirach", "Nashira", "Okab", "Procyon", "Rigel", "Sabik"),
    *("Thuban", "Unuk", "Vega", "Wezen", "Yildun", "Zaniah", "Antares", "Capella", "Mizar"),
    *("Altair", "Spica", "Sirius", "Castor", "Pollux", "Regulus", "Alcor", "Merak", "Saiph"),
    *("Atlas", "Maia", "Nunki", "Shaula", "Polaris", "Algol", "Mimosa", "Naos", "Tarazed"),
    *("Menkar", "Enif", "Diphda", "Ankaa"),
)


def file_for(state: State, owed: Owed, style: str, dice: Stream) -> dict[str, Any]:
    [player] = owed.players
    return orders(state, player, style, dice) if state.turn else fleet(state, player, dice)


def fleet(state: State, player: str, dice: Stream) -> dict[str, Any]:
    # Each seat has its own share of the names, so that no two ships in a report are namesakes.
    names = list(_NAMES[list(state.fleets).index(player) :: len(state.fleets)])
    ships = {}

    def pick(fitting: list[Design]) -> Design:
        ships = [design for design in fitting if not design.is_craft]
        return dice.pick(ships if ships and dice.below(6) else fitting)

    chosen = fleets.fill_fleet(state, player, pick)
    for number, design in enumerate(sorted(chosen, key=lambda design: -design.tons), 1):
        name = names.pop(dice.below(len(names))).lower() if names else f"hull-{number}"
        ships[name] = {"design": design.id}
        if any(turret.kind == "laser" for turret in design.turrets):
            ships[name]["lasers"] = dice.pick(("beam", "pulse"))
    return {"name": f"{titled(player)} Squadron", "ships": ships}


def orders(state: State, player: str, style: str, dice: Stream) -> dict[str, Any]:
    """A round's orders. A hunter spreads its fire and saves damaged ships; a brawler does not."""
    enemies = state.enemies_of(player)
    armed = [enemy for enemy in enemies if enemy.is_armed] or enemies
    assigned = Counter[str]()
    ships: dict[str, Any] = {}
    for ship in state.present(player):
        if _should_jump(state, ship, style, dice):
            ships[ship.id] = "jump"
            continue
        given: dict[str, Any] = {}
        for turret in ship.turrets if enemies else ():
            if style == RANDOM:
                target, warhead = dice.pick(enemies), dice.pick(WARHEADS)
            elif turret.kind == "sand":
                target, warhead = max(armed, key=lambda enemy: _shots(enemy, "laser")), ""
            else:
                choices = armed if style == "hunter" else [max(armed, key=_shots)]
                target, warhead = _best(state.rules, ship, turret, choices, assigned)
            picks = turret.kind == "missile"
            given[turret.id] = {"target": target.key, "warhead": warhead} if picks else target.key
        if given:
            ships[ship.id] = _in_short(given)
    return {"ships": ships} if ships else {"pass": True}


def _in_short(turrets: dict[str, Any]) -> Any:
    """One order for the whole ship, if that says the same."""
    aims = [aim if isinstance(aim, dict) else {"target": aim} for aim in turrets.values()]
    whole = max(aims, key=len)
    if any(aim.items() - whole.items() for aim in aims):
        return turrets
    return whole if "warhead" in whole else whole["target"]


def _should_jump(state: State, ship: Ship, style: str, dice: Stream) -> bool:
    if ship.lacks_to_jump or style == "brawler":
        return False
    if style == RANDOM:
        return not dice.below(8)
    has_cover = any(other.is_armed for other in state.present(ship.player) if other is not ship)
    return not ship.is_armed or (has_cover and ship.hull * 4 <= ship.design.hull)


def _shots(ship: Ship, *kinds: str) -> int:
    return sum(t.shots for t in ship.turrets if t.kind in (kinds or ("laser", "missile")))


def _best(
    rules: HouseRules, ship: Ship, turret: Turret, enemies: Sequence[Ship], assigned: Counter[str]
) -> tuple[Ship, str]:
    """The target and weapon that should knock out most guns, given the fire already `assigned`."""
    worths = [
        (enemy, weapon, turret.shots * _worth(rules, ship, weapon, enemy))
        for enemy in enemies
        for weapon in dict.fromkeys(ship.weapon_of(turret, warhead) for warhead in WARHEADS)
    ]

    def gain(choice: tuple[Ship, str, int]) -> int:
        enemy, _, worth = choice
        threat = _shots(enemy, "laser") + 3 * _shots(enemy, "missile")
        return worth * max(1, threat) * max(1, _ENOUGH - assigned[enemy.key])

    enemy, weapon, worth = max(worths, key=gain)
    assigned[enemy.key] += worth
    return enemy, weapon


def _worth(rules: HouseRules, ship: Ship, name: str, target: Ship) -> int:
    """The share of a kill that one shot can be expected to bring."""
    bonus = sum(modifiers(rules, ship, name, target, 0).values())
    hits = sum(ways for total, ways in _TOTALS[2].items() if total + bonus >= rules.to_hit)
    weapon, armor, harm = rules.weapon(name), target.armor, 0
    totals = _TOTALS[rules.damage_dice_count]
    for total, ways in totals.items():
        result, count = outcome(rules, target, weapon, total + weapon.penetration - armor)
        if result in ("destroyed", "disabled"):
            harm += ways * _KILL
        elif result == "hull":
            harm += ways * _KILL * min(count, target.hull) // target.hull
        elif count:
            share = max(1, len(target.turrets)) if result == "weapons" else 10
            harm += ways * _KILL // share
    return hits * harm // (36 * totals.total())
