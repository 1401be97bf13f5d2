"""Amendments: a corrected sheet, a hit outside the round's fire, or an award."""

from collections.abc import Iterator
from typing import Annotated

from camp.contract import Amendment, Event, Form, Integer, Place, Sent, Table, Whole, Word, listed
from camp.games.starship.catalog import ANY_ROW_NAME, Rows
from camp.games.starship.crossed_boxes import Condition, check_status, read_crossed
from camp.games.starship.events import Awarded, Corrected
from camp.games.starship.orders import find_ship
from camp.games.starship.state import Ship, State
from camp.games.starship.table import TableHit, reported_hit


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


def amend(state: State, sent: Sent[StarshipAmendment]) -> Iterator[Event]:
    form, at = sent.form, sent.at
    if not (form.hit or form.correct or form.award):
        at.error("this changes nothing; give 'hit', 'correct' or 'award'")
    if (form.hit or form.correct) and not state.turn:
        at.error("there are no ships until the fleets are in, and set-up is resolved", "SS-15")
        return
    for word, correction in form.correct.items():
        place = at["correct"][word]
        if ship := find_ship(state, word, list(state.ships.values()), "ship", place):
            yield _corrected(state, ship, correction, place)
    if hit := form.hit:
        present = [ship for ship in state.ships.values() if ship.is_present]
        ship = find_ship(state, hit.ship, present, "ship", at["hit"]["ship"])
        if ship and (by := attacker(state, ship, hit.by, at["hit"])):
            yield from reported_hit(state, ship, hit, by, at["hit"], None)
    for side, tons in form.award.items():
        if side not in state.sides:
            at["award"][side].unknown("side", side, state.sides)
        else:
            yield Awarded(side=side, tons=tons)


def attacker(state: State, ship: Ship, by: str | None, at: Place, key: str = "'by'") -> str | None:
    """The player who is credited, who need not be named if there is only one enemy."""
    enemies = [p for p, fleet in state.fleets.items() if fleet.side != state.side_of(ship)]
    if by in enemies or (not by and len(enemies) == 1):
        return by or enemies[0]
    if by:
        at["by"].unknown(f"enemy of {ship.player} called", by, enemies, "SS-14")
    else:
        at.error(f"say with {key} whose fire it was: {listed(enemies, 'or')}", "SS-14")
    return None


def _corrected(state: State, ship: Ship, form: Correction, at: Place) -> Corrected:
    crossed, after = read_crossed(ship.design, form.crossed, at["crossed"]), ship.copy()
    after.crossed |= crossed
    after.status = form.status or ship.status
    check_status(after, at)
    sides = list(ship.destroyed_by) if after.status == "destroyed" else []
    if after.status == "destroyed" and (form.by or not sides):
        by = attacker(state, ship, form.by, at)
        sides = [state.fleets[by].side] if by else []
    rows = {row: list(counts) for row, counts in crossed.items()}
    stays = ship.is_jumping and form.status == "present"
    return Corrected(ship=ship.key, status=after.status, crossed=rows, sides=sides, stays=stays)
