"""Patrols intercepting raids (RW-27, RW-28)."""

from collections.abc import Collection, Iterator, Mapping

from camp.contract import Event, Place
from camp.games.roadwar import events
from camp.games.roadwar.model.battle import Battle, Force
from camp.games.roadwar.model.plans import Patrol
from camp.games.roadwar.model.state import Sortie, State
from camp.games.roadwar.model.words import asset_named


def patrols_of(state: State, player: str) -> dict[int, Patrol]:
    plan = state.period.plans.get(player)
    return dict(enumerate(plan.patrols, 1)) if plan else {}


def free_raids(state: State, player: str) -> list[Sortie]:
    """The detected raids on `player` that no patrol has taken, the costliest first."""
    sorties = state.period.sorties.values()
    free = [s for s in sorties if s.raid.target == player and s.detected and s.patrol is None]
    return sorted(free, key=lambda sortie: (-_cost(state, sortie), sortie.id))


def intercept(state: State, player: str, chosen: Mapping[str, str], at: Place) -> Iterator[Event]:
    """Send patrols where the player has chosen, and the rest by their standing orders."""
    numbers = {str(number): number for number in patrols_of(state, player)}
    detected = {f"{s.raider}/{s.raid.asset}": s for s in free_raids(state, player)}
    for patrol, choice in chosen.items():
        raider, _, asset = choice.partition("/")
        sortie = detected.get(f"{raider}/{asset_named(asset)}")
        if patrol not in numbers:
            at[patrol].unknown("patrol", patrol, numbers, "RW-27")
        elif choice == "none":
            continue
        elif not sortie:
            at[patrol].unknown("detected raid", choice, [*detected, "none"], "RW-27")
        elif sortie.patrol:
            at[patrol].error(
                f"patrol {sortie.patrol} already takes this raid; one to a raid", "RW-27"
            )
        else:
            yield _intercepted(sortie, numbers[patrol])
    yield from by_standing_orders(state, player, [numbers[p] for p in chosen if p in numbers])


def by_standing_orders(state: State, player: str, but: Collection[int] = ()) -> Iterator[Event]:
    for number, patrol in patrols_of(state, player).items():
        most = patrol.max_vehicles
        free = [s for s in free_raids(state, player) if most is None or len(s.going) <= most]
        preferred = [s for word in patrol.prefer for s in free if word in (s.raid.asset, s.raider)]
        if free and number not in but:
            yield _intercepted((preferred or free)[0], number)


def set_battles(state: State) -> Iterator[Event]:
    for sortie in state.period.sorties.values():
        if sortie.patrol:
            defender = sortie.raid.target
            patrol = patrols_of(state, defender)[sortie.patrol]
            battle = Battle(
                id=f"patrol-{sortie.id}",
                kind="patrol",
                attacker=Force(player=sortie.raider, units=sortie.going),
                defender=Force(player=defender, units=patrol.units),
                asset=sortie.raid.asset,
                picks_ground=defender,
            )
            yield events.BattleSet(rule="RW-28", battle=battle)


def _intercepted(sortie: Sortie, patrol: int) -> Event:
    raid = sortie.raid
    return events.Intercepted(
        raider=sortie.raider, defender=raid.target, asset=raid.asset, patrol=patrol
    )


def _cost(state: State, sortie: Sortie) -> int:
    return sum(state.unit(f"{sortie.raider}/{unit}").cost for unit in sortie.going)
