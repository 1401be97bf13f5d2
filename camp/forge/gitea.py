"""Gitea, and Forgejo, which has the same API.

A job's automatic token may read /user on both, and is `gitea-actions` or `forgejo-actions`.
"""

from typing import Any

from camp.forge.client import Account
from camp.forge.http import NotJsonError, RefusedError
from camp.forge.rest import RestForge, account_of


class Gitea(RestForge):
    NEEDS = (
        "It needs the scopes `write:repository`, `write:issue` and `read:user`, "
        "and the referee's account must be allowed to write to the repository"
    )
    PAGE_SIZE = {"limit": 50}
    OLDEST_FIRST = {"sort": "oldest"}
    LAST_CHANGED_FIRST = {"sort": "recentupdate"}
    ONLY_ISSUES = {"type": "issues"}
    CHANGES_REQUESTED = "REQUEST_CHANGES"
    EVENTS = "timeline"
    PUSHED = "pull_push"
    REOPENED = "reopen"
    DATES_EVERY_PUSH = True

    def account_with_id(self, id_: int) -> Account | None:
        found = self.api.find(f"users/search?uid={id_}") or {"data": []}
        return account_of(next((user for user in found["data"] if user["id"] == id_), None))

    def _is_edited(self, issue: Any) -> bool:
        """Ask as the issue's own page does. That takes no token, so a private one cannot tell."""
        page = f"{self.server}/{self.name}/issues/{issue['number']}"
        try:
            overview = self.api.get(f"{page}/content-history/overview")
        except (RefusedError, NotJsonError):
            return False
        return "0" in (overview["editedHistoryCountMap"] or {})  # the rest are comments' ids

    def _line_comments(self, number: int, reviews: list[Any]) -> list[Any]:
        return [
            comment
            for review in reviews
            if review["comments_count"]
            for comment in self._list(f"pulls/{number}/reviews/{review['id']}/comments")
        ]
