"""The site, in a browser."""

import re
import subprocess
import sys
import threading

import pytest
from playwright.sync_api import expect

from tests.club import ROOT, run
from tests.games.hexwar.table import DUEL, War, ours, scenario, theirs
from tests.publish.desk_user import build, finish, sit
from tests.publish.test_site import assert_links_are_relative_and_reach_every_page

MARKUP = "</script><img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    top = tmp_path_factory.mktemp("hexwar").resolve()
    live = War.start(top / "live")
    live.do("move", "wardens", "g6", "--as", "ann")
    live.do("volunteer", "wardens", "ann", "Tom" * 40, "--hours", 3)
    live.run("resolve", "--close")
    fresh = War.start(top / "fresh")
    run("build", ROOT / "campaigns/hollow-king", live.folder, fresh.folder, "--out", top / "site")
    return top / "site"


@pytest.mark.slow
def test_no_link_is_broken(site):
    assert_links_are_relative_and_reach_every_page(site)


@pytest.mark.parametrize(
    ("page", "scheme"),
    [
        ("hollow-king/map.html", "dark"),
        ("hollow-king/fighting.html", "light"),
        ("live/index.html", "light"),
        ("live/units.html", "dark"),
        ("live/organizations/ann.html", "dark"),
        ("live/desk/t02-move-ann.html", "light"),
    ],
)
def test_a_page_fits_a_phone_and_is_accessible(site, phone, axe, page, scheme):
    phone.emulate_media(color_scheme=scheme)
    phone.goto((site / page).as_uri())
    assert phone.evaluate("document.documentElement.scrollWidth") <= 360
    phone.evaluate(axe)
    # axe cannot judge text on a drawing, and is slow to find that out.
    found = phone.evaluate("axe.run({exclude: ['.board g']}, {preload: false})")["violations"]
    assert not [fault["id"] for fault in found if fault["impact"] in ("serious", "critical")]


def test_the_slider_shows_each_hour(war, phone):
    war.do("move", "knights", "d3")
    war.run("resolve", "--close")
    war.do("move", "knights", "e3")
    phone.goto((build(war) / "map.html").as_uri())
    knights = phone.locator("[data-unit=knights]:visible")
    for value, title, at in (
        ("2", "Hour 2 of 16", "E3"),
        ("1", "End of hour 1", "D3"),
        ("0", "The start", "C3"),
    ):
        phone.fill("#hour", value)
        assert phone.locator("h2:visible").inner_text() == title
        assert knights.get_attribute("data-hex") == at


def test_hx_15_two_taps_at_the_desk_show_the_result_and_make_the_move(war, phone):
    sit(phone, war, "Ann")
    assert phone.is_disabled("#finish")
    phone.click("[data-unit=knights]")
    phone.click(".step[data-hex=D1]")
    assert "Us took Ford (D1)." in phone.inner_text("#result")
    phone.click("[data-unit=orcs]")
    phone.reload()
    shown = phone.inner_text("#result")
    assert "Knights: power 15. Lost 2, leaving 13." in shown and "fell back home to G3" in shown
    war.run("send", "--as", "ann", war.write("../move.yaml", finish(phone)))
    assert (war.unit("knights"), war.unit("orcs")) == (("e3", 13), ("g3", 5))


def test_two_moves_from_one_page_are_proposed_under_two_names(war, phone):
    war.write("campaign.yaml", war.read("campaign.yaml") + "repository: https://git.example/a/b\n")
    sit(phone, war, "Ann")
    phone.click("[data-unit=knights]")
    phone.click(".step[data-hex=D1]")
    places = []
    for second in (1, 2):
        phone.clock.set_fixed_time(second)
        finish(phone)
        places += re.findall(r"the name (\S+)\.$", phone.text_content("#forge-advice"))
    assert places[0] != places[1]


def test_names_stay_text(tmp_path, phone):
    units = DUEL["units"] | {"knights": ours(15, at="c3", name=MARKUP, about=MARKUP, ability="odd")}
    names = {"sides": {"us": MARKUP, "them": MARKUP}, "abilities": {"odd": {"name": MARKUP}}}
    war = War.start(
        tmp_path / "war", on=scenario(units, title=MARKUP, keys={"d1": MARKUP}, **names)
    )
    war.do("volunteer", "knights", MARKUP)
    home = build(war)
    assert not [
        file
        for file in home.rglob("*.*")
        if file.suffix in (".html", ".js") and "<img" in file.read_text("utf-8")
    ]
    sit(phone, war, "Ann")
    phone.select_option("#unit", "knights")
    phone.select_option("#hex", "E3")
    assert MARKUP in phone.inner_text("#result") and not phone.locator("img").count()


@pytest.mark.slow
def test_sixty_four_players_share_one_copy_of_the_desks_board(tmp_path):
    home = build(War.start(tmp_path / "war", players=[f"p{n}" for n in range(64)]))
    desks = list(home.glob("desk/*.html"))
    assert len(desks) == 64 and len(list(home.glob("desk/*.js"))) == 1
    assert max(desk.stat().st_size for desk in desks) < 16_000


def test_the_projector_shows_a_move_without_being_touched(war, phone):
    command = [sys.executable, "-m", "camp", "serve", "--port", "0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, cwd=war.folder, encoding="utf-8", **pipes) as server:
        watchdog = threading.Timer(120, server.kill)  # so that a fault fails, and does not hang
        watchdog.start()
        try:
            phone.goto(re.search(r"http://\S+/", server.stdout.readline())[0] + "war/map.html")
            war.do("move", "knights", "orcs")
            expect(phone.locator(".news:visible")).to_contain_text("won, 15 to 10", timeout=60_000)
        finally:
            watchdog.cancel()
            server.kill()


def test_a_tap_on_a_friend_on_a_lit_hex_moves_there_and_a_second_chooses_it(tmp_path, phone):
    units = {"witch": ours(at="c3", ability="kin"), "knights": ours(at="d3"), "orcs": theirs()}
    war = War.start(tmp_path / "war", on=scenario(units, abilities={"kin": {"shares": True}}))
    sit(phone, war, "Ann")
    phone.click("[data-unit=witch]")
    phone.click("[data-unit=knights]")
    assert (phone.input_value("#unit"), phone.input_value("#hex")) == ("witch", "D3")
    phone.click("[data-unit=knights]")
    assert phone.input_value("#unit") == "knights"
    assert not phone.locator(".place ~ .token").count()  # no token is drawn over a key hex's name
