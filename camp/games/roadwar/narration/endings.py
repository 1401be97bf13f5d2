"""Why a battle that the program fought came to an end, worked out from its outcome."""

from camp.contract import listed
from camp.games.roadwar.model.battle import Battle, Force, Outcome, UnitOutcome
from camp.games.roadwar.model.state import State, Unit
from camp.games.roadwar.model.words import LOST


def why(state: State, battle: Battle, outcome: Outcome) -> str:
    """The cause, as a clause. `state` is from before the battle. A duel's needs no telling."""
    if outcome.seconds is None or battle.kind == "duel":
        return ""
    if outcome.halted:
        return "the truck could go no further"
    if outcome.buildings and set(outcome.buildings) == {"destroyed"}:
        return "nothing was left standing"
    if _is_beaten(battle.attacker, outcome):
        return "no raider could drive on"
    if battle.kind == "patrol" and _is_beaten(battle.defender, outcome):
        return "none of the patrol could drive on"
    causes: dict[str, list[str]] = {}
    for ref in battle.attacker.unit_refs:
        if outcome.units.get(ref, UnitOutcome()).status not in LOST:
            cause = _why_it_stopped(state, battle, outcome, ref)
            causes.setdefault(cause, []).append(state.unit(ref).label)
    return "; ".join(f"{listed(names)} {cause}" for cause, names in causes.items())


def is_out_of_ammunition(state: State, unit: Unit) -> bool:
    shots = _shots_left(state, unit, UnitOutcome())
    return bool(shots) and all(left == 0 for left in shots.values())


def _is_beaten(force: Force, outcome: Outcome) -> bool:
    statuses = [outcome.unit(force.player, unit).status for unit in force.units]
    return bool(statuses) and all(status in LOST for status in statuses)


def _why_it_stopped(state: State, battle: Battle, outcome: Outcome, ref: str) -> str:
    unit, told = state.unit(ref), outcome.units.get(ref, UnitOutcome())
    moments = {moment.what for moment in outcome.moments if moment.piece == f"unit:{ref}"}
    if "gets-through" in moments:
        return "got past the patrol"
    if "breaks-off" in moments:
        return "broke off, too damaged to go on"
    shots = _shots_left(state, unit, told)
    spent = [unit.weapons[slot].type for slot, left in shots.items() if left == 0]
    if not shots:
        return "had no weapon left to fire"
    if len(spent) == len(shots):
        return "ran out of ammunition"
    limit = state.rules.chase_seconds if battle.is_convoy else state.rules.battle_seconds
    if (outcome.seconds or 0) >= limit:
        return "ran out of time"
    if battle.kind == "patrol":
        return (
            "could not get past the patrol" if told.status == "withdrew" else "found the road clear"
        )
    if spent:
        weapons = listed(dict.fromkeys(map(state.catalog.part_name, spent)))
        return f"ran out of ammunition for the {weapons}"
    return "could not keep up with the truck" if battle.is_convoy else "could do no more harm"


def _shots_left(state: State, unit: Unit, told: UnitOutcome) -> dict[str, int | None]:
    """For each gun or bomb that is whole enough to use. None is no limit."""
    return {
        slot: None if item.shots is None else item.shots - told.fired.get(slot, 0)
        for slot, item in unit.weapons.items()
        if (weapon := state.catalog.weapons[item.type]).kind in ("gun", "bomb")
        and item.damage + told.damage.get(slot, 0) < weapon.dp
    }
