"""What camp asks of a forge."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from camp.files.problems import CampError


class ForgeError(CampError):
    """The forge refused, or could not be reached. The message never holds a token."""


class NoIssuesError(ForgeError):
    """The repository has its issues switched off."""


@dataclass(frozen=True)
class Account:
    login: str
    id: int
    """It stays the same when the login is changed, and is never given to another account."""


@dataclass(frozen=True)
class PullRequest:
    """A pull request, or an issue that sends a file. The two share one series of numbers."""

    number: int
    author: str
    """The login that the forge reports. A commit's author could be anyone."""
    head: str
    """The id of its newest commit, or a digest of the issue."""
    base: str
    is_draft: bool
    url: str
    author_id: int = 0
    state: Literal["open", "closed", "merged"] = "open"
    has_fork: bool = True
    """False once its fork is deleted, which closes it."""
    issue_body: str | None = None

    @property
    def is_issue(self) -> bool:
        return self.issue_body is not None

    @property
    def noun(self) -> str:
        return "issue" if self.is_issue else "pull request"


@dataclass(frozen=True)
class History:
    """What the forge's own clock says of a pull request."""

    earliest: datetime
    """When it was last known to be opened, reopened or pushed to."""
    latest: datetime
    """Its last push was no later than this. GitHub does not date an ordinary one."""
    order: int = 0
    """Of two that were sent in one second, the later has the higher."""
    reopenings: int = 0
    is_edited: bool = False
    """Whether it is an issue whose body has been changed. `earliest` is then its last change."""


@dataclass(frozen=True)
class Comment:
    id: int
    author: str
    body: str
    at: datetime


@dataclass(frozen=True)
class Review:
    author: str
    approves: bool | None
    """False if it asks for changes. None if it is only words, or was dismissed."""
    commit: str
    at: datetime
    body: str = ""


@dataclass(frozen=True)
class Issue:
    number: int
    author: str
    body: str
    title: str = ""
    author_id: int = 0
    is_open: bool = True


class Forge(ABC):
    """One repository. Lists are whole, and oldest first. Times carry their zone."""

    git_url: str
    """The address to fetch from and push to, with no credentials in it."""
    git_config: dict[str, str]
    """Settings that let git use the token there, to be passed in its environment."""

    @abstractmethod
    def me(self) -> str:
        """The login that this token's comments appear under."""

    @abstractmethod
    def default_branch(self) -> str: ...

    @abstractmethod
    def pull_requests(self) -> list[PullRequest]:
        """Those that are open."""

    @abstractmethod
    def closed_pull_requests(self, since: datetime) -> list[PullRequest]:
        """Those that are closed or merged, and have changed since then."""

    @abstractmethod
    def pull_request(self, number: int) -> PullRequest | None: ...

    @abstractmethod
    def history(self, number: int) -> History:
        """That of a pull request or an issue which has been listed."""

    @abstractmethod
    def account_called(self, login: str) -> Account | None:
        """None if there is none, or if the token may not see it."""

    @abstractmethod
    def account_with_id(self, id_: int) -> Account | None: ...

    @abstractmethod
    def reviews(self, number: int) -> list[Review]:
        """Each review, and each comment on a line of the pull request."""

    @abstractmethod
    def close_pull_request(self, number: int) -> None: ...

    @abstractmethod
    def issues(self) -> list[Issue]:
        """Those that are open, without pull requests."""

    @abstractmethod
    def closed_issues(self, since: datetime) -> list[Issue]:
        """Those that are closed, and have changed since then."""

    @abstractmethod
    def close_issue(self, number: int) -> None: ...

    @abstractmethod
    def open_issue(self, title: str, body: str) -> Issue: ...

    @abstractmethod
    def comments(self, number: int) -> list[Comment]:
        """Those on a pull request or an issue."""

    @abstractmethod
    def add_comment(self, number: int, body: str) -> Comment: ...

    @abstractmethod
    def edit_comment(self, id_: int, body: str) -> None: ...
