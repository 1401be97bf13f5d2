"""Founding, income, purchases, the shop, designs, deals and prestige."""

from typing import Any

from camp.contract import Event, titled
from camp.games.roadwar.events.base import OrgEvent
from camp.games.roadwar.model.catalog import Catalog
from camp.games.roadwar.model.design import OwnDesign
from camp.games.roadwar.model.plans import Offer
from camp.games.roadwar.model.state import Character, Item, Organization, State, Unit, clone
from camp.games.roadwar.model.words import ASSETS


class Founded(OrgEvent, kw_only=True):
    rule: str = "RW-4"
    name: str
    kind: str
    about: str
    assets: dict[str, int]
    asset_op: int
    skill_points: int
    colour: str = ""
    emblem: str = ""

    def apply(self, state: State) -> None:
        state.organizations[self.player] = Organization(
            id=self.player,
            name=self.name,
            kind=self.kind,
            about=self.about,
            colour=self.colour,
            emblem=self.emblem,
            assets=dict(self.assets),
            cash=self.cash,
        )


class NeverFounded(Event, kw_only=True):
    rule: str = "RW-49"
    player: str

    def apply(self, state: State) -> None:
        state.organizations[self.player] = Organization(
            id=self.player,
            name=titled(self.player),
            assets=dict.fromkeys(ASSETS, 0),
            out=True,
            is_founded=False,
        )


class Income(OrgEvent, kw_only=True):
    rule: str = "RW-9"
    supply: int
    lost: int

    def change(self, org: Organization, state: State) -> None:
        org.lost_income = 0


class RecruitPoints(OrgEvent, kw_only=True):
    rule: str = "RW-10"
    points: int

    def change(self, org: Organization, state: State) -> None:
        org.recruit_points += self.points


class AssetRaised(OrgEvent, kw_only=True):
    rule: str = "RW-11"
    asset: str
    level: int

    def change(self, org: Organization, state: State) -> None:
        org.assets[self.asset] = self.level


class AssetLost(OrgEvent, kw_only=True):
    rule: str = "RW-36"
    asset: str
    level: int
    raider: str

    def change(self, org: Organization, state: State) -> None:
        lost = org.assets[self.asset] - self.level
        org.razed[self.asset] = org.razed.get(self.asset, 0) + lost
        org.assets[self.asset] = self.level


class AssetRebuilt(OrgEvent, kw_only=True):
    rule: str = "RW-62"
    asset: str
    level: int

    def change(self, org: Organization, state: State) -> None:
        org.razed[self.asset] -= self.level - org.assets[self.asset]
        org.assets[self.asset] = self.level


class StaticsRebuilt(OrgEvent, kw_only=True):
    rule: str = "RW-63"
    units: list[Unit]

    def change(self, org: Organization, state: State) -> None:
        org.units |= {unit.id: clone(unit) for unit in self.units}


class Prestige(OrgEvent, kw_only=True):
    gain: int
    why: str
    """`raid`, `upset`, `defence`, `surprise`, `running`, `refusal` or `arena`."""
    against: str

    def change(self, org: Organization, state: State) -> None:
        org.prestige += self.gain


class Looted(OrgEvent, kw_only=True):
    rule: str = "RW-35"
    defender: str


class IncomeLost(OrgEvent, kw_only=True):
    rule: str = "RW-35"
    amount: int
    raider: str

    def change(self, org: Organization, state: State) -> None:
        org.lost_income += self.amount


class UnitsBought(OrgEvent, kw_only=True):
    rule: str = "RW-12"
    units: list[Unit]

    def change(self, org: Organization, state: State) -> None:
        for unit in self.units:
            org.add_unit(clone(unit))


class Recruited(OrgEvent, kw_only=True):
    rule: str = "RW-10"
    characters: list[Character]
    points: int
    """Recruit points spent: none at founding. `cash` is for their gear."""

    def change(self, org: Organization, state: State) -> None:
        org.characters.update({character.id: clone(character) for character in self.characters})
        org.recruit_points -= self.points


class UnitSold(OrgEvent, kw_only=True):
    rule: str = "RW-12"
    unit: str

    def change(self, org: Organization, state: State) -> None:
        del org.units[self.unit]


class StoresEvent(OrgEvent, kw_only=True):
    """An event that may put things into stores or take them out."""

    stored: list[Item] = []
    taken: list[Item] = []

    def change(self, org: Organization, state: State) -> None:
        for item in self.taken:
            org.stores.remove(item)
        org.stores += self.stored


class PartSold(StoresEvent, kw_only=True):
    rule: str = "RW-12"


class GearChanged(StoresEvent, kw_only=True):
    rule: str = "RW-12"
    character: str
    how: str
    """`issued`, `returned` or `reloaded`."""
    item: str
    gear: list[Item]

    def change(self, org: Organization, state: State) -> None:
        super().change(org, state)
        org.characters[self.character].gear = list(self.gear)


class JobDone(StoresEvent, kw_only=True):
    rule: str = "RW-13"
    job: str
    part: str
    hours: int
    downtime: bool
    unit: Unit
    """As the job leaves it."""

    def change(self, org: Organization, state: State) -> None:
        super().change(org, state)
        org.units[self.unit.id] = clone(self.unit)
        if self.downtime:
            state.period.downtime.append(f"{self.player}/{self.unit.id}")


class JobSkipped(Event, kw_only=True):
    player: str
    job: str
    part: str
    subject: str
    """The id of the unit, or of the character whose weapon it is."""
    short_of: str
    """`hours`, `cash` or `repair`."""
    needed: int
    left: int


class CaughtUp(OrgEvent, kw_only=True):
    rule: str = "RW-50"
    weeks: int
    """The paydays that the newcomer missed."""
    immunity: int
    """In periods, from the next."""

    def change(self, org: Organization, state: State) -> None:
        org.immune_until = state.period.index + self.immunity


class PartsAdded(Event, kw_only=True):
    """The parts that the next design needs, and the catalog lacked."""

    rule: str = "RW-58"
    parts: dict[str, Any]

    def apply(self, state: State) -> None:
        more = Catalog.model_validate(self.parts)
        state.catalog = state.catalog.with_parts(more)
        state.brought_parts += (*more.weapons, *more.equipment)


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


class Traded(OrgEvent, kw_only=True):
    """What one side takes from a deal. `cash` is what it gets, less what it gives."""

    rule: str = "RW-53"
    partner: str
    units: dict[str, tuple[str, str]]
    """By the partner's id for each: its new id and name."""
    prisoners: list[str]
    """Third parties' people, who only change captors."""

    def change(self, org: Organization, state: State) -> None:
        for old, (id_, name) in self.units.items():
            org.take_unit(state.organizations[self.partner], old, id_, name)
            if f"{self.partner}/{old}" in state.period.downtime:
                state.period.downtime.append(f"{org.id}/{id_}")
        for prisoner in map(state.character, self.prisoners):
            prisoner.held_by, prisoner.ransom = org.id, None
