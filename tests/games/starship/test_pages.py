"""The site, and the desk on a phone."""

import re

import pytest
import yaml

from tests.club import ROOT, Club, run
from tests.games.starship.bridge import begun
from tests.publish.desk_user import add, finish, sit
from tests.publish.test_site import assert_links_are_relative_and_reach_every_page

NAME = "<script>alert(1)</script>" + "Donaudampfschiff" * 4


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """In round 1 the corsair takes the hit of SS-8, and in round 2 a hit on its hull."""
    top = tmp_path_factory.mktemp("starship")
    club = Club(top / "war")
    club.run("new", "--game", "starship", "--player", "ann", "bob")
    merc = {"design": "merc-cruiser", "name": NAME}
    club.write("organizations/ann.yaml", {"name": NAME, "ships": {"m": merc, "f": "fighter"}})
    club.write("organizations/bob.yaml", "ships: {corsair: patrol-cruiser}")
    club.run("resolve")
    sweeps = {"sweep-bob-corsair-j-drive-1": 3, "sweep-bob-corsair-computer-1": 2}
    for turn, damage, more in (("t01", 6, sweeps), ("t02", 2, {})):
        rolls = {f"hit-ann-m-missile-1-{shot}": 12 if shot == 1 else 2 for shot in (1, 2, 3)}
        club.write(f"turns/{turn}/rolls.yaml", rolls | {"damage-ann-m-missile-1-1": damage} | more)
        club.send("ann", "target: hold\nwarhead: proximity-a\nships: {m: {missile-1: corsair}}")
        club.send("bob", "pass: true")
        club.run("resolve")
    run("build", club.folder, ROOT / "campaigns/regina-gap", "--out", top / "site")
    return top / "site"


def crossed(html, mark):
    return re.findall(rf'<s class="{mark}">(.*?)</s>', html)


def sheets(site, page):
    text = (site / "war" / page).read_text(encoding="utf-8")
    return re.findall(r'<article class="sheet.*?</article>', text, re.DOTALL)


@pytest.mark.slow
def test_each_round_shows_the_sheet_as_it_then_stood(site):
    at_set_up, first, second, now = sheets(site, "ships/bob/corsair.html")
    assert "<s " not in at_set_up
    assert (crossed(first, "new"), crossed(first, "old")) == (["3", "2", "2", "3"], [])
    assert (crossed(second, "new"), crossed(second, "old")) == (["", ""], ["3", "2", "2", "3"])
    assert (crossed(now, "new"), len(crossed(now, "old"))) == ([], 6)
    for turn, sheet in (("t01", first), ("t02", second)):
        shown = sheets(site, f"turns/{turn}.html")[-1]
        assert shown.partition("</header>")[2] == sheet.partition("</header>")[2]


@pytest.mark.slow
def test_a_sweep_is_shown_die_by_die(site):
    steps = re.findall(r"<li.*?</li>", sheets(site, "turns/t01.html")[-1])
    assert [re.search(r'aria-label="(\d)"', step)[1] for step in steps] == ["3", "2"]
    assert [re.sub("<.*?>", "", step) for step in steps] == [
        "+1 = 4, needs 4 J-drive → computer swept",
        "+1 = 3, needs 4 computer → weapons holds",
    ]


@pytest.mark.slow
def test_links_work_and_names_stay_text(site):
    assert_links_are_relative_and_reach_every_page(site)
    assert not [page for page in site.rglob("*.html") if b"<script>alert" in page.read_bytes()]


def test_blank_sheets_print_on_one_page(site, phone):
    blanks = sheets(site, "sheets/merc-cruiser.html")
    assert len(blanks) == 4 and "<i>10/7/92</i>" in blanks[0] and "<s " not in blanks[0]
    phone.goto((site / "war/sheets/merc-cruiser.html").as_uri())
    for paper in ("A4", "Letter"):
        pdf = phone.pdf(
            format=paper, margin=dict.fromkeys(("top", "bottom", "left", "right"), "1cm")
        )
        assert len(re.findall(rb"/Type /Page\b", pdf)) == 1


