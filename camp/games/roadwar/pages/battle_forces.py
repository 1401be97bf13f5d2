"""The record sheets of a battle's forces, copied out of the state as it stood."""

from collections.abc import Iterator, Sequence
from itertools import count

from msgspec import Struct
from msgspec.structs import replace

from camp.contract import capital, listed, signed, titled
from camp.games.roadwar.construction.figures import tire_points
from camp.games.roadwar.construction.parts import usual
from camp.games.roadwar.economy import purchases
from camp.games.roadwar.model.battle import Battle, Outcome
from camp.games.roadwar.model.design import DRIVETRAIN_DP, TIRE_DP, Design
from camp.games.roadwar.model.fitted import design_of, is_linked
from camp.games.roadwar.model.state import Item, State, Unit
from camp.games.roadwar.narration import descriptions
from camp.games.roadwar.narration.battles import person_harm, unit_harm

_WHEELS = {2: ["F", "B"], 4: ["FL", "FR", "BL", "BR"]}


class Boxes(Struct, frozen=True):
    label: str
    left: int
    full: int


class Track(Struct, frozen=True):
    """A row of a record sheet: a part, its figures, and its boxes to tick."""

    name: str
    figures: str
    boxes: list[Boxes]


class Sheet(Struct, frozen=True):
    name: str
    about: str
    summary: list[str]
    tracks: list[Track]
    fate: str = ""
    stat_line: str = ""
    ref: str = ""
    """What a report calls it. It is empty if no report asks after it."""
    armor: Sequence[Boxes] = ()


class MapCounter(Struct, frozen=True):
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
            sheet = _unit(
                state, unit, with_boxes, unit_harm(state, unit, outcome.unit(player, id_))
            )
            sheet = replace(sheet, ref=f"{player}/{id_}")
            people = [_person(state, player, who, outcome, with_boxes) for who in crew]
            found.append(MapCounter(refs, next(marks), unit.kind, player, sheet, people))
        for who in force.pedestrians:
            refs = [f"person:{player}/{who}"]
            sheet = _person(state, player, who, outcome, with_boxes)
            found.append(MapCounter(refs, next(marks), "pedestrian", player, sheet, []))
    for number, kind in enumerate(battle.buildings, 1):
        dp, breaches = state.rules.building_dp(kind)
        about = f"{titled(kind)}: a hit of {dp} makes a breach"
        sheet = Sheet(f"Building {number}", about, [], [_track("Breaches", breaches, breaches)])
        found.append(MapCounter([f"building:{number}"], f"B{number}", "building", None, sheet, []))
    return found + (_truck(state, battle, with_boxes) if battle.is_convoy else [])


def _truck(state: State, battle: Battle, with_boxes: bool) -> list[MapCounter]:
    truck, player = purchases.supply_truck(state, battle.anti_aircraft), battle.defender.player
    tractor, trailer = (_unit(state, unit, with_boxes) for unit in truck)
    hp, skill = state.rules.hit_points, f"skill {state.rules.convoy_crew_skill}"
    crew = [Sheet(job, skill, [], [_track("Hit points", hp, hp)]) for job in ("Driver", "Gunner")]
    return [
        MapCounter(["convoy:tractor"], "T", "truck", player, tractor, crew),
        MapCounter(["convoy:trailer"], "Tr", "trailer", player, trailer, []),
    ]


def _track(name: str, left: int, full: int, figures: str = "") -> Track:
    return Track(name, figures, [Boxes("", left, full)])


def _unit(state: State, unit: Unit, with_boxes: bool, fate: str = "") -> Sheet:
    design = design_of(state, unit)
    armor = ", ".join(words for words, _ in descriptions.armor(unit))
    arms = listed(descriptions.gear(state, unit.weapons.values()))
    summary = [f"{what}: {words}" for what, words in (("Armor", armor), ("Weapons", arms)) if words]
    about = ", ".join(filter(None, _facts(state, unit, design)))
    sheet = Sheet(unit.label, about, summary, [], fate, design.stat_line)
    if not with_boxes:
        return sheet
    tracks = [
        _weapon(state, item, _where(unit, slot, design)) for slot, item in unit.weapons.items()
    ]
    plates = [
        Boxes(
            capital(descriptions.part(part).removesuffix(" armor")), unit.armor_left(part), points
        )
        for part, points in unit.armor.items()
        if points
    ]
    return replace(sheet, tracks=[*tracks, *_running_gear(unit, design)], armor=plates)


