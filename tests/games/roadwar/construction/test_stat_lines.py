"""Stat lines, in every form of wording. Expected figures are sums from the tables of parts."""

import json

import pytest

from camp.games.roadwar.designer import work_out
from tests.club import run

TOLLKEEPER = (
    "Tollkeeper – Sedan, hvy. chassis, hvy. suspension, large power plant, 4 PR tires, driver, "
    "gunner, turreted RR, two linked MGs front, SD rear, targeting computer. Armor: F35, R25, L25, "
    "B25, T20, U10. Accel. 5, top speed 95, HC 3; 5,385 lbs., $15,120."
)
THISTLE = (
    "Thistle – Compact, std. chassis, imp. suspension, medium power plant, 4 HD radial tires, "
    "driver, RL front, SS back, spoiler. FP armor: F25, R18, L18, B20, T4, U5, 2 5-pt. wheelguards "
    "back. Accel. 5, top speed 105, HC 3; 3,307 lbs., $7,365."
)
# $800 + $3,000 + 4 * $50, and 1,800 + 1,100 + 4 * 30 + 150 lb.
BARE, COST, WEIGHT = "Luxury, super power plant, 4 standard tires, driver", 4000, 3170


def messages(line):
    return [problem["message"] for problem in work_out(line)["problems"]]


def totals(line):
    result = work_out(line)
    assert result["problems"] == []
    return result["cost"], result["weight"]


@pytest.mark.parametrize(
    ("line", "figures"),
    [(TOLLKEEPER, [15120, 5385, 5, 3, 95]), (THISTLE, [7365, 3307, 5, 3, 105])],
)
def test_rw_54_the_two_samples_give_their_totals(line, figures):
    result = json.loads(run("roadwar", "design", line, "--json").stdout)
    assert [result[key] for key in ("cost", "weight", "acc", "hc", "top_speed")] == figures
    assert (result["legal"], result["problems"]) == (True, [])


@pytest.mark.parametrize(
    ("old", "new"),
    [
        *((" – ", mark) for mark in (": ", " - ", " -- ", "—", " − ", "\n", ":\n", "--")),
        ("Tollkeeper – ", ""),
        ("Tollkeeper – ", "> **Tollkeeper** – "),
        ("Tollkeeper", "Van"),
        ("Tollkeeper", "The Heavy Mk. II-B"),
        (" Accel. 5, top speed 95, HC 3; 5,385 lbs., $15,120.", ""),
        ("Accel. 5, top speed 95, HC 3;", "Acceleration 5, Top Speed 95 mph, Handling Class 3,"),
        ("Accel. 5", "Accelera-\ntion: 5"),
        ("Accel. 5", "Accel. 5 (10 w/o cargo)"),
        ("HC 3", "HC 3 (0 off-road)"),
        ("5,385 lbs., $15,120", "Cost: $15120, weight: 5385 pounds"),
        ("hvy. chassis, hvy. suspension", "heavy suspension. Heavy chassis"),
        ("hvy. chassis, hvy. suspension, large power plant", "Hvy Ch., Hvy Sus., Large PP"),
        ("suspension", "suspen-\nsion"),
        ("suspension", "suspen- sion"),
        ("suspension", "suspen\u00adsion"),
        ("power plant, 4", "power\r\nplant,\u00a04"),
        ("4 PR tires", "four puncture-resistant tires"),
        ("4 PR tires", "puncture‐\nresistant tires"),
        ("4 PR tires", "PR tires (4)"),
        ("driver, gunner", "driver and gunner"),
        ("driver, gunner", "driver, one gunner"),
        ("turreted RR", "RR in turret"),
        ("turreted RR", "recoilless riﬂe in a two-space turret"),
        ("turreted RR", "turret with RR"),
        ("turreted RR", "RR (turret)"),
        ("two linked MGs front", "2 MGs linked front"),
        ("two linked MGs front", "2 machine guns front, linked"),
        ("two linked MGs front", "2 machine-guns (linked) forward"),
        ("two linked MGs front", "two MG's front, link"),
        ("two linked MGs front", "MG front, MG front, link for the MGs"),
        ("two linked MGs front", "2 linked front MGs"),
        ("two linked MGs front", "2x MG (F), linked"),
        ("SD rear", "one spikedropper back"),
        ("SD rear", "rear-mounted spike dropper"),
        (", targeting computer. Armor: F35,", ". Armor F35,"),
        ("targeting computer", "targeting computer for the gunner"),
        ("F35, R25, L25, B25, T20, U10", "F 35 L 25 R 25 B 25 T 20 U 10"),
        ("F35, R25, L25, B25, T20, U10", "front 35, sides 25, back 25, top 20, underbody 10"),
        ("F35, R25, L25, B25, T20, U10", "F35, R25, L25, B25, T20, U10 (140 points)"),
        ("Armor:", "Cargo capacity: 225 lbs., 2 spaces. Plastic armor:"),
    ],
)
def test_rw_57_wordings_of_one_car(old, new):
    assert old in TOLLKEEPER
    line = TOLLKEEPER.replace(old, new)
    if "targeting" not in line:
        line = line.replace("U10.", "U10, targeting computer.")
    assert totals(line) == (15120, 5385)


