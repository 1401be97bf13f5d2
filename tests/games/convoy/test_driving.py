import pytest

from camp.contract.geometry import distance
from camp.games.convoy.events import ConvoyMoved, VehiclesEscaped
from tests.games.convoy.sandbox import PLAIN, Sandbox, inches


@pytest.fixture
def box():
    """The lone attacker keeps far off."""
    return Sandbox({"turns": 20}).set_up().resolve("kestrel-1: go to 60, 40", "convoy: halt")


def spots(box):
    return [vehicle.pose.at for vehicle in box.state.vehicles]


def driven(box, orders=None):
    (move,) = box.resolve(bob=orders).all(ConvoyMoved)
    return move.distance


def test_cv_4_seven_vehicles_of_2_hit_points_move_as_one_8_inches_on_a_road(box):
    assert [vehicle.hits for vehicle in box.state.vehicles] == [2] * 7
    before = spots(box)
    assert before == [inches(9 - 1.5 * n, 10) for n in range(7)]
    driven(box, "convoy: south")
    assert spots(box) == [(x + 800, y) for x, y in before]


def test_cv_4_off_the_road_it_moves_4_inches_in_the_leaders_tracks(box):
    driven(box, "convoy: 9, 30")
    assert [driven(box), driven(box)] == [400, 400]
    assert {x for x, _ in spots(box)} == {900}
    assert [spots(box)[n][1] - spots(box)[n + 1][1] for n in range(6)] == [150] * 6


def test_cv_4_a_turn_that_leaves_the_road_is_shared_between_the_paces(box):
    # 4" along the road and half an inch to its verge take 9/16 of the turn.
    assert driven(box, "convoy: [[13, 10], [13, 30]]") == 450 + 400 * 7 // 16


def test_cv_4_it_keeps_its_route_stop_by_stop_and_halts_at_its_end(box):
    assert [driven(box, "convoy: [a, b]"), *(driven(box) for _ in range(8))] == [800] * 7 + [100, 0]
    assert (spots(box)[0], box.state.route) == (inches(36, 40), [])


@pytest.mark.parametrize("city", ["15, 10", "15, 14"])
def test_cv_4_a_city_on_or_beside_a_stretch_is_reached_at_the_roads_closest_point(city):
    board = PLAIN | {"cities": {"a": {"at": city}, "b": {"at": "36, 40"}}}
    halting, passing = (Sandbox(board=board).set_up() for _ in range(2))
    # The front starts at 9, 10, which is nearer than the city to the road's end behind it.
    assert (driven(halting, "convoy: a"), spots(halting)[0]) == (600, inches(15, 10))
    assert (driven(passing, "convoy: [a, south]"), spots(passing)[0]) == (800, inches(17, 10))


def test_cv_4_a_city_on_a_slanting_stretch_is_reached_by_the_junction():
    roads = PLAIN["roads"] | {"spur": ["36, 10", "48, 26"]}
    cities = {"a": {"at": "39.6, 19.8"}, "b": {"at": "36, 40"}}
    box = Sandbox(board=PLAIN | {"roads": roads, "cities": cities}).set_up()
    # 27" to the junction, and 10" up the spur to the foot of the perpendicular.
    assert [driven(box, "convoy: a"), *(driven(box) for _ in range(4))] == [800] * 4 + [500]
    assert spots(box)[0] == inches(42, 18)


def test_cv_4_it_turns_back_and_finds_the_road_again(box):
    driven(box, "convoy: 9, 13")
    driven(box, "convoy: [[2, 10]]")
    driven(box, "convoy: north")
    while box.state.stage == "orders" and not box.all(VehiclesEscaped):
        driven(box)
    assert box.all(VehiclesEscaped)[0].exit == "north"


def test_cv_4_once_one_has_left_the_rest_must_follow(box):
    driven(box, "convoy: south")
    for _ in range(7):
        driven(box)
    assert box.all(VehiclesEscaped)[0].vehicles == ["vehicle-1"]
    assert "must follow on [CV-4]" in box.said("bob", "convoy: halt")
    assert box.said("bob", "convoy: south") == ""


def test_cv_8_a_wreck_stays_and_the_others_go_around_at_the_off_road_pace(box):
    (move,) = box.wreck(1).resolve(bob="convoy: south").all(ConvoyMoved)
    # Vehicle 2 has half an inch of clear road, and then someone is always going around.
    assert (move.distance, move.around_wrecks) == (50 + 375, True)
    wreck, *others = spots(box)
    assert wreck == inches(9, 10)
    assert all(distance(wreck, spot) >= 100 for spot in others)
    assert any(y != 1000 for _, y in others)
    driven(box), driven(box)
    assert driven(box) == 800
    assert {y for _, y in spots(box)} == {1000}


def test_cv_8_a_wreck_at_the_rear_blocks_nobody(box):
    assert driven(box.wreck(7), "convoy: south") == 800
