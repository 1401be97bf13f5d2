"""`camp host` against the stand-in for GitHub, with a folder for its git and a script for gh."""

import os
import stat
import subprocess
from types import SimpleNamespace

import pytest

from camp.forge import host_key
from camp.forge.connect import Remote
from camp.forge.git import Git
from camp.forge.hosting import REFEREE, SITE, GitHubHosting
from tests.club import KEY, Club
from tests.forge.github_server import TOKEN, Fault
from tests.forge.league import IDENTITY

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the stand-in for gh is a shell script")

SOURCE = f"git+https://example.org/camp.git@{'0' * 40}"


@pytest.fixture
def hub(github, tmp_path, monkeypatch, no_tokens):
    club, bare = Club(tmp_path / "war"), tmp_path / "white/war.git"
    seats = ("--player", "red=ann", "blue=bob", "--host", "white")
    club.run("new", "--game", "roadwar", *seats, "--forge", "github", "--source", SOURCE)
    Git(tmp_path)("init", "--bare", "--initial-branch=main", str(bare))
    gh = club.write(
        "../bin/gh", f'#!/bin/sh\necho "$*" >> {tmp_path}/calls; cat > {tmp_path}/sent\n'
    )
    gh.chmod(0o755)
    monkeypatch.setenv("PATH", f"{gh.parent}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("CAMP_TOKEN", TOKEN)
    monkeypatch.setattr("platformdirs.user_config_path", lambda *_, **__: tmp_path / "config")
    github.accounts = [{"login": "ann", "id": 8}, {"login": "bob", "id": 9}]
    real_client = Remote.client

    def client(remote, *args):
        forge = real_client(remote, *args)
        forge.git_config[f"url.{tmp_path}/.insteadOf"] = f"{github.url}/"
        return forge

    def run_the_workflows(_seconds):
        """What GitHub does while `camp host` waits."""
        github.secrets["CAMP_KEY"] = (tmp_path / "sent").read_text("utf-8")
        with monkeypatch.context() as patch:
            patch.setenv("CAMP_KEY", github.secrets["CAMP_KEY"])
            club.run("referee", "--forge", "github", "--site")
        github.add_run(REFEREE, tip())

    def tip():
        return Git(bare)("rev-parse", "main")

    def host(*options, status=0):
        return club.run("host", "--repository", f"{github.url}/white/war", *options, status=status)

    monkeypatch.setattr(Remote, "client", client)
    monkeypatch.setattr("camp.forge.launch.sleep", run_the_workflows)
    github.on_dispatch = lambda workflow: github.add_run(workflow, tip())
    remote = Remote("github", github.url, "white/war")
    return SimpleNamespace(club=club, host=host, tip=tip, remote=remote, bare=Git(bare))


def test_one_command_makes_it_live_and_a_second_changes_nothing(hub, github, tmp_path):
    said = hub.host("--yes").output
    file = host_key.key_file(hub.remote)
    assert file.read_text("utf-8").strip() == github.secrets["CAMP_KEY"]
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert str(file) in said and github.secrets["CAMP_KEY"] not in said
    assert "Join War, a campaign of Road War: https://white.example/war/war/\n" in said
    config = hub.bare("show", "main:campaign.yaml")
    assert f"repository: '{github.url}/white/war'" in config
    assert "site: 'https://white.example/war/'" in config
    assert [run["head_sha"] for run in github.runs[SITE]] == [hub.tip()]
    assert "Nothing is wrong" in hub.host("--check").stdout

    before, github.calls = hub.tip(), []
    hub.host("--yes")
    assert hub.tip() == before and not [call for call in github.calls if "create" in call]
    server = github.url.removeprefix("http://")
    assert (
        hub.club.read("../calls")
        == f"secret set CAMP_KEY --app actions --repo {server}/white/war\n"
    )

    github.secrets, github.writers, github.disabled = {}, {"bob", "white"}, {REFEREE}
    github.runs[SITE][0]["conclusion"], github.pages["build_type"] = "failure", "legacy"
    faults = hub.host("--check", status=1).stdout.splitlines()
    words = ["serves a branch", "60 idle days", "site is behind", "KEY is missing", "bob has write"]
    assert len(faults) == len(words) and all(map(str.__contains__, faults, words))


def test_it_says_what_will_be_public_and_does_nothing_unasked(hub, github):
    hub.club.write("notes.txt", "mine")
    hub.club.write("drafts/secret.yaml", "mine")
    before = hub.club.snapshot()
    said = hub.host(status=1).stdout
    assert "PUBLIC" in said and "notes.txt" in said and "secret.yaml" not in said
    assert hub.club.snapshot() == before and "white/war" not in github.repositories


def test_a_run_that_was_cut_short_carries_on_with_the_same_key(hub, github):
    github.faults["repos/create-pages-site"] = [Fault(422)]
    hub.host("--yes", status=1)
    key = hub.club.read("../sent")
    hub.host("--yes")
    assert github.secrets == {"CAMP_KEY": key}


def test_a_failed_run_ends_the_wait(hub, github, monkeypatch):
    fail = lambda _: github.add_run(REFEREE, hub.tip(), "failure")  # noqa: E731
    monkeypatch.setattr("camp.forge.launch.sleep", fail)
    assert f"mend what {github.url}/runs/" in hub.host("--yes", status=1).stderr


def test_it_refuses_what_would_replace_or_give_away_something(hub, github, monkeypatch):
    note = hub.club.write("key.txt", KEY)
    assert "key.txt holds a key" in hub.host("--yes", status=2).stderr
    note.unlink()
    with monkeypatch.context() as patch:
        patch.setenv("CAMP_KEY", KEY)
        hub.club.run("resolve")
    assert "set CAMP_KEY to its key" in hub.host("--yes", status=2).stderr
    github.repositories["white/war"] = github.repositories["white/club"]
    theirs = b"commit refs/heads/main\ncommitter a <a> 0 +0000\ndata 0\n"
    subprocess.run(["git", "fast-import", "--quiet"], cwd=hub.bare.folder, input=theirs, check=True)
    assert "holds something already" in hub.host("--yes", status=2).stderr
    assert not Git(hub.club.folder)("remote")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_key_that_was_committed_and_then_moved_is_not_pushed(hub, github, encoding):
    git, file = Git(hub.club.folder, IDENTITY), hub.club.folder / "key.txt"
    file.write_text(KEY, encoding)
    assert "key.txt holds a key" in hub.host("--yes", status=2).stderr
    git("add", "key.txt")
    git("commit", "--message=Oops")
    file.unlink()
    said = hub.host("--yes", status=2).stderr
    assert f"commit {git('rev-parse', '--short', 'HEAD')} has a key" in said and KEY not in said
    assert "white/war" not in github.repositories


def test_a_draft_that_git_holds_is_not_pushed(hub):
    hub.club.write("drafts/red.yaml", "mine")
    Git(hub.club.folder)("add", "--force", "drafts")
    assert "drafts/red.yaml is a draft" in hub.host("--yes", status=2).stderr


def test_another_site_is_refused_rather_than_ignored(hub):
    hub.club.edit("campaign.yaml", "site:", "site: https://a.example/")
    assert "filled in already" in hub.host("--site", "https://b.example/", status=2).stderr


@pytest.mark.parametrize(
    ("runs", "is_started"),
    [
        ([], True),
        ([("new", "success")], False),
        ([("new", None)], False),
        ([("new", "failure")], True),
        ([("new", "cancelled")], True),
        ([("new", "success"), ("old", "success")], True),
    ],
)
def test_the_site_is_deployed_just_when_it_is_behind(github, runs, is_started):
    for commit, outcome in runs:
        github.add_run(SITE, commit, outcome)
    GitHubHosting(Remote("github", github.url, "white/club"), TOKEN).update_site("new")
    assert ("actions/create-workflow-dispatch" in github.calls) == is_started
