"""A bot's call outs, and its answers to those of others."""

from typing import Any

from camp.contract import Stream
from camp.games.roadwar.bots.styles import Style
from camp.games.roadwar.missions import assignments
from camp.games.roadwar.missions.call_outs import broken_term, unanswered
from camp.games.roadwar.model.plans import CallOut
from camp.games.roadwar.model.state import Character, Organization, State, Unit


def call_outs(
    state: State, org: Organization, planned: dict[str, Any], dice: Stream
) -> list[dict[str, Any]]:
    """Now and then, send the best veteran against a weaker one, of a rival who is not behind."""
    vehicle = _best_vehicle(state, org, planned, [])
    fit = [who for who in state.veterans(org) if who.hp == who.full_hp]
    if not vehicle or not fit or state.is_last_period or dice.below(2):
        return []
    by = max(fit, key=lambda who: _strength(who, vehicle))
    calls = [
        CallOut(player=org.id, by=by.id, target=rival.id, against=who.id)
        for rival in state.targets(org)
        if state.score(rival) >= state.score(org)
        for who in state.veterans(rival)
        if _strength(who, _best_vehicle(state, rival, {}, [])) <= _strength(by, vehicle)
    ]
    valid = [call for call in calls if not broken_term(state, call)]
    # One who stayed at home last period is the likelier to be fit when the duel comes.
    at_home = [call for call in valid if not _raided_last(state, call)]
    if not valid:
        return []
    _, target = dice.pick(at_home or valid).fighters
    return [
        {"by": by.id, "target": target, "vehicle": vehicle.id, "pledge": state.rules.arena_cost}
    ]


def _raided_last(state: State, call: CallOut) -> bool:
    raids = state.organizations[call.target].last_plan.raids
    return any(call.against in raid.people for raid in raids)


def answers(
    state: State, org: Organization, style: Style, planned: dict[str, Any]
) -> dict[str, Any]:
    replies: dict[str, Any] = {}
    for who, duel in unanswered(state, org.id).items():
        call, rival = duel.call, state.organizations[duel.call.player]
        theirs = _strength(rival.characters[call.by], rival.units.get(call.vehicle or ""))
        taken = [reply["vehicle"] for reply in replies.values() if reply["accept"]]
        vehicle = _best_vehicle(state, org, planned, taken)
        # Refusing costs prestige for certain, so even poor odds are worth taking.
        if vehicle and _strength(org.characters[who], vehicle) * 160 >= theirs * style.caution:
            replies[who] = {"accept": True, "vehicle": vehicle.id}
        else:
            replies[who] = {"accept": False}
    return replies


def _strength(who: Character, vehicle: Unit | None) -> int:
    return (who.skills.get("gunner", -3) + 4) * (vehicle.cost if vehicle else 0)


def _best_vehicle(
    state: State, org: Organization, planned: dict[str, Any], taken: list[str]
) -> Unit | None:
    in_the_shop = [*(work["unit"] for work in planned.get("repair", [])), *planned.get("refit", {})]
    busy = [*taken, *planned.get("sell", []), *in_the_shop]
    free = [unit for unit in assignments.available_units(state, org) if unit.id not in busy]
    ready = [unit for unit in free if not unit.is_static and assignments.is_armed(state, unit)]
    return max(ready, key=lambda unit: unit.cost, default=None)
