"""Reminders, the chat's headline, and photos on the forge."""

import os

import pytest

from camp.files.photos import cleaned
from camp.forge import propose
from camp.forge.git import Git
from camp.publish import news
from tests import photos
from tests.forge.gitea_league import GiteaLeague
from tests.forge.league import RAID, REPORT, WON, move_into_campaigns

PHOTO = b"\xff\xd8\xff" + os.urandom(100_000)


def reminders(league):
    league.referee()
    return [notice for notice in league.notices() if "A reminder" in notice]


def test_whoever_still_owes_is_reminded_once_a_day_before(blue_is_in, later):
    later(hours=47)
    assert not reminders(blue_is_in)
    later(hours=1)
    [reminder] = reminders(blue_is_in)
    assert "@red-login" in reminder and "blue" not in reminder
    later(hours=23)
    assert reminders(blue_is_in) == [reminder]


def test_nobody_is_reminded_on_the_day_that_they_were_asked(blue_is_in, later):
    blue_is_in.as_host(lambda clone: clone.edit("campaign.yaml", "3d", "20h"))
    blue_is_in.send("red")
    blue_is_in.referee()
    later(hours=10)
    assert blue_is_in.turn() == "w01p2" and not reminders(blue_is_in)


def test_the_chat_gets_the_headline_and_the_reports_address(battle, monkeypatch):
    posts = []
    monkeypatch.setattr("camp.forge.webhook.post", lambda url, text, home: posts.append(text))
    site = "site: https://a.example/war/\ndeadline"
    battle.as_host(lambda clone: clone.edit("campaign.yaml", "deadline", site))
    for player in ("red", "blue"):
        battle.offer(player, {REPORT: WON})
    battle.referee(hook="hook", news=lambda campaign, home: news.latest(campaign, "Our War"))
    headline, address, *_ = posts[-1].splitlines()
    assert headline.endswith("Week 1, period 1: Red took the lead, 1 to 0 in prestige.")
    assert address == "https://a.example/war/our-war/turns/w01p1.html"


def test_the_chat_is_not_told_old_news(league, monkeypatch, later):
    posts = []
    monkeypatch.setattr("camp.forge.webhook.post", lambda url, text, home: posts.append(text))

    def last_post():
        league.referee(hook="hook", news=lambda campaign, home: news.latest(campaign, "war"))
        return posts[-1]

    league.send("red")
    league.send("blue")
    assert "Week 1, period 1: " in last_post()
    later(hours=1)
    league.as_host(lambda clone: clone.edit("campaign.yaml", "deadline", "pause: yes\ndeadline"))
    assert "paused" in last_post() and "Week 1, period 1: " not in posts[-1]
    league.send("red", RAID)
    league.send("blue")
    assert "for battles" in last_post() and "Week 1, period 1: " not in posts[-1]


def with_photo(clone, name="old.jpg", content=PHOTO):
    file = clone.folder / "dispatches/red" / name
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content)
    return clone


def test_the_referee_fetches_no_photo_to_play_a_turn(blue_is_in):
    league = blue_is_in
    league.git("config", "uploadpack.allowFilter", "true")
    league.as_host(with_photo)
    league.send("red")
    league.as_host(move_into_campaigns)
    before = set(league.folder.glob("scratch-*"))
    league.referee()
    [scratch] = set(league.folder.glob("scratch-*")) - before
    photo = league.git("rev-parse", "main:dispatches/red/old.jpg")
    assert f"?{photo}" in Git(scratch)("rev-list", "--objects", "--missing=print", "HEAD")
    assert "turns/w01p1/orders/red.yaml" in league.git("ls-tree", "-r", "main")


def test_sending_a_pull_request_fetches_no_photo(gitea, league, no_tokens, monkeypatch):
    club, missing = GiteaLeague(gitea, league), []
    clone = club.clone()
    club.as_host(with_photo)

    def push(git, *args):
        real_push(git, *args)
        missing.append(git("rev-list", "--objects", "--missing=print", args[1]).count("?"))

    real_push = propose._push
    monkeypatch.setattr(propose, "_push", push)
    club.send("red", "pass: true", clone)
    assert missing == [1]
    photo = Git(club.clone().folder)("rev-parse", "HEAD:dispatches/red/old.jpg")
    assert photo not in Git(clone.folder)("cat-file", "--batch-all-objects", "--batch-check")


