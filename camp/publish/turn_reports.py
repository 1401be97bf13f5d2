"""A campaign's history, told turn by turn."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from pathlib import PurePosixPath
from typing import NamedTuple

from camp.engine.campaign import Campaign
from camp.engine.game import Picture, Standing, Told


class Delivery(NamedTuple):
    player: str
    courier: str
    what: str


@dataclass(frozen=True)
class TurnReport:
    turn: str
    title: str
    told: list[Told]
    standings: list[Standing]
    """As the turn ended, or as they are now if it has not."""
    is_over: bool
    attendance: dict[str, dict[str, str]]
    """For each window in which players sent files of their own, what each of them did."""
    picture: Picture | None = None
    deliveries: Sequence[Delivery] = ()

    @property
    def path(self) -> str:
        return f"turns/{self.turn}.html"

    @cached_property
    def headlines(self) -> list[Told]:
        return [told for _, section in self.sections for told in section if told.line.headline]

    @cached_property
    def sections(self) -> list[tuple[str, list[Told]]]:
        """Each heading with its lines: the news first, and otherwise as it happened."""
        sections = by_heading(self.told).items()
        return sorted(sections, key=lambda section: not any(t.line.lead for t in section[1]))

    @staticmethod
    def by_weight(told: Sequence[Told]) -> tuple[list[Told], list[Told]]:
        """The lines to show, and the bookkeeping to fold away."""
        return [t for t in told if not t.line.minor], [t for t in told if t.line.minor]


def turn_reports(campaign: Campaign) -> list[TurnReport]:
    game, game_state = campaign.game, campaign.beginning()
    playing = campaign.turn if campaign.window else None
    attendance, deliveries = _attendance(campaign), _deliveries(campaign)
    reports = []
    for turn, events in groupby(campaign.events(), key=lambda event: event.turn):
        told = game_state.tell(events)
        reports.append(
            TurnReport(
                turn,
                game.turn_title(turn),
                told,
                game.standings(game_state.state),
                turn != playing,
                attendance.get(turn, {}),
                game.picture(game_state.state, told),
                list(deliveries.get(turn, ())),
            )
        )
    return reports


def _attendance(campaign: Campaign) -> dict[str, dict[str, dict[str, str]]]:
    turns: dict[str, dict[str, dict[str, str]]] = {}
    for entry in campaign.entries:
        header = entry.header
        marks = dict.fromkeys((item.input for item in entry.inputs), "sent")
        for mark, paths in (
            ("passed", header.passed),
            ("by a bot", header.bots),
            ("missed", header.missed),
        ):
            marks |= dict.fromkeys(paths, mark)
        own = {PurePosixPath(path).stem: mark for path, mark in marks.items()}
        if header.kind == "resolve" and own.keys() & campaign.config.players.keys():
            did = {player: own.get(player, "had no choice") for player in campaign.config.players}
            turns.setdefault(header.turn, {})[header.window] = did
    return turns


def _deliveries(campaign: Campaign) -> dict[str, dict[Delivery, None]]:
    turns: dict[str, dict[Delivery, None]] = {}
    game, players = campaign.game, list(campaign.config.players)
    for header in (entry.header for entry in campaign.entries):
        for path, couriers in header.delivered.items():
            kind = "moves" if "/moves/" in path else game.kind_of(path, players)
            what = "word on a battle’s report" if game.is_report(path) else kind
            for player, courier in couriers.items():
                turns.setdefault(header.turn, {})[Delivery(player, courier, what)] = None
    return turns


def by_heading(told: Iterable[Told]) -> dict[str, list[Told]]:
    sections: dict[str, list[Told]] = {}
    for item in told:
        sections.setdefault(item.line.heading, []).append(item)
    return sections
