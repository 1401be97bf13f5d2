"""Battles and salvage."""

from camp.contract import Event, Line, counted, listed
from camp.games.roadwar import events as e
from camp.games.roadwar.model.battle import Battle, CharacterOutcome, Outcome, UnitOutcome
from camp.games.roadwar.model.state import State
from camp.games.roadwar.narration import descriptions, rolls, turning_points
from camp.games.roadwar.narration.names import RECKONING, Names

_SHORT_LIST = 3
_ENDINGS = {
    "ok": "",
    "withdrew": "withdrew",
    "abandoned": "was abandoned",
    "immobile": "was stopped",
    "destroyed": "was destroyed",
}


def page_of(state: State, battle: str) -> str:
    return f"battles/{state.period.turn}-{battle}.html"


def describe(names: Names, event: Event) -> Line | None:
    state = names.state
    match event:
        case e.BattleSet(battle=battle):
            forces = [f"{names.org(f.player)}: {names.party(f.player, f)}." for f in battle.forces]
            text, link = _meeting(names, battle), page_of(state, battle.id)
            return Line(names.battle(battle.id), text, forces, link=link)
        case e.BattleCalledOff():
            return Line(
                names.battle(event.battle),
                "The battle was called off: it had no report, and a design lacked combat figures.",
            )
        case e.BattleFought():
            battle = state.period.battles[event.battle]
            text = _result(names, battle, event.outcome)
            turns = event.outcome.moments
            details = (
                turning_points.tell(names, battle, turns) if turns else harm(names, event.outcome)
            )
            return Line(
                names.battle(battle.id),
                text,
                details,
                event.story,
                folded=bool(turns) and len(details) > _SHORT_LIST,
                link=page_of(state, battle.id),
            )
        case e.FireRolled():
            fate = "burned down" if event.destroyed else "survived its fire"
            text = f"Building {event.building} {fate}."
            return Line(names.battle(event.battle), text, throws=[rolls.fire(names, event)])
        case e.UnitLost():
            how = (
                "fell with its building"
                if event.status == "destroyed"
                else "had nobody left to crew it"
            )
            return Line(
                names.battle(event.battle),
                f"{names.unit_of(f'{event.player}/{event.unit}')} {how}.",
            )
        case e.SalvageClaimed() if event.units:
            return Line(names.battle(event.battle), _salvage(names, event))
        case e.UnitSalvaged():
            unit = names.unit(event.owner, event.unit)
            unit = f"the wreck of {unit}" if event.status == "destroyed" else unit
            took = (
                f"recovered {unit}"
                if event.owner == event.player
                else f"took {unit} from {names.org(event.owner)}"
            )
            return Line(RECKONING, f"{names.org(event.player)} {took}.", minor=True)
        case e.SalvageLost():
            unit = names.unit_of(f"{event.owner}/{event.unit}")
            return Line(
                RECKONING,
                f"{unit} was left to rust: {names.org(event.player)} had no shop to take it to.",
            )
        case e.GearSalvaged():
            gear = listed(descriptions.item(state, item) for item in event.stored)
            dead = names.person_of(event.owner, event.character)
            return Line(
                RECKONING,
                f"{names.org(event.player)} took from the body of {dead}: {gear}.",
                minor=True,
            )
    return None


def _meeting(names: Names, battle: Battle) -> str:
    if battle.kind == "duel":
        return f"They met {'in a public arena' if battle.public else 'in private'}."
    where = "convoy" if battle.is_convoy else battle.kind
    if where == "raid" and not (battle.defender.people or battle.dropped):
        where = "nobody"
    site = names.site(battle.defender.player, battle.asset or "")
    return names.say(f"met-{where}", site=site, raider=battle.attacker.player)


def _duel(names: Names, battle: Battle, winner: str | None) -> str:
    forces = sorted(battle.forces, key=lambda force: force.player != winner)
    first, second = (names.person_of(force.player, force.people[0]) for force in forces)
    if winner:
        return names.say("duel", winner=first, loser=second)
    return f"Neither {first} nor {second} survived their duel."


def _salvage(names: Names, event: e.SalvageClaimed) -> str:
    taker, unit = names.org(event.taker), names.state.unit
    own = [ref for ref in event.units if ref.startswith(f"{event.taker}/")]
    won = [unit(ref).label for ref in event.units if ref not in own]
    sentences = [
        f"{taker} held on to {listed(unit(ref).label for ref in own)}." * bool(own),
        f"The salvage fell to {taker}: {listed(won)}." * bool(won),
    ]
    return " ".join(filter(None, sentences))


def _result(names: Names, battle: Battle, outcome: Outcome) -> str:
    if battle.kind == "duel":
        return _duel(names, battle, outcome.winner)
    if battle.kind == "patrol":
        lasted = f"lasted {counted(outcome.seconds, 'second')}" if outcome.seconds else "was fought"
        return f"The patrol battle {lasted}."
    fired, target = outcome.shots_at_objective, "them" if len(outcome.buildings) > 1 else "it"
    shots = f", after {counted(fired, 'shot')} at {target}" * bool(fired)
    if battle.is_convoy:
        truck = "was halted" if outcome.halted else "got through"
        trailer = "breached" if outcome.breached else "whole"
        return f"The truck {truck} with its trailer {trailer}{shots}."
    fates = {"destroyed": "fell", "burning": "burned", "standing": "stood"}
    if len(set(outcome.buildings)) == 1:
        which = "The building" if len(outcome.buildings) == 1 else "All the buildings"
        return f"{which} {fates[outcome.buildings[0]]}{shots}."
    each = listed(f"building {n} {fates[fate]}" for n, fate in enumerate(outcome.buildings, 1))
    return f"{each.capitalize()}{shots}."


def harm(names: Names, outcome: Outcome) -> list[str]:
    lines = [(names.unit_of(unit), unit_harm(told)) for unit, told in outcome.units.items()]
    lines += [
        (names.person_of(*who.split("/")), person_harm(told))
        for who, told in outcome.characters.items()
    ]
    return [f"{name} {harm}." for name, harm in lines if harm]


def unit_harm(told: UnitOutcome) -> str:
    shots = sum(told.fired.values())
    armor = sum(lost for part, lost in told.damage.items() if part.startswith("armor"))
    weapons = [
        part
        for part in told.damage
        if part not in ("tires", "drivetrain") and not part.startswith("armor")
    ]
    harm = [
        f"lost {armor} armor" * bool(armor),
        f"lost {counted(told.damage.get('tires', 0), 'tire')}" * ("tires" in told.damage),
        f"was hit in the {listed(weapons)}" * bool(weapons),
    ]
    wrecked = told.status == "destroyed"
    deeds = [
        f"fired {counted(shots, 'shot')}" * bool(shots),
        *([] if wrecked else harm),
        _ENDINGS[told.status],
    ]
    return listed(filter(None, deeds))


def person_harm(told: CharacterOutcome) -> str:
    deeds = [
        f"scored {counted(told.kills, 'kill')}" * bool(told.kills),
        f"lost {counted(told.wounds, 'hit point')}" * bool(told.wounds),
        "escaped" * (told.fate == "escaped"),
    ]
    return listed(filter(None, deeds))
