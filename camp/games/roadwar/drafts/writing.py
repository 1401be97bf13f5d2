"""Drafts: each owed file, filled in and commented from the real state."""

import textwrap
from typing import Any

import msgspec

from camp.contract import Owed, render_text, titled
from camp.games.roadwar.turns import player_orders
from camp.games.roadwar.battles import bookings
from camp.games.roadwar.narration import briefing
from camp.games.roadwar.missions import call_outs
from camp.games.roadwar.economy import founding
from camp.games.roadwar.economy import jobs
from camp.games.roadwar.missions import assignments
from camp.games.roadwar.missions import patrols
from camp.games.roadwar.model import prices
from camp.games.roadwar.forms import reports
from camp.games.roadwar.drafts import samples
from camp.games.roadwar.narration import descriptions
from camp.games.roadwar.economy import shop
from camp.games.roadwar.narration.names import Names
from camp.games.roadwar.forms.orders import Bookings
from camp.games.roadwar.forms.orders import Founding
from camp.games.roadwar.model.plans import Plan
from camp.games.roadwar.model.state import Organization
from camp.games.roadwar.model.state import State
from camp.games.roadwar.turns.windows import battle_id


def draft(state: State, owed: Owed, player: str) -> str:
    shared = {
        "state": state,
        "rules": state.rules,
        "catalog": state.catalog,
        "player": player,
        "descriptions": descriptions,
        "titled": titled,
        "comment": _comment,
    }
    if owed.form is Bookings:
        battles = bookings.bookable(state, player)
        return render_text(
            "roadwar/bookings.yaml.j2", **shared, battles=battles, names=Names(state)
        )
    if owed.form is Founding:
        assets, groups = samples.organization(state)
        extras = samples.extras(state, assets, groups)
        return render_text(
            "roadwar/founding.yaml.j2",
            **shared,
            assets=assets,
            groups=groups,
            extras=extras,
            catch_up=founding.catch_up(state),
        )
    if owed.is_shared:
        battle = state.period.battles[battle_id(owed)]
        return render_text(
            "roadwar/report.yaml.j2",
            **shared,
            battle=battle,
            title=Names(state).battle(battle.id),
            set_up=briefing.set_up(state, battle),
            reports=reports,
        )
    return render_text(
        "roadwar/orders.yaml.j2", **shared, **_orders(state, state.organizations[player])
    )


def _comment(text: str, indent: str = "") -> str:
    lines = textwrap.wrap(text, 96 - len(indent), subsequent_indent="  ", break_on_hyphens=False)
    return "\n".join(f"{indent}# {line}" for line in lines)


def _orders(state: State, org: Organization) -> dict[str, Any]:
    keys = player_orders.keys_now(state)
    carried = Plan()
    if "defend" in keys:
        carried = Plan(
            defend=assignments.last_defence(state, org), scouts=assignments.last_scouts(state, org)
        )
    whole = [unit for unit in org.units.values() if unit.status != "destroyed"]
    damaged = [unit.id for unit in whole if jobs.damaged_parts(unit)]
    on_guard = [unit for party in carried.parties() for unit in party.units]
    to_mend = [
        unit
        for unit in damaged
        if unit not in on_guard and "repair" in keys and org.assets["repair"]
    ]
    to_hospital, to_ransom = _affordable(state, org, carried)
    idle = samples.idle(state, org, carried, to_mend, to_hospital)
    cash = org.cash - sum(defence.dropped for defence in carried.defend.values())
    posted = [unit for defence in carried.defend.values() for unit in defence.units]
    rivals = sorted((rival for rival in state.active() if rival is not org), key=state.is_immune)
    veterans = [
        (side.id, who.id)
        for side in state.active()
        for who in side.characters.values()
        if who.status == "free" and who.raids >= state.rules.call_out_raids
    ]
    return {
        "org": org,
        "keys": keys,
        "rivals": rivals,
        "hours": shop.hours(state, org),
        "defend": carried.defend,
        "scouts": carried.scouts,
        "undefended": [titled(asset) for asset in assignments.undefended(org, carried)],
        "left_out": [
            unit
            for defence in org.last_plan.defend.values()
            for unit in defence.units
            if unit not in posted
        ],
        "cash": cash,
        "to_buy": samples.design_within(state, cash),
        "to_equip": _to_equip(state, org, cash),
        "to_sell": [u for u in whole if u.status == "immobile" and u.id not in on_guard],
        "tactics": lambda defence: msgspec.to_builtins(defence.tactics),
        "idle": idle,
        "damaged": damaged,
        "to_mend": to_mend,
        "to_hospital": to_hospital,
        "to_ransom": to_ransom,
        "to_reload": [unit.id for unit in whole if jobs.empty_slots(state, unit)],
        "wrecks": [unit for unit in org.units.values() if unit.status == "destroyed"],
        "sale_price": lambda unit: prices.unit_sale_price(state, unit),
        "hurt": [
            who.id
            for who in org.characters.values()
            if who.status == "free" and who.hp < who.full_hp
        ],
        "challenged": call_outs.unanswered(state, org.id),
        "challengers": [who for side, who in veterans if side == org.id],
        "targets": [f"{side}/{who}" for side, who in veterans if side != org.id],
        "patrols": patrols.patrols_of(state, org.id),
        "detected": patrols.free_raids(state, org.id),
    }


def _to_equip(state: State, org: Organization, cash: int) -> list[str]:
    """Those who have no body armor, if a suit can be bought."""
    suit = state.catalog.part("body-armor")
    return [
        who.id
        for who in org.characters.values()
        if suit.for_sale and suit.price <= cash and who.status == "free"
        if not any(state.catalog.role(item.type) == "armor" for item in who.gear)
    ]


def _affordable(state: State, org: Organization, carried: Plan) -> tuple[list[str], list[str]]:
    """Whom the examples can send to hospital, and whom they can ransom, all in one file."""
    cash = org.cash - sum(defence.dropped for defence in carried.defend.values())
    busy = [who for party in carried.parties() for who in party.people]
    busy += [duel.call.by for duel in state.period.duels.values() if duel.call.player == org.id]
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
