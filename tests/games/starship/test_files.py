"""Designs, fleets and orders as people write them, and what is said of their faults."""

import pytest

from tests.club import Club
from tests.games.starship.bridge import GAME, Bridge, begun, read_settings

BARGE = """\
designs:
  barge:
    tons: 201
    hull: 3 | 3 (3)
    cargo/staterooms/fuel: 50 / 2 / 20 | none (4)
    Power Plant: B | A (2)
    m-drive: 1 | none (3)
    j-drive: none
    computer: 1 | none (never)
    weapons: 2l | 1M
    armour: 1 | 0
"""
TWO = {"red": None, "blue": None}


def designs(catalog):
    settings, problems = read_settings(TWO, catalog=catalog)
    assert not list(problems)
    return settings["designs"]


def test_ss_10_a_campaign_writes_its_own_sheet():
    assert designs(BARGE)["barge"] == {
        "tons": 201,
        "hull": "3 | 3 (3)",
        "cargo": "50/2/20 | none (4)",
        "power": "B | A (2)",
        "m-drive": "1 | none (3)",
        "j-drive": "none | none (never)",
        "computer": "1 | none (never)",
        "weapons": "2L | 1M (never)",
        "armor": "1 | 0 (never)",
    }
    bridge = Bridge(catalog=BARGE, red={"a": "barge"}, blue={"b": "scout"})
    assert [len(volley.shots) for volley in bridge.round(red={"a": "b"})[2:4]] == [2, 1]


def test_ss_10_a_design_is_based_on_a_ship_as_the_catalog_leaves_it():
    found = designs("designs: {b: {based_on: a}, a: {based_on: scout}, scout: {weapons: 3M}}")
    assert found["b"]["weapons"] == found["a"]["weapons"] == "3M (never)"


@pytest.mark.parametrize(
    ("catalog", "said"),
    [
        ("designs: {a: {based_on: b}, b: {based_on: a}}", "are based on one another"),
        ("designs: {b: {based_on: a}, a: {based_on: scot}}", "did you mean 'scout'?"),
        ("craft: {launch: {armor: 1}}", "'tons' is missing"),
    ],
)
def test_ss_10_a_design_with_no_base_has_one_message(catalog, said):
    (problem,) = read_settings(TWO, catalog=catalog)[1]
    assert said in problem.message


def test_ss_11_a_changed_craft_keeps_what_is_not_named():
    fighter = designs("craft: {fighter: {armor: 2}}")["fighter"]
    assert fighter == {"tons": 20, "weapons": "1L (never)", "armor": "2 (never)"}


def test_ss_10_compartments_add_1_to_each_sweep_number():
    sheet = designs("designs: {x: {based_on: scout, compartments: yes}}")["x"]
    rows = [sheet[row] for row in ("hull", "power", "computer", "weapons")]
    assert rows == ["4 (4)", "A (3)", "1/bis (4)", "3L (never)"]


def test_ss_10_a_heavy_frame_adds_2_hull_a_column():
    sheet = designs("designs: {patrol-cruiser: {heavy_frame: yes}}")["patrol-cruiser"]
    assert sheet["hull"] == "6 | 6 (4)"


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("201", "200", "4:5: error: hull: a ship of 200 tons has 1 column, one for each 200 tons"),
        ("201", "401", "has 3 columns, one for each 200 tons, and this row has 2; a | parts them"),
        ("3 | 3 (3)", "3 | 3", "4:5: error: hull: end this with its sweep number in brackets"),
        ("3 | 3 (3)", "3 | 0 (3)", "column 2 needs a number of boxes, such as 4, not '0' [SS-5]"),
        ("3 | 3 (3)", "3 | 99 (3)", "99 boxes, and the limit is 40"),
        ("B | A (2)", "B | (2)", "6:5: error: power: column 2 needs short ratings"),
        ("B | A (2)", "B | A (often)", "a sweep number is a figure such as 3, or never"),
        ("2l", "4L", "10:5: error: weapons: column 1 needs turrets such as 3L 3M 3S"),
        ("50 / 2 / 20", "50", "needs cargo/staterooms/fuel, such as 25/6/60, not '50'"),
        ("1 | 0\n", "1 | 0 (3)\n", "no row lies below this one"),
        ("    j-drive: none\n", "", "2:3: error: this design needs j-drive"),
        ("computer", "computor", "9:5: error: there is no key 'computor' here; did you mean"),
        ("tons: 201", "based_on: scuot", "no ship 'scuot'; did you mean 'scout'?"),
        (BARGE, "designs: {scout: {tons: 300}}", "must be written out anew [SS-10]"),
        (BARGE, "craft: {x: {tons: 5, weapons: 1L | 1L}}", "has no columns; remove the | [SS-11]"),
    ],
)
def test_ss_10_a_bad_design_is_told_with_its_line(old, new, said):
    _, problems = read_settings(TWO, catalog=BARGE.replace(old, new))
    assert said in "\n".join(map(str, problems.errors))


