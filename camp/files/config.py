"""campaign.yaml: what a campaign is called, which game it plays and who plays it."""

import re
from datetime import timedelta
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator

from camp.files.dates import Dates, Deadline, Meetings, Zone
from camp.files.forms import Form, Place
from camp.files.ids import slug
from camp.files.problems import Mark, quoted
from camp.files.tree import Map, Seq, given_twice
from camp.files.values import (
    MOST_ITEMS,
    Duration,
    Id,
    Many,
    Name,
    Positive,
    Prose,
    Table,
    Word,
    YesNo,
    one_of,
)

FORMAT = 1
MOST_PLAYERS = 64

# A player's id names files, and Windows keeps these names for devices.
_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


def _login(name: str) -> str:
    """Read a login in lower case, as forges ignore case, and without the @ that people add."""
    login = name.removeprefix("@").lower()
    if not re.fullmatch(r"[a-z0-9_][a-z0-9_.-]*", login):
        raise ValueError(
            f"{quoted(name)} is not a login; write it as the forge's profile page does"
        )
    return login


Login = Annotated[Name, AfterValidator(_login)]


class Seat(Form):
    login: Login | None = None
    via: Login | None = None
    side: Id | None = None
    bot: Word | None = None
    retired: YesNo = False

    @property
    def sender(self) -> str | None:
        """The login to ask for this seat's files."""
        return self.login or self.via


def _seats(value: Any) -> Any:
    """Read a list of ids as a mapping with nothing said about any seat."""
    if isinstance(value, str):
        value = value.split(",")
    if not isinstance(value, list):
        return value
    marks = value.marks if isinstance(value, Seq) else [Mark()] * len(value)
    seats = Map()
    for player, mark in zip(value, marks, strict=True):
        if not isinstance(player, str):
            raise ValueError(
                "write either a list of ids, or 'id: {login: ...}' lines with no dashes"
            )
        if (word := slug(player)) in seats:
            raise ValueError(given_twice(word, seats.marks[word][0], mark))
        seats[word], seats.marks[word] = None, (mark, mark)
    return seats


class Config(Form):
    format: Positive = FORMAT
    title: Name = ""
    game: Word
    about: Prose = ""
    secrecy: Annotated[Literal["open", "sealed"], one_of(("open", "sealed"))] = "open"
    players: Annotated[Table[Id, Seat], BeforeValidator(_seats)]
    rules: Any = None  # the game has the form for these
    hosts: Many[Login] = []
    repository: Name | None = None
    site: Name | None = None
    deadline: Deadline | None = None
    notice: Duration = timedelta(hours=12)
    grace: Duration = timedelta()
    objection: Duration = timedelta(days=2)
    bot_after: Positive | None = None
    amendments: Annotated[str, one_of(("host", "majority", "all"), {"hosts": "host"})] = "host"
    timezone: Zone = "UTC"
    skip: Many[Dates] = []
    table_nights: Meetings = []
    pause: YesNo = False

    @property
    def on_a_forge(self) -> bool:
        return any(seat.login for seat in self.players.values())


def read_config(top: Place) -> Config | None:
    # The format comes first, since a newer one may have keys that this camp would call mistakes.
    written = str(top["format"].node)
    if re.fullmatch(r"[0-9]{1,9}", written) and int(written) > FORMAT:
        top["format"].error(too_new(int(written)))
        return None
    seats = top["players"].node
    if isinstance(seats, Map | Seq) and len(seats) > MOST_ITEMS:
        top["players"].error(_too_many(len(seats)))
        return None
    config = top.read(Config)
    if config:
        _check_players(config, top["players"])
        addresses = {
            key: _address(getattr(config, key), top[key]) for key in ("repository", "site")
        }
        config = config.model_copy(update=addresses)
    return config


def _address(typed: str | None, at: Place) -> str | None:
    """A web address. One with no https:// is given it, and one that is none gets a warning."""
    if not typed or re.fullmatch(r"(?i)https?://[^\s/?#][^\s?#]*", typed):
        return typed
    if found := re.fullmatch(
        r"(?:git@)?([\w-]+(?:\.[\w-]+)+(?::\d+\b)?)(?:[:/]([^\s?#]*))?", typed
    ):
        address = f"https://{found[1]}/{found[2] or ''}"
        at.warn(f"this is taken to mean {address}; write that")
        return address
    at.warn("this is not a plain web address such as https://example.org/war/, so no page uses it")
    return typed


def too_new(format_: int) -> str:
    return f"this is format {format_}, and this camp reads up to format {FORMAT}; upgrade camp"


def _too_many(players: int) -> str:
    return f"there are {players:,} players, and the limit is {MOST_PLAYERS}"


def _check_players(config: Config, at: Place) -> None:
    if len(config.players) > MOST_PLAYERS:
        at.error(_too_many(len(config.players)))
        return
    if config.players and all(seat.retired for seat in config.players.values()):
        at.error("every seat would be retired, and nobody would be left to play")
    logins = {*config.hosts, *(seat.login for seat in config.players.values())}
    for player, seat in config.players.items():
        if seat.via not in logins and (meant := config.players.get(seat.via or "")) and meant.login:
            at[player]["via"].error(f"this takes a login; that of {seat.via} is {meant.login}")
        if _DEVICE.fullmatch(player):
            at[player].error(f"Windows cannot name a file '{player}'; choose another id")
        for other in config.players:
            if player.startswith(f"{other}-"):
                at[player].error(
                    f"'{player}' begins with '{other}-', so two battles or moves could get "
                    "one id; rename one of these players"
                )
