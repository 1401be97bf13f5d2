"""Drafts, filled in and commented from the real state."""

from camp.contract import Owed, render_text, signed, titled
from camp.games.starship import fleets, views
from camp.games.starship.house_rules import WARHEADS, WEAPONS
from camp.games.starship.orders import usual_target
from camp.games.starship.state import State


def draft(state: State, owed: Owed, player: str) -> str:
    rules = state.rules
    shared = {"state": state, "player": player, "signed": signed, "in_brief": views.in_brief}
    shared["weapons"] = {name: rules.weapon(name) for name in WEAPONS}
    if not state.turn:
        return render_text(
            "starship/fleet.yaml.j2",
            **shared,
            name=titled(player),
            tons=fleets.allowance(state, player),
            ships=fleets.stock_fleet(state, player),
        )
    own = state.present(player)
    return render_text(
        "starship/report.yaml.j2" if state.at_table else "starship/orders.yaml.j2",
        **shared,
        own=own,
        enemies=state.enemies_of(player),
        targets={ship.key: usual_target(state, ship) for ship in own},
        warheads=WARHEADS,
    )
