"""Hex War, as the engine sees it."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from camp.contract import Dice, Event, Game, Sent, Settings, Window, turn_id
from camp.games.hexwar import (
    bots,
    commands,
    drafts,
    entries,
    events,
    hours,
    narration,
    odds,
    orders,
    views,
)
from camp.games.hexwar.house_rules import RULEBOOK
from camp.games.hexwar.pages import board, desk, honours, site
from camp.games.hexwar.scenario import Scenario
from camp.games.hexwar.settings import FIXED, SCENARIO, read_settings
from camp.games.hexwar.state import State


class HexWar(Game[State]):
    title = "Hex War"
    about = "Two sides fight for the key places on a map of hexes, one move at a time."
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
    bot_styles = tuple(bots.WEIGHTS)
    other_bot_styles = (bots.CROWD,)
    desk_form = "hexwar/desk-scripts.html"
    move_command = "move UNIT HEX"

    settings = staticmethod(read_settings)
    start = staticmethod(State.at_start)
    open_next = staticmethod(hours.open_next)
    amend = staticmethod(entries.enter)
    standings = staticmethod(views.standings)
    side_standings = staticmethod(views.side_standings)
    players_json = staticmethod(views.players_json)
    board_json = staticmethod(views.board_json)
    describe = staticmethod(narration.describe)
    draft = staticmethod(drafts.draft)
    desk = staticmethod(desk.form)
    bot_move = staticmethod(bots.next_move)
    odds = staticmethod(odds.odds)
    picture = staticmethod(board.picture)
    pages = staticmethod(site.pages)
    honours = staticmethod(honours.honours)
    commands = staticmethod(commands.commands)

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

    def resolve(self, state: State, files: Mapping[str, Sent[Any]], dice: Dice) -> Iterator[Event]:
        return hours.close(state, dice, hours.unseated(state))

    def winners(self, state: State) -> list[str]:
        return [player for player, seat in state.seats.items() if seat.side in state.victors]

    def verdict(self, state: State) -> str:
        return narration.verdict(state, state.victors, state.won_by) if state.victors else ""
