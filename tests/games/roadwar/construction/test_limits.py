"""The limits of construction, and what follows from the parts."""

import random

import pytest

from camp.games.roadwar.construction.figures import turret_size
from camp.games.roadwar.construction.limits import broken_limits
from camp.games.roadwar.construction.parts import usual
from camp.games.roadwar.construction.reading import read
from camp.games.roadwar.construction.totals import disagreements
from camp.games.roadwar.construction.vehicle import (
    FACINGS,
    Armor,
    Tire,
    Turret,
    Vehicle,
    Weapons,
    Wheelguard,
    wheels,
)
from camp.games.roadwar.construction.writing import stat_line
from camp.games.roadwar.designer import work_out
from camp.games.roadwar.model.words import BODIES

COMPACT = "compact, medium plant, 4 HD tires, driver"  # 2,310 lb and 6 spaces
CYCLE = "heavy cycle, super cycle plant, 2 HD tires, cyclist"
TRIKE = "heavy trike, super trike plant, 3 HD tires, cyclist"


@pytest.mark.parametrize(
    ("line", "rule", "words"),
    [
        (f"{COMPACT}, armor F232", 55, "3,702 lb, 2 over its max load of 3,700"),
        (f"{COMPACT}, RL front, RL back, SS left", 55, "11 spaces, 1 more than its 10"),
        (f"{COMPACT}, 2 RLs front", 55, "4 spaces, 1 more than the 3"),
        (f"{COMPACT}, RL in turret", 55, "2 spaces, 1 more than the 1"),
        (f"{COMPACT}, 2 11-pt. wheelguards back", 55, "44 lb, 4 more than the 40"),
        (f"{CYCLE}, 11-pt. wheelguard back", 55, "22 lb, 2 more than the 20"),
        ("sedan, small plant, 4 HD tires, driver", 55, "2,510 lb, 110 more than the 2,400"),
        ("van, super plant, 4 HD tires, driver, 3 RLs front, 3 RLs back, 5 MGs left", 55, "25 sp"),
        (f"{TRIKE}, 5 MGs front", 55, "1 more than the 4"),
        (f"{COMPACT}, driver", 56, "exactly one driver"),
        (COMPACT.replace("4 HD", "6 HD"), 56, "4 tires, not 6"),
        ("van, x-hvy. chassis, super plant, 4 HD tires, driver", 56, "6 tires, not 4"),
        (COMPACT.replace("HD", "OR radial"), 56, "both radial and off-road"),
        (COMPACT.replace("medium", "super trike"), 56, "for cycles and trikes"),
        ("subcompact, small plant, 4 HD tires, driver, MG in turret", 56, "takes no turret"),
        (f"{COMPACT}, FP armor F5, 2 5-pt. LR wheelguards back", 56, "must be fireproof"),
        (f"{CYCLE}, hvy. chassis", 56, "no choice of chassis"),
        (f"{CYCLE}, MG left", 56, "front or back, not left"),
        (f"{CYCLE}, armor F5, T5", 56, "front and back armor only"),
        (f"{CYCLE}, 2 passengers", 56, "takes 1 passenger"),
        (f"{CYCLE}, safety seat", 56, "no safety seat"),
        (f"{CYCLE}, light sidecar, PR tire", 56, "must all match"),
        ("light cycle, small cycle plant, 3 HD tires, cyclist, light sidecar", 56, "pulls"),
        (f"{TRIKE}, ramplate", 56, "reversed trike"),
        (f"{TRIKE}, airdam", 56, "no airdam"),
        (f"{TRIKE}, MG top", 56, "not top"),
    ],
)
def test_rw_55_rw_56_each_broken_limit_says_by_how_much(line, rule, words):
    (problem,) = work_out(line)["problems"]
    assert (problem["severity"], problem["rule"]) == ("error", f"RW-{rule}")
    assert words in problem["message"]


@pytest.mark.parametrize(
    "line",
    [
        f"{COMPACT}, armor F231",
        f"{COMPACT}, 6 LtRs front",
        f"{COMPACT}, RL front with extra magazine, MG front",
        f"{CYCLE}, 3 HRs front, passenger",
        "pickup, super plant, 4 HD tires, driver, 2 RLs front, MG back, 9 passengers, spare tire",
    ],
)
def test_rw_55_up_to_the_limit_is_legal(line):
    assert work_out(line)["problems"] == []


@pytest.mark.parametrize(
    ("line", "hc", "off_road"),
    [
        (COMPACT, 1, -2),
        ("subcompact, hvy. suspension, medium plant, 4 HD tires, driver", 4, 1),
        ("van, hvy. suspension, super plant, 4 HD tires, driver", 2, -1),
        ("pickup, hvy. suspension, super plant, 4 HD tires, driver", 3, 0),
        ("pickup, hvy. suspension, super plant, 4 HD tires, driver, armor F200", 2, -1),
        (COMPACT.replace("HD", "OR") + ", OR suspension", 2, 3),
        (f"{COMPACT}, active suspension, spoiler", 2, -2),
        (f"{COMPACT}, 2 5-pt. wheelguards front", 0, -3),
        (COMPACT.replace("4 HD tires", "3 HD tires, 1 PR tire"), 0, -3),
        (f"{CYCLE}, hvy. suspension", 2, 0),
        (f"{CYCLE}, imp. suspension. Light sidecar, imp. suspension", 2, 0),
        (f"reversed {TRIKE}, hvy. suspension", 3, 2),
    ],
)
def test_rw_55_handling(line, hc, off_road):
    result = work_out(line)
    assert (result["hc"], result["off_road_hc"]) == (hc, off_road)


