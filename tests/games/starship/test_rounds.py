"""Fire, jumps and the end of the battle. A roll that a test does not give is the lowest."""

import pytest

from camp.contract import Dice, Stream
from camp.games.starship import bots
from tests.games.starship.bridge import GAME, Bridge, lost, of_kind

KILL = {"hit": 12, "damage": 11}
"""With a beam laser, 5 hull: the end of a scout."""


@pytest.fixture
def duel():
    return Bridge(red={"a": "scout"}, blue={"b": "scout"})


@pytest.fixture
def fleets():
    return Bridge(
        red={"m": "merc-cruiser", "a": "scout"}, blue={"p": "patrol-cruiser", "b": "scout"}
    )


def volleys(events):
    return {(v.ship, v.weapon, v.target): v for v in of_kind(events, "Fired")}


def test_ss_2_a_shot_hits_on_8_with_the_weapons_bonus(duel):
    events = duel.round({"hit-red-a-laser-1-1": 6, "hit-red-a-laser-1-2": 7}, red={"a": "b"})
    assert [shot.hit for shot in of_kind(events, "Fired")[0].shots] == [False, True, False]
    assert duel["blue/b"].hull == 3


def test_ss_12_each_turret_has_a_target_and_a_weapon_and_three_shots(fleets):
    orders = {
        "target": "p",
        "warhead": "proximity-a",
        "laser-2": "b",
        "laser-3": "hold",
        "missile-2": {"target": "blue/b", "warhead": "proximity-b"},
    }
    fired = volleys(fleets.round(red={"m": orders, "a": "hold"}))
    assert {key[1:]: len(volley.shots) for key, volley in fired.items()} == {
        ("laser", "blue/p"): 6,
        ("laser", "blue/b"): 3,
        ("proximity-a", "blue/p"): 3,
        ("proximity-b", "blue/b"): 3,
    }


def test_ss_12_one_line_can_aim_a_whole_fleet(fleets):
    fired = volleys(fleets.play(red="target: p\nships: {m: {missiles: b}}", blue="pass: true"))
    assert set(fired) == {
        ("red/m", "laser", "blue/p"),
        ("red/m", "missile", "blue/b"),
        ("red/a", "laser", "blue/p"),
    }


def test_ss_12_orders_are_secret(duel):
    assert duel.game_state.window.secret


def test_ss_12_lasers_are_beam_or_pulse_from_set_up():
    mixed = {"design": "patrol-cruiser", "lasers": ["beam", "pulse"]}
    bridge = Bridge(red={"p": mixed}, blue={"b": {"design": "scout", "lasers": "pulse"}})
    fired = volleys(bridge.round(red={"p": {"lasers": "b"}}, blue={"b": "p"}))
    assert {key[:2]: volley.shots[0].turret for key, volley in fired.items()} == {
        ("red/p", "laser"): "laser-1",
        ("red/p", "pulse-laser"): "laser-2",
        ("blue/b", "pulse-laser"): "laser-1",
    }


def test_ss_12_fire_is_simultaneous(duel):
    duel.round(KILL, red={"a": "b"}, blue={"b": "a"})
    assert duel["red/a"].status == duel["blue/b"].status == "destroyed"


def test_ss_12_armor_is_as_it_stood_when_the_round_began(fleets):
    dice = {"hit": 12, "damage": 4, "damage-red-a-laser-1-1": 12}  # 5 hull, and then 3 twice
    fleets.round(dice, red={"a": "p"})
    assert (fleets["blue/p"].hull, fleets["blue/p"].armor) == (1, 0)


def test_ss_12_modifiers_are_as_they_stood_when_the_round_began(duel):
    dice = {"hit-blue-b-laser-1-1": 12, "damage": 6}  # the M-drive
    fired = volleys(duel.round(dice, blue={"b": "a"}))
    assert duel["red/a"].lacks("m-drive")
    assert fired["blue/b", "laser", "red/a"].modifiers == {"weapon": 1}
    duel.wreck("blue/b", "computer")
    (volley,) = of_kind(duel.round(blue={"b": "a"}), "Fired")
    assert volley.modifiers == {"weapon": 1, "no_computer": -1, "no_m_drive": 1}


def test_ss_12_sand_counts_against_one_ships_lasers_at_the_thrower(fleets):
    blue = {"p": {"target": "m", "laser-2": "a"}, "b": "m"}
    fired = volleys(fleets.round(red={"m": {"sand-1": "p"}}, blue=blue))
    assert {key: volley.modifiers.get("sand", 0) for key, volley in fired.items()} == {
        ("blue/p", "laser", "red/m"): -1,
        ("blue/p", "laser", "red/a"): 0,
        ("blue/p", "missile", "red/m"): 0,
        ("blue/b", "laser", "red/m"): 0,
    }


