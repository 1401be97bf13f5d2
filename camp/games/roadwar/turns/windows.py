"""Who owes which file (RW-47, RW-48)."""

import re
from itertools import permutations, product

from camp.contract import Owed, Window
from camp.games.roadwar.battles import bookings
from camp.games.roadwar.economy import jobs
from camp.games.roadwar.forms.orders import Bookings, Founding, Orders
from camp.games.roadwar.forms.reports import Report
from camp.games.roadwar.missions import call_outs, patrols
from camp.games.roadwar.model.battle import Battle, sortie_id
from camp.games.roadwar.model.state import Organization, State
from camp.games.roadwar.model.words import ASSETS
from camp.games.roadwar.narration.battles import page_of
from camp.games.roadwar.narration.names import Names

BATTLE_STEPS = ("duels", "patrols", "raids")
BOOKING_STEPS = ("duel-bookings", "bookings")

_PATH = re.compile(r"turns/(w(\d\d|[1-9]\d\d)p([12]))/(?:([a-z-]+)/)?([^/]+)\.yaml")


def open_window(state: State) -> Window | None:
    step = state.period.window
    if step is None:
        return None
    turn, owed = state.period.turn, owed_at(state, step)
    if step in BATTLE_STEPS:
        return Window(turn, "battles", owed, tempo="table")
    if step in BOOKING_STEPS:
        return Window(turn, step, owed, tempo="brief")
    return Window(turn, step, owed, secret=step in ("founding", "orders"))


def owed_at(state: State, step: str) -> tuple[Owed, ...]:
    turn = state.period.turn
    if step == "founding":
        return tuple(map(_founding, state.players))
    if step in BATTLE_STEPS:
        return tuple(_report(state, battle) for battle in state.period.battles.values())
    if step in BOOKING_STEPS:
        return _bookings(state, step)
    what = {"admin": "purchases and shop work"}.get(step, step)
    orders = [
        Owed(f"turns/{turn}/{step}/{org.id}.yaml", (org.id,), Orders, what)
        for org in state.active()
        if _has_a_choice(state, org, step)
    ]
    joining = state.newcomers() if step == "orders" and not state.is_last_period else []
    # One who missed the first founding has an empty place, and is not counted as missing again.
    return (*orders, *(_founding(p, optional=p in state.organizations) for p in joining))


def _founding(player: str, *, optional: bool = False) -> Owed:
    return Owed(
        f"organizations/{player}.yaml", (player,), Founding, "organization", optional=optional
    )


def _report(state: State, battle: Battle, *, optional: bool = False) -> Owed:
    goes_on = battle.kind == "patrol" and bookings.is_for_the_table(state, f"raid-{battle.sortie}")
    return Owed(
        f"turns/{state.period.turn}/battles/{battle.id}.yaml",
        (battle.attacker.player, battle.defender.player),
        Report,
        "battle report",
        optional=optional,
        title=Names(state).battle_title(battle.id) + (", and the raid after it" if goes_on else ""),
        link=page_of(state, battle.id),
    )


def _bookings(state: State, step: str) -> tuple[Owed, ...]:
    """Each side's bookings, and optional reports: sides who have fought need no booking."""
    battles, turn = bookings.bookable(state), state.period.turn
    asked = [
        Owed(f"turns/{turn}/{step}/{player}.yaml", (player,), Bookings, "bookings for the table")
        for player in state.players
        if any(player in sides for sides in battles.values())
    ]
    ready = [battle for id_, battle in state.period.battles.items() if id_ in battles]
    return (*asked, *(_report(state, battle, optional=True) for battle in ready))


def _has_a_choice(state: State, org: Organization, step: str) -> bool:
    match step:
        case "orders":
            return True
        case "admin":
            return (
                state.period.is_market_day
                or state.rules.trading
                or _has_shop_work(state, org)
                or _has_personnel_choices(state, org)
            )
        case "answers":
            return bool(call_outs.unanswered(state, org.id))
        case "intercepts":
            return bool(patrols.patrols_of(state, org.id) and patrols.free_raids(state, org.id))
    return False


def _has_shop_work(state: State, org: Organization) -> bool:
    return any(
        org.assets["repair"] or "tires" in unit.damage or jobs.empty_slots(state, unit)
        for unit in org.units.values()
    )


def _has_personnel_choices(state: State, org: Organization) -> bool:
    living = [who for who in org.characters.values() if who.status != "dead"]
    return bool(org.stores or state.prisoners_of(org.id)) or any(
        who.gear or who.ransom is not None or who.raids >= state.rules.call_out_raids
        for who in living
    )


def could_owe(state: State, path: str) -> bool:
    if any(path == _founding(player).path for player in state.newcomers()):
        return True
    match, period = _PATH.fullmatch(path), state.period
    if not match or (int(match[2]), int(match[3])) < max((period.week, period.number), (1, 1)):
        return False
    folder, name = match[4], match[5]
    if folder == "battles":
        return _is_battle_id(state, name)
    if not folder:
        return name == "rolls"
    pace = period.pace if match[1] == period.turn else state.rules.pace
    windows = ("orders",) if pace == "quick" else ("admin", "answers", "orders", "intercepts")
    booking = BOOKING_STEPS if state.rules.battles == "either" else ()
    return folder in (*windows, *booking) and name in state.players


def _is_battle_id(state: State, name: str) -> bool:
    player = "|".join(map(re.escape, state.players))
    pattern = rf"(patrol|raid)-({player})-(?!\2-)({player})-({'|'.join(ASSETS)})|duel-({player})-.+"
    return bool(re.fullmatch(pattern, name))


def table_rolls(state: State) -> dict[str, range]:
    """The label and the range of each roll that players may make at the table."""
    rolls = {}
    for (raider, defender), asset in product(permutations(state.players, 2), ASSETS):
        sortie = sortie_id(raider, defender, asset)
        rolls[f"detect-{sortie}"] = range(2, 13)
        for number in range(1, len(state.rules.buildings(asset)) + 1):
            rolls[f"burn-{sortie}-{number}"] = range(1, 7)
    return rolls
