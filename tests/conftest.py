import pytest

from tests.club import Club


@pytest.fixture
def route_9(tmp_path):
    """The example campaign with all its files in, and nothing resolved yet."""
    return Club.copy_of("route-9", tmp_path / "Straße 9", record=False)


@pytest.fixture
def played(tmp_path):
    """The example campaign as it ships, with week 2 open."""
    return Club.copy_of("route-9", tmp_path / "route-9")
