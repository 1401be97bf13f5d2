"""Road War's forms at the order desk, with every limit and price worked out by the rules.

founding   the form that founds an organization
report     the form for a battle's report
orders     the form for a period's orders, made of `missions`, `shop`, `market`, `people`, `designs`
"""

from collections.abc import Mapping
from typing import Any

from camp.contract import Owed
from camp.games.roadwar.desk import founding, missions, orders, report
from camp.games.roadwar.forms.orders import Bookings, Founding
from camp.games.roadwar.forms.reports import battle_id
from camp.games.roadwar.model.state import State


def export(state: State, owed: Owed, player: str) -> Mapping[str, Any] | None:
    if owed.form is Bookings:
        return missions.booking_form(state, player)
    if owed.form is Founding:
        return founding.form(state)
    if owed.is_shared:
        return report.form(state, state.period.battles[battle_id(owed)])
    return orders.form(state, state.organizations[player])
