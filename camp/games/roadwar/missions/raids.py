"""Raids reaching their objectives: who goes first, and who meets them (RW-30 to RW-34)."""

from collections import Counter
from collections.abc import Iterator

from camp.contract import Dice, Event
from camp.games.roadwar import events
from camp.games.roadwar.model.battle import Battle, Force
from camp.games.roadwar.model.plans import Defence, Plan
from camp.games.roadwar.model.state import Sortie, State


def place_attackers(state: State, dice: Dice) -> Iterator[Event]:
    for (defender, asset), sorties in _waiting(state).items():
        if len(sorties) == 1:
            continue
        command = {s.raider: state.organizations[s.raider].assets["command"] for s in sorties}
        rolls = _break_ties(command, f"{defender}-{asset}", dice)
        places = list(range(1, len(sorties) + 1))
        sorties.sort(key=lambda s: (command[s.raider], rolls[s.raider]), reverse=True)
        for sortie in sorties:
            yield events.AttackPlaced(
                raider=sortie.raider,
                defender=defender,
                asset=asset,
                place=places.pop(0 if sortie.raid.attack == "first" else -1),
                attackers=len(sorties),
                command=command[sortie.raider],
                dice=rolls[sortie.raider],
            )


def set_battles(state: State) -> Iterator[Event]:
    """Set the next attack on each asset, unless a battle that comes before it is still owed."""
    owed = state.period.battles
    for (defender, asset), sorties in _waiting(state).items():
        first = min(sorties, key=lambda sortie: sortie.place)
        if f"patrol-{first.id}" in owed or f"raid-{first.id}" in owed:
            continue
        taken = sum(
            state.rules.raid_levels
            for sortie in state.period.sorties.values()
            if (sortie.raid.target, sortie.raid.asset) == (defender, asset)
            if sortie.result == "success"
        )
        if not taken or taken < state.organizations[defender].assets[asset]:
            rule = "RW-34" if asset == "supply" else "RW-32"
            yield events.BattleSet(rule=rule, battle=_battle(state, first))
            continue
        for sortie in [sortie for sortie in sorties if f"patrol-{sortie.id}" not in owed]:
            yield events.RaidEnded(
                rule="RW-30", raider=sortie.raider, defender=defender, asset=asset, result="void"
            )


def was_met(state: State, sortie: Sortie) -> bool:
    """Whether a patrol met a raid, or somebody was posted at its objective (RW-65)."""
    post = state.period.plans.get(sortie.raid.target, Plan()).defend.get(sortie.raid.asset)
    return sortie.patrol is not None or bool(post and post.people)


def _waiting(state: State) -> dict[tuple[str, str], list[Sortie]]:
    sites: dict[tuple[str, str], list[Sortie]] = {}
    for sortie in state.period.sorties.values():
        if sortie.result is None:
            sites.setdefault((sortie.raid.target, sortie.raid.asset), []).append(sortie)
    return sites


def _break_ties(command: dict[str, int], site: str, dice: Dice) -> dict[str, list[int]]:
    streams = {raider: dice.stream(f"order-{raider}-{site}") for raider in command}
    rolls: dict[str, list[int]] = {raider: [] for raider in command}
    while True:
        ranks = {raider: (command[raider], *rolls[raider]) for raider in command}
        shared = Counter(ranks.values())
        tied = [raider for raider, rank in ranks.items() if shared[rank] > 1]
        if not tied:
            return rolls
        for raider in tied:
            rolls[raider].append(streams[raider].d6())


def _battle(state: State, sortie: Sortie) -> Battle:
    raider, org = state.organizations[sortie.raider], state.organizations[sortie.raid.target]
    asset = sortie.raid.asset
    ordered = state.period.plans.get(org.id, Plan()).defend.get(asset, Defence())
    units = {
        unit: [who for who in crew if org.characters[who].status == "free"]
        for unit, crew in ordered.units.items()
        if org.units[unit].status == "ok"
    }
    pedestrians = [who for who in ordered.pedestrians if state.is_conscious(org.characters[who])]
    buildings = state.rules.buildings(asset)
    knows_more = raider.assets["intelligence"] > org.assets["intelligence"]
    by_air = any(raider.units[unit].kind == "aircraft" for unit in sortie.going)
    return Battle(
        id=f"raid-{sortie.id}",
        kind="raid",
        attacker=Force(player=raider.id, units=sortie.going),
        defender=Force(player=org.id, units=units, pedestrians=pedestrians),
        asset=asset,
        picks_ground=raider.id if knows_more else org.id,
        buildings=buildings,
        dropped=ordered.dropped - state.period.dropped_used.get(f"{org.id}/{asset}", 0),
        # A house rule changed between two windows may have taken a building away.
        roofs={u: min(n, len(buildings)) for u, n in ordered.roofs.items() if u in units},
        gunners_in={
            unit: min(ordered.gunners_in.get(unit, 1), len(buildings))
            for unit in units
            if org.units[unit].kind == "turret"
        },
        anti_aircraft=asset == "supply" and by_air and ordered.anti_aircraft,
        alert=state.rules.alerts and sortie.detected,
    )
