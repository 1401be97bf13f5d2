"""Booking battles for the table, under `battles: either` (RW-48)."""

from collections.abc import Iterator, Mapping

from camp.contract import Event, Place
from camp.games.roadwar import events
from camp.games.roadwar.forms.orders import Bookings
from camp.games.roadwar.model.state import State


def bookable(state: State, player: str | None = None) -> dict[str, tuple[str, str]]:
    """The battles that could go to the table, unless one side has said no already."""
    absent = {*state.period.no_table, *state.retired}
    return {
        battle: both
        for battle, both in _sides(state).items()
        if state.rules.battles == "either" and absent.isdisjoint(both) and player in (None, *both)
    }


def _sides(state: State) -> dict[str, tuple[str, str]]:
    """The two players of each battle that is set, or that may follow."""
    period = state.period
    sides = {b.id: (b.attacker.player, b.defender.player) for b in period.battles.values()}
    return sides | {
        f"raid-{sortie.id}": (sortie.raider, sortie.raid.target)
        for sortie in period.sorties.values()
        if sortie.result is None
    }


def ask(state: State, player: str, bookings: Bookings, at: Place) -> Iterator[events.TableAsked]:
    own, still_to_fight = bookable(state, player), _sides(state)
    for battle in bookings.table:
        if battle not in own and player in still_to_fight.get(battle, ()):
            at["table"][battle].warn("the other side has left this battle to the program", "RW-48")
        elif battle not in own:
            at["table"][battle].unknown("battle of yours to book called", battle, own, "RW-48")
    wanted = [battle for battle in own if bookings.table.get(battle)]
    if bookings.pass_ and wanted:
        at["pass"].error("'pass' books nothing, and this file books a battle; remove one")
    yield events.TableAsked(player=player, battles=wanted)


def book(
    state: State, asked: Mapping[str, list[str]], reported: Mapping[str, object]
) -> Iterator[Event]:
    """Book what both sides asked for, and each raid whose patrol battle they have reported."""
    for battle, sides in bookable(state).items():
        follows = battle.startswith("raid-") and f"patrol-{battle[5:]}" in reported
        if follows or all(battle in asked.get(side, ()) for side in sides):
            yield events.BattleBooked(battle=battle)


def is_for_the_table(state: State, battle: str) -> bool:
    mode = state.rules.battles
    return mode == "table" or (mode == "either" and battle in state.period.booked)
