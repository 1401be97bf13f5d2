"""Each organization's past, gathered in one walk through the record."""

from collections import defaultdict

from msgspec import Struct, field

from camp.contract import Annals
from camp.games.roadwar import events as e
from camp.games.roadwar.events.base import OrgEvent
from camp.games.roadwar.model.battle import Battle
from camp.games.roadwar.model.state import State
from camp.games.roadwar.pages.careers import Milestone, milestones
from camp.games.roadwar.pages.ledger import Entry, add_entry


class History(Struct):
    assets: dict[str, dict[str, int]] = {}
    """The levels as each turn ended, or as they are now if it has not."""
    careers: dict[str, list[Milestone]] = field(default_factory=lambda: defaultdict(list))
    ledger: dict[str, list[Entry]] = field(default_factory=lambda: defaultdict(list))
    """By turn."""


def histories(state: State, annals: Annals[State]) -> dict[str, History]:
    found = {player: History() for player in state.organizations}
    battles: dict[str, Battle] = {}
    turn = ""

    def note_assets(then: State) -> None:
        for player, org in then.organizations.items():
            if org.is_founded:
                found[player].assets[turn] = dict(org.assets)

    for before, event in annals.walk():
        if event.turn != turn:
            note_assets(before)
            turn = event.turn
        if isinstance(event, e.BattleSet):
            battles[event.battle.id] = event.battle
        if isinstance(event, OrgEvent) and event.cash:
            add_entry(found[event.player].ledger[turn], before, event)
        for reference, milestone in milestones(before, event, battles):
            player, character = reference.split("/")
            found[player].careers[character].append(milestone)
    note_assets(state)
    return found
