"""The rulings that hang on the program's own dice, each over many seeds."""

import pytest

from tests.games.roadwar.steps import play
from tests.games.roadwar.table import Table

RAID = {"raids": [{"target": "blue", "asset": "command", "units": {"car-1": "d-1"}}]}


def outcomes(tmp_path, start, files, kind):
    """The events of one kind that `files` bring about, for each of many seeds."""
    table = Table(tmp_path / "war")
    play(table, start)
    for seed in range(20):
        twin = table.branch(tmp_path / str(seed))
        twin.seed = seed
        yield [event for event in twin.resolve(files) if event["type"] == kind]


@pytest.mark.slow
def test_rw_30_a_tie_goes_to_the_higher_die_and_tied_dice_are_rolled_again(tmp_path):
    start = {"players": ["red", "blue", "green"], "found": {}}
    placings = list(outcomes(tmp_path, start, {"red": RAID, "green": RAID}, "attack-placed"))
    for first, second in placings:
        assert (first["place"], second["place"]) == (1, 2)
        assert first["dice"][:-1] == second["dice"][:-1]
        assert first["dice"][-1] > second["dice"][-1]
    assert {first["raider"] for first, _ in placings} == {"red", "green"}
    assert any(len(first["dice"]) > 1 for first, _ in placings)


@pytest.mark.slow
def test_rw_38_a_die_picks_one_of_several_call_outs(tmp_path):
    start = {"rules": {"call_out_raids": 0}, "found": {}}
    calls = {"red": {"call_outs": [{"by": by, "target": "blue/d-1"} for by in ("d-1", "d-2")]}}
    picked = outcomes(tmp_path, start, calls, "call-out-stands")
    assert {only["call"]["by"] for (only,) in picked} == {"d-1", "d-2"}
