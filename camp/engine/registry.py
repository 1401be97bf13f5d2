"""Finding the installed games."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from camp.engine.game import Game


@cache
def installed() -> dict[str, EntryPoint]:
    return {entry.name: entry for entry in entry_points(group="camp.games")}


def load(name: str) -> "Game[Any] | None":
    """Return the game called `name`, taking `road-war` for `roadwar`."""
    name = spelled(name)
    return installed()[name].load()() if name in installed() else None


def spelled(name: str) -> str:
    """The game's name as its entry point has it."""
    return name if name in installed() else name.replace("-", "")
