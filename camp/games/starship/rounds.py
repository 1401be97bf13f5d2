"""A round: fire (SS-2, SS-12), jumping out (SS-13) and the end of the battle (SS-14)."""

from collections import Counter
from collections.abc import Iterator, Sequence

from camp.contract import Dice, Event
from camp.games.starship.damage import Hit, RollRequest, rolling, strike, sweep_label
from camp.games.starship.events import (
    Aim,
    BattleEnded,
    Fired,
    JumpFailed,
    Left,
    Ordered,
    RoundEnded,
    Shot,
)
from camp.games.starship.house_rules import LASERS, HouseRules
from camp.games.starship.state import Ship, State


def fight(state: State, orders: Sequence[Ordered], dice: Dice) -> Iterator[Event]:
    yield from orders
    # Every shot is rolled, and all armor is read, before any damage is done.
    volleys = list(_volleys(state, [aim for each in orders for aim in each.aims], dice))
    armor = {volley.target: state.ships[volley.target].armor for volley in volleys}
    for key, ship in state.ships.items():
        incoming = [volley for volley in volleys if volley.target == key]
        scoring = {state.side_of(state.ships[volley.ship]) for volley in incoming if volley.hits}
        sides = [side for side in state.sides if side in scoring]
        yield from incoming
        for volley in incoming:
            weapon = state.rules.weapon(volley.weapon)
            for shot in volley.shots:
                if shot.hit and ship.is_present:
                    label = shot.roll.label.removeprefix("hit-")
                    hit = Hit(weapon, armor[key], volley.ship, sides, label)
                    yield from strike(state.rules, ship, hit, rolling(dice))
    yield from _end_round(state)


def modifiers(
    rules: HouseRules, ship: Ship, weapon: str, target: Ship, sand: int
) -> dict[str, int]:
    found = {
        "weapon": rules.weapon(weapon).to_hit,
        "sand": rules.sand * sand if weapon in LASERS else 0,
        "no_computer": rules.no_computer if ship.lacks("computer") else 0,
        "no_m_drive": rules.no_m_drive if target.lacks("m-drive") else 0,
    }
    return {name: value for name, value in found.items() if value}


def _volleys(state: State, aims: Sequence[Aim], dice: Dice) -> Iterator[Fired]:
    sand = Counter((aim.ship, aim.target) for aim in aims if aim.weapon == "sand")
    groups: dict[tuple[str, str, str], list[str]] = {}
    for aim in aims:
        if aim.weapon != "sand":
            groups.setdefault((aim.ship, aim.weapon, aim.target), []).append(aim.turret)
    roll, needed = rolling(dice), state.rules.to_hit
    for (key, weapon, target), turrets in groups.items():
        ship = state.ships[key]
        bonuses = modifiers(state.rules, ship, weapon, state.ships[target], sand[target, key])
        shots = []
        for turret, label in _shots(ship):
            if turret in turrets:
                rolled = roll(RollRequest(f"hit-{label}", 2))
                shots.append(Shot(turret, rolled, rolled.total + sum(bonuses.values()) >= needed))
        yield Fired(
            ship=key, weapon=weapon, target=target, modifiers=bonuses, needed=needed, shots=shots
        )


def _shots(ship: Ship) -> Iterator[tuple[str, str]]:
    """Each shot's turret, and the end of its rolls' labels."""
    for turret in ship.design.turrets:
        for number in range(1, turret.shots + 1) if turret.kind != "sand" else ():
            yield turret.id, f"{ship.player}-{ship.id}-{turret.id}-{number}"


def table_rolls(state: State) -> dict[str, range]:
    if state.at_table:
        return {}
    count, rolls = state.rules.damage_dice_count, {}
    for ship in state.ships.values():
        for _, label in _shots(ship):
            rolls[f"hit-{label}"] = range(2, 13)
            rolls[f"damage-{label}"] = range(count, 6 * count + 1)
        for name, row in ship.design.rows.items():
            for column in range(len(row.cells)) if row.sweep else ():
                rolls[sweep_label(ship, name, column)] = range(1, 7)
    return rolls


def _end_round(state: State) -> Iterator[Event]:
    for key, ship in state.ships.items():
        if ship.is_present and ship.player in state.retired:
            yield Left(rule="SS-16", ship=key, how="withdrawn")
        elif ship.is_jumping and (lacks := ship.lacks_to_jump):
            yield JumpFailed(ship=key, lacks=lacks)
        elif ship.is_jumping:
            yield Left(ship=key, how="jumped")
    yield RoundEnded(round=state.turn)
    yield from end_if_decided(state)


def end_if_decided(state: State) -> Iterator[BattleEnded]:
    """End the battle if at most one side has an armed ship (SS-14)."""
    armed = {state.side_of(ship) for ship in state.ships.values() if ship.is_armed}
    if len(armed) == 1:
        yield BattleEnded(sides=list(armed), how="last-armed")
    elif not armed:
        yield BattleEnded(sides=ahead_on_tons(state), how="none-armed")


def ahead_on_tons(state: State) -> list[str]:
    scores = {side: state.tonnage(side) for side in state.sides if state.active_players(side)}
    return [side for side, tons in scores.items() if tons == max(scores.values())]
