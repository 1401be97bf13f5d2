"""Founding, income, purchases, the shop and prestige."""

from camp.contract import Event, titled
from camp.games.roadwar.events.base import Booked
from camp.games.roadwar.model.state import Character, Item, Organization, State, Unit, clone
from camp.games.roadwar.model.words import ASSETS


class Founded(Booked, kw_only=True):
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


class Income(Booked, kw_only=True):
    rule: str = "RW-9"
    supply: int
    lost: int

    def change(self, org: Organization, state: State) -> None:
        org.lost_income = 0


class RecruitPoints(Booked, kw_only=True):
    rule: str = "RW-10"
    points: int

    def change(self, org: Organization, state: State) -> None:
        org.recruit_points += self.points


class AssetRaised(Booked, kw_only=True):
    rule: str = "RW-11"
    asset: str
    level: int

    def change(self, org: Organization, state: State) -> None:
        org.assets[self.asset] = self.level


class AssetLost(Booked, kw_only=True):
    rule: str = "RW-36"
    asset: str
    level: int
    raider: str

    def change(self, org: Organization, state: State) -> None:
        org.assets[self.asset] = self.level


class Prestige(Booked, kw_only=True):
    gain: int
    why: str
    """`raid`, `running`, `refusal` or `arena`."""
    against: str

    def change(self, org: Organization, state: State) -> None:
        org.prestige += self.gain


class Looted(Booked, kw_only=True):
    rule: str = "RW-35"
    defender: str


class IncomeLost(Booked, kw_only=True):
    rule: str = "RW-35"
    amount: int
    raider: str

    def change(self, org: Organization, state: State) -> None:
        org.lost_income += self.amount


class UnitsBought(Booked, kw_only=True):
    rule: str = "RW-12"
    units: list[Unit]

    def change(self, org: Organization, state: State) -> None:
        org.units.update({unit.id: clone(unit) for unit in self.units})
        org.unit_ids += [unit.id for unit in self.units]


class Recruited(Booked, kw_only=True):
    rule: str = "RW-10"
    characters: list[Character]
    points: int
    """Recruit points spent: none at founding. `cash` is for their gear."""

    def change(self, org: Organization, state: State) -> None:
        org.characters.update({character.id: clone(character) for character in self.characters})
        org.recruit_points -= self.points


class UnitSold(Booked, kw_only=True):
    rule: str = "RW-12"
    unit: str

    def change(self, org: Organization, state: State) -> None:
        del org.units[self.unit]


class Stocked(Booked, kw_only=True):
    """An event that may put things into stores or take them out."""

    stored: list[Item] = []
    taken: list[Item] = []

    def change(self, org: Organization, state: State) -> None:
        for item in self.taken:
            org.stores.remove(item)
        org.stores += self.stored


class PartSold(Stocked, kw_only=True):
    rule: str = "RW-12"


class GearChanged(Stocked, kw_only=True):
    rule: str = "RW-12"
    character: str
    how: str
    """`issued`, `returned` or `reloaded`."""
    item: str
    gear: list[Item]

    def change(self, org: Organization, state: State) -> None:
        super().change(org, state)
        org.characters[self.character].gear = list(self.gear)


class JobDone(Stocked, kw_only=True):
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
