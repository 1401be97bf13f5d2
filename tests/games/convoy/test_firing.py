import pytest

from camp.contract import play
from camp.games.convoy.events import WeaponFired
from camp.games.convoy.firing import fire
from tests.games.convoy.sandbox import Loaded, Sandbox, inches


def shots(box, id_, *wanted, **faces):
    events = play(box.state, fire(box.state, box[id_], wanted or ["any"], Loaded(faces)))
    return [event for event in events if isinstance(event, WeaponFired)]


@pytest.fixture
def box():
    """The convoy stands from (9, 10) back to (0, 10). The defender has kestrel-1."""
    force = {"groups": {"alpha": "kestrel"}, "city_b": "quad-gun"}
    return Sandbox().set_up("kestrel, heron, condor", **force).put("kestrel-2", 40, 20, altitude=5)


@pytest.mark.parametrize(
    ("far", "dice"), [(6, [4]), (6.01, [3]), (12, [3]), (12.01, [1]), (18, [1]), (18.01, [])]
)
def test_cv_15_dice_go_by_range_in_bands_of_6_inches(box, far, dice):
    box.put("kestrel-1", 40, 20 + far, altitude=5)
    assert [len(shot.to_hit.faces) for shot in shots(box, "kestrel-2")] == dice


@pytest.mark.parametrize(("altitude", "hits"), [(3, []), (4, [1]), (5, [2]), (6, [1]), (7, [])])
def test_cv_15_aircraft_are_hit_on_5_when_level_and_6_when_one_apart(box, altitude, hits):
    box.put("kestrel-1", 40, 24, altitude=altitude)
    assert [len(s.to_damage.faces) for s in shots(box, "kestrel-2", hit=[4, 5, 6])] == hits


@pytest.mark.parametrize(("altitude", "hits"), [(1, [2]), (2, [1]), (3, [])])
def test_cv_15_the_ground_is_hit_on_5_from_altitude_1_and_6_from_2(box, altitude, hits):
    box.put("condor-1", 9, 10, altitude=altitude)
    assert [len(s.to_damage.faces) for s in shots(box, "condor-1", hit=[4, 5, 6])] == hits


@pytest.mark.parametrize(
    ("arc", "x", "y", "fires"),
    [
        *(("front", 44, 24, True), ("front", 44, 23, False), ("front", 40, 16, False)),
        *(("rear", 40, 16, True), ("rear", 40, 24, False), ("all", 44, 17, True)),
        *(("left", 36, 20, True), ("left", 44, 20, False), ("right", 44, 20, True)),
    ],
)
def test_cv_15_a_weapon_fires_only_in_its_arc(arc, x, y, fires):
    lists = {
        "factions": {"league": {"aircraft": {"kestrel": {"weapons": {"cannon": {"arc": arc}}}}}}
    }
    box = Sandbox(lists=lists).set_up(groups={"alpha": "kestrel"})
    assert bool(shots(box.put("kestrel-2", 40, 20).put("kestrel-1", x, y), "kestrel-2")) == fires


def test_cv_15_each_hit_must_roll_the_damage_number(box):
    box.put("kestrel-1", 40, 24, altitude=5)
    shots(box, "kestrel-2", hit=6, damage=[3, 4, 3, 1])
    assert (box["kestrel-1"].hits_left, box["kestrel-1"].status) == (1, "active")
    shots(box, "kestrel-2", hit=6, damage=6)
    assert (box["kestrel-1"].hits_left, box["kestrel-1"].status) == (0, "destroyed")


def test_cv_15_ammunition_runs_out_and_can_be_saved(box):
    box.put("kestrel-1", 40, 24, altitude=5)
    box.resolve("kestrel-2: {fly: straight, fire: hold}", "kestrel-1: straight")
    assert box["kestrel-2"].ammo == {"cannon": 5}
    assert [len(shots(box, "kestrel-2")) for _ in range(7)] == [1] * 5 + [0] * 2


