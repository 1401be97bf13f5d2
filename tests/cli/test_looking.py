"""The commands that only look: status, check, state, log and a game's own."""

import json
import re

import pytest

from tests.club import run

OWED = "turns/w02p1/orders/saints.yaml"


@pytest.mark.parametrize("verb", ["status", "check", "state", "log", "verify"])
def test_they_write_nothing_even_with_files_and_a_change_waiting(played, verb):
    for player in ("saints", "militia", "jackals"):
        played.write(f"turns/w02p1/orders/{player}.yaml", "pass: true")
    played.edit("campaign.yaml", "weeks: 6", "weeks: 7")
    before = played.snapshot()
    result = played.run(verb)
    assert result.stdout
    assert (result.stderr, played.snapshot()) == ("", before)


def test_status_has_the_standings_who_owes_what_and_the_next_command(played, monkeypatch):
    monkeypatch.chdir(played.folder)
    said = run("status").stdout
    rows = re.findall(r"(?m)^ +(\d) +(\w+) +(\d)", said)
    assert rows == [("1", "saints", "2"), ("2", "militia", "1"), ("3", "jackals", "0")]
    assert OWED in said


@pytest.mark.slow
def test_following_the_next_command_plays_a_turn(played, monkeypatch):
    monkeypatch.chdir(played.folder)
    verbs = []
    for _ in range(7):
        command = run("status").stdout.rpartition("camp ")[2].split()
        run(*command)
        verbs.append(command[0])
    assert verbs == ["draft", "send"] * 3 + ["resolve"]
    assert played.state()["turn"] == "w02p2"


def test_check_covers_drafts_and_sent_files(played):
    played.write(OWED, "pass: perhaps")
    played.write("drafts/w02p1-orders-militia.yaml", "\npass: perhaps")
    places = [line.partition(" ")[0] for line in played.refused("check").splitlines()]
    assert places == ["drafts/w02p1-orders-militia.yaml:2:7:", f"{OWED}:1:7:"]


def test_check_as_json(route_9):
    assert json.loads(route_9.run("check", "--json").stdout)["ok"] is True
    route_9.edit(
        "turns/w01p1/orders/jackals.yaml",
        "raids:",
        "patrols: [{units: {buggy-3: jackal-3}}]\nraids:",
    )
    route_9.run("resolve", status=1)
    report = json.loads(route_9.run("check", "--json", status=1).stdout)
    [problem] = report["problems"]
    assert report["ok"] is False
    assert (problem["path"], problem["severity"], problem["rule"]) == (
        "turns/w01p1/orders/jackals.yaml",
        "error",
        "RW-7",
    )


def test_check_as_json_when_the_campaign_cannot_be_opened(played):
    played.edit("campaign.yaml", "weeks: 6", "weeks: six")
    [problem] = played.problems()
    assert (problem["path"], problem["line"], problem["column"]) == ("campaign.yaml", 12, 10)


@pytest.mark.parametrize(
    ("turn", "scores"), [("setup", [0, 0, 0]), ("W01P1", [1, 1, 0]), ("w01p2", [2, 1, 0])]
)
def test_state_at_the_end_of_a_turn(played, turn, scores):
    state = played.state("--at", turn)
    assert (state["turn"], state["finished"], state["waiting"]) == (turn.lower(), False, [])
    assert [row["score"] for row in state["standings"]] == scores


@pytest.mark.slow
def test_a_weeks_income_is_not_in_the_turn_before_it(played):
    assert played.state("--at", "w01p2")["players"]["saints"]["cash"] == 9898 - 8000


def test_every_event_has_a_type_a_turn_and_a_rule(played):
    log = played.log()
    assert all(event["type"] and re.match(r"RW-\d+", event["rule"]) for event in log)
    assert list(dict.fromkeys(e["turn"] for e in log)) == ["setup", "w01p1", "w01p2", "w02p1"]


def test_the_log_of_a_new_campaign_is_empty(route_9):
    assert route_9.log() == []


def test_a_games_commands_show_a_campaigns_figures_or_say_that_they_do_not(
    played, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    played.edit("campaign.yaml", "weeks: 6", "weeks: 9")
    assert re.search(r"super-zap-mauler.*\$24,998", run("roadwar", "catalog", played.folder).stdout)
    assert "* weeks: 9 " in run("roadwar", "rules", played.folder).stdout

    assert "super-zap-mauler" not in run("roadwar", "catalog").stdout
    result = run("roadwar", "rules")
    assert "  weeks: 6 " in result.stdout
    assert "built-in figures" in result.stderr


def test_a_games_commands_refuse_another_games_campaign(toy):
    assert "Treasure" in run("roadwar", "rules", toy.folder, status=2).stderr
