"""Missions, detection, and the course of each raid."""

from msgspec import Struct

from camp.contract import Event
from camp.games.roadwar.events.base import OrgEvent
from camp.games.roadwar.model.battle import sortie_id
from camp.games.roadwar.model.plans import Crews, Plan
from camp.games.roadwar.model.state import Organization, Sortie, State


class MissionsOrdered(OrgEvent, kw_only=True):
    """`cash` is for dropped weapons."""

    rule: str = "RW-18"
    plan: Plan
    repeated: bool = False
    """Whether this is the last defence, standing in for missed orders."""

    def change(self, org: Organization, state: State) -> None:
        state.period.plans[self.player] = self.plan
        if not self.repeated:
            org.last_plan = self.plan


class DroppedOut(Event, kw_only=True):
    rule: str = "RW-47"
    player: str
    character: str
    plan: Plan
    """What is left of the missions."""

    def apply(self, state: State) -> None:
        state.period.plans[self.player] = self.plan


class MissionsServed(OrgEvent, kw_only=True):
    rule: str = "RW-45"
    characters: list[str]
    veterans: list[str]
    """Those who have one more successful raid (RW-38)."""

    def change(self, org: Organization, state: State) -> None:
        for character in self.characters:
            org.characters[character].missions += 1
            org.characters[character].last_mission_week = state.period.week
        for character in self.veterans:
            org.characters[character].raids += 1


class Modifier(Struct, frozen=True):
    name: str
    value: int
    rule: str


class RaidEvent(Event, kw_only=True):
    raider: str
    defender: str
    asset: str

    def sortie(self, state: State) -> Sortie:
        return state.period.sorties[sortie_id(self.raider, self.defender, self.asset)]


class Detection(RaidEvent, kw_only=True):
    rule: str = "RW-23"
    modifiers: list[Modifier]
    modifier: int
    dice: list[int]
    """Empty if they were thrown at the table."""
    roll: int
    needed: int
    detected: bool

    def apply(self, state: State) -> None:
        raids = state.period.plans[self.raider].raids
        raid = next(r for r in raids if (r.target, r.asset) == (self.defender, self.asset))
        sortie = Sortie(raider=self.raider, raid=raid, detected=self.detected, going=raid.units)
        state.period.sorties[sortie.id] = sortie


class Intercepted(RaidEvent, kw_only=True):
    rule: str = "RW-27"
    patrol: int

    def apply(self, state: State) -> None:
        self.sortie(state).patrol = self.patrol


class RaidWentOn(RaidEvent, kw_only=True):
    rule: str = "RW-29"
    going: Crews

    def apply(self, state: State) -> None:
        self.sortie(state).going = self.going


class AttackPlaced(RaidEvent, kw_only=True):
    rule: str = "RW-30"
    place: int
    attackers: int
    command: int
    dice: list[int]
    """Each 1d6 that this raider rolled to break a tie."""

    def apply(self, state: State) -> None:
        self.sortie(state).place = self.place


class RaidEnded(RaidEvent, kw_only=True):
    result: str
    """`success`, `failed`, `ran`, `wiped-out`, `void` or `called-off`."""
    loot: bool = False
    breached: bool = False
    """Whether a breached trailer got away."""
    veterans: list[str] = []

    def apply(self, state: State) -> None:
        sortie = self.sortie(state)
        sortie.result, sortie.loot, sortie.breached = self.result, self.loot, self.breached
        sortie.veterans = list(self.veterans)
