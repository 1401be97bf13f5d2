"""The pages: their links, and players' text in them."""

import json
import re
from html.parser import HTMLParser
from urllib.parse import unquote, urlsplit

import pytest

from camp.files.rendering import environment
from tests.club import Club, run

HOSTILE = """</title><script>alert(1)</script><img src=x onerror="alert(1)">{{ 7*7 }}"""


class Page(HTMLParser):
    def __init__(self, file):
        super().__init__()
        self.tags, self.attributes, self.text = set(), [], ""
        self.feed(file.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.attributes += attrs

    def handle_data(self, data):
        self.text += data


@pytest.fixture
def site(tmp_path):
    return tmp_path.resolve() / "site"


def forwards(file):
    return 'http-equiv="refresh"' in file.read_text(encoding="utf-8")


def assert_links_are_relative_and_reach_every_page(site):
    pages = {file: Page(file) for file in site.rglob("*.html")}
    reached = set()
    for file, page in pages.items():
        for link in (value for key, value in page.attributes if key in ("href", "src")):
            if link.startswith("data:"):
                continue
            url = urlsplit(link)
            assert not (url.scheme or url.netloc or link.startswith("/")), link
            assert re.fullmatch(r"[\w%./#-]+", link, re.ASCII), link
            target = (file.parent / unquote(url.path)).resolve() if url.path else file
            assert target.is_file() and target.is_relative_to(site), (file, link)
            assert not url.fragment or ("id", unquote(url.fragment)) in pages[target].attributes
            reached.add(target)
    # Only an old link leads to a closed desk.
    assert reached >= {file for file in pages if not forwards(file) and file.name != "desk.html"}


@pytest.mark.slow
def test_the_pages_of_a_played_campaign_and_a_new_one(played, route_9, site):
    played.edit("campaign.yaml", "Three outfits", "[Three](/top) [outfits](rules.html)")
    run("build", played.folder, route_9.folder, "--out", site)
    assert_links_are_relative_and_reach_every_page(site)
    assert "The Rust Saints" in Page(site / "route-9/index.html").text
    assert "Sunday Service" in Page(site / "route-9/organizations/saints.html").text
    assert "Deacon crawled out" in Page(site / "route-9/turns/w01p2.html").text
    assert "Nothing has happened yet" in Page(site / "straße-9/index.html").text


@pytest.mark.slow
def test_other_scripts_get_working_addresses_that_never_collide(tmp_path, site):
    players = ["волки", "лисы", "ガンマ", "カンマ"]
    clubs = [Club(tmp_path / name) for name in ("a/Война #1", "b/война 1", "戦争", "%")]
    for club in clubs:
        club.run("new", "--game", "roadwar", "--player", *players)
    for player in players:
        clubs[0].run("draft", "--as", player)
        clubs[0].run("send", "--as", player)
    clubs[0].run("resolve")
    run("build", *(club.folder for club in clubs), "--out", site)
    assert_links_are_relative_and_reach_every_page(site)
    assert len(list(site.glob("*/index.html"))) == 4
    assert {page.stem for page in site.glob("война-1/organizations/*")} == set(players)


@pytest.mark.slow
def test_whatever_players_write_stays_text(route_9, site):
    for path, old in [
        ("campaign.yaml", "The Route 9 War"),
        ("catalog.yaml", "Super Zap Mauler"),
        *[("organizations/saints.yaml", old) for old in ("The Rust Saints", "trucking company")],
        *[("organizations/saints.yaml", old) for old in ("Deacon", "Sunday Service")],
        (
            "organizations/saints.yaml",
            "They haul anything, and lately they have been hauling it **armed**.",
        ),
        ("campaign.yaml", "Three outfits"),
        ("turns/w01p2/battles/raid-saints-militia-command.yaml", "Deacon"),
    ]:
        route_9.edit(path, old, f"'{HOSTILE}'")
    route_9.run("resolve")
    route_9.run("build", "--out", site)
    assert HOSTILE in Page(site / "straße-9/organizations/saints.html").text
    for file in site.rglob("*.html"):
        page = Page(file)
        assert HOSTILE in page.text or forwards(file)
        assert ("src", "x") not in page.attributes
        assert "<script>alert" not in file.read_text(encoding="utf-8")


@pytest.mark.slow
def test_drafts_and_unresolved_orders_are_not_published(played, site):
    for path in ("turns/w02p1/orders/jackals.yaml", "drafts/w02p1-orders-saints.yaml"):
        played.write(path, "buy: {marmalade-weapon: shogun-150}")
    played.run("build", "--out", site)
    assert b"marmalade" not in b"".join(Club(site).snapshot().values()).lower()


@pytest.mark.slow
def test_by_default_every_campaign_is_built_into_site(tmp_path, monkeypatch, site):
    monkeypatch.chdir(tmp_path)
    clubs = [Club.copy_of("route-9", tmp_path / "campaigns" / name) for name in ("one", "two")]
    run("build")
    assert {page.parent.name for page in site.glob("*/index.html")} == {"one", "two"}
    clubs[1].edit("campaign.yaml", "weeks: 6", "weeks: six")
    assert run("build", status=1).stderr.startswith("campaigns/two/campaign.yaml:12:")


@pytest.mark.slow
def test_a_turn_report_opens_with_the_news_and_folds_the_missions(played, site):
    played.run("build", "--out", site)
    html = (site / "route-9/turns/w01p2.html").read_text(encoding="utf-8")
    headings = re.findall(r"<h2>(.*?)</h2>", html)
    assert " against " in headings[0]
    assert headings.index("The reckoning") < headings.index("The Rust Saints")
    assert "Militia’s Command post" in html[html.index("headlines") : html.index("<h2>")]
    assert re.search(r"Gave out missions[^\n]*\s*<details>", html)
    assert 'href="../rules.html#RW-23"' in html
    saints = (site / "route-9/organizations/saints.html").read_text(encoding="utf-8")
    assert re.search(r'class="worn">[\w ]+ of \d+<', saints)
    assert "Toward the next level: " in saints


@pytest.mark.slow
def test_names_stay_text_in_the_programs_battles_and_their_scripts(route_9, site):
    for old in ("The Rust Saints", "Deacon", "Sunday Service"):
        route_9.edit("organizations/saints.yaml", old, f"'{HOSTILE}'")
    route_9.edit("campaign.yaml", "battles: table", "battles: auto")
    for later in route_9.folder.glob("turns/w01p2/orders/*"):
        later.unlink()
    route_9.run("resolve")
    route_9.run("build", "--out", site)
    assert HOSTILE in Page(min(site.glob("*/battles/*-saints-militia-command.html"))).text
    for file in (*site.rglob("*.html"), *site.rglob("*.xml")):
        assert ("src", "x") not in Page(file).attributes
        assert "<script>alert" not in file.read_text(encoding="utf-8")


def test_json_in_a_page_cannot_end_its_script():
    value = "</script><!-- & ' \" \\ \n Zoë’s 🚚 \u2028"
    text = environment().from_string("{{ value | tojson }}").render(value=value)
    assert text.isascii() and not set("<>&'") & set(text)
    assert json.loads(text) == value
