"""How a campaign stands."""

from pathlib import Path
from typing import Any, Literal

from msgspec import Struct

from camp.engine import checking, inbox, misplaced, seats
from camp.engine.campaign import Campaign
from camp.engine.game import Standing
from camp.engine.game_state import GameState
from camp.engine.settings import differences
from camp.files.problems import Problem
from camp.session.opening import reading
from camp.session.waiting import Waiting, waiting

_RETIRED = {"out": "retired", "bot": "caretaker"}


class Standings(Struct):
    game: str
    campaign: str
    turn: str
    turn_title: str
    score_name: str
    rows: list[Standing]
    """Each `note` also says if its player has retired or won."""
    verdict: str
    """How the game ended, if it has and says."""


class Status(Struct):
    standings: Standings
    files: dict[str, Literal["fine", "sealed", "faulty"]]
    """Those that are in."""
    held: list[str]
    """Files for later windows."""
    changes: list[str]
    """Changes of settings that hold from the next window."""
    lapsed: list[str]
    """The players for whom a bot plays until they send a file."""
    has_deadlines: bool
    waiting: Waiting
    problems: list[Problem]


def status(directory: Path | None) -> Status:
    with reading(directory) as campaign:
        now = campaign.game_state
        sent = [o for o in inbox.owed_now(campaign) if not inbox.must_send_again(campaign, o)]
        checked = filter(None, (checking.check_sent(campaign, owed) for owed in sent))
        return Status(
            standings(campaign, now),
            {
                file.source.path: "fine" if file.sent else "sealed" if file.is_fine else "faulty"
                for file in checked
            },
            misplaced.check_folder(campaign),
            [str(change) for change in differences(now.in_force, now.recorded)],
            seats.lapsed(campaign),
            campaign.config.deadline is not None,
            waiting(campaign),
            list(campaign.problems),
        )


def standings(campaign: Campaign, then: GameState[Any]) -> Standings:
    game, rows = campaign.game, []
    for row in game.standings(then.state):
        retired = then.in_force["players"].get(row.player, {}).get("retired")
        notes = [row.note, _RETIRED.get(retired), "winner" if row.player in then.winners else None]
        rows.append(row._replace(note=", ".join(filter(None, notes))))
    verdict = "" if then.window else then.verdict
    title = game.turn_title(then.turn)
    return Standings(game.title, campaign.title, then.turn, title, game.score_name, rows, verdict)
