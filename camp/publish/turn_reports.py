"""A campaign's history, told turn by turn."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from pathlib import PurePosixPath
from typing import NamedTuple

from camp.engine.campaign import Campaign
from camp.engine.game import Line, Picture, Standing, Told
from camp.engine.turns import GameEnded
from camp.files.words import listed

RESULT, _NEW_LEADER, _DREW_LEVEL, _NO_CHANGE = 100, 70, 66, 1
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
    lead: Line | None = None
    """Who leads."""
    seats: Mapping[str, str] = field(default_factory=dict)
    """Those who had a seat by then, each with `out` or `bot` if they had retired."""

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
        anchors = {heading: f"part-{n}" for n, (heading, _) in enumerate(self.sections, 1)}
        lines = [line for line in map(_weighed, self.told) if line.headline or line.weight]
        kept = {line.subject: line for line in sorted(lines, key=lambda line: line.weight)}
        news = [
            Headline(anchors[line.heading], line)
            for line in lines
            if not line.subject or kept[line.subject] is line
        ]
        if self.lead:
            news.append(Headline("standings", self.lead))
        news.sort(key=lambda headline: -headline.line.weight)
        return [each for n, each in enumerate(news) if each.line.headline or n < _FEWEST_HEADLINES]

    @cached_property
    def sections(self) -> list[tuple[str, list[Told]]]:
        """Each heading with its lines: the biggest news first, and mere bookkeeping last.

        Of equal news, that which was settled first comes first.
        """
        sections = by_heading(self.told)
        ranks = {
            heading: (1 + all(told.line.minor for told in section), 0, 0)
            for heading, section in sections.items()
        }
        for number, line in enumerate(map(_weighed, self.told)):
            if line.lead:
                ranks[line.heading] = min(ranks[line.heading], (0, -line.weight, number))
        return sorted(sections.items(), key=lambda section: ranks[section[0]])

    @staticmethod
    def by_weight(told: Sequence[Told]) -> tuple[list[Told], list[Told]]:
        """The lines to show, and the bookkeeping to fold away."""
        told = list(_without_repeats(told))
        return [t for t in told if not t.line.minor], [t for t in told if t.line.minor]


def _without_repeats(told: Iterable[Told]) -> Iterator[Told]:
    """Tell once, with a count, what happened alike several times running, as to twin guns."""
    for line, group in groupby(told, key=lambda each: each.line):
        first, *rest = group
        if rest and not line.throws:
            times = "twice" if len(rest) == 1 else f"{len(rest) + 1} times"
            yield Told(first.event, line._replace(text=f"{line.text} That happened {times}."))
        else:
            yield from (first, *rest)


def _weighed(told: Told) -> Line:
    return told.line._replace(weight=RESULT) if isinstance(told.event, GameEnded) else told.line


def turn_reports(campaign: Campaign) -> list[TurnReport]:
    game, game_state = campaign.game, campaign.beginning()
    playing = campaign.turn if campaign.window else None
    attendance, deliveries = _attendance(campaign), _deliveries(campaign)
    reports: list[TurnReport] = []
    for turn, events in groupby(campaign.events(), key=lambda event: event.turn):
        told = game_state.tell(events)
        standings, sides = game.standings(game_state.state), game.side_standings(game_state.state)
        lead = _lead(reports[-1].rivals if reports else [], sides or standings, game.score_name)
        # That nothing changed is no news while the turn is played, nor beside the result.
        if lead and lead.weight == _NO_CHANGE and turn == campaign.turn:
            lead = None
        seats = game_state.in_force["players"]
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
                lead,
                {player: seat.get("retired") or "" for player, seat in seats.items()},
            )
        )
    return reports


def _lead(before: Sequence[Standing], after: Sequence[Standing], score_name: str) -> Line | None:
    """Who leads, and whether that has changed."""
    best = [row.score for row in before if row.rank == 1]
    led = [row.player for row in before if row.score in best]
    if not led or len(after) < 2 or not any(row.score for row in after):
        return None
    leader, *rest = sorted(after, key=lambda row: row.rank)
    if leader.score < rest[0].score:  # it is not the score that ranks them
        return None
    what = f"in {score_name.lower()}"
    if level := [_inside(row.name) for row in rest if row.score == leader.score]:
        names = listed([leader.name, *level]) if len(level) < 3 else f"{len(level) + 1} rivals"
        did, weight = ("drew", _DREW_LEVEL) if len(led) == 1 else ("were", _NO_CHANGE)
        text = f"{names} {did} level {what}, at {leader.score:,}."
    elif led == [leader.player]:
        text = f"{leader.name} stayed ahead, {leader.score:,} to {rest[0].score:,} {what}."
        weight = _NO_CHANGE
    else:
        former = next((row for row in rest if led == [row.player]), None)
        whose, behind = f" from {_inside(former.name)}" if former else "", former or rest[0]
        text = f"{leader.name} took the lead{whose}, {leader.score:,} to {behind.score:,} {what}."
        weight = _NEW_LEADER
    return Line("", text, headline=True, weight=weight)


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
