"""Players' own designs (RW-52). The catalog keeps each as `<player>/<id>`."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from camp.contract import Event, Place, dollars, nowhere
from camp.games.roadwar import events
from camp.games.roadwar.economy import purchases
from camp.games.roadwar.forms.lookup import busy
from camp.games.roadwar.forms.orders import Purchase
from camp.games.roadwar.model import building, ignored, prices
from camp.games.roadwar.model.design import Design, OwnDesign
from camp.games.roadwar.model.settings import (
    check_design,
    parts_needed,
    warn_if_impossible,
    worked_out,
)
from camp.games.roadwar.model.state import Organization, State

_STATIC_KEYS = {"name", "about", "class", "cost", "stat_line", "notes", "buy", "for_sale"}
_STATIC_KEYS |= {"spaces", "armor", "weapons", "equipment"}


def file(
    state: State, org: Organization, designs: Mapping[str, OwnDesign], at: Place
) -> Iterator[Event]:
    for id_, typed in designs.items():
        key, faults = f"{org.id}/{id_}", len(at.problems.errors)
        if id_ in state.catalog.designs:
            at[id_].error(f"the catalog has a '{id_}' already; choose another id", "RW-52")
        elif known := state.catalog.designs.get(key):
            again = worked_out(typed, state.catalog, state.rules, nowhere())
            if not again or _figures(again) != _figures(known):
                why = "is public now, and cannot change" if known.for_sale else "was struck"
                at[id_].error(f"your '{id_}' {why}; give this design a new id", "RW-52")
        elif not state.rules.designs:
            why = "this campaign takes no designs from players; ask the host to add it"
            at[id_].error(why, "RW-52")
        elif (design := checked(state, typed, at[id_])) and len(at.problems.errors) == faults:
            more = parts_needed(design, state.catalog)
            if parts := more.model_dump(mode="json", exclude_defaults=True):
                yield events.PartsAdded(parts=parts)
            yield events.DesignFiled(player=org.id, design=key, figures=_figures(design))


def _figures(design: Design) -> dict[str, Any]:
    return design.model_dump(mode="json", exclude_defaults=True, exclude={"buy"})


def buy(
    state: State, org: Organization, designs: Mapping[str, OwnDesign], at: Place
) -> Iterator[Event]:
    """Buy the units that designs ask for with `buy`."""
    for id_, design in designs.items():
        if design.buy and (filed := state.catalog.designs.get(f"{org.id}/{id_}")):
            count = design.buy if design.buy > 1 else None
            order = Purchase(design=id_, name=filed.name, count=count)
            yield from purchases.buy(state, org, {id_: order}, at)


def checked(state: State, typed: OwnDesign, at: Place) -> OwnDesign | None:
    """A player's design with all its figures, if it has them. Every problem is reported."""
    faults = len(at.problems.errors)
    if state.rules.construction == "checked" and not _can_be_held_to_the_rules(state, typed, at):
        return None
    if not (design := worked_out(typed, state.catalog, state.rules, at)):
        return None
    catalog = state.catalog.with_parts(parts_needed(design, state.catalog))
    _check(replace(state, catalog=catalog), design, at)
    if len(at.problems.errors) == faults:
        warn_if_impossible(design, catalog, at)
        if not design.missing_figures:
            ignored.list_for_design(catalog, design, at)
    return design


def _can_be_held_to_the_rules(state: State, design: OwnDesign, at: Place) -> bool:
    if design.is_static:
        extra = [key for key in design.given() if key not in _STATIC_KEYS]
        for key in extra:
            at[key].error(f"a static's figures follow from its parts; remove '{key}'", "RW-58")
        return not extra
    if building.is_to_be_built(design, state.rules):
        return True
    if design.kind in ("truck", "aircraft", "beast"):
        why = (
            f"the construction rules cover no {design.kind}; ask the host to add it to the catalog"
        )
    else:
        why = (
            "this campaign builds designs from parts; give a 'stat_line', or a 'body' and a 'plant'"
        )
    at.error(why, "RW-58")
    return False


def _check(state: State, design: OwnDesign, at: Place) -> None:
    catalog, rules, faults = state.catalog, state.rules, len(at.problems.errors)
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
        elif design.vehicle or purchases.can_fit(state, fitted, type_, spot):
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
