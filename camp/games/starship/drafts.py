"""Drafts, filled in and commented from the real state."""

from camp.contract import render_text, signed, titled
from camp.games.starship import fleets, views
from camp.games.starship.house_rules import WARHEADS, WEAPONS
from camp.games.starship.orders import usual_target
from camp.games.starship.state import Battle


def draft(battle: Battle, player: str) -> str:
    rules = battle.rules
    shared = {"battle": battle, "player": player, "signed": signed, "in_brief": views.in_brief}
    shared["weapons"] = {name: rules.weapon(name) for name in WEAPONS}
    if not battle.round:
        return render_text(
            "starship/fleet.yaml.j2",
            **shared,
            name=titled(player),
            tons=fleets.allowance(battle, player),
            ships=fleets.stock_fleet(battle, player),
        )
    own = battle.present(player)
    return render_text(
        "starship/report.yaml.j2" if battle.at_table else "starship/orders.yaml.j2",
        **shared,
        own=own,
        enemies=battle.enemies_of(player),
        targets={ship.key: usual_target(battle, ship) for ship in own},
        warheads=WARHEADS,
    )
