"""The forces, the field, the order of a turn and the win."""

import copy
from itertools import groupby

import pytest

from camp.contract import Dice, Stream, play
from camp.engine import checking
from camp.engine.game_state import GameState
from camp.files.source import Source
from camp.files.writing import as_yaml
from camp.games.skirmish import events as e
from tests.games.skirmish.field import GAME, GLOTZ, OPEN, Field, Loaded, duel, settings, spot


def deployed(**rolls):
    game_state = GameState(GAME, settings())
    game_state.run(game_state.resolution({}, Loaded(rolls)))
    return game_state.state


@pytest.mark.parametrize(("player", "up"), [("red", 6), ("blue", 54)])
def test_sk_1_each_side_has_four_companies_of_three_and_an_officer(player, up):
    state = deployed()
    assert [(unit.men, unit.at[1]) for unit in state.living(player)] == [(3, up * 100)] * 4
    assert state.forces[player].officer == "ready"


def test_sk_13_one_company_has_the_gun_and_another_the_missiles():
    state = deployed()
    for player in state.forces:
        arms = [(unit.has_gun, unit.has_missiles) for unit in state.living(player)]
        assert arms == [(True, False), (False, True), (False, False), (False, False)]


def test_sk_2_the_usual_field_has_two_enclosures_and_five_towns():
    towns = Field().state.map.towns
    assert sorted(town.enclosure for town in towns.values()) == [False] * 5 + [True] * 2
    assert towns["churchyard"].enclosure and not towns["glotz"].enclosure
    assert min(town.size for town in towns.values()) == spot(6, 6)


def test_sk_2_the_usual_field_is_the_same_for_both_sides():
    field = Field().state.map

    def turned(at):
        return field.size[0] - at[0], field.size[1] - at[1]

    for areas in (field.towns.values(), field.woods):
        assert {(a.at, a.size) for a in areas} == {(turned(a.at), a.size) for a in areas}
    assert field.road == [turned(at) for at in reversed(field.road)]


@pytest.mark.parametrize(
    ("at", "town"),
    [((16, 17), "aldern"), ((16.01, 17), None), ((8, 28), "churchyard"), ((4, 17), None)],
    ids=["a corner", "just outside", "an enclosure", "woods"],
)
def test_sk_2_a_unit_is_in_a_town_or_in_the_open(at, town):
    field = Field()
    assert field.state.town_of(field.put("s1", at)) == town


def test_sk_16_companies_move_10_and_tanks_15_and_their_orders_stand():
    field = Field()
    company, tank, still = (field.put(id_, (0, 0)) for id_ in ("s1", "st1", "s2"))
    field.put("n1", (48, 60))
    field.turn(red={"move": {"s1": "9, 12", "st1": [30, 40]}})
    assert (company.at, tank.at, still.at) == (spot(6, 8), spot(9, 12), spot(0, 0))
    field.turn()
    assert (company.at, tank.at) == (spot(9, 12), spot(18, 24))
    field.turn(red={"move": {"st1": "hold"}})
    assert tank.at == spot(18, 24)


@pytest.mark.parametrize(("up", "shots"), [(20, 2), (20.01, 0)])
def test_sk_16_range_is_20_inches(up, shots):
    field = Field()
    field.put("s1", (0, 0))
    field.put("n1", (0, up))
    assert len(field.turn().all(e.Fired)) == shots


def test_sk_16_move_then_each_sides_card_and_fire_then_markers_then_rally():
    field, _ = duel()
    field.red.hand, field.blue.hand = ["raiders"], ["raiders"]
    field.turn(blue={"move": {"n1": "32, 25"}, "officer": {"markers": "any"}}, fire_s1=1)
    steps = (e.Moved, e.CardPlayed, e.Fired, e.RemovalTested, e.RallyTested)
    assert [kind for kind, _ in groupby(type(x) for x in field.events if type(x) in steps)] == [
        *(e.Moved, e.CardPlayed, e.Fired, e.CardPlayed, e.Fired, e.RemovalTested, e.RallyTested)
    ]


@pytest.mark.parametrize(("roll", "first", "second"), [(50, "red", "blue"), (51, "blue", "red")])
def test_sk_16_the_sides_take_turns_to_go_first(roll, first, second):
    field = Field()
    field.state = deployed(first=roll)
    for order in ([first, second], [second, first], [first, second]):
        assert [event.player for event in field.turn().all(e.FireBegan)] == order
        field.next()


