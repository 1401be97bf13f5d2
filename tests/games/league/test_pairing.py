"""Swiss pairings against a search of every pairing, and the round robin."""

import random
from collections import Counter
from functools import cache
from itertools import combinations

import pytest

from camp.contract import Stream
from camp.games.league import swiss
from camp.games.league.house_rules import HouseRules
from camp.games.league.matching import cheapest_pairs
from camp.games.league.state import Battle, Fixture, Force, Result, State
from tests.games.league.evening import League


def pairings(players):
    if not players:
        yield []
    for other in players[1:]:
        for rest in pairings([player for player in players[1:] if player != other]):
            yield [(players[0], other), *rest]


def random_field(chance):
    players = [f"p{n}" for n in range(chance.randint(2, 10))]
    state, density = State(HouseRules(), players=players), chance.random()
    for player in players:
        state.forces[player] = Force(player, player, None, byes=[1] * chance.randint(0, 1))
        state.scores[player] = chance.randint(-1, chance.choice((2, 18)))
    met = {pair for pair in combinations(players, 2) if chance.random() < density}
    for pair in sorted(met):
        result = Result(places=dict.fromkeys(pair, 1), points=dict.fromkeys(pair, 0))
        state.battles.append(Battle(fixture=Fixture(round=1, players=pair, id=""), result=result))
    return state, met


@pytest.mark.slow
def test_lg_5_pairings_equal_a_search_of_them_all():
    for seed in range(400):
        state, met = random_field(random.Random(seed))
        battles, byes = swiss.pair(state, state.players, Stream(b"", str(seed)))

        def badness(pairs, scores=state.scores, met=met):
            squares = sum((scores[a] - scores[b]) ** 2 for a, b in pairs)
            return len(met & set(pairs)), squares

        playing = [player for player in state.players if player not in byes]
        assert sorted(sum(battles, ())) == playing
        assert badness(battles) == min(map(badness, pairings(playing))), seed
        assert len(byes) == len(state.players) % 2
        need = {p: (len(state.forces[p].byes), state.scores[p]) for p in state.players}
        assert all(need[player] == min(need.values()) for player in byes)


@pytest.mark.slow
def test_matching_is_cheapest_where_blossoms_nest():
    for seed in range(300):
        chance, size = random.Random(seed), 14
        spots = [(chance.randint(0, 30), chance.randint(0, 30)) for _ in range(size)]
        costs = [[abs(a - c) + abs(b - d) for c, d in spots] for a, b in spots]
        for a, b in combinations(range(size), 2) if seed % 2 else ():
            costs[a][b] = costs[b][a] = chance.randint(0, 50)

        @cache
        def least(left, costs=costs):
            rests = ((b, tuple(p for p in left[1:] if p != b)) for b in left[1:])
            return min((costs[left[0]][b] + least(rest) for b, rest in rests), default=0)

        pairs = cheapest_pairs(costs)
        assert sorted(sum(pairs, ())) == list(range(size))
        assert sum(costs[a][b] for a, b in pairs) == least(tuple(range(size))), seed


def test_lg_5_dice_choose_among_equals():
    drawn = set()
    for seed in range(20):
        league = League("a b c d", seed=seed)
        league.orders()
        drawn |= league.fixtures.keys()
    assert len(drawn) == 6


def test_lg_5_a_bye_scores_as_a_win_and_goes_round():
    league = League("a b c", rounds=3)
    for _ in range(3):
        league.orders()
        league.wins()
    assert [league.of(player)["byes"] for player in "abc"] == [1, 1, 1]
    assert league.scores == dict.fromkeys("abc", 3 + 1 + 1)


@pytest.mark.parametrize(("players", "sizes"), [(8, [4, 4]), (5, [2, 3]), (9, [3, 3, 3]), (3, [3])])
def test_lg_5_larger_battles_are_of_even_sizes(players, sizes):
    league = League(" ".join(f"p{n}" for n in range(players)), battle_size=4)
    league.orders()
    assert sorted(len(fixture.players) for fixture in league.state.fixtures.values()) == sizes


def test_lg_2_allies_are_never_paired_and_the_larger_side_takes_the_byes():
    league = League("a:north b:north c:north d:south e:south")
    for _ in range(6):
        league.orders()
        assert [(id_[0] in "abc", id_[2] in "de") for id_ in league.fixtures] == [(True, True)] * 2
        league.wins("a", "b", "c")
    assert league.game.board_json(league.state)["sides"] == {"north": 6 * 9, "south": 0}


def play_out(league):
    met = Counter()
    while not league.state.is_over:
        league.orders()
        met.update(list(league.fixtures))
        league.wins()
    return met


@pytest.mark.parametrize(("players", "rounds"), [("ab", 1), ("abcde", 5), ("abcdefgh", 7)])
def test_lg_6_everyone_meets_everyone_once(players, rounds):
    league = League(" ".join(players), format="round-robin")
    assert play_out(league) == {f"{a}-{b}": 1 for a, b in combinations(players, 2)}
    assert league.state.turn == rounds
    assert set(league.scores.values()) == {len(players) - 1}


def test_lg_6_a_fixture_is_carried_over_once():
    league = League("a b c d", format="round-robin")
    for fixtures, carried in ((1, 1), (1, 1)):
        league.orders(a="away: yes")
        assert len(league.fixtures) == fixtures
        assert sum(meeting.is_carried for meeting in league.state.schedule) == carried
        league.wins()
    league.orders()
    assert len([id_ for id_ in league.fixtures if "a" in id_]) == 2
    league.wins()
    assert league.state.is_over
    assert league.scores["a"] == 2


def test_lg_6_a_newcomer_meets_everyone_and_a_leaver_nobody_more():
    league = League("a b c d", format="round-robin")
    league.orders()
    league.wins()
    league.seat("e")
    league.seat("d", retired=True)
    met = play_out(league)
    assert [met[f"{player}-e"] for player in "abcd"] == [1, 1, 1, 0]
    assert len(met) == 5
