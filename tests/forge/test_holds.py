"""No window closes over something that was sent on time and is not settled."""

from dataclasses import replace

import pytest

from tests.club import Club
from tests.forge.league import move_into_campaigns, orders

pytestmark = pytest.mark.slow

RED = "turns/w01p1/orders/red.sealed"


def change(league, number, **how):
    league.forge.open[number] = replace(league.forge.open[number], **how)
    return number


def closed(league):
    league.forge.close_pull_request(number := league.send("red"))
    return number


NOT_TAKEN = {
    "illegal": lambda league: league.offer("red", {RED: league.unchecked("red", "sell: [walrus]")}),
    "not sealed": lambda league: league.offer("red", {"turns/w01p1/orders/red.yaml": "pass: true"}),
    "in the wrong folder": lambda league: league.offer("red", {"red.sealed": "camp1."}),
    "with a host's file": lambda league: league.offer(
        "red", {RED: league.envelope("red"), "README.md": "Mine."}
    ),
    "for another branch": lambda league: change(league, league.send("red"), base="pages"),
    "closed": closed,
}


@pytest.mark.parametrize("how", NOT_TAKEN)
def test_a_sender_is_told_and_has_twelve_hours_even_past_the_deadline(blue_is_in, later, how):
    number = NOT_TAKEN[how](blue_is_in)
    later(days=4)
    blue_is_in.referee()
    assert "@Red-Login: nothing here counts yet" in blue_is_in.answer(number)
    assert "before Saturday 6 March 2027, 00:00 UTC" in blue_is_in.answer(number)
    assert f"kept open for #{number}" in blue_is_in.notices()[-1]
    later(hours=12)
    blue_is_in.send("red", orders("mended"))
    blue_is_in.referee()
    assert blue_is_in.played("red") == "# mended"


def test_a_sender_who_does_nothing_misses_the_window_once_their_time_is_up(blue_is_in, later):
    NOT_TAKEN["illegal"](blue_is_in)
    later(days=4)
    for wait, turn in (({}, "w01p1"), ({"hours": 12}, "w01p1"), ({"seconds": 1}, "w01p2")):
        later(**wait)
        blue_is_in.referee()
        assert blue_is_in.turn() == turn


def test_a_bad_resend_holds_a_window_whose_files_are_all_in(league, later):
    league.send("red", orders("first"))
    league.referee()
    later(minutes=1)
    NOT_TAKEN["illegal"](league)
    league.send("blue")
    league.referee()
    assert league.turn() == "w01p1"
    later(hours=12, seconds=1)
    league.referee()
    assert league.played("red") == "# first"


def test_bad_files_sent_late_hold_a_window_for_no_more_than_two_objection_times(blue_is_in, later):
    later(days=6, hours=23)
    NOT_TAKEN["illegal"](blue_is_in)
    blue_is_in.referee()
    assert blue_is_in.turn() == "w01p1"
    later(hours=1, seconds=1)
    NOT_TAKEN["illegal"](blue_is_in)
    blue_is_in.referee()
    assert blue_is_in.turn() == "w01p2"


def test_a_stranger_cannot_hold_a_window_for_orders_that_are_in(blue_is_in):
    blue_is_in.send("red")
    blue_is_in.offer("stranger", {RED: "nonsense"})
    blue_is_in.referee()
    assert blue_is_in.turn() == "w01p2"


def test_an_older_pull_request_that_is_pushed_to_last_is_the_one_played(blue_is_in):
    clone = blue_is_in.clone()
    clone.send("red", orders("one"))
    number = blue_is_in.propose("red", clone)
    blue_is_in.send("red", orders("two"))
    clone.send("red", orders("three"))
    blue_is_in.propose("red", clone, number)
    blue_is_in.referee()
    assert blue_is_in.played("red") == "# three"


def test_a_draft_never_replaces_what_was_sent_after_it(blue_is_in, later):
    change(blue_is_in, blue_is_in.send("red", orders("a draft")), is_draft=True)
    blue_is_in.send("red", orders("meant"))
    later(days=4)
    blue_is_in.referee()
    assert blue_is_in.played("red") == "# meant"


def test_a_merged_envelope_never_replaces_what_was_sent_after_it(blue_is_in, later):
    old = blue_is_in.offer("red", {"inbox/old": blue_is_in.envelope("red", orders("old"))})
    later(minutes=1)
    blue_is_in.send("red", orders("new"))
    blue_is_in.merge(old)
    blue_is_in.referee()
    assert blue_is_in.played("red") == "# new"


def test_merging_does_not_let_one_player_send_for_another(blue_is_in):
    blue_is_in.merge(blue_is_in.offer("blue", {"inbox/red": blue_is_in.envelope("red")}))
    blue_is_in.referee()
    assert blue_is_in.turn() == "w01p1"
    assert "only red may send this, and Blue-Login sent it" in blue_is_in.notices()[-1]


def test_a_moved_campaign_keeps_its_notices_and_takes_an_envelope_in_its_old_inbox(blue_is_in):
    blue_is_in.offer("red", {"inbox/mine": blue_is_in.envelope("red", orders("old address"))})
    blue_is_in.as_host(move_into_campaigns)
    blue_is_in.referee()
    moved = Club(blue_is_in.clone().folder / "campaigns/one")
    assert "old address" in moved.read("turns/w01p1/orders/red.yaml")
    assert len(blue_is_in.forge.issues()) == 1
