"""How pieces, weapons and standing orders behave."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from camp.contract import Dice
from camp.games.roadwar.fight import damage
from camp.games.roadwar.fight.pieces import Blame
from camp.games.roadwar.fight.result import replay
from camp.games.roadwar.fight.set_up import set_up
from camp.games.roadwar.model.plans import Tactics
from camp.games.roadwar.model.settings import built_in
from camp.games.roadwar.model.words import ASSETS
from camp.games.roadwar.narration import turning_points
from camp.games.roadwar.narration.names import Names
from tests.games.roadwar.fight.arena import FOOT, Arena, fell, happened, lost, piece
from tests.games.roadwar.fight.test_statistics import CAR, arena


def started(arena):
    return set_up(arena.state, arena.battle, (Tactics(), Tactics()), Dice(b"").stream(""))


def shots(fought, firer=""):
    """Each as (second, firer, target, weapon, aim, needed, roll, damage, modifiers)."""
    return [shot for shot in fought.field.shots if firer in shot[1]]


@pytest.mark.parametrize(
    ("facing", "dealt", "armor", "gun", "drivetrain", "body_armor", "hp"),
    [
        ("front", 30, 0, 4, 10, 3, 3),
        ("front", 33, 0, 1, 10, 3, 3),
        ("front", 40, 0, 0, 4, 3, 3),
        ("front", 48, 0, 0, 0, 0, 2),  # 30 + 4 + 10 + 3, and one more
        ("back", 35, 0, 4, 10, 0, 1),
        ("back", 38, 0, 4, 8, 0, 0),
    ],
)
def test_damage_goes_through_armor_and_weapons(
    facing, dealt, armor, gun, drivetrain, body_armor, hp
):
    field = started(arena("duel", ["gun"], ["gun"]))
    car = field.fighters[0]
    car.speed = 0
    damage.hit(field, car, facing, "body", dealt, Blame(None, None, "test"))
    assert (car.armor[facing], car.armor["left"]) == (armor, 30)
    assert (car.batteries[0].guns[0].dp, car.drivetrain) == (gun, drivetrain)
    assert (car.crew[0].body_armor, car.crew[0].hp) == (body_armor, hp)


def test_rw_28_a_patrol_battle_starts_at_opposite_edges():
    field = started(arena("patrol", ["gun"] * 6, ["turret"] * 3))
    for raider in field.sides[0]:
        assert 200 <= raider.x + field.half_width <= 400
        assert raider.speed >= 300
        assert abs(raider.y) <= 150
    assert all(400 <= field.half_width - car.x <= 600 for car in field.sides[1])


@pytest.mark.parametrize("picks", ["red", "blue"])
@pytest.mark.parametrize(("asset", "inches"), [("command", 6), ("repair", 6), ("personnel", 8)])
def test_rw_32_defenders_start_near_a_building(asset, inches, picks):
    field = started(arena(asset, ["gun"], ["nest"] * 3 + ["gun", "gun", FOOT], picks=picks))
    for defender in field.sides[1]:
        gaps = [
            abs(complex(defender.x - b.x, defender.y - b.y)) - b.radius for b in field.buildings
        ]
        assert 0 < min(gaps) <= inches * 100


@pytest.mark.parametrize(("picks", "ahead"), [("blue", 0), ("red", 2)])
def test_rw_34_the_convoy_starts_as_the_rule_says(picks, ahead):
    field = started(arena("supply", ["turret", "turret", "gun"], ["gun", "gun"], picks=picks))
    raiders, defenders = field.sides
    assert [defender.speed for defender in defenders] == [500] * 4
    assert all(abs(complex(d.x, d.y)) <= 600 for d in defenders)
    assert all(abs(complex(r.x - d.x, r.y - d.y)) >= 600 for r in raiders for d in defenders)
    assert all(raider.speed <= 800 for raider in raiders)
    assert sum(raider.x > 0 for raider in raiders) == ahead


def test_linked_weapons_fire_together_and_each_of_a_crew_fires_once():
    weapons = {"a": "vulcan", "b": "vulcan", "c": "laser", "d": "autocannon"}
    for seats, most in ((1, {2}), (2, {3}), (3, {4})):
        designs = {"car": CAR | {"seats": seats, "weapons": weapons}}
        fired = shots(Arena("personnel", ["car"], [], designs=designs).fight())
        assert {sum(shot[0] == second for shot in fired) for second in (1, 2)} == most


@pytest.mark.slow
def test_a_natural_2_misses_and_a_second_shot_running_is_plus_one():
    fired = [s for seed in range(30) for s in shots(arena("command", ["breacher"], []).fight(seed))]
    assert {bool(shot[7]) for shot in fired if shot[6] == 2} == {False}
    assert {bool(shot[7]) for shot in fired if shot[6] > 2} == {True}
    assert {(shot[0] > 1, shot[8][3]) for shot in fired} == {(False, 0), (True, 1)}


def test_ammunition_runs_out():
    outcome = arena("command", ["gun"], []).fight().outcome
    assert outcome.units["red/gun-1"].fired == {"gun": 10}
    assert outcome.buildings == ["standing"]


def test_rw_37_five_shots_before_leaving_is_a_standing_order():
    hopeless = arena("command", ["bike"], [])
    assert hopeless.fight().outcome.shots_at_objective == 5
    assert hopeless.fight(red={"five_shots": False}).outcome.shots_at_objective == 0


def test_defenders_first_kills_more_of_them():
    raid = arena("personnel", ["breacher"] * 4, ["nest"] * 3)
    early = {
        first: sum(
            "nest" in shot[2]
            for shot in shots(raid.fight(red={"first": first}), "red")
            if shot[0] <= 3
        )
        for first in ("objective", "defenders")
    }
    assert early["objective"] == 0 < early["defenders"]


@pytest.mark.slow
def test_breaking_off_sooner_saves_vehicles_and_costs_raids():
    raid = arena("command", ["breacher"] * 2, ["nest"] * 3)
    outcomes = {nerve: raid.outcomes(150, red={"break_off": nerve}) for nerve in ("early", "never")}
    losses = {
        nerve: sum(lost(outcome, "red") for outcome in many) for nerve, many in outcomes.items()
    }
    assert losses["early"] < losses["never"]
    assert sum(map(fell, outcomes["early"])) < sum(map(fell, outcomes["never"]))
    assert not any(happened(outcome, "breaks-off") for outcome in outcomes["never"])


@pytest.mark.slow
def test_sparing_the_trailer_keeps_it_whole_more_often():
    chase = arena("supply", ["turret"] * 2, [])
    spared, not_spared = (
        chase.share(lambda outcome: outcome.breached, 80, red={"spare_trailer": spare})
        for spare in (True, False)
    )
    assert spared < 0.3 < 0.6 < not_spared


@pytest.mark.slow
def test_rw_43_stranded_raiders_surrender_or_fight_to_the_death():
    raid = arena("command", ["gun"], ["nest"] * 3 + ["turret"] * 2)
    for surrender in (True, False):
        outcomes = raid.outcomes(80, red={"surrender": surrender, "break_off": "never"})
        crews = [outcome.character("red", "a-1") for outcome in outcomes if lost(outcome, "red")]
        assert any(crew.wounds < 2 and not crew.fate for crew in crews) is surrender


def test_ramming_is_by_order_and_hurts_both():
    patrol = arena("patrol", ["unarmed"], ["unarmed"])
    assert not any(outcome.moments[:-1] for outcome in patrol.outcomes(10))
    outcome = patrol.fight(blue={"ram": True}).outcome
    assert happened(outcome, "rams")
    assert all(outcome.unit(side, "unarmed-1").damage for side in ("red", "blue"))


def test_rw_21_mines_laid_beforehand_go_off_and_are_used_up():
    outcomes = arena("command", ["breacher"] * 4, [], dropped=500).outcomes(40)
    assert all(o.dropped_used == 50 * len(happened(o, "hits-mines")) for o in outcomes)
    assert any("armor-under" in unit.damage for o in outcomes for unit in o.units.values())


@pytest.mark.slow
@pytest.mark.parametrize("dropper", ["minedropper", "spikedropper", "smokescreen"])
def test_a_pursuer_meets_what_is_dropped(dropper):
    designs = {
        "runner": CAR | {"top_speed": 40, "weapons": {"tail": {"type": dropper, "mount": "back"}}},
        "hunter": CAR | {"weapons": {"gun": {"type": "light-laser", "mount": "turret"}}},
    }
    chases = [Arena("patrol", ["runner"], ["hunter"], designs=designs).fight(n) for n in range(40)]
    if dropper == "smokescreen":
        assert any(shot[8][6] < 0 for fought in chases for shot in shots(fought))
    else:
        assert any(m.what.startswith("hits-") for fought in chases for m in fought.outcome.moments)


def test_small_arms_hurt_only_people_and_tires():
    riflemen = [piece(FOOT, gear=["assault-rifle"])] * 4
    raid = arena("personnel", ["turret"], riflemen)
    fired = [
        shot
        for seed in range(10)
        for shot in shots(raid.fight(seed, red={"first": "defenders"}), "blue")
    ]
    assert {shot[4] for shot in fired} == {"tire"}


def test_rw_41_a_turret_falls_silent_with_its_building():
    raid = Arena(
        "personnel",
        ["breacher"] * 2,
        ["sentry"],
        designs={"breacher": CAR | {"armor": 200, "weapons": {"gun": "laser"}}},
    )
    fought = raid.fight()
    fall = next(
        moment for moment in happened(fought.outcome, "falls") if moment.piece == "building:1"
    )
    assert fall.second < fought.outcome.seconds
    assert max(shot[0] for shot in shots(fought, "blue")) <= fall.second


@pytest.mark.slow
def test_rw_46_bombs_wreck_buildings_unless_there_are_missiles():
    assert Arena("command", ["vulture"], ["bunker"] * 3).share(fell, 60) > 0.7
    assert Arena("command", ["vulture"], ["skyguard"] * 2).share(fell, 60) < 0.3
    assert not shots(Arena("command", ["sledge"], ["skyguard"]).fight(), "blue")


@pytest.mark.parametrize(("swapped", "weapon"), [(True, "aa-missile"), (False, "medium-rocket")])
def test_rw_46_the_trailer_can_swap_its_rockets(swapped, weapon):
    field = started(Arena("supply", ["vulture"], [], anti_aircraft=swapped))
    assert [(b.type, len(b.guns)) for b in field.truck[1].weapons] == [(weapon, 2)]


def test_the_replay_has_a_track_for_each_second_and_every_shot():
    raid = arena("repair", ["breacher"] * 3, ["nest", "turret"])
    fought = raid.fight()
    document = json.loads(replay(raid.battle, fought.field))
    longest = max(len(piece["track"]) for piece in document["pieces"])
    assert longest == 4 * (fought.outcome.seconds + 1)
    fired = sum(sum(unit.fired.values()) for unit in fought.outcome.units.values())
    assert len(document["shots"]) == fired
    for row in document["shots"]:
        shot = dict(zip(document["shot_columns"], row, strict=True))
        to_hit = {"anti-tank-gun": 8, "recoilless-rifle": 7, "vulcan": 6}[shot["weapon"]]
        assert shot["needed"] == to_hit - sum(row[8:])


FOR_SALE = {id_: d for id_, d in built_in().designs.items() if d.for_sale and d.kind != "beast"}
VEHICLES = [id_ for id_, design in FOR_SALE.items() if not design.is_static]
GEAR = st.lists(st.sampled_from(["body-armor", *built_in().hand_weapons]), unique=True, max_size=3)
ORDERS = st.fixed_dictionaries(
    {key: st.booleans() for key in ("five_shots", "spare_trailer", "surrender", "ram")}
    | {"first": st.sampled_from(["objective", "defenders"])}
    | {"break_off": st.sampled_from(["early", "breached", "never"])}
)


def force(designs, least, most):
    pieces = st.builds(piece, st.sampled_from(designs), st.integers(-3, 4), GEAR)
    return st.lists(pieces, min_size=least, max_size=most)


@st.composite
def battles(draw):
    kind = draw(st.sampled_from(["duel", "patrol", *ASSETS]))
    if kind == "duel":
        fighters = force(draw(st.sampled_from([VEHICLES, [FOOT]])), 1, 1)
        return Arena(kind, draw(fighters), draw(fighters))
    mobile = kind in ("patrol", "supply")
    defence = force(VEHICLES, kind == "patrol", 3) if mobile else force([*FOR_SALE, FOOT], 0, 7)
    more = {"picks": draw(st.sampled_from(["red", "blue"])), "dropped": 0 if mobile else 500}
    return Arena(kind, draw(force(VEHICLES, 1, 6)), draw(defence), **more)


@pytest.mark.slow
@settings(max_examples=400, deadline=None, derandomize=True)
@given(battles(), st.integers(0, 999), ORDERS, ORDERS)
def test_any_battle_ends_in_an_outcome_that_the_units_could_have_had(arena, seed, red, blue):
    state = arena.state
    outcome = arena.fight(seed, red, blue).outcome
    assert outcome == arena.fight(seed, red, blue).outcome
    assert outcome.seconds <= 180
    assert all(
        line[0].isdigit() for line in turning_points.tell(Names(state), arena.battle, outcome)
    )
    for reference, told in outcome.units.items():
        unit = state.unit(reference)
        limits = unit.armor | {
            "drivetrain": 1,
            "tires": state.catalog.designs[unit.design].tire_count,
        }
        limits |= {slot: state.catalog.weapons[item.type].dp for slot, item in unit.weapons.items()}
        assert all(0 < points <= limits[part] for part, points in told.damage.items())
        assert all(count <= (unit.weapons[slot].shots or 999) for slot, count in told.fired.items())
        assert told.status != "immobile" or told.damage.keys() & {"tires", "drivetrain"}
    for told in outcome.characters.values():
        assert 0 <= told.wounds <= 3
        assert 0 <= told.body_armor <= 3
    if outcome.winner:
        assert outcome.character(outcome.winner, "a-1").wounds < 3
