"""Hits and jumps reported from the table (SS-17)."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from pydantic import Field

from camp.contract import Event, Form, Integer, Many, Place, Whole, Word, counted
from camp.games.starship.damage import Hit, Roller, RollRequest, strike
from camp.games.starship.events import Ordered, Rolled
from camp.games.starship.house_rules import HouseRules, WeaponName
from camp.games.starship.orders import check_jump, find_ship
from camp.games.starship.state import Ship, State

Die = Annotated[Integer, Field(ge=1, le=6)]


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


class MissingDieError(Exception):
    """The dice that were given have run out. The text says what the next is for."""


class Thrown:
    """Dice thrown at the table, handed out in order. `rest` rolls those that were not."""

    def __init__(self, damage: int | None, sweeps: Sequence[int], rest: Roller | None) -> None:
        self.damage, self.unused, self._rest = damage, list(sweeps), rest

    def __call__(self, wanted: RollRequest) -> Rolled:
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
    state: State, player: str, form: Report, at: Place, rest: Roller | None
) -> Iterator[Event]:
    """Carry out a report. With no `rest` to roll them, a hit with no dice is only checked."""
    if not form.hit and not form.jump:
        at.error("this reports nothing; give a 'hit' or a 'jump'", "SS-17")
    jumps = []
    for index, word in enumerate(form.jump):
        place = at["jump"][index]
        if ship := find_ship(state, word, state.present(player), "ship of yours", place):
            check_jump(ship, place)
            jumps.append(ship.key)
    if jumps:
        yield Ordered(rule="SS-13", player=player, aims=[], jumps=list(dict.fromkeys(jumps)))
    if hit := form.hit:
        enemies, own = state.enemies_of(player), state.present(player)
        if own and all(ship.is_jumping for ship in own):
            at["hit"].warn(f"every ship of {player} is jumping, so none should fire", "SS-13")
        if ship := find_ship(state, hit.ship, enemies, "enemy ship", at["hit"]["ship"]):
            yield from reported_hit(state, ship, hit, player, at["hit"], rest)


def reported_hit(
    state: State, ship: Ship, form: TableHit, by: str, at: Place, rest: Roller | None
) -> Iterator[Event]:
    if fault := fault_in_damage(state.rules, form.damage):
        at["damage"].error(f"damage: {fault}", "SS-3")
        return
    if form.damage is None and form.sweeps:
        at["sweeps"].error("give 'damage' too, or leave all the dice to camp", "SS-17")
    if form.damage is None and not rest:
        return
    thrown = Thrown(form.damage, form.sweeps, rest)
    armor = ship.armor if form.armor is None else form.armor
    hit = Hit(state.rules.weapon(form.weapon), armor, by, [state.fleets[by].side], "table")
    try:
        yield from strike(state.rules, ship, hit, thrown)
    except MissingDieError as stake:
        at["sweeps"].error(f"add a die to 'sweeps', for the sweep from {stake}", "SS-7")
    if thrown.unused:
        used = counted(len(form.sweeps) - len(thrown.unused), "sweep die", "sweep dice")
        at["sweeps"].warn(f"this hit takes {used}, and the rest are not used", "SS-7")
