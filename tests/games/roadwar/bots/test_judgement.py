"""What the bots choose, and why."""

import pytest

from benchmarks.roadwar_campaign import played
from camp.contract import Dice, nowhere, play
from camp.games.roadwar import events
from camp.games.roadwar.bots import estimates, founding, missions, upkeep
from camp.games.roadwar.bots.styles import STYLES, chosen
from camp.games.roadwar.economy.founding import found
from camp.games.roadwar.forms.orders import Founding
from camp.games.roadwar.model.house_rules import HouseRules
from camp.games.roadwar.model.plans import Defence, Plan, Raid
from camp.games.roadwar.model.settings import built_in
from camp.games.roadwar.model.state import Period, State
from camp.games.roadwar.people.names import next_names


def dice(seed=0):
    return Dice(b"bots").stream(str(seed))


def founded(ruleset="season", **styles):
    rules = HouseRules(ruleset=ruleset).with_ruleset()
    state, at = State(list(styles), rules, built_in(rules.construction)), nowhere()
    for player, style in styles.items():
        form = Founding.model_validate(founding.found(state, player, STYLES[style]))
        play(state, found(state, player, form, at))
    assert not at.problems.errors
    state.period = Period(week=1, number=2, window="orders")
    return state, *state.organizations.values()


def raids_of(state, org, level, times=8):
    style = chosen(level, org, dice())
    plans = [missions.missions(state, org, style, dice(seed)) for seed in range(times)]
    return [raid["asset"] for plan in plans for raid in plan["raids"]]


@pytest.mark.parametrize("ruleset", ["classic", "season"])
def test_foundings_leave_little_idle_and_name_everyone_differently(ruleset):
    _, *orgs = founded(ruleset, **{style: style for style in STYLES})
    assert all(org.cash < 2 * 8000 for org in orgs)  # two OP
    names = [who.name for org in orgs for who in org.characters.values()]
    assert all(names)
    assert len(set(names)) == len(names)


def test_no_two_seats_are_offered_one_name():
    state = State([f"p{n}" for n in range(24)], HouseRules(), built_in())
    names = [name for player in state.players for name in next_names(state, player, 100)]
    assert len(set(names)) == len(names)


@pytest.mark.slow
def test_only_a_hard_bot_turns_from_a_defence_that_it_has_seen():
    state, red, blue = founded(red="raider", blue="warden")
    blue.assets |= {"supply": 0, "intelligence": 0, "repair": 0}
    red.assets["command"] = 1
    state.rules = state.rules.model_copy(update={"raid_size": 2})
    bunkers = [unit.id for unit in blue.units.values() if unit.is_static][:3]
    crews = {unit: [f"gunner-{n}"] for n, unit in enumerate(bunkers, 1)}
    blue.last_plan = Plan(defend={"command": Defence(units=crews)})
    assert set(raids_of(state, red, "hard")) == {"personnel"}
    assert "command" in raids_of(state, red, "easy")


@pytest.mark.slow
def test_a_hard_bot_believes_the_battles_over_its_sums(monkeypatch):
    state, red, _ = founded(red="raider", blue="warden")
    before = raids_of(state, red, "hard").count("command")
    monkeypatch.setattr(estimates, "succeeds", lambda *args: args[3].asset != "command")
    assert raids_of(state, red, "hard").count("command") < before


@pytest.mark.slow
def test_a_bot_guards_every_asset_and_most_what_was_raided():
    state, red, blue = founded(red="raider", blue="warden")

    def guards():
        plans = [missions.missions(state, red, STYLES["raider"], dice(n)) for n in range(6)]
        assert all(plan["defend"][asset]["units"] for plan in plans for asset in red.assets)
        return sum(len(plan["defend"]["intelligence"]["units"]) for plan in plans)

    before = guards()
    blue.last_plan = Plan(raids=[Raid(target="red", asset="intelligence")] * 3)
    assert guards() > before


def test_a_hard_bot_patrols_with_a_laser_unless_that_would_take_its_only_mission():
    state, red, _ = founded(red="raider", blue="warden")
    (patrol, *_) = missions.missions(state, red, STYLES["raider"], dice())["patrols"]
    assert [red.units[unit].design for unit in patrol["units"]] == ["cutter"]
    red.assets["command"] = 1
    plan = missions.missions(state, red, STYLES["raider"], dice())
    assert (len(plan["raids"]), plan["patrols"]) == (1, [])


def test_a_bot_leaves_its_scouts_on_their_trikes_when_it_has_cars_to_spare():
    state, red, _ = founded(red="raider", blue="warden")
    for id_ in ("driver-1", "driver-2", "driver-3"):
        red.characters[id_].status = "dead"
    plan = missions.missions(state, red, STYLES["raider"], dice())
    assert plan["scouts"]["units"] == {"lookout-1": ["scout-1"], "lookout-2": ["scout-2"]}


def test_a_bot_crews_both_seats():
    state, red, _ = founded(red="warden", blue="raider")
    plan = missions.missions(state, red, STYLES["warden"], dice())
    parties = [*plan["raids"], *plan["defend"].values()]
    crews = {unit: crew for party in parties for unit, crew in party["units"].items()}
    assert len(crews["undertaker-1"]) == 2


def test_a_bot_refits_what_is_in_the_shop_and_raises_what_pays():
    state, red, _ = founded(red="raider", blue="warden")
    state.period, red.cash = Period(week=2, number=1, window="orders"), 400_000
    red.assets["repair"], car = 1, red.units["cutter-1"]
    car.equipment, car.damage = [], {"armor-front": car.armor["armor-front"]}
    orders = upkeep.orders(state, red, STYLES["raider"])
    assert orders["refit"] == {"cutter-1": {"add": ["hi-res-computer"]}}
    assert "supply" in orders["raise"]  # four paydays of $20,000, for $40,000
    state.period.week = 6
    assert "supply" not in upkeep.orders(state, red, STYLES["raider"]).get("raise", [])


def test_a_bot_leaves_its_ally_alone():
    state, red, *_ = founded(red="raider", blue="warden", green="raider")
    state.rules = state.rules.model_copy(update={"teams": True})
    state.sides = {"red": "north", "green": "north"}
    raids = missions.missions(state, red, STYLES["raider"], dice())["raids"]
    assert {raid["target"] for raid in raids} == {"blue"}


@pytest.mark.slow
def test_a_season_is_fought_to_its_last_week_with_few_void_raids():
    told = played("test", ["hard"] * 4, {"ruleset": "season"}).events
    weeks = [week for week, event in told if isinstance(event, events.BattleFought)]
    results = [event.result for _, event in told if isinstance(event, events.RaidEnded)]
    assert weeks.count(6) > weeks.count(1) / 2
    assert results.count("void") < len(results) / 5
