"""The engine takes a game's folders and words from the game."""

import shutil

import pytest

from camp.contract import Owed, Window
from tests.club import needs
from tests.forge.league import League
from tests.toy.game import Spot, Treasure

RESULT = "results/a.yaml"


@pytest.fixture
def results(toy, monkeypatch):
    """The toy game, whose second day asks either player for results/a.yaml."""
    usual = Treasure.window

    def window(self, state):
        report = Owed(RESULT, ("red", "blue"), Spot, "result")
        return Window("t02", "results", (report,)) if state.day == 2 else usual(self, state)

    monkeypatch.setattr(Treasure, "window", window)
    monkeypatch.setattr(Treasure, "resolve", resolve)
    return toy


def resolve(self, state, files, dice, usual=Treasure.resolve):
    return usual(self, state, files if state.day != 1 else {}, dice)


def test_a_file_in_a_folder_of_the_games_own_is_listed_played_and_restored(results):
    results.run("resolve", "--close")
    assert {owed["path"] for owed in results.state()["waiting"]} == {RESULT}
    results.send("red", "spot: reef")
    assert f"In: {RESULT}" in results.run("status").stdout
    results.run("resolve")
    assert [event["spot"] for event in results.log() if "spot" in event] == ["reef"]
    results.run("verify")
    shutil.rmtree(results.folder / "results")
    assert "now missing" in results.refused("verify")
    results.run("restore")
    assert results.read(RESULT) == "spot: reef\n"


def test_such_a_file_counts_in_the_run_that_opens_its_window(results):
    results.write(RESULT, "spot: reef")
    results.run("resolve", "--close")
    assert results.state()["finished"]


def test_a_game_names_its_kinds_of_file(toy, monkeypatch):
    monkeypatch.setattr(Treasure, "kind_of", lambda self, path, players: "chest")
    monkeypatch.setattr(Treasure, "setup_kinds", ("chest",))
    toy.run("draft", "--as", "red")
    assert "# This file is for: setup chest\n" in toy.read("drafts/setup-chest-red.yaml")


@pytest.mark.slow
def test_the_referee_says_what_the_game_does_with_a_disputed_report(
    results, tmp_path, later, monkeypatch
):
    needs("git")
    monkeypatch.setattr(Treasure, "unreported", "the dig is called off")
    league = League(tmp_path / "league").found(game="toy", rules={})
    later(days=4)
    league.referee()
    number = league.offer("red", {RESULT: "spot: reef"})
    league.say("blue", number, "/dispute")
    league.referee()
    assert league.answer(number).endswith("the dig is called off.")
