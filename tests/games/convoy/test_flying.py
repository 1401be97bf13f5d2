import pytest

from camp.contract.geometry import distance
from camp.games.convoy import events as e
from camp.games.convoy.state import Pose
from tests.games.convoy.sandbox import PLAIN, Sandbox, inches

GROUPS = {"alpha": "harrier, harrier", "bravo": "harrier"}


@pytest.fixture
def box():
    return Sandbox().set_up("kestrel, condor").put("kestrel-1", 40, 20, speed=12, altitude=4)


@pytest.mark.parametrize(("turn", "needed"), [(2, 4), (3, 3), (4, 2)])
def test_cv_9_each_waiting_group_rolls_before_the_orders(turn, needed):
    box = Sandbox().set_up(groups=GROUPS)
    assert not box.all(e.ReservesRolled)
    for _ in range(turn - 2):
        box.resolve()
    box.resolve(reserves_alpha=needed, reserves_bravo=needed - 1)
    assert (box.state.turn, box.window.name) == (turn, "orders")
    assert [box[f"harrier-{n}"].status for n in (1, 2, 3)] == ["arriving", "arriving", "reserve"]
    assert "still in reserve" in box.said("bob", "harrier-3: evade")


def test_cv_9_from_turn_5_a_group_always_arrives():
    box = Sandbox().set_up(groups=GROUPS).resolve().resolve().resolve().resolve(reserves=1)
    assert [(roll.die.roll, roll.arrives) for roll in box.all(e.ReservesRolled)] == [(1, True)] * 2


def test_cv_9_a_group_enters_on_the_defenders_edge_where_and_how_it_likes():
    box = Sandbox().set_up(groups=GROUPS).resolve(reserves=6)
    assert 'from 0" to 48", and not at 49" [CV-9]' in box.said("bob", "harrier-1: {enter: 49}")
    box.resolve(
        bob="harrier-1: {fly: straight, enter: 45, speed: 6, altitude: 8}\n"
        "harrier-2: {enter: 3, heading: 45, speed: 9, altitude: 5}"
    )
    one, two, three = (event.pose for event in box.all(e.AircraftEntered))
    assert (one, two) == (Pose(inches(0, 45), 90, 6, 8), Pose(inches(0, 3), 45, 9, 5))
    assert three.at[0] == 0 and abs(three.at[1] - 1000) <= 300
    assert box["harrier-1"].pose == Pose(inches(6, 45), 90, 6, 8)
    assert (box["harrier-2"].pose.speed, box["harrier-2"].pose.altitude) == (9, 5)


def test_cv_10_a_turn_runs_reserves_orders_convoy_initiative_flying_firing():
    box = Sandbox().set_up("heron", groups=GROUPS).resolve()
    before = box.events[-3:]
    box.put("heron-1", 24, 5).resolve("heron-1: straight")
    assert list(dict.fromkeys(map(type, before + box.events))) == [
        *(e.TurnBegan, e.ReservesRolled, e.OrdersGiven, e.ConvoyMoved),
        *(e.InitiativeRolled, e.AircraftFlew, e.WeaponFired),
    ]


def test_cv_10_a_tied_initiative_is_rolled_again(box):
    box.resolve(initiative_attacker=3, initiative_defender_1=3, initiative_defender_2=4)
    (initiative,) = box.all(e.InitiativeRolled)
    assert (len(initiative.dice), initiative.first) == (2, "defender")


def test_cv_10_under_an_empty_sky_the_defender_gives_orders_once_more():
    box = Sandbox().set_up().put("kestrel-1", 70, 20, heading=90).resolve("kestrel-1: straight")
    assert [owed.players for owed in box.window.owed] == [("bob",)]
    assert box.resolve().window.owed == ()


def test_cv_11_the_game_lasts_twelve_turns_whatever_the_losses(box):
    box["condor-1"].status = "destroyed"
    box.resolve(bob="convoy: halt")
    while box.window.name == "orders":
        box.resolve()
    assert (box.window.turn, box["kestrel-1"].status) == ("t12", "active")


@pytest.mark.parametrize(("turn", "status", "points"), [(11, "destroyed", 20), (12, "left", 0)])
def test_cv_11_an_aircraft_that_leaves_before_the_twelfth_turn_is_destroyed(
    box, turn, status, points
):
    box.state.turn = turn
    box.put("kestrel-1", 40, 45)
    assert ("off the table" in box.said("ann", "kestrel-1: straight")) == bool(points)
    box.resolve("kestrel-1: straight")
    assert (box["kestrel-1"].status, box.state.forces["defender"].points) == (status, points)


@pytest.mark.parametrize(
    ("order", "x", "y", "heading"),
    [
        ("straight", 40, 32, 0),
        # Three legs of 4", at 30°, 60° and 90°.
        ("break right", 49.46, 25.46, 90),
        ("Left Break", 30.54, 25.46, 270),
        ("sideslip left", 34.36, 29.64, 0),
        ("wingover right", 47.24, 17, 180),
    ],
)
def test_cv_14_a_manoeuvre_is_flown_in_equal_legs(box, order, x, y, heading):
    box.resolve({"kestrel-1": order})
    assert box["kestrel-1"].pose == Pose(inches(x, y), heading, 12, 4)


