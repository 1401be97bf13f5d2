"""A player who misses the first founding keeps the seat, and founds later (RW-49, RW-50)."""

import re

import pytest

from tests.club import Club

pytestmark = pytest.mark.slow

RAID = {"asset": "repair", "units": {"sledge-1": "driver-1", "sledge-2": "driver-2"}}


@pytest.fixture
def club(tmp_path):
    """A war of two weeks, whose founding closed without green."""
    club = Club(tmp_path / "war")
    club.run("new", "--game", "roadwar", "--player", "red", "blue", "green", "--rule", "weeks=2")
    for player in ("red", "blue"):
        club.send(player)
    club.run("resolve", "--close")
    return club


def play_a_period(club, players=("red", "blue")):
    for player in players:
        club.send(player, {"pass": True})
    club.run("resolve")


def pages(club):
    """The words on each page of the campaign's site."""
    site = club.folder.with_name("site")
    club.run("build", "--out", site)
    return {
        page.relative_to(site / "war").as_posix(): " ".join(
            re.sub(r"<[^>]+>", " ", page.read_text(encoding="utf-8")).split()
        )
        for page in (site / "war").rglob("*.html")
    }


def test_until_they_found_they_are_not_out_and_hold_nobody_up(club):
    play_a_period(club)
    state, site = club.state(), pages(club)
    assert state["turn"] == "w01p2" and not state["players"]["green"]["out"]
    assert "yet to found" in club.run("status").stdout
    assert "yet to found" in site["index.html"]
    assert "Dossier · yet to found" in site["organizations/green.html"]
    assert "can found later" in site["turns/setup.html"]
    assert "Sent nothing" not in site["turns/w01p1.html"]


def test_until_they_found_nobody_can_raid_them(club):
    club.write("turns/w01p1/orders/red.yaml", {"raids": [RAID | {"target": "green"}]})
    assert "green has yet to found; choose from blue" in club.refused("check")


def test_they_found_beside_later_orders_and_then_fight(club):
    play_a_period(club)
    play_a_period(club)
    club.send("green")
    play_a_period(club)
    club.send("green", {"raids": [RAID | {"target": "red"}]})
    play_a_period(club)
    club.run("verify")

    green = [event for event in club.log() if event.get("player") == "green"]
    (caught_up,) = [event for event in green if event["type"] == "caught-up"]
    # One payday was missed, at Supply 2 and $8,000 a level.
    assert (caught_up["turn"], caught_up["cash"]) == ("w02p1", 16000)
    fought = [event["battle"] for event in club.log() if event["type"] == "battle-fought"]
    assert fought == ["raid-green-red-repair"]
    assert not club.state()["players"]["green"]["out"]

    site = pages(club)
    assert "Green joined the war" in site["turns/w02p1.html"]
    assert "Green against Red" in site["turns/w02p2.html"]
    dossier = site["organizations/green.html"]
    assert "Founding capital" in dossier and "Catch-up income" in dossier
    assert "to found" not in dossier and "out of the game" not in dossier
    assert "After Com Int Rep Sup Per Week 2, period 1 " in dossier


def test_one_who_never_founds_is_shown_so_and_does_not_win(club):
    for _ in range(4):
        play_a_period(club)
    assert club.state()["winners"] == ["red", "blue"]
    site = pages(club)
    assert "never founded" in site["index.html"]
    assert "Dossier · never founded" in site["organizations/green.html"]
    assert "can found" not in site["organizations/green.html"]
