import json
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from camp.contract import Dice, nowhere
from camp.games.roadwar import odds as roadwar_odds
from camp.games.roadwar.forms.orders import Orders
from camp.games.roadwar.model.plans import CallOut, Defence, Plan
from camp.games.roadwar.model.state import Duel, Period
from tests.games.roadwar.fight.arena import Arena
from tests.games.roadwar.steps import play
from tests.games.roadwar.table import Table

RAID = {"target": "blue", "asset": "personnel", "units": {"car-1": "d-1", "car-2": "d-2"}}
GUARD = {"personnel": {"units": {"nest": "g-1", "tower-1": "g-2", "car-1": "d-1", "car-2": "d-2"}}}
DRAFT = "drafts/w01p2-orders-red.yaml"


@pytest.fixture
def table(tmp_path):
    """Red has a raid in its draft for w01p2. Blue last sent out four scouts, and no defence."""
    table = Table(tmp_path / "war")
    scouts = {"units": {f"car-{n}": f"d-{n}" for n in range(1, 5)}}
    play(table, [{"found": {"blue": {"assets": {"intelligence": 2}}}, "blue": {"scouts": scouts}}])
    table.write(DRAFT, {"raids": [RAID]})
    return table


def odds(table, *options):
    output = table.run("odds", "--as", "red", "--json", "--trials", 40, "--seed", 1, *options)
    return json.loads(output.stdout)["raids"]


@pytest.mark.slow
def test_rw_23_detection_is_exact(table):
    # Intelligence +2 and -1, and +1 for four scouts with no radio: 5 or more is 30 ways in 36.
    assert odds(table)[0]["detected"] == 30 / 36


@pytest.mark.slow
@pytest.mark.parametrize(("intelligence", "ways"), [(12, 1), (1, 30)])
def test_rw_23_a_natural_12_always_detects(tmp_path, intelligence, ways):
    table = Table(tmp_path)
    found = {
        "red": {"assets": {"intelligence": intelligence}},
        "blue": {"assets": {"intelligence": 3}},
    }
    play(table, [{"rules": {"founding_points": 200}, "found": found}])
    table.write("turns/w01p1/orders/red.yaml", {"raids": [RAID]})
    assert odds(table)[0]["detected"] == ways / 36


@pytest.mark.slow
def test_a_supplied_defence_replaces_the_last_known(table, tmp_path):
    file = tmp_path / "guess.yaml"
    file.write_text(json.dumps({"defend": GUARD}), encoding="utf-8")
    (open_door,), (guarded,) = odds(table), odds(table, "--against", file)
    assert (guarded["target"], guarded["asset"], guarded["detected"]) == (
        "blue",
        "personnel",
        26 / 36,
    )
    assert guarded["success"] < open_door["success"]
    assert guarded["losses"]["vehicles"] > open_door["losses"]["vehicles"] == 0
    assert odds(table, "--against", f"blue={file}") == [guarded]


@pytest.mark.slow
def test_it_neither_peeks_at_sent_orders_nor_writes_anything(table):
    unaware = odds(table)
    table.write("turns/w01p2/orders/blue.yaml", {"defend": GUARD})
    before = table.snapshot()
    assert odds(table) == unaware
    assert table.snapshot() == before


@pytest.mark.slow
def test_the_draft_counts_before_what_was_sent(table):
    table.write("turns/w01p2/orders/red.yaml", {"raids": [RAID | {"asset": "supply"}]})
    assert odds(table)[0]["asset"] == "personnel"
    (table.folder / DRAFT).unlink()
    assert odds(table)[0]["asset"] == "supply"


def test_it_says_what_it_cannot_work_out(table):
    table.write(DRAFT, {"pass": True})
    assert table.run("odds", "--as", "red").stdout == "These orders have no raid.\n"
    table.write(DRAFT, {"raids": [RAID | {"target": "blu"}]})
    assert "did you mean 'blue'?" in table.run("odds", "--as", "red", status=1).stderr
    assert "has no orders yet" in table.run("odds", "--as", "blue", status=2).stderr


