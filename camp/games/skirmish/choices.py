"""The words of standing orders, and the units that they pick out."""

from collections.abc import Iterator, Sequence

from camp.games.skirmish.deck import ANY, NONE
from camp.games.skirmish.state import State, Unit

NEAREST, WEAKEST, STRONGEST = "nearest", "weakest", "strongest"
IN_TOWN, IN_OPEN, TANKS = "in-town", "in-open", "tanks"

FIRE_WORDS = (NEAREST, WEAKEST, STRONGEST, IN_TOWN, IN_OPEN, TANKS, NONE)
TARGET_WORDS = (ANY, IN_TOWN, IN_OPEN, TANKS)
OFFICER_WORDS = (ANY, IN_TOWN, IN_OPEN, NONE)
SYNONYMS = {
    **dict.fromkeys(("yes", "all", "always", "anyone", "best"), ANY),
    **dict.fromkeys(("no", "never", "hold", "nobody"), NONE),
    **dict.fromkeys(("town", "towns", "in-towns", "in-a-town"), IN_TOWN),
    **dict.fromkeys(("open", "in-the-open"), IN_OPEN),
    "closest": NEAREST,
    "tank": TANKS,
}


def matches(
    state: State, wishes: Sequence[str], units: Sequence[Unit]
) -> Iterator[tuple[str, list[Unit]]]:
    """Each wish that fits some of `units`, with those units. `none` ends the list."""
    for wish in wishes:
        if wish == NONE:
            return
        if fitting := [unit for unit in units if _fits(state, wish, unit)]:
            yield wish, fitting


def _fits(state: State, wish: str, unit: Unit) -> bool:
    if wish in (IN_TOWN, IN_OPEN):
        return bool(state.town_of(unit)) == (wish == IN_TOWN)
    if wish == TANKS:
        return unit.is_tank
    return wish in (ANY, NEAREST, WEAKEST, STRONGEST, unit.id)
