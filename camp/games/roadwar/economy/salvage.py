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
    defender = battle.defender.player
    site = f"{defender}/{battle.asset}" if battle.kind == "raid" else battle.id
    units = [f"{force.player}/{unit}" for force in forces for unit in force.units]
    people = [f"{force.player}/{who}" for force in forces for who in force.people]
    units = [unit for unit in units if state.unit(unit).status != "ok"]
    fallen = [
        who for who in people if state.character(who).status == "dead" and _effects(state, who)
    ]
    if battle.kind == "raid" and taker != defender:
        # What earlier attacks left to the defender is still lying there.
        units += [
            unit for unit, held in state.period.salvage.items() if held == Claim(defender, site)
        ]
        fallen += [
            who for who, held in state.period.fallen.items() if held == Claim(defender, site)
        ]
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
        used = state.organizations[taker].unit_ids
        status = state.unit(reference).status
        yield events.UnitSalvaged(
            player=taker,
            owner=owner,
            unit=id_,
            new_id=id_ if owner == taker else new_ids(f"{owner}-{id_}", None, used)[0],
            status="ok" if status == "abandoned" else status,
            name=""
            if owner == taker
            else new_name(state, taker, state.unit(reference), "Captured"),
        )
    for reference, held in state.period.fallen.items():
        if held.taker in able:
            owner, who = reference.split("/")
            yield events.GearSalvaged(
                player=held.taker, owner=owner, character=who, stored=_effects(state, reference)
            )


def new_name(state: State, taker: str, unit: Unit, how: str) -> str:
    """Its new id starts with its old owner's, which reads badly as a name."""
    if unit.name:
        return ""
    taken = {other.name for other in state.organizations[taker].units.values()}
    names = (f"{how} {unit.label}" + f" ({n})" * (n > 1) for n in count(1))
    return next(name for name in names if name not in taken)


def _effects(state: State, dead: str) -> list[Item]:
    """What is worth taking from the dead: not their armor, and nothing that is used up."""
    return [
        item
        for item in state.character(dead).gear
        if state.catalog.role(item.type) != "armor" and prices.item_sale_price(state, item)
    ]
