"""Corrections and awards."""

from collections.abc import Iterator
from typing import Annotated

from msgspec.structs import replace

from camp.contract import (
    Amendment,
    Event,
    Form,
    Id,
    Integer,
    Many,
    Place,
    Sent,
    Table,
    Word,
    dollars,
    keys_read_as,
    quoted,
    suggest,
    titled,
)
from camp.games.roadwar import events
from camp.games.roadwar.economy import designs, purchases
from camp.games.roadwar.forms.lookup import busy
from camp.games.roadwar.forms.orders import Purchase, Recruits
from camp.games.roadwar.model import prices
from camp.games.roadwar.model.state import Organization, State, clone
from camp.games.roadwar.model.words import Asset, asset_named


class Changes(Form):
    """One organization's part of an amendment. Numbers are added; units and people are free."""

    cash: Integer = 0
    prestige: Integer = 0
    recruit_points: Integer = 0
    assets: Annotated[Table[Asset, Integer], keys_read_as(asset_named)] = {}
    units: Table[Id, Purchase] = {}
    characters: Table[Id, Recruits] = {}
    remove: Many[Word] = []
    mend: Many[Word] = []
    heal: Many[Word] = []
    kill: Many[Word] = []
    strike: Many[Word] = []


class RoadWarAmendment(Amendment):
    others = "players"
    players: Table[Word, Changes] = {}


def amend(state: State, sent: Sent[RoadWarAmendment]) -> Iterator[Event]:
    amendment, top = sent.form, sent.at
    if not state.organizations:
        top.error("there is nothing to amend until the organizations are founded")
        return
    if not any(changes.given() for changes in amendment.players.values()):
        top.error(f"this changes nothing; add a line such as '{state.players[0]}: {{cash: +500}}'")
    for player, changes in amendment.players.items():
        at = top["players"][player]
        if org := state.organizations.get(player):
            yield from _figures(org, changes, at)
            yield from _gifts(state, org, changes, at)
            yield from _units(state, org, changes, at)
            yield from _people(state, org, changes, at)
            yield from designs.strike(state, org, changes.strike, at["strike"])
        else:
            at.unknown("player", player, state.organizations)


def could_spoil(state: State, amendment: RoadWarAmendment, player: str) -> bool:
    """Whether it could make `player`'s orders illegal. Prestige and gifts of money never do."""
    named_by_rivals = {"assets", "heal", "kill", "strike"}
    if state.rules.trading:
        named_by_rivals.add("remove")
    for whose, changes in amendment.players.items():
        given = set(changes.given()) - {"prestige"}
        given -= {key for key in ("cash", "recruit_points") if getattr(changes, key) > 0}
        if given & named_by_rivals or (given and whose == player):
            return True
    return False


def _figures(org: Organization, changes: Changes, at: Place) -> Iterator[Event]:
    if org.cash + changes.cash < 0:
        at["cash"].error(f"{org.id} has only {dollars(org.cash)}, and there is no debt", "RW-12")
    if org.recruit_points + changes.recruit_points < 0:
        at["recruit_points"].error(f"{org.id} has only {org.recruit_points}", "RW-10")
    for asset, change in changes.assets.items():
        if org.assets[asset] + change < 0:
            at["assets"][asset].error(
                f"{org.id} has only {titled(asset)} {org.assets[asset]}", "RW-6"
            )
    if changes.cash or changes.prestige or changes.recruit_points or any(changes.assets.values()):
        yield events.BooksAmended(
            player=org.id,
            cash=changes.cash,
            prestige=changes.prestige,
            recruit_points=changes.recruit_points,
            assets={asset: change for asset, change in changes.assets.items() if change},
        )


def _gifts(state: State, org: Organization, changes: Changes, at: Place) -> Iterator[Event]:
    for bought in purchases.buy(state, org, changes.units, at["units"]):
        yield events.UnitsAmended(player=org.id, how="given", units=bought.units)
    for hired in purchases.recruit(state, org, changes.characters, at["characters"]):
        yield events.PeopleAmended(player=org.id, how="given", characters=hired.characters)


def _units(state: State, org: Organization, changes: Changes, at: Place) -> Iterator[Event]:
    for key, ids, how in (("mend", changes.mend, "mended"), ("remove", changes.remove, "removed")):
        for index, id_ in enumerate(ids):
            if not _is_free(state, org, id_, list(org.units), at[key][index]):
                continue
            unit = clone(org.units[id_])
            if key == "mend":
                unit.status, unit.damage = "ok", {}
                unit.weapons = {
                    slot: prices.new_item(state, item.type, item.mount)
                    for slot, item in unit.weapons.items()
                }
            yield events.UnitsAmended(player=org.id, how=how, units=[unit])


def _people(state: State, org: Organization, changes: Changes, at: Place) -> Iterator[Event]:
    for key, ids, how in (("heal", changes.heal, "healed"), ("kill", changes.kill, "killed")):
        for index, id_ in enumerate(ids):
            if _is_free(state, org, id_, list(org.characters), at[key][index]):
                who = org.characters[id_]
                status, hp = ("free", who.full_hp) if key == "heal" else ("dead", 0)
                after = replace(who, status=status, hp=hp, healing=0, held_by=None, ransom=None)
                yield events.PeopleAmended(player=org.id, how=how, characters=[after])


def _is_free(state: State, org: Organization, id_: str, known: list[str], at: Place) -> bool:
    """Whether the id is known, and this period is not using it. If not, report that."""
    in_use = busy(state, org)
    if id_ not in known:
        at.error(f"{org.id} has no {quoted(id_)}{suggest(id_, known)}")
    elif id_ in in_use:
        at.error(f"{id_} is on a mission or in a duel; amend this once the period is over")
    return id_ in known and id_ not in in_use
