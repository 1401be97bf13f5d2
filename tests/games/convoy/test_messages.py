"""Files as people write them: the same result, or a message that says what to do."""

import pytest

from camp.games.convoy.events import GeneralUnmasked, OrdersGiven, WeaponFired
from tests.games.convoy.sandbox import GAME, Sandbox


@pytest.fixture
def box():
    force = {"groups": {"alpha": "harrier", "bravo": "harrier"}, "city_a": "quad-gun"}
    box = Sandbox(board=None).set_up("heron, kestrel, condor", **force).put("harrier-1", 30, 30)
    box["condor-1"].status, box["condor-1"].gone_in = "destroyed", 1
    return box


@pytest.mark.parametrize(
    ("player", "clean", "typed"),
    [
        ("ann", "heron-1: attack convoy", "Heron 1: Bomb the Convoy."),
        ("ann", "heron-1: attack convoy", "aircraft:\n  heron_1:\n    fly: “attack the convoy”"),
        ("ann", "kestrel-1: attack harrier-1", "kestrel-1: chase Harrier 1"),
        ("ann", "kestrel-1: go to 30, 20", "kestrel-1: [30, 20]"),
        ("ann", "kestrel-1: go to 30, 20", 'kestrel-1: Fly to (30", 20")'),
        ("ann", "kestrel-1: go to 22, 35", "kestrel-1: go to Aldermoor"),
        ("ann", "kestrel-1: go to 22, 35", "kestrel-1: go to A"),
        ("bob", "harrier-1: attack bombers", "harrier-1: chase that bomber"),
        ("bob", "harrier-1: attack any", "harrier-1: intercept"),
        ("bob", "convoy: south", "Convoy: the South exit"),
        ("bob", "convoy: [b, south]", "convoy: Brandt, south"),
        ("bob", "convoy: 30, 20", "convoy: [30, 20]"),
        ("bob", "convoy: [[30, 20], south]", "convoy:\n- 30, 20\n- south"),
        ("bob", "pass: true", "convoy:\naircraft:"),
    ],
)
def test_other_spellings_give_the_same_orders(player, clean, typed):
    def given(text):
        box = Sandbox(board=None).set_up("heron, kestrel", groups={"alpha": "harrier"})
        return box.put("harrier-1", 30, 30).resolve(**{player: text}).all(OrdersGiven)

    assert given(typed) == given(clean)


@pytest.mark.parametrize(
    ("player", "line", "words"),
    [
        ("ann", "herron-1: evade", "no aircraft 'herron-1'; did you mean 'heron-1'? [CV-14]"),
        ("ann", "heron-1: atack the convoy", "did you mean 'attack-the-convoy'?"),
        ("ann", "heron-1: attack the convy", "did you mean 'convoy'?"),
        ("ann", "heron-1: loop the loop", "write a goal (attack, chase, escort, go to or evade)"),
        ("ann", "heron-1: turn left, speed 10", "'heron-1: {fly: straight, speed: +2,"),
        ("ann", "heron-1: climb", "have keys of their own"),
        ("ann", "heron-1: turn", "say which way: 'turn left' or 'turn right'"),
        ("ann", "heron-1: go to 80, 20", "off the table, which is 72 inches across and 48 up"),
        ("ann", "heron-1: go home", "say where to go"),
        ("ann", "heron-1: attack kestrel-1", "on your own side"),
        ("ann", "heron-1: escort harrier-1", "no friend to escort called 'harrier-1'"),
        ("ann", "heron-1: {speed: fast}", "a change such as +2 or -1, not 'fast'"),
        ("ann", "heron-1: {speed: 12.5}", "a whole number"),
        ("ann", "heron-1: {hight: 2}", "there is no key 'hight'"),
        ("ann", "heron-1: {heading: north}", "to turn, fly a manoeuvre"),
        ("ann", "heron-1: {enter: 12}", "on the table already"),
        ("ann", "heron-1: {fire: [hold, convoy]}", "cannot go with a target"),
        ("ann", "speed: 10", "belongs to an aircraft"),
        ("ann", "harrier-1: evade", "is the defender's, not yours"),
        ("ann", "condor-1: evade", "was lost in turn 1"),
        ("ann", "convoy: halt", "only the defender"),
        ("ann", "pass: true\nheron-1: evade", "remove one or the other"),
        ("bob", "convy: north", "did you mean 'convoy'?"),
        ("bob", "convoy: nroth", "did you mean 'north'? [CV-4]"),
        ("bob", "convoy: 30", "such as 12, 30"),
        ("bob", "convoy: 30, 20, north", "put each point in brackets"),
        ("bob", "convoy: [north, a]", "nothing can follow"),
        ("bob", "convoy: {to: north}", "an exit, a city"),
        ("bob", "flak: condor-1", "pick another target"),
        ("bob", "harrier-2: evade", "still in reserve, with group bravo"),
    ],
)
def test_bad_orders_are_told_with_their_line(box, player, line, words):
    (said,) = box.said(player, f"# A note\n{line}").splitlines()
    assert said.startswith("file:2:") and words in said


