"""What the engine asks of a game."""

import copy
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Generic, Literal, NamedTuple, TypeVar

from pydantic import Field

from camp.engine.clerk import Clerk
from camp.engine.dice import Dice, Stream
from camp.engine.events import Event
from camp.engine.rulebook import Rulebook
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
    optional: bool = False
    """A file that counts if it comes, but that nobody waits for or is asked for."""
    title: str = ""
    """Tells a file that players share from their others: a battle's name, say."""
    link: str = ""
    """The path of a page that tells more."""

    @property
    def is_shared(self) -> bool:
        return len(self.players) > 1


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
    needs_approval: bool = False
    """Whether a move in a pull request waits for a host to approve it."""
    unseals: tuple[Owed, ...] = ()
    """Kept files, sent in earlier windows, that this one needs."""
    tempo: Literal["usual", "brief", "table"] = "usual"
    """A brief window lasts no longer than an objection. One for the table spans a table night."""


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
    """The form of a correction or an award, to which a game adds its own keys."""

    why: Annotated[Prose, Field(min_length=1)]


class Standing(NamedTuple):
    player: str
    rank: int
    score: int
    name: str
    facts: Mapping[str, str] = {}
    """Further columns for the table of standings."""
    note: str = ""
    colour: str | None = None
    """As `#rrggbb`. The site makes up a colour and an emblem for whoever has none."""
    emblem: str = ""
    """A letter or two, or an emoji."""


def ranks(scores: Mapping[str, Any]) -> dict[str, int]:
    """Each player's place, best first. The highest score leads, and equal scores share a place."""
    order = sorted(scores, key=scores.__getitem__, reverse=True)
    return {key: 1 + sum(other > scores[key] for other in scores.values()) for key in order}


class Throw(NamedTuple):
    """A roll of dice, with all that explains it."""

    what: str
    player: str | None
    """Whose luck it was."""
    total: int
    faces: Sequence[int]
    """Empty for dice thrown at the table."""
    dice: int
    outcome: str
    modifiers: Sequence[tuple[str, int]] = ()
    needed: str = ""
    """Such as "7 or more"."""
    high_is_good: bool = True
    label: str = ""
    """The label that it was rolled under."""
    sides: int = 6


class Honour(NamedTuple):
    title: str
    player: str
    why: str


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
    """Whether the site shows the details and the throws only when asked."""
    throws: Sequence[Throw] = ()
    link: str = ""
    """The path of a page that tells more."""
    weight: int = 0
    """How big the news is: 100 for the game's result, and 70 for a new leader, which the engine
    tells. Headlines go by weight. A turn with few is filled out with other lines that have one."""
    link_text: str = ""
    """What the link says, such as "Watch the replay"."""
    details_text: str = ""
    """What opens folded details, such as "Show the turning points"."""
    subject: str = ""
    """An id for what it is news of, such as a place or a unit. Of a turn's lines on one subject,
    the headlines have only the one of most weight, or of equals the last."""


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
    menu: str = ""
    """Its name in the site's menu, if it belongs there."""
    summary: str = ""
    """A sentence for link previews."""
    content: bytes | Callable[[], bytes] | None = None
    """A file that needs no template. A function is called as `more` is."""
    more: Callable[[], Mapping[str, Any]] = dict
    """Gives context that is costly to make or to keep. It is called as the page is rendered."""
    needs_engine: bool = False
    """Whether it is published only with camp for the browser (docs/browser.md)."""


class Picture(NamedTuple):
    """A drawing for the head of a turn's page. Its template has the `context` as `picture`."""

    template: str
    context: Mapping[str, Any] = {}
    """It must have no share in the state, which goes on changing."""
    styles: Sequence[str] = ()
    """The stylesheets that it needs, named as templates are."""
    on_front: bool = True
    """Whether the latest one is on the campaign's front page too."""


