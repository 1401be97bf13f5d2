"""A repository that the first release refereed carries on, with its pull requests and notices."""

import json

import pytest

from camp.forge.client import Issue, PullRequest
from camp.forge.git import Git
from tests.club import ROOT, needs
from tests.forge.league import League

pytestmark = pytest.mark.slow

FROZEN = ROOT / "tests/frozen/repositories-1"
"""Each is a git bundle, and what the forge held beside it. Never change one."""


def restored(name, folder):
    needs("git")
    Git(folder)("clone", "--quiet", "--mirror", str(FROZEN / f"{name}.bundle"), "origin.git")
    league, stored = League(folder), json.loads((FROZEN / f"{name}.json").read_text("utf-8"))
    forge = league.forge
    forge.boards = [Issue(next(forge.numbers), forge.me(), i["body"]) for i in stored["issues"]]
    for pull in stored["pulls"]:
        number, author = next(forge.numbers), forge.account_called(pull["author"])
        forge.open[number] = PullRequest(
            pull["number"], author.login, pull["head"], "main", False, "", author.id
        )
        forge.note_sending(number)
        if pull["state"] == "closed":
            forge.close_pull_request(number)
    for comment in stored["comments"]:
        forge.add_comment(comment["number"], comment["body"])
    return league


def test_what_was_accepted_and_what_was_waiting_are_played(tmp_path, later):
    league = restored("orders", tmp_path)
    before = dict(league.forge.notes)
    league.referee()
    assert (league.played("red"), league.played("blue")) == ("# accepted", "# waiting")
    assert league.forge.notes.items() > before.items()
    assert [number for number, _ in list(league.forge.notes.values())[len(before) :]] == [6, 1]
    league.clone().run("verify")


def test_a_player_who_was_renamed_before_the_upgrade_keeps_their_seat(tmp_path, later):
    league = restored("orders", tmp_path)
    league.forge.rename("Red-Login", "crimson")
    league.forge.register("Red-Login")
    league.offer("crimson", {"inbox/a": league.unchecked("red", "# the player's\npass: true")})
    league.offer("red", {"inbox/b": league.unchecked("red", "# a stranger's\npass: true")})
    league.referee()
    assert league.played("red") == "# the player's"


def test_a_reports_objection_time_runs_on_and_nobody_is_asked_twice(tmp_path, later):
    league = restored("report", tmp_path)
    comments = len(league.forge.notes)
    later(days=2)
    league.referee()
    assert (league.turn(), len(league.forge.notes)) == ("w01p1", comments)
    later(seconds=1)
    league.referee()
    assert "Nobody objected in time" in league.answer(6)
    assert league.turn() == "w01p2"
