"""The front page, its chart, and the dice page."""

import re

import pytest

from camp.contract import Standing, Throw
from camp.publish.chart import score_chart
from camp.publish.coats_of_arms import arms_of
from camp.publish.dice import luck_of
from camp.publish.front import movement
from camp.publish.turn_reports import TurnReport
from tests.club import Club
from tests.publish.test_site import Page


def table(**ranks):
    return [Standing(player, rank, 0, player) for player, rank in ranks.items()]


def test_movement_is_places_gained():
    assert movement(table(a=1, b=2, c=3), table(c=1, a=2, b=2)) == {"c": 2, "a": -1, "b": 0}
    assert movement(table(a=1, b=1), table(b=1, a=2)) == {}


@pytest.mark.parametrize(
    ("scores", "levels"),
    [
        ([0, 0], [0, 1]),
        ([0, 3], [0, 1, 2, 3]),
        ([-3, 9], [-5, 0, 5, 10]),
        ([0, 420], [0, 100, 200, 300, 400, 500]),
    ],
)
def test_the_charts_scale_holds_every_score_on_round_lines(scores, levels):
    reports = [
        TurnReport(f"t{n}", "", [], [Standing("a", 1, score, "A")], True, {})
        for n, score in enumerate(scores)
    ]
    chart = score_chart(reports)
    assert [score for score, _ in chart.levels] == levels
    (low, bottom), (high, top) = chart.levels[0], chart.levels[-1]
    drawn = [low + (high - low) * (bottom - y) / (bottom - top) for _, y in chart.lines["a"]]
    assert drawn == pytest.approx(scores, abs=(high - low) / 100)


def test_luck_is_pips_a_roll_in_the_players_favour():
    throws = [
        Throw("", "a", 12, [6, 6], 2, ""),  # +5
        Throw("", "a", 6, [6], 1, "", high_is_good=False),  # -2.5
        Throw("", "b", 9, [], 2, ""),  # +2
        Throw("", None, 2, [1, 1], 2, ""),
    ]
    assert luck_of(throws) == [("b", 1, 2.0), ("a", 2, 1.25)]


def test_a_dozen_players_get_a_dozen_colours_and_a_given_one_stands():
    players = ["blue", *(f"p{n}" for n in range(10)), "red"]
    rows = [Standing(player, 1, 0, "The Rust Saints") for player in players]
    arms = arms_of(players, rows)
    assert len({own.colour for own in arms.values()}) == 12
    assert arms["red"].sign == "RS"
    given = arms_of(["a"], [Standing("a", 1, 0, "A", colour="#ffff00", emblem="☠")])["a"]
    assert given[:3] == ("#ffff00", "#000", "☠")


@pytest.mark.slow
def test_a_roll_opens_to_its_modifiers_number_and_rule(played, tmp_path):
    played.run("build", "--out", tmp_path / "site")
    for page in ("turns/w01p2.html", "dice.html"):
        html = (tmp_path / "site/route-9" / page).read_text(encoding="utf-8")
        panel = re.search(r'<details class="roll">.*?</details>', html, re.DOTALL)[0]
        words = " ".join(re.sub(r"<[^>]+>", " ", panel).split())
        assert "7 + 1 = 8, thrown at the table" in words
        assert "Scouts +1 Screen -1 Total 8 Needed 7 or more" in words
        assert "rules.html#RW-23" in panel


@pytest.mark.slow
def test_a_finished_campaign_names_its_winner_and_honours(tmp_path):
    club = Club.copy_of("dust-bowl", tmp_path / "dust-bowl")
    club.run("build", "--out", tmp_path / "site")
    state, page = club.state(), Page(tmp_path / "site/dust-bowl/index.html")
    assert f"The winner {state['players'][state['winners'][0]]['name']}" in " ".join(
        page.text.split()
    )
    assert ("aria-label", "Honours") in page.attributes
    assert "Waiting for" not in page.text


@pytest.mark.parametrize("chosen", ["#c8402f", "#cc4433", "#2f78c4"])
def test_nobody_is_given_the_colour_that_another_chose_or_its_like(chosen):
    players = ["first", "red", "blue", "chooser", "last"]
    rows = [Standing(p, 1, 0, p, colour=chosen if p == "chooser" else None) for p in players]
    colours = {player: own.colour for player, own in arms_of(players, rows).items()}
    assert colours.pop("chooser") == chosen
    assert len(set(colours.values())) == 4
    assert {"#cc4433": "#c8402f"}.get(chosen, chosen) not in colours.values()
