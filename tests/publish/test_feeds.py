"""The feed, link previews and downloads."""

import csv
import io
import re
from datetime import datetime
from xml.etree import ElementTree

import pytest

from camp.publish import downloads
from tests.club import Club

ATOM = {"": "http://www.w3.org/2005/Atom"}


@pytest.fixture
def built(tmp_path):
    def build(club):
        club.run("build", "--out", tmp_path / "site")
        [home] = (tmp_path / "site").glob("*/feed.xml")
        return Club(home.parent)

    return build


def entries(site):
    feed = ElementTree.fromstring(site.read("feed.xml"))
    for element in (feed, *feed.findall("entry", ATOM)):
        assert all(len(element.findall(tag, ATOM)) == 1 for tag in ("id", "title", "updated"))
        assert datetime.fromisoformat(element.findtext("updated", "", ATOM)).tzinfo
    assert feed.findtext("author/name", "", ATOM)
    return {
        entry.find("link", ATOM).get("href"): {
            tag: entry.findtext(tag, "", ATOM) for tag in ("id", "title", "updated", "summary")
        }
        for entry in feed.findall("entry", ATOM)
    }


def rows(site, name):
    return list(csv.DictReader(io.StringIO(site.read(f"data/{name}.csv").removeprefix("\ufeff"))))


@pytest.mark.slow
def test_the_feed_has_reports_and_dispatches_newest_first(played, built):
    site = built(played)
    found = entries(site)
    assert [path for path in found if path.startswith("turns/")] == [
        f"turns/{turn}.html" for turn in ("w01p2", "w01p1", "setup")
    ]
    assert "Rust Saints" in found["turns/w01p2.html"]["summary"]
    assert found["dispatches/saints/terms.html"]["updated"] == found["turns/w01p2.html"]["updated"]
    assert found["turns/w01p2.html"]["updated"] > found["turns/w01p1.html"]["updated"]
    assert len({entry["id"] for entry in found.values()}) == len(found)
    assert all((site.folder / path).is_file() for path in found)


@pytest.mark.slow
def test_entries_stay_as_they_were_when_play_goes_on_and_the_site_moves(played, built):
    before = entries(built(played))
    played.run("resolve", "--close")
    played.write("campaign.yaml", played.read("campaign.yaml") + "site: https://club.example/a/\n")
    site = built(Club(played.folder.rename(played.folder.with_name("война"))))
    after, home = entries(site), "https://club.example/a/%D0%B2%D0%BE%D0%B9%D0%BD%D0%B0/"
    assert len(after) > len(before)
    assert all(after[home + path] == entry for path, entry in before.items())
    assert f'property="og:url" content="{home}index.html"' in site.read("index.html")


@pytest.mark.slow
def test_a_report_is_dated_by_its_deadline(played, built, later):
    played.write("campaign.yaml", played.read("campaign.yaml") + "deadline: 3d\n")
    played.run("resolve")
    deadline = played.state()["deadline"]
    later(days=4)
    played.run("resolve")
    assert entries(built(played))["turns/w02p1.html"]["updated"][:13] == deadline[:13]


def test_any_text_leaves_the_feed_well_formed(toy, built):
    story = "---\ntitle: <b>&]]>\ndate: 2027-03-04\n---\na\x01b \uffff&#2;<i>"
    toy.write("dispatches/red/a.md", story)
    entry = entries(built(toy))["dispatches/red/a.html"]
    assert (entry["title"], entry["updated"]) == ("<b>&]]>", "2027-03-04T12:00:00+00:00")
    assert entry["summary"].split() == ["a", "b", "\N{REPLACEMENT CHARACTER}<i>"]


@pytest.mark.slow
def test_pages_have_previews_and_lead_to_the_feed(played, built):
    site = built(played)
    page = site.read("turns/w01p1.html")
    assert 'property="og:title" content="Week 1, period 1"' in page
    assert 'name="description" content="' in page and 'href="../feed.xml"' in page
    assert 'name="description" content="The Route 9 War"' in site.read("../index.html")


