"""The battle as standings, as JSON and as plain text."""

from collections.abc import Iterator
from typing import Any

from camp.contract import Standing, listed, ranks
from camp.games.starship.narration import side_name
from camp.games.starship.sheets import ROW_NAMES
from camp.games.starship.state import Ship, State

_GONE = {"jumped": "jumped out"}


def side_standings(state: State) -> list[Standing]:
    """A row for each side, if any has allies."""
    if len(state.sides) == len(state.fleets):
        return []
    first = {state.fleets[row.player].side: row for row in reversed(standings(state))}
    rows = (row._replace(player=side, name=side_name(state, side)) for side, row in first.items())
    return sorted(rows, key=lambda row: row.rank)


def standings(state: State) -> list[Standing]:
    """Rank the players by their side's score. Once the battle is over, its winners come first."""
    tons = {side: state.tonnage(side) for side in state.sides}
    places = ranks({side: (side in state.winning_sides, tons[side]) for side in tons})
    rows = []
    for player, fleet in state.fleets.items():
        ships = state.ships_of(player)
        armed = f"{sum(ship.is_armed for ship in ships)} of {len(ships)}"
        rows.append(
            Standing(
                player,
                places[fleet.side],
                tons[fleet.side],
                fleet.name,
                {"Armed": armed} if state.turn else {},
                "" if state.players_of(fleet.side) == [fleet.side] else f"side {fleet.side}",
                fleet.colour or None,
                fleet.emblem,
            )
        )
    return sorted(rows, key=lambda row: row.rank)


def board_json(state: State) -> dict[str, Any]:
    return {
        "round": state.turn,
        "winning_sides": list(state.winning_sides),
        "tons_destroyed": {side: state.tonnage(side) for side in state.sides},
    }


def players_json(state: State) -> dict[str, Any]:
    return {
        player: {
            "name": fleet.name,
            "side": fleet.side,
            "ships": {ship.id: ship_json(ship) for ship in state.ships_of(player)},
        }
        for player, fleet in state.fleets.items()
    }


def ship_json(ship: Ship) -> dict[str, Any]:
    rows = [] if ship.design.is_craft else list(ship.design.rows)
    return {
        "name": ship.name,
        "design": ship.design.id,
        "tons": ship.design.tons,
        "status": ship.status,
        "armed": ship.is_armed,
        "hull": ship.hull,
        "armor": ship.armor,
        "ratings": {row: ship.rating(row) for row in rows[2:6]},
        "turrets": {turret.id: ship.weapon_of(turret, "missile") for turret in ship.turrets},
        "crossed": {row: list(ship.gone(row)) for row in rows},
    }


def reading(ship: Ship, row: str) -> str:
    """What a row comes to now."""
    if row in ("hull", "armor"):
        return str(getattr(ship, row))
    if row == "weapons":
        return str(len(ship.turrets))
    if row == "cargo":
        cells = [cell[0].split("/") for cell in ship.cells(row) if cell]
        return "/".join(str(sum(int(cell[part]) for cell in cells)) for part in range(3))
    return "none" if ship.lacks(row) else str(ship.rating(row))


def state_of(ship: Ship) -> str:
    """A word or two for a ship that is out of the fight, and otherwise none."""
    if ship.status == "destroyed" and ship.design.is_craft:
        return "killed"
    if ship.status != "present":
        return _GONE.get(ship.status, ship.status)
    return "" if ship.is_armed else "unarmed"


def losses(ship: Ship) -> list[str]:
    """The lost systems that SS-13 minds."""
    rows = ("power", "m-drive", "j-drive", "computer")
    return [f"no {ROW_NAMES[row]}" for row in rows if ship.lacks(row)]


def in_brief(ship: Ship) -> str:
    design = ship.design
    facts = [design.name, f"{design.tons:,} tons"]
    if not design.is_craft:
        facts += [f"hull {ship.hull} of {design.hull}", f"armor {ship.armor}"]
    return ", ".join(filter(None, [*facts, *losses(ship), state_of(ship)]))


def sheet_lines(ship: Ship) -> Iterator[str]:
    """A sheet for a terminal. `o` is a hull box, and `x` any box that is crossed off."""
    yield f"{ship.name}: {in_brief(ship)}"
    if ship.design.is_craft:
        return
    table = [["", *[""] * ship.design.columns, "sweep", "now"]]
    for name, row in ship.design.rows.items():
        cells = [
            " ".join(["x"] * gone + [box or "o" for box in cell[gone:]]) or "-"
            for cell, gone in zip(row.cells, ship.gone(name), strict=True)
        ]
        sweep = str(row.sweep or "never")
        table.append([name, *(f"| {cell}" for cell in cells), f"| {sweep}", reading(ship, name)])
    table[0][-2] = "  sweep"
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    for cells in table:
        yield "  " + " ".join(map(str.ljust, cells, widths)).rstrip()


def when_it_sweeps(ship: Ship) -> str:
    """The hits on each row that would empty its next cell, and so call for a sweep die (SS-7)."""
    rows = {name: ship.cells(name) for name, row in ship.design.rows.items() if row.sweep}
    boxes = {name: len(next(filter(None, cells))) for name, cells in rows.items() if any(cells)}
    return listed((f"{count} on {ROW_NAMES[name]}" for name, count in boxes.items()), "or")
