"""Edits to campaign.yaml and the data files that the record has not taken in yet."""

from collections.abc import Mapping
from typing import Any

from camp.engine.game_state import GameState
from camp.engine.settings import Change, Settings, SettingsChanged, differences
from camp.files.forms import Place


def unrecorded(
    game_state: GameState[Any], today: Settings, config: Place, data: Mapping[str, Place]
) -> SettingsChanged | None:
    """The changes of settings to record. Those that can no longer be made are reported."""
    changes = differences(game_state.recorded, today)
    if game_state.has_begun:
        for change in changes:
            if change.section == "players":
                _check_seat(game_state, change, config["players"])
        changes = [change for change in changes if not _is_fixed(game_state, change, config, data)]
    return SettingsChanged(changes=changes) if changes and game_state.window else None


def _check_seat(game_state: GameState[Any], change: Change, at: Place) -> None:
    player, old, new = change.key, change.old, change.new
    if new is None:
        at.error(
            f"{player} has a seat in the record, so put that id back; "
            f"'camp retire {player}' lets a player go"
        )
    elif old is None and not game_state.window:
        at[player].error("the campaign is over, so nobody can join it")
    elif old is None and not game_state.game.takes_newcomers(game_state.state):
        at[player].error(f"it is too late for anyone to join this game of {game_state.game.title}")
    elif old is not None and old.get("side") != new.get("side"):
        at[player]["side"].error(f"{player} cannot change sides once the campaign has begun")
    elif old and old.get("retired") == "out" and new.get("retired") != "out":
        at[player].error(
            f"{player} has left for good, so this seat needs 'retired: yes' and no bot; "
            "they can join again under another id"
        )


def _is_fixed(
    game_state: GameState[Any], change: Change, config: Place, data: Mapping[str, Place]
) -> bool:
    """Whether a setting can no longer change. Only a host's own edit of it draws a warning."""
    fixed, name = game_state.game.fixed, f"{change.section}.{change.key}"
    if change.section in fixed:
        what, at = change.section, data.get(fixed[change.section])
    elif name in fixed:
        what, at = change.key, config[change.section][change.key]
    else:
        return False
    if at and at.node is not None:
        at.warn(f"'{what}' cannot change once the game has begun, so the recorded one stands")
    return True
