"""Hex War, as the engine sees it."""

import re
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
    turn_id,
)
from camp.games.hexwar import bots, commands, entries, events, hours, narration, odds, orders, views
from camp.games.hexwar.drafts import Drafter
from camp.games.hexwar.house_rules import RULEBOOK
from camp.games.hexwar.pages import board, desk, honours, site
from camp.games.hexwar.scenario import Scenario
from camp.games.hexwar.settings import FIXED, SCENARIO, read_settings
from camp.games.hexwar.state import State


class HexWar(Game[State]):
    title = "Hex War"
    score_name = "Key hexes"
    credit = "Hex War is unofficial, after the war game of a LARP's Bloodberry Festival."
    events = events.ALL
    data_files = (SCENARIO,)
    fixed = FIXED
    rulebook = RULEBOOK
    glossary = Path(__file__).with_name("data") / "keys.yaml"
    forms = {"move": orders.Move, "amendment": entries.Entry, "scenario": Scenario}
    amendment_form = entries.Entry
    tells_amendments = True
    bot_styles = tuple(bots.TEMPERS)
    other_bot_styles = (bots.CROWD,)
    desk_form = "hexwar/desk-scripts.html"
    move_command = "move UNIT HEX"

    def __init__(self) -> None:
        self._drafter = Drafter()

    def settings(
        self, players: Mapping[str, str | None], config: Place, data: Mapping[str, Place]
    ) -> Settings:
        return read_settings(players, config, data.get(SCENARIO))

    def start(self, settings: Settings) -> State:
        return State.at_start(settings)

    def configure(self, state: State, settings: Settings) -> None:
        state.configure(settings)

    def takes_newcomers(self, state: State) -> bool:
        return True

    def turn(self, state: State) -> str:
        return turn_id(state.hour)

    def turn_title(self, turn: str) -> str:
        return f"Hour {int(turn[1:])}"

    def window(self, state: State) -> Window | None:
        if state.victors:
            return None
        needs_approval = state.rules.approval != "none"
        return Window(self.turn(state), "moves", moves=orders.Move, needs_approval=needs_approval)

    def could_owe(self, state: State, path: str) -> bool:
        later = map(turn_id, range(state.hour + 1, state.rules.hours + 1))
        found = re.fullmatch(r"turns/([^/]+)/moves/([^/]+)\.yaml", path)
        if not found or found[1] not in later:
            return False
        return found[2].startswith(tuple(f"{player}-" for player in state.seats))

    def check(self, state: State, sent: Sent[Any]) -> Iterator[Event]:
        return orders.carry_out(state, sent.player, sent.form, sent.at)

    def move(self, state: State, sent: Sent[Any], dice: Dice) -> Iterator[Event]:
        return self.check(state, sent)

    def amend(self, state: State, sent: Sent[Any]) -> Iterator[Event]:
        return entries.enter(state, sent.form, sent.at)

    def resolve(self, state: State, files: Mapping[str, Sent[Any]], dice: Dice) -> Iterator[Event]:
        return hours.close(state, dice, hours.unseated(state))

    def open_next(self, state: State, dice: Dice) -> Iterator[Event]:
        return hours.open_next(state)

    def standings(self, state: State) -> list[Standing]:
        return views.standings(state)

    def winners(self, state: State) -> list[str]:
        return [player for player, seat in state.seats.items() if seat.side in state.victors]

    def verdict(self, state: State) -> str:
        return narration.verdict(state, state.victors, state.won_by) if state.victors else ""

    def players_json(self, state: State) -> dict[str, Any]:
        return views.players_json(state)

    def board_json(self, state: State) -> dict[str, Any]:
        return views.board_json(state)

    def draft(self, state: State, owed: Owed, player: str) -> str:
        return self._drafter.draft(state, state.seats[player].side)

    def describe(self, state: State, event: Event) -> Line | None:
        return narration.describe(state, event)

    def bot_move(
        self, state: State, player: str, style: str, dice: Stream
    ) -> dict[str, Any] | None:
        return bots.next_move(state, player, style, dice)

    def odds(
        self, state: State, sent: Sent[Any], rivals: Mapping[str, Sent[Any]], trials: Iterable[Dice]
    ) -> Odds:
        return odds.odds(state, sent, rivals.values(), trials)

    def picture(self, state: State, told: Sequence[Told]) -> Picture | None:
        frame = board.frame(state, [event for event, _ in told])
        context = {"ground": board.ground(state.scenario), "frame": frame}
        return Picture("hexwar/picture.html", context, ["hexwar/board.css"])

    def pages(self, state: State, annals: Annals[State]) -> Iterable[Page]:
        yield from site.pages(state, annals)
        yield from desk.pages(state)

    def honours(self, state: State, annals: Annals[State]) -> Iterable[Honour]:
        return honours.honours(state)

    def desk(self, state: State, owed: Owed, player: str) -> Mapping[str, Any] | None:
        return {"script": desk.script_of(state.seats[player].side)}

    def commands(self, clerk: Clerk[State]) -> Iterable[click.Command]:
        return commands.commands(clerk)
