"""Call outs, answers and arenas (RW-38 to RW-40)."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from camp.contract import Dice, Event, Place, quoted, suggest
from camp.games.roadwar import events
from camp.games.roadwar.forms.lookup import hint, own_character, own_unit, qualified
from camp.games.roadwar.forms.orders import Answer, CallOutOrder
from camp.games.roadwar.missions import assignments
from camp.games.roadwar.model.battle import Battle, Force
from camp.games.roadwar.model.plans import CallOut
from camp.games.roadwar.model.state import Duel, Organization, State

TERMS = {
    "out": "belongs to an organization that is out",
    "ally": "belongs to an ally",
    "immune": "belongs to a newcomer, who is immune",
    "absent": "is dead or a prisoner",
    "raids": "has too few successful raids",
    "hurt": "has too few hit points",
    "hospital": "is in hospital",
    "again": "is already in a call out this week",
}


def broken_term(state: State, call: CallOut) -> tuple[str, str] | None:
    """The first term that the call out breaks, and who breaks it."""
    rules, period = state.rules, state.period
    busy = [fighter for duel in period.duels.values() for fighter in duel.call.fighters]
    for fighter, hp in zip(call.fighters, (rules.challenger_hp, rules.challenged_hp), strict=True):
        character, org = state.character(fighter), state.organizations[fighter.partition("/")[0]]
        this_week = character.call_out_weeks.count(period.week)
        broken = {
            "out": org.out,
            "ally": org.id == call.target and state.are_allies(call.player, call.target),
            "immune": org.id == call.target and state.is_immune(org),
            "absent": character.status != "free",
            "raids": character.raids < rules.call_out_raids,
            "hurt": character.hp < hp,
            "hospital": character.hospital_week == period.week,
            "again": this_week >= rules.call_outs_per_week or fighter in busy,
        }
        if term := next((term for term, is_broken in broken.items() if is_broken), None):
            return term, fighter
    return None


def issue(
    state: State, org: Organization, orders: Sequence[CallOutOrder], at: Place
) -> Iterator[Event]:
    targets = {f"{o.id}/{who.id}": who for o in state.rivals(org) for who in o.characters.values()}
    for index, order in enumerate(orders):
        spot, target = at[index], qualified(order.target, targets)
        challenger = own_character(org, order.by, spot["by"])
        if order.vehicle:
            _check_vehicle(org, order.vehicle, spot["vehicle"])
        if target not in targets:
            spot["target"].error(
                f"there is no opponent's character {quoted(target)}{hint(target, targets)}", "RW-38"
            )
        elif state.are_allies(org.id, target.partition("/")[0]):
            spot["target"].error(f"{target} {TERMS['ally']}; call out an enemy", "RW-68")
        elif any((call.player, call.by) == (org.id, order.by) for call in state.call_outs):
            spot["by"].error(f"{order.by} can issue one call out; remove this one", "RW-38")
        elif challenger:
            player, against = target.split("/")
            call = CallOut(
                player=org.id,
                by=order.by,
                target=player,
                against=against,
                vehicle=order.vehicle,
                pledge=order.pledge,
            )
            _warn_if_void(state, call, spot)
            yield events.CallOutIssued(call=call)


def _warn_if_void(state: State, call: CallOut, at: Place) -> None:
    later = state.period.pace == "quick"
    if later and state.is_last_period:
        at.warn("a call out is for the next period, and this is the last", "RW-47")
    elif (broken := broken_term(state, call)) and not _with_stand_in(state, call, broken[0]):
        when = "if that is still so next period, this" if later else "so this"
        at.warn(f"{broken[1]} {TERMS[broken[0]]}; {when} is void", "RW-38")


def judge(state: State, dice: Dice) -> Iterator[Event]:
    """Void or uphold each call out, in an order that dice pick. A character's first stands."""
    stream = dice.stream("call-outs")
    while state.call_outs:
        call = stream.pick(state.call_outs)
        if not (broken := broken_term(state, call)):
            yield events.CallOutStands(call=call)
        elif other := _with_stand_in(state, call, broken[0]):
            yield events.StoodIn(call=call, why=broken[0], stand_in=other.against)
            yield events.CallOutStands(call=other)
        else:
            yield events.CallOutVoid(call=call, why=broken[0], character=broken[1])


