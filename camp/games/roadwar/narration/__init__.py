"""Events, units and battles in words, for the terminal, the drafts and the site.

economy, raids, battles, people   a line for each event, in the past tense, which suits any name
turning_points   the course of a battle that the program fought
endings          why such a battle ended
rolls            each roll of the dice, with all that explains it
names            what reports call things, and their headings
wordings         several ways to say what happens often
descriptions     units, people and designs
briefing         how to set a battle up on the table
"""

from camp.contract import Event, Line
from camp.games.roadwar import events as e
from camp.games.roadwar.model.state import State
from camp.games.roadwar.narration import battles, economy, people, raids
from camp.games.roadwar.narration.names import RECKONING, Names

_FIGHTING = (e.Detection, e.BattleSet)
_RAID_WEIGHTS = {"success": 60, "wiped-out": 50, "failed": 40, "ran": 30, "called-off": 10}
_WEIGHTS: dict[type[Event], int] = {
    e.GameEnded: 100,
    e.OrganizationOut: 80,
    e.BattleFought: 55,
    e.DealEnded: 25,
}


def describe(state: State, event: Event) -> Line | None:
    names = Names(state)
    for chapter in (economy.describe, raids.describe, battles.describe, people.describe):
        if line := chapter(names, event):
            headline = _is_headline(state, event)
            is_news = headline or line.heading == RECKONING or isinstance(event, _FIGHTING)
            weight = _weight(event) if headline else 0
            return line._replace(lead=True, headline=headline, weight=weight) if is_news else line
    return None


def _weight(event: Event) -> int:
    if isinstance(event, e.RaidEnded):
        return _RAID_WEIGHTS.get(event.result, 5) + event.loot + event.breached
    return _WEIGHTS.get(type(event), 20)


def _is_headline(state: State, event: Event) -> bool:
    if isinstance(event, e.BattleFought):
        return state.period.battles[event.battle].kind == "duel"
    if isinstance(event, e.CallOutAnswered):
        return not event.accepted
    if isinstance(event, e.DealEnded):
        return event.result == "struck"
    return isinstance(event, e.CaughtUp | e.RaidEnded | e.OrganizationOut | e.GameEnded)
