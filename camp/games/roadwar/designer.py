"""Working vehicles out and trying them, in plain data. No campaign is needed.

A design is a stat line, or a `Vehicle` as plain data, which `work_out` returns under `design`.
Where a campaign's `state` is given, its prices, designs and house rules hold.
"""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Any

import msgspec

from camp.contract import CampError, Dice, nowhere, quoted
from camp.games.roadwar.construction import figures
from camp.games.roadwar.construction.figures import Figures, plain, rounded
from camp.games.roadwar.construction.limits import broken_limits
from camp.games.roadwar.construction.parts import Parts, usual
from camp.games.roadwar.construction.reading import Reading, read
from camp.games.roadwar.construction.totals import disagreements
from camp.games.roadwar.construction.vehicle import FACINGS, WORDING, Problem, Vehicle, wheels
from camp.games.roadwar.construction.writing import stat_line
from camp.games.roadwar.economy.purchases import build_unit
from camp.games.roadwar.fight import fight
from camp.games.roadwar.model import building, prices
from camp.games.roadwar.model.battle import Battle, Force, Outcome
from camp.games.roadwar.model.design import Design
from camp.games.roadwar.model.house_rules import HouseRules
from camp.games.roadwar.model.parts import parts_of
from camp.games.roadwar.model.plans import Tactics
from camp.games.roadwar.model.settings import built_in, parts_needed
from camp.games.roadwar.model.state import Character, Organization, State
from camp.games.roadwar.model.words import ASSETS, LOST, SKILLS

Given = str | Mapping[str, Any]


def list_parts(state: State | None = None) -> dict[str, Any]:
    """Every table of parts by id, for menus."""
    tables: dict[str, Any] = _plain_data(parts_of(state.catalog) if state else usual())
    return tables


def work_out(design: Given, state: State | None = None, cash: int | None = None) -> dict[str, Any]:
    """A design's figures, stat line and problems, and under `bodies` its room left and its armor.

    The figures are None if it names no body. Each problem has the `part` that it lies in.
    """
    parts = parts_of(state.catalog) if state else usual()
    reading = _read(design, parts)
    vehicle, problems = reading.vehicle, [*reading.unknown, *reading.problems]
    result: dict[str, Any] = dict.fromkeys(("name", *Figures._fields, "cash_left", "stat_line"))
    if vehicle:
        problems += broken_limits(vehicle, parts)
        problems += disagreements(vehicle, reading.printed, parts)
        result |= figures.figures_of(vehicle, parts)._asdict()
        result |= {"name": vehicle.name, "stat_line": stat_line(vehicle, parts)}
        result["cash_left"] = None if cash is None else cash - result["cost"]
    result |= {
        "legal": not any(problem.severity == "error" for problem in problems),
        "problems": [
            {"severity": p.severity, "message": p.message, "rule": p.rule, "part": p.part}
            for p in problems
        ],
        "bodies": [_body(each, parts) for each in vehicle.with_sidecar()] if vehicle else [],
        "design": vehicle,
    }
    worked_out: dict[str, Any] = _plain_data(result)
    return worked_out


def _read(design: Given, parts: Parts) -> Reading:
    if isinstance(design, str):
        return read(design, parts)
    try:
        line = stat_line(msgspec.convert(design, Vehicle), parts)
    except msgspec.ValidationError as error:
        return Reading(None, [], [Problem(str(error), "body", WORDING)], [])
    except LookupError as error:
        return Reading(None, [], [Problem(f"there is no part {error}", "body", WORDING)], [])
    # By way of its line, so that a menu's design is just what that line would file.
    return read(line, parts)


def _body(vehicle: Vehicle, parts: Parts) -> dict[str, Any]:
    """The figures of one body: the vehicle's own, or its sidecar's."""
    load, metal = figures.load_of(vehicle, parts), vehicle.metal.points if vehicle.metal else {}
    return {
        "body": vehicle.body,
        "cost": rounded(load.cost),
        "weight": rounded(load.weight),
        "max_load": load.max_load,
        "weight_left": load.max_load - rounded(load.weight),
        "spaces": load.spaces,
        "spaces_used": load.spaces_used,
        "spaces_left": load.spaces - load.spaces_used,
        "cargo_left": load.cargo - load.cargo_used,
        "armor": {facing: vehicle.armor.points.get(facing, 0) for facing in FACINGS},
        "metal": {facing: metal.get(facing, 0) for facing in FACINGS},
        "wheels": wheels(vehicle, parts),
        "bill": [row._asdict() for row in figures.bill(vehicle, parts)],
    }


def _plain_data(value: Any) -> Any:
    if isinstance(value, msgspec.Struct):
        value = msgspec.structs.asdict(value)
    if isinstance(value, dict):
        return {str(key): _plain_data(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_plain_data, value))
    return plain(value) if isinstance(value, Decimal) else value


