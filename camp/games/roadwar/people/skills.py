"""Skill points and levels (RW-44)."""

from collections.abc import Iterator

from msgspec.structs import replace

from camp.contract import Event
from camp.games.roadwar import events
from camp.games.roadwar.model.battle import Battle, Outcome
from camp.games.roadwar.model.state import State
from camp.games.roadwar.model.words import DRIVING_SKILL


def with_driving(state: State, battle: Battle, outcome: Outcome) -> Outcome:
    """The outcome, with each driver's skill marked as used even if the report left it out."""
    characters = dict(outcome.characters)
    for force in battle.forces:
        for unit, crew in force.units.items():
            if skill := DRIVING_SKILL.get(state.unit(f"{force.player}/{unit}").kind):
                driver = outcome.character(force.player, crew[0])
                used = {skill: "used"} | driver.skills
                characters[f"{force.player}/{crew[0]}"] = replace(driver, skills=used)
    return replace(outcome, characters=characters)


def improve(state: State) -> Iterator[Event]:
    rules = state.rules
    worth = {"used": rules.used_points, "success": rules.success_points}
    for reference, used in sorted(state.period.skills.items()):
        character, player = state.character(reference), reference.partition("/")[0]
        if character.status == "dead" or not used:
            continue
        points = {skill: worth[how] for skill, how in used.items()}
        yield events.SkillPoints(player=player, character=character.id, points=points)
        for skill in used:
            while cost := _next_level_cost(state, character.skills.get(skill)):
                if cost > character.skill_points[skill]:
                    break
                level = character.skills.get(skill, -1) + 1
                yield events.SkillRaised(
                    player=player, character=character.id, skill=skill, level=level, points=cost
                )


def _next_level_cost(state: State, level: int | None) -> int | None:
    """The points for the next level, if any. Level 0 costs the unskilled what level 1 does."""
    costs = state.rules.level_costs[level or 0 :]
    return costs[0] if costs else None
