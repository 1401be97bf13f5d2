"""An open campaign: its configuration, its record, and the state that the record leads to."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from typing import Any

from msgspec import Struct

from camp.engine import clock, registry
from camp.engine.calendar import Calendar
from camp.engine.changes import unrecorded
from camp.engine.events import Event
from camp.engine.game import Game, Window
from camp.engine.game_state import GameState
from camp.engine.key import Key
from camp.engine.progress import progress_of
from camp.engine.record import HOW_TO_RESTORE, Entry, Input, read_record, recorded_game
from camp.engine.secrecy import Open, Sealed
from camp.engine.settings import Settings
from camp.files.config import Config, Seat, read_config
from camp.files.finding import CONFIG
from camp.files.folder import Folder
from camp.files.forms import Place, open_source
from camp.files.ids import slug
from camp.files.problems import CallError, FilesError, Problems, quoted, suggest
from camp.files.source import Source
from camp.files.values import TRUTHS


class Setup(Struct, frozen=True):
    """What campaign.yaml and the game's data files say today."""

    config: Config
    at: Place
    game_name: str
    game: Game[Any]
    settings: Settings
    data: Mapping[str, Place]
    bots: Mapping[str, str]
    """The style of each seat that a bot fills."""


def read_setup(top: Place | None, folder: Folder | None, problems: Problems) -> Setup:
    """Read campaign.yaml and the game's data files, or raise FilesError."""
    if top:
        _find_misplaced_house_rules(top)
    config = read_config(top) if top else None
    if not top or not config:
        raise FilesError(problems)
    game = registry.load(config.game)
    if not game:
        top["game"].unknown("game", config.game, registry.installed())
        raise FilesError(problems)
    opened = {path: folder.optional(path, problems) for path in game.data_files} if folder else {}
    data = {path: place for path, place in opened.items() if place}
    sides = {player: seat.side for player, seat in config.players.items()}
    settings = game.settings(sides, top, data)
    bots = _bots(config, game, top["players"])
    # A misnamed data file may be the cause, and nothing else looks for one until this passes.
    if folder and problems.errors:
        for path in game.data_files:
            for name in folder.lookalikes(path):
                problems.warn(name, f"this is not read; if it is meant to be {path}, move it there")
    problems.stop_if_any_error()
    players = {player: _recorded(seat, player in bots) for player, seat in config.players.items()}
    return Setup(
        config,
        top,
        registry.spelled(config.game),
        game,
        {"players": players} | settings,
        data,
        bots,
    )


def _find_misplaced_house_rules(top: Place) -> None:
    name = top["game"].node
    if not isinstance(top.node, dict) or not isinstance(name, str):
        return
    unknown = [key for key in top.node if key.replace("-", "_") not in Config.model_fields]
    game = registry.load(slug(name)) if unknown else None
    known = game.rulebook.house_rules.model_fields if game and game.rulebook else {}
    for key in unknown:
        if key.replace("-", "_") in known:
            top[key].error("this is a house rule; put it under 'rules:', after two spaces")
            del top.node[key]


def _recorded(seat: Seat, is_bot: bool) -> dict[str, str]:
    retired = ("bot" if is_bot else "out") if seat.retired else None
    return {key: value for key, value in (("side", seat.side), ("retired", retired)) if value}


def _bots(config: Config, game: Game[Any], at: Place) -> dict[str, str]:
    bots: dict[str, str] = {}
    styles = [*game.bot_styles, *game.other_bot_styles]
    for number, (player, seat) in enumerate(config.players.items()):
        if seat.bot is None or TRUTHS.get(seat.bot) is False:
            continue
        if not game.bot_styles:
            at[player]["bot"].error(f"{game.title} has no bots; remove this")
        elif seat.bot in TRUTHS:
            bots[player] = game.bot_styles[number % len(game.bot_styles)]
        elif seat.bot in styles:
            bots[player] = seat.bot
        else:
            at[player]["bot"].unknown("style of bot called", seat.bot, styles)
    return bots


def open_record(folder: Folder, setup: Setup, problems: Problems) -> list[Entry]:
    if (begun := recorded_game(folder)) not in (None, setup.game_name):
        setup.at["game"].error(
            f"the record is of {quoted(begun)}, and a campaign cannot change its game"
        )
        raise FilesError(problems)
    return read_record(folder, setup.game.events, problems)


def open_setup(folder: Folder, problems: Problems, config: Source | None = None) -> Setup:
    source = config or folder.source(CONFIG, problems)
    top = open_source(source, problems, may_be_empty=True) if source else None
    return read_setup(top, folder, problems)