@pytest.mark.parametrize(("x", "bombs"), [(10.5, 1), (10.6, 0)])
def test_cv_15_bombs_fall_on_what_was_flown_over(box, x, bombs):
    box.put("condor-1", x, 6, speed=12).resolve("condor-1: straight", "convoy: halt")
    assert box["condor-1"].pose.at == inches(x, 18)
    assert [s.target for s in box.all(WeaponFired) if s.is_bombs] == ["vehicle-1"] * bombs


def test_cv_15_bombs_fall_on_a_city_only_when_ordered(box):
    x, y = box["quad-gun-1"].pose.at
    box.put("condor-1", x / 100, y / 100)
    assert not shots(box, "condor-1")
    assert [shot.target for shot in shots(box, "condor-1", "quad-gun-1")] == ["quad-gun-1"]


@pytest.mark.parametrize(("altitude", "hits"), [(1, [2]), (3, [2]), (4, [])])
def test_cv_15_ground_defences_fire_up_to_their_ceiling(box, altitude, hits):
    box.put("heron-1", 36, 38, altitude=altitude)
    assert [len(s.to_damage.faces) for s in shots(box, "quad-gun-1", hit=[4, 5, 6])] == hits


@pytest.mark.parametrize(
    ("flak", "targets"), [("any", ["kestrel-2"]), ("bombers", ["heron-1"]), ("hold", [])]
)
def test_cv_15_the_defender_says_what_the_flak_fires_at(box, flak, targets):
    box.put("kestrel-2", 37, 30).put("heron-1", 32, 30)
    box.resolve("kestrel-2: straight\nheron-1: straight", {"flak": flak})
    assert [shot.target for shot in box.all(WeaponFired) if shot.unit == "quad-gun-1"] == targets


def test_cv_7_the_closest_living_vehicle_is_taken(box):
    box.put("heron-1", 4.4, 6)
    assert [(s.target, s.rule, s.to_hit.needed) for s in shots(box, "heron-1")] == [
        ("vehicle-4", "CV-7", 5)
    ]
    assert [shot.target for shot in shots(box.wreck(4), "heron-1")] == ["vehicle-5"]
    assert "must take the closest" in box.said("ann", "heron-1: attack vehicle-2")


def test_cv_7_a_closer_vehicle_out_of_arc_is_passed_over(box):
    box.put("heron-1", 4.5, 8, heading=90)
    assert [shot.target for shot in shots(box, "heron-1")] == ["vehicle-2"]


def test_cv_7_a_tie_goes_to_the_lower_number(box):
    box.put("heron-1", 5.25, 6)
    assert [shot.target for shot in shots(box, "heron-1")] == ["vehicle-3"]


def test_cv_7_damage_to_spare_is_lost_and_the_next_weapon_looks_afresh(box):
    box.put("heron-1", 4.5, 9.5)
    fired = shots(box, "heron-1", hit=6, damage=6)
    assert [(shot.target, shot.lost) for shot in fired] == [("vehicle-4", 2)]
    box.put("heron-1", 7.5, 10)
    box["heron-1"].path = (inches(0, 10), inches(7.5, 10))
    fired = shots(box, "heron-1", hit=6, damage=6)
    assert [(shot.target, shot.lost) for shot in fired] == [("vehicle-2", 2), ("vehicle-1", 2)]
    assert box["vehicle-3"].hits_left == 2


@pytest.mark.parametrize(("up", "targets"), [(4.1, []), (3.9, ["vehicle-4"])])
def test_cv_7_a_weapon_that_cannot_fire_at_the_closest_vehicle_takes_no_other(up, targets):
    # With no dice at short range, vehicle 4 is safe at 5.9", though vehicle 3 is over 6" away.
    guns = {"weapons": {"nose-guns": {"dice": [0, 2, 2]}}}
    box = Sandbox(lists={"factions": {"league": {"aircraft": {"heron": guns}}}}).set_up("heron")
    assert [shot.target for shot in shots(box.put("heron-1", 4.5, up), "heron-1")] == targets
