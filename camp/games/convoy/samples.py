"""Legal forces for any lists and budget: the drafts', a missed set-up's, and the bots'."""

from collections.abc import Mapping, Sequence
from itertools import cycle
from typing import Any

from camp.games.convoy.state import State

GROUPS = ("alpha", "bravo", "charlie", "delta", "echo", "foxtrot")


def bought(wishes: Sequence[str], costs: Mapping[str, int], points: int) -> list[str]:
    """Go round the wishes, taking each that can be paid for, until none can."""
    taken = []
    for name in cycle(wishes):
        if all(costs[wish] > points for wish in wishes):
            break
        if costs[name] <= points:
            taken.append(name)
            points -= costs[name]
    return taken


def attacking_factions(state: State) -> list[str]:
    """The factions that can afford an aircraft."""
    return [
        key
        for key, faction in state.lists.factions.items()
        if any(type_.cost <= state.rules.points for type_ in faction.aircraft.values())
    ]


def raid(state: State, key: str = "", wishes: Sequence[str] = ()) -> dict[str, Any]:
    """A legal attacking force, bought from `wishes` and then from the whole list."""
    key = key or attacking_factions(state)[0]
    faction = state.lists.factions[key]
    bombers, fighters = list(faction.of_role("bomber")), list(faction.of_role("fighter"))
    costs = {name: type_.cost for name, type_ in faction.aircraft.items()}
    names = bought(wishes or [*bombers, *fighters[:1]], costs, state.rules.points)
    names += bought(list(costs), costs, state.rules.points - sum(costs[name] for name in names))
    return {"faction": key, "aircraft": sorted(names, key=list(costs).index)}


def defence(
    state: State, key: str = "", guns: Sequence[str] | None = None, fighters: Sequence[str] = ()
) -> dict[str, Any]:
    """A legal defence. The `guns` go to the convoy's front, its rear, then each city by turns."""
    key = key or next(iter(state.lists.factions))
    faction, rules = state.lists.factions[key], state.rules
    light, heavy = list(faction.defences)[:1], list(faction.defences)[-1:]
    numbers = [1, rules.vehicles][: rules.flak_vehicles]
    force: dict[str, Any] = {"faction": key, "road": state.board.starts[0]}
    force |= {"city_a": [], "city_b": [], "convoy": {}}
    points = rules.points
    for index, name in enumerate([*light * len(numbers), *heavy] if guns is None else guns):
        if faction.defences[name].cost > points:
            continue
        points -= faction.defences[name].cost
        if index < len(numbers):
            force["convoy"][str(numbers[index])] = name
        else:
            force["city_b" if (index - len(numbers)) % 2 else "city_a"].append(name)
    costs = {name: type_.cost for name, type_ in faction.of_role("fighter").items()}
    names = bought(fighters or list(costs), costs, points)
    count = min((len(names) + 1) // 2, len(GROUPS))
    return force | {"groups": {GROUPS[index]: names[index::count] for index in range(count)}}
