"""Resolving: waiting, closing, stopping at a bad file, and dice thrown at the table."""

import pytest

from tests.engine import forgery

ROLLS = "turns/w01p1/rolls.yaml"
LABEL = "detect-saints-militia-command"


def test_it_waits_for_a_missing_file_and_writes_nothing(route_9):
    (route_9.folder / "organizations/jackals.yaml").unlink()
    before = route_9.snapshot()
    assert "organizations/jackals.yaml" in route_9.run("resolve").stdout
    assert route_9.snapshot() == before


@pytest.mark.slow
def test_a_bad_file_keeps_the_windows_before_it(route_9):
    bad = "turns/w01p2/orders/jackals.yaml"
    route_9.write(bad, "pass: perhaps")
    assert route_9.run("resolve", status=1).stderr.startswith(f"{bad}:1:7: error:")
    assert route_9.state()["turn"] == "w01p2"
    assert not [name for name in route_9.entries() if "w01p2" in name]
    route_9.run("verify")
    route_9.write(bad, "pass: true")
    route_9.run("resolve")
    assert route_9.state()["turn"] == "w02p1"


@pytest.mark.slow
def test_close_counts_only_the_open_windows_files_as_missed(played):
    played.write("turns/w02p1/orders/saints.yaml", "pass: true")
    played.run("resolve", "--close")
    assert forgery.read(played)[-1][0]["missed"] == [
        "turns/w02p1/orders/militia.yaml",
        "turns/w02p1/orders/jackals.yaml",
    ]
    assert played.state()["turn"] == "w02p2"
    played.run("verify")


def test_close_does_not_pass_over_a_bad_file(played):
    played.write("turns/w02p1/orders/saints.yaml", "pass: perhaps")
    assert "yes or no" in played.refused("resolve", "--close")


def test_a_draft_that_was_never_sent_is_kept_and_warned_of(played):
    draft = played.write("drafts/w02p1-orders-saints.yaml", "reload: []")
    assert "did not count" in played.run("resolve", "--close").stderr
    assert draft.exists()


@pytest.mark.parametrize(("total", "detected"), [(2, False), (12, True)])
def test_a_roll_thrown_at_the_table_is_used_and_recorded(route_9, total, detected):
    route_9.write(ROLLS, f"{LABEL}: {total}")
    for report in route_9.folder.glob("turns/*/battles/*"):
        report.unlink()
    route_9.run("resolve")
    entries = forgery.read(route_9)
    event, index, _ = forgery.first(entries, type="detection", raider="saints")
    assert (event["roll"], event["detected"]) == (total, detected)
    assert entries[index][0]["rolls"] == {LABEL: total}

    route_9.write(ROLLS, f"{LABEL}: 7")
    assert f"already used, as {total}" in route_9.run("check").stderr


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (f"{LABEL}: 13", "2 to 12, not 13"),
        (f"{LABEL}: 3.5", "whole number"),
        (f"{LABEL}:", "blank"),
        (f"{LABEL}:7", "space after the colon"),
        ("detect-saints-militia-comand: 7", f"did you mean '{LABEL}'?"),
    ],
)
def test_a_bad_roll_stops_its_window(route_9, text, words):
    route_9.write(ROLLS, text)
    said = route_9.run("resolve", status=1).stderr
    assert said.startswith(f"{ROLLS}:1:")
    assert words in said
    assert route_9.entries()[-1] == "000002-setup-founding-resolve.jsonl"


def test_a_roll_that_no_rule_asked_for_is_a_warning(route_9):
    route_9.write(ROLLS, f"{LABEL}: 7\ndetect-jackals-militia-repair: 5")
    assert "detect-jackals-militia-repair was not used" in route_9.run("resolve").stderr
