"""An organization's dossier, and the colour and emblem that it is founded with."""

import html
import re

import pytest

from tests.club import ROOT, Club, run

SAINTS = "organizations/saints.yaml"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    out = tmp_path_factory.mktemp("dossiers") / "site"
    run("build", ROOT / "campaigns/route-9", ROOT / "campaigns/dust-bowl", "--out", out)
    return out


def section(site, campaign, player, anchor):
    page = (site / campaign / f"organizations/{player}.html").read_text(encoding="utf-8")
    return page.partition(f'<h2 id="{anchor}">')[2].partition("<h2")[0]


def words(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", markup)).split())


def amount(text):
    return int(re.sub(r"[$,]", "", text).replace("−", "-"))


def built(club, tmp_path):
    club.run("build", "--out", tmp_path / "site")
    return tmp_path / "site"


@pytest.mark.slow
@pytest.mark.parametrize("campaign", ["route-9", "dust-bowl"])
def test_every_dollar_is_in_the_ledger_under_a_link_to_its_turn(site, campaign):
    club = Club(ROOT / "campaigns" / campaign)
    log = club.log()
    for player, org in club.state()["players"].items():
        balance, by_turn = 0, {}
        for group in section(site, campaign, player, "ledger").split("<tbody>")[1:]:
            turn = re.search(r'href="../turns/(\w+).html"', group)[1]
            for cash, shown in re.findall(r">([+−]\$[\d,]+)</td><td[^>]*>([^<]+)<", group):
                balance += amount(cash)
                by_turn[turn] = by_turn.get(turn, 0) + amount(cash)
                assert amount(shown) == balance
        booked = {}
        for event in log:
            if event.get("player") == player and event.get("cash"):
                booked[event["turn"]] = booked.get(event["turn"], 0) + event["cash"]
        assert (balance, by_turn) == (org["cash"], booked)


@pytest.mark.slow
def test_identical_units_share_a_card_and_damaged_ones_have_their_own(site):
    garage = section(site, "route-9", "saints", "garage")
    assert "Cupola 1 to 9 and 12 ×10" in words(garage)
    assert "Zap 1, 2 and 4 ×3" in words(garage)
    assert 'aria-label="Armor: front 56 of 70, back 50, left 55' in garage
    assert "autocannon (1 of 10 shots)" in garage


def test_the_chart_says_when_each_asset_changed(site):
    chart = section(site, "route-9", "saints", "assets")
    assert 'aria-label="Personnel: 1 at Founding; 0 from Week 1, period 1"' in chart
    assert 'aria-label="Command: 2 at Founding"' in chart


def test_the_fallen_are_listed_with_when_and_how(site):
    club = Club(ROOT / "campaigns/dust-bowl")
    deaths = [event for event in club.log() if event["type"] == "died"]
    assert deaths
    for player in {death["player"] for death in deaths}:
        fallen = section(site, "dust-bowl", player, "fallen")
        shown = re.findall(
            r'epitaph">(?:Killed|Executed) .*\s*<small><a href="../turns/(\w+)', fallen
        )
        assert sorted(shown) == [death["turn"] for death in deaths if death["player"] == player]
    assert re.search(
        r"Gunner 10 Killed .*defending Personnel against",
        words(section(site, "route-9", "saints", "fallen")),
    )


def test_a_career_holds_each_skill_gained(site):
    club = Club(ROOT / "campaigns/dust-bowl")
    players = club.state()["players"]
    rises = [event for event in club.log() if event["type"] == "skill-raised"]
    assert rises
    for rise in rises:
        who = players[rise["player"]]["characters"][rise["character"]]
        anchor = "fallen" if who["status"] == "dead" else "people"
        step = rf'{rise["turn"]}.html">[^<]+</a>: Rose to {rise["skill"].title()} {rise["level"]}'
        assert re.search(step, section(site, "dust-bowl", rise["player"], anchor))


def test_an_amendment_shows_in_the_ledger(played, tmp_path):
    example = re.search(r"```yaml\n(why:.*?)```", Club(ROOT).read("docs/hosting.md"), re.DOTALL)[1]
    played.run("amend", played.write("prize.txt", example))
    assert "Amendment" in section(built(played, tmp_path), "route-9", "saints", "ledger")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("keys", "colour", "sign"),
    [
        ("colour: Teal\nemblem: Ж", "#0f8f92", "Ж"),
        ("color: '#A1B2C3'\nemblem: 🏴‍☠️", "#a1b2c3", "🏴‍☠️"),
        ("colour: 08f\nemblem: R9", "#0088ff", "R9"),
    ],
)
def test_a_founding_can_give_a_colour_and_an_emblem(route_9, tmp_path, keys, colour, sign):
    route_9.edit(SAINTS, "assets:", f"{keys}\nassets:")
    route_9.run("resolve")
    page = next(built(route_9, tmp_path).glob("*/" + SAINTS.replace("yaml", "html")))
    assert f"--own: {colour}" in page.read_text(encoding="utf-8")
    assert f">{sign}</text>" in page.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("colour: purpel", "purple"),
        ("colour: 'red; top: 0'", "a colour's name or a code"),
        ("colour: red\ncolor: blue", "the same key"),
        ("emblem: RUST", "one or two letters"),
        ("emblem: <b", "one or two letters"),
    ],
)
def test_a_bad_colour_or_emblem_is_refused(route_9, keys, message):
    route_9.edit(SAINTS, "assets:", f"{keys}\nassets:")
    assert message in route_9.refused("resolve")
