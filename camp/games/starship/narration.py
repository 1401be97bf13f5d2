"""Events in words. Each is told from the state just before it."""

from collections import Counter
from collections.abc import Iterable, Sequence

from camp.contract import Event, Line, Throw, counted, listed
from camp.games.starship import events as e
from camp.games.starship.sheets import ROW_NAMES, row_below
from camp.games.starship.state import Ship, State

_WEAPONS = {
    "pulse-laser": "pulse laser",
    "proximity-a": "proximity-A",
    "proximity-b": "proximity-B",
}
_ROUND_ENDS = "As the round ends"
_AMENDMENTS = "Amendments"


def describe(state: State, event: Event) -> Line | None:
    match event:
        case e.FleetFounded():
            return _founded(event)
        case e.Ordered():
            return _ordered(state, event)
        case e.Fired():
            return _fired(state, event)
        case e.Struck():
            crossed = dict(enumerate(event.boxes))
            return _or_disarmed(state, event.ship, event.result, crossed, _struck(state, event))
        case e.SweepRolled():
            row, crossed = row_below(event.row), {event.column - 1: event.boxes}
            return _or_disarmed(state, event.ship, row, crossed, _sweep(state, event))
        case e.Destroyed():
            return _destroyed(state, event)
        case e.Left():
            did = "jumps out" if event.how == "jumped" else "leaves, as its commander has retired"
            return Line(
                _ROUND_ENDS, f"{name_of(state, event.ship)} {did}.", headline=True, weight=50
            )
        case e.JumpFailed():
            lacks = listed(event.lacks, "or")
            text = f"{name_of(state, event.ship)} cannot jump, as it now has no {lacks}."
            return Line(_ROUND_ENDS, text, headline=True, weight=45)
        case e.RoundEnded():
            return Line(_ROUND_ENDS, _strengths(state), headline=True)
        case e.BattleEnded():
            return Line(
                "The result",
                verdict(state, event.sides, event.how),
                lead=True,
                headline=True,
                weight=100,
            )
        case e.Corrected():
            return _corrected(state, event)
        case e.Awarded():
            change = f"{'gains' if event.tons >= 0 else 'loses'} {counted(abs(event.tons), 'ton')}"
            return Line(_AMENDMENTS, f"The score of {side_name(state, event.side)} {change}.")
    return None


def name_of(state: State, key: str) -> str:
    """A player's name, or a ship's, with its owner if that is needed to tell it apart."""
    if key in state.fleets:
        return state.fleets[key].name
    ship = state.ships[key]
    if any(other.name == ship.name and other is not ship for other in state.ships.values()):
        return f"{ship.name} ({state.fleets[ship.player].name})"
    return ship.name


def side_name(state: State, side: str) -> str:
    players = state.active_players(side) or state.players_of(side)
    return listed(state.fleets[player].name for player in players)


def weapon_name(weapon: str) -> str:
    return _WEAPONS.get(weapon, weapon)


def make_up(designs: Iterable[str]) -> str:
    kinds = Counter(design.replace("-", " ") for design in designs)
    return listed(counted(count, kind) for kind, count in kinds.items()) or "no ships"


def verdict(state: State, sides: Sequence[str], how: str) -> str:
    if not sides:
        return "The battle ends with nobody left to win it."
    names = listed(side_name(state, side) for side in sides)
    if how == "last-armed":
        return f"Victory for {names}, the last side with an armed ship."
    why = "Time is up" if how == "round-limit" else "No armed ship is left"
    tons = counted(state.tonnage(sides[0]), "ton")
    if len(sides) > 1:
        return f"{why}: {names} share the win, with {tons} destroyed by each side."
    return f"{why}: victory for {names}, with {tons} destroyed."


def allies_win(state: State) -> str:
    """The verdict for a side of several players, whose win is not a shared one."""
    sides = state.winning_sides
    is_one_side = len(sides) == 1 and len(state.players_of(sides[0])) > 1
    return verdict(state, sides, state.ending) if is_one_side else ""


def _strengths(state: State) -> str:
    armed = Counter(state.side_of(ship) for ship in state.ships.values() if ship.is_armed)
    counts = "; ".join(f"{side_name(state, side)} {armed[side]}" for side in state.sides)
    return f"Armed ships left: {counts}."


