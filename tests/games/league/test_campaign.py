"""Leagues through the real commands, the site and the desk."""

import json
import re

import pytest
import yaml

from tests.club import ROOT, Club, run
from tests.publish.desk_user import add, build, download, finish, sit
from tests.test_manual import blocks, follow

pytestmark = pytest.mark.slow

KINDS = ["format=swiss", "format=round-robin", "format=map", "ruleset=gang-war", "ruleset=arena"]


def new(folder, *rules, players="ann bob", options=()):
    club = Club(folder / "club")
    rules = [f"--rule={rule}" for rule in rules]
    club.run("new", "--game", "league", *rules, *options, "--player", *players.split())
    return club


def at_table(folder, *rules, players="ann bob"):
    club = new(folder, *rules, players=players)
    for player in players.split():
        club.write(f"organizations/{player}.yaml", "roster: {rook: 100}")
    club.run("resolve")
    club.run("resolve", "--close")
    return club


def report(club, *options, status=0):
    return run("league", "report", club.folder, *options, status=status)


def scores(club):
    return {row["player"]: row["score"] for row in club.state()["standings"]}


@pytest.mark.parametrize("rule", KINDS)
def test_a_new_league_plays_from_its_drafts_with_every_example_in_them(tmp_path, rule):
    club = new(tmp_path, rule, players="ann bob cy")
    for _ in range(2):
        for player in ("ann", "bob", "cy"):
            club.run("draft", "--as", player)
            (draft,) = club.folder.glob(f"drafts/*-{player}.yaml")
            text = draft.read_text(encoding="utf-8").replace("#remove", "# remove")
            club.write(draft, re.sub(r"(?m)^#(?=\w|  [\w-])", "", text))
            club.run("send", "--as", player)
        club.run("resolve")
    ((id_, fixture),) = club.state()["board"]["fixtures"].items()
    first = fixture["players"][0]
    club.run("draft", "--as", first)
    assert "say who won" in club.refused("send", "--as", first)
    club.edit(f"drafts/t01-{id_}-{first}.yaml", f"#  {first}: 0", f"  {first}: 4")
    club.run("send", "--as", first)
    club.run("resolve")
    assert scores(club)[first] == (5 if "arena" in rule else 3)
    assert (build(club) / "organizations/ann.html").is_file()


@pytest.mark.parametrize("rule", KINDS)
def test_lg_19_bots_play_to_the_end_and_the_site_says_how(tmp_path, rule):
    club = Club(tmp_path / "club")
    bots = ("--players", 5, "--bot", "steady", "--bot", "unreliable", "--rule", "rounds=3")
    club.run("simulate", "--game", "league", "--seed", 1, "--rule", rule, *bots)
    assert club.state()["winners"]
    club.run("verify")
    assert "decided by a die" in (build(club) / "fixtures.html").read_text(encoding="utf-8")


def test_a_host_enters_an_evening_a_line_at_a_time(tmp_path):
    club = at_table(tmp_path, players="a b c d e f")
    one, two, three = (f["players"] for f in club.state()["board"]["fixtures"].values())
    assert "no fixture" in report(club, "--placings", f"{one[0]},{two[0]}", status=2).stderr
    report(club, "--winner", one[1], "--story", "Close.")
    report(club, "--battle", "extra-a-b", "--winner", "a")
    report(club, "--draw", two[0])
    report(club, "--score", f"{three[0]}=9", "--score", f"{three[1]}=2")
    assert "is in already" in report(club, "--winner", one[0], status=1).stderr
    club.run("resolve")
    assert [scores(club)[player] for player in (*one, *two, *three)] == [0, 3, 1, 1, 3, 0]
    assert sum(event["rule"] == "LG-13" for event in club.log()) == 1


def test_sealed_play_with_a_newcomer(tmp_path, key):
    club = new(tmp_path, "format=map", options=("--secrecy", "sealed"))
    club.run("resolve", "--close")
    club.run("join", "cy")
    club.send("ann", "attack: red-ford")
    assert "red-ford" not in club.read("turns/t01/orders/ann.sealed")
    club.send("bob", "away: yes")
    club.send("cy")
    club.run("resolve")
    report(club, "--winner", "ann")
    club.run("resolve")
    assert "red-ford" in club.state()["players"]["ann"]["territories"]
    club.run("verify")


def test_odds_give_a_tables_chances(tmp_path):
    club = at_table(tmp_path, "ruleset=gang-war")
    club.write("drafts/t01-ann-bob-ann.yaml", "winner: ann\nrosters: {ann: {rook: {roll: injury}}}")
    (table,) = json.loads(club.run("odds", "--as", "ann", "--json").stdout)["tables"]
    assert [round(36 * row["chance"]) for row in table["rows"]] == [1, 2, 3, 9, 15, 5, 1]
    assert "16.7%  6: A knack" in run("league", "tables", club.folder).stdout


def test_league_yaml_can_change_in_play(tmp_path):
    club = at_table(tmp_path, "ruleset=gang-war", "format=map")
    club.write(
        "turns/t01/battles/ann-bob.yaml",
        "winner: ann\nrosters: {ann: {rook: {xp: 2, roll: advance}}}",
    )
    places = {"north": {"at": [9, 9], "neighbours": "south"}, "south": {"at": [9, 80]}}
    club.write("league.yaml", {"territories": places})
    build(club)
    club.run("resolve")
    assert {player["home"] for player in club.state()["players"].values()} == {"north", "south"}
    club.run("verify")
    assert "on Advances" in (build(club) / "organizations/ann.html").read_text(encoding="utf-8")


