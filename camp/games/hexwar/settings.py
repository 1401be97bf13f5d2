"""Reading the house rules and scenario.yaml, and saying what is wrong with them."""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from camp.contract import Place, Settings, counted, listed, open_data, quoted, slug
from camp.games.hexwar import hexes
from camp.games.hexwar.house_rules import HouseRules
from camp.games.hexwar.scenario import Card, Scenario

SCENARIO = "scenario.yaml"
SHIPPED = Path(__file__).with_name("data") / SCENARIO
FIXED = dict.fromkeys(
    ("scenario", "terrain", "sides", "keys", "abilities", "units", "factions"), SCENARIO
)
"""The board's parts refer to one another, so only `goods` can change once play has begun."""

_NEEDED = ("terrain", "sides", "keys", "units")
_REMOVALS = ("none", "no", "null", "remove", "delete")
_COPY = f"start from a copy, with 'camp hexwar scenario > {SCENARIO}'"


def read_settings(
    players: Mapping[str, str | None], config: Place, data: Mapping[str, Place]
) -> Settings:
    own = data.get(SCENARIO)
    rules = config["rules"].read(HouseRules) or HouseRules()
    scenario = _read_scenario(own) if own and own.node is not None else built_in()
    if own and scenario:
        _warn_of_what_cannot_happen(scenario, rules, own)
    if own and own.node is None:
        own.warn("this file is empty, so the built-in scenario is played")
    for player, side in players.items():
        if scenario and side and side not in scenario.sides:
            config["players"][player]["side"].unknown("side", side, scenario.sides, "HX-2")
    if not players:
        config["players"].error("Hex War needs at least one player", "HX-2")
    return {"rules": rules.model_dump(mode="json"), **(scenario or built_in()).as_settings()}


@cache
def built_in() -> Scenario:
    top = open_data(SHIPPED)
    scenario = _checked(top)
    top.problems.stop_if_any_error()
    assert scenario
    return scenario


def _read_scenario(top: Place) -> Scenario | None:
    """Read scenario.yaml: a whole scenario if it has a map, or else changes to the built-in."""
    if top["map"].node is None:
        return None if _check_removals(top) else _checked(top.over(open_data(SHIPPED)))
    if lacking := [key for key in _NEEDED if top[key].node is None]:
        top["map"].error(
            f"a file with a map is a whole scenario, so it also needs {listed(lacking)}; {_COPY}"
        )
        return None
    return _checked(top)


def _check_removals(top: Place) -> bool:
    """Report entries such as `king: none`, which a file of changes cannot carry out."""
    tables = [top[table] for table in ("sides", "keys", "units", "factions")]
    entries = [table[id_] for table in tables if isinstance(table.node, dict) for id_ in table.node]
    gone = [at for at in entries if isinstance(at.node, str) and slug(at.node) in _REMOVALS]
    for at in gone:
        at.error(f"a file with no map can change or add, but not remove; {_COPY}")
    return bool(gone)


def _warn_of_what_cannot_happen(scenario: Scenario, rules: HouseRules, top: Place) -> None:
    for id_, card in scenario.units.items():
        at = top["units"][id_]["arrives"]
        if card.arrives > rules.hours and at.node is not None:
            at.warn(f"the game ends with hour {rules.hours}, so {id_} never arrives", "HX-1")
    spots = {spot for card in scenario.units.values() for spot in (card.first_hex, card.home)}
    for hex_, reach in scenario.steps_to_keys.items():
        if spots.isdisjoint(reach):
            top["keys"][hex_].warn(f"no unit has a way to {hex_.upper()}", "HX-16")


def _checked(top: Place) -> Scenario | None:
    before = len(top.problems.errors)
    scenario = top.read(Scenario)
    if not scenario:
        return None
    _check_names(scenario, top)
    faults = list(_map_faults(scenario, top))
    for at, message in faults:
        at.error(message, "HX-4")
    if not faults:
        _check_places(scenario, top)
    return scenario if len(top.problems.errors) == before else None


