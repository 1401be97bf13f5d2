"""Buying and selling units, recruits, gear and asset levels (RW-5, RW-10 to RW-12).

Nothing here checks the total. The caller does, so that a player hears how much too much it is.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from camp.contract import Event, Place, quoted, suggest
from camp.games.roadwar import events
from camp.games.roadwar.forms.lookup import hint, new_ids, own_character, qualified
from camp.games.roadwar.forms.orders import Purchase, Recruits
from camp.games.roadwar.model import prices
from camp.games.roadwar.model.fitted import limits_passed
from camp.games.roadwar.model.short_forms import part_meant
from camp.games.roadwar.model.state import Character, Item, Organization, State, Unit

MARKET_DAY = "only in the first period of a week, from week 2"


def build_unit(
    state: State, design_id: str, id_: str, name: str = "", add: Sequence[str] = ()
) -> Unit:
    catalog, design = state.catalog, state.catalog.designs[design_id]
    weapons = {
        slot: prices.new_item(state, mounted.type, "turret" if design.is_static else mounted.mount)
        for slot, mounted in design.weapons.items()
    }
    spaces = sum(catalog.weapons[item.type].spaces for item in weapons.values())
    armor = design.armor_parts()
    most_armor = sum(armor.values()) + design.spare_armor
    return Unit(
        id=id_,
        name=name,
        design=design_id,
        kind=design.kind,
        cost=catalog.price(design, state.rules) + sum(catalog.part(type_).price for type_ in add),
        armor=armor,
        weapons=weapons,
        equipment=[*design.equipment, *add],
        spaces=max(spaces + design.spare_spaces, design.spaces or 0),
        armor_limit=state.rules.static_armor if design.is_static else most_armor,
    )


def supply_truck(state: State, anti_aircraft: bool) -> tuple[Unit, Unit]:
    """A convoy's tractor and trailer. Against aircraft its rockets become missiles (RW-46)."""
    trailer = build_unit(state, "supply-trailer", "trailer")
    for slot, item in trailer.weapons.items():
        if anti_aircraft and state.catalog.weapons[item.type].one_use:
            trailer.weapons[slot] = prices.new_item(state, "aa-missile", "turret")
    return build_unit(state, "supply-tractor", "tractor"), trailer


def buy(
    state: State,
    org: Organization,
    wanted: Mapping[str, Purchase],
    at: Place,
    just_designed: Collection[str] = (),
) -> Iterator[events.UnitsBought]:
    """Buy units. `just_designed` are the ids of the designs in the same file."""
    on_sale = [key for key, design in state.catalog.designs.items() if design.for_sale]
    for stem, order in wanted.items():
        meant = (f"{org.id}/{order.design}", order.design, qualified(order.design, on_sale))
        key = next((key for key in meant if key in state.catalog.designs), "")
        if key not in on_sale:
            # A design that is at fault in the same file has had its message.
            if order.design not in just_designed:
                at[stem]["design"].unknown("design for sale called", order.design, on_sale, "RW-12")
            continue
        design = state.catalog.designs[key]
        if design.kind == "aircraft" and not state.rules.aircraft:
            at[stem]["design"].error(
                "this campaign allows no aircraft; the host can add 'aircraft: yes' to its rules",
                "RW-46",
            )
        added: list[str] = []
        for index, type_ in enumerate(part_meant(word, state.catalog) for word in order.add):
            spot, fitted = at[stem]["add"][index], [*design.equipment, *added]
            if can_fit(state, fitted, type_, spot) and is_on_sale(state, type_, spot):
                added.append(type_)
        if added:
            bare, fitted_out = (build_unit(state, key, stem, add=add) for add in ([], added))
            is_within_limits(state, bare, fitted_out, at[stem]["add"])
        named = _ids_and_names(stem, order, org.unit_ids, at[stem])
        units = [build_unit(state, key, id_, name, added) for id_, name in named]
        yield events.UnitsBought(player=org.id, units=units, cash=-sum(unit.cost for unit in units))


def can_fit(state: State, fitted: Sequence[str], type_: str, at: Place) -> bool:
    catalog = state.catalog
    if type_ in catalog.weapons:
        at.error(f"{type_} is a weapon; fit it with 'refit', under a slot such as 'gun'", "RW-14")
    elif type_ not in catalog.fittings():
        at.unknown("equipment for a unit called", type_, catalog.fittings(), "RW-12")
    elif clash := _of_a_kind(state, fitted, type_):
        at.error(f"this unit already has {clash}, and carries one of each kind", "RW-26")
    else:
        return True
    return False


def is_within_limits(state: State, before: Unit, after: Unit, at: Place) -> bool:
    """Whether a change keeps a built unit to the construction rules. If not, report it."""
    broken = limits_passed(state, before, after)
    for message in broken:
        at.error(f"with this, {message}", "RW-59")
    return not broken


def is_on_sale(state: State, type_: str, at: Place) -> bool:
    if not state.catalog.part(type_).for_sale:
        at.error(f"{type_} is not for sale in this campaign", "RW-12")
    return state.catalog.part(type_).for_sale


def skill_points(state: State, orders: Iterable[Recruits]) -> int:
    return sum(state.rules.skill_points(order.skills) * (order.count or 1) for order in orders)


