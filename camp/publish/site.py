"""The site's pages. Every link is relative, so it works from a folder and under any base path."""

import posixpath
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import quote

from camp.engine import clock, inbox
from camp.engine.campaign import Campaign
from camp.engine.game import Page
from camp.files.ids import id_from
from camp.publish.chronicle import by_heading, chronicle
from camp.publish.prose import to_html
from camp.publish.rendering import environment


def render_site(campaigns: Sequence[Campaign]) -> dict[str, str]:
    """Return every file of the site, by its path."""
    homes = _homes(campaigns)
    files = {"style.css": environment().get_template("site/style.css").render()}
    front = Page(
        "index.html", "site/campaigns.html", "Campaigns", {"homes": homes, "campaign": None}
    )
    files[front.path] = _render(front, front.path, None, {})
    for home, campaign in homes.items():
        files.update(_campaign_pages(home, campaign))
    return files


def _homes(campaigns: Sequence[Campaign]) -> dict[str, Campaign]:
    homes: dict[str, Campaign] = {}
    for campaign in campaigns:
        name = home = id_from(campaign.folder.root.resolve().name) or "campaign"
        number = 1
        while home in homes:
            number += 1
            home = f"{name}-{number}"
        homes[home] = campaign
    return homes


def _campaign_pages(home: str, campaign: Campaign) -> Iterator[tuple[str, str]]:
    game, state = campaign.game, campaign.fold.state
    reports = chronicle(campaign)
    own = list(game.pages(state, [told for report in reports for told in report.told]))
    standings = game.standings(state)
    shared = {
        "campaign": campaign,
        "game": game,
        "reports": reports,
        "standings": standings,
        "names": {standing.player: standing.name for standing in standings},
        "paths": {page.path for page in own},
    }
    overview = {
        "missing": inbox.missing(campaign),
        "winners": game.winners(state),
        "shown": clock.shown,
    }
    pages = [Page("index.html", "site/campaign.html", campaign.title, overview), *own]
    pages += [
        Page(report.path, "site/turn.html", report.title, {"report": report, "number": number})
        for number, report in enumerate(reports)
    ]
    for page in pages:
        path = f"{home}/{page.path}"
        yield (
            path,
            _render(page, path, game.templates, shared | {"link": partial(_link, page.path)}),
        )


def _render(page: Page, path: str, templates: Path | None, shared: dict[str, Any]) -> str:
    template = environment(templates).get_template(page.template)
    helpers = {"site_link": partial(_link, path), "prose": to_html, "by_heading": by_heading}
    return template.render({**helpers, **shared, **page.context, "page": page})


def _link(origin: str, target: str) -> str:
    return quote(posixpath.relpath(f"/{target}", posixpath.dirname(f"/{origin}")))
