"""What many seeded battles must add up to."""

import pytest

from tests.games.roadwar.fight.arena import FOOT, Arena, fell, happened, lost, piece

pytestmark = pytest.mark.slow

CAR = {"class": "car", "cost": 1, "hc": 3, "acc": 10, "seats": 1, "armor": 30}
GUN_CAR = CAR | {"weapons": {"gun": "recoilless-rifle"}}
TURRET_CAR = CAR | {"weapons": {"gun": {"type": "vulcan", "mount": "turret"}}}
DESIGNS = {
    "gun": GUN_CAR,
    "turret": TURRET_CAR,
    "thick-gun": GUN_CAR | {"armor": 45},
    "thick-turret": TURRET_CAR | {"armor": 45},
    "laser": CAR | {"weapons": {"gun": "laser"}},
    "clumsy-laser": CAR | {"hc": 0, "weapons": {"gun": "laser"}},
    "breacher": CAR | {"weapons": {"gun": "anti-tank-gun"}},
    "thick-breacher": CAR | {"armor": 45, "weapons": {"gun": "anti-tank-gun"}},
    "unarmed": CAR,
    "bike": {"class": "cycle", "cost": 1, "hc": 2, "acc": 15, "armor": {"front": 12, "back": 12}}
    | {"weapons": {"gun": "machine-gun"}},
    "nest": {"class": "cupola", "spaces": 3, "armor": 20, "weapons": {"gun": "recoilless-rifle"}},
}


def arena(kind, red, blue, **more):
    return Arena(kind, red, blue, designs=DESIGNS, **more)


def red_wins(outcome):
    return outcome.winner == "red"


@pytest.mark.parametrize(
    "fighter",
    ["gun", "turret", "bike", "unarmed", piece(FOOT), piece(FOOT, gear=["heavy-pistol"])],
    ids=["gun", "turret", "bike", "unarmed", "fists", "pistol"],
)
def test_a_mirrored_duel_is_even(fighter):
    winners = [outcome.winner for outcome in arena("duel", [fighter], [fighter]).outcomes(600)]
    red, blue = winners.count("red"), winners.count("blue")
    assert red + blue > 450, "most duels should have a winner"
    assert abs(red - blue) < 3 * (red + blue) ** 0.5  # three standard deviations


@pytest.mark.parametrize("design", ["gun", "turret"])
def test_a_better_gunner_or_more_armor_wins_more_duels(design):
    assert arena("duel", [piece(design, gunner=3)], [design]).share(red_wins) > 0.6
    assert arena("duel", [design], [piece(design, gunner=3)]).share(red_wins) < 0.4
    assert arena("duel", [f"thick-{design}"], [design]).share(red_wins) > 0.6


def test_handling_class_matters():
    assert arena("duel", ["laser"], ["clumsy-laser"]).share(red_wins) > 0.6
    assert arena("duel", [piece("gun", driver=3)], ["gun"]).share(red_wins, 400) > 0.5


@pytest.mark.parametrize(
    ("asset", "design", "defence"),
    [
        ("command", "breacher", ["nest"]),
        ("repair", "breacher", ["nest"]),
        ("supply", "turret", ["turret"]),
        ("supply", "gun", ["gun"]),
    ],
)
def test_a_stronger_side_never_does_clearly_worse(asset, design, defence):
    def success(raiders, defenders=defence):
        return arena(asset, raiders, defenders).share(fell, 120)

    usual, noise = success([design] * 2), 0.1
    assert 0.05 < usual < 0.95, "the comparison needs a fight that could go either way"
    assert success([design] * 3) > usual
    assert success([f"thick-{design}"] * 2) > usual - noise
    assert success([piece(design, gunner=3)] * 2) > usual - noise
    assert success([design] * 2, [*defence, "turret"]) < usual + noise
    assert success([design] * 2, [piece(each, gunner=3) for each in defence]) < usual + noise


