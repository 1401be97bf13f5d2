"""Road War's forms at the order desk, with every limit and price worked out by the rules.

founding   the form that founds an organization
report     the form for a battle's report
orders     the form for a period's orders, made of `missions`, `shop`, `market`, `people`, `designs`
menus      the designer's menus, and its answers
starts     ready orders to start from
explanations  what things are for, in a line
"""

from collections.abc import Mapping, Sequence
from typing import Any

from camp.contract import Owed, Told
from camp.games.roadwar.desk import founding, missions, orders, report
from camp.games.roadwar.forms.orders import Bookings, Founding, Orders
from camp.games.roadwar.forms.reports import battle_id
from camp.games.roadwar.model.state import State


def export(state: State, owed: Owed, player: str) -> Mapping[str, Any] | None:
    if owed.form is Bookings:
        return missions.booking_form(state, player)
    if owed.form is Founding:
        return founding.form(state, player)
    if owed.is_shared:
        return report.form(state, state.period.battles[battle_id(owed)])
    return orders.form(state, state.organizations[player])


def after(state: State, owed: Owed, player: str, told: Sequence[Told]) -> Mapping[str, Any]:
    events = [each.event for each in told]
    if owed.form is Founding:
        return founding.after(state, state.organizations[player], events)
    return orders.after(state, state.organizations[player], events) if owed.form is Orders else {}
