"""The table, with its tie-breaks (LG-14, LG-15)."""

from collections import Counter
from typing import Any, NamedTuple

from camp.contract import Standing, ranks, titled
from camp.games.league.state import Result, State


class Row(NamedTuple):
    player: str
    rank: int
    score: int
    opponents: int
    """The sum of the opponents' scores."""
    among_tied: int
    """The points won against those who are level on both of those."""
    difference: int
    record: Counter[str]
    """How many of each outcome."""


def table(state: State) -> list[Row]:
    """Everyone, best first. Those who have retired come after those who can still win."""
    scores, forces = state.scores, state.forces
    own: dict[str, list[Result]] = {player: [] for player in forces}
    for result in state.results:
        for player in result.places:
            own[player].append(result)
    opponents = {p: sum(scores[o] for r in own[p] for o in r.places if o != p) for p in forces}
    level = {p: (forces[p].can_win, scores[p], opponents[p]) for p in forces}
    among_tied = {
        p: sum(r.points[p] for r in own[p] if any(level[o] == level[p] for o in r.places if o != p))
        for p in forces
    }
    difference = {p: sum(_margin(result, p) for result in own[p]) for p in forces}
    places = ranks({p: (*level[p], among_tied[p], difference[p]) for p in forces})
    records = {p: Counter[str](result.outcome(p) for result in own[p]) for p in forces}
    return [
        Row(p, rank, scores[p], opponents[p], among_tied[p], difference[p], records[p])
        for p, rank in places.items()
    ]


def _margin(result: Result, player: str) -> int:
    """A player's battle score, less the best of the others'."""
    others = [score for other, score in result.scores.items() if other != player]
    return result.scores[player] - max(others) if others else 0


def side_scores(state: State) -> dict[str, int]:
    """Each side's score, best first: the sum of its players'."""
    sides = Counter[str]()
    for player, force in state.forces.items():
        if force.side:
            sides[force.side] += state.scores[player]
    return dict(sides.most_common())


def side_standings(state: State) -> list[Standing]:
    scores = side_scores(state)
    return [Standing(side, n, scores[side], titled(side)) for side, n in ranks(scores).items()]


def standings(state: State) -> list[Standing]:
    rows = []
    for row in table(state):
        force = state.forces[row.player]
        facts = {"Won": row.record["win"], "Drawn": row.record["draw"], "Lost": row.record["loss"]}
        if state.territories:
            facts["Territories"] = len(state.held_by(row.player))
        rows.append(
            Standing(
                row.player,
                row.rank,
                row.score,
                force.name,
                {fact: str(value) for fact, value in facts.items()} if state.turn else {},
                ", ".join(filter(None, (force.faction, force.side and f"side {force.side}"))),
                force.colour or None,
                force.emblem,
            )
        )
    return rows


def players_json(state: State) -> dict[str, Any]:
    players = {}
    for row in table(state):
        force = state.forces[row.player]
        players[row.player] = {
            "name": force.name,
            "faction": force.faction,
            "side": force.side,
            "score": row.score,
            "tie_breaks": [row.opponents, row.among_tied, row.difference],
            "byes": len(force.byes),
            "awards": list(force.awards),
            "resources": {id_: force.resources.get(id_, 0) for id_ in state.club.resources},
            "home": force.home,
            "territories": state.held_by(row.player),
            "roster": {
                id_: {
                    "name": entry.name,
                    "cost": entry.cost,
                    "notes": entry.notes,
                    "counters": {key: entry.counters.get(key, 0) for key in state.club.counters},
                    "out": entry.back_in > state.turn,
                }
                for id_, entry in force.roster.items()
            },
        }
    return players


def board_json(state: State) -> dict[str, Any]:
    return {
        "round": state.turn,
        "rounds": state.last_round,
        "sides": side_scores(state),
        "holders": {id_: state.holders.get(id_) for id_ in state.territories},
        "fixtures": {
            id_: {"players": list(f.players), "territory": f.territory, "scenario": f.scenario}
            for id_, f in state.fixtures.items()
        },
    }
