"""Finding the forge and the token. No request is made."""

import os

import pytest

from camp.files.problems import CallError
from camp.forge.connect import Remote, find_remote, find_token
from camp.forge.git import Git
from tests.forge.league import connect

pytestmark = pytest.mark.usefixtures("no_tokens")

GITHUB = Remote("github", "https://github.com", "white/club")
GITEA = Remote("gitea", "https://forge.invalid", "white/club")


@pytest.fixture
def clone(tmp_path):
    def with_origin(url):
        Git(tmp_path)("init")
        Git(tmp_path)("remote", "add", "origin", url)
        (tmp_path / "island").mkdir()
        return tmp_path / "island"

    return with_origin


@pytest.mark.parametrize(
    ("url", "kind", "server"),
    [
        ("https://github.com/white/club", "github", "https://github.com"),
        ("https://red:hunter2@GitHub.com/white/club.git/", "github", "https://github.com"),
        ("git@github.com:white/club.git", "github", "https://github.com"),
        ("ssh://git@ssh.github.com:443/white/club.git", "github", "https://github.com"),
        ("https://github.com.invalid/white/club", "gitea", "https://github.com.invalid"),
        ("https://github.com@forge.invalid/white/club", "gitea", "https://forge.invalid"),
        ("http://forge.invalid:3000/a/b/white/club.git", "gitea", "http://forge.invalid:3000/a/b"),
        ("http://[::1]:3000/white/club.git", "gitea", "http://[::1]:3000"),
        ("ssh://git@forge.invalid:2222/white/club.git", "gitea", "https://forge.invalid"),
        ("forge.invalid:white/club", "gitea", "https://forge.invalid"),
    ],
)
def test_remotes(clone, url, kind, server):
    assert find_remote(clone(url)) == Remote(kind, server, "white/club")


@pytest.mark.parametrize(
    "url",
    [
        "../white/club",
        "C:/white/club",
        "file:///white/club",
        "https://red:hunter2@forge.invalid/club",
        "https://red:hunter2/white/club",
    ],
)
def test_a_remote_that_is_no_forge_is_refused_and_not_shown(clone, url):
    with pytest.raises(CallError, match="git remote set-url") as caught:
        connect(clone(url))
    assert "hunter2" not in str(caught.value)


def test_a_missing_remote_and_an_unknown_kind(tmp_path):
    Git(tmp_path)("init")
    with pytest.raises(CallError, match="git remote add origin"):
        connect(tmp_path)
    with pytest.raises(CallError, match="github or gitea"):
        connect(tmp_path, "other")


@pytest.mark.parametrize(
    ("server", "kind", "job", "api"),
    [
        ("https://github.com", None, "", "https://api.github.com/"),
        ("https://github.com", None, "https://forge.invalid", "https://api.github.com/"),
        ("https://forge.invalid", "github", "", "https://forge.invalid/api/v3/"),
        ("https://forge.invalid", "github", "https://forge.invalid", "https://api.invalid/"),
        ("https://forge.invalid", None, "https://forge.invalid", "https://forge.invalid/api/v1/"),
    ],
)
def test_the_api_address(clone, monkeypatch, server, kind, job, api):
    monkeypatch.setenv("CAMP_TOKEN", "secret")
    monkeypatch.setenv("GITHUB_SERVER_URL", job)
    monkeypatch.setenv("GITHUB_API_URL", "https://api.invalid")
    forge = connect(clone(f"{server}/white/club"), kind)
    assert (forge.api._url, forge.git_url) == (api, f"{server}/white/club.git")


@pytest.mark.parametrize(
    ("remote", "names"),
    [
        (GITHUB, ["CAMP_TOKEN", "GITHUB_TOKEN", "GH_TOKEN"]),
        (GITEA, ["CAMP_TOKEN", "GITEA_TOKEN", "FORGEJO_TOKEN"]),
    ],
)
def test_tokens_are_taken_in_order_and_never_from_another_forge(monkeypatch, remote, names):
    for name in ("CAMP_TOKEN", "GITHUB_TOKEN", "GH_TOKEN", "GITEA_TOKEN", "FORGEJO_TOKEN"):
        monkeypatch.setenv(name, f"{name}\n")
    for name in names:
        assert find_token(remote) == name
        monkeypatch.setenv(name, "")
    with pytest.raises(CallError, match=f"{remote.server}/.*settings.*put it in CAMP_TOKEN"):
        find_token(remote)


def test_a_job_on_gitea_does_not_send_its_token_to_github(monkeypatch):
    monkeypatch.setenv("GITHUB_SERVER_URL", GITEA.server)
    monkeypatch.setenv("GITHUB_TOKEN", "secret")
    with pytest.raises(CallError, match="needs a token"):
        find_token(GITHUB)


def test_a_mangled_token_is_refused_and_not_shown(monkeypatch):
    monkeypatch.setenv("CAMP_TOKEN", "hunter2\nmore")
    with pytest.raises(CallError, match="Copy the token again") as caught:
        find_token(GITEA)
    assert "hunter2" not in str(caught.value)


@pytest.mark.skipif(os.name == "nt", reason="the stand-in for gh is a shell script")
def test_gh_is_asked_only_for_github(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(CallError, match="gh auth login"):
        find_token(GITHUB, ask_gh=True)
    (tmp_path / "gh").write_text('#!/bin/sh\necho "$@"\n', encoding="utf-8")
    (tmp_path / "gh").chmod(0o755)
    assert find_token(GITHUB, ask_gh=True) == "auth token --hostname github.com"
    with pytest.raises(CallError, match="write:repository"):
        find_token(GITEA, ask_gh=True)
