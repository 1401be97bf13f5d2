"""The files of the open window: which are in, and what is wrong with them."""

import re
from dataclasses import dataclass, replace
from typing import Any

from camp.engine.campaign import Campaign
from camp.engine.fold import Fold
from camp.engine.game import Owed, Sent, Told, Window
from camp.files.forms import Form, open_source
from camp.files.problems import Problems
from camp.files.source import Source
from camp.files.values import Table, Whole, Word


@dataclass(frozen=True)
class Checked:
    source: Source
    sent: Sent[Any] | None
    """None if the file has an error."""
    preview: list[Told]
    problems: Problems


class _Rolls(Form):
    others = "totals"
    totals: Table[Word, Whole] = {}


def read_sent(owed: Owed, source: Source, problems: Problems) -> Sent[Any] | None:
    may_pass = any(field.alias == "pass" for field in owed.form.model_fields.values())
    top = open_source(source, problems, may_be_empty=may_pass)
    if top and top.node is None:
        top.error("this file is empty (to send no orders, write 'pass: true')")
        return None
    form = top.read(owed.form) if top else None
    return Sent(owed, form, top) if top and form else None


def check(fold: Fold[Any], owed: Owed, source: Source) -> Checked:
    problems = Problems()
    preview = []
    if sent := read_sent(owed, source, problems):
        scratch = fold.copy()
        preview = scratch.tell(fold.game.check(scratch.state, sent))
    return Checked(source, None if problems.errors else sent, preview, problems)


def check_sent(campaign: Campaign, owed: Owed) -> Checked | None:
    """Check the file at the owed path, if it can be read. Its problems join the campaign's."""
    source = campaign.folder.source(owed.path, campaign.problems)
    if not source:
        return None
    checked = check(campaign.fold, owed, source)
    by_a_bot = campaign.setup.bots.keys() >= set(owed.players)
    campaign.problems.extend(checked.problems.errors if by_a_bot else checked.problems)
    return checked


def owed_now(campaign: Campaign) -> tuple[Owed, ...]:
    window = campaign.fold.window
    return window.owed if window else ()


def missing(campaign: Campaign) -> list[Owed]:
    """The absent files, each with the people who could send it. Bots keep nobody waiting."""
    return [
        replace(owed, players=people)
        for owed in owed_now(campaign)
        if owed.path not in campaign.folder.files
        and (
            people := tuple(player for player in owed.players if player not in campaign.setup.bots)
        )
    ]


def move_at(window: Window, player: str, path: str) -> Owed:
    assert window.moves
    return Owed(path, (player,), window.moves, "move")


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
    window = campaign.fold.window
    if not window or not window.moves:
        return []
    taken = campaign.inputs()
    return [
        move_at(window, player, path)
        for path in sorted(campaign.folder.files, key=lambda path: (_move_number(path), path))
        for player in campaign.config.players
        if path.startswith(f"{moves_folder(window)}{player}-")
        and path.endswith(".yaml")
        and path not in taken
    ]


def rolls_path(turn: str) -> str:
    return f"turns/{turn}/rolls.yaml"


def table_rolls(campaign: Campaign) -> dict[str, int]:
    """The totals that this turn's rolls.yaml gives."""
    top = campaign.folder.optional(rolls_path(campaign.fold.turn), campaign.problems)
    rolls = top.read(_Rolls) if top else None
    if not top or not rolls:
        return {}
    known = campaign.game.table_rolls(campaign.fold.state)
    used = used_rolls(campaign, campaign.fold.turn)
    for label, total in rolls.totals.items():
        at = top["totals"][label]
        if label not in known:
            at.unknown("roll", label, known)
        elif total not in known[label]:
            at.error(f"these dice show {known[label][0]} to {known[label][-1]}, not {total}")
        elif used.get(label, total) != total:
            at.warn(f"this roll was already used, as {used[label]}, and that stands")
    return rolls.totals


def used_rolls(campaign: Campaign, turn: str) -> dict[str, int]:
    return {
        label: total
        for entry in campaign.entries
        if entry.header.turn == turn
        for label, total in entry.header.rolls.items()
    }
