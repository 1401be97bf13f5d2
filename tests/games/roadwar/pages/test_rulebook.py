"""The rulebook and the catalog on the site, and the manual's copy of the rules."""

import html
import re

import pytest

from camp.games.roadwar.model.combat_rules import CombatRules
from camp.games.roadwar.model.house_rules import HouseRules
from camp.games.roadwar.rulebook import RULEBOOK
from camp.publish.rulebook import PLACEHOLDER, source
from tests.club import Club

CATALOG = """
designs:
  gnat: {cost: 3000, armor: {front: 9}}
  marshal: {for_sale: no}
  barrow: {class: car, name: <i>Barrow</i>, cost: 900}
weapons:
  laser: {cost: 10000}
mounts: {turret-2: 1700}
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    club = Club(tmp_path_factory.mktemp("rulebook") / "war")
    rules = {
        "battles": "table",
        "raise_cost": 25000,
        "raid_size": 1,
        "point_blank": 2,
        "repair_buildings": ["heavy", "weak"],
        "level_costs": [5, 5, 15],
    }
    config = {"format": 1, "title": "War", "game": "roadwar", "secrecy": "open"}
    club.write("campaign.yaml", config | {"players": ["red", "blue"], "rules": rules})
    club.write("catalog.yaml", CATALOG)
    club.run("build", "--out", club.folder.parent / "site")
    return Club(club.folder.parent / "site/war")


def words(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", markup)).split())


def after(page, anchor):
    """The words from one anchor to the next."""
    return words(page.partition(f'id="{anchor}">')[2].partition(' id="')[0] + ">")


def test_every_house_rule_has_its_place_in_the_text():
    placed = {key for key, _ in PLACEHOLDER.findall(source(RULEBOOK))}
    assert placed | CombatRules.model_fields.keys() == HouseRules.model_fields.keys()


def test_every_rule_has_its_anchor_and_every_ruling_is_marked(site):
    page = site.read("rules.html")
    assert re.findall(r'id="RW-(\d+)"', page) == [str(number) for number in range(1, 69)]
    assert page.count('<p class="ruling">') == source(RULEBOOK).count("*Ruling") - 1
    assert "{" not in words(page.partition("<main")[2].partition("</main")[0])


def test_house_rules_are_marked_with_the_usual_value(site):
    page = site.read("rules.html")
    assert "<mark>$25,000</mark>" in page
    assert "costs $25,000 (usually $40,000) , even" in after(page, "RW-11")
    assert "at most 1 vehicle (usually 6 vehicles)" in after(page, "RW-19")
    assert "1 heavy and 1 weak (usually 2 medium)" in after(page, "RW-32")
    assert "5 a level up to 2 and 15 up to 3 (usually 10 a level" in after(page, "RW-44")
    assert "point_blank +2 (usually +4)" in after(page, "figures")
    assert "pays $8,000 a level" in after(page, "RW-9")
    assert after(page, "house-rules").count("(usually") == 6


def test_the_catalog_marks_what_the_campaign_added_or_changed(site):
    page = site.read("catalog.html")
    assert "added 1 entry and changed 4 entries" in words(page)
    assert "<i>Barrow</i> barrow $900 This campaign's own" in after(page, "design-barrow")
    assert "$3,000 Changed Usually cost: $2,800; armor: front 5" in after(page, "design-gnat")
    assert "Not for sale" in after(page, "design-marshal")
    assert "Changed" not in after(page, "design-hornet")
    assert re.search(r"Laser 6 3d \$10,000 [^$]+ Usually cost: \$8,000", after(page, "weapons"))
    assert "Turret 2 Changed Usually $1,500 $1,700" in after(page, "mounts")
