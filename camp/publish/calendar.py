"""The calendar: deadlines and table nights, as a page and as an iCalendar feed."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from itertools import takewhile
from typing import NamedTuple

from camp.engine import clock, inbox
from camp.engine.campaign import Campaign
from camp.engine.drafts import later_files_of
from camp.engine.game import Owed, Page
from camp.files.dates import Meeting
from camp.files.problems import printable
from camp.publish.view import CampaignView

_SHOWN_AHEAD = timedelta(weeks=8)
_NIGHT_LASTS = timedelta(hours=3)


class Date(NamedTuple):
    time: datetime
    kind: str
    """`deadline` or `table`."""
    title: str
    notes: Sequence[str] = ()
    is_settled: bool = True


def pages(view: CampaignView) -> Iterator[Page]:
    campaign, now = view.campaign, clock.now()
    if campaign.config.deadline is None and not campaign.config.table_nights:
        return
    dates = sorted([*_deadlines(view, now), *_table_nights(view, now)])
    skipped = [span for span in campaign.config.skip if span.last >= now.date()]
    context = {"dates": [date for date in dates if date.time > now], "skipped": sorted(skipped)}
    summary = "The deadlines and table nights, with a feed for your own calendar."
    yield Page("calendar.html", "site/calendar.html", "Calendar", context, "Calendar", summary)
    if not view.is_played_here:  # nobody could subscribe to it
        yield Page("calendar.ics", "", "Calendar", content=_feed(view, dates, now))


def table_battles(campaign: Campaign) -> list[Owed]:
    """The battles that wait for the table, with those that are sure to be owed next."""
    window = campaign.window
    if not window or window.tempo != "table":
        return []
    early = later_files_of(campaign, with_drafts=False).early
    later = [owed for owed in early if owed.path not in campaign.folder.files]
    return [owed for owed in (*inbox.missing(campaign), *later) if owed.is_shared]


def next_table_night(campaign: Campaign) -> datetime | None:
    """The night that is under way or comes next, unless it falls after the deadline."""
    if campaign.config.pause:
        return None
    night = campaign.calendar.table_night(clock.now() - _NIGHT_LASTS)
    return None if night and campaign.deadline and night > campaign.deadline else night


def _deadlines(view: CampaignView, now: datetime) -> Iterator[Date]:
    """The deadlines that have passed, the open window's, and the likely weekly ones after it."""
    campaign, window = view.campaign, view.campaign.window
    due = None
    for header in (entry.header for entry in campaign.entries):
        if header.kind == "open" or header.deadline:
            due = header.deadline
        elif header.kind == "resolve":
            # One that was met early is no longer in anyone's future.
            if due and due <= now:
                yield Date(due, "deadline", _deadline_title(view, header.turn, header.window))
            due = None
    if window and campaign.deadline:
        owing = [f"{_players(view, owed, 'or')}: {owed.what}" for owed in inbox.missing(campaign)]
        yield Date(
            campaign.deadline, "deadline", _deadline_title(view, window.turn, window.name), owing
        )
        if isinstance(weekly := campaign.config.deadline, list):
            for time in _coming(campaign, weekly, max(campaign.deadline, now)):
                yield Date(time, "deadline", "The usual deadline", is_settled=False)


def _table_nights(view: CampaignView, now: datetime) -> Iterator[Date]:
    campaign = view.campaign
    if not campaign.window or campaign.config.pause:
        return
    battles = [
        f"{owed.title}: {_players(view, owed, 'against')}" for owed in table_battles(campaign)
    ]
    night = next_table_night(campaign)
    for time in _coming(campaign, campaign.config.table_nights, now - _NIGHT_LASTS):
        yield Date(time, "table", "Table night", battles if time == night else ())


def _coming(campaign: Campaign, meetings: Sequence[Meeting], after: datetime) -> Iterator[datetime]:
    times = campaign.calendar.times(meetings, after)
    if first := next(times, None):
        yield first
        yield from takewhile(lambda time: time < first + _SHOWN_AHEAD, times)


def _deadline_title(view: CampaignView, turn: str, window: str) -> str:
    return f"{view.game.turn_title(turn)}: {window.replace('-', ' ')} due"


def _players(view: CampaignView, owed: Owed, word: str) -> str:
    return f" {word} ".join(view.names[player] for player in owed.players)


def _feed(view: CampaignView, dates: Sequence[Date], now: datetime) -> bytes:
    import icalendar  # a heavy library, which a campaign with no dates does without

    title = printable(view.campaign.title)
    feed = icalendar.Calendar()
    feed.add("version", "2.0")
    feed.add("prodid", "-//camp//calendar//EN")
    feed.add("x-wr-calname", title)
    for date in dates:
        event = icalendar.Event()
        event.add("uid", view.id_of(f"{date.kind}/{date.time.isoformat()}"))
        # Only the day, so that a rebuild with nothing new changes no file.
        event.add("dtstamp", now.replace(hour=0, minute=0, second=0))
        event.add("dtstart", date.time)
        if date.kind == "table":
            event.add("dtend", date.time + _NIGHT_LASTS)
        event.add("summary", f"{title}: {date.title}")
        event.add("status", "CONFIRMED" if date.is_settled else "TENTATIVE")
        if date.notes:
            event.add("description", "\n".join(map(printable, date.notes)))
        feed.add_component(event)
    return bytes(feed.to_ical())
