"""Units, people and designs in words, for drafts, pages and the terminal."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby

from camp.contract import counted, listed, show_tenths
from camp.games.roadwar.model import prices
from camp.games.roadwar.model.design import TIRE_DP, Design
from camp.games.roadwar.model.state import Character, Item, State, Unit
from camp.games.roadwar.model.words import FACINGS


def part_of(state: State, unit: Unit, name: str) -> str:
    """A part of a unit in words. A weapon goes by what it is, and not by its slot."""
    return state.catalog.part_name(unit.weapons[name].type) if name in unit.weapons else part(name)


def part(name: str) -> str:
    """A part's id in words: `armor-front` is front armor."""
    what, _, where = name.partition("-")
    if what in ("armor", "metal", "wheelguard") and where.partition("-")[0] in (
        *FACINGS,
        "middle",
        "side",
    ):
        return f"{where.replace('-', ' ')} {what}"
    return name


def _facing(name: str) -> str:
    return part(name).removesuffix("armor").strip()


def tally(words: Iterable[str]) -> list[str]:
    return [word if count == 1 else f"{count} × {word}" for word, count in Counter(words).items()]


def labels(things: Sequence[Unit] | Sequence[Character]) -> str:
    """Their names, with numbered ones run together as "Gunner 1 to 9 and 12"."""
    names = [thing.label for thing in things]
    stems, _spaces, numbers = zip(*(name.rpartition(" ") for name in names), strict=True)
    if len(set(stems)) > 1 or not all(stems) or not all(map(str.isdecimal, numbers)):
        return listed(names)
    runs: list[str] = []
    for _, pairs in groupby(enumerate(numbers), key=lambda pair: int(pair[1]) - pair[0]):
        run = [number for _, number in pairs]
        runs += [f"{run[0]} to {run[-1]}"] if len(run) > 2 else run
    return f"{stems[0]} {listed(runs)}"


def item(state: State, thing: Item) -> str:
    catalog, notes = state.catalog, []
    weapon, dp = catalog.weapon(thing.type), catalog.part(thing.type).dp
    if prices.is_destroyed(state, thing):
        notes.append("destroyed")
    else:
        if weapon and thing.shots is not None and weapon.one_use:
            notes += [] if thing.shots else ["used"]
        elif weapon and thing.shots is not None:
            notes.append(f"{thing.shots} of {counted(weapon.load or 0, 'shot')}")
        if thing.damage:
            notes.append("jury-rigged" if thing.jury_rigged else f"{dp - thing.damage} of {dp} DP")
    return catalog.part_name(thing.type) + (f" ({', '.join(notes)})" if notes else "")


def weapons(state: State, unit: Unit) -> list[str]:
    return [
        f"{slot}: {item(state, weapon)}" + ("" if unit.is_static else f", {weapon.mount}")
        for slot, weapon in unit.weapons.items()
    ]


def armor(unit: Unit) -> list[tuple[str, bool]]:
    """Each facing in words, and whether it is damaged."""
    return [
        (
            f"{_facing(name)} {unit.armor_left(name)}".lstrip()
            + (f" of {points}" if name in unit.damage else ""),
            name in unit.damage,
        )
        for name, points in unit.armor.items()
        if points
    ]


def damage(state: State, unit: Unit) -> list[str]:
    """What the shop could mend or reload."""
    found = [
        {"drivetrain": "drivetrain stopped", "tires": f"{counted(lost, 'tire')} lost"}.get(
            name, f"{part(name)} -{lost}"
        )
        for name, lost in unit.damage.items()
    ]
    for slot, weapon in unit.weapons.items():
        if weapon.damage or prices.spent_shots(state.catalog.weapons[weapon.type], weapon):
            found.append(f"{slot}: {item(state, weapon)}")
    return found


def skills(character: Character) -> str:
    return ", ".join(f"{skill} {level}" for skill, level in character.skills.items())


def condition(state: State, character: Character) -> str:
    """Wounds, captivity and hospital in words. It is empty for somebody free and unhurt."""
    if character.status == "dead":
        return "dead"
    notes = []
    if character.hp < character.full_hp:
        notes.append(f"{character.hp} of {character.full_hp} hit points")
    if character.held_by:
        notes.append(f"prisoner of {state.organizations[character.held_by].name}")
    if state.period.week and character.hospital_week == state.period.week:
        notes.append("in hospital")
    return ", ".join(notes)


def handling(plan: Design) -> str:
    facts = [
        f"HC {plan.hc}" if plan.hc is not None else "",
        f"ACC {show_tenths(plan.acc)}" if plan.acc is not None else "",
        "off-road" if plan.off_road else "",
    ]
    return ", ".join(filter(None, facts))


def gear(state: State, items: Iterable[Item]) -> list[str]:
    return tally(item(state, thing) for thing in items)


def design(state: State, plan: Design) -> str:
    catalog = state.catalog
    arms = tally(
        catalog.part_name(mounted.type) + (" in a turret" if mounted.mount == "turret" else "")
        for mounted in plan.weapons.values()
    )
    facts = [
        counted(plan.seats, "seat") if plan.seats else "",
        handling(plan),
        f"{sum(plan.armor_parts().values())} {armor_type(plan)}" if plan.armor else "",
        listed([*arms, *map(catalog.part_name, plan.equipment)]),
    ]
    return ", ".join(filter(None, facts)) or "no combat figures"


def armor_type(plan: Design) -> str:
    """Its armor's type, ending in the word armor. Plain plastic goes unsaid."""
    own = plan.layer("armor").replace("lrfp", "LRFP").replace("-metal", " metal")
    if plan.armor and plan.armor.metal:
        return f"{plan.layer('metal').replace('-', ' ')} over {own} armor"
    return f"{own} armor".removeprefix("plastic ")


def tires(plan: Design) -> str:
    dp = plan.tire_dp or TIRE_DP.get(plan.kind)
    return (
        counted(plan.tire_count, "tire") + (f" of {dp} DP" if dp else "") if plan.tire_count else ""
    )


def top_speed(plan: Design) -> str:
    """A built design keeps whole miles an hour, and its true figure is a step of 2.5."""
    if not plan.top_speed:
        return ""
    return f"{plan.top_speed}{'.5' if plan.vehicle and plan.top_speed % 5 == 2 else ''} mph"


def design_armor(plan: Design) -> list[str]:
    return [
        f"{_facing(name)}\N{NO-BREAK SPACE}{points}".lstrip()
        for name, points in plan.armor_parts().items()
        if points
    ]


def design_weapons(state: State, plan: Design) -> list[str]:
    return tally(
        state.catalog.part_name(mounted.type) + ("" if plan.is_static else f" ({mounted.mount})")
        for mounted in plan.weapons.values()
    )


def design_equipment(state: State, plan: Design) -> list[str]:
    return tally(map(state.catalog.part_name, plan.equipment))


def on_sale(state: State) -> list[str]:
    catalog = state.catalog
    parts = [*catalog.weapons, *catalog.hand_weapons, *catalog.equipment]
    return [type_ for type_ in parts if catalog.part(type_).for_sale]
