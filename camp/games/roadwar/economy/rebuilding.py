"""What comes back for nothing in a season: razed levels, and statics (RW-62, RW-63)."""

from collections.abc import Iterator

from msgspec.structs import replace

from camp.contract import Event
from camp.games.roadwar import events
from camp.games.roadwar.model.state import Organization, State, Unit


def assets(state: State, org: Organization) -> Iterator[Event]:
    for asset, level in org.assets.items():
        if regained := min(org.razed.get(asset, 0), state.rules.rebuilt_levels):
            yield events.AssetRebuilt(player=org.id, asset=asset, level=level + regained)


def statics(state: State) -> Iterator[Event]:
    for org in state.active() if state.rules.statics_rebuilt else ():
        own = [unit for unit in org.units.values() if unit.is_static]
        if rebuilt := [whole for unit in own if (whole := _made_whole(unit)) != unit]:
            yield events.StaticsRebuilt(player=org.id, units=rebuilt)


def _made_whole(unit: Unit) -> Unit:
    """The static with no damage. Its spent shots are still spent."""
    weapons = {
        slot: replace(item, damage=0, jury_rigged=False) for slot, item in unit.weapons.items()
    }
    return replace(unit, status="ok", damage={}, weapons=weapons)
