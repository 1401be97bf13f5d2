"""Road War, as the engine sees it."""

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
from camp.games.roadwar import events, narration, views
from camp.games.roadwar.bots.styles import RANDOM, STYLES
from camp.games.roadwar.forms.orders import Bookings, Founding, Orders
from camp.games.roadwar.forms.reports import Report
from camp.games.roadwar.model.catalog import Catalog
from camp.games.roadwar.model.settings import CATALOG, in_force, read_settings
from camp.games.roadwar.model.state import State
from camp.games.roadwar.rulebook import RULEBOOK
from camp.games.roadwar.turns import amendments, windows


def _retired(settings: Settings) -> dict[str, str]:
    return {id_: seat["retired"] for id_, seat in settings["players"].items() if "retired" in seat}


class RoadWar(Game[State]):
    """What only some commands need is imported where it is used, so that the rest start sooner."""

    title = "Road War"
    score_name = "Prestige"
    credit = (
        "Road War is an unofficial fan aid for Car Wars, a trademark of Steve Jackson Games, "
        "after a fan-published set of campaign rules."
    )
    events = events.ALL
    data_files = (CATALOG,)
    rulebook = RULEBOOK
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
    bot_styles = tuple(STYLES)
    other_bot_styles = (RANDOM,)

    def settings(
        self, players: Mapping[str, str | None], config: Place, data: Mapping[str, Place]
    ) -> Settings:
        if len(players) < 2:
            config["players"].error("Road War needs two or more players", "RW-1")
        return read_settings(config["rules"], data.get(CATALOG))

    def review(self, settings: Settings, data: Mapping[str, Place]) -> None:
        if CATALOG in data:
            from camp.games.roadwar.fight.ignored import list_what_is_ignored

            list_what_is_ignored(in_force(settings)[1], data[CATALOG])

    def start(self, settings: Settings) -> State:
        return State(list(settings["players"]), *in_force(settings), _retired(settings))

    def configure(self, state: State, settings: Settings) -> None:
        state.players, state.retired = list(settings["players"]), _retired(settings)
        state.rules, catalog = in_force(settings)
        state.catalog = catalog.with_leftovers_of(state.catalog)

    def takes_newcomers(self, state: State) -> bool:
        from camp.games.roadwar.turns import sequence

        return sequence.has_room_for_newcomers(state)

    def turn(self, state: State) -> str:
        return state.period.turn

    def window(self, state: State) -> Window | None:
        return windows.open_window(state)

    def could_owe(self, state: State, path: str) -> bool:
        return windows.could_owe(state, path)

    def check(self, state: State, sent: Sent[Any]) -> Iterator[Event]:
        from camp.games.roadwar.turns import sequence

        return sequence.check(state, sent)

    def resolve(self, state: State, files: Mapping[str, Sent[Any]], dice: Dice) -> Iterator[Event]:
        from camp.games.roadwar.turns import sequence

        return sequence.resolve(state, files, dice)

    def open_next(self, state: State, dice: Dice) -> Iterator[Event]:
        from camp.games.roadwar.turns import sequence

        return sequence.open_next(state, dice)

    def foresee(self, state: State, sent: Sent[Any]) -> Iterator[Event]:
        from camp.games.roadwar.battles import settling

        return settling.foresee(state, sent)

    def amend(self, state: State, sent: Sent[Any]) -> Iterator[Event]:
        return amendments.amend(state, sent.form, sent.at)

    def could_spoil(self, state: State, amendment: Any, player: str) -> bool:
        return amendments.could_spoil(state, amendment, player)

    def table_rolls(self, state: State) -> Mapping[str, range]:
        return windows.table_rolls(state)

    def standings(self, state: State) -> list[Standing]:
        return views.standings(state)

    def winners(self, state: State) -> list[str]:
        return state.winners or []

    def players_json(self, state: State) -> dict[str, Any]:
        return {player: views.organization_json(org) for player, org in state.organizations.items()}

    def draft(self, state: State, owed: Owed, player: str) -> str:
        from camp.games.roadwar.drafts import writing

        return writing.draft(state, owed, player)

    def describe(self, state: State, event: Event) -> Line | None:
        return narration.describe(state, event)

    def bot_file(self, state: State, owed: Owed, style: str, dice: Stream) -> dict[str, Any] | None:
        from camp.games.roadwar.bots import files as bot_files

        return bot_files.file_for(state, owed, style, dice)

    def odds(
        self, state: State, sent: Sent[Any], rivals: Mapping[str, Sent[Any]], trials: Iterable[Dice]
    ) -> Odds:
        from camp.games.roadwar import odds

        return odds.odds(state, sent, rivals, trials)

    def turn_title(self, turn: str) -> str:
        return views.turn_title(turn)

    def picture(self, state: State, told: Sequence[Told]) -> Picture | None:
        from camp.games.roadwar.pages import raid_lanes

        return raid_lanes.picture(told)

    def pages(self, state: State, annals: Annals[State]) -> Iterable[Page]:
        from camp.games.roadwar.pages import battles, catalog, dossiers

        yield from dossiers.pages(state, annals)
        yield from battles.pages(state, annals)
        yield catalog.page(state)

    def honours(self, state: State, annals: Annals[State]) -> Iterable[Honour]:
        from camp.games.roadwar.pages import honours

        return honours.honours(state, annals)

    def desk(self, state: State, owed: Owed, player: str) -> Mapping[str, Any] | None:
        from camp.games.roadwar import desk

        return desk.export(state, owed, player)

    def commands(self, clerk: Clerk[State]) -> Iterable[click.Command]:
        from camp.games.roadwar import commands

        return commands.commands(clerk, self.start)
