"""The Atom feed of turn reports and dispatches."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, time, timedelta
from typing import NamedTuple

from camp.engine.campaign import Campaign
from camp.engine.game import Page
from camp.publish.view import CampaignView

_EPOCH = datetime(2000, 1, 1, tzinfo=UTC)


class Item(NamedTuple):
    id: str
    path: str
    title: str
    updated: datetime
    summary: str
    author: str = ""
    headlines: Sequence[str] = ()


def pages(view: CampaignView) -> Iterator[Page]:
    times = _times(view.campaign)
    items = [*_dispatches(view, times), *_reports(view, times)]
    items.sort(key=lambda item: item.updated, reverse=True)
    context = {
        "id": view.id_of("feed.xml"),
        "items": items,
        "updated": items[0].updated if items else _EPOCH,
    }
    yield Page("feed.xml", "site/feed.xml", view.campaign.title, context)


def _reports(view: CampaignView, times: dict[str, datetime]) -> Iterator[Item]:
    for report in reversed(view.reports):
        headlines = [line.text for _, line in report.headlines]
        if headlines or report.is_over:
            yield Item(
                view.id_of(report.path),
                report.path,
                report.title,
                times[report.turn],
                " ".join(headlines) or f"{report.title}: what happened, and the standings.",
                headlines=headlines,
            )


def _dispatches(view: CampaignView, times: dict[str, datetime]) -> Iterator[Item]:
    for dispatch in view.dispatches:
        dated = datetime.combine(dispatch.date, time(12), UTC) if dispatch.date else None
        yield Item(
            view.id_of(dispatch.path),
            dispatch.path,
            dispatch.title,
            dated or times.get(dispatch.turn or "", _EPOCH),
            dispatch.summary or dispatch.title,
            author=view.names[dispatch.player],
        )


def _times(campaign: Campaign) -> dict[str, datetime]:
    """When each turn last changed. Deadlines are the record's only clock.

    Each entry counts as a minute after the one before, and one that resolves a window as no
    earlier than its deadline.
    """
    times: dict[str, datetime] = {}
    now = deadline = _EPOCH
    for entry in campaign.entries:
        header = entry.header
        deadline = header.deadline or deadline
        now = max(now + timedelta(minutes=1), deadline if header.kind == "resolve" else now)
        times |= dict.fromkeys({header.turn, *(event.turn for event in entry.events)}, now)
    return times