@pytest.mark.parametrize("change", ["speed: 18, altitude: 1", "speed: +6, altitude: -3"])
def test_cv_14_speed_and_altitude_change_for_the_whole_move(box, change):
    box.resolve(f"kestrel-1: {{fly: swoop, {change}}}")
    assert box["kestrel-1"].pose == Pose(inches(40, 38), 0, 18, 1)


@pytest.mark.parametrize(
    ("order", "words"),
    [
        ("condor-1: wingover left", "cannot fly a wingover; it has straight, bank and turn"),
        ("condor-1: {speed: 9}", "is at speed 12, and can reach 10 to 12, not 9"),
        ("condor-1: {speed: +1}", "can reach 10 to 12, not 13"),
        ("kestrel-1: {fly: turn left, altitude: 6}", "in a turn left can reach 3 to 5, not 6"),
        ("kestrel-1: {fly: wingover left, altitude: 5}", "can only keep 4, not 5"),
    ],
)
def test_cv_14_an_aircraft_keeps_within_its_types_limits(box, order, words):
    said = box.said("ann", order)
    assert words in said and said.endswith("[CV-14]")


def test_cv_14_altitude_is_from_1_to_9(box):
    for now, asked in ((1, 0), (9, 10)):
        box.put("kestrel-1", 40, 20, altitude=now)
        assert f"not {asked}" in box.said("ann", {"kestrel-1": {"altitude": asked}})


def test_cv_14_the_program_flies_attack_the_convoy_until_it_is_told_otherwise():
    box = Sandbox().set_up("heron").resolve("heron-1: attack the convoy", "convoy: halt")
    while box["heron-1"].ammo["bombs"] == 2:
        assert box.resolve().state.turn <= 7
    assert box["heron-1"].pose.altitude == 1
    box.resolve("heron-1: evade").resolve().resolve()
    assert box["heron-1"].goal.verb == "evade"


def test_cv_14_the_program_chases_the_bomber_that_is_named():
    box = Sandbox().set_up("condor, condor", groups={"alpha": "kestrel"}).put("kestrel-1", 30, 24)
    box.put("condor-1", 40, 14, altitude=1).put("condor-2", 40, 36, altitude=5)
    box.resolve("condor-1: go to 40, 10\ncondor-2: go to 40, 40", "kestrel-1: chase condor-2")
    shots = [shot for _ in range(6) for shot in box.resolve().all(e.WeaponFired)]
    assert {shot.target for shot in shots if shot.unit == "kestrel-1"} == {"condor-2"}


def test_cv_14_an_escort_stays_with_its_ward(box):
    box.resolve("condor-1: go to 20, 40\nkestrel-1: escort condor-1").resolve().resolve().resolve()
    assert distance(box["kestrel-1"].pose.at, box["condor-1"].pose.at) < 1000


def test_cv_14_a_pilot_cannot_see_the_enemys_orders():
    def chase(order):
        box = Sandbox().set_up("heron", groups={"alpha": "kestrel"})
        box.put("heron-1", 40, 24).put("kestrel-1", 40, 14).resolve({"heron-1": order})
        return box["kestrel-1"].pose

    assert chase("break left") == chase("break right")


@pytest.mark.parametrize("goal", ["go to 0, 0", "go to 72, 48", "go to 36, 24", "evade"])
def test_cv_14_a_pilot_keeps_on_the_table_and_clear_of_hills(goal):
    hill = {"terrain": {"tor": {"at": "36, 24", "radius": 8, "height": 4}}}
    low = [{"type": name, "altitude": 1} for name in ("wasp", "vulture", "shrike", "jackdaw")]
    box = Sandbox(board=PLAIN | hill).set_up(low, "corsairs", city_a="quad-gun")
    box.resolve({f"{flight['type']}-1": goal for flight in low}, "convoy: halt")
    while box.state.turn < 12:
        assert not box.resolve().all(e.UnitDestroyed)


@pytest.mark.parametrize(("die", "survivor"), [(1, "kestrel-2"), (6, "kestrel-1")])
def test_cv_14_the_side_with_the_initiative_fires_first(die, survivor):
    box = Sandbox().set_up(groups={"alpha": "kestrel"})
    box.put("kestrel-1", 50, 12).put("kestrel-2", 50, 36, heading=180)
    box.resolve(
        "kestrel-2: straight", "kestrel-1: straight", initiative_defender=die, hit=6, damage=6
    )
    assert [shot.unit for shot in box.all(e.WeaponFired)] == [survivor]


def test_cv_14_both_sides_orders_are_secret(box):
    assert (box.window.secret, len(box.window.owed)) == (True, 2)


def test_cv_11_an_aircraft_leaves_if_any_part_of_its_move_is_off_the_table(box):
    # Legs of 3" at 45°, 90°, 135° and 180° go 2.1" north, and end 3" south of where they began.
    box.put("kestrel-1", 40, 47, speed=12, altitude=4).resolve("kestrel-1: wingover right")
    assert (box["kestrel-1"].pose.at[1], box["kestrel-1"].status) == (4400, "destroyed")