def recruit(
    state: State,
    org: Organization,
    wanted: Mapping[str, Recruits],
    at: Place,
    *,
    founding: bool = False,
) -> Iterator[events.Recruited]:
    for stem, order in wanted.items():
        _check_skills(state, order, at[stem])
        gear: list[str] = []
        for index, type_ in enumerate(order.gear):
            spot = at[stem]["gear"][index]
            if not _is_gear(state, type_, spot) or not is_on_sale(state, type_, spot):
                continue
            if state.catalog.is_armor(type_) and _of_a_kind(state, gear, type_):
                spot.error("a character wears one suit of body armor", "RW-12")
            gear.append(type_)
        people = [
            Character(
                id=id_,
                name=name,
                skills=dict(order.skills),
                gear=[prices.new_item(state, type_) for type_ in gear],
                hp=state.rules.hit_points,
                full_hp=state.rules.hit_points,
            )
            for id_, name in _ids_and_names(stem, order, org.characters, at[stem])
        ]
        yield events.Recruited(
            rule="RW-5" if founding else "RW-10",
            player=org.id,
            characters=people,
            points=0 if founding else skill_points(state, [order]),
            cash=-len(people) * sum(state.catalog.part(type_).price for type_ in gear),
        )


def raise_assets(state: State, org: Organization, assets: Sequence[str]) -> Iterator[Event]:
    for asset in assets:
        level = org.assets[asset] + 1
        yield events.AssetRaised(
            player=org.id, asset=asset, level=level, cash=-state.rules.raise_cost
        )


def sell(state: State, org: Organization, what: str, at: Place) -> Iterator[Event]:
    if unit := org.units.get(what):
        yield events.UnitSold(player=org.id, unit=what, cash=prices.unit_sale_price(state, unit))
    elif item := prices.best_stored(state, org.stores, what):
        yield events.PartSold(player=org.id, taken=[item], cash=prices.item_sale_price(state, item))
    else:
        advice = hint(what, org.units, dict.fromkeys(item.type for item in org.stores))
        at.error(f"you have no unit or stored part {quoted(what)}{advice}", "RW-12")


def equip(
    state: State, org: Organization, wanted: Mapping[str, list[str]], at: Place
) -> Iterator[Event]:
    for who, types in wanted.items():
        character = own_character(org, who, at[who])
        for index, type_ in enumerate(types):
            if character and _is_gear(state, type_, at[who][index]):
                yield from _issue(state, org, character, type_, at[who][index])


def unequip(
    state: State, org: Organization, wanted: Mapping[str, list[str]], at: Place
) -> Iterator[Event]:
    for who, types in wanted.items():
        if not (character := own_character(org, who, at[who])):
            continue
        for index, type_ in enumerate(types):
            if item := next((item for item in character.gear if item.type == type_), None):
                yield _handed_in(state, org, character, item)
            else:
                carried = [item.type for item in character.gear]
                at[who][index].error(f"{who} has no {quoted(type_)}{suggest(type_, carried)}")


def _issue(
    state: State, org: Organization, character: Character, type_: str, at: Place
) -> Iterator[Event]:
    stored = prices.best_stored(state, org.stores, type_)
    if not stored and not state.period.is_market_day:
        at.error(f"your stores have no {type_}, and equipment is bought {MARKET_DAY}", "RW-12")
        return
    if not stored and not is_on_sale(state, type_, at):
        return
    if state.catalog.is_armor(type_):
        for worn in [item for item in character.gear if state.catalog.is_armor(item.type)]:
            yield _handed_in(state, org, character, worn)
    yield events.GearChanged(
        player=org.id,
        character=character.id,
        how="issued",
        item=type_,
        gear=[*character.gear, stored or prices.new_item(state, type_)],
        taken=[stored] if stored else [],
        cash=0 if stored else -state.catalog.part(type_).price,
    )


def _handed_in(state: State, org: Organization, character: Character, item: Item) -> Event:
    rest = list(character.gear)
    rest.remove(item)
    return events.GearChanged(
        player=org.id,
        character=character.id,
        how="returned",
        item=item.type,
        gear=rest,
        # Holed armor would be issued again in place of the new suit that a player asks for.
        stored=[] if item.damage else [item],
    )


def _is_gear(state: State, type_: str, at: Place) -> bool:
    if type_ not in state.catalog.gear():
        at.unknown("gear for a character called", type_, state.catalog.gear(), "RW-12")
    return type_ in state.catalog.gear()


def _of_a_kind(state: State, owned: Sequence[str], type_: str) -> str | None:
    kind = state.catalog.kind
    return next((other for other in owned if kind(other) == kind(type_)), None)


def _check_skills(state: State, order: Recruits, at: Place) -> None:
    rules = state.rules
    if not order.skills:
        at.error("every character needs a skill; add one, such as 'skills: {gunner: 0}'", "RW-5")
    for skill, level in order.skills.items():
        if skill not in rules.all_skills:
            at["skills"][skill].unknown("skill", skill, rules.all_skills, "RW-5")
        elif level > (most := rules.max_starting_skill):
            at["skills"][skill].error(
                f"a new character has at most {skill} {most}, not {level}", "RW-5"
            )


def _ids_and_names(
    stem: str, order: Purchase | Recruits, used: Collection[str], at: Place
) -> list[tuple[str, str]]:
    ids = new_ids(stem, order.count, used)
    if order.count is None and ids != [stem]:
        at.warn(f"the id {stem} has been used, so this one is {ids[0]}")
    if order.name and len(ids) > 1:
        return [(id_, f"{order.name} {id_.rpartition('-')[2]}") for id_ in ids]
    return [(id_, order.name) for id_ in ids]
