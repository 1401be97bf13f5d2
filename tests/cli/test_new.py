import pytest
import yaml

from tests.club import Club, run

TWO = ("--game", "roadwar", "--player", "a", "b")


@pytest.fixture
def club(tmp_path):
    return Club(tmp_path / "new" / "dust-bowl")


@pytest.mark.parametrize(
    "players", [("red", "Big Blue"), ("red,big_blue",), ("RED", "--player", "big-blue")]
)
def test_a_new_campaign_waits_for_its_foundings(club, players):
    assert "camp draft" in club.run("new", "--game", "roadwar", "--player", *players).stdout
    assert club.state()["waiting"] == [
        {"player": "red", "path": "organizations/red.yaml"},
        {"player": "big-blue", "path": "organizations/big-blue.yaml"},
    ]


def test_the_title_and_house_rules_are_written_as_given(club):
    title = "It's #1: *war*"
    club.run("new", *TWO, "--title", title, "--rule", "weeks=4", "--rule", "raise_cost=$2,000")
    assert yaml.safe_load(club.read("campaign.yaml"))["title"] == title
    rules = run("roadwar", "rules", club.folder).stdout
    assert "* weeks: 4 " in rules
    assert "* raise_cost: 2000 " in rules


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (("--game", "roadwat", "--player", "a", "b"), "did you mean 'roadwar'?"),
        (("--game", "roadwar", "--player", "a"), "[RW-1]"),
        ((*TWO, "A"), "twice"),
        ((*TWO, "../c"), "not an id"),
        ((*TWO, "a-team"), "rename"),
        ((*TWO, "--rule", "weeks"), "KEY=VALUE"),
        ((*TWO, "--rule", "weaks=4"), "did you mean 'weeks'?"),
        ((*TWO, "--rule", "weeks=many"), "whole number"),
    ],
)
def test_a_wrong_call_makes_nothing(club, args, words):
    assert words in club.run("new", *args, status=2).stderr
    assert not club.folder.parent.exists()


def test_it_never_replaces_a_campaign(played):
    before = played.snapshot()
    assert "already a campaign" in played.run("new", *TWO, status=2).stderr
    assert played.snapshot() == before
