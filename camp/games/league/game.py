"""League, as the engine sees it."""

from typing import Any

from camp.contract import Settings, TurnGame
from camp.games.league import (
    amendments,
    bots,
    commands,
    desk,
    drafts,
    events,
    narration,
    odds,
    pages,
    sequence,
    settings,
    standings,
    windows,
)
from camp.games.league.club import CLUB, Club
from camp.games.league.forms import Founding, LeagueAmendment, Orders, Report
from camp.games.league.house_rules import DATA, RULEBOOK, HouseRules
from camp.games.league.settings import configure
from camp.games.league.state import State


class League(TurnGame[State]):
    title = "League"
    about = "Run a campaign for any tabletop game: camp pairs the players and keeps the scores."
    suggested_rules = {"format": "map"}
    usual_players = 4
    score_name = "Points"
    turn_word = "Round"
    unreported = "the battle is void"
    events = events.ALL
    data_files = (CLUB,)
    fixed = {"rules.format": "campaign.yaml"}
    house_rules = HouseRules
    rulebook = RULEBOOK
    amendment_form = LeagueAmendment
    bot_styles = bots.STYLES
    other_bot_styles = (bots.UNRELIABLE,)
    glossary = DATA / "keys.yaml"
    forms = {
        "founding": Founding,
        "orders": Orders,
        "report": Report,
        "amendment": LeagueAmendment,
        "league": Club,
    }

    starting_files = staticmethod(settings.starting_files)
    settings = staticmethod(settings.read_settings)
    window = staticmethod(windows.window)
    could_owe = staticmethod(windows.could_owe)
    check = staticmethod(sequence.check)
    resolve = staticmethod(sequence.resolve)
    open_next = staticmethod(sequence.open_next)
    amend = staticmethod(amendments.amend)
    players_json = staticmethod(standings.players_json)
    board_json = staticmethod(standings.board_json)
    side_standings = staticmethod(standings.side_standings)
    standings = staticmethod(standings.standings)
    describe = staticmethod(narration.describe)
    draft = staticmethod(drafts.draft)
    desk = staticmethod(desk.form)
    bot_file = staticmethod(bots.file_for)
    odds = staticmethod(odds.odds)
    picture = staticmethod(pages.picture)
    honours = staticmethod(pages.honours)
    pages = staticmethod(pages.pages)
    commands = staticmethod(commands.commands)

    def new_state(self, rules: HouseRules, settings: Settings) -> State:
        return State(rules)

    def configure(self, state: State, settings: Settings) -> None:
        super().configure(state, settings)
        configure(state, settings)

    def last_turn(self, state: State) -> int:
        return state.last_round

    def takes_newcomers(self, state: State) -> bool:
        """Whether some round's orders are still to come."""
        return not state.at_table or state.turn < state.last_round

    def could_spoil(self, state: State, amendment: Any, player: str) -> bool:
        return bool(amendment.territories or player in amendment.resources)
