"""Skirmish, as the engine sees it."""

from collections.abc import Iterable

import click

from camp.contract import Clerk, TurnGame, data_file_command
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
from camp.games.skirmish.house_rules import RULEBOOK, HouseRules
from camp.games.skirmish.orders import Founding, Orders
from camp.games.skirmish.pages import drawing, history
from camp.games.skirmish.settings import DATA, DECK, MAP, new_state, read_settings
from camp.games.skirmish.state import State
from camp.games.skirmish.terrain import Map


class Skirmish(TurnGame[State]):
    title = "Skirmish"
    about = "Two battalions and a hand of cards, in a fight for the towns."
    score_name = "Towns"
    founding_word = "deployment"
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
    house_rules = HouseRules
    rulebook = RULEBOOK
    amendment_form = amendments.SkirmishAmendment
    glossary = DATA / "keys.yaml"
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

    settings = staticmethod(read_settings)
    new_state = staticmethod(new_state)
    check = staticmethod(sequence.check)
    resolve = staticmethod(sequence.resolve)
    open_next = staticmethod(sequence.open_next)
    amend = staticmethod(amendments.amend)
    table_rolls = staticmethod(percentile.table_rolls)
    standings = staticmethod(views.standings)
    players_json = staticmethod(views.players_json)
    board_json = staticmethod(views.board_json)
    describe = staticmethod(narration.describe)
    draft = staticmethod(drafts.draft)
    desk = staticmethod(desk.form)
    bot_file = staticmethod(bots.file_for)
    odds = staticmethod(odds.odds)
    picture = staticmethod(drawing.picture)
    pages = staticmethod(history.pages)
    honours = staticmethod(history.honours)

    def senders(self, state: State) -> Iterable[str]:
        """Both players, south first."""
        return state.forces

    def commands(self, clerk: Clerk[State]) -> Iterable[click.Command]:
        return [data_file_command(DATA / name) for name in self.data_files]
