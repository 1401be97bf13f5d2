"""What a player's orders are likely to do, against what is known of the defence."""

import copy
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from msgspec.structs import replace

from camp.contract import CampError, Dice, Odds, Sent, counted, dollars, play, titled
from camp.games.roadwar.drafting import samples
from camp.games.roadwar.economy import jobs
from camp.games.roadwar.missions import assignments, detection
from camp.games.roadwar.model import prices
from camp.games.roadwar.model.battle import sortie_id
from camp.games.roadwar.model.plans import Defence, Plan, Raid
from camp.games.roadwar.model.state import Organization, State
from camp.games.roadwar.turns import player_orders, sequence


def odds(
    state: State, sent: Sent[Any], rivals: Mapping[str, Sent[Any]], trials: Iterable[Dice]
) -> Odds:
    if state.period.window != "orders" or sent.player not in state.organizations:
        raise CampError("odds are for a period's missions, and the open window does not take them")
    player = sent.player
    play(state, player_orders.carry_out(state, player, sent.form, sent.at))
    plans = state.period.plans
    plans.setdefault(player, Plan())
    for rival in state.active():
        if guess := rivals.get(rival.id):
            play(state, player_orders.carry_out(state, rival.id, guess.form, guess.at))
            plans[rival.id] = replace(plans.get(rival.id, Plan()), raids=[])
        elif rival.id != player:
            plans[rival.id] = _last_known(state, rival)
            if state.period.pace == "quick":
                _reload(state, rival, plans[rival.id])
    raids = plans[player].raids
    if not raids:
        return Odds({"trials": 0, "raids": []}, ["These orders have no raid."])

    state.rules = state.rules.model_copy(update={"battles": "auto"})
    tallies = {sortie_id(player, raid.target, raid.asset): Counter[str]() for raid in raids}
    count = 0
    for dice in trials:
        _run_trial(state, player, dice, tallies)
        count += 1
    results = [
        _result(state, player, raid, tallies[sortie_id(player, raid.target, raid.asset)], count)
        for raid in raids
    ]
    lines = []
    for result in results:
        target = state.organizations[result["target"]]
        if target.id in rivals:
            lines += _in_words(result, "the defence that you gave")
        elif target.last_plan != Plan():
            lines += _in_words(result, "the last known defence")
        else:
            lines += [*_in_words(result, None), *_how_to_guess(state, target, result["asset"])]
    lines += [
        f"This counts on {who}, who drops out if the call out is accepted."
        for who in _challengers(state, player)
    ]
    lines.append(f"From {counted(count, 'trial')}. The chance of detection is exact.")
    return Odds({"trials": count, "raids": results}, lines)


def _last_known(state: State, org: Organization) -> Plan:
    """The defence, patrols and scouts of its last orders, as far as they can still serve."""
    able = assignments.still_able(state, org)
    patrols = able.patrols[: state.missions_allowed(org)]
    return Plan(defend=assignments.last_defence(state, org), patrols=patrols, scouts=able.scouts)


def _reload(state: State, org: Organization, plan: Plan) -> None:
    """Reload the defenders and patrols, as their own orders could at the quick pace (RW-15)."""
    cash = org.cash - plan.dropped
    for id_ in [id_ for party in (*plan.defend.values(), *plan.patrols) for id_ in party.units]:
        for slot in jobs.empty_slots(state, org.units[id_]):
            job = jobs.reload(state, org.units[id_], slot)
            if job.cost <= cash:
                org.units[id_], cash = job.after, cash - job.cost


def _challengers(state: State, player: str) -> list[str]:
    """The raiders who will drop out if their call out is accepted (RW-47)."""
    period = state.period
    if period.pace != "quick":
        return []
    raiders = [who for raid in period.plans[player].raids for who in raid.people]
    calls = [duel.call for duel in period.duels.values() if duel.accepted is not False]
    return [call.by for call in calls if call.player == player and call.by in raiders]


