"""Road War, as the engine sees it."""

from collections.abc import Mapping
from pathlib import Path

from camp.contract import Game, Place, Settings
from camp.games.roadwar import commands, desk, events, narration, odds, pages, views
from camp.games.roadwar.battles import settling
from camp.games.roadwar.bots import files
from camp.games.roadwar.bots.styles import EASY, HARD, RANDOM, STYLES
from camp.games.roadwar.desk import menus
from camp.games.roadwar.drafting import writing
from camp.games.roadwar.forms.orders import Bookings, Founding, Orders
from camp.games.roadwar.forms.reports import Report
from camp.games.roadwar.model import settings
from camp.games.roadwar.model.catalog import Catalog
from camp.games.roadwar.model.settings import CATALOG, review_catalog
from camp.games.roadwar.model.state import State
from camp.games.roadwar.pages import honours, raid_lanes
from camp.games.roadwar.rulebook import RULEBOOK
from camp.games.roadwar.turns import amendments, sequence, windows


class RoadWar(Game[State]):
    title = "Road War"
    about = "Found a gang, arm its cars, and raid your rivals. A campaign for Car Wars."
    score_name = "Prestige"
    credit = (
        "Road War is an unofficial fan aid for Car Wars, a trademark of Steve Jackson Games, "
        "after a fan-published set of campaign rules."
    )
    rules_version = 2
    suggested_rules = {"ruleset": "season"}
    events = events.ALL
    data_files = (CATALOG,)
    rulebook = RULEBOOK
    desk_form = "roadwar/desk.html"
    usual_players = 4
    unreported = "the program fights the battle"
    glossary = Path(__file__).with_name("data") / "keys.yaml"
    forms = {
        "founding": Founding,
        "orders": Orders,
        "bookings": Bookings,
        "report": Report,
        "catalog": Catalog,
    }
    amendment_form = amendments.RoadWarAmendment
    bot_styles = (EASY, HARD)
    other_bot_styles = (*STYLES, RANDOM)

    start = staticmethod(settings.new_state)
    configure = staticmethod(settings.configure)
    settings = staticmethod(settings.read_settings)
    takes_newcomers = staticmethod(sequence.has_room_for_newcomers)
    window = staticmethod(windows.open_window)
    could_owe = staticmethod(windows.could_owe)
    table_rolls = staticmethod(windows.table_rolls)
    copy_to_check = staticmethod(sequence.copy_to_check)
    check = staticmethod(sequence.check)
    resolve = staticmethod(sequence.resolve)
    open_next = staticmethod(sequence.open_next)
    foresee = staticmethod(settling.foresee)
    foresee_unreported = staticmethod(settling.foresee_unreported)
    amend = staticmethod(amendments.amend)
    could_spoil = staticmethod(amendments.could_spoil)
    standings = staticmethod(views.standings)
    side_standings = staticmethod(views.side_standings)
    players_json = staticmethod(views.players_json)
    turn_title = staticmethod(views.turn_title)
    describe = staticmethod(narration.describe)
    draft = staticmethod(writing.draft)
    answer = staticmethod(menus.answer)
    desk_after = staticmethod(desk.after)
    desk = staticmethod(desk.export)
    bot_file = staticmethod(files.file_for)
    odds = staticmethod(odds.odds)
    picture = staticmethod(raid_lanes.picture)
    pages = staticmethod(pages.pages)
    honours = staticmethod(honours.honours)
    commands = staticmethod(commands.commands)

    def review(self, settings: Settings, data: Mapping[str, Place]) -> None:
        if CATALOG in data:
            review_catalog(settings, data[CATALOG])

    def turn(self, state: State) -> str:
        return state.period.turn

    def winners(self, state: State) -> list[str]:
        return state.winners or []
