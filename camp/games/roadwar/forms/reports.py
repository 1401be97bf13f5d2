"""Reports of battles fought at the table, read into outcomes."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, TypeVar

from pydantic import model_validator

from camp.contract import (
    Form,
    Many,
    Owed,
    Place,
    Prose,
    Table,
    Whole,
    Word,
    YesNo,
    counted,
    dollars,
    keys_read_as,
    one_of,
    quoted,
    suggest,
)
from camp.games.roadwar.forms.lookup import hint, qualified
from camp.games.roadwar.model.battle import Battle, CharacterOutcome, Outcome, UnitOutcome
from camp.games.roadwar.model.state import Character, State, Unit
from camp.games.roadwar.model.words import FACINGS, LOST, part_named

T = TypeVar("T")

_YES = ("yes", "y", "on", "true")
_WRECKED = {"wrecked": "destroyed", "wreck": "destroyed"}

Parts = Annotated[Table[Word, Whole], keys_read_as(part_named)]


class Left(Form):
    others = "parts"
    parts: Parts = {}
    shots: Table[Word, Whole] = {}


class UnitReport(Form):
    shorthand = "status"
    status: Annotated[str, one_of(("ok", "withdrew", *LOST), _WRECKED)] = "ok"
    damage: Parts = {}
    fired: Table[Word, Whole] = {}
    left: Left | None = None


class CharacterReport(Form):
    shorthand = "fate"
    wounds: Whole = 0
    body_armor: Whole = 0
    kills: Whole = 0
    skills: Table[Word, Annotated[str, one_of(("success", "used"))]] = {}
    fired: Table[Word, Whole] = {}
    fate: Annotated[str, one_of(("dead", "captured", "escaped"))] | None = None


class Report(Form):
    independent = frozenset({"units", "characters", "story"})
    units: Table[Word, UnitReport] = {}
    characters: Table[Word, CharacterReport] = {}
    shots_at_objective: Whole | None = None
    buildings: Many[Annotated[str, one_of(("standing", "burning", "destroyed"), _WRECKED)]] = []
    halted: YesNo | None = None
    breached: YesNo | None = None
    dropped_used: Whole | None = None
    winner: Word | None = None
    unfinished: YesNo = False
    breaches: Many[Whole] = []
    story: Prose = ""

    @model_validator(mode="before")
    @classmethod
    def _blanks_of_an_unfinished_battle(cls, value: Any) -> Any:
        if isinstance(value, dict) and str(value.get("unfinished")).lower() in _YES:
            _leave_blank(value)
        return value


def _leave_blank(node: Any) -> None:
    """Replace each FILL-IN that is left in a draft with the value for "unchanged"."""
    if isinstance(node, list):
        node[:] = ["standing" if item == "FILL-IN" else item for item in node]
    elif isinstance(node, dict):
        node.update({key: None for key, value in node.items() if value == "FILL-IN"})
        for value in node.values():
            _leave_blank(value)


def read_report(state: State, battle: Battle, report: Report, at: Place) -> Outcome:
    _check_result(battle, report, at)
    _check_unfinished(state, battle, report, at)
    units = {ref: state.unit(ref) for ref in battle.unit_refs}
    people = {ref: state.character(ref) for ref in battle.people_refs}
    outcome = Outcome(
        units={
            ref: _unit(state, units[ref], told, spot)
            for ref, told, spot in _identify(report.units, units, "unit", at["units"])
        },
        characters={
            ref: _character(state, battle, ref, told, report.winner, spot)
            for ref, told, spot in _identify(
                report.characters, people, "character", at["characters"]
            )
        },
        shots_at_objective=report.shots_at_objective or 0,
        buildings=list(report.buildings),
        breaches=list(report.breaches),
        halted=bool(report.halted),
        breached=bool(report.breached),
        dropped_used=report.dropped_used or 0,
        winner=None if report.winner == "none" else report.winner,
    )
    for reference, hurt in outcome.characters.items():
        is_down = state.character(reference).hp - hurt.wounds <= state.rules.unconscious_hp
        if report.unfinished and battle.kind == "duel" and (is_down or hurt.fate):
            at["unfinished"].error(f"{reference} is down, so name the duel's winner", "RW-39")
    return outcome


def _identify(
    told: Mapping[str, T], present: Mapping[str, Unit | Character], what: str, at: Place
) -> Iterator[tuple[str, T, Place]]:
    """Match a report's entries to those `present`. Yield each with its ref and its place."""
    seen = set()
    for typed, item in told.items():
        reference = qualified(typed, present)
        if reference not in present:
            at[typed].error(
                f"there is no {what} in this battle called {quoted(typed)}{hint(typed, present)}"
            )
        elif reference in seen:
            at[typed].error(f"{reference} is given twice; keep one")
        else:
            seen.add(reference)
            yield reference, item, at[typed]


