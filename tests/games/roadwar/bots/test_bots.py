import json
import os
import shutil
import subprocess
import sys

import pytest
from msgspec.structs import replace

from camp.games.roadwar.bots import upkeep
from camp.games.roadwar.bots.styles import STYLES
from tests.club import ROOT, Club, run
from tests.engine import forgery
from tests.games.roadwar.fight.arena import FOOT, Arena, piece

pytestmark = pytest.mark.slow


def simulate(folder, *options, seed="1"):
    run("simulate", folder, "--game", "roadwar", "--seed", seed, *options)
    return Club(folder)


def record(club):
    return {path: text for path, text in club.snapshot().items() if path.startswith("record/")}


def test_bots_play_to_the_end_through_ordinary_files(tmp_path):
    club = simulate(tmp_path, "--players", 3, "--rule", "weeks=2")
    state = club.state()
    assert (state["finished"], state["turn"], state["waiting"]) == (True, "w02p2", [])
    assert len(state["players"]) == 3
    assert len(list(tmp_path.glob("turns/*/orders/*.yaml"))) == 3 * 4
    assert {event["by"] for event in club.log() if event["type"] == "battle-fought"} == {"program"}
    club.run("verify")


def test_the_same_seed_gives_the_same_bytes_in_any_process(tmp_path):
    for name, hashing in (("a", "1"), ("b", "2")):
        command = [
            "simulate",
            tmp_path / name,
            "--game",
            "roadwar",
            "--seed",
            "x",
            "--rule",
            "weeks=3",
        ]
        environment = os.environ | {"PYTHONHASHSEED": hashing}
        subprocess.run(
            [sys.executable, "-m", "camp", *command],
            check=True,
            env=environment,
            cwd=ROOT,
            capture_output=True,
        )
    assert record(Club(tmp_path / "a")) == record(Club(tmp_path / "b"))
    assert record(Club(tmp_path / "a")) != record(simulate(tmp_path / "c", "--rule", "weeks=3"))


def test_the_example_is_finished_says_who_played_it_and_verifies(tmp_path):
    club = Club.copy_of("dust-bowl", tmp_path / "dust-bowl")
    state = club.state()
    assert (state["finished"], state["turn"], len(state["players"])) == (True, "w06p2", 4)
    assert "Unconfirmed" not in club.run("verify").stdout
    club.run("build", "--out", tmp_path / "site")
    page = (tmp_path / "site/dust-bowl/index.html").read_text(encoding="utf-8")
    assert page.count("played by a bot") == 3


@pytest.mark.parametrize(
    "rules",
    [
        ["pace=full", "call_out_raids=1"],
        ["battles=table"],
        ["ruleset=season", "pace=full", "call_out_raids=1"],
        ["ruleset=season", "construction=free", "alert_laser_percent=0"],
        ["call_out_raids=0", "arena_cost=0"],
        ["founding_points=30"],
        ["founding_points=400", "aircraft=yes"],
        ["supply_income=0", "recruit_points=0", "shop_hours=0"],
        ["supply_income=90000", "recruit_points=50", "max_starting_skill=0", "skill_level_cost=0"],
        ["raid_size=1", "patrol_size=1", "defence_vehicles=0", "defence_statics=0"],
        ["min_starting_asset=0", "hit_points=6", "mission_hp=6", "defence_dropped=0"],
    ],
    ids=" ".join,
)
def test_bots_stay_legal_under_house_rules(tmp_path, rules):
    options = [word for rule in ["weeks=4", *rules] for word in ("--rule", rule)]
    styles = [word for style in ("easy", "warden", "hard", "random") for word in ("--bot", style)]
    club = simulate(tmp_path, *options, *styles)
    assert club.state()["finished"]
    club.run("verify")


def test_bots_buy_a_campaigns_own_designs_when_ours_are_withdrawn(tmp_path):
    club = Club(tmp_path)
    club.run("new", "--game", "roadwar", "--player", "a", "b", "--bot", "a", "--bot", "b")
    ours = [
        line.split()[0]
        for line in run("roadwar", "catalog").stdout.split("\n\n")[0].splitlines()
        if "$" in line
    ]
    own = {
        "class": "car",
        "cost": 9000,
        "hc": 2,
        "acc": 5,
        "armor": 30,
        "weapons": {"gun": "laser"},
    }
    club.write(
        "catalog.yaml", {"designs": {id_: {"for_sale": False} for id_ in ours} | {"own": own}}
    )
    club.run("resolve")
    bought = {
        unit["design"] for e in club.log() if e["type"] == "units-bought" for unit in e["units"]
    }
    assert bought == {"own"}
    assert club.state()["finished"]


