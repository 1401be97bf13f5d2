import pytest

from tests.club import needs
from tests.forge import gitea_server


@pytest.fixture(scope="session")
def gitea():
    """One real Gitea for all tests, so each must give its repository a name of its own."""
    with gitea_server.running(needs("gitea")) as server:
        yield server


@pytest.fixture
def sleeps(monkeypatch):
    """The seconds that the clients would have slept."""
    slept = []
    monkeypatch.setattr("camp.forge.http.sleep", slept.append)
    return slept


@pytest.fixture
def no_tokens(monkeypatch):
    """Hide the tokens and the forge of whoever runs the tests."""
    for name in ("CAMP", "GITHUB", "GH", "GITEA", "FORGEJO"):
        monkeypatch.delenv(f"{name}_TOKEN", raising=False)
    for name in ("GITHUB_SERVER_URL", "GITHUB_API_URL"):
        monkeypatch.delenv(name, raising=False)
