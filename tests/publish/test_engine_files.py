"""What the site publishes for the browser's engine, and what happens when there is none."""

import io
import subprocess
import zipfile

import pytest

from camp.files.zips import unzip_campaign, zip_of
from camp.publish.browser import packages, snapshots
from camp.session.opening import reading
from tests.browser.player import GAMES, bots_files, new, under_way
from tests.club import run


def contents(club):
    with reading(club.folder) as campaign:
        zips = snapshots.for_the_desk(campaign), snapshots.for_verify(campaign)
    return [
        {n: z.read(n) for n in z.namelist()} for z in (zipfile.ZipFile(io.BytesIO(z)) for z in zips)
    ]


def verified(club, files):
    (file := club.folder.parent / "record.zip").write_bytes(zip_of(files))
    return run("verify", file).stdout


@pytest.mark.parametrize("game", GAMES)
def test_the_published_record_verifies_as_the_folder_does(game, tmp_path):
    club = under_way(tmp_path / "war", game, 2)
    assert verified(club, contents(club)[1]) == club.run("verify").stdout


def test_nothing_unresolved_or_private_is_published(played):
    played.write("campaign.yaml", played.read("campaign.yaml") + "# hush\nhosts: [hush]\n")
    played.write("turns/w02p1/orders/saints.yaml", "pass: yes  # hush")
    played.write("drafts/w02p1-orders-militia.yaml", "pass: yes  # hush")
    played.write("notes.yaml", "hush")
    for files in contents(played):
        assert not [name for name, content in files.items() if b"hush" in content]


def test_a_kept_secret_cannot_be_guessed_from_its_hash(tmp_path):
    club = under_way(tmp_path / "war", "convoy")
    with reading(club.folder) as campaign:
        (kept,) = [item for item in campaign.inputs().values() if item.text is None]
        hashes = [kept.sha256, campaign.entries[-1].hash]  # the chain's hashes depend on it too
    for files in contents(club):
        assert kept.input not in files
        assert not any(hash_.encode() in content for hash_ in hashes for content in files.values())


def test_a_sealed_record_is_published_with_its_envelopes_and_not_the_open_ones(tmp_path, key):
    club = new(tmp_path / "war", "starship")
    club.edit("campaign.yaml", "secrecy: open", "secrecy: sealed")
    club.run("resolve")
    for player in ("red", "blue", "red"):
        club.send(player, bots_files(club, player, [0])[1][0])
        club.run("resolve")
    files = contents(club)[1]
    assert "2 envelopes" in verified(club, files)
    assert not [name for name in files if name.startswith("turns/")]


@pytest.fixture
def no_cache(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: tmp_path / "cache")


def built_without_the_engine(played):
    out = played.folder.parent / "site"
    said = run("build", played.folder, "--engine", "--out", out).stderr
    assert (out / "route-9/desk.html").is_file() and not (out / "play.html").exists()
    assert "engine.js" not in (out / "route-9/desk/w02p1-orders-saints.html").read_text("utf-8")
    return said


def test_with_no_npm_one_line_says_so(played, no_cache, monkeypatch):
    monkeypatch.setenv("PATH", "")
    said = built_without_the_engine(played)
    assert said == "camp: warning: the site has no engine, since npm is not installed\n"


def test_a_download_that_does_not_match_its_hash_is_refused(played, no_cache, monkeypatch):
    def npm(*_, folder):
        (folder / "pyodide-1.tgz").write_bytes(b"something else")

    monkeypatch.setattr(packages, "run", npm)
    assert "does not match its hash" in built_without_the_engine(played)


def test_with_no_network_one_line_gives_npms_reason(played, no_cache, monkeypatch):
    failed = subprocess.CompletedProcess(
        [], 1, b"", b"npm warn x\nnpm error code ENOTFOUND\nmore\n"
    )
    monkeypatch.setattr("shutil.which", lambda program: program)
    monkeypatch.setattr("subprocess.run", lambda *_, **__: failed)
    assert built_without_the_engine(played).endswith("npm failed (npm error code ENOTFOUND)\n")


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"a/campaign.yaml": b"", "b/campaign.yaml": b""}, "several campaigns, in a and b"),
        ({"notes.txt": b""}, "holds no campaign"),
        ({"campaign.yaml": b"", **{str(n): b"" for n in range(20_000)}}, "more than the limit"),
    ],
)
def test_a_zip_that_is_not_one_campaign_is_refused(files, words, tmp_path):
    (file := tmp_path / "a.zip").write_bytes(zip_of(files))
    assert words in run("verify", file, status=1).stderr


def test_a_zip_writes_nothing_outside_its_folder(tmp_path):
    (file := tmp_path / "a.zip").write_bytes(zip_of({"campaign.yaml": b"", "../out.txt": b""}))
    unzip_campaign(file, tmp_path / "in")
    assert not (tmp_path / "out.txt").exists()
