"""Skirmish, as the engine sees it."""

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
    printing_command,
    turn_title,
)
from camp.games.skirmish import (
    amendments,
    bots,
    desk,
    drafts,
    events,
    narration,
    odds,
    percentile,
    sequence,
    views,
)
from camp.games.skirmish.deck import Deck
from camp.games.skirmish.house_rules import RULEBOOK
from camp.games.skirmish.orders import Founding, Orders
from camp.games.skirmish.pages import drawing, history
from camp.games.skirmish.settings import DATA, DECK, MAP, configure, read_settings, start
from camp.games.skirmish.state import State
from camp.games.skirmish.terrain import Map


class Skirmish(Game[State]):
    title = "Skirmish"
    score_name = "Towns"
    credit = "Skirmish is an unofficial game, after Wally Simon's account in PW Review, July 1998."
    events = events.ALL
    data_files = (MAP, DECK)
    fixed = {
        "map": MAP,
        "deck": DECK,
        **dict.fromkeys(
            ("sides", "rules.companies", "rules.men", "rules.deploy_depth"), "campaign.yaml"
        ),
    }
    rulebook = RULEBOOK
    amendment_form = amendments.SkirmishAmendment
    glossary = Path(__file__).with_name("data") / "keys.yaml"
    forms = {
        "founding": Founding,
        "orders": Orders,
        "map": Map,
        "deck": Deck,
        "amendment": amendments.SkirmishAmendment,
    }
    bot_styles = bots.STYLES
    other_bot_styles = (bots.RANDOM,)
    desk_form = "skirmish/desk.html"

    def settings(
        self, players: Mapping[str, str | None], config: Place, data: Mapping[str, Place]
    ) -> Settings:
        return read_settings(players, config, data)

    def start(self, settings: Settings) -> State:
        return start(settings)

    def configure(self, state: State, settings: Settings) -> None:
        configure(state, settings)

    def turn(self, state: State) -> str:
        return state.turn

    def window(self, state: State) -> Window | None:
        return sequence.window(state)

    def could_owe(self, state: State, path: str) -> bool:
        return sequence.could_owe(state, path)

    def check(self, state: State, sent: Sent[Any]) -> Iterator[Event]:
        return sequence.check(state, sent)

    def resolve(self, state: State, files: Mapping[str, Sent[Any]], dice: Dice) -> Iterator[Event]:
        return sequence.resolve(state, files, dice)

    def open_next(self, state: State, dice: Dice) -> Iterator[Event]:
        return sequence.open_next(state, dice)

    def amend(self, state: State, sent: Sent[Any]) -> Iterator[Event]:
        return amendments.amend(state, sent.form, sent.at)

    def table_rolls(self, state: State) -> Mapping[str, range]:
        return percentile.table_rolls(state)

    def standings(self, state: State) -> list[Standing]:
        return views.standings(state)

    def winners(self, state: State) -> list[str]:
        return state.winners or []

    def players_json(self, state: State) -> dict[str, Any]:
        return views.players_json(state)

    def board_json(self, state: State) -> dict[str, Any]:
        return views.board_json(state)

    def draft(self, state: State, owed: Owed, player: str) -> str:
        return drafts.draft(state, player)

    def describe(self, state: State, event: Event) -> Line | None:
        return narration.describe(event, state)

    def bot_file(self, state: State, owed: Owed, style: str, dice: Stream) -> dict[str, Any]:
        return bots.file_for(state, owed.players[0], style, dice)

    def odds(
        self, state: State, sent: Sent[Any], rivals: Mapping[str, Sent[Any]], trials: Iterable[Dice]
    ) -> Odds:
        return odds.odds(state, sent, rivals, trials)

    def turn_title(self, turn: str) -> str:
        return turn_title(turn)

    def picture(self, state: State, told: Sequence[Told]) -> Picture:
        return drawing.picture(state, [item.event for item in told])

    def pages(self, state: State, annals: Annals[State]) -> Iterable[Page]:
        return history.pages(state, annals)

    def honours(self, state: State, annals: Annals[State]) -> Iterable[Honour]:
        return history.honours(state, annals)

    def desk(self, state: State, owed: Owed, player: str) -> Mapping[str, Any]:
        return desk.form(state, player)

    def commands(self, clerk: Clerk[State]) -> Iterable[click.Command]:
        return [printing_command(DATA / name) for name in self.data_files]
