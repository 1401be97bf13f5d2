"""Events in words."""

from camp.contract import Die, Event, Line, Throw, counted, listed, titled
from camp.contract.inches import say_length, say_point
from camp.games.convoy import events as e
from camp.games.convoy import words
from camp.games.convoy.flying import fly
from camp.games.convoy.state import ATTACKER, DEFENDER, State, Unit, enemy_of
from camp.games.convoy.words import spaced

_CONVOY, _FLYING, _FIRING, _GENERAL = "The convoy", "In the air", "Firing", "The general"
_TO_THE_GENERAL = "See how the general was hidden"


def describe(state: State, event: Event) -> Line | None:
    match event:
        case e.ForceRaised():
            return _force(state, event)
        case e.ConvoyFormed():
            carriers = words.say_vehicles(state.carriers)
            text = f"The convoy forms up on the {spaced(event.road)} road."
            return Line(_CONVOY, text, [f"The general can ride in {carriers}."], headline=True)
        case e.ReservesRolled():
            return _reserves(state, event)
        case e.OrdersGiven():
            return _orders(state, event)
        case e.ConvoyMoved():
            return _convoy(state, event)
        case e.VehiclesEscaped():
            who = words.say_vehicles([state.units[id_] for id_ in event.vehicles]).capitalize()
            text = f"{who} got away by the {spaced(event.exit)} exit."
            return Line(_CONVOY, text, headline=True, weight=60)
        case e.InitiativeRolled():
            return _initiative(state, event)
        case e.AircraftEntered():
            return Line(_FLYING, f"{titled(event.unit)} came in at {words.say_pose(event.pose)}.")
        case e.AircraftFlew():
            how = f"{titled(event.unit)}: {spaced(event.manoeuvre)}"
            return Line(_FLYING, f"{how}, to {words.say_pose(event.pose)}.")
        case e.AircraftLeft():
            return Line(_FLYING, f"{titled(event.unit)} left the table for home.")
        case e.WeaponFired():
            return _shot(state, event)
        case e.UnitDestroyed():
            return _loss(state, event)
        case e.GeneralUnmasked():
            return _unmasking(state, event)
        case e.GameEnded():
            return _victory(state, event)
        case e.PointsAmended():
            verb = "gains" if event.points >= 0 else "loses"
            points = counted(abs(event.points), "victory point")
            name = state.name_of(state.side_of(event.player))
            return Line("Amendments", f"{name} {verb} {points}.")
        case e.HitsAmended():
            hits = counted(event.hits_left, "hit point")
            return Line("Amendments", f"{titled(event.unit)} now has {hits}.")
    return None


def _force(state: State, event: e.ForceRaised) -> Line:
    def detail(unit: Unit) -> str:
        what = f" with a {spaced(unit.type)}" if unit.kind == "vehicle" else ""
        return f"{unit.name}{what} ({unit.cost} points), {words.say_whereabouts(state, unit)}"

    verb = "attacks" if event.side == ATTACKER else "defends"
    faction = state.lists.factions[event.faction].name
    text = f"{event.name} {verb} for {faction}, with {event.spent} of {state.rules.points} points."
    details = [detail(unit) for unit in event.units if unit.type]
    if event.by_default:
        details.append("No force was sent, so this is the usual one.")
    return Line(f"The {event.side}", text, details, headline=True)


def _needed(face: int) -> str:
    return f"{face} or more" if face < 6 else "6"


def _throw(what: str, player: str | None, die: Die, outcome: str, needed: str = "") -> Throw:
    return Throw(what, player, die.roll, die.faces, 1, outcome, needed=needed, label=die.label)


def _volley(
    what: str, player: str, volley: e.Volley, outcomes: tuple[str, str], how: str = ""
) -> list[Throw]:
    """A throw for each die, since each is judged alone and their sum means nothing."""
    dice, needed = (Die(label=volley.label, roll=n) for n in volley.faces), _needed(volley.needed)
    return [
        _throw(what, player, die, outcomes[die.roll >= volley.needed], needed + how) for die in dice
    ]


