import pytest

from camp.contract import nowhere, read_two_sides
from camp.contract.geometry import closest_on


@pytest.mark.parametrize(
    ("end", "spot", "closest"),
    [
        ((10, 10), (0, 10), (5, 5)),
        ((10, 10), (-3, -1), (0, 0)),
        ((10, 10), (30, 9), (10, 10)),
        ((0, 0), (4, 4), (0, 0)),
    ],
)
def test_the_closest_point_of_a_line_is_between_its_ends(end, spot, closest):
    assert closest_on((0, 0), end, spot) == closest


@pytest.mark.parametrize(
    ("given", "sides"),
    [
        ((None, None), ("in", "out")),
        ((None, "home"), ("out", "in")),
        (("out", None), ("out", "in")),
    ],
)
def test_a_seat_with_no_side_takes_the_first_that_is_free(given, sides):
    words = {"in": "in", "home": "in", "out": "out"}
    found = read_two_sides(dict(zip("ab", given, strict=True)), words, nowhere(), "XX-1")
    assert (found["a"], found["b"]) == sides
