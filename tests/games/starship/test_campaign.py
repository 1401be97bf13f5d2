"""Whole campaigns, through the real commands."""

import json
import re
import shlex

import pytest

from tests.club import ROOT, Club, run
from tests.forge.league import League
from tests.games.starship.bridge import begun

MANUAL = (ROOT / "docs/starship/index.md").read_text(encoding="utf-8")


def test_the_example_is_finished_and_verifies():
    club = Club(ROOT / "campaigns/regina-gap")
    club.run("verify")
    assert club.state()["finished"]


def test_bots_play_three_sides_to_the_end(tmp_path):
    club = Club(tmp_path)
    club.run("simulate", "--game", "starship", "--seed", "x", "--players", 3)
    assert club.state()["winners"]
    assert club.state("--at", "setup")["board"] == {
        "round": 0,
        "winning_sides": [],
        "tons_destroyed": {"red": 0, "blue": 0, "green": 0},
    }
    club.run("status")
    club.run("verify")


@pytest.mark.slow
def test_sealed_orders_are_unreadable_until_all_are_in(tmp_path, key):
    club = Club(tmp_path)
    club.run("new", "--game", "starship", "--secrecy", "sealed", "--player", "ann", "bob")
    club.run("resolve")
    club.send("ann", "ships: {nightjar: merc-cruiser}")
    club.run("resolve")
    public = [text for path, text in club.snapshot().items() if not path.startswith("drafts/")]
    assert b"nightjar" not in b"".join(public)
    club.send("bob")
    club.run("resolve")
    club.send("bob", "target: nightjar")
    assert not (tmp_path / "turns/t01/orders/bob.yaml").exists()
    club.run("resolve", "--close")
    assert club.read("turns/t01/orders/bob.yaml") == "target: nightjar\n"
    club.run("verify")


@pytest.mark.slow
def test_the_referee_takes_fleets_and_orders(tmp_path, later):
    league = League(tmp_path / "league").found(game="starship", rules={"rounds": 1})
    for _ in ("setup", "t01"):
        league.send("red")
        league.send("blue")
        league.referee()
    club = league.clone()
    assert club.state()["finished"] and not league.forge.open
    club.run("verify")


def test_ss_16_a_retired_players_ships_leave(tmp_path):
    club = begun(tmp_path)
    club.run("retire", "bob")
    club.send("ann", "pass: true")
    club.run("resolve")
    assert club.state()["players"]["bob"]["ships"]["dart"]["status"] == "withdrawn"
    assert club.state()["winners"] == ["ann"]
    club.run("verify")


def test_ss_15_an_ally_who_retires_before_set_up_leaves_their_tons_and_the_win(tmp_path):
    club = Club(tmp_path)
    sides = ("--side", "ann=navy", "--side", "bob=navy")
    club.run("new", "--game", "starship", "--player", "ann", "bob", "cy", *sides)
    assert "you have 600" in club.refused(
        "send", "--as", "ann", club.write("drafts/big.yaml", "ships: {m: merc-cruiser}")
    )
    club.run("retire", "bob")
    club.send("ann", "ships: {m: merc-cruiser}")
    club.run("resolve", "--close")
    club.send("ann", "pass: true")
    club.send("cy", "ships: {merc-cruiser: jump, patrol-cruiser: jump}")
    assert "Victory for Ann, the last side" in club.run("resolve").stdout
    assert club.state()["winners"] == ["ann"]


@pytest.mark.slow
def test_ss_14_the_last_round_can_be_put_off(tmp_path):
    club = begun(tmp_path, "--rule", "rounds=1")
    club.edit("campaign.yaml", "rounds: 1", "rounds: 2")
    for finished in (False, True):
        club.send("ann", "pass: true")
        club.send("bob", "pass: true")
        club.run("resolve")
        assert club.state()["finished"] == finished
    assert club.state()["board"]["winning_sides"] == ["ann", "bob"]
    club.run("verify")


def test_dice_from_the_table_can_stand_in_for_any_roll(tmp_path):
    club = begun(tmp_path)
    club.send("ann", "ships: {resolute: {missile-1: dart}}")
    club.send("bob", "pass: true")
    shot = "ann-resolute-missile-1-1"
    club.write("turns/t01/rolls.yaml", {f"hit-{shot}": 8, f"damage-{shot}": 8})
    club.run("resolve")
    assert club.state()["players"]["bob"]["ships"]["dart"]["status"] == "destroyed"


@pytest.mark.slow
def test_odds_agree_with_the_dice(tmp_path):
    """A missile hits on 8 or more, 15 times in 36, and any hit kills a fighter."""
    club = Club(tmp_path)
    club.run("new", "--game", "starship", "--player", "ann", "bob", "--rule", "rounds=1")
    for player in ("ann", "bob"):
        club.send(player, "ships: {p: patrol-cruiser, f: fighter, g: gunboat}")
    assert "you win" in club.run("odds", "--as", "ann", "--trials", 5).stdout
    club.run("resolve")
    club.send("ann", "target: hold\nships: {g: f}")
    club.send("bob", "pass: true")
    options = ["--as", "ann", "--trials", 600, "--seed", 1, "--json"]
    against = f"bob={tmp_path / 'turns/t01/orders/bob.yaml'}"
    odds = json.loads(club.run("odds", *options, "--against", against).stdout)
    fates = {row["ship"]: row["destroyed"] for row in odds["ships"] if row["destroyed"]}
    assert fates == {"bob/f": pytest.approx(15 / 36, abs=0.06)}
    assert (odds["battle"]["win"], odds["battle"]["lose"]) == (fates["bob/f"], 0)


@pytest.mark.slow
def test_the_manuals_commands_work(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for line in "".join(re.findall(r"```sh\n(.*?)```", MANUAL, re.DOTALL)).splitlines():
        run(*shlex.split(line, comments=True)[1:])
    assert (tmp_path / "site/duel/ships/alice/merc-cruiser.html").is_file()


def test_the_manuals_files_are_legal(tmp_path):
    files = dict(re.findall(r"```yaml\n# (\S+)\n(.*?)```", MANUAL, re.DOTALL))
    club = Club(tmp_path / "war")
    for path in ("campaign.yaml", "catalog.yaml", "organizations/alice.yaml"):
        club.write(path, files.pop(path))
    club.write("organizations/carol.yaml", "ships: {corsair: q-ship, jackal: scout}")
    assert club.problems() == []
    club.run("resolve", "--close")
    club.write("turns/t01/orders/alice.yaml", files.pop("turns/t01/orders/alice.yaml"))
    assert club.problems() == []
    club.run("amend", Club(tmp_path).write("mend.yaml", files.pop("mend.yaml")))
    run("starship", "sheet", club.folder, Club(tmp_path).write("d.yaml", files.pop("dart.yaml")))
    assert not files
