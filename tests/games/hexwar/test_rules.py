"""Each rule of the book, on the small board of table.py."""

import pytest

from camp.games.hexwar import hexes, movement
from camp.games.hexwar.previews import preview
from tests.games.hexwar.table import Table, ours, scenario, theirs

FACTIONS = {"elves": {"excludes": "dwarves"}, "dwarves": {}, "gnomes": {}}


def duel(attack, defence, own=None, other=None, rules=None, at="e3", **more):
    """Knights attack from C3. Each side's ability is given as its effects."""
    table = Table.of(
        rules,
        {"own": own, "other": other},
        knights=ours(attack, at="c3", ability="own"),
        orcs=theirs(defence, at=at, ability="other"),
        **more,
    )
    table.move("knights", at)
    return table


def with_factions():
    cards = {
        f"{faction}-1": {"faction": faction, "power": 7, "speed": 2, "home": "a1"}
        for faction in FACTIONS
    }
    return Table(scenario(cards, factions=FACTIONS))


def test_hx_1_a_unit_starts_at_home_with_its_power_speed_and_ability():
    table = Table.of(
        None, {"charge": {"attack": 2}}, knights=ours(12, "c3", speed=1, ability="charge")
    )
    assert table["knights"] == ("c3", 12)
    around = {"b2", "c2", "b3", "d3", "b4", "c4"}
    assert movement.reach(table.state, table.state.units["knights"]).keys() == around
    assert table.state.scenario.ability_of("knights").attack == 2


def test_hx_1_a_unit_can_arrive_later_and_beside_its_home_if_that_is_taken():
    table = Table.of(knights=ours(home="c3"), late=ours(4, "c3", arrives=3))
    assert "late arrives in hour 3" in table.refused(unit="late", to="c4")
    table.close()
    assert "late" not in table.state.units
    table.close()
    assert table["late"] == ("b2", 4)


def test_hx_2_anyone_moves_any_unit_of_their_side_at_once():
    table = Table.of(knights=ours(), archers=ours(home="a1"), orcs=theirs())
    table.move("knights", "b3", "bob")
    table.move("archers", "a3", "ann")  # into the hex that was taken a moment ago
    table.move("orcs", "f3", "zed")
    assert [table[id_][0] for id_ in ("knights", "archers", "orcs")] == ["b3", "a3", "f3"]
    assert "you play for us [HX-2]" in table.refused(unit="orcs", to="e3")


@pytest.mark.parametrize(("staff", "moves"), [({}, True), ({"zed": "them"}, False)])
def test_hx_2_the_program_moves_only_a_side_with_no_seat(staff, moves):
    units = {"knights": ours(4, "e3"), "orcs": theirs(20)}
    table = Table(scenario(units, keys={"e3": {}, "a1": {}}), players={"ann": "us"} | staff)
    table.close()
    assert (table["orcs"], table["knights"]) == (
        (("e3", 12), None) if moves else (("g3", 20), ("e3", 4))
    )


@pytest.mark.parametrize(("rules", "needed"), [(None, True), ({"approval": "none"}, False)])
def test_hx_3_a_move_needs_approval_unless_the_house_says_none(rules, needed):
    table = Table.of(rules, knights=ours())
    assert table.game.window(table.state).needs_approval == needed
    for claim in ({"volunteer": 1}, {"donate": {"meals": 9}}):
        assert ("[HX-3]" in table.refused(unit="knights", **claim)) != needed


def test_hx_3_a_director_moves_any_unit_or_puts_it_on_a_free_hex():
    table = Table.of(knights=ours(), orcs=theirs())
    table.enter(unit="orcs", to="f3")
    table.enter(unit="orcs", place="b1")
    assert table["orcs"] == ("b1", 10) and table.state.holders == {"b1": "them"}
    assert "[HX-5]" in table.refused(None, unit="orcs", place="a3")
    assert "[HX-4]" in table.refused(None, unit="orcs", place="a5")


