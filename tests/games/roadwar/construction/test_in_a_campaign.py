"""Built designs in whole campaigns, their briefings, and the designer's trials."""

import html
import json
import re

import pytest

from camp.contract import CampError
from camp.engine.campaign import Campaign
from camp.files.folder import Folder
from camp.files.problems import Problems
from camp.games.roadwar import designer
from camp.games.roadwar.model.settings import built_in
from camp.publish.site import render_site
from tests.club import Club, run
from tests.games.roadwar.construction.test_stat_lines import THISTLE, TOLLKEEPER
from tests.games.roadwar.table import Table

BOMB = {"class": "cycle", "cost": 6000, "weapons": {"hr": "25 linked HRs front"}}


def pages(club):
    """The words of each page of the site."""
    site = render_site([Campaign(Folder(club.folder), Problems())])
    return {
        path.removeprefix("war/"): " ".join(
            html.unescape(re.sub(r"<[^>]+>", " ", page.decode())).split()
        )
        for path, page in site.items()
        if path.endswith((".html", ".ics"))
    }


def founded(tmp_path, red, rules=None, catalog=None):
    war = Table(tmp_path / "war").configure(rules=rules, catalog=catalog)
    war.open()
    common = {
        "name": "Outfit",
        "assets": {"command": 3, "intelligence": 1, "repair": 1, "supply": 1, "personnel": 1},
        "characters": {"d": {"count": 6, "skills": {"driver": 0, "gunner": 0}}},
        "units": {"car": {"design": "car", "count": 3}, "nest": {"design": "nest"}},
    }
    war.resolve({"red": common | red, "blue": common})
    return war


def test_rw_58_the_checked_catalog_is_thirty_legal_vehicles_at_their_true_price():
    catalog = built_in("checked")
    on_sale = [d for d in catalog.designs.values() if d.for_sale and d.tire_count]
    assert len(on_sale) == 30
    for design in on_sale:
        result = designer.work_out(design.stat_line)
        assert (result["problems"], result["cost"]) == ([], design.cost)
    assert {design.kind for design in on_sale} == {"car", "cycle", "trike"}


def test_rw_58_free_construction_records_nothing_of_it(tmp_path):
    war = founded(tmp_path, {})
    settings = war.headers()[0]["settings"]
    assert "construction" not in settings["rules"] and "oil-jet" not in settings["weapons"]
    assert settings["designs"]["sledge"]["cost"] == 15500


@pytest.mark.slow
def test_rw_58_bots_play_a_checked_campaign_that_verifies(tmp_path):
    rules = ("--rule", "construction=checked", "--rule", "weeks=2")
    run("simulate", tmp_path / "war", "--game", "roadwar", "--players", 3, "--seed", 1, *rules)
    club = Club(tmp_path / "war")
    club.run("verify")
    assert any(event["type"] == "battle-fought" for event in club.log())
    assert "LRFP armor" in pages(club)["catalog.html"]


@pytest.mark.slow
def test_rw_58_everyone_sees_at_the_reveal_that_a_design_is_impossible(tmp_path):
    designs = {
        "bomb": BOMB,
        "box": {"class": "car", "cost": 2000},
        "toll": {"stat_line": TOLLKEEPER},
    }
    war = founded(tmp_path, {"designs": designs})
    report = pages(war)["turns/setup.html"]
    assert report.count("could not be built") == 1 and "at least 28 spaces" in report
    assert "no combat figures" in report
    assert "Designed the Tollkeeper, a car at $15,120" in report
    war.run("verify")


def test_rw_55_a_broken_limit_is_reported_at_its_key(tmp_path):
    war = Table(tmp_path / "war").configure(rules={"construction": "checked"})
    text = """\
        designs:
          kart:
            body: compact
            plant: medium
            tires: 6 HD
            weapons: {guns: 2 RLs front}
        """
    war.write("catalog.yaml", text)
    found = [(problem["line"], problem["rule"]) for problem in war.problems()]
    assert found == [(5, "RW-56"), (6, "RW-55")]


def test_rw_48_check_lists_the_parts_that_battles_ignore(tmp_path):
    line = THISTLE.replace("spoiler", "ABS, FE").partition(" Accel")[0]
    war = Table(tmp_path / "war").configure(catalog={"designs": {"toll": {"stat_line": line}}})
    ignored = [p["message"] for p in war.problems() if p["rule"] == "RW-48"]
    assert ignored == [
        "the program's battles will ignore antilock-brakes, which camp has no rule for"
    ]