def test_every_fault_of_a_file_is_told_at_once(box):
    said = box.said("ann", "heron-1: {speed: x}\nkestrel-1: {speed: 1, fire: nobody}\nzap: evade")
    assert [line.split(":")[1] for line in said.splitlines()] == ["1", "2", "2", "3"]


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("road: low", 1, "'faction' is missing or blank here; write league or corsairs"),
        ("faction: leage\nroad: low", 1, "did you mean 'league'?"),
        ("faction: league\nroad: pass", 2, "choose from high, low [CV-3]"),
        ("faction: league\nroad: low\ncity_a: quadgun", 3, "did you mean 'quad-gun'?"),
        ("faction: league\nroad: low\nconvoy: {8: quad-gun}", 3, "numbered 1 to 7"),
        ("faction: league\nroad: low\nconvoy: quad-gun", 3, "such as '1: quad-gun'"),
        ("faction: league\nroad: low\ngroups: [kestrel]", 3, "such as 'alpha: kestrel"),
    ],
)
def test_a_bad_defence_is_told_with_its_line(text, line, words):
    (said,) = Sandbox().said("bob", text).splitlines()
    assert said.startswith(f"file:{line}:") and words in said


@pytest.mark.parametrize(
    ("path", "text", "words"),
    [
        ("map.yaml", "widht: 60", "did you mean 'width'?"),
        ("map.yaml", "width: 10", "from 24 to 240 inches [CV-2]"),
        ("map.yaml", "cities: {a: {at: [1, 2]}}", "two cities, a and b, and has a"),
        ("map.yaml", "cities: {a: {at: [1, 2]}, b: {at: [99, 2]}}", "(99, 2) is off the table"),
        ("map.yaml", "starts: [high, lwo]", "did you mean 'low'?"),
        ("map.yaml", "starts: high", "two different roads"),
        ("map.yaml", "exits: {n: [54, 48], s: [35, 24]}", "is not on an edge"),
        ("map.yaml", "exits: {n: [54, 48], s: [50, 0]}", "no road has the point (50, 0)"),
        ("map.yaml", "attacker_zone: {edge: east, from: 30, to: 60}", "within the east edge's 48"),
        ("map.yaml", "defender_edge: wset", "did you mean 'west'?"),
        ("map.yaml", "terrain: {tor: {at: [1, 2], radius: 3, height: 9}}", "8 or less"),
        (
            "map.yaml",
            "roads: {high: [[0, 9], [54, 48], [57, 0]], low: [[0, 1], [30, 1]]}",
            "the road low does not lead to the exit north; roads join only where",
        ),
        ("lists.yaml", "factions: {mine: {name: Mine}}", "'aircraft' is missing"),
        ("lists.yaml", "manoeuvres: {turn: {turns: [22]}}", "in steps of 5 degrees"),
        (
            "lists.yaml",
            "factions: {league: {aircraft: {heron: {manoeuvres: [trun]}}}}",
            "did you mean 'turn'?",
        ),
        (
            "lists.yaml",
            "factions: {league: {aircraft: {heron: {min_speed: 20}}}}",
            "more than max_speed (14)",
        ),
        (
            "lists.yaml",
            "factions: {league: {defences: {quad-gun: {weapons: {guns: {dice: 3}}}}}}",
            "short, medium and long range",
        ),
    ],
)
def test_a_bad_scenario_file_is_told_with_its_line(new, path, text, words):
    new.write(path, f"# A note\n{text}")
    first = new.refused("check").splitlines()[0]
    assert first.startswith(f"{path}:2:") and words in first


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("factions: {corsairs: {aircraft: {wasps: {cost: 18}}}}", "did you mean 'wasp'?"),
        ("factions: {corsair: {aircraft: {wasp: {cost: 18}}}}", "did you mean 'corsairs'?"),
        ("factions: {league: {defences: {quadgun: {cost: 9}}}}", "did you mean 'quad-gun'?"),
        ("factions: {league: {aircraft: {heron: {weapons: {bomb: {ammo: 3}}}}}}", "mean 'bombs'?"),
        ("factions: {league: {aircraft: {moth: {cost: 9}}}}", "a new one also needs role, hits,"),
        ("manoeuvres: {bnak: {climb: 2}}", "did you mean 'bank'?"),
    ],
)
def test_a_misspelt_id_in_the_lists_is_one_error(new, text, words):
    new.write("lists.yaml", f"# A note\n{text}")
    (said,) = [line for line in new.refused("check").splitlines() if "error:" in line]
    assert said.startswith("lists.yaml:2:") and words in said


