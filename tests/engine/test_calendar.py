"""The club's calendar. The clock starts at noon, UTC, on Monday 1 March 2027.

London's clocks go forward on 28 March 2027, and New York's on 14 March.
"""

from datetime import UTC, datetime

import icalendar
import pytest

from tests.club import Club
from tests.publish.desk_user import build

RAID = {"raids": [{"target": "blue", "asset": "repair", "units": {"sledge-1": "driver-1"}}]}


@pytest.fixture
def club(tmp_path, later):
    club = Club(tmp_path / "war")

    def start(**config):
        club.config = {"game": "roadwar", "players": ["red", "blue"]} | config
        club.write("campaign.yaml", club.config)
        club.run("resolve")
        return club

    club.start = start
    club.change = lambda **config: club.write("campaign.yaml", club.config | config)
    return club


def play(club, red=None):
    club.send("red", red)
    club.send("blue")
    club.run("resolve")


def deadline(club):
    return (club.state()["deadline"] or "").removesuffix(":00+00:00")


@pytest.mark.parametrize(
    ("written", "zone", "due"),
    [
        ("Thursday 18:00", None, "2027-03-04T18:00"),
        ("thursdays at 6 pm", "europe/berlin", "2027-03-04T17:00"),
        ("Thu, 6.30pm", "America/New York", "2027-03-04T23:30"),
        ("Tuesday 12am", "Asia/Tokyo", "2027-03-08T15:00"),  # tonight's is three hours off
        ("Monday 18:00", None, "2027-03-08T18:00"),
        ("Friday and Wednesday 09:15", None, "2027-03-03T09:15"),
        (["Sunday 20:00", "Tue 07:00"], None, "2027-03-02T07:00"),
    ],
)
def test_a_weekly_deadline_is_the_next_that_gives_twelve_hours(club, written, zone, due):
    assert deadline(club.start(deadline=written, timezone=zone)) == due


def test_the_hour_stays_the_clubs_when_the_clocks_change(club, later):
    later(days=21)
    club.start(deadline="Thursday 18:00", timezone="Europe/London")
    assert "Thursday 25 March 2027, 18:00 GMT" in club.run("status").stdout
    later(days=3, hours=5)
    play(club)
    assert deadline(club) == "2027-04-01T17:00"
    assert "Thursday 1 April 2027, 18:00 BST" in club.run("status").stdout


def test_an_hour_that_the_clocks_jump_over_comes_an_hour_later(club, later):
    later(days=8)
    club.start(deadline="Sunday 02:30", timezone="America/New_York")
    assert "Sunday 14 March 2027, 03:30 EDT" in club.run("status").stdout


@pytest.mark.parametrize(
    ("written", "skip", "due"),
    [
        ("Thursday 18:00", "2027-03-04", "2027-03-11T18:00"),
        ("Thursday 18:00", ["2027-03-03 to 18 March 2027"], "2027-03-25T18:00"),
        ("3d", ["2027-03-04", "2027-03-05"], "2027-03-06T12:00"),
    ],
)
def test_skipping_a_day_moves_the_deadline_that_is_already_set(club, later, written, skip, due):
    club.start(deadline=written).change(skip=skip)
    later(days=4)
    club.run("resolve")
    assert (club.state()["turn"], deadline(club)) == ("setup", due)
    assert club.headers()[-1]["deadline"].startswith(due)


@pytest.mark.slow
def test_a_pause_stops_the_clock_and_it_starts_afresh(club, later, key):
    play(club.start(deadline="3d", secrecy="sealed"))
    club.change(pause="yes")
    assert "Run 'camp resolve' once" in club.run("status").stdout
    later(days=30)
    assert "paused" in club.run("resolve").stdout
    assert (club.state()["turn"], deadline(club)) == ("w01p1", "")
    club.change(pause="no")
    club.run("resolve")
    assert (club.state()["turn"], deadline(club)) == ("w01p1", "2027-04-03T12:00")
    play(club)
    club.run("verify")