def test_hx_4_a_move_is_at_most_the_units_speed():
    table = Table.of(knights=ours())
    assert (
        "E3 is 4 hexes from A3, and knights has speed 3; the nearest that it can reach is D3"
        in (table.refused(unit="knights", to="e3"))
    )
    table.move("knights", "d3")
    assert table["knights"] == ("d3", 10)


def test_hx_4_the_first_move_of_the_hour_stands():
    table = Table.of(knights=ours())
    table.move("knights", "b3")
    assert "has had its move this hour" in table.refused("bob", unit="knights", to="c3")
    table.close()
    table.move("knights", "c3", "bob")
    assert table["knights"] == ("c3", 10)


def test_hx_4_a_path_crosses_friends_but_not_enemies_or_barred_hexes():
    friend = Table.of(knights=ours(home="c4"), guard=ours(home="c5"))
    assert friend.move("knights", "c6")[0].path == ["c4", "c5", "c6"]
    foe = Table.of(knights=ours(home="c4"), guard=theirs(home="c5"))
    assert "blocked by guard on C5" in foe.refused(unit="knights", to="c6")
    empty = Table.of(knights=ours(home="e4"))
    assert "E5 is water" in empty.refused(unit="knights", to="e5")
    assert "6 hexes from E4, going round" in empty.refused(unit="knights", to="e6")


def test_hx_4_even_rows_lie_to_the_east():
    assert set(hexes.around("c2")) == {"c1", "d1", "b2", "d2", "c3", "d3"}
    assert set(hexes.around("a1")) == {"b1", "a2"}
    assert [hexes.distance("a1", to) for to in ("a3", "b3", "c3", "g6")] == [2, 2, 3, 9]


def test_hx_5_one_unit_to_a_hex_unless_it_can_share():
    table = Table.of(
        None,
        {"small": {"shares": True}},
        knights=ours(),
        archers=ours(home="b3"),
        medics=ours(home="c3", ability="small"),
    )
    assert "B3 is taken by archers" in table.refused(unit="knights", to="b3")
    table.move("medics", "b3")
    assert "[HX-5]" in table.refused(unit="knights", to="b3")
    assert table["medics"][0] == table["archers"][0] == "b3"


def test_hx_5_the_strongest_defends_a_shared_hex_and_all_retreat_with_it():
    table = duel(15, 3, other={"shares": True}, trolls=theirs(12, "g1", at="e3"))
    assert [table[id_] for id_ in ("knights", "trolls", "orcs")] == [
        ("e3", 14),
        ("g1", 9),
        ("g3", 3),
    ]


@pytest.mark.parametrize(
    ("at", "change", "after"), [("c3", -5, 6), ("a3", -5, 7), ("a3", -1, 10), ("a3", 4, 14)]
)
def test_hx_6_rest_heals_one_or_two_at_home_up_to_the_start(at, change, after):
    table = Table.of(knights=ours(at=at))
    table.enter(unit="knights", award=change)
    assert table["knights"] == (at, 10 + change)
    table.close()
    assert table["knights"] == (at, after)


def test_hx_6_a_unit_that_moved_or_fought_does_not_heal():
    table = duel(15, 10, archers=ours(home="a1"))
    table.enter(unit="archers", award=-5)
    table.move("archers", "a2")
    table.close()
    assert [table[id_][1] for id_ in ("knights", "orcs", "archers")] == [13, 5, 5]
    table.close()
    assert [table[id_][1] for id_ in ("knights", "orcs", "archers")] == [14, 7, 6]


def test_hx_7_fifteen_attacks_ten_and_they_end_at_thirteen_and_five():
    table = duel(15, 10)
    assert (table["knights"][1], table["orcs"][1]) == (13, 5)


def test_hx_7_a_weaker_attacker_loses_the_difference():
    table = duel(10, 13)
    assert (table["knights"], table["orcs"]) == (("a3", 7), ("e3", 12))


def test_hx_7_the_defender_wins_a_tie():
    table = duel(10, 10)
    assert (table["knights"], table["orcs"]) == (("a3", 10), ("e3", 10))


def test_hx_7_even_a_winner_can_be_destroyed():
    table = duel(2, 9, own={"attack": 12})
    assert (table["knights"], table["orcs"]) == (None, ("g3", 4))


