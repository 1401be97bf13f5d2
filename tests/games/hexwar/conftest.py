import pytest

from tests.games.hexwar.table import DUEL, War


@pytest.fixture
def war(tmp_path):
    """Ann and Bob have knights of power 15 on C3. Orcs of power 10 stand still on E3."""
    return War.start(tmp_path / "war", on=DUEL)
