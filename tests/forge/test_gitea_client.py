"""The Gitea client, against a real Gitea."""

import secrets
from datetime import UTC, datetime

import pytest

from camp.forge.client import ForgeError
from camp.forge.connect import Remote
from camp.forge.git import Git
from tests.forge.gitea_server import PAGE_SIZE
from tests.forge.league import connect

pytestmark = pytest.mark.slow

MANY = PAGE_SIZE + 2


class Table:
    """White's repository, with one commit, and a client that has white's token."""

    def __init__(self, gitea, folder):
        self.gitea = gitea
        self.name = f"table-{secrets.token_hex(4)}"
        self.path = f"repos/white/{self.name}"
        self.white = gitea.user("white")
        self.git = self.white.git(folder)
        self.git("init")
        self.git("remote", "add", "origin", self.white.create_repo(self.name))
        self.git("commit", "--allow-empty", "-m", "Begin")
        self.git("push", "origin", "main")
        self.white.wait_for_content("white", self.name)
        self.forge = self.client(self.white.token)

    def client(self, token):
        return Remote("gitea", self.gitea.url, f"white/{self.name}").client(token)

    def pull_requests(self, login, count=1):
        account = self.gitea.user(login)
        url = "origin" if login == "white" else account.fork("white", self.name)
        self.git("commit", "--allow-empty", "-m", "Orders")
        branches = [f"orders-{number}" for number in range(count)]
        account.git(self.git.folder)("push", url, *(f"HEAD:refs/heads/{b}" for b in branches))
        return [account.open_pull_request("white", self.name, branch) for branch in branches]


@pytest.fixture
def table(gitea, tmp_path):
    return Table(gitea, tmp_path)


def test_a_clone_connects_and_pushes_past_a_header_left_by_a_checkout(
    table, tmp_path, no_tokens, monkeypatch
):
    monkeypatch.setenv("GITEA_TOKEN", table.white.token)
    forge = connect(tmp_path)
    assert (forge.me(), forge.default_branch()) == ("white", "main")
    table.git("config", f"http.{table.gitea.url}/.extraheader", "Authorization: Basic c3RhbGU=")
    Git(tmp_path, forge.git_config)("push", forge.git_url, "main:other")
    assert "refs/heads/other" in table.git("ls-remote", "origin")


def test_pull_requests_are_listed_whole_and_closed(table):
    numbers = table.pull_requests("red", MANY)
    table.white.api("PATCH", f"{table.path}/pulls/2", title="WIP: orders")
    pulls = table.forge.pull_requests()
    assert [pull.number for pull in pulls] == numbers
    assert [pull.number for pull in pulls if pull.is_draft] == [2]
    head = table.git("rev-parse", "HEAD")
    assert {(pull.author, pull.head, pull.base) for pull in pulls} == {("red", head, "main")}
    assert pulls[0].url == f"{table.gitea.url}/white/{table.name}/pulls/1"
    table.forge.close_pull_request(1)
    table.forge.close_pull_request(1)
    assert [pull.number for pull in table.forge.pull_requests()] == numbers[1:]


def test_issues_are_listed_whole_without_pull_requests(table):
    table.pull_requests("white")
    made = [table.forge.open_issue("Week", f"week {week}") for week in range(MANY)]
    assert (made[0].number, made[0].author, made[0].body) == (2, "white", "week 0")
    assert table.forge.issues() == made
    table.forge.edit_comment(table.forge.add_comment(2, "A comment").id, "Its edit is no matter")
    table.white.api("PATCH", f"{table.path}/issues/3", body="changed")
    assert [table.forge.history(number).is_edited for number in (2, 3)] == [False, True]
    table.forge.close_issue(3)
    assert [i.number for i in table.forge.closed_issues(datetime(2000, 1, 1, tzinfo=UTC))] == [3]


def test_comments_are_listed_whole_and_edited(table):
    [number] = table.pull_requests("white")
    made = [table.forge.add_comment(number, f"note {n}") for n in range(MANY)]
    assert table.forge.comments(number) == made
    assert made[0].at.tzinfo
    table.forge.edit_comment(made[0].id, "Straße")
    assert table.forge.comments(number)[0].body == "Straße"


def test_a_review_keeps_its_words_and_only_a_verdict_that_stands(table):
    [number] = table.pull_requests("red")
    path = f"{table.path}/pulls/{number}/reviews"
    for _ in range(MANY):
        table.white.api("POST", path, event="COMMENT", body="Hm.")
    table.gitea.user("blue").review("white", table.name, number, True)
    table.gitea.user("green").review("white", table.name, number, False)
    dismissed = table.white.review("white", table.name, number, True)
    table.white.api("POST", f"{path}/{dismissed['id']}/dismissals", message="Too soon.")
    head = table.git("rev-parse", "HEAD")
    reviews = table.forge.reviews(number)
    assert [(r.author, r.approves, r.commit) for r in reviews if r.approves is not None] == [
        ("blue", True, head),
        ("green", False, head),
    ]
    assert [r.body for r in reviews].count("Hm.") == MANY


def test_a_deleted_account_is_nobody(table):
    [number] = table.pull_requests("grey")
    table.gitea.user("grey").comment("white", table.name, number, "Farewell.")
    table.gitea.user("grey").api("DELETE", f"repos/grey/{table.name}")
    table.gitea.admin("DELETE", "admin/users/grey")
    assert [comment.author for comment in table.forge.comments(number)] == [""]


def test_a_renamed_repository_is_followed(table):
    table.white.api("PATCH", table.path, name=f"{table.name}-2")
    issue = table.forge.open_issue("Week", "week 1")
    assert table.forge.issues() == [issue]


def test_a_bad_token_is_explained_and_not_shown(table):
    token = "f" * 40
    with pytest.raises(ForgeError, match="wrong or has expired") as caught:
        table.client(token).me()
    assert token not in str(caught.value)


def test_the_scopes_that_a_refusal_asks_for_are_enough(table):
    with pytest.raises(ForgeError, match="`write:repository`, `write:issue` and `read:user`"):
        table.client(table.gitea.token("white", "read:repository")).open_issue("Week", "")
    forge = table.client(table.gitea.token("white", "write:repository", "write:issue", "read:user"))
    assert forge.open_issue("Week", "").author == forge.me()


def test_issues_that_are_switched_off_are_explained(table):
    table.white.api("PATCH", table.path, has_issues=False)
    with pytest.raises(ForgeError, match="issues switched off"):
        table.forge.issues()  # Gitea refuses the list, though it would still open one.
