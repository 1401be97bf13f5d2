"""Awards beside the win. Whoever ties for one shares it, and none is given for nothing."""

from collections import Counter
from collections.abc import Iterator, Mapping

from camp.contract import Annals, Honour, counted, listed
from camp.games.roadwar import events as e
from camp.games.roadwar.model.state import State

_BEATEN_OFF = ("failed", "ran", "wiped-out")
# Each title, with the deed that earns it and what that counts.
_AWARDS = {
    "Terror of the roads": ("Brought off {}", "raid"),
    "Stoutest defence": ("Beat off {}", "raid"),
    "Best salvager": ("Towed home {}", "enemy unit"),
    "Sharpest eyes": ("Saw {} coming", "raid"),
    "Duelling champion": ("Won {}", "duel"),
}


def honours(state: State, annals: Annals[State]) -> Iterator[Honour]:
    yield from _top_gun(state)
    tallies = Counter(_deeds(annals))
    for title, (deed, thing) in _AWARDS.items():
        most, leaders = _leaders({player: tallies[title, player] for player in state.organizations})
        for player in leaders:
            yield _honour(title, player, deed.format(counted(most, thing)), leaders)


def _top_gun(state: State) -> Iterator[Honour]:
    people = {player: org.characters.values() for player, org in state.organizations.items()}
    most, leaders = _leaders(
        {player: max((who.kills for who in own), default=0) for player, own in people.items()}
    )
    for player in leaders:
        aces = [who.label for who in people[player] if who.kills == most]
        deed = f"{listed(aces)} scored {counted(most, 'kill')}" + (" each" if aces[1:] else "")
        yield _honour("Top gun", player, deed, leaders)


def _deeds(annals: Annals[State]) -> Iterator[tuple[str, str]]:
    for event, _ in annals.told:
        match event:
            case e.RaidEnded(result="success"):
                yield "Terror of the roads", event.raider
            case e.RaidEnded() if event.result in _BEATEN_OFF:
                yield "Stoutest defence", event.defender
            case e.UnitSalvaged() if event.owner != event.player:
                yield "Best salvager", event.player
            case e.Detection(detected=True):
                yield "Sharpest eyes", event.defender
            case e.BattleFought() if event.outcome.winner:
                yield "Duelling champion", event.outcome.winner


def _leaders(scores: Mapping[str, int]) -> tuple[int, list[str]]:
    most = max(scores.values(), default=0)
    return most, [player for player, score in scores.items() if score == most > 0]


def _honour(title: str, player: str, deed: str, leaders: list[str]) -> Honour:
    return Honour(title, player, deed + (", to share the honour." if leaders[1:] else "."))