@pytest.mark.parametrize("change", [str.upper, str.lower, lambda text: text.replace(" ", "\n")])
def test_rw_57_case_and_line_breaks_do_not_count(change):
    assert totals(change(TOLLKEEPER)) == (15120, 5385)


@pytest.mark.parametrize(
    ("items", "cost", "weight"),
    [
        ("lt. chassis", -160, 0),
        ("x-hvy. chassis", 800, 0),
        ("imp. suspension", 800, 0),
        ("OR suspension", 4000, 0),
        ("2 gunners, three passengers", 0, 750),
        ("VMG left side", 2700, 450),
        ("AT front", 2500, 700),
        ("2 MGs front, 2 MGs back, each pair linked", 6100, 800),
        ("4 HRs front, linked in pairs", 900, 400),
        ("RL front, SWC on RL", 1850, 250),
        ("up to 2 passengers", 0, 300),
        ("AC right", 7250, 600),
        ("ATG front, BC back", 2500 + 5500, 700 + 600),
        ("RL top, MML underbody", 1350 + 950, 250 + 125),
        ("HR front, MR front, 2 LtRs back, SAM top", 200 + 140 + 150 + 500, 100 + 50 + 50 + 150),
        ("LL front, ML left, L right", 3000 + 5500 + 8000, 200 + 350 + 500),
        ("HL front", 12000, 1000),
        ("L in turret", 8000 + 1500, 500 + 200),
        ("FT back, HDFT front", 750 + 1750, 500 + 750),
        ("MD back, SS back, PS back", 1000 + 350 + 650, 200 + 75 + 75),
        ("OJ left, FOJ right", 500 + 1175, 75 + 80),
        ("MG in turret", 1500 + 1000, 200 + 150),
        ("MG in 2-space turret", 1500 + 1500, 200 + 200),
        ("MG in pop-up turret", 1500 + 2000, 200 + 300),
        ("MG in universal turret", 1500 + 2000, 200 + 150),
        ("2 linked SDs (L and B)", 650, 150),
        ("2 linked MGs front, 2 linked SDs back, link for all four", 3000 + 600 + 150, 550),
        ("2 linked MGs front, RL front, link between MGs and RL", 3000 + 1350 + 100, 650),
        ("MG front, MG in turret, smart link", 3000 + 1000 + 500, 550),
        ("MG front with extra magazine", 1500 + 550, 200 + 65),
        ("2 RLs front, each with an extra magazine", 2700 + 800, 500 + 130),
        ("hi-res computer", 4000, 0),
        ("hi-res targeting computer", 4000, 0),
        ("SWC, HRSWC, cyberlink", 500 + 2500 + 16000, 100),
        ("FE", 300, 150),
        ("fire ext., ABS", 1300, 150),
        ("IFE", 500, 200),
        ("gunner, BA, IBA", 1750, 150),
        ("spoiler, airdam", 1000, 200),
        ("FP spoiler", 1000, 100),
        ("active suspension, safety seat", 4500, 125),
        ("LDR, radar, radar detector, radar jammer", 600 + 2500 + 300 + 3000, 0),
        ("long-range radar, bollix", 15000, 300),
        ("spare tire", 50, 30),
        ("2 6-pt. wheelguards back", 120, 48),
        ("four 6-point wheelguards", 240, 96),
        ("LR armor: F10, 2 5-pt. wheelguards back", 220 + 110, 110 + 44),
        ("LRFP Armor: F10", 500, 110),
        ("Laser-reflective fireproof armor F10", 500, 110),
        ("Metal armor: F10", 500, 500),
        ("LR metal armor: F10", 550, 500),
        ("Armor: F4/12", 200 + 240, 200 + 120),
        ("Metal/FP armor: F4/12, T0/5", 200 + 680, 200 + 170),
        ("ramplate. Armor: F20", 400 + 600, 200 + 100),
        ("Armor: F20 (ramplate), B10", 600 + 600, 300 + 100),
        ("Armor: F20 with ramplate, B10", 600 + 600, 300 + 100),
        ("ramplate. Armor: F20 (ram), B10", 600 + 600, 300 + 100),
    ],
)
def test_rw_57_each_part_adds_its_cost_and_weight(items, cost, weight):
    assert totals(f"{BARE}, {items}") == (COST + cost, WEIGHT + weight)


