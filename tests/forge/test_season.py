"""Three accounts play two weeks on a real Gitea, by forks and pull requests."""

import re
import shutil

import pytest

from tests.club import KEY, Club, run
from tests.forge.workflow_runner import run_job

pytestmark = pytest.mark.slow

NAME = "highway"
PLAYERS = ("red", "blue", "green")
RAID = {"target": "blue", "asset": "personnel", "units": {"sledge-1": "driver-1"}}
REPORT = "turns/w01p2/battles/raid-red-blue-personnel.yaml"


class Season:
    def __init__(self, gitea, folder, monkeypatch):
        self.gitea, self.folder, self.monkeypatch = gitea, folder, monkeypatch
        self.host = gitea.user("marshal")
        self.accounts = {player: gitea.user(f"{player}-driver") for player in PLAYERS}
        self.url = self.host.create_repo(NAME)
        self.log = ""

    def api(self, path):
        items, page = [], 1
        while more := self.host.api("GET", f"repos/marshal/{NAME}/{path}&page={page}"):
            items, page = items + more, page + 1
        return items

    def comments(self, number):
        comments = self.host.api("GET", f"repos/marshal/{NAME}/issues/{number}/comments")
        return [comment["body"] for comment in comments if comment["user"]["login"] == "marshal"]

    def checkout(self):
        """A shallow clone, as a CI job gets."""
        shutil.rmtree(self.folder / "job", ignore_errors=True)
        (self.folder / "job").mkdir()
        self.host.git(self.folder / "job")("clone", "--quiet", "--depth=1", self.url, NAME)
        return Club(self.folder / "job" / NAME)

    def referee(self):
        job = self.checkout()
        with self.monkeypatch.context() as patch:
            patch.setenv("CAMP_TOKEN", self.host.token)
            patch.setenv("CAMP_KEY", KEY)
            patch.chdir(job.folder)
            self.log += run("referee").output
        return job

    def clone(self, player, name=None):
        """The player's clone of their fork, with the group's newest pulled into it."""
        account, folder = self.accounts[player], self.folder / (name or player)
        if not folder.exists():
            fork = self.url.replace("/marshal/", f"/{account.login}/")
            account.git(self.folder)("clone", "--quiet", fork, folder.name)
        if not name:
            account.git(folder)("pull", "--quiet", "--ff-only", self.url, "main")
        return Club(folder)

    def send(self, player, content=None):
        with self.monkeypatch.context() as patch:
            patch.setenv("CAMP_TOKEN", self.accounts[player].token)
            said = self.clone(player).send(player, content, "--pr").stdout
        number = int(re.search(r"/pulls/(\d+)", said)[1])
        self.accounts[player].wait_for_pull_request("marshal", NAME, number)
        return number

    def by_hand(self, player, clone, branch):
        """Commit what the clone holds, and open a pull request with no help from camp."""
        git = self.accounts[player].git(clone.folder)
        git("add", "--all")
        git("commit", "--quiet", "--message", branch)
        git("push", "--quiet", "origin", f"HEAD:refs/heads/{branch}")
        return self.accounts[player].open_pull_request("marshal", NAME, branch)