def test_hx_8_the_loser_goes_home_and_a_winning_attacker_takes_the_hex():
    table = duel(15, 10)
    assert (table["knights"][0], table["orcs"][0]) == ("e3", "g3")
    table.move("orcs", "g2", "zed")  # a retreat is not its move


def test_hx_8_if_home_is_taken_it_goes_to_the_nearest_free_hex():
    table = duel(15, 10, trolls=theirs(home="g3"), wolves=theirs(home="f2"))
    assert table["orcs"] == ("g2", 5)


def test_hx_8_a_unit_that_loses_at_home_goes_next_door():
    table = Table.of(knights=ours(15, "e3"), orcs=theirs())
    table.move("knights", "g3")
    assert (table["knights"], table["orcs"]) == (("g3", 13), ("f2", 5))


def test_hx_8_a_beaten_attacker_can_go_back_to_the_home_that_it_left():
    table = Table.of(knights=ours(9, "e3"), orcs=theirs())
    table.move("knights", "g3")
    assert table["knights"] == ("e3", 8)


def test_hx_9_a_unit_at_zero_is_gone_until_a_director_says_otherwise():
    table = duel(20, 10)
    table.close(3)
    assert table["orcs"] is None
    assert "[HX-9]" in table.refused("zed", unit="orcs", to="g2")
    assert "[HX-9]" in table.refused(None, unit="orcs", donate={"meals": 9})
    table.enter(unit="orcs", award=4)
    assert table["orcs"] == ("g3", 4)
    table.enter(unit="orcs", award=-9)
    assert table["orcs"] is None


def test_hx_10_each_volunteer_adds_one_for_their_time():
    table = Table.of(knights=ours())
    table.send("ann", unit="knights", volunteer=2)
    table.enter(unit="knights", volunteers=["Old Tom", "Zoë"])
    assert "only one unit at a time [HX-10]" in table.refused(None, unit="cooks", volunteers="Ann")
    assert "zed plays for them" in table.refused(None, unit="cooks", volunteers="zed")
    powers = []
    for _ in range(3):
        powers.append(table["knights"][1])
        table.close()
    assert powers == [13, 11, 10]


def test_hx_10_their_power_is_lost_first():
    table = Table.of(knights=ours(at="c3"), orcs=theirs(9, at="e3"))
    table.enter(unit="knights", volunteers=["a", "b", "c"])
    table.move("knights", "e3")  # 13 against 9 costs 2, and so only 1 is left to lapse
    assert table["knights"][1] == 11
    table.close()
    assert table["knights"][1] == 10


def test_hx_10_it_does_not_stand_in_the_way_of_healing():
    table = Table.of(knights=ours())
    table.enter(unit="knights", award=-2)
    table.enter(unit="knights", volunteers=["a", "b"], hours=2)
    table.close()
    assert table["knights"][1] == 12


def test_hx_10_a_lapse_never_takes_a_unit_below_one():
    table = Table.of(knights=ours(2))
    table.enter(unit="knights", volunteers=["a", "b", "c"])
    table.enter(unit="knights", award=-3)
    table.move("knights", "b3")
    table.close()
    assert table["knights"] == ("b3", 1)


def test_hx_10_the_report_names_those_at_risk():
    table = Table.of(knights=ours(2, at="c3"), orcs=theirs(20, at="e3"))
    table.enter(unit="knights", volunteers=["ann", "Old Tom"])
    table.move("orcs", "c3", "zed")
    assert "Volunteers who now face the consequences: Ann and Old Tom." in table.words


def test_hx_11_the_next_point_costs_the_present_power_and_the_rest_is_kept():
    table = Table.of(knights=ours())
    table.enter(unit="knights", donate={"gizmos": 2, "meal": 2})  # 26 = 10 + 11, and 5 over
    assert (table["knights"][1], table.state.units["knights"].kept) == (12, 5)
    table.send(unit="knights", donate={"meals": 2})
    assert (table["knights"][1], table.state.units["knights"].kept) == (12, 11)
    table.send(unit="knights", donate={"meals": 1})
    assert (table["knights"][1], table.state.units["knights"].kept) == (13, 2)
    assert "did you mean 'gizmos'? [HX-11]" in table.refused(unit="knights", donate={"gismos": 1})