@pytest.mark.slow
def test_the_json_is_what_the_commands_print(played, built):
    played.edit("campaign.yaml", "weeks: 6", "weeks: 7")
    site = built(played)
    for verb in ("state", "log"):
        assert site.read(f"data/{verb}.json") == played.run(verb, "--json").stdout


@pytest.mark.slow
def test_the_csv_has_every_event_and_each_turn_s_standings(played, built):
    site = built(played)
    events = rows(site, "events")
    assert [row["type"] for row in events] == [event["type"] for event in played.log()]
    assert any("The Rust Saints" in row["text"] for row in events)
    assert [
        {"player": row["player"], "rank": int(row["rank"]), "score": int(row["score"])}
        for row in rows(site, "standings")
        if row["turn"] == "w01p1"
    ] == played.state("--at", "w01p1")["standings"]


@pytest.mark.slow
def test_no_cell_is_a_formula(route_9, built):
    route_9.edit("organizations/saints.yaml", "The Rust Saints", "'=1+1, \"Война\"'")
    route_9.run("resolve")
    site = built(route_9)
    cells = [
        cell for name in ("events", "standings") for r in rows(site, name) for cell in r.values()
    ]
    assert '\'=1+1, "Война"' in cells
    assert not any(cell.startswith(("=", "+", "@")) for cell in cells)
    assert site.read("data/state.json") == route_9.run("state", "--json").stdout


@pytest.mark.slow
@pytest.mark.parametrize("secrecy", ["open", "sealed"])
def test_an_order_reaches_no_file_until_it_is_revealed(tmp_path, built, key, secrecy):
    club = Club(tmp_path / "war")
    club.run("new", "--game", "roadwar", "--player", "red", "blue", "--secrecy", secrecy)
    club.run("resolve")
    club.run("draft", "--as", "red")
    [draft] = club.folder.glob("drafts/*.yaml")
    club.write(draft, re.sub(r"(?m)^name:.*", "name: The marmalade", club.read(draft)))
    club.run("send", "--as", "red")
    club.run("resolve")
    assert b"marmalade" not in b"".join(built(club).snapshot().values()).lower()
    club.send("blue")
    club.run("resolve")
    assert "marmalade" in built(club).read("data/log.json")


@pytest.mark.slow
def test_the_csv_holds_plain_numbers_and_every_page_shows_the_feed(played, built):
    site = built(played)
    cash = {row["player"]: row["Cash"] for row in rows(site, "standings") if row["turn"] == "w01p1"}
    players = played.state("--at", "w01p1")["players"]
    assert cash == {player: str(own["cash"]) for player, own in players.items()}
    assert ">Feed</a>" in site.read("index.html")
    assert "<updated>2000" not in site.read("feed.xml")


@pytest.mark.parametrize(
    ("fact", "columns"),
    [
        ("$3,277", {"A": 3277}),
        ("-$1,300", {"A": -1300}),
        ("3 of 5", {"A": 3, "A, out of": 5}),
        ("1.5", {"A": 1.5}),
        ("–", {"A": ""}),
        ("north", {"A": "north"}),
    ],
)
def test_a_fact_becomes_a_number(fact, columns):
    assert downloads._columns({"A": fact}) == columns


@pytest.mark.parametrize(
    ("line", "warning"),
    [
        ("site: club.example/war", "taken to mean https://club.example/war;"),
        ("repository: git@example.org:club/war.git", "taken to mean https://example.org/club/war"),
        ("site: our club", "not a plain web address"),
    ],
)
def test_an_address_with_no_https_is_never_ignored_in_silence(toy, built, line, warning):
    toy.write("campaign.yaml", f"{toy.read('campaign.yaml')}{line}\n")
    assert warning in toy.run("check").stderr
    is_used = "https://club.example/war/island/index.html" in built(toy).read("index.html")
    assert is_used == ("club.example" in line)
