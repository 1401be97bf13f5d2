"""Corrections and awards."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec.structs import replace
from pydantic import Field

from camp.contract import (
    Amendment,
    Event,
    Form,
    Many,
    Place,
    Sent,
    Table,
    Whole,
    Word,
    YesNo,
    one_of,
)
from camp.contract.inches import Point
from camp.games.skirmish.checking import town_named
from camp.games.skirmish.deck import NONE
from camp.games.skirmish.events import ForceAmended, TownTaken, UnitAmended
from camp.games.skirmish.house_rules import Few
from camp.games.skirmish.orders import UnitWord, by_unit
from camp.games.skirmish.state import OfficerStatus, State, Unit

_RULE = "amendment"


class UnitChange(Form):
    at: Point | None = None
    men: Few | None = None
    markers: Whole | None = None
    hits: Whole | None = None
    gun: YesNo | None = None
    missiles: YesNo | None = None


class Gift(Form):
    player: Word
    kind: Annotated[Literal["company", "tank"], one_of(("company", "tank"))] = "company"
    at: Point


class ForceChange(Form):
    officer: Annotated[OfficerStatus, one_of(("ready", "rally-zone", "killed"))] | None = None
    killed: Whole | None = None


class SkirmishAmendment(Amendment):
    give: Annotated[Many[Gift], Field(max_length=20)] = []
    units: Annotated[Table[Word, UnitChange], by_unit] = {}
    remove: Many[UnitWord] = []
    towns: Table[Word, Word] = {}
    players: Table[Word, ForceChange] = {}


def amend(state: State, sent: Sent[SkirmishAmendment]) -> Iterator[Event]:
    form, at = sent.form, sent.at
    if not state.turn:
        at.error("there is nothing to amend until both sides have deployed")
        return
    if form.given() == ["why"]:
        at.error("this changes nothing; add 'give', 'units', 'remove', 'towns' or 'players'")
    for index, gift in enumerate(form.give):
        place = at["give"][index]
        is_player = _is_player(state, gift.player, place["player"])
        if is_player and state.map.check_spot(gift.at, place["at"]):
            [unit] = state.recruits(gift.player, gift.at, 1, tanks=gift.kind == "tank")
            yield UnitAmended(unit=unit)
    for key, change in form.units.items():
        if _is_unit(state, key, at["units"][key]):
            yield UnitAmended(unit=_changed(state, state.units[key], change, at["units"][key]))
    for index, key in enumerate(form.remove):
        if _is_unit(state, key, at["remove"][index]):
            yield UnitAmended(unit=replace(state.units[key], men=0, markers=0, is_lost=True))
    for word, player in form.towns.items():
        town = town_named(state, word, at["towns"][word])
        is_nobody = player in (NONE, "nobody") and player not in state.forces
        if town and (is_nobody or _is_player(state, player, at["towns"][word])):
            # A correction is no capture, so it names no former holder.
            yield TownTaken(
                rule=_RULE, town=town, player=None if is_nobody else player, former=None
            )
    for player, changes in form.players.items():
        if _is_player(state, player, at["players"][player]):
            yield _force_amended(state, player, changes)


def _is_player(state: State, player: str, at: Place) -> bool:
    if player not in state.forces:
        at.unknown("player", player, state.forces)
    return player in state.forces


def _is_unit(state: State, key: str, at: Place) -> bool:
    living = [unit.id for unit in state.units.values() if not unit.is_lost]
    if key not in living:
        at.unknown("unit on the table called", key, living)
    return key in living


def _changed(state: State, unit: Unit, change: UnitChange, at: Place) -> Unit:
    rules, given = state.rules, change.given()
    for key in given:
        if key != "at" and (key == "hits") != unit.is_tank:
            at[key].error(f"a {'tank' if unit.is_tank else 'company'} has no '{key}'", "SK-14")
    if change.at:
        state.map.check_spot(change.at, at["at"])
    for key, limit, rule in (
        ("men", rules.men, "SK-1"),
        ("markers", rules.markers_per_man - 1, "SK-6"),
        ("hits", rules.tank_hits - 1, "SK-14"),
    ):
        if (getattr(change, key) or 0) > limit:
            at[key].error(f"{key}: this must be {limit} or less", rule)
    fields = {"gun": "has_gun", "missiles": "has_missiles"}
    return replace(unit, **{fields.get(key, key): getattr(change, key) for key in given})


def _force_amended(state: State, player: str, change: ForceChange) -> ForceAmended:
    force = state.forces[player]
    officer = change.officer or force.officer
    killed = max(force.killed + (officer == "killed") - (force.officer == "killed"), 0)
    return ForceAmended(
        player=player, officer=officer, killed=killed if change.killed is None else change.killed
    )
