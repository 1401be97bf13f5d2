"""A campaign's history, told turn by turn."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from pathlib import PurePosixPath
from typing import NamedTuple

from camp.engine.campaign import Campaign
from camp.engine.game import Line, Picture, Standing, Told
from camp.engine.turns import GameEnded

_RESULT, _NEW_LEADER = 100, 70
_FEWEST_HEADLINES = 3


class Delivery(NamedTuple):
    player: str
    courier: str
    what: str


class Headline(NamedTuple):
    anchor: str
    """Where the turn's page tells more."""
    line: Line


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
    sides: Sequence[Standing] = ()
    new_leader: str = ""
    """A sentence, if the lead changed hands."""

    @property
    def rivals(self) -> Sequence[Standing]:
        """Those who compete: the sides if the game has them, or else the players."""
        return self.sides or self.standings

    @property
    def path(self) -> str:
        return f"turns/{self.turn}.html"

    @cached_property
    def headlines(self) -> list[Headline]:
        """The turn's news, with the biggest first."""
        lines = [
            Headline(f"part-{number}", _weighed(told))
            for number, (_, section) in enumerate(self.sections, 1)
            for told in section
            if told.line.headline or told.line.weight
        ]
        if self.new_leader:
            line = Line("", self.new_leader, headline=True, weight=_NEW_LEADER)
            lines.append(Headline("standings", line))
        lines.sort(key=lambda headline: -headline.line.weight)
        return [each for n, each in enumerate(lines) if each.line.headline or n < _FEWEST_HEADLINES]

    @cached_property
    def sections(self) -> list[tuple[str, list[Told]]]:
        """Each heading with its lines: the biggest news first, and otherwise as it happened."""

        def weight(section: tuple[str, list[Told]]) -> int:
            return max((told.line.weight for told in section[1] if told.line.lead), default=-1)

        return sorted(by_heading(self.told).items(), key=weight, reverse=True)

    @staticmethod
    def by_weight(told: Sequence[Told]) -> tuple[list[Told], list[Told]]:
        """The lines to show, and the bookkeeping to fold away."""
        return [t for t in told if not t.line.minor], [t for t in told if t.line.minor]


def _weighed(told: Told) -> Line:
    return told.line._replace(weight=_RESULT) if isinstance(told.event, GameEnded) else told.line


def turn_reports(campaign: Campaign) -> list[TurnReport]:
    game, game_state = campaign.game, campaign.beginning()
    playing = campaign.turn if campaign.window else None
    attendance, deliveries = _attendance(campaign), _deliveries(campaign)
    reports: list[TurnReport] = []
    for turn, events in groupby(campaign.events(), key=lambda event: event.turn):
        told = game_state.tell(events)
        standings, sides = game.standings(game_state.state), game.side_standings(game_state.state)
        before = reports[-1].rivals if reports else []
        reports.append(
            TurnReport(
                turn,
                game.turn_title(turn),
                told,
                standings,
                turn != playing,
                attendance.get(turn, {}),
                game.picture(game_state.state, told),
                list(deliveries.get(turn, ())),
                sides,
                _new_leader(before, sides or standings, game.score_name),
            )
        )
    return reports


def _new_leader(before: Sequence[Standing], after: Sequence[Standing], score_name: str) -> str:
    led = [row.player for row in before if row.rank == 1]
    if not led or len(after) < 2:
        return ""
    leader, *rest = sorted(after, key=lambda row: row.rank)
    if led == [leader.player] or leader.score <= rest[0].score:
        return ""
    former = next((row for row in rest if led == [row.player]), None)
    whose, behind = f" from {_inside(former.name)}" if former else "", former or rest[0]
    scores = f"{leader.score:,} to {behind.score:,} in {score_name.lower()}"
    return f"{leader.name} took the lead{whose}, {scores}."


def _inside(name: str) -> str:
    return f"the {name[4:]}" if name.startswith("The ") else name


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
