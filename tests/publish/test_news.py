"""What leads a turn, in each game's example campaign, and the pictures for chats."""

import io
import re
from functools import cache

import pytest
from PIL import Image

from camp.engine.campaign import Campaign
from camp.engine.game import Line, Standing, Told
from camp.files.folder import Folder
from camp.files.problems import Problems
from camp.publish import share_pictures
from camp.publish.coats_of_arms import colour_clashes
from camp.publish.site import CampaignSite
from camp.publish.turn_reports import TurnReport, _new_leader
from camp.publish.view import CampaignView
from tests.club import ROOT, Club


@cache
def example(name, within="campaigns"):
    campaign = Campaign(Folder(ROOT / within / name), Problems())
    return CampaignSite(CampaignView(campaign, name))


def rows(**scores):
    ranks = {name: 1 + sum(s > score for s in scores.values()) for name, score in scores.items()}
    return [Standing(name, ranks[name], score, name.title()) for name, score in scores.items()]


def headlines(*lines, leader=""):
    told = [Told(None, line) for line in lines]
    report = TurnReport("t01", "", told, [], True, {}, new_leader=leader)
    return [line.text for _, line in report.headlines]


def test_the_biggest_news_comes_first_and_lesser_lines_only_fill_out():
    late, razed = (
        Line("", text, headline=True, weight=n) for text, n in (("late", 5), ("razed", 60))
    )
    fights = [Line("", f"fight {n}", weight=n) for n in (1, 3, 2)]
    assert headlines(late, razed, *fights, leader="lead") == ["lead", "razed", "late"]
    assert headlines(*fights, Line("", "plain"), razed) == ["razed", "fight 3", "fight 2"]


@pytest.mark.parametrize(
    ("before", "after", "news"),
    [
        (rows(ann=3, bob=1), rows(ann=3, bob=5), "Bob took the lead from Ann, 5 to 3 in towns."),
        (rows(ann=0, bob=0), rows(ann=2, bob=1), "Ann took the lead, 2 to 1 in towns."),
        (rows(ann=3, bob=1), rows(ann=4, bob=1), ""),
        (rows(ann=3, bob=1), rows(ann=3, bob=3), ""),
    ],
)
def test_a_new_leader_is_news(before, after, news):
    assert _new_leader(before, after, "Towns") == news


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", ["dust-bowl", "glotz", "hollow-king", "regina-gap", "saltmarsh", "vale-of-orsk"]
)
def test_a_finished_campaign_leads_with_its_result_and_then_the_standings(name):
    site = example(name)
    assert re.search(r" won|[Vv]ictory", site.view.reports[-1].headlines[0].line.text)
    assert site.view.reports[-1].headlines[0].line.weight == 100
    front = site.file("index.html").decode()
    assert 'class="honours"' not in front[: front.index('id="standings"')]
    picture = re.search(r'og:image" content="(.*?)"', front)[1]
    assert Image.open(io.BytesIO(site.file(picture))).size == (800, 420)


@pytest.mark.slow
def test_the_capture_that_won_comes_before_the_loser_s():
    _, first, second, *_ = (line.text for _, line in example("glotz").view.reports[-1].headlines)
    assert first == "Blue Guards took Glotz from Red Rangers."
    assert second.startswith("Red Rangers took")


@pytest.mark.slow
def test_every_hour_has_a_summary_and_every_side_a_line():
    site = example("hollow-king")
    assert all(report.headlines for report in site.view.reports)
    legend = re.search(r'(?s)<ul class="legend">(.*?)</ul>', site.file("index.html").decode())[1]
    assert re.findall(r"</span>(.*?)</li>", legend) == ["The Vale", "The Hollow Host"]


@pytest.mark.parametrize("text", ["W" * 500, "word " * 200, "ガンマ", "🚌 Война", ""])
def test_any_words_stay_inside_a_share_picture(text):
    row = Standing("red", 1, 1200, text)
    image = Image.open(io.BytesIO(share_pictures.draw(text, text, "Tons", [row], {"red": "#f00"})))
    assert image.convert("L").crop((775, 24, 800, 420)).getextrema()[0] > 200


def test_of_two_who_pick_one_colour_the_first_seat_keeps_it():
    picked = [row._replace(colour="#ff0000") for row in rows(bob=1, ann=0)]
    assert colour_clashes(["ann", "bob", "cat"], [*picked, *rows(cat=0)]) == {"bob": "ann"}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "rules", "names"),
    [
        ("roadwar", ["teams=yes", "weeks=1"], ["Team North", "Team South"]),
        ("league", ["rounds=2"], ["North", "South"]),
    ],
)
def test_the_chart_of_a_game_with_teams_has_a_line_for_each(game, rules, names, tmp_path):
    club, sides = Club(tmp_path / "war"), ["a=north", "b=north", "c=south", "d=south"]
    options = [*(f"--rule={rule}" for rule in rules), *(f"--side={side}" for side in sides)]
    club.run("new", "--game", game, "--player", "a", *(f"--bot={id_}" for id_ in "abcd"), *options)
    club.run("resolve")
    club.run("build", "--out", tmp_path / "site")
    front = Club(tmp_path / "site").read("war/index.html")
    legend = re.search(r'(?s)<ul class="legend">(.*?)</ul>', front)[1]
    assert sorted(re.findall(r"</span>\s*([^<]+?)\s*<", legend)) == names
