"""Skirmish through camp's commands, in the open, sealed and by pull request."""

import json
import re
import shlex
import shutil

import pytest

from tests.club import ROOT, Club, needs, run
from tests.forge.league import League

MANUAL = (ROOT / "docs/skirmish/index.md").read_text(encoding="utf-8")


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", MANUAL, re.DOTALL)


def amend(club, changes, status=0):
    file = club.folder.parent / "fix.yaml"
    file.write_text(json.dumps({"why": "agreed", **changes}), encoding="utf-8")
    return club.run("amend", file, status=status)


def test_the_example_is_finished_and_verifies():
    example = Club(ROOT / "campaigns" / "glotz")
    example.run("verify")
    assert example.state()["finished"]


@pytest.mark.slow
def test_bots_play_to_the_end(tmp_path):
    club = Club(tmp_path / "bots")
    club.run("simulate", "--game", "skirmish", "--seed", "any", "--rule", "turns=3")
    club.run("verify")
    state = club.state()
    assert state["turn"] == "t03" and state["winners"]
    assert all(re.fullmatch(r"SK-\d+", event["rule"]) for event in club.log())


@pytest.mark.slow
def test_the_manuals_first_game_works(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for line in blocks("sh")[0].splitlines():
        program, *words = shlex.split(line, comments=True)
        monkeypatch.chdir(*words) if program == "cd" else run(*words)
    assert list(tmp_path.glob("*/site/*/turns/t01.html"))


def test_the_manuals_files_are_legal(fresh):
    founding, orders, map_, deck, amendment = blocks("yaml")
    fresh.write("organizations/red.yaml", founding)
    fresh.write("deck.yaml", deck)
    fresh.write("map.yaml", map_)
    assert fresh.problems() == []
    (fresh.folder / "map.yaml").unlink()
    fresh.write(
        "deck.yaml", {"cards": {"cellars": {"town": "ambush", "open": "woods", "copies": 4}}}
    )
    fresh.run("resolve", "--close")
    fresh.write("turns/t01/orders/red.yaml", orders)
    assert fresh.problems() == []
    fresh.run("amend", fresh.write("../fix.yaml", amendment))


def test_an_untouched_draft_takes_towns(begun):
    for player in ("red", "blue"):
        begun.send(player, None)
    begun.run("resolve")
    moves = {e["unit"]: e["end"] for e in begun.log() if e["type"] == "moved"}
    assert moves["s1"] == [1300, 1400] and len(moves) == 8  # Aldern is 8.9 inches from (9, 6)


def test_dice_can_be_thrown_at_the_table(fresh):
    cards = {"sappers": {"town": "booby-trap", "open": "minefield", "copies": 8}}
    fresh.write("deck.yaml", {"cards": cards})
    fresh.write("turns/setup/rolls.yaml", "first: 51")
    fresh.run("resolve", "--close")
    assert fresh.state()["board"]["first"] == "blue"
    fresh.write("turns/t01/orders/blue.yaml", {"cards": {"target": "s1"}})
    fresh.write("turns/t01/rolls.yaml", "card-north-1: 101")
    assert "these dice show 1 to 100, not 101" in fresh.refused("check")
    rolls = {"card-north-1": 60, "help-south-morale": 34, "morale-card-north-1": 75}
    fresh.write("turns/t01/rolls.yaml", rolls)
    assert fresh.run("resolve", "--close").stderr == ""
    morale = next(event["test"] for event in fresh.log() if event["type"] == "morale-tested")
    assert (morale["roll"], morale["at_table"], morale["passed"]) == (75, True, True)
    assert "4 rolls thrown at the table" in fresh.run("verify").stdout


def test_orders_for_a_later_turn_are_held(begun):
    begun.write("turns/t02/orders/red.yaml", "fire: weakest")
    assert json.loads(begun.run("check", "--json").stdout)["held"] == ["turns/t02/orders/red.yaml"]


@pytest.mark.slow
def test_odds_agree_with_the_rulebook(begun):
    """Blue's one card is a booby trap on s1, alone in Aldern: 60% to hit, and 40% then to break."""
    begun.write("turns/t01/orders/red.yaml", "officer: none\ncards: none\nmove: {s2: hold}")
    rival = begun.write("../blue.yaml", {"cards": {"target": "s1"}})
    options = ["--as", "red", "--trials", 600, "--seed", 1, "--against", rival]
    odds = json.loads(begun.run("odds", *options, "--json").stdout)
    assert odds["units"]["s1"] == {
        "hit": pytest.approx(0.6, abs=0.06),
        "falls_back": pytest.approx(0.24, abs=0.06),
    }
    assert odds["towns"]["aldern"]["held"] == pytest.approx(0.76, abs=0.06)
    assert odds["cards"] == {"sappers": {"played": 0}}
    assert "Aldern" in begun.run("odds", "--as", "red", "--trials", 1).stdout


def test_a_deployment_has_no_odds(fresh):
    fresh.run("draft", "--as", "red")
    assert "no dice" in fresh.run("odds", "--as", "red", status=1).stderr


def test_an_amendment_changes_units_towns_and_officers(begun):
    begun.write("turns/t01/orders/red.yaml", "move: {s4: glotz}")
    amend(
        begun,
        {
            "give": {"player": "red", "kind": "tank", "at": "24, 30"},
            "units": {"s1": {"men": 2, "markers": 1, "gun": "no"}},
            "remove": "s4",
            "towns": {"Glotz": "blue"},
            "players": {"red": {"officer": "killed"}},
        },
    )
    red, blue = begun.state()["players"].values()
    assert list(red["units"]) == ["s1", "s2", "s3", "st1"]
    assert (red["units"]["s1"]["fire_points"], red["killed"], blue["towns"]) == (15, 1, ["glotz"])
    assert [problem["severity"] for problem in begun.problems()] == ["warning"]
    begun.run("resolve", "--close")
    begun.run("verify")


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"units": {"s1": {"markers": 3}}}, "must be 2 or less [SK-6]"),
        ({"units": {"s1": {"hits": 1}}}, "a company has no 'hits'"),
        ({}, "this changes nothing"),
        ({"remove": "s9"}, "choose from s1"),
        ({"towns": {"glotz": "rde"}}, "did you mean 'red'?"),
        ({"give": {"player": "red", "at": "99, 1"}}, "off the table"),
    ],
)
def test_a_bad_amendment_is_refused(begun, changes, words):
    assert words in amend(begun, changes, status=1).stderr


