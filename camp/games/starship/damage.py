"""What one hit does: the damage roll, crossing off and sweep (SS-3 to SS-7, and SS-11)."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from camp.contract import Dice, Event, signed
from camp.games.starship.events import Destroyed, Rolled, Struck, SweepRolled
from camp.games.starship.house_rules import HouseRules, Weapon
from camp.games.starship.sheets import ROW_NAMES, row_below
from camp.games.starship.state import Ship

DESTROYED_ON = 14

# For each roll: the row, the hits, and whether penetration adds to them.
TABLE = {
    2: ("hull", 1, False),
    3: ("hull", 1, False),
    4: ("hull", 2, False),
    5: ("weapons", 1, False),
    6: ("m-drive", 1, True),
    7: ("cargo", 1, False),
    8: ("j-drive", 0, True),
    9: ("hull", 3, False),
    10: ("power", 1, True),
    11: ("hull", 5, False),
    12: ("computer", -1, True),
    13: ("hull", 10, False),
}


class RollRequest(NamedTuple):
    """A roll that the rules ask for."""

    label: str
    dice: int
    sweep: str = ""
    """For a sweep, what is at stake, in words for whoever must throw the die."""


Roller = Callable[[RollRequest], Rolled]


class Hit(NamedTuple):
    weapon: Weapon
    armor: int
    by: str
    sides: Sequence[str]
    """Those that score if it destroys the ship."""
    label: str


def rolling(dice: Dice) -> Roller:
    def roll(wanted: RollRequest) -> Rolled:
        total, faces = dice.roll(wanted.label, wanted.dice)
        return Rolled(wanted.label, total, list(faces))

    return roll


def sweep_label(ship: Ship, row: str, column: int) -> str:
    return f"sweep-{ship.player}-{ship.id}-{row}-{column + 1}"


def outcome(rules: HouseRules, ship: Ship, weapon: Weapon, total: int) -> tuple[str, int]:
    """SS-4 and SS-11: the result of a damage roll, and its count of hits."""
    if ship.design.is_craft:
        disables = total >= rules.craft_disabled_on
        if total >= rules.craft_killed_on or (disables and ship.status == "disabled"):
            return "destroyed", 0
        return "disabled" if disables else "none", 0
    if total not in TABLE:
        return "destroyed" if total >= DESTROYED_ON else "none", 0
    row, hits, adds_penetration = TABLE[total]
    return row, max(0, hits + weapon.penetration) if adds_penetration else hits


def strike(rules: HouseRules, ship: Ship, hit: Hit, roll: Roller) -> Iterator[Event]:
    """Roll one hit's damage, cross it off, and roll any sweeps."""
    rolled = roll(RollRequest(f"damage-{hit.label}", rules.damage_dice_count))
    total = rolled.total + hit.weapon.penetration - hit.armor
    result, hits = outcome(rules, ship, hit.weapon, total)
    boxes = _leftmost(ship.cells(result), hits) if hits else []
    rule = "SS-11" if ship.design.is_craft else "SS-4"
    yield Struck(
        rule=rule,
        ship=ship.key,
        by=hit.by,
        weapon=hit.weapon.name,
        roll=rolled,
        dice=rules.damage_dice_count,
        penetration=hit.weapon.penetration,
        armor=hit.armor,
        result=result,
        hits=hits,
        boxes=boxes,
    )
    if result == "destroyed" or (result == "hull" and not ship.hull):
        rule = "SS-13" if result == "hull" else rule
        yield Destroyed(rule=rule, ship=ship.key, by=hit.by, sides=list(hit.sides))
        return
    for column, crossed in enumerate(boxes):
        if crossed and not ship.cells(result)[column]:
            yield from _sweep(ship, result, column, hit, roll)


def _leftmost(cells: Sequence[Sequence[str]], hits: int) -> list[int]:
    """How many boxes `hits` cross off in each cell, from the left (SS-6)."""
    boxes = []
    for cell in cells:
        boxes.append(min(hits, len(cell)))
        hits -= boxes[-1]
    return boxes


def _sweep(ship: Ship, row: str, column: int, hit: Hit, roll: Roller) -> Iterator[SweepRolled]:
    """Roll for the sweep down a column from an emptied cell, until it stops (SS-7)."""
    bonus = hit.weapon.sweep
    while needed := ship.design.rows[row].sweep:
        below = row_below(row)
        stake = (
            f"{ROW_NAMES[row]} to {ROW_NAMES[below]} in column {column + 1}, "
            f"which needs {needed} with a bonus of {signed(bonus)}"
        )
        rolled = roll(RollRequest(sweep_label(ship, row, column), 1, stake))
        swept = rolled.total + bonus >= needed
        boxes = len(ship.cells(below)[column]) if swept else 0
        yield SweepRolled(
            ship=ship.key,
            by=hit.by,
            weapon=hit.weapon.name,
            row=row,
            column=column + 1,
            roll=rolled,
            bonus=bonus,
            needed=needed,
            swept=swept,
            boxes=boxes,
        )
        if not boxes:
            return
        row = below
