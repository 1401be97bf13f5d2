"""The contract carries moves, kept secrets and a game's own pages, shown with the toy game."""

import hmac

import pytest

from tests.club import Club

pytestmark = pytest.mark.usefixtures("fixed_seeds")

COINS = next(b for b in hmac.digest(b"\1" * 32, b"coins:0", "sha256") if b < 252) % 6 + 1
RED_CHEST = "turns/t01/bury/red.yaml"


def play(club, player, spot, status=0):
    club.run("draft", "--as", player)
    [draft] = club.folder.glob(f"drafts/*-{player}.yaml")
    club.edit(draft, "spot:", f"spot: {spot}")
    return club.run("send", "--as", player, status=status)


@pytest.fixture
def digging(toy):
    """Red's chest is in the lagoon and blue's in the volcano."""
    toy.write(RED_CHEST, "spot: lagoon")
    toy.write("turns/t01/bury/blue.yaml", "spot: volcano")
    toy.run("resolve")
    return toy


def holes(club):
    return [(event["player"], event["spot"]) for event in club.log() if event["type"] == "dug"]


def site_text(club, out):
    club.run("build", "--out", out)
    return b"".join(Club(out).snapshot().values()).decode(errors="replace")  # some are pictures


@pytest.mark.slow
def test_a_whole_game(toy, tmp_path):
    play(toy, "red", "lagoon")
    play(toy, "blue", "volcano")
    toy.run("resolve")
    for draft in toy.folder.glob("drafts/*.yaml"):
        draft.unlink()
    play(toy, "red", "volcano")
    toy.run("resolve")
    assert toy.state()["turn"] == "t02"
    assert "The campaign is over" in toy.run("resolve", "--close").stdout

    assert toy.state() == {
        "game": "toy",
        "turn": "t03",
        "finished": True,
        "winners": ["red"],
        "waiting": [],
        "deadline": None,
        "standings": [
            {"player": "red", "rank": 1, "score": COINS + 10},
            {"player": "blue", "rank": 2, "score": 0},
        ],
        "players": {"red": {"coins": COINS + 10}, "blue": {"coins": 0}},
        "board": {},
    }
    assert "played again to the same result" in toy.run("verify").stdout
    toy.run("build", "--out", tmp_path / "site")
    site = Club(tmp_path / "site/island")
    assert "Holes: volcano" in site.read("map.html")
    assert "Had a chest at lagoon, for 10 coins." in site.read("turns/t03.html")
    assert "<h2>Red</h2>" in site.read("index.html")


def test_a_draft_comes_from_the_games_own_template(toy):
    toy.run("draft", "--as", "red")
    assert toy.read("drafts/t01-bury-red.yaml").endswith("\n# The chest of red.\nspot:\n")


def test_a_kept_secret_is_in_no_entry_output_or_page_until_it_is_unsealed(digging, tmp_path):
    def public():
        record = "".join(digging.read(f"record/{name}") for name in digging.entries())
        return [record, digging.run("log").output, site_text(digging, tmp_path / "site")]

    assert ["lagoon" in text for text in public()] == [False] * 3
    digging.run("verify")
    digging.run("resolve", "--close")
    assert ["lagoon" in text for text in public()] == [True] * 3


def test_a_kept_secret_is_checked_when_it_is_sent(toy):
    toy.write(RED_CHEST, "place: lagoon")
    assert toy.refused("resolve", "--close").startswith(f"{RED_CHEST}:1:1: error:")


@pytest.mark.parametrize("command", [("resolve", "--close"), ("verify",), ("restore",)])
def test_a_kept_secret_cannot_be_changed(digging, command):
    digging.write(RED_CHEST, "spot: cave")
    assert "camp restore" in digging.refused(*command)


def test_a_secret_that_was_missed_cannot_be_slipped_in_later(toy):
    toy.run("resolve", "--close")
    toy.write(RED_CHEST, "spot: lagoon")
    toy.run("resolve", "--close")
    assert toy.state()["players"]["red"] == {"coins": 0}


@pytest.mark.slow
def test_sent_moves_are_taken_once_each_in_the_order_that_they_came(digging):
    moves = [(["red", "red", "blue"][number % 3], f"dune-{number}") for number in range(11)]
    for move in moves:
        play(digging, *move)
    digging.run("send", "--as", "red", status=2)
    digging.run("resolve")
    digging.run("resolve")
    assert holes(digging) == moves
    assert sum(name.endswith("-move.jsonl") for name in digging.entries()) == 11
    digging.run("verify")


def test_a_move_is_checked_against_those_before_it(digging):
    digging.write("turns/t02/moves/blue-first.yaml", "spot: cave")
    digging.write("turns/t02/moves/red-second.yaml", "spot: cave")
    assert digging.run("resolve", status=1).stderr == (
        "turns/t02/moves/red-second.yaml:1:1: error: there is a hole there already [T-2]\n"
    )
    assert holes(digging) == [("blue", "cave")]
    assert "[T-2]" in play(digging, "blue", "cave", status=1).stderr


def test_a_move_sent_early_is_held(toy):
    toy.write("turns/t02/moves/red-1.yaml", "spot: cave")
    assert "Held for later" in toy.run("status").stdout
    toy.run("resolve", "--close")
    assert holes(toy) == [("red", "cave")]
    assert toy.state()["turn"] == "t02"


def test_a_move_by_nobody_is_refused(digging):
    digging.write("turns/t02/moves/green-1.yaml", "spot: cave")
    assert digging.refused("resolve").startswith("turns/t02/moves/green-1.yaml:1:1: error:")


def test_a_move_that_was_taken_cannot_be_changed(digging):
    play(digging, "red", "cave")
    digging.run("resolve")
    digging.write("turns/t02/moves/red-1.yaml", "spot: volcano")
    assert digging.refused("verify").startswith("turns/t02/moves/red-1.yaml:1:1: error:")


def test_the_draft_of_a_kept_secret_is_not_called_old(toy):
    for player in ("red", "blue"):
        toy.send(player, {"spot": player})
    toy.run("resolve")
    assert (toy.folder / "drafts/t01-bury-red.yaml").exists()
    assert toy.problems() == []
