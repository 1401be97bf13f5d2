import pytest

from camp.games.convoy.events import GameEnded, GeneralUnmasked, UnitDestroyed
from tests.games.convoy.sandbox import GAME, Sandbox


def finish(box, **faces):
    while box.window:
        box.resolve(**faces)
    return box.all(GeneralUnmasked)[0], box.all(GameEnded)[0]


def bombed(box, x):
    """One pass over the halted convoy, which destroys the vehicle at `x`."""
    box.put("condor-1", x, 4).resolve("condor-1: straight", "convoy: halt", hit_condor=6, damage=6)
    return box


def test_cv_6_the_pick_stays_shut_while_any_carrier_is_on_the_table():
    box = bombed(Sandbox().set_up("condor", general=1, convoy={7: "quad-gun"}), 9)
    assert (box["vehicle-1"].status, box.window.name, box.state.general) == (
        "destroyed",
        "orders",
        None,
    )
    assert box.wreck(2, 3, 4, 5).resolve().window.name == "orders"
    bombed(box, 1.5)
    assert (box.window.name, box["vehicle-7"].status) == ("unmasking", "active")
    assert [(owed.path, owed.kept) for owed in box.window.unseals] == [
        ("turns/setup/general/bob.yaml", True)
    ]


@pytest.mark.parametrize(("pick", "picked"), [(None, "never"), ("random", "at-random")])
def test_cv_6_with_no_pick_a_die_chooses_among_the_carriers_at_the_end(pick, picked):
    box = Sandbox({"turns": 1}).set_up(general=pick, convoy={2: "quad-gun"})
    unmasked, _ = finish(box, general=2)
    assert (unmasked.vehicle, unmasked.picked) == (3, picked)


@pytest.mark.parametrize("road", ["low", "high"])
def test_cv_12_the_defender_wins_when_the_general_leaves_by_either_exit(road):
    box = Sandbox().set_up(general=7, road=road)
    box.state.forces["attacker"].points = 500
    unmasked, won = finish(box)
    assert (unmasked.fate, box.state.turn) == ("escaped", 72 // 8)
    assert (won.winners, won.why, won.rule) == (["bob"], "total", "CV-12")
    assert [(row.player, row.rank) for row in GAME.standings(box.state)] == [("bob", 1), ("ann", 2)]


def test_cv_12_the_attacker_wins_when_his_vehicle_is_destroyed():
    box = bombed(Sandbox({"turns": 2}).set_up("condor", general=3), 6)
    box.state.forces["defender"].points = 500
    unmasked, won = finish(box)
    assert (unmasked.vehicle, unmasked.fate) == (3, "destroyed")
    assert (won.winners, won.why) == (["ann"], "total")


@pytest.mark.parametrize(
    ("defenders", "winners"), [(21, ["ann"]), (22, ["ann", "bob"]), (23, ["bob"])]
)
def test_cv_13_otherwise_victory_points_decide(defenders, winners):
    box = Sandbox({"turns": 1}).set_up("condor", general=3, convoy={1: "quad-gun"})
    box.state.forces["defender"].points = defenders
    unmasked, won = finish(bombed(box, 9))
    assert won.points == {"ann": 10 + 12, "bob": defenders}
    assert (unmasked.fate, won.winners, won.rule) == ("on-the-table", winners, "CV-13")


def test_cv_13_a_vehicle_is_worth_10_and_an_aircraft_its_cost():
    box = bombed(Sandbox().set_up("condor, kestrel", city_b="quad-gun"), 9)
    assert [loss.points for loss in box.all(UnitDestroyed)] == [10]
    box.put("kestrel-1", 37, 30).resolve("kestrel-1: straight", hit_quad=6, damage=6)
    assert box.state.forces["defender"].points == 20
