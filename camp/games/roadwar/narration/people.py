"""Call outs, deaths, prisoners, skills and wounds."""

from msgspec.structs import replace

from camp.contract import Event, Line, counted, dollars, listed
from camp.games.roadwar import events as e
from camp.games.roadwar.events.people import CharacterEvent
from camp.games.roadwar.missions.call_outs import TERMS
from camp.games.roadwar.narration.names import CALL_OUTS, PRISONERS, RECKONING, Names

_DEATHS = {
    "building": "died when the building fell",
    "duel": "died in the duel",
    "executed": "was put to death",
}


def describe(names: Names, event: Event) -> Line | None:
    if isinstance(event, CharacterEvent):
        return _character_event(names, event, names.person_of(f"{event.player}/{event.character}"))
    if isinstance(event, e.RansomReceived):
        captor, prisoner = names.org(event.player), names.state.character(event.prisoner).label
        return Line(
            PRISONERS, f"{captor} received {dollars(event.cash)} for {prisoner}.", minor=True
        )
    return _call_out(names, event)


def _call_out(names: Names, event: Event) -> Line | None:
    match event:
        case e.CallOutIssued(call=call):
            pledge = f", pledging {dollars(call.pledge)} for an arena" if call.pledge else ""
            by, against = map(names.person_of, call.fighters)
            return Line(CALL_OUTS, f"{by} called out {against}{pledge}.")
        case e.CallOutVoid(call=call):
            at_fault = names.state.character(event.character).label
            return Line(names.duel(call), f"The call out was void: {at_fault} {TERMS[event.why]}.")
        case e.StoodIn(call=call):
            first, second = (
                names.person(call.target, who) for who in (call.against, event.stand_in)
            )
            text = f"{second} stood in for {first}, who {TERMS[event.why]}."
            return Line(names.duel(replace(call, against=event.stand_in)), text)
        case e.CallOutStands(call=call):
            text = f"The call out stood, for {names.org(call.target)} to answer."
            return Line(names.duel(call), text)
        case e.CallOutAnswered(accepted=True):
            ride = f"in {names.unit(event.player, event.vehicle)}" if event.vehicle else "on foot"
            text = f"The call out was accepted, {ride}."
        case e.CallOutAnswered():
            by, against = map(names.person_of, names.state.period.duels[event.duel].call.fighters)
            silence = f"{against} gave no answer to {by}, which is a refusal to duel."
            text = silence if event.silent else names.say("refused", by=by, against=against)
        case e.ArenaPaid():
            verb = "paid" if event.cash < 0 else "got back"
            text = f"{names.org(event.player)} {verb} {dollars(abs(event.cash))} for the arena."
        case e.DuelDropped():
            text = f"The call out was void, since {names.org(event.retired)} had retired."
        case _:
            return None
    return Line(names.heading(event.duel), text)


def _character_event(names: Names, event: CharacterEvent, who: str) -> Line | None:
    match event:
        case e.Died():
            how = _DEATHS.get(event.why)
            text = f"{who} {how}." if how else names.say("killed", who=who)
            return Line(names.heading(event.battle) if event.battle else PRISONERS, text)
        case e.Captured():
            return Line(names.heading(event.battle), names.say("captured", who=who))
        case e.RansomSet(price=None):
            return Line(PRISONERS, f"{names.org(event.captor)} withdrew the price on {who}.")
        case e.RansomSet(price=int(price)):
            return Line(PRISONERS, f"{names.org(event.captor)} asked {dollars(price)} for {who}.")
        case e.Freed(why="ransomed"):
            return Line(PRISONERS, f"{who} was ransomed for {dollars(-event.cash)}.")
        case e.Freed():
            return Line(PRISONERS, f"{who} went free.")
        case e.SkillPoints():
            points = listed(f"{points} in {skill}" for skill, points in event.points.items())
            return Line(RECKONING, f"{who} gained skill points: {points}.", minor=True)
        case e.SkillRaised():
            return Line(RECKONING, f"{who} rose to {event.skill.capitalize()} {event.level}.")
        case e.Hospitalized():
            name = names.person(event.player, event.character)
            text = f"Sent {name} to hospital for the week, for {dollars(-event.cash)}."
            return Line(names.org(event.player), text)
        case e.Rested():
            healed = f", and regained {counted(event.healed, 'hit point')}" if event.healed else ""
            where = "in hospital" if event.in_hospital else "at home"
            return Line(RECKONING, f"{who} rested {where}{healed}.", minor=not event.healed)
    return None
