import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from camp.contract.geometry import distance
from camp.games.skirmish.movement import toward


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
