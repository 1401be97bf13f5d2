"""What GitHub's API and Gitea's have in common, which is most of it."""

from base64 import b64encode
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any, ClassVar

from camp.forge.client import Comment, Forge, ForgeError, Issue, PullRequest, Review
from camp.forge.http import Api, RefusedError


@dataclass(frozen=True)
class Repository:
    name: str
    """As owner/name."""
    default_branch: str
    parent: str | None
    """The name of the one that it is a fork of."""

    def belongs_to(self, login: str) -> bool:
        return self.name.partition("/")[0].lower() == login.lower()


class RestForge(Forge):
    HEADERS: ClassVar[Mapping[str, str]] = {}
    NEEDS: ClassVar[str]
    PAGE_SIZE: ClassVar[Mapping[str, int]]
    OLDEST_FIRST: ClassVar[Mapping[str, str]]
    ONLY_ISSUES: ClassVar[Mapping[str, str]] = {}
    CHANGES_REQUESTED: ClassVar[str]

    def __init__(self, server: str, name: str, token: str, api_url: str) -> None:
        self.name = name
        self.server = server
        self.git_url = f"{server}/{name}.git"
        basic = b64encode(f"x-access-token:{token}".encode()).decode()
        self.git_config = {
            # To git these two are one key. The empty value drops any header that a CI checkout
            # has left, since a forge refuses a request with two.
            f"http.{server}/.extraheader": "",
            f"http.{server}/.extraHeader": f"Authorization: Basic {basic}",
            # Git would send that header on to wherever it was redirected.
            f"http.{server}/.followRedirects": "false",
        }
        self._api = Api(api_url, token, self.HEADERS, self.NEEDS)
        self._path = f"repos/{name}"
        self._me: str | None = None

    def me(self) -> str:
        self._me = self._me or self._ask_who()
        return self._me

    def _ask_who(self) -> str:
        return str(self._api.get("user")["login"])

    def repository(self) -> Repository:
        return _repository(self._api.get(self._path))

    def default_branch(self) -> str:
        return self.repository().default_branch

    def pull_requests(self) -> list[PullRequest]:
        return [_pull_request(item) for item in self._open_pulls()]

    def reviews(self, number: int) -> list[Review]:
        reviews = [
            Review(
                _author(item),
                item["state"] == "APPROVED",
                item["commit_id"] or "",
                datetime.fromisoformat(item["submitted_at"]),
            )
            for item in self._list(f"pulls/{number}/reviews")
            if item["state"] in ("APPROVED", self.CHANGES_REQUESTED) and not item.get("dismissed")
        ]
        # A review gets its id when it is begun, which may be long before it is sent.
        return sorted(reviews, key=lambda review: review.at)

    def close_pull_request(self, number: int) -> None:
        self._api.patch(f"{self._path}/pulls/{number}", {"state": "closed"})

    def issues(self) -> list[Issue]:
        try:
            items = self._list("issues", state="open", **self.ONLY_ISSUES)
        except RefusedError as error:
            raise self._about_issues(error) from None
        return [_issue(item) for item in items if not item.get("pull_request")]

    def open_issue(self, title: str, body: str) -> Issue:
        def find() -> Any:
            items = self._list("issues", state="open", **self.ONLY_ISSUES)
            return self._my_latest([item for item in items if item["title"] == title], body)

        try:
            made = self._api.create(f"{self._path}/issues", {"title": title, "body": body}, find)
        except RefusedError as error:
            raise self._about_issues(error) from None
        return _issue(made)

    def comments(self, number: int) -> list[Comment]:
        return [_comment(item) for item in self._list(f"issues/{number}/comments")]

    def add_comment(self, number: int, body: str) -> Comment:
        path = f"issues/{number}/comments"
        made = self._api.create(
            f"{self._path}/{path}", {"body": body}, lambda: self._my_latest(self._list(path), body)
        )
        return _comment(made)

    def edit_comment(self, id_: int, body: str) -> None:
        self._api.patch(f"{self._path}/issues/comments/{id_}", {"body": body})

    def fork(self) -> Repository:
        """This account's fork, made if it has none."""

        def find() -> Any:
            forks = self._list("forks")
            return next((fork for fork in forks if _repository(fork).belongs_to(self.me())), None)

        return _repository(find() or self._api.create(f"{self._path}/forks", {}, find))

    def open_pull_request(self, source: str, branch: str, base: str, title: str) -> PullRequest:
        """The open one from a branch of the repository named `source`, made if there is none."""

        def find() -> Any:
            for item in self._open_pulls():
                head = item["head"]
                name = (head["repo"] or {}).get("full_name")
                if (name, head["ref"], item["base"]["ref"]) == (source, branch, base):
                    return item
            return None

        head = branch if source == self.name else f"{source.partition('/')[0]}:{branch}"
        body = {"title": title, "head": head, "base": base}
        return _pull_request(find() or self._api.create(f"{self._path}/pulls", body, find))

    def _list(self, path: str, **query: str) -> list[Any]:
        return self._api.pages(f"{self._path}/{path}", {**self.PAGE_SIZE, **query})

    def _open_pulls(self) -> list[Any]:
        return self._list("pulls", state="open", **self.OLDEST_FIRST)

    def _my_latest(self, items: list[Any], body: str) -> Any:
        """The last of these that this token wrote, if it says `body`."""
        mine = [item for item in items if _author(item) == self.me()]
        return mine[-1] if mine and (mine[-1]["body"] or "").split() == body.split() else None

    def _about_issues(self, error: RefusedError) -> ForgeError:
        if error.status in (403, 404, 410) and not self._api.get(self._path)["has_issues"]:
            return ForgeError(
                f"{self.name} has issues switched off. Switch them on in its settings"
            )
        return error


def _author(item: Any) -> str:
    """Empty for a deleted account, so that it is taken for nobody. Gitea gives one the id -1."""
    user = item.get("user")
    return str(user["login"]) if user and user["id"] != -1 else ""


def _repository(item: Any) -> Repository:
    parent = (item.get("parent") or {}).get("full_name")
    return Repository(item["full_name"], item["default_branch"], parent)


def _pull_request(item: Any) -> PullRequest:
    return PullRequest(
        item["number"],
        _author(item),
        item["head"]["sha"],
        item["base"]["ref"],
        bool(item.get("draft")),
        item["html_url"],
    )


def _issue(item: Any) -> Issue:
    return Issue(item["number"], _author(item), item.get("body") or "")


def _comment(item: Any) -> Comment:
    at = datetime.fromisoformat(item["created_at"])
    return Comment(item["id"], _author(item), item.get("body") or "", at)
