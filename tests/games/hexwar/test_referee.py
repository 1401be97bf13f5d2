"""HX-3 on a forge: a director's review decides each move."""

import pytest

from tests.club import needs
from tests.forge.league import League
from tests.games.hexwar.table import War

pytestmark = pytest.mark.slow

TO_THE_BRIDGE = "{unit: wardens, to: g6}"


def founded(tmp_path, **config):
    needs("git")
    config = {"game": "hexwar", "rules": {"hours": 2}, "deadline": "1h"} | config
    return League(tmp_path / "league").found(**config)


@pytest.fixture
def league(tmp_path, later):
    return founded(tmp_path)


def propose(league, who, move):
    return league.offer(who, {f"turns/t01/moves/{who}-a.yaml": move})


def wardens(league):
    return War(league.clone().folder).unit("wardens")


def test_hx_3_a_move_waits_for_a_directors_review_and_nobody_elses(league):
    number = league.send("red", TO_THE_BRIDGE)
    league.review("blue", number, True)
    league.referee()
    assert "@host: this move needs the approval" in league.answer(number)
    assert "took Mill Bridge" in league.answer(number) and wardens(league)[0] == "e6"
    league.review("host", number, True)
    league.referee()
    assert wardens(league)[0] == "g6" and number not in league.forge.open
    assert ["host"] in [header.get("approved_by") for header in league.clone().headers()]


def test_hx_3_a_comment_approves_or_rejects(league):
    bad = propose(league, "red", "{unit: wardens, to: d6}")
    good = propose(league, "blue", "{unit: wardens, volunteer: 2}")
    league.referee()
    league.say("host", bad, "/reject")
    league.say("host", good, league.answer(good).split("comment `")[1].split("`")[0])
    league.referee()
    assert "Turned down" in league.answer(bad) and not league.forge.open
    assert wardens(league) == ("e6", 16)


def test_hx_4_of_two_approved_moves_for_one_unit_the_first_stands(league, later):
    first, second = (
        propose(league, "red", TO_THE_BRIDGE),
        propose(league, "blue", "{unit: wardens, to: d6}"),
    )
    for number in (first, second):
        league.review("host", number, True)
    league.referee()
    assert wardens(league)[0] == "g6" and "has had its move" in league.answer(second)
    later(minutes=61)
    league.referee()
    league.referee()
    assert "Too late" in league.answer(second)
    later(minutes=61)
    league.referee()
    assert league.clone().state()["finished"] and "key hex" in league.notices()[-1]
    league.clone().run("verify")


def test_hx_3_with_no_approval_a_legal_move_goes_through_but_goods_do_not(tmp_path, later):
    league = founded(tmp_path, rules={"approval": "none"}, secrecy="open")
    propose(league, "red", TO_THE_BRIDGE)
    entry = "{unit: wardens, donate: {gizmos: 2}, by: blue, why: Built at the workshop.}"
    gift = league.offer("blue", {"amendments/gift.yaml": entry})
    league.referee()
    assert wardens(league) == ("g6", 15)
    league.review("host", gift, True)
    league.referee()
    assert wardens(league) == ("g6", 16)
