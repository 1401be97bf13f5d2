"""A campaign's front page and its turn reports."""

from collections.abc import Iterator

from camp.engine import inbox
from camp.engine.game import Page
from camp.publish.edition import Edition


def pages(edition: Edition) -> Iterator[Page]:
    campaign = edition.campaign
    overview = {"missing": inbox.missing(campaign), "winners": edition.game.winners(edition.state)}
    yield Page("index.html", "site/campaign.html", campaign.title, overview)
    for number, report in enumerate(edition.reports):
        yield Page(
            report.path, "site/turn.html", report.title, {"report": report, "number": number}
        )
