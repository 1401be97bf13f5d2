"""Convoy, as the engine sees it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import click

from camp import contract
from camp.contract import (
    Annals,
    Dice,
    Event,
    Owed,
    Place,
    Sent,
    Settings,
    Told,
    turn_id,
    turn_title,
)
from camp.games.convoy import (
    amendments,
    bots,
    commands,
    desk,
    drafts,
    events,
    narration,
    odds,
    sequence,
    views,
    windows,
)
from camp.games.convoy.board import Board
from camp.games.convoy.house_rules import RULEBOOK
from camp.games.convoy.lists import Lists
from camp.games.convoy.order_forms import Orders
from camp.games.convoy.pages import picture, reports
from camp.games.convoy.settings import FIXED, LISTS, MAP, configure, read_settings, start
from camp.games.convoy.setup_forms import Defence, Pick, Raid
from camp.games.convoy.state import State


class Convoy(contract.Game[State]):
    title = "Convoy"
    score_name = "Points"
    credit = (
        "Convoy is an unofficial game, after a fan-published scenario for Aeronautica Imperialis, "
        "a trademark of Games Workshop. Its air rules, aircraft and map are our own."
    )
    events = events.ALL
    data_files = (MAP, LISTS)
    fixed = FIXED
    rulebook = RULEBOOK
    amendment_form = amendments.ConvoyAmendment
    bot_styles = bots.STYLES
    other_bot_styles = (bots.RANDOM,)
    glossary = Path(__file__).with_name("data") / "keys.yaml"
    forms = {
        "defence": Defence,
        "raid": Raid,
        "general": Pick,
        "orders": Orders,
        "map": Board,
        "lists": Lists,
        "amendment": amendments.ConvoyAmendment,
    }

    def settings(
        self, players: Mapping[str, str | None], config: Place, data: Mapping[str, Place]
    ) -> Settings:
        return read_settings(players, config, data)

    def start(self, settings: Settings) -> State:
        return start(settings)

    def configure(self, state: State, settings: Settings) -> None:
        configure(state, settings)

    def turn(self, state: State) -> str:
        return turn_id(state.turn)

    def turn_title(self, turn: str) -> str:
        return turn_title(turn)

    def window(self, state: State) -> contract.Window | None:
        return windows.open_window(state)

    def could_owe(self, state: State, path: str) -> bool:
        return windows.could_owe(state, path)

    def draft(self, state: State, owed: Owed, player: str) -> str:
        return drafts.draft(state, owed, player)

    def desk(self, state: State, owed: Owed, player: str) -> Mapping[str, Any]:
        return desk.export(state, owed, player)

    def bot_file(
        self, state: State, owed: Owed, style: str, dice: contract.Stream
    ) -> dict[str, Any]:
        return bots.file_for(state, owed, style, dice)

    def check(self, state: State, sent: Sent[Any]) -> Iterator[Event]:
        return sequence.check(state, sent)

    def resolve(self, state: State, files: Mapping[str, Sent[Any]], dice: Dice) -> Iterator[Event]:
        return sequence.resolve(state, files, dice)

    def open_next(self, state: State, dice: Dice) -> Iterator[Event]:
        return sequence.open_next(state, dice)

    def amend(self, state: State, sent: Sent[Any]) -> Iterator[Event]:
        return amendments.amend(state, sent.form, sent.at)

    def could_spoil(self, state: State, amendment: Any, player: str) -> bool:
        return bool(amendment.hits)

    def table_rolls(self, state: State) -> Mapping[str, range]:
        return sequence.table_rolls(state)

    def odds(
        self, state: State, sent: Sent[Any], rivals: Mapping[str, Sent[Any]], trials: Iterable[Dice]
    ) -> contract.Odds:
        return odds.odds(state, sent, rivals, trials)

    def winners(self, state: State) -> list[str]:
        return list(state.winners)

    def verdict(self, state: State) -> str:
        return views.verdict(state)

    def standings(self, state: State) -> list[contract.Standing]:
        return views.standings(state)

    def players_json(self, state: State) -> dict[str, Any]:
        return views.players_json(state)

    def board_json(self, state: State) -> dict[str, Any]:
        return views.board_json(state)

    def describe(self, state: State, event: Event) -> contract.Line | None:
        return narration.describe(state, event)

    def picture(self, state: State, told: Sequence[Told]) -> contract.Picture:
        return picture.picture(state, [event for event, _ in told])

    def pages(self, state: State, annals: Annals[State]) -> Iterable[contract.Page]:
        return reports.pages(state, annals)

    def honours(self, state: State, annals: Annals[State]) -> Iterable[contract.Honour]:
        return reports.honours(state, annals)

    def commands(self, clerk: contract.Clerk[State]) -> Iterable[click.Command]:
        return commands.commands(clerk)