def test_ss_12_sand_adds_up(fleets):
    dice = {"hit-blue-b-laser-1-1": 8, "hit-blue-b-laser-1-2": 9}
    (volley,) = of_kind(fleets.round(dice, red={"m": {"sand": "b"}}, blue={"b": "m"}), "Fired")
    assert [shot.hit for shot in volley.shots] == [False, True, False]


def test_ss_13_no_power_means_no_lasers_and_no_drives(fleets):
    fleets.wreck("blue/p", "power")
    assert "no power [SS-13]" in fleets.faults("blue", "ships: {p: {laser-1: m}}")
    fired = volleys(fleets.round(red={"a": "p"}, blue={"p": "a"}))
    assert {key[:2]: sum(volley.modifiers.values()) for key, volley in fired.items()} == {
        ("blue/p", "missile"): 0,
        ("red/a", "laser"): 2,
    }


@pytest.mark.parametrize(
    ("ship", "row", "least"), [("red/a", "computer", 8), ("blue/b", "m-drive", 6)]
)
def test_ss_13_a_lost_system_changes_the_roll_to_hit(duel, ship, row, least):
    duel.wreck(ship, row)
    dice = {"hit-red-a-laser-1-1": least - 1, "hit-red-a-laser-1-2": least}
    (volley,) = of_kind(duel.round(dice, red={"a": "b"}), "Fired")
    assert [shot.hit for shot in volley.shots] == [False, True, False]


def test_ss_13_a_ship_jumps_at_the_end_of_a_round_under_fire(fleets):
    events = fleets.round({"hit": 12}, red={"a": "b"}, blue={"b": "jump"})
    assert (fleets["blue/b"].hull, fleets["blue/b"].status) == (1, "jumped")
    assert [volley.ship for volley in of_kind(events, "Fired")] == ["red/a"]
    assert "blue/b has jumped out" in fleets.faults("red", "target: b")


@pytest.mark.parametrize(
    ("row", "word"),
    [("power", "power"), ("computer", "computer"), ("j-drive", "J-drive"), ("cargo", "fuel")],
)
def test_ss_13_a_jump_needs_four_things(duel, row, word):
    duel.wreck("blue/b", row)
    duel.state.ships["blue/c"] = duel["red/a"].copy()
    duel["blue/c"].key = "blue/c"
    assert f"cannot jump, as it has no {word} [SS-13]" in duel.faults("blue", "ships: {b: jump}")


def test_ss_13_a_hold_with_no_fuel_in_it_is_not_enough_to_jump():
    catalog = {"designs": {"dry": {"based_on": "scout", "cargo": "3/4/0 (3)"}}}
    bridge = Bridge(catalog=catalog, red={"a": "dry"}, blue={"b": "scout"})
    assert "it has no fuel [SS-13]" in bridge.faults("red", "ships: {a: jump}")


def test_ss_13_a_jump_fails_if_the_round_takes_what_it_needs(duel):
    events = duel.round({"hit": 12, "damage": 7}, red={"a": "b"}, blue={"b": "jump"})
    assert of_kind(events, "JumpFailed")[0].lacks == ["fuel"]
    assert not of_kind(duel.round(), "JumpFailed")
    assert duel["blue/b"].status == "present"


def test_ss_13_a_jumping_ship_holds_its_fire_but_may_throw_sand(fleets):
    assert "must hold its fire" in fleets.faults("red", "ships: {m: {jump: yes, target: p}}")
    events = fleets.play(red="target: p\nships: {m: jump}", blue="target: m")
    assert {aim.weapon for aim in events[0].aims if aim.ship == "red/m"} == {"sand"}
    assert fleets["red/m"].status == "jumped"


@pytest.mark.parametrize(
    ("dice", "blue"), [(KILL, "hold"), ({"hit": 12, "damage": 5}, "hold"), ({}, "jump")]
)
def test_ss_14_the_last_side_with_an_armed_ship_present_wins(duel, dice, blue):
    duel.round(dice, red={"a": "b"}, blue={"b": blue})
    assert (GAME.winners(duel.state), duel.game_state.window) == (["red"], None)


def test_ss_14_sand_is_no_weapon_and_tonnage_does_not_beat_the_last_armed_ship(fleets):
    fleets.round(KILL, red={"a": "b"})
    fleets.wreck("red/a", "weapons")
    fleets["red/m"].crossed["weapons"] = (2, 1, 2, 1)
    fleets.round()
    standings = [(row.player, row.rank, row.score) for row in GAME.standings(fleets.state)]
    assert standings == [("blue", 1, 0), ("red", 2, 100)]


def test_ss_14_a_ship_is_destroyed_once_however_many_shots_hit(duel):
    events = duel.round(KILL, red={"a": "b"})
    assert of_kind(events, "Fired")[0].hits == 3
    assert (len(of_kind(events, "Struck")), len(of_kind(events, "Destroyed"))) == (1, 1)


