"""The plane, in whole numbers: lengths in hundredths of an inch, and angles in steps of 5°.

Heading 0 is along x, and headings grow to the left.
"""

from bisect import bisect
from math import isqrt

__all__ = [
    "CIRCLE",
    "HALF",
    "INCH",
    "QUARTER",
    "Spot",
    "along",
    "bearing",
    "closest_on",
    "distance",
    "length",
    "passes",
    "turn",
]

INCH = 100
CIRCLE = 72
HALF = CIRCLE // 2
QUARTER = CIRCLE // 4

Spot = tuple[int, int]

# In thousandths: the sines of 0°, 5°... 90°, and the tangents of 2.5°, 7.5°... 42.5°.
_SINES = (
    *(0, 87, 174, 259, 342, 423, 500, 574, 643, 707),
    *(766, 819, 866, 906, 940, 966, 985, 996, 1000),
)
_TANGENTS = (44, 132, 222, 315, 414, 521, 637, 767, 916)


def _sine(heading: int, length: int) -> int:
    # Rounding toward zero keeps every direction alike, so that no side of a map is luckier.
    half, step = divmod(heading % CIRCLE, HALF)
    size = _SINES[min(step, HALF - step)] * length // 1000
    return -size if half else size


def along(heading: int, length: int) -> tuple[int, int]:
    """The step (dx, dy) that goes `length` along `heading`."""
    return _sine(heading + QUARTER, length), _sine(heading, length)


def bearing(dx: int, dy: int) -> int:
    """The heading that is closest to the step (dx, dy)."""
    wide, tall = abs(dx), abs(dy)
    if wide >= tall:
        angle = bisect(_TANGENTS, tall * 1000 // wide) if wide else 0
    else:
        angle = QUARTER - bisect(_TANGENTS, wide * 1000 // tall)
    if dx < 0:
        angle = HALF - angle
    return -angle % CIRCLE if dy < 0 else angle


def length(dx: int, dy: int) -> int:
    """The length of the step (dx, dy), rounded down."""
    return isqrt(dx * dx + dy * dy)


def turn(heading: int, to: int) -> int:
    """The angle from `heading` to `to`, the shorter way round. It is positive to the left."""
    return (to - heading + HALF) % CIRCLE - HALF


def passes(x: int, y: int, dx: int, dy: int, radius: int) -> bool:
    """Whether the line from the origin to (dx, dy) comes within `radius` of (x, y)."""
    ahead, span = x * dx + y * dy, dx * dx + dy * dy
    if ahead <= 0:
        return x * x + y * y <= radius * radius
    if ahead >= span:
        return (x - dx) ** 2 + (y - dy) ** 2 <= radius * radius
    return (x * dy - y * dx) ** 2 <= radius * radius * span


def distance(here: Spot, there: Spot) -> int:
    return length(there[0] - here[0], there[1] - here[1])


def closest_on(start: Spot, end: Spot, spot: Spot) -> Spot:
    """The point of the line from `start` to `end` that is closest to `spot`."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    span = dx * dx + dy * dy or 1
    ahead = min(max((spot[0] - start[0]) * dx + (spot[1] - start[1]) * dy, 0), span)
    return start[0] + dx * ahead // span, start[1] + dy * ahead // span