def _reserves(state: State, event: e.ReservesRolled) -> Line:
    who = f"Group {titled(event.group)} ({listed(map(titled, event.aircraft))})"
    outcome = "arrives" if event.arrives else "is still on its way"
    player, needed = state.seats[DEFENDER], _needed(event.needed)
    throw = _throw("Reserves", player, event.die, f"It {outcome}", needed)
    return Line("Reserves", f"{who} {outcome}.", throws=[throw], weight=5 * event.arrives)


def _orders(state: State, event: e.OrdersGiven) -> Line:
    name = state.name_of(state.side_of(event.player))
    details = [_order(state, state.units[id_], order) for id_, order in event.aircraft.items()]
    if event.flak is not None:
        details.insert(0, f"Flak: {_fire(state, event.flak)}")
    if event.route is not None:
        route = words.say_route(state, event.route)
        details.insert(0, f"The convoy: {f'make for {route}' if route else 'halt'}")
    if not details:
        did = "sent no orders" if event.missed else "gave no new orders"
        return Line("Orders", f"{name} {did}, so the old ones stand.")
    return Line(
        "Orders", f"{name} gave orders.", details, folded=True, details_text="Show the orders"
    )


def _fire(state: State, targets: tuple[str, ...]) -> str:
    named = ", or else ".join(words.say_target(state, word) for word in targets)
    return f"fire at {named}" if targets else "hold fire"


def _order(state: State, unit: Unit, order: e.Order) -> str:
    parts = [f"enter at {words.say_pose(order.entry)}"] if order.entry else []
    if order.manoeuvre:
        start = order.entry or unit.pose
        turns, _ = state.lists.moves(state.aircraft_type(unit))[order.manoeuvre]
        _, end = fly(start, turns, order.speed or start.speed, order.altitude or start.altitude)
        parts.append(f"{spaced(order.manoeuvre)}, to {words.say_pose(end)}")
    else:
        parts.append(words.say_goal(state, order.goal) if order.goal else "keep to its goal")
        figures = {"speed": order.speed, "altitude": order.altitude}
        parts += [f"{key} {n}" for key, n in figures.items() if n and not order.entry]
    if order.fire is not None:
        parts.append(_fire(state, order.fire))
    return f"{unit.name}: {'; '.join(parts)}"


def _convoy(state: State, event: e.ConvoyMoved) -> Line:
    if not event.distance:
        return Line(_CONVOY, "The convoy stood still.", headline=True, weight=2)
    text = f"The convoy drove {say_length(event.distance)}"
    if event.around_wrecks:
        text += ", going around wrecks"
    elif event.off_road:
        text += ", leaving the road" if event.off_road < event.distance else " off the road"
    slow = f"{say_length(event.off_road)} of it was at the off-road pace."
    details = [slow] if event.off_road else []
    route, front = words.say_route(state, event.route), next(iter(event.poses.values())).at
    if state.is_leaving or (event.route and front == event.route[-1].at):
        return Line(_CONVOY, f"{text}.", details)  # those that got away are the news
    text += f", making for {route}" if route else ", and halted"
    details.append(f"Its front is at {say_point(front)}.")
    return Line(_CONVOY, f"{text}.", details, headline=True, weight=2)


def _initiative(state: State, event: e.InitiativeRolled) -> Line:
    throws = []
    for both in event.dice:
        for side, die in both.items():
            outcome = "Won" if side == event.first else "Lost"
            outcome = outcome if both is event.dice[-1] else "A tie"
            throws.append(_throw(f"The {side}'s initiative", state.seats[side], die, outcome))
    text = f"{state.name_of(event.first)} won the initiative, and fires first."
    return Line(_FLYING, text, throws=throws, folded=True)