def test_ss_14_at_round_12_the_most_tonnage_wins(fleets):
    fleets.round({"hit": 12, "damage": 12}, red={"m": {"missiles": "p"}}, blue={"p": "a"})
    for _ in range(10):
        fleets.round()
    assert fleets.game_state.window.turn == "t12"
    fleets.round()
    assert GAME.winners(fleets.state) == ["red"]
    assert GAME.board_json(fleets.state)["tons_destroyed"] == {"red": 400, "blue": 100}


def test_ss_14_with_no_armed_ship_left_a_tie_is_shared(duel):
    duel.round(KILL, red={"a": "b"}, blue={"b": "a"})
    assert GAME.winners(duel.state) == ["red", "blue"]


def test_ss_14_a_side_that_has_retired_cannot_win_on_tonnage():
    ships = {"red": {"r": "scout"}, "blue": {"b": "scout", "c": "scout"}, "green": {"g": "scout"}}
    bridge = Bridge({"rounds": 2}, **ships)
    bridge.round(KILL, red={"r": "c"})
    bridge.state.retired = frozenset({"red"})
    bridge.play(blue="pass: true", green="pass: true")
    assert bridge.state.winning_sides == ["blue", "green"]


def test_ss_14_allies_win_together_and_cannot_fire_on_each_other():
    ships = {"red": {"a": "scout"}, "pink": {"c": "scout"}, "blue": {"b": "scout"}}
    bridge = Bridge(sides={"red": "navy", "pink": "navy"}, **ships)
    assert "pink/c is no enemy ship" in bridge.faults("red", "target: c")
    bridge.round(KILL, red={"a": "b"}, blue={"b": "c"})
    assert GAME.winners(bridge.state) == ["red", "pink"]
    assert (
        GAME.verdict(bridge.state) == "Victory for Red and Pink, the last side with an armed ship."
    )


def test_ss_14_a_wreck_counts_for_each_side_that_hit_it_in_that_round():
    bridge = Bridge(**{side: {side[0]: "scout"} for side in ("red", "blue", "green", "teal")})
    bridge.round(KILL | {"hit-green": 2}, red={"r": "t"}, blue={"b": "t"}, green={"g": "t"})
    assert GAME.board_json(bridge.state)["tons_destroyed"] == {
        "red": 100,
        "blue": 100,
        "green": 0,
        "teal": 0,
    }
    assert [owed.players[0] for owed in bridge.game_state.window.owed] == ["red", "blue", "green"]


def test_ss_16_with_no_orders_a_ship_keeps_its_target_or_takes_the_largest(fleets):
    fleets.round(red={"m": {"target": "b", "warhead": "proximity-b"}})
    draft = GAME.draft(fleets.state, fleets.game_state.window.owed[0], "red")
    drafted = fleets.check("red", draft).preview[0].event
    events = fleets.play(blue="pass: true")
    assert set(volleys(events)) == {
        ("red/m", "laser", "blue/b"),
        ("red/m", "proximity-b", "blue/b"),
        ("red/a", "laser", "blue/p"),
    }
    assert events[0].aims == drafted.aims


def test_ss_16_with_no_orders_a_ship_leaves_a_target_that_is_disarmed(fleets):
    fleets.round(red={"a": "p"})
    fleets.wreck("blue/p", "weapons")
    assert {aim.target for aim in fleets.play(blue="pass: true")[0].aims} == {"blue/b"}


@pytest.mark.parametrize("seed", range(12))
def test_random_orders_keep_the_sheets_sound(seed):
    players = ["red", "blue", "green"][: 2 + seed % 2]
    rules = {"damage_dice": "1d6" if seed % 3 else "2d6"}
    bridge = Bridge(rules, found=False, **dict.fromkeys(players))
    while window := bridge.game_state.window:
        salt, before = f"{seed}{window.turn}".encode(), bridge.game_state.copy().state
        files = {}
        for owed in window.owed:
            player = owed.players[0]
            assert not bridge.faults(player, GAME.draft(before, owed, player))
            files[player] = GAME.bot_file(before, owed, bots.RANDOM, Stream(salt, player))
        events = bridge.play(Dice(salt), **files)
        for volley in of_kind(events, "Fired"):
            assert before.ships[volley.ship].is_armed and before.ships[volley.target].is_present
        for key, was in before.ships.items():
            ship = bridge[key]
            assert was.is_present or ship == was
            assert ship.hull or ship.design.is_craft or ship.status == "destroyed"
            for row, gone in lost(ship).items():
                sizes = map(len, ship.design.rows[row].cells)
                assert all(a <= b <= c for a, b, c in zip(was.gone(row), gone, sizes, strict=True))
    assert GAME.winners(bridge.state) and bridge.state.turn <= 12


def test_ss_12_a_ship_that_holds_its_fire_is_told_of():
    bridge = Bridge(red={"a": "scout", "b": "scout"}, blue={"c": "scout"})
    before = bridge.game_state.copy()
    told = before.tell(bridge.round(red={"a": {"target": "hold"}, "b": {"target": "blue/c"}}))
    assert "A: holds its fire" in [detail for _, line in told for detail in line.details]
