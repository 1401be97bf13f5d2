"""A vehicle's speed, its sides and its weapons' arcs."""

from camp.contract.geometry import HALF, QUARTER, turn

MPH = 10
"""A speed in tenths of a mile an hour is also the hundredths of an inch covered in a second."""

_MOUNTS = {"front": 0, "left": QUARTER, "back": HALF, "right": -QUARTER}


def facing(off_the_nose: int) -> str:
    """The side that a vehicle shows. The back takes only 60°, so a pursuer can reach a side."""
    if abs(off_the_nose) <= QUARTER // 2:
        return "front"
    if abs(off_the_nose) >= HALF - 6:
        return "back"
    return "left" if off_the_nose > 0 else "right"


def in_arc(mount: str, off_the_nose: int) -> bool:
    """Whether a weapon on this mount can fire that way. A fixed weapon covers 90°."""
    middle = _MOUNTS.get(mount)
    return middle is None or abs(turn(middle, off_the_nose)) <= QUARTER // 2
