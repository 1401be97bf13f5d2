import pytest

from camp.games.convoy.drafts import exits_ahead
from camp.games.convoy.events import ForceRaised, UnitDestroyed, WeaponFired
from camp.games.convoy.state import Pose
from tests.games.convoy.sandbox import BARE, PLAIN, Sandbox, inches


def priced(cost):
    return {"factions": {"league": {"aircraft": {"harrier": {"cost": cost}}}}}


@pytest.mark.parametrize(("cost", "is_legal"), [(150, True), (151, False)])
def test_cv_1_each_side_has_at_most_150_points(cost, is_legal):
    box = Sandbox(lists=priced(cost))
    defence = box.said("bob", BARE | {"groups": {"alpha": "harrier"}})
    raid = box.resolve(bob=BARE).said("ann", {"faction": "league", "aircraft": "harrier"})
    for said in (defence, raid):
        assert said == "" if is_legal else "151 points, and the limit is 150 [CV-1]" in said


def test_cv_1_the_defender_has_no_bombers_and_the_attacker_no_ground_defences():
    box = Sandbox()
    assert "'heron' is a bomber" in box.said("bob", BARE | {"groups": {"alpha": "heron"}})
    box.resolve(bob=BARE)
    assert "is a ground defence" in box.said("ann", {"faction": "league", "aircraft": "quad-gun"})
    assert "in the list of corsairs" in box.said("ann", {"faction": "league", "aircraft": "wasp"})
    assert "at least one aircraft" in box.said("ann", {"faction": "league"})


@pytest.mark.parametrize("where", [{"city_a": "quad-gun"}, {"convoy": {1: "quad-gun"}}])
def test_cv_1_a_faction_with_no_ground_defences_does_without(where):
    corsairs = {"faction": "The Cinder Corsairs", "road": "low", "groups": {"alpha": "wasp"}}
    assert Sandbox().said("bob", corsairs) == ""
    assert "no ground defences, so it does without [CV-1]" in Sandbox().said(
        "bob", corsairs | where
    )


@pytest.mark.parametrize("points", [16, 50, 150, 400])
def test_cv_1_a_side_that_sends_no_force_gets_a_legal_one(points):
    box = Sandbox({"points": points})
    forces = [*box.resolve().all(ForceRaised), *box.resolve(ann="pass: true").all(ForceRaised)]
    assert [(f.by_default, f.spent <= points) for f in forces] == [(True, True)] * 2
    assert box.state.aircraft("attacker")


@pytest.mark.parametrize("road", ["high", "low"])
def test_cv_2_the_usual_table_is_72_by_48_with_routes_of_about_72(road):
    state = Sandbox(board=None).set_up(road=road).state
    assert (state.board.width, state.board.depth) == inches(72, 48)
    assert (list(state.board.cities), len(state.board.starts)) == (["a", "b"], 2)
    assert [abs(far - 7200) <= 300 for far in exits_ahead(state).values()] == [True, True]
    assert {feature.height for feature in state.board.terrain.values()} == {0}


@pytest.mark.parametrize(("altitude", "crashes"), [(2, True), (3, False)])
def test_cv_2_an_aircraft_crashes_into_terrain_as_high_as_it(altitude, crashes):
    hill = {"terrain": {"tor": {"at": "50, 25", "radius": 2, "height": 2}}}
    box = Sandbox(board=PLAIN | hill).set_up().put("kestrel-1", 50, 20, altitude=altitude)
    assert ("will crash" in box.said("ann", "kestrel-1: straight")) == crashes
    losses = box.resolve("kestrel-1: straight").all(UnitDestroyed)
    assert [(loss.cause, loss.rule) for loss in losses] == [("crash", "CV-2")] * crashes


def test_cv_2_altitude_counts_from_the_ground_under_the_target():
    hill = {"terrain": {"down": {"at": "5, 10", "radius": 9, "height": 2}}}
    box = Sandbox(board=PLAIN | hill).set_up("heron").put("heron-1", 9, 3, altitude=3)
    (shot,) = box.resolve("heron-1: straight", "convoy: halt").all(WeaponFired)
    assert (shot.apart, shot.to_hit.needed) == (1, 5)


def test_cv_3_the_defender_sets_up_first_with_every_fighter_in_reserve():
    box = Sandbox()
    assert [owed.players for owed in box.window.owed] == [("bob",)]
    groups = {"one": "kestrel", "two": "kestrel, harrier"}
    box.resolve(bob={"faction": "league", "road": "high", "groups": groups})
    fighters = [(u.id, u.post, u.status) for u in box.state.units.values() if u.flies]
    assert fighters == [
        ("kestrel-1", "one", "reserve"),
        ("kestrel-2", "two", "reserve"),
        ("harrier-1", "two", "reserve"),
    ]
    assert box["vehicle-7"].pose.at == inches(0, 40)
    assert box.window.owed[0].path == "organizations/ann.yaml"


def test_cv_3_defences_in_cities_never_move():
    box = Sandbox().set_up(city_a="quad-gun", city_b="heavy-battery")
    before = box["quad-gun-1"].pose.at, box["heavy-battery-1"].pose.at
    for (x, y), city in zip(before, (inches(36, 10), inches(36, 40)), strict=True):
        assert abs(x - city[0]) <= 200 >= abs(y - city[1])
    assert "takes no orders of its own" in box.said("bob", "quad-gun-1: go to 1, 1")
    box.resolve()
    assert (box["quad-gun-1"].pose.at, box["heavy-battery-1"].pose.at) == before


def test_cv_3_the_attacker_sets_up_in_its_zone_touching_the_edge():
    placed = {"type": "heron", "at": 12, "heading": "nw", "speed": 5, "altitude": 7}
    box = Sandbox().set_up([placed, {"type": "kestrel", "count": 3}])
    assert box["heron-1"].pose == Pose(inches(72, 12), 315, 5, 7)
    spots = [box[f"kestrel-{n}"].pose.at for n in (1, 2, 3)]
    assert len(set(spots)) == 3
    assert all(x == 7200 and 1200 <= y <= 3600 for x, y in spots)


@pytest.mark.parametrize(
    ("placed", "words"),
    [
        ({"at": 36.5}, 'on the east edge from 12" to 36", and not at 36.5" [CV-3]'),
        ({"heading": "north"}, "does not lead in from the east edge"),
        ({"speed": 15}, "from 4 to 14, not 15"),
        ({"altitude": 0}, "from 1 to 7, not 0"),
    ],
)
def test_cv_3_a_bad_placing_is_refused(placed, words):
    raid = {"faction": "league", "aircraft": [{"type": "heron", **placed}]}
    assert words in Sandbox().resolve(bob=BARE).said("ann", raid)


def test_cv_5_up_to_three_vehicles_have_flak_which_is_paid_for():
    flak = dict.fromkeys((1, 4, 7), "heavy-battery")
    four = BARE | {"convoy": flak | {2: "quad-gun"}}
    assert "at most 3 vehicles can have flak, not 4 [CV-5]" in Sandbox().said("bob", four)
    box = Sandbox().set_up(convoy=flak)
    assert box.state.forces["defender"].spent == 60
    assert (box["vehicle-4"].hits, box["vehicle-4"].ammo) == (2, {"shells": 6})


def test_cv_5_a_flak_vehicle_cannot_carry_the_general():
    box = Sandbox().resolve(bob=BARE | {"convoy": {"Vehicle 4": "quad-gun"}})
    assert "cannot carry the general; write 1, 2, 3, 5, 6, 7" in box.said("bob", "vehicle: 4")
    assert box.said("bob", "vehicle: 5") == ""