@pytest.mark.parametrize(
    ("page", "scheme"),
    [
        *(("index", "light"), ("turns/t01", "dark"), ("ships/bob/corsair", "light")),
        *(("organizations/ann", "dark"), ("sheets/scout", "light"), ("rules", "light")),
    ],
)
def test_a_page_fits_a_phone_and_is_accessible(site, phone, axe, page, scheme):
    phone.emulate_media(color_scheme=scheme)
    phone.goto((site / f"war/{page}.html").as_uri())
    assert phone.evaluate("document.documentElement.scrollWidth") <= 360
    assert phone.locator(".grid").evaluate_all(
        "all => all.every(g => g.scrollWidth <= g.clientWidth)"
    )
    phone.evaluate(axe)
    found = phone.evaluate("axe.run({resultTypes: ['violations'], preload: false})")["violations"]
    assert not [(v["id"], v["nodes"][0]["html"]) for v in found if v["impact"] != "minor"]


def test_a_fleet_and_a_round_are_sent_sealed_from_the_desk(phone, tmp_path, key):
    club = Club(tmp_path / "war")
    club.run("new", "--game", "starship", "--secrecy", "sealed", "--player", "ann", "bob")
    club.run("resolve")
    club.send("bob", "ships: {corsair: patrol-cruiser, dart: scout}")
    sit(phone, club, "Ann")
    add(phone, "Add a ship", "Merc cruiser")
    phone.get_by_label("Lasers").select_option("Pulse")
    add(phone, "Add a ship", "Scout")
    phone.get_by_label("How many").last.fill("5")
    assert "Tons: 100 over the limit" in phone.inner_text("#problems")
    phone.get_by_label("How many").last.fill("1")
    club.write("organizations/ann.sealed", finish(phone))
    club.run("resolve")

    sit(phone, club, "Ann")
    assert phone.get_by_label("Target").first.bounding_box()["y"] < 1200, "the form is near the top"
    phone.get_by_label("Warhead", exact=True).select_option(index=1)
    phone.get_by_text("Turret by turret").click()
    phone.get_by_label("Laser 2 at").select_option(index=2)
    phone.get_by_label("Target").last.select_option("Hold fire and jump out")
    assert phone.evaluate("document.documentElement.scrollWidth") <= 360
    club.write("turns/t01/orders/ann.sealed", finish(phone))
    club.run("resolve", "--close")
    ordered = next(event for event in club.log() if event["type"] == "ordered")
    aims = {aim["turret"]: (aim["weapon"], aim["target"]) for aim in ordered["aims"]}
    assert aims["laser-2"] == ("pulse-laser", "bob/dart")
    assert aims["missile-2"] == ("proximity-a", "bob/corsair")
    assert ordered["jumps"] == ["ann/scout"]


def test_ss_17_a_hit_is_reported_from_the_desk(phone, tmp_path):
    club = begun(tmp_path / "war", "--rule", "battles=table")
    sit(phone, club, "Ann")
    assert phone.is_disabled("#finish")
    phone.get_by_label("What happened").select_option("A hit")
    assert phone.is_disabled("#finish")
    phone.get_by_label("Your hit on").select_option(index=1)
    assert "Throw a sweep die when the hit empties a cell" in phone.inner_text("main")
    phone.get_by_label("Damage dice").fill("8")
    phone.get_by_label("Sweep dice").fill("5, 1")
    club.send("ann", yaml.safe_load(finish(phone)))
    assert club.state()["players"]["bob"]["ships"]["corsair"]["ratings"]["power"] == "D"


def test_ss_17_a_jump_from_the_desk_brings_no_hit_with_it(phone, tmp_path):
    sit(phone, begun(tmp_path / "war", "--rule", "battles=table"), "Ann")
    phone.get_by_label("What happened").select_option("A jump")
    add(phone, "Add a ship", "Resolute")
    assert yaml.safe_load(finish(phone)) == {"jump": ["resolute"]}
