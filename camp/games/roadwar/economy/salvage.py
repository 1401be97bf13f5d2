"""Salvage (RW-42): claimed when a battle ends, and taken when the period does."""

from collections.abc import Iterator, Sequence
from itertools import count

from camp.contract import Event
from camp.games.roadwar import events
from camp.games.roadwar.forms.lookup import new_ids
from camp.games.roadwar.model import prices
from camp.games.roadwar.model.battle import Battle, Force
from camp.games.roadwar.model.state import Claim, Item, State, Unit


def claim(state: State, battle: Battle, taker: str, forces: Sequence[Force]) -> Iterator[Event]:
    """Claim the lost units of `forces`, and the gear of their dead."""
    defender, period = battle.defender.player, state.period
    site = f"{defender}/{battle.asset}" if battle.kind == "raid" else battle.id
    units = [ref for force in forces for ref in force.unit_refs if state.unit(ref).status != "ok"]
    if state.rules.statics_rebuilt:
        units = [ref for ref in units if not state.unit(ref).is_static]
    people = [ref for force in forces for ref in force.people_refs]
    fallen = [who for who in people if state.character(who).status == "dead" and _loot(state, who)]
    if battle.kind == "raid" and taker != defender:
        # What earlier attacks left to the defender is still lying there.
        units += [unit for unit, held in period.salvage.items() if held == Claim(defender, site)]
        fallen += [who for who, held in period.fallen.items() if held == Claim(defender, site)]
    if units or fallen:
        yield events.SalvageClaimed(
            battle=battle.id, taker=taker, site=site, units=units, fallen=fallen
        )


def take(state: State) -> Iterator[Event]:
    able = {org.id for org in state.active() if org.assets["repair"] >= state.rules.salvage_repair}
    for reference, held in state.period.salvage.items():
        taker = held.taker
        owner, id_ = reference.split("/")
        if taker not in able:
            yield events.SalvageLost(player=taker, owner=owner, unit=id_)
            continue
        used, unit = state.organizations[taker].unit_ids, state.unit(reference)
        yield events.UnitSalvaged(
            player=taker,
            owner=owner,
            unit=id_,
            new_id=id_ if owner == taker else new_ids(f"{owner}-{id_}", None, used)[0],
            status="ok" if unit.status == "abandoned" else unit.status,
            name="" if owner == taker else new_name(state, taker, unit, "Captured"),
        )
    for reference, held in state.period.fallen.items():
        if held.taker in able:
            owner, who = reference.split("/")
            yield events.GearSalvaged(
                player=held.taker, owner=owner, character=who, stored=_loot(state, reference)
            )


def new_name(state: State, taker: str, unit: Unit, how: str) -> str:
    """A name such as "Captured Zap 1" for a unit with none, since its new id would read badly."""
    if unit.name:
        return ""
    taken = {other.name for other in state.organizations[taker].units.values()}
    names = (f"{how} {unit.label}" + (f" ({n})" if n > 1 else "") for n in count(1))
    return next(name for name in names if name not in taken)


def _loot(state: State, dead: str) -> list[Item]:
    """What is worth taking from the dead: not their armor, and nothing that is used up."""
    return [
        item
        for item in state.character(dead).gear
        if not state.catalog.is_armor(item.type) and prices.item_sale_price(state, item)
    ]
