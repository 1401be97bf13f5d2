"""What the referee takes, what it turns down, and how it carries on."""

import os

import pytest

from camp.engine.key import Key
from camp.forge.client import ForgeError
from tests.club import KEY, Club
from tests.engine import forgery
from tests.forge.league import RAID, Killed, League, kill_after
from tests.photos import HEIC, photo, size_if_clean

pytestmark = pytest.mark.slow

RED, BLUE = "turns/w01p1/orders/red.sealed", "turns/w01p1/orders/blue.sealed"
PRIZE = "why: Best painted.\nred: {cash: 500}"


def test_orders_are_copied_with_credit_and_the_turn_resolves(league):
    first = league.send("red", "# the walrus strikes\npass: true")
    league.referee()
    assert "**Accepted:** `turns/w01p1/orders/red.sealed`" in league.answer(first)
    assert not league.forge.open
    assert league.git("log", "-1", "--format=%an|%cn|%P", "main").count(" ") == 1  # no merge
    assert league.git("log", "-1", "--format=%an", "main") == "Red-Login"
    public = [
        league.git("log", "--patch", "main"),
        *league.log,
        league.answer(first),
        *league.notices(),
    ]
    assert not any(secret in text for text in public for secret in ("walrus", "Passed", KEY))

    league.send("blue")
    league.referee()
    subjects = league.git("log", "-3", "--reverse", "--format=%s", "main").splitlines()
    assert subjects == ["Freeze w01p1 orders", "Resolve w01p1 orders", "Open w01p2 orders"]
    assert "walrus" not in league.git("log", "--patch", "main~2")
    assert "walrus" in league.clone().read("turns/w01p1/orders/red.yaml")
    league.clone().run("verify")


def test_a_run_with_nothing_to_do_does_nothing(league):
    league.offer("red", {"campaign.yaml": "mine"})
    league.referee()
    before = league.tip(), dict(league.forge.notes)
    league.referee()
    assert (league.tip(), league.forge.notes) == before


def link(clone, league):
    (clone.folder / RED).parent.mkdir(parents=True)
    (clone.folder / RED).symlink_to("../../../campaign.yaml")


def edit_the_record(clone, league):
    clone.send("red")
    clone.edit("record/000001-start.jsonl", '"weeks":6', '"weeks":1')


def delete_a_founding(clone, league):
    (clone.folder / "organizations/blue.yaml").unlink()


def file(path, content):
    return lambda clone, league: clone.write(
        path, content(clone, league) if callable(content) else content
    )


BAD = {
    "another player's file": (
        file(BLUE, lambda _, league: league.envelope("blue")),
        "only blue may send this",
    ),
    "another's file by inbox": (
        file("inbox/x", lambda _, league: league.envelope("blue")),
        "only blue may send",
    ),
    "a copied envelope": (
        file(RED, lambda _, league: league.envelope("blue")),
        "sealed for another player",
    ),
    "last turn's envelope": (
        file(RED, lambda clone, _: clone.read("organizations/red.sealed")),
        "another window",
    ),
    "the record": (edit_the_record, "Left for a person"),
    "a workflow": (file(".github/workflows/camp-referee.yml", "on: push"), "Left for a person"),
    "house rules": (file("catalog.yaml", "designs: {gnat: {cost: 1}}"), "Left for a person"),
    "a template": (file("templates/site/base.html", "<script>"), "Left for a person"),
    "a deletion": (delete_a_founding, "Left for a person"),
    "a symbolic link": (link, "symbolic link"),
    "rolls.yaml": (
        file("turns/w01p1/rolls.yaml", "detect-red-blue-command: 2"),
        "takes no table rolls",
    ),
    "plain orders": (
        file("turns/w01p1/orders/red.yaml", "# walrus\npass: true"),
        "this window is secret",
    ),
    "next turn's plain orders": (
        file("turns/w01p2/orders/red.yaml", "pass: true"),
        "anyone can read this",
    ),
    "a misnamed file": (file("turns/w01p1/order/red.sealed", "x"), f"did you mean '{RED}'?"),
    "no envelope": (file("inbox/orders.txt", "# walrus\npass: true"), "not an envelope"),
    "an oversized file": (file(RED, "A" * (2**20 + 1)), "larger than the limit of 1 MB"),
    "another's dispatch": (
        file("dispatches/blue/news.md", "We give up."),
        "only blue may send this",
    ),
    "a page as a dispatch": (file("dispatches/red/news.html", "<script>"), "ending in .md"),
    "a false picture": (file("dispatches/red/car.png", "<script>"), "not a JPEG, HEIC, PNG"),
    "a hidden dispatch": (file("dispatches/red/.gitattributes", "*"), "ending in .md"),
    "a device's name": (file("dispatches/red/Aux.md", "x"), "Windows cannot"),
    "a tab in a name": (file("dispatches/red/a\tb.md", "x"), "Windows cannot"),
    "an amendment's name": (file("amendments/nul.yaml", PRIZE), "Windows cannot"),
    "a nested campaign": (file("amendments/campaign.yaml", PRIZE), "make its folder a campaign"),
    "too many files": (
        lambda clone, _: [clone.write(f"inbox/{n}", "x") for n in range(501)],
        "the limit is 500",
    ),
}