def _check_result(battle: Battle, report: Report, at: Place) -> None:
    fell = report.halted or set(report.buildings) == {"destroyed"}
    needed = {
        "winner": battle.kind == "duel",
        "buildings": bool(battle.buildings),
        "halted": battle.is_convoy,
        "breached": battle.is_convoy,
        "shots_at_objective": battle.kind == "raid",
        "dropped_used": bool(battle.buildings),
    }
    optional = ["dropped_used", *(["shots_at_objective"] if fell else [])]
    rules = {"duel": "RW-39", "patrol": "RW-29", "raid": "RW-35" if battle.is_convoy else "RW-32"}
    rule, given = rules[battle.kind], report.given()
    for key, applies in needed.items():
        if key in given and not applies:
            at[key].error(f"'{key}' has no place in this kind of battle; remove it", rule)
        elif applies and key not in (*given, *optional) and not report.unfinished:
            at[key].error(f"'{key}' is missing or blank; this battle's report needs it", rule)
    if battle.buildings and len(report.buildings) not in (0, len(battle.buildings)):
        there = counted(len(battle.buildings), "building")
        at["buildings"].error(
            f"this objective has {there}, and this lists {len(report.buildings)}", "RW-32"
        )
    winners = [*(force.player for force in battle.forces), "none"]
    if battle.kind == "duel" and report.winner and report.winner not in winners:
        at["winner"].unknown("side in this duel called", report.winner, winners, "RW-39")
    if battle.buildings and (report.dropped_used or 0) > battle.dropped:
        at["dropped_used"].error(
            f"only {dollars(battle.dropped)} of dropped weapons lay here", "RW-21"
        )


def _check_unfinished(state: State, battle: Battle, report: Report, at: Place) -> None:
    if report.breaches and not report.unfinished:
        at["breaches"].error("this is only for a battle with 'unfinished: yes'; remove it", "RW-48")
    elif report.breaches and len(report.breaches) != len(battle.buildings):
        there = counted(len(battle.buildings), "building")
        at["breaches"].error(f"this battle has {there}; give a number for each", "RW-33")
    for index, (made, kind) in enumerate(zip(report.breaches, battle.buildings, strict=False)):
        most = state.rules.building_dp(kind)[1]
        if made >= most and report.buildings[index : index + 1] != ["destroyed"]:
            at["breaches"][index].error(
                f"{most} breaches bring it down, so it is destroyed", "RW-33"
            )
    if report.unfinished and (report.halted or report.winner not in (None, "none")):
        at["unfinished"].error("this battle has been decided, so remove this line", "RW-48")


def _unit(state: State, unit: Unit, told: UnitReport, at: Place) -> UnitOutcome:
    left = told.left or Left()
    shots = {slot: item.shots for slot, item in unit.weapons.items()}
    parts = intact(state, unit)
    damage = _spent(unit.id, parts, (told.damage, at["damage"]), (left.parts, at["left"]["parts"]))
    fired = _spent(unit.id, shots, (told.fired, at["fired"]), (left.shots, at["left"]["shots"]))
    if unit.is_static and told.status in ("withdrew", "immobile"):
        at["status"].error("a static ends ok, abandoned or destroyed", "RW-41")
    if damage.pop("drivetrain", 0):
        if told.status in ("immobile", "destroyed"):
            damage["drivetrain"] = 1
        else:
            at["damage"].warn(
                "damage to a drivetrain that still runs is not kept; "
                "if it stopped, write 'status: immobile'"
            )
    elif told.status == "immobile" and "tires" not in damage:
        damage["drivetrain"] = 1
    return UnitOutcome(status=told.status, damage=damage, fired=fired)