def test_one_person_can_play_alone_and_cannot_read_the_bots_orders_first(tmp_path):
    club = Club(tmp_path)
    club.run("new", "--game", "roadwar", "--player", "me", "--bot", "foe", "--rule", "weeks=1")
    for _ in ("founding", "first period", "second period"):
        before = club.snapshot()
        club.run("resolve")
        assert club.snapshot() == before
        assert [owed["player"] for owed in club.state()["waiting"]] == ["me"]
        club.run("draft", "--as", "me")
        club.run("send", "--as", "me")
        club.run("resolve")
    assert club.state()["winners"] == ["foe"]


def test_bots_write_nothing_while_a_persons_file_is_bad(tmp_path):
    club = Club(tmp_path)
    club.run("new", "--game", "roadwar", "--player", "me", "--bot", "foe")
    club.write("organizations/me.yaml", "name: Me")
    assert "'assets' is missing" in club.refused("resolve")


def test_an_unknown_style_gets_the_nearest(tmp_path):
    club = Club(tmp_path)
    club.write("campaign.yaml", "game: roadwar\nplayers:\n  me:\n  foe: {bot: wardn}\n")
    assert club.refused("status") == (
        "campaign.yaml:4:9: error: "
        "there is no style of bot called 'wardn'; did you mean 'warden'?\n"
    )


@pytest.mark.parametrize("harm", ["change", "delete", "crlf"])
def test_verify_checks_a_battles_side_file(tmp_path, harm):
    club = simulate(tmp_path, "--rule", "weeks=1")
    file = min(tmp_path.glob("record/attachments/*.json"))
    document = json.loads(file.read_bytes())
    if harm == "crlf":
        file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
        club.run("verify")
        return
    file.unlink()
    if harm == "change":
        file.write_text(json.dumps(document | {"seconds": 0}), encoding="utf-8")
    assert club.refused("verify").startswith(f"record/attachments/{file.name}:")
    club.run("state")


def test_verify_fights_a_battle_again(tmp_path):
    club = simulate(tmp_path, "--rule", "weeks=1")
    entries = forgery.read(club)
    line, _, _ = forgery.first(entries, type="battle-fought")
    line["outcome"]["shots_at_objective"] += 1
    forgery.write(club, entries, "chain")
    assert "this line has outcome" in club.refused("verify")


def test_check_lists_what_battles_will_ignore(tmp_path):
    club = Club(tmp_path)
    club.run("new", "--game", "roadwar", "--player", "a", "b")
    club.write(
        "catalog.yaml",
        """\
        weapons:
          oil-jet: {cost: 250}
        designs:
          slick:
            {class: car, cost: 9000, hc: 2, acc: 5, armor: 20,
             equipment: [ldr, spoiler],
             weapons: {gun: vulcan, oil: oil-jet}}
        """,
    )
    problems = [
        (p["line"], p["severity"], p["message"].split("ignore ")[1]) for p in club.problems()
    ]
    assert problems == [
        (2, "warning", "oil-jet, which needs to_hit and damage"),
        (6, "warning", "spoiler, which camp has no rule for"),
        (7, "warning", "this oil-jet, since it has no combat figures"),
    ]
    assert not club.run("status").stderr
    club.edit("catalog.yaml", "spoiler", "raddar")
    assert "did you mean 'radar'?" in club.refused("check")


def test_bots_reload_their_sentries():
    state = Arena("command", ["sledge"], [piece(FOOT, gear=["bazooka"])]).state
    org = state.organizations["blue"]
    gear, org.cash = org.characters["a-1"].gear, 200
    gear[0] = replace(gear[0], shots=0)
    orders = upkeep.orders(state, org, STYLES["warden"])
    assert orders.get("reload") == ["a-1"]


def test_bots_buy_no_body_armor_that_they_cannot_carry(tmp_path):
    club = Club(tmp_path)
    seats = ["--player", "a", "b", "--bot", "a", "--bot", "b"]
    club.run("new", "--game", "roadwar", *seats, "--rule", "weeks=1")
    club.write("catalog.yaml", {"equipment": {"body-armor": {"carried": False}}})
    club.run("resolve")
    assert club.state()["finished"]


def test_a_war_fought_under_the_first_rules_opens_as_classic_and_verifies(tmp_path):
    club = Club(shutil.copytree(ROOT / "tests/games/roadwar/stored/dust-bowl", tmp_path / "old"))
    assert club.state()["finished"]
    assert "Unconfirmed, since an older version" in club.run("verify").stdout
    assert "the ruleset is classic" in run("roadwar", "rules", club.folder, "--book").stdout
