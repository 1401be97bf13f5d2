"""Promises 1 to 4 of docs/hosting.md, held through random play. CAMP_SEEDS=200 plays more clubs."""

import os

import pytest

from tests.forge.untidy_club import UntidyClub

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("seed", range(int(os.environ.get("CAMP_SEEDS", 8))))
def test_no_turn_is_lost_or_stalled(league, later, monkeypatch, seed):
    club = UntidyClub(league, later, monkeypatch, seed)
    club.play(steps=24)
    club.fall_silent()
