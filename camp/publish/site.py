"""The site's map. Every link is relative, so it works from a folder and under any base path."""

import posixpath
from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from camp.engine import clock
from camp.engine.campaign import Campaign
from camp.engine.game import Page
from camp.files.ids import id_from
from camp.publish import desk, dice, dispatches, feeds, front
from camp.publish.edition import Edition
from camp.publish.prose import to_html
from camp.publish.rendering import environment

if TYPE_CHECKING:
    import jinja2


def render_site(campaigns: Sequence[Campaign]) -> dict[str, bytes]:
    """Return every file of the site, by its path."""
    editions = [Edition(campaign, home) for home, campaign in _homes(campaigns).items()]
    index = Page("index.html", "site/campaigns.html", "Campaigns", {"editions": editions})
    files = dict(_render([index], "", environment(), {"campaign": None}))
    for edition in editions:
        files.update(_campaign_files(edition))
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


def _campaign_files(edition: Edition) -> Iterator[tuple[str, bytes]]:
    pages = [
        *front.pages(edition),
        *desk.pages(edition),
        *dispatches.pages(edition),
        *edition.game.pages(edition.state, edition.annals),
        *dice.pages(edition),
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
    }
    return _render(pages, f"{edition.home}/", environment(edition.game.templates), shared)


def _render(
    pages: Sequence[Page], home: str, jinja: "jinja2.Environment", shared: dict[str, Any]
) -> Iterator[tuple[str, bytes]]:
    """Each campaign has its own copy of the assets that its pages use, as it may override them."""
    assets: dict[str, None] = {}

    def asset(origin: str, name: str) -> str:
        assets[name] = None
        return _link(origin, f"assets/{name}")

    for page in pages:
        helpers = {
            "link": partial(_link, page.path),
            "site_link": partial(_link, home + page.path),
            "asset": partial(asset, page.path),
            "prose": to_html,
            "shown": clock.shown,
        }
        content = page.content
        if content is None:
            content = (
                jinja.get_template(page.template)
                .render({**helpers, **shared, **page.context, "page": page})
                .encode()
            )
        yield home + page.path, content
    for name in assets:
        assert jinja.loader
        yield f"{home}assets/{name}", jinja.loader.get_source(jinja, name)[0].encode()


def _link(origin: str, target: str) -> str:
    path, mark, anchor = target.partition("#")
    return (
        quote(posixpath.relpath(f"/{path}", posixpath.dirname(f"/{origin}"))) + mark + quote(anchor)
    )
