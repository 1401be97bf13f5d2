"""Bookings, battles and salvage."""

from camp.contract import Event, Line, capital, counted, listed
from camp.games.roadwar import events as e
from camp.games.roadwar.model.battle import Battle, CharacterOutcome, Outcome, UnitOutcome
from camp.games.roadwar.model.state import State, Unit
from camp.games.roadwar.narration import descriptions, endings, rolls, turning_points
from camp.games.roadwar.narration.names import RECKONING, Names

_BOOKINGS = "Bookings"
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
    return _booking(names, event) or _battle(names, event) or _salvage_taken(names, event)


def _booking(names: Names, event: Event) -> Line | None:
    match event:
        case e.TableAsked():
            wanted = listed(map(names.battle_title, event.battles))
            did = f"asked for the table: {wanted}" if wanted else "left every battle to the program"
            return Line(_BOOKINGS, f"{names.org(event.player)} {did}.", minor=True)
        case e.BattleBooked():
            return Line(_BOOKINGS, f"{names.battle_title(event.battle)} was booked for the table.")
    return None


def _battle(names: Names, event: Event) -> Line | None:
    match event:
        case e.BattleSet(battle=battle):
            forces = [f"{names.org(f.player)}: {names.party(f.player, f)}." for f in battle.forces]
            text, link = _meeting(names, battle), page_of(names.state, battle.id)
            see = "See the forces and the map"
            return Line(names.heading(battle.id), text, forces, link=link, link_text=see)
        case e.BattleHandedOver():
            begun = event.so_far != Outcome()
            text = "The program took over from the table." if begun else "Nobody met at the table."
            return Line(names.heading(event.battle), text, _harm(names, event.so_far))
        case e.BattleFought(outcome=outcome):
            battle = names.state.period.battles[event.battle]
            told = turning_points.tell(names, battle, outcome)
            cause = endings.why(names.state, battle, outcome)
            return Line(
                names.heading(battle.id),
                _result(names, battle, outcome)
                + (f" {capital(cause)}." if cause and not _fell(outcome) else ""),
                told or _harm(names, outcome),
                event.story,
                folded=len(told) > _SHORT_LIST,
                link=page_of(names.state, battle.id),
                link_text="Watch the replay" if event.by == "program" else "See the battle",
                details_text="Read the replay’s turning points",
            )
        case e.FireRolled():
            fate = "burned down" if event.destroyed else "survived its fire"
            text = f"Building {event.building} {fate}."
            return Line(names.heading(event.battle), text, throws=[rolls.fire(names, event)])
        case e.BattleCalledOff():
            text = (
                "The battle was called off: it had no report, and a design lacked combat figures."
            )
        case e.UnitLost():
            fell = event.status == "destroyed"
            how = "fell with its building" if fell else "had nobody left to crew it"
            text = f"{names.unit_of(f'{event.player}/{event.unit}')} {how}."
        case e.SalvageClaimed() if event.units:
            text = _salvage(names, event)
        case _:
            return None
    return Line(names.heading(event.battle), text)


def _salvage_taken(names: Names, event: Event) -> Line | None:
    match event:
        case e.UnitSalvaged():
            unit = names.unit(event.owner, event.unit)
            unit = f"the wreck of {unit}" if event.status == "destroyed" else unit
            is_own = event.owner == event.player
            did = f"recovered {unit}" if is_own else f"took {unit} from {names.org(event.owner)}"
        case e.GearSalvaged():
            gear = listed(descriptions.item(names.state, item) for item in event.stored)
            dead = names.person_of(f"{event.owner}/{event.character}")
            did = f"took from the body of {dead}: {gear}"
        case e.SalvageLost():
            unit, taker = names.unit_of(f"{event.owner}/{event.unit}"), names.org(event.player)
            return Line(RECKONING, f"{unit} was left to rust: {taker} had no shop to take it to.")
        case _:
            return None
    return Line(RECKONING, f"{names.org(event.player)} {did}.", minor=True)


def _meeting(names: Names, battle: Battle) -> str:
    if battle.kind == "duel":
        text = f"They met {'in a public arena' if battle.public else 'in private'}"
        if names.state.period.duels[battle.id].vehicle and not battle.attacker.units:
            text += ", on foot, since the challenger had no vehicle to bring"
        return f"{text}."
    where = "convoy" if battle.is_convoy else battle.kind
    if where == "raid" and not (battle.defender.people or battle.dropped):
        where = "nobody"
    site = names.site(battle.defender.player, battle.asset or "")
    return names.say(f"met-{where}", site=site, raider=battle.attacker.player)


