"""Road War's forms at the order desk, with every limit and price worked out by the rules."""

from collections.abc import Mapping
from typing import Any

from camp.contract import Owed
from camp.games.roadwar.desk import founding, orders, report
from camp.games.roadwar.state import State
from camp.games.roadwar.windows import BATTLE_STEPS, battle_id


def export(state: State, owed: Owed, player: str) -> Mapping[str, Any] | None:
    if state.period.window == "founding":
        return founding.form(state)
    if state.period.window in BATTLE_STEPS:
        return report.form(state, state.period.battles[battle_id(owed)])
    return orders.form(state, state.organizations[player])
