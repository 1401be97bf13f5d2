"""Rounds, reports, scores, rosters and the club's tables."""

import pytest

from camp.contract import GameEnded
from camp.games.league.events import TableRolled
from tests.games.league.evening import League

CLUB = {
    "resources": {
        "gold": {"start": 100, "round": 5, "win": 30, "draw": 20, "loss": 10, "buys_roster": True}
    },
    "counters": {"xp": {"ranks": {3: "Veteran", 9: "Hero"}}},
    "awards": {"painted": {"points": 2}},
}
ROOK = {"roster": {"rook": {"cost": 60}}}


def at_table(players="ann bob", **more):
    league = League(players, **more)
    league.orders()
    return league


def rolling(row, dice="1d6", key="1-6"):
    club = CLUB | {"tables": {"fate": {"dice": dice, "rows": {key: {"text": "So"} | row}}}}
    return at_table(club=club, forces={"ann": ROOK})


def rook_rolls(league, tables="fate"):
    return league.play(
        {"ann-bob": {"winner": "ann", "rosters": {"ann": {"rook": {"roll": tables}}}}}
    )


def test_lg_1_a_league_has_six_rounds():
    league = League()
    for _ in range(6):
        assert not league.state.is_over
        league.orders()
        league.wins("bob")
    assert league.engine.winners == ["bob"]


def test_lg_1_a_newcomer_starts_with_the_lowest_score_and_plays_at_once():
    league = at_table(loss=1)
    league.wins("ann")
    league.seat("cy")
    league.orders(cy={"name": "Latecomers"}, bob="away: yes")
    assert league.scores == {"ann": 3, "bob": 1, "cy": 1}
    assert list(league.fixtures) == ["ann-cy"]


def test_lg_1_a_player_who_retires_is_not_paired_and_cannot_win():
    league = at_table("ann bob cy di", rounds=2)
    league.wins("ann")
    league.seat("ann", retired=True)
    league.orders()
    assert "ann" not in "".join(league.fixtures)
    league.play()
    assert league.ranks()["ann"] == 4
    assert league.engine.winners


def test_lg_2_a_force():
    roster = {"rook": {"name": "The Rook", "cost": 60, "notes": "Axe", "xp": 2}}
    league = League(
        club=CLUB, forces={"ann": {"name": "Crows", "faction": "Elves", "roster": roster}}
    )
    ann = league.of("ann")
    assert (ann["name"], ann["faction"], league.of("bob")["name"]) == ("Crows", "Elves", "Bob")
    rook = {"name": "The Rook", "cost": 60, "notes": "Axe", "counters": {"xp": 2}, "out": False}
    assert ann["roster"] == {"rook": rook}
    assert "no counter 'xpp'; did you mean 'xp'" in league.faults("bob", "roster: {a: {xpp: 1}}")[0]
    assert "you have 'rook' already" in league.faults("ann", "roster: {rook: 1}")[0]


def test_lg_3_the_cap_rises_each_round():
    league = League(forces={"ann": ROOK}, cap=100, cap_step=25)
    assert league.faults("ann", "roster: {wren: 41}") == [
        "your roster would cost 101, and the cap is 100 [LG-3]"
    ]
    assert league.faults("ann", "roster: {wren: 100}\nremove: rook") == []
    league.orders()
    league.wins()
    assert league.faults("ann", "change: {rook: {cost: 126}}")
    league.orders(ann="roster: {wren: 65}")
    assert league.state.forces["ann"].cost == 125


def test_lg_4_orders_are_secret_and_only_those_present_are_paired():
    league = League("ann bob cy")
    assert league.engine.window.secret
    league.orders(ann="away: yes", bob=None)
    assert list(league.fixtures) == ["bob-cy"]
    assert not league.engine.window.secret


@pytest.mark.parametrize(
    ("first", "report", "is_present"),
    [
        (None, {"winner": "ann"}, True),
        ("pass: true", None, True),
        (None, None, False),
        (None, {"conceded": "bob"}, False),
    ],
)
def test_lg_4_who_is_taken_to_be_present(first, report, is_present):
    league = League()
    league.orders(bob=first)
    league.play(report and {"ann-bob": report})
    league.orders(bob=None)
    assert bool(league.fixtures) == is_present


def test_lg_4_a_bye_does_not_make_a_silent_player_away():
    league = League("ann bob cy")
    league.orders(ann=None, bob=None, cy=None)
    (fixture,) = league.fixtures
    (idle,) = {"ann", "bob", "cy"} - set(fixture.split("-"))
    league.play({fixture: {"winner": "draw"}})
    league.orders(ann=None, bob=None, cy=None)
    assert [idle in fixture.split("-") for fixture in league.fixtures] == [True]


def test_lg_10_each_fixture_rolls_for_a_scenario():
    club = {"scenarios": {"raid": "Raid", "siege": "Siege"}}
    league = at_table(" ".join(f"p{n}" for n in range(20)), club=club)
    assert {fixture.scenario for fixture in league.state.fixtures.values()} == {"raid", "siege"}
    assert at_table().state.fixtures["ann-bob"].scenario is None


