"""What can happen. `by` is a player's id, DIRECTOR or PROGRAM."""

from typing import Literal

import msgspec

from camp.contract import Event, slug
from camp.games.hexwar.state import State, Unit, Volunteer

# No id has brackets, so neither can be taken for a player.
DIRECTOR = "(director)"
PROGRAM = "(program)"


class Moved(Event, kw_only=True):
    rule: str = "HX-4"
    by: str
    unit: str
    path: list[str]
    """From where it stood."""

    def apply(self, state: State) -> None:
        state.begin("move", self.unit)
        unit = state.units[self.unit]
        unit.at, unit.moved = self.path[-1], True
        state.tallies[self.by, "moves"] += 1


class Fighter(msgspec.Struct, kw_only=True):
    unit: str
    power: int
    bonuses: dict[str, int]
    """By the effect that gave each: `attack`, `defence`, `terrain` or `beside_friend`."""
    spared: int = 0
    """What its armor took off the loss."""
    loss: int = 0
    volunteer_losses: dict[str, int] = {}
    """The part of the loss that was volunteers' power, by their names."""

    @property
    def strength(self) -> int:
        return self.power + sum(self.bonuses.values())

    @property
    def left(self) -> int:
        return self.power - self.loss


class Attacked(Event, kw_only=True):
    """The events after it say where each unit ends."""

    rule: str = "HX-7"
    by: str
    path: list[str]
    attacker: Fighter
    defender: Fighter
    winner: str

    @property
    def is_won(self) -> bool:
        return self.winner == self.attacker.unit

    def apply(self, state: State) -> None:
        state.begin("attack", self.attacker.unit)
        for fighter in (self.attacker, self.defender):
            unit = state.units[fighter.unit]
            unit.power, unit.fought = fighter.left, True
            unit.volunteers = tuple(
                one._replace(power=one.power - fighter.volunteer_losses.get(one.name, 0))
                for one in unit.volunteers
            )
        attacker = state.units[self.attacker.unit]
        attacker.at, attacker.moved = self.path[-1], True
        state.tallies[self.by, "moves"] += 1
        state.tallies[self.by, "damage"] += self.defender.loss


class _Shifted(Event, kw_only=True):
    unit: str
    to: str

    def apply(self, state: State) -> None:
        state.units[self.unit].at = self.to


class Retreated(_Shifted, kw_only=True):
    rule: str = "HX-8"


class Halted(_Shifted, kw_only=True):
    """An attacker neither takes the hex nor goes home."""

    rule: str = "HX-14"


class Placed(_Shifted, kw_only=True):
    rule: str = "HX-3"
    why: str

    def apply(self, state: State) -> None:
        state.begin("placing", self.unit)
        super().apply(state)


class TakenBack(Event, kw_only=True):
    """The last of the hour's DEEDS that still stands, with every event since."""

    rule: str = "HX-3"
    deed: str
    of: str
    why: str

    def apply(self, state: State) -> None:
        state.take_back()


class Destroyed(Event, kw_only=True):
    rule: str = "HX-9"
    unit: str
    at_risk: list[str]
    """HX-10: its volunteers."""

    def apply(self, state: State) -> None:
        unit = state.units[self.unit]
        unit.power, unit.volunteers, unit.kept = 0, (), 0


class Returned(Event, kw_only=True):
    rule: str = "HX-14"
    unit: str
    to: str
    power: int

    def apply(self, state: State) -> None:
        unit = state.units[self.unit]
        unit.at, unit.power, unit.has_returned = self.to, self.power, True


class Revived(Event, kw_only=True):
    rule: str = "HX-9"
    unit: str
    to: str
    power: int
    why: str

    def apply(self, state: State) -> None:
        state.begin("award", self.unit)
        unit = state.units[self.unit]
        unit.at, unit.power = self.to, self.power


class Arrived(Event, kw_only=True):
    unit: str
    side: str
    to: str
    power: int

    def apply(self, state: State) -> None:
        state.units[self.unit] = Unit(self.unit, self.side, self.to, self.power)


class KeyTaken(Event, kw_only=True):
    rule: str = "HX-16"
    by: str
    """Empty unless it was this unit that was moved: a beaten defender can fall back on one."""
    hex: str
    side: str
    unit: str

    def apply(self, state: State) -> None:
        state.holders[self.hex] = self.side
        state.tallies[self.by, "keys"] += 1


class Healed(Event, kw_only=True):
    rule: str = "HX-6"
    unit: str
    gain: int

    def apply(self, state: State) -> None:
        state.units[self.unit].power += self.gain


class Volunteered(Event, kw_only=True):
    rule: str = "HX-10"
    name: str
    unit: str
    hours: int
    until: int
    gain: int
    why: str = ""

    def apply(self, state: State) -> None:
        state.begin("volunteer", self.unit)
        unit = state.units[self.unit]
        unit.power += self.gain
        unit.volunteers += (Volunteer(self.name, self.until, self.gain),)
        state.tallies[slug(self.name), "hours"] += self.hours


class Lapsed(Event, kw_only=True):
    rule: str = "HX-10"
    unit: str
    names: list[str]
    loss: int

    def apply(self, state: State) -> None:
        unit = state.units[self.unit]
        unit.power -= self.loss
        unit.volunteers = tuple(one for one in unit.volunteers if one.name not in self.names)


class Donated(Event, kw_only=True):
    rule: str = "HX-11"
    name: str
    """The giver's, or empty."""
    unit: str
    goods: dict[str, int]
    points: int
    gain: int
    kept: int
    why: str = ""

    def apply(self, state: State) -> None:
        state.begin("donation", self.unit)
        unit = state.units[self.unit]
        unit.power, unit.kept = unit.power + self.gain, self.kept
        state.tallies[slug(self.name), "goods"] += self.points


class Awarded(Event, kw_only=True):
    rule: str = "HX-12"
    unit: str
    gain: int
    """Below 0 for a loss."""
    why: str

    def apply(self, state: State) -> None:
        state.begin("award", self.unit)
        state.units[self.unit].power += self.gain


class Allied(Event, kw_only=True):
    rule: str = "HX-13"
    side: str
    faction: str
    shuts_out: list[str]
    why: str = ""

    def apply(self, state: State) -> None:
        state.begin("alliance", self.faction)
        state.allies[self.faction] = self.side


class HourEnded(Event, kw_only=True):
    rule: str = "HX-4"

    def apply(self, state: State) -> None:
        for unit in state.units.values():
            unit.moved = unit.fought = False
        state.deeds = ()


class HourBegan(Event, kw_only=True):
    rule: str = "HX-4"
    hour: int

    def apply(self, state: State) -> None:
        state.hour = self.hour


class GameEnded(Event, kw_only=True):
    rule: str = "HX-16"
    sides: list[str]
    how: Literal["destruction", "conquest", "count"]
    """The last is by who has most key hexes."""

    def apply(self, state: State) -> None:
        state.victors, state.won_by = tuple(self.sides), self.how


DEEDS = (Moved, Attacked, Placed, Revived, Volunteered, Donated, Awarded, Allied)
"""Each of these begins something that a director can take back."""
ALL = (
    *DEEDS,
    *(Retreated, Halted, Destroyed, Returned, Arrived, KeyTaken, TakenBack),
    *(Healed, Lapsed, HourEnded, HourBegan, GameEnded),
)
