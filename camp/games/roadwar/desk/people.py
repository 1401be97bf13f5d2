"""Orders about people: gear, hospital, prisoners, ransoms, call outs and answers."""

from camp.contract import desk, dollars
from camp.games.roadwar.desk import explanations, market
from camp.games.roadwar.missions import assignments, call_outs
from camp.games.roadwar.model.state import Organization, State, Unit
from camp.games.roadwar.narration import descriptions

_ON_FOOT = desk.option("", "On foot", value=None)


def fields(state: State, org: Organization) -> list[desk.Data]:
    ransoms = [
        desk.option(who.id, who.label, note=dollars(who.ransom), uses={"cash": who.ransom})
        for who in org.characters.values()
        if who.held_by and who.ransom is not None
    ]
    return [
        desk.rows("hospital", "Hospital", "Send somebody for the week", _patients(state, org)),
        _equip(state, org),
        _unequip(state, org),
        desk.rows("pay_ransom", "Ransoms", "Pay a ransom", ransoms),
        _prisoners(state, org),
    ]


def challenges(state: State, org: Organization) -> desk.Data:
    if state.period.pace == "quick" and state.is_last_period:
        return {}
    targets = [
        desk.option(f"{rival.id}/{who.id}", f"{who.label}, of {rival.name}")
        for rival in state.enemies(org)
        for who in state.veterans(rival)
    ]
    rides = [
        desk.option(unit.id, unit.label, claims={f"owned:{unit.id}": "shop"})
        for unit in _duel_vehicles(state, org)
    ]
    details = [
        desk.pick("target", "Against", targets),
        desk.pick("vehicle", "Fighting in", [_ON_FOOT, *rides]),
        desk.number("pledge", "Arena pledge, $", most=state.rules.arena_cost),
    ]
    ours = [desk.option(who.id, who.label, value={"by": who.id}) for who in state.veterans(org)]
    then = desk.group(None, None, details)
    add, options = "Choose a challenger", ours if targets else []
    return desk.rows(
        "call_outs", "Call outs", add, options, then=then, fold="section", **explanations.CALL_OUTS
    )


def answers(state: State, org: Organization) -> desk.Data:
    rides = [
        desk.option(unit.id, unit.label, claims={f"unit:{unit.id}": ""})
        for unit in _duel_vehicles(state, org)
    ]
    terms = [
        desk.pick("vehicle", "Fighting in", [_ON_FOOT, *rides]),
        desk.number("pledge", "Arena pledge, $", most=state.rules.arena_cost, uses={"cash": 1}),
    ]
    picks = []
    for id_, duel in call_outs.unanswered(state, org.id).items():
        who, by = org.characters[id_], state.character(duel.call.fighters[0])
        options = [desk.option("no", "Refuse", value={"accept": False}, note="costs prestige")]
        if who.hospital_week != state.period.week:
            claims, then = {f"person:{id_}": ""}, desk.group(None, None, terms)
            options.append(
                desk.option("yes", "Accept", value={"accept": True}, claims=claims, then=then)
            )
        picks.append(desk.pick(id_, f"{by.label} calls out {who.label}", options))
    return desk.group("answers", "Answers", picks, fold="section", open=True)


def _duel_vehicles(state: State, org: Organization) -> list[Unit]:
    units = assignments.available_units(state, org)
    return [unit for unit in units if not unit.is_static and unit.kind != "beast"]


def _patients(state: State, org: Organization) -> list[desk.Data]:
    period, cost = state.period, state.rules.hospital_cost
    return [
        desk.option(
            who.id,
            who.label,
            note=f"{descriptions.condition(state, who)} · {dollars(cost)}",
            uses={"cash": cost},
            claims={f"person:{who.id}": ""},
        )
        for who in org.free_people()
        if period.number == 1 and who.hp < who.full_hp
        if who.hospital_week != period.week and who.id not in state.challengers(org)
    ]


def _equip(state: State, org: Organization) -> desk.Data:
    catalog, gear = state.catalog, []
    for type_ in catalog.gear():
        bought = market.priced(state, type_)
        if type_ in market.stores(org):
            stored = {"id": f"{type_}/stores", "note": "in stores", "uses": {f"stores:{type_}": 1}}
            gear.append(bought | stored)
        if state.period.is_market_day and catalog.part(type_).for_sale:
            gear.append(bought)
    then = desk.rows(None, None, "Add gear", gear, needed=True)
    people = [
        desk.option(
            who.id, who.label, note=", ".join(descriptions.gear(state, who.gear)) or "no gear"
        )
        for who in org.free_people()
        if gear
    ]
    return desk.rows("equip", "Gear", "Equip somebody", people, keyed=True, then=then)


def _unequip(state: State, org: Organization) -> desk.Data:
    people = []
    for who in org.free_people():
        gear = [
            desk.option(f"{item.type}/{n}", descriptions.item(state, item), value=item.type)
            for n, item in enumerate(who.gear)
        ]
        if then := desk.rows(None, None, "Choose gear", gear, needed=True):
            people.append(desk.option(who.id, who.label, then=then))
    return desk.rows("unequip", None, "Put somebody's gear in stores", people, keyed=True)


def _prisoners(state: State, org: Organization) -> desk.Data:
    picks = []
    for reference, who in state.prisoners_of(org.id).items():
        price = desk.number("ransom", "Price, $", start=who.ransom, needed=True)
        gone = {f"prisoner:{reference}": ""}
        standing = "Keep" if who.ransom is None else f"Keep asking {dollars(who.ransom)}"
        options = [
            desk.option("", standing, value=None),
            *([] if who.ransom is None else [desk.option("keep", "Withdraw the price")]),
            desk.option("ransom", "Ask a ransom", value={}, then=desk.group(None, None, [price])),
            desk.option("release", "Release", claims=gone),
            desk.option("kill", "Kill", claims=gone),
        ]
        owner = state.organizations[reference.partition("/")[0]]
        picks.append(desk.pick(reference, f"Prisoner: {who.label}, of {owner.name}", options))
    return desk.group("prisoners", None, picks)
