"""How a period opens and how it ends (RW-2, RW-3, RW-9, RW-10, RW-17)."""

from collections.abc import Iterator

from camp.contract import Event
from camp.games.roadwar import events
from camp.games.roadwar.economy import rebuilding, salvage
from camp.games.roadwar.missions.raids import was_met
from camp.games.roadwar.model.plans import Plan
from camp.games.roadwar.model.state import PERIODS_A_WEEK, Sortie, State
from camp.games.roadwar.people import prisoners, skills, wounds
from camp.games.roadwar.turns import retirement


def is_over(state: State) -> bool:
    return not any(map(state.enemies, state.active())) or state.is_last_period


def end_game(state: State) -> Event:
    running = [org for org in state.active() if org.id not in state.retired]
    best = max(map(state.score, running), default=0)
    won = {ally.id for org in running if state.score(org) == best for ally in state.team(org)}
    return events.GameEnded(
        winners=[id_ for id_ in state.organizations if id_ in won and id_ not in state.retired]
    )


def open_period(state: State) -> Iterator[Event]:
    last, rules = state.period, state.rules
    week, number = (last.week, 2) if last.number == 1 else (last.week + 1, 1)
    yield events.PeriodOpened(week=week, period=number, pace=rules.pace)
    if not state.period.is_market_day:
        return
    for org in state.active():
        yield from rebuilding.assets(state, org)
        due = org.assets["supply"] * rules.supply_income
        lost = min(org.lost_income, due)
        yield events.Income(player=org.id, supply=org.assets["supply"], lost=lost, cash=due - lost)
        if points := org.assets["personnel"] * rules.recruit_points:
            yield events.RecruitPoints(player=org.id, points=points)


def close_period(state: State) -> Iterator[Event]:
    # Salvage comes first, since it goes by Repair as it stood before the period's losses (RW-8).
    yield from salvage.take(state)
    yield from rebuilding.statics(state)
    # An upset goes by the standings that the raider saw.
    orgs, sorties = state.organizations, state.period.sorties.values()
    upsets = [s.id for s in sorties if state.is_upset(orgs[s.raider], orgs[s.raid.target])]
    yield from _duel_prestige(state)
    for sortie in sorties:
        yield from _raid_effects(state, sortie, is_upset=sortie.id in upsets)
    yield from _missions_served(state)
    yield from skills.improve(state)
    if state.period.number == PERIODS_A_WEEK:
        yield from wounds.heal(state)
    for org in state.active():
        if org.recruit_points and not org.assets["personnel"]:
            yield events.RecruitPoints(player=org.id, points=-org.recruit_points)
        surrendered = org.id in state.period.surrendering
        if surrendered or not any(org.assets.values()):
            why = "surrendered" if surrendered else "ruined"
            yield events.OrganizationOut(player=org.id, why=why)
            yield from prisoners.free_all(state, org.id)
    yield from retirement.settle(state)
    yield events.PeriodClosed()


def _prestige(rule: str, why: str, player: str, gain: int, against: str) -> Event:
    return events.Prestige(rule=rule, player=player, gain=gain, why=why, against=against)


def _duel_prestige(state: State) -> Iterator[Event]:
    rules = state.rules
    for duel in state.period.duels.values():
        call = duel.call
        if not duel.accepted:
            yield _prestige("RW-39", "refusal", call.target, -rules.refusal_prestige, call.player)
        elif duel.winner and duel.public:
            loser = call.target if duel.winner == call.player else call.player
            yield _prestige("RW-40", "arena", duel.winner, rules.arena_prestige, loser)


def _raid_effects(state: State, sortie: Sortie, *, is_upset: bool) -> Iterator[Event]:
    rules = state.rules
    raider, defender, asset = sortie.raider, sortie.raid.target, sortie.raid.asset
    if sortie.result == "success":
        yield _prestige("RW-36", "raid", raider, rules.raid_prestige, defender)
        if is_upset:
            yield _prestige("RW-66", "upset", raider, rules.upset_prestige, defender)
        if rules.surprise_prestige and not sortie.detected:
            yield _prestige("RW-65", "surprise", defender, -rules.surprise_prestige, raider)
        level = max(state.organizations[defender].assets[asset] - rules.raid_levels, 0)
        yield events.AssetLost(player=defender, asset=asset, level=level, raider=raider)
    elif sortie.result == "ran":
        yield _prestige("RW-37", "running", raider, -rules.running_prestige, defender)
    if rules.defence_prestige and _was_beaten_off(state, sortie):
        yield _prestige("RW-65", "defence", defender, rules.defence_prestige, raider)
    if sortie.loot:
        yield events.Looted(player=raider, defender=defender, cash=rules.convoy_loot)
    if sortie.breached:
        yield events.IncomeLost(player=defender, amount=rules.convoy_lost_income, raider=raider)


def _was_beaten_off(state: State, sortie: Sortie) -> bool:
    has_failed = sortie.result in ("failed", "ran", "wiped-out")
    return has_failed and sortie.detected and was_met(state, sortie)


def _missions_served(state: State) -> Iterator[Event]:
    period = state.period
    for org in state.active():
        duellists = [who for who in org.characters if f"{org.id}/{who}" in period.duellists]
        raids = [sortie for sortie in period.sorties.values() if sortie.raider == org.id]
        veterans = [who for sortie in raids for who in sortie.veterans]
        if served := period.plans.get(org.id, Plan()).people + duellists:
            yield events.MissionsServed(player=org.id, characters=served, veterans=veterans)
