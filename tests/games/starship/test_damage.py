"""One hit on one sheet. Every expected value is worked from the rulebook."""

import pytest

from camp.games.starship.catalog import built_in
from camp.games.starship.house_rules import RULEBOOK, HouseRules
from tests.games.starship.bridge import Bridge, hit, lost, of_kind, whole


@pytest.mark.parametrize(
    "figures",
    [
        ("laser", 1, 0, -1),
        ("pulse-laser", 0, 1, 0),
        ("missile", 0, 6, 2),
        ("proximity-a", 1, 3, 1),
        ("proximity-b", 2, 0, 0),
    ],
)
def test_ss_1_weapons(figures):
    assert HouseRules().weapon(figures[0]) == figures


def test_ss_3_damage_adds_penetration_and_takes_off_armor():
    ship = whole("merc-cruiser")
    hit(ship, "missile", 6)  # 6 + 6 - 3 = 9
    assert lost(ship) == {"hull": [3, 0, 0, 0]}


@pytest.mark.parametrize(("dice", "count"), [("2d6", 2), ("1d6", 1)])
def test_ss_3_the_damage_dice_are_a_house_rule(dice, count):
    bridge = Bridge({"damage_dice": dice}, red={"a": "scout"}, blue={"b": "merc-cruiser"})
    struck = of_kind(bridge.round({"hit": 12}, red={"a": "b"}), "Struck")
    assert [event.roll.total for event in struck] == [count] * 3


@pytest.mark.parametrize(
    ("total", "result", "hits"),
    [
        *((-1, "none", 0), (0, "none", 0), (1, "none", 0), (2, "hull", 1), (3, "hull", 1)),
        *((4, "hull", 2), (5, "weapons", 1), (6, "m-drive", 4), (7, "cargo", 1)),
        *((8, "j-drive", 3), (9, "hull", 3), (10, "power", 4), (11, "hull", 5)),
        *((12, "computer", 2), (13, "hull", 10), (14, "destroyed", 0), (18, "destroyed", 0)),
    ],
)
def test_ss_4_the_damage_table(total, result, hits):
    ship = whole("merc-cruiser")  # its armor of 3 cancels the penetration of 3
    sweeps = {6: 1, 7: 1, 8: 1, 10: 1, 11: 1, 12: 1, 13: 2}.get(total, 0)
    struck = hit(ship, "proximity-a", total, *[1] * sweeps, proximity_a_sweep=0)[0]
    assert (struck.result, struck.hits) == (result, hits)
    assert {row: sum(boxes) for row, boxes in lost(ship).items()} == (
        {result: hits} if hits else {}
    )
    assert (ship.status == "destroyed") == (result == "destroyed")


@pytest.mark.parametrize("damage", [8, 12])
def test_ss_4_a_count_of_hits_is_never_under_0(damage):
    ship = whole("scout")
    assert hit(ship, "laser", damage)[0].hits == 0
    assert lost(ship) == {}


def test_ss_5_the_sheets_are_those_of_the_rulebook():
    book = RULEBOOK.text.read_text(encoding="utf-8")
    table = book[book.index("| hull |") :].partition("\n\n")[0]
    rows = [line.replace("\\|", "!").strip("| ").split(" | ") for line in table.splitlines()]
    assert len(rows) == 8
    for column, (id_, tons) in enumerate(
        [("scout", 100), ("patrol-cruiser", 400), ("merc-cruiser", 800)], 1
    ):
        printed = {row[0]: row[column].replace("!", "|") for row in rows}
        assert built_in()[id_].for_record() == {"tons": tons, **printed}


def test_ss_5_a_hull_cell_is_boxes_and_a_weapons_box_a_triple_turret():
    merc = built_in()["merc-cruiser"]
    assert (merc.hull, merc.columns) == (16, 4)
    assert [turret.kind[0] for turret in merc.turrets] == list("lmlslmls")
    assert {turret.shots for turret in merc.turrets} == {3}


def test_ss_6_hits_cross_off_from_the_left_and_run_on():
    ship = whole("patrol-cruiser")
    hit(ship, "pulse-laser", 10)  # power, 2 hits
    assert ship.rating("power") == "F"
    hit(ship, "proximity-a", 8, 1)  # power, 4 hits
    assert (lost(ship), ship.rating("power")) == ({"power": [4, 2]}, "B")


def test_ss_6_hits_past_the_last_box_are_lost():
    ship = whole("scout")
    hit(ship, "proximity-a", 5, 1)  # J-drive, 3 hits
    hit(ship, "proximity-a", 5)
    assert (lost(ship), ship.rating("j-drive")) == ({"j-drive": [1]}, None)


def test_ss_6_a_cargo_hit_takes_the_whole_cell():
    ship = whole("patrol-cruiser")
    hit(ship, "laser", 8, 1)
    assert ship.cells("cargo") == [(), ("25/6/60",)]


