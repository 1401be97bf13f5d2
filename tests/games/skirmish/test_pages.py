"""The site, and the desk on a phone."""

import re
from itertools import combinations, pairwise

import pytest
import yaml

from camp.games.skirmish.pages import drawing
from tests.club import ROOT, Club, run
from tests.games.skirmish.field import GLOTZ, Field
from tests.publish.desk_user import build, finish, sit

EXAMPLE = Club(ROOT / "campaigns" / "glotz")
KESSEL = (11, 43)  # 6 by 6, so from (8, 40) to (14, 46)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    out = tmp_path_factory.mktemp("site")
    run("build", EXAMPLE.folder, "--out", out)
    return out / "glotz"


def test_a_turns_page_shows_the_field_as_that_turn_ended(site, phone):
    state = EXAMPLE.state("--at", "t06")
    log = [event for event in EXAMPLE.log() if event["turn"] == "t06"]
    units = {key: unit for side in state["players"].values() for key, unit in side["units"].items()}
    phone.goto((site / "turns/t06.html").as_uri())

    assert sorted(phone.locator(".counter text").all_text_contents()) == sorted(
        map(str.upper, units)
    )
    markers = sum(unit.get("markers", 0) for unit in units.values())
    assert phone.locator(".counter .marker").count() == markers > 0
    for tile, town in zip(
        phone.locator(".towns li").all(), state["board"]["towns"].values(), strict=True
    ):
        holder = state["players"].get(town["holder"], {"name": "Nobody"})["name"]
        assert holder in tile.inner_text()
        assert ("Changed hands" in tile.inner_text()) == bool(town["changed_hands"])
    played = [event["target"].upper() for event in log if event["type"] == "card-played"]
    assert sorted(phone.locator(".played .flag").all_inner_texts()) == sorted(
        f"Played on {t}" for t in played
    )
    in_zone = re.findall(r": (\d) (?:came back|killed)", phone.inner_text(".sides"))
    assert sum(map(int, in_zone)) == sum(event["type"] == "rally-tested" for event in log) > 0


def test_the_towns_page_has_each_holder_turn_by_turn(site, phone):
    phone.goto((site / "towns.html").as_uri())
    strips = phone.locator(".strip").all()
    for strip, town in zip(strips, EXAMPLE.state()["board"]["towns"].values(), strict=True):
        holders = re.findall("[SN]", strip.inner_text())
        assert strip.locator("li").count() == 10
        assert sum(a != b for a, b in pairwise(holders)) == town["changed_hands"]


@pytest.mark.parametrize(
    "path", ["index.html", "turns/t10.html", "towns.html", "cards.html", "organizations/red.html"]
)
def test_pages_fit_a_phone(site, phone, path):
    phone.goto((site / path).as_uri())
    assert phone.evaluate("document.documentElement.scrollWidth") == 360


