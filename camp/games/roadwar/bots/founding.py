"""A bot's founding: assets first, then each unit with its crew, for as long as the points last."""

from collections import Counter
from typing import Any

from camp.games.roadwar.bots import choices
from camp.games.roadwar.bots.styles import Style
from camp.games.roadwar.model.state import State
from camp.games.roadwar.model.words import ASSETS, DRIVING_SKILL


def found(state: State, player: str, style: Style) -> dict[str, Any]:
    rules = state.rules
    assets = dict.fromkeys(ASSETS, rules.min_starting_asset)
    for asset in style.assets:
        if (sum(assets.values()) + 1) * rules.op_per_asset_level * 2 <= rules.founding_points:
            assets[asset] += 1
    budget = _Budget(state, rules.founding_points - sum(assets.values()) * rules.op_per_asset_level)
    vest = state.catalog.equipment["body-armor"]
    armor = ["body-armor"] if vest.for_sale and vest.carried else []
    characters: dict[str, dict[str, Any]] = {}
    units = Counter[str]()

    def hire(job: str, skills: dict[str, int], gear: list[str], cash: int) -> bool:
        cash += sum(state.catalog.part(type_).price for type_ in gear)
        if affordable := budget.spend(choices.points_for(state, skills), cash):
            characters.setdefault(job, {"count": 0, "skills": skills, "gear": gear})["count"] += 1
        return affordable

    if state.catalog.hand_weapons["bazooka"].for_sale:
        for _ in range(style.sentries):
            hire("sentry", {"handgunner": 0}, [*armor, "bazooka"], 0)
    for id_ in choices.shopping_list(state, style):
        design = state.catalog.designs[id_]
        job = (
            DRIVING_SKILL.get(design.kind, "gunner")
            if design.weapons
            else f"{DRIVING_SKILL.get(design.kind, 'look')}-scout"
        )
        skills = choices.crew_skills(state, style, design) or {"gunner": 0}
        if hire(job, skills, armor * bool(design.weapons), state.catalog.price(design, rules)):
            units[id_] += 1
    return {
        "name": _name(state, player, style),
        "kind": style.kind,
        "assets": assets,
        "characters": characters,
        "units": {id_: {"design": id_, "count": count} for id_, count in units.items()},
    }


def _name(state: State, player: str, style: Style) -> str:
    """By seat, so that two bots that cannot see each other's files never share a name."""
    lap, place = divmod(state.players.index(player), len(style.names))
    return style.names[place] + (f" No. {lap + 1}" if lap else "")


class _Budget:
    _KEPT_BACK = 4000  # for the first week's ammunition and armor

    def __init__(self, state: State, op: int) -> None:
        self.rules, self.points, self.spent = state.rules, op * state.rules.skill_points_per_op, 0

    def spend(self, points: int, cash: int) -> bool:
        left = (self.points - points) * self.rules.cash_per_op // self.rules.skill_points_per_op
        if points > self.points or left < self.spent + cash + self._KEPT_BACK:
            return False
        self.points, self.spent = self.points - points, self.spent + cash
        return True