@pytest.mark.parametrize(
    ("line", "cost", "weight"),
    [
        # Each tire is $200 * 1.5 * 2.5 * 2, and 50 lb * 1.5 * 1.2.
        ("Sedan, med. power plant, 4 SB PR R FP tires, driver", 1700 + 6000, 2550 + 360),
        ("Van, x-hvy. chassis, super plant, 6 solid OR tires, driver", 5100 + 3600, 3250 + 480),
        ("Sedan, Xhvy Ch., med. PP, 4 PRR tires, driver", 2400 + 2000, 2550 + 240),
        (
            "Hvy. cycle with hvy. sidecar, super cycle plant, 3 PR tires, cyclist. "
            "Armor: cycle: F5, B5. Sidecar: F2, R2",
            2800 + 120 + 650 + 20,
            750 + 60 + 375 + 24,
        ),
        ("Lt. cycle, small cycle power plant, 2 HD OR tires, cyclist", 700 + 240, 500 + 45),
        ("Rev. med. trike, hvy. chassis, large cycle plant, 3 std. tires, cyclist", 2325, 870),
        (
            "Hvy. cycle, super cycle plant, 2 PR tires, cyclist, passenger. Armor: F5, B5. "
            "Hvy. sidecar, 1 PR tire, MG front. Armor: F2, R2, L2, B2, T0, U2",
            2800 + 120 + 2150 + 50,
            900 + 60 + 575 + 60,
        ),
    ],
)
def test_rw_54_other_bodies_and_tires(line, cost, weight):
    assert totals(line) == (cost, weight)


def test_rw_57_facings_in_brackets_put_one_weapon_on_each():
    (group,) = work_out(f"{BARE}, 2 linked SDs (L and B)")["design"]["weapons"]
    assert (group["mounts"], group["linked"]) == (["left", "back"], True)


def test_rw_57_totals_that_disagree_draw_a_warning_with_both_figures():
    line = TOLLKEEPER.replace("15,120", "15,000").replace("5,385", "5,400").replace("HC 3", "HC 2")
    assert work_out(line)["legal"]
    assert sorted(messages(line)) == [
        "the line says $15,000, and its parts give $15,120",
        "the line says 5,400 lb, and its parts give 5,385 lb",
        "the line says HC 2, and its parts give HC 3",
    ]


@pytest.mark.parametrize(
    ("items", "words"),
    [
        ("grenade launcher front", "'grenade launcher"),
        ("spoilr", "did you mean 'spoiler'"),
        ("MG front with HD ammo", "ammo"),
        ("heavy MG front", "'heavy'"),
        ("sloped armor: F10", "'sloped'"),
        ("MG", "has no mount"),
        ("MGs front", "how many"),
        ("Armor: F10, R10, R10", "twice"),
        ("wheelguards back", "needs its points"),
        ("0 MGs front", "from 1 to 100"),
        ("sedan", "second body"),
        ("x" * 2000, "limit of 2,000"),
    ],
)
def test_rw_57_what_is_unknown_or_unclear_is_named(items, words):
    result = work_out(f"{BARE}, {items}")
    assert not result["legal"]
    assert words in " ".join(problem["message"] for problem in result["problems"])


def test_the_command_prints_the_bill_and_fails_on_a_broken_limit():
    assert "5,385 lbs., $15,120" in " ".join(run("roadwar", "design", TOLLKEEPER).stdout.split())
    result = run("roadwar", "design", TOLLKEEPER.replace("F35", "F65"), status=1)
    assert (
        "error: the sedan weighs 5,655 lb, 45 over its max load of 5,610 [RW-55]" in result.stderr
    )
    assert "names no car" in run("roadwar", "design", "", status=1).stderr
