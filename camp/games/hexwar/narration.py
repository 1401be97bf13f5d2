"""Events in words. A unit's name may be singular or plural, so these avoid "was" and "its"."""

from collections.abc import Iterator, Sequence

from camp.contract import Event, Line, counted, listed, titled
from camp.games.hexwar import events as e
from camp.games.hexwar.scenario import Ability, Scenario
from camp.games.hexwar.state import State

FIELD = "On the field"
HELP = "Reinforcements"
REST = "As the hour ended"
END = "The end"


def describe(state: State, event: Event) -> Line | None:
    return _on_the_field(state, event) or _help(state, event) or _hour_end(state, event)


def _on_the_field(state: State, event: Event) -> Line | None:
    scenario = state.scenario
    name, place = scenario.unit_name, scenario.place_name
    match event:
        case e.Moved(unit=unit, path=path):
            route = f"from {path[0].upper()} to {place(path[-1])}"
            return Line(FIELD, f"{name(unit)} moved {route}{_ordered_by(event.by)}.")
        case e.Attacked():
            return _fight(scenario, event)
        case e.Retreated(unit=unit, to=to):
            is_home = to == scenario.units[unit].home
            where = f"home to {place(to)}" if is_home else f"to {place(to)}, near home"
            return Line(FIELD, f"{name(unit)} fell back {where}.")
        case e.Halted(unit=unit, to=to):
            return Line(
                FIELD, f"The loser never retreats, so {_inside(name(unit))} halted on {place(to)}."
            )
        case e.Placed(unit=unit, to=to):
            return Line(FIELD, f"A director put {name(unit)} on {place(to)}.", story=event.why)
        case e.TakenBack(deed=deed, of=of):
            whose = _inside(scenario.faction_name(of) if deed == "alliance" else name(of))
            text = f"A director took back the last {deed} of {whose}, with all that came of it."
            return Line(FIELD, text, story=event.why, headline=True)
        case e.Destroyed(unit=unit, at_risk=names):
            people = listed(person(state, one) for one in names)
            risk = [f"Volunteers who now face the consequences: {people}."] if names else []
            side = _inside(scenario.side_name(state.units[unit].side))
            text = f"{name(unit)}, of {side}, perished at {place(state.units[unit].at)}."
            return Line(FIELD, text, risk, headline=True, weight=55)
        case e.Returned(unit=unit, to=to):
            text = f"{name(unit)} rose again at {place(to)}, with power {event.power}."
            return Line(FIELD, text, ["That can happen only once."], headline=True, weight=45)
        case e.KeyTaken(hex=hex_, side=side):
            loser = state.holders.get(hex_)
            from_whom = f" from {_inside(scenario.side_name(loser))}" if loser else ""
            took = "took back" if scenario.first_holders.get(hex_) == side else "took"
            text = f"{scenario.side_name(side)} {took} {place(hex_)}{from_whom}."
            return Line(FIELD, text, headline=True, weight=65 if loser else 50, subject=hex_)
    return None


def _fight(scenario: Scenario, fight: e.Attacked) -> Line:
    attacker, defender, field = fight.attacker, fight.defender, fight.path[-1]
    outcome = "won" if fight.is_won else "lost"
    tie = "; the defender wins a tie" if attacker.strength == defender.strength else ""
    return Line(
        FIELD,
        f"{scenario.unit_name(attacker.unit)} attacked {_inside(scenario.unit_name(defender.unit))}"
        f" at {scenario.place_name(field)}{_ordered_by(fight.by)}, and {outcome}, "
        f"{attacker.strength} to {defender.strength}{tie}.",
        [_fighter_detail(scenario, fighter, field) for fighter in (attacker, defender)],
        weight=20 + min(attacker.loss + defender.loss, 19),
    )


def _fighter_detail(scenario: Scenario, fighter: e.Fighter, field: str) -> str:
    reasons = {
        "attack": "in attack",
        "defence": "in defence",
        "terrain": f"for {scenario.ground[field]}",
        "beside_friend": "beside a friend",
    }
    bonuses = "".join(f", +{bonus} {reasons[why]}" for why, bonus in fighter.bonuses.items())
    notes = [f"armor stopped {fighter.spared}"] if fighter.spared else []
    if lent := sum(fighter.volunteer_losses.values()):
        notes.append(f"{lent} of it volunteers' power")
    aside = f" ({'; '.join(notes)})" if notes else ""
    return (
        f"{scenario.unit_name(fighter.unit)}: power {fighter.power}{bonuses}. "
        f"Lost {fighter.loss}{aside}, leaving {fighter.left}."
    )