def intact(state: State, unit: Unit) -> dict[str, int | None]:
    """What each part has left to lose. None where the design does not say."""
    unknown = ["armor"] if unit.is_static else [f"armor-{facing}" for facing in FACINGS]
    parts: dict[str, int | None] = {
        part: unit.armor_left(part) for part in unit.armor
    } or dict.fromkeys(unknown)
    for slot, item in unit.weapons.items():
        # A change to the catalog can leave a part with more damage than it now has room for.
        parts[slot] = max(state.catalog.weapons[item.type].dp - item.damage, 0)
    if tires := state.catalog.designs[unit.design].tire_count:
        parts["tires"] = max(tires - unit.damage.get("tires", 0), 0)
    return parts if unit.is_static else parts | {"drivetrain": None}


def _spent(
    owner: str,
    before: Mapping[str, int | None],
    lost: tuple[Mapping[str, int], Place],
    left: tuple[Mapping[str, int], Place] | None = None,
) -> dict[str, int]:
    """What this battle took of each part, from figures for what was `lost` or what is `left`."""
    spent = {}
    for (figures, at), is_remainder in ((lost, False), (left or ({}, lost[1]), True)):
        for part, figure in figures.items():
            had = before.get(part)
            if part not in before:
                at[part].error(f"{owner} has no {quoted(part)}{suggest(part, before)}")
            elif part in spent:
                at[part].error(f"{part} is given both as lost and as left; keep one")
            elif had is None and is_remainder:
                at[part].error(
                    f"camp has no figure for {part} of {owner}; give what was lost instead"
                )
            elif had is not None and figure > had:
                at[part].error(
                    f"{part} of {owner} had only {had} when this battle began, not {figure}"
                )
            else:
                spent[part] = (had or 0) - figure if is_remainder else figure
    return {part: figure for part, figure in spent.items() if figure}


def _character(
    state: State,
    battle: Battle,
    reference: str,
    told: CharacterReport,
    winner: str | None,
    at: Place,
) -> CharacterOutcome:
    character, player = state.character(reference), reference.partition("/")[0]
    dies = told.wounds >= character.hp or told.fate == "dead"
    if dies and told.fate not in (None, "dead"):
        at["fate"].error(
            f"{character.id} dies of these wounds, so cannot have {told.fate}", "RW-45"
        )
    elif battle.kind == "duel" and (told.fate not in (None, "dead") or (dies and winner == player)):
        at.error("a duel is to the death: the winner lives, and the loser dies", "RW-38")
    elif told.fate == "captured" and player != battle.attacker.player:
        at["fate"].error("only raiders are taken prisoner; defenders who live go home", "RW-43")
    for skill in told.skills:
        if skill not in state.rules.all_skills:
            at["skills"][skill].unknown("skill", skill, state.rules.all_skills, "RW-44")
    if told.body_armor > (armor := body_armor_left(state, character)):
        at["body_armor"].error(
            f"{character.id} had {armor} DP of body armor, not {told.body_armor}"
        )
    return CharacterOutcome(
        wounds=min(told.wounds, character.hp),
        body_armor=told.body_armor,
        kills=told.kills,
        skills=dict(told.skills),
        fired=_spent(character.id, hand_shots(state, character), (told.fired, at["fired"])),
        fate=told.fate,
    )


def body_armor_left(state: State, character: Character) -> int:
    worn = [item for item in character.gear if state.catalog.is_armor(item.type)]
    return sum(max(state.catalog.part(item.type).dp - item.damage, 0) for item in worn)


def hand_shots(state: State, character: Character) -> dict[str, int | None]:
    shots: dict[str, int | None] = {}
    for item in character.gear:
        if item.type in state.catalog.hand_weapons:
            shots[item.type] = (
                None if item.shots is None else item.shots + (shots.get(item.type) or 0)
            )
    return shots


def battle_id(owed: Owed) -> str:
    return owed.path.rpartition("/")[2].removesuffix(".yaml")