@dataclass(frozen=True)
class Annals(Generic[S]):
    """What a game's pages can know of the campaign so far."""

    told: Sequence[Told]
    window: Window | None
    walk: Callable[[], Iterator[tuple[S, Event]]]
    """Every event, with the state just before it. That state changes as the walk goes on."""
    attachment: Callable[[str, str], str | None]
    """The text of a side file, by its turn and its name."""
    ahead: S
    """The state as `foresee` makes it, from the reports that are written and not resolved."""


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
    about: ClassVar[str] = ""
    """A sentence that says what it is, for someone who is choosing a game."""
    suggested_rules: ClassVar[Mapping[str, str]] = {}
    """House rules that suit a first campaign. Play now starts with them."""
    score_name: ClassVar[str] = "Score"
    credit: ClassVar[str] = ""
    """Where the game comes from, for the foot of its pages."""
    rules_version: ClassVar[int] = 1
    """Raise it when the same files and dice would give different events."""
    events: ClassVar[Sequence[type[Event]]]
    data_files: ClassVar[Sequence[str]] = ()
    """Optional files beside campaign.yaml, such as a catalog."""
    fixed: ClassVar[Mapping[str, str]] = {}
    """Settings that stay as recorded once play has begun, each with the file that gives it.

    Name a section, as in `{"map": "map.yaml"}`, or a rule: `{"rules.men": "campaign.yaml"}`.
    """
    bot_styles: ClassVar[Sequence[str]] = ()
    """The styles that `bot: true` takes in turn."""
    other_bot_styles: ClassVar[Sequence[str]] = ()
    """Styles that play only when they are named."""
    amendment_form: ClassVar[type[Amendment] | None] = None
    tells_amendments: ClassVar[bool] = False
    """Whether its own events give an amendment's reason, so that the engine need not."""
    setup_kinds: ClassVar[Sequence[str]] = ("founding",)
    """The kinds of file that belong to no one turn, so one draft serves whenever it is owed."""
    unreported: ClassVar[str] = "the game goes on without it"
    """What becomes of a report that is missing, or whose dispute nobody settles."""
    move_command: ClassVar[str] = ""
    """Its own verb for a move, with its arguments, such as "move UNIT HEX"."""
    forms: ClassVar[Mapping[str, type[Form]]] = {}
    """The form of each kind of file that people write, by a name for the kind, for editors."""
    glossary: ClassVar[Path | None] = None
    """A YAML file that explains keys to editors: under each form's class name, a line to a key."""
    usual_players: ClassVar[int] = 2
    """How many bots `camp simulate` seats."""
    rulebook: ClassVar[Rulebook | None] = None
    desk_form: ClassVar[str | None] = None
    """A template whose scripts build the desk's form, in place of camp's own (docs/desk.md)."""
    templates: ClassVar[Path | None] = None
    """A folder of Jinja templates, for a game that ships its own."""

    @abstractmethod
    def settings(
        self, players: Mapping[str, str | None], config: Place, data: Mapping[str, Place]
    ) -> Settings:
        """Read `config["rules"]` and the data files that are present, reporting their faults.

        `players` has each id with its `side`, if campaign.yaml gives one.
        The result is recorded, so it holds every value, defaults included.
        """

    def starting_files(self, settings: Settings) -> Mapping[str, str]:
        """The text of any `data_files` that a new campaign begins with, for its host to edit."""
        return {}

    def review(self, settings: Settings, data: Mapping[str, Place]) -> None:
        """Warn of what is legal in the data files but may surprise. Only `camp check` asks."""
        return

    @abstractmethod
    def start(self, settings: Settings) -> S:
        """The state before anything has happened.

        The engine adds the `players` section. A seat there may have a `side`, and `retired`:
        `out`, or `bot` for a caretaker. Either way the engine never waits for it or lets it win.
        """

    @abstractmethod
    def configure(self, state: S, settings: Settings) -> None:
        """Put changed settings in force."""

    def copy_to_check(self, state: S, sent: Sent[Any]) -> S:
        """A copy of the state to try one file on. It may share what that file cannot change."""
        return copy.deepcopy(state)

    def takes_newcomers(self, state: S) -> bool:
        """Whether `configure` can now be given a new id under `players`."""
        return False

    @abstractmethod
    def turn(self, state: S) -> str: ...

    @abstractmethod
    def window(self, state: S) -> Window | None:
        """The open window, or None once the game is over."""

    @abstractmethod
    def could_owe(self, state: S, path: str) -> bool:
        """Whether a window that has not opened yet might ask for `path`."""

    def kind_of(self, path: str, players: Sequence[str]) -> str:
        """The word that tells a file from the others that `players` owe, in a draft's name."""
        file = PurePosixPath(path)
        if file.stem not in players:
            return file.stem
        return "founding" if file.parent.name == "organizations" else file.parent.name

    def is_report(self, path: str) -> bool:
        """Whether `path` is for a report, which is public and so may come before its window."""
        return bool(re.fullmatch(r"turns/[^/]+/battles/[^/]+\.yaml", path))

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

    def foresee(self, state: S, sent: Sent[Any]) -> Iterator[Event]:
        """What is sure to follow from a checked report, whatever the dice. `state` is a copy.

        A file that `window` then owes can be drafted and checked before its window opens.
        """
        yield from ()

    def foresee_unreported(self, state: S) -> Iterator[Event]:
        """As `foresee`, for what is sure to come whatever the open window's reports say."""
        yield from ()

    def amend(self, state: S, sent: Sent[Any]) -> Iterator[Event]:
        """Report an amendment's faults, and carry it out. It is first tried on a copy."""
        yield from ()

    def could_spoil(self, state: S, amendment: Any, player: str) -> bool:
        """Whether an amendment could make illegal any orders that `player` may have sent.

        If so, they are asked to send their sealed orders again. That is public, so it must not
        depend on what the orders say.
        """
        return True

    def table_rolls(self, state: S) -> Mapping[str, range]:
        """The labels that rolls.yaml may give, each with the totals that its dice can show."""
        return {}

    @abstractmethod
    def standings(self, state: S) -> list[Standing]: ...

    def side_standings(self, state: S) -> list[Standing]:
        """A row for each side, with its id as `player`, if it is sides that compete.

        The chart and the news of who leads are then of these.
        """
        return []

    @abstractmethod
    def winners(self, state: S) -> list[str]: ...

    def verdict(self, state: S) -> str:
        """How the game ended, where a list of winners would not say it."""
        return ""

    @abstractmethod
    def players_json(self, state: S) -> dict[str, Any]:
        """The `players` of `camp state --json`."""

    def board_json(self, state: S) -> dict[str, Any]:
        """The `board` of `camp state --json`: what belongs to no one player."""
        return {}

    @abstractmethod
    def draft(self, state: S, owed: Owed, player: str) -> str:
        """The text of `owed`, filled in and commented for `player`."""

    @abstractmethod
    def describe(self, state: S, event: Event) -> Line | None:
        """Put `event` in words, given the state just before it. None leaves it out of reports."""

    def bot_file(self, state: S, owed: Owed, style: str, dice: Stream) -> dict[str, Any] | None:
        """What a bot sends, as plain data, from public state alone. None misses the file."""
        return None

    def bot_move(self, state: S, player: str, style: str, dice: Stream) -> dict[str, Any] | None:
        """A bot's next move. As a window of moves closes, each bot is asked until it has none."""
        return None

    def odds(
        self, state: S, sent: Sent[Any], rivals: Mapping[str, Sent[Any]], trials: Iterable[Dice]
    ) -> Odds:
        """Try `sent` once with each of the dice. `rivals` are supposed, and `state` is a copy."""
        raise CampError(f"{self.title} gives no odds")

    def turn_title(self, turn: str) -> str:
        return turn

    def picture(self, state: S, told: Sequence[Told]) -> Picture | None:
        """Draw a turn, given what was told in it and the state as it ended, or stands now."""
        return None

    def pages(self, state: S, annals: Annals[S]) -> Iterable[Page]:
        """Pages beyond the standings and turn reports, which every game gets."""
        return ()

    def honours(self, state: S, annals: Annals[S]) -> Iterable[Honour]:
        """Awards beside the win, for the front page of a finished campaign."""
        return ()

    def desk(self, state: S, owed: Owed, player: str) -> Mapping[str, Any] | None:
        """Plain data for the game's own form at the order desk. None leaves only an editor."""
        return None

    def desk_after(
        self, state: S, owed: Owed, player: str, told: Sequence[Told]
    ) -> Mapping[str, Any]:
        """What the form's `sets` and budgets come to, once `check` has tried its file on `state`.

        With this, a form can give a mission to a unit that the same orders buy (docs/desk.md).
        """
        return {}

    def answer(self, state: S, question: str, given: Mapping[str, Any]) -> Any:
        """Answer a script on one of the game's pages, in plain data. It must change nothing.

        docs/browser.md says how a page asks. A CampError's words go back to the script.
        """
        raise CampError(f"{self.title} answers no questions")

    def commands(self, clerk: Clerk[S]) -> Iterable["click.Command"]:
        """The verbs of `camp <game>`."""
        return ()