def _duel(names: Names, battle: Battle, winner: str | None) -> str:
    forces = sorted(battle.forces, key=lambda force: force.player != winner)
    first, second = (names.person_of(force.people_refs[0]) for force in forces)
    if winner:
        return names.say("duel", winner=first, loser=second)
    return f"Neither {first} nor {second} survived their duel."


def _salvage(names: Names, event: e.SalvageClaimed) -> str:
    taker, unit = names.org(event.taker), names.state.unit
    own = [ref for ref in event.units if ref.startswith(f"{event.taker}/")]
    # What an earlier attack left on the field belongs to neither of these two.
    _, _, sortie = event.battle.partition("-")
    raid = names.state.period.sorties.get(sortie)
    won = [
        names.unit_of(ref)
        if raid and ref.partition("/")[0] not in (raid.raider, raid.raid.target)
        else unit(ref).label
        for ref in event.units
        if ref not in own
    ]
    sentences = [
        f"{taker} held on to {listed(unit(ref).label for ref in own)}." if own else "",
        f"The salvage fell to {taker}: {listed(won)}." if won else "",
    ]
    return " ".join(filter(None, sentences))


def _result(names: Names, battle: Battle, outcome: Outcome) -> str:
    if battle.kind == "duel":
        return _duel(names, battle, outcome.winner)
    if battle.kind == "patrol":
        lasted = f"lasted {counted(outcome.seconds, 'second')}" if outcome.seconds else "was fought"
        return f"The patrol battle {lasted}."
    fired, target = outcome.shots_at_objective, "them" if len(outcome.buildings) > 1 else "it"
    shots = f", after {counted(fired, 'shot')} at {target}" if fired else ""
    if battle.is_convoy:
        truck = "was halted" if outcome.halted else "got through"
        trailer = "breached" if outcome.breached else "whole"
        return f"The truck {truck} with its trailer {trailer}{shots}."
    fates = {"destroyed": "fell", "burning": "burned", "standing": "stood"}
    if len(set(outcome.buildings)) == 1:
        which = "The building" if len(outcome.buildings) == 1 else "All the buildings"
        return f"{which} {fates[outcome.buildings[0]]}{shots}."
    numbers: dict[str, list[int]] = {}
    for number, fate in enumerate(outcome.buildings, 1):
        numbers.setdefault(fate, []).append(number)
    each = ", and ".join(
        f"building{'s' if numbers[fate][1:] else ''} {listed(numbers[fate])} {did}"
        for fate, did in fates.items()
        if fate in numbers
    )
    return f"{capital(each)}{shots}."


def _fell(outcome: Outcome) -> bool:
    return outcome.halted or set(outcome.buildings) == {"destroyed"}


def _harm(names: Names, outcome: Outcome) -> list[str]:
    lines = [
        (names.unit_of(unit), unit_harm(names.state, names.state.unit(unit), told))
        for unit, told in outcome.units.items()
    ]
    lines += [(names.person_of(who), person_harm(told)) for who, told in outcome.characters.items()]
    return [f"{name} {harm}." for name, harm in lines if harm]


def unit_harm(state: State, unit: Unit, told: UnitOutcome) -> str:
    shots, tires = sum(told.fired.values()), told.damage.get("tires")
    armor = sum(lost for part, lost in told.damage.items() if part.startswith("armor"))
    parts = [part for part in told.damage if not part.startswith("armor")]
    hit = [
        descriptions.part_of(state, unit, part)
        for part in parts
        if part not in ("tires", "drivetrain")
    ]
    weapons = list(dict.fromkeys(hit))
    deeds = [f"fired {counted(shots, 'shot')}" if shots else ""]
    if told.status != "destroyed":
        deeds.append(f"lost {armor} armor" if armor else "")
        deeds.append(f"lost {counted(tires, 'tire')}" if tires else "")
        deeds.append(f"was hit in the {listed(weapons)}" if weapons else "")
    return listed(filter(None, [*deeds, _ENDINGS[told.status]]))


def person_harm(told: CharacterOutcome) -> str:
    deeds = [
        f"scored {counted(told.kills, 'kill')}" if told.kills else "",
        f"lost {counted(told.wounds, 'hit point')}" if told.wounds else "",
        "escaped" if told.fate == "escaped" else "",
    ]
    return listed(filter(None, deeds))
