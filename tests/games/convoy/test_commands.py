import json
import re
import shlex

import pytest

from tests.club import ROOT, Club, run
from tests.publish.desk_user import build

MANUAL = (ROOT / "docs/convoy/index.md").read_text(encoding="utf-8")
EXAMPLE = "vale-of-orsk"


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", MANUAL, re.DOTALL)


@pytest.mark.slow
def test_the_example_is_finished_and_verifies():
    club = Club(ROOT / "campaigns" / EXAMPLE)
    assert "older rules" not in club.run("verify").output
    assert club.state()["finished"]


@pytest.mark.slow
def test_bots_play_a_game_that_verifies(tmp_path):
    club = Club(tmp_path / "bots")
    club.run("simulate", "--game", "convoy", "--seed", "x", "--rule", "turns=5")
    club.run("verify")
    assert club.state()["winners"]
    assert club.state("--at", "t02")["board"]["general"] is None


@pytest.mark.slow
def test_the_manuals_first_game_works(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for line in blocks("sh")[0].splitlines():
        program, *words = shlex.split(line, comments=True)
        monkeypatch.chdir(*words) if program == "cd" else run(*words)
    assert (tmp_path / "raid/site/raid/turns/t01.html").is_file()


@pytest.mark.slow
def test_the_manuals_files_are_legal(new):
    files = {text.partition("\n")[0].removeprefix("# "): text for text in blocks("yaml")}
    amendment = files.pop("prize.yaml")
    for is_later in (False, True):
        for path, text in files.items():
            if path.startswith("turns/t01/") == is_later:
                new.write(path, text)
        assert new.run("resolve").stderr == ""
    points = new.state()["players"]["ann"]["points"]
    new.run("amend", new.write("prize.txt", amendment))
    state = new.state()
    assert (state["turn"], state["players"]["ann"]["points"]) == ("t02", points + 5)
    assert state["players"]["bob"]["units"]["vehicle-2"]["hits_left"] == 1
    new.run("verify")


def test_a_side_can_be_chosen(tmp_path):
    new = Club(tmp_path / "raid")
    new.run("new", "--game", "convoy", "--player", "ann", "bob", "--side", "ann=defender")
    assert new.state()["waiting"] == [{"player": "ann", "path": "organizations/ann.yaml"}]


@pytest.mark.slow
@pytest.mark.parametrize(("leaver", "winner"), [("ann", "bob"), ("bob", "ann")])
@pytest.mark.parametrize(("windows", "turn"), [(1, "setup"), (2, "t01")])
def test_cv_11_a_player_who_retires_concedes_as_the_turn_ends(new, leaver, winner, windows, turn):
    for _ in range(windows):
        new.run("resolve", "--close")
    new.run("retire", leaver)
    new.run("resolve", "--close")
    state = new.state()
    assert (state["turn"], state["winners"]) == (turn, [winner])
    assert state["board"]["victory"] == "conceded"
    assert "conceded" in (build(new) / "general.html").read_text(encoding="utf-8")
    new.run("verify")


def test_the_initiative_and_the_reserves_can_be_thrown_at_the_table(begun):
    rolls = {"initiative-attacker-1": 3, "initiative-defender-1": 3}
    rolls |= {"initiative-attacker-2": 1, "initiative-defender-2": 2}
    begun.write("turns/t01/rolls.yaml", rolls | {"reserves-alpha": 7})
    assert "these dice show 1 to 6, not 7" in begun.refused("check")
    begun.write("turns/t01/rolls.yaml", rolls | {"reserves-alpha": 4, "reserves-bravo": 3})
    assert begun.run("resolve", "--close").stderr == ""
    log = begun.log()
    assert [event["first"] for event in log if "first" in event] == ["defender"]
    reserves = [(e["turn"], e["arrives"], e["die"]["at_table"]) for e in log if "arrives" in e]
    assert reserves == [("t02", True, True), ("t02", False, True)]
    assert "6 rolls thrown at the table" in begun.run("verify").stdout


def test_the_printed_map_is_a_map_file_that_changes_nothing(begun):
    begun.write("map.yaml", run("convoy", "map").stdout)
    assert begun.problems() == []


def test_the_lists_are_the_campaigns_own(new):
    new.write("lists.yaml", "factions: {corsairs: {aircraft: {wasp: {cost: 17}}}}")
    printed = run("convoy", "lists", new.folder).stdout
    assert (
        "wasp: 17 points; fighter" in printed and "Corsairs (corsairs), with no ground" in printed
    )


def test_the_printed_lists_show_how_a_lists_file_starts(new):
    (line,) = re.findall(r"factions: .*", run("convoy", "lists").stdout)
    new.write("lists.yaml", line)
    assert "wasp: 18 points" in run("convoy", "lists", new.folder).stdout


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("map.yaml", "defender_edge: north"),
        ("lists.yaml", "manoeuvres: {bank: {climb: 2}}"),
        ("campaign.yaml", "game: convoy\nplayers: [ann, bob]\nrules: {vehicles: 9}"),
    ],
)
def test_what_was_set_up_with_cannot_change(begun, path, text):
    begun.write(path, text)
    warning = begun.run("resolve", "--close").stderr
    assert warning.startswith(path) and "cannot change" in warning
    assert not [event for event in begun.log() if event["rule"] == "house-rules"]


