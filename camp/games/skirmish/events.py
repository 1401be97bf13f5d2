"""What can happen in a game of Skirmish. Points are in hundredths of an inch."""

import copy
from typing import Literal

import msgspec

from camp.contract import Die, Event
from camp.contract.geometry import Spot
from camp.games.skirmish.state import Duty, OfficerStatus, StandingOrders, State, Terms, Unit

Result = Literal["miss", "hit", "severe"]


class Test(Die, kw_only=True):
    """Percentile dice against a chance, which is the sum of `terms`."""

    terms: Terms
    passed: bool

    @property
    def chance(self) -> int:
        return sum(self.terms.values())


class Wish(msgspec.Struct):
    """A play that is tried this turn. The card may be `any` or `none`."""

    card: str
    targets: list[str]


class Mustered(Event, kw_only=True):
    rule: str = "SK-1"
    player: str
    name: str
    about: str
    colour: str
    emblem: str
    officer: str
    units: list[Unit]
    goals: dict[str, Spot]

    def apply(self, state: State) -> None:
        force = state.forces[self.player]
        force.name, force.about, force.officer_name = self.name, self.about, self.officer
        force.colour, force.emblem = self.colour, self.emblem
        force.orders.goals = dict(self.goals)
        state.units |= {unit.id: copy.copy(unit) for unit in self.units}


class TurnBegan(Event, kw_only=True):
    rule: str = "SK-16"
    number: int
    first: str
    toss: Test | None = None
    """South's roll to go first, in turn 1."""

    def apply(self, state: State) -> None:
        state.turn, state.first = self.number, self.first
        for force in state.forces.values():
            force.helped.clear()


class DeckShuffled(Event, kw_only=True):
    rule: str = "SK-12"

    def apply(self, state: State) -> None:
        state.undealt, state.discards = sorted(state.undealt + state.discards), []


class CardsDealt(Event, kw_only=True):
    rule: str = "SK-12"
    player: str
    cards: list[str]

    def apply(self, state: State) -> None:
        for card in self.cards:
            state.undealt.remove(card)
        state.forces[self.player].hand += self.cards


class OrdersGiven(Event, kw_only=True):
    rule: str = "SK-16"
    player: str
    orders: StandingOrders
    plays: list[Wish]

    def apply(self, state: State) -> None:
        state.forces[self.player].orders = copy.deepcopy(self.orders)


class Moved(Event, kw_only=True):
    rule: str = "SK-16"
    unit: str
    start: Spot
    end: Spot

    def apply(self, state: State) -> None:
        state.units[self.unit].at = self.end


class FellBack(Moved, kw_only=True):
    rule: str = "SK-8"


class FireBegan(Event, kw_only=True):
    rule: str = "SK-16"
    player: str

    def apply(self, state: State) -> None:
        state.firing = self.player


class CardPlayed(Event, kw_only=True):
    rule: str = "SK-12"
    player: str
    card: str
    effect: str
    target: str
    at: Spot
    town: str | None


class HandDiscarded(Event, kw_only=True):
    rule: str = "SK-12"
    player: str
    cards: list[str]
    played: str | None

    def apply(self, state: State) -> None:
        state.forces[self.player].hand = []
        state.discards += self.cards


class Reinforced(Event, kw_only=True):
    rule: str = "SK-13"
    player: str
    units: list[Unit]
    town: str | None = None
    """The town in which they lay hidden, and to which they will return if they fall back."""

    def apply(self, state: State) -> None:
        state.units |= {unit.id: copy.copy(unit) for unit in self.units}
        state.forces[self.player].companies_gained += sum(not unit.is_tank for unit in self.units)
        if self.town:
            state.ambushes[self.town] = state.ambushes.get(self.town, 0) + 1
            state.forces[self.player].orders.goals |= {unit.id: unit.at for unit in self.units}


class TownRanDry(Event, kw_only=True):
    rule: str = "SK-15"
    town: str


class MissilesFound(Event, kw_only=True):
    rule: str = "SK-13"
    unit: str

    def apply(self, state: State) -> None:
        state.units[self.unit].has_missiles = True


class CasualtyRisked(Event, kw_only=True):
    rule: str = "SK-13"
    player: str
    effect: str
    target: str
    test: Test


