"""Missions, detection, and how each raid went."""

from functools import partial

from camp.contract import Event, Line, counted, dollars, listed, titled
from camp.games.roadwar import events as e
from camp.games.roadwar.events.missions import RaidEvent
from camp.games.roadwar.missions.assignments import undefended
from camp.games.roadwar.missions.raids import was_met
from camp.games.roadwar.model.plans import Plan
from camp.games.roadwar.narration import endings, rolls
from camp.games.roadwar.narration.names import Names

_RESULTS = {
    "success": "The raid succeeded.",
    "failed": "The raid failed.",
    "ran": "The raiders ran.",
    "void": "Earlier attacks had left nothing to raid.",
    "called-off": "The raiders went home, at no cost.",
}
_PLACES = {1: "first", 2: "second", 3: "third", 4: "fourth", 5: "fifth"}


def describe(names: Names, event: Event) -> Line | None:
    if isinstance(event, e.MissionsOrdered):
        missions = _missions(names, event.player, event.plan)
        text = "Stood by the last defence" if event.repeated else "Gave out missions"
        text += f", with {dollars(-event.cash)} of dropped weapons" if event.cash else ""
        if not missions:
            return Line(names.org(event.player), "Gave out no missions.")
        if unguarded := undefended(names.state.organizations[event.player], event.plan):
            missions.append(f"Undefended: {listed(map(titled, unguarded))}.")
        line = Line(names.org(event.player), f"{text}:", missions, folded=len(missions) > 2)
        return line._replace(details_text="Show the missions")
    if isinstance(event, e.DroppedOut):
        who = names.person(event.player, event.character)
        text = f"{who} left for the duel, and these missions stood:"
        missions = _missions(names, event.player, event.plan) or ["None."]
        return Line(names.org(event.player), text, missions)
    if isinstance(event, RaidEvent):
        return _raid_event(names, event)
    return None


def _missions(names: Names, player: str, plan: Plan) -> list[str]:
    lines = []
    for raid in plan.raids:
        screen = f"; screened by {names.party(player, raid.screen)}" if raid.screen.people else ""
        objective = f"{names.org(raid.target)}, at {titled(raid.asset)}"
        lines.append(f"Raid on {objective}: {names.party(player, raid)}{screen}.")
    for number, patrol in enumerate(plan.patrols, 1):
        lines.append(f"Patrol {number}: {names.party(player, patrol)}.")
    for asset, defence in plan.defend.items():
        dropped = f"; {dollars(defence.dropped)} of dropped weapons" if defence.dropped else ""
        lines.append(f"Defence of {titled(asset)}: {names.party(player, defence)}{dropped}.")
    if plan.scouts.people:
        lines.append(f"Scouts: {names.party(player, plan.scouts)}.")
    return lines


def _raid_event(names: Names, event: RaidEvent) -> Line:
    heading = names.raid(event.raider, event.defender, event.asset)
    say = partial(
        names.say,
        raider=names.org(event.raider),
        defender=names.org(event.defender),
        site=names.site(event.defender, event.asset),
    )
    match event:
        case e.Detection():
            text = say("detected" if event.detected else "unseen")
            return Line(heading, text, throws=[rolls.detection(names, event)])
        case e.Intercepted():
            return Line(heading, say("intercepted", patrol=event.patrol))
        case e.RaidWentOn():
            going = listed(names.unit(event.raider, unit) for unit in event.going)
            return Line(heading, say("went-on", going=going))
        case e.AttackPlaced():
            place = _PLACES.get(event.place, f"number {event.place}")
            text = (
                f"With Command {event.command}, {names.org(event.raider)} went in {place} "
                f"of {event.attackers} attackers."
            )
            return Line(heading, text, throws=rolls.ties(names, event))
    assert isinstance(event, e.RaidEnded)
    result = _RESULTS.get(event.result, "") + (
        " The trailer was taken whole." if event.loot else ""
    )
    result += " The trailer got away, breached." if event.breached else ""
    rules = names.state.rules
    if event.result == "ran" and rules.running_prestige:
        result += (
            f" It costs {rules.running_prestige} prestige to turn back from a patrol, or to leave "
            f"with fewer than {counted(rules.shots_before_leaving, 'shot')} at the objective."
        )
    is_spent = event.result == "failed" and not event.breached and _is_spent(names, event)
    details = [each for each in (result.strip(), _why_no_reward(names, event)) if each]
    return Line(heading, say("spent" if is_spent else _ending(event)), details)


def _why_no_reward(names: Names, event: e.RaidEnded) -> str:
    """Why a defender who beat off a raid gains nothing by it (RW-65)."""
    state = names.state
    if not state.rules.defence_prestige or event.result not in ("failed", "ran", "wiped-out"):
        return ""
    sortie = event.sortie(state)
    if not sortie.detected:
        why = "not having seen the raid coming"
    elif not was_met(state, sortie):
        why = "having sent nobody to meet the raid"
    else:
        return ""
    return f"{names.org(event.defender)} earned no prestige, {why}."


def _is_spent(names: Names, event: e.RaidEnded) -> bool:
    """Whether every raider that can still drive has fired its last shot."""
    state = names.state
    units = [state.unit(f"{event.raider}/{id_}") for id_ in event.sortie(state).going]
    left = [unit for unit in units if unit.status == "ok"]
    return bool(left) and all(endings.is_out_of_ammunition(state, unit) for unit in left)


def _ending(event: e.RaidEnded) -> str:
    if event.asset == "supply" and event.result == "success":
        return "looted" if event.loot else "halted"
    if event.asset == "supply" and event.result == "failed":
        return "holed" if event.breached else "escaped"
    return event.result
