"""What the parts of a built vehicle do in the program's battles (RW-60)."""

import pytest

from camp.games.roadwar.construction.parts import usual
from camp.games.roadwar.fight import armor, damage, gunnery, hazards, to_hit
from camp.games.roadwar.fight.armor import COLLISION, PLAIN, Attack
from camp.games.roadwar.fight.pieces import Blame, Mine
from camp.games.roadwar.fight.set_up import set_up
from camp.games.roadwar.model.plans import Tactics
from tests.games.roadwar.fight.arena import Arena, happened

CAR = "Luxury, hvy. chassis, hvy. suspension, super plant, 4 PR tires, driver"
NOBODY = Blame(None, None, "")


class Loaded:
    """Dice that show the given faces, and then the last one for ever."""

    def __init__(self, *faces):
        self.faces = list(faces)

    def d6(self, count=1):
        return sum(self.faces.pop(0) if self.faces[1:] else self.faces[0] for _ in range(count))

    def pick(self, choices):
        return choices[0]


def arena(red, blue):
    lines = {"ours": red, "theirs": blue}
    designs = {id_: {"stat_line": f"{CAR}, {line}"} for id_, line in lines.items()}
    for id_, line in lines.items():
        if "trike" in line:
            designs[id_] = {"stat_line": line}
    return Arena("patrol", ["ours"], ["theirs"], designs=designs)


def face_to_face(red, blue, *faces):
    """Two vehicles that stand nose to nose, 2" apart."""
    war = arena(red, blue)
    field = set_up(war.state, war.battle, (Tactics(), Tactics()), Loaded(*faces or [1]))
    for fighter, x in zip(field.fighters, (0, 200), strict=True):
        fighter.x, fighter.y, fighter.speed = x, 0, 0
    field.second = 1
    return field, *field.fighters


def shoot(field, firer):
    (volley,) = gunnery.declare(field, firer)
    gunnery.fire(field, volley._replace(shot=volley.shot._replace(aim="body")))


@pytest.mark.parametrize(
    ("weapon", "type_", "left", "heat"),
    [
        ("laser", "plastic", 25, 1),
        ("laser", "LR", 33, 0),
        ("laser", "FP", 25, 0),
        ("laser", "LRFP", 33, 0),
        ("FT", "LR", 35, 4),
        ("FT", "FP", 35, 0),
    ],
)
def test_rw_60_reflective_and_fireproof_armor(weapon, type_, left, heat):
    field, ours, theirs = face_to_face(f"{weapon} front", f"{type_} armor F40", 5)
    shoot(field, ours)
    assert (theirs.armor["front"], theirs.heat) == (left, heat)


def test_rw_60_fire_starts_once_fireproof_armor_is_breached():
    field, ours, theirs = face_to_face("FT front", "FP armor F4", 5)
    shoot(field, ours)
    assert theirs.heat == 4


@pytest.mark.parametrize(
    ("weapon", "faces", "metal", "plastic"),
    [("VMG", (5, 5), 8, 18), ("VMG", (6, 1), 7, 20), ("RR", (5, 6), 6, 17)],
)
def test_rw_60_metal_stops_its_value_and_wears_on_sixes(weapon, faces, metal, plastic):
    field, ours, theirs = face_to_face(f"{weapon} front", "armor F8/20", 6, 6, *faces, 6)
    shoot(field, ours)
    assert (theirs.metal["front"], theirs.armor["front"]) == (metal, plastic)


@pytest.mark.parametrize(("dealt", "after"), [(4, (3, 0)), (15, (2, 0)), (20, (2, 5))])
def test_rw_60_metal_in_a_collision(dealt, after):
    assert armor.through(5, usual().armor["metal"], dealt, COLLISION) == after


@pytest.mark.parametrize(("roll", "guard", "tire"), [(4, 0, 7), (5, 5, 2)])
def test_rw_60_a_wheelguard_takes_a_shot_on_1_to_4(roll, guard, tire):
    field, _, theirs = face_to_face("MG front", "4 5-pt. wheelguards", roll)
    damage.hit(field, theirs, "left", "tire", 7, NOBODY, PLAIN)
    assert (theirs.wheelguards[0].points, theirs.tires[0]) == (guard, tire)


