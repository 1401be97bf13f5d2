import re
from itertools import combinations

import pytest
import yaml

from tests.club import ROOT, Club, run
from tests.games.convoy.sandbox import GAME, Sandbox
from tests.publish.desk_user import add, build, finish, sit
from tests.publish.test_site import assert_links_are_relative_and_reach_every_page

EXAMPLE = Club(ROOT / "campaigns/vale-of-orsk")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    out = tmp_path_factory.mktemp("convoy") / "site"
    run("build", EXAMPLE.folder, "--out", out)
    return Club(out / EXAMPLE.folder.name)


@pytest.mark.slow
def test_no_link_is_broken(site):
    assert_links_are_relative_and_reach_every_page(site.folder.parent)


def test_each_turn_draws_its_paths_altitudes_wrecks_and_flak(site):
    log, wrecks, bursts = EXAMPLE.log(), 0, 0
    for turn in sorted({event["turn"] for event in log} - {"setup"}):
        page = site.read(f"turns/{turn}.html")
        table = page[page.index('<svg class="tabletop"') : page.index("</figure>")]
        whole = table.partition('class="tabletop close"')[0]
        events = [event for event in log if event["turn"] == turn]
        lost = [event["unit"] for event in events if event["type"] == "unit-destroyed"]
        for flight in (event for event in events if event["type"] == "aircraft-flew"):
            assert "L".join(f"{x} {-y}" for x, y in flight["path"]) in whole
            label = rf">[A-Za-z]+{flight['unit'].split('-')[-1]} ▲{flight['pose']['altitude']}<"
            assert flight["unit"] in lost or re.search(label, table)
        wrecks += sum(unit.startswith("vehicle") for unit in lost)
        assert whole.count("vehicle wreck") == wrecks
        bursts += whole.count('class="puff" transform')
    guns = ("vehicle", "quad-gun", "heavy-battery")
    assert bursts == sum(e["type"] == "weapon-fired" and e["unit"].startswith(guns) for e in log)
    assert wrecks and bursts


@pytest.mark.parametrize(("apart", "is_bunched"), [(1, True), (12, False)])
def test_bunched_aircraft_get_a_close_up_before_any_shot_and_far_from_the_convoy(apart, is_bunched):
    box = Sandbox().set_up("heron, heron, heron, heron")
    for number in range(4):
        box.put(f"heron-{number + 1}", 50 + number, 8 + apart * number)
    drawn = GAME.picture(box.state, []).context
    assert bool(drawn["close"]) == is_bunched
    assert len(drawn["whole"].labels) == 4 * (not is_bunched)
    assert len((drawn["close"] or drawn["whole"]).labels) == 4


def test_labels_are_apart_and_in_their_sides_colours(site, phone):
    phone.goto((site.folder / "turns/t04.html").as_uri())
    labels = phone.eval_on_selector_all(
        ".label rect",
        """all => all.map(rect => ({
            ...rect.getBoundingClientRect().toJSON(),
            side: rect.parentNode.classList[0],
            fill: getComputedStyle(rect).fill,
        }))""",
    )
    colours = {(label["side"], label["fill"]) for label in labels}
    assert len(colours) == len({fill for _, fill in colours}) == 2
    for one, other in combinations(labels, 2):
        across = min(one["right"], other["right"]) - max(one["left"], other["left"])
        down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
        assert min(across, down) < 3


def test_the_general_is_unmasked_on_the_last_turn_and_no_earlier(site):
    state = EXAMPLE.state()
    assert f"<h1>The general was in vehicle {state['board']['general']}<" in site.read(
        "general.html"
    )
    starred = [f.stem for f in site.folder.glob("turns/*.html") if "★" in f.read_text("utf-8")]
    assert starred == [state["turn"]]