def _map_faults(scenario: Scenario, top: Place) -> Iterator[tuple[Place, str]]:
    symbols: dict[str, str] = {}
    for id_, terrain in scenario.terrain.items():
        if (first := symbols.setdefault(terrain.symbol, id_)) != id_:
            yield top["terrain"][id_], f"{first} has the symbol {quoted(terrain.symbol)} already"
    if len(scenario.map) == 1 and isinstance(top["map"].node, str):
        yield top["map"], "these were read as one row; start each row with a dash and a space"
    widths = [len(row) for row in scenario.rows]
    width = max(widths, key=widths.count)
    if not 0 < width <= hexes.MOST_COLUMNS:
        yield top["map"], f"a map has 1 to {hexes.MOST_COLUMNS} columns, not {width}"
    for index, row in enumerate(scenario.rows):
        at, name = top["map"][index], f"row {index + 1} of the map"
        if len(row) != width:
            yield at, f"{name} has {counted(len(row), 'hex', 'hexes')}, and the others have {width}"
        for symbol in dict.fromkeys(symbol for symbol in row if symbol not in symbols):
            known = ", ".join(f"{sign} ({id_})" for sign, id_ in symbols.items())
            yield at, f"{name} has {quoted(symbol)}, which is no terrain; choose from {known}"


def _check_names(scenario: Scenario, top: Place) -> None:
    for hex_, key in scenario.keys.items():
        if key.held_by and key.held_by not in scenario.sides:
            top["keys"][hex_]["held_by"].unknown("side", key.held_by, scenario.sides, "HX-16")
    for id_, ability in scenario.abilities.items():
        for terrain in ability.terrain.keys() - scenario.terrain.keys():
            at = top["abilities"][id_]["terrain"][terrain]
            at.unknown("terrain", terrain, scenario.terrain, "HX-14")
    for id_, faction in scenario.factions.items():
        for index, other in enumerate(faction.excludes):
            at = top["factions"][id_]["excludes"][index]
            if other == id_:
                at.error("a faction cannot exclude itself", "HX-13")
            elif other not in scenario.factions:
                at.unknown("faction", other, scenario.factions, "HX-13")
    for id_, card in scenario.units.items():
        _check_card(scenario, card, top["units"][id_])
    for side in scenario.sides:
        if all(card.side != side for card in scenario.units.values()):
            top["sides"][side].error(f"{side} has no units; give one 'side: {side}'", "HX-13")
    if len(holders := set(map(scenario.first_holders.get, scenario.keys))) == 1 and any(holders):
        top["keys"].error("one side holds every key hex, so it has won already", "HX-16")


def _check_card(scenario: Scenario, card: Card, at: Place) -> None:
    if bool(card.side) == bool(card.faction):
        at.error("give this unit either a 'side' or a 'faction'", "HX-13")
    if card.side and card.side not in scenario.sides:
        at["side"].unknown("side", card.side, scenario.sides, "HX-1")
    if card.faction and card.faction not in scenario.factions:
        at["faction"].unknown("faction", card.faction, scenario.factions, "HX-13")
    if card.ability and card.ability not in scenario.abilities:
        at["ability"].unknown("ability", card.ability, scenario.abilities, "HX-14")


def _check_places(scenario: Scenario, top: Place) -> None:
    for hex_ in scenario.keys:
        if fault := scenario.why_not_on(hex_):
            top["keys"][hex_].error(fault, "HX-16")
    stacks: dict[str, list[str]] = {}
    for id_, card in scenario.units.items():
        at = top["units"][id_]
        for key, spot in (("home", card.home), ("at", card.at)):
            if spot and (fault := scenario.why_not_on(spot)):
                at[key].error(fault, "HX-1")
        if card.side and card.arrives == 1:
            stack = stacks.setdefault(card.first_hex, [])
            unsharing = [unit for unit in (*stack, id_) if not scenario.ability_of(unit).shares]
            if len(unsharing) > 1 or any(scenario.units[unit].side != card.side for unit in stack):
                message = f"{card.first_hex.upper()} is where {listed(stack)} starts"
                at["at" if card.at else "home"].error(f"{message}; choose another hex", "HX-5")
            stack.append(id_)
    if len(scenario.neighbours) <= len(scenario.units):
        top["map"].error(
            f"{counted(len(scenario.units), 'unit')} need {len(scenario.units) + 1} open hexes, "
            f"so that a loser can retreat, and this map has {len(scenario.neighbours)}",
            "HX-8",
        )
