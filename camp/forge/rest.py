"""What GitHub's API and Gitea's have in common, which is most of it."""

from abc import abstractmethod
from base64 import b64encode
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, ClassVar

from camp.forge.client import (
    Account,
    Comment,
    Forge,
    ForgeError,
    History,
    Issue,
    NoIssuesError,
    PullRequest,
    Review,
)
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
    LAST_CHANGED_FIRST: ClassVar[Mapping[str, str]]
    ONLY_ISSUES: ClassVar[Mapping[str, str]] = {}
    CHANGES_REQUESTED: ClassVar[str]
    EVENTS: ClassVar[str]
    """Where a pull request's events are listed."""
    PUSHED: ClassVar[str]
    REOPENED: ClassVar[str]
    DATES_EVERY_PUSH: ClassVar[bool]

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
        self.api = Api(api_url, token, self.HEADERS, self.NEEDS)
        self._path = f"repos/{name}"
        self._me: str | None = None
        self._pulls: dict[int, Any] = {}
        self._issues: dict[int, Any] = {}

    def me(self) -> str:
        self._me = self._me or self._ask_who()
        return self._me

    def _ask_who(self) -> str:
        return str(self.api.get("user")["login"])

    def repository(self) -> Repository:
        return _repository(self.api.get(self._path))

    def default_branch(self) -> str:
        return self.repository().default_branch

    def pull_requests(self) -> list[PullRequest]:
        return [self._noted(item) for item in self._open_pulls()]

    def closed_pull_requests(self, since: datetime) -> list[PullRequest]:
        query: dict[str, Any] = {**self.PAGE_SIZE, **self.LAST_CHANGED_FIRST, "state": "closed"}
        items = self.api.pages(
            f"{self._path}/pulls", query, lambda item: _time(item["updated_at"]) < since
        )
        return [self._noted(item) for item in items]

    def pull_request(self, number: int) -> PullRequest | None:
        item = self.api.find(f"{self._path}/pulls/{number}")
        return self._noted(item) if item else None

    def _noted(self, item: Any) -> PullRequest:
        """Keep the forge's whole reply, whose dates `history` needs."""
        self._pulls[item["number"]] = item
        return _pull_request(item)

    def history(self, number: int) -> History:
        pull = self._issues.get(number) or self._pulls[number]
        events = [
            (_time(item["created_at"]), item["id"], kind)
            for item in self._list(f"issues/{number}/{self.EVENTS}")
            if (kind := item.get("event") or item.get("type")) in (self.PUSHED, self.REOPENED)
        ]
        at, order, _ = max([(_time(pull["created_at"]), 0, ""), *events])
        latest = at if self.DATES_EVERY_PUSH else max(at, _time(pull["updated_at"]))
        reopenings = sum(kind == self.REOPENED for *_, kind in events)
        if is_edited := number in self._issues and self._is_edited(pull):
            at = latest = max(at, _time(pull["updated_at"]))
        return History(at, latest, order, reopenings, is_edited)

    @abstractmethod
    def _is_edited(self, issue: Any) -> bool:
        """Whether an issue's body has ever been changed. Neither forge's REST API tells."""

    def account_called(self, login: str) -> Account | None:
        return account_of(self.api.find(f"users/{login}"))

    @abstractmethod
    def _line_comments(self, number: int, reviews: list[Any]) -> list[Any]: ...

    def reviews(self, number: int) -> list[Review]:
        verdicts = {"APPROVED": True, self.CHANGES_REQUESTED: False}
        items = [i for i in self._list(f"pulls/{number}/reviews") if i["state"] != "PENDING"]
        reviews = [
            Review(
                _author(item),
                None if item.get("dismissed") else verdicts.get(item["state"]),
                item["commit_id"] or "",
                _time(item["submitted_at"]),
                item.get("body") or "",
            )
            for item in items
        ]
        on_lines = map(_comment, self._line_comments(number, items))
        reviews += [Review(said.author, None, "", said.at, said.body) for said in on_lines]
        # A review gets its id when it is begun, which may be long before it is sent.
        return sorted(reviews, key=lambda review: review.at)

    def close_pull_request(self, number: int) -> None:
        self.api.patch(f"{self._path}/pulls/{number}", {"state": "closed"})

    def issues(self) -> list[Issue]:
        return self._list_issues(state="open")

    def closed_issues(self, since: datetime) -> list[Issue]:
        return self._list_issues(
            state="closed", since=f"{since.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"
        )

    def _list_issues(self, **query: str) -> list[Issue]:
        try:
            items = self._list("issues", **query, **self.ONLY_ISSUES)
        except RefusedError as error:
            raise self._about_issues(error) from None
        found = {item["number"]: item for item in items if not item.get("pull_request")}
        self._issues |= found
        return [_issue(item) for item in found.values()]

    def close_issue(self, number: int) -> None:
        self.api.patch(f"{self._path}/issues/{number}", {"state": "closed"})

    def open_issue(self, title: str, body: str) -> Issue:
        def find() -> Any:
            items = self._list("issues", state="open", **self.ONLY_ISSUES)
            return self._my_latest([item for item in items if item["title"] == title], body)

        try:
            made = self.api.create(f"{self._path}/issues", {"title": title, "body": body}, find)
        except RefusedError as error:
            raise self._about_issues(error) from None
        return _issue(made)

    def comments(self, number: int) -> list[Comment]:
        return [_comment(item) for item in self._list(f"issues/{number}/comments")]

    def add_comment(self, number: int, body: str) -> Comment:
        path = f"issues/{number}/comments"
        made = self.api.create(
            f"{self._path}/{path}", {"body": body}, lambda: self._my_latest(self._list(path), body)
        )
        return _comment(made)

    def edit_comment(self, id_: int, body: str) -> None:
        self.api.patch(f"{self._path}/issues/comments/{id_}", {"body": body})

    def fork(self) -> Repository:
        """This account's fork, made if it has none."""

        def find() -> Any:
            forks = self._list("forks")
            return next((fork for fork in forks if _repository(fork).belongs_to(self.me())), None)

        return _repository(find() or self.api.create(f"{self._path}/forks", {}, find))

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
        return _pull_request(find() or self.api.create(f"{self._path}/pulls", body, find))

    def _list(self, path: str, **query: str) -> list[Any]:
        return self.api.pages(f"{self._path}/{path}", {**self.PAGE_SIZE, **query})

    def _open_pulls(self) -> list[Any]:
        return self._list("pulls", state="open", **self.OLDEST_FIRST)

    def _my_latest(self, items: list[Any], body: str) -> Any:
        """The last of these that this token wrote, if it says `body`."""
        mine = [item for item in items if _author(item) == self.me()]
        return mine[-1] if mine and (mine[-1]["body"] or "").split() == body.split() else None

    def _about_issues(self, error: RefusedError) -> ForgeError:
        if error.status in (403, 404, 410) and not self.api.get(self._path)["has_issues"]:
            return NoIssuesError(
                f"{self.name} has issues switched off. Switch them on in its settings"
            )
        return error


def account_of(user: Any) -> Account | None:
    return Account(user["login"], user["id"]) if user else None


def _time(text: str) -> datetime:
    return datetime.fromisoformat(text)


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
        item["user"]["id"] if _author(item) else 0,
        "merged" if item.get("merged_at") else item["state"],
        bool(item["head"]["repo"]),
    )


def _issue(item: Any) -> Issue:
    author, body = _author(item), item.get("body") or ""
    author_id = item["user"]["id"] if author else 0
    return Issue(item["number"], author, body, item["title"], author_id, item["state"] != "closed")


def _comment(item: Any) -> Comment:
    at = _time(item.get("updated_at") or item["created_at"])
    return Comment(item["id"], _author(item), item.get("body") or "", at)
