"""`camp odds`: a move's certain result, and the chances of the enemy's reply."""

import copy
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from camp.contract import Dice, Odds, Sent, listed, play
from camp.games.hexwar import hours, orders
from camp.games.hexwar.events import Attacked
from camp.games.hexwar.previews import narrate
from camp.games.hexwar.state import State


def odds(
    state: State, sent: Sent[Any], rivals: Mapping[str, Sent[Any]], trials: Iterable[Dice]
) -> Odds:
    side, scenario, result = state.seats[sent.player].side, state.scenario, list[str]()
    for file in (sent, *rivals.values()):
        if not state.victors:
            for line in narrate(state, orders.carry_out(state, file.player, file.form, file.at)):
                result += [line.text, *line.details]
        file.at.problems.stop_if_any_error()
    count, sums = _replies(state, side, trials)
    units: list[dict[str, Any]] = [
        {"unit": unit.id}
        | {what: sums[unit.id, what] / count for what in ("attacked", "destroyed", "power")}
        for unit in state.on_map(side)
    ]
    keys = {hex_: sums[hex_, "lost"] / count for hex_ in state.keys_of(side)}
    lines = ["This is certain:", *(f"  - {text}" for text in result or ["Nothing changes."])]
    if not state.victors:
        lines += [
            f"If the hour then closed, and the program moved the enemy, in {count:,} trials:",
            *(_outlook(scenario.unit_name(row["unit"]), row) for row in units if row["attacked"]),
            *(f"  - {scenario.place_name(k)}: lost {p:.0%}" for k, p in keys.items() if p),
        ]
        if safe := [scenario.unit_name(row["unit"]) for row in units if not row["attacked"]]:
            lines.append(f"  - Never attacked: {listed(safe)}")
    held = [{"hex": hex_, "lost": chance} for hex_, chance in keys.items()]
    return Odds({"result": result, "trials": count, "units": units, "keys": held}, lines)


def _replies(state: State, side: str, dice: Iterable[Dice]) -> tuple[int, Counter[tuple[str, str]]]:
    enemies = [other for other in state.scenario.sides if other != side]
    trials, sums = 0, Counter[tuple[str, str]]()
    for trial in dice:
        after = copy.deepcopy(state)
        events = play(after, hours.close(after, trial, enemies))
        sums.update({(e.defender.unit, "attacked") for e in events if isinstance(e, Attacked)})
        sums.update((key, "lost") for key in state.keys_of(side) if after.holders[key] != side)
        for unit in after.units.values():
            sums[unit.id, "power"] += unit.power
            sums[unit.id, "destroyed"] += not unit.power
        trials += 1
    return trials, sums


def _outlook(name: str, row: dict[str, Any]) -> str:
    return (
        f"  - {name}: attacked {row['attacked']:.0%}, destroyed {row['destroyed']:.0%}, "
        f"left with power {row['power']:.1f} on average"
    )
