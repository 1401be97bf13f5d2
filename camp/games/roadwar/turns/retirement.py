"""Letting a player go (RW-51)."""

from collections.abc import Iterator

from camp.contract import Event
from camp.games.roadwar import events
from camp.games.roadwar.model.state import State
from camp.games.roadwar.people import prisoners


def drop_duels(state: State) -> Iterator[Event]:
    for id_, duel in list(state.period.duels.items()):
        sides = (duel.call.player, duel.call.target)
        if gone := [player for player in sides if state.has_left(player)]:
            yield events.DuelDropped(duel=id_, retired=gone[0])


def settle(state: State) -> Iterator[Event]:
    """Put retired players' organizations out, as a period ends. That voids their call outs."""
    for org in [org for org in state.active() if state.has_left(org.id)]:
        yield events.OrganizationOut(rule="RW-51", player=org.id, why="retired")
        yield from prisoners.free_all(state, org.id)
        for who in org.characters.values():
            if who.held_by:
                yield events.Freed(
                    rule="RW-51", player=org.id, character=who.id, captor=who.held_by, why="retired"
                )
