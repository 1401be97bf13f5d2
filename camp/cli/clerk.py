"""Doing what a game's own commands ask."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import click

from camp.cli.common import opened, say, say_told, shown
from camp.engine import amendments, drafts, inbox
from camp.engine.campaign import Campaign, open_setup
from camp.engine.clerk import Clerk
from camp.engine.game import Game
from camp.engine.inbox import Checked
from camp.engine.key import Key
from camp.engine.record import Entry
from camp.engine.resolve import Resolver
from camp.engine.settings import Settings
from camp.files.folder import find_campaign
from camp.files.forms import nowhere
from camp.files.ids import slug
from camp.files.problems import CallError, CampError, Problems
from camp.files.source import Source
from camp.files.writing import as_yaml


class Counter(Clerk[Any]):
    def __init__(self, game: Game[Any]) -> None:
        self._game = game

    def settings(self, directory: Path | None) -> Settings:
        try:
            setup = open_setup(find_campaign(directory), Problems())
            self._must_be_ours(setup.game)
            return setup.settings
        except CallError:
            if directory:
                raise
        click.echo("These are the built-in figures. For a campaign's, name its folder.", err=True)
        return {"players": {}} | self._game.settings({}, nowhere(), {})

    def state(self, directory: Path | None) -> Any:
        with opened(directory) as campaign:
            self._must_be_ours(campaign.game)
        return campaign.fold.state

    def send(
        self,
        directory: Path | None,
        player: str,
        content: Mapping[str, Any],
        path: str | None = None,
    ) -> None:
        with opened(directory, None if path else Key.from_environment()) as campaign:
            self._must_be_ours(campaign.game)
            player = campaign.player(slug(player))
            if path:
                _hand_in(campaign, player, Source(path, as_yaml(content)))
            else:
                _move(campaign, player, as_yaml(content))

    def amend(self, directory: Path | None, name: str, content: Mapping[str, Any]) -> None:
        with opened(directory, Key.from_environment()) as campaign:
            self._must_be_ours(campaign.game)
            if campaign.config.amendments != "host":
                raise CallError("here the players must approve amendments, so use 'camp amend'")
            _tell(campaign, Resolver(campaign).catch_up())
            source = Source(name, as_yaml(content))
            path = amendments.path_for(campaign, name, source, may_repeat=True)
            checked = _fine(campaign, amendments.check(campaign, path, Source(path, source.text)))
            _tell(campaign, amendments.append(campaign, checked, []))

    def say(self, line: str = "") -> None:
        say(line)

    def _must_be_ours(self, game: Game[Any]) -> None:
        if type(game) is not type(self._game):
            raise CallError(f"this is a campaign of {game.title}")


def _hand_in(campaign: Campaign, player: str, source: Source) -> None:
    owed = {draft.owed.path: draft for draft in drafts.drafts_of(campaign, player)}
    if not (draft := owed.get(source.path)):
        raise CallError(f"{player} does not owe {source.path} just now")
    checked = _fine(campaign, draft.check(source))
    place, content = draft.wrapped(source.text)
    campaign.folder.write(place, content)
    say(f"Sent {shown(campaign, place)}.")
    say_told(checked.preview, headings=False)


def _move(campaign: Campaign, player: str, text: str) -> None:
    resolver = Resolver(campaign)
    _tell(campaign, resolver.catch_up())
    window = campaign.fold.window
    if not window or not window.moves:
        raise CallError("no moves are taken just now" if window else "the campaign is over")
    owed = inbox.next_move(campaign, window, player)
    _fine(campaign, inbox.check(campaign.fold, owed, Source(owed.path, text)))
    campaign.folder.write(owed.path, text)
    _tell(campaign, resolver.take_move(window, owed))
    _tell(campaign, resolver.catch_up())


def _fine(campaign: Campaign, checked: Checked) -> Checked:
    """What was typed on the command line is in no file yet, so its faults have no line."""
    if errors := checked.problems.errors:
        raise CampError("; ".join(p.message + f" [{p.rule}]" * bool(p.rule) for p in errors))
    campaign.problems.extend(checked.problems)
    return checked


def _tell(campaign: Campaign, entries: Iterable[Entry]) -> None:
    narrator = campaign.fold.copy()
    for entry in entries:
        say_told(narrator.tell(entry.events), headings=False)
