"""`camp odds`: what a round's orders are likely to do, and who is then likely to win."""

import copy
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from camp.contract import CampError, Dice, Odds, Sent, counted, listed, play, turn_id
from camp.games.starship import sequence
from camp.games.starship.state import Ship, State

_FATES = ("destroyed", "disarmed", "jumped")


def odds(
    state: State, sent: Sent[Any], rivals: Mapping[str, Sent[Any]], trials: Iterable[Dice]
) -> Odds:
    if state.at_table or state.rules.battles == "table":
        raise CampError("this battle is fought at the table, so there are no orders to try")
    files = {each.owed.path: each for each in (sent, *rivals.values())}
    side, ends, count = state.fleets[sent.player].side, Counter[str](), 0
    fates: dict[str, Counter[str]] = defaultdict(Counter)
    for dice in trials:
        trial = copy.deepcopy(state)
        _play_window(trial, files, dice)
        for ship in filter(lambda ship: ship.is_present, state.ships.values()):
            fates[ship.key].update(_fate(ship, trial.ships[ship.key]))
        while not trial.is_over:
            # A roll's label is the same in every round, so each round needs a seed of its own.
            _play_window(trial, {}, Dice(dice.seed + turn_id(trial.turn).encode()))
        if side in trial.winning_sides:
            ends["win" if len(trial.winning_sides) == 1 else "share"] += 1
        else:
            ends["lose"] += 1
        count += 1
    ships = [
        {"ship": key, "enemy": state.side_of(state.ships[key]) != side}
        | {fate: tally[fate] / count for fate in (*_FATES, "hull_lost")}
        for key, tally in fates.items()
    ]
    data = {
        "trials": count,
        "ships": ships,
        "battle": {end: ends[end] / count for end in ("win", "share", "lose")},
    }
    unknown = [player for player in state.fleets if player not in (sent.player, *rivals)]
    return Odds(data, list(_in_words(state, data, unknown)))


def _play_window(state: State, files: Mapping[str, Sent[Any]], dice: Dice) -> None:
    play(state, sequence.resolve(state, files, dice))
    play(state, sequence.open_next(state, dice))


def _fate(before: Ship, after: Ship) -> dict[str, int]:
    is_destroyed = after.status == "destroyed"
    return {
        "destroyed": is_destroyed,
        "disarmed": before.is_armed and after.is_present and not after.is_armed,
        "jumped": after.status == "jumped",
        "hull_lost": before.hull if is_destroyed else before.hull - after.hull,
    }


def _in_words(state: State, data: Mapping[str, Any], unknown: list[str]) -> Iterator[str]:
    draft = "orders" if state.turn else "fleet"
    supposed = f", supposing the untouched draft as the {draft} of {listed(unknown)}"
    yield f"In {counted(data['trials'], 'trial')}{supposed if unknown else ''}:"
    width = max([10, *(len(row["ship"]) for row in data["ships"])])
    for title, is_enemy in (("Enemy", True), ("Your side", False)):
        if rows := [row for row in data["ships"] if row["enemy"] == is_enemy]:
            yield ""
            yield f"  {title:<{width}}  destroyed  disarmed  jumps out  hull lost"
        for row in rows:
            yield (
                f"  {row['ship']:<{width}}  {row['destroyed']:>9.0%}  {row['disarmed']:>8.0%}"
                f"  {row['jumped']:>9.0%}  {row['hull_lost']:>9.1f}"
            )
    ends = data["battle"]
    yield ""
    yield (
        f"If every fleet then follows its drafts, you win {ends['win']:.0%}, "
        f"share the win {ends['share']:.0%} and lose {ends['lose']:.0%}."
    )
