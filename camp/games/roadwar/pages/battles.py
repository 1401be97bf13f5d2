"""A page for each battle: its story if it was fought, and its briefing if it is still to be."""

from collections.abc import Iterator, Sequence
from typing import Any

from camp.contract import Annals, Page, Told
from camp.games.roadwar import briefing
from camp.games.roadwar import events as e
from camp.games.roadwar.battle import Battle, Outcome
from camp.games.roadwar.narration import moments
from camp.games.roadwar.narration.battles import page_of
from camp.games.roadwar.narration.names import Names
from camp.games.roadwar.pages import battle_log
from camp.games.roadwar.pages.battle_forces import counters
from camp.games.roadwar.pages.battle_map import sketch
from camp.games.roadwar.pages.battle_replay import film
from camp.games.roadwar.state import State
from camp.games.roadwar.windows import BOOKING_STEPS


def pages(state: State, annals: Annals[State]) -> Iterator[Page]:
    accounts, found = _accounts(annals.told), []
    for before, event in annals.walk():
        if isinstance(event, e.BattleFought | e.BattleCalledOff):
            battle = before.period.battles[event.battle]
            fought = event if isinstance(event, e.BattleFought) else None
            context = _context(before, battle, fought.outcome if fought else Outcome())
            if fought and fought.by == "program":
                text = annals.attachment(before.period.turn, f"{battle.id}.json")
                context |= _replay(before, battle, fought.outcome, text, context)
            told = accounts.get((event.turn, battle.id), [])
            context |= {"told": told, "by": fought.by if fought else None}
            found.append(_page(before, battle, "battle", context, _result(told)))
    # The reports that are written already can show what the next battle starts with.
    pending = {id_: then for then in (annals.ahead, state) for id_ in then.period.battles}
    for id_, then in pending.items():
        context = _context(then, then.period.battles[id_], Outcome())
        context |= {
            "is_early": then is not state,
            "is_booking": then.period.window in BOOKING_STEPS,
        }
        summary = "Still to be fought: the set-up and the record sheets, ready to print."
        found.append(_page(then, then.period.battles[id_], "briefing", context, summary))
    if found:
        yield Page("battles.html", "roadwar/battles.html", "Battles", {"all": found}, "Battles")
    yield from found


def _page(
    state: State, battle: Battle, template: str, context: dict[str, Any], summary: str
) -> Page:
    path, title = page_of(state, battle.id), Names(state).fixture(battle.id)
    return Page(path, f"roadwar/{template}.html", title, context, summary=summary)


def _context(state: State, battle: Battle, outcome: Outcome) -> dict[str, Any]:
    pieces = counters(state, battle, outcome)
    return {
        "battle": battle,
        "turn": state.period.turn,
        "rules": state.rules,
        "counters": pieces,
        "tokens": sketch(battle, pieces),
        "set_up": briefing.set_up(state, battle),
        "moments": moments.by_second(Names(state), battle, outcome.moments),
        "log": None,
    }


def _replay(
    state: State, battle: Battle, outcome: Outcome, text: str | None, context: dict[str, Any]
) -> dict[str, Any]:
    cast = {ref: counter for counter in context["counters"] for ref in counter.refs}
    log = battle_log.read(text, outcome.seconds, cast)
    if not log:
        return {}
    shown, catalog = film(log, cast, outcome.moments), state.catalog
    captions = {str(second): words for second, words in context["moments"].items()}
    return {
        "log": log,
        "tokens": shown.tokens,
        "camera": shown.camera,
        "film": shown.data | {"captions": captions, "smoke": state.rules.smoke_seconds},
        "weapons": {
            s.weapon: catalog.part_name(s.weapon) for s in log.shots if catalog.weapon(s.weapon)
        },
    }


def _accounts(told: Sequence[Told]) -> dict[tuple[str, str], list[Told]]:
    """What the reports say of each battle and its aftermath, by turn and battle."""
    accounts: dict[tuple[str, str], list[Told]] = {}
    account: list[Told] = []
    for item in told:
        event = item.event
        if isinstance(event, e.BattleFought | e.BattleCalledOff):
            account = accounts[event.turn, event.battle] = [item]
        elif account and item.line.heading == account[0].line.heading:
            account.append(item)
            if isinstance(event, e.RaidEnded | e.RaidWentOn):
                account = []
        else:
            account = []
    return accounts


def _result(told: Sequence[Told]) -> str:
    news = [line for event, line in told if line.headline or isinstance(event, e.RaidWentOn)]
    return news[-1].text if news else told[0].line.text if told else ""