def drawn(field):
    """Each counter's piece and its box, which the template makes 2.1 by 1.6 letters."""
    pieces = drawing.picture(field.state, []).context["counters"]
    return {
        key: (piece, drawing.Box(piece.at, (piece.letter * 21 // 10, piece.letter * 16 // 10)))
        for key, piece in pieces.items()
    }


@pytest.mark.parametrize("at", [GLOTZ, KESSEL])
def test_a_crowd_in_one_town_is_drawn_with_no_counter_on_another(at):
    field = Field()
    for number in range(1, 16):
        field.put(f"s{number}", at)
    boxes = [box for _, box in drawn(field).values()]
    assert len(boxes) == 15 and not any(a.overlaps(b) for a, b in combinations(boxes, 2))


@pytest.mark.parametrize("count", range(1, 10))
@pytest.mark.parametrize("at", [KESSEL, (8, 46)])
def test_sk_2_six_counters_fit_a_small_town_and_any_more_are_tied_to_it(at, count):
    field = Field()
    for number in range(count):
        field.put(f"s{number + 1}", at)
    pieces = [piece for piece, _ in drawn(field).values()]
    for piece in pieces:
        assert (900 <= piece.at[0] <= 1300 and 4050 <= piece.at[1] <= 4550) != piece.is_tied
    assert sum(piece.is_tied for piece in pieces) == max(count - 6, 0)


@pytest.mark.parametrize("count", [1, 10, 80])
def test_sk_2_a_company_in_the_open_is_drawn_clear_of_every_town(count):
    field = Field()
    for number in range(count):
        field.put(f"s{number + 1}", (14.01, 43))
    towns = [drawing.Box(town.at, town.size) for town in field.state.map.towns.values()]
    for piece, box in drawn(field).values():
        assert not piece.is_tied and not any(map(box.overlaps, towns))


def test_a_counter_with_no_room_in_its_town_has_a_line_to_its_true_spot(begun, phone):
    gifts = [{"player": "blue", "kind": "company", "at": list(KESSEL)} for _ in range(7)]
    begun.run("amend", begun.write("../fix.yaml", {"why": "A crowd.", "give": gifts}))
    sit(phone, begun, "Red")
    assert phone.locator(".counter.tied").count() == 1
    assert phone.locator('.leader.tied[d^="M1100 -4300L"]').count() == 1
    assert "in the town that its heavy line leads to" in phone.inner_text(".field figcaption")


@pytest.mark.slow
def test_names_stay_text_in_pages_and_drafts(fresh):
    name = "</script><b id=x>'\"{{ 7 }}"
    fresh.write("organizations/red.yaml", {"name": name, "officer": name})
    map_ = yaml.safe_load(run("skirmish", "map").stdout)
    map_["name"] = map_["towns"]["aldern"]["name"] = name
    fresh.write("map.yaml", map_)
    card = {"name": name, "town": "panic", "open": "grenade", "copies": 4}
    fresh.write("deck.yaml", {"cards": {"odd": card}, "effects": {"grenade": {"name": name}}})
    fresh.run("resolve", "--close")
    fresh.run("resolve", "--close")
    fresh.send("red")
    for page in build(fresh).rglob("*.html"):
        assert "<b id=x" not in page.read_text(encoding="utf-8"), page


def test_a_deployment_and_a_turn_are_sent_sealed_from_a_phone(tmp_path, phone, key):
    club = Club(tmp_path / "sealed")
    club.run("new", "--game", "skirmish", "--player", "red", "blue", "--secrecy", "sealed")
    club.run("resolve")

    def hand_in():
        club.run("send", "--as", "red", club.write("../envelope.sealed", finish(phone)))
        club.run("resolve", "--close")

    sit(phone, club, "Red")
    phone.get_by_label("Inches up").first.fill("7")
    assert phone.is_disabled("#finish")
    phone.get_by_label("Inches up").first.fill("5.5")
    assert phone.is_enabled("#finish")
    phone.get_by_label("Inches up").first.fill("0")
    phone.get_by_label("Your battalion's name").fill("The Buffs")
    hand_in()
    red = club.state()["players"]["red"]
    assert (red["name"], red["units"]["s1"]["at"]) == ("The Buffs", [9, 0])

    sit(phone, club, "Buffs")
    assert phone.locator(".playing-card").count() == 2
    phone.get_by_label("S1: 3 men").select_option(label="A point on the map")
    phone.get_by_label("Inches up").fill("30")
    assert phone.locator('.plans .now[d="M900 0L900 -1000"]').count() == 1
    phone.get_by_label("S2: 3 men").select_option(index=0)
    phone.get_by_label("Play", exact=True).select_option(index=1)
    phone.get_by_label("On which enemy").select_option(label="One in the open")
    phone.get_by_label("Everyone fires at").select_option(label="The weakest")
    phone.get_by_label("a rally test").select_option(label="Anyone")
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
    hand_in()

    given = next(e for e in club.log() if e["type"] == "orders-given" and e["player"] == "red")
    orders = given["orders"]
    assert orders["goals"]["s1"] == [900, 3000] and "s2" not in orders["goals"]
    assert (orders["fire"], orders["officer"]["rally"]) == ({"all": ["weakest"]}, ["any"])
    assert given["plays"] == [{"card": red["hand"][0], "targets": ["in-open"]}]


def test_an_untouched_form_keeps_orders_that_were_written_by_hand(begun, phone):
    orders = "move: {s1: '1.5, 40'}\nfire: {all: [tanks, weakest], s2: n1}\nofficer: s1, in-town"
    begun.write("turns/t01/orders/red.yaml", orders)
    begun.run("resolve", "--close")
    sit(phone, begun, "Red")
    begun.write("turns/t02/orders/red.yaml", finish(phone))
    begun.run("resolve", "--close")
    first, second = (
        event["orders"]
        for event in begun.log()
        if event["type"] == "orders-given" and event["player"] == "red"
    )
    assert first == second


@pytest.mark.slow
def test_two_sides_that_pick_one_colour_are_told_who_kept_it(fresh):
    for player in ("red", "blue"):
        fresh.write(f"organizations/{player}.yaml", "colour: green")
    fresh.run("resolve")
    front = (build(fresh) / "index.html").read_text(encoding="utf-8")
    assert "Blue picked the same colour as Red, and so was given another." in front
