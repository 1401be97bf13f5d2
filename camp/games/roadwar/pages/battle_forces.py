"""The record sheets of a battle's forces, copied out of the state as it stood."""

from itertools import count
from typing import NamedTuple

from camp.contract import capital, listed, titled
from camp.games.roadwar.economy import purchases
from camp.games.roadwar.model.battle import Battle, Outcome
from camp.games.roadwar.model.catalog import DRIVETRAIN_DP
from camp.games.roadwar.model.state import Item, State, Unit
from camp.games.roadwar.narration import descriptions
from camp.games.roadwar.narration.battles import person_harm, unit_harm


class Boxes(NamedTuple):
    label: str
    left: int
    full: int


class Sheet(NamedTuple):
    name: str
    about: str
    summary: list[str]
    boxes: list[Boxes]
    fate: str = ""
    stat_line: str = ""


class MapCounter(NamedTuple):
    """A piece on the map, with the sheets of the unit and of those in it."""

    refs: list[str]
    """What side files call it. A duellist on foot keeps the vehicle's mark."""
    mark: str
    kind: str
    player: str | None
    sheet: Sheet
    crew: list[Sheet]


def counters(state: State, battle: Battle, outcome: Outcome, with_boxes: bool) -> list[MapCounter]:
    """The battle's counters. `with_boxes` adds boxes to tick, for a battle still to be fought."""
    found, marks = [], map(str, count(1))
    for force in battle.forces:
        player = force.player
        for id_, crew in force.units.items():
            unit = state.unit(f"{player}/{id_}")
            refs = [f"unit:{player}/{id_}", *(f"person:{player}/{who}" for who in crew)]
            sheet = _unit(state, unit, with_boxes, unit_harm(outcome.unit(player, id_)))
            people = [_person(state, player, who, outcome, with_boxes) for who in crew]
            found.append(MapCounter(refs, next(marks), unit.kind, player, sheet, people))
        for who in force.pedestrians:
            refs = [f"person:{player}/{who}"]
            sheet = _person(state, player, who, outcome, with_boxes)
            found.append(MapCounter(refs, next(marks), "pedestrian", player, sheet, []))
    for number, kind in enumerate(battle.buildings, 1):
        dp, breaches = state.rules.building_dp(kind)
        about = f"{titled(kind)}: a hit of {dp} makes a breach"
        sheet = Sheet(f"Building {number}", about, [], [Boxes("Breaches", breaches, breaches)])
        found.append(MapCounter([f"building:{number}"], f"B{number}", "building", None, sheet, []))
    return found + (_truck(state, battle, with_boxes) if battle.is_convoy else [])


def _truck(state: State, battle: Battle, with_boxes: bool) -> list[MapCounter]:
    truck, player = purchases.supply_truck(state, battle.anti_aircraft), battle.defender.player
    tractor, trailer = (_unit(state, unit, with_boxes) for unit in truck)
    hp, skill = state.rules.hit_points, f"skill {state.rules.convoy_crew_skill}"
    crew = [Sheet(job, skill, [], [Boxes("Hit points", hp, hp)]) for job in ("Driver", "Gunner")]
    return [
        MapCounter(["convoy:tractor"], "T", "truck", player, tractor, crew),
        MapCounter(["convoy:trailer"], "Tr", "trailer", player, trailer, []),
    ]


def _unit_boxes(state: State, unit: Unit) -> list[Boxes]:
    design = state.catalog.designs[unit.design]
    boxes = [
        Boxes(descriptions.part(part).capitalize(), unit.armor_left(part), points)
        for part, points in unit.armor.items()
        if points
    ]
    for slot, item in unit.weapons.items():
        where = slot if unit.is_static else f"{slot}, {item.mount}"
        boxes += _item(state, item, f" ({where})")
    if tires := design.tire_count:
        boxes.append(Boxes("Tires", tires - unit.damage.get("tires", 0), tires))
    if not unit.is_static and (dp := design.drivetrain_dp or DRIVETRAIN_DP.get(unit.kind)):
        boxes.append(Boxes("Drivetrain DP", 0 if "drivetrain" in unit.damage else dp, dp))
    return boxes


def _unit(state: State, unit: Unit, with_boxes: bool, fate: str = "") -> Sheet:
    catalog = state.catalog
    design = catalog.designs[unit.design]
    about = [
        catalog.design_name(unit.design),
        descriptions.handling(design),
        *map(catalog.part_name, unit.equipment),
        "" if unit.armor else "armor as on its own design sheet",
    ]
    armor = ", ".join(words for words, _ in descriptions.armor(unit))
    arms = listed(descriptions.gear(state, unit.weapons.values()))
    summary = [f"{what}: {words}" for what, words in (("Armor", armor), ("Weapons", arms)) if words]
    boxes = _unit_boxes(state, unit) if with_boxes else []
    return Sheet(unit.label, ", ".join(filter(None, about)), summary, boxes, fate, design.stat_line)


def _person(state: State, player: str, id_: str, outcome: Outcome, with_boxes: bool) -> Sheet:
    who = state.character(f"{player}/{id_}")
    boxes = []
    if with_boxes:
        boxes.append(Boxes("Hit points", who.hp, who.full_hp))
        boxes += [row for item in who.gear for row in _item(state, item)]
    about = [
        descriptions.skills(who),
        descriptions.condition(state, who),
        *descriptions.gear(state, who.gear),
    ]
    fate = person_harm(outcome.character(player, id_))
    return Sheet(who.label, ", ".join(filter(None, about)), [], boxes, fate)


def _item(state: State, item: Item, where: str = "") -> list[Boxes]:
    catalog = state.catalog
    name, weapon = catalog.part_name(item.type), catalog.weapon(item.type)
    name, dp, rows = capital(name), catalog.part(item.type).dp, []
    if dp and item.type not in catalog.hand_weapons:
        rigged = ", jury-rigged" if item.jury_rigged else ""
        rows.append(Boxes(f"{name}{where} DP{rigged}", max(dp - item.damage, 0), dp))
    if weapon and item.shots is not None:
        rows.append(Boxes(f"{name} shots", item.shots, max(weapon.load or 0, item.shots)))
    return rows