def _with_stand_in(state: State, call: CallOut, term: str) -> CallOut | None:
    """The call out against the senior veteran instead, if that makes it stand (RW-67)."""
    if not state.rules.stand_ins or term == "raids":
        return None
    veterans = sorted(state.veterans(state.organizations[call.target]), key=lambda who: -who.raids)
    calls = (replace(call, against=who.id) for who in veterans)
    return next((other for other in calls if not broken_term(state, other)), None)


def unanswered(state: State, player: str) -> dict[str, Duel]:
    """The duels that wait for the player's answer, by the character who is challenged."""
    duels = state.period.duels.values()
    return {d.call.against: d for d in duels if d.call.target == player and d.accepted is None}


def answer(
    state: State, org: Organization, answers: Mapping[str, Answer], at: Place
) -> Iterator[Event]:
    waiting = unanswered(state, org.id)
    for who, reply in answers.items():
        if who not in waiting:
            at[who].error(f"nobody has called out {quoted(who)}{suggest(who, waiting)}", "RW-39")
            continue
        duel = waiting[who].call.id
        if not reply.accept:
            yield events.CallOutAnswered(player=org.id, duel=duel, accepted=False)
            continue
        if org.characters[who].hospital_week == state.period.week:
            at[who].error(f"{who} is in hospital all week, and cannot fight", "RW-45")
        vehicle = reply.vehicle
        if vehicle and not _check_vehicle(org, vehicle, at[who]["vehicle"]):
            vehicle = None
        if vehicle and (reason := assignments.why_unit_cannot_go(state, org, org.units[vehicle])):
            at[who]["vehicle"].error(f"{vehicle} {reason[0]}; choose another", reason[1])
        yield events.CallOutAnswered(
            player=org.id, duel=duel, accepted=True, vehicle=vehicle, pledge=reply.pledge
        )


def warn_of_silence(
    state: State, org: Organization, answered: Mapping[str, Answer], at: Place
) -> None:
    for who in sorted(unanswered(state, org.id).keys() - answered.keys()):
        at.warn(f"{who} is called out, and no answer is a refusal, which costs prestige", "RW-39")


def set_battles(state: State) -> Iterator[Event]:
    for id_, duel in state.period.duels.items():
        call = duel.call
        if duel.accepted is None:
            yield events.CallOutAnswered(player=call.target, duel=id_, accepted=False, silent=True)
        if not duel.accepted:
            continue
        shares = _arena_shares(state, duel)
        for player, share in (shares or {}).items():
            if share:
                yield events.ArenaPaid(player=player, duel=id_, cash=-share)
        org = state.organizations[call.player]
        ride = org.units.get(call.vehicle or "")
        mounted = duel.vehicle and ride and not assignments.why_unit_cannot_go(state, org, ride)
        attacker = _force(call.player, call.by, call.vehicle if mounted else None)
        defender = _force(call.target, call.against, duel.vehicle if mounted else None)
        battle = Battle(
            id=id_, kind="duel", attacker=attacker, defender=defender, public=shares is not None
        )
        yield events.BattleSet(rule="RW-39", battle=battle)
        plan = state.period.plans.get(call.player)
        if plan and (rest := plan.without([call.by], attacker.units)) != plan:
            yield events.DroppedOut(player=call.player, character=call.by, plan=rest)


def _arena_shares(state: State, duel: Duel) -> dict[str, int] | None:
    call, cost = duel.call, state.rules.arena_cost
    first = min(call.pledge, state.organizations[call.player].cash, cost)
    second = min(duel.pledge, state.organizations[call.target].cash, cost - first)
    return {call.player: first, call.target: second} if first + second == cost else None


def _force(player: str, fighter: str, vehicle: str | None) -> Force:
    if vehicle:
        return Force(player=player, units={vehicle: [fighter]})
    return Force(player=player, pedestrians=[fighter])


def _check_vehicle(org: Organization, id_: str, at: Place) -> bool:
    unit = own_unit(org, id_, at)
    if unit and (unit.is_static or unit.kind == "beast"):
        at.error(f"a duel is fought on foot or in vehicles, and {id_} is a {unit.kind}", "RW-39")
        return False
    return unit is not None
