"""With no forge, too, nobody loses or stalls a turn through no fault of their own."""

import shutil
from datetime import timedelta

import pytest

from camp.engine.envelope import Address, seal
from tests.club import NOON, Club, run

pytestmark = pytest.mark.slow

RED, BLUE = "turns/w01p1/orders/red.sealed", "turns/w01p1/orders/blue.sealed"
SCOUTS = {"scouts": {"units": {"gnat": "scout"}}}
THEFT = "why: Stolen.\nred: {remove: gnat}"
BAD = (
    "# walrus\nraids:\n  - {target: blue, asset: supply, units: {walrus: driver-1}}\nsell: [tusk]\n"
)


def started(folder, game="roadwar", *options, players=("red", "blue"), deadline="3d"):
    club = Club(folder)
    club.run("new", "--game", game, "--player", *players, *options)
    club.edit("campaign.yaml", "secrecy", f"deadline: {deadline}\nsecrecy")
    club.run("resolve")
    return club


def founded(club, *players):
    for player in players:
        club.send(player)
    club.run("resolve")
    return club


@pytest.fixture
def war(tmp_path, key, later):
    """A sealed Road War, whose first orders are due in three days."""
    return founded(started(tmp_path / "war", "roadwar", "--secrecy", "sealed"), "red", "blue")


def put_envelope(club, player, text):
    """Put in place what the desk would seal, which checks nothing."""
    headers = club.headers()
    (place,) = [owed["path"] for owed in club.state()["waiting"] if owed["player"] == player]
    window = f"{headers[-1]['turn']}/{headers[-1]['window']}"
    address = Address(headers[0]["campaign"], window, player, place.replace(".sealed", ".yaml"))
    club.write(place, seal(address, bytes(32), text, headers[0]["public_key"]))


def due_in(club):
    return club.state()["deadline"]


def on_day(days):
    return (NOON + timedelta(days=days)).isoformat()


def last_resolved(club):
    return [header for header in club.headers() if header["kind"] == "resolve"][-1]


def test_a_bad_envelope_is_returned_with_every_line_at_fault_and_fresh_time(war, later):
    put_envelope(war, "red", BAD)
    war.send("blue")
    later(days=2)
    said = war.run("resolve", status=1).output + war.run("status").stdout
    assert "It was returned" in said and "have problems: 3, 4" in said
    assert "walrus" not in said and "tusk" not in said
    assert (war.state()["waiting"], due_in(war)) == ([{"player": "red", "path": RED}], on_day(5))
    war.run("resolve")
    war.send("red", "pass: true")
    war.run("resolve")
    assert "missed" not in last_resolved(war)
    war.run("verify")


def test_closing_counts_a_bad_envelope_as_missed(war):
    put_envelope(war, "red", BAD)
    war.send("blue")
    war.run("resolve", "--close")
    assert last_resolved(war)["missed"] == ["turns/w01p1/orders/red.yaml"]
    assert war.problems() == []
    war.run("verify")


def test_one_found_after_the_deadline_gets_time_once_and_is_then_missed(war, later):
    war.send("blue")
    put_envelope(war, "red", BAD)
    later(days=4)
    war.run("resolve", status=1)
    assert due_in(war) == on_day(7)
    put_envelope(war, "red", BAD)
    later(days=4)
    war.run("resolve")
    assert last_resolved(war)["missed"] == ["turns/w01p1/orders/red.yaml"]


def test_a_convoy_point_off_the_table_stalls_nobody(tmp_path, key, later):
    club = started(tmp_path / "raid", "convoy", "--secrecy", "sealed")
    for _ in range(2):
        club.run("resolve", "--close")
    put_envelope(club, "red", "route: [[500, 500]]\n")
    put_envelope(club, "blue", "route: [[500, 500]]\n")
    club.run("resolve", status=1)
    later(days=4)
    club.run("resolve")
    assert (len(last_resolved(club)["missed"]), club.state()["turn"]) == (2, "t02")


def test_an_envelope_that_a_host_merged_into_the_inbox_is_played(war):
    war.send("red", "# merged\npass: true")
    war.write("inbox/mine.sealed", war.read(RED))
    (war.folder / RED).unlink()
    war.run("resolve", "--close")
    assert "# merged" in war.read("turns/w01p1/orders/red.yaml")


def test_of_two_envelopes_for_one_place_a_folder_guesses_neither(war):
    war.send("red", "# first\npass: true")
    war.write("inbox/mine.sealed", war.read(RED))
    war.send("red", "# second\npass: true")
    assert "red has another envelope" in war.refused("resolve", "--close")


def amended(war, folder, orders, amendment, later):
    club = Club(shutil.copytree(war.folder, folder))
    club.send("red", orders)
    club.send("blue")
    later(days=1)
    said = club.run("amend", club.write("../change.yaml", amendment)).output
    return club, said + club.run("resolve").output + club.run("status").output


