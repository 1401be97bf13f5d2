"""Every rule of Road War, from the cases in cases/. Their values come from the rulebook."""

from pathlib import Path

import pytest

from tests.games.roadwar.steps import CHECKS, expanded, play
from tests.games.roadwar.table import Table, load

CASES = [
    pytest.param(steps, id=name)
    for chapter in sorted(Path(__file__).with_name("cases").glob("*.yaml"))
    for name, steps in load(f"cases/{chapter.name}").items()
]


def ends_in_a_check(steps):
    *_, last = expanded(steps)
    return all(map(ends_in_a_check, last["each"])) if "each" in last else last.keys() & CHECKS


@pytest.mark.parametrize("steps", CASES)
def test_rule(steps, tmp_path):
    assert ends_in_a_check(steps)
    play(Table(tmp_path / "war"), steps)