@pytest.mark.parametrize(
    ("players", "rules", "said"),
    [
        ({"a": None}, {}, "two or more sides; add a player [SS-14]"),
        ({"a": "x", "b": "x"}, {}, "give one of them another 'side'"),
        ({"a": "x", "b": "x", "c": None}, {"tons": 150}, "side 'x' would have 75 tons"),
        (TWO, {"side_tons": {"rde": 500}}, "no side 'rde'; did you mean 'red'?"),
        (TWO, {"damage_dice": "3d6"}, "'3d6' is not a choice here"),
    ],
)
def test_a_bad_scenario_is_refused(players, rules, said):
    assert said in "\n".join(map(str, read_settings(players, rules)[1].errors))


def test_ss_15_a_sides_tons_are_shared_among_its_players():
    sides, rules = {"red": "navy", "pink": "navy"}, {"side_tons": {"blue": 300}}
    bridge = Bridge(rules, sides=sides, found=False, red={}, pink={}, blue={})
    assert bridge.game_state.window.secret
    assert not bridge.faults("red", "ships: {scout: {count: 6}}")
    assert "700 tons, and you have 600 [SS-15]" in bridge.faults(
        "red", "ships: {scout: {count: 7}}"
    )
    assert "400 tons, and you have 300" in bridge.faults("blue", "ships: {p: patrol-cruiser}")


@pytest.mark.parametrize(
    ("ships", "said"),
    [
        ("{p: patrol-cruiser, fighter: {count: 2}}", ""),
        ("{p: patrol-cruiser, fighter: {count: 3}}", "carry 2 small craft, one for each 200 tons"),
        (
            "{f: fighter}",
            "needs a ship with a laser or missile turret that can fire [SS-15]",
        ),
        ("{a: scuot}", "there is no design 'scuot'; did you mean 'scout'?"),
        ("{a: {design: scout, lasers: [beam, pulse]}}", "has 1 laser turret, and this lists 2"),
        ("{a: {design: scout, lasers: puls}}", "did you mean 'pulse'?"),
        ("{a: {design: scout, count: 2}, a-2: scout}", "two ships would be called 'a-2'"),
        ("{scout: 3}", "to take several, write 'scout: {count: 3}'"),
        ("{jump: scout}", "'jump' has a meaning in orders"),
        ("", "'ships' is missing or blank here"),
    ],
)
def test_ss_15_a_fleet_has_one_message_for_one_fault(ships, said):
    faults = Bridge(found=False, red={}, blue={}).faults("red", f"ships: {ships}")
    assert said in faults and len(faults.splitlines()) == bool(said)


def test_ss_15_lasers_with_no_power_plant_do_not_arm_a_fleet():
    catalog = "designs: {hulk: {based_on: scout, power: none}}"
    bridge = Bridge(catalog=catalog, found=False, red={}, blue={})
    assert "that can fire [SS-15]" in bridge.faults("red", "ships: {h: hulk}")


def test_ss_16_a_missed_fleet_is_the_drafts():
    bridge = Bridge(found=False, red={}, blue={})
    bridge.play(red=GAME.draft(bridge.state, bridge.game_state.window.owed[0], "red"))
    for player in ("red", "blue"):
        assert [ship.design.tons for ship in bridge.state.ships_of(player)] == [800, 400]


@pytest.fixture(scope="module")
def bridge():
    red = {"m": "merc-cruiser", "dart": "scout", "f": "fighter"}
    blue = {"corsair": {"design": "patrol-cruiser", "name": "Black Swan"}, "dart": "scout"}
    bridge = Bridge(red=red, blue=blue, green={"dart": "scout", "hulk": "scout"})
    bridge["green/hulk"].status = "destroyed"
    bridge["red/m"].crossed["weapons"] = (1, 0, 0, 0)
    return bridge