@pytest.mark.slow
def test_names_stay_text_and_every_stage_builds(new):
    mark = "<i>&\"'\n"
    new.write(
        "map.yaml", {"name": mark, "cities": {key: {"name": mark, "at": "9, 9"} for key in "ab"}}
    )
    new.write("lists.yaml", {"factions": {"league": {"name": mark}}})
    build(new)
    new.send("bob", {"name": mark, "faction": "league", "road": "low", "city_a": "quad-gun"})
    for _ in range(2):
        new.run("resolve", *["--close"] * _)
        pages = Club(build(new)).snapshot()
        assert not [
            path for path, text in pages.items() if path.endswith("html") and b"<i>" in text
        ]
        new.send("ann")


@pytest.mark.parametrize("page", ["turns/t05", "general", "lists", "organizations/blue"])
def test_a_page_fits_a_phone_and_is_accessible(site, phone, axe, page):
    phone.emulate_media(color_scheme="dark" if len(page) % 2 else "light")
    phone.goto((site.folder / f"{page}.html").as_uri())
    assert phone.evaluate("document.documentElement.scrollWidth") <= 360
    phone.evaluate(axe)
    found = phone.evaluate("axe.run({resultTypes: ['violations'], preload: false})")["violations"]
    assert not [fault["id"] for fault in found if fault["impact"] in ("serious", "critical")]


def test_a_sealed_game_is_set_up_and_played_from_the_desk(phone, tmp_path, key):
    club = Club(tmp_path / "raid")
    rules = "--rule", "reserve_rolls=1", "--rule", "turns=2"
    club.run("new", "--game", "convoy", "--secrecy", "sealed", "--player", "ann", "bob", *rules)
    club.run("resolve")

    def send(path):
        assert phone.evaluate("document.documentElement.scrollWidth") <= 360
        club.write(path, finish(phone))
        assert club.problems() == []
        club.run("resolve")

    def section(name):
        return phone.locator("details.section", has=phone.locator("summary", has_text=name))

    sit(phone, club, "Bob")
    add(phone, "Add a ground defence", "Heavy Battery")
    assert phone.is_disabled("#finish")
    phone.get_by_label("Remove Heavy Battery").last.click()
    add(phone, "Give a vehicle flak", "Vehicle 3")
    send("organizations/bob.yaml")
    assert club.state()["board"]["carriers"] == [2, 4, 5, 6]

    sit(phone, club, "Bob")
    phone.get_by_label("The general rides in").select_option(label="Vehicle 5")
    send("turns/setup/general/bob.sealed")
    sit(phone, club, "Ann")
    phone.get_by_label("Faction").select_option(label="The Cinder Corsairs")
    phone.get_by_text("Place it").first.click()
    phone.get_by_label("Altitude").first.select_option(label="6")
    send("organizations/ann.sealed")

    sit(phone, club, "Ann")
    section("Wasp 1").get_by_label("Fly").select_option(label="By hand: turn left · 60°")
    section("Wasp 1").get_by_label("Altitude").select_option(label="7")
    section("Jackdaw 1").get_by_label("Fly").select_option(label="Go to a point")
    phone.get_by_label("Inches across").fill("30, 20")
    send("turns/t01/orders/ann.sealed")
    sit(phone, club, "Bob")
    send("turns/t01/orders/bob.sealed")
    units = club.state()["players"]["ann"]["units"]
    assert (units["wasp-1"]["heading"], units["wasp-1"]["altitude"]) == (210, 7)
    assert units["jackdaw-1"]["goal"] == "go to 30, 20"

    sit(phone, club, "Bob")
    phone.get_by_label("Route").select_option(label="Halt")
    section("Harrier 1").get_by_label("On the west edge at").select_option(label="5")
    send("turns/t02/orders/bob.sealed")
    club.run("resolve", "--close")
    sent = yaml.safe_load(club.read("turns/t02/orders/bob.yaml"))
    assert sent == {"convoy": "halt", "harrier-1": {"enter": 5}}
    assert club.state()["board"]["general"] == 5
