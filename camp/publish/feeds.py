"""The Atom feed of turn reports and dispatches."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, time, timedelta
from typing import NamedTuple

from camp.engine.campaign import Campaign
from camp.engine.game import Page
from camp.files.finding import CONFIG
from camp.files.history import WritingTimes
from camp.publish.view import CampaignView


class Item(NamedTuple):
    id: str
    path: str
    title: str
    updated: datetime
    summary: str
    author: str = ""
    headlines: Sequence[str] = ()


def pages(view: CampaignView) -> Iterator[Page]:
    written = WritingTimes(view.campaign.folder.root)
    times = _times(view.campaign, written)
    items = [*_dispatches(view, times), *_reports(view, times)]
    items.sort(key=lambda item: item.updated, reverse=True)
    context = {
        "id": view.id_of("feed.xml"),
        "items": items,
        "updated": items[0].updated if items else written(view.campaign.folder.name_of(CONFIG)),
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
            dated or times.get(dispatch.turn or "", dispatch.written),
            dispatch.summary or dispatch.title,
            author=view.names[dispatch.player],
        )


def _times(campaign: Campaign, written: WritingTimes) -> dict[str, datetime]:
    """When each turn last changed.

    An entry that resolves a window has its deadline, and any other the time that it was written.
    Each counts as later than the one before.
    """
    times: dict[str, datetime] = {}
    now, deadline = datetime.min.replace(tzinfo=UTC), None
    for entry in campaign.entries:
        header = entry.header
        deadline = header.deadline or deadline
        due = deadline if header.kind == "resolve" else None
        now = max(now + timedelta(seconds=1), due or written(entry.path))
        times |= dict.fromkeys({header.turn, *(event.turn for event in entry.events)}, now)
    return times
