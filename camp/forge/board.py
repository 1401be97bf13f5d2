"""A campaign's issue on the forge, in which each notice is posted once, and to a webhook too."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from camp.forge import webhook
from camp.forge.client import Comment, Forge
from camp.forge.thread import digest, inline

_UNSENT = "<!-- camp-webhook-due -->"
_KEY = re.compile(r"<!-- camp-(.*?) -->")


@dataclass(frozen=True)
class Notice:
    key: str
    """The same for two notices of which only the first need be posted."""
    markdown: str
    plain: str
    """For the webhook, which puts the campaign's title before it."""


class Board:
    """A campaign's notices. Whoever watches the issue, or is mentioned in it, gets mail."""

    def __init__(self, forge: Forge, homes: Sequence[str], title: str, hook: str | None) -> None:
        """`homes` are the campaign's folder, and then those that it was moved from."""
        self._forge, self.title, self._hook = forge, title, hook
        self._marks = [f"<!-- camp-notices {digest(home)} -->" for home in homes]

    @property
    def keys(self) -> list[str]:
        """Those of the notices so far, oldest first."""
        return [found[1] for notice in self._posted if (found := _KEY.match(notice.body))]

    def posted_at(self, notice: Notice) -> datetime | None:
        mark = f"<!-- camp-{notice.key} -->"
        return next((posted.at for posted in self._posted if posted.body.startswith(mark)), None)

    def post(self, notice: Notice) -> bool:
        """Post a notice unless it is there, and return whether it is new."""
        if notice.key in self.keys:
            return False
        body = f"<!-- camp-{notice.key} -->{_UNSENT if self._hook else ''}\n\n{notice.markdown}"
        self._posted.append(self._forge.add_comment(self._number, body))
        return True

    def send_to_webhook(self, notice: Notice) -> None:
        """Send a posted notice to the webhook, unless it has been sent."""
        for index, posted in enumerate(self._posted):
            if self._hook and posted.body.startswith(f"<!-- camp-{notice.key} -->{_UNSENT}"):
                webhook.post(self._hook, f"{self.title}: {notice.plain}", self._forge.git_url)
                body = posted.body.replace(_UNSENT, "", 1)
                self._forge.edit_comment(posted.id, body)
                self._posted[index] = Comment(posted.id, posted.author, body, posted.at)

    @cached_property
    def _posted(self) -> list[Comment]:
        return [c for c in self._forge.comments(self._number) if self._is_mine(c.author)]

    @cached_property
    def _number(self) -> int:
        mine = [issue for issue in self._forge.issues() if self._is_mine(issue.author)]
        for mark in self._marks:
            for issue in mine:
                if issue.body.startswith(mark):
                    return issue.number
        body = f"{self._marks[0]}\n\nThe referee posts here as each window opens. Leave this open."
        return self._forge.open_issue(f"Notices: {inline(self.title)}", body).number

    def _is_mine(self, author: str) -> bool:
        return author.lower() == self._forge.me().lower()
