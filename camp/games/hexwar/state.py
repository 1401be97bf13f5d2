"""The board as it stands."""

import copy
from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Self

from camp.contract import Settings
from camp.games.hexwar import hexes
from camp.games.hexwar.house_rules import HouseRules
from camp.games.hexwar.scenario import Scenario


class Volunteer(NamedTuple):
    name: str
    until: int
    """The last hour that they serve."""
    power: int
    """What is left of the power that they added."""


@dataclass
class Unit:
    id: str
    side: str
    at: str
    """Where it stands, or where it fell."""
    power: int
    """With its volunteers'. At 0 it is off the map."""
    volunteers: tuple[Volunteer, ...] = ()
    kept: int = 0
    """Points of goods that were too few to buy power."""
    moved: bool = False
    fought: bool = False
    has_returned: bool = False

    @property
    def volunteer_power(self) -> int:
        return sum(volunteer.power for volunteer in self.volunteers)


class Seat(NamedTuple):
    side: str
    is_out: bool = False


class Deed(NamedTuple):
    kind: str
    of: str
    """A unit's id, or for an alliance a faction's."""
    before: "State"


@dataclass
class State:
    rules: HouseRules
    scenario: Scenario
    seats: dict[str, Seat] = field(default_factory=dict)
    hour: int = 1
    units: dict[str, Unit] = field(default_factory=dict)
    """All that have been on the map."""
    holders: dict[str, str] = field(default_factory=dict)
    """The side that holds each key hex, if any does."""
    allies: dict[str, str] = field(default_factory=dict)
    """The side that each faction has joined, if it has."""
    tallies: Counter[tuple[str, str]] = field(default_factory=Counter)
    """What each player has done, by their id and a word such as `moves`."""
    victors: tuple[str, ...] = ()
    """The sides that won. It is empty until the end."""
    won_by: str = ""
    deeds: tuple[Deed, ...] = field(default=(), repr=False, compare=False)
    """What was done this hour, and can still be taken back."""

    @classmethod
    def at_start(cls, settings: Settings) -> Self:
        state = cls(HouseRules(), scenario := Scenario.in_force(settings))
        state.configure(settings)
        state.holders = dict(scenario.first_holders)
        for id_, card in scenario.units.items():
            if card.side and card.arrives == 1:
                state.units[id_] = Unit(id_, card.side, card.first_hex, card.power)
        return state

    def configure(self, settings: Settings) -> None:
        self.rules = HouseRules.model_validate(settings["rules"])
        self.scenario = Scenario.in_force(settings)
        self.seats = {
            player: Seat(
                self.scenario.side_for(player, seat.get("side")), seat.get("retired") == "out"
            )
            for player, seat in settings["players"].items()
        }

    def __deepcopy__(self, memo: Any = None) -> Self:
        """Copy what events change. The earlier states in `deeds` never change, and are shared."""
        return replace(
            self,
            units={id_: Unit(**vars(unit)) for id_, unit in self.units.items()},
            holders=dict(self.holders),
            allies=dict(self.allies),
            tallies=self.tallies.copy(),
        )

    def begin(self, kind: str, of: str) -> None:
        """Remember the state before a deed, so that a director can take it back."""
        self.deeds += (Deed(kind, of, copy.deepcopy(self)),)

    def take_back(self) -> None:
        """Return to the state before the last deed. Seats and house rules stay as they are."""
        then = copy.deepcopy(self.deeds[-1].before)
        self.units, self.holders, self.allies = then.units, then.holders, then.allies
        self.tallies, self.deeds = then.tallies, then.deeds

    def on_map(self, side: str | None = None) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.power and side in (None, unit.side)]

    def on(self, hex_: str) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.at == hex_ and unit.power]

    def foes_on(self, hex_: str, side: str) -> list[Unit]:
        return [unit for unit in self.on(hex_) if unit.side != side]

    def has_room(self, unit: str, side: str, hex_: str) -> bool:
        """Whether the unit fits on a hex, which holds one unit and friends that share (HX-5)."""
        others = [other for other in self.on(hex_) if other.id != unit]
        if not others or any(other.side != side for other in others):
            return not others
        ids = [unit, *(other.id for other in others)]
        return sum(not self.scenario.ability_of(id_).shares for id_ in ids) < 2

    def room_near(self, unit: str, side: str, wanted: str, but_not: str | None = None) -> str:
        """The `wanted` hex, or else the nearest free one, first as a page is read (HX-8)."""
        if wanted != but_not and self.has_room(unit, side, wanted):
            return wanted
        taken = {but_not, *(other.at for other in self.on_map() if other.id != unit)}
        free = (hex_ for hex_ in self.scenario.neighbours if hex_ not in taken)
        return min(free, key=lambda hex_: hexes.distance(wanted, hex_))

    def side_of(self, unit: str) -> str | None:
        """A unit's side, or None if its faction has joined nobody."""
        card = self.scenario.units[unit]
        return card.side or self.allies.get(card.faction or "")

    def to_come(self) -> dict[str, str]:
        """The units that have a side and have not arrived, each with that side."""
        sides = {id_: self.side_of(id_) for id_ in self.scenario.units if id_ not in self.units}
        return {id_: side for id_, side in sides.items() if side}

    def keys_of(self, side: str) -> list[str]:
        return [hex_ for hex_ in self.scenario.keys if self.holders.get(hex_) == side]

    def players_of(self, side: str) -> list[str]:
        return [id_ for id_, seat in self.seats.items() if seat.side == side and not seat.is_out]

    def shut_out_by(self, faction: str, side: str) -> list[str]:
        """HX-13: the side's allies that this faction will not stand beside."""
        return [rival for rival in self.scenario.rivals(faction) if self.allies.get(rival) == side]
