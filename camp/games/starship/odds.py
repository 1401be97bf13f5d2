"""`camp odds`: what a round's orders are likely to do, and who is then likely to win."""

import copy
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from camp.contract import CampError, Dice, Odds, Sent, counted, listed, play
from camp.games.starship import sequence
from camp.games.starship.state import Battle, Ship

_FATES = ("destroyed", "disarmed", "jumped")


def odds(
    battle: Battle, sent: Sent[Any], rivals: Mapping[str, Sent[Any]], trials: Iterable[Dice]
) -> Odds:
    if battle.at_table or battle.rules.battles == "table":
        raise CampError("this battle is fought at the table, so there are no orders to try")
    files = {each.owed.path: each for each in (sent, *rivals.values())}
    side, ends, count = battle.fleets[sent.player].side, Counter[str](), 0
    fates: dict[str, Counter[str]] = defaultdict(Counter)
    for dice in trials:
        trial = copy.deepcopy(battle)
        _play_window(trial, files, dice)
        for ship in filter(lambda ship: ship.is_present, battle.ships.values()):
            fates[ship.key].update(_fate(ship, trial.ships[ship.key]))
        while trial.winners is None:
            # A roll's label is the same in every round, so each round needs a seed of its own.
            _play_window(trial, {}, Dice(dice.seed + trial.turn.encode()))
        ends[
            "win" if trial.winners == [side] else "share" if side in trial.winners else "lose"
        ] += 1
        count += 1
    ships = [
        {"ship": key, "enemy": battle.side_of(battle.ships[key]) != side}
        | {fate: tally[fate] / count for fate in (*_FATES, "hull_lost")}
        for key, tally in fates.items()
    ]
    data = {
        "trials": count,
        "ships": ships,
        "battle": {end: ends[end] / count for end in ("win", "share", "lose")},
    }
    unknown = [player for player in battle.fleets if player not in (sent.player, *rivals)]
    return Odds(data, list(_in_words(battle, data, unknown)))


def _play_window(battle: Battle, files: Mapping[str, Sent[Any]], dice: Dice) -> None:
    play(battle, sequence.resolve(battle, files, dice))
    play(battle, sequence.open_next(battle))


def _fate(before: Ship, after: Ship) -> dict[str, int]:
    is_destroyed = after.status == "destroyed"
    return {
        "destroyed": is_destroyed,
        "disarmed": before.is_armed and after.is_present and not after.is_armed,
        "jumped": after.status == "jumped",
        "hull_lost": before.hull - after.hull * (not is_destroyed),
    }


def _in_words(battle: Battle, data: Mapping[str, Any], unknown: list[str]) -> Iterator[str]:
    draft = "orders" if battle.round else "fleet"
    supposed = f", supposing the untouched draft as the {draft} of {listed(unknown)}"
    yield f"In {counted(data['trials'], 'trial')}{supposed * bool(unknown)}:"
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
