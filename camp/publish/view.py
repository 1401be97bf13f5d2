"""What several of a campaign's pages need, worked out once."""

import uuid
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from camp.engine.campaign import Campaign
from camp.engine.drafts import later_files_of
from camp.engine.events import Event
from camp.engine.game import Annals, Picture
from camp.publish.browser import Engine
from camp.publish.coats_of_arms import arms_of, colour_clashes
from camp.publish.dispatches import gather
from camp.publish.pictures import as_it_is, published
from camp.publish.turn_reports import turn_reports


class CampaignView:
    def __init__(
        self,
        campaign: Campaign,
        home: str,
        *,
        is_preview: bool = False,
        engine: Engine | None = None,
        is_played_here: bool = False,
    ) -> None:
        self.engine = engine
        """The browser's engine, if the site has it."""
        self.is_played_here = is_played_here
        """Whether Play now shows these pages, so that a desk hands its file to that."""
        self.has_engine = bool(engine) or is_played_here
        self.is_preview = is_preview
        """Whether only this computer will see it, so that drafts of reports can count."""
        self.campaign, self.game, self.state = campaign, campaign.game, campaign.state
        self.home = home
        """Its folder in the site."""
        self.reports = turn_reports(campaign)
        self.dispatches = gather(campaign, take=as_it_is if is_played_here else published)
        self.standings = self.game.standings(self.state)
        self.names = {standing.player: standing.name for standing in self.standings}
        sides, players = self.game.side_standings(self.state), list(campaign.config.players)
        self.clashes = {} if sides else colour_clashes(players, self.standings)
        """Each player whose colour another has picked too, with the one who keeps it."""
        own = [r._replace(colour=None) if r.player in self.clashes else r for r in self.standings]
        self.arms = arms_of(players, own)
        self.sides, self.rivals = sides, sides or self.standings
        arms = arms_of(sorted(row.player for row in sides), sides) if sides else self.arms
        self.rival_colours = {id_: coat.colour for id_, coat in arms.items()}

    @cached_property
    def picture(self) -> Picture | None:
        """How things stand now, if the game draws that."""
        drawn = self.reports[-1].picture if self.reports else self.game.picture(self.state, [])
        return drawn if drawn and drawn.on_front else None

    def id_of(self, path: str) -> str:
        """An id for a feed's entry, which stays the same when the site or the folder moves."""
        campaign = self.campaign.progress.campaign or self.home
        return uuid.uuid5(uuid.NAMESPACE_URL, f"camp:{campaign}/{path}").urn

    @cached_property
    def annals(self) -> Annals[Any]:
        told = [told for report in self.reports for told in report.told]
        ahead = later_files_of(self.campaign, with_drafts=self.is_preview).game_state.state
        return Annals(told, self.campaign.window, self._walk, self._attachment, ahead)

    def _walk(self) -> Iterator[tuple[Any, Event]]:
        game_state = self.campaign.beginning()
        for event in self.campaign.events():
            yield game_state.state, event
            game_state.apply(event)

    @cached_property
    def _attachments(self) -> dict[tuple[str, str], str]:
        return {
            (entry.header.turn, name): entry.attachment_path(name)
            for entry in self.campaign.entries
            for name in entry.header.attachments
        }

    def _attachment(self, turn: str, name: str) -> str | None:
        path, folder = self._attachments.get((turn, name)), self.campaign.folder
        if not path or not folder.holds(path) or not (folder.root / path).is_file():
            return None
        return (folder.root / path).read_text(encoding="utf-8", errors="replace")
