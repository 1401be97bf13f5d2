"""LG-11 and LG-12 on a forge."""

import pytest

from tests.forge.league import League

pytestmark = pytest.mark.slow

REPORT = {"turns/t01/battles/red-blue.yaml": {"winner": "red"}}


@pytest.fixture
def league(tmp_path, later):
    """A sealed league of one round, which waits for its one report."""
    league = League(tmp_path / "league").found(game="league", rules={"rounds": 1})
    for _ in range(2):
        league.send("red")
        league.send("blue")
        league.referee()
    return league


def scores(league):
    league.referee()
    state = league.clone().state()
    return state["finished"] and {row["player"]: row["score"] for row in state["standings"]}


@pytest.mark.parametrize(("agrees", "red"), [(True, 3), (None, 3), (False, 0)])
def test_lg_11_a_report_counts_unless_a_dispute_goes_unruled(league, later, agrees, red):
    number = league.offer("red", REPORT)
    assert not scores(league)
    if agrees is not None:
        league.review("blue", number, agrees)
    assert bool(scores(league)) == bool(agrees)
    later(days=2, hours=1)
    assert scores(league) == {"red": red, "blue": 0}


def test_lg_12_an_unplayed_battle_does_not_hold_the_round(league, later):
    later(days=3, hours=1)
    assert scores(league) == {"red": 0, "blue": 0}


def test_lg_13_another_game_needs_agreement_too(league):
    number = league.offer("red", {"turns/t01/battles/extra-red-blue.yaml": {"winner": "red"}})
    league.referee()
    assert "is this how the battle went?" in league.answer(number)