def try_duel(
    design: Given, rival: Given, state: State | None = None, *, trials: int = 100, seed: str = ""
) -> dict[str, Any]:
    """The shares of duels that a design wins and loses, and each side's average losses.

    Either can also be an id in the catalog. Raises CampError for one that cannot fight.
    """
    arena = _arena(state)
    ours, theirs = _force(arena, "ours", [design], 1), _force(arena, "theirs", [rival], 1)
    if any(arena.unit(ref).is_static for ref in ours.unit_refs + theirs.unit_refs):
        raise CampError("a static fights no duel; try it against a raid")
    battle = Battle(id="trial", kind="duel", attacker=ours, defender=theirs)
    outcomes = _fought(arena, battle, Tactics(), trials, seed)
    winners = [outcome.winner for outcome in outcomes]
    shares = {"wins": winners.count("ours") / trials, "losses": winners.count("theirs") / trials}
    return shares | _summary(arena, battle, outcomes)


def try_raid(
    raiders: Sequence[Given],
    defenders: Sequence[Given],
    asset: str = "command",
    state: State | None = None,
    *,
    tactics: Mapping[str, Any] | None = None,
    trials: int = 100,
    seed: str = "",
) -> dict[str, Any]:
    """The share of raids that succeed, and each side's average losses. `tactics` are the raiders'.

    Each unit can also be an id in the catalog. Raises CampError for one that cannot fight.
    """
    arena = _arena(state)
    attacker, defender = _force(arena, "raiders", raiders), _force(arena, "defenders", defenders)
    if asset not in ASSETS:
        raise CampError(f"there is no asset {quoted(asset)}")
    on_the_move = attacker.unit_refs + (defender.unit_refs if asset == "supply" else [])
    if not raiders or any(arena.unit(ref).is_static for ref in on_the_move):
        raise CampError("a raid needs vehicles, and a static can only defend buildings")
    turrets = [id_ for id_ in defender.units if arena.unit(f"defenders/{id_}").kind == "turret"]
    battle = Battle(
        id="trial",
        kind="raid",
        attacker=attacker,
        defender=defender,
        asset=asset,
        picks_ground=defender.player,
        buildings=arena.rules.buildings(asset),
        gunners_in=dict.fromkeys(turrets, 1),
    )
    outcomes = _fought(arena, battle, msgspec.convert(tactics or {}, Tactics), trials, seed)
    fell = sum(each.halted or set(each.buildings) == {"destroyed"} for each in outcomes)
    return {"success": fell / trials} | _summary(arena, battle, outcomes)


def _arena(state: State | None) -> State:
    if state:
        return State([], state.rules, state.catalog)
    return State([], HouseRules(construction="checked"), built_in("checked"))


def _force(arena: State, player: str, designs: Sequence[Given], most: int | None = None) -> Force:
    """Put an organization in the arena, with every seat filled at skill 1 and in body armor."""
    org = arena.organizations[player] = Organization(id=player, name=player, assets={})
    vest, hp, crews = prices.new_item(arena, "body-armor"), arena.rules.hit_points, {}
    for number, given in enumerate(designs, 1):
        key, id_ = _stocked(arena, given), f"unit-{number}"
        org.add_unit(build_unit(arena, key, id_))
        crews[id_] = [f"{id_}-{n}" for n in range(most or arena.catalog.designs[key].seats or 1)]
        for who in crews[id_]:
            skills = dict.fromkeys(SKILLS, 1)
            org.characters[who] = Character(id=who, skills=skills, gear=[vest], hp=hp, full_hp=hp)
    return Force(player=player, units=crews)


def _stocked(arena: State, given: Given) -> str:
    """The design's key in the arena's catalog, once it is there. A broken limit is no bar."""
    catalog, at = arena.catalog, nowhere()
    key = given if isinstance(given, str) and given in catalog.designs else ""
    design = catalog.designs.get(key)
    if not design:
        line = given if isinstance(given, str) else work_out(given, arena)["stat_line"] or ""
        design = building.build(Design.model_construct(stat_line=line), catalog, HouseRules(), at)
    if not design or design.missing_figures or design.kind == "beast":
        raise CampError(at.problems.in_words or f"the program cannot fight with {quoted(key)}")
    key = key or f"trial/{len(catalog.designs)}"
    arena.catalog = catalog.with_parts(parts_needed(design, catalog)).with_design(key, design)
    return key


def _fought(
    arena: State, battle: Battle, tactics: Tactics, trials: int, seed: str
) -> list[Outcome]:
    streams = (Dice(seed.encode()).stream(str(trial)) for trial in range(trials))
    return [fight(arena, battle, (tactics, Tactics()), dice).outcome for dice in streams]


def _summary(arena: State, battle: Battle, outcomes: list[Outcome]) -> dict[str, Any]:
    """The battle's average length, and for each side its price and its average losses."""
    trials = len(outcomes)
    summary: dict[str, Any] = {
        "trials": trials,
        "seconds": sum(o.seconds or 0 for o in outcomes) / trials,
    }
    for force in battle.forces:
        units = [each.unit(force.player, id_) for each in outcomes for id_ in force.units]
        people = [each.character(force.player, who) for each in outcomes for who in force.people]
        summary[force.player] = {
            "cost": sum(arena.unit(ref).cost for ref in force.unit_refs),
            "units_lost": sum(unit.status in LOST for unit in units) / trials,
            "dead": sum(who.wounds >= arena.rules.hit_points for who in people) / trials,
        }
    return summary