def test_two_weeks_by_pull_request(gitea, tmp_path, monkeypatch, no_tokens, later):
    season = Season(gitea, tmp_path, monkeypatch)
    red, blue, green = season.accounts.values()
    home = Club(tmp_path / "host")
    seats = [f"{player}={account.login}" for player, account in season.accounts.items()]
    source = f"git+{gitea.url}/marshal/camp.git@{'0' * 40}"
    options = ["--forge", "gitea", "--host", "marshal", "--source", source]
    home.run(
        "new",
        "--game",
        "roadwar",
        "--player",
        *seats,
        *options,
        "--rule",
        "weeks=2",
        "--rule",
        "battles=table",
    )
    git = season.host.git(home.folder)
    git("add", ".")
    git("commit", "--quiet", "--message", "Start the campaign")
    git("push", "--quiet", season.url, "HEAD:refs/heads/main")
    season.host.wait_for_content("marshal", NAME)
    season.referee()
    for account in season.accounts.values():
        account.fork("marshal", NAME)

    for player in PLAYERS:
        season.send(player)
    assert season.referee().state()["turn"] == "w01p1"

    # Red replaces its orders from a fork that has never caught up, as a web editor would.
    first = season.send("red", {"raids": [RAID]})
    season.referee()
    assert "Accepted" in season.comments(first)[0]
    current, behind = season.clone("red"), season.clone("red", "behind")
    current.send("red", "# the walrus sleeps\npass: true")
    behind.write("inbox/second thoughts.txt", current.read("turns/w01p1/orders/red.sealed"))
    red.git(current.folder)("checkout", "--", ".")
    assert not (behind.folder / "organizations").exists()
    season.by_hand("red", behind, "patch-1")

    # Blue also tries to change the record, and green misses the deadline.
    season.send("blue")
    meddling = season.clone("blue", "meddling")
    meddling.edit("record/000001-start.jsonl", '"weeks":2', '"weeks":1')
    meddled = season.by_hand("blue", meddling, "shorter")
    assert [owed["player"] for owed in season.referee().state()["waiting"]] == ["green"]
    assert "Left for a person" in season.comments(meddled)[0]
    assert not any(b"walrus" in text for text in season.checkout().snapshot().values())
    later(days=4)
    job = season.referee()
    assert "walrus" in job.read("turns/w01p1/orders/red.yaml")
    assert job.headers()[-2]["missed"] == ["turns/w01p1/orders/green.yaml"]

    # A table report is disputed, and the host rules for it.
    for player in PLAYERS:
        season.send(player, {"raids": [RAID]} if player == "red" else None)
    assert season.referee().state()["waiting"][0]["path"] == REPORT
    report = season.send("red", {"buildings": ["destroyed"] * 3})
    season.referee()
    blue.review("marshal", NAME, report, approve=False)
    season.referee()
    _, answer = season.comments(report)  # the hosts are mentioned in a comment of its own
    assert "disputed" in answer
    season.host.comment("marshal", NAME, report, re.search(r"/approve \w+", answer)[0])
    state = season.referee().state()
    assert (state["turn"], state["players"]["red"]["prestige"]) == ("w02p1", 1)

    # Green proposes an award, which the host approves.
    proposal = season.clone("green", "proposal")
    proposal.write("amendments/paint.yaml", "why: Best painted cars.\ngreen: {prestige: 2}")
    award = season.by_hand("green", proposal, "award")
    assert season.referee().state()["players"]["green"]["prestige"] == 0
    season.host.review("marshal", NAME, award, approve=True)
    for player in PLAYERS:
        season.send(player)
    assert season.referee().state()["turn"] == "w02p2"

    # The last period goes through the workflow's own steps.
    for player in PLAYERS:
        season.send(player)
    checkout = season.checkout()
    runner = {"GITHUB_SERVER_URL": gitea.url, "GITHUB_REPOSITORY": f"marshal/{NAME}"}
    workflow = ".gitea/workflows/camp-referee.yml"
    job = run_job(
        workflow, "referee", checkout.folder, {"CAMP_KEY": KEY}, token=season.host.token, env=runner
    )
    assert job.ok, job.log
    assert (checkout.state()["finished"], checkout.state()["winners"]) == (True, ["green"])
    assert "The winner" in (job.temp / "site" / NAME / "index.html").read_text(encoding="utf-8")
    assert "refs/heads/pages" in git("ls-remote", season.url)
    assert "envelopes, match what was promised" in checkout.run("verify").stdout

    assert [pull["number"] for pull in season.api("pulls?state=open")] == [meddled]
    assert not any(pull["merged"] for pull in season.api("pulls?state=closed"))
    (board,) = season.api("issues?type=issues")
    notices = season.comments(board["number"])
    assert len(notices) == 7  # the founding, four periods, one window of battles, and the end
    assert f"@{green.login}" in notices[0]
    for secret in (KEY, season.host.token, "walrus"):
        assert secret not in season.log + job.log + "".join(notices)