def test_a_design_with_no_figures_gets_detection_alone(tmp_path):
    table = Table(tmp_path)
    play(table, [{"found": {"all": {"units": {"car": {"design": "junker"}}}}}])
    table.write("turns/w01p1/orders/red.yaml", {"raids": [RAID]})
    (raid,) = odds(table)
    assert (raid["detected"], raid["success"]) == (21 / 36, None)
    assert "no combat figures" in table.run("odds", "--as", "red", "--trials", 1).stdout


def test_a_long_run_shows_progress_on_standard_error(table, monkeypatch):
    monkeypatch.setattr("camp.cli.progress_bar._SECONDS_BETWEEN_LINES", 0)
    result = table.run("odds", "--as", "red", "--trials", 3, "--json")
    assert "Trials: 2 of 3" in result.stderr
    assert json.loads(result.stdout)["trials"] == 3


def before_a_raid(pace="quick"):
    """Blue last held its Command with three bunkers, which are now out of shots."""
    arena = Arena("command", ["sledge"], ["bunker"] * 3)
    state, blue = arena.state, arena.state.organizations["blue"]
    state.period = Period(week=1, number=2, pace=pace, window="orders")
    blue.last_plan = Plan(defend={"command": Defence(units=arena.battle.defender.units)})
    for unit in blue.units.values():
        unit.weapons["gun"] = replace(unit.weapons["gun"], shots=0)
    return state


def tried(state, trials):
    raid = {"target": "blue", "asset": "command", "units": {"sledge-1": ["a-1"]}}
    sent = SimpleNamespace(
        player="red", form=Orders.model_validate({"raids": [raid]}), at=nowhere()
    )
    return roadwar_odds.odds(state, sent, {}, (Dice(bytes([n])) for n in range(trials)))


@pytest.mark.parametrize(
    ("pace", "cash", "fires"), [("quick", 1500, True), ("quick", 0, False), ("full", 1500, False)]
)
def test_it_supposes_that_the_target_reloads_if_it_still_can(pace, cash, fires):
    state = before_a_raid(pace)
    state.organizations["blue"].cash = cash
    shots_alone = 500
    assert (tried(state, 10).data["raids"][0]["losses"]["cost"] > shots_alone) is fires


def test_rw_47_it_says_that_a_challenger_may_drop_out():
    state = before_a_raid()
    call = CallOut(player="red", by="a-1", target="blue", against="a-1")
    state.period.duels[call.id] = Duel(call=call)
    assert tried(state, 1).lines[-2:] == [
        "This counts on a-1, who drops out if the call out is accepted.",
        "From 1 trial. The chance of detection is exact.",
    ]


def test_with_nothing_known_it_says_so_and_offers_a_guess_that_works(tmp_path):
    table = Table(tmp_path / "war")
    play(table, [{"found": {}}])
    table.write("turns/w01p1/orders/red.yaml", {"raids": [RAID | {"asset": "command"}]})
    said = table.run("odds", "--as", "red", "--trials", 1).stdout
    assert "Nothing is known" in said and "suppose orders for blue" in said
    guess = tmp_path / "guess.yaml"
    guess.write_text(next(s for s in said.splitlines() if "defend:" in s), encoding="utf-8")
    assert odds(table, "--against", f"blue={guess}")[0]["defenders"]


@pytest.mark.slow
def test_a_patrol_that_takes_every_detected_raid_intercepts_exactly_that_often(table, tmp_path):
    file = tmp_path / "guess.yaml"
    file.write_text(json.dumps({"patrols": [{"units": {"car-1": "d-1"}}]}), encoding="utf-8")
    (raid,) = odds(table, "--against", file)
    assert raid["intercepted"] == raid["detected"]
