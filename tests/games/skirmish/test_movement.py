import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from camp.contract.geometry import distance
from camp.games.skirmish import desk
from camp.games.skirmish.movement import toward, way_into
from camp.games.skirmish.terrain import Town
from tests.games.skirmish.field import duel


def test_a_step_goes_straight_and_stops_at_its_goal():
    assert toward((100, 100), (-500, 900), 500) == (-200, 500)
    assert toward((100, 100), (-500, 900), 1200) == (-500, 900)


SPOTS = st.tuples(st.integers(0, 9000), st.integers(0, 9000))


@pytest.mark.slow
@settings(derandomize=True, database=None, deadline=None)
@given(SPOTS, SPOTS, st.integers(0, 2000))
def test_a_step_is_never_too_long_and_hardly_short(here, there, most):
    wanted = min(most, distance(here, there))
    assert wanted - 2 <= distance(here, toward(here, there, most)) <= wanted


def test_sk_16_the_way_into_a_town_is_measured_toward_its_middle():
    """From (2, 6), the corner of a town at (20, 20) is 18.6" off, and the line enters at 19"."""
    town, here = Town(at="20, 20"), (200, 600)
    way = way_into(town, here)
    assert 1900 <= way <= 1902  # 15/18 of the 22.8" to its middle
    assert town.contains(toward(here, town.at, way))
    assert not town.contains(toward(here, town.at, way - 1))


@pytest.mark.parametrize(
    ("gap", "note"), [(1000, '10" away, in reach'), (1001, '10.1" away, out of reach')]
)
def test_the_desk_never_rounds_a_town_into_reach(gap, note):
    assert desk._how_far(gap, 1000).startswith(note)


def test_as_the_rest_is_still_offered_to_a_unit_with_an_order_of_its_own():
    field, _ = duel()
    field.red.orders.fire["s1"] = ["n1"]
    assert "As the rest" in str(desk.form(field.state, None, "red"))
