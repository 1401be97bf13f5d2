from collections.abc import Mapping
from typing import Any

from camp.contract import Owed
from camp.games.roadwar.state import State


def export(state: State, owed: Owed, player: str) -> Mapping[str, Any] | None:
    return None