@pytest.mark.parametrize(
    ("report", "scores"),
    [
        ("winner: Bob", (0, 3)),
        ("winner: draw", (1, 1)),
        ("scores: {ann: 7, bob: 2}", (3, 0)),
        ("scores: {ann: 4, bob: 4}", (1, 1)),
        ("scores: {bob: 1}", (0, 3)),
        ("winner: ann\nscores: {ann: 1, bob: 5}", (3, 0)),
    ],
)
def test_lg_11_lg_14_a_winner_or_scores(report, scores):
    league = at_table()
    league.play({"ann-bob": report})
    assert tuple(league.scores.values()) == scores


@pytest.mark.parametrize(
    ("report", "fault"),
    [
        ("story: Fun", "say who won (ann, bob or draw)"),
        ("winner: an", "did you mean 'ann'?"),
        ("placings: ann", "this leaves out bob"),
        ("placings: ann, ann, bob", "ann is here twice"),
        ("placings: ann, bob\nwinner: bob", "the placings put ann first"),
        ("conceded: ann\nwinner: ann", "the winner cannot concede"),
        ("conceded: ann, bob", "somebody must be left"),
        ("winner: ann\nscores: {bob: 3}", "the best score is not the winner's"),
        ("winner: ann\nrosters: {cy: {}}", "no player in this battle called 'cy'"),
        ("winner: ann\nrosters: {ann: {rok: {}}}", "did you mean 'rook'?"),
        ("winner: ann\nrosters: {ann: {rook: {roll: luck}}}", "no table 'luck'"),
    ],
)
def test_lg_11_a_report_at_fault(report, fault):
    (found,) = at_table(club=CLUB, forces={"ann": ROOK}).faults("ann-bob", report)
    assert fault in found


def test_lg_11_a_report_changes_both_rosters():
    league = at_table(club=CLUB, forces={"ann": ROOK, "bob": ROOK})
    league.play({"ann-bob": "winner: ann\nrosters: {ann: {rook: {xp: 2}}, bob: {rook: {xp: -1}}}"})
    assert [league.of(p)["roster"]["rook"]["counters"]["xp"] for p in ("ann", "bob")] == [2, 0]


@pytest.mark.parametrize(
    ("report", "scores"),
    [
        ("placings: [c, a, d, b]", [3, 1, 5, 2]),
        ("scores: {a: 9, b: 4, c: 4, d: 1}", [5, 3, 3, 1]),
        ("placings: [b, c, d]\nconceded: a", [0, 5, 3, 2]),
    ],
)
def test_lg_14_points_by_placing(report, scores):
    league = at_table("a b c d", ruleset="arena")
    league.play({"table-1": report})
    assert list(league.scores.values()) == scores


def test_lg_14_a_host_gives_awards_and_corrects_a_result():
    league = at_table(club=CLUB)
    league.wins("ann")
    assert "did you mean 'painted'" in league.amend(award={"bob": "paint"})[0]
    assert "changes nothing" in league.amend()[0]
    assert league.amend(award={"bob": "painted"}, resources={"ann": {"gold": -999}}) == []
    assert (league.scores, league.of("ann")["resources"]) == ({"ann": 3, "bob": 2}, {"gold": 0})
    assert league.amend(result={"round": 1, "battle": "ann-bob", "winner": "bob"}) == []
    assert league.scores == {"ann": 0, "bob": 5}


def test_lg_12_no_report_is_void_and_conceding_is_a_loss():
    league = at_table(club=CLUB)
    league.play()
    assert (league.scores, league.of("ann")["resources"]) == ({"ann": 0, "bob": 0}, {"gold": 105})
    league.orders()
    league.play({"ann-bob": "conceded: ann"})
    assert (league.scores, league.of("ann")["resources"]) == ({"ann": 0, "bob": 3}, {"gold": 110})


def test_lg_13_one_other_game_counts_for_counters_and_resources_alone():
    league = at_table("ann bob cy di", club=CLUB, forces={"ann": ROOK})
    won = {"winner": "ann", "rosters": {"ann": {"rook": {"xp": 1}}}}
    league.play({"extra-ann-bob": won, "extra-ann-cy": won})
    assert set(league.scores.values()) == {0}
    assert league.of("ann")["roster"]["rook"]["counters"] == {"xp": 1}
    gold = [league.of(player)["resources"]["gold"] for player in league.scores]
    assert gold == [40 + 30 + 5, 100 + 10 + 5, 100 + 10 + 5, 100 + 5]


def robin(players, results):
    league = League(players, format="round-robin")
    while not league.state.is_over:
        league.orders()
        league.play({id_: results[id_] for id_ in league.fixtures if id_ in results})
    return league


def result_of(league):
    return league.game.describe(league.state, GameEnded(winners=league.engine.winners)).text


def test_lg_15_opponents_scores_come_first():
    # a and c have 3 each. a met b, who has 1; c met d, who has 1, and also e, who has 3.
    results = {"a-b": "winner: a", "c-d": "winner: c", "c-e": "winner: e", "b-d": "winner: draw"}
    league = robin("a b c d e", results)
    assert [league.of(player)["tie_breaks"][0] for player in "ace"] == [1, 4, 3]
    assert list(league.ranks())[:3] == ["c", "e", "a"]
    assert result_of(league).endswith("level with E on 3 points, having met stronger opponents.")


