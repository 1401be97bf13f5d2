"""A campaign's history, told turn by turn."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from camp.engine.campaign import Campaign
from camp.engine.game import Standing, Told


@dataclass(frozen=True)
class TurnReport:
    turn: str
    title: str
    told: list[Told]
    standings: list[Standing]
    """As the turn ended, or as they are now if it has not."""
    is_over: bool

    @property
    def path(self) -> str:
        return f"turns/{self.turn}.html"


def chronicle(campaign: Campaign) -> list[TurnReport]:
    game, fold = campaign.game, campaign.beginning()
    playing = campaign.fold.turn if campaign.fold.window else None
    reports = []
    for turn, events in groupby(campaign.events(), key=lambda event: event.turn):
        told = fold.tell(events)
        reports.append(
            TurnReport(
                turn, game.turn_title(turn), told, game.standings(fold.state), turn != playing
            )
        )
    return reports


def by_heading(told: Iterable[Told]) -> dict[str, list[Told]]:
    sections: dict[str, list[Told]] = {}
    for item in told:
        sections.setdefault(item.line.heading, []).append(item)
    return sections
