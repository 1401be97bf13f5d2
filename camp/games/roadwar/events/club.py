"""Newcomers, bookings for the table, players' designs and deals."""

from typing import Any

from camp.contract import Event
from camp.games.roadwar.events.base import Booked
from camp.games.roadwar.model.battle import Outcome
from camp.games.roadwar.model.catalog import OwnDesign
from camp.games.roadwar.model.plans import Offer
from camp.games.roadwar.model.state import Organization, State


class CaughtUp(Booked, kw_only=True):
    rule: str = "RW-50"
    weeks: int
    """The paydays that the newcomer missed."""
    immunity: int
    """In periods, from the next."""

    def change(self, org: Organization, state: State) -> None:
        org.immune_until = state.period.index + self.immunity


class DuelDropped(Event, kw_only=True):
    rule: str = "RW-51"
    duel: str
    retired: str

    def apply(self, state: State) -> None:
        del state.period.duels[self.duel]


class TableDeclined(Event, kw_only=True):
    rule: str = "RW-48"
    player: str

    def apply(self, state: State) -> None:
        state.period.no_table.append(self.player)


class TableAsked(Event, kw_only=True):
    rule: str = "RW-48"
    player: str
    battles: list[str]


class BattleBooked(Event, kw_only=True):
    rule: str = "RW-48"
    battle: str

    def apply(self, state: State) -> None:
        state.period.booked.append(self.battle)


class BattleHandedOver(Event, kw_only=True):
    """The outcome that follows is the whole battle's, `so_far` included."""

    rule: str = "RW-48"
    battle: str
    so_far: Outcome


class DesignFiled(Event, kw_only=True):
    rule: str = "RW-52"
    player: str
    design: str
    figures: dict[str, Any]

    def apply(self, state: State) -> None:
        design = OwnDesign.model_validate(self.figures)
        state.catalog = state.catalog.with_design(self.design, design)


class DesignStruck(Event, kw_only=True):
    rule: str = "RW-52"
    design: str

    def apply(self, state: State) -> None:
        struck = state.catalog.designs[self.design].model_copy(update={"for_sale": False})
        state.catalog = state.catalog.with_design(self.design, struck)


class DealOffered(Event, kw_only=True):
    rule: str = "RW-53"
    offer: Offer

    def apply(self, state: State) -> None:
        state.period.offers.append(self.offer)


class DealEnded(Event, kw_only=True):
    rule: str = "RW-53"
    offer: Offer
    result: str
    """`struck`, `unanswered`, `unmatched`, or `gone` if something in it was no longer there."""

    def apply(self, state: State) -> None:
        sides = {self.offer.player, self.offer.partner}
        offers = state.period.offers
        offers[:] = [offer for offer in offers if {offer.player, offer.partner} != sides]


class Traded(Booked, kw_only=True):
    """What one side takes from a deal. `cash` is what it gets, less what it gives."""

    rule: str = "RW-53"
    partner: str
    units: dict[str, tuple[str, str]]
    """By the partner's id for each: its new id and name."""
    prisoners: list[str]
    """Third parties' people, who only change captors."""

    def change(self, org: Organization, state: State) -> None:
        for old, (id_, name) in self.units.items():
            unit = org.units[id_] = state.organizations[self.partner].units.pop(old)
            unit.id, unit.name = id_, name or unit.name
            org.unit_ids.append(id_)
            if f"{self.partner}/{old}" in state.period.downtime:
                state.period.downtime.append(f"{org.id}/{id_}")
        for prisoner in map(state.character, self.prisoners):
            prisoner.held_by, prisoner.ransom = org.id, None
