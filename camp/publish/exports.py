"""A campaign as plain data, for both the commands' `--json` and the site's downloads."""

from typing import Any

import msgspec

from camp.engine import inbox
from camp.engine.campaign import Campaign
from camp.engine.game_state import GameState


def state_json(campaign: Campaign, game_state: GameState[Any]) -> dict[str, Any]:
    game, is_now = campaign.game, game_state.turn == campaign.turn
    deadline = campaign.deadline if is_now else None
    return {
        "game": campaign.setup.game_name,
        "turn": game_state.turn,
        "finished": is_now and not game_state.window,
        "winners": game_state.winners,
        "waiting": waiting_json(campaign) if is_now else [],
        "deadline": deadline.isoformat() if deadline else None,
        "standings": [
            {"player": row.player, "rank": row.rank, "score": row.score}
            for row in game.standings(game_state.state)
        ],
        "players": game.players_json(game_state.state),
        "board": game.board_json(game_state.state),
    }


def waiting_json(campaign: Campaign) -> list[dict[str, str]]:
    return [
        {"player": player, "path": inbox.place_of(campaign, owed)}
        for owed in inbox.missing(campaign)
        for player in owed.players
    ]


def log_json(campaign: Campaign) -> list[dict[str, Any]]:
    events: list[dict[str, Any]] = msgspec.to_builtins(list(campaign.events()))
    return events
