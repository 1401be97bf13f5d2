"""A tiny page at the address of each closed desk, so that an old link leads to the open one."""

from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath
from urllib.parse import quote

from camp.engine import inbox
from camp.engine.campaign import Campaign
from camp.engine.drafts import Draft, draft_path
from camp.engine.game import Page, Window

# A long league has hundreds, so they are not worth a template.
_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<meta http-equiv="refresh" content="0; url={link}">
<link rel="icon" href="data:,">
<title>The order desk</title>
<p>This desk has closed. <a href="{link}">Go to the order desk.</a></p>
</html>
"""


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
            link = quote(PurePosixPath(desks[0]).name) if len(desks) == 1 else "../desk.html"
            yield Page(path, "", "The order desk", content=_PAGE.format(link=link).encode())


def _every_desk(campaign: Campaign) -> dict[str, str]:
    """The player of every desk so far. The record does not say who was a bot, so they count."""
    desks = {}
    for window, players in _windows(campaign):
        moves = [inbox.move_at(window, player, "") for player in players if window.moves]
        for owed in (*window.owed, *moves):
            for player in () if owed.optional else owed.players:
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
