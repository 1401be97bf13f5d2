"""Periods, windows, and the ends of organizations and of the game."""

from camp.contract import Event
from camp.games.roadwar.events.base import OrgEvent
from camp.games.roadwar.model.state import Organization, Period, State


class PeriodOpened(Event, kw_only=True):
    rule: str = "RW-17"
    week: int
    period: int
    pace: str

    def apply(self, state: State) -> None:
        state.period = Period(week=self.week, number=self.period, pace=self.pace, window=None)


class WindowOpened(Event, kw_only=True):
    rule: str = "RW-47"
    window: str

    def apply(self, state: State) -> None:
        state.period.window = self.window


class PeriodClosed(Event, kw_only=True):
    rule: str = "RW-17"

    def apply(self, state: State) -> None:
        state.period.window = None


class Passed(Event, kw_only=True):
    rule: str = "RW-47"
    player: str
    window: str


class Missed(Event, kw_only=True):
    rule: str = "RW-49"
    player: str
    window: str

    def apply(self, state: State) -> None:
        if self.window == "orders":  # or the absent player would hold up the bookings too
            state.period.no_table.append(self.player)


class Surrendered(Event, kw_only=True):
    rule: str = "RW-3"
    player: str

    def apply(self, state: State) -> None:
        state.period.surrendering.append(self.player)


class OrganizationOut(OrgEvent, kw_only=True):
    rule: str = "RW-3"
    why: str
    """`ruined`, `surrendered` or `retired`."""

    def change(self, org: Organization, state: State) -> None:
        org.out = True


class GameEnded(Event, kw_only=True):
    rule: str = "RW-2"
    winners: list[str]

    def apply(self, state: State) -> None:
        state.winners = list(self.winners)
