"""The site's map. Every link is relative, so it works from a folder and under any base path."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache, partial
from typing import Any
from urllib.parse import quote

from camp.engine.campaign import Campaign
from camp.engine.game import Page
from camp.files.ids import id_from
from camp.publish import calendar, desk, dice, dispatches, downloads, feeds, front, rulebook
from camp.publish.overrides import Templates
from camp.publish.prose import summary_of, to_html
from camp.publish.view import CampaignView

_INDEX = "site/campaigns.html"


def render_site(campaigns: Sequence[Campaign], *, is_preview: bool = False) -> dict[str, bytes]:
    """Return every file of the site, by its path."""
    pages = _plan(campaigns, is_preview)
    views = list(pages)
    templates = [Templates(campaign) for campaign in campaigns]
    titles = ", ".join(campaign.title for campaign in campaigns)
    index = Page("index.html", _INDEX, "Campaigns", {"views": views}, summary=titles)
    # The index is no one campaign's, so it takes only the templates of one that asks for it.
    chosen = next((own for own in templates if own.overrides(_INDEX)), Templates())
    files = dict(_render([index], "", chosen, {"campaign": None}))
    for view, own in zip(views, templates, strict=True):
        files.update(_campaign_files(view, pages[view], own))
        own.warn_of_unused()
    return files


def _plan(campaigns: Sequence[Campaign], is_preview: bool) -> dict[CampaignView, list[Page]]:
    homes = _homes(campaigns).items()
    views = [CampaignView(campaign, home, is_preview=is_preview) for home, campaign in homes]
    return {view: _pages(view) for view in views}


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


def _pages(view: CampaignView) -> list[Page]:
    return [
        *front.pages(view),
        *desk.pages(view),
        *calendar.pages(view),
        *dispatches.pages(view),
        *view.game.pages(view.state, view.annals),
        *rulebook.pages(view),
        *dice.pages(view),
        *downloads.pages(view),
        *feeds.pages(view),
    ]


def _campaign_files(
    view: CampaignView, pages: Sequence[Page], templates: Templates
) -> Iterator[tuple[str, bytes]]:
    shared = {
        "view": view,
        "campaign": view.campaign,
        "game": view.game,
        "reports": view.reports,
        "standings": view.standings,
        "names": view.names,
        "arms": view.arms,
        "paths": {page.path for page in pages},
        "menu": [page for page in pages if page.menu],
        "shown": view.campaign.calendar.shown,
        "address": partial(_address, view),
        "description": summary_of(to_html(view.campaign.config.about)),
    }
    return _render(pages, f"{view.home}/", templates, shared)


def _render(
    pages: Sequence[Page], home: str, templates: Templates, shared: dict[str, Any]
) -> Iterator[tuple[str, bytes]]:
    """Each campaign has its own copy of the assets that its pages use, as it may override them."""
    read = cache(templates.file)

    def asset(used: set[str], folder: str, name: str) -> str:
        read(name)  # now, so that a missing one is reported at the line that asks for it
        used.add(name)
        return _link(folder, f"assets/{name}")

    @cache
    def helpers(folder: str) -> dict[str, Any]:
        links = {"link": partial(_link, folder), "site_link": partial(_link, home + folder)}
        return {**links, "prose": to_html}

    def render(page: Page) -> tuple[bytes, set[str]]:
        if page.content is not None:
            return page.content() if callable(page.content) else page.content, set()
        used: set[str] = set()
        folder = posixpath.dirname(page.path)
        context = {**helpers(folder), **shared, **page.context, **page.more()}
        context |= {"page": page, "asset": partial(asset, used, folder)}
        return templates.render(page.template, context), used

    rendered = list(map(render, pages))
    for page, (content, _) in zip(pages, rendered, strict=True):
        yield home + page.path, content
    for name in sorted({name for _, used in rendered for name in used}):
        yield f"{home}assets/{name}", read(name)


def _address(view: CampaignView, path: str) -> str | None:
    """A page's full address, if campaign.yaml says where the site is."""
    site = view.campaign.config.site or ""
    if not re.fullmatch(r"(?i)https?://[^\s/?#][^\s?#]*", site):
        return None
    root = site.removesuffix("/index.html").rstrip("/")
    return f"{root}/{quote(f'{view.home}/{path}')}"


@lru_cache(maxsize=4096)
def _link(folder: str, target: str) -> str:
    path, mark, anchor = target.partition("#")
    return quote(posixpath.relpath(f"/{path}", f"/{folder}")) + mark + quote(anchor)
