"""An event on one laptop, through the real commands."""

import json
import re
import shlex

import pytest

from tests.club import ROOT, Club, run
from tests.games.hexwar.table import DUEL, War, ours, scenario, theirs


def test_a_new_campaign_plays_to_its_end_against_the_program(tmp_path):
    war = War.start(tmp_path, "--rule", "hours=3")
    for player in ("ann", "bob", "ann"):
        war.send(player)  # the draft, untouched
        war.run("resolve", "--close")
    state, log = war.state(), war.log()
    assert state["finished"] and state["board"]["winning_sides"]
    assert [state["players"][player]["moves"] for player in ("ann", "bob")] == [2, 1]
    assert any(event["type"] == "moved" and event["by"] == "(program)" for event in log)
    assert war.state("--at", "t01")["board"]["hour"] == 1
    assert "over" in war.do("move", "wardens", "a4", status=1).stderr
    war.run("verify")


def test_a_director_enters_each_thing_in_one_line(war, monkeypatch):
    monkeypatch.chdir(war.folder)
    for line, power in (
        ("volunteer knights ann 'Old Tom' --hours 2", 17),
        ("donate knights 3 meals, gizmo and 1 meal --by bob", 18),
        ("award knights -3 --why 'A curse.'", 15),
        ("move knights to orcs --as Ann", 13),
    ):
        assert f" {power}" in run("hexwar", *shlex.split(line)).stdout
        assert war.unit("knights")[1] == power
    run("hexwar", "place", "orcs", "tower", "--why", "They fled further.")
    assert war.unit("orcs") == ("f1", 5)
    players = war.state()["players"]
    assert (players["ann"]["hours"], players["ann"]["damage"], players["bob"]["goods"]) == (
        2,
        5,
        22,
    )
    war.run("verify")


def test_names_can_be_typed_as_they_are_spoken(tmp_path):
    war = War.start(tmp_path)
    war.do("volunteer", "rangers", "Al,", "Bea", "and", "Sandy", "Old Tom & Jo")
    helpers = war.state()["board"]["units"]["rangers"]["volunteers"]
    assert [one["name"] for one in helpers] == ["Al", "Bea", "Sandy", "Old Tom", "Jo"]
    assert "took Mill Bridge" in war.do("scout", "wardens", "to", "Mill", "Bridge").stdout
    war.do("place", "Hollow King", "Mill", "Bridge", "--why", "The plot.")
    assert "attacked the Hollow King" in war.do("move", "wardens", "the", "Hollow", "King").stdout
    war.do("ally", "Red", "Company")
    assert war.state()["board"]["factions"]["company"] == "vale"


def test_an_alliance_by_command_or_by_file(tmp_path):
    war = War.start(tmp_path / "war")
    assert "shuts out the Cinder Foundry" in war.do("ally", "Wildwood").stdout
    war.run("amend", war.write("../pact.yaml", "{ally: foundry, side: hollow, why: Spite.}"))
    assert war.state()["board"]["factions"]["foundry"] == "hollow"


@pytest.mark.parametrize(
    ("line", "status", "words"),
    [
        ("move knights", 2, "write it as: camp hexwar move [DIR] UNIT HEX"),
        ("move knights to the north", 1, "'the-north' is not a hex"),
        ("move knights e3 --as anne", 2, "did you mean 'ann'?"),
        ("move orcs e2 --as ann", 1, "you play for us [HX-2]"),
        ("donate knights meals 3", 2, "put each number before its goods"),
        ("donate knights 0 meals", 1, "1 or more"),
        ("volunteer knights tom --hours 1.5", 1, "a whole number"),
        ("volunteer knights tom Tom", 1, "one unit at a time [HX-10]"),
        ("volunteer knights tom 2", 1, "'2' is no name"),
        ("volunteer knights Tom for two hours", 1, "'for' is no name"),
        ("volunteer knights Kim 2h", 1, "'2h' is no name"),
        ("award knights 2", 2, "--why"),
        ("award knights 0 --why x", 1, "changes nothing"),
        ("scout knights g6", 1, "speed 3"),
        ("scout nights", 1, "did you mean 'knights'?"),
    ],
)
def test_a_bad_line_says_why_and_changes_nothing(war, line, status, words):
    before = war.snapshot()
    assert words in war.do(*line.split(), status=status).stderr
    assert war.snapshot() == before


def test_a_name_close_to_a_players_draws_a_warning(war):
    assert "not the player ann" in war.do("volunteer", "knights", "Anne").stderr


def test_hx_15_scouting_and_the_map_show_all_and_change_nothing(war):
    before = war.snapshot()
    assert "Orcs: power 10. Lost 5, leaving 5." in war.do("scout", "knights").stdout
    assert "Us took Ford (D1)" in war.do("scout", "knights", "D1").stdout
    assert "orcs on E3: power 10, speed 0" in war.do("map").stdout
    assert war.snapshot() == before


def test_hx_4_of_two_moves_for_one_unit_the_second_is_refused_and_stalls_nothing(war):
    war.send("ann", "{unit: knights, to: d3}")
    war.write("drafts/t01-move-bob.yaml", "{unit: knights, to: c2}")
    assert "has had its move" in war.refused("send", "--as", "bob")
    war.write("turns/t01/moves/bob-9.yaml", "{unit: knights, to: c2}")
    assert "was not taken" in war.run("resolve", "--close").stderr
    assert (war.state()["turn"], war.unit("knights")) == ("t02", ("d3", 15))


