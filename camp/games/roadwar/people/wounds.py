"""Hospital and healing (RW-45)."""

from collections.abc import Iterator, Sequence

from camp.contract import Event, Place
from camp.games.roadwar import events
from camp.games.roadwar.forms.lookup import own_character
from camp.games.roadwar.model.state import Organization, State


def admit(state: State, org: Organization, people: Sequence[str], at: Place) -> Iterator[Event]:
    period = state.period
    if people and period.number != 1:
        at.error("hospital takes a whole week, and is paid in its first period", "RW-45")
        return
    for index, who in enumerate(people):
        if not (character := own_character(org, who, at[index])):
            continue
        if character.hp >= character.full_hp:
            at[index].error(f"{who} is not hurt; remove this", "RW-45")
        elif character.hospital_week == period.week:
            at[index].error(f"{who} is given twice; keep one", "RW-45")
        elif who in state.challengers(org):
            at[index].error(f"{who} has called somebody out, and may have to fight", "RW-39")
        else:
            yield events.Hospitalized(player=org.id, character=who, cash=-state.rules.hospital_cost)


def heal(state: State) -> Iterator[Event]:
    """Give a week's healing to the wounded who had no mission.

    A hit point takes hospital_weeks x home_weeks of progress, so that both rates are whole.
    """
    rules, week = state.rules, state.period.week
    for org in state.active():
        for character in org.characters.values():
            if not 0 < character.hp < character.full_hp or character.last_mission_week == week:
                continue
            in_hospital = character.hospital_week == week
            progress = character.healing + (
                rules.home_weeks if in_hospital else rules.hospital_weeks
            )
            healed, progress = divmod(progress, rules.hospital_weeks * rules.home_weeks)
            missing = character.full_hp - character.hp
            yield events.Rested(
                player=org.id,
                character=character.id,
                in_hospital=in_hospital,
                healed=min(healed, missing),
                progress=progress if healed < missing else 0,
            )
