"""What has happened to each character."""

from collections.abc import Iterable, Iterator, Mapping

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from camp.contract import Event, counted, titled
from camp.games.roadwar import events as e
from camp.games.roadwar.events.people import CharacterEvent
from camp.games.roadwar.model.battle import Battle
from camp.games.roadwar.model.state import Character, State

_AMENDED = {"given": "Joined", "healed": "Made whole and free", "killed": "Struck off as dead"}


class Milestone(Struct, frozen=True):
    turn: str
    text: str
    is_death: bool = False


def milestones(
    state: State, event: Event, battles: Mapping[str, Battle]
) -> Iterator[tuple[str, Milestone]]:
    """What an event adds to careers, by `<player>/<id>`. `state` is that before the event."""
    match event:
        case e.Recruited():
            for who in event.characters:
                yield f"{event.player}/{who.id}", Milestone(event.turn, "Joined")
        case e.PeopleAmended():
            text = f"{_AMENDED[event.how]} by an amendment"
            for who in event.characters:
                yield f"{event.player}/{who.id}", Milestone(event.turn, text, event.how == "killed")
        case e.BattleFought():
            for reference, outcome in event.outcome.characters.items():
                lived = outcome.fate != "dead" and outcome.wounds < state.character(reference).hp
                deeds = [f"scored {counted(outcome.kills, 'kill')}"] if outcome.kills else []
                deeds += ["was wounded"] if outcome.wounds and lived else []
                if deeds:
                    where = _where(state, battles[event.battle], reference.split("/")[0])
                    text = f"{' and '.join(deeds).capitalize()} {where}"
                    yield reference, Milestone(event.turn, text)
        case CharacterEvent() if text := _personal(state, event, battles):
            milestone = Milestone(event.turn, text, isinstance(event, e.Died))
            yield f"{event.player}/{event.character}", milestone


def _personal(state: State, event: CharacterEvent, battles: Mapping[str, Battle]) -> str:
    orgs = state.organizations
    match event:
        case e.SkillRaised():
            return f"Rose to {titled(event.skill)} {event.level}"
        case e.Captured():
            return f"Taken prisoner by {orgs[event.captor].name}"
        case e.Freed():
            how = "Ransomed from" if event.why == "ransomed" else "Set free by"
            return f"{how} {orgs[event.captor].name}"
        case e.Hospitalized():
            return "Went into hospital"
        case e.Died(battle=str(battle)):
            how = "Killed by a falling building while" if event.why == "building" else "Killed"
            return f"{how} {_where(state, battles[battle], event.player)}"
        case e.Died():
            captor = orgs[event.player].characters[event.character].held_by
            return f"Executed by {orgs[captor].name}" if captor else "Killed"
    return ""


def _where(state: State, battle: Battle, player: str) -> str:
    attacks = battle.attacker.player == player
    enemy = state.organizations[(battle.defender if attacks else battle.attacker).player].name
    if battle.kind == "duel":
        return f"in a duel with {enemy}"
    if battle.kind == "patrol":
        return f"fighting a patrol of {enemy}" if attacks else f"on patrol against {enemy}"
    site = "the convoy" if battle.is_convoy else titled(battle.asset or "")
    return (
        f"attacking {site} in a raid on {enemy}" if attacks else f"defending {site} against {enemy}"
    )


def alike(
    people: Iterable[Character], careers: Mapping[str, list[Milestone]]
) -> list[list[Character]]:
    """People in groups that differ only by id, with the most distinguished first."""
    groups: dict[bytes, list[Character]] = {}
    for who in people:
        likeness = msgspec.json.encode([replace(who, id="", last_mission_week=0), careers[who.id]])
        groups.setdefault(likeness, []).append(who)
    return sorted(groups.values(), key=lambda group: -group[0].kills - group[0].raids)