def _facts(state: State, unit: Unit, design: Design) -> Iterator[str]:
    catalog, rules = state.catalog, state.rules
    yield catalog.design_name(unit.design)
    yield descriptions.handling(design)
    yield f"top speed {descriptions.top_speed(design)}" if design.top_speed else ""
    if design.compact:
        yield f"compact ({signed(rules.target_compact)} to be hit)"
    if unit.kind in ("cycle", "trike"):
        side, end = (signed(getattr(rules, f"target_{unit.kind}_{way}")) for way in ("side", "end"))
        yield f"{unit.kind} ({side} to be hit, {end} end-on)"
    if unit.is_static:
        yield f"fires at {signed(rules.standing_still)} for standing still"
    if unit.kind == "cupola":
        yield f"a further {signed(rules.cupola_bonus)} as a cupola"
    if not unit.armor:
        yield "armor as on its own design sheet"
    elif (armor := descriptions.armor_type(design)) != "armor":
        yield armor
    yield from descriptions.tally(_equipment(state, type_) for type_ in unit.equipment)
    yield from design.notes


def _equipment(state: State, type_: str) -> str:
    item, name = state.catalog.equipment[type_], state.catalog.part_name(type_)
    if item.puts_out_on:
        return f"{name} (on {item.puts_out_on} or less)"
    return f"{name} ({signed(item.to_hit)} to hit)" if item.to_hit else name


def _where(unit: Unit, slot: str, design: Design) -> str:
    """A weapon's slot and mount, and whether it is linked to one like it."""
    item = unit.weapons[slot]
    alike = [
        other
        for other in unit.weapons.values()
        if other.type == item.type and (design.vehicle or other.mount == item.mount)
    ]
    link = "linked" if len(alike) > 1 and is_linked(design, slot) else ""
    return ", ".join(filter(None, (slot, "" if unit.is_static else item.mount, link)))


def _running_gear(unit: Unit, design: Design) -> Iterator[Track]:
    dp = design.tire_dp or TIRE_DP.get(unit.kind)
    each = tire_points(design.vehicle, usual()) if design.vehicle else []
    if design.tire_count and dp:
        flat, each = unit.damage.get("tires", 0), each or [dp] * design.tire_count
        names = _WHEELS.get(len(each)) or [f"No. {n}" for n in range(1, len(each) + 1)]
        boxes = [Boxes(names[n], 0 if n < flat else full, full) for n, full in enumerate(each)]
        yield Track("Tires", f"{listed(dict.fromkeys(each))} DP each", boxes)
    elif design.tire_count:
        yield _track("Tires", design.tire_count - unit.damage.get("tires", 0), design.tire_count)
    is_towed = unit.design == "supply-trailer"
    if (dp := design.drivetrain_dp or DRIVETRAIN_DP.get(unit.kind)) and not (
        unit.is_static or is_towed
    ):
        name = "Power plant" if design.vehicle else "Drivetrain"
        yield _track(name, 0 if "drivetrain" in unit.damage else dp, dp, f"{dp} DP")


def _person(state: State, player: str, id_: str, outcome: Outcome, with_boxes: bool) -> Sheet:
    who, catalog = state.character(f"{player}/{id_}"), state.catalog
    tracks = [_track("Hit points", who.hp, who.full_hp)]
    for item in who.gear:
        if catalog.weapon(item.type):
            tracks.append(_weapon(state, item))
        elif dp := catalog.part(item.type).dp:
            tracks.append(
                _track(capital(catalog.part_name(item.type)), max(dp - item.damage, 0), dp)
            )
    # A sheet's boxes show the rest of the gear.
    gear = [item for item in who.gear if not (with_boxes and catalog.part(item.type).dp)]
    about = [
        descriptions.skills(who),
        descriptions.condition(state, who),
        *descriptions.gear(state, gear),
    ]
    fate = person_harm(outcome.character(player, id_))
    told = ", ".join(filter(None, about))
    return Sheet(who.label, told, [], tracks if with_boxes else [], fate, ref=f"{player}/{id_}")


def _weapon(state: State, item: Item, where: str = "") -> Track:
    catalog = state.catalog
    weapon = catalog.weapons.get(item.type) or catalog.hand_weapons[item.type]
    figures = [
        "" if weapon.to_hit is None else f"to hit {weapon.to_hit}",
        f"damage {weapon.damage}" if weapon.damage else "",
        f'range {weapon.range}"' if weapon.range else "",
        f"fire {weapon.fire:+}" if weapon.fire else "",
        "jury-rigged" if item.jury_rigged else "",
    ]
    boxes = [Boxes("DP", max(weapon.dp - item.damage, 0), weapon.dp)] if where else []
    if item.shots is not None:
        boxes.append(Boxes("Shots", item.shots, max(weapon.load or 0, item.shots)))
    name = capital(catalog.part_name(item.type)) + (f" ({where})" if where else "")
    return Track(name, ", ".join(filter(None, figures)), boxes)
