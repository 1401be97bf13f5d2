"""The general: his secret, and how it decides the game (CV-6, CV-12, CV-13)."""

from collections.abc import Iterator
from typing import Literal

from camp.contract import Dice, Event, Place, listed, quoted, roll_die
from camp.games.convoy.events import GameEnded, GeneralUnmasked, Victory
from camp.games.convoy.setup_forms import Pick
from camp.games.convoy.state import ATTACKER, DEFENDER, SIDES, State, Unit, enemy_of

RANDOM = "random"


def check_pick(state: State, pick: Pick, at: Place) -> None:
    numbers = [str(unit.number) for unit in state.carriers]
    if pick.pass_ or pick.vehicle in (*numbers, RANDOM):
        return
    choices = f"write {listed([*numbers, RANDOM], 'or')}"
    if not pick.vehicle:
        at["vehicle"].error(f"'vehicle' is missing or blank here; {choices}", "CV-6")
    elif f"vehicle-{pick.vehicle}" in state.units:
        at["vehicle"].error(
            f"vehicle {pick.vehicle} has flak, so it cannot carry the general; {choices}", "CV-5"
        )
    else:
        at["vehicle"].error(f"there is no vehicle {quoted(pick.vehicle)}; {choices}", "CV-6")


def is_settled(state: State) -> bool:
    """Whether every vehicle that could carry the general is destroyed or has left."""
    return all(unit.is_gone for unit in state.carriers)


def fate_of(unit: Unit) -> Literal["destroyed", "escaped", "on-the-table"]:
    if unit.status == "destroyed":
        return "destroyed"
    return "escaped" if unit.status == "left" else "on-the-table"


def victors(state: State, vehicle: Unit) -> list[str]:
    """The sides that win if the general is in `vehicle`."""
    if state.conceded:
        return [enemy_of(state.conceded)]
    if vehicle.is_gone:
        return [ATTACKER if vehicle.status == "destroyed" else DEFENDER]
    most = max(force.points for force in state.forces.values())
    return [side for side in SIDES if state.forces[side].points == most]


def unmask(state: State, pick: Pick | None, dice: Dice) -> Iterator[Event]:
    if pick and pick.vehicle not in ("", RANDOM):
        unit = state.units[f"vehicle-{pick.vehicle}"]
        yield GeneralUnmasked(vehicle=unit.number, fate=fate_of(unit), picked="by-the-defender")
    else:
        die = roll_die(dice, "general", len(state.carriers))
        unit = state.carriers[die.roll - 1]
        yield GeneralUnmasked(
            vehicle=unit.number,
            fate=fate_of(unit),
            picked="at-random" if pick else "never",
            die=die,
        )
    yield _ending(state, unit)


def _ending(state: State, vehicle: Unit) -> GameEnded:
    sides = victors(state, vehicle)
    why: Victory = "points" if len(sides) == 1 else "draw"
    if state.conceded:
        why = "conceded"
    elif vehicle.is_gone:
        why = "total"
    return GameEnded(
        rule={"conceded": "CV-11", "total": "CV-12"}.get(why, "CV-13"),
        winners=[state.seats[side] for side in sides],
        why=why,
        points={player: state.forces[side].points for side, player in state.seats.items()},
    )
