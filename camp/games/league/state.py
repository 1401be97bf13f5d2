"""The state of a league."""

from dataclasses import dataclass, field
from typing import Any, Literal, Self

from msgspec import Struct

from camp.contract import TurnState
from camp.games.league.club import Club, Territory, name_in
from camp.games.league.house_rules import HouseRules

Attendance = Literal["ordered", "silent", "away", "absent"]
"""Present with orders or without them; away by their own word, or by LG-4."""
Outcome = Literal["win", "draw", "loss"]


class Fact(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Something that never changes, so that events and copies of the state can share it."""

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self


class Entry(Fact, frozen=True, kw_only=True):
    """A model, a unit or a vehicle on a roster."""

    name: str
    cost: int = 0
    notes: str = ""
    counters: dict[str, int] = {}
    back_in: int = 0
    """The first round in which it may fight again."""


class Bonus(Fact, frozen=True, kw_only=True):
    """What an underdog gets. The resources are for all the steps, and the text is for each."""

    player: str
    behind_in: str
    steps: int
    resources: dict[str, int] = {}
    text: str = ""


class Fixture(Fact, frozen=True, kw_only=True):
    round: int
    players: tuple[str, ...]
    """In a fight for a territory, the attacker is first."""
    id: str
    territory: str | None = None
    scenario: str | None = None
    bonuses: tuple[Bonus, ...] = ()
    by_die: bool = False
    """Whether it has a bot in it, and so needs no report (LG-19)."""
    is_extra: bool = False
    """Whether it is a game beside the fixtures (LG-13)."""


class Result(Fact, frozen=True, kw_only=True):
    places: dict[str, int]
    """Best first. Those who tie share a place."""
    points: dict[str, int] = {}
    scores: dict[str, int] = {}
    conceded: tuple[str, ...] = ()
    by_die: bool = False

    @property
    def winner(self) -> str | None:
        first = [player for player, place in self.places.items() if place == 1]
        return first[0] if len(first) == 1 else None

    def outcome(self, player: str) -> Outcome:
        if self.places[player] > 1:
            return "loss"
        return "win" if self.winner else "draw"


class Battle(Fact, frozen=True, kw_only=True):
    """A fixture that is over. A void one has no result."""

    fixture: Fixture
    result: Result | None = None


class Meeting(Fact, frozen=True, kw_only=True):
    """A round robin's fixture that is still to come."""

    round: int
    players: tuple[str, str]
    is_carried: bool = False


@dataclass
class Force:
    player: str
    name: str
    side: str | None
    faction: str = ""
    about: str = ""
    colour: str = ""
    emblem: str = ""
    is_founded: bool = False
    can_win: bool = True
    home: str | None = None
    roster: dict[str, Entry] = field(default_factory=dict)
    former: dict[str, Entry] = field(default_factory=dict)
    """The entries that have left the roster."""
    resources: dict[str, int] = field(default_factory=dict)
    attendance: dict[int, Attendance] = field(default_factory=dict)
    attack: list[str] = field(default_factory=list)
    byes: list[int] = field(default_factory=list)
    awards: list[str] = field(default_factory=list)

    @property
    def cost(self) -> int:
        return sum(entry.cost for entry in self.roster.values())

    def was_away(self, round_: int) -> bool:
        return self.attendance.get(round_) in ("away", "absent")

    def gain(self, amounts: dict[str, int]) -> None:
        for id_, amount in amounts.items():
            self.resources[id_] = self.resources.get(id_, 0) + amount


@dataclass
class State(TurnState[HouseRules]):
    club: Club = field(default_factory=Club)
    bots: set[str] = field(default_factory=set)
    forces: dict[str, Force] = field(default_factory=dict)
    made: dict[str, Territory] = field(default_factory=dict)
    """The territories that camp has made, where league.yaml had none to give."""
    holders: dict[str, str | None] = field(default_factory=dict)
    schedule: list[Meeting] = field(default_factory=list)
    paired: int = 0
    """The last round whose fixtures have been drawn."""
    fixtures: dict[str, Fixture] = field(default_factory=dict)
    """Those still to be fought."""
    battles: list[Battle] = field(default_factory=list)

    @property
    def at_table(self) -> bool:
        return 0 < self.turn == self.paired

    @property
    def active(self) -> list[str]:
        return [player for player in self.players if player not in self.retired]

    @property
    def founded(self) -> list[str]:
        return [player for player in self.active if self.forces[player].is_founded]

    @property
    def last_round(self) -> int:
        if self.rules.format != "round-robin":
            return self.rules.rounds
        return max([self.turn, *(meeting.round for meeting in self.schedule)])

    @property
    def cap(self) -> int | None:
        rules = self.rules
        return rules.cap + rules.cap_step * max(self.turn - 1, 0) if rules.cap else None

    @property
    def territories(self) -> dict[str, Territory]:
        return self.made | self.club.territories if self.rules.has_territories else {}

    @property
    def results(self) -> list[Result]:
        """The results that count in the standings."""
        return [b.result for b in self.battles if b.result and not b.fixture.is_extra]

    def held_by(self, player: str) -> list[str]:
        return [id_ for id_ in self.territories if self.holders.get(id_) == player]

    def is_home(self, territory: str) -> bool:
        holder = self.holders.get(territory)
        return holder is not None and self.forces[holder].home == territory

    def are_allies(self, one: str, other: str) -> bool:
        """Whether two players share a side. A player is their own ally."""
        side = self.forces[one].side
        return one == other or (side is not None and side == self.forces[other].side)

    def name(self, player: str) -> str:
        return self.forces[player].name

    def place_name(self, territory: str) -> str:
        return name_in(self.made | self.club.territories, territory)
