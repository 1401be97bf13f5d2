"""What leads a turn, in each game's example campaign, and the pictures for chats."""

import html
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
from camp.publish.turn_reports import TurnReport, _lead
from camp.publish.view import CampaignView
from tests.club import ROOT, Club


@cache
def example(name, within="campaigns"):
    campaign = Campaign(Folder(ROOT / within / name), Problems())
    return CampaignSite(CampaignView(campaign, name))


def rows(**scores):
    ranks = {name: 1 + sum(s > score for s in scores.values()) for name, score in scores.items()}
    return [Standing(name, ranks[name], score, name.title()) for name, score in scores.items()]


def report_of(*lines, lead=None):
    return TurnReport("t01", "", [Told(None, line) for line in lines], [], True, {}, lead=lead)


def headlines(*lines, lead=None):
    return [line.text for _, line in report_of(*lines, lead=lead).headlines]


def news_of(name, turn):
    [report] = (report for report in example(name).view.reports if report.turn == turn)
    return [line.text for _, line in report.headlines]


def text_of(name, path):
    return " ".join(html.unescape(re.sub(r"<.*?>", " ", example(name).file(path).decode())).split())


def test_the_biggest_news_comes_first_and_lesser_lines_only_fill_out():
    late, razed = (
        Line("", text, headline=True, weight=n) for text, n in (("late", 5), ("razed", 60))
    )
    fights = [Line("", f"fight {n}", weight=n) for n in (1, 3, 2)]
    lead = Line("", "lead", headline=True, weight=70)
    assert headlines(late, razed, *fights, lead=lead) == ["lead", "razed", "late"]
    assert headlines(*fights, Line("", "plain"), razed) == ["razed", "fight 3", "fight 2"]


@pytest.mark.parametrize(
    ("before", "after", "news"),
    [
        (rows(ann=3, bob=1), rows(ann=3, bob=5), "Bob took the lead from Ann, 5 to 3 in towns."),
        (rows(ann=0, bob=0), rows(ann=2, bob=1), "Ann took the lead, 2 to 1 in towns."),
        (rows(ann=3, bob=1), rows(ann=4, bob=1), "Ann stayed ahead, 4 to 1 in towns."),
        (rows(ann=3, bob=1), rows(ann=3, bob=3), "Ann and Bob drew level in towns, at 3."),
        (rows(ann=2, bob=2), rows(ann=3, bob=3), "Ann and Bob were level in towns, at 3."),
        (rows(ann=0, bob=0), rows(ann=0, bob=0), None),
        (
            [Standing("ann", 1, 3, "Ann"), Standing("bob", 2, 3, "Bob")],  # by a tie-break
            rows(ann=4, bob=3),
            "Ann took the lead, 4 to 3 in towns.",
        ),
    ],
)
def test_each_turn_says_who_leads(before, after, news):
    line = _lead(before, after, "Towns")
    assert (line and line.text) == news


def test_only_the_biggest_or_the_last_news_of_one_subject_is_a_headline():
    def line(text, weight, subject):
        return Line("", text, headline=True, weight=weight, subject=subject)

    lines = [line("taken", 65, "n7"), line("sunk", 80, "ship"), line("hit", 20, "ship")]
    assert headlines(*lines, line("retaken", 65, "n7")) == ["sunk", "retaken"]


def test_equal_news_is_told_as_it_was_settled_and_bookkeeping_comes_last():
    report = report_of(
        Line("Sums", "a sum", minor=True),
        Line("Orders", "an order"),
        *(Line(raid, "seen", lead=True) for raid in ("Second raid", "First raid")),
        *(Line(raid, "razed", lead=True, weight=60) for raid in ("First raid", "Second raid")),
    )
    assert list(dict(report.sections)) == ["First raid", "Second raid", "Orders", "Sums"]


def test_what_happens_alike_twice_running_is_told_once():
    told = report_of(*(Line("", text) for text in ("A.", "A.", "B.", "A."))).told
    shown, _ = TurnReport.by_weight(told)
    assert [line.text for _, line in shown] == ["A. That happened twice.", "B.", "A."]


@pytest.mark.slow
def test_a_past_report_shows_the_seats_as_they_were_and_names_no_id():
    first, fourth = (text_of("saltmarsh", f"turns/{turn}.html") for turn in ("t01", "t04"))
    assert "retired" not in first and "Tithe" not in first
    assert "Lamplighters retired." in fourth and "Watchmen · retired" in fourth


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "turn", "news"),
    [
        ("saltmarsh", "t05", "The Wreckers won the league, with 17 points to 15."),
        ("glotz", "t03", "Blue Guards and Red Rangers drew level in towns, at 3."),
        ("hollow-king", "t11", "The Vale stayed ahead, 5 to 2 in key hexes."),
        ("hollow-king", "t15", "The Hollow Host took back Great Barrow (N7) from the Vale."),
        ("regina-gap", "t02", "Aldebaran destroys Nunki, the last armed ship of Blue Squadron."),
        ("vale-of-orsk", "t04", "Vulture 2 wrecked Vehicle 2, of Blue. The general may have been"),
    ],
)
def test_a_turn_leads_with_what_mattered(name, turn, news):
    assert news_of(name, turn)[0].startswith(news)


@pytest.mark.slow
def test_a_report_gives_the_causes():
    disarmed = "Alcor, of Green Squadron, is left with nothing that can fire."
    assert disarmed in news_of("regina-gap", "t01")
    shared = "Its 800 tons count for Red Squadron and Green Squadron, as each hit it this round."
    assert shared in text_of("regina-gap", "turns/t01.html")
    assert "gained 5 points for the territories held" in text_of("saltmarsh", "turns/t05.html")
    assert "had the greater strength there, 6 to 5." in text_of("glotz", "turns/t10.html")


@pytest.mark.slow
def test_the_front_page_tells_the_result_once_and_has_each_side_s_score():
    convoy, hex_war = (text_of(name, "index.html") for name in ("vale-of-orsk", "hollow-king"))
    assert convoy[convoy.index("The end") : convoy.index("Standings")].count("caught") == 1
    assert "Standings The Vale 6 The Hollow Host 1 " in hex_war
    assert "Hour 16 Hour 12 Hour 8 Hour 4" in hex_war and "t16" not in hex_war
    assert "Stalwart" in hex_war and "Quartermaster" not in hex_war  # which all three share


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
