"""From a word that someone typed to the unit, hex or faction that they meant."""

from collections.abc import Mapping

from camp.contract import Place, nearest, quoted, slug, suggest
from camp.games.hexwar import hexes
from camp.games.hexwar.state import State, Unit


def id_for(word: str, names: Mapping[str, str]) -> str:
    """The id of the one thing that has this name, with or without its "The". Or else the word."""
    bare = word.removeprefix("the-")
    found = [id_ for id_, name in names.items() if slug(name).removeprefix("the-") == bare]
    return found[0] if word not in names and len(found) == 1 else word


def find_unit(
    state: State, word: str | None, at: Place, side: str | None = None, *, or_lost: bool = False
) -> Unit | None:
    """The unit that has this id or name, if it is on the map and of that side."""
    cards, own = state.scenario.units, [unit.id for unit in state.on_map(side)]
    id_ = word and id_for(word, {id_: card.name for id_, card in cards.items()})
    if not id_:
        at.error(f"'unit' is missing or blank here; choose from {', '.join(own)}", "HX-2")
    elif id_ not in cards:
        at.unknown("unit", id_, own, "HX-1")
    elif not (owner := state.side_of(id_)):
        at.error(f"{id_} comes only with an alliance with {cards[id_].faction}", "HX-13")
    elif side not in (None, owner):
        at.error(f"{id_} is a unit of {owner}, and you play for {side}", "HX-2")
    elif id_ not in state.units:
        at.error(f"{id_} arrives in hour {max(cards[id_].arrives, state.hour + 1)}", "HX-1")
    elif not state.units[id_].power and not or_lost:
        at.error(f"{id_} was destroyed, and only a director's award can bring it back", "HX-9")
    else:
        return state.units[id_]
    return None


def find_hex(state: State, word: str, at: Place) -> str | None:
    """A hex by its own name, or by that of a key hex or of a unit that stands on it."""
    scenario = state.scenario
    keys = {hex_: key.name for hex_, key in scenario.keys.items() if key.name}
    units = {unit.id: scenario.units[unit.id].name for unit in state.on_map()}
    spot, unit = hexes.tidy(id_for(word, keys)), id_for(word, units)
    is_unit = word in units or (unit in units and spot not in keys)
    if is_unit and hexes.tidy(word) not in scenario.ground:
        return state.units[unit].at
    if hexes.is_hex(spot):
        return spot
    named = [*map(slug, keys.values()), *units]
    advice = suggest(word, named) if nearest(word, named) else "; write one such as H7"
    at.error(f"{quoted(word)} is not a hex, nor a key hex or a unit on the map{advice}", "HX-4")
    return None