@pytest.mark.slow
def test_another_house_rule_holds_from_the_next_turn(begun):
    begun.write("campaign.yaml", "game: convoy\nplayers: [ann, bob]\nrules: {road_move: 6.5}")
    begun.run("resolve", "--close")
    begun.run("resolve", "--close")
    assert [event["distance"] for event in begun.log() if event["type"] == "convoy-moved"] == [
        800,
        650,
    ]
    begun.run("verify")


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ("", "this changes nothing"),
        ("points: {anne: 5}", "did you mean 'ann'?"),
        ("hits: {vehicle-2: 3}", "at most 2 hit points"),
        ("hits: {harrier-1: 1}", "not on the table"),
    ],
)
def test_a_bad_amendment_is_refused(begun, change, words):
    assert words in begun.refused("amend", begun.write("fix.txt", f"why: A slip.\n{change}"))


@pytest.mark.slow
def test_odds_of_a_bombing_run_are_those_of_the_dice(new):
    # The attacker starts beside the convoy, and bombs its last vehicle with 6 dice.
    new.write("map.yaml", "attacker_zone: {edge: west, from: 0, to: 48}")
    new.send("bob", {"faction": "corsairs", "road": "high"})
    new.run("resolve")
    heron = {"type": "heron", "at": 42, "speed": 8, "altitude": 1}
    new.send("ann", {"faction": "league", "aircraft": [heron]})
    new.run("resolve", "--close")
    new.write("halt.txt", "convoy: halt")
    new.write("drafts/t01-orders-ann.yaml", "heron-1: {fly: straight, speed: 4, fire: convoy}")
    against = f"bob={new.folder / 'halt.txt'}"
    options = "--as", "ann", "--against", against, "--seed", "1"
    odds = json.loads(new.run("odds", *options, "--trials", "400", "--json").stdout)
    # Vehicle 4 is closest. Two gun dice each hurt 1 time in 9, and six bombs 2 times in 9.
    unhurt = (8 / 9) ** 2 * (7 / 9) ** 6
    assert odds["units"]["vehicle-4"]["damaged"] == pytest.approx(1 - unhurt, abs=0.06)
    assert odds["units"]["vehicle-1"] == {"damaged": 0, "destroyed": 0, "left": 0}
    assert "vehicle-4  theirs" in new.run("odds", *options, "--trials", "5").stdout


@pytest.mark.slow
def test_odds_of_a_set_up_play_the_game_out(new):
    new.run("draft", "--as", "bob")
    odds = json.loads(new.run("odds", "--as", "bob", "--trials", "30", "--json").stdout)
    assert (odds["played"], odds["over"]) == (3, "game")
    assert list(odds["win_by_vehicle"]) == ["2", "3", "4", "5", "6"]
    assert odds["win"] == pytest.approx(sum(odds["win_by_vehicle"].values()) / 5, abs=0.002)
    new.run("resolve", "--close")
    for player in ("ann", "bob"):
        new.run("draft", "--as", player)
        assert "In 1 whole game" in new.run("odds", "--as", player, "--trials", "1").stdout