def _founded(event: e.FleetFounded) -> Line:
    tons = sum(event.designs[ship.design]["tons"] for ship in event.ships)
    did = "sent no fleet, and is given" if event.missed else "brings"
    text = f"{event.name} {did} {make_up(ship.design for ship in event.ships)}: {tons:,} tons."
    details = [
        ship.name
        + ("" if ship.id == ship.name.lower().replace(" ", "-") else f" ({ship.id})")
        + f": {ship.design.replace('-', ' ')}"
        + (f", with {counted(len(ship.pulse), 'pulse laser turret')}" if ship.pulse else "")
        for ship in event.ships
    ]
    link = f"organizations/{event.player}.html"
    line = Line(event.name, text, details, story=event.about, headline=True)
    return line._replace(link=link, link_text="See the fleet")


def _ordered(state: State, event: e.Ordered) -> Line:
    plans: dict[str, list[str]] = {}
    turrets = Counter((aim.ship, aim.weapon, aim.target) for aim in event.aims)
    for (ship, weapon, target), count in turrets.items():
        how = "against" if weapon == "sand" else "at"
        what = counted(count, f"{weapon_name(weapon)} turret")
        plans.setdefault(ship, []).append(f"{what} {how} {name_of(state, target)}")
    for ship in event.jumps:
        plans.setdefault(ship, []).append("holds its fire, to jump out")
    who = state.fleets[event.player].name
    if event.missed:
        text = f"{who} sent no orders, so the crews choose their own targets."
    else:
        text = f"{who} gives orders to {counted(len(plans), 'ship')}."
    details = [f"{state.ships[ship].name}: {'; '.join(plan)}" for ship, plan in plans.items()]
    details += [
        f"{ship.name}: {'holds its fire' if ship.is_armed else 'has nothing that can fire'}"
        for ship in state.present(event.player)
        if ship.key not in plans and not state.at_table
    ]
    return Line("Orders", text if plans else f"{who} holds all fire.", details)


def _under_fire(state: State, key: str) -> str:
    return f"Fire at {name_of(state, key)}"


def _throw(what: str, by: str, roll: e.Rolled, dice: int, outcome: str) -> Throw:
    player = by.partition("/")[0] or None
    return Throw(what, player, roll.total, roll.faces, dice, outcome, label=roll.label)


def _fired(state: State, event: e.Fired) -> Line:
    words = {
        "weapon": weapon_name(event.weapon),
        "sand": "sand",
        "no_computer": "no computer",
        "no_m_drive": "target has no M-drive",
    }
    modifiers = [(words[key], value) for key, value in event.modifiers.items()]
    throws = []
    for shot in event.shots:
        what = f"{state.ships[event.ship].name}, {shot.turret} to hit"
        throw = _throw(what, event.ship, shot.roll, 2, "hit" if shot.hit else "miss")
        throws.append(throw._replace(modifiers=modifiers, needed=f"{event.needed} or more"))
    shots = counted(len(event.shots), f"{weapon_name(event.weapon)} shot")
    hits = counted(event.hits, "hit") if event.hits else "no hits"
    text = f"{name_of(state, event.ship)} fires {shots}: {hits}."
    return Line(_under_fire(state, event.target), text, throws=throws, folded=True)


def result_of(event: e.Struck) -> str:
    """A hit's result, in the words of the damage table."""
    match event.result:
        case "none":
            return "no damage"
        case "hull":
            return f"{event.hits} hull"
        case "weapons":
            return "1 turret"
        case "cargo":
            return "cargo, staterooms and fuel"
        case "destroyed" | "disabled":
            return event.result
    hits = counted(event.hits, "hit") if event.hits else "but too weak to do harm"
    return f"{ROW_NAMES[event.result]}, {hits}"


def _what_is_left(before: Ship, event: e.Struck) -> str:
    row, after = event.result, before.copy()
    for column, boxes in enumerate(event.boxes):
        after.cross(row, column, boxes)
    if not any(event.boxes):
        return ", with nothing left to cross off" if event.hits else ""
    if row == "hull":
        return f", leaving {after.hull or 'none'}"
    if row in ("weapons", "cargo"):
        return f" ({before.rating(row)})"
    rating = after.rating(row)
    return f", leaving rating {rating}" if rating else ", leaving none"


