"""Convoy, as the engine sees it."""

from typing import Any

from camp.contract import Settings, TurnGame, Window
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
from camp.games.convoy.house_rules import RULEBOOK, HouseRules
from camp.games.convoy.lists import Lists
from camp.games.convoy.order_forms import Orders
from camp.games.convoy.pages import picture, reports
from camp.games.convoy.settings import DATA, FIXED, LISTS, MAP, new_state, read_settings
from camp.games.convoy.setup_forms import Defence, Pick, Raid
from camp.games.convoy.state import State


class Convoy(TurnGame[State]):
    title = "Convoy"
    about = "Hide a general in a convoy and get him out, or send the air raid that stops it."
    score_name = "Points"
    credit = (
        "Convoy is an unofficial game, after a fan-published scenario for Aeronautica Imperialis, "
        "a trademark of Games Workshop. Its air rules, aircraft and map are our own."
    )
    events = events.ALL
    data_files = (MAP, LISTS)
    fixed = FIXED
    house_rules = HouseRules
    rulebook = RULEBOOK
    amendment_form = amendments.ConvoyAmendment
    bot_styles = bots.STYLES
    other_bot_styles = (bots.RANDOM,)
    glossary = DATA / "keys.yaml"
    forms = {
        "defence": Defence,
        "raid": Raid,
        "general": Pick,
        "orders": Orders,
        "map": Board,
        "lists": Lists,
        "amendment": amendments.ConvoyAmendment,
    }

    settings = staticmethod(read_settings)
    new_state = staticmethod(new_state)
    check = staticmethod(sequence.check)
    resolve = staticmethod(sequence.resolve)
    open_next = staticmethod(sequence.open_next)
    amend = staticmethod(amendments.amend)
    table_rolls = staticmethod(sequence.table_rolls)
    standings = staticmethod(views.standings)
    verdict = staticmethod(views.verdict)
    players_json = staticmethod(views.players_json)
    board_json = staticmethod(views.board_json)
    describe = staticmethod(narration.describe)
    draft = staticmethod(drafts.draft)
    desk = staticmethod(desk.form)
    bot_file = staticmethod(bots.file_for)
    odds = staticmethod(odds.odds)
    picture = staticmethod(picture.picture)
    pages = staticmethod(reports.pages)
    honours = staticmethod(reports.honours)
    commands = staticmethod(commands.commands)

    def configure(self, state: State, settings: Settings) -> None:
        super().configure(state, settings)
        for side, player in state.seats.items():
            if player in state.retired:
                state.conceded = side

    def senders(self, state: State) -> list[str]:
        return [state.seats[side] for side in windows.ordering_sides(state)]

    def window(self, state: State) -> Window | None:
        return windows.special_window(state) or super().window(state)

    def could_owe(self, state: State, path: str) -> bool:
        return windows.is_for_second_window(state, path) or super().could_owe(state, path)

    def could_spoil(self, state: State, amendment: Any, player: str) -> bool:
        return bool(amendment.hits)