def _run_trial(before: State, player: str, dice: Dice, tallies: dict[str, Counter[str]]) -> None:
    state = copy.deepcopy(before)
    play(state, sequence.missions_alone(state, dice))
    was, org = before.organizations[player], state.organizations[player]
    for id_, tally in tallies.items():
        sortie = state.period.sorties[id_]
        lost = [unit for unit in sortie.raid.units if _is_lost(state, org, unit)]
        kept = [unit for unit in sortie.raid.units if unit not in lost]
        tally[sortie.result or ""] += 1
        tally["detected"] += sortie.detected
        tally["intercepted"] += sortie.patrol is not None
        tally["vehicles"] += len(lost)
        tally["cost"] += sum(was.units[unit].cost for unit in lost)
        tally["cost"] += sum(
            prices.cost_to_mend(state, org.units[u]) - prices.cost_to_mend(state, was.units[u])
            for u in kept
        )
        tally.update(org.characters[who].status for who in sortie.raid.people)


def _is_lost(state: State, org: Organization, unit: str) -> bool:
    claim = state.period.salvage.get(f"{org.id}/{unit}")
    can_tow = org.assets["repair"] >= state.rules.salvage_repair
    is_taken = claim is not None and (claim.taker != org.id or not can_tow)
    return is_taken or org.units[unit].status == "destroyed"


def _result(
    state: State, player: str, raid: Raid, tally: Counter[str], trials: int
) -> dict[str, Any]:
    plan = state.period.plans[raid.target]
    defence = plan.defend.get(raid.asset, Defence())
    modifiers = detection.modifiers(state, state.organizations[player], raid, plan.scouts)
    seen = detection.chance(state, sum(item.value for item in modifiers))
    mean = {key: total / trials for key, total in tally.items()}
    fought = not tally["called-off"]
    losses = {key: mean.get(key, 0.0) for key in ("vehicles", "dead", "captured", "cost")}
    return {
        "target": raid.target,
        "asset": raid.asset,
        "detected": seen,
        "modifiers": {item.name: item.value for item in modifiers},
        # Only a detected raid is intercepted, so the trials give just the share of those.
        "intercepted": seen * (tally["intercepted"] / max(tally["detected"], 1)),
        "success": mean.get("success", 0.0) if fought else None,
        "ran": mean.get("ran", 0.0) if fought else None,
        "losses": losses if fought else None,
        "defenders": [*defence.units, *defence.pedestrians],
    }


def _how_to_guess(state: State, target: Organization, asset: str) -> list[str]:
    guards = samples.idle(state, target, Plan(), [], []).defend.get(asset) or {"UNIT": ["CREW"]}
    crews = ", ".join(f"{unit}: {crew[0]}" for unit, crew in guards.items())
    return [
        f"  To try a guess, suppose orders for {target.id}, such as:",
        f"    defend: {{{asset}: {{units: {{{crews}}}}}}}",
    ]


def _in_words(result: dict[str, Any], source: str | None) -> list[str]:
    modifiers = ", ".join(f"{name} {value:+}" for name, value in result["modifiers"].items())
    raid = f"Raid on {result['target']}, at {titled(result['asset'])}"
    lines = [
        f"{raid}, against {source}: {', '.join(result['defenders']) or 'no units'}"
        if source
        else f"{raid}. Nothing is known of their defence, so this is the best case: none at all.",
        f"  detected     {result['detected']:4.0%}  ({modifiers or 'no modifiers'})",
        f"  intercepted  {result['intercepted']:4.0%}",
    ]
    if not (losses := result["losses"]):
        return [*lines, "  A design here has no combat figures, so the battle cannot be tried."]
    return [
        *lines,
        f"  succeeds     {result['success']:4.0%}",
        f"  runs         {result['ran']:4.0%}",
        f"  On average you lose {losses['vehicles']:.1f} vehicles, {losses['dead']:.1f} dead and "
        f"{losses['captured']:.1f} captured.",
        f"  With repairs and shots, it costs {dollars(round(losses['cost']))}.",
    ]
