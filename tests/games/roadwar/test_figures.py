"""The built-in figures are the rulebook's."""

import pytest

from camp.games.roadwar.model.settings import built_in
from tests.games.roadwar.table import load

FIGURES = load("figures.yaml")


def shots(weapon):
    return "one use" if weapon.one_use else weapon.shots or "no limit"


@pytest.mark.parametrize("name", FIGURES["weapons"])
def test_weapon(name):
    w = built_in().weapons[name]
    row = [w.to_hit, w.damage, w.dp, w.cost, w.spaces, shots(w), w.shot_cost, w.fire, w.mend]
    assert row == FIGURES["weapons"][name]
    # Lasers and rockets are just the weapons that are hard to mend.
    assert w.jury_rig == {"medium": "hard", "hard": "very-hard"}[w.mend]


def test_a_flamethrower_reaches_ten_inches():
    assert built_in().weapons["flamethrower"].range == 10


@pytest.mark.parametrize("name", FIGURES["hand_weapons"])
def test_hand_weapon(name):
    w = built_in().hand_weapons[name]
    row = [w.to_hit, w.damage, w.cost, shots(w), w.shot_cost, w.kind == "small-arm"]
    assert row == FIGURES["hand_weapons"][name]


@pytest.mark.parametrize("name", FIGURES["equipment"])
def test_equipment(name):
    item = built_in().equipment[name]
    assert [item.cost, item.to_hit, item.dp] == FIGURES["equipment"][name]


def test_turrets_and_cupolas():
    assert built_in().mounts == FIGURES["mounts"]
