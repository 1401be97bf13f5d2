"""Hits and jumps reported from the table (SS-17), and amendments."""

import re
from collections.abc import Iterator, Sequence
from typing import Annotated, Literal

from pydantic import Field

from camp.contract import (
    Amendment,
    Event,
    Form,
    Integer,
    Many,
    Place,
    Table,
    Whole,
    Word,
    counted,
    listed,
    one_of,
    quoted,
)
from camp.games.starship.catalog import ANY_ROW_NAME, Rows
from camp.games.starship.damage import Hit, Roller, Wanted, strike
from camp.games.starship.events import Awarded, Corrected, Ordered, Rolled
from camp.games.starship.house_rules import HouseRules, WeaponName
from camp.games.starship.orders import check_jump, find_ship
from camp.games.starship.sheets import Design
from camp.games.starship.state import Battle, Ship

_STATUSES = {"whole": "present", "ok": "present", "killed": "destroyed", "withdrawn": "jumped"}

Die = Annotated[Integer, Field(ge=1, le=6)]
Condition = Annotated[
    Literal["present", "disabled", "destroyed", "jumped"],
    one_of(("present", "disabled", "destroyed", "jumped"), _STATUSES),
]


class TableHit(Form):
    ship: Word
    weapon: WeaponName
    damage: Whole | None = None
    """What the damage dice showed, before penetration and armor."""
    sweeps: Many[Die] = []
    armor: Annotated[Whole, Field(le=99)] | None = None


class Report(Form):
    """A player's move, in a round that is fought at the table."""

    hit: TableHit | None = None
    jump: Many[Word] = []


class AmendedHit(TableHit):
    damage: Whole
    by: Word | None = None


class Correction(Form):
    status: Condition | None = None
    crossed: Annotated[Rows, ANY_ROW_NAME] = Rows()
    by: Word | None = None


class StarshipAmendment(Amendment):
    hit: AmendedHit | None = None
    correct: Table[Word, Correction] = {}
    award: Table[Word, Integer] = {}


class MissingDieError(Exception):
    """The dice that were given have run out. The text says what the next is for."""


class Thrown:
    """Dice thrown at the table, handed out in order. `rest` rolls those that were not."""

    def __init__(self, damage: int | None, sweeps: Sequence[int], rest: Roller | None) -> None:
        self.damage, self.unused, self._rest = damage, list(sweeps), rest

    def __call__(self, wanted: Wanted) -> Rolled:
        if wanted.sweep and self.unused:
            return Rolled("", self.unused.pop(0), [])
        if not wanted.sweep and self.damage is not None:
            return Rolled("", self.damage, [])
        if not self._rest:
            raise MissingDieError(wanted.sweep)
        return self._rest(wanted)


def fault_in_damage(rules: HouseRules, damage: int | None) -> str | None:
    least = rules.damage_dice_count
    if damage is None or least <= damage <= 6 * least:
        return None
    return (
        f"{rules.damage_dice} show {least} to {6 * least}, not {damage}; "
        "give the dice alone, and camp adds penetration and armor"
    )


def report(
    battle: Battle, player: str, form: Report, at: Place, rest: Roller | None
) -> Iterator[Event]:
    """With no `rest` this only checks, and a hit with no dice is left unrolled."""
    if not form.hit and not form.jump:
        at.error("this reports nothing; give a 'hit' or a 'jump'", "SS-17")
    jumps = []
    for index, word in enumerate(form.jump):
        place = at["jump"][index]
        if ship := find_ship(battle, word, battle.present(player), "ship of yours", place):
            check_jump(ship, place)
            jumps.append(ship.key)
    if jumps:
        yield Ordered(rule="SS-13", player=player, aims=[], jumps=list(dict.fromkeys(jumps)))
    if hit := form.hit:
        enemies = battle.enemies_of(player)
        if ship := find_ship(battle, hit.ship, enemies, "enemy ship", at["hit"]["ship"]):
            yield from _hit(battle, ship, hit, player, at["hit"], rest)


