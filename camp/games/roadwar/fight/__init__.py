"""The program's own battles (RW-48). docs/roadwar/battles.md says how they are fought.

main_loop   a battle, second by second, to its end: start here
set_up      putting the pieces on the map
forces      turning units and people into pieces
tactics     what each piece goes after, and when it breaks off
driving     where each piece steers, and how it moves
gunnery     choosing and firing shots, with the modifiers of `to_hit`
hazards     dropped weapons, ramming and fire
armor       what each type of armor stops
damage      where damage goes, and losing control
result      the outcome, and the replay for the site
field       the battle as it stands, made of `pieces`, with their sides and arcs in `facing`
"""

from typing import NamedTuple

from camp.contract import Stream
from camp.games.roadwar.fight import main_loop, result
from camp.games.roadwar.fight.field import Field
from camp.games.roadwar.fight.set_up import resume, set_up
from camp.games.roadwar.model.battle import Battle, Outcome
from camp.games.roadwar.model.plans import Defence, Plan, Tactics
from camp.games.roadwar.model.state import State


class Fought(NamedTuple):
    outcome: Outcome
    field: Field


def standing_orders(state: State, battle: Battle) -> tuple[Tactics, Tactics]:
    if battle.kind == "duel":
        return Tactics(), Tactics()
    sortie = state.period.sorties[battle.sortie]
    plan = state.period.plans.get(battle.defender.player, Plan())
    if battle.kind == "patrol" and sortie.patrol:
        return sortie.raid.tactics, plan.patrols[sortie.patrol - 1].tactics
    return sortie.raid.tactics, plan.defend.get(sortie.raid.asset, Defence()).tactics


def fight(
    state: State,
    battle: Battle,
    tactics: tuple[Tactics, Tactics],
    dice: Stream,
    so_far: Outcome | None = None,
) -> Fought:
    field = set_up(state, battle, tactics, dice)
    if so_far:
        resume(field, so_far)
    winner = None
    if battle.kind == "duel":
        winner = main_loop.fight_duel(field)
    else:
        main_loop.fight_out(field)
    return Fought(result.outcome(state, battle, field, winner), field)
