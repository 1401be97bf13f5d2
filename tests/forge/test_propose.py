"""Opening a pull request, on a real Gitea and on the stand-in for GitHub."""

import secrets

import pytest

from camp.files.problems import CallError, CampError
from camp.forge.client import ForgeError
from camp.forge.git import Git
from camp.forge.propose import propose
from tests.club import Club
from tests.forge.github_server import TOKEN, Fault

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("no_tokens", "sleeps")]

ORDERS = {"inbox/red.txt": b"north\r\n"}


def commit(git, path):
    Club(git.folder).write(path, "game: toy\n")
    git("add", ".")
    git("commit", "-m", f"Add {path}")


class Group:
    """White's repository on Gitea, with a campaign in island/."""

    def __init__(self, gitea, folder, monkeypatch):
        self.gitea, self.folder, self.monkeypatch = gitea, folder, monkeypatch
        self.name = f"group-{secrets.token_hex(4)}"
        self.white = gitea.user("white")
        self.url = self.white.create_repo(self.name)
        self.git = self.clone("white", self.url)
        self.git("symbolic-ref", "HEAD", "refs/heads/main")
        self.push("island/campaign.yaml")
        self.white.wait_for_content("white", self.name)

    def push(self, path):
        commit(self.git, path)
        self.git("push", "origin", "main")

    def clone(self, login, url, *options):
        account = self.gitea.user(login)
        scopes = ("write:repository", "write:issue", "read:user")
        self.monkeypatch.setenv("CAMP_TOKEN", self.gitea.token(login, *scopes))
        account.git(self.folder)("clone", *options, url, login)
        return account.git(self.folder / login)

    def pulls(self):
        pulls = self.white.api("GET", f"repos/white/{self.name}/pulls?state=open")
        return [(pull["html_url"], pull["head"]["repo"]["owner"]["login"]) for pull in pulls]

    def sent(self, login):
        """The orders on a branch, which must be one commit on the group's newest."""
        self.git("fetch", f"{self.gitea.url}/{login}/{self.name}.git", "orders")
        assert self.git("rev-parse", "FETCH_HEAD^") == self.git("rev-parse", "main")
        assert self.git("diff", "--name-only", "main", "FETCH_HEAD") == "island/inbox/red.txt"
        return self.git.raw("show", "FETCH_HEAD:island/inbox/red.txt")


@pytest.fixture
def group(gitea, tmp_path, monkeypatch):
    return Group(gitea, tmp_path, monkeypatch)


def test_a_clone_of_the_group_forks_and_is_left_as_it_was(group):
    red = Club(group.clone("red", group.url).folder)
    red.write("island/notes.txt", "Secret plans")
    Git(red.folder)("add", ".")
    before = red.snapshot()
    url = propose(red.folder / "island", ORDERS, "orders", "Week 1")
    assert group.pulls() == [(url, "red")]
    assert group.sent("red") == b"north\r\n"
    assert red.snapshot() == before

    assert propose(red.folder / "island", {"inbox/red.txt": b"south"}, "orders", "Week 1") == url
    assert group.pulls() == [(url, "red")]
    assert group.sent("red") == b"south"

    group.white.api("PATCH", f"repos/white/{group.name}/pulls/1", state="closed")
    assert propose(red.folder / "island", ORDERS, "orders", "Week 2").endswith("/pulls/2")


def test_a_shallow_clone_of_a_fork_that_is_behind(group):
    red = group.clone("red", group.gitea.user("red").fork("white", group.name), "--depth=1")
    group.push("island/news.md")
    url = propose(red.folder / "island", ORDERS, "orders", "Week 1")
    assert group.pulls() == [(url, "red")]
    assert group.sent("red") == b"north\r\n"


def test_the_owner_uses_a_branch_and_another_player_does_not_take_its_pull_request(group):
    first = propose(group.git.folder / "island", ORDERS, "orders", "Week 1")
    assert group.sent("white") == b"north\r\n"
    second = propose(group.clone("red", group.url).folder / "island", ORDERS, "orders", "Week 1")
    assert sorted(group.pulls()) == [(first, "white"), (second, "red")]


def test_a_campaign_that_is_only_in_a_fork_is_played_there(group):
    red = group.clone("red", group.gitea.user("red").fork("white", group.name))
    commit(red, "desert/campaign.yaml")
    with pytest.raises(CallError, match="push the campaign first"):
        propose(red.folder / "desert", ORDERS, "orders", "Week 1")
    red("push")
    url = propose(red.folder / "desert", ORDERS, "orders", "Week 1")
    assert url == f"{group.gitea.url}/red/{group.name}/pulls/1"


def test_refusals_push_nothing(group):
    before = group.git("ls-remote", "origin")
    for files, branch, message in [
        (ORDERS, "main", "a branch of its own"),
        ({"campaign.yaml": b"game: toy\n"}, "orders", "nothing to send"),
        ({"../../red.txt": b""}, "orders", "Invalid path"),
    ]:
        with pytest.raises(CampError, match=message):
            propose(group.git.folder / "island", files, branch, "Week 1")
    assert group.git("ls-remote", "origin") == before


@pytest.fixture
def clone(github, tmp_path, monkeypatch):
    """Red's clone of white/club, a campaign at its root. Git's side of GitHub is in folders."""
    git = Git(tmp_path, {"user.name": "white", "user.email": "white@example.invalid"})
    git("init", "--initial-branch=trunk")
    commit(git, "campaign.yaml")
    git("remote", "add", "origin", f"{github.url}/white/club")
    git("clone", "--bare", ".", "white.git")
    monkeypatch.setenv("GIT_CONFIG_COUNT", "2")
    for number, login in enumerate(("white", "red")):
        folder = (tmp_path / f"{login}.git").as_posix()
        monkeypatch.setenv(f"GIT_CONFIG_KEY_{number}", f"url.{folder}.insteadOf")
        monkeypatch.setenv(f"GIT_CONFIG_VALUE_{number}", f"{github.url}/{login}/club.git")
    monkeypatch.setenv("GH_TOKEN", TOKEN)
    github.login = "red"
    return git


def test_on_github_the_fork_is_awaited_and_nothing_is_made_twice(github, clone, monkeypatch):
    monkeypatch.setattr(
        "camp.forge.propose.sleep", lambda seconds: clone("init", "--bare", "red.git")
    )
    github.faults["pulls/create"] = [Fault(502, done=True)]
    urls = {propose(clone.folder, ORDERS, "orders", "Week 1", "github") for _ in range(2)}
    assert urls == {f"{github.url}/white/club/pull/1"}
    assert (github.calls.count("repos/create-fork"), github.calls.count("pulls/create")) == (1, 1)
    assert clone.raw("--git-dir=red.git", "show", "orders:inbox/red.txt") == b"north\r\n"


def test_a_push_that_keeps_failing_is_explained(github, clone):
    with pytest.raises(ForgeError, match=r"could not push to red/club.*public_repo"):
        propose(clone.folder, ORDERS, "orders", "Week 1", "github")
    assert not github.pulls
