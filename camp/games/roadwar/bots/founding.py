"""A bot's founding: assets first, then each unit with its crew, for as long as the points last."""

from collections import Counter
from typing import Any

from camp.games.roadwar.bots import choices
from camp.games.roadwar.bots.styles import Style
from camp.games.roadwar.economy.founding import Budget
from camp.games.roadwar.model.state import State
from camp.games.roadwar.model.words import DRIVING_SKILL

_KEPT_BACK = 4000  # for the first week's ammunition and armor


def found(state: State, player: str, style: Style) -> dict[str, Any]:
    rules, budget = state.rules, Budget(state.rules, style.assets)
    vest = state.catalog.equipment["body-armor"]
    armor = ["body-armor"] if vest.for_sale and vest.carried else []
    characters: dict[str, dict[str, Any]] = {}
    units = Counter[str]()

    def hire(job: str, skills: dict[str, int], gear: list[str], cash: int) -> bool:
        cash += sum(state.catalog.part(type_).price for type_ in gear)
        if affordable := budget.spend(skills, cash, keep=_KEPT_BACK):
            characters.setdefault(job, {"count": 0, "skills": skills, "gear": gear})["count"] += 1
        return affordable

    if state.catalog.hand_weapons["bazooka"].for_sale:
        for _ in range(style.sentries):
            hire("sentry", {"handgunner": 0}, [*armor, "bazooka"], 0)
    for id_ in choices.shopping_list(state, style):
        design = state.catalog.designs[id_]
        driver = DRIVING_SKILL.get(design.kind)
        job = (driver or "gunner") if design.weapons else f"{driver or 'look'}-scout"
        skills = choices.crew_skills(state, style, design) or {"gunner": 0}
        if hire(job, skills, armor if design.weapons else [], state.catalog.price(design, rules)):
            units[id_] += 1
    return {
        "name": _name(state, player, style),
        "kind": style.kind,
        "assets": budget.assets,
        "characters": characters,
        "units": {id_: {"design": id_, "count": count} for id_, count in units.items()},
    }


def _name(state: State, player: str, style: Style) -> str:
    """Pick a name by seat, so that two bots that cannot see each other's files never share one."""
    lap, place = divmod(state.players.index(player), len(style.names))
    return style.names[place] + (f" No. {lap + 1}" if lap else "")
