"""What people get wrong in moves and scenarios, and what they are told."""

import pytest
import yaml

from tests.club import run
from tests.games.hexwar.table import DUEL, War

MOVE = "turns/t01/moves/ann-1.yaml"
SCENARIO = """\
map:
  - . . . w
  - . . . .
terrain:
  fields: .
  water: {symbol: w, barred: yes}
sides:
  us: Us
  them: Them
keys:
  B1: Mill
abilities:
  swim: {terrain: {fields: 1}}
units:
  knights: {side: us, power: 5, speed: 1, home: A1, ability: swim}
  orcs: {side: them, power: 5, speed: 1, home: D2}
  elves: {faction: wood, power: 5, speed: 1, home: A2}
factions:
  wood: {excludes: []}
"""


def only(war):
    (problem,) = war.problems()
    return problem["line"], problem["message"], problem["rule"]


@pytest.mark.parametrize(
    "text", ["unit: knights\nto: e3", "Unit: Knights\nTo: E 03", "{to: orcs, unit: KNIGHTS}"]
)
def test_a_move_can_be_typed_in_many_ways(war, text):
    war.write(MOVE, text)
    war.run("resolve")
    assert war.unit("knights") == ("e3", 13)


@pytest.mark.parametrize(
    ("text", "line", "words", "rule"),
    [
        ("unit: knigts\nto: d3", 1, "did you mean 'knights'?", "HX-1"),
        ("to: d3", 1, "'unit' is missing or blank here; choose from cooks, knights", "HX-2"),
        ("unit: knights", 1, "say where knights goes", "HX-4"),
        ("unit: knights\nto: 3d", 2, "'3d' is not a hex", "HX-4"),
        ("unit: knights\nto: towr", 2, "did you mean 'tower'?", "HX-4"),
        ("unit: knights\nto: z9", 2, "Z9 is off the map, which runs from A1 to G6", "HX-4"),
        ("unit: knights\nto: c3", 2, "on C3 already", "HX-4"),
        ("unit: knights\nto: d3\nvolunteer: 1", 3, "a file does one thing", None),
        ("unit: knights\npass: yes", 1, "'pass' takes no unit", None),
        ("unit: knights\nvolunteer: 0", 2, "must be 1 or more", None),
        (
            "unit: knights\ndonate:\n  meals: 1\n  swords: 1",
            4,
            "choose from meals, gizmos",
            "HX-11",
        ),
        ("ally: elves", 1, "there is no faction 'elves'", "HX-13"),
        ("pass: no", 1, "this does nothing", None),
    ],
)
def test_a_bad_move_is_told_its_line_and_rule(war, text, line, words, rule):
    war.write(MOVE, text)
    found = only(war)
    assert (found[0], found[2]) == (line, rule) and words in found[1]


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        (
            "- . . . .\n",
            "- . . . .\n  - . . .\n",
            4,
            "row 3 of the map has 3 hexes, and the others",
        ),
        (
            "- . . . .",
            "- . x . .",
            3,
            "'x', which is no terrain; choose from . (fields), w (water)",
        ),
        ("map:\n  - . . . w\n  - . . . .", "map: |\n  . . . w\n   . x . .", 1, "row 2 of the map"),
        ("  fields: .", "  fields: .\n  grass: .", 6, "fields has the symbol '.' already"),
        ("symbol: w", "symbol: ~", 6, 'some signs need quotes, as "~"'),
        ("  - . . . w\n  - . . . .", "  . . . w\n  . . . .", 1, "start each row with a dash"),
        ("ability: swim", "about: Bold, all of them", 15, "quotes around text that has a comma"),
        ("home: D2", "home: D2, arrives: 17", 16, "ends with hour 16, so orcs never arrives"),
        ("fields: .", "fields: ..", 5, "a symbol is one letter or sign"),
        ("us: Us", "us: {colour: blu}", 8, "did you mean 'blue'?"),
        ("us: Us", "us:\n    colour: #123456", 9, "#123456"),
        ("  them: Them", "  them: Them\n  others: Others", 10, "others has no units"),
        ("B1: Mill", "D1: Mill", 11, "D1 is water"),
        ("B1: Mill", "Mill: B1", 11, "'mill' is not a hex"),
        ("B1: Mill", "B1: {held_by: us}", 10, "it has won already"),
        ("B1: Mill", "A1: Mill", 10, "it has won already"),
        ("B1: Mill", "B1: Mill\n  C1: {held_by: thm}", 12, "did you mean 'them'?"),
        ("{fields: 1}", "{field: 1}", 13, "did you mean 'fields'?"),
        ("{terrain: {fields: 1}}", "{atack: 1}", 13, "did you mean 'attack'?"),
        ("ability: swim", "ability: swam", 15, "did you mean 'swim'?"),
        ("power: 5, speed: 1, home: A1", "speed: 1, home: A1", 15, "'power' is missing"),
        ("home: D2", "home: E2", 16, "E2 is off the map, which runs from A1 to D2"),
        ("home: D2", "home: A1", 16, "A1 is where knights starts"),
        ("faction: wood, ", "", 17, "either a 'side' or a 'faction'"),
        ("faction: wood", "faction: woods", 17, "did you mean 'wood'?"),
        ("excludes: []", "excludes: wood", 19, "cannot exclude itself"),
        ("excludes: []", "excludes: hill", 19, "there is no faction 'hill'"),
    ],
)
def test_a_bad_scenario_is_told_its_line(war, old, new, line, words):
    assert old in SCENARIO
    war.write("scenario.yaml", SCENARIO.replace(old, new))
    found = only(war)
    assert found[0] == line and words in found[1]