@pytest.mark.parametrize(
    ("units", "holder", "changes"),
    [
        ({"s1": 3}, "red", 1),
        ({"s1": 3, "n1": 2}, "red", 1),
        ({"s1": 3, "n1": 3}, "blue", 0),
        ({"st1": 0, "n1": 2}, "red", 1),
        ({"st1": 0, "n1": 3}, "blue", 0),
        ({}, "blue", 0),
    ],
)
def test_sk_17_a_town_goes_to_whoever_has_more_men_in_it(units, holder, changes):
    field = Field()
    field.put("s9", (1, 1))
    field.put("n9", (1, 59))
    field.state.holders["glotz"] = "blue"
    for id_, men in units.items():
        field.put(id_, GLOTZ, men=men)
    glotz = GAME.board_json(field.turn().state)["towns"]["glotz"]
    assert (glotz["holder"], glotz["changed_hands"]) == (holder, changes)


@pytest.mark.parametrize(
    ("towns", "killed", "winners"),
    [
        (["red", "red", "blue"], (9, 0), ["red"]),
        (["red", "blue"], (3, 2), ["blue"]),
        (["red", "blue"], (2, 2), ["red", "blue"]),
    ],
)
def test_sk_17_after_turn_10_towns_win_and_then_fewer_killed(towns, killed, winners):
    field, _ = duel()
    field.state.turn = 9
    field.state.holders = dict(zip(field.state.map.towns, towns, strict=False))
    field.red.killed, field.blue.killed = killed
    field.turn().next()
    assert GAME.window(field.state).turn == "t10"
    field.turn(red={"cards": "none"}, blue={"cards": "none"}).next()
    assert (GAME.winners(field.state), GAME.window(field.state)) == (winners, None)


@pytest.mark.parametrize(("roll", "winners"), [(70, []), (71, ["red"])])
def test_sk_17_a_side_with_nobody_left_loses_whatever_it_holds(roll, winners):
    field, _ = duel(target={"men": 1})
    field.state.holders = {"glotz": "blue"}
    field.turn(fire_s1=1, rally_n1_1=roll)
    assert GAME.winners(field.state) == winners


def test_sk_17_it_loses_at_once_without_playing_its_card():
    field = Field()
    field.put("st1", GLOTZ)
    field.put("nt1", OPEN, hits=2)
    field.blue.hand = ["cellars"]
    field.turn(fire_st1=60)
    assert GAME.winners(field.state) == ["red"] and not field.all(e.CardPlayed)


def test_sk_17_if_both_sides_are_wiped_out_together_the_towns_decide():
    field = Field()
    field.put("s1", (1, 1), men=0, in_zone=1)
    field.put("n1", (1, 59), men=0, in_zone=1)
    field.state.holders = {"glotz": "red"}
    ending = field.turn(rally_s1_1=71, rally_n1_1=71).one(e.GameEnded)
    assert (ending.winners, ending.why) == (["red"], "towns")


ODD_RULES = {"men": 1, "companies": 1, "rally": 20, "hand": 7, "range": 99, "markers_per_man": 1}


@pytest.mark.parametrize("seed", range(10))
def test_random_legal_orders_keep_the_books_straight(seed):
    game_state = GameState(GAME, settings(**ODD_RULES if seed % 2 else {}))
    replay, state, rules = copy.deepcopy(game_state.state), game_state.state, game_state.state.rules
    while window := game_state.window:
        dice, files = f"{seed} {window.turn}".encode(), {}
        for owed in window.owed:
            orders = GAME.bot_file(state, owed, "random", Stream(dice, owed.path))
            for text in (GAME.draft(state, owed, owed.players[0]), as_yaml(orders)):
                checked = checking.check(game_state, owed, Source(owed.path, text))
                assert not checked.problems.errors, text
            files[owed.path] = checked.sent
        before, known, nameable = game_state.copy(), set(state.units), GAME.table_rolls(state)
        events = game_state.run(game_state.resolution(files, Dice(dice)))
        labels = [throw.label for told in before.tell(events) for throw in told.line.throws]
        assert len(labels) == len(set(labels))
        newcomers = [unit for unit in state.units if unit not in known]
        for label in set(labels) - nameable.keys():
            assert "firefight" in label or set(label.split("-")) & set(newcomers)
        play(replay, events)
        assert replay == state

        hands = [card for force in state.forces.values() for card in force.hand]
        assert sorted(state.undealt + state.discards + hands) == state.deck.all_cards()
        assert all(count <= 2 for count in state.ambushes.values())
        for player, force in state.forces.items():
            units = [unit for unit in state.units.values() if unit.player == player]
            assert force.killed == sum(unit.killed for unit in units) + (force.officer == "killed")
        for unit in state.units.values():
            assert state.map.holds(unit.at) and 0 <= unit.markers < rules.markers_per_man
            assert unit.men + unit.in_zone + unit.killed == (0 if unit.is_tank else rules.men)
            assert unit.is_lost == (unit.hits == 3 if unit.is_tank else unit.killed == rules.men)
    assert state.winners
