"""The deck, the deal and each effect."""

from collections import Counter

import pytest

from camp.contract import Dice, play
from camp.games.skirmish import events as e
from tests.games.skirmish.field import GAME, GLOTZ, OPEN, Field, spot

ALDERN = (13, 14)


def holding(*hand, at=GLOTZ, **target):
    """Red is far away, so only what its card brings can fire."""
    field = Field()
    field.put("s1", (47, 1))
    field.red.hand = list(hand)
    return field, field.put("n1", at, **target)


def test_sk_12_twenty_cards_are_dealt_two_a_side_and_shuffled_when_they_run_out():
    field, _ = holding()
    dealt = []
    for _ in range(5):
        assert not any(isinstance(event, e.DeckShuffled) for event in field.next())
        assert len(field.red.hand) == len(field.blue.hand) == 2
        dealt += field.red.hand + field.blue.hand
        field.turn()
        assert field.red.hand == field.blue.hand == []
    assert sorted(dealt) == field.state.deck.all_cards() and len(dealt) == 20
    assert any(isinstance(event, e.DeckShuffled) for event in field.next())
    assert (len(field.state.undealt), field.state.discards) == (16, [])


def test_sk_12_a_deck_that_runs_out_in_a_hand_finishes_it_from_the_discards():
    field, _ = holding()
    field.state.undealt, field.state.discards = ["armor"], ["raiders"] * 3
    field.next()
    assert (field.blue.hand, field.red.hand) == (["armor", "raiders"], ["raiders"] * 2)


@pytest.mark.slow
def test_sk_12_the_same_state_deals_any_card_first_as_the_dice_say():
    firsts = Counter()
    for seed in range(400):
        state = Field().state
        play(state, GAME.open_next(state, Dice(str(seed).encode())))
        firsts[state.forces["blue"].hand[0]] += 1
    # One copy in twenty is expected 20 times, with a deviation of 4.4.
    assert firsts.keys() == state.deck.cards.keys()
    assert 5 < firsts["armor"] < 35


@pytest.mark.parametrize(("at", "effect"), [(GLOTZ, "ambush"), (OPEN, "minefield")])
def test_sk_12_the_effect_depends_on_where_the_target_is(at, effect):
    field, _ = holding("cellars", "cellars", at=at)
    assert field.turn().one(e.CardPlayed).effect == effect


def test_sk_12_it_is_where_the_target_stands_after_moving():
    field, _ = holding("cellars", at=OPEN)
    assert field.turn(blue={"move": {"n1": "glotz"}}).one(e.CardPlayed).effect == "ambush"


@pytest.mark.parametrize(
    ("cards", "played"),
    [
        ([], ("cellars", "n1")),
        ("spotter", ("spotter", "n2")),
        ({"play": "spotter", "target": "in-town"}, ("spotter", "n1")),
        ({"target": "n2"}, ("spotter", "n2")),
        (
            [{"play": "spotter", "target": "tanks"}, {"play": "cellars", "target": "n2"}],
            ("cellars", "n2"),
        ),
        ({"play": "spotter", "target": "tanks"}, ("cellars", "n1")),
        ([{"play": "spotter", "target": "tanks"}, "none"], None),
        ("none", None),
    ],
)
def test_sk_12_a_player_may_play_one_card_on_one_unit(cards, played):
    field, _ = holding("spotter", "cellars")
    field.put("n2", OPEN)
    field.turn(red={"cards": cards})
    assert [(card.card, card.target) for card in field.all(e.CardPlayed)] == (
        [played] if played else []
    )
    assert sorted(field.state.discards) == ["cellars", "spotter"]


def test_sk_13_two_companies_spring_up_in_a_town_and_join_for_good():
    field, _ = holding("cellars", at=(21, 28))
    field.turn()
    assert [(unit.id, unit.men, unit.at) for unit in field.state.living("red")[1:]] == [
        ("s2", 3, spot(*GLOTZ)),
        ("s3", 3, spot(*GLOTZ)),
    ]
    assert [(shot.unit, shot.target, shot.is_firefight) for shot in field.all(e.Fired)[:5]] == [
        *(("s2", "n1", True), ("s3", "n1", True), ("n1", "s2", True)),
        *(("s2", "n1", False), ("s3", "n1", False)),
    ]
    assert field.red.companies_gained == 2


