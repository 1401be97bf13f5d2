"""The promises in docs/hosting.md, where they rest on what a real forge does."""

import pytest

from tests.club import Club
from tests.forge.gitea_league import GiteaLeague
from tests.forge.gitea_server import wait_for
from tests.forge.league import REPORT, WON, move_into_campaigns, orders

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("no_tokens")]


@pytest.fixture
def club(gitea, blue_is_in):
    return GiteaLeague(gitea, blue_is_in)


@pytest.fixture
def reported(gitea, battle):
    """Red's report of a battle is pull request 1, and blue has been asked about it."""
    club = GiteaLeague(gitea, battle)
    assert club.send("red", WON) == 1
    club.referee()
    return club


def test_the_last_of_three_sends_from_two_clones_is_played(club):
    first, second = club.clone(), club.clone()
    for name, clone in (("one", first), ("two", second), ("three", first)):
        club.send("red", orders(name), clone)
    club.referee()
    assert club.played("red") == "# three"


def test_the_last_of_three_sends_by_hand_on_two_branches_is_played(club):
    first, second = club.clone(), club.clone()
    first.send("red", orders("one"))
    number = club.propose("red", first, branch="laptop")
    for remark in ("These", "make its events", "longer than", "one page."):
        club.say("red", number, remark)
    second.send("red", orders("two"))
    club.propose("red", second, branch="desktop")
    first.send("red", orders("three"))
    club.propose("red", first, number, branch="laptop")
    club.referee()
    assert club.played("red") == "# three"
    assert not club.forge.pull_requests()


def test_a_pull_request_follows_a_campaign_that_is_moved(club, later):
    club.send("red", orders("sent before the move"))
    club.as_host(move_into_campaigns)
    later(days=4)
    club.referee()
    moved = Club(club.clone().folder / "campaigns/one")
    assert "sent before the move" in moved.read("turns/w01p1/orders/red.yaml")


def test_orders_count_though_their_fork_is_deleted(club, later):
    number = club.send("red", orders("from a fork that is gone"))
    club.account("red").api("DELETE", f"repos/Red-Login/{club.name}")
    later(days=4)
    club.referee()
    assert club.played("red") == "# from a fork that is gone"
    assert "Accepted" in club.answer(number)


def test_a_draft_is_told_so_and_is_taken_at_the_deadline(club, later):
    clone = club.clone()
    clone.send("red", orders("in progress"))
    number = club.propose("red", clone, title="WIP: my orders")
    club.referee()
    assert "@Red-Login: This is a draft" in club.answer(number)
    assert club.turn() == "w01p1"
    later(days=4)
    club.referee()
    assert club.played("red") == "# in progress"


def test_an_envelope_that_the_host_merges_into_the_inbox_is_played(club, later):
    club.merge(club.offer("red", {"inbox/mine.txt": club.envelope("red", orders("merged"))}))
    later(days=4)
    club.referee()
    assert club.played("red") == "# merged"


def test_a_typo_is_in_the_notices_and_mending_it_late_costs_nobody_the_turn(club, later):
    club.as_host(lambda clone: clone.edit("campaign.yaml", "deadline", "dedline"))
    club.referee(troubled=True)
    assert "@host" in club.notices()[-1] and "dedline" in club.notices()[-1]
    later(days=4)
    club.as_host(lambda clone: clone.edit("campaign.yaml", "dedline", "deadline"))
    club.referee()
    assert "The deadline is Monday 8 March 2027, 12:00 UTC" in club.notices()[-1]
    club.send("red", orders("in the fresh time"))
    club.referee()
    assert club.played("red") == "# in the fresh time"


def test_an_amendment_that_spoils_orders_gives_fresh_time_and_no_hint(gitea, league, later):
    club = GiteaLeague(gitea, league)
    club.send("red", {"scouts": {"units": {"gnat": "scout"}}})
    club.referee()
    later(days=2)
    theft = {"amendments/theft.yaml": "why: Stolen.\nred: {remove: gnat}"}
    club.host.review("host", club.name, club.offer("blue", theft), approve=True)
    club.referee()
    notice = club.notices()[-1]
    assert "@red-login" in notice and "send it again by Saturday 6 March 2027, 12:00 UTC" in notice
    assert "gnat" not in "".join(club.notices())


