"""Random orders and table reports, for property tests.

Orders are made a key at a time, and a key that the game refuses is dropped. So what is sent is
legal, and the checks see a great deal that is not.
"""

import random

import yaml

from camp.engine import checking
from camp.files.source import Source
from camp.games.roadwar.battles import bookings
from camp.games.roadwar.missions import assignments, call_outs, patrols
from camp.games.roadwar.model.words import ASSETS
from camp.games.roadwar.turns import player_orders
from tests.games.roadwar.table import DEFAULTS, Table, merged

PLAYERS = ["red", "blue", "green"]


def windows(folder, rng, pace, weeks=3):
    """Play a campaign. Yield its table and the new events after each window."""
    rules = {"weeks": weeks, "pace": pace, "call_out_raids": rng.choice([0, 1])}
    rules |= {"min_starting_asset": 0, "trading": True, "battles": rng.choice(["table", "either"])}
    table = Table(folder).configure(PLAYERS, rules, {"designs": {"junker": None}})
    table.seed = rng.getrandbits(32)
    table.open()
    while table.window:
        files = {name: _file(table, rng, name) for name in table.owed}
        yield table, table.resolve({name: _text(file) for name, file in files.items() if file})


def _text(content):
    text = yaml.dump(content, Dumper=getattr(yaml, "CSafeDumper", yaml.SafeDumper))
    return text.replace(": null", ":")


def _file(table, rng, name):
    state = table.campaign.state
    if table.window.name == "founding":
        return _founding(rng, name)
    if table.owed[name].is_shared:
        report = _report(state, rng, state.period.battles[name])
        unfinished = merged(report, {"unfinished": True, "winner": None, "halted": None})
        if rng.random() < 0.2 and _is_legal(table, name, unfinished):
            return unfinished
        return None if table.owed[name].optional and rng.random() < 0.8 else report
    if table.window.name.endswith("bookings"):
        return {"table": {battle: rng.random() < 0.9 for battle in bookings.bookable(state, name)}}
    if rng.random() < 0.1:
        return None
    orders = {}
    for key, value in _wishes(state, rng, state.organizations[name]):
        more = merged(orders, {key: value})
        if (
            value
            and key in ("surrender", *player_orders.keys_now(state))
            and _is_legal(table, name, more)
        ):
            orders = more
    return orders or {"pass": True}


def _is_legal(table, name, content):
    owed = table.owed[name]
    return bool(
        checking.check(table.campaign.game_state, owed, Source(owed.path, _text(content))).sent
    )


def _founding(rng, player):
    # Green is frail, so that it is often ruined.
    levels = [0, 0, 1] if player == "green" else [1, 1, 2]
    assets = {asset: rng.choice(levels) for asset in ASSETS} | {"command": max(levels)}
    changes = {
        "assets": assets,
        "characters": {"d": {"count": 6, "gear": ["body-armor", "law"]}},
        "units": {"car": {"count": 6, "add": ["ldr"]}},
    }
    return merged(DEFAULTS["founding"], changes)


def _some(rng, things, most=2):
    things = list(things)
    return rng.sample(things, min(rng.randint(0, most), len(things)))