def test_hx_12_a_director_records_an_award_and_its_reason():
    table = Table.of(knights=ours())
    (award,) = table.enter(unit="knights", award=3)
    assert (table["knights"][1], award.why, award.rule) == (13, "A reason.", "HX-12")
    assert "no key 'award'" in table.refused(unit="knights", award=3)
    assert "why" in table.refused(None, unit="knights", award=3, why="")


@pytest.mark.parametrize(("first", "rival"), [("elves", "dwarves"), ("dwarves", "elves")])
def test_hx_13_an_alliance_brings_its_units_and_shuts_out_its_rivals(first, rival):
    table = with_factions()
    assert "[HX-13]" in table.refused(unit=f"{first}-1", to="a2")
    table.enter(ally=first)
    assert table[f"{first}-1"] == ("a1", 7)
    table.move(f"{first}-1", "a2")
    assert f"shut out by the alliance of us with {first}" in table.refused(None, ally=rival)
    assert "has joined us already" in table.refused(None, ally=first, side="them")
    table.send(ally="gnomes")
    table.enter(ally=rival, side="them")
    assert table.state.allies == {first: "us", "gnomes": "us", rival: "them"}
    assert table.state.units[f"{rival}-1"].side == "them"


@pytest.mark.parametrize(
    ("own", "other", "at", "powers"),
    [
        ({"attack": 2}, {"attack": 9}, "e3", (12, 3)),
        ({"defence": 9}, {"defence": 2}, "e3", (14, 7)),
        ({"terrain": {"forest": 2}}, {}, "d3", (12, 3)),
        ({"terrain": {"forest": 2}}, {}, "e3", (13, 5)),
        ({}, {"terrain": {"forest": 2}}, "d3", (14, 7)),
        ({"armor": 3}, {"armor": 1}, "e3", (15, 6)),
    ],
)
def test_hx_14_bonuses_and_armor(own, other, at, powers):
    table = duel(15, 10, own, other, at=at)
    assert (table["knights"][1], table["orcs"][1]) == powers


@pytest.mark.parametrize(("friend", "left"), [("e2", 3), ("b3", 5)])
def test_hx_14_a_friend_must_be_beside_the_fight(friend, left):
    table = duel(15, 10, {"beside_friend": 2}, archers=ours(home=friend))
    assert table["orcs"][1] == left


def test_hx_14_faster_healing():
    table = Table.of(None, {"herbs": {"healing": 2}}, knights=ours(ability="herbs"))
    table.enter(unit="knights", award=-6)
    table.close()
    assert table["knights"][1] == 8


def test_hx_14_passing_enemies():
    units = {"owls": ours(home="c4", ability="flight"), "guard": theirs(home="c5")}
    table = Table.of(None, {"flight": {"passes": True}}, **units)
    table.move("owls", "c6")
    assert (table["owls"], table["guard"]) == (("c6", 10), ("c5", 10))


def test_hx_14_no_retreat():
    held = duel(15, 10, other={"no_retreat": True})
    assert (held["knights"], held["orcs"]) == (("d3", 13), ("e3", 5))
    beaten = duel(10, 15, own={"no_retreat": True}, archers=ours(home="d3"))
    assert (beaten["knights"], beaten["orcs"]) == (("c3", 5), ("e3", 13))


def test_hx_14_one_return_from_destruction():
    table = duel(30, 10, other={"returns": 4})
    assert table["orcs"] == ("g3", 4)
    table.close()
    table.move("knights", "g3")
    assert table["orcs"] is None


