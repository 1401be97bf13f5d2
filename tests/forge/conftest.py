from unittest import mock

import pytest

from tests.club import NOON, needs
from tests.forge import gitea_server, github_server
from tests.forge.league import RAID, League


@pytest.fixture(scope="session")
def gitea():
    """One real Gitea for all tests, so each must give its repository a name of its own."""
    with gitea_server.running(needs("gitea")) as server:
        yield server


@pytest.fixture
def sleeps(monkeypatch):
    """The seconds that the clients would have slept."""
    slept = []
    for module in ("http", "propose", "webhook"):
        monkeypatch.setattr(f"camp.forge.{module}.sleep", slept.append)
    return slept


@pytest.fixture
def no_tokens(monkeypatch):
    """Hide the tokens and the forge of whoever runs the tests."""
    for name in ("CAMP", "GITHUB", "GH", "GITEA", "FORGEJO"):
        monkeypatch.delenv(f"{name}_TOKEN", raising=False)
    for name in ("GITHUB_SERVER_URL", "GITHUB_API_URL"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def github(sleeps):
    fake = github_server.FakeGitHub()
    with github_server.serving(fake.answer) as fake.url:
        yield fake


@pytest.fixture(scope="session")
def founded_once(tmp_path_factory):
    with mock.patch("camp.engine.clock.now", lambda: NOON):
        league = League(tmp_path_factory.mktemp("league")).found()
        league.send("red")
        league.send("blue")
        league.referee()
    return league


@pytest.fixture
def league(founded_once, tmp_path, later):
    """A sealed campaign of red and blue, whose first orders are due in three days."""
    return founded_once.copy(tmp_path / "league")


@pytest.fixture(scope="session")
def half_sent_once(founded_once, tmp_path_factory):
    with mock.patch("camp.engine.clock.now", lambda: NOON):
        league = founded_once.copy(tmp_path_factory.mktemp("half-sent"))
        league.send("blue")
        league.referee()
    return league


@pytest.fixture
def blue_is_in(half_sent_once, tmp_path, later):
    """The same campaign with blue's orders in, so that the window closes as soon as red's are."""
    return half_sent_once.copy(tmp_path / "league")


@pytest.fixture(scope="session")
def raided_once(founded_once, tmp_path_factory):
    with mock.patch("camp.engine.clock.now", lambda: NOON):
        league = founded_once.copy(tmp_path_factory.mktemp("battle"))
        league.send("red", RAID)
        league.send("blue")
        league.referee()
    return league


@pytest.fixture
def battle(raided_once, tmp_path, later):
    """The same campaign, waiting for the report of red's raid on blue."""
    return raided_once.copy(tmp_path / "league")
