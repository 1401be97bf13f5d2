"""What is legal and unwise: `camp check` warns of it, the desk marks it, and no draft shows it."""

import re

import pytest

from camp.games.convoy.events import UnitDestroyed
from tests.games.convoy.sandbox import BARE, GAME, PLAIN, Sandbox

NO_TAIL_GUN = {"jackdaw": {"weapons": {"tail-gun": {"against": "ground"}}}}


def owed(box, player):
    return next(owed for owed in box.window.owed if player in owed.players)


def offered(box, player, id_, label):
    """The options of one of an aircraft's fields at the desk, by their ids."""
    sections = GAME.desk(box.state, owed(box, player), player)["root"]["fields"]
    fields = next(section for section in sections if section.get("key") == id_)["fields"]
    return {o["id"]: o for field in fields if field["label"] == label for o in field["options"]}


def marked(options, note):
    return {option["id"] for option in options if option.get("note") == note}


def test_cv_11_the_desk_marks_the_manoeuvres_and_speeds_that_leave_the_table():
    # Along the east edge and 1" from it. A sideslip's first third of 6" is 1.4" aside.
    box = Sandbox().set_up().put("kestrel-1", 71, 10, heading=0, speed=6)
    moves = offered(box, "ann", "kestrel-1", "Fly")
    rights = {f"{name}-right" for name in ("bank", "turn", "break", "sideslip", "wingover")}
    assert marked(moves.values(), "leaves the table") == rights
    assert "counts as destroyed" in moves["wingover-right"]["then"]["hint"]

    straight = offered(box.put("kestrel-1", 30, 38), "ann", "kestrel-1", "Fly")["straight"]
    speeds = straight["then"]["fields"][0]["options"]
    assert marked(speeds, "leaves") == {str(speed) for speed in range(11, 17)}

    box.put("kestrel-1", 30, 47).state.turn = 12
    assert "goes home" in offered(box, "ann", "kestrel-1", "Fly")["straight"]["then"]["hint"]


def test_cv_2_the_desk_marks_the_manoeuvres_and_altitudes_that_crash():
    board = PLAIN | {"terrain": {"tor": {"at": "30, 29", "radius": 1, "height": 2}}}
    box = Sandbox(board=board).set_up().put("kestrel-1", 30, 20, altitude=2)
    moves = offered(box, "ann", "kestrel-1", "Fly")
    assert marked(moves.values(), "crashes") == {"straight", "swoop"}
    assert marked(moves["swoop"]["then"]["fields"][1]["options"], "crashes") == {"", "1", "2"}


def test_cv_9_the_desk_judges_an_arriving_fighter_from_where_it_enters():
    box = Sandbox().set_up(groups={"alpha": "kestrel"}, road="high").resolve(reserves=6)
    # It enters 8" from the north edge at speed 18, so only hard turns to the left get there.
    leaving = marked(offered(box, "bob", "kestrel-1", "Fly").values(), "leaves the table")
    assert {"turn-left", "break-left"} <= leaving
    assert not {"straight", "bank-left", "turn-right", "break-right"} & leaving


@pytest.mark.parametrize(
    ("player", "raid", "target"),
    [
        ("ann", "kestrel, heron", "fighters"),
        ("ann", "heron", "convoy"),
        ("bob", "heron", "bombers"),
    ],
)
def test_the_drafts_example_of_flying_by_hand_is_safe_to_copy(player, raid, target):
    box = Sandbox(board=None).set_up(raid, groups={"alpha": "harrier"})
    if player == "bob":
        box.resolve(reserves=6)
    draft = GAME.draft(box.state, owed(box, player), player)
    example = re.search(r"#   (.*fire: (\w+)})", draft)
    assert example[2] == target and box.said(player, example[1]) == ""
    assert not box.resolve(**{player: example[1]}).all(UnitDestroyed)


@pytest.mark.parametrize(
    ("line", "target"),
    [
        ("shrike-1: attack the convoy", "the convoy"),
        ("shrike-1: {fire: [fighters, convoy]}", "the convoy"),
        ("shrike-1: attack quad-gun-1", "Quad Gun 1"),
        ("jackdaw-1: chase fighters", "the fighters"),
        ("jackdaw-1: {fire: kestrel-1}", "Kestrel 1"),
        ("shrike-1: attack fighters", None),
        ("jackdaw-1: {fly: attack the convoy, fire: any}", None),
    ],
)
def test_cv_15_a_target_that_no_weapon_can_hit_is_warned_of_and_not_offered(line, target):
    box = Sandbox(lists={"factions": {"corsairs": {"aircraft": NO_TAIL_GUN}}})
    box.set_up("shrike, jackdaw", "corsairs", city_a="quad-gun", groups={"alpha": "kestrel"})
    said = box.put("kestrel-1", 30, 30).said("ann", f"# A note\n{line}")
    warning = f"file:2:\\d+: warning: .* has no weapon that can hit {target} \\[CV-15]"
    assert re.fullmatch(warning, said) if target else said == ""
    for id_, targets in (
        ("shrike-1", {"fighters", "kestrel-1"}),
        ("jackdaw-1", {"convoy", "quad-gun-1"}),
    ):
        assert set(offered(box, "ann", id_, "Fire at")) == {"", "hold", *targets}
        attacks = {key for key in offered(box, "ann", id_, "Fly") if key.startswith("attack")}
        assert attacks == {f"attack {word}" for word in (*targets, "any")}


def test_cv_15_the_desk_offers_no_target_for_a_weapon_that_is_spent():
    box = Sandbox().set_up("harrier")
    assert "convoy" in offered(box, "ann", "harrier-1", "Fire at")
    box["harrier-1"].ammo["rockets"] = 0
    assert "convoy" not in offered(box, "ann", "harrier-1", "Fire at")


def test_cv_7_a_force_that_cannot_harm_the_convoy_is_warned_of():
    box = Sandbox().resolve(bob=BARE)
    said = box.said("ann", "faction: league\naircraft: kestrel, kestrel")
    assert said.startswith("file:2:1: warning:") and "harm the convoy [CV-7]" in said
    assert box.said("ann", "faction: league\naircraft: kestrel, harrier") == ""
    assert str(GAME.desk(box.state, owed(box, "ann"), "ann")).count("cannot harm the convoy") == 2