def test_nothing_public_tells_whether_an_amendment_spoiled_sealed_orders(war, tmp_path, later):
    spoiled, said = amended(war, tmp_path / "a/war", SCOUTS, THEFT, later)
    later(days=-1)
    sound, also_said = amended(war, tmp_path / "b/war", "pass: true", THEFT, later)
    assert said.replace("/a/", "/b/").replace("\\a\\", "\\b\\") == also_said
    assert spoiled.state() == sound.state()
    assert (spoiled.state()["waiting"], due_in(spoiled)) == (
        [{"player": "red", "path": RED}],
        on_day(4),
    )
    later(days=4)
    for club in (spoiled, sound):
        club.run("resolve")
        club.run("verify")
    assert last_resolved(spoiled)["missed"] == ["turns/w01p1/orders/red.yaml"]
    assert last_resolved(sound)["passed"] == ["turns/w01p1/orders/red.yaml"]


def test_the_same_draft_can_be_sent_again_after_an_amendment(war, tmp_path, later):
    club, _ = amended(war, tmp_path / "a", "pass: true", THEFT, later)
    club.run("send", "--as", "red")
    club.run("resolve")
    assert club.state()["turn"] == "w01p2"


def test_a_prize_asks_nobody_to_send_again(war, tmp_path, later):
    club, _ = amended(war, tmp_path / "a", SCOUTS, "why: Best painted.\nred: {cash: 500}", later)
    assert club.state()["turn"] == "w01p2"


def test_plain_orders_that_an_amendment_spoils_get_fresh_time(tmp_path, later):
    club = founded(started(tmp_path / "war"), "red", "blue")
    club.send("red", SCOUTS)
    later(days=2)
    assert "must send it again" in club.run("amend", club.write("../theft.yaml", THEFT)).stderr
    assert due_in(club) == on_day(5)


@pytest.mark.parametrize("game", ["roadwar", "hexwar"])
def test_the_clock_stops_while_the_campaign_is_broken(tmp_path, later, game):
    club = started(tmp_path / "war", game)
    turn = club.state()["turn"]
    club.edit("campaign.yaml", "deadline", "dedline")
    club.run("draft", "--as", "red", status=1)
    later(days=4)
    club.edit("campaign.yaml", "dedline", "deadline")
    assert "The clock stopped" in club.run("status").stdout
    club.run("resolve")
    assert (club.state()["turn"], due_in(club)) == (turn, on_day(7))
    later(days=1)
    club.run("resolve")
    assert due_in(club) == on_day(7)


def download(club, player, name):
    club.run("draft", "--as", player)
    (draft,) = club.folder.glob(f"drafts/{club.state()['turn']}-*-{player}.yaml")
    return shutil.move(draft, club.folder.parent / name)


@pytest.mark.parametrize("game", ["hexwar", "skirmish"])
def test_last_turns_file_is_refused_and_one_that_names_no_turn_is_taken(tmp_path, later, game):
    club = started(tmp_path / "war", game)
    if game == "skirmish":
        club.run("resolve", "--close")
    file = download(club, "red", "mine.yaml")
    club.run("resolve", "--close")
    assert "mine.yaml:2:1: error: this file was written for t01" in club.refused(
        "send", "--as", "red", file
    )
    text = "pass: true\n"
    named = club.write("../t01-orders-red.yaml", text)
    assert "named for t01, and t02 is open" in club.refused("send", "--as", "red", named)
    club.run("send", "--as", "red", club.write("../plain.yaml", text))


def test_last_turns_orders_are_still_a_fair_guess_for_odds(tmp_path, later):
    club = started(tmp_path / "war", "skirmish")
    club.run("resolve", "--close")
    file = download(club, "blue", "blue.yaml")
    club.run("resolve", "--close")
    club.run("draft", "--as", "red")
    assert club.run("odds", "--as", "red", "--trials", 1, "--against", file).stdout


def test_a_hit_that_is_sent_twice_counts_once(tmp_path, later):
    club = started(tmp_path / "war", "starship", "--rule", "battles=table")
    club.run("resolve", "--close")
    ship = f"blue/{next(iter(club.state()['players']['blue']['ships']))}"
    hit = f"hit: {{ship: {ship}, weapon: beam-laser, damage: 2}}\n"
    file = club.write("../hit.yaml", f"# This file is for: t01 move a1\n{hit}")
    club.run("send", "--as", "red", file)
    assert "has been made already" in club.refused("send", "--as", "red", file)
    run(
        "send",
        club.folder,
        "--as",
        "red",
        club.write(file, f"# This file is for: t01 move b2\n{hit}"),
    )
    assert [header["kind"] for header in club.headers()].count("move") == 2


def waiting_for(club):
    return [owed["player"] for owed in club.state()["waiting"]]


def test_a_silent_newcomer_holds_up_only_the_first_window(war, later):
    run("join", war.folder, "green")
    founded(war, "red", "blue")
    assert (war.state()["turn"], waiting_for(war)) == ("w01p1", ["green"])
    later(days=4)
    war.run("resolve")
    assert waiting_for(war) == ["red", "blue"]
    assert "green can still send" in war.run("status").stdout
    assert founded(war, "red", "blue").state()["turn"] == "w02p1"
    assert "green" in founded(war, "green", "red", "blue").state()["players"]
    war.run("verify")


def test_bots_do_not_finish_the_game_without_one_who_missed_the_founding(tmp_path, later):
    club = started(tmp_path / "war", "roadwar", "--bot", "b1", "b2", players=["red"])
    later(days=4)
    club.run("resolve")
    assert (club.state()["turn"], waiting_for(club)) == ("w01p1", ["red"])
    assert founded(club, "red").state()["players"]["red"]["out"] is False