def test_a_stronger_patrol_stops_more_raiders():
    def stopped(patrol):
        outcomes = arena("patrol", ["breacher"] * 3, patrol).outcomes(100)
        return sum(lost(outcome, "red") for outcome in outcomes)

    assert 0 < stopped(["turret"] * 2) < stopped(["turret"] * 3)
    assert stopped(["turret"] * 2) < stopped([piece("turret", gunner=3)] * 2)


@pytest.mark.parametrize(
    ("weapon", "kind", "shots"),
    [
        ("light-laser", "weak", 15.4),
        ("medium-laser", "weak", 6.2),
        ("medium-laser", "medium", 12.3),
        ("medium-laser", "heavy", 61.7),
        ("laser", "weak", 5.2),
        ("laser", "medium", 7.9),
        ("laser", "heavy", 16.5),
    ],
)
def test_rw_33_shots_to_bring_a_building_down(weapon, kind, shots):
    """Lasers of 1d, 2d and 3d never run dry, so every battle goes on until it falls."""
    designs = {"car": CAR | {"weapons": {"gun": weapon}}}
    rules = {"command_buildings": [kind], "battle_seconds": 400}
    outcomes = Arena("command", ["car"], [], designs=designs, rules=rules).outcomes(200)
    assert all(map(fell, outcomes))
    mean = sum(outcome.shots_at_objective for outcome in outcomes) / len(outcomes)
    assert mean == pytest.approx(shots, rel=0.07)


@pytest.mark.parametrize("asset", ["command", "repair"])
def test_rw_33_machine_guns_alone_never_fell_a_heavy_or_medium_building(asset):
    designs = {"car": CAR | {"weapons": {f"gun-{n}": "machine-gun" for n in range(4)}}}
    for outcome in Arena(asset, ["car"] * 6, [], designs=designs).outcomes(30):
        assert set(outcome.buildings) == {"standing"}
        assert outcome.shots_at_objective >= 5


def test_rw_35_all_four_convoy_outcomes_occur():
    convoy = arena("supply", ["turret"] * 3, ["turret"] * 2)
    outcomes = convoy.outcomes(60) + convoy.outcomes(60, red={"spare_trailer": False})
    assert len({(outcome.halted, outcome.breached) for outcome in outcomes}) == 4


@pytest.mark.parametrize(
    ("asset", "design", "defence"),
    [("command", "breacher", ["nest"] * 3), ("supply", "turret", ["turret"] * 2)],
)
def test_rw_31_rw_34_picking_the_ground_helps(asset, design, defence):
    picked, was_picked_for = (
        arena(asset, [design] * 2, defence, picks=side).share(fell) for side in ("red", "blue")
    )
    assert picked > was_picked_for + 0.1


def test_the_fire_modifier_is_a_chance_on_2d6():
    """One flamethrower's 4 is 6 ways in 36, and it hits a building 35 times in 36."""
    designs = {"car": CAR | {"weapons": {"gun": "flamethrower"}}}
    outcomes = Arena("command", ["car"], [], designs=designs).outcomes(400)
    in_ten_shots = 1 - (1 - 6 / 36 * 35 / 36) ** 10
    alight = sum(bool(happened(outcome, "catches-fire")) for outcome in outcomes) / 400
    assert alight == pytest.approx(in_ten_shots, abs=0.06)
    assert {outcome.buildings[0] for outcome in outcomes} == {"burning", "standing"}


def test_a_light_duellist_with_empty_guns_dodges_and_gains_by_its_handling():
    clumsy, nimble = (
        Arena("duel", ["firecracker"], ["sledge"], designs={"firecracker": {"hc": hc}})
        for hc in (2, 6)
    )
    rams = [ram for outcome in nimble.outcomes(30) for ram in happened(outcome, "rams")]
    assert sum(ram.by == "unit:red/firecracker-1" for ram in rams) < 10
    assert nimble.share(red_wins) > clumsy.share(red_wins)
