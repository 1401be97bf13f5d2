"""Six sealed weeks of an untidy club, with mixed battles, through the referee.

Green has no account, and blue delivers for them. Gold falls silent, grey's seat goes to a
caretaker, and teal joins late.
"""

import icalendar
import pytest
import yaml

from camp.engine import clock
from tests.club import needs, run
from tests.forge.league import League
from tests.publish.desk_user import build

pytestmark = pytest.mark.slow

SENDERS = {
    "red": "red",
    "blue": "blue",
    "green": "blue",
    "gold": "gil",
    "grey": "gus",
    "teal": "tam",
}
CONFIG = {
    "players": {
        "red": {"login": "red-login"},
        "blue": {"login": "blue-login"},
        "green": {"via": "blue-login"},
        "gold": {"login": "gil"},
        "grey": {"login": "gus"},
    },
    "deadline": "Monday and Wednesday 18:00",
    "table_nights": "Thursday 19:00",
    "timezone": "Europe/London",
    "skip": "2027-03-29",
    # Every raid is seen, so that the script can count on its patrol battle.
    "rules": {"battles": "either", "trading": "yes", "detect_on": -9, "detect_fails_on": 0},
}
LINE = "Brawler: mid-size, heavy chassis, MG front."
BRAWLER = {"class": "car", "cost": 9000, "hc": 2, "acc": 5, "armor": 20, "stat_line": LINE}
FOUNDING = {
    "name": "Red Raiders",
    "assets": {"command": 2, "intelligence": 1, "repair": 1, "supply": 1, "personnel": 1},
    "characters": {"driver": {"count": 4, "skills": {"driver": 1, "gunner": 1}}},
    "designs": {"brawler": BRAWLER | {"weapons": {"gun": "machine-gun"}, "buy": 4}},
}


class Season:
    def __init__(self, league, later):
        self.league, self.later = league, later

    @property
    def state(self):
        return self.league.clone().state()

    def play(self, **files):
        """Everyone who owes a file of their own sends it: `pass`, unless it is given."""
        owing = [w["player"] for w in self.state["waiting"] if "/battles/" not in w["path"]]
        clones = {}
        for player in owing:
            if (content := files.get(player, {"pass": True})) != "silent":
                sender = SENDERS[player]
                clones[sender] = clones.get(sender) or self.league.clone()
                clones[sender].send(player, content)
        self.later(days=1)
        for sender, clone in clones.items():
            self.league.propose(sender, clone)
        self.league.referee()

    def as_host(self, *words, **config):
        clone = self.league.clone()
        if words:
            clone.run(*words)
        if config:
            clone.write("campaign.yaml", yaml.safe_load(clone.read("campaign.yaml")) | config)
        self.league.push(clone, "refs/heads/main")
        self.league.referee()

    def agree(self, number, *logins):
        for login in logins:
            self.league.review(login, number, approves=True)
        self.league.referee()


def raid(target, asset, **crews):
    units = {unit.replace("_", "-"): driver for unit, driver in crews.items()}
    return {"target": target, "asset": asset, "units": units}


@pytest.fixture
def season(tmp_path, later, fixed_seeds):
    needs("git")
    return Season(League(tmp_path / "league").found(**CONFIG), later)