def test_sk_13_a_firefight_is_simultaneous():
    field, _ = holding("cellars", men=1)
    field.turn(firefight_south_s2=1, firefight_south_s3=1, firefight_south_n1=10)
    assert [(hit.unit, hit.men_sent) for hit in field.all(e.CompanyHit)] == [("n1", 1), ("s2", 0)]


@pytest.mark.parametrize(
    ("card", "at", "chance"),
    [("sappers", GLOTZ, 60), ("sappers", OPEN, 70), ("raiders", GLOTZ, 60), ("raiders", OPEN, 60)],
    ids=["booby trap", "minefield", "grenade in a town", "grenade in the open"],
)
@pytest.mark.parametrize(("roll", "casualties"), [(-59, 1), (0, 1), (1, 0)])
def test_sk_13_a_casualty_is_a_marker_with_a_morale_test(card, at, chance, roll, casualties):
    field, target = holding(card, at=at)
    field.turn(card_south_1=chance + roll)
    assert target.markers == len(field.all(e.MoraleTested)) == casualties
    assert not field.all(e.RallyTested)


@pytest.mark.parametrize(
    ("first", "second", "markers"), [(50, 60, 2), (51, 60, 1), (50, 61, 1), (51, 61, 0)]
)
def test_sk_13_a_mortar_barrage_is_50_and_60(first, second, markers):
    field, target = holding("spotter", at=OPEN)
    field.turn(card_south_1=first, card_south_2=second)
    assert target.markers == markers


def test_sk_13_a_company_panics_and_falls_back_12_inches():
    field, target = holding("whistles")
    field.turn()
    assert (target.at, target.markers) == (spot(24, 42), 0)


def test_sk_13_one_company_appears_in_the_nearest_woods_and_fights():
    field, _ = holding("partisans", at=(10, 19))  # the woods at (4, 17) reach east to 7
    [unit] = field.turn().one(e.Reinforced).units
    assert (unit.id, unit.at) == ("s2", spot(7, 19))
    assert [shot.unit for shot in field.all(e.Fired) if shot.is_firefight] == ["s2", "n1"]


@pytest.mark.parametrize("at", [GLOTZ, OPEN])
def test_sk_13_a_tank_appears_at_its_own_end_of_the_road(at):
    field, target = holding("armor", at=at)
    field.blue.hand = ["armor"]
    field.turn()
    assert (field.state.units["st1"].at, field.state.units["nt1"].at) == (spot(25, 0), spot(23, 60))
    assert not target.has_missiles and not field.all(e.Fired)


def test_sk_13_the_other_tank_card_gives_the_target_missiles_and_a_firefight():
    field, target = holding("duel", at=OPEN)
    field.turn(firefight_south_n1=30)
    tank = field.state.units["st1"]
    assert (tank.at, tank.hits, target.has_missiles) == (spot(24, 26), 1, True)


def test_sk_13_just_two_cards_bring_a_tank():
    deck = Field().state.deck
    faces = [(deck.cards[card].town, deck.cards[card].open) for card in deck.all_cards()]
    tanks = [pair for pair in faces if any(deck.effects[effect].tank for effect in pair)]
    assert sorted(deck.effects[town].missiles for town, _ in tanks) == [False, True]


@pytest.mark.parametrize("at", [GLOTZ, OPEN])
def test_sk_14_mines_shells_and_panic_are_wasted_on_a_tank(at):
    field = Field()
    field.put("s1", (47, 1))
    field.put("nt1", at)
    field.red.hand = ["sappers", "whistles"]
    assert not field.turn().all(e.CardPlayed)


def test_sk_15_a_town_runs_dry_after_two_ambushes_by_either_side():
    field, _ = holding("cellars")
    field.blue.hand = ["cellars"]
    field.turn()
    assert [event.town for event in field.all(e.Reinforced)] == ["glotz", "glotz"]
    assert field.one(e.TownRanDry).town == "glotz"

    field.red.hand = ["cellars", "sappers"]
    assert field.turn(red={"cards": "cellars"}).one(e.CardPlayed).effect == "booby-trap"

    field.red.hand = ["cellars"]
    field.put("n4", ALDERN)
    assert field.turn().one(e.Reinforced).town == "aldern"
