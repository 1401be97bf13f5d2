"""The session's calls print nothing, and give data that can cross to another front."""

import json

import msgspec
import pytest

from camp.files.problems import CallError
from camp.session import checking, drafting, overview, resolving, sending, trials
from tests.club import Club


@pytest.fixture
def folder(tmp_path, capsys):
    club = Club(tmp_path / "war")
    club.run("new", "--game", "skirmish", "--player", "red", "--bot", "blue")
    yield club.folder
    assert capsys.readouterr() == ("", "")


def plain(result):
    return json.loads(msgspec.json.encode(result))


def test_a_turn_through_the_session(folder):
    waiting = plain(overview.status(folder))["waiting"]
    assert [file["path"] for file in waiting["files"]] == ["organizations/red.yaml"]
    assert (waiting["next"]["action"], waiting["next"]["player"]) == ("draft", "red")
    assert plain(drafting.draft(folder, "red"))["files"] == {
        "drafts/setup-founding-red.yaml": "new"
    }
    (file,) = plain(checking.check(folder))["files"]
    assert file["is_fine"] and file["preview"]
    sent = plain(sending.send(folder, "red"))
    assert sent["parcels"][0]["checked"]["path"] == "organizations/red.yaml"
    assert sent["waiting"]["next"]["action"] == "resolve"
    resolved = plain(resolving.resolve(folder))
    assert [entry["window"] for entry in resolved["played"]] == ["founding"]
    assert resolved["open_turn"] == "Turn 1"
    drafting.draft(folder, "red")
    assert plain(trials.odds(folder, "red", range(2), seed="1"))["lines"]


def test_a_faulty_draft_is_data_with_its_line(folder):
    drafting.draft(folder, "red")
    (folder / "drafts/setup-founding-red.yaml").write_text("\nwalrus: 1\n", encoding="utf-8")
    (problem,) = checking.check(folder).problems
    assert (problem.severity, problem.mark.line) == ("error", 2)


def test_packing_puts_nothing_in_place(folder):
    drafting.draft(folder, "red")
    (parcel,) = sending.pack(folder, "red", None).parcels
    assert parcel.content.startswith("# This file is for: setup founding\n")
    assert not (folder / "organizations").exists()


def test_a_wrong_call_raises(folder):
    with pytest.raises(CallError, match="did you mean 'red'"):
        drafting.draft(folder, "rad")
