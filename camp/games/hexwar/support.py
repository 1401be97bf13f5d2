"""Help from the event: volunteers, donations, plot tasks and allies (HX-10 to HX-13)."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping

from camp.contract import Event, Place, listed, nearest, quoted, slug
from camp.games.hexwar import combat, victory
from camp.games.hexwar.events import Allied, Arrived, Awarded, Donated, Revived, Volunteered
from camp.games.hexwar.lookup import id_for
from camp.games.hexwar.state import State, Unit

_A_TIME = re.compile(r"for|hours?|hrs?|\d+ ?(h|hrs?|hours?)?|for .* hours?", re.IGNORECASE)


def volunteer(
    state: State, unit: Unit, name: str, hours: int, at: Place, why: str = ""
) -> Iterator[Event]:
    if _A_TIME.fullmatch(name) and name not in state.seats:
        at.error(
            f"{quoted(name)} is no name; give the time as --hours 2, or in a file as 'hours: 2'",
            "HX-10",
        )
    elif serving := service_of(state, name):
        at.error(
            f"{name} is with {serving[0].id} until the end of hour {serving[1]}, "
            "and can help only one unit at a time",
            "HX-10",
        )
    elif _may_help(state, name, unit, at, "HX-10"):
        until, gain = state.hour + hours - 1, state.rules.volunteer_power
        yield Volunteered(name=name, unit=unit.id, hours=hours, until=until, gain=gain, why=why)


def service_of(state: State, name: str) -> tuple[Unit, int] | None:
    """The unit that someone has volunteered for, and their last hour with it."""
    for unit in state.on_map():
        for one in unit.volunteers:
            if slug(one.name) == slug(name):
                return unit, one.until
    return None


def _may_help(state: State, name: str, unit: Unit, at: Place, rule: str) -> bool:
    """Whether someone may help this unit: a player of its side, or a guest with no seat."""
    seat = state.seats.get(slug(name))
    if seat and seat.side != unit.side:
        at.error(f"{name} plays for {seat.side}, and {unit.id} is a unit of {unit.side}", rule)
        return False
    if not seat and (player := nearest(slug(name), state.seats, cutoff=0.8)):
        at.warn(f"{quoted(name)} is taken to be a guest, and not the player {player}", rule)
    return True


def donate(
    state: State, unit: Unit, name: str, given: Mapping[str, int], at: Place, why: str = ""
) -> Iterator[Event]:
    values, goods, is_sound = state.scenario.goods, Counter[str](), True
    for word, count in given.items():
        spellings = (word, f"{word}s", word.removesuffix("s"))
        if kind := next((kind for kind in spellings if kind in values), None):
            goods[kind] += count
        else:
            at[word].unknown("kind of goods called", word, values, "HX-11")
            is_sound = False
    if not _may_help(state, name, unit, at, "HX-11") or not is_sound:
        return
    points = sum(values[kind] * count for kind, count in goods.items())
    power, kept = unit.power, unit.kept + points
    while kept >= power:
        power, kept = power + 1, kept - power
    gain = power - unit.power
    yield Donated(
        name=name, unit=unit.id, goods=dict(goods), points=points, gain=gain, kept=kept, why=why
    )


def award(state: State, unit: Unit, gain: int, why: str) -> Iterator[Event]:
    """Add or take power (HX-12). This can bring a destroyed unit back, or destroy one (HX-9)."""
    if not unit.power:
        yield Revived(unit=unit.id, to=combat.retreat_hex(state, unit), power=gain, why=why)
    else:
        yield Awarded(unit=unit.id, gain=max(gain, -unit.power), why=why)
    if not unit.power:
        yield combat.destroyed(unit)
        yield from combat.come_back(state, unit)
    yield from victory.check_keys_and_end(state)


def ally(state: State, side: str, faction: str, at: Place, why: str = "") -> Iterator[Event]:
    scenario = state.scenario
    faction = id_for(faction, {id_: one.name for id_, one in scenario.factions.items()})
    if faction not in scenario.factions:
        at.unknown("faction", faction, scenario.factions, "HX-13")
    elif faction in state.allies:
        at.error(f"{faction} has joined {state.allies[faction]} already", "HX-13")
    elif rivals := state.shut_out_by(faction, side):
        at.error(f"{faction} is shut out by the alliance of {side} with {listed(rivals)}", "HX-13")
    else:
        free = [rival for rival in scenario.rivals(faction) if rival not in state.allies]
        yield Allied(side=side, faction=faction, shuts_out=free, why=why)
        yield from arrivals(state)


def arrivals(state: State) -> Iterator[Event]:
    for id_, side in state.to_come().items():
        card = state.scenario.units[id_]
        if card.arrives <= state.hour:
            to = state.room_near(id_, side, card.first_hex)
            rule = "HX-13" if card.faction else "HX-1"
            yield Arrived(rule=rule, unit=id_, side=side, to=to, power=card.power)
    yield from victory.check_keys_and_end(state)