def test_taking_or_deleting_a_photo_fetches_no_other(gitea, league, no_tokens):
    club = GiteaLeague(gitea, league)
    club.as_host(lambda clone: with_photo(with_photo(clone), "gone.jpg", PHOTO + b"!"))
    clone = with_photo(club.clone(), "new.jpg", photos.photo())
    (clone.folder / "dispatches/red/gone.jpg").unlink()
    club.propose("red", clone)
    before = set(club.folder.glob("scratch-*"))
    club.referee()
    [scratch] = set(club.folder.glob("scratch-*")) - before
    assert Git(scratch)("rev-list", "--objects", "--missing=print", "HEAD").count("?") == 2
    taken = club.clone().folder.glob("dispatches/red/*")
    assert {photo.name for photo in taken} == {"old.jpg", "new.jpg"}


def test_a_photo_that_was_left_on_the_forge_can_still_be_replaced(league):
    league.git("config", "uploadpack.allowFilter", "true")
    league.as_host(with_photo)
    league.propose("red", with_photo(league.clone(), "OLD.jpg", photos.photo()))
    league.referee()
    [photo] = league.clone().folder.glob("dispatches/red/*")
    assert (photo.name, photos.size_if_clean(photo.read_bytes())) == ("OLD.jpg", (60, 80))


@pytest.mark.parametrize(
    ("name", "content", "has_position"),
    [
        pytest.param("bus.jpg", photos.photo(), True, id="jpeg"),
        pytest.param("bus.HEIC", photos.HEIC, True, id="heic"),
        pytest.param("bus.jpg", cleaned(photos.photo(), ".jpg"), False, id="clean"),
    ],
)
def test_the_referee_warns_of_a_position_that_stays_in_the_pull_request(
    league, name, content, has_position
):
    pull = league.propose("red", with_photo(league.clone(), name, content))
    league.referee()
    assert ("This photo said where it was taken" in league.answer(pull)) == has_position
    assert photos.size_if_clean((league.clone().folder / "dispatches/red/bus.jpg").read_bytes())


@pytest.mark.parametrize("beside", ["dispatches/red", "../camera"])
def test_a_story_s_photos_are_clean_before_they_are_in_a_pull_request(
    gitea, league, no_tokens, monkeypatch, beside
):
    club = GiteaLeague(gitea, league)
    red = club.clone()
    story = red.write(f"{beside}/raid.md", "![A bus](bus.jpg)\n\n![A car](IMG 1.HEIC)")
    (story.parent / "bus.jpg").write_bytes(photos.photo())
    (story.parent / "IMG 1.HEIC").write_bytes(photos.HEIC)
    monkeypatch.setenv("CAMP_TOKEN", club.account("red").token)
    assert "/pulls/1," in red.run("send", story, "--as", "red", "--pr").stdout
    club.host.wait_for_pull_request("host", club.name, 1)

    git = club.host.git(club.clone().folder)
    git("fetch", "origin", "refs/pull/1/head")
    assert git("rev-parse", "FETCH_HEAD^") == git("rev-parse", "HEAD")
    names = git("diff", "--name-only", "--relative=dispatches/red", "HEAD", "FETCH_HEAD")
    assert names.splitlines() == ["IMG 1.jpg", "bus.jpg", "raid.md"]
    for name, size in (("IMG 1.jpg", (64, 96)), ("bus.jpg", (60, 80))):
        assert photos.size_if_clean(git.raw("show", f"FETCH_HEAD:dispatches/red/{name}")) == size

    club.referee()
    assert "where it was taken" not in club.answer(1)
    mine = club.account("red").git(red.folder)
    assert not mine("status", "--porcelain")  # no original is left where it could be committed
    mine("pull")
    assert photos.size_if_clean((red.folder / "dispatches/red/bus.jpg").read_bytes())
    assert photos.photo() in [file.read_bytes() for file in red.folder.parent.rglob("bus.jpg")]
