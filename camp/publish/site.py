"""The site's map. Every link is relative, so it works from a folder and under any base path."""

import posixpath
import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache, partial
from typing import Any
from urllib.parse import quote

from jinja2.runtime import Macro

from camp.engine.campaign import Campaign
from camp.engine.game import Page
from camp.files.ids import id_from
from camp.publish import calendar, desk, dice, dispatches, downloads, feeds, front, rulebook
from camp.publish.cores import from_both_ends
from camp.publish.edition import Edition
from camp.publish.overrides import Templates
from camp.publish.prose import summary_of, to_html

_INDEX = "site/campaigns.html"


def render_site(campaigns: Sequence[Campaign], *, is_preview: bool = False) -> dict[str, bytes]:
    """Return every file of the site, by its path."""
    pages = _plan(campaigns, is_preview)
    editions = list(pages)
    templates = [Templates(campaign) for campaign in campaigns]
    titles = ", ".join(campaign.title for campaign in campaigns)
    index = Page("index.html", _INDEX, "Campaigns", {"editions": editions}, summary=titles)
    # The index is no one campaign's, so it takes only the templates of one that asks for it.
    chosen = next((own for own in templates if own.overrides(_INDEX)), Templates())
    files = dict(_render([index], "", chosen, {"campaign": None}))
    for edition, own in zip(editions, templates, strict=True):
        files.update(_campaign_files(edition, pages[edition], own))
        own.warn_of_unused()
    return files


def _plan(campaigns: Sequence[Campaign], is_preview: bool) -> dict[Edition, list[Page]]:
    homes = _homes(campaigns).items()
    editions = [Edition(campaign, home, is_preview=is_preview) for home, campaign in homes]
    return {edition: _pages(edition) for edition in editions}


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


def _pages(edition: Edition) -> list[Page]:
    return [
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


def _campaign_files(
    edition: Edition, pages: Sequence[Page], templates: Templates
) -> Iterator[tuple[str, bytes]]:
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
    read = cache(templates.file)

    def asset(used: set[str], folder: str, name: str) -> str:
        read(name)  # now, so that a missing one is reported at the line that asks for it
        used.add(name)
        return _link(folder, f"assets/{name}")

    @cache
    def helpers(folder: str) -> dict[str, Any]:
        links = {"link": partial(_link, folder), "site_link": partial(_link, home + folder)}
        # On the list of campaigns, one macro speaks for each campaign in turn.
        memory = {"remembered": partial(_remembered, {})} if home else {}
        return {**links, **memory, "prose": to_html}

    def render(page: Page) -> tuple[bytes, set[str]]:
        if page.content is not None:
            return page.content() if callable(page.content) else page.content, set()
        used: set[str] = set()
        folder = posixpath.dirname(page.path)
        context = {**helpers(folder), **shared, **page.context, **page.more()}
        context |= {"page": page, "asset": partial(asset, used, folder)}
        return templates.render(page.template, context), used

    # A campaign's own templates note what is used, and warn, which only this process can do.
    rendered = list(map(render, pages)) if templates.own else from_both_ends(render, pages)
    for page, (content, _) in zip(pages, rendered, strict=True):
        yield home + page.path, content
    for name in sorted({name for _, used in rendered for name in used}):
        yield f"{home}assets/{name}", read(name)


def _remembered(known: dict[str, Callable[..., str]], macro: Macro) -> Callable[..., str]:
    """For a macro that says the same on every page of a folder, and is called very often."""
    if macro.name not in known:
        known[macro.name] = lru_cache(None, typed=True)(lambda *a, **named: macro(*a, **named))
    return known[macro.name]


def _address(edition: Edition, path: str) -> str | None:
    """A page's full address, if campaign.yaml says where the site is."""
    site = edition.campaign.config.site or ""
    if not re.fullmatch(r"(?i)https?://[^\s/?#][^\s?#]*", site):
        return None
    root = site.removesuffix("/index.html").rstrip("/")
    return f"{root}/{quote(f'{edition.home}/{path}')}"


@lru_cache(maxsize=4096)
def _link(folder: str, target: str) -> str:
    path, mark, anchor = target.partition("#")
    return quote(posixpath.relpath(f"/{path}", f"/{folder}")) + mark + quote(anchor)
