"""Events in words."""

from camp.contract import Event, Line, Throw, counted, listed
from camp.contract.geometry import distance
from camp.contract.inches import say_length
from camp.games.skirmish import events as e
from camp.games.skirmish import names, percentile, victory
from camp.games.skirmish.deck import ANY
from camp.games.skirmish.names import sentence, unit_name
from camp.games.skirmish.state import ALL, Duty, State

_DEAL, _ORDERS, _MARKERS, _RALLY = "The deal", "Orders", "Removing markers", "The rally zone"
_TOWNS, _AMENDMENTS = "The towns", "Amendments"
_TERMS = {
    "base": "to start with",
    "men": "for men",
    "gun": "for the machine gun",
    "markers": "for markers",
    "officer": "for the officer",
}
_SHOTS = {"miss": "a miss", "hit": "a hit", "severe": "a severe hit"}


def describe(state: State, event: Event) -> Line | None:
    match event:
        case e.Mustered():
            return _deployed(state, event)
        case e.TurnBegan():
            first, south = state.forces[event.first].name, next(iter(state.forces))
            what = f"{state.forces[south].name} to go first"
            throws = [_throw(what, south, event.toss, f"{first} first")] if event.toss else []
            return Line(_DEAL, f"First to fire this turn: {sentence(first)}", throws=throws)
        case e.DeckShuffled():
            return Line(_DEAL, "The deck ran out, and the discards were shuffled.")
        case e.CardsDealt():
            cards = listed(map(state.deck.card_name, event.cards))
            return Line(_DEAL, sentence(f"{state.forces[event.player].name} drew {cards}"))
        case e.OrdersGiven():
            return _orders(state, event)
        case e.FellBack():  # before Moved, of which it is a kind
            return _fell_back(state, event)
        case e.Moved():
            return _moved(state, event)
        case e.CardPlayed():
            return _card_played(state, event)
        case e.HandDiscarded():
            name = state.forces[event.player].name
            return None if event.played else _in_fire(state, f"{name} played no card")
        case e.Reinforced():
            return _reinforced(state, event)
        case e.TownRanDry():
            return _in_fire(state, f"{names.town(state, event.town)} is now clear of hidden troops")
        case e.MissilesFound():
            return _in_fire(state, f"{event.unit.upper()} found anti-tank missiles")
        case e.CasualtyRisked():
            effect = state.deck.effect_name(event.effect)
            outcome = "a casualty" if event.test.passed else "no harm"
            throw = _throw(effect, event.player, event.test, outcome)
            return _in_fire(state, f"{effect} on {event.target.upper()}: {outcome}", throw)
        case e.Fired():
            return _fired(state, event)
        case e.CompanyHit():
            return _company_hit(state, event)
        case e.TankHit():
            return _tank_hit(state, event)
        case e.MoraleTested():
            unit, outcome = state.units[event.unit], "stood firm" if event.test.passed else "broke"
            throw = _throw(f"Morale of {unit_name(unit)}", unit.player, event.test, outcome)
            return _in_fire(state, f"{unit_name(unit)} {outcome}", throw)
        case e.OfficerHelped():
            return _officer_helped(state, event)
        case e.OfficerRisked():
            return _officer_risked(state, event)
        case e.RemovalTested():
            unit = state.units[event.unit]
            outcome = "shed a marker" if event.test.passed else "could not shed a marker"
            throw = _throw(f"A marker of {unit_name(unit)}", unit.player, event.test, outcome)
            return Line(_MARKERS, sentence(f"{unit_name(unit)} {outcome}"), throws=[throw])
        case e.RallyTested():
            return _rally(state, event)
        case e.OfficerRallyTested():
            outcome = "came back" if event.test.passed else "was killed"
            throw = _throw("The officer's rally", event.player, event.test, outcome)
            force, is_dead = state.forces[event.player], not event.test.passed
            side = f", of {force.name}," if is_dead and force.officer_name else ""
            text = sentence(f"{names.officer(force)}{side} {outcome}")
            return Line(_RALLY, text, headline=is_dead, throws=[throw], weight=40 * is_dead)
        case e.TownTaken():
            return _town_taken(state, event)
        case e.GameEnded():
            return _result(state, event)
        case e.UnitAmended():
            unit = event.unit
            now, name = names.whereabouts(state, unit), state.forces[unit.player].name
            now += "" if unit.is_lost else f": {names.condition(state, unit)}"
            joins = "" if unit.id in state.units else f" joins {name}, and"
            return Line(_AMENDMENTS, sentence(f"{unit_name(unit)}{joins} is now {now}"))
        case e.ForceAmended():
            force = state.forces[event.player]
            text = f"{names.officer(force)} is {names.OFFICER[event.officer]}"
            return Line(
                _AMENDMENTS, sentence(f"{text}; the side has {names.men(event.killed)} killed")
            )
    return None


