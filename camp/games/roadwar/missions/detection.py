"""Detecting raids: scouts, screens and radar (RW-23 to RW-26)."""

from collections import Counter
from collections.abc import Iterator

from camp.contract import Dice, Event
from camp.games.roadwar import events
from camp.games.roadwar.events.missions import Modifier
from camp.games.roadwar.model.battle import sortie_id
from camp.games.roadwar.model.fitted import design_of
from camp.games.roadwar.model.plans import Party, Plan, Raid
from camp.games.roadwar.model.state import Organization, State
from camp.games.roadwar.model.words import GROUND_VEHICLES


def detect(state: State, dice: Dice) -> Iterator[Event]:
    plans = state.period.plans
    for raider, plan in plans.items():
        for raid in plan.raids:
            scouts = plans.get(raid.target, Plan()).scouts
            found = modifiers(state, state.organizations[raider], raid, scouts)
            modifier = sum(item.value for item in found)
            roll = dice.roll(f"detect-{sortie_id(raider, raid.target, raid.asset)}", 2)
            yield events.Detection(
                raider=raider,
                defender=raid.target,
                asset=raid.asset,
                modifiers=found,
                modifier=modifier,
                dice=list(roll.faces),
                roll=roll.total,
                needed=state.rules.detect_on,
                detected=is_detected(state, roll.total, modifier),
            )


def is_detected(state: State, roll: int, modifier: int) -> bool:
    rules = state.rules
    if roll <= rules.detect_fails_on:
        return False
    return roll >= rules.detect_succeeds_on or roll + modifier >= rules.detect_on


def chance(state: State, modifier: int) -> float:
    """The exact chance that a raid is detected."""
    faces = range(1, 7)
    return sum(is_detected(state, a + b, modifier) for a in faces for b in faces) / 36


def modifiers(state: State, raider: Organization, raid: Raid, scouts: Party) -> list[Modifier]:
    defender = state.organizations[raid.target]
    intelligence = defender.assets["intelligence"] or state.rules.no_intelligence
    found = [
        Modifier("defender's Intelligence", intelligence, "RW-23"),
        Modifier("raider's Intelligence", -raider.assets["intelligence"], "RW-23"),
        Modifier("scouts", _scouting(state, _table_lines(state, defender, scouts)), "RW-24"),
        Modifier("screen", -_screening(state, _table_lines(state, raider, raid.screen)), "RW-25"),
        Modifier("radar", _radar(state, defender, scouts, raider, raid.screen), "RW-26"),
    ]
    return [modifier for modifier in found if modifier.value]


def _table_lines(state: State, org: Organization, party: Party) -> Counter[str]:
    """How many of the party are on each line of RW-24's table, each on the best that it fits."""
    rules, lines = state.rules, Counter[str]()
    for id_, crew in party.units.items():
        unit = org.units[id_]
        design = design_of(state, unit)
        radio = "ldr" in map(state.catalog.role, unit.equipment) or _carry_radio(state, org, crew)
        fast = design.acc is not None and design.acc >= rules.scout_acc
        nimble = design.off_road or (design.hc is not None and design.hc >= rules.scout_hc)
        if unit.kind == "aircraft":
            lines["aircraft"] += 1
        elif unit.kind not in GROUND_VEHICLES:
            lines["riders-ldr" if radio else "riders"] += 1
        elif radio:
            lines["best" if fast and nimble else "good" if fast or nimble else "ldr"] += 1
        else:
            lines["no-ldr"] += 1
    lines["pedestrians"] = sum(_carry_radio(state, org, [who]) for who in party.pedestrians)
    return lines


def _carry_radio(state: State, org: Organization, people: list[str]) -> bool:
    carried = (item.type for who in people for item in org.characters[who].gear)
    return "ldr" in map(state.catalog.role, carried)


def _groups(*lines: tuple[int, int]) -> int:
    """Count the full groups on lines of (how many, group size). Those left over drop a line."""
    groups = left_over = 0
    for count, size in lines:
        full, left_over = divmod(count + left_over, size)
        groups += full
    return groups


def _scouting(state: State, lines: Counter[str]) -> int:
    rules = state.rules
    riders = (lines["riders-ldr"], rules.group_riders_ldr), (lines["riders"], rules.group_riders)
    on_foot = lines["pedestrians"] // rules.group_pedestrians
    in_the_air = lines["aircraft"] // rules.group_aircraft
    return _ground_groups(state, lines) + _groups(*riders) + on_foot + in_the_air


def _screening(state: State, lines: Counter[str]) -> int:
    pairs, left_over = divmod(lines["riders-ldr"], state.rules.group_riders_ldr)
    mixed = lines + Counter({"ldr": left_over, "no-ldr": lines["riders"]})
    return pairs + _ground_groups(state, mixed) + lines["aircraft"] // state.rules.group_aircraft


def _ground_groups(state: State, lines: Counter[str]) -> int:
    rules = state.rules
    return _groups(
        (lines["best"], rules.group_best),
        (lines["good"], rules.group_good),
        (lines["ldr"], rules.group_ldr),
        (lines["no-ldr"], rules.group_no_ldr),
    )


def _radar(
    state: State, defender: Organization, scouts: Party, raider: Organization, screen: Party
) -> int:
    vehicles = [unit for unit in scouts.units if defender.units[unit].kind != "beast"]
    sets, against = _fitted(state, defender, vehicles), _fitted(state, raider, list(screen.units))
    if against["bollix"]:
        return 0
    jammed = min(against["jammer"], sets["long-range-radar"])
    plain = max(sets["radar"] - (against["jammer"] - jammed) - against["detector"], 0)
    long_range = sets["long-range-radar"] - jammed
    return plain * state.rules.radar_bonus + long_range * state.rules.long_range_radar_bonus


def _fitted(state: State, org: Organization, units: list[str]) -> Counter[str | None]:
    """How many of the units have each kind of equipment."""
    kinds = (set(map(state.catalog.role, org.units[unit].equipment)) for unit in units)
    return Counter(kind for of_one_unit in kinds for kind in of_one_unit)
