"""A tiny page at the address of each closed desk, so that an old link leads to the open one."""

from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath

from camp.engine import inbox
from camp.engine.campaign import Campaign
from camp.engine.drafts import Draft, draft_path
from camp.engine.game import Page, Window


def desk_path(draft: str) -> str:
    """The address of the desk for the draft at this path."""
    return f"desk/{PurePosixPath(draft).stem}.html"


def pages(campaign: Campaign, open_now: Sequence[Draft]) -> Iterator[Page]:
    """Lead each closed desk to its player's one open desk, or else to the list of desks."""
    own: dict[str, list[str]] = {}
    for draft in open_now:
        own.setdefault(draft.player, []).append(desk_path(draft.path))
    for path, player in _every_desk(campaign).items():
        desks = own.get(player, [])
        if path not in desks:
            target = desks[0] if len(desks) == 1 else "desk.html"
            yield Page(path, "site/desk-closed.html", "The order desk", {"target": target})


def _every_desk(campaign: Campaign) -> dict[str, str]:
    """The player of every desk so far. The record does not say who was a bot, so they count."""
    desks: dict[str, str] = {}
    for window, players in _windows(campaign):
        moves = [inbox.move_at(window, player, "") for player in players if window.moves]
        for owed in (*window.owed, *moves):
            if not owed.optional:
                for player in owed.players:
                    desks[desk_path(draft_path(campaign.game, window.turn, owed, player))] = player
    return desks


def _windows(campaign: Campaign) -> Iterator[tuple[Window, list[str]]]:
    """Each window that has been open, with the players, again whenever either changed."""
    game_state, last = campaign.beginning(), None
    for events in ((), *(entry.events for entry in campaign.entries if entry.events)):
        for event in events:
            game_state.apply(event)
        window, players = game_state.window, list(game_state.recorded["players"])
        if window and (window, players) != last:
            last = window, players
            yield last
