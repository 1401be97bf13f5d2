"""Call outs, deaths, prisoners, skills and wounds."""

from camp.contract import Event, Line, counted, dollars, listed
from camp.games.roadwar import events as e
from camp.games.roadwar.events.people import Personal
from camp.games.roadwar.missions.call_outs import TERMS
from camp.games.roadwar.narration.names import CALL_OUTS, PRISONERS, RECKONING, Names

_DEATHS = {
    "building": "died when the building fell",
    "duel": "died in the duel",
    "executed": "was put to death",
}


def describe(names: Names, event: Event) -> Line | None:
    if isinstance(event, Personal):
        return _life(names, event, names.person_of(event.player, event.character))
    if isinstance(event, e.RansomReceived):
        prisoner = names.state.character(event.prisoner).label
        return Line(
            PRISONERS,
            f"{names.org(event.player)} received {dollars(event.cash)} for {prisoner}.",
            minor=True,
        )
    return _call_out(names, event)


def _call_out(names: Names, event: Event) -> Line | None:
    match event:
        case e.CallOutIssued(call=call):
            pledge = f", pledging {dollars(call.pledge)} for an arena" * bool(call.pledge)
            by, against = (
                names.person_of(call.player, call.by),
                names.person_of(call.target, call.against),
            )
            return Line(CALL_OUTS, f"{by} called out {against}{pledge}.")
        case e.CallOutVoid(call=call):
            at_fault = names.state.character(event.character).label
            return Line(names.duel(call), f"The call out was void: {at_fault} {TERMS[event.why]}.")
        case e.CallOutStands(call=call):
            return Line(
                names.duel(call), f"The call out stood, for {names.org(call.target)} to answer."
            )
        case e.CallOutAnswered():
            if event.accepted:
                ride = (
                    f"in {names.unit(event.player, event.vehicle)}" if event.vehicle else "on foot"
                )
                text = f"The call out was accepted, {ride}."
            else:
                text = _refusal(names, event)
            return Line(names.battle(event.duel), text)
        case e.ArenaPaid():
            verb = "paid" if event.cash < 0 else "got back"
            return Line(
                names.battle(event.duel),
                f"{names.org(event.player)} {verb} {dollars(abs(event.cash))} for the arena.",
            )
    return None


def _refusal(names: Names, event: e.CallOutAnswered) -> str:
    call = names.state.period.duels[event.duel].call
    by, against = names.person_of(call.player, call.by), names.person_of(call.target, call.against)
    if event.silent:
        return f"{against} gave no answer to {by}, which is a refusal to duel."
    return names.say("refused", by=by, against=against)


def _life(names: Names, event: Personal, who: str) -> Line | None:
    match event:
        case e.Died():
            return Line(
                names.battle(event.battle) if event.battle else PRISONERS,
                names.say("killed", who=who)
                if event.why == "battle"
                else f"{who} {_DEATHS[event.why]}.",
            )
        case e.Captured():
            return Line(names.battle(event.battle), names.say("captured", who=who))
        case e.RansomSet(price=None):
            return Line(PRISONERS, f"{names.org(event.captor)} withdrew the price on {who}.")
        case e.RansomSet(price=int(price)):
            return Line(PRISONERS, f"{names.org(event.captor)} asked {dollars(price)} for {who}.")
        case e.Freed():
            how = (
                f"was ransomed for {dollars(-event.cash)}"
                if event.why == "ransomed"
                else "went free"
            )
            return Line(PRISONERS, f"{who} {how}.")
        case e.SkillPoints():
            points = listed(f"{points} in {skill}" for skill, points in event.points.items())
            return Line(RECKONING, f"{who} gained skill points: {points}.", minor=True)
        case e.SkillRaised():
            return Line(RECKONING, f"{who} rose to {event.skill.capitalize()} {event.level}.")
        case e.Hospitalized():
            name = names.person(event.player, event.character)
            return Line(
                names.org(event.player),
                f"Sent {name} to hospital for the week, for {dollars(-event.cash)}.",
            )
        case e.Rested():
            healed = f", and regained {counted(event.healed, 'hit point')}" * bool(event.healed)
            where = "in hospital" if event.in_hospital else "at home"
            return Line(RECKONING, f"{who} rested {where}{healed}.", minor=not event.healed)
    return None
