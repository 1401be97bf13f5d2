"""Driving that a player would believe, and a defence on alert."""

import pytest

from camp.contract import Dice
from camp.games.roadwar.fight import driving, hazards
from camp.games.roadwar.fight.pieces import DEFENDERS, Blame, Mine
from camp.games.roadwar.fight.set_up import set_up
from camp.games.roadwar.fight.to_hit import MODIFIERS
from camp.games.roadwar.model.plans import Tactics
from tests.games.roadwar.fight.arena import Arena, fell, happened


def before_a_mine(inches):
    """A raider at 30 mph, with a mine that never goes off dead ahead."""
    arena = Arena("command", ["cutter"], [], rules={"mine_goes_off_on": 0})
    field = set_up(arena.state, arena.battle, (Tactics(), Tactics()), Dice(b"").stream(""))
    (car,), weapon = field.fighters, arena.state.catalog.weapons["minedropper"]
    car.handling = 3
    field.lay(Mine(weapon, DEFENDERS, car.x + 100 * inches, 0, Blame(None, None, "minedropper")))
    return field, car, field.mines[0]


def test_a_driver_steers_round_mines_once_his_side_has_met_one():
    for is_wary in (False, True):
        field, car, mine = before_a_mine(2)
        field.wary |= {car.side} if is_wary else set()
        driving.drive(field, car, (0, car.speed))
        hazards.cross_mines(field, car)
        assert mine.spared == ([] if is_wary else [car])


def test_creeping_over_a_mine_is_one_crossing():
    field, car, mine = before_a_mine(1)
    for _ in range(10):
        car.x, car.moved = car.x + 20, (20, 0)
        hazards.cross_mines(field, car)
    assert mine.spared == [car]


def test_no_raider_stands_still_while_a_cupola_can_fire():
    for seed in range(10):
        field = Arena("command", ["sledge"] * 2, ["bunker"]).fight(seed).field
        at_cars = [shot for shot in field.shots if "bunker" in shot[1]]
        assert at_cars
        assert all(shot[-1][MODIFIERS.index("speed")] <= 0 for shot in at_cars)


def test_a_guard_with_nothing_to_fire_leaves():
    outcome = Arena("command", ["cutter"], ["gnat"]).fight().outcome
    assert outcome.unit("blue", "gnat-1").status == "withdrew"


@pytest.mark.slow
def test_the_truck_fights_back_and_often_escapes_one_light_car():
    fights = [Arena("supply", ["terrier"], []).fight(seed) for seed in range(40)]
    assert sum(any("convoy" in shot[1] for shot in f.field.shots) for f in fights) > 30
    assert 0 < sum(fell(fought.outcome) for fought in fights) < 20


@pytest.mark.slow
def test_a_raider_told_to_ram_the_truck_fires_its_five_shots_and_rams():
    outcomes = Arena("supply", ["terrier"], []).outcomes(40, red={"ram": True})
    assert sum(bool(happened(outcome, "rams")) for outcome in outcomes) > 30
    assert all(outcome.shots_at_objective >= 5 for outcome in outcomes)


def test_rw_64_on_alert_the_statics_come_first_and_lasers_do_them_half_damage():
    for seed in range(10):
        outcome, field = Arena("personnel", ["cutter"] * 3, ["bunker"], alert=True).fight(seed)
        raiders = [shot for shot in field.shots if "cutter" in shot[1]]
        at_static = [shot for shot in raiders if "bunker" in shot[2]]
        at_walls = [shot for shot in raiders if "building" in shot[2]]
        last_reply = max(shot[0] for shot in field.shots if "bunker" in shot[1])
        assert at_walls[0][0] > last_reply
        assert all(shot[7] <= 9 for shot in at_static)  # half of 3d
        assert all(shot[-1][MODIFIERS.index("cover")] == -1 for shot in at_static)
        assert outcome.shots_at_objective == len(raiders)
