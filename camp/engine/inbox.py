"""The files of the open window: where each goes, and which are in."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from camp.engine import seats
from camp.engine.campaign import Campaign
from camp.engine.envelope import commitment_of
from camp.engine.game import Game, Owed, Window
from camp.engine.labels import Label
from camp.engine.record import Returned
from camp.files.ids import is_id
from camp.files.problems import Problems

MOVE = "move"


def owed_now(campaign: Campaign) -> tuple[Owed, ...]:
    return campaign.game_state.owed


def place_of(campaign: Campaign, owed: Owed) -> str:
    window = campaign.window
    return campaign.secrecy.place(window, owed) if window else owed.path


def is_in(campaign: Campaign, owed: Owed) -> bool:
    return place_of(campaign, owed) in campaign.folder.files


def commitment_in(campaign: Campaign, owed: Owed) -> str | None:
    """The commitment of the envelope that is in, if there is one."""
    sent = campaign.folder.source(place_of(campaign, owed), Problems())
    return commitment_of(sent.text) if sent else None


def must_send_again(campaign: Campaign, owed: Owed) -> bool:
    """Whether the envelope that is in was sealed before an amendment that could have spoiled it."""
    doubted = campaign.progress.send_again.get(owed.path)
    return doubted is not None and doubted == commitment_in(campaign, owed)


def returned(campaign: Campaign, owed: Owed) -> Returned | None:
    """Why this file was handed back, unless another has come since."""
    return None if is_in(campaign, owed) else campaign.progress.returned.get(owed.path)


def missing(campaign: Campaign) -> list[Owed]:
    """The absent files that the window waits for, each with the people who could send it."""
    awaited = [] if campaign.progress.freeze else seats.awaited(campaign)
    return [
        replace(owed, players=people)
        for owed in seats.asked_for(campaign)
        if (not is_in(campaign, owed) or must_send_again(campaign, owed))
        and (people := tuple(player for player in owed.players if player in awaited))
    ]


def label_for(game: Game[Any], turn: str, owed: Owed) -> Label:
    """What a file for `owed` says that it is for."""
    kind = MOVE if owed.what == MOVE else game.kind_of(owed.path, owed.players)
    return Label("setup" if kind in game.setup_kinds else turn, kind)


def move_at(window: Window, player: str, path: str) -> Owed:
    assert window.moves
    return Owed(path, (player,), window.moves, MOVE)


def moves_folder(window: Window) -> str:
    return f"turns/{window.turn}/moves/"


def next_move(campaign: Campaign, window: Window, player: str) -> Owed:
    """The place for a new move, numbered so that it is taken after those already in."""
    folder = moves_folder(window)
    paths = [path for path in (*campaign.folder.files, *campaign.inputs()) if folder in path]
    number = max(map(_move_number, paths), default=0) + 1
    return move_at(window, player, f"{folder}{player}-{number}.yaml")


def _move_number(path: str) -> int:
    match = re.search(r"-([0-9]+)\.yaml$", path)
    return int(match[1]) if match else 0


def waiting_moves(campaign: Campaign) -> list[Owed]:
    """The moves that have arrived and not been taken, by their numbers and then their names."""
    window = campaign.window
    if not window or not window.moves:
        return []
    taken = campaign.inputs()
    return [
        move_at(window, player, path)
        for path in sorted(campaign.folder.files, key=lambda path: (_move_number(path), path))
        if path not in taken and (player := mover_of(campaign.config.players, window, path))
    ]


def mover_of(players: Iterable[str], window: Window, path: str) -> str | None:
    """Whose move `path` is, if it is one of this window's."""
    name = path.removeprefix(moves_folder(window))
    if not window.moves or name == path or not name.endswith(".yaml") or not is_id(name[:-5]):
        return None
    return next((player for player in players if name.startswith(f"{player}-")), None)
