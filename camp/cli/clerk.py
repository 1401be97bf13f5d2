"""Doing what a game's own commands ask."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from camp.cli.common import reading, reporting, writing
from camp.cli.printing import next_step, say, say_played, say_preview, typed
from camp.engine import amendments, checking, draft_writing, drafts
from camp.engine.campaign import Campaign, open_setup
from camp.engine.clerk import Clerk
from camp.engine.drafts import Draft
from camp.engine.game import Game
from camp.engine.key import Key
from camp.engine.resolve import Resolver
from camp.engine.settings import Settings
from camp.files.finding import is_campaign
from camp.files.folder import find_campaign
from camp.files.forms import Place, nowhere, open_source
from camp.files.ids import slug
from camp.files.problems import CallError, CampError, Problems, quoted, suggest
from camp.files.source import Source, read_source
from camp.files.writing import as_yaml, write_atomically
from camp.session.checking import CheckedFile
from camp.session.resolving import narrate, take_move
from camp.session.waiting import waiting


class CommandClerk(Clerk[Any]):
    def __init__(self, game: Game[Any]) -> None:
        self._game = game

    def settings(self, directory: Path | None, *, quiet: bool = False) -> Settings:
        try:
            setup = open_setup(find_campaign(directory), Problems())
            self._must_be_ours(setup.game)
            return setup.settings
        except CallError:
            if directory:
                raise
        if not quiet:
            notice = "These are the built-in figures. For a campaign's, name its folder."
            click.echo(notice, err=True)
        return {"players": {}} | self._game.settings({}, nowhere(), {})

    def state(self, directory: Path | None) -> Any:
        with reading(directory) as campaign:
            self._must_be_ours(campaign.game)
        return campaign.state

    def send(self, directory: Path | None, player: str, content: Mapping[str, Any]) -> None:
        with writing(directory, Key.from_environment()) as campaign:
            self._must_be_ours(campaign.game)
            mover, move = campaign.player(slug(player)), Source("", as_yaml(content))
            say_played(narrate(campaign, take_move(campaign, mover, move)))

    def report(
        self,
        directory: Path | None,
        name: str | None,
        content: Mapping[str, Any],
        player: str | None,
    ) -> None:
        with writing(directory) as campaign:
            self._must_be_ours(campaign.game)
            draft, text = _report_so_far(campaign, name, player and campaign.player(slug(player)))
            if as_yaml(content) not in text.splitlines(keepends=True):
                text += as_yaml(content)
            checked = draft.check(Source(draft.path, text))
            campaign.problems.extend(checked.problems)
            campaign.problems.stop_if_any_error()
            place, parcel = draft.wrapped(text)
            draft_writing.write(draft, text)
            root, file = campaign.folder.root, CheckedFile.of(place, checked)
            if campaign.config.on_a_forge:
                say_preview(f"Wrote {root / draft.path}.", file)
                say(f"Next: {typed(directory, 'send', '--as', draft.player, '--pr')}")
            else:
                campaign.folder.write(place, parcel)
                say_preview(f"Sent {root / place}.", file)
                say(next_step(waiting(campaign).next, directory))

    def amend(self, directory: Path | None, name: str, content: Mapping[str, Any]) -> None:
        with writing(directory, Key.from_environment()) as campaign:
            self._must_be_ours(campaign.game)
            if campaign.config.amendments != "host":
                raise CallError("here the players must approve amendments, so use 'camp amend'")
            say_played(narrate(campaign, Resolver(campaign).catch_up()))
            source = Source(name, as_yaml(content))
            path = amendments.path_for(campaign, name, source, may_repeat=True)
            checked = amendments.check(campaign, path, Source(path, source.text))
            if not checked.is_fine:
                raise CampError(checked.problems.in_words)
            campaign.problems.extend(checked.problems)
            say_played(narrate(campaign, amendments.append(campaign, checked, [])))
            checking.warn_of_spoiled_files(campaign)

    def read(self, file: Path) -> Place:
        with reporting() as problems:
            source = read_source(file, str(file), problems)
            top = open_source(source, problems) if source else None
        assert top
        return top

    @contextmanager
    def read_text(self, file: Path) -> Iterator[Place]:
        with reporting() as problems:
            source = read_source(file, str(file), problems)
            problems.stop_if_any_error()
            assert source
            yield Place(source.path, problems, source.text)

    def write(self, file: Path, text: str) -> None:
        if (
            is_campaign(file.parent)
            and not file.exists()
            and file.name not in self._game.data_files
        ):
            apart = file.parent / "sheets" / file.name
            raise CallError(
                f"camp would take {file} for somebody's orders; give it a folder, as in {apart}"
            )
        write_atomically(file, text.encode())

    def say(self, line: str = "") -> None:
        say(line)

    def _must_be_ours(self, game: Game[Any]) -> None:
        if type(game) is not type(self._game):
            raise CallError(f"this is a campaign of {game.title}")


def _report_so_far(campaign: Campaign, name: str | None, player: str | None) -> tuple[Draft, str]:
    """The draft that has been filled in, if there is one, and what it says."""
    shared = [d for d in drafts.drafts_of(campaign, player, optional=True) if d.owed.is_shared]
    names = list(dict.fromkeys(draft.label.kind for draft in shared))
    if not names:
        raise CallError("no battle is waiting for a report just now")
    if name is None and len(names) > 1:
        raise CallError(f"say which battle: {', '.join(names)}")
    if (name := slug(name or names[0])) not in names:
        raise CallError(f"no battle called {quoted(name)} is waiting{suggest(name, names)}")
    sides = [draft for draft in shared if draft.label.kind == name]
    begun = [(d, s.text) for d in sides if (s := d.source()) and not d.is_untouched(s)]
    if len({text for _, text in begun}) > 1:
        raise CallError("both sides have a draft of this report; choose one with --as")
    draft, text = begun[0] if begun else (sides[0], "")
    if draft.is_sent:
        raise CampError(f"a report of this battle is in already, as {draft.owed.path}")
    return draft, text
