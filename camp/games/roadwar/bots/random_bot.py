"""A player who does legal things at random: the yardstick for the other bots."""

from typing import Any

from camp.contract import Stream
from camp.games.roadwar.bots import choices
from camp.games.roadwar.bots.styles import Style
from camp.games.roadwar.model.plans import Crews
from camp.games.roadwar.model.state import Organization, State, Unit
from camp.games.roadwar.model.words import ASSETS


def style(state: State, dice: Stream) -> Style:
    designs = list(choices.for_sale(state))
    return Style(
        kind="rabble",
        names=("The Drifters", "Loose Change", "The Wrong Turn", "Odds and Ends"),
        assets=tuple(dice.pick(ASSETS) for _ in range(dice.below(5))),
        wishes=tuple((dice.pick(designs), dice.d6()) for _ in range(6 if designs else 0)),
        is_hard=False,
        skill=dice.below(3),
        gunnery=dice.below(3),
        caution=dice.below(200),
        ransom=1000 * dice.d6(2),
    )


def missions(state: State, org: Organization, style: Style, dice: Stream) -> dict[str, Any]:
    free, rules = choices.Unassigned(state, org), state.rules

    def some(most: int, *, static: bool = False) -> Crews:
        units = [unit for unit in free.units if unit.is_static == static and unit.kind != "beast"]
        picked: list[Unit] = []
        for _ in range(min(1 + dice.below(most), len(units)) if most else 0):
            picked.append(units.pop(dice.below(len(units))))
        return free.assign(picked)

    targets = [(r.id, asset) for r in state.targets(org) for asset in ASSETS if r.assets[asset]]
    raids, patrols, defend = [], [], {}
    for _ in range(state.missions_allowed(org)):
        if targets and dice.below(4):
            target, asset = targets.pop(dice.below(len(targets)))
            if units := some(rules.raid_size):
                raids.append({"target": target, "asset": asset, "units": units})
        elif units := some(rules.patrol_size):
            patrols.append({"units": units})
    for asset in [asset for asset in ASSETS if org.assets[asset]]:
        units = some(rules.defence_vehicles * dice.below(2))
        if units := units | some(0 if asset == "supply" else rules.defence_statics, static=True):
            defend[asset] = {"units": units}
    scouts = {"units": units} if (units := some(2)) else {}
    return {"raids": raids, "patrols": patrols, "defend": defend, "scouts": scouts}
