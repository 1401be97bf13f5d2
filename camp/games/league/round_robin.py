"""A round robin's schedule (LG-6)."""

from collections.abc import Iterator, Sequence
from itertools import combinations, count

from camp.contract import Event, Stream
from camp.games.league.events import MeetingsDropped, Scheduled
from camp.games.league.state import Meeting, State
from camp.games.league.swiss import shuffled


def draw_up(state: State, dice: Stream) -> Iterator[Event]:
    """Schedule the whole league, by turning all but one of the players round a circle."""
    seats: list[str | None] = [*shuffled(state.founded, dice)]
    seats += [None] * (len(seats) % 2)
    rounds = []
    for _ in seats[1:]:
        facing = zip(seats[: len(seats) // 2], reversed(seats), strict=False)
        rounds.append([(a, b) for a, b in facing if a and b and not state.are_allies(a, b)])
        seats.insert(1, seats.pop())
    numbered = enumerate(filter(None, rounds), 1)
    yield Scheduled(meetings=[_meeting(state, n, pair) for n, pairs in numbered for pair in pairs])


def add_newcomers(state: State, newcomers: Sequence[str]) -> Iterator[Event]:
    """Give each of their fixtures the first round in which both players are free."""
    busy = {(meeting.round, player) for meeting in state.schedule for player in meeting.players}
    meetings = []
    for a, b in combinations(state.founded, 2):
        if (a in newcomers or b in newcomers) and not state.are_allies(a, b):
            free = next(n for n in count(state.turn) if not busy & {(n, a), (n, b)})
            busy |= {(free, a), (free, b)}
            meetings.append(_meeting(state, free, (a, b)))
    if meetings:
        yield Scheduled(meetings=meetings)


def drop_retired(state: State) -> Iterator[Event]:
    for player in sorted(state.retired):
        if any(player in meeting.players for meeting in state.schedule):
            yield MeetingsDropped(player=player)


def _meeting(state: State, round_: int, pair: tuple[str, str]) -> Meeting:
    a, b = sorted(pair, key=state.players.index)
    return Meeting(round=round_, players=(a, b))