@pytest.mark.slow
def test_bookings_are_brief_and_battles_wait_for_table_night(club):
    club.start(
        deadline="Thursday 18:00", table_nights="Thursday 19:00", rules={"battles": "either"}
    )
    play(club)
    play(club, RAID)
    assert deadline(club) == "2027-03-03T12:00"
    for player in ("red", "blue"):
        club.write(f"turns/w01p1/bookings/{player}.yaml", "table: raid-red-blue-repair")
    club.run("resolve")
    assert deadline(club) == "2027-03-11T18:00"
    front = (build(club) / "index.html").read_text(encoding="utf-8")
    battles = front.partition('id="battles-to-fight"')[2].partition("</ul>")[0]
    assert "Thursday 4 March 2027, 19:00 UTC" in battles
    assert 'href="battles/w01p1-raid-red-blue-repair.html">The raid on Blue’s Repair' in battles


@pytest.mark.slow
def test_the_feed_has_the_deadlines_and_table_nights(club):
    club.start(
        title="War; and,\\ peace",
        deadline="Wednesday 18:00",
        table_nights=["Thursday 19:00", "2027-03-06 14:00"],
        timezone="Europe/London",
        skip="2027-03-10 to 2027-03-11",
    )
    feed = icalendar.Calendar.from_ical((build(club) / "calendar.ics").read_bytes())
    events = {event.start: event for event in feed.events}
    assert len({event["uid"] for event in feed.events}) == len(feed.events)
    days = [(3, 3, 18), (3, 4, 19), (3, 6, 14), (3, 17, 18), (3, 18, 19), (3, 24, 18), (3, 25, 19)]
    days += [(3, 31, 17), (4, 1, 18)]
    assert list(events)[:9] == [datetime(2027, *day, tzinfo=UTC) for day in days]
    first, *_ = feed.events
    assert first["summary"] == "War; and,\\ peace: Founding: founding due"
    assert [event["status"] for event in feed.events[2:4]] == ["CONFIRMED", "TENTATIVE"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("deadline: Thrusday 18:00", "did you mean 'Thursday'?"),
        ("deadline: Thursday", "needs a day and an hour"),
        ("deadline: Thursday 6", "24-hour clock"),
        ("deadline: Thursday 25:00", "no time of day"),
        ("deadline: Thursday 13pm", "no time of day"),
        ("deadline: 2027-03-04 18:00", "every window needs one"),
        ("deadline: 3 fortnights", "a length of time"),
        ("deadline: {day: Thursday}", "needs a day and an hour"),
        ("timezone: Londn", "did you mean 'Europe/London'?"),
        ("timezone: EST", "a region and a city"),
        ("timezone: ../../etc/passwd", "not a time zone"),
        ("skip: 2027-02-30", "no such day"),
        ("skip: 4/3/2027", "year first"),
        ("skip: 2027-03-09 to 2027-03-01", "ends before it begins"),
        ("skip: 2027-01-01 to 2029-01-01", "limit of a year"),
        ("skip: 9999-12-31", "the year must be"),
        ("table_nights: 19:00", "needs a day and an hour"),
        ("pause: March", "yes or no"),
        ("deadline: Thursday 18:00 GMT", "the club's zone goes under 'timezone'"),
        ("battles: either", "this is a house rule; put it under 'rules:'"),
    ],
)
def test_a_bad_date_is_located_and_changes_nothing(club, line, message):
    club.write("campaign.yaml", f"game: roadwar\nplayers: [red, blue]\n{line}\n")
    (problem,) = club.refused("resolve").splitlines()
    assert problem.startswith("campaign.yaml:3:")
    assert message in problem


def test_watching_closes_each_window_at_its_deadline(club, later, monkeypatch):
    play(club.start(deadline="1h", rules={"weeks": 1}))
    monkeypatch.setattr("camp.engine.clock.sleep", lambda seconds: later(minutes=31))
    club.run("resolve", "--watch")
    assert club.state()["finished"]


@pytest.mark.slow
def test_cancelling_table_night_moves_the_battles_deadline(club):
    club.start(deadline="Monday 18:00", table_nights="Thursday 19:00", rules={"battles": "table"})
    play(club)
    play(club, RAID)
    assert deadline(club) == "2027-03-08T18:00"
    club.change(skip="2027-03-04")
    assert deadline(club) == "2027-03-15T18:00"


def test_taking_a_skip_back_never_puts_the_deadline_in_the_past(club, later):
    club.start(deadline="Thursday 18:00", skip="2027-03-04 to 2027-12-04")
    later(days=5)
    club.change(skip=None)
    club.run("resolve")
    assert (club.state()["turn"], deadline(club)) == ("setup", "2027-03-11T18:00")
    later(days=5)
    assert deadline(club) == "2027-03-11T18:00"
