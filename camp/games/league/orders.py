"""Founding a force, and a round's orders (LG-2 to LG-4)."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from camp.contract import Event, Place, titled
from camp.games.league import spreadsheets, stakes, tables
from camp.games.league.club import check_names
from camp.games.league.events import Attended, EntryRemoved, EntryWritten, Founded, Renamed
from camp.games.league.forms import Founding, NewEntry, Orders
from camp.games.league.state import Entry, State


def found(state: State, player: str, form: Founding, at: Place) -> Iterator[Event]:
    form.check_pass(at)
    yield Founded(
        player=player,
        name=form.name or titled(player),
        faction=form.faction,
        about=form.about,
        colour=form.colour or form.color,
        emblem=form.emblem,
        score=min((state.scores[other] for other in state.founded), default=0) if state.turn else 0,
        resources={id_: r.start for id_, r in state.club.resources.items() if r.start},
    )
    yield from _enlist(state, player, form, at)
    yield from _pay_for_roster(
        state, player, state.forces[player].cost, at["csv" if form.csv else "roster"]
    )


def give_orders(state: State, player: str, form: Orders, at: Place) -> Iterator[Event]:
    form.check_pass(at)
    force = state.forces[player]
    stakes.check_attack(state, player, form, at["attack"])
    yield Attended(player=player, how="away" if form.away else "ordered", attack=list(form.attack))
    name, faction = form.name or force.name, form.faction or force.faction
    if (name, faction) != (force.name, force.faction):
        yield Renamed(player=player, name=name, faction=faction)
    for n, id_ in enumerate(form.remove):
        if id_ in force.roster:
            yield EntryRemoved(player=player, entry=id_)
        else:
            at["remove"][n].unknown("entry on your roster called", id_, force.roster, "LG-3")
    costs = {id_: entry.cost for id_, entry in force.roster.items()}
    yield from _enlist(state, player, form, at)
    yield from _change(state, player, form, at["change"])
    price = sum(max(entry.cost - costs.get(id_, 0), 0) for id_, entry in force.roster.items())
    key = "roster" if form.roster else "csv" if form.csv else "change"
    yield from _pay_for_roster(state, player, price, at[key])
    for n, item in enumerate(form.spend):
        if item.resource not in state.club.resources:
            place = at["spend"][n]["resource"]
            place.unknown("resource", item.resource, state.club.resources, "LG-16")
        elif _can_pay(state, player, item.resource, item.amount, at["spend"][n]):
            yield from tables.pay(state, player, {item.resource: -item.amount}, "spent", item.note)


def without_orders(state: State, player: str) -> Attended:
    """A player who sends nothing is present, unless nothing was heard of them last round either."""
    before = state.turn - 1
    force = state.forces[player]
    was_silent = force.attendance.get(before) in ("silent", "absent") and before not in force.byes
    fought = any(
        player in battle.result.places and player not in battle.result.conceded
        for battle in state.battles
        if battle.result and battle.fixture.round == before
    )
    return Attended(player=player, how="absent" if was_silent and not fought else "silent")


def _enlist(state: State, player: str, form: Founding | Orders, at: Place) -> Iterator[Event]:
    force = state.forces[player]
    for id_, entry in form.roster.items():
        place = at["roster"][id_]
        check_names(entry.counters, state.club.counters, "counter", place["counters"], "LG-2")
        if id_ in force.roster:
            place.error(f"you have '{id_}' already; use 'change', or another id", "LG-3")
        elif id_ in force.former:
            place.error(f"'{id_}' has left your roster, and keeps its id; choose another", "LG-3")
    yield from _written(player, form.roster)
    if form.csv:
        pasted = spreadsheets.read_roster(
            form.csv,
            state.club,
            [*force.roster, *force.former],
            lambda line, fault: at["csv"].error(f"line {line} of these rows: {fault}", "LG-2"),
            lambda line, fault: at["csv"].warn(fault),
        )
        yield from _written(player, pasted)


def _written(player: str, entries: Mapping[str, NewEntry]) -> Iterator[Event]:
    for id_, new in entries.items():
        name, counters = new.name or titled(id_), dict(new.counters)
        entry = Entry(name=name, cost=new.cost, notes=new.notes, counters=counters)
        yield EntryWritten(player=player, entry=id_, now=entry)


def _change(state: State, player: str, form: Orders, at: Place) -> Iterator[Event]:
    roster = state.forces[player].roster
    check_names(form.change, roster, "entry on your roster called", at, "LG-3")
    for id_, change in form.change.items():
        if old := roster.get(id_):
            given = change.model_dump(include={"cost", "notes"}, exclude_none=True)
            if (new := replace(old, name=change.name or old.name, **given)) != old:
                yield EntryWritten(player=player, entry=id_, now=new)
            yield from tables.ask(state, player, id_, change.roll, at[id_]["roll"])


def _pay_for_roster(state: State, player: str, price: int, at: Place) -> Iterator[Event]:
    """Pay for what was added. A roster that is over a lowered cap may stay, but not grow."""
    cost, cap, money = state.forces[player].cost, state.cap, state.club.money
    if price and cap is not None and cost > cap:
        at.error(f"your roster would cost {cost:,}, and the cap is {cap:,}", "LG-3")
    if money and _can_pay(state, player, money, price, at):
        yield from tables.pay(state, player, {money: -price}, "roster")


def _can_pay(state: State, player: str, resource: str, amount: int, at: Place) -> bool:
    have = state.forces[player].resources.get(resource, 0)
    if amount > have:
        at.error(f"this takes {amount:,} {resource}, and you have {have:,} left", "LG-16")
    return amount <= have
