"""Choosing designs, equipment and crews."""

from functools import partial
from typing import Any

from camp.games.roadwar.bots.styles import Style
from camp.games.roadwar.economy import jobs
from camp.games.roadwar.economy.purchases import build_unit
from camp.games.roadwar.missions import assignments
from camp.games.roadwar.model.design import Design
from camp.games.roadwar.model.fitted import limits_passed
from camp.games.roadwar.model.plans import Crews
from camp.games.roadwar.model.settings import built_in
from camp.games.roadwar.model.state import Character, Organization, State, Unit
from camp.games.roadwar.model.words import DRIVING_SKILL

_COMPUTER = "hi-res-computer"


def for_sale(state: State) -> dict[str, Design]:
    return {
        id_: design
        for id_, design in state.catalog.stock().items()
        if design.for_sale
        and not design.missing_figures
        and (state.rules.aircraft or design.kind != "aircraft")
    }


def shopping_list(state: State, style: Style) -> list[str]:
    """The designs to buy, so mixed that any first part of the list is in proportion."""
    wanted = [
        (number / count, design)
        for wish, count in style.wishes
        if (design := nearest_on_sale(state, wish))
        for number in range(count)
    ]
    return [design for _, design in sorted(wanted, key=lambda pair: pair[0])]


def nearest_on_sale(state: State, wish: str) -> str | None:
    """The design itself, or if the campaign does not sell it, the like of it nearest in price."""
    designs = for_sale(state)
    wanted = state.catalog.designs.get(wish) or built_in("checked").designs[wish]
    if wish in designs:
        return wish
    price_of = partial(state.catalog.price, rules=state.rules)
    alike = [
        id_
        for id_, design in designs.items()
        if (design.is_static, bool(design.weapons)) == (wanted.is_static, bool(wanted.weapons))
        and design.kind != "beast"
    ]
    cost = wanted.cost or price_of(wanted)
    return min(alike, key=lambda id_: abs(price_of(designs[id_]) - cost), default=None)


def crew_skills(state: State, style: Style, design: Design) -> dict[str, int]:
    most = state.rules.max_starting_skill
    driving = {DRIVING_SKILL[design.kind]: min(style.skill, most)} if not design.is_static else {}
    return driving | ({"gunner": min(style.gunnery, most)} if design.weapons else {})


def price(state: State, parts: list[str]) -> int:
    return sum(state.catalog.part(type_).price for type_ in parts)


def body_armor(state: State, style: Style, skills: dict[str, int]) -> list[str]:
    """The suit for somebody with these skills, unless he will never be shot at."""
    if "gunner" not in skills or (len(skills) == 1 and state.rules.statics_rebuilt):
        return []
    suits = ["improved-body-armor", "body-armor"] if style.is_hard else ["body-armor"]
    equipment = state.catalog.equipment
    return [suit for suit in suits if equipment[suit].for_sale and equipment[suit].carried][:1]


def computer_for(state: State, style: Style, unit: Unit) -> list[str]:
    """The computer to fit, if the unit has guns and room for one."""
    catalog = state.catalog
    has_one = any(catalog.kind(type_) == catalog.kind(_COMPUTER) for type_ in unit.equipment)
    on_sale = catalog.part(_COMPUTER).for_sale and _COMPUTER in catalog.fittings()
    if not style.is_hard or not unit.weapons or has_one or not on_sale:
        return []
    fitted = jobs.add(state, unit, _COMPUTER, []).after
    return [] if limits_passed(state, unit, fitted) else [_COMPUTER]


def purchase(state: State, style: Style, design: str) -> tuple[dict[str, Any], int]:
    """The order for one unit of a design, and its cost."""
    unit = build_unit(state, design, design)
    extras = computer_for(state, style, unit)
    return {"design": design} | ({"add": extras} if extras else {}), unit.cost + price(
        state, extras
    )


def person(name: str, skills: dict[str, int], gear: list[str]) -> dict[str, Any]:
    return {"name": name, "skills": skills} | ({"gear": gear} if gear else {})


class Unassigned:
    """The people and units that have no mission yet."""

    def __init__(self, state: State, org: Organization) -> None:
        self.state, self.org = state, org
        self.people = assignments.available_people(state, org)
        self.units = assignments.available_units(state, org)

    def hold_back_challengers(self) -> None:
        """Keep from harm whoever has a duel to come, and the vehicle for one that is due now."""
        due = [duel.call for duel in self.state.period.duels.values() if duel.accepted is None]
        people = [call.by for call in (*due, *self.state.call_outs) if call.player == self.org.id]
        units = [call.vehicle for call in due if call.player == self.org.id]
        self.people = [who for who in self.people if who.id not in people]
        self.units = [unit for unit in self.units if unit.id not in units]

    def fighters(self) -> list[Unit]:
        """The vehicles that are fit for a battle, the costliest first."""
        fit = [
            unit
            for unit in self.units
            if not unit.is_static
            and assignments.is_armed(self.state, unit)
            and unit.armor_left("armor-front") * 3 >= unit.armor.get("armor-front", 0)
        ]
        return sorted(fit, key=lambda unit: -unit.cost)

    def best_crews(self, vehicles: list[Unit]) -> list[tuple[Unit, Character]]:
        """Each vehicle with the best that is left of those who can drive it and shoot."""
        people, crews = [who for who in self.people if "gunner" in who.skills], []
        for unit in vehicles:
            if able := [who for who in people if DRIVING_SKILL[unit.kind] in who.skills]:
                crews.append((unit, max(able, key=partial(_fitness, unit))))
                people.remove(crews[-1][1])
        return crews

    def take(self, drivers: dict[str, str]) -> Crews:
        self.units = [unit for unit in self.units if unit.id not in drivers]
        self.people = [who for who in self.people if who.id not in drivers.values()]
        return {unit: [who] for unit, who in drivers.items()}

    def assign(self, units: list[Unit]) -> Crews:
        """Crew each unit with the best that is left for it, while people last."""
        crews: Crews = {}
        for unit in units[: len(self.people)]:
            crews |= self.take({unit.id: max(self.people, key=partial(_fitness, unit)).id})
        return crews

    def fill_seats(self, crews: Crews) -> None:
        """Put spare gunners in the empty seats."""
        for id_, crew in crews.items():
            empty = (assignments.seats(self.state, self.org.units[id_]) or 1) - len(crew)
            gunners = [who for who in self.people if "gunner" in who.skills][:empty]
            self.people = [who for who in self.people if who not in gunners]
            crew += [who.id for who in gunners]


def _fitness(unit: Unit, who: Character) -> tuple[int, ...]:
    gunnery = who.skills.get("gunner", -3) - (2 if who.hp < who.full_hp else 0)
    if unit.is_static:
        drives = any(skill in who.skills for skill in DRIVING_SKILL.values())
        return "gunner" in who.skills, not drives, gunnery
    drives = DRIVING_SKILL[unit.kind] in who.skills
    if not unit.weapons:
        return drives, -gunnery
    return "gunner" in who.skills, drives, gunnery, who.raids
