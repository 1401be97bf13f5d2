"""A bot's founding: assets, then each unit with its crew, then skill, while the points last."""

from collections import Counter
from typing import Any

from camp.games.roadwar.bots import choices
from camp.games.roadwar.bots.styles import Style
from camp.games.roadwar.economy.founding import Budget
from camp.games.roadwar.model.state import State
from camp.games.roadwar.model.words import DRIVING_SKILL
from camp.games.roadwar.people.names import next_names

_KEPT_BACK = 8000  # for the first week's ammunition, armor and ransoms


def found(state: State, player: str, style: Style) -> dict[str, Any]:
    budget = Budget(state.rules, style.assets)
    people: list[tuple[str, dict[str, int], list[str]]] = []
    units = Counter[str]()

    def hire(job: str, skills: dict[str, int], cash: int) -> bool:
        gear = choices.body_armor(state, style, skills)
        if affordable := budget.spend(skills, cash + choices.price(state, gear), keep=_KEPT_BACK):
            people.append((job, skills, gear))
        return affordable

    # Twice round the list, for a campaign with points to spare.
    for id_ in choices.shopping_list(state, style) * 2:
        design = state.catalog.designs[id_]
        job = DRIVING_SKILL.get(design.kind, "gunner") if design.weapons else "scout"
        skills = choices.crew_skills(state, style, design) or {"gunner": 0}
        if hire(job, skills, choices.purchase(state, style, id_)[1]):
            units[id_] += 1
            for _ in range((design.seats or 1) - 1 if design.weapons else 0):
                hire("gunner", {"gunner": skills["gunner"]}, 0)
    most = state.rules.max_starting_skill
    for _, skills, _ in people * most:
        # One more level costs what level 0 does.
        if skills.get("gunner", most) < most and budget.spend({"gunner": 0}, 0, keep=_KEPT_BACK):
            skills["gunner"] += 1

    characters, hired = {}, Counter[str]()
    for (job, skills, gear), name in zip(
        people, next_names(state, player, len(people)), strict=True
    ):
        hired[job] += 1
        characters[f"{job}-{hired[job]}"] = choices.person(name, skills, gear)
    return {
        "name": _name(state, player, style),
        "kind": style.kind,
        "assets": budget.assets,
        "characters": characters,
        "units": {
            id_: choices.purchase(state, style, id_)[0] | {"count": count}
            for id_, count in units.items()
        },
    }


def _name(state: State, player: str, style: Style) -> str:
    """Pick a name by seat, so that two bots that cannot see each other's files never share one."""
    lap, place = divmod(state.players.index(player), len(style.names))
    return style.names[place] + (f" No. {lap + 1}" if lap else "")
