"""A page for each fleet, for each ship, and for each blank sheet."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from camp.contract import Annals, Event, Page, signed
from camp.games.starship import narration, views
from camp.games.starship.damage import DESTROYED_ON, TABLE
from camp.games.starship.events import Destroyed, Fired
from camp.games.starship.house_rules import WEAPONS
from camp.games.starship.pages.record_sheets import Sheet, sheets_after
from camp.games.starship.sheet_file import unowned
from camp.games.starship.sheets import ROW_NAMES
from camp.games.starship.state import State


def pages(state: State, annals: Annals[State]) -> Iterator[Page]:
    logs = _logs(state, annals)
    events = [told.event for told in annals.told]
    for player, fleet in state.fleets.items():
        ships = state.ships_of(player)
        context = {
            "fleet": fleet,
            "allies": [other for other in state.players_of(fleet.side) if other != player],
            "sheets": [Sheet(ship.copy()) for ship in ships],
            "gunnery": _gunnery(events, {player, *(ship.key for ship in ships)}),
        }
        summary = f"{fleet.name}: {narration.make_up(ship.design.id for ship in ships)}."
        path = f"organizations/{player}.html"
        yield Page(path, "starship/fleet.html", fleet.name, context, summary=summary)
    for key, ship in state.ships.items():
        sheet = Sheet(ship.copy())
        context = {"now": sheet, "log": logs[key], "gunnery": _gunnery(events, {key})}
        summary = f"{ship.name}: {views.in_brief(ship)}."
        yield Page(sheet.path, "starship/ship.html", ship.name, context, summary=summary)
    yield from _blanks(state)


def _logs(state: State, annals: Annals[State]) -> dict[str, list[tuple[str, Sheet]]]:
    """Each ship's sheet after each turn that it took part in."""
    logs: dict[str, list[tuple[str, Sheet]]] = defaultdict(list)
    events: list[Event] = []

    def close(state: State) -> None:
        for key, sheet in sheets_after(state, events).items():
            logs[key].append((events[0].turn, sheet))
        events.clear()

    for state, event in annals.walk():
        if events and event.turn != events[0].turn:
            close(state)
        events.append(event)
    if events:
        close(state)
    return logs


def _gunnery(events: list[Event], gunners: set[str]) -> dict[str, int]:
    volleys = [event for event in events if isinstance(event, Fired) and event.ship in gunners]
    kills = {event.ship for event in events if isinstance(event, Destroyed) and event.by in gunners}
    return {
        "Shots": sum(len(volley.shots) for volley in volleys),
        "Hits": sum(volley.hits for volley in volleys),
        "Kills": len(kills),
    }


def _blanks(state: State) -> Iterator[Page]:
    blanks = {f"sheets/{id_}.html": Sheet(unowned(d)) for id_, d in state.designs.items()}
    summary = "Blank record sheets to print, with the tables."
    context: dict[str, Any] = {"blanks": blanks}
    yield Page("sheets.html", "starship/blanks.html", "Blank sheets", context, "Sheets", summary)
    tables = {
        "rules": state.rules,
        "weapons": [
            (narration.weapon_name(name), *map(signed, state.rules.weapon(name)[1:]))
            for name in WEAPONS
        ],
        "damage": [
            ("≤1", "none"),
            *((str(roll), _damage(*entry)) for roll, entry in TABLE.items()),
            (f"{DESTROYED_ON}+", "destroyed"),
        ],
    }
    for path, blank in blanks.items():
        title = f"{blank.ship.name}: sheets to print"
        yield Page(path, "starship/print.html", title, tables | {"blank": blank}, summary=summary)


def _damage(row: str, hits: int, adds_penetration: bool) -> str:
    if adds_penetration:
        return f"{ROW_NAMES[row]}, P{signed(hits) if hits else ''} hits"
    return {"weapons": "1 turret", "cargo": "a cargo cell"}.get(row, f"{hits} hull")
