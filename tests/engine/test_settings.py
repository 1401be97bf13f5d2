"""A change in mid-campaign is recorded, holds from the next window and never rewrites the past."""

import pytest

BUY = {"buy": {"new": "shogun-150"}}


def cash(club):
    return club.state()["players"]["jackals"]["cash"]


@pytest.mark.slow
def test_a_change_is_recorded_once_and_leaves_the_past_alone(played):
    log, state = played.log(), played.state()
    played.edit("campaign.yaml", "weeks: 6", "weeks: 6\n  supply_income: 1")
    assert "supply_income goes from 8000 to 1" in played.run("status").stdout
    played.run("resolve")
    played.run("resolve")

    *past, change = played.log()
    assert (past, played.state()) == (log, state)
    assert change["changes"] == [
        {"section": "rules", "key": "supply_income", "old": 8000, "new": 1}
    ]
    played.run("verify")


@pytest.mark.slow
def test_a_new_price_spares_the_open_window_and_holds_afterwards(played):
    played.edit("catalog.yaml", "cost: 2000\n", "cost: 3000\n")
    played.edit("campaign.yaml", "weeks: 6", "weeks: 6\n  supply_income: 0")
    start = cash(played)
    played.write("turns/w02p1/orders/jackals.yaml", BUY)
    played.run("resolve", "--close")
    assert cash(played) == start - 2000
    played.run("resolve", "--close")
    played.write("turns/w03p1/orders/jackals.yaml", {"buy": {"newer": "shogun-150"}})
    played.run("resolve", "--close")
    assert cash(played) == start - 5000
    played.run("verify")


@pytest.mark.slow
def test_a_design_that_is_added_can_be_bought_at_once(played):
    played.edit("catalog.yaml", "designs:\n", "designs:\n  cart: {class: car, cost: 700}\n")
    start = cash(played)
    played.write("turns/w02p1/orders/jackals.yaml", {"buy": {"new": "cart"}})
    played.run("resolve", "--close")
    assert cash(played) == start - 700
    played.run("verify")


@pytest.mark.slow
def test_units_outlive_the_removal_of_their_designs(played, tmp_path):
    (played.folder / "catalog.yaml").unlink()
    played.run("resolve", "--close")
    played.run("draft", "--as", "saints")
    played.run("build", "--out", tmp_path / "site")
    assert played.state()["players"]["saints"]["units"]["bus"]["status"] == "ok"
    played.run("verify")


def test_a_change_that_is_taken_back_never_holds(toy):
    toy.write("turns/t01/bury/red.yaml", "spot: cave")
    toy.run("resolve", "--close")
    for old, new in [("\nrules:", "\nrules: {chest: 99}"), ("{chest: 99}", "")]:
        toy.edit("campaign.yaml", old, new)
        toy.run("resolve")
    toy.run("resolve", "--close")
    assert toy.state()["players"]["red"] == {"coins": 10}
    assert sum("configure" in name for name in toy.entries()) == 2


def test_before_anything_is_resolved_the_players_can_change(toy):
    toy.run("resolve")
    toy.edit("campaign.yaml", "blue", "green")
    assert list(toy.state()["players"]) == ["red", "green"]


@pytest.mark.parametrize("players", ["saints, militia", "saints, militia, newcomers"])
def test_afterwards_they_cannot(played, players):
    played.edit("campaign.yaml", "saints, militia, jackals", players)
    assert played.refused("resolve").startswith("campaign.yaml:10:1: error:")
