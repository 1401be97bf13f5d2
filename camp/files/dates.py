"""Dates, weekly times and time zones, read as people write them."""

import re
import zoneinfo
from datetime import date, time, timedelta
from functools import cache
from typing import Annotated, Any, NamedTuple

from pydantic import PlainValidator

from camp.files.problems import nearest, quoted
from camp.files.values import read_duration, single

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")

_MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
_CLOCK = re.compile(r"(?:^|\s)(?:at )?([0-9]{1,2})(?:[:.]([0-9]{2}))? ?(am|pm)?$")
_YEARS = range(2000, 2200)
_LONGEST_SPAN = timedelta(days=366)


class Meeting(NamedTuple):
    """A time on the club's clock: each week on `day`, counted from Monday as 0, or on one date."""

    day: int | date
    at: time

    def falls_on(self, day: date) -> bool:
        return self.day in (day, day.weekday())

    def __str__(self) -> str:
        day = WEEKDAYS[self.day].title() if isinstance(self.day, int) else str(self.day)
        return f"{day} {self.at:%H:%M}"


class Span(NamedTuple):
    first: date
    last: date


def _date(text: str) -> date:
    if found := re.fullmatch(r"([0-9]{4})[-/.]([0-9]{1,2})[-/.]([0-9]{1,2})", text):
        year, month, day = map(int, found.groups())
    elif (found := re.fullmatch(r"([0-9]{1,2})(?:st|nd|rd|th)? ([a-z]{3,}) ([0-9]{4})", text)) and (
        months := [n for n, name in enumerate(_MONTHS, 1) if name.startswith(found[2])]
    ):
        year, month, day = int(found[3]), months[0], int(found[1])
    else:
        raise ValueError(f"this needs a date such as 2027-03-25, year first, not {quoted(text)}")
    if year not in _YEARS:
        raise ValueError(f"the year must be {_YEARS[0]} to {_YEARS[-1]}, not {year}")
    try:
        return date(year, month, day)
    except ValueError:
        raise ValueError(f"there is no such day as {quoted(text)}") from None


def _words(value: Any, wanted: str) -> str:
    return " ".join(single(value, wanted).lower().split())


def _span(value: Any) -> Span:
    first, _, last = re.sub(r" (–|-|until) ", " to ", _words(value, "a date")).partition(" to ")
    span = Span(_date(first), _date(last or first))
    if span.last < span.first:
        raise ValueError(f"this ends before it begins; write '{span.last} to {span.first}'")
    if span.last - span.first > _LONGEST_SPAN:
        raise ValueError("this is longer than the limit of a year; for longer, write 'pause: yes'")
    return span


def _day(text: str) -> int | date:
    if text[:1].isdigit():
        return _date(text)
    word = text.removeprefix("every ").removesuffix("s")
    for number, name in enumerate(WEEKDAYS):
        if len(word) >= 3 and name.startswith(word):
            return number
    meant = nearest(word, WEEKDAYS)
    advice = f"did you mean '{meant.title()}'?" if meant else "write it like 'Thursday 18:00'"
    raise ValueError(f"{quoted(text)} is not a day of the week; {advice}")


def _meeting(text: str) -> Meeting:
    found = _CLOCK.search(text)
    if not found and re.search(r"[0-9](:[0-9]{2}| ?[ap]m) \S", text):
        raise ValueError("write nothing after the hour; the club's zone goes under 'timezone'")
    if not found:
        _day(text)  # a misspelt day is the likelier fault
    if not found or not found.start():
        raise ValueError(f"this needs a day and an hour, like 'Thursday 18:00', not {quoted(text)}")
    day, hour, minute = _day(text[: found.start()]), int(found[1]), int(found[2] or 0)
    if not found[2] and not found[3]:
        raise ValueError(f"write the hour on the 24-hour clock, as in '18:00', not '{found[1]}'")
    if hour > (12 if found[3] else 23) or minute > 59 or (found[3] and not hour):
        raise ValueError(f"{quoted(found[0].strip())} is no time of day; write 00:00 to 23:59")
    if found[3]:
        hour = hour % 12 + (12 if found[3] == "pm" else 0)
    return Meeting(day, time(hour, minute))


def _meetings(value: Any) -> list[Meeting]:
    """Read weekly or dated times. In `Monday and Thursday 18:00`, both days take that hour."""
    items = value if isinstance(value, list) else [value]
    texts = [_words(item, "a day and an hour") for item in items]
    parts = [
        part
        for text in texts
        for part in re.split(r" ?, ?+(?![0-9]{1,2}(?:[:.]| ?[ap]m))| and ", text)
    ]
    meetings: list[Meeting] = []
    for part in reversed([part.replace(",", "") for part in parts]):
        is_bare = meetings and not _CLOCK.search(part)
        meetings.append(Meeting(_day(part), meetings[-1].at) if is_bare else _meeting(part))
    return meetings[::-1]


def _deadline(value: Any) -> timedelta | list[Meeting]:
    if isinstance(value, str) and re.match(r"\s*(?![0-9]{4}[-/.])[-+.0-9]", value):
        return read_duration(value)
    meetings = _meetings(value)
    if not meetings or any(isinstance(meeting.day, date) for meeting in meetings):
        raise ValueError("every window needs one, so write it like 'Thursday 18:00', or '3d'")
    return meetings


@cache
def _zones() -> dict[str, str]:
    """Each zone by its name in lower case, but for those like EST, which ignore summer time."""
    names = ["UTC", *sorted(zone for zone in zoneinfo.available_timezones() if "/" in zone)]
    return {name.lower(): name for name in names}


def _zone(value: Any) -> str:
    name = single(value, "a time zone, such as Europe/London").strip().replace(" ", "_")
    zones = _zones()
    if name.lower() in zones:
        return zones[name.lower()]
    cities = {key.rpartition("/")[2]: zone for key, zone in zones.items() if key[:4] != "etc/"}
    meant = cities.get(nearest(name.lower().rpartition("/")[2], cities, cutoff=0.9) or "")
    advice = f"did you mean '{meant}'?" if meant else "name a region and a city, like Europe/London"
    raise ValueError(f"{quoted(name)} is not a time zone; {advice}")


Dates = Annotated[Span, PlainValidator(_span)]
Meetings = Annotated[list[Meeting], PlainValidator(_meetings)]
Deadline = Annotated[timedelta | list[Meeting], PlainValidator(_deadline)]
Zone = Annotated[str, PlainValidator(_zone)]
