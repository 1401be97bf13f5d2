"""Battles under odd but legal designs and house rules."""

import pytest
from msgspec.structs import replace

from camp.games.roadwar.battles.settling import can_fight
from camp.games.roadwar.fight import damage, gunnery, hazards
from camp.games.roadwar.fight.pieces import Blame
from camp.games.roadwar.fight.result import outcome
from camp.games.roadwar.model.battle import Moment, Outcome
from camp.games.roadwar.model.plans import Tactics
from camp.games.roadwar.narration import turning_points
from camp.games.roadwar.narration.names import Names
from tests.games.roadwar.fight.arena import FOOT, Arena, fell, happened
from tests.games.roadwar.fight.test_battles import started
from tests.games.roadwar.fight.test_statistics import CAR, arena

BLOW = Blame(None, None, "test")


def test_statics_and_aircraft_have_no_tires_to_shoot_or_ram():
    designs = {
        "towed": {"class": "turret", "cost": 1, "armor": 20, "tires": 2, "weapons": {"a": "laser"}},
        "plane": CAR | {"class": "aircraft", "tires": 3},
    }
    raid = Arena("command", ["deputy", "plane"], ["towed", "deputy"], designs=designs)
    fought = raid.fight(red={"first": "defenders", "ram": True}, blue={"ram": True})
    assert [len(fighter.tires) for fighter in fought.field.fighters] == [4, 0, 0, 4]


@pytest.mark.parametrize("tractor", [{"class": "truck"}, {"class": "beast", "armor": {"all": 5}}])
def test_rw_48_a_truck_with_no_figures_cannot_be_fought(tractor):
    designs = {"supply-tractor": CAR}
    chase = Arena("supply", ["deputy"], [], designs=designs)
    assert can_fight(chase.state, chase.battle)
    catalog = chase.state.catalog.designs
    catalog["supply-tractor"] = type(catalog["deputy"]).model_validate(tractor)
    assert not can_fight(chase.state, chase.battle)


def test_a_battle_does_not_end_while_raiders_are_on_the_way():
    slow = {"slow": CAR | {"top_speed": 20}, "unarmed": CAR}
    assert happened(
        Arena("patrol", ["slow"], ["unarmed"], designs=slow).fight().outcome, "gets-through"
    )


def test_raiders_on_the_way_across_a_large_map_reach_the_objective():
    assert fell(Arena("personnel", ["arsonist"] * 4, [], rules={"map_size": 200}).fight().outcome)


def test_rw_34_raiders_on_the_way_from_far_behind_are_not_dropped():
    chase = Arena("supply", ["marshal"] * 3, [], rules={"convoy_raider_gap": 30})
    assert chase.share(fell, 10) > 0.5


@pytest.mark.parametrize("extra", ["machine-gun", "aa-missile", "bomb-rack"])
def test_a_vehicle_steers_for_a_weapon_that_can_do_the_job(extra):
    useless = {f"w{n}": {"type": extra, "mount": "left"} for n in range(4)}
    designs = {"car": CAR | {"weapons": {"gun": "laser", **useless}}}
    assert Arena("command", ["car"], [], designs=designs).share(fell, 20) == 1


def test_rw_41_a_turret_on_a_roof_stops_when_its_gunners_building_falls():
    field = started(Arena("personnel", ["sledge"], ["sentry"], roofs={"sentry-1": 2}))
    damage.hit_building(field, field.buildings[0], 99, True, BLOW)
    assert not field.fighters[1].fighting


def test_rw_41_statics_on_one_roof_stand_apart():
    roofs = {f"bunker-{n}": 1 for n in (1, 2, 3)}
    field = started(Arena("command", ["sledge"], ["bunker"] * 3, roofs=roofs))
    assert len({(static.x, static.y) for static in field.sides[1]}) == 3


def test_rw_43_a_stopped_defender_does_not_doom_raiders_who_hold_the_field():
    raid = arena("command", ["gun"] * 2, ["gun"])
    field = started(raid)
    field.buildings[0].breaches_left = 0
    for fighter in field.fighters[1:]:
        fighter.status, fighter.tactics = "immobile", Tactics(surrender=False)
    assert outcome(raid.state, raid.battle, field, None).character("red", "a-2").fate is None


