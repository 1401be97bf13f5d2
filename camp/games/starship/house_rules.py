"""Every number in the rulebook, under the name that `rules:` in campaign.yaml overrides it by."""

from pathlib import Path
from typing import Annotated, Any, NamedTuple

from pydantic import Field

from camp.contract import (
    Form,
    Id,
    Integer,
    Positive,
    Rulebook,
    Table,
    Whole,
    house_rule,
    listed,
    one_of,
    signed,
)

LASERS = ("laser", "pulse-laser")
WARHEADS = ("missile", "proximity-a", "proximity-b")
WEAPONS = (*LASERS, *WARHEADS)
SYNONYMS = {
    **dict.fromkeys(("beam", "beam-laser", "lasers"), "laser"),
    **dict.fromkeys(("pulse", "pulse-lasers"), "pulse-laser"),
    **dict.fromkeys(("a", "prox-a"), "proximity-a"),
    **dict.fromkeys(("b", "prox-b"), "proximity-b"),
    "missiles": "missile",
}
FIXED_AT_SET_UP = (
    *("tons", "side_tons", "tons_per_craft"),
    *("tons_per_column", "compartment_sweep", "heavy_frame_hull"),
)

WeaponName = Annotated[str, one_of(WEAPONS, SYNONYMS)]
Bonus = Annotated[Integer, Field(ge=-20, le=20)]
Small = Annotated[Whole, Field(le=20)]
Tons = Annotated[Positive, Field(le=100_000)]
Rounds = Annotated[Positive, Field(le=99)]
DamageDice = Annotated[str, one_of(("2d6", "1d6"), {"2": "2d6", "1": "1d6", "d6": "1d6"})]
Battles = Annotated[str, one_of(("auto", "table"))]


class Weapon(NamedTuple):
    name: str
    to_hit: int
    penetration: int
    sweep: int


def _rule(default: Any, number: int, meaning: str) -> Any:
    return house_rule(default, f"SS-{number}", meaning)


class HouseRules(Form):
    rounds: Rounds = _rule(12, 14, "the round limit")
    tons: Tons = _rule(1200, 15, "tons of ships and craft for each side")
    side_tons: Table[Id, Tons] = _rule({}, 15, "another figure for a side, as in {navy: 1600}")
    tons_per_craft: Tons = _rule(200, 15, "tons of ships that carry one small craft")
    battles: Battles = _rule("auto", 17, "auto: the program rolls the fire; table: the players do")
    damage_dice: DamageDice = _rule("2d6", 3, "the damage roll: 2d6, or 1d6 for a gentler game")
    to_hit: Small = _rule(8, 2, "what a shot needs")
    sand: Bonus = _rule(-1, 12, "to hit with a laser, for each sand turret in the way")
    no_computer: Bonus = _rule(-1, 13, "to hit, for a ship with no computer")
    no_m_drive: Bonus = _rule(1, 13, "to hit a ship with no M-drive")
    craft_disabled_on: Small = _rule(2, 11, "the damage roll that disables a small craft")
    craft_killed_on: Small = _rule(7, 11, "the damage roll that kills a small craft")
    tons_per_column: Tons = _rule(200, 10, "tons for each column of a campaign's own sheet")
    compartment_sweep: Small = _rule(1, 10, "what compartments add to each sweep number")
    heavy_frame_hull: Small = _rule(2, 10, "hull that a heavy frame adds to each column")

    laser_to_hit: Bonus = _rule(1, 1, "a laser's bonus to hit")
    laser_penetration: Bonus = _rule(0, 1, "a laser's penetration")
    laser_sweep: Bonus = _rule(-1, 1, "a laser's sweep bonus")
    pulse_laser_to_hit: Bonus = _rule(0, 1, "a pulse laser's bonus to hit")
    pulse_laser_penetration: Bonus = _rule(1, 1, "a pulse laser's penetration")
    pulse_laser_sweep: Bonus = _rule(0, 1, "a pulse laser's sweep bonus")
    missile_to_hit: Bonus = _rule(0, 1, "a missile's bonus to hit")
    missile_penetration: Bonus = _rule(6, 1, "a missile's penetration")
    missile_sweep: Bonus = _rule(2, 1, "a missile's sweep bonus")
    proximity_a_to_hit: Bonus = _rule(1, 1, "a proximity-a warhead's bonus to hit")
    proximity_a_penetration: Bonus = _rule(3, 1, "a proximity-a warhead's penetration")
    proximity_a_sweep: Bonus = _rule(1, 1, "a proximity-a warhead's sweep bonus")
    proximity_b_to_hit: Bonus = _rule(2, 1, "a proximity-b warhead's bonus to hit")
    proximity_b_penetration: Bonus = _rule(0, 1, "a proximity-b warhead's penetration")
    proximity_b_sweep: Bonus = _rule(0, 1, "a proximity-b warhead's sweep bonus")

    @property
    def damage_dice_count(self) -> int:
        return int(self.damage_dice[0])

    def weapon(self, name: str) -> Weapon:
        key = name.replace("-", "_")
        return Weapon(name, *(getattr(self, f"{key}_{figure}") for figure in Weapon._fields[1:]))


def _worded(key: str, value: Any) -> str | None:
    if key == "side_tons":
        return listed(f"{side} {tons:,}" for side, tons in value.items()) or "none"
    return signed(value) if HouseRules.model_fields[key].title == "SS-1" else None


RULEBOOK = Rulebook(Path(__file__).with_name("data") / "rules.md", HouseRules, _worded)
