"""Writing the bots' orders, which are files like anyone's."""

import hmac
from typing import Any

from camp.engine import inbox, seats
from camp.engine.campaign import Campaign
from camp.engine.dice import Stream
from camp.engine.game import Owed, Window
from camp.files.writing import as_yaml


def write_files(campaign: Campaign, window: Window, seed: bytes) -> list[str]:
    """Write the absent files that are left to bots, and return their paths.

    `seed` is never recorded, or anyone could run the bots and read their orders early.
    """
    styles, secrecy, written = seats.bots(campaign), campaign.secrecy, []
    for owed in seats.asked_for(campaign):
        if inbox.is_in(campaign, owed) or not styles.keys() >= set(owed.players):
            continue
        player = owed.players[0]
        content = campaign.game.bot_file(
            campaign.state, owed, styles[player], Stream(seed, owed.path)
        )
        if content is not None:
            text = _signed(content, styles[player])
            # The nonce feeds the dice, so a run that is cut short must find the same one again.
            nonce = hmac.digest(seed, f"nonce {owed.path}".encode(), "sha256")
            campaign.folder.stage(
                secrecy.place(window, owed), secrecy.wrap(window, owed, player, text, nonce)
            )
            written.append(owed.path)
    return written


def write_move(campaign: Campaign, window: Window, seed: bytes) -> Owed | None:
    """Write the next move of the first bot that has one left."""
    for player, style in seats.bots(campaign).items():
        content = campaign.game.bot_move(campaign.state, player, style, Stream(seed, player))
        if content is not None:
            owed = inbox.next_move(campaign, window, player)
            campaign.folder.stage(owed.path, _signed(content, style))
            return owed
    return None


def _signed(content: dict[str, Any], style: str) -> str:
    return f"# Written by a bot, in the style '{style}'.\n{as_yaml(content)}"
