"""The order desk: a page for each owed file, on which a player writes, seals and sends it."""

import re
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import quote, unquote, urlsplit

import msgspec

from camp.engine import inbox, seats
from camp.engine.drafts import Draft, drafts_of
from camp.engine.game import Game, Page, Window
from camp.engine.secrecy import RECEIPT, Sealed
from camp.publish import forwarding
from camp.publish.browser import snapshots
from camp.publish.file_status import FileStatus, statuses
from camp.publish.view import CampaignView

_MARK_LETTERS = 12
_FOLDER_IN_URL = re.compile(r"(/[^/]+/.+?)/(tree|src/branch)/([^/]+)(?:/(.*))?")


def pages(view: CampaignView) -> Iterator[Page]:
    """The list of desks, each open desk, and what forwards from the closed ones."""
    campaign = view.campaign
    window = campaign.window
    drafts = [
        draft
        for draft in ([] if campaign.progress.freeze else drafts_of(campaign))
        if draft.player in seats.people(campaign) and draft.game_state is campaign.game_state
    ]
    turn = view.game.turn_title(window.turn) if window else "The end"
    by_path = statuses(campaign)
    desks = [
        _desk(view, window, turn, draft, by_path.get(draft.owed.path)) for draft in drafts if window
    ]
    yield Page(
        "desk.html",
        "site/desk.html",
        "The order desk",
        {"turn": turn, "desks": desks},
        menu="Desk" if window else "",
        summary=f"{turn}: write your orders and send them from here."
        if window
        else "The campaign is over.",
    )
    yield from desks
    if not view.is_played_here and seats.people(campaign):
        yield _story_desk(view)
    if view.engine:
        yield Page(snapshots.FOR_THE_DESK, "", "", content=snapshots.for_the_desk(campaign))
    yield from forwarding.pages(campaign, drafts)


def _story_desk(view: CampaignView) -> Page:
    campaign = view.campaign
    story = {
        "forge": new_file_page(campaign.config.repository, campaign.folder.root.resolve()),
        "store": f"camp:{view.home}:story",
    }
    context = {"story": story, "writers": seats.people(campaign)}
    summary = "Tell your side of it, with photos."
    return Page("story.html", "site/story.html", "Write a dispatch", context, summary=summary)


def new_file_page(repository: str | None, root: Path) -> dict[str, str] | None:
    """The forge's pages for a new file and a new issue, and the campaign's folder there."""
    try:
        url = urlsplit(repository or "")
    except ValueError:
        return None
    path = url.path.rstrip("/")
    if url.scheme not in ("http", "https") or not url.hostname or path.count("/") < 2:
        return None
    if found := _FOLDER_IN_URL.fullmatch(path):
        path, is_github, branch = found[1], found[2] == "tree", unquote(found[3])
        folder = f"{unquote(found[4])}/" if found[4] else ""
    else:
        is_github, branch = url.hostname.removeprefix("www.") == "github.com", "main"
        folder = f"campaigns/{root.name}/" if root.parent.name == "campaigns" else ""
    home = f"{url.scheme}://{url.netloc.rpartition('@')[2]}{path.removesuffix('.git')}"
    return {
        "kind": "github" if is_github else "gitea",
        "url": f"{home}/{'new' if is_github else '_new'}/{quote(branch)}",
        "folder": folder,
        "issue": f"{home}/issues/new",
    }


def _desk(
    view: CampaignView, window: Window, turn: str, draft: Draft, status: FileStatus | None
) -> Page:
    """One player's desk for one file. A move is not owed, so it has no `status`."""
    campaign, owed, player = view.campaign, draft.owed, draft.player
    progress, secrecy = campaign.progress, campaign.secrecy
    seals = secrecy.seals(window, owed)
    sealing: dict[str, Any] | None = None
    if seals and isinstance(secrecy, Sealed) and progress.campaign and progress.public_key:
        sealing = {
            "address": msgspec.structs.asdict(secrecy.address(window, owed, player)),
            "key": progress.public_key,
        }
    name = PurePosixPath(draft.path).stem
    # A campaign has no id until it starts, and a draft may have been kept before then.
    stores = [f"camp:{id_}:{name}" for id_ in (progress.campaign, view.home) if id_]
    seat = campaign.config.players[player]
    form = view.game.desk(view.state, owed, player)
    returned = status.returned if status else None
    commitment = inbox.commitment_in(campaign, owed) if seals else None
    data = {
        "stores": stores,
        "path": draft.path,
        "has_odds": type(view.game).odds is not Game.odds and (form or {}).get("odds", True),
        "name": name,
        "player": player,
        "label": draft.label._asdict(),
        "draft": draft.fresh_text(),
        "form": form,
        "place": inbox.place_of(campaign, owed),
        "seals": seals,
        "sealing": sealing,
        "receipt": name + RECEIPT if seals and owed.kept else None,
        "forge": new_file_page(campaign.config.repository, campaign.folder.root.resolve()),
        "deadline": campaign.deadline and campaign.deadline.isoformat(),
        "is_in": draft.is_sent,
        "courier": None if seat.login else seat.via,
        "is_shared": owed.is_shared,
        # By this a player can tell that the envelope which is in is their own.
        "seal_mark": commitment[:_MARK_LETTERS] if commitment else None,
        "returned": returned and {"lines": returned.lines, "commitment": returned.commitment},
        "is_move": draft.is_move,
    }
    drawn = None if view.game.desk_form else view.picture  # such a form has its own map
    who = view.names.get(player, player)
    what = owed.what
    if owed.is_shared:  # a player may share several, which must be told apart
        what += f": {owed.title or PurePosixPath(owed.path).stem}"
    context = {"turn": turn, "sender": player, "who": who, "what": what, "drawn": drawn}
    return Page(
        forwarding.desk_path(draft.path),
        "site/desk-file.html",
        f"{who}: {owed.what}",
        context | {"desk": data, "status": status},
        summary=f"{turn}: the order desk of {who}.",
    )
