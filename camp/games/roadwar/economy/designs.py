"""Players' own designs (RW-52). The catalog keeps each as `<player>/<id>`."""

from collections.abc import Iterator, Mapping, Sequence

from camp.contract import Event, Place, dollars
from camp.games.roadwar import events
from camp.games.roadwar.economy import purchases
from camp.games.roadwar.forms.lookup import busy
from camp.games.roadwar.forms.orders import Purchase
from camp.games.roadwar.model import prices
from camp.games.roadwar.model.catalog import OwnDesign
from camp.games.roadwar.model.settings import check_design
from camp.games.roadwar.model.state import Organization, State


def file(
    state: State, org: Organization, designs: Mapping[str, OwnDesign], at: Place
) -> Iterator[Event]:
    for id_, design in designs.items():
        key, faults = f"{org.id}/{id_}", len(at.problems.errors)
        figures = design.model_dump(mode="json", exclude_defaults=True, exclude={"buy"})
        if id_ in state.catalog.designs:
            at[id_].error(f"the catalog has a '{id_}' already; choose another id", "RW-52")
        elif known := state.catalog.designs.get(key):
            if known != OwnDesign.model_validate(figures):
                why = "is public now, and cannot change" if known.for_sale else "was struck"
                at[id_].error(f"your '{id_}' {why}; give this design a new id", "RW-52")
        else:
            _check(state, design, at[id_])
            if len(at.problems.errors) == faults:
                yield events.DesignFiled(player=org.id, design=key, figures=figures)


def buy(
    state: State, org: Organization, designs: Mapping[str, OwnDesign], at: Place
) -> Iterator[Event]:
    """Buy the units that designs ask for with `buy`."""
    for id_, design in designs.items():
        if design.buy and f"{org.id}/{id_}" in state.catalog.designs:
            count = design.buy if design.buy > 1 else None
            order = Purchase(design=id_, name=design.name, count=count)
            yield from purchases.buy(state, org, {id_: order}, at)


def _check(state: State, design: OwnDesign, at: Place) -> None:
    catalog, rules, faults = state.catalog, state.rules, len(at.problems.errors)
    if not rules.designs:
        at.error("this campaign takes no designs from players; ask the host to add it", "RW-52")
        return
    if not design.for_sale:
        at["for_sale"].error("only a host can take a design off sale; remove this", "RW-52")
    if design.armor_cost is not None and design.armor_cost < rules.least_armor_cost:
        least = dollars(rules.least_armor_cost)
        at["armor_cost"].error(f"armor costs at least {least} a point", "RW-52")
    if design.is_static and design.cost is not None and design.mount not in catalog.mounts:
        sizes = catalog.mount_sizes(design.kind)
        at["spaces"].error(f"give this {design.kind} 'spaces' of {' or '.join(sizes)}", "RW-41")
    fitted: list[str] = []
    for index, type_ in enumerate(design.equipment):
        spot = at["equipment"][index]
        if type_ not in (*catalog.fittings(), *catalog.weapons):
            spot.unknown("equipment", type_, catalog.fittings(), "RW-52")
            spot.warn("what the catalog lacks can go in 'stat_line', for the table to read")
        elif purchases.can_fit(state, fitted, type_, spot):
            purchases.is_on_sale(state, type_, spot)
            fitted.append(type_)
    for slot, mounted in design.weapons.items():
        if mounted.type in catalog.weapons:
            purchases.is_on_sale(state, mounted.type, at["weapons"][slot])
    check_design(design.model_copy(update={"equipment": fitted}), catalog, rules, at)
    if len(at.problems.errors) > faults or design.cost is None:
        return
    if design.cost < (floor := catalog.parts_cost(design, rules)):
        parts = f"{'mount, ' if design.is_static else ''}weapons, equipment and armor"
        why = f"its {parts} alone cost {dollars(floor)}"
        at["cost"].error(f"{why}, so it cannot cost {dollars(design.cost)}", "RW-52")


def strike(state: State, org: Organization, ids: Sequence[str], at: Place) -> Iterator[Event]:
    for index, typed in enumerate(ids):
        id_, spot = typed.removeprefix(f"{org.id}/"), at[index]
        own = [
            key.partition("/")[2]
            for key, design in state.catalog.designs.items()
            if key.startswith(f"{org.id}/") and design.for_sale
        ]
        if id_ not in own:
            spot.unknown(f"design of {org.id}'s called", id_, own, "RW-52")
            continue
        yield events.DesignStruck(design=f"{org.id}/{id_}")
        for owner in state.organizations.values():
            yield from _buy_back(state, owner, f"{org.id}/{id_}", spot)


def _buy_back(state: State, org: Organization, design: str, at: Place) -> Iterator[Event]:
    for unit in [unit for unit in org.unwrecked() if unit.design == design]:
        if unit.id in busy(state, org):
            why = f"{org.id}/{unit.id} is on a mission or in a duel"
            at.error(f"{why}; strike this once the period is over", "RW-52")
        else:
            worth = max(unit.cost - prices.cost_to_mend(state, unit), 0)
            yield events.UnitSold(rule="RW-52", player=org.id, unit=unit.id, cash=worth)
