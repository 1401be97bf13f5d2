"""The designer's menus of parts, and what templates/roadwar/designer.js asks of the rules.

The stat line is the design. The menus show it, and a change to one is made to the line, so what
they cannot show, such as a sidecar, stays as it was pasted.
"""

from collections.abc import Mapping
from typing import Any

import msgspec

from camp.contract import CampError, capital, counted, desk, dollars, titled
from camp.games.roadwar import designer
from camp.games.roadwar.construction.parts import Part, Parts
from camp.games.roadwar.construction.vehicle import FACINGS, Vehicle, spoken, wheels
from camp.games.roadwar.model.parts import parts_of
from camp.games.roadwar.model.state import State

_FIRST = (
    "Sedan, hvy. chassis, hvy. suspension, large power plant, 4 PR tires, driver, MG front. "
    "Armor: F30, R20, L20, B20, T5, U5."
)
_WHEELS = ("front", "back", "front-left", "front-right", "back-left", "back-right")
_TRIALS = 40


def answer(state: State, question: str, given: Mapping[str, Any]) -> Any:
    if question == "menus":
        stock = state.catalog.designs.items()
        rivals = [
            {"id": id_, "name": state.catalog.design_name(id_), "is_static": design.is_static}
            for id_, design in stock
            if design.for_sale and design.kind != "beast" and not design.missing_figures
        ]
        return {"form": _form(parts_of(state.catalog)), "first": _FIRST, "rivals": rivals}
    if question == "work_out":
        return _work_out(state, given["line"], given["changes"])
    return _try(state, **given)


def _work_out(state: State, line: str, changes: Mapping[str, Any]) -> dict[str, Any]:
    result = designer.work_out(line, state)
    if result["design"] and changes:
        result = designer.work_out(_changed(result["design"], changes, state), state)
    return result | {"menus": result["design"] and _as_menus(result["design"])}


def _as_menus(design: Mapping[str, Any]) -> dict[str, Any]:
    tires = design["tires"]
    tire = {**tires[0], "six": len(tires) == 6} if tires else {}
    return {**design, "tires": tire}


def _changed(design: dict[str, Any], changes: Mapping[str, Any], state: State) -> dict[str, Any]:
    """The design with some menus changed. One that was emptied takes its part away."""
    tire = dict(changes.get("tires") or _as_menus(design)["tires"])
    design = {key: value for key, value in (design | dict(changes)).items() if value is not None}
    tires = design.pop("tires", [])
    if changes.keys() & {"tires", "body", "reversed"}:
        count = 6 if tire.pop("six", False) else 4
        places = wheels(
            msgspec.convert(design, Vehicle, strict=False), parts_of(state.catalog), count
        )
        tires = [tire] * len(places)
        guards = design.get("wheelguards", {})
        design["wheelguards"] = {wheel: guards[wheel] for wheel in places if wheel in guards}
    return design | {"tires": tires}


def _try(state: State, line: str, rival: str, how: str, ours: int, theirs: int) -> list[str]:
    """Fight it out many times, and say how it went."""
    if not (1 <= ours <= 8 and 1 <= theirs <= 8):
        raise CampError("each side takes 1 to 8")
    if how == "duel":
        fought = designer.try_duel(line, rival, state, trials=_TRIALS)
        own, other = fought["ours"], fought["theirs"]
        verdict = f"Yours wins {fought['wins']:.0%} of duels, and loses {fought['losses']:.0%}."
    else:
        sides = [line] * ours, [rival] * theirs
        raiders, guards = sides if how == "raid" else sides[::-1]
        fought = designer.try_raid(raiders, guards, state=state, trials=_TRIALS)
        own, other = fought["raiders"], fought["defenders"]
        verdict = f"Your raid succeeds {fought['success']:.0%} of the time."
        if how == "guard":
            own, other = other, own
            verdict = f"Your guards stop {1 - fought['success']:.0%} of raids."
    losses = [
        f"{who} {dollars(side['cost'])}, and on average {side['units_lost']:.1f} units are lost "
        f"and {side['dead']:.1f} people die."
        for who, side in (("Yours cost", own), ("Theirs cost", other))
    ]
    basis = f"From {counted(_TRIALS, 'battle')}, with every crew at skill 1 and in body armor."
    return [verdict, *losses, basis]


