"""What the engine asks of a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Generic, NamedTuple, TypeVar

from pydantic import Field

from camp.engine.dice import Dice, Stream
from camp.engine.events import Event
from camp.engine.settings import Settings
from camp.files.forms import Form, Place
from camp.files.problems import CampError
from camp.files.values import Prose

if TYPE_CHECKING:
    import click

S = TypeVar("S")
F = TypeVar("F", bound=Form)


@dataclass(frozen=True)
class Owed:
    """A file that a window waits for. Any one of `players` may send it."""

    path: str
    players: tuple[str, ...]
    form: type[Form]
    what: str
    """A few words for people, such as "orders"."""
    kept: bool = False
    """A secret that is checked now, but reaches `resolve` only when a window unseals it."""


@dataclass(frozen=True)
class Window:
    """One point of decision."""

    turn: str
    name: str
    owed: tuple[Owed, ...] = ()
    secret: bool = False
    """Whether, in a sealed campaign, the files stay unreadable until all are in."""
    moves: type[Form] | None = None
    """The form of moves that take effect one by one. Such a window lasts until it is closed."""
    unseals: tuple[Owed, ...] = ()
    """Kept files, sent in earlier windows, that this one needs."""


@dataclass(frozen=True)
class Sent(Generic[F]):
    """A file that has been read. Report what is wrong with it through `at`."""

    owed: Owed
    form: F
    at: Place

    @property
    def player(self) -> str:
        return self.owed.players[0]

    @property
    def is_pass(self) -> bool:
        """Whether it says `pass: true`, which a form reads into a field called `pass_`."""
        return bool(getattr(self.form, "pass_", False))


class Amendment(Form):
    """A game's form for corrections and awards adds its own keys to this."""

    why: Annotated[Prose, Field(min_length=1)]


class Standing(NamedTuple):
    player: str
    rank: int
    score: int
    name: str
    facts: Mapping[str, str] = {}
    """Further columns for the table of standings."""
    note: str = ""


class Line(NamedTuple):
    """An event in words. All of it is plain text but `story`, which is a player's Markdown."""

    heading: str
    text: str
    details: Sequence[str] = ()
    story: str = ""
    minor: bool = False
    """Bookkeeping, which reports fold away."""
    lead: bool = False
    """The turn's news. On the site, headings with such a line come before the others."""
    headline: bool = False
    """How something came out. A turn's page opens with a list of these."""
    folded: bool = False
    """Whether the site shows the details only when asked."""


class Told(NamedTuple):
    event: Event
    line: Line


@dataclass(frozen=True)
class Page:
    """A page of the campaign's site. A player's own is `organizations/<player>.html`."""

    path: str
    template: str
    title: str
    context: Mapping[str, Any] = field(default_factory=dict)


class Odds(NamedTuple):
    data: dict[str, Any]
    """For `camp odds --json`."""
    lines: Sequence[str]


class Game(ABC, Generic[S]):
    """A game with state `S`. Name a subclass in the `camp.games` entry points.

    Rules are generators of events. The engine applies each event to `state` before it asks for
    the next, so a rule sees what it has already done. Only `configure` and `Event.apply` change
    the state, which `copy.deepcopy` must be able to copy.
    """

    title: ClassVar[str]
    score_name: ClassVar[str] = "Score"
    credit: ClassVar[str] = ""
    """Where the game comes from, for the foot of its pages."""
    rules_version: ClassVar[int] = 1
    """Raise it when the same files and dice would give different events."""
    events: ClassVar[Sequence[type[Event]]]
    data_files: ClassVar[Sequence[str]] = ()
    """Optional files beside campaign.yaml, such as a catalog."""
    bot_styles: ClassVar[Sequence[str]] = ()
    """The styles that `bot: true` takes in turn."""
    other_bot_styles: ClassVar[Sequence[str]] = ()
    """Styles that play only when they are named."""
    amendment_form: ClassVar[type[Amendment] | None] = None
    templates: ClassVar[Path | None] = None
    """A folder of Jinja templates, for a game that ships its own."""

    @abstractmethod
    def settings(
        self, players: Sequence[str], config: Place, data: Mapping[str, Place]
    ) -> Settings:
        """Read `config["rules"]` and the data files that are present, reporting their faults.

        The result is recorded, so it holds every value, defaults included.
        """

    def review(self, settings: Settings, data: Mapping[str, Place]) -> None:
        """Warn of what is legal in the data files but may surprise. Only `camp check` asks."""
        return

    @abstractmethod
    def start(self, settings: Settings) -> S:
        """The state before anything has happened. The engine adds the `players` section."""

    @abstractmethod
    def configure(self, state: S, settings: Settings) -> None:
        """Put changed settings in force."""

    @abstractmethod
    def turn(self, state: S) -> str: ...

    @abstractmethod
    def window(self, state: S) -> Window | None:
        """The open window, or None once the game is over."""

    @abstractmethod
    def could_owe(self, state: S, path: str) -> bool:
        """Whether a window that has not opened yet might ask for `path`."""

    @abstractmethod
    def check(self, state: S, sent: Sent[Any]) -> Iterator[Event]:
        """Report a file's faults, and yield what it would do by itself. `state` is a copy."""

    @abstractmethod
    def resolve(self, state: S, files: Mapping[str, Sent[Any]], dice: Dice) -> Iterator[Event]:
        """Resolve the open window from its checked files, by path. An absent one was missed."""

    def open_next(self, state: S, dice: Dice) -> Iterator[Event]:
        """What happens as the next window opens, under the settings that will hold in it."""
        yield from ()

    def move(self, state: S, sent: Sent[Any], dice: Dice) -> Iterator[Event]:
        """Carry out one checked move, in a window that takes moves."""
        yield from ()

    def amend(self, state: S, sent: Sent[Any]) -> Iterator[Event]:
        """Report an amendment's faults, and carry it out. It is first tried on a copy."""
        yield from ()

    def table_rolls(self, state: S) -> Mapping[str, range]:
        """The labels that rolls.yaml may give, each with the totals that its dice can show."""
        return {}

    @abstractmethod
    def standings(self, state: S) -> list[Standing]: ...

    @abstractmethod
    def winners(self, state: S) -> list[str]: ...

    @abstractmethod
    def players_json(self, state: S) -> dict[str, Any]:
        """The `players` of `camp state --json`."""

    @abstractmethod
    def draft(self, state: S, owed: Owed, player: str) -> str:
        """The text of `owed`, filled in and commented for `player`."""

    @abstractmethod
    def describe(self, state: S, event: Event) -> Line | None:
        """Put `event` in words, given the state just before it. None leaves it out of reports."""

    def bot_file(self, state: S, owed: Owed, style: str, dice: Stream) -> dict[str, Any] | None:
        """What a bot sends, as plain data, from public state alone. None misses the file."""
        return None

    def odds(
        self, state: S, sent: Sent[Any], rivals: Mapping[str, Sent[Any]], trials: Iterable[Dice]
    ) -> Odds:
        """Try `sent` once with each of the dice. `rivals` are supposed, and `state` is a copy."""
        raise CampError(f"{self.title} gives no odds")

    def turn_title(self, turn: str) -> str:
        return turn

    def pages(self, state: S, history: Sequence[Told]) -> Iterable[Page]:
        """Pages beyond the standings and turn reports, which every game gets."""
        return ()

    def commands(self, settings_of: Callable[[Path | None], Settings]) -> Iterable["click.Command"]:
        """The verbs of `camp <game>`. `settings_of` reads a campaign's, or gives the defaults."""
        return ()