def test_a_smaller_table_is_told_once_of_each_usual_key_that_it_must_replace(new):
    # The cities, at 22, 35 and 46, 15, and the zone, from 12 to 36, still fit.
    new.write("map.yaml", "name: Small\nwidth: 48\ndepth: 36")
    said = [line for line in new.refused("check").splitlines() if "error:" in line]
    assert [line.split("'")[1] for line in said] == ["roads", "exits", "terrain"]
    assert all(line.startswith("map.yaml:2:1:") for line in said)


@pytest.mark.parametrize(
    ("config", "words"),
    [
        ({"players": ["ann", "bob", "cy"]}, "two players, attacker and defender, and there are 3"),
        ({"players": {"ann": {"side": "atacker"}, "bob": {}}}, "did you mean 'attacker'?"),
        (
            {"players": {"a": {"side": "defence"}, "b": {"side": "defender"}}},
            "both players are defender",
        ),
        ({"rules": {"vehicles": 3}}, "leave none to carry the general"),
        ({"rules": {"points": 10}}, "buy no aircraft"),
        ({"rules": {"road_move": 0}}, "more than 0"),
        ({"rules": {"short_range": 13}}, "cannot be more than medium_range (12)"),
        ({"rules": {"spacing": 20}}, 'the convoy is 120" long'),
    ],
)
def test_a_bad_campaign_file_is_told(new, config, words):
    new.write("campaign.yaml", {"game": "convoy", "players": ["ann", "bob"], **config})
    assert words in new.refused("check")


def test_cv_15_dice_that_are_judged_alone_are_never_summed():
    # At 10" a kestrel has three dice, and one altitude apart they need a 6.
    box = Sandbox().set_up(groups={"alpha": "harrier"})
    box.put("kestrel-1", 30, 10).put("harrier-1", 30, 20, altitude=2)
    box.resolve("kestrel-1: straight", "harrier-1: straight", hit=[5, 2, 2])
    line = GAME.describe(box.state, box.all(WeaponFired)[0])
    assert line.text.endswith("missed with 5, 2 and 2, needing 6.")
    assert [(throw.total, throw.dice) for throw in line.throws] == [(5, 1), (2, 1), (2, 1)]


def test_cv_6_the_generals_die_says_what_it_counts():
    box = Sandbox({"turns": 1}).set_up(convoy={"1": "quad-gun"}).resolve().resolve(general=5)
    (said,) = GAME.describe(box.state, box.all(GeneralUnmasked)[0]).details
    assert said.endswith("vehicles 2, 3, 4, 5, 6 and 7, so a 5 means vehicle 6.")
