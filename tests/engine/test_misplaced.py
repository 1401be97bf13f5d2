"""Files that are early, late or out of place are never passed over in silence."""

import pytest

from tests.club import Club

OWED = "turns/w02p1/orders/saints.yaml"
PASS = "pass: true\n"


@pytest.mark.parametrize(
    "path",
    [
        "turns/w02p1/orders/saint.yaml",
        "turns/w02p1/orders/saints.yaml.txt",
        "turns/w02p1/orders/saints.txt",
        "turns/w02p1/orders/saints",
        "turns/w02p1/orders/saints (1).yaml",
        "turns/w02p1/order/saints.yaml",
        "turns/w02p1/saints.yaml",
        "turns/w2p1/orders/saints.yaml",
        "turn/w02p1/orders/saints.yaml",
        "w02p1/orders/saints.yaml",
        "orders/saints.yaml",
        "saints.yaml",
    ],
)
def test_a_misplaced_file_stops_even_a_close_and_is_told_its_place(played, path):
    played.write(path, "reload: [bus]")
    [said] = played.refused("resolve", "--close").splitlines()
    assert said.startswith(f"{path}:1:1: error:")
    assert OWED in said


@pytest.mark.parametrize(
    "path", ["Week 2/Saints.yml", "dispatches/saints/saints.yaml", "saints.txt"]
)
def test_a_file_among_the_groups_own_is_noticed_if_it_is_named_like_a_missing_one(played, path):
    played.write(path, PASS)
    said = played.run("status").stderr
    assert said.startswith(f"{path}:1:1: warning:")
    assert OWED in said


def test_the_groups_own_files_are_left_in_peace(played):
    for path in ("notes.txt", "docs/plan.yaml", ".github/saints.yaml", "old/campaign.yaml"):
        played.write(path, PASS)
    played.write("old/organizations/saints.yaml", PASS)
    assert played.run("status").stderr == ""


def test_a_file_sent_from_the_campaigns_folder_does_not_block_the_window(played):
    played.run("send", "--as", "saints", played.write("mine.yaml", "reload: []"))
    assert f"mine.yaml:1:1: warning: this is a copy of {OWED}" in played.run("status").stderr
    played.run("resolve", "--close")
    played.run("resolve", "--close")
    assert played.state()["turn"] == "w03p1"


def test_an_early_file_is_held_unread_until_its_window(played):
    early = "turns/w02p2/orders/saints.yaml"
    played.write(early, "nonsense: [")
    result = played.run("check")
    assert early in result.stdout
    assert result.stderr == ""
    assert played.run("resolve", "--close", status=1).stderr.startswith(f"{early}:1:")
    assert played.state()["turn"] == "w02p2"


@pytest.mark.slow
def test_a_late_file_is_a_warning_and_changes_nothing(played):
    played.run("resolve", "--close")
    before = played.log()
    played.write(OWED, "surrender: true")
    said = played.run("resolve").stderr
    assert said.startswith(f"{OWED}:1:1: warning: this came after its window was closed")
    assert played.log() == before
    played.run("verify")


def test_a_resolved_file_that_was_edited_stops_play(played):
    played.edit("organizations/saints.yaml", "Deacon", "Bishop")
    said = played.refused("resolve", "--close")
    assert said.startswith("organizations/saints.yaml:14:1: error:")
    assert "camp restore" in said


def test_rolls_for_a_later_turn_are_held_in_every_game_that_takes_orders(tmp_path):
    club = Club(tmp_path / "raid")
    club.run("new", "--game", "convoy", "--player", "ann", "bob")
    club.write("turns/t03/rolls.yaml", "")
    assert "Held for later: turns/t03/rolls.yaml" in club.run("status").stdout
