"""Races, faults of the forge and faults of the rules, none of which may cost anyone a turn."""

import pytest

from camp.forge.checkout import Checkout
from camp.forge.client import ForgeError
from camp.forge.git import GitError
from camp.games.roadwar.game import RoadWar
from tests.forge.league import League, MemoryForge

pytestmark = pytest.mark.slow

RED = "turns/w01p1/orders/red.sealed"


def test_a_push_that_loses_a_race_starts_again(league, monkeypatch):
    number, rival, publish = league.send("red"), league.clone(), Checkout.publish

    def overtaken(*args, **kwargs):
        monkeypatch.undo()
        rival.write("README.md", "The host was quicker.")
        league.push(rival, "refs/heads/main")
        publish(*args, **kwargs)

    monkeypatch.setattr(Checkout, "publish", overtaken)
    league.referee()
    assert {"README.md", RED} <= league.clone().snapshot().keys()
    assert "Accepted" in league.answer(number)


def test_a_pull_request_that_cannot_be_closed_never_undoes_a_newer_one(league, monkeypatch):
    def refuse(self, number):
        raise ForgeError("the forge said no")

    league.send("red", "# old\npass: true")
    with monkeypatch.context() as patch:
        patch.setattr(MemoryForge, "close_pull_request", refuse)
        assert "the forge said no" in league.referee(troubled=True)
        newer = league.send("red", "# new\npass: true")
        league.referee(troubled=True)
    league.forge.close_pull_request(newer)
    league.send("blue")
    league.referee()
    assert league.clone().read("turns/w01p1/orders/red.yaml").startswith("# new")


def test_a_pull_request_that_moves_on_while_it_is_read_stays_open(league, monkeypatch):
    clone = league.clone()
    clone.send("red", "pass: true")
    number, publish = league.propose("red", clone), Checkout.publish

    def and_again(*args, **kwargs):
        publish(*args, **kwargs)
        league.propose("red", clone, number)

    monkeypatch.setattr(Checkout, "publish", and_again)
    league.referee()
    assert number in league.forge.open


def test_a_file_that_the_forge_will_not_take_holds_up_no_other(league, monkeypatch):
    publish = Checkout.publish

    def scanned(self, subject, **options):
        if "dispatches" in subject:
            raise GitError("git push failed: declined")
        publish(self, subject, **options)

    monkeypatch.setattr(Checkout, "publish", scanned)
    bad = league.offer("red", {"dispatches/red/news.md": "Declined."})
    league.send("red")
    league.send("blue")
    assert f"#{bad}" in league.referee(troubled=True)
    assert league.clone().state()["turn"] == "w01p2"
    assert "dispatches" not in league.git("ls-tree", "main")


def test_a_window_waits_a_while_for_a_pull_request_that_cannot_be_fetched(
    league, later, monkeypatch
):
    def fail(self, number):
        raise GitError("git fetch failed")

    league.send("red")
    monkeypatch.setattr(Checkout, "fetch", fail)
    later(days=4)
    league.referee(troubled=True)
    assert league.clone().state()["turn"] == "w01p1"
    later(days=4)
    league.referee(troubled=True)
    assert league.clone().state()["turn"] == "w01p2"


@pytest.mark.parametrize("rule", ["check", "resolve"])
def test_orders_that_break_the_rules_stay_secret_and_can_be_replaced(league, monkeypatch, rule):
    def fail(*args):
        raise KeyError("walrus")

    pulls = league.send("red"), league.send("blue")
    with monkeypatch.context() as patch:
        patch.setattr(RoadWar, rule, fail)
        said = league.referee(troubled=rule == "resolve") + league.answer(pulls[0])
    assert "KeyError" in said
    assert "walrus" not in said
    assert league.clone().headers()[-1]["kind"] == "open"


def test_a_window_that_cannot_close_leaves_no_bots_file_to_be_published(tmp_path, later):
    players = {"red": {"login": "Red-Login"}, "blue": {"bot": "raider"}}
    league = League(tmp_path).found(("campaigns/a/", "campaigns/b/"), players=players)
    league.send("red", home="campaigns/b/")
    later(days=4)
    league.referee()
    assert not league.git("ls-tree", "main", "campaigns/a/organizations")