def test_rw_60_a_ramplate_doubles_what_it_deals_and_halves_what_it_takes():
    field, ours, theirs = face_to_face("ramplate, armor F40", "armor F40", 2)
    ours.ramming, ours.quarry, ours.x, ours.moved = True, theirs, 200, (400, 0)
    hazards.ram(field, ours)  # 4 dice at 40 mph
    assert (ours.armor["front"], theirs.armor["front"]) == (36, 24)


@pytest.mark.parametrize(
    ("fitted", "roll", "burns"),
    [("LDR", 3, True), ("FE", 3, False), ("FE", 4, True), ("IFE", 4, False), ("IFE", 5, True)],
)
def test_rw_60_extinguishers(fitted, roll, burns):
    field, ours, _ = face_to_face(f"{fitted}, armor F9", "armor F9", roll)
    ours.burning = True
    hazards.burn(field)
    assert ours.burning == burns


def test_rw_60_tires_and_plants_have_their_own_points():
    line = "heavy trike, large cycle plant, 3 SB solid tires, cyclist, 2 linked MGs (L and R)"
    field, trike, car = face_to_face(line, "armor F9")
    assert (trike.tires, trike.drivetrain, car.tires, car.drivetrain) == ([15] * 3, 4, [9] * 4, 12)
    (volley,) = gunnery.declare(field, trike)
    assert len(volley.guns) == 2  # both side guns bear forward
    assert to_hit.size_modifier(field.rules, volley.shot.battery, trike, "left", "body") == -1


@pytest.mark.parametrize(("guns", "fired"), [("2 linked MGs", 2), ("2 MGs", 1)])
def test_rw_60_only_linked_weapons_fire_together(guns, fired):
    field, ours, _ = face_to_face(f"passenger, {guns} front", "armor F9")
    assert sum(len(volley.guns) for volley in gunnery.declare(field, ours)) == fired


def test_rw_60_a_computer_serves_one_seat():
    field, ours, _ = face_to_face("gunner, MG front, RL front, hi-res computer", "armor F9")
    assert [volley.modifiers[1] for volley in gunnery.declare(field, ours)] == [2, 0]


def test_rw_60_flaming_oil_burns_the_underbody_and_a_tire():
    field, ours, theirs = face_to_face("FOJ back", "armor U9", 6)
    theirs.speed, theirs.moved = 100, (100, 0)
    field.mines.append(Mine(ours.batteries[0].weapon, ours.side, 150, 0, NOBODY))
    hazards.cross_mines(field, theirs)
    assert (theirs.armor["under"], theirs.tires[0], theirs.heat) == (5, 5, 3)


def test_rw_60_oil_can_cause_a_skid_and_paint_spoils_the_aim():
    field, ours, theirs = face_to_face("OJ back", "MG front", 1)
    theirs.speed, theirs.moved = 300, (300, 0)
    field.mines.append(Mine(ours.batteries[0].weapon, ours.side, 150, 0, NOBODY))
    field.paint.append((150, 0, ours.side))
    hazards.cross_mines(field, theirs)
    assert [moment.what for moment in field.moments] == ["hits-paint", "hits-oil", "skids"]
    assert to_hit.sight(field, theirs, ours).modifiers[2] == -2
    field.second += 3
    assert to_hit.sight(field, theirs, ours).modifiers[2] == 0


@pytest.mark.slow
@pytest.mark.parametrize(("weapon", "moment"), [("OJ", "hits-oil"), ("PS", "hits-paint")])
def test_rw_60_an_escort_uses_oil_and_paint_on_raiders(weapon, moment):
    lines = {"ours": "MG front, armor 20 all round", "theirs": f"{weapon} back, armor 20 all round"}
    designs = {id_: {"stat_line": f"{CAR}, {line}"} for id_, line in lines.items()}
    war = Arena("supply", ["ours"] * 2, ["theirs"] * 2, designs=designs)
    assert war.share(lambda outcome: happened(outcome, moment), 20)


def test_rw_60_a_battle_books_what_metal_lost():
    war = arena("2 linked RRs front, armor F60", "RR front, armor 3/20 all round")
    lost = [outcome.unit("blue", "theirs-1").damage for outcome in war.outcomes(3)]
    assert any(0 < each.get("metal-front", 0) <= 3 for each in lost)


def test_a_laser_is_halved_once_by_two_reflective_layers():
    _, _, theirs = face_to_face("MG front", "LR metal/LR armor F2/20")
    assert armor.absorb(theirs, "front", 13, Attack(is_laser=True)) == 0
    assert theirs.armor["front"] == 16