def _throw(what: str, player: str, test: e.Test, outcome: str, more: str = "") -> Throw:
    terms = ", ".join(f"{value:+} {_TERMS[key]}" for key, value in test.terms.items())
    terms = terms.replace("-", "−")
    why = f" ({terms.removeprefix('+')})" if len(test.terms) > 1 else ""
    return Throw(
        *(what, player, test.roll, test.faces, 1, outcome),
        needed=f"{test.chance} or less{why}{more}",
        high_is_good=False,
        label=test.label,
        sides=percentile.SIDES,
    )


def _fire_heading(state: State) -> str:
    return f"{state.forces[state.firing].name}: card and fire"


def _duty_heading(state: State, duty: Duty) -> str:
    return {"morale": _fire_heading(state), "markers": _MARKERS, "rally": _RALLY}[duty]


def _in_fire(state: State, text: str, *throws: Throw, minor: bool = False) -> Line:
    return Line(_fire_heading(state), sentence(text), throws=throws, minor=minor)


def _deployed(state: State, event: e.Mustered) -> Line:
    side = state.forces[event.player].side
    led = f", under {event.officer}" if event.officer else ""
    details = [
        f"{unit_name(unit)} at {names.place(state, unit.at)}: {names.condition(state, unit)}"
        for unit in event.units
    ]
    text = sentence(f"{event.name} deployed in the {side}{led}")
    return Line(event.name, text, details, event.about, headline=True)


def _orders(state: State, event: e.OrdersGiven) -> Line:
    orders, deck, force = event.orders, state.deck, state.forces[event.player]
    details = [
        f"{unit.upper()} makes for {names.place(state, goal)}"
        for unit, goal in orders.goals.items()
    ]
    for card, targets in ((wish.card, wish.targets) for wish in event.plays):
        if card in deck.cards or card == ANY:
            which = deck.card_name(card) if card in deck.cards else "the best card"
            details.append(f"Play {which} on {names.wishes(targets) or 'nobody'}")
        else:
            details.append("Play no other card" if len(event.plays) > 1 else "Play no card")
    for unit, wishes in orders.fire.items():
        details.append(
            f"Targets for {unit if unit == ALL else unit.upper()}: {names.wishes(wishes)}"
        )
    for duty, wishes in orders.officer.items() if force.officer != "killed" else ():
        details.append(f"The officer's help with {names.DUTIES[duty]}: {names.wishes(wishes)}")
    text = sentence(f"the orders of {force.name}")
    return Line(_ORDERS, text, details, folded=True, details_text="Show the orders")


def _fell_back(state: State, event: e.FellBack) -> Line:
    unit = unit_name(state.units[event.unit])
    if event.start == event.end:
        return _in_fire(state, f"{unit} was at its own edge, and could fall back no further")
    town = state.map.town_at(event.start)
    stays = town == state.map.town_at(event.end)
    out = f" out of {names.town(state, town)}" if town and not stays else ""
    how = "panicked and fell" if event.rule == "SK-13" else "fell"
    return _in_fire(state, f"{unit} {how} back{out} to {names.place(state, event.end)}")


def _moved(state: State, event: e.Moved) -> Line:
    unit, gone = unit_name(state.units[event.unit]), say_length(distance(event.start, event.end))
    town = state.map.town_at(event.end)
    way = "to" if not town else "within" if town == state.map.town_at(event.start) else "into"
    text = f"{unit} moved {gone} {way} {names.place(state, event.end)}"
    return Line("Movement", sentence(text), minor=way != "into")


def _card_played(state: State, event: e.CardPlayed) -> Line:
    where = f"in {names.town(state, event.town)}" if event.town else "in the open"
    card, effect = state.deck.card_name(event.card), state.deck.effect_name(event.effect)
    player, target = state.forces[event.player].name, unit_name(state.units[event.target])
    text = sentence(f"{effect}! {player} played {card} on {target}, {where}")
    return Line(_fire_heading(state), text, weight=20)


def _reinforced(state: State, event: e.Reinforced) -> Line:
    first = event.units[0]
    how = f"sprang up in {names.town(state, event.town)}" if event.town else "came out of the woods"
    how = "appeared on the road" if first.is_tank else how
    at = "" if event.town else f" at {names.place(state, first.at)}"
    units, name = listed(map(unit_name, event.units)), state.forces[event.player].name
    return _in_fire(state, f"{units} {how}{at}, and joined {name}")


def _fired(state: State, event: e.Fired) -> Line:
    unit, target, test = state.units[event.unit], state.units[event.target], event.test
    result = "a hit" if target.is_tank and test.passed else _SHOTS[event.result]
    severe = "" if target.is_tank else f"; severe on {(test.chance - 1) // 2} or less"
    throw = _throw(f"{event.unit.upper()} fires", unit.player, test, result, severe)
    text = f"{unit_name(unit)} fired at {unit_name(target)} with {test.chance} FP: {result}"
    text = f"in the firefight, {text}" if event.is_firefight else text
    return _in_fire(state, text, throw, minor=not test.passed and not event.is_firefight)


