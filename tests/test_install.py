"""Installed away from the checkout, as a player would have it, camp plays and publishes."""

import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from tests.club import ROOT

pytestmark = pytest.mark.slow

# Leftovers of an earlier build could supply a file that the package itself lacks.
UNTRACKED = shutil.ignore_patterns(
    ".*", "__pycache__", "*.egg-info", "build", "dist", "venv", "site"
)


def call(*command, cwd):
    # These would lead Python or git back to the checkout.
    env = {
        name: value
        for name, value in os.environ.items()
        if name != "PYTHONPATH" and not name.startswith("GIT_")
    }
    done = subprocess.run(
        command, cwd=cwd, env=env, capture_output=True, encoding="utf-8", errors="replace"
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def git_url(source):
    if not shutil.which("git") and "CI" not in os.environ:
        pytest.skip("installing from a git URL needs git, which is not installed")
    options = ["user.name=Test", "user.email=test@example.org", "commit.gpgsign=false"]
    git = ["git", *(word for option in options for word in ("-c", option))]
    for command in (["init"], ["add", "."], ["commit", "--no-verify", "-m", "Test"]):
        call(*git, *command, cwd=source)
    return f"git+{source.as_uri()}"


def untracked(folder, names):
    if folder == str(ROOT):
        return UNTRACKED(folder, names) - {".gitignore", ".gitattributes"}
    return {"__pycache__"}


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    top = tmp_path_factory.mktemp("wheel")
    source = shutil.copytree(ROOT, top / "source", ignore=untracked)
    # It builds by way of an sdist, which must be whole too.
    call(sys.executable, "-m", "build", "--outdir", top, cwd=source)
    shutil.rmtree(source)
    [built] = top.glob("*.whl")
    return built


def test_a_git_url_installs_the_same_files_as_the_wheel(tmp_path, wheel):
    url = git_url(shutil.copytree(ROOT, tmp_path / "source", ignore=untracked))
    options = ("--no-deps", "--no-compile", "--target", "installed")
    call(sys.executable, "-m", "pip", "install", *options, url, cwd=tmp_path)
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
    assert [name for name in names if not (tmp_path / "installed" / name).is_file()] == []


def test_a_campaign_can_be_played_and_published(tmp_path, wheel):
    call(sys.executable, "-m", "venv", "venv", cwd=tmp_path)
    scripts = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    call(scripts / "python", "-m", "pip", "install", "--no-compile", wheel, cwd=tmp_path)

    def camp(*args):
        return call(scripts / "camp", *args, cwd=tmp_path)

    camp(
        "new", "campaigns/war", "--game", "roadwar", "--player", "a", "b", "--rule", "battles=table"
    )
    for _ in ("founding", "orders"):
        for player in "ab":
            camp("draft", "--as", player)
            camp("send", "--as", player)
        camp("resolve")
    camp("build")

    assert "(w01p2)" in camp("status")
    for page in (
        "index.html",
        "assets/site/style.css",
        "war/organizations/a.html",
        "war/turns/w01p1.html",
    ):
        assert (tmp_path / "site" / page).stat().st_size

    for game in ("hexwar", "starship", "convoy", "skirmish", "league"):
        camp("new", game, "--game", game, "--player", "a", "b")
        camp("draft", game, "--as", "b")
        camp("simulate", f"bots-{game}", "--game", game, "--seed", "1")
        camp("build", game, f"bots-{game}", "--out", f"site-{game}")
        assert (tmp_path / f"site-{game}/bots-{game}/turns/t01.html").stat().st_size
