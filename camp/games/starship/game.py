"""Starship, as the engine sees it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import click

from camp.contract import (
    Annals,
    Clerk,
    Dice,
    Event,
    Game,
    Honour,
    Line,
    Odds,
    Owed,
    Page,
    Picture,
    Place,
    Sent,
    Settings,
    Standing,
    Stream,
    Told,
    Window,
)
from camp.games.starship import (
    amendments,
    bots,
    commands,
    desk,
    drafts,
    events,
    narration,
    odds,
    rounds,
    sequence,
    table,
    views,
)
from camp.games.starship import settings as setup
from camp.games.starship.catalog import CATALOG, Catalog
from camp.games.starship.damage import rolling
from camp.games.starship.fleets import FleetFile
from camp.games.starship.house_rules import FIXED_AT_SET_UP, RULEBOOK
from camp.games.starship.orders import Orders
from camp.games.starship.pages import honours, logbooks, record_sheets
from camp.games.starship.sheet_file import SheetFile
from camp.games.starship.state import Battle


class Starship(Game[Battle]):
    title = "Starship"
    score_name = "Tons destroyed"
    credit = (
        "Starship is an unofficial fan aid for Traveller, a trademark of its publisher, "
        "after the damage and sweep house rules on Jeffro's Car Wars Blog."
    )
    events = events.ALL
    data_files = (CATALOG,)
    fixed = {"designs": CATALOG} | {f"rules.{key}": "campaign.yaml" for key in FIXED_AT_SET_UP}
    rulebook = RULEBOOK
    move_command = "hit PLAYER/SHIP WEAPON"
    amendment_form = amendments.StarshipAmendment
    bot_styles = bots.STYLES
    other_bot_styles = (bots.RANDOM,)
    glossary = Path(__file__).with_name("data") / "keys.yaml"
    forms = {
        "founding": FleetFile,
        "orders": Orders,
        "move": table.Report,
        "amendment": amendments.StarshipAmendment,
        "catalog": Catalog,
        "sheet": SheetFile,
    }

    def settings(
        self, players: Mapping[str, str | None], config: Place, data: Mapping[str, Place]
    ) -> Settings:
        return setup.read_settings(players, config, data)

    def start(self, settings: Settings) -> Battle:
        return setup.start(settings)

    def configure(self, state: Battle, settings: Settings) -> None:
        setup.configure(state, settings)

    def turn(self, state: Battle) -> str:
        return state.turn

    def turn_title(self, turn: str) -> str:
        return views.turn_title(turn)

    def window(self, state: Battle) -> Window | None:
        return sequence.window(state)

    def could_owe(self, state: Battle, path: str) -> bool:
        return sequence.could_owe(state, path)

    def check(self, state: Battle, sent: Sent[Any]) -> Iterator[Event]:
        return sequence.check(state, sent)

    def resolve(self, state: Battle, files: Mapping[str, Sent[Any]], dice: Dice) -> Iterator[Event]:
        return sequence.resolve(state, files, dice)

    def open_next(self, state: Battle, dice: Dice) -> Iterator[Event]:
        return sequence.open_next(state)

    def move(self, state: Battle, sent: Sent[Any], dice: Dice) -> Iterator[Event]:
        return table.report(state, sent.player, sent.form, sent.at, rolling(dice))

    def amend(self, state: Battle, sent: Sent[Any]) -> Iterator[Event]:
        return amendments.amend(state, sent.form, sent.at)

    def could_spoil(self, state: Battle, amendment: Any, player: str) -> bool:
        return bool(amendment.hit or amendment.correct)

    def table_rolls(self, state: Battle) -> Mapping[str, range]:
        return {} if state.at_table else rounds.table_rolls(state)

    def standings(self, state: Battle) -> list[Standing]:
        return views.standings(state)

    def winners(self, state: Battle) -> list[str]:
        return [player for side in state.winners or () for player in state.players_of(side)]

    def verdict(self, state: Battle) -> str:
        return narration.allies_win(state)

    def players_json(self, state: Battle) -> dict[str, Any]:
        return {player: views.fleet_json(state, player) for player in state.fleets}

    def board_json(self, state: Battle) -> dict[str, Any]:
        return views.board_json(state)

    def draft(self, state: Battle, owed: Owed, player: str) -> str:
        return drafts.draft(state, player)

    def describe(self, state: Battle, event: Event) -> Line | None:
        return narration.describe(state, event)

    def bot_file(self, state: Battle, owed: Owed, style: str, dice: Stream) -> dict[str, Any]:
        if owed.form is FleetFile:
            return bots.fleet(state, owed.players[0], dice)
        return bots.orders(state, owed.players[0], style, dice)

    def odds(
        self,
        state: Battle,
        sent: Sent[Any],
        rivals: Mapping[str, Sent[Any]],
        trials: Iterable[Dice],
    ) -> Odds:
        return odds.odds(state, sent, rivals, trials)

    def picture(self, state: Battle, told: Sequence[Told]) -> Picture | None:
        return record_sheets.picture(state, [each.event for each in told])

    def pages(self, state: Battle, annals: Annals[Battle]) -> Iterable[Page]:
        return logbooks.pages(state, annals)

    def honours(self, state: Battle, annals: Annals[Battle]) -> Iterable[Honour]:
        return honours.honours(state, [each.event for each in annals.told])

    def desk(self, state: Battle, owed: Owed, player: str) -> Mapping[str, Any] | None:
        return desk.export(state, player)

    def commands(self, clerk: Clerk[Battle]) -> Iterable[click.Command]:
        return commands.commands(clerk)
