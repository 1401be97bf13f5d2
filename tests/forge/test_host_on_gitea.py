"""From `camp host` to two turns sent by issue from a phone, on a real Gitea with no runner."""

import io
import re
import zipfile

import pytest

from camp.forge import host_key
from camp.forge.connect import Remote
from camp.forge.git import Git
from tests.club import KEY, ROOT, Club
from tests.forge.workflow_runner import check_out, run_job
from tests.publish.desk_user import finish

PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
SOURCE = f"git+https://example.org/camp.git@{'0' * 40}"


class Hosted:
    def __init__(self, gitea, folder, name, monkeypatch):
        self.gitea, self.folder, self.name, self.runs = gitea, folder, name, 0
        self.host, self.url = gitea.user("marshal"), f"{gitea.url}/marshal/{name}"
        self.club = Club(folder / name)
        monkeypatch.setenv("CAMP_TOKEN", self.host.token)
        monkeypatch.setattr("platformdirs.user_config_path", lambda *_, **__: folder / "config")
        monkeypatch.setattr("camp.forge.launch.sleep", lambda _: self.run_the_workflow())

    def run_the_workflow(self):
        """Do a runner's work, with the host's copy of the key, since Gitea shows nobody its own."""
        self.runs += 1
        assert self.runs < 15
        self.host.wait_for_content("marshal", self.name)
        checkout = self.folder / f"run-{self.runs}" / self.name
        file = host_key.key_file(Remote("gitea", self.gitea.url, f"marshal/{self.name}"))
        secrets = {"CAMP_KEY": file.read_text("utf-8")}
        # The browser's engine has tests of its own, and takes long to make.
        text = self.club.read(".gitea/workflows/camp-referee.yml").replace(" --engine", "")
        workflow = Club(self.folder).write("workflow.yml", text)
        self.checkout = check_out(workflow, "referee", self.host.git(checkout), self.url)
        job = run_job(workflow, "referee", checkout, secrets, token=self.host.token)
        assert job.ok, job.log
        return job

    def site(self):
        """The campaign's folder in what is on the branch `pages`."""
        git, out = self.host.git(self.club.folder), self.folder / f"site-{self.runs}"
        git("fetch", "origin", "pages")
        zipfile.ZipFile(io.BytesIO(git.raw("archive", "--format=zip", "FETCH_HEAD"))).extractall(
            out
        )
        return out / self.name

    def state(self):
        self.host.git(self.club.folder)("pull", "--quiet", "--ff-only")
        return self.club.state()


def send_from_the_desk(page, desk):
    page.goto(desk.as_uri())
    page.wait_for_selector("#sending")
    if (name := page.get_by_label("Name", exact=True).first).is_visible():
        name.fill("The Red Line")
    finish(page)
    with page.expect_popup() as opened:
        page.get_by_role("link", name="Send", exact=True).tap()
    with opened.value as issue:
        issue.wait_for_load_state()  # before its scripts run, Gitea answers the button with JSON
        issue.get_by_role("button", name="Create Issue").tap()
        issue.wait_for_url(re.compile(r"/issues/\d+$"))


@pytest.mark.parametrize(("game", "third_turn"), [("roadwar", "w02p1"), ("skirmish", "t03")])
def test_two_turns_by_issue(gitea, browser, tmp_path, monkeypatch, no_tokens, game, third_turn):
    hosted, player = Hosted(gitea, tmp_path, f"hosted-{game}", monkeypatch), gitea.user("phoner")
    seats = ("--player", f"red={player.login}", "--bot", "foe", "--host", "marshal")
    if game == "roadwar":  # or the bot could finish off a player who buys nothing
        seats += ("--rule", "min_starting_asset=3")
    hosted.club.run("new", "--game", game, *seats, "--forge", "gitea", "--source", SOURCE)
    said = hosted.club.run(
        "host", "--repository", hosted.url, "--site", "https://a.example", "--yes"
    )
    assert "Paste this" in said.stdout and "https://a.example" in said.stdout

    with browser.new_context(**PHONE) as context:
        context.set_default_timeout(60_000)
        gitea.log_in(page := context.new_page(), player.login)
        while hosted.state()["turn"] != third_turn:
            desks = sorted(hosted.site().glob("desk/*.html"))
            [desk, *_] = [desk for desk in desks if "desk-data" in desk.read_text("utf-8")]
            send_from_the_desk(page, desk)
            assert " from issue " in hosted.run_the_workflow().log
    hosted.club.run("verify")
    assert not any(header.get("missed") for header in hosted.club.headers())
    assert hosted.run_the_workflow().outcomes["build"] == "skipped"

    repository = f"repos/marshal/{hosted.name}"
    hosted.host.api("PUT", f"{repository}/collaborators/phoner", permission="write")
    hosted.host.api("DELETE", f"{repository}/actions/secrets/CAMP_KEY")
    faults = hosted.club.run("host", "--check", status=1).stdout.splitlines()
    words = ["has a runner", "CAMP_KEY is missing", "phoner has write access"]
    assert len(faults) == len(words) and all(map(str.__contains__, faults, words)), faults


def test_a_repository_of_the_first_release_upgrades_and_plays_on(
    gitea, tmp_path, monkeypatch, no_tokens
):
    hosted, player = Hosted(gitea, tmp_path, "released", monkeypatch), gitea.user("old-hand")
    bundle = ROOT / "tests/frozen/repositories-1/hosted.bundle"
    Git(tmp_path)("clone", "--quiet", "--branch=main", str(bundle), "released")
    git = hosted.host.git(hosted.club.folder)
    git("remote", "set-url", "origin", hosted.host.create_repo("released"))
    git("push", "--quiet", "origin", "main")
    hosted.host.wait_for_content("marshal", "released")
    assert "run 'camp upgrade'" in hosted.club.run("host", "--check", status=1).stdout

    readme = hosted.club.read("README.md")
    assert (
        "Replaced .gitea/workflows/camp-referee.yml"
        in hosted.club.run("upgrade", "--source", SOURCE).stdout
    )
    assert SOURCE in hosted.club.read("camp-source.txt") and hosted.club.read("README.md") == readme
    assert "has this camp already" in hosted.club.run("upgrade", "--source", SOURCE).stdout
    monkeypatch.setenv("CAMP_KEY", KEY)
    hosted.club.run("host", "--yes")

    hosted.club.send("red")
    envelope = hosted.club.folder / "organizations/red.sealed"
    player.api("POST", "repos/marshal/released/issues", title="x", body=envelope.read_text("utf-8"))
    envelope.unlink()
    hosted.run_the_workflow()
    assert hosted.state()["turn"] == "w01p1"
    hosted.club.run("verify")