def _priced(table: Mapping[str, Part], **more: Any) -> list[desk.Data]:
    def note(part: Part) -> str:
        spaces = f"{part.spaces.normalize():f} sp" if part.spaces else ""
        weight = f"{part.weight:,.0f} lb" if part.weight else ""
        return ", ".join(filter(None, (dollars(round(part.cost)), weight, spaces)))

    return [
        desk.option(id_, capital(spoken(id_)), note=note(p), **more) for id_, p in table.items()
    ]


def _named(ids: Any) -> list[desk.Data]:
    return [desk.option(id_, "LRFP" if id_ == "lrfp" else capital(spoken(id_))) for id_ in ids]


def _yes(key: str, label: str) -> desk.Data:
    return desk.choice(key, label, {False: "No", True: "Yes"}, False) | {"narrow": True}


def _form(parts: Parts) -> desk.Data:
    bodies = {id_: body for id_, body in parts.bodies.items() if body.kind != "sidecar"}
    frame = [
        desk.pick("body", "Body", _priced(bodies)),
        desk.pick("chassis", "Chassis", _named(parts.chassis), narrow=True),
        desk.pick("suspension", "Suspension", _named(parts.suspensions), narrow=True),
        desk.pick("plant", "Power plant", _priced(parts.plants)),
        desk.number("gunners", "Gunners", most=9),
        desk.number("passengers", "Passengers", most=9),
    ]
    tires = [
        desk.pick("type", "Type", _priced(parts.tires)),
        desk.rows("options", None, "Add an option", _named(parts.tire_options)),
        _yes("six", "Six wheels"),
    ]
    points = [desk.number(facing, titled(facing), most=999) for facing in FACINGS]
    armor = [desk.pick("type", "Type", _named(parts.armor)), desk.group("points", None, points)]
    shown = {"fold": "section", "open": True}
    return desk.whole(
        [
            desk.text("name", "Name"),
            desk.group(None, "Frame and crew", frame, **shown),
            desk.group("tires", "Tires", tires, **shown),
            desk.group(None, "Weapons", _weapons(parts), **shown),
            desk.group("armor", "Armor", armor, **shown),
            desk.group(None, "Extras", _extras(parts), fold="section"),
        ]
    )


def _weapons(parts: Parts) -> list[desk.Data]:
    mounts = _named([*FACINGS, "turret"])
    then = [
        desk.rows(
            "mounts",
            None,
            "Add one more",
            mounts,
            repeat=True,
            start=desk.chosen(["front"]),
            needed=True,
        ),
        _yes("linked", "Linked"),
        desk.number("magazines", "Extra magazines", most=9),
    ]
    loaded = {
        id_: Part(
            cost=w.cost + w.ammunition.cost, weight=w.weight + w.ammunition.weight, spaces=w.size
        )
        for id_, w in parts.weapons.items()
    }
    options = [each | {"value": {"type": each["id"]}} for each in _priced(loaded)]
    turret = [_yes("pop_up", "Pop-up turret"), _yes("universal", "Universal turret")]
    return [
        desk.rows(
            "weapons", None, "Add a weapon", options, repeat=True, then=desk.group(None, None, then)
        ),
        desk.group("turret", None, turret),
    ]


def _extras(parts: Parts) -> list[desk.Data]:
    count = desk.number(None, "How many", 1, most=9, start=1, needed=True)
    guard = desk.group(
        None, None, [desk.number("points", "Points", 1, most=10, start=5, needed=True)]
    )
    guards: list[desk.Data] = [each | {"value": {}} for each in _named(_WHEELS)]
    of_armor = [desk.option("", "None", value=None), *_named(parts.armor)]
    return [
        desk.rows(
            "accessories",
            None,
            "Add an accessory",
            _priced(parts.accessories),
            keyed=True,
            then=count,
        ),
        desk.rows("wheelguards", None, "Add a wheelguard", guards, keyed=True, then=guard),
        desk.pick("spoiler", "Spoiler", of_armor, narrow=True),
        desk.pick("airdam", "Airdam", of_armor, narrow=True),
        _yes("ramplate", "Ramplate"),
        _yes("reversed", "Reversed trike"),
    ]