def test_a_whole_season(season, later):
    league = season.league
    season.play(red=FOUNDING, blue=None, green=None, gold=None, grey=None)
    assert season.state["players"]["red"]["units"]["brawler-4"]["designer"] == "red"

    # Week 1. One raid is booked for the table, with its patrol battle, and the other is not.
    patrol, booked = "patrol-red-green-repair", "raid-red-green-repair"
    season.play(
        red={"raids": [raid("green", "repair", brawler_1="driver-1", brawler_2="driver-2")]},
        green={"patrols": [{"units": {"sledge-1": "driver-1"}}]},
        gold={"raids": [raid("grey", "personnel", sledge_1="driver-1")]},
    )
    season.play(red={"table": [patrol, booked]}, green={"table": [patrol, booked]})
    laptop = league.clone()
    assert [e["battle"] for e in laptop.log() if e["type"] == "battle-fought"] == [
        "raid-gold-grey-personnel"
    ]
    site = build(laptop)
    assert "The road to Green’s Repair shop" in (site / "index.html").read_text("utf-8")
    assert LINE in (site / f"battles/w01p1-{patrol}.html").read_text("utf-8")
    night = icalendar.Calendar.from_ical((site / "calendar.ics").read_bytes()).events
    assert [e.start.day for e in night if "Red Raiders against" in e.get("description", "")] == [4]

    # Club night: the raid is briefed from the patrol battle, and time runs out during it.
    dented = {"red/brawler-1": {"damage": {"armor-front": 12}}, "red/brawler-2": "destroyed"}
    laptop.write(f"drafts/w01p1-{patrol}-red.yaml", {"units": dented})
    laptop.run("draft", "--as", "red")
    assert "armor-front: 8\n" in laptop.read(f"drafts/w01p1-{booked}-red.yaml")
    laptop.write(f"drafts/w01p1-{booked}-red.yaml", {"buildings": ["destroyed", "standing"]})
    run("roadwar", "fight", laptop.folder, booked)
    laptop.run("send", "--reports")
    evening = league.propose("red", laptop)
    league.referee()
    season.agree(evening, "blue")
    fought = {e["battle"]: e for e in league.clone().log() if e["type"] == "battle-fought"}
    assert (fought[patrol]["by"], fought[booked]["by"]) == ("table", "program")
    assert fought[booked]["outcome"]["buildings"][0] == "destroyed"
    assert season.state["players"]["red"]["characters"]["driver-2"]["held_by"] == "green"

    # Red buys its driver back with a car.
    car, driver = {"units": ["brawler-4"]}, {"prisoners": ["red/driver-2"], "cash": 100}
    season.play(
        red={"deals": {"green": {"give": car, "get": driver}}},
        green={"deals": {"red": {"give": driver, "get": car}}},
    )
    players = season.state["players"]
    assert players["red"]["characters"]["driver-2"]["status"] == "free"
    assert "red-brawler-4" in players["green"]["units"]

    # Week 2. Blue's cheap tank is struck, and gold misses a deadline.
    tank = {"class": "car", "cost": 1200, "hc": 9, "acc": 25, "armor": 10, "buy": 1}
    season.play(blue={"designs": {"tank": tank}})
    league.offer("host", {"amendments/tank.yaml": "why: No such car.\nblue: {strike: tank}"})
    season.play(gold="silent")
    assert "tank" not in season.state["players"]["blue"]["units"]
    assert season.state["turn"] == "w02p2"
    later(days=7)
    league.referee()

    # Week 3. Gold is retired, and teal joins.
    season.as_host("retire", "gold")
    season.as_host("join", "teal", "--login", "tam")
    season.play(teal=None)
    players = season.state["players"]
    assert (season.state["turn"], players["gold"]["out"]) == ("w03p2", True)
    caught_up = next(event for event in league.clone().log() if event["type"] == "caught-up")
    assert caught_up["cash"] == 2 * 8000 * players["teal"]["assets"]["supply"]
    clone = league.clone()
    clone.write("plan.txt", {"raids": [raid("teal", "repair", brawler_3="driver-3")]})
    assert "[RW-50]" in clone.refused("send", clone.folder / "plan.txt", "--as", "red")
    season.play()

    # Week 4. A pause runs over the change of clocks, and ends just before a day off.
    season.as_host(pause="yes")
    later(days=27 - clock.now().day)
    league.referee()
    assert season.state["turn"] == "w04p1"
    season.as_host(pause="no")
    assert season.state["deadline"] == "2027-03-31T17:00:00+00:00"

    # Blue never comes to the table, so the program fights that raid.
    season.play(red={"raids": [raid("blue", "personnel", brawler_3="driver-3")]})
    season.play(**{player: {"table": "raid-red-blue-personnel"} for player in ("red", "blue")})
    laptop = league.clone()
    run("roadwar", "fight", laptop.folder, "--as", "red")
    laptop.run("send", "--as", "red")
    league.propose("red", laptop)
    league.referee()
    later(days=3)
    league.referee()
    assert season.state["turn"] == "w04p2"

    # Weeks 5 and 6. Grey's caretaker is given a lead that it cannot win with.
    season.as_host("retire", "grey", "--bot")
    league.offer("host", {"amendments/lead.yaml": "why: A test.\ngrey: {prestige: 50}"})
    while not season.state["finished"]:
        season.play()
    final = league.clone()
    state = final.state()
    assert (state["turn"], state["standings"][0]["player"]) == ("w06p2", "grey")
    assert state["winners"] and "grey" not in state["winners"]
    assert not league.forge.open
    assert "For Green, blue-login delivered the orders." in (
        build(final) / "turns/w06p2.html"
    ).read_text("utf-8")
    final.run("verify")
