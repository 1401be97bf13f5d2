"""`camp verify` names what was changed, and no change makes any command crash."""

import re

import pytest

from tests.engine import forgery

ORDERS = "turns/w01p1/orders/militia.yaml"
REHASHED = pytest.mark.parametrize("rehash", ["nothing", "entry", "chain"])


def assert_names(said, club, index, line=r"\d+"):
    assert re.search(rf"(?m)^record/{club.entries()[index]}:{line}:1: error:", said), said


def test_it_passes_with_every_hash_worked_out_again(played):
    forgery.write(played, forgery.read(played), "chain")
    assert played.run("verify").stdout.startswith("The record holds")


@pytest.mark.parametrize("pattern", ["*.yaml", "*.jsonl"])
@pytest.mark.parametrize("mark", [b"", b"\xef\xbb\xbf"])
def test_it_passes_after_a_checkout_changes_line_ends(played, pattern, mark):
    for file in played.folder.rglob(pattern):
        file.write_bytes(mark + file.read_bytes().replace(b"\n", b"\r\n"))
    assert played.run("verify").stderr == ""


def test_it_passes_after_the_files_that_are_meant_to_change_do(played):
    played.edit("catalog.yaml", "cost: 24998", "cost: 1")
    played.edit("campaign.yaml", "weeks: 6", "weeks: 7")
    played.edit("turns/w01p1/rolls.yaml", ": 7", ": 2")
    assert "2 rolls thrown at the table" in played.run("verify").stdout


def test_a_changed_order(played):
    played.edit(ORDERS, "asset: personnel", "asset: repair")
    said = played.refused("verify")
    assert said.startswith(f"{ORDERS}:3:1: error:")
    assert "camp restore" in said


def test_a_deleted_order(played):
    (played.folder / ORDERS).unlink()
    assert played.refused("verify").startswith(f"{ORDERS}:1:1: error:")


@REHASHED
def test_an_order_changed_in_the_record_too(played, rehash):
    played.edit(ORDERS, "asset: personnel", "asset: repair")
    entries = forgery.read(played)
    line, index, _ = forgery.first(entries, input=ORDERS)
    line.update(text=played.read(ORDERS), sha256=forgery.sha256(played.read(ORDERS)))
    forgery.write(played, entries, rehash)
    assert_names(played.refused("verify"), played, index)


@REHASHED
def test_a_changed_line(played, rehash):
    entries = forgery.read(played)
    line, index, number = forgery.first(entries, type="detection")
    line["modifier"] += 1
    forgery.write(played, entries, rehash)
    assert_names(played.refused("verify"), played, index, number)


@REHASHED
def test_a_deleted_line(played, rehash):
    entries = forgery.read(played)
    _, index, number = forgery.first(entries, type="detection")
    del entries[index][number - 1]
    forgery.write(played, entries, rehash)
    assert_names(played.refused("verify"), played, index, number)


@REHASHED
def test_a_changed_seed(route_9, fixed_seeds, rehash):
    route_9.run("resolve")
    entries = forgery.read(route_9)
    _, index, _ = forgery.first(entries, type="detection")
    entries[index][0]["seed"] = "02" * 32
    forgery.write(route_9, entries, rehash)
    assert_names(route_9.refused("verify"), route_9, index)


@pytest.mark.parametrize("index", [0, 3])
def test_a_missing_entry(played, index):
    (played.folder / "record" / played.entries()[index]).unlink()
    assert f"entry {index + 1:06}, before this, is missing" in played.refused("verify")


@pytest.mark.parametrize("index", [2, -1])
@pytest.mark.parametrize("keep", [0, 50, -200, -76, -5], ids="{} bytes".format)
def test_an_entry_cut_short(played, index, keep):
    file = played.folder / "record" / played.entries()[index]
    file.write_bytes(file.read_bytes()[:keep])
    said = played.refused("verify")
    assert_names(said, played, index)
    assert "cut short" in said


def test_two_entries_with_one_number(played):
    played.write(
        "record/000003-w01p1-orders-zz.jsonl", played.read(f"record/{played.entries()[3]}")
    )
    assert "two entries numbered 000003" in played.refused("verify")


def test_a_difference_under_other_rules_is_only_unconfirmed(played):
    entries = forgery.read(played)
    line, index, _ = forgery.first(entries, type="detection")
    line["modifier"] += 1
    for entry in entries:
        entry[0]["rules_version"] -= 1
    forgery.write(played, entries, "chain")
    listed = re.findall(r"Unconfirmed.* record/(.*)", played.run("verify").stdout)
    assert listed == [played.entries()[index]]


def _strangers(entries):
    for line in entries[2][1:]:
        line.update({key: "nobody" for key, value in line.items() if value == "saints"})


DOCTORED = {
    "an unknown player": _strangers,
    "an unknown turn": lambda entries: forgery.first(entries, type="detection")[0].update(turn="x"),
    "an unknown event": lambda entries: entries[2][-2].update(type="miracle"),
    "no settings": lambda entries: entries[0][0].pop("settings"),
    "no players": lambda entries: entries[0][0]["settings"].pop("players"),
    "senseless rules": lambda entries: entries[0][0]["settings"]["rules"].update(weeks="x"),
    "a seed that is no number": lambda entries: entries[2][0].update(seed="zz"),
}


@pytest.mark.slow
@pytest.mark.parametrize("doctor", DOCTORED.values(), ids=DOCTORED)
def test_no_command_crashes_on_a_doctored_record(played, tmp_path, doctor):
    entries = forgery.read(played)
    doctor(entries)
    forgery.write(played, entries, "chain")
    assert played.refused("verify").startswith("record/")
    for command in [
        *[(verb,) for verb in ("status", "check", "log", "restore")],
        *[(verb, "--json") for verb in ("check", "state")],
        *[(verb, "--as", "saints") for verb in ("draft", "send")],
        ("build", "--out", tmp_path / "site"),
        ("resolve", "--close"),
    ]:
        result = played.run(*command, status=None)
        assert result.exit_code == 0 or "error:" in result.stderr


def test_a_crash_with_a_sound_record_is_not_blamed_on_the_record(played, monkeypatch):
    monkeypatch.setattr("camp.cli.log.turn_reports", lambda campaign: {}["bug"])
    with pytest.raises(KeyError, match="bug"):
        played.run("log")