def _company_hit(state: State, event: e.CompanyHit) -> Line:
    unit = state.units[event.unit]
    sent = f"{names.men(event.men_sent)} to the rally zone"
    if event.men_sent == unit.men:
        text = f"sent its last {sent.removeprefix('1 ')}, and left the table"
    elif event.rule == "SK-6":
        text = f"reached {counted(unit.markers + 1, 'marker')}, shed them, and sent {sent}"
    else:
        now = f" (now {event.markers})" if event.markers > 1 else ""
        text = f"took a marker{now}{f', and sent {sent}' if event.men_sent else ''}"
    weight = 30 if event.men_sent == unit.men else 10 * bool(event.men_sent)
    return _in_fire(state, f"{unit_name(unit)} {text}")._replace(weight=weight)


def _tank_hit(state: State, event: e.TankHit) -> Line:
    unit = state.units[event.unit]
    if not event.blows_up:
        return _in_fire(state, f"{unit_name(unit)} has taken {counted(unit.hits + 1, 'hit')}")
    text = f"{unit_name(unit)} of {state.forces[unit.player].name} blew up"
    return Line(_fire_heading(state), sentence(text), headline=True, weight=45)


def _officer_helped(state: State, event: e.OfficerHelped) -> Line:
    officer, die = names.officer(state.forces[event.player]), event.die
    throw = Throw(
        *("The officer's help", event.player, die.roll, die.faces, 1, f"adds {event.adds}"),
        high_is_good=False,
        label=die.label,
        sides=percentile.SIDES,
    )
    text = f"{officer} helped {event.unit.upper()} with {names.DUTIES[event.duty]}: +{event.adds}"
    return Line(_duty_heading(state, event.duty), sentence(text), throws=[throw])


def _officer_risked(state: State, event: e.OfficerRisked) -> Line:
    test = event.test
    outcome = "went to the rally zone" if test.passed else "came to no harm"
    throw = _throw("The officer's risk", event.player, test, outcome)
    throw = throw._replace(needed=f"over {test.chance}", high_is_good=True)
    text = sentence(f"{names.officer(state.forces[event.player])} {outcome}")
    return Line(_duty_heading(state, event.duty), text, minor=not test.passed, throws=[throw])


def _rally(state: State, event: e.RallyTested) -> Line:
    unit, outcome = state.units[event.unit], "came back" if event.test.passed else "was killed"
    text = f"a man of {unit_name(unit)} {outcome}"
    if event.forms_at:
        text += f", and the company formed again at {names.place(state, event.forms_at)}"
    if event.ends_company:
        text = f"the last man of {unit_name(unit)} was killed, and the company is no more"
    throw = _throw(f"Rally of {unit_name(unit)}", unit.player, event.test, outcome)
    return Line(_RALLY, sentence(text), throws=[throw], weight=35 * event.ends_company)


def _town_taken(state: State, event: e.TownTaken) -> Line:
    town = names.town(state, event.town)
    holder = state.forces[event.player].name if event.player else "nobody"
    if event.rule == "amendment":
        return Line(_AMENDMENTS, sentence(f"{town} is now held by {holder}"))
    text, details = f"{holder} occupied {town}", []
    own, rival = (
        victory.strength(state, player, event.town)
        for player in (event.player or "", state.enemy_of(event.player or ""))
    )
    if rival:
        details.append(f"{holder} had the greater strength there, {own} to {rival}.")
    elif event.former:
        details.append(f"{state.forces[event.former].name} had nobody left in it.")
    if event.former:
        text = f"{holder} took {town} from {state.forces[event.former].name}"
        times = names.times(state.changes.get(event.town, 0) + 1)
        details.append(f"It has now changed hands {times}.")
    # The captures of whoever ends the turn ahead are what decided it.
    held = victory.towns_after(state)
    is_ahead = held[event.player] > held[state.enemy_of(event.player or "")]
    weight = 50 + 5 * bool(event.former) + 10 * is_ahead
    return Line(_TOWNS, sentence(text), details, lead=True, headline=True, weight=weight)


def _result(state: State, event: e.GameEnded) -> Line:
    winner = state.forces[event.winners[0]]
    loser = state.forces[state.enemy_of(winner.player)]
    held, lost = (len(state.towns_of(force.player)) for force in (winner, loser))
    towns = counted(held, "town")
    text = {
        "towns": f"{winner.name} won, with {towns} to {lost}",
        "killed": f"with {towns} each, {winner.name} won by losing {names.men(winner.killed)} "
        f"to the enemy's {loser.killed}",
        "draw": f"a draw: each side holds {towns}, and lost {names.men(winner.killed)}",
        "wiped-out": f"{winner.name} won: {loser.name} had nobody left",
        "conceded": f"{winner.name} won: {loser.name} conceded",
    }[event.why]
    return Line("The result", sentence(text), lead=True, headline=True, weight=100)
