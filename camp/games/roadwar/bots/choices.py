"""Choosing designs, and crews for units."""

from functools import partial
from itertools import zip_longest

from camp.games.roadwar.bots.styles import Style
from camp.games.roadwar.missions import assignments
from camp.games.roadwar.model.design import Design
from camp.games.roadwar.model.state import Character, Organization, State, Unit
from camp.games.roadwar.model.words import DRIVING_SKILL


def for_sale(state: State) -> dict[str, Design]:
    return {
        id_: design
        for id_, design in state.catalog.stock().items()
        if design.for_sale
        and not design.missing_figures
        and (state.rules.aircraft or design.kind != "aircraft")
    }


def shopping_list(state: State, style: Style) -> list[str]:
    """The designs to buy, in order: one of each wish, then a second of each, and so on."""
    rows = [
        [design] * count
        for wish, count in style.wishes
        if (design := _nearest_on_sale(state, wish))
    ]
    return [design for column in zip_longest(*rows) for design in column if design]


def _nearest_on_sale(state: State, wish: str) -> str | None:
    """The design itself, or if the campaign does not sell it, the like of it nearest in price."""
    designs, wanted = for_sale(state), state.catalog.designs[wish]
    if wish in designs:
        return wish
    price = partial(state.catalog.price, rules=state.rules)
    alike = [
        id_
        for id_, design in designs.items()
        if (design.is_static, bool(design.weapons)) == (wanted.is_static, bool(wanted.weapons))
        and design.kind != "beast"
    ]
    return min(alike, key=lambda id_: abs(price(designs[id_]) - price(wanted)), default=None)


def crew_skills(state: State, style: Style, design: Design) -> dict[str, int]:
    most = state.rules.max_starting_skill
    driving = {DRIVING_SKILL[design.kind]: min(style.skill, most)} if not design.is_static else {}
    return driving | ({"gunner": min(style.gunnery, most)} if design.weapons else {})


class Unassigned:
    """The people and units that have no mission yet."""

    def __init__(self, state: State, org: Organization) -> None:
        self.people = assignments.available_people(state, org)
        self.units = assignments.available_units(state, org)

    def assign(self, units: list[Unit]) -> dict[str, str]:
        """Crew each unit with the best that is left for it, while people last."""
        crews = {}
        for unit in units[: len(self.people)]:
            best = max(self.people, key=partial(_fitness, unit))
            self.people.remove(best)
            self.units.remove(unit)
            crews[unit.id] = best.id
        return crews


def _fitness(unit: Unit, who: Character) -> tuple[int, ...]:
    gunnery = who.skills.get("gunner", -3) - (2 if who.hp < who.full_hp else 0)
    if unit.is_static:
        drives = any(skill in who.skills for skill in DRIVING_SKILL.values())
        return "gunner" in who.skills, not drives, gunnery
    drives = DRIVING_SKILL[unit.kind] in who.skills
    if not unit.weapons:
        return drives, -gunnery
    return "gunner" in who.skills, drives, gunnery, who.raids
