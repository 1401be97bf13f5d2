"""What camp asks of a forge."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from datetime import datetime

from camp.files.problems import CampError


class ForgeError(CampError):
    """The forge refused, or could not be reached. The message never holds a token."""


@dataclass(frozen=True)
class PullRequest:
    number: int
    author: str
    """The login that the forge reports. A commit's author could be anyone."""
    head: str
    """The id of its newest commit."""
    base: str
    is_draft: bool
    url: str


@dataclass(frozen=True)
class Comment:
    id: int
    author: str
    body: str
    at: datetime


@dataclass(frozen=True)
class Review:
    author: str
    approves: bool
    """False if it asks for changes. Other reviews, and dismissed ones, are left out."""
    commit: str
    at: datetime


@dataclass(frozen=True)
class Issue:
    number: int
    author: str
    body: str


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
    def reviews(self, number: int) -> list[Review]: ...

    @abstractmethod
    def close_pull_request(self, number: int) -> None: ...

    @abstractmethod
    def issues(self) -> list[Issue]:
        """Those that are open, without pull requests."""

    @abstractmethod
    def open_issue(self, title: str, body: str) -> Issue: ...

    @abstractmethod
    def comments(self, number: int) -> list[Comment]:
        """Those on a pull request or an issue."""

    @abstractmethod
    def add_comment(self, number: int, body: str) -> Comment: ...

    @abstractmethod
    def edit_comment(self, id_: int, body: str) -> None: ...