@pytest.mark.parametrize("name", BAD)
def test_a_bad_pull_request_is_turned_down_and_holds_up_no_other(league, name):
    if os.name == "nt" and (name == "a symbolic link" or BAD[name][1] == "Windows cannot"):
        pytest.skip("Windows cannot make this file")
    spoil, reason = BAD[name]
    clone, before = league.clone(), league.tip()
    spoil(clone, league)
    bad = league.propose("red", clone)
    league.send("blue")
    league.referee()
    assert reason in league.answer(bad)
    assert "walrus" not in league.answer(bad)
    assert list(league.forge.open) == [bad]
    assert league.git("diff", "--name-only", before, "main") == BLUE
    assert league.git("log", "--format=%an", f"{before}..main") == "Blue-Login"


def test_a_stranger_can_send_nothing_even_under_a_players_id(league):
    number = league.offer("red-impostor", {RED: league.envelope("red")})
    league.forge.open[number] = type(league.forge.open[number])(
        number, "red", "", "main", False, ""
    )
    league.referee()
    assert "no seat in campaign.yaml has your login" in league.answer(number)


def test_a_seat_can_be_handed_to_another_login(league):
    clone = league.clone()
    clone.edit("campaign.yaml", "Red-Login", "'@Heir'")
    league.push(clone, "refs/heads/main")
    envelope = league.envelope("red")
    old, new = league.offer("red", {RED: envelope}), league.offer("heir", {RED: envelope})
    league.referee()
    assert ("Not accepted" in league.answer(old), "Accepted" in league.answer(new)) == (True, True)


def test_the_one_comment_is_kept_up_to_date(league):
    clone = league.clone()
    clone.write(RED, "nonsense")
    number = league.propose("red", clone)
    league.referee()
    assert "Not accepted" in league.answer(number)
    clone.send("red")
    league.propose("red", clone, number)
    league.referee()
    assert "Not accepted" not in league.answer(number)
    assert number not in league.forge.open


def test_a_file_name_stays_text(league):
    number = league.offer("red", {"a\n```\n@everyone <!-- camp-referee -->": "x"})
    league.referee()
    assert "\n- a ``` @everyone <!-- camp-referee -->\n```" in league.answer(number)


def test_a_fork_that_is_behind_replaces_its_orders_and_its_leftovers_are_ignored(league):
    """A web editor adds one file after another to the fork's own main."""
    fork = league.clone()
    for number, text in enumerate(("# first\npass: true", "# second\npass: true")):
        fork.write(f"inbox/{9 - number}", league.envelope("red", text))
        pull = league.propose("red", fork)
    league.forge.close_pull_request(pull - 1)
    league.referee()
    assert league.clone().read(RED) == fork.read("inbox/8")
    fork.write("dispatches/red/News.md", "We ride.")
    (fork.folder / "dispatches/red/car.JPG").write_bytes(photo())
    (fork.folder / "dispatches/red/bus.HEIC").write_bytes(HEIC)
    league.propose("red", fork)
    league.referee()
    assert league.clone().read(RED) == fork.read("inbox/8")
    league.send("blue")
    league.referee()
    clone = league.clone()
    assert clone.read("turns/w01p1/orders/red.yaml").startswith("# second")
    assert size_if_clean((clone.folder / "dispatches/red/car.JPG").read_bytes()) == (60, 80)
    assert size_if_clean((clone.folder / "dispatches/red/bus.jpg").read_bytes()) == (64, 96)

    clone.send("red")
    fork.write("inbox/7", clone.read("turns/w01p2/orders/red.sealed"))
    pull = league.propose("red", fork)
    league.referee()
    assert "Too late" not in league.answer(pull)
    assert league.clone().state()["waiting"] == [
        {"player": "blue", "path": "turns/w01p2/orders/blue.sealed"}
    ]


def test_a_late_run_takes_what_is_waiting_before_it_closes_the_window(league, later):
    league.send("red", "pass: true")
    later(days=3, seconds=1)
    league.referee()
    header = league.clone().headers()[-2]
    assert (header["passed"], header["missed"]) == (
        ["turns/w01p1/orders/red.yaml"],
        ["turns/w01p1/orders/blue.yaml"],
    )


