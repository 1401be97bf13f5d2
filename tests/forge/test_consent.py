"""Table reports and amendments, which count once the right people agree."""

import re
from dataclasses import replace

import pytest

from camp.forge.checkout import Checkout
from camp.forge.git import GitError
from tests.forge.league import REPORT, WON

pytestmark = pytest.mark.slow

LOST = {"buildings": ["standing"] * 3, "shots_at_objective": 9}
PRIZE = {"amendments/prize.yaml": "why: Best painted.\nred: {cash: 500}"}


def filed(league, who="red", files=None):
    number = league.offer(who, files or {REPORT: WON})
    league.referee()
    return number


def code(league, number):
    return re.search(r"/approve \w+", league.answer(number))[0]


def fought(league):
    """Who fought the battle and whether the buildings fell, or None while it is still owed."""
    league.referee()
    battles = [event for event in league.clone().log() if event["type"] == "battle-fought"]
    return next(((b["by"], b["outcome"]["buildings"] == WON["buildings"]) for b in battles), None)


def test_the_comment_shows_the_consequences_first(battle):
    answer = battle.answer(filed(battle))
    assert answer.index("The raid succeeded.") < answer.index(
        "@blue-login: is this how the battle went?"
    )
    assert fought(battle) is None


@pytest.mark.parametrize("how", ["review", "comment", "the same report"])
def test_a_report_counts_once_the_other_side_agrees(battle, how):
    number = filed(battle)
    if how == "review":
        battle.review("blue", number, True)
    elif how == "comment":
        battle.say("blue", number, f"Fair enough.\n{code(battle, number)}")
    else:
        battle.offer("blue", {REPORT: WON})
    assert fought(battle) == ("table", True)
    assert not battle.forge.open


def test_nobody_else_can_agree_for_them(battle):
    number = filed(battle)
    for who in ("red", "host", "stranger"):
        battle.review(who, number, True)
        battle.say(who, number, code(battle, number))
    battle.say("blue", number, f"/approve\n> {code(battle, number)}\nWhat does this mean?")
    assert fought(battle) is None


def test_an_approval_is_of_those_exact_bytes(battle, later):
    clone = battle.clone()
    clone.write(REPORT, LOST)
    number = battle.propose("red", clone)
    battle.referee()
    battle.review("blue", number, True)
    battle.say("blue", number, code(battle, number))
    later(days=1, hours=23)
    clone.write(REPORT, WON)
    battle.propose("red", clone, number)
    assert fought(battle) is None
    later(hours=2)
    assert fought(battle) is None


def test_silence_for_the_whole_objection_time_is_consent_even_past_the_deadline(battle, later):
    later(days=2)
    number = battle.offer("red", {REPORT: WON})
    battle.say("red", number, "<!-- camp-referee 0=0 -->")
    battle.referee()
    later(days=2)
    assert fought(battle) is None
    later(seconds=1)
    assert fought(battle) == ("table", True)


def test_no_time_runs_while_a_report_is_a_draft(battle, later):
    number = filed(battle)
    pull = battle.forge.open[number]
    battle.forge.open[number] = replace(pull, is_draft=True)
    battle.referee()
    later(days=2, seconds=1)
    battle.forge.open[number] = pull
    assert fought(battle) is None


def test_no_time_runs_on_a_question_that_the_comment_had_no_room_for(battle, later, monkeypatch):
    monkeypatch.setattr("camp.forge.thread._MOST_LETTERS", 100)
    assert "@blue-login" not in battle.answer(filed(battle))
    later(days=2, seconds=1)
    assert fought(battle) is None


def test_a_rival_report_that_cannot_be_fetched_is_not_silence(battle, later, monkeypatch):
    filed(battle)
    rival, fetch = battle.offer("blue", {REPORT: LOST}), Checkout.fetch

    def flaky(self, number):
        if number == rival:
            raise GitError("git fetch failed")
        return fetch(self, number)

    later(days=2, seconds=1)
    with monkeypatch.context() as patch:
        patch.setattr(Checkout, "fetch", flaky)
        battle.referee(troubled=True)
    assert fought(battle) is None


def test_rewriting_a_report_cannot_hold_a_window_open_for_good(battle, later):
    clone, number = battle.clone(), None
    for day in range(9):
        clone.write(REPORT, WON | {"story": f"Day {day}."})
        number = battle.propose("red", clone, number)
        battle.referee()
        later(days=1)
    assert fought(battle)[0] == "program"