def test_a_bad_envelope_is_told_its_lines_and_then_counts_as_missed(club, later):
    number = club.offer("red", {"inbox/a": club.unchecked("red", "# mine\nsell: [walrus]")})
    later(days=4)
    club.referee()
    assert "line 2" in club.answer(number) and "walrus" not in club.answer(number)
    assert f"kept open for #{number}" in club.notices()[-1]
    later(hours=12, seconds=1)
    club.referee()
    assert (club.turn(), club.played("red")) == ("w01p2", None)


def test_a_seat_follows_a_renamed_account_and_not_its_old_name(gitea, blue_is_in):
    blue_is_in.as_host(lambda clone: clone.edit("campaign.yaml", "Red-Login", "maiden"))
    player, club = gitea.user("maiden"), GiteaLeague(gitea, blue_is_in)
    club.referee()
    gitea.rename(player, "married")
    real = club.offer("married", {"inbox/a": club.envelope("red", orders("the player's"))})
    false = club.offer("maiden", {"inbox/b": club.envelope("red", orders("a stranger's"))})
    club.referee()
    assert club.played("red") == "# the player's"
    assert "Accepted" in club.answer(real)
    assert "Accepted" not in club.answer(false)
    assert "@married (red)" in club.notices()[-1]


@pytest.mark.parametrize("pushed", ["just before the resolve", "the very first commit"])
def test_a_forced_push_is_announced_and_undone(club, pushed):
    stale = club.clone()
    if pushed == "the very first commit":
        git = club.host.git(stale.folder)
        git("reset", "--hard", git("rev-list", "--max-parents=0", "HEAD"))
    club.send("red", orders("played once"))
    club.referee()
    resolved = club.clone().headers()
    stale.write("README.md", "The host's own work.")
    club.push(stale, "refs/heads/main")
    club.referee()
    now = club.clone()
    assert now.headers()[: len(resolved)] == resolved
    assert (now.state()["turn"], now.read("README.md")) == ("w01p2", "The host's own work.")
    assert any("@host A push has rewound" in notice for notice in club.notices())
    now.run("verify")


def test_a_dispute_in_a_comment_review_counts_and_reaches_the_host(reported, later):
    def unread():
        found = reported.api("host", "GET", "notifications?subject-type=pull")
        return [item["subject"]["url"].rpartition("/")[2] for item in found]

    reported.api("host", "DELETE", "subscription")
    reported.api("blue", "POST", "pulls/1/reviews", event="COMMENT", body="No: /dispute")
    reported.api("host", "PUT", "notifications")
    assert not unread()
    later(days=2, seconds=1)
    reported.referee()
    assert "disputed. @host: please rule" in reported.answer(1)
    wait_for(lambda: unread() == ["1"], "the host's notification")


def test_a_dispute_on_a_line_follows_the_report_to_a_second_pull_request(reported, later):
    on_a_line = [{"path": REPORT, "body": "/dispute this line", "new_position": 1}]
    reported.api("blue", "POST", "pulls/1/reviews", event="COMMENT", comments=on_a_line)
    reported.set_state("red", 1, "closed")
    second = reported.send("red", WON)
    reported.referee()
    assert second != 1
    assert "disputed. @host: please rule" in reported.answer(second)


def test_no_objection_time_runs_while_a_report_is_closed(reported, later):
    reported.set_state("red", 1, "closed")
    later(days=2, seconds=1)
    reported.set_state("red", 1, "open")
    reported.referee()
    asked = [c for c in reported.forge.comments(1) if "@blue-login: is this how" in c.body]
    assert (len(asked), reported.turn()) == (2, "w01p1")


def test_a_clone_that_is_behind_is_told_so_before_it_sends(club, monkeypatch):
    behind = club.clone()
    behind.run("draft", "--as", "red")
    club.send("red")
    club.referee()
    monkeypatch.setenv("CAMP_TOKEN", club.account("red").token)
    assert "run 'git pull'" in behind.run("send", "--as", "red", "--pr", status=1).stderr
    assert not club.forge.pull_requests()
    assert "run 'git pull'" in behind.run("send", "--as", "red").stderr