def test_hx_15_a_preview_is_the_exact_result_and_changes_nothing():
    table = Table.of(knights=ours(15, at="c3"), orcs=theirs(at="e3"))
    lines = preview(table.state, "knights", ["c3", "d3", "e3"])
    assert table["orcs"] == ("e3", 10)
    table.move("knights", "e3")
    told = [words.replace(" on Ann's order", "") for words in table.words]
    assert [words for line in lines for words in (line.text, *line.details)] == told
    assert "Orcs: power 10. Lost 5, leaving 5." in told


def test_hx_16_destroying_every_opposing_unit_wins():
    table = duel(20, 10, ghosts=None)
    assert table.game.window(table.state) is None
    assert table.game.winners(table.state) == ["ann", "bob"]


def test_hx_16_a_side_with_units_to_come_is_not_destroyed():
    assert not duel(20, 10, ghosts=theirs(arrives=16)).state.victors
    assert duel(20, 10, ghosts=theirs(arrives=17)).state.victors == ("us",)


def test_hx_16_the_last_side_to_stand_on_a_key_holds_it_and_all_of_them_win():
    table = Table.of(knights=ours(home="a1"), orcs=theirs(home="f1"))
    table.move("knights", "c1")  # through B1
    table.move("orcs", "g1", "zed")
    assert table.state.holders == {"f1": "them"}
    for key in ("b1", "d1", "f1"):
        assert not table.state.victors
        table.close()
        table.move("knights", key)
    assert table.game.winners(table.state) == ["ann", "bob"]


@pytest.mark.parametrize(("home", "winners"), [("a3", ["zed"]), ("b1", ["ann", "bob", "zed"])])
def test_hx_16_at_the_limit_most_key_hexes_wins(home, winners):
    table = Table.of({"hours": 2}, knights=ours(home=home), orcs=theirs(home="f1"))
    table.close()
    assert table.game.winners(table.state) == []
    table.close()
    assert (table.game.winners(table.state), table.game.turn(table.state)) == (winners, "t02")


def test_house_rules_change_the_numbers():
    rules = {"winner_loss_percent": 100, "healing": 3, "home_healing": 0, "volunteer_power": 2}
    table = duel(15, 10, rules=rules)
    table.close(2)
    table.enter(unit="cooks", volunteers="Tom")
    assert [table[id_][1] for id_ in ("knights", "orcs", "cooks")] == [13, 5, 3]


def test_hx_2_the_program_moves_before_healing():
    units = {"knights": ours(12, "e3"), "orcs": theirs(14, speed=2)}
    table = Table(scenario(units, keys={"e3": {}, "a1": {}}), players={"ann": "us"})
    table.enter(unit="knights", award=-4)
    table.close()  # 14 against 8. Had the knights rested first, it would be against 10.
    assert (table["orcs"], table["knights"][1]) == (("e3", 11), 2)


def test_hx_5_any_number_of_friends_that_share_can_join_one_that_cannot():
    medics = {f"medic-{n}": ours(home=f"b{n}", ability="small") for n in (2, 3, 4)}
    table = Table.of(None, {"small": {"shares": True}}, knights=ours(), **medics)
    for id_ in medics:
        table.move(id_, "a3")
    assert len(table.state.on("a3")) == 4


def test_hx_10_a_volunteer_stays_at_risk_after_the_power_is_lost():
    table = Table.of(knights=ours(at="c3"), orcs=theirs(12, at="e3"))
    table.enter(unit="knights", volunteers="Tom", hours=2)
    table.move("knights", "e3")  # 11 against 12 costs just Tom's point
    assert table["knights"][1] == 10
    assert table.enter(unit="knights", award=-10)[-1].at_risk == ["Tom"]


def test_hx_10_a_number_is_not_a_volunteer():
    assert "'3' is no name" in Table.of().refused(None, unit="cooks", volunteers=3)


def test_hx_11_volunteers_raise_the_price_and_destruction_takes_the_remainder():
    table = Table.of(knights=ours())
    table.enter(unit="knights", volunteers="Tom")
    table.enter(unit="knights", donate={"gizmos": 1})
    assert (table["knights"][1], table.state.units["knights"].kept) == (11, 10)
    table.enter(unit="knights", award=-11)
    table.enter(unit="knights", award=5)
    table.enter(unit="knights", donate={"meals": 1})
    assert (table["knights"][1], table.state.units["knights"].kept) == (5, 3)