def test_lg_15_then_results_among_the_tied_before_the_difference():
    wins = {"a-b": "b", "a-d": "a", "b-c": "c", "b-d": "b", "c-d": "d"}
    results = {id_: f"winner: {winner}" for id_, winner in wins.items()}
    league = robin("a b c d", results | {"a-c": "scores: {a: 50}"})
    assert league.ranks() == {"b": 1, "a": 2, "d": 3, "c": 4}
    assert result_of(league).endswith("level with A on 6 points, on the results between them.")


@pytest.mark.parametrize(("margin", "ranks"), [(5, [1, 3, 2]), (1, [1, 1, 1])])
def test_lg_15_then_the_difference_and_then_it_is_shared(margin, ranks):
    results = {"a-b": f"scores: {{a: {margin}}}", "b-c": "scores: {b: 1}", "a-c": "scores: {c: 1}"}
    league = robin("a b c", results)
    assert [league.ranks()[player] for player in "abc"] == ranks
    assert len(league.engine.winners) == ranks.count(1)
    how = "on the difference in battle scores." if margin == 5 else "together, with 3 points each."
    assert result_of(league).endswith(how)


def test_lg_15_a_bye_adds_nothing():
    league = at_table("a b c")
    league.wins()
    assert sorted(league.of(player)["tie_breaks"][0] for player in "abc") == [0, 1, 1]


def test_lg_16_resources_are_earned_and_spent():
    league = at_table(club=CLUB, forces={"ann": ROOK})
    league.wins("ann")
    assert league.of("ann")["resources"] == {"gold": 100 - 60 + 30 + 5}
    orders = "roster: {wren: 50}\nchange: {rook: {cost: 70}}\nspend: {resource: gold, note: Ale, "
    assert league.faults("ann", orders + "amount: 16}") == [
        "this takes 16 gold, and you have 15 left [LG-16]"
    ]
    league.orders(ann=orders + "amount: 15}")
    assert league.of("ann")["resources"] == {"gold": 0}


def test_lg_17_a_row_changes_counters_and_resources_and_gives_a_rank():
    league = rolling({"counters": {"xp": 3}, "resources": {"gold": -500}})
    events = rook_rolls(league)
    assert [rank for event in events for rank in getattr(event, "ranks", ())] == ["Veteran"]
    assert league.of("ann")["resources"] == {"gold": 5}


def test_lg_17_a_row_keeps_an_entry_out():
    league, out = rolling({"out": 2}), []
    rook_rolls(league)
    for _ in range(3):
        league.orders()
        out.append(league.of("ann")["roster"]["rook"]["out"])
        league.wins()
    assert out == [True, True, False]


def test_lg_17_an_order_asks_for_a_roll_and_a_removed_entry_rolls_no_more():
    league = rolling({"remove": True})
    league.wins()
    events = league.orders(ann="change: {rook: {roll: [fate, fate]}}")
    assert sum(isinstance(event, TableRolled) for event in events) == 1
    assert league.of("ann")["roster"] == {}


@pytest.mark.parametrize(
    ("dice", "key", "total"),
    [
        ("1d6", "1-6", lambda a: a),
        ("2d6", "2-12", lambda a, b: a + b),
        ("d66", "11-66", lambda a, b: 10 * a + b),
        ("d100", "01-00", lambda a: a),
    ],
)
def test_lg_17_each_kind_of_dice(dice, key, total):
    rolls = [e for e in rook_rolls(rolling({}, dice, key), ["fate"] * 10) if hasattr(e, "faces")]
    assert [roll.total for roll in rolls] == [total(*roll.faces) for roll in rolls]
    assert len({roll.total for roll in rolls}) > 1
    assert (max(face for roll in rolls for face in roll.faces) > 6) == (dice == "d100")


def test_lg_18_an_underdog_gets_a_bonus_for_each_whole_step():
    bonuses = {"cost": {"step": 25, "resources": {"gold": 7}}, "score": {"step": 3, "text": "Luck"}}
    league = at_table(club=CLUB | {"underdogs": bonuses}, forces={"ann": ROOK})
    league.wins("bob")
    assert league.of("bob")["resources"] == {"gold": 100 + 30 + 2 * 7 + 5}
    league.orders()
    draft = league.game.draft(league.state, league.engine.owed[0], "ann")
    assert "Underdog in cost, Bob: 14 Gold\n# Underdog in score, Ann: Luck" in draft


def test_lg_19_a_battle_with_a_bot_is_decided_by_a_die():
    league = League()
    league.seat("bob", bot=True)
    league.orders()
    assert league.engine.owed == ()
    ended = league.play()[0]
    ann, bob = (ended.result.scores[player] for player in ("ann", "bob"))
    assert league.scores["ann"] == (3 if ann > bob else 1 if ann == bob else 0)
    assert "decided by a die" in league.game.describe(league.state, ended).text
