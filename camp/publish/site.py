"""The site's map. Every link is relative, so it works from a folder and under any base path."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any
from urllib.parse import quote

from camp.engine.campaign import Campaign
from camp.engine.game import Page
from camp.files.ids import id_from
from camp.publish import calendar, desk, dice, dispatches, downloads, feeds, front, rulebook
from camp.publish.edition import Edition
from camp.publish.overrides import Templates
from camp.publish.prose import summary_of, to_html

_INDEX = "site/campaigns.html"


def render_site(campaigns: Sequence[Campaign], *, is_preview: bool = False) -> dict[str, bytes]:
    """Return every file of the site, by its path."""
    editions = [
        Edition(campaign, home, is_preview=is_preview)
        for home, campaign in _homes(campaigns).items()
    ]
    templates = [Templates(campaign) for campaign in campaigns]
    titles = ", ".join(campaign.title for campaign in campaigns)
    index = Page("index.html", _INDEX, "Campaigns", {"editions": editions}, summary=titles)
    # The index is no one campaign's, so it takes only the templates of one that asks for it.
    chosen = next((own for own in templates if own.overrides(_INDEX)), Templates())
    files = dict(_render([index], "", chosen, {"campaign": None}))
    for edition, own in zip(editions, templates, strict=True):
        files.update(_campaign_files(edition, own))
        own.warn_of_unused()
    return files


def _homes(campaigns: Sequence[Campaign]) -> dict[str, Campaign]:
    homes: dict[str, Campaign] = {}
    for campaign in campaigns:
        name = home = id_from(campaign.folder.root.resolve().name) or "campaign"
        number = 1
        while home in homes or home == "assets":
            number += 1
            home = f"{name}-{number}"
        homes[home] = campaign
    return homes


def _campaign_files(edition: Edition, templates: Templates) -> Iterator[tuple[str, bytes]]:
    pages = [
        *front.pages(edition),
        *desk.pages(edition),
        *calendar.pages(edition),
        *dispatches.pages(edition),
        *edition.game.pages(edition.state, edition.annals),
        *rulebook.pages(edition),
        *dice.pages(edition),
        *downloads.pages(edition),
        *feeds.pages(edition),
    ]
    shared = {
        "edition": edition,
        "campaign": edition.campaign,
        "game": edition.game,
        "reports": edition.reports,
        "standings": edition.standings,
        "names": edition.names,
        "arms": edition.arms,
        "paths": {page.path for page in pages},
        "menu": [page for page in pages if page.menu],
        "shown": edition.campaign.calendar.shown,
        "address": partial(_address, edition),
        "description": summary_of(to_html(edition.campaign.config.about)),
    }
    return _render(pages, f"{edition.home}/", templates, shared)


def _render(
    pages: Sequence[Page], home: str, templates: Templates, shared: dict[str, Any]
) -> Iterator[tuple[str, bytes]]:
    """Each campaign has its own copy of the assets that its pages use, as it may override them."""
    assets: dict[str, bytes] = {}

    def asset(origin: str, name: str) -> str:
        if name not in assets:
            assets[name] = templates.file(name)
        return _link(origin, f"assets/{name}")

    for page in pages:
        helpers = {
            "link": partial(_link, page.path),
            "site_link": partial(_link, home + page.path),
            "asset": partial(asset, page.path),
            "prose": to_html,
        }
        content = page.content
        if content is None:
            context = {**helpers, **shared, **page.context, "page": page}
            content = templates.render(page.template, context)
        yield home + page.path, content
    for name, content in assets.items():
        yield f"{home}assets/{name}", content


def _address(edition: Edition, path: str) -> str | None:
    """A page's full address, if campaign.yaml says where the site is."""
    site = edition.campaign.config.site or ""
    if not re.fullmatch(r"(?i)https?://[^\s/?#][^\s?#]*", site):
        return None
    root = site.removesuffix("/index.html").rstrip("/")
    return f"{root}/{quote(f'{edition.home}/{path}')}"


def _link(origin: str, target: str) -> str:
    path, mark, anchor = target.partition("#")
    return (
        quote(posixpath.relpath(f"/{path}", posixpath.dirname(f"/{origin}"))) + mark + quote(anchor)
    )
