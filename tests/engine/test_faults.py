"""A kill or a full disk at every write in turn, and two runs at once."""

import errno
import os
import shutil
import subprocess
import sys
from itertools import count

import pytest

from camp.engine.campaign import Campaign
from camp.engine.record import END
from camp.engine.resolve import Resolver
from camp.files.folder import Folder
from camp.files.lock import locked
from camp.files.problems import CampError, Problems
from tests.club import Club, run

pytestmark = [
    pytest.mark.slow,
    pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning"),
]

KILLED = 9


def struck(fault, at, *args):
    """Run camp in a child whose write number `at` goes wrong, and say whether it got that far."""
    if not hasattr(os, "fork"):
        pytest.skip("this system cannot fork")
    if child := os.fork():
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        assert status in (0, KILLED), "camp failed, or did not say that the disk was full"
        return status == KILLED
    writes = count(1)

    def watch(event, details):
        takes_room = event == "os.mkdir" or (event == "open" and details[2] & os.O_CREAT)
        changes = event in ("os.rename", "os.remove", "os.link")
        if (takes_room or (changes and fault == "kill")) and next(writes) >= at:
            if fault == "kill":
                os._exit(KILLED)
            raise OSError(errno.ENOSPC, "No space left on device")

    status = 1
    try:
        sys.dont_write_bytecode = True
        sys.addaudithook(watch)
        result = run(*args, status=None)
        if not result.exit_code or "No space left on device; make room" in result.stderr:
            status = KILLED if next(writes) > at else 0
    finally:
        os._exit(status)


def visible(club):
    """The files that camp can see, and the record's entries."""
    return set(Folder(club.folder).files), club.entries()


def copies(club):
    for at in count(1):
        yield (
            at,
            Club(shutil.copytree(club.folder, club.folder.parent / str(at) / club.folder.name)),
        )


@pytest.fixture
def due(tmp_path, key, request):
    """A bot's orders and the program's battle are still to be written."""
    club = Club(tmp_path / "war")
    club.run(
        "new", "--game", "roadwar", "--player", "red", "--bot", "blue", "--secrecy", request.param
    )
    club.run("resolve")
    club.send("red")
    club.run("resolve")
    club.send(
        "red", {"raids": [{"target": "blue", "asset": "repair", "units": {"sledge-1": "driver-1"}}]}
    )
    shutil.rmtree(club.folder / "drafts")
    return club


@pytest.mark.parametrize("fault", ["kill", "full disk"])
@pytest.mark.parametrize("due", ["open", "sealed"], indirect=True)
def test_resolve_leaves_whole_entries_and_the_next_run_carries_on(due, fault, fixed_seeds):
    whole = Club(shutil.copytree(due.folder, due.folder.parent / "whole"))
    whole.run("resolve")
    stages = {}
    for at, club in copies(due):
        if not struck(fault, at, "resolve", club.folder):
            break
        files, entries = visible(club)
        assert stages.setdefault(len(entries), files) == files, "a file came without its entry"
        club.run("verify")
        club.run("resolve")
        assert club.log() == whole.log()
        assert club.snapshot().keys() == whole.snapshot().keys()
        assert club.headers() == whole.headers()
    assert stages[len(due.entries())] == visible(due)[0]
    assert len(stages) > 1


@pytest.mark.parametrize("fault", ["kill", "full disk"])
def test_a_move_is_taken_whole_or_not_at_all(toy, fault, fixed_seeds):
    for player in ("red", "blue"):
        toy.send(player, {"spot": player})
    toy.run("resolve")
    move = toy.write("../move.yaml", {"spot": "beach"})
    for at, club in copies(toy):
        if not struck(fault, at, "send", club.folder, move, "--as", "red"):
            break
        is_taken = len(club.entries()) > len(toy.entries())
        assert ("turns/t02/moves/red-1.yaml" in visible(club)[0]) == is_taken
        club.run("send", move, "--as", "red", status=int(is_taken))
        assert [event["spot"] for event in club.log() if event["type"] == "dug"] == ["beach"]
    assert at > 3


@pytest.mark.parametrize("fault", ["kill", "full disk"])
def test_build_leaves_every_page_whole_and_the_next_run_carries_on(toy, fault, tmp_path):
    old, new = Club(tmp_path / "old"), Club(tmp_path / "new")
    toy.run("build", "--out", old.folder)
    toy.edit("campaign.yaml", "Island", "Atoll")
    toy.run("build", "--out", new.folder)
    campaign, before, after = toy.snapshot(), old.snapshot(), new.snapshot()
    for at, site in copies(old):
        if not struck(fault, at, "build", toy.folder, "--out", site.folder):
            break
        pages = site.snapshot()
        assert all(pages[path] in (before[path], after[path]) for path in before)
        toy.run("build", "--out", site.folder)
        assert site.snapshot() == after
    assert at > len(before) // 2
    assert toy.snapshot() == campaign


def test_a_players_own_file_is_never_taken_for_a_killed_runs(tmp_path, fixed_seeds):
    club = Club(tmp_path / "war")
    club.run("new", "--game", "roadwar", "--player", "red", "--bot", "blue")
    club.send("red")
    path = "organizations/blue.yaml"
    club = next(
        copy
        for at, copy in copies(club)
        if struck("kill", at, "resolve", copy.folder) and (copy.folder / path).exists()
    )
    club.write(path, club.read("organizations/red.yaml").replace("'Red'", "Mine"))
    club.run("resolve")
    assert club.state()["players"]["blue"]["name"] == "Mine"


def test_two_runs_at_once_resolve_each_window_once(route_9, played):
    command = [sys.executable, "-m", "camp", "resolve", route_9.folder]
    runs = [subprocess.Popen(command, stdout=subprocess.PIPE, text=True) for _ in range(2)]
    told = [process.communicate()[0].count("Founding: resolved") for process in runs]
    assert ([process.returncode for process in runs], sorted(told)) == ([0, 0], [0, 1])
    assert route_9.entries() == played.entries()
    route_9.run("verify")


def test_close_never_waits_its_turn(played):
    with locked(played.folder):
        assert "another camp is at work" in played.refused("resolve", "--close")


def test_without_locks_the_second_of_two_entries_is_refused(played):
    slow = Campaign(Folder(played.folder), Problems())
    played.run("resolve", "--close")
    before = played.snapshot()
    with pytest.raises(CampError, match="has just added to the record"):
        list(Resolver(slow).run(close=True))
    assert played.snapshot() == before


@pytest.mark.parametrize("verb", ["resolve", "status", "verify", "build"])
@pytest.mark.parametrize("which", [0, 3, -1])
@pytest.mark.parametrize("damage", ["missing", "empty", "cut short"])
def test_a_lost_entry_is_named_with_how_to_restore_it(played, verb, which, damage, monkeypatch):
    monkeypatch.chdir(played.folder)
    name = played.entries()[which]
    file = played.folder / "record" / name
    if damage == "missing":
        file.unlink()
    else:
        file.write_bytes(file.read_bytes()[: 0 if damage == "empty" else -100])
    (problem,) = played.refused(verb).splitlines()
    assert (name if damage != "missing" or which == -1 else f"entry {name[:6]}") in problem
    assert "camp restore" in problem


def test_the_last_entry_can_be_dropped_on_purpose(played):
    for path in (f"record/{played.entries()[-1]}", END):
        (played.folder / path).unlink()
    played.run("resolve")
    played.run("verify")


def test_deleting_the_whole_record_starts_afresh_with_a_warning(played):
    shutil.rmtree(played.folder / "record")
    assert "the whole record is missing" in played.run("status").stderr
