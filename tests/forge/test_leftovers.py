"""A fork keeps all that it has ever sent, and none of that may count again."""

import pytest

from camp.forge.git import Git
from tests.forge.league import IDENTITY

pytestmark = pytest.mark.slow

RED = "turns/w01p1/orders/red.sealed"


@pytest.mark.parametrize("rebased", [False, True])
def test_old_envelopes_never_undo_orders_that_came_another_way(league, rebased):
    fork, number = league.clone(), None
    for name in ("first", "second"):
        fork.write(f"inbox/{name}", league.envelope("red"))
        number = league.propose("red", fork, number)
    league.referee()
    league.send("red", "pass: true")
    league.referee()
    newest = league.clone().read(RED)
    if rebased:
        Git(fork.folder, IDENTITY)("pull", "--rebase")
    fork.write("dispatches/red/news.md", "We ride.")
    league.propose("red", fork)
    league.referee()
    assert league.clone().read(RED) == newest
    assert not league.forge.open


def test_an_envelope_that_was_withdrawn_never_undoes_a_newer_one(league, monkeypatch):
    fork = league.clone()
    fork.write("inbox/old", league.envelope("red"))
    with monkeypatch.context() as patch:
        patch.setenv("GIT_AUTHOR_DATE", "2020-01-01T12:00:00Z")
        league.forge.close_pull_request(league.propose("red", fork))
    league.send("red")
    fork.write("dispatches/red/news.md", "We ride.")
    number = league.propose("red", fork)
    league.referee()
    newest = league.clone().read(RED)
    assert newest != fork.read("inbox/old")
    assert "is older than what you have sent" in league.answer(number)


def test_a_good_envelope_mends_a_bad_one_that_is_still_there(league):
    fork = league.clone()
    fork.write("inbox/1", league.envelope("red")[:-41])
    number = league.propose("red", fork)
    fork.write("inbox/2", league.envelope("red"))
    league.propose("red", fork, number)
    league.referee()
    assert league.clone().read(RED) == fork.read("inbox/2")


def test_of_two_envelopes_in_one_commit_neither_is_guessed_at(league):
    number = league.offer("red", {f"inbox/{n}": league.envelope("red") for n in "ab"})
    league.referee()
    assert "delete the one that you do not mean" in league.answer(number)


def test_a_dispatch_replaces_one_whose_name_differs_only_in_case(league):
    for name in ("news", "News"):
        league.offer("red", {f"dispatches/red/{name}.md": name})
    league.referee()
    assert league.git("ls-tree", "--name-only", "main:dispatches/red") == "News.md"
