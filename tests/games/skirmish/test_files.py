"""Orders and scenario files, as people write them."""

import pytest

from tests.club import run

ORDERS = "turns/t01/orders/red.yaml"
MAP = """\
size: 30 x 30
towns:
  mill: {at: [15, 15]}
woods: {at: [5, 5]}
road: [[15, 0], [15, 30]]
"""


def only_problem(club):
    [problem] = club.problems()
    return problem["path"], problem["line"], problem["rule"], problem["message"]


@pytest.mark.parametrize(
    ("text", "line", "rule", "words"),
    [
        ("move:\n  s1: glots", 2, "SK-2", "did you mean 'glotz'?"),
        ("move:\n  s1: 50, 3", 2, "SK-2", "off the table, which is 48 inches across and 60 up"),
        ("move:\n  s1: 12", 2, None, "across and then up"),
        ("move:\n  s1:", 2, None, "needs a town, a point or 'hold'"),
        ("move:\n  s1: [glotz, farm]", 2, None, "one place at a time"),
        ("fire:\n  - s1: n1", 1, None, "remove the dashes"),
        ("cards:\n  - none\n  - best", 3, None, "never tried"),
        ("officer: [none, s1]", 1, None, "never tried"),
        ("move:\n  s1: n1", 2, "SK-16", "n1 is a unit"),
        ("move:\n  s5: glotz", 2, "SK-16", "yours are s1, s2, s3 and s4"),
        ("move:\n  n1: glotz", 2, "SK-16", "one of yours (s1, s2, s3 or s4)"),
        ("move:\n  s1: glotz\n  S 1: farm", 1, None, "twice"),
        ("moves:\n  s1: glotz", 1, None, "did you mean 'move'?"),
        ("cards: cellars", 1, "SK-12", "you hold sappers"),
        ("cards:\n  - play: sapers", 2, "SK-12", "did you mean 'sappers'?"),
        ("cards:\n  play: best\n  target: s2", 3, "SK-16", "one of the enemy's"),
        ("fire: weekest", 1, "SK-16", "did you mean 'weakest'?"),
        ("fire:\n  s1:\n    - n1\n    - s2", 4, "SK-16", "one of the enemy's"),
        ("officer:\n  morale: n1", 2, "SK-16", "one of yours"),
        ("officer: sometimes", 1, "SK-16", "any, in-town, in-open, none"),
        ("pass: true\nfire: none", 1, None, "this file also has fire"),
    ],
)
def test_a_bad_order_is_told_with_its_line_its_rule_and_the_cure(begun, text, line, rule, words):
    begun.write(ORDERS, text)
    *where, message = only_problem(begun)
    assert where == [ORDERS, line, rule] and words in message


def test_every_fault_of_a_file_is_told_at_once(begun):
    begun.write(ORDERS, "move:\n  s1: 12\n  s2: nowhere\ncards: armor\nfire: s1\n")
    assert [problem["line"] for problem in begun.problems()] == [2, 3, 4, 5]


@pytest.mark.parametrize(
    "text",
    [
        "move: {s1: farm, s2: [12.5, 30], s3: hold}\nofficer: {rally: any}\nfire: [n1, in-town]",
        'Move:\n  S1: The Walled Farm\n  S 2: (12.5", 30")\n  s-3: Stay\n'
        "Officer: {Rally: Yes}\nFire:\n  All: N 1, In Town",
    ],
)
def test_orders_are_read_as_people_type_them(begun, text):
    begun.write(ORDERS, text)
    begun.run("resolve", "--close")
    [orders] = [
        event["orders"]
        for event in begun.log()
        if event["type"] == "orders-given" and event["player"] == "red"
    ]
    goals = [orders["goals"].get(unit) for unit in ("s1", "s2", "s3")]
    assert goals == [[4000, 3200], [1250, 3000], None]
    assert (orders["fire"], orders["officer"]["rally"]) == ({"all": ["n1", "in-town"]}, ["any"])


