"""Choosing designs, and crews for units."""

from collections.abc import Iterator
from itertools import zip_longest

from camp.games.roadwar.bots.styles import Style
from camp.games.roadwar.missions import assignments
from camp.games.roadwar.model.catalog import Design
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
    """One of each wish, then a second of each, and so on."""
    rows = [
        [design] * count
        for wish, count in style.wishes
        if (design := _nearest_on_sale(state, wish))
    ]
    return [design for column in zip_longest(*rows) for design in column if design]


def _nearest_on_sale(state: State, wish: str) -> str | None:
    """A campaign may have withdrawn a design, and sell its own instead."""
    designs, price = for_sale(state), state.catalog.price
    if wish in designs:
        return wish
    wanted = state.catalog.designs[wish]
    alike = [
        id_
        for id_, design in designs.items()
        if (design.is_static, bool(design.weapons)) == (wanted.is_static, bool(wanted.weapons))
        and design.kind != "beast"
    ]
    return min(
        alike,
        key=lambda id_: abs(price(designs[id_], state.rules) - price(wanted, state.rules)),
        default=None,
    )


def crew_skills(state: State, style: Style, design: Design) -> dict[str, int]:
    most = state.rules.max_starting_skill
    driving = {DRIVING_SKILL[design.kind]: min(style.skill, most)} if not design.is_static else {}
    return driving | ({"gunner": min(style.gunnery, most)} if design.weapons else {})


def points_for(state: State, skills: dict[str, int]) -> int:
    return sum(state.rules.skill_level_cost * (level + 1) for level in skills.values())


class Muster:
    """The people and units that have no mission yet."""

    def __init__(self, state: State, org: Organization) -> None:
        self.people = [
            who for who in org.characters.values() if not assignments.character_bar(state, org, who)
        ]
        self.units = [
            unit for unit in org.units.values() if not assignments.unit_bar(state, org, unit)
        ]

    def crewed(self, units: list[Unit]) -> Iterator[tuple[Unit, Character]]:
        """Pair each unit with the best that is left for it. Nobody is assigned yet."""
        people = list(self.people)
        for unit in units:
            if people:
                people.remove(best := max(people, key=lambda who: _fitness(unit, who)))
                yield unit, best

    def assign(self, pairs: list[tuple[Unit, Character]]) -> dict[str, str]:
        for unit, who in pairs:
            self.units.remove(unit)
            self.people.remove(who)
        return {unit.id: who.id for unit, who in pairs}


def _fitness(unit: Unit, who: Character) -> tuple[int, ...]:
    gunnery = who.skills.get("gunner", -3) - 2 * (who.hp < who.full_hp)
    if unit.is_static:
        drives = any(skill in who.skills for skill in DRIVING_SKILL.values())
        return "gunner" in who.skills, not drives, gunnery
    drives = DRIVING_SKILL[unit.kind] in who.skills
    return (
        (drives, -gunnery)
        if not unit.weapons
        else ("gunner" in who.skills, drives, gunnery, who.raids)
    )
