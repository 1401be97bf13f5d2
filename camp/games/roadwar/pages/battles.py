"""A page for each battle: its story if it was fought, and its briefing if it is still to be."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from camp.contract import Annals, Page, Told
from camp.games.roadwar import events as e
from camp.games.roadwar.model.battle import Battle, Outcome
from camp.games.roadwar.model.catalog import Catalog
from camp.games.roadwar.model.state import State
from camp.games.roadwar.narration import briefing, turning_points
from camp.games.roadwar.narration.battles import page_of
from camp.games.roadwar.narration.names import Names
from camp.games.roadwar.pages import battle_log
from camp.games.roadwar.pages.battle_forces import counters
from camp.games.roadwar.pages.battle_map import sketch
from camp.games.roadwar.pages.battle_replay import replay
from camp.games.roadwar.turns.windows import BOOKING_STEPS


def pages(state: State, annals: Annals[State]) -> Iterator[Page]:
    lines, found = _lines_by_battle(annals.told), []
    for before, event in annals.walk():
        if isinstance(event, e.BattleFought | e.BattleCalledOff):
            battle = before.period.battles[event.battle]
            fought = event if isinstance(event, e.BattleFought) else None
            context = _context(before, battle, fought.outcome if fought else Outcome())
            told = lines.get((event.turn, battle.id), [])
            context |= {"told": told, "by": fought.by if fought else None}
            if fought and fought.by == "table":
                context["set_up"] = briefing.set_up(before, battle)
            page = _page(before, battle, "battle", context, _result(told))
            if fought and fought.by == "program":
                more = partial(_replay, annals, before.catalog, fought.outcome, context)
                page = replace(page, more=more)
            found.append(page)
    # The reports that are written already can show what the next battle starts with.
    pending = {id_: then for then in (annals.ahead, state) for id_ in then.period.battles}
    for id_, then in pending.items():
        context = _context(then, then.period.battles[id_], Outcome(), with_boxes=True)
        context |= {
            "set_up": briefing.set_up(then, then.period.battles[id_]),
            "is_early": then is not state and _rests_on_a_report(state, then, id_),
            "is_booking": then.period.window in BOOKING_STEPS,
        }
        summary = "Still to be fought: the set-up and the record sheets, ready to print."
        found.append(_page(then, then.period.battles[id_], "briefing", context, summary))
    if found:
        yield _list(found)
    yield from found


def _rests_on_a_report(state: State, ahead: State, id_: str) -> bool:
    """Whether a battle that is foreseen comes after one at the same asset that is not resolved."""
    battle = ahead.period.battles[id_]
    site = battle.defender.player, battle.asset
    return any((b.defender.player, b.asset) == site for b in state.period.battles.values())


def _list(battles: list[Page]) -> Page:
    by_turn: dict[str, list[Page]] = {}
    for page in battles:
        by_turn.setdefault(page.context["turn"], []).append(page)
    context = {"all": battles, "by_turn": by_turn}
    return Page("battles.html", "roadwar/battles.html", "Battles", context, "Battles")


def _page(
    state: State, battle: Battle, template: str, context: dict[str, Any], summary: str
) -> Page:
    path, title = page_of(state, battle.id), Names(state).battle_title(battle.id)
    more = partial(_sketch, context)
    return Page(path, f"roadwar/{template}.html", title, context, summary=summary, more=more)


def _context(
    state: State, battle: Battle, outcome: Outcome, *, with_boxes: bool = False
) -> dict[str, Any]:
    pieces = counters(state, battle, outcome, with_boxes)
    return {
        "battle": battle,
        "turn": state.period.turn,
        "rules": state.rules,
        "counters": pieces,
        "moments": turning_points.by_second(Names(state), battle, outcome),
        "log": None,
        "other_half": _other_half(state, battle),
    }


def _other_half(state: State, battle: Battle) -> tuple[str, str] | None:
    """The page of a raid's patrol battle or of a patrol battle's raid, and the words for it."""
    if battle.kind == "patrol":
        return page_of(state, f"raid-{battle.sortie}"), "The raid that followed"
    if battle.kind == "raid":
        return page_of(state, f"patrol-{battle.sortie}"), "The patrol battle on the way here"
    return None


def _sketch(context: dict[str, Any]) -> dict[str, Any]:
    return {"tokens": sketch(context["battle"], context["counters"])}


def _replay(
    annals: Annals[State], catalog: Catalog, outcome: Outcome, context: dict[str, Any]
) -> dict[str, Any]:
    by_ref = {ref: counter for counter in context["counters"] for ref in counter.refs}
    text = annals.attachment(context["turn"], f"{context['battle'].id}.json")
    if not (found := battle_log.read(text, outcome.seconds, by_ref)):
        return _sketch(context)
    log, shots = found
    tokens, camera, data = replay(log, by_ref, outcome.moments)
    data["shots"] = [[s.second, s.firer, s.target, s.damage if s.hit else None] for s in shots]
    data["captions"] = {str(second): words for second, words in context["moments"].items()}
    data["smoke"] = context["rules"].smoke_seconds
    rows = [(shot, shot.explained(catalog)) for shot in shots]
    return {"log": log, "tokens": tokens, "camera": camera, "replay": data, "shots": rows}


def _lines_by_battle(told: Sequence[Told]) -> dict[tuple[str, str], list[Told]]:
    """What the reports say of each battle and its aftermath, by turn and battle."""
    lines: dict[tuple[str, str], list[Told]] = {}
    current: list[Told] = []
    for item in told:
        event = item.event
        if isinstance(event, e.BattleFought | e.BattleCalledOff):
            current = lines[event.turn, event.battle] = [item]
        elif current and item.line.heading == current[0].line.heading:
            current.append(item)
            if isinstance(event, e.RaidEnded | e.RaidWentOn):
                current = []
        else:
            current = []
    return lines


def _result(told: Sequence[Told]) -> str:
    news = [line for event, line in told if line.headline or isinstance(event, e.RaidWentOn)]
    return news[-1].text if news else told[0].line.text if told else ""