def test_what_people_write_stays_text(tmp_path):
    club, text = new(tmp_path, "format=map"), "<i id=x>"
    places = {id_: {"name": text, "boon": text, "at": [9, 9], "neighbours": "a"} for id_ in "abc"}
    tables = {"t": {"name": text, "dice": "d6", "rows": {"1-6": text}}}
    club.write("league.yaml", {"territories": places, "tables": tables, "scenarios": {"s": text}})
    force = {"name": text, "faction": text, "roster": {"rook": {"name": text, "notes": text}}}
    club.write("organizations/ann.yaml", force)
    club.run("resolve", "--close")
    club.write("turns/t01/orders/ann.yaml", {"attack": "c", "change": {"rook": {"roll": "t"}}})
    club.run("resolve", "--close")
    pages = "".join(page.read_text(encoding="utf-8") for page in build(club).rglob("*.html"))
    assert "&lt;i id=x&gt;" in pages and text not in pages


def test_lg_9_the_map_goes_over_the_clubs_picture(tmp_path):
    club = new(tmp_path, "format=map")
    assert "<img" not in (build(club) / "map.html").read_text(encoding="utf-8")
    club.write("templates/league/map.png", "picture")
    site = build(club)
    assert 'src="assets/league/map.png"' in (site / "map.html").read_text(encoding="utf-8")
    assert (site / "assets/league/map.png").read_bytes() == b"picture"


def test_the_example_has_a_newcomer_a_leaver_and_a_void_battle(tmp_path):
    club = Club.copy_of("saltmarsh", tmp_path / "club")
    club.run("verify")
    log = club.log()
    assert "invented" in yaml.safe_load(club.read("campaign.yaml"))["about"]
    assert any(e["type"] == "founded" and e["turn"] == "t03" for e in log)
    assert any(e.get("how") == "retired" for e in log)
    assert any(e["type"] == "battle-ended" and not e["result"] for e in log)


def test_the_manuals_first_league_works(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    follow("".join(blocks(ROOT / "docs/league/index.md", "sh")[:2]), monkeypatch)
    assert scores(Club(tmp_path / "spring"))["ann"] == 3


def test_a_plain_win_takes_three_taps_from_the_list_of_desks(tmp_path, phone):
    club = at_table(tmp_path)
    sit(phone, club, "Bob")
    phone.click("text=Bob won")
    assert yaml.safe_load(finish(phone)) == {"winner": "bob"}


def test_a_force_orders_and_a_full_report_at_the_desk(tmp_path, phone):
    club = new(tmp_path, "ruleset=gang-war")

    def send():
        club.run("send", "--as", "ann", download(phone, club))
        club.run("resolve", "--close")

    sit(phone, club, "Ann")
    add(phone, "Add an entry", "New entry")
    phone.get_by_label("Name", exact=True).fill("Rook")
    phone.get_by_label("Cost", exact=True).fill("100")
    phone.click("text=Paste from a spreadsheet")
    phone.get_by_label("Rows").fill("Name\tCost\nWren\t50")
    send()
    sit(phone, club, "Ann")
    add(phone, "Name a territory", "Red Ford")
    add(phone, "Spend", "Cash")
    phone.get_by_label("Amount").fill("10")
    phone.get_by_label("On what").fill("Ale")
    send()
    sit(phone, club, "Ann")
    add(phone, "Choose an entry", "Wren")
    phone.get_by_label("Experience").fill("4")
    add(phone, "Roll on a table", "Advances")
    phone.get_by_label("Ann", exact=True).fill("5")
    phone.click("text=Ann won")
    send()
    ann = club.state()["players"]["ann"]
    assert (ann["tie_breaks"][2], ann["roster"]["wren"]["counters"]["xp"]) == (5, 4)
    assert ann["resources"]["cash"] == 1000 - 150 - 10 + 60 + 20 + 5 + 5
    assert [event["entry"] for event in club.log() if event["type"] == "table-rolled"] == ["wren"]


def test_the_table_sorts_and_the_map_slides_on_a_phone(tmp_path, phone, axe):
    site = build(Club.copy_of("saltmarsh", tmp_path / "club"))
    for page in ("fixtures", "club", "organizations/eels", "table", "map"):
        phone.goto((site / f"{page}.html").as_uri())
        assert phone.evaluate("document.documentElement.scrollWidth") <= 360, page
        phone.evaluate(axe)
        found = phone.evaluate("axe.run({preload: false})")["violations"]
        assert not [(v["id"], v["nodes"][0]["html"]) for v in found if v["impact"] != "minor"]
    phone.locator("#round").fill("0")
    assert phone.locator(".frame:visible .marker[style]").count() == 4
    phone.goto((site / "table.html").as_uri())
    phone.click(".sortable button:has-text('Opp')")
    column = [int(n) for n in phone.locator(".sortable td:nth-child(7)").all_text_contents()]
    assert column == sorted(column, reverse=True)
