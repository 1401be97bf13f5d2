"""Players with no account. Green's files come through red, and gold's through the post."""

from unittest import mock

import pytest

from tests.club import NOON, needs
from tests.forge.league import CONFIG, League
from tests.publish.desk_user import build, finish, sit

pytestmark = pytest.mark.slow

PLAYERS = CONFIG["players"] | {"green": {"via": "red-login"}, "gold": {"via": "post"}}
WON = {"buildings": ["destroyed"] * 2}


@pytest.fixture(scope="module")
def founded(tmp_path_factory):
    needs("git")
    with mock.patch("camp.engine.clock.now", lambda: NOON):
        league = League(tmp_path_factory.mktemp("couriers")).found(players=PLAYERS)
        for player in PLAYERS:
            send(league, player)
        league.referee()
    return league


@pytest.fixture
def league(founded, tmp_path, later):
    return founded.copy(tmp_path / "league")


def send(league, player, content=None):
    clone = league.clone()
    clone.send(player, content)
    return league.propose(PLAYERS[player].get("via", player), clone)


def raided(league, target):
    """Red reports a win, and the referee asks the other side."""
    raid = {"target": target, "asset": "repair", "units": {"sledge-1": "driver-1"}}
    for player in PLAYERS:
        send(league, player, {"raids": [raid]} if player == "red" else None)
    league.referee()
    path = f"turns/w01p1/battles/raid-red-{target}-repair.yaml"
    number = league.offer("red", {path: WON})
    league.referee()
    return number, path


def page(league, path):
    return (build(league.clone()) / path).read_text(encoding="utf-8")


def test_an_envelope_from_the_desk_is_delivered_unread(league, phone):
    clone = league.clone()
    sit(phone, clone, "Gold")
    envelope = finish(phone)
    assert "Share this with post, who delivers it" in phone.inner_text("#advice")
    seal = phone.inner_text("#advice").partition("Its seal is ")[2][:12]

    phone.click("#passing summary")
    phone.fill("#passed", envelope[:4096])
    phone.click("#pass-on")
    assert "not a whole envelope" in phone.inner_text("#status")
    phone.fill("#passed", f"```\n{envelope}```")
    assert finish(phone) == envelope

    chat = clone.folder.parent / "message.txt"
    chat.write_text(f"```\n{envelope[:900]}\n{envelope[900:]}```", encoding="utf-8")
    assert "Delivered, unopened," in clone.run("send", chat, "--as", "gold").stdout
    stranger, number = league.propose("blue", clone), league.propose("post", clone)
    league.referee()
    assert "only gold may send this" in league.answer(stranger)
    assert "Accepted" in league.answer(number)
    assert f"with the seal <code>{seal}" in page(league, "desk/w01p1-orders-gold.html")


def test_the_site_and_the_notices_name_the_courier(league):
    assert "For Gold, post delivered the founding." in page(league, "turns/setup.html")
    assert "@post (for gold)" in league.notices()[-1]
    league.clone().run("verify")


def test_a_report_is_confirmed_at_the_desk_and_delivered(league, phone):
    number, path = raided(league, "gold")
    assert "@post: is this how the battle went?" in league.answer(number)
    sit(phone, league.clone(), "Gold")
    phone.click("#passing summary")
    phone.fill("#passed", "```\nBuildings:  [destroyed, destroyed]  # from the chat\n```")
    phone.click("#pass-on")
    phone.click("#finish")  # it must not put the blank form in its place
    league.offer("post", {path: f"```\n{phone.input_value('#output')}```"})
    league.referee()
    assert league.clone().state()["players"]["red"]["prestige"] == 1
    assert "For Gold, post delivered the word on a battle" in page(league, "turns/w01p1.html")


def test_a_courier_cannot_agree_to_their_own_report(league):
    number, _ = raided(league, "green")
    league.review("red", number, approves=True)
    league.referee()
    assert "@host: is this how the battle went?" in league.answer(number)
    league.review("host", number, approves=True)
    league.referee()
    assert league.clone().state()["players"]["red"]["prestige"] == 1


def test_a_courier_has_only_their_own_vote(league):
    clone = league.clone()
    clone.write("campaign.yaml", CONFIG | {"players": PLAYERS, "amendments": "majority"})
    league.push(clone, "refs/heads/main")
    number = league.offer("red", {"amendments/prize.yaml": "why: Because.\nred: {cash: 500}"})
    league.referee()
    assert "1 more of blue" in league.answer(number)


def test_silence_is_no_consent_while_the_campaign_is_paused(league, later):
    number, _ = raided(league, "blue")
    clone = league.clone()
    clone.write("campaign.yaml", CONFIG | {"players": PLAYERS, "pause": "yes"})
    league.push(clone, "refs/heads/main")
    later(days=20)
    league.referee()
    assert "silence counts for nothing" in league.answer(number)
    assert "The campaign is paused" in league.notices()[-1]
    clone = league.clone()
    clone.edit("campaign.yaml", "pause: 'yes'", "")
    league.push(clone, "refs/heads/main")
    league.referee()
    assert "If you say nothing by Tuesday 23 March" in league.answer(number)


def test_with_no_host_outside_the_battle_another_player_speaks(league):
    clone = league.clone()
    clone.write("campaign.yaml", CONFIG | {"players": PLAYERS, "hosts": ["red-login"]})
    league.push(clone, "refs/heads/main")
    number, _ = raided(league, "green")
    league.say("blue", number, "/dispute")
    league.referee()
    assert "This report is disputed" in league.answer(number)


def test_another_players_report_needs_one_sides_word(league, later):
    number, path = raided(league, "gold")
    league.forge.close_pull_request(number)
    number = league.offer("blue", {path: WON})
    league.referee()
    later(days=2, hours=1)
    league.referee()
    assert "counts only if one of you agrees" in league.answer(number)
    league.review("red", number, approves=True)
    league.review("post", number, approves=True)
    league.referee()
    assert league.clone().state()["players"]["red"]["prestige"] == 1
