"""A whole campaign on one device, whose players take turns at it."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from camp.engine import inbox, seats
from camp.engine.campaign import Campaign
from camp.engine.drafts import drafts_of
from camp.files.ids import id_from
from camp.files.problems import CallError, Problems, quoted
from camp.publish.forwarding import desk_path
from camp.session import starting
from camp.session.opening import reading
from camp.session.resolving import Played, resolve
from camp.session.sending import send


class Seat(Struct):
    name: str
    bot: str = ""
    """Its style, or "yes" for any. A person's seat has none."""


class Task(Struct):
    """Something that a person can send now."""

    name: str
    what: str
    desk: str
    is_move: bool


class Position(Struct):
    title: str
    game: str
    turn: str
    """The open turn's title. There is none once the game is over."""
    tasks: list[Task]
    is_shared: bool
    """Whether several people play, so that the device goes round."""
    is_sealed: bool


def start(directory: Path, game: str, title: str, seated: Sequence[Seat], rules: str) -> None:
    """Start a campaign. `rules` has a house rule on each line, as `weeks: 3`."""
    ids = [id_from(seat.name) for seat in seated]
    for seat, id_ in zip(seated, ids, strict=True):
        if not id_ or ids.count(id_) > 1:
            fault = "is used twice" if id_ else "needs a letter or a digit"
            raise CallError(f"the name {quoted(seat.name)} {fault}")
    if all(seat.bot for seat in seated):
        raise CallError("at least one seat must be a person's")
    lines = [line for line in rules.splitlines() if line.strip()]
    if loose := next((line for line in lines if not line.partition(":")[2].strip()), None):
        raise CallError(f"write each house rule with a colon and a value, unlike {quoted(loose)}")
    pairs = ["=".join(part.strip() for part in line.split(":", 1)) for line in lines]
    bots = {id_: seat.bot for seat, id_ in zip(seated, ids, strict=True) if seat.bot}
    starting.start(directory, game, ids, pairs, title, bots=bots)
    play_on(directory)  # the first window may be the bots' alone


def position(campaign: Campaign) -> Position:
    game, people = campaign.game, seats.people(campaign)
    names = {row.player: row.name for row in game.standings(campaign.state)}
    is_sealed = campaign.secrecy.is_sealed
    tasks = [
        Task(names.get(d.player, d.player), d.owed.what, desk_path(d.path), d.is_move)
        for d in drafts_of(campaign)
        if d.player in people and d.game_state is campaign.game_state
        if not is_sealed and (d.is_move or not d.is_sent)
    ]
    turn = game.turn_title(campaign.turn) if campaign.window else ""
    return Position(campaign.title, game.title, turn, tasks, len(people) > 1, is_sealed)


def play(directory: Path, player: str, text: str) -> list[Played]:
    """Send a player's file, and play on if it was the last that was owed."""
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "sent.yaml")).write_text(text, encoding="utf-8")
        played = send(directory, player, file).played
    with reading(directory) as campaign:
        # A deadline from the campaign's life elsewhere must not cut off those still to send.
        is_waiting = bool(inbox.missing(campaign))
    return played if is_waiting else played + play_on(directory)


def play_on(directory: Path, *, close: bool = False) -> list[Played]:
    resolved = resolve(directory, close=close)
    Problems(resolved.problems).stop_if_any_error()
    return resolved.played
