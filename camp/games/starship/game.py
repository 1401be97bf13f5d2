"""Starship, as the engine sees it."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from camp.contract import Dice, Event, Sent, Settings, TurnGame, Window, turn_id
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
from camp.games.starship.catalog import CATALOG, Catalog
from camp.games.starship.damage import rolling
from camp.games.starship.fleets import FleetFile
from camp.games.starship.house_rules import FIXED_AT_SET_UP, RULEBOOK, HouseRules
from camp.games.starship.orders import Orders
from camp.games.starship.pages import honours, record_sheets, site
from camp.games.starship.settings import designs_in, new_state, read_settings
from camp.games.starship.sheet_file import SheetFile
from camp.games.starship.state import State


class Starship(TurnGame[State]):
    title = "Starship"
    about = "Build a fleet and trade fire, with each hit marked on the ship’s sheet."
    score_name = "Tons destroyed"
    turn_word = "Round"
    founding_word = "fleet"
    credit = (
        "Starship is an unofficial fan aid for Traveller, a trademark of its publisher, "
        "after the damage and sweep house rules on Jeffro's Car Wars Blog."
    )
    events = events.ALL
    data_files = (CATALOG,)
    fixed = {"designs": CATALOG} | {f"rules.{key}": "campaign.yaml" for key in FIXED_AT_SET_UP}
    house_rules = HouseRules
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

    settings = staticmethod(read_settings)
    new_state = staticmethod(new_state)
    senders = staticmethod(sequence.senders)
    check = staticmethod(sequence.check)
    resolve = staticmethod(sequence.resolve)
    open_next = staticmethod(sequence.open_next)
    amend = staticmethod(amendments.amend)
    table_rolls = staticmethod(rounds.table_rolls)
    standings = staticmethod(views.standings)
    side_standings = staticmethod(views.side_standings)
    verdict = staticmethod(narration.allies_win)
    players_json = staticmethod(views.players_json)
    board_json = staticmethod(views.board_json)
    describe = staticmethod(narration.describe)
    draft = staticmethod(drafts.draft)
    desk = staticmethod(desk.form)
    bot_file = staticmethod(bots.file_for)
    odds = staticmethod(odds.odds)
    picture = staticmethod(record_sheets.picture)
    pages = staticmethod(site.pages)
    honours = staticmethod(honours.honours)
    commands = staticmethod(commands.commands)

    def configure(self, state: State, settings: Settings) -> None:
        """Put the settings in force. Sides and the sheets of ships in play are not touched."""
        super().configure(state, settings)
        state.designs = designs_in(settings)

    def last_turn(self, state: State) -> int:
        return state.rules.rounds

    def window(self, state: State) -> Window | None:
        if state.at_table and not state.is_over:
            return Window(self.turn(state), "table", moves=table.Report, tempo="table")
        return super().window(state)

    def could_owe(self, state: State, path: str) -> bool:
        if state.rules.battles != "table":
            return super().could_owe(state, path)
        later = range(state.turn + 1, state.rules.rounds + 1)
        moves = [f"turns/{turn_id(n)}/moves/{player}-" for n in later for player in state.players]
        return path.startswith(tuple(moves)) and path.endswith(".yaml") and path.count("/") == 3

    def move(self, state: State, sent: Sent[Any], dice: Dice) -> Iterator[Event]:
        return table.report(state, sent.player, sent.form, sent.at, rolling(dice))

    def could_spoil(self, state: State, amendment: Any, player: str) -> bool:
        return bool(amendment.hit or amendment.correct)
