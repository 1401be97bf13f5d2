"""Corrections and awards."""

from collections.abc import Iterator

from camp.contract import Amendment, Event, Integer, Sent, Table, Whole, Word
from camp.games.convoy.events import HitsAmended, PointsAmended, destruction
from camp.games.convoy.state import ATTACKER, State


class ConvoyAmendment(Amendment):
    points: Table[Word, Integer] = {}
    hits: Table[Word, Whole] = {}


def amend(state: State, sent: Sent[ConvoyAmendment]) -> Iterator[Event]:
    form, at = sent.form, sent.at
    if not form.points and not form.hits:
        at.error("this changes nothing; give 'points' for a player, or 'hits' for a unit")
    elif ATTACKER not in state.forces:
        at.error("there is nothing to amend until both sides have set up")
        return
    for player, points in form.points.items():
        if player in state.seats.values():
            yield PointsAmended(player=player, points=points)
        else:
            at["points"][player].unknown("player", player, state.seats.values())
    for id_, hits in form.hits.items():
        unit, place = state.units.get(id_), at["hits"][id_]
        if not unit:
            place.unknown("unit", id_, state.units)
        elif unit.status != "active":
            place.error(f"{id_} is not on the table, so its hit points cannot change")
        elif hits > unit.hits:
            place.error(f"{id_} has at most {unit.hits} hit points, not {hits}")
        elif hits:
            yield HitsAmended(unit=id_, hits_left=hits)
        elif state.column == [unit]:
            place.error(f"{id_} is the last of the convoy, and only play can end the game", "CV-6")
        else:
            yield destruction(state, unit, "amendment", "amendment")
