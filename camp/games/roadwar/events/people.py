"""Call outs, prisoners, skills and wounds."""

from msgspec.structs import replace

from camp.contract import Event
from camp.games.roadwar.events.base import OrgEvent
from camp.games.roadwar.model.plans import CallOut
from camp.games.roadwar.model.state import Character, Duel, Organization, State


class CallOutIssued(Event, kw_only=True):
    rule: str = "RW-38"
    call: CallOut

    def apply(self, state: State) -> None:
        state.call_outs.append(self.call)


class CallOutVoid(Event, kw_only=True):
    rule: str = "RW-38"
    call: CallOut
    why: str
    """A key of `call_outs.TERMS`."""
    character: str
    """The one at fault, as `<player>/<id>`."""

    def apply(self, state: State) -> None:
        state.call_outs.remove(self.call)


class StoodIn(Event, kw_only=True):
    rule: str = "RW-67"
    call: CallOut
    why: str
    """A key of `call_outs.TERMS`: what kept the one challenged from fighting."""
    stand_in: str

    def apply(self, state: State) -> None:
        state.call_outs.remove(self.call)
        state.call_outs.append(replace(self.call, against=self.stand_in))


class CallOutStands(Event, kw_only=True):
    rule: str = "RW-38"
    call: CallOut

    def apply(self, state: State) -> None:
        call = self.call
        state.call_outs.remove(call)
        state.period.duels[call.id] = Duel(call=call)
        for fighter in call.fighters:
            state.character(fighter).call_out_weeks.append(state.period.week)


class CallOutAnswered(Event, kw_only=True):
    rule: str = "RW-39"
    player: str
    duel: str
    accepted: bool
    silent: bool = False
    vehicle: str | None = None
    pledge: int = 0

    def apply(self, state: State) -> None:
        duel = state.period.duels[self.duel]
        duel.accepted, duel.vehicle, duel.pledge = self.accepted, self.vehicle, self.pledge


class ArenaPaid(OrgEvent, kw_only=True):
    """A positive `cash` is a refund, for a duel that was called off."""

    rule: str = "RW-40"
    duel: str

    def change(self, org: Organization, state: State) -> None:
        paid = state.period.duels[self.duel].paid
        paid[self.player] = paid.get(self.player, 0) - self.cash


class CharacterEvent(OrgEvent, kw_only=True):
    """An event in the life of one of `player`'s characters."""

    character: str

    def change(self, org: Organization, state: State) -> None:
        self.change_character(org.characters[self.character], state)

    def change_character(self, character: Character, state: State) -> None:
        """Make the event's changes to the character."""


class Died(CharacterEvent, kw_only=True):
    why: str
    """`battle`, `building`, `duel` or `executed`."""
    battle: str | None = None

    def change_character(self, character: Character, state: State) -> None:
        character.status, character.hp = "dead", 0
        character.held_by = character.ransom = None


class Captured(CharacterEvent, kw_only=True):
    rule: str = "RW-43"
    captor: str
    battle: str

    def change_character(self, character: Character, state: State) -> None:
        character.status, character.held_by = "captured", self.captor


class RansomSet(CharacterEvent, kw_only=True):
    rule: str = "RW-43"
    captor: str
    price: int | None

    def change_character(self, character: Character, state: State) -> None:
        character.ransom = self.price


class Freed(CharacterEvent, kw_only=True):
    rule: str = "RW-43"
    captor: str
    why: str
    """`ransomed`, `released` or `captor-out`."""

    def change_character(self, character: Character, state: State) -> None:
        character.status = "free"
        character.held_by = character.ransom = None


class RansomReceived(OrgEvent, kw_only=True):
    rule: str = "RW-43"
    prisoner: str


class SkillPoints(CharacterEvent, kw_only=True):
    rule: str = "RW-44"
    points: dict[str, int]

    def change_character(self, character: Character, state: State) -> None:
        for skill, points in self.points.items():
            character.skill_points[skill] = character.skill_points.get(skill, 0) + points


class SkillRaised(CharacterEvent, kw_only=True):
    rule: str = "RW-44"
    skill: str
    level: int
    points: int

    def change_character(self, character: Character, state: State) -> None:
        character.skills[self.skill] = self.level
        character.skill_points[self.skill] -= self.points


class Hospitalized(CharacterEvent, kw_only=True):
    rule: str = "RW-45"

    def change_character(self, character: Character, state: State) -> None:
        character.hospital_week = state.period.week


class Rested(CharacterEvent, kw_only=True):
    rule: str = "RW-45"
    in_hospital: bool
    healed: int
    progress: int

    def change_character(self, character: Character, state: State) -> None:
        character.hp += self.healed
        character.healing = self.progress


class DuelDropped(Event, kw_only=True):
    rule: str = "RW-51"
    duel: str
    retired: str

    def apply(self, state: State) -> None:
        del state.period.duels[self.duel]
