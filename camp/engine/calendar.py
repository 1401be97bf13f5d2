"""The club's calendar: when a window closes, and when the table is free."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta, tzinfo
from functools import cached_property
from zoneinfo import ZoneInfo

from camp.engine.game import Window
from camp.files.config import Config
from camp.files.dates import Meeting

_DAY = timedelta(days=1)


class Calendar:
    """Works out deadlines and table nights. Times are in UTC, and days are the club's own."""

    def __init__(self, config: Config) -> None:
        self.config = config

    @cached_property
    def zone(self) -> tzinfo:
        return ZoneInfo(self.config.timezone)

    def shown(self, time: datetime) -> str:
        time = time.astimezone(self.zone)
        return f"{time:%A} {time.day} {time:%B %Y, %H:%M %Z}"

    def deadline(self, window: Window, opened: datetime) -> datetime | None:
        if self.config.deadline is None or self.config.pause:
            return None
        if window.tempo == "table" and (night := self.table_night(opened)):
            return self._usual(night)
        usual = self._usual(opened)
        if window.tempo == "brief":
            return min(usual, self.off_skipped_days(opened + self.config.objection))
        return usual

    def fresh_deadline(self, window: Window, now: datetime) -> datetime | None:
        """The deadline for a window whose time starts again. It waits for no table night."""
        tempo = "usual" if window.tempo == "table" else window.tempo
        return self.deadline(replace(window, tempo=tempo), now)

    @property
    def time_to_answer(self) -> timedelta:
        """The least time that a sender gets once they are told that a file was not taken."""
        limit, notice = self.config.deadline, self.config.notice
        return min(notice, limit / 4) if isinstance(limit, timedelta) else notice

    def off_skipped_days(self, deadline: datetime) -> datetime:
        """The deadline itself, or if its day is skipped, the first that can stand in for it."""
        local = deadline.astimezone(self.zone)
        if not self._is_skipped(local.date()):
            return deadline
        if isinstance(self.config.deadline, list):
            return next(self.times(self.config.deadline, deadline))
        while self._is_skipped(local.date()):
            local += _DAY
        return local.astimezone(UTC)

    def table_night(self, after: datetime) -> datetime | None:
        return next(self.times(self.config.table_nights, after), None)

    def times(self, meetings: Sequence[Meeting], after: datetime) -> Iterator[datetime]:
        """Every one of the meetings that is later than `after`, and not on a skipped day."""
        day = after.astimezone(self.zone).date()
        days = [meeting.day for meeting in meetings]
        last = max((d if isinstance(d, date) else date.max for d in days), default=date.min)
        while day <= last:
            hours = sorted({meeting.at for meeting in meetings if meeting.falls_on(day)})
            for hour in hours:
                time = datetime.combine(day, hour, self.zone).astimezone(UTC)
                if time > after and not self._is_skipped(day):
                    yield time
            day += _DAY

    def _usual(self, start: datetime) -> datetime:
        limit = self.config.deadline
        if isinstance(limit, list):
            return next(self.times(limit, start + self.config.notice))
        return self.off_skipped_days(start + (limit or timedelta()))

    def _is_skipped(self, day: date) -> bool:
        return any(span.first <= day <= span.last for span in self.config.skip)