def test_a_hovering_aircraft_falls_when_its_crew_is_out():
    field = started(Arena("command", ["vulture"], []))
    aircraft = field.fighters[0]
    aircraft.speed, aircraft.hurt = 0, True
    for person in aircraft.crew:
        person.hp = 1
    damage.assess(field, aircraft)
    assert aircraft.status == "destroyed"


def test_a_vehicle_with_nobody_awake_does_not_drive_itself():
    patrol = arena("patrol", ["gun"], ["unarmed"], rules={"mission_hp": 1})
    patrol.state.character("red/a-1").hp = 1
    assert patrol.fight().outcome.unit("red", "gun-1").status == "abandoned"


def test_the_dead_do_not_bail_out():
    field = started(Arena("command", ["undertaker"], [], rules={"fire_put_out_on": 0}))
    van = field.fighters[0]
    van.burning, van.crew[1].hp, van.crew[1].body_armor = True, 0, 0
    hazards.burn(field)
    assert not van.wrecked


def test_fire_does_not_mend_a_weapon_that_the_catalog_has_made_weaker():
    raid = arena("command", ["gun"], [])
    weapons = raid.state.unit("red/gun-1").weapons
    weapons["gun"] = replace(weapons["gun"], damage=6)
    field = started(raid)
    field.fighters[0].burning = True
    hazards.burn(field)
    assert "gun" not in outcome(raid.state, raid.battle, field, None).unit("red", "gun-1").damage


def test_a_skid_on_a_mine_costs_one_seconds_fire():
    field = started(arena("command", ["turret"], []))
    car = field.fighters[0]
    field.second = 1
    damage.keep_control(field, car, 99)
    assert not list(gunnery.declare(field, car))
    field.second = 2
    assert list(gunnery.declare(field, car))


def test_rw_21_free_mines_are_still_laid():
    raid = arena("command", ["gun"], [], dropped=500)
    weapons = raid.state.catalog.weapons
    weapons["minedropper"] = weapons["minedropper"].model_copy(update={"shot_cost": 0})
    assert len(started(raid).mines) == 100


def test_a_fire_is_blamed_on_a_weapon_that_burns():
    raid = Arena("command", ["arsonist", "sledge"], [])
    lit = [moment for told in raid.outcomes(30) for moment in happened(told, "catches-fire")]
    assert {moment.weapon for moment in lit} == {"heavy-flamethrower"}


@pytest.mark.parametrize(
    ("what", "weapon", "detail", "words"),
    [
        ("opens-fire", "fists", "0", "Defender A 1 swung at raider Gun 1"),
        ("opens-fire", "bomb-rack", "1", "Defender A 1 dropped bombs on raider Gun 1"),
        (
            "opens-fire",
            "law",
            "0",
            "Defender A 1’s LAW opened fire on raider Gun 1, at point-blank range",
        ),
        ("holed", "minedropper", "under", "The underbody armor of raider Gun 1 gave way to a mine"),
        ("breaks-off", None, "under", "Raider Gun 1 pulled out, its underbody armor failing"),
    ],
)
def test_the_prose_fits_the_weapon_and_the_facing(what, weapon, detail, words):
    raid = arena("command", ["gun"], [FOOT])
    moment = Moment(1, what, "unit:red/gun-1", "person:blue/a-1", weapon, detail)
    assert turning_points.tell(Names(raid.state), raid.battle, Outcome(moments=[moment])) == [
        f"0:01 {words}."
    ]


def test_what_befalls_several_in_one_second_is_told_once_for_each_side():
    patrol = arena("patrol", ["gun"] * 3, ["gun"])
    told = [Moment(2, "gets-through", f"unit:red/gun-{n}") for n in (1, 2, 3)]
    told += [Moment(4, "destroyed", f"unit:{u}") for u in ("red/gun-1", "blue/gun-1", "red/gun-2")]
    assert turning_points.tell(Names(patrol.state), patrol.battle, Outcome(moments=told)) == [
        "0:02 Raiders Gun 1, Gun 2 and Gun 3 got past the patrol.",
        "0:04 Raiders Gun 1 and Gun 2 were wrecked; defender Gun 1 was wrecked.",
    ]
