"""Fire, casualties, morale, the officer and the rally."""

import pytest

from camp.games.skirmish import events as e
from tests.games.skirmish.field import GLOTZ, OPEN, Field, duel, spot


def shot_by(field, unit):
    return next((shot for shot in field.all(e.Fired) if shot.unit == unit), None)


@pytest.mark.parametrize(
    ("men", "gun", "points"), [(3, False, 30), (3, True, 60), (2, False, 20), (1, True, 40)]
)
def test_sk_3_each_man_gives_10_and_the_gun_30(men, gun, points):
    field, _ = duel({"men": men, "has_gun": gun})
    assert shot_by(field.turn(), "s1").test.chance == points


@pytest.mark.parametrize(
    ("roll", "markers", "men_sent", "tests"),
    [(1, 1, 1, 1), (29, 1, 1, 1), (30, 1, 0, 1), (60, 1, 0, 1), (61, 0, 0, 0), (100, 0, 0, 0)],
)
def test_sk_4_with_60_fp_29_is_severe_30_to_60_a_hit_and_61_a_miss(roll, markers, men_sent, tests):
    field, target = duel()
    field.turn(fire_s1=roll)
    assert target.markers == markers
    assert len(field.all(e.RallyTested)) == men_sent
    assert len(field.all(e.MoraleTested)) == tests


@pytest.mark.parametrize(
    ("roll", "result"), [(12, "severe"), (13, "hit"), (25, "hit"), (26, "miss")]
)
def test_sk_4_half_of_25_fp_is_not_rounded(roll, result):
    field, _ = duel({"has_gun": False, "markers": 1})
    assert shot_by(field.turn(fire_s1=roll), "s1").result == result


def test_sk_4_a_hit_takes_effect_before_the_reply():
    field, _ = duel()
    assert shot_by(field.turn(fire_s1=1), "n1").test.chance == 20 - 5


@pytest.mark.parametrize(("before", "morale", "points"), [(0, 60, 25), (1, 50, 20)])
def test_sk_5_each_marker_costs_10_morale_and_5_fp(before, morale, points):
    field, _ = duel(target={"markers": before})
    field.turn(fire_s1=50)
    assert field.one(e.MoraleTested).test.chance == morale
    assert shot_by(field, "n1").test.chance == points


def test_sk_5_a_company_with_no_fp_does_not_fire():
    field, _ = duel(target={"men": 1, "markers": 2})
    assert not shot_by(field.turn(), "n1")


@pytest.mark.parametrize(("men", "roll", "sent"), [(3, 50, 1), (3, 10, 2), (1, 10, 1)])
def test_sk_6_the_third_marker_sends_a_man_and_a_severe_hit_another(men, roll, sent):
    field, target = duel(target={"men": men, "markers": 2})
    field.turn(fire_s1=roll)
    assert (field.one(e.CompanyHit).men_sent, target.markers) == (sent, 0)
    assert [test.test.chance for test in field.all(e.MoraleTested)] == [70] * (men > sent)


@pytest.mark.parametrize(("roll", "men", "killed"), [(70, 3, 0), (71, 2, 1)])
def test_sk_7_a_man_returns_on_70_and_is_killed_on_71(roll, men, killed):
    field, target = duel()
    field.turn(fire_s1=1, rally_n1_1=roll)
    assert (target.men, target.in_zone, field.blue.killed) == (men, 0, killed)
    assert target.at == spot(*OPEN)


def test_sk_6_an_emptied_company_loses_its_markers_and_takes_no_test():
    field, target = duel(target={"men": 1, "markers": 1})
    field.turn(fire_s1=1)
    assert (target.men, target.markers, field.all(e.MoraleTested)) == (1, 0, [])


def test_sk_7_an_emptied_company_forms_again_at_its_own_edge():
    field, target = duel(target={"men": 2, "markers": 2, "has_missiles": True})
    field.turn(fire_s1=1, rally_n1_1=71, rally_n1_2=70)
    assert not shot_by(field, "n1")
    assert (target.men, target.at, target.has_missiles) == (1, spot(OPEN[0], 60), True)


def test_sk_7_a_company_whose_last_man_is_killed_is_gone():
    field, target = duel(target={"men": 1})
    field.put("n2", (1, 59))
    field.turn(fire_s1=1, rally_n1_1=71)
    assert target.is_lost and not field.state.is_over


@pytest.mark.parametrize(("roll", "up"), [(60, 26), (61, 38)])
def test_sk_8_a_company_that_fails_falls_back_12_inches(roll, up):
    field, target = duel()
    field.turn(fire_s1=50, morale_fire_s1=roll)
    assert target.at == spot(32, up)


def test_sk_8_the_south_falls_back_south_and_stops_at_its_edge():
    field = Field()
    unit = field.put("s1", (10, 5))
    field.put("n1", (10, 9))
    field.turn(fire_n1=30, morale_fire_n1=100)
    assert unit.at == spot(10, 0)


@pytest.mark.parametrize(
    ("roll", "adds"), [(1, 20), (33, 20), (34, 15), (66, 15), (67, 10), (100, 10)]
)
@pytest.mark.parametrize(
    ("duty", "kind", "base"),
    [
        ("morale", e.MoraleTested, 60),
        ("markers", e.RemovalTested, 50),
        ("rally", e.RallyTested, 70),
    ],
)
def test_sk_9_the_officer_adds_20_to_33_then_15_to_66_then_10(roll, adds, duty, kind, base):
    field, _ = duel()
    field.turn(blue={"officer": {duty: "any"}}, fire_s1=1, **{f"help_north_{duty}": roll})
    assert field.one(kind).test.chance == base + adds


