"""What `TurnGame` gives to a game that has only its rules."""

import pytest

from camp.contract import (
    Dice,
    Form,
    FoundingForm,
    GameEnded,
    PassableForm,
    Positive,
    TurnBegan,
    TurnGame,
    TurnState,
    nowhere,
    play,
)


class Rules(Form):
    turns: Positive = 2


class Race(TurnGame):
    title = "Race"
    turn_word = "Lap"
    founding_word = "team"
    house_rules = Rules
    forms = {"founding": FoundingForm, "orders": PassableForm}
    events = (TurnBegan, GameEnded)
    check = resolve = draft = describe = None

    def new_state(self, rules, settings):
        return TurnState(rules)


GAME = Race()


def settings(turns=2, **seats):
    return {"players": {"ann": {}, "bob": {}} | seats, "rules": {"turns": turns}}


def advance(state):
    play(state, GAME.open_next(state, Dice(b"")))


def owed(state):
    return [(file.path, file.form, file.what) for file in GAME.window(state).owed]


def test_a_set_up_comes_first_and_then_secret_orders():
    state = GAME.start(settings())
    assert owed(state)[0] == ("organizations/ann.yaml", FoundingForm, "team")
    assert GAME.turn_title(GAME.turn(state)) == "Set-up"
    advance(state)
    assert owed(state)[1] == ("turns/t01/orders/bob.yaml", PassableForm, "orders")
    assert GAME.window(state).secret and GAME.turn_title(GAME.turn(state)) == "Lap 1"


def test_the_highest_scores_win_after_the_last_turn():
    state = GAME.start(settings(cy={}))
    state.scores |= {"bob": 3, "cy": 3}
    advance(state)
    advance(state)
    assert GAME.window(state).turn == "t02" and GAME.winners(state) == []
    advance(state)
    assert GAME.window(state) is None and GAME.winners(state) == ["bob", "cy"]
    assert [(row.name, row.rank) for row in GAME.standings(state)][-1] == ("Ann", 3)


def test_changed_seats_and_rules_take_hold_and_scores_stay():
    state = GAME.start(settings())
    state.scores["ann"] = 5
    GAME.configure(state, settings(9, ann={"retired": "out"}, bob={"retired": "bot"}, cy={}))
    assert [file.players for file in GAME.window(state).owed] == [("bob",), ("cy",)]
    assert (state.scores, GAME.last_turn(state)) == ({"ann": 5, "bob": 0, "cy": 0}, 9)


@pytest.mark.parametrize(
    ("path", "is_later"),
    [
        ("turns/t01/orders/ann.yaml", False),
        ("turns/t02/orders/ann.yaml", True),
        ("turns/t02/orders/cy.yaml", False),
        ("turns/t03/orders/ann.yaml", False),
    ],
)
def test_orders_can_wait_for_any_turn_that_is_still_to_come(path, is_later):
    state = GAME.start(settings())
    advance(state)
    assert GAME.could_owe(state, path) == is_later


def test_one_player_is_too_few():
    config = nowhere()
    assert GAME.settings({"ann": None}, config, {}) == {"rules": {"turns": 2}}
    assert [fault.message for fault in config.problems.errors] == ["Race needs two or more players"]
