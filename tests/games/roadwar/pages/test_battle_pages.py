import json
import re

import pytest

from camp.engine.record import END
from tests.club import ROOT, Club, run
from tests.games.roadwar.steps import play
from tests.games.roadwar.table import Table

CONVOY = "w04p2-raid-gold-red-supply"
RAID = "w01p2-raid-saints-militia-command"


def side_file(folder, page):
    turn, _, battle = page.partition("-")
    numbers = [entry.name[:6] for entry in folder.glob(f"record/*-{turn}-*")]
    return next(f for f in folder.glob(f"record/*/*-{battle}.json") if f.name[:6] in numbers)


def build(club, tmp_path):
    club.run("build", "--out", tmp_path / "site")
    return next(tmp_path.glob("site/*/battles"))


@pytest.fixture(scope="module")
def battles(tmp_path_factory):
    site = tmp_path_factory.mktemp("battles") / "site"
    run("build", ROOT / "campaigns/dust-bowl", "--out", site)
    return site / "dust-bowl/battles"


@pytest.fixture
def convoy(phone, battles):
    phone.goto((battles / f"{CONVOY}.html").as_uri())
    return phone


@pytest.mark.slow
def test_every_automatic_battle_has_a_replay_and_all_its_shots(battles):
    pages = sorted(battles.iterdir())
    assert len(pages) == len(list(ROOT.glob("campaigns/dust-bowl/record/attachments/*")))
    for page in pages:
        html = page.read_text(encoding="utf-8")
        shots = json.loads(side_file(ROOT / "campaigns/dust-bowl", page.stem).read_bytes())["shots"]
        rows = re.findall(r'"number">(-?\d+)</td><td class="number">(\d+)<', html)
        assert "replay.js" in html
        assert [(int(needed), int(roll)) for needed, roll in rows] == [(s[5], s[6]) for s in shots]


def test_a_shot_names_its_modifiers_without_javascript(browser, battles):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto((battles / f"{CONVOY}.html").as_uri())
        assert page.locator(".map").is_visible() and not page.locator(".controls").is_visible()
        page.locator("summary", has_text="shots").click()
        assert re.search(
            r"to hit\).*computer\s\+1", page.locator(".shots tbody").first.inner_text()
        )


def test_the_keyboard_scrubs_and_the_camera_follows_the_truck(convoy):
    slider, ground = convoy.get_by_role("slider"), convoy.locator(".ground")
    start = ground.get_attribute("transform")
    slider.press("ArrowRight")
    assert convoy.locator(".controls .time").inner_text() == "0:01"
    slider.press("End")
    assert ground.get_attribute("transform") != start
    frame, trailer = (convoy.locator(css).last.bounding_box() for css in (".map", ".token"))
    assert frame["x"] < trailer["x"] < frame["x"] + frame["width"] - trailer["width"]
    assert "tractor" in convoy.locator(".commentary").inner_text()
    assert convoy.locator(".token.out").count() == 1
    slider.press("Home")
    assert convoy.locator(".token.out").count() == 0


@pytest.mark.parametrize(("motion", "glides"), [("no-preference", True), ("reduce", False)])
def test_play_glides_unless_motion_is_unwanted(phone, battles, motion, glides):
    phone.emulate_media(reduced_motion=motion)
    phone.add_init_script("window.requestAnimationFrame = (step) => { window.step = step; }")
    phone.goto((battles / f"{CONVOY}.html").as_uri())
    start = phone.locator(".ground").get_attribute("transform")
    phone.get_by_role("button", name="Play").dispatch_event("click")
    phone.evaluate("step(0); step(200)")
    assert (phone.locator(".ground").get_attribute("transform") != start) == glides
    assert phone.locator(".controls button").inner_text() == "Pause"
    phone.evaluate("for (let time = 400; time < 20000; time += 200) step(time)")
    assert phone.locator(".controls button").inner_text() == "Play"
    assert phone.locator("#replay input").evaluate("slider => slider.value === slider.max")


@pytest.mark.slow
def test_a_missing_or_damaged_side_file_costs_only_the_replay(tmp_path, battles):
    club = Club.copy_of("dust-bowl", tmp_path / "dust-bowl")
    changes = [
        {"pieces": []},
        {"refs": ["unit:nobody/nothing"]},
        {"seconds": 10**6},
        {"shots": [[1, 99, 0, "laser", "front", 7, 7, 1, *[0] * 10]]},
        {"shots": [[1, 0]]},
        {"laid": [[0, "smoke", "here", 0]]},
    ]
    pages = sorted(page.stem for page in battles.iterdir())[: len(changes) + 3]
    files = [side_file(club.folder, page) for page in pages]
    for file, change in zip(files, changes, strict=False):
        file.write_text(json.dumps(json.loads(file.read_bytes()) | change), encoding="utf-8")
    files[-3].write_bytes(b"\xff\x00")
    files[-2].write_bytes(files[-2].read_bytes()[:200])
    files[-1].unlink()
    built = build(club, tmp_path)
    for page in pages:
        html = (built / f"{page}.html").read_text(encoding="utf-8")
        assert "There is no replay" in html and 'class="map"' in html and "timeline" in html


@pytest.mark.slow
def test_a_table_battle_shows_the_forces_as_they_stood(played, tmp_path):
    built = build(played, tmp_path)
    before, after = (
        (built / f"{turn}-raid-saints-militia-command.html").read_text(encoding="utf-8")
        for turn in ("w01p1", "w01p2")
    )
    assert "Armor: front 70," in before and "Armor: front 56 of 70," in after
    assert "not to scale" in after and "replay" not in after.replace('id="replay"', "")


def test_a_battle_still_to_be_fought_is_a_briefing(played, tmp_path, phone):
    (played.folder / "record" / played.entries()[-1]).unlink()
    (played.folder / END).unlink()
    phone.goto((build(played, tmp_path) / f"{RAID}.html").as_uri())
    assert "Defenders set up within" in phone.locator(".set-up ol").inner_text()
    front = phone.locator(".plates dt:has-text('Front 56 of 70') + dd")
    assert (front.locator("i").count(), front.locator("i.gone").count()) == (70, 14)
    assert "Hit points" in phone.locator(".sheet", has_text="Deacon").inner_text()
    assert phone.evaluate("document.documentElement.scrollWidth") == 360


def test_markup_in_a_name_stays_text(route_9, tmp_path, phone, fixed_seeds):
    name = "</script><u>{0}"
    route_9.edit("organizations/saints.yaml", "Sunday Service", f'"{name}"')
    route_9.edit("campaign.yaml", "battles: table", "battles: auto")
    for file in route_9.folder.glob("turns/*/battles/*"):
        file.unlink()
    route_9.run("resolve", status=None)
    page = next(build(route_9, tmp_path).glob("w01p1-patrol-saints-*"))
    phone.goto(page.as_uri())
    phone.get_by_role("slider").press("End")
    assert name in phone.locator(".map-key").inner_text()
    assert phone.locator("u").count() == 0


@pytest.mark.parametrize(("vehicle", "words"), [("car-2", "in vehicles"), (None, "on foot")])
def test_a_duel_has_a_briefing(tmp_path, vehicle, words):
    table = Table(tmp_path / "war")
    answer = {"accept": True, "vehicle": vehicle}
    play(table, ["called out", {"blue": {"answers": {"d-1": answer}}}])
    page = build(table, tmp_path) / "w01p2-duel-red-d-1.html"
    assert f"A fight to the death, {words}" in page.read_text(encoding="utf-8")
