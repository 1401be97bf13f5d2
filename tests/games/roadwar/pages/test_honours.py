"""The awards at the end of a campaign."""

from camp.contract import Annals, Line, Told
from camp.games.roadwar import events as e
from camp.games.roadwar.model.battle import Outcome
from camp.games.roadwar.model.catalog import Catalog
from camp.games.roadwar.model.house_rules import HouseRules
from camp.games.roadwar.model.state import Character, Organization, State
from camp.games.roadwar.pages.honours import honours


def awards(*events, **kills):
    state = State(["red", "blue", "gold"], HouseRules(), Catalog())
    for player in state.players:
        people = {
            who: Character(id=who, skills={}, hp=3, full_hp=3, kills=count)
            for who, count in kills.get(player, {"nobody": 0}).items()
        }
        state.organizations[player] = Organization(
            id=player, name=player, assets={}, characters=people
        )
    told = [Told(event, Line("", "")) for event in events]
    annals = Annals(told, None, list, lambda *_: None, None)
    return list(honours(state, annals))


def raid(raider, defender, result):
    return e.RaidEnded(
        rule="RW-36", raider=raider, defender=defender, asset="repair", result=result
    )


def salvage(player, owner):
    return e.UnitSalvaged(player=player, owner=owner, unit="car", new_id="car", status="ok")


def duel(winner):
    return e.BattleFought(battle="duel-red-ace", by="table", outcome=Outcome(winner=winner))


def test_nothing_earns_nothing():
    assert awards(raid("red", "blue", "void"), salvage("red", "red"), duel(None)) == []


def test_each_award_goes_to_whoever_did_most():
    assert awards(
        *[raid("red", "blue", "success")] * 2,
        raid("blue", "gold", "success"),
        raid("red", "gold", "ran"),
        raid("blue", "gold", "wiped-out"),
        raid("gold", "red", "failed"),
        salvage("blue", "red"),
        duel("gold"),
        red={"ace": 2},
        blue={"molly": 3, "rookie": 1},
    ) == [
        ("Top gun", "blue", "Molly scored 3 kills."),
        ("Terror of the roads", "red", "Brought off 2 raids."),
        ("Stoutest defence", "gold", "Beat off 2 raids."),
        ("Best salvager", "blue", "Towed home 1 enemy unit."),
        ("Duelling champion", "gold", "Won 1 duel."),
    ]


def test_a_tie_is_shared():
    assert awards(red={"ace": 2, "deuce": 2}, gold={"molly": 2}) == [
        ("Top gun", "red", "Ace and Deuce scored 2 kills each, to share the honour."),
        ("Top gun", "gold", "Molly scored 2 kills, to share the honour."),
    ]