@pytest.mark.parametrize(
    ("weight", "acc", "speed"),
    [(600, 15, 180), (604, 10, 177.5), (1200, 10, 120), (1204, 5, 117.5)],
)
def test_rw_55_acceleration_and_top_speed(weight, acc, speed):
    # It has 600 power, and weighs 580 lb before its armor of 4 lb a point.
    line = "light cycle, medium cycle plant, 2 std. tires, cyclist"
    result = work_out(f"{line}, armor F{(weight - 580) // 4}")
    assert (result["weight"], result["acc"], result["top_speed"]) == (weight, acc, speed)


def test_a_designs_class_can_name_every_body_but_a_sidecar():
    assert set(BODIES) == {id_ for id_, body in usual().bodies.items() if body.kind != "sidecar"}


def random_body(dice, body, tire):
    parts, maybe = usual(), lambda chance=0.2: dice.random() < chance
    vehicle = Vehicle(body=body, suspension=dice.choice([*parts.suspensions]))
    kind = parts.bodies[body].kind
    if kind in ("car", "trike"):
        vehicle.chassis, vehicle.gunners = dice.choice([*parts.chassis]), int(maybe())
    vehicle.reversed, vehicle.passengers = kind == "trike" and maybe(0.5), int(maybe())
    vehicle.tires = [tire] * len(wheels(vehicle, parts, dice.choice((4, 4, 6))))
    vehicle.spare_tires = [tire] * maybe(0.1)
    mounts = ["front", "back"] if kind == "cycle" else [*FACINGS, "turret", "front"]
    for _ in range(dice.randrange(3)):
        on = sorted(dice.choices(mounts, k=dice.choice((1, 1, 2, 3))))
        group = Weapons(dice.choice([*parts.weapons]), on, len(on) > 1 and maybe(0.6))
        group.magazines = int(maybe())
        vehicle.weapons.append(group)
    if turret_size(vehicle, parts) and maybe(0.5):
        vehicle.turret = Turret(0, *dice.choice(((True, False), (False, True), (True, True))))
    vehicle.links = int(maybe())
    vehicle.accessories = dict.fromkeys(dice.sample([*parts.accessories], dice.randrange(3)), 1)
    facings = ["front", "back"] if kind == "cycle" else FACINGS
    vehicle.armor = Armor(dice.choice([*parts.armor]), {f: dice.randint(1, 9) for f in facings})
    if not parts.armor[vehicle.armor.type].metal and maybe():
        vehicle.metal = Armor(dice.choice(("metal", "reflective-metal")), {"front": 2})
    vehicle.spoiler = dice.choice([*parts.armor]) if maybe() else None
    vehicle.airdam, vehicle.ramplate = "plastic" if maybe() else None, maybe(0.1)
    guarded = [wheel for wheel in wheels(vehicle, parts) if maybe(0.3)]
    vehicle.wheelguards = {wheel: Wheelguard(dice.randint(1, 2)) for wheel in guarded}
    return vehicle


def random_vehicle(dice):
    parts = usual()
    options = tuple(option for option in parts.tire_options if dice.random() < 0.25)
    tire = Tire(dice.choice([*parts.tires]), options)
    vehicle = random_body(dice, dice.choice(BODIES), tire)
    is_car = parts.bodies[vehicle.body].kind == "car"
    vehicle.plant = dice.choice([id_ for id_, p in parts.plants.items() if p.for_cars == is_car])
    vehicle.name = dice.choice(("", "Bruiser", "Van Helsing", "Mk. 2 Sport", "Laser"))
    if parts.bodies[vehicle.body].pulls and dice.random() < 0.7:
        vehicle.sidecar = random_body(dice, dice.choice(("light-sidecar", "heavy-sidecar")), tire)
        vehicle.sidecar.drivers = 0
    return vehicle


@pytest.mark.slow
def test_rw_57_the_line_of_a_random_legal_vehicle_reads_back_the_same():
    dice, parts, legal = random.Random(1), usual(), []
    while len(legal) < 500:
        if not broken_limits(vehicle := random_vehicle(dice), parts):
            legal.append(vehicle)
    assert {vehicle.body for vehicle in legal} == set(BODIES)
    assert any(vehicle.sidecar for vehicle in legal)
    for vehicle in legal:
        line = stat_line(vehicle, parts)
        again = read(line, parts)
        assert again.vehicle == vehicle, line
        assert not [*again.problems, *again.unknown, *disagreements(vehicle, again.printed, parts)]
