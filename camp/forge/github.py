"""GitHub."""

from typing import Any

from camp.forge.client import Account, ForgeError
from camp.forge.http import RefusedError
from camp.forge.rest import RestForge, account_of

LAST_EDITED = "query($id: ID!) { node(id: $id) { ... on Issue { lastEditedAt } } }"


class GitHub(RestForge):
    HEADERS = {"Accept": "application/vnd.github+json", "X-GitHub-Api-Version": "2022-11-28"}
    NEEDS = (
        "A workflow needs `contents`, `issues` and `pull-requests` set to `write` under "
        "`permissions:`, and a player needs a classic token with the scope `public_repo`"
    )
    PAGE_SIZE = {"per_page": 100}
    OLDEST_FIRST = {"sort": "created", "direction": "asc"}
    LAST_CHANGED_FIRST = {"sort": "updated", "direction": "desc"}
    CHANGES_REQUESTED = "CHANGES_REQUESTED"
    EVENTS = "events"
    PUSHED = "head_ref_force_pushed"
    REOPENED = "reopened"
    DATES_EVERY_PUSH = False

    def account_with_id(self, id_: int) -> Account | None:
        return account_of(self.api.find(f"user/{id_}"))

    def _line_comments(self, number: int, reviews: list[Any]) -> list[Any]:
        return self._list(f"pulls/{number}/comments") if reviews else []

    def _is_edited(self, issue: Any) -> bool:
        # That is /graphql on api.github.com, and /api/graphql beside a server's /api/v3.
        question = {"query": LAST_EDITED, "variables": {"id": issue["node_id"]}}
        reply = self.api.query("../graphql", question)
        if not (node := (reply.get("data") or {}).get("node")):
            raise ForgeError(f"GitHub did not say whether issue {issue['number']} was edited")
        return node["lastEditedAt"] is not None

    def _ask_who(self) -> str:
        try:
            return super()._ask_who()
        except RefusedError as error:
            # A workflow's token stands for no user, and may not ask.
            if error.status == 403 and "not accessible by integration" in str(error):
                return "github-actions[bot]"
            raise
