"""What reports say of why a battle ended."""

import re

import pytest
from msgspec.structs import replace

from camp.games.roadwar import events as e
from camp.games.roadwar.model.battle import Moment, Outcome, UnitOutcome
from camp.games.roadwar.narration import describe, endings
from camp.games.roadwar.narration.battles import unit_harm
from tests.publish.test_news import example

STORED = "tests/games/roadwar/stored"
pytestmark = pytest.mark.slow


@pytest.fixture
def raid():
    """The state as a raid on buildings is about to be fought, cut down to one raider."""
    for state, event in example("dust-bowl", STORED).view.annals.walk():
        battle = isinstance(event, e.BattleFought) and state.period.battles[event.battle]
        if battle and battle.buildings:
            first = dict([*battle.attacker.units.items()][:1])
            battle = replace(battle, attacker=replace(battle.attacker, units=first))
            state.period.battles[battle.id] = battle
            [ref] = battle.attacker.unit_refs
            unit = state.unit(ref)
            gun = replace(next(iter(unit.weapons.values())), type="machine-gun", shots=7, damage=0)
            unit.weapons = {"beam": gun}
            return state, battle, ref
    raise AssertionError("the example has no such raid")


@pytest.mark.parametrize(
    ("told", "moment", "cause"),
    [
        (UnitOutcome(status="withdrew", fired={"beam": 7}), "", "ran out of ammunition"),
        (UnitOutcome(status="withdrew", damage={"beam": 3}), "", "had no weapon left to fire"),
        (UnitOutcome(status="withdrew"), "breaks-off", "broke off, too damaged to go on"),
        (UnitOutcome(status="withdrew", fired={"beam": 6}), "", "could do no more harm"),
        (UnitOutcome(status="immobile"), "", "no raider could drive on"),
    ],
)
def test_a_raid_that_fails_says_why(raid, told, moment, cause):
    state, battle, ref = raid
    moments = [Moment(14, moment, f"unit:{ref}", detail="holed")] if moment else []
    outcome = Outcome(units={ref: told}, buildings=["standing"], seconds=21, moments=moments)
    assert endings.why(state, battle, outcome).endswith(cause)
    line = describe(state, e.BattleFought(battle=battle.id, by="program", outcome=outcome))
    assert line.details[-1].startswith("0:21 The battle ended: ")
    assert cause in line.text.lower() and line.link_text == "Watch the replay"


def test_raiders_with_no_shots_left_are_not_said_to_be_beaten_off(raid):
    state, battle, ref = raid
    unit, raider = state.unit(ref), battle.attacker.player
    unit.weapons["beam"] = replace(unit.weapons["beam"], shots=0)
    state.period.sorties[battle.sortie].going = battle.attacker.units
    sides = {"raider": raider, "defender": battle.defender.player, "asset": battle.asset}
    failed, ran = (e.RaidEnded(rule="RW-37", result=how, **sides) for how in ("failed", "ran"))
    assert "ran out of ammunition in a raid on" in describe(state, failed).text
    assert "fewer than 5 shots at the objective" in describe(state, ran).details[0]


def test_a_weapon_goes_by_its_name_and_not_its_slot(raid):
    state, _, ref = raid
    harm = unit_harm(state, state.unit(ref), UnitOutcome(damage={"beam": 1}))
    assert harm == "was hit in the machine gun"


def test_a_tie_that_is_rolled_again_shows_each_die(raid):
    state, battle, _ = raid
    sides = {"raider": battle.attacker.player, "defender": battle.defender.player}
    event = e.AttackPlaced(**sides, asset="repair", place=1, attackers=2, command=3, dice=[4, 6])
    assert [throw.total for throw in describe(state, event).throws] == [4, 6]


def test_a_patrol_battle_and_its_raid_link_to_each_other():
    site = example("dust-bowl", STORED)
    paths = {page.path for page in site.pages}
    pairs = [(p, p.replace("-patrol-", "-raid-")) for p in sorted(paths) if "-patrol-" in p]
    patrol, raid = next(pair for pair in pairs if pair[1] in paths)
    for one, other in ((patrol, raid), (raid, patrol)):
        assert other.removeprefix("battles/") in site.file(one).decode()


def test_a_dossier_tells_of_income_that_is_about_to_be_lost():
    site = example.__wrapped__("route-9")
    site.view.state.organizations["militia"].lost_income = 8000
    assert re.search(
        r"income will be up to \$8,000 less", site.file("organizations/militia.html").decode()
    )


@pytest.mark.parametrize(
    ("lead", "is_seen", "patrol", "why"),
    [
        (2, True, 1, ""),
        (1, False, 1, "not having seen the raid coming"),
        (1, True, None, "having sent nobody to meet the raid"),
        (1, True, 1, ""),
    ],
)
def test_rw_65_a_defender_who_earns_nothing_is_told_why(raid, lead, is_seen, patrol, why):
    state, battle, _ = raid
    raider, defender = (force.player for force in battle.forces)
    rewards = {"defence_prestige": 1, "upset_prestige": 1, "upset_lead": 2}
    state.rules = state.rules.model_copy(update=rewards)
    state.organizations[defender].prestige = state.organizations[raider].prestige + lead
    sortie = state.period.sorties[battle.sortie]
    sortie.detected, sortie.patrol = is_seen, patrol
    del state.period.plans[defender]
    event = e.RaidEnded(
        rule="RW-37", result="wiped-out", raider=raider, defender=defender, asset=battle.asset
    )
    told = [each.partition(" earned no prestige, ")[2] for each in describe(state, event).details]
    assert told == ([f"{why}."] if why else [])


def test_buildings_that_fared_alike_are_told_together(raid):
    state, battle, _ = raid
    outcome = Outcome(buildings=["standing", "destroyed", "standing"])
    line = describe(state, e.BattleFought(battle=battle.id, by="table", outcome=outcome))
    assert line.text == "Building 2 fell, and buildings 1 and 3 stood."
