"""Files that are sent in an issue's body."""

import re
import textwrap

import pytest
import yaml

from camp.forge.by_issue import SentFile, file_in
from camp.forge.submissions import RefusedError
from tests.forge.league import REPORT, WON, move_into_campaigns, orders

ENVELOPE = f"camp1.eyJ{'a' * 300}.{'b-_' * 1842}"
WRAPPED = "\n".join(textwrap.wrap(ENVELOPE, 76, break_on_hyphens=False))


def named(path, text):
    return f"camp file: {path}\n```yaml\n{text}```\n"


def is_open(league, number):
    return league.forge.sent_issues[number].is_open


@pytest.mark.parametrize(
    ("body", "path", "text"),
    [
        (f"Mine: {ENVELOPE}\nthanks\n", None, ENVELOPE),
        (f"```\n{ENVELOPE}\n```\n{ENVELOPE}\n", None, ENVELOPE),
        (f"{WRAPPED}\n\nthanks\n", None, WRAPPED),
        ("Hi\nCamp file: `a/b.yaml`\n\n````\nx: |\n```\n````\nBye\n", "a/b.yaml", "x: |\n```"),
        (
            "camp file: dispatches/red/\n\n# War\n\nText\n\n",
            "dispatches/red/story-7.md",
            "# War\n\nText",
        ),
    ],
)
def test_the_file_is_found_among_other_words(body, path, text):
    assert file_in(body, 7) == SentFile(path, f"{text}\n")


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (f"{ENVELOPE}\n\n{ENVELOPE}c\n", "more than one"),
        (named("a.yaml", "a\n") * 2, "more than one"),
        ("camp file: a.yaml\n\n", "no file"),
        *((named(path, "a\n"), "write a path") for path in ("../a", "/a", "a\\b", "a/", "a\0")),
    ],
)
def test_anything_but_one_file_at_a_plain_path_is_refused(body, words):
    with pytest.raises(RefusedError, match=words):
        file_in(body, 7)


def test_the_last_sent_is_played_by_either_route_and_talk_is_left_alone(blue_is_in):
    league = blue_is_in
    talk = league.open_issue("red", "When is club night?")
    league.open_issue("red", league.unchecked("red", orders("first")))
    league.send("red", orders("second"))
    last = league.open_issue("red", league.unchecked("red", orders("third")).replace("\n", "\r\n"))
    forged = league.open_issue("blue", league.unchecked("red", orders("forged")))
    league.referee()
    assert league.played("red") == "# third"
    assert "**Accepted:**" in league.answer(last) and "only red may send" in league.answer(forged)
    assert [is_open(league, number) for number in (talk, last, forged)] == [True, False, False]
    assert not league.forge.comments(talk)


@pytest.mark.parametrize("has_envelope", [True, False])
def test_an_edit_is_never_played_and_its_author_gets_time(blue_is_in, later, has_envelope):
    league = blue_is_in
    number = league.open_issue("red", league.unchecked("red", orders("own")), "[camp] red: orders")
    league.forge.edit_issue(number, league.unchecked("red", orders("swapped")) * has_envelope)
    later(days=4)
    league.referee()
    assert league.turn() == "w01p1"
    assert "@Red-Login: nothing here counts yet" in league.answer(number)
    league.open_issue("red", league.unchecked("red", orders("again")))
    league.referee()
    assert (league.played("red"), is_open(league, number)) == ("# again", False)


def test_an_envelope_outlasts_a_broken_campaign_in_a_folder(blue_is_in):
    league, config = blue_is_in, "campaigns/one/campaign.yaml"
    number = league.open_issue("red", league.unchecked("red", orders("kept")))
    league.as_host(move_into_campaigns)
    league.as_host(lambda clone: clone.edit(config, "deadline:", "dedline:"))
    league.referee(troubled=True)
    assert is_open(league, number)
    league.as_host(lambda clone: clone.edit(config, "dedline:", "deadline:"))
    league.referee()
    assert "# kept" in league.clone().read("campaigns/one/turns/w01p1/orders/red.yaml")


@pytest.mark.parametrize("how", ["comment", "the same report"])
def test_a_report_is_confirmed(battle, how):
    number = battle.open_issue("red", named(REPORT, yaml.safe_dump(WON)))
    battle.referee()
    assert battle.turn() == "w01p1" and "review" not in battle.answer(number)
    if how == "comment":
        battle.say("blue", number, re.search(r"/approve \w+", battle.answer(number))[0])
    else:
        battle.open_issue("blue", named(REPORT, yaml.safe_dump(WON)))
    battle.referee()
    assert battle.turn() == "w01p2"


def test_an_edit_cannot_make_the_other_side_agree(battle):
    battle.open_issue("red", named(REPORT, yaml.safe_dump(WON)))
    theirs = battle.open_issue("blue", named(REPORT, "buildings: [standing, standing, standing]\n"))
    battle.forge.edit_issue(theirs, named(REPORT, yaml.safe_dump(WON)))
    battle.referee()
    assert battle.turn() == "w01p1"


def test_a_dispute_follows_a_report_from_an_issue_to_a_pull_request(battle):
    number = battle.open_issue("red", named(REPORT, yaml.safe_dump(WON)))
    battle.say("blue", number, "/dispute")
    battle.forge.close_issue(number)
    again = battle.offer("red", {REPORT: WON})
    battle.referee()
    assert "is disputed" in battle.answer(again)


def test_a_story_is_taken_and_nothing_that_is_the_hosts(league):
    league.open_issue("red", "camp file: dispatches/red/\n\n# We ride\n")
    rules = league.open_issue("red", named("campaign.yaml", "game: convoy\n"))
    league.referee()
    [story] = league.clone().folder.glob("dispatches/red/*")
    assert story.read_text("utf-8") == "# We ride\n"
    assert "Left for a person" in league.answer(rules)