def _shot(state: State, event: e.WeaponFired) -> Line:
    unit, target = state.units[event.unit], state.units[event.target]
    player, hits = state.seats[unit.side], event.to_hit.successes
    lost = f"{counted(event.lost, 'hit point')} lost" if event.lost else "no damage"
    if not unit.flies:
        how = "from the ground"
    elif target.flies:
        how = "one altitude apart" if event.apart else "at the same altitude"
    else:
        how = f"from altitude {event.apart}"
    if event.is_bombs:
        did = f"dropped {spaced(event.weapon)} on {target.name}"
    else:
        did = f"fired {spaced(event.weapon)} at {target.name}, {say_length(event.range)} away"
    throws = _volley("To hit", player, event.to_hit, ("A miss", "A hit"), f", {how}")
    throws += _volley("To damage", player, event.to_damage, ("No damage", "Damage"))
    missed = f"missed with {listed(event.to_hit.faces)}, needing {_needed(event.to_hit.needed)}"
    result = f"{counted(hits, 'hit')}, {lost}" if hits else missed
    weight = 10 + min(event.lost, 20) if event.lost else 0
    text = f"{unit.name} {did}: {result}."
    return Line(_FIRING, text, throws=throws, folded=True, weight=weight, subject=target.id)


def _loss(state: State, event: e.UnitDestroyed) -> Line:
    unit = state.units[event.unit]
    verb = "shot down" if unit.flies else "wrecked" if unit.kind == "vehicle" else "knocked out"
    name = f"{unit.name}, of {state.name_of(unit.side)}"
    text = {
        "fire": f"{titled(event.by)} {verb} {name}.",
        "crash": f"{name}, flew into the ground.",
        "left-early": f"{name}, left the table early, and counts as destroyed.",
        "amendment": f"{name}, is destroyed, by amendment.",
    }[event.cause]
    details = [f"{counted(event.points, 'victory point')} to {state.name_of(enemy_of(unit.side))}."]
    if unit in state.carriers:
        text += " The general may have been in it."
    weight = 75 if unit in state.carriers else 50 if unit.flies else 40
    return Line("Losses", text, details, lead=True, headline=True, weight=weight, subject=unit.id)


def _unmasking(state: State, event: e.GeneralUnmasked) -> Line:
    turn = state.units[f"vehicle-{event.vehicle}"].gone_in
    fate = {
        "destroyed": f"which was wrecked in turn {turn}",
        "escaped": f"which got away in turn {turn}",
        "on-the-table": "which is still on the table",
    }[event.fate]
    how = {
        "by-the-defender": "The defender picked it at set-up.",
        "at-random": "The defender left the pick to a die, which was rolled only now.",
        "never": "The defender sent no pick, so a die was rolled for it only now.",
    }[event.picked]
    throws = []
    if event.die:
        what = "Counting along those that can carry him"
        throw = _throw(what, None, event.die, f"Vehicle {event.vehicle}")
        throws.append(throw._replace(sides=len(state.carriers)))
        how += (
            f" It counts along those that can carry him, {words.say_vehicles(state.carriers)}, "
            f"so a {event.die.roll} means vehicle {event.vehicle}."
        )
    text = f"The general was in vehicle {event.vehicle}, {fate}."
    return Line(
        _GENERAL,
        text,
        [how],
        lead=True,
        headline=True,
        throws=throws,
        link="general.html",
        link_text=_TO_THE_GENERAL,
        weight=90,
    )


def _victory(state: State, event: e.GameEnded) -> Line:
    name = state.name_of(state.side_of(event.winners[0]))
    fate = "got away" if state.side_of(event.winners[0]) == DEFENDER else "was caught"
    high, low = sorted(event.points.values(), reverse=True)
    text = {
        "total": f"Total victory for {name}: the general {fate}.",
        "points": f"{name} wins on victory points, {high} to {low}.",
        "draw": f"The win is shared, at {counted(high, 'victory point')} each.",
        "conceded": f"{name} wins: the {state.conceded} conceded.",
    }[event.why]
    return Line(
        _GENERAL,
        text,
        lead=True,
        headline=True,
        link="general.html",
        link_text=_TO_THE_GENERAL,
        weight=100,
    )
