"""The dice page: every roll, each player's luck, and the seeds to check them by."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from camp.engine.game import Page, Throw
from camp.publish.browser import snapshots
from camp.publish.view import CampaignView


class Luck(NamedTuple):
    player: str
    rolls: int
    pips: float
    """How many pips a roll the dice went this player's way, against the average."""


def pages(view: CampaignView) -> Iterator[Page]:
    turns = [
        (report, rolls)
        for report in view.reports
        if (rolls := [(throw, event.rule) for event, line in report.told for throw in line.throws])
    ]
    context = {
        "turns": turns,
        "luck": luck_of(throw for _, rolls in turns for throw, _ in rolls),
        "sides": sorted({throw.sides for _, rolls in turns for throw, _ in rolls}) or [6],
        "seeded": [entry for entry in view.campaign.entries if entry.header.seed],
    }
    if view.engine:
        yield Page(snapshots.FOR_VERIFY, "", "", content=snapshots.for_verify(view.campaign))
    summary = "Every roll, each player's luck, and how to check the dice."
    yield Page("dice.html", "site/dice.html", "The dice", context, "Dice" if turns else "", summary)


def luck_of(throws: Iterable[Throw]) -> list[Luck]:
    """Each player's luck, the luckiest first."""
    edges: dict[str, list[float]] = {}
    for throw in throws:
        if throw.player:
            edge = throw.total - (throw.sides + 1) / 2 * throw.dice
            edges.setdefault(throw.player, []).append(edge if throw.high_is_good else -edge)
    luck = (Luck(player, len(each), sum(each) / len(each)) for player, each in edges.items())
    return sorted(luck, key=lambda row: (-row.pips, row.player))