def test_a_map_must_leave_room_to_retreat(war):
    war.write("scenario.yaml", SCENARIO.replace(". . . w\n  - . . . .", ". . w w\n  - w w w ."))
    assert "3 units need 4 open hexes" in war.refused("check")


def test_a_scenario_with_no_map_changes_the_built_in_one(tmp_path):
    war = War.start(tmp_path, on="units:\n  king: {power: 30}\n")
    assert war.unit("king") == ("n7", 30) and "wardens" in war.state()["board"]["units"]
    war.write("scenario.yaml", "units:\n  king:\n    home: A1\n")
    assert only(war)[:2] == (3, "A1 is mountains, which no unit can enter")


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("keys:\n  F3: none", 2, "can change or add, but not remove"),
        ("units:\n  king: none", 2, "can change or add, but not remove"),
        ("map:\n  - . . .", 1, "a whole scenario, so it also needs terrain, sides, keys and units"),
    ],
)
def test_a_scenario_that_is_neither_whole_nor_a_change_is_told_so(war, text, line, words):
    war.write("scenario.yaml", text)
    found = only(war)
    assert found[0] == line and words in found[1]


def test_hx_16_a_key_hex_that_nobody_can_reach_draws_a_warning(war):
    island = SCENARIO.replace(". . . w\n  - . . . .", ". . . w w .\n  - . . . . w w")
    war.write("scenario.yaml", island.replace("B1: Mill", "B1: Mill\n  F1: Isle"))
    assert only(war) == (12, "no unit has a way to F1", "HX-16")


def test_a_move_can_be_sent_from_a_file_beside_the_campaigns_own(war):
    war.run("send", "--as", "ann", war.write("move.yaml", "unit: knights\nto: d3\n"))
    assert war.unit("knights") == ("d3", 15)
    war.run("resolve", "--close")


def test_an_empty_scenario_draws_a_warning(war):
    war.write("scenario.yaml", "")
    assert "the built-in scenario is played" in only(war)[1]


def test_the_printed_scenario_is_the_built_in_one(tmp_path):
    war = War.start(tmp_path)
    war.run("resolve", "--close")
    war.write("scenario.yaml", run("hexwar", "scenario").stdout)
    assert war.problems() == []


def test_only_goods_can_change_once_play_has_begun(war):
    war.do("move", "knights", "d3")
    changed = yaml.safe_load(war.read("scenario.yaml"))
    del changed["units"]["knights"]
    war.write("scenario.yaml", changed | {"goods": {"meals": 15}, "map": ["." * 7] * 6})
    warnings = war.run("resolve", "--close").stderr
    assert "'units' cannot change" in warnings and "scenario.yaml" in warnings
    assert "is water" in war.do("move", "knights", "d5", status=1).stderr
    war.do("donate", "knights", "meal")
    assert war.unit("knights") == ("d3", 16)
    war.run("verify")


def test_a_seat_takes_its_side_from_the_config_or_its_own_id(tmp_path):
    war = War.start(tmp_path, players=("ann", "them", "zed"), on=DUEL)
    war.edit("campaign.yaml", "[ann, them, zed]", "{ann: , them: , zed: {side: thm}}")
    assert "did you mean 'them'?" in only(war)[1]
    war.edit("campaign.yaml", "thm", "them")
    assert [seat["side"] for seat in war.state()["players"].values()] == ["us", "them", "them"]


def test_a_move_for_a_later_hour_is_held(war):
    war.write("turns/t02/moves/ann-1.yaml", "{unit: knights, to: d3}")
    assert "Held for later" in war.run("status").stdout
    war.run("resolve", "--close")
    assert war.unit("knights") == ("d3", 15)