class Fired(Event, kw_only=True):
    rule: str = "SK-4"
    unit: str
    target: str
    test: Test
    """Its terms are the fire points."""
    result: Result
    is_firefight: bool = False


class CompanyHit(Event, kw_only=True):
    rule: str = "SK-5"
    unit: str
    men_sent: int
    markers: int
    """How many it is left with."""

    def apply(self, state: State) -> None:
        unit = state.units[self.unit]
        unit.men -= self.men_sent
        unit.in_zone += self.men_sent
        unit.markers = self.markers


class TankHit(Event, kw_only=True):
    rule: str = "SK-14"
    unit: str
    blows_up: bool

    def apply(self, state: State) -> None:
        unit = state.units[self.unit]
        unit.hits += 1
        unit.is_lost = self.blows_up


class MoraleTested(Event, kw_only=True):
    rule: str = "SK-8"
    unit: str
    test: Test


class OfficerHelped(Event, kw_only=True):
    rule: str = "SK-9"
    player: str
    duty: Duty
    unit: str
    die: Die
    adds: int

    def apply(self, state: State) -> None:
        state.forces[self.player].helped.add(self.duty)


class OfficerRisked(Event, kw_only=True):
    """If the test passes, he goes to the rally zone."""

    rule: str = "SK-11"
    player: str
    duty: Duty
    test: Test

    def apply(self, state: State) -> None:
        if self.test.passed:
            state.forces[self.player].officer = "rally-zone"


class RemovalTested(Event, kw_only=True):
    rule: str = "SK-10"
    unit: str
    test: Test

    def apply(self, state: State) -> None:
        state.units[self.unit].markers -= self.test.passed


class RallyTested(Event, kw_only=True):
    rule: str = "SK-7"
    unit: str
    test: Test
    forms_at: Spot | None = None
    """Where his company forms again, if it was empty."""
    ends_company: bool = False

    def apply(self, state: State) -> None:
        unit = state.units[self.unit]
        unit.in_zone -= 1
        unit.at, unit.is_lost = self.forms_at or unit.at, self.ends_company
        if self.test.passed:
            unit.men += 1
        else:
            unit.killed += 1
            state.forces[unit.player].killed += 1


class OfficerRallyTested(Event, kw_only=True):
    rule: str = "SK-11"
    player: str
    test: Test

    def apply(self, state: State) -> None:
        force = state.forces[self.player]
        force.officer = "ready" if self.test.passed else "killed"
        force.killed += not self.test.passed


class TownTaken(Event, kw_only=True):
    rule: str = "SK-17"
    town: str
    player: str | None
    """Only an amendment gives a town to nobody."""
    former: str | None

    def apply(self, state: State) -> None:
        state.holders.pop(self.town, None)
        if self.player:
            state.holders[self.town] = self.player
        if self.player and self.former:
            state.changes[self.town] = state.changes.get(self.town, 0) + 1


class GameEnded(Event, kw_only=True):
    rule: str = "SK-17"
    winners: list[str]
    why: Literal["towns", "killed", "draw", "wiped-out", "conceded"]

    def apply(self, state: State) -> None:
        state.is_over, state.winners = True, list(self.winners)


class UnitAmended(Event, kw_only=True):
    rule: str = "amendment"
    unit: Unit

    def apply(self, state: State) -> None:
        state.units[self.unit.id] = copy.copy(self.unit)


class ForceAmended(Event, kw_only=True):
    rule: str = "amendment"
    player: str
    officer: OfficerStatus
    killed: int

    def apply(self, state: State) -> None:
        force = state.forces[self.player]
        force.officer, force.killed = self.officer, self.killed


ALL = (
    *(Mustered, TurnBegan, DeckShuffled, CardsDealt, OrdersGiven, Moved, FellBack, FireBegan),
    *(CardPlayed, HandDiscarded, Reinforced, TownRanDry, MissilesFound, CasualtyRisked),
    *(Fired, CompanyHit, TankHit, MoraleTested, OfficerHelped, OfficerRisked, RemovalTested),
    *(RallyTested, OfficerRallyTested, TownTaken, GameEnded, UnitAmended, ForceAmended),
)