def test_hx_14_a_unit_that_falls_at_home_returns_next_door():
    units = {"knights": ours(30, "e3"), "orcs": theirs(ability="undying")}
    table = Table.of(None, {"undying": {"returns": 4}}, **units)
    table.move("knights", "g3")
    assert (table["knights"], table["orcs"]) == (("g3", 20), ("f2", 4))


def test_hx_16_only_the_one_who_moved_a_unit_is_credited_with_its_key():
    table = Table.of(knights=ours(15, at="c3"), orcs=theirs(home="f1", at="e3"))
    taken = [table.move("knights", "e3")[-1], table.enter(unit="knights", place="b1")[-1]]
    assert [(key.hex, key.side, key.by) for key in taken] == [
        ("f1", "them", ""),
        ("b1", "us", "(director)"),
    ]


def test_hx_16_if_the_last_units_fall_together_most_key_hexes_wins():
    units = {"cooks": None, "ghosts": None, "orcs": theirs(5, "f1")}
    units["knights"] = ours(2, "e1", ability="fury")
    table = Table.of(None, {"fury": {"attack": 9}}, **units)
    table.move("knights", "f1")  # 11 against 5 costs the loser 6, and the winner 3
    assert (table["knights"], table["orcs"], table.state.victors) == (None, None, ("them",))


def test_hx_16_a_destroyed_side_cannot_win_by_its_key_hexes():
    units = {"imps": theirs(side="others", home="f1")}
    sides = {"us": "Us", "them": "Them", "others": "Others"}
    table = Table(scenario(units, sides=sides), {"hours": 1})
    table.enter(unit="imps", award=-10)
    table.close()
    assert (table.state.holders, table.state.victors) == ({"f1": "others"}, ("us", "them"))


def test_hx_4_an_attack_is_the_hours_move():
    assert "has had its move" in duel(15, 10).refused(unit="knights", to="e2")


def test_hx_5_bonuses_count_toward_who_defends_a_shared_hex():
    table = duel(15, 10, other={"shares": True, "defence": 3}, trolls=theirs(12, "g1", at="e3"))
    assert (table["orcs"][1], table["trolls"][1]) == (8, 12)


def test_hx_10_the_power_that_would_lapse_soonest_is_lost_first():
    table = Table.of(knights=ours(at="c3"), orcs=theirs(13, at="e3"))
    table.enter(unit="knights", volunteers="Long", hours=3)
    table.enter(unit="knights", volunteers="Short")
    table.move("knights", "e3")  # 12 against 13 costs 1
    table.close()
    assert table["knights"][1] == 11


def test_hx_12_an_award_that_destroys_brings_a_return_or_the_end():
    table = Table.of(None, {"undying": {"returns": 4}}, ghosts=None, orcs=theirs(ability="undying"))
    table.enter(unit="orcs", award=-10)
    assert (table["orcs"], table.state.victors) == (("g3", 4), ())
    table.enter(unit="orcs", award=-4)
    assert table.state.victors == ("us",)


def test_hx_13_an_ally_can_be_given_a_later_hour_and_holds_the_key_that_it_arrives_on():
    late = {"faction": "elves", "power": 7, "speed": 2, "home": "b1", "arrives": 2}
    table = Table(scenario({"late": late}, factions=FACTIONS))
    table.enter(ally="elves")
    assert "late" not in table.state.units
    table.close()
    assert (table["late"], table.state.holders) == (("b1", 7), {"b1": "us"})


def test_hx_14_an_attacker_halts_on_the_last_hex_of_a_long_path():
    units = {"knights": ours(15, "b3"), "orcs": theirs(home="e3", ability="rooted")}
    table = Table.of(None, {"rooted": {"no_retreat": True}}, **units)
    table.move("knights", "e3")
    assert table["knights"][0] == "d3"


def test_hx_14_a_unit_is_not_its_own_friend():
    assert duel(15, 10, other={"beside_friend": 2})["orcs"][1] == 5
