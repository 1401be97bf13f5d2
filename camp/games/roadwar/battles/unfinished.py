"""The program finishing a battle that the table began, or never met for (RW-48)."""

import copy
from collections import Counter
from collections.abc import Callable, Mapping
from typing import TypeVar

from msgspec.structs import replace

from camp.contract import Stream
from camp.games.roadwar import events, fight
from camp.games.roadwar.fight import Fought
from camp.games.roadwar.model.battle import Battle, CharacterOutcome, Force, Outcome, UnitOutcome
from camp.games.roadwar.model.state import State

T = TypeVar("T")


def finish(state: State, battle: Battle, so_far: Outcome, dice: Stream) -> Fought:
    """Set up afresh what is still fighting, and fight on. The outcome is the whole battle's."""
    tactics, now = fight.standing_orders(state, battle), copy.deepcopy(state)
    events.BattleFought(battle=battle.id, by="table", outcome=so_far).apply(now)
    homes = [*battle.roofs.items(), *battle.gunners_in.items()]
    buried = [unit for unit, building in homes if building in so_far.fallen()]
    rest = replace(
        battle,
        attacker=_still_fighting(now, battle, battle.attacker, so_far, []),
        defender=_still_fighting(now, battle, battle.defender, so_far, buried),
        dropped=battle.dropped - so_far.dropped_used,
    )
    later, field = fight.fight(now, rest, tactics, dice, so_far)
    whole = replace(
        later,
        units=_merged(so_far.units, later.units, _unit),
        characters=_merged(so_far.characters, later.characters, _character),
        breached=so_far.breached or later.breached,
        dropped_used=so_far.dropped_used + later.dropped_used,
    )
    return Fought(whole, field)


def _still_fighting(
    now: State, battle: Battle, force: Force, so_far: Outcome, buried: list[str]
) -> Force:
    people = now.organizations[force.player].characters
    living = [who for who in force.people if people[who].hp > 0]
    here = [who for who in living if not so_far.character(force.player, who).fate]
    awake = [who for who in here if now.is_conscious(people[who])]
    units = {
        unit: [who for who in crew if who in here]
        for unit, crew in force.units.items()
        if so_far.unit(force.player, unit).status == "ok"
        and unit not in buried
        and any(who in awake for who in crew)
    }
    # A duel goes on without its vehicles.
    on_foot = force.people if battle.kind == "duel" and not units else force.pedestrians
    return Force(player=force.player, units=units, pedestrians=[w for w in on_foot if w in awake])


def _merged(first: dict[str, T], then: dict[str, T], add: Callable[[T, T], T]) -> dict[str, T]:
    return first | then | {ref: add(first[ref], then[ref]) for ref in first if ref in then}


def _unit(first: UnitOutcome, then: UnitOutcome) -> UnitOutcome:
    damage, fired = _added(first.damage, then.damage), _added(first.fired, then.fired)
    return UnitOutcome(status=then.status, damage=damage, fired=fired)


def _character(first: CharacterOutcome, then: CharacterOutcome) -> CharacterOutcome:
    successes = {skill: how for skill, how in first.skills.items() if how == "success"}
    return CharacterOutcome(
        wounds=first.wounds + then.wounds,
        body_armor=first.body_armor + then.body_armor,
        kills=first.kills + then.kills,
        skills=first.skills | then.skills | successes,
        fired=_added(first.fired, then.fired),
        fate=then.fate,
    )


def _added(first: Mapping[str, int], then: Mapping[str, int]) -> dict[str, int]:
    return dict(Counter(first) + Counter(then))
