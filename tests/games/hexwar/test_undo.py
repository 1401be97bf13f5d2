"""HX-3: a director takes back a slip."""

import copy
import random

import pytest

from tests.games.hexwar.table import Table, War
from tests.games.hexwar.test_random_play import act
from tests.publish.desk_user import build


def test_hx_3_a_wrong_move_gives_back_the_key_hex_and_the_move(war):
    war.do("move", "knights", "d1", "--as", "ann")
    said = war.do("undo", "knights", "--why", "She meant the orcs.").stdout
    assert "A director took back the last move of Knights" in said
    state = war.state()
    assert (state["players"]["ann"]["keys"], state["players"]["ann"]["moves"]) == (0, 0)
    assert not any(state["board"]["keys"].values())
    war.do("move", "knights", "orcs", "--as", "ann")
    assert (war.unit("knights"), war.unit("orcs")) == (("e3", 13), ("g3", 5))
    war.run("verify")


def test_hx_3_a_wrong_alliance_shuts_nobody_out(tmp_path):
    war = War.start(tmp_path / "war")
    before = war.state()["board"]
    war.do("ally", "wildwood")
    war.do("undo", "Wildwood")
    assert war.state()["board"] == before
    war.do("ally", "foundry")
    build(war)


def test_hx_3_only_the_last_thing_of_this_hour_can_be_taken_back(war):
    war.do("donate", "knights", "30", "meals")
    war.do("award", "orcs", "1", "--why", "A feast.")
    assert "that is the award of orcs" in war.do("undo", "knights", status=1).stderr
    war.run("resolve", "--close")
    assert "use 'place' and 'award'" in war.do("undo", "orcs", status=1).stderr


def test_a_latecomer_keeps_their_seat(war):
    war.do("move", "knights", "d3")
    war.run("join", "cy")
    war.do("undo", "knights")
    war.do("move", "knights", "c2", "--as", "cy")
    war.run("verify")


def test_the_site_shows_no_fight_that_was_taken_back(war):
    war.do("move", "knights", "orcs")
    war.do("undo", "knights")
    site = build(war)
    assert "Knights attacked" not in (site / "fighting.html").read_text(encoding="utf-8")
    page = (site / "map.html").read_text(encoding="utf-8")
    assert "took back the last attack" in page and 'class="fight"' not in page


@pytest.mark.parametrize("seed", range(4))
def test_hx_3_a_whole_hour_can_be_taken_back_step_by_step(seed):
    chance, table = random.Random(seed), Table(None, players={"ann": "vale", "zed": "hollow"})
    state, boards, seen = table.state, [], set()
    while len(boards) < 30 and not state.victors:
        before = copy.deepcopy(state)
        act(table, chance)
        boards += [before] * (state != before)
    assert len(state.deeds) == len(boards) == 30
    while boards:
        seen.add(state.deeds[-1].kind)
        table.enter(undo=state.deeds[-1].of)
        assert state == boards.pop()
    assert len(seen) > 2