@pytest.mark.parametrize("name", ["corsair", "blue/corsair", "Blue / Corsair", "Black Swan"])
def test_a_target_goes_by_any_of_its_names(bridge, name):
    aims = bridge.check("red", f"target: {name}").preview[0].event.aims
    assert {aim.target for aim in aims} == {"blue/corsair"}


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("m: corsiar", "3:3: error: there is no enemy ship 'corsiar'; did you mean 'corsair'?"),
        ("m: dart", "'dart' could be blue/dart or green/dart; write which"),
        ("m: hulk", "green/hulk is destroyed; choose blue/corsair, blue/dart or green/dart"),
        ("m: f", "red/f is no enemy ship"),
        ("drat: corsair", "there is no ship of yours 'drat'; did you mean 'dart'?"),
        ("corsair: hold", "blue/corsair is no ship of yours"),
        ("m: {laser-1: corsair}", "3:7: error: m's laser-1 cannot fire, as it has been crossed"),
        ("m: {lazer-2: corsair}", "did you mean 'laser-2'?"),
        ("m: {targt: corsair}", "did you mean 'target'?"),
        ("dart: {missiles: corsair}", "a scout has no missile turret [SS-5]"),
        ("m: {laser-2: {warhead: missile}}", "only a missile turret picks a warhead [SS-12]"),
        ("m: {warhead: proximity-c}", "'proximity-c' is not a choice here; did you mean"),
        ("m: {missiles: proximity-a}", "for a warhead, write 'warhead: proximity-a'"),
        ("f: jump", "f cannot jump, as it has no J-drive [SS-13]"),
        ("{m: hold, red/m: hold}", "m has orders already"),
        ("m: {laser-2: jump}", "a jump is a ship's order"),
        ("m: hold\npass: true", "4:1: error: 'pass: true' holds all fire"),
    ],
)
def test_a_bad_order_has_one_message_with_its_line(bridge, line, said):
    faults = bridge.faults("red", f"target: hold\nships:\n  {line}")
    assert said in faults and len(faults.splitlines()) == 1


def test_a_warhead_can_be_called_a_weapon(bridge):
    text = "ships: {m: {missile-1: {target: corsair, weapon: Proximity B}}}"
    assert [aim.weapon for aim in bridge.check("red", text).preview[0].event.aims] == [
        "proximity-b"
    ]


@pytest.mark.parametrize("line", ["target: blue/dart", "warhead: proximity-b"])
def test_a_fleets_order_that_every_ship_overrules_draws_a_warning(bridge, line):
    ships = "ships: {m: {target: corsair, warhead: missile}, dart: corsair, f: corsair}"
    (problem,) = bridge.check("red", f"{line}\n{ships}").problems
    assert (problem.severity, problem.message[:17]) == ("warning", "this does nothing")


def test_a_line_that_lacks_its_spaces_is_told_where_it_may_belong(bridge):
    said = bridge.faults("red", "ships:\nm: corsair")
    assert "if it belongs under 'ships', put two more spaces before it" in said


def test_a_ship_that_is_forgotten_draws_a_warning(bridge):
    (problem,) = bridge.check("red", "ships: {m: corsair, dart: hold}").problems
    assert (problem.severity, problem.message[:15]) == ("warning", "f has no target")


def test_ss_10_an_edit_to_the_catalog_does_not_touch_a_battle(tmp_path):
    club = begun(tmp_path)
    club.write("catalog.yaml", "designs: {scout: {heavy_frame: yes}}")
    assert "catalog.yaml" in club.run("resolve").stderr
    assert club.state()["players"]["bob"]["ships"]["dart"]["hull"] == 4
    club.run("verify")


@pytest.mark.slow
def test_a_draft_is_legal_whatever_the_names(tmp_path):
    club = Club(tmp_path)
    club.run("new", "--game", "starship", "--player", "no", "007", "Жук")
    club.write("catalog.yaml", "designs: {hold: {based_on: merc-cruiser, tons: 799}}")
    club.send("no", 'ships: {null-1: {design: scout, name: "a: b\\n# c"}, 08: scout}')
    for player in ("007", "жук"):
        club.send(player)
    club.run("resolve")
    for player in ("no", "007", "жук"):
        club.send(player)
    assert club.problems() == []