def test_orders_that_arrive_after_the_freeze_are_refused(league, later, monkeypatch):
    envelope = league.envelope("blue")
    later(days=4)
    with monkeypatch.context() as patch, pytest.raises(Killed):
        kill_after(patch, 1)
        league.referee()
    assert league.clone().headers()[-1]["kind"] == "freeze"
    number = league.offer("blue", {BLUE: envelope})
    league.referee()
    assert "Too late" in league.answer(number)
    assert not league.forge.open
    assert len(league.clone().headers()[-2]["missed"]) == 2


def test_killing_it_after_any_step_gives_the_same_turn_and_dice(league, tmp_path, monkeypatch):
    clone = league.clone()
    clone.edit("campaign.yaml", "login: Blue-Login", "bot: raider")
    league.push(clone, "refs/heads/main")
    pulls = [league.send("red", "pass: true"), league.send("red", RAID)]
    whole = league.copy(tmp_path / "whole")
    whole.referee()
    record = forgery.read(whole.clone())
    assert any(line.get("type") == "detection" for entry in record for line in entry)
    for steps in range(1, 100):
        twin = league.copy(tmp_path / f"killed-{steps}")
        try:
            with monkeypatch.context() as patch:
                kill_after(patch, steps)
                twin.referee()
            break
        except Killed:
            twin.referee()
        assert forgery.read(twin.clone()) == record, f"after step {steps}"
        assert twin.notices() == whole.notices()
        assert not twin.forge.open
        assert all("Accepted" in twin.answer(number) for number in pulls)
    assert steps > 10


@pytest.mark.parametrize("key", [None, Key("x" * 40)], ids=["none", "wrong"])
def test_without_its_key_a_campaign_waits_and_loses_nothing(league, key):
    league.send("blue")
    league.referee()
    number, before = league.send("red"), league.tip()
    assert "CAMP_KEY" in league.referee(troubled=True, key=key)
    assert (league.tip(), list(league.forge.open)) == (before, [number])


def test_it_serves_several_campaigns_and_one_in_trouble_stops_no_other(tmp_path, later):
    homes = ("campaigns/east/", "campaigns/west/")
    league = League(tmp_path).found(homes, secrecy="open")
    east, west = (league.send("red", home=home) for home in homes)
    early = league.offer("red", {"campaigns/west/turns/w01p1/orders/red.yaml": "pass: true"})
    league.referee("campaigns/west/")
    assert not league.forge.comments(east)
    assert " began with Command" in league.answer(west)
    assert "Waiting" in league.answer(early)

    league.send("blue", home=homes[1])
    clone = league.clone()
    clone.write("campaigns/east/campaign.yaml", "game: chess")
    league.push(clone, "refs/heads/main")
    assert league.referee(troubled=True).startswith("campaigns/east/campaign.yaml:")
    assert list(league.forge.open) == [east]
    assert [
        owed["player"] for owed in Club(league.clone().folder / homes[1]).state()["waiting"]
    ] == ["blue"]


def test_it_takes_another_games_moves_one_at_a_time(toy, tmp_path, later):
    league = League(tmp_path / "league").found(game="toy", rules={})
    league.send("red", "spot: lagoon")
    league.send("blue", "spot: reef")
    league.referee()
    first = league.open_issue("red", "camp file: turns/t02/moves/red-a.yaml\nspot: reef")
    second = league.offer("blue", {"turns/t02/moves/blue-a.yaml": "spot: reef"})
    league.referee()
    assert "Accepted" in league.answer(first)
    assert "there is a hole there already" in league.answer(second)
    assert "lagoon" not in league.git("log", "--patch", "main")
    later(days=4)
    league.referee()
    assert league.clone().state()["winners"] == ["red"]
    assert "is over. The win goes to @red-login" in league.notices()[-1]


def test_each_window_gets_one_notice_that_mentions_those_who_owe(league, monkeypatch):
    sent = []

    def post(url, text, home):
        sent.append(text)
        if len(sent) == 1:
            raise ForgeError("the webhook is down")

    monkeypatch.setattr("camp.forge.webhook.post", post)
    league.send("red", RAID)
    league.send("blue")
    league.referee(hook="hook", troubled=True)
    for _ in range(2):
        league.referee(hook="hook")
    assert len(league.notices()) == 3
    assert "- @red-login (red) or @blue-login (blue): battle report" in league.notices()[-1]
    assert "Thursday 4 March 2027, 12:00 UTC" in league.notices()[-1]
    assert len(sent) == 2
    assert "- red or blue: battle report" in sent[1]
