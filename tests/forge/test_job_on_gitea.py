"""What the Gitea workflow's steps fetch and publish, on a real Gitea."""

import os
import re
import secrets

import pytest

from camp.forge.git import Git
from tests import photos
from tests.club import Club, run
from tests.forge.workflow_runner import check_out, run_job

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the workflows run on Linux")

GAME = ("--game", "roadwar", "--player", "a=ann", "b=bob", "--secrecy", "open")
SOURCE = f"git+https://example.org/camp.git@{'0' * 40}"
WORKFLOW = ".gitea/workflows/camp-referee.yml"


class Group:
    """A repository with two campaigns. It is private, so every fetch must have the token."""

    def __init__(self, gitea, folder):
        self.host, name = gitea.user("host"), secrets.token_hex(4)
        self.url = self.host.api("POST", "user/repos", name=name, private=True)["clone_url"]
        self.club = Club(folder / "club")
        self.host.git(folder)("init", "club")
        for campaign in ("east", "west"):
            home = self.club.folder / "campaigns" / campaign
            run("new", home, *GAME, "--forge", "gitea", "--source", SOURCE)
        # The browser's engine has tests of its own, and takes long to make.
        self.club.edit(WORKFLOW, " --engine", "")
        self.git = self.host.git(self.club.folder)
        self.git("remote", "add", "origin", self.url)
        self.push()
        self.host.wait_for_content("host", name)

    def push(self):
        self.git("add", "--all")
        self.git("commit", "--message=Test")
        if self.git("ls-remote", "origin"):
            self.git("pull", "--rebase", "origin", "main")
        self.git("push", "origin", "main")

    def run(self):
        workflow = self.club.folder / WORKFLOW
        self.checkout = self.club.folder.parent / secrets.token_hex(4)
        check_out(workflow, "referee", self.host.git(self.checkout), self.url)
        return run_job(workflow, "referee", self.checkout, token=self.host.token)

    def pages(self, *words):
        self.git("fetch", "origin", "pages")
        return self.git(*words)


def photos_left_on_the_forge(folder, commit):
    git = Git(folder)
    missing = git("rev-list", "--objects", "--missing=print", commit)
    found = re.findall(r"(\w+)\t(.*\.(?:jpg|webp))$", git("ls-tree", "-r", commit), re.MULTILINE)
    return {path for blob, path in found if f"?{blob}" in missing}


@pytest.fixture
def group(gitea, tmp_path, no_tokens):
    return Group(gitea, tmp_path)


def test_pages_gets_a_commit_only_when_the_campaign_changes(group):
    assert [group.run().outcomes["publish"] for _ in range(2)] == ["success", "skipped"]
    group.club.edit("campaigns/west/campaign.yaml", "'West'", "Sunset")
    group.push()
    assert group.run().ok
    assert group.pages("rev-list", "--count", "FETCH_HEAD") == "2"
    assert "Sunset" in group.pages("show", "FETCH_HEAD:west/index.html")


def test_the_site_is_published_even_if_one_campaign_fails_the_referee(group):
    group.club.edit("campaigns/east/campaign.yaml", "secrecy: open", "secrecy: sealed")
    group.push()
    job = group.run()  # with no key
    assert (job.outcomes["referee"], job.outcomes["publish"]) == ("failure", "success"), job.log
    assert "West" in group.pages("show", "FETCH_HEAD:west/index.html")


def test_photos_are_fetched_only_to_build_the_site(group):
    path = "campaigns/west/dispatches/a/one.jpg"
    group.club.write("campaigns/west/dispatches/a/story.md", "# Ours\n\n![A car](one.jpg)\n")
    (group.club.folder / path).write_bytes(photos.photo())
    group.push()
    assert group.run().ok
    assert Git(group.checkout)("rev-parse", "--is-shallow-repository") == "false"
    assert (group.checkout / path).is_file()

    assert group.run().outcomes["build"] == "skipped"
    assert photos_left_on_the_forge(group.checkout, "HEAD") == {path}

    (group.club.folder / path).unlink()
    group.club.write("campaigns/west/dispatches/a/story.md", "# Ours\n")
    group.push()
    job = group.run()
    assert job.outcomes["publish"] == "success", job.log
    assert photos_left_on_the_forge(group.checkout, "HEAD~") == {path}
    assert photos_left_on_the_forge(job.temp / "site", "HEAD~")
