"""A build touches only what camp wrote, and one that fails leaves the old site."""

import errno
from pathlib import Path

import pytest

from camp.publish.output import write_site
from tests.club import Club, link


@pytest.fixture
def site(tmp_path):
    return Club(tmp_path / "site")


def build(club, site, status=0):
    return club.run("build", "--out", site.folder, status=status)


@pytest.mark.slow
def test_a_rebuild_gives_the_same_bytes(played, site):
    build(played, site)
    before = site.snapshot()
    build(played, site)
    assert site.snapshot() == before


@pytest.mark.slow
def test_a_rebuild_removes_stale_pages_and_keeps_foreign_files(played, route_9, site):
    build(played, site)
    site.write("CNAME", "mine")
    site.write("route-9/turns/mine.html", "mine")
    build(route_9, site)
    assert [path for path in site.snapshot() if path.startswith("route-9/")] == [
        "route-9/turns/mine.html"
    ]
    assert not (site.folder / "route-9/organizations").exists()
    assert site.read("CNAME") == "mine"


@pytest.mark.parametrize("path", ["index.html", "route-9", "route-9/turns", "assets"])
def test_a_foreign_file_in_the_way_stops_it_before_anything_is_written(played, site, path):
    site.write(".camp-site", "")
    site.write(path, "mine")
    assert "will not replace it" in build(played, site, status=2).stderr
    assert site.snapshot() == {".camp-site": b"", path: b"mine"}


@pytest.mark.slow
@pytest.mark.parametrize("path", ["notes.txt", "photos/.keep"])
def test_a_folder_of_other_things_is_refused(played, site, path):
    site.write(path, "mine")
    assert "new or empty folder" in build(played, site, status=2).stderr
    assert site.snapshot() == {path: b"mine"}


def test_a_folder_of_dot_files_is_taken_and_they_are_kept(site):
    site.write(".git/HEAD", "mine")
    write_site({"index.html": b"page"}, site.folder)
    write_site({"a.png": b"\xff\0\r\n"}, site.folder)
    assert site.snapshot() == {".git/HEAD": b"mine", ".camp-site": b"a.png", "a.png": b"\xff\0\r\n"}


def test_a_file_that_cannot_be_replaced_leaves_the_old_site(site, monkeypatch):
    old = {"a.html": b"old", "z.html": b"old"}
    write_site(old, site.folder)
    real_replace = Path.replace

    def replace_unless_held(path, target):
        if "z.html" in (path.name, target.name):
            raise PermissionError(errno.EACCES, "Another program has it open")
        return real_replace(path, target)

    monkeypatch.setattr(Path, "replace", replace_unless_held)
    with pytest.raises(PermissionError):
        write_site(dict.fromkeys(["a.html", "new/b.html", "z.html"], b"new"), site.folder)
    assert {path: data for path, data in site.snapshot().items() if path[0] != "."} == old


@pytest.mark.slow
def test_a_bad_campaign_leaves_the_old_site(played, site):
    build(played, site)
    before = site.snapshot()
    played.edit("campaign.yaml", "weeks: 6", "weeks: six")
    build(played, site, status=1)
    assert site.snapshot() == before


@pytest.mark.slow
def test_a_full_disk_leaves_the_old_site(played, site, monkeypatch):
    build(played, site)
    before = site.snapshot()
    played.edit("campaign.yaml", "The Route 9 War", "Another War")
    real_open, written = Path.open, []

    def open_until_full(path, mode="r", *args, **kwargs):
        written.extend([path] * ("w" in mode))
        if "w" in mode and len(written) > 5:
            raise OSError(errno.ENOSPC, "No space left on device")
        return real_open(path, mode, *args, **kwargs)

    monkeypatch.setattr(Path, "open", open_until_full)
    assert "No space left" in build(played, site, status=1).stderr
    assert site.snapshot() == before


@pytest.mark.slow
def test_a_doctored_list_of_pages_removes_nothing_outside(played, site):
    before = played.snapshot()
    victim = played.folder / "catalog.yaml"
    site.write(".camp-site", "").write_bytes(b"../route-9/campaign.yaml\n\xff\0\n" + bytes(victim))
    build(played, site)
    assert played.snapshot() == before


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "target", "status"), [("route-9", ".", 2), (".camp-site", "a", 0)]
)
def test_nothing_is_written_through_a_link(played, site, tmp_path, name, target, status):
    outside = Club(tmp_path / "outside")
    outside.write("a", "mine")
    site.folder.mkdir()
    if status:
        site.write(".camp-site", "")
    link(site.folder / name, outside.folder / target)
    build(played, site, status)
    assert outside.snapshot() == {"a": b"mine"}