def _wishes(state, rng, org):
    people = [who.id for who in org.characters.values() if who.status == "free"]
    rivals = [rival for rival in state.active() if rival is not org]
    ready = [u for u in org.units.values() if not assignments.why_unit_cannot_go(state, org, u)]
    cars = [unit.id for unit in ready if not unit.is_static]
    statics = [unit.id for unit in ready if unit.is_static]
    fit = [
        who
        for who in people
        if not assignments.why_character_cannot_go(state, org, org.characters[who])
    ]
    for pool in (cars, fit):
        rng.shuffle(pool)

    def crews(units, most):
        count = min(rng.randint(1, most), len(units), len(fit))
        return {units.pop(): [fit.pop()] for _ in range(count)}

    for who in call_outs.unanswered(state, org.id):
        ride = cars.pop() if cars and rng.random() < 0.6 else None
        yield "answers", {who: {"accept": rng.random() < 0.8, "vehicle": ride, "pledge": 1000}}
        fit = [other for other in fit if other != who]
    raids = []
    for _ in range(org.assets["command"]):
        rival = rng.choice(rivals)
        asset = rng.choice([asset for asset in ASSETS if rival.assets[asset]] or ASSETS)
        if rng.random() < 0.7:
            raids = [*raids, {"target": rival.id, "asset": asset, "units": crews(cars, 2)}]
            yield "raids", raids
        else:
            yield "patrols", [{"units": crews(cars, 2)}]
    post = {"units": crews(statics, 2) | crews(cars, 1), "dropped": rng.choice([0, 500])}
    yield "defend", {rng.choice(ASSETS): post | {"pedestrians": _some(rng, fit, 1)}}
    for sortie in _some(rng, patrols.free_raids(state, org.id), 1):
        yield "intercepts", {"1": f"{sortie.raider}/{sortie.raid.asset}"}

    fates = ["kill", "release", {"ransom": 2500}, {"ransom": 2500}, {"ransom": 400000}]
    yield "prisoners", {who: rng.choice(fates) for who in _some(rng, state.prisoners_of(org.id), 3)}
    yield "pay_ransom", [who.id for who in org.characters.values() if who.ransom is not None][:1]
    for by in _some(rng, people, 1):
        rival = rng.choice(rivals)
        target = f"{rival.id}/{rng.choice(list(rival.characters))}"
        ride = rng.choice([None, *org.units])
        yield "call_outs", [{"by": by, "target": target, "vehicle": ride, "pledge": 1500}]

    hurt = [u.id for u in org.units.values() if u.damage and u.status != "destroyed"]
    yield "repair", _some(rng, hurt, 3)
    yield "reload", _some(rng, [*org.units, *people], 4)
    yield "strip", {unit: [] for unit in _some(rng, org.units, 1)}
    yield "jury_rig", {unit: [] for unit in _some(rng, hurt, 1)}
    yield "refit", {unit: {"gun": "vulcan"} for unit in _some(rng, org.units, 1)}
    yield "hospital", [who for who in people if org.characters[who].hp < 3][:1]
    if state.period.is_market_day:
        yield "sell", _some(rng, [*org.units, *(item.type for item in org.stores)])
        yield "buy", {"car": {"design": "car", "count": rng.randint(1, 3)}}
        yield "recruit", {"d": {"count": 1, "skills": {"driver": 0}}}
        yield "equip", {who: ["body-armor"] for who in _some(rng, people, 1)}
        yield "raise", [rng.choice(ASSETS)] * rng.choice([0, 0, 1, org.cash // 40000])
    yield "deals", {rival.id: _terms(state, org, rival) for rival in _some(rng, rivals)}
    yield "surrender", rng.random() < 0.01


def _terms(state, org, rival):
    """Both sides come to the same terms, since they draw them from the same seed."""

    def lot(giver):
        rng = random.Random(f"{state.period.turn} {giver.id}")
        units, held = _some(rng, giver.units, 1), _some(rng, state.prisoners_of(giver.id))
        return {"cash": rng.choice([1, 3000]), "units": units, "prisoners": held}

    return {"give": lot(org), "get": lot(rival)}


def _report(state, rng, battle):
    winner = rng.choice([battle.attacker.player, battle.defender.player, "none"])
    report = {"units": {}, "characters": {}}
    for force in battle.forces:
        org = state.organizations[force.player]
        for unit in force.units:
            report["units"][f"{org.id}/{unit}"] = _unit(state, rng, org.units[unit])
        for who in force.people:
            hp = org.characters[who].hp
            wounds = min(rng.choice([0, 0, 0, 1, 2, 3]), hp - (battle.kind == "duel"))
            fates = [None] * 6 + ["dead", "escaped"] + ["captured"] * (force is battle.attacker)
            report["characters"][f"{org.id}/{who}"] = {
                "wounds": wounds,
                "fate": rng.choice(fates) if wounds < hp and battle.kind != "duel" else None,
                "skills": {"gunner": rng.choice(["used", "success"])},
            }
    if battle.kind == "duel":
        return report | {"winner": winner}
    if battle.kind == "patrol":
        return report
    report["shots_at_objective"] = rng.randint(0, 9)
    if battle.is_convoy:
        return report | {"halted": rng.random() < 0.6, "breached": rng.random() < 0.5}
    ends = ["destroyed"] * 4 + ["burning", "standing"]
    return report | {"buildings": [rng.choice(ends) for _ in battle.buildings]}


def _unit(state, rng, unit):
    ends = ["ok"] * 3 + ["abandoned", "destroyed"] + ["withdrew", "immobile"] * (not unit.is_static)
    part = rng.choice(list(unit.armor))
    damage, fired = {part: rng.randint(0, unit.armor_left(part))}, {}
    for slot, item in unit.weapons.items():
        damage[slot] = rng.randint(0, state.catalog.weapons[item.type].dp - item.damage)
        fired[slot] = rng.randint(0, item.shots)
    if not unit.is_static:
        damage["tires"] = rng.randint(0, 1) * ("tires" not in unit.damage)
    return {"status": rng.choice(ends), "damage": damage, "fired": fired}
