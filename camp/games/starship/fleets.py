"""Set-up: choosing a fleet (SS-15)."""

from collections.abc import Callable, Iterator, Sequence
from typing import Annotated, Any

from pydantic import Field

from camp.contract import (
    Colour,
    Count,
    Emblem,
    Form,
    Id,
    Many,
    Name,
    Place,
    Prose,
    Table,
    Word,
    counted,
    nowhere,
    one_of,
    titled,
)
from camp.games.starship.events import FleetFounded, NewShip
from camp.games.starship.sheets import Design
from camp.games.starship.state import State

MOST_SHIPS = 100
RESERVED = ("hold", "jump", "none", "null")

Laser = Annotated[
    str,
    one_of(("beam", "pulse"), {"laser": "beam", "beam-laser": "beam", "pulse-laser": "pulse"}),
]


class Bought(Form):
    shorthand = "design"
    design: Word | None = None
    """If it is left out, the ship's id names it."""
    name: Name = ""
    count: Count = 1
    lasers: Many[Laser] = []


class FleetFile(Form):
    independent = frozenset({"ships"})
    name: Name = ""
    about: Prose = ""
    colour: Colour = ""
    emblem: Emblem = ""
    ships: Annotated[Table[Id, Bought], Field(min_length=1)]


def allowance(state: State, player: str) -> int:
    """The tons that a player may spend: an equal share of the side's."""
    side, rules = state.fleets[player].side, state.rules
    return rules.side_tons.get(side, rules.tons) // max(1, len(state.active_players(side)))


def found(state: State, player: str, form: FleetFile, at: Place) -> FleetFounded:
    ships: dict[str, NewShip] = {}
    is_whole = not at.problems.errors
    for id_, bought in form.ships.items():
        place = at["ships"][id_]
        if not (design := state.designs.get(bought.design or id_)):
            _refuse_design(state, id_, bought.design or id_, place["design"])
            is_whole = False
            continue
        for ship in _new_ships(id_, bought, design, place):
            if ship.id in RESERVED:
                place.error(f"'{ship.id}' has a meaning in orders; give this ship another id")
            elif ship.id in ships:
                place.error(f"two ships would be called '{ship.id}'; give one another id")
            ships[ship.id] = ship
    designs = [state.designs[ship.design] for ship in ships.values()]
    _check_limits(state, player, designs, at["ships"], is_whole=is_whole)
    return FleetFounded(
        player=player,
        name=form.name or titled(player),
        about=form.about,
        colour=form.colour,
        emblem=form.emblem,
        ships=list(ships.values()),
        designs={design.id: design.for_record() for design in designs},
    )


def _refuse_design(state: State, id_: str, word: str, at: Place) -> None:
    if word.isdigit() and id_ in state.designs:
        at.error(f"to take several, write '{id_}: {{count: {word[:4]}}}'", "SS-15")
    else:
        at.unknown("design", word, state.designs, "SS-5")


def _new_ships(id_: str, bought: Bought, design: Design, at: Place) -> Iterator[NewShip]:
    turrets = [turret.id for turret in design.turrets if turret.kind == "laser"]
    lasers = bought.lasers * len(turrets) if len(bought.lasers) == 1 else bought.lasers
    if lasers and len(lasers) != len(turrets):
        at["lasers"].error(
            f"a {design.name} has {counted(len(turrets), 'laser turret')}, and this lists "
            f"{len(lasers)}; write one word for them all, or one for each",
            "SS-12",
        )
    pulse = [turret for turret, kind in zip(turrets, lasers, strict=False) if kind == "pulse"]
    name = bought.name or titled(id_)
    if bought.count == 1:
        yield NewShip(id_, name, design.id, pulse)
        return
    for number in range(1, bought.count + 1):
        yield NewShip(f"{id_}-{number}", f"{name} {number}", design.id, list(pulse))


def _check_limits(
    state: State, player: str, designs: Sequence[Design], at: Place, *, is_whole: bool
) -> None:
    """Check a fleet's size. Unless every ship could be read, only an excess is reported."""
    tons, most = sum(design.tons for design in designs), allowance(state, player)
    ships = [design for design in designs if not design.is_craft]
    craft, most_craft = len(designs) - len(ships), _craft_limit(state, ships)
    if tons > most:
        at.error(f"these come to {tons:,} tons, and you have {most:,}", "SS-15")
    elif len(designs) > MOST_SHIPS:
        at.error(f"these are {len(designs)} ships and craft, and the limit is {MOST_SHIPS}")
    if is_whole and not any(design.is_armed for design in ships):
        at.error("a fleet needs a ship with a laser or missile turret that can fire", "SS-15")
    elif is_whole and craft > most_craft:
        at.error(
            f"these ships carry {most_craft} small craft, one for each "
            f"{state.rules.tons_per_craft} tons, and you list {craft}",
            "SS-15",
        )


def _craft_limit(state: State, ships: Sequence[Design]) -> int:
    return sum(design.tons for design in ships) // state.rules.tons_per_craft


def fill_fleet(state: State, player: str, pick: Callable[[list[Design]], Design]) -> list[Design]:
    """A legal fleet: armed ships for as long as one fits, and then small craft."""
    chosen: list[Design] = []
    armed = [design for design in state.designs.values() if design.is_armed]
    while len(chosen) < MOST_SHIPS:
        left = allowance(state, player) - sum(design.tons for design in chosen)
        ships = [design for design in chosen if not design.is_craft]
        has_room = len(chosen) - len(ships) < _craft_limit(state, ships)
        fitting = [d for d in armed if d.tons <= left and (has_room or not d.is_craft)]
        if not fitting:
            break
        chosen.append(pick(fitting))
    return chosen


def stock_fleet(state: State, player: str) -> dict[str, dict[str, Any]]:
    """The `ships` of the draft, and of whoever sends none (SS-16): the largest that fit."""
    chosen = fill_fleet(state, player, lambda fit: max(fit, key=lambda d: (not d.is_craft, d.tons)))
    kinds = {design.id: chosen.count(design) for design in chosen}
    return {
        f"{id_}-ship" if id_ in RESERVED else id_: {"design": id_, "count": count}
        for id_, count in kinds.items()
    }


def found_by_default(state: State, player: str) -> FleetFounded:
    ships = {id_: Bought(**bought) for id_, bought in stock_fleet(state, player).items()}
    event = found(state, player, FleetFile.model_construct(ships=ships), nowhere())
    event.rule, event.missed = "SS-16", True
    return event
