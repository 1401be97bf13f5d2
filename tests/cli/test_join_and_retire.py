import pytest
import yaml

from tests.club import Club
from tests.publish.desk_user import build

ROSTERS = {
    "a list": "players: [red, blue]  # the club\n",
    "dashes": "players:\n- red  # the club\n- Blue\n",
    "braces": "players: {red: ,\n  blue: {}}  # the club\n",
    "lines": "players:\n    red:\n    blue:\n        # the club\n        side:\n",
    "tabs": "players:\n\tred:  # the club\n\tblue:\n",
}


def started(folder, roster=ROSTERS["a list"], more=""):
    club = Club(folder)
    club.write("campaign.yaml", f"# Ours\ngame: roadwar\n{roster}\n# Short\ntitle: War\n{more}")
    club.run("resolve")
    club.send("red")
    club.send("blue")
    club.run("resolve")
    return club


@pytest.fixture
def club(tmp_path):
    return started(tmp_path / "war")


@pytest.mark.parametrize("roster", ROSTERS)
def test_only_the_seat_is_rewritten(tmp_path, roster):
    club = started(tmp_path / "war", ROSTERS[roster])
    club.run("join", "Green Team", "--via", "@Ann")
    club.run("retire", "blue", "--bot")
    text = club.read("campaign.yaml")
    assert yaml.safe_load(text.replace("\t", "  "))["players"] == {
        "red": None,
        "blue": {"bot": True, "retired": True},
        "green-team": {"via": "ann"},
    }
    assert text.startswith("# Ours\ngame: roadwar\n") and text.endswith("\n\n# Short\ntitle: War\n")
    assert "# the club" in text


@pytest.mark.slow
def test_a_newcomer_founds_in_secret(tmp_path, key):
    club = started(tmp_path / "war", more="secrecy: sealed\n")
    club.send("red")
    assert "--as green" in club.run("join", "green").stdout
    assert "yet to found" in (build(club) / "index.html").read_text(encoding="utf-8")
    club.send("green")
    club.send("blue")
    assert [file.name for file in club.folder.glob("organizations/green.*")] == ["green.sealed"]
    club.run("resolve")
    assert (club.state()["turn"], club.state()["players"]["green"]["name"]) == ("w01p2", "Green")
    assert "Green joined the campaign" in (build(club) / "turns/w01p1.html").read_text("utf-8")
    club.run("verify")


@pytest.mark.slow
def test_no_window_waits_for_a_retired_player(club):
    club.run("join", "green")
    club.run("retire", "green")
    club.run("retire", "blue", "--bot")
    assert [waiting["player"] for waiting in club.state()["waiting"]] == ["red"]
    club.send("red")
    club.run("resolve")
    assert "Written by a bot" in club.read("turns/w01p1/orders/blue.yaml")
    assert "a caretaker bot, which cannot win" in (build(club) / "index.html").read_text("utf-8")
    club.run("verify")


@pytest.mark.slow
def test_a_player_can_take_the_seat_back_from_a_caretaker_but_not_from_retirement(club):
    club.run("join", "green")
    club.run("retire", "blue", "--bot")
    club.run("retire", "green")
    club.run("resolve")
    club.edit("campaign.yaml", " {bot: true, retired: yes}", "")
    assert "Blue took the seat back" in club.run("resolve").stdout
    club.edit("campaign.yaml", " {retired: yes}", "")
    assert "campaign.yaml:7:3: error: green has left for good" in club.refused("resolve")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["join", "red"], "campaign.yaml:3:1: error: red has a seat already"),
        (["join", "red-2"], "campaign.yaml:3:1: error: 'red-2' begins with 'red-'"),
        (["retire", "bleu"], "campaign.yaml:3:1: error: there is no player 'bleu'; did you mean"),
    ],
)
def test_a_bad_seat_is_located_and_changes_nothing(club, words, message):
    assert message in club.refused(*words)


@pytest.mark.parametrize("words", [["a/b"], ["green", "--login", "two words"]])
def test_a_bad_id_or_login_is_a_wrong_call(club, words):
    before = club.snapshot()
    club.run("join", *words, status=2)
    assert club.snapshot() == before


@pytest.mark.slow
def test_the_last_player_cannot_retire_and_nobody_joins_a_finished_game(club):
    club.run("retire", "blue")
    assert "nobody would be left" in club.refused("retire", "red")
    assert "blue has retired already" in club.refused("retire", "blue")
    club.run("resolve", "--close")
    assert club.state()["winners"] == ["red"]
    assert "the campaign is over" in club.refused("join", "green")


def test_a_game_may_take_no_newcomers_and_a_retired_seat_never_wins(toy):
    for player in ("red", "blue"):
        toy.send(player, {"spot": player})
    toy.run("resolve")
    assert "too late for anyone to join this game of Treasure" in toy.refused("join", "green")
    toy.run("retire", "red")
    toy.run("resolve", "--close")
    assert toy.state()["winners"] == ["blue"]


@pytest.mark.slow
def test_retiring_a_newcomer_whose_founding_is_in_stalls_nothing(club):
    club.run("join", "green")
    club.send("green")
    club.run("retire", "green")
    assert "green has retired, so this is not used" in club.run("resolve", "--close").stderr
    assert club.state()["turn"] == "w01p2"


@pytest.mark.slow
def test_a_newcomers_draft_outlasts_the_period(club):
    club.run("join", "green")
    club.run("draft", "--as", "green")
    club.edit("drafts/setup-founding-green.yaml", "'Green'", "Slowcoaches")
    club.run("resolve", "--close")
    club.run("send", "--as", "green")
    club.run("resolve", "--close")
    assert club.state()["players"]["green"]["name"] == "Slowcoaches"


def test_via_takes_a_login_and_not_an_id(tmp_path):
    club = started(tmp_path / "war", "players: {red: {login: ann}, blue: }\n")
    assert "that of red is ann" in club.refused("join", "green", "--via", "red")


def test_a_caretaker_that_comes_out_on_top_is_not_called_the_winner(toy):
    toy.send("red", {"spot": "cove"})
    toy.run("resolve", "--close")
    toy.run("retire", "red")
    toy.run("resolve", "--close")
    assert "The end: Nobody wins" in toy.run("status").stdout