def test_the_draft_follows_the_board_and_is_always_legal(tmp_path):
    war = War.start(tmp_path, on=scenario(DUEL["units"] | {"cooks": None}))
    war.run("draft", "--as", "ann")
    assert "orcs on E3: it wins, and they end at 13 and 5" in war.read("drafts/t01-move-ann.yaml")
    war.send("ann")
    war.run("draft", "--as", "bob")
    assert "Every unit has had its move" in war.read("drafts/t01-move-bob.yaml")
    war.send("bob")
    war.run("verify")


def test_hx_4_the_clock_closes_each_hour(war, later, monkeypatch):
    war.edit("campaign.yaml", "rules:", "deadline: 1h\nrules:\n  hours: 4")
    war.do("move", "knights", "d3")
    later(minutes=59)
    assert "has had its move" in war.do("move", "knights", "c3", status=1).stderr
    later(minutes=2)
    war.do("move", "knights", "c3")
    assert war.state()["turn"] == "t02"
    monkeypatch.setattr("camp.engine.clock.wait_until", lambda due: later(minutes=61))
    war.run("resolve", "--watch")
    assert war.state()["finished"]
    war.run("verify")


def test_the_last_hour_can_be_put_off(tmp_path):
    war = War.start(tmp_path, "--rule", "hours=1", on=DUEL)
    war.do("move", "knights", "d3")
    war.edit("campaign.yaml", "hours: 1", "hours: 2")
    war.run("resolve", "--close")
    assert (war.state()["turn"], war.state()["finished"]) == ("t02", False)


def test_hx_2_newcomers_move_at_once_and_the_program_stands_in_for_staff_who_leave(tmp_path):
    war = War.start(tmp_path, on=scenario({"knights": ours(), "orcs": theirs()}))
    war.do("volunteer", "knights", "Cy")
    war.run("join", "cy")
    war.run("join", "zed", "--side", "them")
    war.do("move", "knights", "b3", "--as", "cy")
    war.run("resolve", "--close")
    assert war.unit("orcs")[0] == "g3" and war.state()["players"]["cy"]["hours"] == 1
    war.run("retire", "zed")
    war.run("resolve", "--close")
    assert war.unit("orcs")[0] != "g3"
    war.run("verify")
    war.run("build", "--out", tmp_path / "site")


@pytest.mark.slow
def test_sealed_play_with_a_bot_for_the_enemy(tmp_path, key):
    war = War.start(tmp_path, "--secrecy", "sealed", "--bot", "hollow", "--rule", "hours=2")
    war.run("resolve")
    war.do("move", "wardens", "g6", "--as", "ann")
    war.do("donate", "wardens", "gizmo")
    war.send("bob")
    war.run("resolve", "--close")
    war.run("resolve", "--close")
    assert war.state()["finished"]
    assert {event["by"] for event in war.log() if event["type"] == "moved"} == {
        "ann",
        "bob",
        "hollow",
    }
    war.run("verify")


def test_odds_give_the_certain_result_and_the_enemys_reply(tmp_path):
    units = DUEL["units"] | {"dragon": theirs(40, "e2"), "ghosts": None}
    war = War.start(tmp_path, on=scenario(units, keys={"e3": "Ford", "a6": "Camp"}))
    war.write("drafts/t01-move-bob.yaml", "{unit: knights, to: e3}")
    odds = json.loads(war.run("odds", "--as", "bob", "--json", "--trials", 20).stdout)
    assert "Orcs: power 10. Lost 5, leaving 5." in odds["result"]
    assert odds["units"] == [
        {"unit": "cooks", "attacked": 0, "destroyed": 0, "power": 1},
        {"unit": "knights", "attacked": 0, "destroyed": 0, "power": 13},
    ], "the move takes the last key hex, so no reply comes"
    war.write("scenario.yaml", scenario(units, keys={"e3": {}, "a6": {}, "g6": {}}))
    words = war.run("odds", "--as", "bob", "--trials", 20).stdout
    assert "Knights: attacked 100%, destroyed 100%" in words and "E3: lost 100%" in words


@pytest.mark.slow
def test_the_crowd_bot_brings_every_kind_of_help_and_a_seed_repeats(tmp_path):
    logs = []
    for name in "ab":
        war = War(tmp_path / name)
        war.run("simulate", "--game", "hexwar", "--seed", 1, "--bot", "crowd", "--rule", "hours=6")
        logs.append(war.log())
    assert logs[0] == logs[1]
    assert {"volunteered", "donated", "allied"} <= {event["type"] for event in logs[0]}
    assert {"red", "blue"} <= {event["by"] for event in logs[0] if event["type"] == "moved"}


def test_the_example_is_finished_and_verifies():
    example = Club(ROOT / "campaigns/hollow-king")
    assert "unconfirmed" not in example.run("verify").output
    assert example.state()["finished"]


def blocks(language):
    manual = (ROOT / "docs/hexwar/index.md").read_text(encoding="utf-8")
    return re.findall(rf"```{language}\n(.*?)```", manual, re.DOTALL)


def test_the_manuals_commands_work(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for line in blocks("sh")[0].splitlines():
        program, *words = shlex.split(line, comments=True)
        monkeypatch.chdir(*words) if program == "cd" else run(*words)
    assert War(tmp_path / "fair").state()["turn"] == "t02"


def test_the_manuals_files_are_legal(tmp_path):
    config, move, entry, own = blocks("yaml")
    war = War(tmp_path / "fair")
    war.write("campaign.yaml", config)
    war.write("turns/t01/moves/ann-1.yaml", move)
    war.run("resolve")
    war.run("amend", war.write("../entry.yaml", entry))
    assert war.unit("wardens") == ("g6", 18)
    assert War.start(tmp_path / "own", on=own).problems() == []
