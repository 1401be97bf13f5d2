"""What a league's record holds."""

from typing import Any, Literal

from msgspec.structs import replace

from camp.contract import Event, GameEnded, TurnBegan
from camp.games.league.club import Territory
from camp.games.league.state import Attendance, Battle, Entry, Fixture, Meeting, Result, State


class Founded(Event, kw_only=True):
    rule: str = "LG-2"
    player: str
    name: str
    faction: str = ""
    about: str = ""
    colour: str = ""
    emblem: str = ""
    score: int = 0
    resources: dict[str, int] = {}

    def apply(self, state: State) -> None:
        force = state.forces[self.player]
        force.name, force.faction, force.about = self.name, self.faction, self.about
        force.colour, force.emblem, force.is_founded = self.colour, self.emblem, True
        force.gain(self.resources)
        state.scores[self.player] += self.score


class Renamed(Event, kw_only=True):
    rule: str = "LG-2"
    player: str
    name: str
    faction: str

    def apply(self, state: State) -> None:
        state.forces[self.player].name, state.forces[self.player].faction = self.name, self.faction


class EntryWritten(Event, kw_only=True):
    """A new entry, or a new name, cost or notes for an old one."""

    rule: str = "LG-3"
    player: str
    entry: str
    now: Entry

    def apply(self, state: State) -> None:
        state.forces[self.player].roster[self.entry] = self.now


class EntryRemoved(Event, kw_only=True):
    rule: str = "LG-3"
    player: str
    entry: str

    def apply(self, state: State) -> None:
        force = state.forces[self.player]
        force.former[self.entry] = force.roster.pop(self.entry)


class CountersChanged(Event, kw_only=True):
    rule: str = "LG-11"
    player: str
    entry: str
    changes: dict[str, int]
    ranks: list[str] = []
    """Those that it has just reached."""

    def apply(self, state: State) -> None:
        roster = state.forces[self.player].roster
        old = roster[self.entry].counters
        new = {id_: old.get(id_, 0) + change for id_, change in self.changes.items()}
        roster[self.entry] = replace(roster[self.entry], counters=old | new)


class ResourcesChanged(Event, kw_only=True):
    rule: str = "LG-16"
    player: str
    changes: dict[str, int]
    cause: Literal["round", "result", "underdog", "roster", "spent", "table", "amendment"]
    note: str = ""

    def apply(self, state: State) -> None:
        state.forces[self.player].gain(self.changes)


class TableRolled(Event, kw_only=True):
    rule: str = "LG-17"
    player: str
    entry: str
    table: str
    label: str
    faces: list[int]
    total: int
    text: str
    back_in: int = 0

    def apply(self, state: State) -> None:
        if self.back_in:
            roster = state.forces[self.player].roster
            roster[self.entry] = replace(roster[self.entry], back_in=self.back_in)


class RollAsked(Event, kw_only=True):
    """Stands for a roll when a file is checked. It is never recorded."""

    rule: str = "LG-17"
    player: str
    entry: str
    table: str


class Attended(Event, kw_only=True):
    rule: str = "LG-4"
    player: str
    how: Attendance
    attack: list[str] = []

    def apply(self, state: State) -> None:
        force = state.forces[self.player]
        force.attendance[state.turn], force.attack = self.how, list(self.attack)


class Scheduled(Event, kw_only=True):
    rule: str = "LG-6"
    meetings: list[Meeting]

    def apply(self, state: State) -> None:
        state.schedule += self.meetings


class MeetingsDropped(Event, kw_only=True):
    """A retired player's fixtures leave the round robin."""

    rule: str = "LG-6"
    player: str

    def apply(self, state: State) -> None:
        state.schedule = [m for m in state.schedule if self.player not in m.players]


class Paired(Event, kw_only=True):
    """Opens a round's battles."""

    rule: str = "LG-4"

    def apply(self, state: State) -> None:
        state.paired = state.turn
        state.schedule = [meeting for meeting in state.schedule if meeting.round > state.turn]


class FixtureMade(Event, kw_only=True):
    fixture: Fixture

    def apply(self, state: State) -> None:
        state.fixtures[self.fixture.id] = self.fixture


class ByeGiven(Event, kw_only=True):
    rule: str = "LG-5"
    player: str
    points: int

    def apply(self, state: State) -> None:
        state.forces[self.player].byes.append(state.turn)
        state.scores[self.player] += self.points


class BattleEnded(Event, kw_only=True):
    """A result, or with none a void fixture."""

    rule: str = "LG-11"
    fixture: Fixture
    result: Result | None = None
    story: str = ""

    def apply(self, state: State) -> None:
        state.fixtures.pop(self.fixture.id, None)
        state.battles.append(Battle(fixture=self.fixture, result=self.result))
        for player, points in self.result.points.items() if self.result else ():
            state.scores[player] += points


class ResultCorrected(Event, kw_only=True):
    rule: str = "amendment"
    fixture: Fixture
    result: Result

    def apply(self, state: State) -> None:
        n = [battle.fixture for battle in state.battles].index(self.fixture)
        old = state.battles[n].result
        for player, points in self.result.points.items():
            state.scores[player] += points - (old.points[player] if old else 0)
        state.battles[n] = Battle(fixture=self.fixture, result=self.result)


class TerritoriesMade(Event, kw_only=True):
    rule: str = "LG-9"
    territories: dict[str, dict[str, Any]]
    """Each as league.yaml would give it."""

    def apply(self, state: State) -> None:
        for id_, plain in self.territories.items():
            state.made[id_], state.holders[id_] = Territory.model_validate(plain), None


class TerritoryTaken(Event, kw_only=True):
    rule: str = "LG-8"
    territory: str
    player: str | None
    how: Literal["won", "unopposed", "home", "retired", "amendment"]

    def apply(self, state: State) -> None:
        state.holders[self.territory] = self.player
        if self.player and self.how == "home":
            state.forces[self.player].home = self.territory


class Scored(Event, kw_only=True):
    """Points that come from no battle."""

    rule: str = "LG-14"
    player: str
    points: int
    cause: Literal["award", "territories", "amendment"]
    award: str = ""

    def apply(self, state: State) -> None:
        state.scores[self.player] += self.points
        if self.award:
            state.forces[self.player].awards.append(self.award)


ALL = (
    *(Founded, Renamed, EntryWritten, EntryRemoved, CountersChanged, ResourcesChanged),
    *(TableRolled, Attended, Scheduled, MeetingsDropped, Paired, FixtureMade, ByeGiven),
    *(BattleEnded, ResultCorrected, TerritoriesMade, TerritoryTaken, Scored),
    *(TurnBegan, GameEnded),
)
