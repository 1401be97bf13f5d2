"""The site's map: which pages there are, and what their templates are given."""

import posixpath
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from jinja2 import pass_context
from jinja2.runtime import Context
from markupsafe import Markup

from camp.engine.campaign import Campaign
from camp.engine.game import Page
from camp.files.ids import id_from
from camp.publish import calendar, desk, dice, dispatches, downloads, feeds, front, rulebook
from camp.publish.browser import Engine
from camp.publish.browser import pages as browser_pages
from camp.publish.links import LinkTargets, full_address, link
from camp.publish.overrides import Templates
from camp.publish.prose import ParsedProse
from camp.publish.view import CampaignView

_INDEX = "site/campaigns.html"


def render_site(
    campaigns: Sequence[Campaign], *, is_preview: bool = False, engine: Engine | None = None
) -> dict[str, bytes]:
    """Return every file of the site, by its path."""
    homes = _homes(campaigns).items()
    views = (CampaignView(c, home, is_preview=is_preview, engine=engine) for home, c in homes)
    sites = [CampaignSite(view) for view in views]
    context = {"views": [s.view for s in sites], "abouts": {s.view.home: s.about() for s in sites}}
    titles = ", ".join(campaign.title for campaign in campaigns)
    index = Page("index.html", _INDEX, "Campaigns", context, summary=titles)
    # The index is no one campaign's, so it takes only the templates of one that asks for it.
    chosen = next((s.templates for s in sites if s.templates.overrides(_INDEX)), Templates())
    shared = {"campaign": None, "engine": engine}
    files = _render([index], "", chosen, shared)
    if engine:
        files = _render(list(browser_pages.pages(engine)), "", Templates(), shared) | files
        files |= engine.files
    for site in sites:
        files |= site.files()
    return files


class CampaignSite:
    """One campaign's part of the site."""

    def __init__(self, view: CampaignView) -> None:
        # A zip that is opened in Play now may be a stranger's, so its templates are not run.
        self.view, self.templates = view, Templates(view.campaign, own=not view.is_played_here)
        self._rendered: dict[str, bytes] = {}
        self.pages = [
            *front.pages(view),
            *desk.pages(view),
            *calendar.pages(view),
            *dispatches.pages(view.campaign, view.dispatches),
            *view.game.pages(view.state, view.annals),
            *rulebook.pages(view),
            *dice.pages(view),
            *downloads.pages(view),
            *feeds.pages(view),
        ]
        self.pages = [page for page in self.pages if view.has_engine or not page.needs_engine]
        stories = {dispatch.file: dispatch.path for dispatch in view.dispatches}
        paths = {page.path: page.path for page in self.pages}
        self.targets = LinkTargets(paths | stories, view.campaign.problems)

    def files(self) -> dict[str, bytes]:
        files = _render(self.pages, f"{self.view.home}/", self.templates, self._shared())
        self.templates.warn_of_unused()
        return files

    def file(self, path: str) -> bytes | None:
        """One page, rendered now, or an asset that an earlier one asked for."""
        if path not in self._rendered:
            wanted = [page for page in self.pages if page.path == path]
            self._rendered |= _render(wanted, "", self.templates, self._shared())
        return self._rendered.get(path)

    def _shared(self) -> dict[str, Any]:
        view = self.view
        return {
            "view": view,
            "engine": view.engine,
            "has_engine": view.has_engine,
            "campaign": view.campaign,
            "game": view.game,
            "reports": view.reports,
            "standings": view.standings,
            "names": view.names,
            "arms": view.arms,
            "paths": {page.path for page in self.pages},
            "menu": [page for page in self.pages if page.menu],
            "shown": view.campaign.calendar.shown,
            "address": self.address,
            "prose": self.prose,
            "story_html": self.story_html,
            "description": ParsedProse(view.campaign.config.about).summary,
        }

    @pass_context
    def prose(self, context: Context, text: str) -> Markup:
        """A player's text from a YAML file, as part of the page that is being rendered."""
        prose, path = ParsedProse(text), context["page"].path
        return prose.html(_links_from(posixpath.dirname(path), self.targets.find(prose, path)))

    def story_html(self, story: dispatches.Dispatch) -> Markup:
        found = self.targets.find(story.body, story.file)
        links = _links_from(posixpath.dirname(story.path), found)
        alt = f"A picture from “{story.title}”"
        return story.body.html(links, story.pictures, alt=alt, top_heading=2)

    def about(self) -> Markup:
        """The campaign's words about itself, for the list of campaigns."""
        prose = ParsedProse(self.view.campaign.config.about)
        found = self.targets.find(prose, "index.html").items()
        return prose.html({typed: link("", f"{self.view.home}/{page}") for typed, page in found})

    def address(self, path: str) -> str | None:
        """A page's full address, if campaign.yaml says where the site is."""
        return full_address(self.view.campaign.config.site, f"{self.view.home}/{path}")


def _links_from(folder: str, pages: Mapping[str, str]) -> dict[str, str]:
    return {typed: link(folder, page) for typed, page in pages.items()}


def _homes(campaigns: Sequence[Campaign]) -> dict[str, Campaign]:
    """Each campaign, by the name of its folder in the site."""
    homes: dict[str, Campaign] = {}
    for campaign in campaigns:
        name = home = id_from(campaign.folder.root.resolve().name) or "campaign"
        number = 1
        while home in homes or home == "assets":
            number += 1
            home = f"{name}-{number}"
        homes[home] = campaign
    return homes


def _render(
    pages: Sequence[Page], home: str, templates: Templates, shared: Mapping[str, Any]
) -> dict[str, bytes]:
    """Render pages into the folder `home`, with its own copy of each asset that they ask for."""
    files: dict[str, bytes] = {}

    def asset(folder: str, name: str, optional: bool = False) -> str:
        """Copy a file into the site, and link to it. An `optional` one is a campaign's own."""
        if optional and not templates.overrides(name):
            return ""
        if (path := f"{home}assets/{name}") not in files:
            files[path] = templates.file(name)
        return link(folder, f"assets/{name}")

    for page in pages:
        if page.content is not None:
            files[home + page.path] = page.content() if callable(page.content) else page.content
            continue
        folder = posixpath.dirname(page.path)
        links = {"link": partial(link, folder), "site_link": partial(link, home + folder)}
        context = {**links, **shared, **page.context, **page.more()}
        context |= {"page": page, "asset": partial(asset, folder)}
        files[home + page.path] = templates.render(page.template, context)
    return files
