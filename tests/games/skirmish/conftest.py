import pytest

from tests.club import Club


@pytest.fixture
def fresh(tmp_path):
    """Red in the south and blue in the north, yet to deploy."""
    club = Club(tmp_path / "Glotz 44")
    club.run("new", "--game", "skirmish", "--player", "red", "blue")
    return club


@pytest.fixture
def begun(fresh):
    """Turn 1, with a deck in which every card is `sappers`."""
    cards = {"sappers": {"town": "booby-trap", "open": "minefield", "copies": 8}}
    fresh.write("deck.yaml", {"cards": cards})
    fresh.run("resolve", "--close")
    return fresh