@pytest.mark.parametrize(
    ("player", "deploy", "words"),
    [
        ("red", "s1: 10, 6.5", 'is 6.5" from the south edge, and the limit is 6"'),
        ("blue", "n1: 10, 6", "its second number must be 54 to 60"),
        ("blue", "s1: 10, 55", "yours are n1, n2, n3 and n4"),
    ],
)
def test_sk_1_a_side_deploys_its_own_companies_by_its_own_edge(fresh, player, deploy, words):
    fresh.write(f"organizations/{player}.yaml", f"deploy:\n  {deploy}")
    _, line, rule, message = only_problem(fresh)
    assert (line, rule) == (2, "SK-1") and words in message


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("[15, 15]", "[28, 15]", 3, "runs off the table, which is 30 inches across"),
        ("15]}", "15]}\n  barn: {at: [21, 15]}", 4, "this touches mill"),
        ("15]}", "15], size: 0 x 6}", 3, "at least 1 inch"),
        ("mill", "hold", 3, "choose another id"),
        ("30 x 30", "5 x 30", 1, "12 to 240 inches"),
        ("[15, 30]", "[15, 31]", 5, "off the table"),
        ("[[15, 0], [15, 30]]", "[[0, 15], [30, 15]]", 5, "0 at one end and 30 at the other"),
        ("[15, 30]", "[15, 10]", 5, "runs from (15, 0) to (15, 10)"),
        ("[15, 30]", "[15, 30], [20, 0]", 5, "runs from (15, 0) to (20, 0)"),
        (" [[15, 0], [15, 30]]", "\n- [15, 0]\n- [9, 9]\n- [15, 29.99]", 8, "to (15, 29.99)"),
        (" [[15, 0], [15, 30]]", "\n- [15, 1]\n- [9, 9]\n- [15, 30]", 6, "from (15, 1)"),
        ("[5, 5]", "[15, 16], size: 6 x 4", 4, "lies within mill, so it counts as town"),
        ("15]}", "15]}\n  barn: {at: [25, 25], name: MILL}", 4, "the same name as mill"),
        ("30 x 30", "30 x 40", 5, "0 at one end and 40 at the other"),
        (MAP, "size: 48 x 72", 1, "replaces the whole map, so it needs towns, woods and road"),
        (MAP, "towns:\n  glots: {name: Glotz}", 1, "it needs size, woods and road"),
        (", [15, 30]", "", 5, "at least 2"),
        ("woods: {at: [5, 5]}\n", "", 1, "'woods' is missing"),
    ],
)
def test_a_bad_map_is_told_with_its_line(fresh, old, new, line, words):
    fresh.write("map.yaml", MAP.replace(old, new))
    path, found, _, message = only_problem(fresh)
    assert (path, found) == ("map.yaml", line) and words in message


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("cards:\n  a: {town: ambsh, open: panic, copies: 4}", 2, "did you mean 'ambush'?"),
        ("cards:\n  a: {town: ambush, open: panic}", 1, "need 4 cards, and the deck has 1"),
        ("cards:\n  best: {town: ambush, open: panic, copies: 4}", 2, "choose another id"),
        ("effects:\n  grenade: {casualties: 160}", 2, "100 or less"),
        ("effects:\n  grenade:\n    missiles: yes", 3, "add 'tank: yes'"),
        ("effects:\n  minefeld: {casualties: [80]}", 2, "nothing; did you mean 'minefield'?"),
        ("effects:\n  mortar: {casualties: [90]}", 2, "nothing; did you mean 'mortars'?"),
        ("effects:\n  flood: {panic: yes}", 2, "make it a card's 'town' or 'open'"),
        (
            "effects:\n  grenade: {casualties: 90}\ncards:\n"
            "  a: {town: panic, open: panic, copies: 4}\n"
            "  b: {town: grenade, open: grenade, copies: 0}",
            2,
            "no card in the deck has the effect 'grenade'",
        ),
        (
            "effects:\n  flood: {panic: yes}\ncards:\n  a: {town: flod, open: panic, copies: 4}",
            4,
            "did you mean 'flood'?",
        ),
        ("cards:\n  celars: {copies: 3}", 2, "did you mean 'cellars'?"),
        ("cards:\n  cellars: {copies: 3}", 2, "replace all the usual ones; 'camp skirmish deck'"),
    ],
)
def test_a_bad_deck_is_told_with_its_line(fresh, text, line, words):
    fresh.write("deck.yaml", text)
    path, found, _, message = only_problem(fresh)
    assert (path, found) == ("deck.yaml", line) and words in message


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("players: [a, b, c]", "two players, south and north, and there are 3"),
        ("players: {a: {side: nort}, b: }", "did you mean 'north'?"),
        ("players: {a: {side: north}, b: {side: north}}", "both players are north"),
        ("players: [a, b]\nrules: {hand: 11}", "need 22 cards"),
        ("players: [a, b]\nrules: {best_help_on: 70}", "cannot be over fair_help_on"),
    ],
)
def test_bad_seats_and_house_rules_are_refused(fresh, text, words):
    fresh.write("campaign.yaml", f"game: skirmish\n{text}")
    assert words in only_problem(fresh)[3]


def test_one_side_given_settles_the_other(fresh):
    fresh.write("campaign.yaml", "game: skirmish\nplayers: {a: {side: North}, b: }")
    assert fresh.state()["players"]["b"]["side"] == "south"


def test_a_campaign_plays_on_its_own_map(fresh):
    fresh.write("map.yaml", MAP)
    fresh.run("resolve", "--close")
    board = fresh.state()["board"]
    assert (board["size"], list(board["towns"])) == ([30, 30], ["mill"])


def test_a_road_may_run_from_north_to_south(fresh):
    fresh.write("map.yaml", MAP.replace("[[15, 0], [15, 30]]", "[[0, 30], [30, 0]]"))
    assert fresh.problems() == []


def test_the_printed_map_and_deck_are_the_usual_ones(fresh):
    fresh.run("resolve", "--close")
    for name in ("map", "deck"):
        fresh.write(f"{name}.yaml", run("skirmish", name).stdout)
    assert fresh.problems() == []


def test_cards_can_be_struck_out_of_the_printed_deck(fresh):
    fresh.write("deck.yaml", run("skirmish", "deck").stdout.partition("  armor:")[0])
    assert fresh.problems() == []


def test_the_map_stays_once_play_has_begun_but_a_house_rule_can_change(begun):
    begun.write("map.yaml", MAP)
    begun.edit("campaign.yaml", "rules:\n", "rules:\n  turns: 1\n")
    assert only_problem(begun)[0] == "map.yaml"
    begun.run("resolve", "--close")
    state = begun.state()
    assert state["finished"] and state["board"]["size"] == [48, 60]
    begun.run("verify")
