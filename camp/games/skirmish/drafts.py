"""Drafts, filled in and commented from the field as it stands."""

from camp.contract import Owed, render_text
from camp.contract.inches import typed_length, typed_point
from camp.games.skirmish import deployment, names
from camp.games.skirmish.checking import without_lost_units
from camp.games.skirmish.state import State


def draft(state: State, owed: Owed, player: str) -> str:
    force = state.forces[player]
    shared = {"state": state, "force": force, "names": names, "typed_point": typed_point}
    if not state.turn:
        return render_text(
            "skirmish/founding.yaml.j2",
            units=deployment.battalion(state, player),
            zone=[typed_length(edge) for edge in deployment.zone(state, force.side)],
            width=typed_length(state.map.size[0]),
            **shared,
        )
    return render_text(
        "skirmish/orders.yaml.j2",
        enemy=state.forces[state.enemy_of(player)],
        orders=without_lost_units(state, force.orders),
        **shared,
    )
