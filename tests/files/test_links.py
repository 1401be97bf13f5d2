"""No symbolic link leads camp outside the campaign, to read or to write."""

import pytest

from tests.club import link

SAINTS = "organizations/saints.yaml"


def move_outside(club, path):
    outside = (club.folder / path).rename(club.folder.parent / "outside")
    link(club.folder / path, outside)
    return outside


@pytest.fixture
def outside(tmp_path):
    (tmp_path / "outside").mkdir()
    return tmp_path / "outside"


@pytest.mark.parametrize(
    "path", [SAINTS, "campaign.yaml", "catalog.yaml", "turns/w01p1/rolls.yaml"]
)
def test_a_linked_file_is_not_read(route_9, path):
    move_outside(route_9, path).write_text("private: words", encoding="utf-8")
    said = route_9.run("resolve", status=1).output
    assert f"{path}:1:1: error: this is a link to outside" in said
    assert "private" not in said


@pytest.mark.parametrize("path", ["organizations", "turns", "turns/w01p1"])
def test_a_linked_folder_is_not_read(route_9, path):
    move_outside(route_9, path)
    said = route_9.refused("resolve")
    assert said.startswith(f"{path}:1:1: error: this is a link")


def test_a_linked_record_is_not_read(played):
    move_outside(played, "record")
    assert "link to outside" in played.refused("status")


def test_a_link_that_loops_is_a_problem_like_any_other(route_9):
    (route_9.folder / SAINTS).unlink()
    link(route_9.folder / SAINTS, route_9.folder / SAINTS)
    assert route_9.refused("resolve").startswith(f"{SAINTS}:1:1: error:")


def test_the_record_is_not_written_through_a_link(route_9, outside):
    link(route_9.folder / "record", outside)
    assert "link to outside" in route_9.refused("resolve")
    assert not list(outside.iterdir())


@pytest.mark.parametrize("command", [("draft", "--as", "saints"), ("restore",)])
def test_drafts_are_not_written_through_a_link(played, outside, command):
    played.edit(SAINTS, "Deacon", "Bishop")
    link(played.folder / "drafts", outside)
    assert "link to outside" in played.refused(*command)
    assert not list(outside.iterdir())


@pytest.mark.slow
def test_orders_are_not_sent_through_a_link(played, outside):
    played.run("draft", "--as", "saints")
    link(played.folder / "turns/w02p1", outside)
    assert "link to outside" in played.refused("send", "--as", "saints")
    assert not list(outside.iterdir())


def test_the_campaign_itself_may_be_reached_through_a_link(route_9):
    link(route_9.folder.parent / "shortcut", route_9.folder)
    route_9.folder = route_9.folder.parent / "shortcut"
    route_9.run("resolve")
    assert route_9.state()["turn"] == "w02p1"