def test_sk_17_a_player_who_retires_concedes(begun):
    amend(begun, {"towns": {"glotz": "blue", "farm": "blue", "churchyard": "blue"}})
    begun.run("retire", "blue")
    begun.send("red")
    begun.run("resolve")
    assert begun.state()["winners"] == ["red"]
    begun.run("verify")


@pytest.mark.slow
def test_sk_12_in_a_sealed_campaign_nothing_foretells_a_deal(tmp_path, key):
    """Twins with one record and one key deal differently, since the envelopes feed the dice."""
    club = Club(tmp_path / "sealed")
    club.run("new", "--game", "skirmish", "--player", "red", "blue", "--secrecy", "sealed")
    club.run("resolve")
    club.run("resolve", "--close")
    undealt = club.state()["board"]["undealt"]
    assert undealt == sorted(undealt)

    deals = set()
    for number in range(4):
        twin = Club(shutil.copytree(club.folder, tmp_path / f"twin-{number}"))
        twin.send("red", {"move": {"s1": "churchyard"}})
        assert "churchyard" not in twin.read("turns/t01/orders/red.sealed")
        twin.run("resolve", "--close")
        deals.add(str([side["hand"] for side in twin.state()["players"].values()]))
    assert len(deals) > 1
    twin.run("verify")


@pytest.mark.slow
def test_the_referee_runs_a_game(tmp_path, later):
    needs("git")
    league = League(tmp_path / "league").found(game="skirmish", rules={"turns": 1})
    league.send("red")
    league.send("blue")
    league.referee()
    league.send("red", {"move": {"s1": "hold"}})
    league.referee()
    assert [owed["player"] for owed in league.clone().state()["waiting"]] == ["blue"]
    later(days=4)
    league.referee()
    clone = league.clone()
    clone.run("verify")
    assert clone.state()["finished"] and "s1: hold" in clone.read("turns/t01/orders/red.yaml")
