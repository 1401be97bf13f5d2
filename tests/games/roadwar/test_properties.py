"""What holds in any campaign, however it is played."""

import random
import tempfile
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from camp.games.roadwar.model.words import LOST
from tests.club import run
from tests.games.roadwar.random_play import windows

pytestmark = pytest.mark.slow

PACES = ("quick", "full")


def check_ledgers(state, events):
    balances = Counter()
    for event in events:
        if event.get("cash"):
            balances[event["player"]] += event["cash"]
            assert balances[event["player"]] >= 0, event
    for org in state.organizations.values():
        assert org.cash == balances[org.id]
    ransoms = [event["cash"] for event in events if event["type"] in ("freed", "ransom-received")]
    assert sum(ransoms) == 0
    assert sum(event["cash"] for event in events if event["type"] == "traded") == 0


def check_places(state, events):
    """Follow every unit by the events alone, and find it just where the state has it."""
    owned, ever = set(), Counter()
    for event in events:
        arrived = []
        if event["type"] == "units-bought":
            arrived = [(event["player"], unit["id"]) for unit in event["units"]]
        elif event["type"] == "unit-sold":
            owned.remove((event["player"], event["unit"]))
        elif event["type"] == "traded":
            owned -= {(event["partner"], old) for old in event["units"]}
            arrived = [(event["player"], new) for new, _ in event["units"].values()]
        elif event["type"] in ("unit-salvaged", "salvage-lost"):
            owned.remove((event["owner"], event["unit"]))
            if event["type"] == "unit-salvaged":
                owned.add((event["player"], event["new_id"]))
                arrived = [(event["player"], event["new_id"])] * (event["player"] != event["owner"])
        owned.update(arrived)
        ever.update(arrived)
    assert owned == {(org.id, unit) for org in state.organizations.values() for unit in org.units}
    assert set(ever.values()) == {1}, "an id was used twice"

    period = state.period
    busy = [*period.duellists, *period.duel_vehicles]
    for player, plan in period.plans.items():
        for party in plan.parties():
            busy += [f"{player}/{id_}" for id_ in (*party.units, *party.people)]
    forces = [force for battle in period.battles.values() for force in battle.forces]
    fighting = [f"{f.player}/{id_}" for f in forces for id_ in (*f.units, *f.people)]
    assert len(busy) == len(set(busy))
    assert len(fighting) == len(set(fighting))
    for force in forces:
        for unit, crew in force.units.items():
            assert crew
            assert state.unit(f"{force.player}/{unit}").status not in LOST


def check_words(campaign):
    events = list(campaign.events())
    told = {id(event) for event, line in campaign.beginning().tell(events) if line.text}
    assert not [event for event in events if getattr(event, "cash", 0) and id(event) not in told]


@pytest.mark.parametrize("pace", PACES)
@settings(max_examples=5, derandomize=True, database=None, deadline=None, phases=[Phase.generate])
@given(seed=st.integers(0, 2**32))
def test_any_campaign_keeps_its_books(pace, seed):
    with tempfile.TemporaryDirectory() as scratch:
        events = []
        for table, new in windows(Path(scratch) / "war", random.Random(seed), pace):
            events += new
            reached = table.campaign.state
            assert table.open().game_state.state == reached
            check_ledgers(reached, events)
            check_places(reached, events)
        assert table.state()["finished"]
        check_words(table.campaign)
        table.run("verify")
        run("build", table.folder, "--out", Path(scratch) / "site")
        assert len(list((Path(scratch) / "site").rglob("organizations/*.html"))) == 3


@pytest.mark.parametrize("pace", PACES)
def test_random_play_reaches_the_far_corners(pace, tmp_path):
    wanted = {
        *("unit-salvaged", "salvage-lost", "gear-salvaged", "captured", "ransom-received"),
        *("job-done", "unit-sold", "call-out-stands", "arena-paid", "duel", "ruined"),
        *("intercepted", "attack-placed", "fire-rolled", "looted", "missed", "hospitalized"),
        *("traded", "battle-booked", "battle-handed-over"),
    }
    for seed in range(20):
        for _, events in windows(tmp_path / str(seed), random.Random(seed), pace):
            wanted -= {event.get(key) for event in events for key in ("type", "why")}
        if not wanted:
            break
    assert not wanted
