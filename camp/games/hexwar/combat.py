"""Combat, retreat and destruction (HX-7 to HX-9), with the abilities that bear on them (HX-14)."""

from collections.abc import Iterator

from camp.contract import Event
from camp.games.hexwar import hexes
from camp.games.hexwar.events import Attacked, Destroyed, Fighter, Halted, Retreated, Returned
from camp.games.hexwar.state import State, Unit


def attack(state: State, unit: Unit, path: list[str], by: str) -> Iterator[Event]:
    field = path[-1]
    fight = fight_result(state, unit, path, by)
    yield fight
    fallen = [state.units[one.unit] for one in (fight.defender, fight.attacker) if not one.left]
    for casualty in fallen:
        yield destroyed(casualty)
    defenders = state.foes_on(field, unit.side)
    beaten = defenders if fight.is_won else [unit] if unit.power else []
    leaving = [one for one in beaten if not state.scenario.ability_of(one.id).no_retreat]
    is_held = not fight.is_won or len(leaving) < len(defenders)
    if unit.power and is_held and unit not in leaving:
        # The hex that it set out from always has room, unless its ability has since changed.
        back = (hex_ for hex_ in path[-2:0:-1] if state.has_room(unit.id, unit.side, hex_))
        yield Halted(unit=unit.id, to=next(back, path[0]))
    for loser in leaving:
        yield Retreated(unit=loser.id, to=retreat_hex(state, loser, field))
    for casualty in fallen:
        yield from come_back(state, casualty, field)


def fight_result(state: State, unit: Unit, path: list[str], by: str) -> Attacked:
    """The fight at the end of `path`. Of units that share a hex, the strongest defends it."""
    field = path[-1]
    attacker = _fighter(state, unit, field, "attack")
    defenders = (_fighter(state, foe, field, "defence") for foe in state.foes_on(field, unit.side))
    defender = max(defenders, key=lambda fighter: fighter.strength)
    difference = attacker.strength - defender.strength
    winner, loser = (attacker, defender) if difference > 0 else (defender, attacker)
    _wound(state, loser, abs(difference))
    _wound(state, winner, abs(difference) * state.rules.winner_loss_percent // 100)
    return Attacked(by=by, path=path, attacker=attacker, defender=defender, winner=winner.unit)


def _fighter(state: State, unit: Unit, field: str, role: str) -> Fighter:
    ability = state.scenario.ability_of(unit.id)
    has_help = ability.beside_friend and any(
        friend is not unit and hexes.distance(friend.at, field) <= 1
        for friend in state.on_map(unit.side)
    )
    bonuses = {
        role: ability.attack if role == "attack" else ability.defence,
        "terrain": ability.terrain.get(state.scenario.ground[field], 0),
        "beside_friend": ability.beside_friend if has_help else 0,
    }
    return Fighter(unit=unit.id, power=unit.power, bonuses={k: n for k, n in bonuses.items() if n})


def _wound(state: State, fighter: Fighter, damage: int) -> None:
    fighter.spared = min(damage, state.scenario.ability_of(fighter.unit).armor)
    fighter.loss = owed = min(damage - fighter.spared, fighter.power)
    # HX-10: volunteers' power goes first, starting with that which would lapse soonest.
    for volunteer in sorted(state.units[fighter.unit].volunteers, key=lambda one: one.until):
        if lost := min(owed, volunteer.power):
            fighter.volunteer_losses[volunteer.name] = lost
            owed -= lost


def destroyed(unit: Unit) -> Destroyed:
    return Destroyed(unit=unit.id, at_risk=[volunteer.name for volunteer in unit.volunteers])


def come_back(state: State, unit: Unit, field: str | None = None) -> Iterator[Event]:
    if (power := state.scenario.ability_of(unit.id).returns) and not unit.has_returned:
        yield Returned(unit=unit.id, to=retreat_hex(state, unit, field), power=power)


def retreat_hex(state: State, unit: Unit, field: str | None = None) -> str:
    """The unit's home, or the nearest free hex to that, but never the `field` where it lost."""
    return state.room_near(unit.id, unit.side, state.scenario.units[unit.id].home, but_not=field)
