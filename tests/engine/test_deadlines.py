import re

import pytest

from tests.club import Club


@pytest.fixture
def club(tmp_path, later):
    """Three players, whose first orders are due at noon on Thursday 4 March."""
    club = Club(tmp_path / "war")
    club.run("new", "--game", "roadwar", "--player", "red", "blue", "green")
    club.edit("campaign.yaml", "secrecy: open", "secrecy: open\ndeadline: 3d\ngrace: 2 hours")
    for player in ("red", "blue", "green"):
        club.send(player)
    club.run("resolve")
    return club


def attendance(club, turn):
    club.run("build", "--out", club.folder.parent / "site")
    page = (club.folder.parent / f"site/war/turns/{turn}.html").read_text(encoding="utf-8")
    table = page.partition('class="attendance"')[2].partition("</table>")[0].partition("<tbody>")[2]
    rows = (re.findall(r">([^<>\n]+)<", row) for row in table.split("</tr>")[:-1])
    return {name: did for name, *did in rows}


@pytest.mark.slow
def test_a_window_closes_after_its_deadline_and_grace(club, later):
    assert "The deadline is Thursday 4 March 2027, 12:00 UTC." in club.run("status").stdout
    assert club.state()["deadline"] == "2027-03-04T12:00:00+00:00"
    later(days=3, hours=2)
    club.run("resolve")
    assert club.state()["turn"] == "w01p1"
    later(seconds=1)
    club.run("resolve")
    assert (club.state()["turn"], club.state()["deadline"]) == (
        "w01p2",
        "2027-03-07T14:00:01+00:00",
    )
    club.run("verify")


@pytest.mark.slow
def test_a_shortened_deadline_counts_from_the_change(club, later):
    later(days=1)
    club.edit("campaign.yaml", "3d", "1h")
    club.run("resolve")
    assert (club.state()["turn"], club.state()["deadline"]) == (
        "w01p1",
        "2027-03-02T13:00:00+00:00",
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    ("typed", "day"),
    [
        ("1w", "08T12"),
        ("36h", "03T00"),
        ("1d 12h", "03T00"),
        ("2 Days", "03T12"),
        ("120 mins", "01T14"),
    ],
)
def test_lengths_of_time(club, typed, day):
    club.edit("campaign.yaml", "3d", typed)
    club.run("resolve", "--close")
    assert club.state()["deadline"].startswith(f"2027-03-{day}")


@pytest.mark.slow
@pytest.mark.parametrize("typed", ["3", "soon", "-1d", "1.5d", "3 months", "99w", "[3d]"])
def test_a_bad_length_of_time_is_never_guessed_at(club, typed):
    club.edit("campaign.yaml", "3d", typed)
    assert re.match(r"campaign.yaml:6:\d+: error: deadline: ", club.refused("status"))


def test_too_few_founders_leave_the_window_open_past_its_deadline(tmp_path, later):
    club = Club(tmp_path)
    club.write("campaign.yaml", "game: roadwar\nplayers: [red, blue]\ndeadline: 1h")
    club.run("resolve")
    later(days=1)
    assert "at least two" in club.run("resolve").stderr
    assert club.state()["turn"] == "setup"


@pytest.mark.slow
def test_a_bot_stands_in_after_repeated_misses_until_the_player_is_back(club):
    club.edit("campaign.yaml", "deadline", "bot_after: 2\ndeadline")
    for _ in range(2):
        assert "green" in [owed["player"] for owed in club.state()["waiting"]]
        club.send("red")
        club.send("blue")
        club.run("resolve", "--close")
    assert "A bot plays for green" in club.run("status").stdout
    club.send("red")
    club.send("blue")
    club.run("resolve")
    assert attendance(club, "w02p1")["Green"] == ["by a bot"]
    for player in ("green", "red", "blue"):
        club.send(player)
    club.run("resolve")
    assert "green" in [owed["player"] for owed in club.state()["waiting"]]


@pytest.mark.slow
def test_bots_do_not_run_away_with_a_campaign_that_everyone_has_left(club):
    club.edit("campaign.yaml", "deadline", "bot_after: 1\ndeadline")
    club.run("resolve", "--close")
    assert club.state()["turn"] == "w01p2"
    club.run("resolve", "--close")
    assert club.state()["turn"] == "w02p1"


@pytest.mark.slow
def test_a_pass_a_miss_and_having_no_choice_are_different_on_the_site(club):
    club.send("red", "pass: true")
    club.send("green", "surrender: true")
    club.run("resolve", "--close")
    club.run("resolve", "--close")
    assert attendance(club, "w01p1") == {"Red": ["passed"], "Blue": ["missed"], "Green": ["sent"]}
    assert attendance(club, "w01p2")["Green"] == ["had no choice"]
    front = (club.folder.parent / "site/war/index.html").read_text(encoding="utf-8")
    assert "Thursday 4 March 2027, 12:00 UTC" in front
