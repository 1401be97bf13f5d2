"""Counters, ranks and resources, and the club's tables that change them (LG-16, LG-17)."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from camp.contract import Dice, Event, Place
from camp.games.league.club import DICE, Club
from camp.games.league.events import (
    CountersChanged,
    EntryRemoved,
    ResourcesChanged,
    RollAsked,
    TableRolled,
)
from camp.games.league.state import State


def ranks_of(club: Club, counters: Mapping[str, int]) -> list[str]:
    """The highest rank that is reached on each counter."""
    found = []
    for id_, counter in club.counters.items():
        if reached := [least for least in counter.ranks if least <= counters.get(id_, 0)]:
            found.append(counter.ranks[max(reached)])
    return found


def _floored(changes: Mapping[str, int], have: Mapping[str, int]) -> dict[str, int]:
    """The changes, cut so that nothing goes below 0."""
    cut = {id_: max(change, -have.get(id_, 0)) for id_, change in changes.items()}
    return {id_: change for id_, change in cut.items() if change}


def count(
    state: State, player: str, entry: str, changes: Mapping[str, int], rule: str = "LG-11"
) -> Iterator[Event]:
    """Change an entry's counters."""
    old = state.forces[player].roster[entry].counters
    if real := _floored(changes, old):
        new = old | {id_: old.get(id_, 0) + change for id_, change in real.items()}
        ranks = [r for r in ranks_of(state.club, new) if r not in ranks_of(state.club, old)]
        yield CountersChanged(rule=rule, player=player, entry=entry, changes=real, ranks=ranks)


def pay(
    state: State, player: str, changes: Mapping[str, int], cause: Any, note: str = ""
) -> Iterator[Event]:
    """Change a player's resources."""
    if real := _floored(changes, state.forces[player].resources):
        yield ResourcesChanged(player=player, changes=real, cause=cause, note=note)


def ask(
    state: State, player: str, entry: str, tables: Sequence[str], at: Place
) -> Iterator[RollAsked]:
    for n, table in enumerate(tables):
        if table in state.club.tables:
            yield RollAsked(player=player, entry=entry, table=table)
        else:
            at[n].unknown("table", table, state.club.tables, "LG-17")


def with_rolls(state: State, events: Iterable[Event], dice: Dice) -> Iterator[Event]:
    """Pass the events on, and then make the rolls that they ask for."""
    asked = []
    for event in events:
        if isinstance(event, RollAsked):
            asked.append(event)
        else:
            yield event
    made = Counter[str]()
    for roll in asked:
        if roll.entry in state.forces[roll.player].roster:
            label = f"{roll.table}-{roll.player}-{roll.entry}"
            made[label] += 1
            yield from _roll(state, roll, f"{label}-{made[label]}", dice)


def _roll(state: State, asked: RollAsked, label: str, dice: Dice) -> Iterator[Event]:
    player, entry, table = asked.player, asked.entry, state.club.tables[asked.table]
    faces = dice.roll(label, *DICE[table.dice]).faces
    row = table.row_for(table.total(faces))
    next_round = state.turn + 1 if state.at_table else state.turn
    back_in = max(next_round + row.out, state.forces[player].roster[entry].back_in)
    yield TableRolled(
        player=player,
        entry=entry,
        table=asked.table,
        label=label,
        faces=list(faces),
        total=table.total(faces),
        text=row.text,
        back_in=back_in if row.out else 0,
    )
    yield from count(state, player, entry, row.counters, "LG-17")
    yield from pay(state, player, row.resources, "table")
    if row.remove:
        yield EntryRemoved(rule="LG-17", player=player, entry=entry)
