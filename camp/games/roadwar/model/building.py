"""Working a design out from its stat line or its parts (RW-54, RW-58)."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from itertools import count
from textwrap import shorten
from typing import Any, NamedTuple, TypeVar

from pydantic import ValidationError

from camp.contract import Place, dollars, listed, show_tenths
from camp.games.roadwar.construction import figures
from camp.games.roadwar.construction.limits import broken_limits
from camp.games.roadwar.construction.parts import Parts
from camp.games.roadwar.construction.reading import Reading, read
from camp.games.roadwar.construction.totals import disagreements
from camp.games.roadwar.construction.vehicle import FACINGS, Problem, Vehicle, Weapons
from camp.games.roadwar.construction.writing import stat_line
from camp.games.roadwar.model.catalog import UNKNOWN_EQUIPMENT, Catalog
from camp.games.roadwar.model.design import Armor, Design, Mounted, OwnDesign, armor_of
from camp.games.roadwar.model.house_rules import HouseRules
from camp.games.roadwar.model.parts import missing_parts, parts_of, with_magazines
from camp.games.roadwar.model.words import BODIES, FACING_SYNONYMS

D = TypeVar("D", bound=Design)

_LABELS = ("name", "about", "for_sale", "buy", "class", "stat_line", "notes")
LONGEST_NOTE = 200
_TOTALS = ("cost", "hc", "acc", "top_speed")
_PARTS = (
    "body",
    "chassis",
    "suspension",
    "plant",
    "tires",
    "seats",
    "weapons",
    "equipment",
    "armor",
)
_PLACES = {*FACINGS, *FACING_SYNONYMS, "turret", "turreted", "side", "sides"}


class Piece(NamedTuple):
    """The words that one key of a design adds to its stat line."""

    text: str
    at: Place


def is_to_be_built(design: Design, rules: HouseRules) -> bool:
    """Whether its figures are to follow from its parts, and not be taken as it gives them."""
    if design.is_static or design.kind in ("truck", "aircraft", "beast"):
        return False
    is_held = rules.construction == "checked" and isinstance(design, OwnDesign)
    return _names_parts(design) or bool(design.stat_line and (is_held or not design.kind))


def _names_parts(design: Design) -> bool:
    has_frame = design.plant or design.chassis or design.suspension
    return bool(has_frame or (design.body and design.cost is None))


def build(design: D, catalog: Catalog, rules: HouseRules, at: Place) -> D | None:
    """The design with all its figures, or None if it is no whole vehicle. Report every problem."""
    parts, faults = parts_of(catalog), len(at.problems.errors)
    pieces = list(_pieces(design, at)) if _names_parts(design) else []
    reading = read(", ".join(piece.text for piece in pieces) or design.stat_line, parts)
    vehicle = reading.vehicle

    def report(problem: Problem, spot: Place | None = None, *, is_allowed: bool = False) -> None:
        key = "class" if problem.part == "body" and not design.body else problem.part
        spot = spot or at[key if pieces else "stat_line"]
        say = spot.warn if is_allowed or problem.severity == "warning" else spot.error
        say(problem.message, problem.rule)

    for number, problem in enumerate(reading.unknown):
        note = vehicle.notes[number] if vehicle else ""
        spot = next((piece.at for piece in pieces if note and note in piece.text), None)
        report(problem, spot, is_allowed=bool(vehicle) and rules.keeps_unknown_parts)
    for problem in reading.problems:
        report(problem)
    if not vehicle or len(at.problems.errors) > faults:
        return None
    for problem in broken_limits(vehicle, parts):
        lacks_it = problem.part in ("plant", "tires") and not getattr(vehicle, problem.part)
        can_run = not lacks_it and problem.limit != "power"
        report(problem, is_allowed=can_run and rules.construction == "free")
    for problem in disagreements(vehicle, reading.printed, parts):
        report(problem)
    if len(at.problems.errors) > faults:
        return None
    slots = list(design.weapons) if pieces else []
    found = figures_of(vehicle, catalog, slots) | _totals(design, reading, vehicle, parts, at)
    if vehicle.notes and not pieces:
        del found["stat_line"]  # the player's own words say more than camp's could
    _check_unused_keys(design, (*_LABELS, *_TOTALS, *(_PARTS if pieces else ())), at)
    notes = [shorten(note, LONGEST_NOTE) for note in vehicle.notes]
    labels = {"name": design.name or vehicle.name, "notes": [*design.notes, *notes]}
    kept = {key: value for key, value in design if key in _LABELS}
    return _as_recorded(type(design).model_construct(None, **kept | found | labels), at)


def _as_recorded(design: D, at: Place) -> D | None:
    """The design as it will read back from the record, which has limits of its own."""
    try:
        return type(design).model_validate(design.model_dump(mode="json", exclude_defaults=True))
    except ValidationError as error:
        at.error(f"this has more {error.errors()[0]['loc'][0]} than any design can", "RW-58")
        return None


def figures_of(vehicle: Vehicle, catalog: Catalog, slots: list[str]) -> dict[str, Any]:
    """The keys of a design that follow from its parts. `slots` name its groups of weapons."""
    parts = parts_of(catalog)
    body, bodies = parts.bodies[vehicle.body], vehicle.with_sidecar()
    load, totals = figures.load_of(vehicle, parts), figures.figures_of(vehicle, parts)
    tires = [figures.tire_figures(tire, each, parts) for each in bodies for tire in each.tires]
    point = figures.armor_point(vehicle.armor.type, vehicle, parts)
    accessories = sum((Counter(each.accessories) for each in bodies), Counter[str]())
    return {
        "kind": body.kind,
        "vehicle": vehicle,
        "stat_line": stat_line(vehicle, parts),
        "cost": totals.cost,
        "hc": totals.hc,
        "acc": None if totals.acc is None else totals.acc * 10,
        "top_speed": int(totals.top_speed) if totals.top_speed else None,
        "off_road": all(each.suspension == "off-road" for each in bodies),
        "compact": body.compact,
        "seats": sum(each.drivers + each.gunners + each.passengers for each in bodies),
        "armor": Armor.model_validate(armor_of(vehicle)),
        "weapons": _weapons(vehicle, parts, slots),
        "equipment": [id_ for id_ in accessories.elements() if _is_fitted(id_, catalog)],
        "tires": len(tires) or None,
        "tire_dp": min((dp for _, dp in tires), default=None),
        "tire_cost": max((figures.rounded(tire.cost) for tire, _ in tires), default=None),
        "drivetrain_dp": parts.plants[vehicle.plant].dp if vehicle.plant else None,
        "spare_spaces": max(math.floor(load.spaces - load.spaces_used), 0),
        "spare_armor": max(math.floor((load.max_load - load.weight) / point.weight), 0),
    }


def _is_fitted(id_: str, catalog: Catalog) -> bool:
    """Whether an accessory is equipment too, which the shop can take out."""
    known = catalog.with_parts(missing_parts(catalog, [id_])).equipment.get(id_)
    return bool(known and known.fitted and known != UNKNOWN_EQUIPMENT)


def _weapons(vehicle: Vehicle, parts: Parts, slots: list[str]) -> dict[str, Mounted]:
    groups = [(each, group) for each in vehicle.with_sidecar() for group in each.weapons]
    named: list[tuple[str, Mounted]] = []
    for number, (each, group) in enumerate(groups):
        short = parts.weapons[group.type].short.lower()
        stem = slots[number] if len(slots) == len(groups) else short if short[1:] else group.type
        is_linked = group.linked or each.links > 0
        for type_, mount in each_weapon(group):
            mounted = Mounted.model_construct(type=type_, mount=mount, linked=is_linked)
            named.append((stem if each is vehicle else f"sidecar-{stem}", mounted))
    stems, weapons = Counter(stem for stem, _ in named), dict[str, Mounted]()
    for stem, mounted in named:
        numbered = (f"{stem}-{n}" for n in count(1) if f"{stem}-{n}" not in {*weapons, *stems})
        weapons[next(numbered) if stems[stem] > 1 else stem] = mounted
    return weapons


def each_weapon(group: Weapons) -> Iterator[tuple[str, str]]:
    """The type and the mount of each weapon in a group, with the magazines shared out."""
    each, left_over = divmod(group.magazines, len(group.mounts))
    for index, mount in enumerate(group.mounts):
        yield with_magazines(group.type, each + (index < left_over)), mount


def _totals(
    design: Design, reading: Reading, vehicle: Vehicle, parts: Parts, at: Place
) -> dict[str, int]:
    """The totals that stand in place of the parts' own: a host's, or those of unknown parts."""
    true = figures.figures_of(vehicle, parts)._asdict()
    true["acc"] = true["acc"] and true["acc"] * 10
    given = {key: value for key in _TOTALS if (value := getattr(design, key)) is not None}
    is_players = isinstance(design, OwnDesign)
    if vehicle.notes:
        printed = {
            key: int(n * 10 if key == "acc" else n)
            for key, n in reading.printed
            if n or key == "hc"
        }
        stated = {key: printed[key] for key in _TOTALS if key in printed} | given
        return stated | ({"cost": max(stated.get("cost", 0), true["cost"])} if is_players else {})
    for key, value in given.items() if is_players else ():
        if value != int(true[key]):
            show = {"cost": dollars, "acc": show_tenths}.get(key, str)
            both = f"this says {show(value)}, and its parts give {show(true[key])}"
            at[key].warn(f"{both}, which stands", "RW-58")
    return {} if is_players else given


def _check_unused_keys(design: Design, used: tuple[str, ...], at: Place) -> None:
    unused = [key for key in design.given() if key not in used]
    if unused:
        why = f"a built design's figures follow from its parts, so {listed(unused)} would not count"
        # With a class, it is a design that was good before construction was checked.
        say = at[unused[0]].warn if design.kind else at[unused[0]].error
        say(f"{why}; change its {'parts' if 'body' in used else 'stat_line'} instead", "RW-58")


def _pieces(design: Design, at: Place) -> Iterator[Piece]:
    body = design.body or (design.kind if design.kind in BODIES else "")
    yield Piece(body, at["body"])
    for key, noun in (("chassis", "chassis"), ("suspension", "susp"), ("plant", "plant")):
        if text := getattr(design, key):
            yield Piece(text if noun in text.lower() else f"{text} {key}", at[key])
    if design.tires is not None:
        yield Piece(tires_in_words(design.tires), at["tires"])
    gunners = (design.seats or 1) - 1
    yield Piece(f"driver, {gunners} gunners" if gunners else "driver", at["seats"])
    for slot, mounted in design.weapons.items():
        yield Piece(weapons_in_words(mounted), at["weapons"][slot])
    for index, item in enumerate(design.equipment):
        yield Piece(item.replace("-", " "), at["equipment"][index])
    if design.armor:
        layers = [layer for layer in (design.armor.metal, design.armor) if layer]
        types = "/".join(design.layer(part) for part in ("metal-", "armor-")[-len(layers) :])
        # One figure for a cycle's armor is for the two facings that it has.
        is_cycle = bool(re.search(r"\bcycle", body.lower()))
        facings = [
            f for f in FACINGS if not is_cycle or f in ("front", "back") or getattr(design.armor, f)
        ]
        points = (f"{f} {'/'.join(str(layer.points()[f]) for layer in layers)}" for f in facings)
        yield Piece(f"{types} armor: {', '.join(points)}", at["armor"])


def tires_in_words(tires: int | str) -> str:
    return str(tires) if re.search(r"(?i)t[iy]re", str(tires)) else f"{tires} tires"


def weapons_in_words(mounted: Mounted) -> str:
    """A slot as an item of a stat line. Its type may name the mount already, as `MG front` does."""
    words = re.sub(r"^l\b", "laser", mounted.type).replace("-", " ")
    is_placed = (
        _PLACES & set(re.findall(r"[a-z]+", words)) and "mount" not in mounted.model_fields_set
    )
    return words if is_placed else f"{words} {mounted.mount}"