@pytest.mark.parametrize(
    ("weapon", "damage", "least"), [("laser", 8, 5), ("pulse-laser", 7, 4), ("proximity-a", 5, 3)]
)
def test_ss_7_a_sweep_needs_the_rows_number_with_the_weapons_bonus(weapon, damage, least):
    spared, swept = whole("patrol-cruiser"), whole("patrol-cruiser")
    hit(spared, weapon, damage, least - 1)
    assert lost(spared) == {"cargo": [1, 0]}
    hit(swept, weapon, damage, least, 1)
    assert lost(swept) == {"cargo": [1, 0], "power": [4, 0]}


def test_ss_7_a_chain_runs_down_one_column_and_never_makes_no_roll():
    ship = whole("patrol-cruiser")
    events = hit(ship, "pulse-laser", 11, 4, 4, 3, 4, 4, 4)  # 5 hull
    assert [event.needed for event in events[1:]] == [4, 4, 3, 4, 4, 4]
    assert lost(ship) == {
        "hull": [4, 1],
        "cargo": [1, 0],
        "power": [4, 0],
        "m-drive": [4, 0],
        "j-drive": [2, 0],
        "computer": [1, 0],
        "weapons": [2, 0],
    }


def test_ss_7_each_emptied_cell_rolls_once_from_the_left():
    ship = whole("merc-cruiser")
    events = hit(ship, "missile", 10, 2, 3, 2, missile_sweep=0)  # 10 hull empties two cells
    assert [(e.row, e.column) for e in events[1:]] == [("hull", 1), ("hull", 2), ("cargo", 2)]
    assert lost(ship) == {"hull": [4, 4, 2, 0], "cargo": [0, 1, 0, 0]}
    assert len(hit(ship, "laser", 3)) == 1


def test_ss_7_the_chain_stops_at_an_empty_cell():
    ship = whole("scout")
    hit(ship, "pulse-laser", 7, 1)  # the J-drive
    events = hit(ship, "pulse-laser", 5, 6)  # the M-drive, above it
    assert (events[-1].swept, events[-1].boxes) == (True, 0)
    assert lost(ship) == {"j-drive": [1], "m-drive": [1]}


def test_ss_7_a_sweep_takes_what_is_left_of_a_cell():
    ship = whole("patrol-cruiser")
    hit(ship, "laser", 11)  # power, 1 hit
    hit(ship, "laser", 8, 6, 1)
    assert lost(ship) == {"power": [4, 0], "cargo": [1, 0]}


def test_ss_8_the_worked_example():
    ship = whole("patrol-cruiser")
    struck, sweep = hit(ship, "proximity-a", 6, 2)  # 6 + 3 - 1 = 8
    assert (struck.result, struck.hits, ship.rating("j-drive")) == ("j-drive", 3, "1")
    assert (sweep.needed, sweep.roll.total + sweep.bonus, sweep.swept) == (4, 3, False)
    assert ship.rating("computer") == "3"


def test_ss_8_a_die_of_3_takes_the_computer_and_brings_a_roll_for_the_weapons():
    ship = whole("patrol-cruiser")
    last = hit(ship, "proximity-a", 6, 3, 3)[-1]
    assert ship.rating("computer") == "2"
    assert (last.row, last.column) == ("computer", 1)
    assert ship.cells("weapons") == [(), ("3L", "3M")]


@pytest.mark.parametrize(
    ("hull", "armor"), [((3, 0, 0, 0), 3), ((4, 0, 0, 0), 2), ((4, 4, 3, 0), 1), ((4, 4, 4, 1), 0)]
)
def test_ss_9_armor_is_that_of_the_leftmost_column_with_hull(hull, armor):
    ship = whole("merc-cruiser")
    ship.crossed["hull"] = hull
    assert hit(ship, "laser", 2)[0].armor == armor


def test_ss_9_armor_that_is_swept_away_counts_as_0():
    catalog = {"designs": {"frail": {"based_on": "merc-cruiser", "weapons": "3L|3L|3L|3L (2)"}}}
    ship = Bridge(catalog=catalog, red={"a": "frail"}, blue={})["red/a"]
    hit(ship, "laser", 8, 3)
    assert ship.armor == 0


@pytest.mark.parametrize(
    ("damage", "status"), [(1, "present"), (2, "disabled"), (6, "disabled"), (7, "destroyed")]
)
def test_ss_11_a_small_craft_is_whole_disabled_or_killed(damage, status):
    craft = whole("fighter")
    hit(craft, "laser", damage)
    assert craft.status == status


def test_ss_11_a_second_disabling_kills_and_a_disabled_craft_cannot_fire():
    craft = whole("gunboat")
    assert craft.is_armed
    hit(craft, "laser", 2)
    hit(craft, "laser", 1)
    assert (craft.status, craft.turrets) == ("disabled", [])
    hit(craft, "laser", 2)
    assert craft.status == "destroyed"


def test_ss_13_a_ship_with_no_hull_is_destroyed_and_rolls_no_sweep():
    ship = whole("scout")
    hit(ship, "laser", 9)
    assert (ship.hull, ship.status) == (1, "present")
    hit(ship, "laser", 2)
    assert ship.status == "destroyed"