@pytest.mark.parametrize(("roll", "left"), [(65, 1), (66, 2)])
def test_sk_10_with_15_from_the_officer_a_marker_comes_off_on_65(roll, left):
    field, target = duel(target={"markers": 2})
    field.turn(blue={"officer": {"markers": "any"}}, help_north_markers=50, marker_n1=roll)
    assert target.markers == left


def test_sk_10_no_marker_comes_off_without_the_officer():
    field, _ = duel(target={"markers": 2})
    assert not field.turn().all(e.RemovalTested)


def test_sk_10_the_officer_helps_once_in_each_phase_of_each_turn():
    field, _ = duel()
    field.put("s2", (33, 16))
    field.put("n2", (1, 59), markers=1)
    for _ in range(2):
        field.turn(
            blue={"officer": "any", "cards": "none"}, red={"cards": "none"}, fire_s1=1, fire_s2=1
        )
        assert len(field.all(e.MoraleTested)) == len(field.all(e.RallyTested)) == 2
        assert [help_.duty for help_ in field.all(e.OfficerHelped)] == [
            "morale",
            "markers",
            "rally",
        ]
        field.state.units["n1"].markers = 0
        field.next()


@pytest.mark.parametrize(
    ("wish", "helped"), [("any", "n2"), ("in-town", "n1"), ("n3", "n3"), ("n4, n3, any", "n3")]
)
def test_sk_10_the_standing_order_says_whose_marker(wish, helped):
    field = Field()
    field.put("s1", (1, 1))
    for id_, at, markers in (("n1", GLOTZ, 1), ("n2", OPEN, 2), ("n3", OPEN, 1), ("n4", OPEN, 0)):
        field.put(id_, at, markers=markers)
    assert field.turn(blue={"officer": {"markers": wish}}).one(e.RemovalTested).unit == helped


@pytest.mark.parametrize(
    ("help_", "risk", "goes"), [(1, 20, 1), (1, 21, 0), (99, 10, 1), (99, 11, 0)]
)
def test_sk_11_the_risk_is_what_he_added_and_from_the_zone_he_cannot_help(help_, risk, goes):
    field, _ = duel()
    field.turn(blue={"officer": "any"}, fire_s1=1, help_north_morale=help_, risk_north_morale=risk)
    assert len(field.all(e.OfficerHelped)) == (1 if goes else 3)
    assert len(field.all(e.OfficerRallyTested)) == goes


@pytest.mark.parametrize(("roll", "fate", "killed"), [(70, "ready", 0), (71, "killed", 1)])
def test_sk_11_he_rallies_like_any_man(roll, fate, killed):
    field, _ = duel(target={"markers": 1})
    field.turn(blue={"officer": "any"}, risk_north_markers=1, rally_officer_north=roll)
    assert (field.blue.officer, field.blue.killed) == (fate, killed)
    assert len(field.turn().all(e.OfficerHelped)) == 0  # he has had this turn's try
    field.next()
    field.turn(red={"cards": "none"}, blue={"cards": "none"})
    assert len(field.all(e.OfficerHelped)) == 1 - killed


def test_sk_11_if_he_goes_in_the_rally_phase_he_waits_for_the_next():
    field, _ = duel()
    field.turn(blue={"officer": {"rally": "any"}}, fire_s1=1, risk_north_rally=1)
    assert field.blue.officer == "rally-zone"


def test_sk_14_a_tank_has_60_fp_and_only_tanks_and_missiles_fire_at_it():
    field = Field()
    field.put("s1", (32, 16), has_gun=True)
    field.put("s2", (33, 16), has_missiles=True)
    field.put("st1", (34, 16))
    field.put("nt1", OPEN)
    shots = {shot.unit: shot.test.chance for shot in field.turn().all(e.Fired)}
    assert shots == {"s2": 30, "st1": 60, "nt1": 60}


@pytest.mark.parametrize(("before", "is_lost"), [(1, False), (2, True)])
def test_sk_14_a_tank_blows_up_at_its_third_hit_and_a_severe_one_is_one(before, is_lost):
    field = Field()
    field.put("st1", (32, 16))
    field.put("n1", (1, 59))
    tank = field.put("nt1", OPEN, hits=before)
    field.turn(fire_st1=1)
    assert (tank.hits, tank.is_lost, tank.markers, field.blue.killed) == (before + 1, is_lost, 0, 0)
    assert not field.all(e.MoraleTested)


@pytest.mark.parametrize(
    ("fire", "target"),
    [
        ({}, "n1"),
        ("weakest", "n2"),
        ("strongest", "n3"),
        ("in-town", "n4"),
        ("tanks", "n1"),
        ("n5, n3", "n3"),
        ({"all": "weakest", "s1": "n3"}, "n3"),
        ({"all": "weakest", "s1": "n5"}, "n2"),
        ("n5, none", None),
    ],
)
def test_sk_16_standing_orders_pick_the_target(fire, target):
    field, _ = duel()
    field.put("n2", (32, 27), men=1)
    field.put("n3", (32, 28), has_gun=True)
    field.put("n4", GLOTZ)
    field.put("n5", (1, 59))
    field.put("nt1", (32, 17))
    shot = shot_by(field.turn(red={"fire": fire}), "s1")
    assert (shot and shot.target) == target