def _struck(state: State, event: e.Struck) -> Line:
    result, weapon = result_of(event), weapon_name(event.weapon)
    source = f" from {name_of(state, event.by)}" if event.by else ""
    left = _what_is_left(state.ships[event.ship], event)
    text = f"A {weapon} hit{source} on {name_of(state, event.ship)}: {result}{left}."
    modifiers = [("penetration", event.penetration), ("armor", -event.armor)]
    throw = _throw("Damage", event.by, event.roll, event.dice, result)
    throw = throw._replace(modifiers=[pair for pair in modifiers if pair[1]])
    return Line(
        _under_fire(state, event.ship),
        text,
        throws=[throw],
        weight=_weight(state, event),
        subject=event.ship,
    )


def _or_disarmed(state: State, key: str, row: str, crossed: dict[int, int], line: Line) -> Line:
    """A hit's line, or the bigger news if the boxes `crossed` leave a ship unable to fire."""
    before = state.ships[key]
    after = before.copy()
    for column, boxes in crossed.items():
        if boxes:
            after.cross(row, column, boxes)
    if after.is_armed or not before.is_armed or before.player not in state.fleets:
        return line
    text = f"{before.name}, {_whose(state, before)}, is left with nothing that can fire."
    weight = min(55 + before.design.tons // 100, 69)
    return line._replace(text=text, details=[line.text], headline=True, weight=weight, subject=key)


def _whose(state: State, ship: Ship) -> str:
    side = state.side_of(ship)
    armed = [each for each in state.ships.values() if each.is_armed and state.side_of(each) == side]
    is_last = [each.key for each in armed] == [ship.key]
    return (
        f"the last armed ship of {side_name(state, side)}"
        if is_last
        else f"of {name_of(state, ship.player)}"
    )


def _weight(state: State, event: e.Struck) -> int:
    """A hit is the bigger news the more it crosses off, and one on a system more than the hull."""
    if state.ships[event.ship].design.is_craft or not any(event.boxes):
        return 0
    if event.result == "hull" and sum(event.boxes) >= state.ships[event.ship].hull:
        return 0  # the ship's loss is the news
    return min(sum(event.boxes), 20) + (10 if event.result in ("hull", "cargo") else 15)


def sweep_outcome(ship: Ship, event: e.SweepRolled) -> str:
    below = row_below(event.row)
    if not event.swept:
        return "it stops"
    if not event.boxes:
        return f"the {ROW_NAMES[below]} cell is already empty, so it stops"
    return f"it takes the {ROW_NAMES[below]} cell ({' '.join(ship.cells(below)[event.column - 1])})"


def _sweep(state: State, event: e.SweepRolled) -> Line:
    ship = state.ships[event.ship]
    outcome = sweep_outcome(ship, event)
    where = ROW_NAMES[event.row] + (f", column {event.column}" if ship.design.columns > 1 else "")
    throw = _throw("Sweep", event.by, event.roll, 1, outcome)._replace(
        modifiers=[("sweep bonus", event.bonus)] if event.bonus else [],
        needed=f"{event.needed} or more",
    )
    return Line(_under_fire(state, event.ship), f"Sweep from {where}: {outcome}.", throws=[throw])


def _destroyed(state: State, event: e.Destroyed) -> Line:
    ship = state.ships[event.ship]
    is_craft, text = ship.design.is_craft, f"{ship.name} is destroyed."
    if event.by:
        did = "kills" if is_craft else "destroys"
        text = f"{name_of(state, event.by)} {did} {ship.name}, {_whose(state, ship)}."
    sides, tons = listed(side_name(state, side) for side in event.sides), ship.design.tons
    why = ", as each hit it this round" if event.sides[1:] else ""
    details = [f"Its {counted(tons, 'ton')} count for {sides}{why}."] if sides else []
    weight = 12 if is_craft else min(71 + ship.design.tons // 100, 90)
    return Line(
        _under_fire(state, event.ship),
        text,
        details,
        headline=not is_craft,
        weight=weight,
        subject=event.ship,
    )


def _corrected(state: State, event: e.Corrected) -> Line:
    details = [
        f"Crossed off in {ROW_NAMES[row]}: {' | '.join(map(str, counts))}"
        for row, counts in event.crossed.items()
    ]
    if event.stays:
        details.append("Its jump is called off.")
    text = f"The sheet of {name_of(state, event.ship)} is corrected. Its status is {event.status}."
    return Line(_AMENDMENTS, text, details)