def _hit(
    battle: Battle, ship: Ship, form: TableHit, by: str, at: Place, rest: Roller | None
) -> Iterator[Event]:
    if fault := fault_in_damage(battle.rules, form.damage):
        at["damage"].error(f"damage: {fault}", "SS-3")
        return
    if form.damage is None and form.sweeps:
        at["sweeps"].error("give 'damage' too, or leave all the dice to camp", "SS-17")
    if form.damage is None and not rest:
        return
    thrown = Thrown(form.damage, form.sweeps, rest)
    armor = ship.armor if form.armor is None else form.armor
    hit = Hit(battle.rules.weapon(form.weapon), armor, by, [battle.fleets[by].side], "table")
    try:
        yield from strike(battle.rules, ship, hit, thrown)
    except MissingDieError as stake:
        at["sweeps"].error(f"add a die to 'sweeps', for the sweep from {stake}", "SS-7")
    if thrown.unused:
        used = counted(len(form.sweeps) - len(thrown.unused), "sweep die", "sweep dice")
        at["sweeps"].warn(f"this hit takes {used}, and the rest are not used", "SS-7")


def amend(battle: Battle, form: StarshipAmendment, at: Place) -> Iterator[Event]:
    if not (form.hit or form.correct or form.award):
        at.error("this changes nothing; give 'hit', 'correct' or 'award'")
    if (form.hit or form.correct) and not battle.round:
        at.error("there are no ships until the fleets are in, and set-up is resolved", "SS-15")
        return
    for word, correction in form.correct.items():
        place = at["correct"][word]
        if ship := find_ship(battle, word, list(battle.ships.values()), "ship", place):
            yield _corrected(battle, ship, correction, place)
    if hit := form.hit:
        present = [ship for ship in battle.ships.values() if ship.is_present]
        ship = find_ship(battle, hit.ship, present, "ship", at["hit"]["ship"])
        if ship and (by := attacker(battle, ship, hit.by, at["hit"])):
            yield from _hit(battle, ship, hit, by, at["hit"], None)
    for side, tons in form.award.items():
        if side not in battle.sides:
            at["award"][side].unknown("side", side, battle.sides)
        else:
            yield Awarded(side=side, tons=tons)


def attacker(
    battle: Battle, ship: Ship, by: str | None, at: Place, key: str = "'by'"
) -> str | None:
    """The player who is credited, who need not be named if there is only one enemy."""
    enemies = [p for p, fleet in battle.fleets.items() if fleet.side != battle.side_of(ship)]
    if by in enemies or (not by and len(enemies) == 1):
        return by or enemies[0]
    if by:
        at["by"].unknown(f"enemy of {ship.player} called", by, enemies, "SS-14")
    else:
        at.error(f"say with {key} whose fire it was: {listed(enemies, 'or')}", "SS-14")
    return None


def _corrected(battle: Battle, ship: Ship, form: Correction, at: Place) -> Corrected:
    crossed, after = read_crossed(ship.design, form.crossed, at["crossed"]), ship.copy()
    after.crossed |= crossed
    after.status = form.status or ship.status
    check_status(after, at)
    sides = list(ship.destroyed_by) if after.status == "destroyed" else []
    if after.status == "destroyed" and (form.by or not sides):
        by = attacker(battle, ship, form.by, at)
        sides = [battle.fleets[by].side] if by else []
    rows = {row: list(counts) for row, counts in crossed.items()}
    return Corrected(ship=ship.key, status=after.status, crossed=rows, sides=sides)


def check_status(ship: Ship, at: Place) -> None:
    if ship.design.is_craft:
        return
    if ship.status == "disabled":
        at["status"].error("only a small craft can be disabled", "SS-11")
    elif not ship.hull and ship.status != "destroyed":
        at["status"].error(
            "a ship with no hull is destroyed; write 'status: destroyed', or cross off less hull",
            "SS-13",
        )


def read_crossed(design: Design, form: Rows, at: Place) -> dict[str, tuple[int, ...]]:
    """Rows such as `hull: 4 | 1`, which give the boxes crossed off in each column."""
    crossed = {}
    for row, text in form.lines().items():
        if design.is_craft:
            at[row].error("a small craft has no boxes to cross off; give its 'status'", "SS-11")
            continue
        sizes = [len(cell) for cell in design.rows[row].cells]
        words = [word.strip() for word in text.split("|")]
        if len(words) != len(sizes) or not all(re.fullmatch("[0-9]{1,3}", w) for w in words):
            example = " | ".join("1" + "0" * (len(sizes) - 1))
            at[row].error(
                f"{row}: this needs a number for each column, such as {example}, "
                f"not {quoted(text)}",
                "SS-6",
            )
        elif over := [n for n, size in enumerate(sizes) if int(words[n]) > size]:
            boxes = counted(sizes[over[0]], "box", "boxes")
            at[row].error(f"{row}: column {over[0] + 1} has {boxes}, not {words[over[0]]}", "SS-6")
        else:
            crossed[row] = tuple(map(int, words))
    return crossed