def _help(state: State, event: Event) -> Line | None:
    scenario = state.scenario
    name, place = scenario.unit_name, scenario.place_name
    match event:
        case e.Volunteered(unit=unit):
            term = f"until the end of hour {event.until}"
            text = f"{person(state, event.name)} volunteered for {_inside(name(unit))} {term}"
            return Line(HELP, f"{text}: {_change(state, unit, event.gain)}.", story=event.why)
        case e.Donated(unit=unit):
            goods = listed(f"{kind} × {count}" for kind, count in event.goods.items())
            text = f"{name(unit)} received {goods}"
            text += f" from {person(state, event.name)}" if event.name else ""
            cost = state.units[unit].power + event.gain
            sums = (
                f"Worth {counted(event.points, 'point')}. "
                f"Kept toward the next point of power: {event.kept} of {cost}."
            )
            return Line(HELP, f"{text}: {_change(state, unit, event.gain)}.", [sums], event.why)
        case e.Awarded(unit=unit):
            way = "for" if event.gain > 0 else "against"
            text = f"A director ruled {way} {_inside(name(unit))}"
            return Line(HELP, f"{text}: {_change(state, unit, event.gain)}.", story=event.why)
        case e.Revived(unit=unit, to=to):
            text = f"A director brought back {_inside(name(unit))} at {place(to)}"
            return Line(HELP, f"{text}, with power {event.power}.", story=event.why, headline=True)
        case e.Allied(faction=faction, side=side):
            rivals = listed(_inside(scenario.faction_name(id_)) for id_ in event.shuts_out)
            text = f"{scenario.faction_name(faction)} joined {_inside(scenario.side_name(side))}."
            details = [f"That shuts out {rivals}."] if rivals else []
            return Line(HELP, text, details, event.why, headline=True, weight=60)
        case e.Arrived(unit=unit, to=to):
            side = _inside(scenario.side_name(event.side))
            text = f"{name(unit)} arrived at {place(to)} for {side}, with power {event.power}."
            return Line(HELP, text, headline=not scenario.units[unit].faction, weight=15)
    return None


def _hour_end(state: State, event: Event) -> Line | None:
    name = state.scenario.unit_name
    match event:
        case e.Healed(unit=unit):
            return Line(REST, f"{name(unit)} rested: {_change(state, unit, event.gain)}.")
        case e.Lapsed(unit=unit):
            names = listed(person(state, one) for one in event.names)
            text = f"Time ran out for {names} with {_inside(name(unit))}"
            return Line(REST, f"{text}: {_change(state, unit, -event.loss)}.")
        case e.GameEnded():
            return Line(
                END,
                f"{verdict(state, event.sides, event.how)}.",
                lead=True,
                headline=True,
                weight=100,
            )
    return None


def verdict(state: State, sides: Sequence[str], how: str) -> str:
    first, *rest = [state.scenario.side_name(side) for side in sides]
    held = f"{len(state.keys_of(sides[0]))} of the {len(state.scenario.keys)} key hexes"
    if rest:
        return f"{listed([first, *map(_inside, rest)])} shared the win, each holding {held}"
    reasons = {"destruction": "destroying every opposing unit", "conquest": "taking every key hex"}
    return f"{first} won, {reasons.get(how, f'holding {held}')}"


def _change(state: State, unit: str, gain: int) -> str:
    power = state.units[unit].power
    return f"power {power} to {power + gain}" if gain else f"power still {power}"


def _ordered_by(by: str) -> str:
    if by == e.PROGRAM:
        return ""
    return " on a director's order" if by == e.DIRECTOR else f" on {titled(by)}'s order"


def person(state: State, name: str) -> str:
    return titled(name) if name in state.seats else name


def _inside(name: str) -> str:
    """A name for the middle of a sentence, with a small "the"."""
    return f"the {name[4:]}" if name.startswith("The ") else name


def ability_in_words(scenario: Scenario, unit: str) -> str:
    if not (id_ := scenario.units[unit].ability):
        return ""
    ability = scenario.abilities[id_]
    name, effects = ability.name or titled(id_), "; ".join(_effects(ability))
    return f"{name}: {effects}" if effects else name


def _effects(ability: Ability) -> Iterator[str]:
    effects = (
        (ability.attack, "+{} in attack"),
        (ability.defence, "+{} in defence"),
        *((bonus, f"+{{}} on {terrain}") for terrain, bonus in ability.terrain.items()),
        (ability.beside_friend, "+{} beside a friend"),
        (ability.armor, "loses {} less in a fight"),
        (ability.healing, "heals {} faster"),
        (ability.shares, "can share a friend's hex"),
        (ability.passes, "can pass over enemies"),
        (ability.no_retreat, "never retreats"),
        (ability.returns, "returns once from destruction, with power {}"),
    )
    return (words.format(amount) for amount, words in effects if amount)
