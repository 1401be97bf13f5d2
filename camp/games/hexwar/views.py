"""The state as standings, as JSON, and as a map for the terminal."""

from string import ascii_uppercase
from typing import Any

from camp.contract import Standing, ranks, titled
from camp.games.hexwar import hexes
from camp.games.hexwar.state import State, Unit

TALLIES = ("moves", "damage", "keys", "hours", "goods")

_CELL = 4


def side_standings(state: State) -> list[Standing]:
    scenario = state.scenario
    held = {side: len(state.keys_of(side)) for side in scenario.sides}
    places = ranks({side: (side in state.victors, keys) for side, keys in held.items()})
    return [
        Standing(side, place, held[side], scenario.side_name(side), colour=scenario.colour_of(side))
        for side, place in places.items()
    ]


def standings(state: State) -> list[Standing]:
    """Rank each player by their side. A side with no players takes up a place too."""
    sides = {row.player: row for row in side_standings(state)}
    rows = (
        sides[seat.side]._replace(
            player=player,
            name=titled(player),
            facts={"Moves": str(state.tallies[player, "moves"])},
            note=sides[seat.side].name,
        )
        for player, seat in state.seats.items()
    )
    return sorted(rows, key=lambda row: row.rank)


def players_json(state: State) -> dict[str, Any]:
    return {
        player: {"side": seat.side} | {what: state.tallies[player, what] for what in TALLIES}
        for player, seat in state.seats.items()
    }


def board_json(state: State) -> dict[str, Any]:
    return {
        "hour": state.hour,
        "winning_sides": list(state.victors),
        "keys": {hex_: state.holders.get(hex_) for hex_ in state.scenario.keys},
        "factions": {faction: state.allies.get(faction) for faction in state.scenario.factions},
        "units": {id_: _unit_json(unit) for id_, unit in state.units.items()},
    }


def _unit_json(unit: Unit) -> dict[str, Any]:
    return {
        "side": unit.side,
        "at": unit.at if unit.power else None,
        "power": unit.power,
        "moved": unit.moved,
        "kept": unit.kept,
        "volunteers": [volunteer._asdict() for volunteer in unit.volunteers],
    }


def text_map(state: State) -> list[str]:
    scenario = state.scenario
    marks = dict.fromkeys(scenario.keys, "*")
    marks |= {unit.at: unit.id[: _CELL - 1] for unit in state.on_map()}
    letters = ascii_uppercase[: len(scenario.rows[0])]
    lines = ["   " + "".join(letter.center(_CELL) for letter in letters)]
    for row, symbols in enumerate(scenario.rows):
        cells = (marks.get(hexes.hex_at(row, n), sign) for n, sign in enumerate(symbols))
        shift = " " * (_CELL // 2 * (row % 2))
        lines.append(f"{row + 1:>2} {shift}" + "".join(cell.center(_CELL) for cell in cells))
    legend = (
        f"{t.symbol} {id_}{' (barred)' if t.barred else ''}" for id_, t in scenario.terrain.items()
    )
    lines += ["Even rows lie half a hex to the right.", ", ".join([*legend, "* key hex"])]
    for side in scenario.sides:
        keys = ", ".join(map(scenario.place_name, state.keys_of(side))) or "no key hex"
        lines += ["", f"Side {side} holds {keys}."]
        lines += [
            f"  - {unit.id} on {unit.at.upper()}: power {unit.power}, "
            f"speed {scenario.units[unit.id].speed}{', has moved' if unit.moved else ''}"
            for unit in state.on_map(side)
        ]
    if free := [scenario.place_name(key) for key in scenario.keys if key not in state.holders]:
        lines += ["", f"Nobody holds {', '.join(free)}."]
    return [line.rstrip() for line in lines]