@pytest.fixture(scope="module")
def fixtures(tmp_path_factory):
    """Red has three raids on blue, whose patrol has met one of them."""
    catalog = {
        "weapons": {"recoilless-rifle": {"to_hit": 5, "damage": "2d+1"}},
        "designs": {"supply-trailer": {"armor": 35}},
    }
    designs = {
        "toll": {"stat_line": TOLLKEEPER, "buy": 1},
        "thistle": {"stat_line": THISTLE, "buy": 1},
    }
    rules = {"cupola_bonus": 2, "detect_on": -9, "detect_fails_on": 0}
    war = founded(tmp_path_factory.mktemp("fixtures"), {"designs": designs}, rules, catalog)
    war.write("campaign.yaml", war.read("campaign.yaml") + "table_nights: Friday 19:00\n")
    sent = {"repair": {"car-1": "d-1"}, "command": {"toll": "d-2"}, "supply": {"thistle": "d-3"}}
    raids = [{"target": "blue", "asset": asset, "units": units} for asset, units in sent.items()]
    patrol = {"units": {"car-1": "d-1"}, "prefer": ["repair"]}
    blue = {"patrols": [patrol], "defend": {"command": {"units": {"nest": "d-2"}}}}
    war.resolve({"red": {"raids": raids}, "blue": blue})
    return war, pages(war)


@pytest.mark.slow
def test_rw_48_a_patrol_battle_hides_no_unrelated_raid(fixtures):
    war, site = fixtures
    briefings = {path.removeprefix("battles/w01p1-") for path in site if "battles/" in path}
    assert briefings == {
        f"{kind}-red-blue-{asset}.html"
        for kind, asset in (("patrol", "repair"), ("raid", "command"), ("raid", "supply"))
    }
    for listing in (site["index.html"].partition("Battles to fight")[2], site["calendar.html"]):
        assert "Command" in listing and "Supply" in listing
    war.run("draft", "--as", "blue")
    assert (war.folder / "drafts/w01p1-raid-red-blue-supply-blue.yaml").exists()


@pytest.mark.slow
def test_a_briefing_has_the_figures_of_this_campaign(fixtures):
    raid, convoy = (
        fixtures[1][f"battles/w01p1-raid-red-blue-{a}.html"] for a in ("command", "supply")
    )
    for words in (
        "Recoilless rifle (rr, turret): to hit 5, damage 2d+1",
        "Machine gun (mg-1, front, linked): to hit 7, damage 1d",
        "Tires: 9 DP each",
        "Power plant: 10 DP",
        "top speed 95 mph",
        "a further +2 as a cupola",
        "standing burning destroyed",
        "ok withdrew abandoned immobile destroyed",
        "Kills",
    ):
        assert words in raid
    assert "resolved yet" not in raid
    for words in (
        "35 armor everywhere",
        "compact (−1 to be hit)",
        "fireproof armor",
        "truck halted",
    ):
        assert words in convoy
    assert "20 armor everywhere" not in convoy


def test_the_designer_works_out_what_menus_pick():
    parts = designer.list_parts()
    assert json.loads(json.dumps(parts))["bodies"]["van"]["load"] == 6000
    picked = designer.work_out(TOLLKEEPER)["design"]
    result = designer.work_out(json.loads(json.dumps(picked | {"gunners": 0})), cash=20000)
    (body,) = result["bodies"]
    assert (result["cash_left"], body["weight_left"], body["spaces_left"]) == (4880, 375, 4)
    assert body["armor"]["front"] == 35
    assert "no part" in designer.work_out(picked | {"plant": "steam"})["problems"][0]["message"]


@pytest.mark.slow
def test_rw_60_reflective_armor_is_a_counter_to_lasers():
    plain = built_in("checked").designs["glint"].stat_line.replace("LR armor", "Armor")
    without, with_it = (designer.try_duel(car, "cutter", trials=60) for car in (plain, "glint"))
    assert with_it["wins"] > max(without["wins"], 0.5)


@pytest.mark.slow
def test_the_designer_tries_a_raid():
    alone = designer.try_raid([TOLLKEEPER] * 3, [], "personnel", trials=10)
    guarded = designer.try_raid(["hornet"], ["bunker", TOLLKEEPER], "command", trials=10)
    assert (alone["success"], alone["raiders"]["cost"], guarded["success"]) == (1, 45360, 0)
    with pytest.raises(CampError, match="hovercraft"):
        designer.try_duel("hovercraft, driver", "cutter")
