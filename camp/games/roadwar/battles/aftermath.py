"""What a battle's outcome does: the one path for table reports and the program's own battles."""

from collections.abc import Iterator
from functools import partial

from camp.contract import Dice, Event
from camp.games.roadwar import events
from camp.games.roadwar.economy import salvage
from camp.games.roadwar.model.battle import Battle, Force, Outcome
from camp.games.roadwar.model.state import State
from camp.games.roadwar.people import prisoners, skills


def carry_out(
    state: State, battle: Battle, outcome: Outcome, dice: Dice, *, by: str, story: str = ""
) -> Iterator[Event]:
    outcome = skills.with_driving(state, battle, outcome)
    yield events.BattleFought(battle=battle.id, by=by, outcome=outcome, story=story)
    fallen = outcome.fallen()
    for fire in _fires(state, battle, outcome, dice):
        yield fire
        fallen += [fire.building] if fire.destroyed else []
    yield from _deaths(state, battle, outcome, fallen)
    yield from _losses(state, battle, outcome, fallen)
    if battle.kind == "duel" and outcome.winner:
        yield from salvage.claim(state, battle, outcome.winner, battle.forces)
    elif battle.kind == "duel":
        for force in battle.forces:
            yield from salvage.claim(state, battle, force.player, [force])
    elif battle.kind == "patrol":
        yield from _after_patrol(state, battle, outcome)
    else:
        fell = outcome.halted if battle.is_convoy else len(fallen) == len(battle.buildings)
        yield from _after_raid(state, battle, outcome, fell)


def call_off(state: State, battle: Battle) -> Iterator[Event]:
    yield events.BattleCalledOff(battle=battle.id)
    if battle.kind != "duel":
        yield _ended(battle)(rule="RW-48", result="called-off")
        return
    for player, paid in list(state.period.duels[battle.id].paid.items()):
        yield events.ArenaPaid(rule="RW-48", player=player, duel=battle.id, cash=paid)


def _fires(
    state: State, battle: Battle, outcome: Outcome, dice: Dice
) -> Iterator[events.FireRolled]:
    for number, building in enumerate(outcome.buildings, 1):
        if building == "burning":
            roll, falls_on = dice.roll(f"burn-{battle.sortie}-{number}"), state.rules.burns_down_on
            yield events.FireRolled(
                battle=battle.id,
                building=number,
                dice=list(roll.faces),
                roll=roll.total,
                falls_on=falls_on,
                destroyed=roll.total <= falls_on,
            )


def _deaths(state: State, battle: Battle, outcome: Outcome, fallen: list[int]) -> Iterator[Event]:
    buried = [
        f"{battle.defender.player}/{who}"
        for turret, building in battle.gunners_in.items()
        if building in fallen
        for who in battle.defender.units[turret]
    ]
    for force in battle.forces:
        for who in force.people:
            reference, fate = f"{force.player}/{who}", outcome.character(force.player, who).fate
            died = partial(events.Died, player=force.player, character=who, battle=battle.id)
            if battle.kind == "duel" and force.player != outcome.winner:
                yield died(rule="RW-38", why="duel")
            elif reference in buried:
                yield died(rule="RW-41", why="building")
            elif state.character(reference).hp <= 0 or fate == "dead":
                yield died(rule="RW-45", why="battle")


def _losses(state: State, battle: Battle, outcome: Outcome, fallen: list[int]) -> Iterator[Event]:
    for force in battle.forces:
        org = state.organizations[force.player]
        for id_, crew in force.units.items():
            lost = partial(events.UnitLost, player=org.id, battle=battle.id, unit=id_)
            on_roof = force is battle.defender and battle.roofs.get(id_) in fallen
            manned = any(
                state.is_conscious(org.characters[who])
                and outcome.character(org.id, who).fate != "captured"
                for who in crew
            )
            if on_roof and org.units[id_].status != "destroyed":
                yield lost(rule="RW-41", status="destroyed")
            elif org.units[id_].status == "ok" and not manned:
                yield lost(rule="RW-42", status="abandoned")


def _after_patrol(state: State, battle: Battle, outcome: Outcome) -> Iterator[Event]:
    raiders, patrol = battle.forces
    going = _still_fighting(state, raiders, outcome)
    holder = raiders if going and not _still_fighting(state, patrol, outcome) else patrol
    yield from salvage.claim(state, battle, holder.player, battle.forces)
    yield from prisoners.take(state, battle, outcome, holder.player)
    if going:
        people = state.organizations[raiders.player].characters
        crews = {
            u: [who for who in raiders.units[u] if people[who].status == "free"] for u in going
        }
        yield events.RaidWentOn(
            raider=raiders.player, defender=patrol.player, asset=battle.asset or "", going=crews
        )
    else:
        yield _ended(battle)(rule="RW-37", result="ran" if _mobile(state, raiders) else "wiped-out")


def _after_raid(state: State, battle: Battle, outcome: Outcome, fell: bool) -> Iterator[Event]:
    raiders, defence = battle.forces
    raider, defender = state.organizations[raiders.player], state.organizations[defence.player]
    on_foot = any(state.is_conscious(defender.characters[who]) for who in defence.pedestrians)
    overrun = fell and not on_foot and not _mobile(state, defence) and _mobile(state, raiders)
    holder = raider if overrun else defender
    yield from salvage.claim(state, battle, holder.id, battle.forces)
    yield from prisoners.take(state, battle, outcome, holder.id)

    ended = _ended(battle)
    if fell:
        home = [who for who in raiders.people if raider.characters[who].status == "free"]
        loot = battle.is_convoy and not outcome.breached
        yield ended(rule="RW-36", result="success", loot=loot, veterans=home)
        return
    # A vehicle that turned back from the patrol battle is still one that could drive away.
    sent = state.period.sorties[battle.sortie].raid.units
    if not any(raider.units[unit].status == "ok" for unit in sent):
        result = "wiped-out"
    elif outcome.shots_at_objective < state.rules.shots_before_leaving:
        result = "ran"
    else:
        result = "failed"
    yield ended(rule="RW-37", result=result, breached=outcome.breached)


def _ended(battle: Battle) -> "partial[events.RaidEnded]":
    raiders, defence = battle.forces
    return partial(
        events.RaidEnded, raider=raiders.player, defender=defence.player, asset=battle.asset or ""
    )


def _mobile(state: State, force: Force) -> list[str]:
    """The force's units that are not lost."""
    return [unit for unit in force.units if state.unit(f"{force.player}/{unit}").status == "ok"]


def _still_fighting(state: State, force: Force, outcome: Outcome) -> list[str]:
    return [
        unit for unit in _mobile(state, force) if outcome.unit(force.player, unit).status == "ok"
    ]