def first_settings(entries: Sequence[Entry]) -> Settings:
    if entries[0].header.settings is None:
        raise FilesError.at(entries[0].path, f"this does not start a campaign; {HOW_TO_RESTORE}")
    return entries[0].header.settings


class Campaign:
    """A campaign, opened. That raises FilesError if its settings or its record are at fault."""

    def __init__(
        self,
        folder: Folder,
        problems: Problems,
        key: Key | None = None,
        *,
        config: Source | None = None,
    ) -> None:
        """Open it. `config` stands in for campaign.yaml, to try a change before it is written."""
        self.folder, self.problems, self.key = folder, problems, key
        with folder.read_lock():
            self.setup = open_setup(folder, problems, config)
            self.entries = open_record(folder, self.setup, problems)
        self.config, self.game = self.setup.config, self.setup.game
        self.calendar = Calendar(self.config)
        self.progress = progress_of(self.entries)
        self._inputs = {item.input: item for entry in self.entries for item in entry.inputs}
        if self.entries and bool(self.progress.public_key) != (self.config.secrecy == "sealed"):
            self.setup.at["secrecy"].error(
                "a campaign cannot change between open and sealed once it has started"
            )
        problems.stop_if_any_error()
        self.game_state = self.beginning()
        for event in self.events():
            self.game_state.apply(event)
        self.change = unrecorded(
            self.game_state, self.setup.settings, self.setup.at, self.setup.data
        )
        """A change of settings that `game_state` has taken in, and the record has not."""
        problems.stop_if_any_error()
        if self.change:
            self.game_state.run([self.change])
        folder.include(self._inputs)
        self._list_owed_files()

    @property
    def title(self) -> str:
        return self.config.title or self.folder.root.resolve().name

    @property
    def state(self) -> Any:
        return self.game_state.state

    @property
    def turn(self) -> str:
        return self.game_state.turn

    @property
    def window(self) -> Window | None:
        """The open window, or None once the game is over."""
        return self.game_state.window

    @property
    def secrecy(self) -> Open:
        return (Sealed if self.config.secrecy == "sealed" else Open)(self.progress, self.key)

    @property
    def deadline(self) -> datetime | None:
        """The open window's deadline. A change to the calendar holds as soon as it is written."""
        window, opened, recorded = (
            self.game_state.window,
            self.progress.opened,
            self.progress.deadline,
        )
        if not (window and opened and recorded and (due := self.calendar.deadline(window, opened))):
            return None
        if due >= recorded:
            return due
        # One that is brought forward leaves as long as a window that opened now would have.
        afresh = self.calendar.deadline(window, clock.now()) or due
        return min(self.calendar.off_skipped_days(recorded), afresh)

    @property
    def closes_at(self) -> datetime | None:
        """The open window's deadline, with its grace."""
        return self.deadline and self.deadline + self.config.grace

    @property
    def is_overdue(self) -> bool:
        return self.closes_at is not None and clock.now() > self.closes_at

    def beginning(self) -> GameState[Any]:
        """The state before the record's first event."""
        settings = first_settings(self.entries) if self.entries else self.setup.settings
        return GameState(self.game, settings)

    def events(self) -> Iterator[Event]:
        for entry in self.entries:
            yield from entry.events

    def inputs(self) -> Mapping[str, Input]:
        return self._inputs

    def take_in(self, entry: Entry) -> None:
        """Note an entry that has just been written."""
        self.entries.append(entry)
        self.progress = self.progress.after(entry.header)
        self._inputs |= {item.input: item for item in entry.inputs}
        self._list_owed_files()

    def _list_owed_files(self) -> None:
        if window := self.window:
            self.folder.include(owed.path for owed in window.owed)

    def turns(self) -> list[str]:
        """The turns that have begun, in order."""
        played = [event.turn for event in self.events()]
        return list(dict.fromkeys([*played, self.game_state.turn]))

    def at_end_of(self, turn: str) -> GameState[Any]:
        turns = self.turns()
        if turn not in turns:
            raise CallError(f"no turn {quoted(turn)} has been played{suggest(turn, turns)}")
        later = set(turns[turns.index(turn) + 1 :])
        game_state = self.beginning()
        for event in self.events():
            if event.turn in later:
                break
            game_state.apply(event)
        return game_state

    def player(self, typed: str) -> str:
        if typed not in self.config.players:
            raise CallError(
                f"there is no player {quoted(typed)}{suggest(typed, self.config.players)}"
            )
        return typed
