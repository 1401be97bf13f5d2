"""Drafts: each owed file, filled in and commented from the real state."""

import textwrap
from typing import Any

import msgspec

from camp.contract import Owed, render_text, titled
from camp.games.roadwar.battles import bookings
from camp.games.roadwar.drafting import samples
from camp.games.roadwar.economy import founding, jobs, shop
from camp.games.roadwar.forms import reports
from camp.games.roadwar.forms.orders import Bookings, Founding
from camp.games.roadwar.missions import assignments, call_outs, patrols
from camp.games.roadwar.model import prices
from camp.games.roadwar.model.plans import Plan
from camp.games.roadwar.model.state import Organization, State
from camp.games.roadwar.narration import briefing, descriptions
from camp.games.roadwar.narration.names import Names
from camp.games.roadwar.turns import player_orders


def draft(state: State, owed: Owed, player: str) -> str:
    own: dict[str, Any]
    if owed.form is Bookings:
        name, own = "bookings", {"battles": bookings.bookable(state, player)}
    elif owed.form is Founding:
        name = "founding"
        own = {"sample": samples.organization(state, player), "catch_up": founding.catch_up(state)}
    elif owed.is_shared:
        name, battle = "report", state.period.battles[reports.battle_id(owed)]
        own = {"battle": battle, "set_up": briefing.set_up(state, battle), "reports": reports}
    else:
        name, own = "orders", _orders(state, state.organizations[player])
    return render_text(
        f"roadwar/{name}.yaml.j2",
        state=state,
        rules=state.rules,
        catalog=state.catalog,
        player=player,
        names=Names(state),
        descriptions=descriptions,
        titled=titled,
        comment=_comment,
        **own,
    )


def _comment(text: str, indent: str = "") -> str:
    lines = textwrap.wrap(text, 96 - len(indent), subsequent_indent="  ", break_on_hyphens=False)
    return "\n".join(f"{indent}# {line}" for line in lines)


def _orders(state: State, org: Organization) -> dict[str, Any]:
    """What the template of orders needs. `carried` is what last period's orders leave."""
    keys, carried = player_orders.keys_now(state), Plan()
    if "defend" in keys:
        defend, scouts = assignments.last_defence(state, org), assignments.last_scouts(state, org)
        carried = Plan(defend=defend, scouts=scouts)
    cash, units = org.cash - carried.dropped, org.unwrecked()
    damaged = [unit.id for unit in units if jobs.damaged_parts(unit)]
    can_mend = "repair" in keys and org.assets["repair"]
    to_mend = [unit for unit in damaged if can_mend and unit not in carried.units]
    to_hospital, to_ransom = _affordable(state, org, carried)
    last_defenders = Plan(defend=org.last_plan.defend).units
    rivals = state.enemies(org)
    return {
        "org": org,
        "keys": keys,
        "rivals": sorted(rivals, key=state.is_immune),
        "hours": shop.hours(state, org),
        "defend": carried.defend,
        "scouts": carried.scouts,
        "undefended": [titled(asset) for asset in assignments.undefended(org, carried)],
        "left_out": [unit for unit in last_defenders if unit not in carried.units],
        "cash": cash,
        "to_buy": samples.design_within(state, cash),
        "to_equip": _to_equip(state, org, cash),
        "to_sell": [u for u in units if u.status == "immobile" and u.id not in carried.units],
        "tactics": lambda defence: msgspec.to_builtins(defence.tactics),
        "idle": samples.idle(state, org, carried, to_mend, to_hospital),
        "damaged": damaged,
        "to_mend": to_mend,
        "to_hospital": to_hospital,
        "to_ransom": to_ransom,
        "to_reload": [unit.id for unit in units if jobs.empty_slots(state, unit)],
        "sale_price": lambda unit: prices.unit_sale_price(state, unit),
        "hurt": [who.id for who in org.free_people() if who.hp < who.full_hp],
        "challenged": call_outs.unanswered(state, org.id),
        "challengers": [who.id for who in state.veterans(org)],
        "targets": [f"{rival.id}/{who.id}" for rival in rivals for who in state.veterans(rival)],
        "patrols": patrols.patrols_of(state, org.id),
        "detected": patrols.free_raids(state, org.id),
    }


def _to_equip(state: State, org: Organization, cash: int) -> list[str]:
    """Those who have no body armor, if a suit can be bought."""
    suit, is_armor = state.catalog.part("body-armor"), state.catalog.is_armor
    if not suit.for_sale or suit.price > cash:
        return []
    return [who.id for who in org.free_people() if not any(is_armor(i.type) for i in who.gear)]


def _affordable(state: State, org: Organization, carried: Plan) -> tuple[list[str], list[str]]:
    """Whom the examples can send to hospital, and whom they can ransom, all in one file."""
    cash, busy = org.cash - carried.dropped, carried.people + state.challengers(org)
    takes_patients = state.period.number == 1 and "hospital" in player_orders.keys_now(state)
    to_hospital: list[str] = []
    to_ransom: list[str] = []
    for who in org.characters.values():
        is_patient = who.status == "free" and who.hp < who.full_hp and who.id not in busy
        price = state.rules.hospital_cost if is_patient and takes_patients else who.ransom
        if price is not None and price <= cash:
            cash -= price
            (to_ransom if who.held_by else to_hospital).append(who.id)
    return to_hospital, to_ransom
