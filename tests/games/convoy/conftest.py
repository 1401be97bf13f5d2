import pytest

from tests.club import Club


@pytest.fixture
def new(tmp_path):
    """Ann attacks and Bob defends. Nothing has been sent."""
    club = Club(tmp_path / "raid")
    club.run("new", "--game", "convoy", "--player", "ann", "bob")
    return club


@pytest.fixture
def begun(new):
    """Both have the forces of their drafts, and turn 1 is open."""
    new.run("resolve", "--close")
    new.run("resolve", "--close")
    return new
