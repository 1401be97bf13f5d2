"""Who fills each seat: a person, a bot, or a bot in place of a person who has gone quiet."""

from collections import Counter
from pathlib import PurePosixPath

from camp.engine.campaign import Campaign
from camp.engine.game import Owed


def people(campaign: Campaign) -> list[str]:
    seats = campaign.config.players.items()
    return [id_ for id_, seat in seats if not seat.retired and id_ not in campaign.setup.bots]


def lapsed(campaign: Campaign) -> list[str]:
    """The people who have missed `bot_after` windows running. One file brings them back."""
    limit = campaign.config.bot_after
    if not limit or not campaign.game.bot_styles:
        return []
    misses = Counter[str]()
    for entry in (entry for entry in campaign.entries if entry.header.kind == "resolve"):
        absent = [*entry.header.missed, *entry.header.bots]
        misses.update(PurePosixPath(path).stem for path in absent)
        for item in entry.inputs:
            if item.input not in absent:
                misses[PurePosixPath(item.input).stem] = 0
    return [player for player in people(campaign) if misses[player] >= limit]


def bots(campaign: Campaign) -> dict[str, str]:
    """The style that plays each seat whose file is absent when the window closes."""
    styles = dict(campaign.setup.bots)
    for player in lapsed(campaign):
        styles[player] = campaign.game.bot_styles[0]
    return styles


def asked_again(campaign: Campaign) -> list[Owed]:
    """The open window's files that an earlier one missed, such as a newcomer's founding."""
    missed = {path for entry in campaign.entries for path in entry.header.missed}
    return [owed for owed in campaign.game_state.owed if owed.path in missed]


def asked_for(campaign: Campaign) -> list[Owed]:
    """The open window's files that players are asked for: all but those that merely may come."""
    again = asked_again(campaign)
    return [owed for owed in campaign.game_state.owed if not owed.optional or owed in again]


def awaited(campaign: Campaign) -> list[str]:
    """Those for whom a window waits. If all are quiet, all: or bots would finish the game."""
    everyone = people(campaign)
    quiet = [*lapsed(campaign), *(owed.players[0] for owed in asked_again(campaign))]
    return [player for player in everyone if player not in quiet] or everyone