@pytest.mark.parametrize("how", ["review", "comment", "comment review", "another report"])
def test_a_dispute_goes_to_a_host_and_then_to_the_program(battle, later, how):
    number = filed(battle)
    later(hours=12)
    if how == "review":
        battle.review("blue", number, False)
    elif how == "comment":
        battle.say("blue", number, "/dispute it never fell")
    elif how == "comment review":
        battle.review("blue", number, None, "It never fell, so I /dispute this.")
    else:
        battle.offer("blue", {REPORT: LOST})
    assert fought(battle) is None
    assert "disputed. @host: please rule" in battle.answer(number)
    later(days=2)
    assert fought(battle) is None
    later(seconds=1)
    assert fought(battle)[0] == "program"
    assert not battle.forge.open


@pytest.mark.parametrize(
    ("ruling", "result"), [("for", ("table", True)), ("own", ("table", False)), ("against", None)]
)
def test_a_host_rules(battle, ruling, result):
    number = filed(battle)
    battle.say("blue", number, "/dispute")
    if ruling == "own":
        battle.offer("host", {REPORT: LOST})
    else:
        battle.say("host", number, code(battle, number) if ruling == "for" else "/reject")
    assert fought(battle) == result
    assert not battle.forge.open


def test_a_dispute_follows_the_same_report_and_no_other(battle):
    first = filed(battle)
    battle.say("blue", first, "/dispute")
    battle.forge.close_pull_request(first)
    same = filed(battle, files={REPORT: f"# Again.\nbuildings: {WON['buildings']}"})
    assert "This report is disputed" in battle.answer(same)
    battle.forge.close_pull_request(same)
    assert "is this how the battle went?" in battle.answer(filed(battle, files={REPORT: LOST}))


def test_a_host_who_fought_the_battle_cannot_rule_on_it(battle):
    clone = battle.clone()
    clone.edit("campaign.yaml", "- host", "- red-login")
    battle.push(clone, "refs/heads/main")
    number = filed(battle)
    battle.say("blue", number, "/dispute")
    battle.say("red", number, code(battle, number))
    assert fought(battle) is None


def test_a_hosts_report_of_an_undisputed_battle_needs_both_sides(battle):
    number = filed(battle, "host")
    assert "@red-login, @blue-login: is this how the battle went?" in battle.answer(number)
    battle.review("red", number, approves=True)
    assert fought(battle) is None
    battle.review("blue", number, approves=True)
    assert fought(battle) == ("table", True)


def test_a_faulty_report_is_told_how_to_mend_it(battle):
    number = filed(battle, files={REPORT: WON | {"units": {"red/sledge-9": "ok"}}})
    assert "line 6: there is no unit in this battle called 'red/sledge-9'" in battle.answer(number)


def amended(league):
    league.referee()
    return [event["approved_by"] for event in league.clone().log() if event["type"] == "amended"]


@pytest.mark.parametrize(
    ("policy", "useless", "needed"),
    [("host", "blue", "host"), ("majority", "host", "blue"), ("all", "host", "blue")],
)
def test_an_amendment_needs_those_whom_the_campaign_names(league, policy, useless, needed):
    clone = league.clone()
    clone.edit("campaign.yaml", "deadline", f"amendments: {policy}\ndeadline")
    league.push(clone, "refs/heads/main")
    number = filed(league, files=PRIZE)
    assert "+$500" in league.answer(number)
    league.review(useless, number, True)
    assert amended(league) == []
    league.say(needed, number, code(league, number))
    assert amended(league) == [["red", "blue", "host"]]
    assert not league.forge.open
    league.clone().run("verify")


def test_a_stranger_cannot_propose_an_amendment(league):
    assert "only a player or a host" in league.answer(filed(league, "stranger", PRIZE))


def test_orders_that_an_amendment_spoils_are_returned_unread(league):
    league.send("red", {"scouts": {"units": {"gnat": "scout"}}})
    league.offer("host", {"amendments/theft.yaml": "why: Stolen.\nred: {remove: gnat}"})
    league.send("blue")
    assert amended(league) == [["host"]]
    assert [owed["player"] for owed in league.clone().state()["waiting"]] == ["red"]
    assert "@red-login The campaign has changed" in league.notices()[-1]
    assert "gnat" not in league.notices()[-1]


def test_a_player_who_has_gone_quiet_can_still_dispute(league, later):
    clone = league.clone()
    clone.edit("campaign.yaml", "deadline", "bot_after: 1\ndeadline")
    league.push(clone, "refs/heads/main")
    raid = {"target": "blue", "asset": "personnel", "units": {"sledge-1": "driver-1"}}
    league.send("red", {"raids": [raid]})
    later(days=4)
    league.referee()
    league.say("blue", filed(league), "/dispute")
    assert fought(league) is None
