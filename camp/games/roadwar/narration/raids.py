"""Missions, detection, and how each raid went."""

from camp.contract import Event, Line, dollars, listed
from camp.games.roadwar import events as e
from camp.games.roadwar.events.missions import RaidEvent
from camp.games.roadwar.missions import undefended
from camp.games.roadwar.narration.names import Names
from camp.games.roadwar.plans import Plan
from camp.games.roadwar.words import titled

_RESULTS = {
    "success": "The raid succeeded.",
    "failed": "The raid failed.",
    "ran": "The raiders ran.",
    "wiped-out": "The raid was wiped out.",
    "void": "Earlier attacks had left nothing to raid.",
    "called-off": "The raiders went home, at no cost.",
}


def describe(names: Names, event: Event) -> Line | None:
    if isinstance(event, e.MissionsOrdered):
        missions = _missions(names, event.player, event.plan)
        text = "Stood by the last defence" if event.repeated else "Gave out missions"
        text += f", with {dollars(-event.cash)} of dropped weapons" * bool(event.cash)
        if not missions:
            return Line(names.org(event.player), "Gave out no missions.")
        if bare := undefended(names.state.organizations[event.player], event.plan):
            missions.append(f"Undefended: {listed(map(titled, bare))}.")
        return Line(names.org(event.player), f"{text}:", missions, folded=len(missions) > 2)
    if isinstance(event, e.DroppedOut):
        who = names.person(event.player, event.character)
        return Line(
            names.org(event.player),
            f"{who} left for the duel, and these missions stood:",
            _missions(names, event.player, event.plan) or ["None."],
        )
    if isinstance(event, RaidEvent):
        text, *details = _course(names, event)
        return Line(names.raid(event.raider, event.defender, event.asset), text, details)
    return None


def dice(faces: list[int], total: int) -> str:
    if not faces:
        return f"{total} at the table"
    return f"{total} ({' + '.join(map(str, faces))})" if len(faces) > 1 else str(total)


def _missions(names: Names, player: str, plan: Plan) -> list[str]:
    lines = []
    for raid in plan.raids:
        screen = f"; screened by {names.party(player, raid.screen)}" * bool(raid.screen.people)
        objective = f"{names.org(raid.target)}, at {titled(raid.asset)}"
        lines.append(f"Raid on {objective}: {names.party(player, raid)}{screen}.")
    lines += [
        f"Patrol {n}: {names.party(player, patrol)}." for n, patrol in enumerate(plan.patrols, 1)
    ]
    for asset, defence in plan.defend.items():
        dropped = f"; {dollars(defence.dropped)} of dropped weapons" * bool(defence.dropped)
        lines.append(f"Defence of {titled(asset)}: {names.party(player, defence)}{dropped}.")
    if plan.scouts.people:
        lines.append(f"Scouts: {names.party(player, plan.scouts)}.")
    return lines


def _course(names: Names, event: RaidEvent) -> list[str]:
    match event:
        case e.Detection():
            modifiers = ", ".join(f"{item.name} {item.value:+}" for item in event.modifiers)
            total = event.roll + event.modifier
            natural = f" A natural {event.roll} decides by itself." * (
                event.detected != (total >= event.needed)
            )
            return [
                "The raid was detected." if event.detected else "The raid came unseen.",
                f"Rolled {dice(event.dice, event.roll)}; {modifiers or 'no modifiers'}: {total}, "
                f"against {event.needed} needed.{natural}",
            ]
        case e.Intercepted():
            return [f"Patrol {event.patrol} of {names.org(event.defender)} intercepted it."]
        case e.RaidWentOn():
            going = listed(names.unit(event.raider, unit) for unit in event.going)
            return [f"{going} went on."]
        case e.AttackPlaced():
            rolled = f", and rolled {listed(event.dice, 'then')} for the choice" * bool(event.dice)
            return [
                f"Of {event.attackers} attacks on this asset, this was number {event.place}.",
                f"The raiders had Command {event.command}{rolled}.",
            ]
    assert isinstance(event, e.RaidEnded)
    loot = " The trailer was taken whole." * event.loot
    return [_RESULTS[event.result] + loot + " The trailer got away, breached." * event.breached]
