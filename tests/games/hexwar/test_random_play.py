"""Random legal orders, on the built-in scenario, with what must always hold."""

import random
from collections import Counter

import pytest

from camp.games.hexwar import movement, support
from tests.games.hexwar.table import Table


def act(table, chance):
    state = table.state
    unit = chance.choice(state.on_map())
    roll = chance.random()
    if roll < 0.75:
        reach = {} if unit.moved else movement.reach(state, unit)
        attacks = [hex_ for hex_ in reach if state.foes_on(hex_, unit.side)]
        onward = sorted(reach, key=lambda hex_: abs(ord(hex_[0]) - ord("h")))[:6]
        if reach:
            player = state.players_of(unit.side)[0]
            table.move(unit.id, chance.choice(attacks or onward), player)
    elif roll < 0.82 and not support.service_of(state, name := f"Guest {chance.randrange(9)}"):
        table.enter(unit=unit.id, volunteers=name, hours=chance.randint(1, 3))
    elif roll < 0.88:
        table.enter(unit=unit.id, donate={chance.choice(list(state.scenario.goods)): 3})
    elif roll < 0.93:
        table.enter(unit=chance.choice(list(state.units)), award=3)
    elif roll < 0.97:
        table.enter(unit=unit.id, award=-chance.randint(1, 8))
    else:
        entry = {"ally": chance.choice(list(state.scenario.factions)), "side": unit.side}
        if not table.refused(None, **entry):
            table.enter(**entry)


def check(state):
    scenario = state.scenario
    loners = Counter(u.at for u in state.on_map() if not scenario.ability_of(u.id).shares)
    assert max(loners.values(), default=0) <= 1
    for unit in state.units.values():
        assert unit.power >= 0 and unit.kept >= 0 and unit.at in scenario.neighbours
        assert all(volunteer.power >= 0 for volunteer in unit.volunteers)
    for unit in state.on_map():
        assert not state.foes_on(unit.at, unit.side)
        assert unit.at not in scenario.keys or state.holders[unit.at] == unit.side
    assert not any(state.shut_out_by(faction, side) for faction, side in state.allies.items())


@pytest.mark.parametrize("seed", range(8))
def test_the_board_stays_sound(seed):
    chance, table = random.Random(seed), Table(None, players={"ann": "vale", "zed": "hollow"})
    while not table.state.victors:
        table.close() if chance.random() < 0.05 else act(table, chance)
        check(table.state)
    assert table.state.hour <= 16
    assert any(" attacked " in words for words in table.words)
