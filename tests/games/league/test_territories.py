"""Stakes and maps."""

import pytest

from camp.games.league import maps
from camp.games.league.club import Club
from tests.games.league.evening import League


def staked(players="a b c d", **territories):
    """A league in which a is lowest, then b, and so on."""
    ids = [word.partition(":")[0] for word in players.split()]
    homes = {f"home{player}": {"home": player, "worth": 0} for player in ids}
    club = {"resources": {"gold": {}}, "territories": homes | territories}
    league = League(players, club, format="stakes", rounds=3)
    league.amend(points={player: n for n, player in enumerate(ids)})
    return league


def holder(league, territory):
    return league.state.holders[territory]


def test_lg_7_lg_14_a_territory_pays_each_round_and_adds_its_worth_at_the_end():
    league = staked("a b", mill={"holder": "a", "worth": 4, "income": {"gold": 7}})
    for _ in range(3):
        assert league.scores["a"] == 0
        league.orders()
        league.play()
    assert (league.scores["a"], league.of("a")["resources"]) == (4, {"gold": 21})


@pytest.mark.parametrize(
    ("orders", "fault"),
    [
        ("attack: homec", "homec is the home of c, and cannot be lost [LG-7]"),
        ("attack: mill", "mill is an ally’s already [LG-8]"),
        ("attack: w, x, y, z", "these are 4, and you may name 3 [LG-8]"),
        ("attack: w, w", "w is named twice; remove one [LG-8]"),
        ("attack: mil", "there is no territory 'mil'; did you mean 'mill'? [LG-8]"),
        (
            "attack: w\naway: yes",
            "a player who is away cannot attack; remove this or 'away' [LG-4]",
        ),
    ],
)
def test_lg_7_lg_8_what_cannot_be_named(orders, fault):
    league = staked("a:n b:n c", mill={"holder": "b"}, w={}, x={}, y={}, z={})
    assert league.faults("a", orders) == [fault]


def test_lg_7_a_leaver_frees_land_and_a_newcomer_gets_a_home():
    league = staked("a b", mill={"holder": "b"})
    league.seat("c")
    league.orders()
    assert league.of("c")["home"] not in ("homea", "homeb", "mill", None)
    league.seat("b", retired=True)
    league.seat("d")
    league.play()
    league.orders()
    assert (holder(league, "mill"), league.of("d")["home"]) == (None, "homeb")


def test_lg_8_the_lowest_chooses_first_and_a_holder_defends_once():
    league = staked(mill={"holder": "d"}, ford={"holder": "d"}, gate={"holder": "a"})
    league.orders(
        a="attack: mill", b="attack: mill, ford, gate", c="attack: gate", d="attack: gate"
    )
    assert league.fixtures == {"a-d": "mill", "b-a": "gate"}
    assert league.of("c")["byes"] == 1


@pytest.mark.parametrize(("report", "after"), [("a", "a"), ("b", "b"), ("draw", "b"), (None, "b")])
def test_lg_8_lg_12_the_winner_takes_it(report, after):
    league = staked("a b", mill={"holder": "b"})
    league.orders(a="attack: mill")
    league.play(report and {"a-b": {"winner": report}})
    assert holder(league, "mill") == after


def test_lg_8_the_first_two_fight_for_an_unheld_territory_and_the_rest_are_paired():
    league = staked(mill={})
    league.orders(a="attack: mill", c="attack: mill", d="attack: mill")
    assert league.fixtures == {"a-c": "mill", "b-d": None}


def test_lg_8_a_lone_claim_is_fought_with_an_idle_player_or_else_taken():
    league = staked("a b c", mill={}, ford={})
    league.orders(a="attack: mill", b="attack: ford")
    assert league.fixtures == {"a-c": "mill"}
    assert (holder(league, "mill"), holder(league, "ford")) == (None, "b")


def test_lg_8_a_player_who_is_away_is_safe_for_one_round_running():
    league = staked("a b c", mill={"holder": "c"})
    for stake in (None, "mill"):
        league.orders(a="attack: mill", c="away: yes")
        assert league.fixtures == {"a-b": stake}
        league.wins("a")
    assert holder(league, "mill") == "a"


def test_lg_9_attacks_go_next_to_ones_own_or_an_allys():
    territories = {
        "west": {"home": "a", "at": [0, 0]},
        "mill": {"at": [20, 0], "neighbours": ["west", "ford"]},
        "ford": {"at": [40, 0], "neighbours": ["south"]},
        "south": {"home": "c", "at": [60, 0], "neighbours": ["gate"]},
        "gate": {"at": [80, 0]},
        "east": {"home": "b", "at": [99, 0], "neighbours": ["gate"]},
    }
    league = League("a:n b:n c", {"territories": territories}, format="map")
    assert league.faults("a", "attack: mill, gate") == []
    assert league.faults("a", "attack: ford") == [
        "ford is not next to a territory of yours or an ally’s [LG-9]"
    ]


@pytest.mark.parametrize("size", [2, 3, 7, 64])
def test_lg_9_camps_map_is_connected_and_the_same_from_every_home(size):
    made = maps.make_map([f"p{n}" for n in range(size)], Club())
    near, views = maps.borders(made), set()
    for home in (id_ for id_, territory in made.items() if territory.home):
        seen, edge, view = {home}, {home}, []
        while edge := {other for id_ in edge for other in near[id_]} - seen:
            seen |= edge
            view.append(tuple(sorted(made[id_].worth for id_ in edge)))
        assert seen == made.keys()
        views.add(tuple(view))
    assert len(views) == 1
    assert len({tuple(territory.at) for territory in made.values()}) == 3 * size + 1


def test_lg_9_with_no_territories_given_camp_makes_the_map_as_play_begins():
    league = League("a b c", format="map")
    assert [len(league.of(player)["territories"]) for player in "abc"] == [1, 1, 1]
    assert len(league.state.territories) == 10
