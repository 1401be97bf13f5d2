"""The modifiers of the combat figures, one by one."""

import math

import pytest

from camp.contract import geometry
from camp.games.roadwar.fight import facing, to_hit
from camp.games.roadwar.fight.pieces import Fighter, Person
from camp.games.roadwar.model.house_rules import HouseRules
from camp.games.roadwar.model.plans import Tactics
from tests.games.roadwar.fight.arena import Arena

RULES = HouseRules()
EAST, NORTH, WEST = 0, 18, 36


def car(x=0, y=0, heading=EAST, mph=0, kind="car", **more):
    place = {"x": int(x * 100), "y": int(y * 100), "heading": heading, "speed": mph * 10}
    return Fighter("car", 0, kind, [], [], Tactics(), **place, **more)


@pytest.fixture
def field():
    field = Arena("duel", ["gnat"], ["gnat"]).fight().field
    field.clouds.clear()
    return field


@pytest.mark.parametrize(
    ("inches", "modifier"), [(0.99, 4), (1, 0), (3.99, 0), (4, -1), (7.99, -1), (8, -2), (20, -5)]
)
def test_range(field, inches, modifier):
    assert to_hit.sight(field, car(), car(x=inches)).modifiers[0] == modifier


@pytest.mark.parametrize(
    ("firer", "target", "modifier"),
    [
        (car(), car(x=5), 1),
        (car(), car(x=5, heading=NORTH, mph=25), 0),
        (car(), car(x=5, heading=NORTH, mph=30), -1),
        (car(), car(x=5, heading=NORTH, mph=50), -3),
        (car(), car(x=5, heading=NORTH, mph=80), -6),
        (car(), car(x=5, heading=NORTH, mph=120), -6),
        (car(mph=50), car(x=5, heading=WEST, mph=80), -2),  # from its front: half of 80
        (car(heading=NORTH), car(x=5, mph=60), -1),  # from its back: half of 60
        (car(mph=20), car(x=5, mph=80), -1),  # nose to tail: half of the difference
        (car(mph=60), car(x=5, mph=80), 0),
        (car(mph=40), car(y=3, mph=80), -2),  # side by side: the difference
    ],
)
def test_speed(field, firer, target, modifier):
    assert to_hit.sight(field, firer, target).modifiers[1] == modifier


def test_smoke_is_minus_one_for_each_half_inch(field):
    field.clouds += [(200, 0, 0), (300, 0, 0), (300, 300, 0)]  # an inch across; one is aside
    assert to_hit.sight(field, car(), car(x=5)).modifiers[2] == -4


@pytest.mark.parametrize(
    ("target", "side", "aim", "modifier"),
    [
        (car(), "left", "body", 0),
        (car(), "front", "body", -1),
        (car(), "back", "body", -1),
        (car(compact=True), "left", "body", -1),
        (car(compact=True), "front", "body", -2),
        (car(), "left", "turret", -2),
        (car(), "left", "tire", -3),
        (car(kind="cycle"), "right", "body", -2),
        (car(kind="cycle"), "front", "body", -3),
        (car(kind="pedestrian"), "left", "body", -3),
        (car(kind="cupola"), "all", "body", 0),
    ],
)
def test_the_target(target, side, aim, modifier):
    assert to_hit.size_modifier(RULES, None, target, side, aim) == modifier


@pytest.mark.parametrize(
    ("firer", "skills", "hp", "total"),
    [
        (car(mph=10), {"gunner": 2}, 3, 2),
        (car(), {"gunner": 2}, 3, 3),
        (car(mph=10), {"gunner": 2}, 2, 0),
        (car(mph=10), {"driver": 3}, 3, -3),
        (car(mph=10, computer=2), {"gunner": 0}, 3, 2),
        (car(mph=10, kind="pedestrian"), {"gunner": 3}, 3, -2),
        (car(mph=10, kind="pedestrian"), {"handgunner": 1}, 3, 1),
    ],
)
def test_the_firer(field, firer, skills, hp, total):
    assert sum(to_hit.firer_modifiers(field, firer, Person("ace", hp, 0, skills))) == total


def test_rw_41_a_cupola_with_a_machine_gun_hits_on_5(field):
    gunner = Person("gunner", 3, 0, {"gunner": 0})
    assert 7 - sum(to_hit.firer_modifiers(field, car(kind="cupola"), gunner)) == 5
    assert 7 - sum(to_hit.firer_modifiers(field, car(kind="turret"), gunner)) == 6


@pytest.mark.parametrize(
    ("mount", "degrees", "bears"),
    [
        *[("front", 45, True), ("front", -45, True), ("front", 50, False), ("back", 0, False)],
        *[("back", 180, True), ("left", 90, True), ("left", -90, False), ("turret", 170, True)],
    ],
)
def test_firing_arcs(mount, degrees, bears):
    assert facing.in_arc(mount, degrees // 5) is bears


def test_the_tables_agree_with_trigonometry():
    for heading in range(72):
        angle = math.radians(heading * 5)
        exact = 10_000 * math.cos(angle), 10_000 * math.sin(angle)
        assert geometry.along(heading, 10_000) == pytest.approx(exact, abs=6)
        for off in (-2, 0, 2):
            angle = math.radians(heading * 5 + off)
            dx, dy = round(10_000 * math.cos(angle)), round(10_000 * math.sin(angle))
            assert geometry.bearing(dx, dy) == heading
