"""Whatever stops a campaign is told in its notices, and costs no player their time."""

import pytest

from camp.forge.accounts import ACCOUNTS
from camp.forge.git import Git
from tests.forge.league import IDENTITY, League, orders

pytestmark = pytest.mark.slow

RED = "turns/w01p1/orders/red.sealed"
FRESH = "The deadline is Monday 8 March 2027, 12:00 UTC"
"""Three days after a Friday that is one day past the first deadline."""


def edit_config(league, old, new):
    league.as_host(lambda clone: clone.edit("campaign.yaml", old, new))


def told(league, words):
    return [notice for notice in league.notices() if words in notice]


BREAKAGES = {
    "a typo": lambda clone: clone.edit("campaign.yaml", "deadline", "dedline"),
    "no campaign.yaml": lambda clone: (clone.folder / "campaign.yaml").unlink(),
    "a bad catalog": lambda clone: clone.write("catalog.yaml", "designs: ["),
}


def revert(clone):
    Git(clone.folder, IDENTITY)("revert", "--no-commit", "HEAD")


@pytest.mark.parametrize("how", BREAKAGES)
def test_a_broken_campaign_is_told_once_and_gets_fresh_time(blue_is_in, later, how):
    blue_is_in.as_host(BREAKAGES[how])
    for _ in range(2):
        blue_is_in.referee(troubled=True)
        later(days=2)
    (notice,) = told(blue_is_in, "the clock is stopped")
    assert "@host" in notice and ".yaml" in notice
    blue_is_in.as_host(revert)
    blue_is_in.referee()
    assert blue_is_in.turn() == "w01p1"
    assert told(blue_is_in, "That is mended") and told(blue_is_in, FRESH)
    later(days=3, seconds=1)
    blue_is_in.referee()
    assert blue_is_in.turn() == "w01p2"


def test_a_typo_that_no_run_saw_still_gives_fresh_time(blue_is_in, later):
    edit_config(blue_is_in, "deadline", "dedline")
    later(days=4)
    edit_config(blue_is_in, "dedline", "deadline")
    blue_is_in.referee()
    assert (blue_is_in.turn(), FRESH in blue_is_in.notices()[-1]) == ("w01p1", True)


def test_a_missing_key_is_told(league):
    league.referee(troubled=True, key=None)
    assert "@host" in league.notices()[-1] and "CAMP_KEY" in league.notices()[-1]


def test_a_bad_envelope_that_a_host_pushed_is_returned_and_then_missed(blue_is_in, later):
    bad = blue_is_in.unchecked("red", "# mine\nsell: [walrus]")
    blue_is_in.as_host(lambda clone: clone.write(RED, bad))
    blue_is_in.referee()
    (notice,) = told(blue_is_in, "so it is returned")
    assert "@red-login" in notice and "line 2" in notice and "walrus" not in notice
    later(days=3, seconds=1)
    blue_is_in.referee()
    assert (blue_is_in.turn(), blue_is_in.played("red")) == ("w01p2", None)


def test_an_overdue_founding_says_who_can_end_the_wait(tmp_path, later):
    league = League(tmp_path).found()
    league.send("red")
    later(days=4)
    league.referee()
    notice = league.notices()[-1]
    assert "@blue-login, @host This window cannot close yet" in notice
    assert "at least two organizations" in notice


def test_a_misspelt_login_is_told_and_its_orders_are_taken_once_it_is_mended(blue_is_in, later):
    edit_config(blue_is_in, "Red-Login", "nobody-has-this")
    blue_is_in.send("red", orders("sent on time"))
    later(days=4)
    blue_is_in.referee()
    assert told(blue_is_in, "no account called nobody-has-this, the login of red")
    edit_config(blue_is_in, "nobody-has-this", "Red-Login")
    blue_is_in.referee()
    assert blue_is_in.played("red") == "# sent on time"


def test_a_new_account_with_a_deleted_ones_login_gets_the_seat_only_from_a_host(blue_is_in):
    old = blue_is_in.forge.account_called("Red-Login")
    blue_is_in.forge.closed.clear()  # a deleted account's pull requests are nobody's
    blue_is_in.forge.register("Red-Login")
    number = blue_is_in.send("red", orders("back again"))
    blue_is_in.referee()
    assert "belongs to the account that had your login before" in blue_is_in.answer(number)
    assert told(blue_is_in, f"delete its line in {ACCOUNTS}")
    blue_is_in.as_host(lambda clone: clone.edit(ACCOUNTS, f"red-login {old.id} local\n", ""))
    blue_is_in.referee()
    assert blue_is_in.played("red") == "# back again"


def test_a_renamed_host_is_still_a_host(league):
    league.forge.rename("host", "marshal")
    league.forge.register("host")
    host, stranger = (
        league.offer(who, {f"amendments/{who}.yaml": "why: Best painted.\nred: {cash: 500}"})
        for who in ("marshal", "host")
    )
    league.referee()
    assert "Accepted" in league.answer(host)
    assert "only a player or a host" in league.answer(stranger)
