"""Drawing a round's fixtures, in each format, with scenarios and underdogs (LG-10, LG-18)."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from camp.contract import Dice, Event
from camp.games.league import stakes, swiss
from camp.games.league.events import (
    BattleEnded,
    ByeGiven,
    FixtureMade,
    Paired,
    Scheduled,
    TerritoryTaken,
)
from camp.games.league.state import Bonus, Fixture, State


def draw(state: State, dice: Dice) -> Iterator[Event]:
    present = [player for player in state.founded if not state.forces[player].was_away(state.turn)]
    if state.rules.format == "round-robin":
        yield from _round_robin(state, present, dice)
    else:
        yield from _by_standings(state, present, dice)
    yield Paired()


def _round_robin(state: State, present: Sequence[str], dice: Dice) -> Iterator[Event]:
    for meeting in [meeting for meeting in state.schedule if meeting.round == state.turn]:
        if all(player in present for player in meeting.players):
            yield FixtureMade(rule="LG-6", fixture=_fixture(state, meeting.players, dice))
        elif not meeting.is_carried:
            yield Scheduled(meetings=[replace(meeting, round=state.turn + 1, is_carried=True)])
        else:
            void = Fixture(round=state.turn, players=meeting.players, id="-".join(meeting.players))
            yield BattleEnded(rule="LG-6", fixture=void)


def _by_standings(state: State, present: Sequence[str], dice: Dice) -> Iterator[Event]:
    left = list(present)
    if state.rules.has_territories:
        for id_, players in stakes.claims(state, present, dice.stream("stakes")).items():
            if len(players) == 1:
                yield TerritoryTaken(territory=id_, player=players[0], how="unopposed")
            else:
                yield FixtureMade(rule="LG-8", fixture=_fixture(state, players, dice, id_))
                left = [player for player in left if player not in players]
    battles, byes = swiss.pair(state, left, dice.stream("pairings"))
    for battle in battles:
        yield FixtureMade(rule="LG-5", fixture=_fixture(state, battle, dice))
    for player in byes:
        yield ByeGiven(player=player, points=state.rules.win)


def _fixture(
    state: State, players: Sequence[str], dice: Dice, territory: str | None = None
) -> Fixture:
    id_ = "-".join(players) if len(players) == 2 else f"table-{len(state.fixtures) + 1}"
    scenarios = list(state.club.scenarios)
    return Fixture(
        round=state.turn,
        players=tuple(players),
        id=id_,
        territory=territory,
        scenario=dice.stream(f"scenario-{id_}").pick(scenarios) if scenarios else None,
        by_die=not state.bots.isdisjoint(players),
        bonuses=tuple(_bonuses(state, players)),
    )


def _bonuses(state: State, players: Sequence[str]) -> Iterator[Bonus]:
    for measure, bonus in state.club.underdogs.items():
        has = {p: state.scores[p] if measure == "score" else state.forces[p].cost for p in players}
        for player in players:
            if steps := (max(has.values()) - has[player]) // bonus.step:
                amounts = {id_: steps * amount for id_, amount in bonus.resources.items()}
                yield Bonus(
                    player=player,
                    behind_in=measure,
                    steps=steps,
                    resources=amounts,
                    text=bonus.text,
                )
