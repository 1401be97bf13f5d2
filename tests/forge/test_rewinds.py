"""A push that rewinds the record is announced, and no window is resolved on public dice."""

import pytest

from camp.engine.key import Key
from camp.forge.checkout import LAST_PUSH
from camp.forge.git import Git
from tests.club import KEY
from tests.forge.league import IDENTITY, orders

pytestmark = pytest.mark.slow


@pytest.fixture
def stale(blue_is_in):
    """A host's clone, from before the first turn was resolved."""
    clone = blue_is_in.clone()
    blue_is_in.send("red", orders("played once"))
    blue_is_in.referee()
    return clone


def announced(league):
    return sum("@host A push has rewound" in notice for notice in league.notices())


@pytest.mark.parametrize("how", ["forced", "reverted"])
def test_a_resolved_window_is_put_back_and_not_played_again(blue_is_in, stale, how):
    league, resolved = blue_is_in, blue_is_in.clone().headers()
    again = league.offer("red", {"inbox/again": league.unchecked("red", orders("second go"))})
    if how == "reverted":
        git = Git(stale.folder, IDENTITY)
        before = git("rev-parse", "HEAD")
        git("pull", "--quiet")
        git("revert", "--no-commit", f"{before}..HEAD")
    league.push(stale, "refs/heads/main")
    for _ in range(2):
        league.referee()
    assert league.clone().headers()[: len(resolved)] == resolved
    assert (league.played("red"), announced(league)) == ("# played once", 1)
    assert "Too late" in league.answer(again)


def test_a_player_who_pulled_before_the_forced_push_can_still_send_and_pull(blue_is_in, stale):
    league, players = blue_is_in, blue_is_in.clone()
    league.push(stale, "refs/heads/main")
    league.referee()
    Git(players.folder)("fetch")
    Git(players.folder)("merge-base", "--is-ancestor", "HEAD", "origin/main")
    players.send("red")
    number = league.propose("red", players)
    league.referee()
    assert "Accepted" in league.answer(number)


def test_a_rewind_gives_the_open_window_fresh_time(blue_is_in, stale, later):
    blue_is_in.push(stale, "refs/heads/main")
    later(days=4)
    blue_is_in.referee()
    assert blue_is_in.turn() == "w01p2"
    assert "The deadline is Monday 8 March 2027, 12:00 UTC" in blue_is_in.notices()[-1]


def test_accepted_orders_that_a_forced_push_drops_are_put_back(league):
    stale = league.clone()
    league.send("red", orders("accepted"))
    league.referee()
    league.push(stale, "refs/heads/main")
    league.send("blue")
    league.referee()
    assert (league.played("red"), announced(league)) == ("# accepted", 1)


def test_with_no_copy_to_put_back_it_waits_for_a_new_key(blue_is_in, stale, later, monkeypatch):
    league, new_key = blue_is_in, KEY[:-1] + "0"
    league.push(stale, "refs/heads/main")
    league.git("update-ref", "-d", LAST_PUSH)
    rewound = league.tip()
    later(days=4)
    league.referee(troubled=True)
    assert league.tip() == rewound
    assert "@host" in league.notices()[-1] and "camp resolve --new-key" in league.notices()[-1]

    with monkeypatch.context() as patch:
        patch.setenv("CAMP_KEY", new_key)
        league.as_host(lambda clone: clone.run("resolve", "--new-key"))
    league.send("red", orders("on new dice"))
    league.send("blue")
    league.referee(key=Key(new_key))
    assert league.played("red") == "# on new dice"
    league.clone().run("verify")
