"""What a file is likely to do: orders over their turn, and a set-up over the whole game."""

import copy
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any

from camp.contract import Dice, Odds, Sent, counted, play
from camp.games.convoy import general, sequence
from camp.games.convoy.order_forms import Orders
from camp.games.convoy.state import DEFENDER, SIDES, State, enemy_of

_TRIALS_A_GAME = 10
"""A whole game costs about as much as this many turns, so it counts as that many trials."""


def odds(
    state: State, sent: Sent[Any], rivals: Mapping[str, Sent[Any]], trials: Iterable[Dice]
) -> Odds:
    side, is_one_turn = state.side_of(sent.player), isinstance(sent.form, Orders)
    files = {file.owed.path: file for file in (sent, *rivals.values())}
    tally, points, wins = Counter[tuple[str, str]](), Counter[str](), Counter[int]()
    count, end = 0, state
    for dice in islice(trials, 0, None, 1 if is_one_turn else _TRIALS_A_GAME):
        count, end = count + 1, copy.deepcopy(state)
        play(end, sequence.resolve(end, files, dice))
        if not is_one_turn:
            _play_out(end, dice)
            wins.update(v.number for v in end.carriers if side in general.victors(end, v))
        for unit in end.units.values():
            before = state.units.get(unit.id)
            tally[unit.id, unit.status] += not (before and before.is_gone)
            tally[unit.id, "damaged"] += unit.damage > (before.damage if before else 0)
        for own in SIDES:
            points[own] += end.forces[own].points - (state.forces[own].points if is_one_turn else 0)
    units = {
        id_: {what: round(tally[id_, what] / count, 3) for what in ("damaged", "destroyed", "left")}
        for id_ in end.units
        if not (id_ in state.units and state.units[id_].is_gone)
    }
    data: dict[str, Any] = {
        "played": count,
        "over": "turn" if is_one_turn else "game",
        "points": {state.seats[own]: round(points[own] / count, 1) for own in SIDES},
        "units": units,
    }
    if not is_one_turn:
        data["win_by_vehicle"] = {
            str(v.number): round(wins[v.number] / count, 3) for v in end.carriers
        }
        data["win"] = round(wins.total() / count / len(end.carriers), 3)
    return Odds(data, _lines(end, side, data, bool(rivals)))


def _play_out(state: State, first: Dice) -> None:
    """Play on until the unmasking, with nobody sending anything more."""
    dice = first
    while True:
        play(state, sequence.open_next(state, dice))
        if state.stage == "unmasking":
            return
        dice = Dice(first.seed + bytes([state.turn]))
        play(state, sequence.resolve(state, {}, dice))


def _lines(state: State, side: str, data: Mapping[str, Any], is_supposed: bool) -> list[str]:
    mine, theirs = (data["points"][state.seats[own]] for own in (side, enemy_of(side)))
    if data["over"] == "turn":
        trials = counted(data["played"], "trial")
        other = "sends the orders that you supposed" if is_supposed else "keeps its old orders"
        lines = [f"This turn, in {trials}, if the {enemy_of(side)} {other}:"]
    else:
        is_usual = side == DEFENDER and not is_supposed
        force = ", against the usual attacking force" if is_usual else ""
        games = counted(data["played"], "whole game")
        lines = [
            f"In {games}{force}, if nobody sends orders:",
            f"  You win {data['win']:.0%} of them, with the general in any vehicle alike.",
            "  By his vehicle: "
            + ", ".join(f"{key}: {won:.0%}" for key, won in data["win_by_vehicle"].items()),
            f"  A game counts as {_TRIALS_A_GAME} trials. For finer figures, raise --trials.",
        ]
    lines.append(f"  On average you gain {mine:g} victory points, and give away {theirs:g}.")
    at_risk = {id_: odds for id_, odds in data["units"].items() if any(odds.values())}
    if not at_risk:
        return [*lines, "  Nothing comes to any harm."]
    width = max(map(len, at_risk))
    lines += ["", f"  {'':<{width}}  whose   damaged  destroyed  gets away"]
    for id_, odds in at_risk.items():
        whose = "yours" if state.units[id_].side == side else "theirs"
        figures = f"{odds['damaged']:>7.0%}  {odds['destroyed']:>9.0%}  {odds['left']:>9.0%}"
        lines.append(f"  {id_:<{width}}  {whose:<6}  {figures}")
    return lines
